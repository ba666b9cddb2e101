//! `noughts` online, with its input and output piped.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use noughts_tests::process::free_port;
use noughts_tests::server::TestServer;
use noughts_tests::terminal::{User, code_in};
use serde_json::{Value, json};

#[test]
fn two_terminals_of_one_user_play_by_link_and_rematch() {
    let (server, user) = (TestServer::start(), User::default());
    let mut host =
        user.start(&format!("create --server {}", server.url()), "7\r\n\r\nnonsense\n B1 \nc1\nc3\nrematch\na3\nb3\n");
    let link = format!("{}/r/{}", server.url(), code_in(&host.wait_for("Waiting")));
    let guest = user.run(&format!("join {link}"), "a1\na2\nb2\nrematch\na1\nb1\nc1\n");
    assert!(
        [
            "You hold both seats",
            "a1 is taken",
            "Round 2",
            "Player X wins: a1 b1 c1. Score: Player O 0, Player X 1.",
            "Score: Player O 1, Player X 1."
        ]
        .iter()
        .all(|said| guest.contains(said)),
        "{guest}"
    );
    assert!(host.finish().success() && host.stdout().contains("That isn't a move") && !guest.contains('\x1b'));
    let by_name = server.url().replace("127.0.0.1", "localhost");
    assert!(user.run(&format!("profile --server {by_name}"), "").contains("Not counted: you held both seats."));
}

#[test]
fn json_prints_the_servers_messages_less_the_token_which_stays_private() {
    let (server, other, user) = (TestServer::start(), TestServer::start(), User::default());
    let output = user.run(&format!("create --json --server {}", server.url()), "board\nleave\n");
    let types: Vec<_> =
        output.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()["type"].clone()).collect();
    assert_eq!(types, ["welcome", "joined", "state", "left"]);
    user.run(&format!("create --server {}", other.url()), "leave\n");

    let path = user.file("identity.json");
    let servers = serde_json::from_slice::<Value>(&fs::read(&path).unwrap()).unwrap()["servers"].clone();
    assert!(
        !output.contains("token") && servers[0]["token"] != servers[1]["token"] && servers[1]["url"] == server.url()
    );
    assert_eq!(fs::metadata(path).unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn when_the_input_ends_the_seat_is_kept_and_resume_finds_the_server() {
    let (server, user) = (TestServer::start(), User::default());
    assert!(user.failure("resume").contains("no unfinished game"));
    let host = server.player("Ada").create();
    let mut guest =
        user.start(&format!("join {} {} --name Bo --server {}", &host.code[..3], &host.code[3..], server.url()), "");
    guest.wait_for("Ada's turn");
    let mut host = host;
    host.until(|state| state["status"] == "playing");
    host.send(host.moving("b2"));
    assert!(!guest.finish().success() && guest.stderr().contains("noughts resume"));

    let said = user.run("resume", "board\nresign\n");
    assert!(
        said.contains("X: b2.\nO: none.\nAllowed: a3 b3 c3 a2 c2 a1 b1 c1.")
            && said.contains("Ada wins: you resigned."),
        "{said}"
    );
    let game = host.until(|state| state["status"] == "over")["game"].clone();
    assert!(user.run("profile", "").contains("against Ada: 0 wins, 1 loss, 0 draws"));

    let saved = user.home().join("saved.json");
    fs::write(&saved, user.run(&format!("replay {} --json", game.as_str().unwrap()), "")).unwrap();
    drop(server);
    let replayed = user.run(&format!("replay {}", saved.display()), "");
    assert!(replayed.contains("1. Ada played b2, which wins in 27") && replayed.contains("Bo resigned"), "{replayed}");
    assert!(user.run("profile", "").contains("Not shown: can't reach"));
}

#[test]
fn failures_name_the_server_or_the_code() {
    let (server, user, port) = (TestServer::start(), User::default(), free_port());
    let full = server.pair();
    for (words, cause) in [
        (format!("create --server 127.0.0.1:{port}"), port.to_string()),
        (format!("create --server 127.0.0.1:{port}"), "Start one with noughts-server".into()),
        (format!("join 222222 --server {}", server.url()), "no room 222222".into()),
        (format!("join K7M2QO --server {}", server.url()), "never contains 'O'".into()),
        (format!("join {} --server {}", full[0].code, server.url()), "noughts watch".into()),
        (format!("create --server {}/wrong/path", server.url()), "404".into()),
    ] {
        assert!(user.failure(&words).contains(&cause), "{words}");
    }
    let mut watcher = user.start(&format!("watch {} --server {}", full[0].code, server.url()), "");
    watcher.wait_for("You are watching");
    let [mut x, _o] = full;
    x.send(json!({"type": "resign"}));
    assert!(watcher.finish().success());
}

#[test]
fn an_identity_file_that_is_damaged_or_newer_is_left_untouched() {
    let (server, user) = (TestServer::start(), User::default());
    let path = user.file("identity.json");
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    for (content, cause) in [("{\"version\":1,\"serv", "damaged"), ("{\"version\":2}", "newer")] {
        fs::write(&path, content).unwrap();
        assert!(user.failure(&format!("create --name Ada --server {}", server.url())).contains(cause));
        assert_eq!(fs::read_to_string(&path).unwrap(), content);
    }
}

#[test]
fn without_a_server_a_command_goes_to_the_one_used_last() {
    let (servers, user) = ([TestServer::start(), TestServer::start()], User::default());
    for server in &servers {
        user.run(&format!("create --server {}", server.url()), "leave\n");
        let mut host = server.player("Ada").create();
        let _guest = user.start(&format!("join {}", host.code), "");
        host.until(|state| state["status"] == "playing");
    }
}

#[test]
fn accept_does_not_agree_to_an_offer_that_replaced_the_one_it_was_typed_for() {
    let (server, user) = (TestServer::start(), User::default());
    let mut ada = server.player("Ada").enter(json!({"type": "create", "variant": "classic"}));
    let mut bo = user.start(&format!("join {} --server {}", ada.code, server.url()), "a2\n");
    ada.until(|state| state["status"] == "playing");
    ada.send(ada.moving("a1"));
    ada.until(|state| state["ply"] == 2);
    ada.send(json!({"type": "offer", "what": "takeback", "round": 1, "ply": 2}));
    bo.wait_for("asks to take back");
    ada.send(ada.moving("b1"));
    ada.send(json!({"type": "offer", "what": "draw", "round": 1, "ply": 3}));
    bo.wait_for("offers a draw");

    bo.type_in("accept\n");
    bo.wait_for("The offer has changed. Ada offers a draw.");
    assert_eq!(server.get(&format!("/api/rooms/{}", ada.code)).1["status"], "playing");
    bo.type_in("accept\n");
    assert_eq!(ada.until(|state| state["status"] == "over")["result"]["reason"], "agreed");
}
