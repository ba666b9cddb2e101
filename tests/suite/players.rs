//! Linked devices, erasure, and the operator's commands, on each store.

use std::process::Command;

use noughts_tests::peer::{Peer, play, rematch, text};
use noughts_tests::process::{Process, Signal, program};
use noughts_tests::server::{ServerProcess, Site, TestServer, get_as};
use noughts_tests::services::Backends;
use noughts_tests::{QUICK_WIN, count, eventually};
use serde_json::{Value, json};

fn link(from: &mut Peer, on: &Site) -> Peer {
    let code = text(&from.ask(json!({"type": "link"}))["code"]).to_lowercase();
    let mut device = Peer::connect(on.port);
    let welcome = device.ask(json!({"type": "hello", "protocol": 1, "link_code": code}));
    assert_eq!(welcome["player"], json!({"id": from.id, "name": from.name}));
    assert_eq!(hello(on, "link_code", &code)["error"], "bad_link_code");
    (device.id, device.name, device.token) = (from.id.clone(), from.name.clone(), text(&welcome["token"]));
    device
}

fn hello(server: &Site, field: &str, secret: &str) -> Value {
    Peer::connect(server.port).ask(json!({"type": "hello", "protocol": 1, field: secret}))
}

/// Ada has won a game against Bo, and they have made two moves of the next.
fn a_game_and_a_half(a: &Site, b: &Site) -> [Peer; 2] {
    let mut pair = a.pair_with(b, json!({"type": "create"}));
    play(&mut pair, QUICK_WIN);
    rematch(&mut pair);
    play(&mut pair, "a1 a2");
    pair
}

fn devices_are_linked_signed_out_and_erased(a: &Site, b: &Site) {
    let [mut laptop, mut bo] = a_game_and_a_half(a, b);
    let mut phone = link(&mut laptop, b);
    assert_eq!(phone.ask(json!({"type": "unlink"}))["rooms"][0]["code"], laptop.code);
    assert_eq!((laptop.closed(), &hello(a, "token", &laptop.token)["error"]), (Some(1008), &json!("bad_token")));

    let mut tablet = link(&mut phone, a).join(&bo.code);
    assert_eq!((&phone.ask(json!({"type": "erase"}))["type"], phone.closed()), (&json!("erased"), Some(1000)));
    tablet.closed();
    assert_eq!(hello(a, "token", &tablet.token)["error"], "bad_token");
    assert_eq!(bo.until(|state| state["players"]["x"].is_null())["result"]["reason"], "resign");
    let [profile, games] = ["", "/games"].map(|more| a.record_of(&bo, more).1);
    assert_eq!(
        (&profile["opponents"][0]["name"], &profile["opponents"][0]["wins"]),
        (&json!("Deleted player"), &json!(1))
    );
    assert_eq!(games["games"][1]["players"]["x"]["id"], profile["opponents"][0]["id"]);
    assert!(["Ada", &laptop.id].iter().all(|trace| !format!("{profile}{games}").contains(trace)));
}

fn the_operator_finds_renames_bans_and_closes(a: &Site, b: &Site, command: impl Fn(&[&str]) -> Command) {
    let admin = |words: &[&str]| -> Value {
        serde_json::from_str(&Process::output_of(&mut command(&[&["admin", "--json"], words].concat()), "")).unwrap()
    };
    let mut pair = a_game_and_a_half(a, b);
    let (ada, code) = (pair[0].id.clone(), pair[0].code.clone());
    let stats = admin(&["stats"]);
    assert!([&stats["rooms"], &stats["games"], &stats["players"]] == [1, 1, 2] && stats["bytes"].as_u64() > Some(0));
    assert_eq!(admin(&["rooms"])[0]["players"]["o"], json!({"id": pair[1].id, "name": "Bo"}));

    admin(&["rename", &ada, "Zoë"]);
    pair[1].until(|state| state["players"]["x"]["name"] == "Zoë");
    assert_eq!(admin(&["find", "OË"]), json!([{"id": ada, "name": "Zoë"}]));
    assert_eq!(b.record_of(&pair[0], "/games").1["games"][0]["players"]["x"]["name"], "Zoë");
    play(&mut pair, "b1");

    admin(&["ban", &ada]);
    pair[0].closed();
    assert_eq!(hello(b, "token", &pair[0].token)["error"], "not_allowed");
    admin(&["unban", &ada]);
    assert_eq!(hello(b, "token", &pair[0].token)["type"], "welcome");

    admin(&["close", &code]);
    assert_eq!(pair[1].answer()["type"], "left");
    assert!(Process::failure_of(&mut command(&["admin", "close", &code])).contains("no room"));
    admin(&["erase", &ada]);
    admin(&["check"]);
    let stats = admin(&["stats"]);
    assert_eq!([&stats["rooms"], &stats["games"], &stats["players"]], [0, 1, 1]);

    // Before an event starts, its entrants have neither a seat nor a profile.
    let (mut organiser, mut entrant) = (a.player("Teacher"), b.player("Rude"));
    let event = text(&organiser.ask(json!({"type": "create_event"}))["code"]);
    entrant.ask(json!({"type": "join_event", "code": event}));
    assert_eq!(admin(&["find", "rude"]), json!([{"id": entrant.id, "name": "Rude"}]));
    let listed = Process::output_of(&mut command(&["admin", "rooms"]), "");
    assert!(listed.starts_with(&format!("{event}  event")), "{listed}");
}

