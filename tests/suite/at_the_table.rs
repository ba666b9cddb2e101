//! Offers, phrases and resent requests over the wire. The room's own tests have the rules in full.

use noughts_tests::QUICK_WIN;
use noughts_tests::peer::{Peer, play, rematch, text};
use noughts_tests::server::{ServerProcess, TestServer};
use serde_json::{Value, json};

fn offer(peer: &Peer, what: &str) -> Value {
    json!({"type": "offer", "what": what, "round": peer.state["round"], "ply": peer.state["ply"]})
}

#[test]
fn an_offer_a_take_back_and_a_phrase_outlive_crashes() {
    let mut server = ServerProcess::start(&[]);
    let mut pair = server.pair();
    let before = play(&mut pair, "a1 a2 b1 b2 c3 b3");
    play(&mut pair, "c1 a3");
    pair[0].send(offer(&pair[0], "takeback"));
    pair[0].send(json!({"type": "say", "phrase": "oops"}));
    pair[1].until(|state| state["said"]["x"]["phrase"] == "oops");
    server.crash_and_restart();
    let mut o = server.back(&pair[1]);
    assert_eq!(o.state["offer"], json!({"what": "takeback", "by": "x"}));
    o.send(offer(&o, "takeback"));
    o.until(|state| state["takebacks"] == 1);
    server.crash_and_restart();
    let after = server.back(&pair[0]).state;
    assert!(["pieces", "leaving", "locked", "ply"].iter().all(|&field| after[field] == before[field]), "{after}");
    assert_eq!(after["said"]["x"]["phrase"], "oops");
}

#[test]
fn the_host_frees_a_seat_and_an_aborted_game_leaves_no_trace() {
    let server = TestServer::start();
    let mut pair = server.pair();
    pair[0].send(json!({"type": "unseat"}));
    assert_eq!(pair[1].answer()["type"], "left");
    pair[1] = server.player("Cy").join(&pair[0].code);
    pair[1].send(json!({"type": "abort"}));
    let game = text(&pair[0].until(|state| state["result"]["reason"] == "aborted")["game"]);
    assert_eq!([server.get(&format!("/api/games/{game}")).0, server.record_of(&pair[0], "").0], [404; 2]);
    rematch(&mut pair);
    assert_eq!(play(&mut pair, QUICK_WIN)["counted"], true);
}

#[test]
fn a_round_in_which_the_computer_took_a_move_back_is_recorded_but_not_counted() {
    let server = TestServer::start();
    let mut x = server.player("Ada").enter(json!({"type": "create", "computer": "easy"}));
    x.send(x.moving("b2"));
    x.until(|state| state["ply"] == 2);
    x.send(offer(&x, "takeback"));
    x.send(json!({"type": "resign"}));
    let game = text(&x.until(|state| state["status"] == "over")["game"]);
    let record = server.get(&format!("/api/games/{game}")).1;
    assert_eq!((&record["counted"], &record["moves"]), (&json!(false), &json!([])));
    assert_eq!(server.record_of(&x, "").0, 404);
}

#[test]
fn a_create_or_a_join_sent_again_with_its_key_gives_the_same_seat() {
    let server = TestServer::start();
    let host = server.player("Ada").enter(json!({"type": "create", "key": 1}));
    let again = || Peer::connect(server.port).hello("Ada", Some(&host.token));
    assert_eq!(again().enter(json!({"type": "create", "key": 1})).code, host.code);
    assert_ne!(again().enter(json!({"type": "create", "key": 2})).code, host.code);

    let code = server.player("Bo").create().code;
    let join = json!({"type": "join", "code": code, "key": 3});
    let both = [again().enter(join.clone()), again().enter(join)];
    assert!(both.iter().all(|peer| peer.seat == "o"));
    assert_eq!(
        again().refusal(json!({"type": "join", "code": code, "seat": "o", "key": 4, "reconnect": true})),
        "replaced"
    );
}

#[test]
fn a_person_cannot_pass_for_the_computer_and_a_new_name_reaches_the_profile() {
    let server = TestServer::start();
    assert_eq!(server.player("computer (hard)").heard[0]["player"]["name"], "Guest");
    let mut pair = server.pair();
    play(&mut pair, QUICK_WIN);
    assert_eq!(pair[0].refusal(json!({"type": "rename", "name": "Computer(hard)"})), "bad_name");
    pair[0].ask(json!({"type": "rename", "name": "Lovelace"}));
    assert_eq!(server.record_of(&pair[1], "").1["opponents"][0]["name"], "Lovelace");
}
