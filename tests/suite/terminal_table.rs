//! What players settle between themselves, from `noughts`.

use noughts_tests::eventually;
use noughts_tests::peer::Peer;
use noughts_tests::process::Process;
use noughts_tests::relay::Relay;
use noughts_tests::server::TestServer;
use noughts_tests::terminal::{User, code_in, printed};
use serde_json::{Value, json};

/// Ada in the plain mode, to move in `classic`, and Bo.
fn game(server: &TestServer, user: &User) -> (Process, Peer) {
    let mut ada = user.start(&format!("create --variant classic --name Ada --server {}", server.url()), "");
    let bo = server.player("Bo").join(&code_in(&ada.wait_for("Waiting")));
    ada.wait_for("YOUR TURN");
    (ada, bo)
}

fn offer(peer: &Peer, what: &str, want: bool) -> Value {
    json!({"type": "offer", "what": what, "want": want, "round": peer.state["round"], "ply": peer.state["ply"]})
}

#[test]
fn offers_are_made_declined_and_accepted() {
    let (server, user) = (TestServer::start(), User::default());
    let (mut ada, mut bo) = game(&server, &user);
    ada.type_in("a1\nundo\n");
    bo.until(|state| state["offer"]["what"] == "takeback");
    bo.send(offer(&bo, "takeback", true));
    ada.wait_for("Move taken back.");
    ada.type_in("b2\ndraw\n");
    bo.until(|state| state["offer"]["what"] == "draw" && state["last"] == "b2");
    bo.send(offer(&bo, "draw", false));
    ada.wait_for("Bo declined the draw.");

    bo.send(offer(&bo, "draw", true));
    ada.wait_for("Bo offers a draw. Type accept or decline.");
    ada.type_in("undo\naccept\n");
    let said = ada.wait_for("A draw: both agreed.");
    assert!(
        said.contains("First accept or decline") && said.contains(&format!("Replay: {}/g/", server.url())),
        "{said}"
    );
}

#[test]
fn phrases_are_heard_until_they_are_muted_and_muting_is_remembered() {
    let (server, user) = (TestServer::start(), User::default());
    let (mut ada, mut bo) = game(&server, &user);
    bo.send(json!({"type": "say", "phrase": "hello"}));
    ada.wait_for("Bo: Hello!");
    ada.type_in("say what\nsay Good luck\nmute\n");
    bo.until(|state| state["said"]["x"]["phrase"] == "good_luck");
    assert!(ada.wait_for("phrases are off").contains("You can say: 1 Hello! 2 Good luck!"));

    let (mut ada, mut bo) = game(&server, &user);
    bo.send(json!({"type": "say", "phrase": "hello"}));
    bo.send(json!({"type": "resign"}));
    assert!(!ada.wait_for("You win").contains("Hello"));
}

#[test]
fn leaving_before_both_have_moved_loses_nothing() {
    let (server, user) = (TestServer::start(), User::default());
    let (mut ada, mut bo) = game(&server, &user);
    ada.type_in("a1\nleave\n");
    assert_eq!(bo.until(|state| state["players"]["x"].is_null())["result"]["reason"], "aborted");
    assert!(ada.finish().success());
}

#[test]
fn the_host_frees_a_seat_and_its_player_is_told() {
    let (server, user) = (TestServer::start(), User::default());
    let mut host = user.open(&format!("create --name Ada --server {}", server.url()));
    let code = code_in(&host.shows("/r/"));
    let mut guest = user.start(&format!("join {code} --name Bo --server {}", server.url()), "");
    host.shows("k free the seat");
    host.press("k");
    host.shows("Free Bo's seat for someone else?");
    host.press("y");
    host.shows("Waiting for a friend");
    assert!(!guest.finish().success() && guest.stderr().contains("Your seat was freed"), "{}", guest.stderr());
}