#[test]
fn devices_on_one_node_leave_no_secret_in_the_store_or_the_log() {
    let mut server = ServerProcess::start(&[]);
    devices_are_linked_signed_out_and_erased(&server, &server);
    let mut cy = server.player("Cy");
    let secrets = [link(&mut cy, &server).token, text(&cy.ask(json!({"type": "link"}))["code"]), cy.token];
    server.stop(Signal::KILL);
    let files =
        std::fs::read_dir(server.folder()).unwrap().flat_map(|file| std::fs::read(file.unwrap().path()).unwrap());
    let kept = String::from_utf8_lossy(&files.collect::<Vec<_>>()).into_owned() + &server.process.stderr();
    assert!(kept.contains(&cy.id) && secrets.iter().all(|secret| !kept.contains(secret)));
    server.start_again();
    assert_eq!(hello(&server, "link_code", &secrets[1])["player"]["id"], cy.id);
}

#[test]
fn the_operator_of_one_node() {
    let server = TestServer::start();
    the_operator_finds_renames_bans_and_closes(&server, &server, |words| server.command(words));
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn devices_and_the_operator_on_two_nodes() {
    let backends = Backends::start();
    let (a, b) = (backends.node(&[]), backends.node(&[]));
    the_operator_finds_renames_bans_and_closes(&a, &b, |words| {
        let mut command = program("noughts-server");
        command.args(words).env("NOUGHTS_POSTGRES", backends.postgres_url(backends.postgres_port));
        command
    });
    devices_are_linked_signed_out_and_erased(&a, &b);
}

#[test]
fn guessing_link_codes_is_cut_off() {
    let server = TestServer::with(|config| config.limits.unknown_codes_per_minute = count(1));
    let code = text(&server.player("Ada").ask(json!({"type": "link"}))["code"]);
    assert_eq!(
        ["2222222222", &code].map(|code| text(&hello(&server, "link_code", code)["error"])),
        ["bad_link_code", "rate_limited"]
    );
}

#[test]
fn a_server_finishes_an_erasure_that_was_cut_short_and_deletes_old_games() {
    let server = TestServer::with(|config| config.keep_games = Some(std::time::Duration::from_secs(1)));
    let [ada, bo] = a_game_and_a_half(&server, &server);
    let database = rusqlite::Connection::open(server.database()).unwrap();
    database.execute("INSERT INTO erasures VALUES (?1, '123', 0)", [&ada.id]).unwrap();
    eventually("the clean-up", || server.record_of(&ada, "").0 == 404 && server.record_of(&bo, "/games").0 == 404);
    assert_eq!(server.record_of(&bo, "").1["variants"]["infinite"], json!({"wins": 1, "losses": 1, "draws": 0}));
}

#[test]
fn a_record_is_shown_only_to_the_devices_of_its_player() {
    let server = TestServer::start();
    let [mut laptop, bo] = a_game_and_a_half(&server, &server);
    let mut phone = link(&mut laptop, &server);
    let id = laptop.id.clone();
    let statuses = |token: &str| {
        ["", "/games", "/events"].map(|tail| get_as(server.port, &format!("/api/players/{id}{tail}"), token).0)
    };
    assert_eq!([&laptop.token, &phone.token].map(|token| statuses(token)), [[200; 3]; 2]);
    phone.ask(json!({"type": "unlink"}));
    for token in [&laptop.token, &bo.token, "nonsense", ""] {
        assert_eq!(statuses(token), [404; 3], "{token}");
    }
    let (status, refusal) = server.get(&format!("/api/players/{}", bo.id));
    assert!(status == 404 && text(&refusal["message"]).contains("only to them"), "{refusal}");
}

#[test]
fn a_device_signs_out_alone_and_is_told_how_many_others_there_are() {
    let server = TestServer::start();
    let [mut laptop, _bo] = a_game_and_a_half(&server, &server);
    let others = |device: &Peer| hello(&server, "token", &device.token)["other_devices"].clone();
    assert_eq!(others(&laptop), 0);
    let [mut school, phone] = [(); 2].map(|()| link(&mut laptop, &server));
    assert_eq!([&laptop, &school, &phone].map(others), [2; 3]);

    let mut second_tab = Peer::connect(server.port).hello("Ada", Some(&school.token));
    for device in [&mut school, &mut laptop] {
        assert_eq!(device.ask(json!({"type": "sign_out"}))["type"], "signed_out");
        assert_eq!(device.closed(), Some(1000));
        assert_eq!(hello(&server, "token", &device.token)["error"], "bad_token");
    }
    assert_eq!(second_tab.closed(), Some(1008));
    assert_eq!((others(&phone), server.record_of(&phone, "").0), (json!(0), 200));
}