#[test]
fn the_full_screen_says_a_phrase_and_answers_an_offer() {
    let (server, user) = (TestServer::start(), User::default());
    let mut bo = server.player("Bo").enter(json!({"type": "create", "variant": "classic"}));
    let mut ada = user.open(&format!("join {} --server {}", bo.code, server.url()));
    ada.shows("Bo's turn");
    ada.press("t2");
    bo.until(|state| state["said"]["o"]["phrase"] == "good_luck");
    bo.send(offer(&bo, "draw", true));
    ada.shows("Bo offers a draw.");
    // The key is ignored for the first half second.
    eventually("the draw", || {
        ada.press("y,");
        ada.text().contains("both agreed")
    });
    assert!(ada.raw().contains('\x07'));
}

#[test]
fn the_losing_move_can_be_undone_against_the_computer_and_the_second_try_does_not_count() {
    let (server, user) = (TestServer::start(), User::default());
    for words in [format!("create --server {}", server.url()), "play".into()] {
        let mut ada = user.start(&format!("{words} --computer perfect"), &"1\n2\n4\n9\n6\n8\n3\n7\n5\n".repeat(20));
        ada.wait_for("Computer (perfect) wins");
        ada.type_in("undo\n");
        ada.wait_for("Move taken back. The result stands");
        ada.type_in("resign\n");
        assert!(ada.finish().success());
    }
    let profile = user.run("profile", "");
    assert_eq!(profile.matches("in Infinite: 0 wins, 1 loss, 0 draws").count(), 2, "{profile}");
    assert_eq!(profile.matches("Not counted: a move was taken back, hinted or given.").count(), 2, "{profile}");
}

#[test]
fn whoever_joins_in_mid_game_gets_every_move() {
    let (server, user) = (TestServer::start(), User::default());
    let mut pair = server.pair();
    noughts_tests::peer::play(&mut pair, "a1 a2 b1 b2");
    let mut window = user.open(&format!("watch {} --server {}", pair[0].code, server.url()));
    window.shows("1  X a1");
    window.press(",,");
    window.shows("after move 2 of 4");
}

#[test]
fn a_second_terminals_name_is_its_own_and_resume_prefers_a_game_under_way() {
    let (server, user) = (TestServer::start(), User::default());
    let mut ada = user.start(&format!("create --name Ada --server {}", server.url()), "");
    let code = code_in(&ada.wait_for("Waiting"));
    user.run(&format!("join {code} --name Bo --server {}", server.url()), "quit\n");
    ada.wait_for("Bo lost connection");
    let empty_room = user.run(&format!("create --json --server {}", server.url()), "quit\n");
    assert_eq!(printed(&empty_room, "welcome")["player"]["name"], "Ada");

    let state = printed(&user.run("resume --json", "quit\n"), "state");
    assert_eq!((&state["code"], &state["players"]["o"]["name"]), (&json!(code), &json!("Bo")));
}

#[test]
fn a_room_between_games_can_be_resumed_but_not_one_with_the_computer_or_a_seek_given_up() {
    let (server, user) = (TestServer::start(), User::default());
    user.run(&format!("create --computer easy --server {}", server.url()), "resign\n");
    assert!(!user.run("seek", "quit\n").contains("seat is kept"));
    assert!(user.failure("resume").contains("no unfinished game"));

    let (mut ada, mut bo) = game(&server, &user);
    ada.type_in("resign\nquit\n");
    ada.wait_for("Your seat is kept");
    bo.until(|state| state["status"] == "over");
    assert_eq!(bo.ask(json!({"type": "rematch", "ref": 1}))["type"], "ack");
    assert!(!user.open("").shows("Bo wants a rematch (Classic").contains(" of "));
    assert!(user.run("resume", "quit\n").contains("Bo wants a rematch"));
}

#[test]
fn a_seat_that_was_freed_while_the_connection_was_down_is_explained() {
    let (server, user) = (TestServer::start(), User::default());
    let (mut host, relay) = (server.player("Ada").create(), Relay::to(server.port));
    let mut guest = user.start(&format!("join {} --server 127.0.0.1:{}", host.code, relay.port), "");
    guest.wait_for("Ada's turn");
    relay.cut_at_first("\"left\"");
    host.send(json!({"type": "unseat"}));
    assert!(!guest.finish().success() && guest.stderr().contains("freed while you were away"), "{}", guest.stderr());
}
