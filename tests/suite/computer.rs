//! The server's computer players.

use std::time::{Duration, Instant};

use noughts_protocol::State;
use noughts_tests::bots::open_cells;
use noughts_tests::peer::{Peer, text};
use noughts_tests::server::{ServerProcess, TestServer};
use serde_json::json;

fn play_first_open_cell(peer: &mut Peer) {
    let state: State = serde_json::from_value(peer.state.clone()).unwrap();
    let mark = if state.variant == "crazy" { "=x" } else { "" };
    peer.send(peer.moving(&format!("{}{mark}", open_cells(&state.position)[0])));
    peer.until(|newer| newer["ply"].as_u64().unwrap() > state.position.ply);
}

#[test]
fn it_answers_in_every_game_after_a_pause() {
    let server = TestServer::start();
    let variants = server.get("/api/variants").1;
    assert_eq!(variants.as_array().unwrap().len(), noughts_rules::Variant::ALL.len());
    for variant in variants.as_array().unwrap() {
        let level = variant["levels"].as_array().unwrap().last().unwrap();
        let mut x = server.player("Ada").enter(json!({"type": "create", "variant": variant["id"], "computer": level}));
        let started = Instant::now();
        play_first_open_cell(&mut x);
        assert_eq!(x.until(|state| state["ply"] == 2)["players"]["o"]["id"], format!("computer-{}", text(level)));
        assert!(started.elapsed() >= Duration::from_millis(300));
    }
}

#[test]
fn its_game_survives_a_crash_on_its_turn_and_counts() {
    let mut server = ServerProcess::start(&[]);
    let mut x = server.player("Ada").enter(json!({"type": "create", "computer": "perfect"}));
    x.send(json!({"type": "resign"}));
    x.send(json!({"type": "rematch"}));
    x.until(|state| state["round"] == 2);
    server.crash_and_restart();
    let mut x = server.back(&x);
    while x.until(|state| state["turn"] != "o")["status"] == "playing" {
        play_first_open_cell(&mut x);
    }
    assert!(x.state["result"]["winner"] == "o" && x.state["ply"].as_u64().unwrap() <= 13);
    let opponents = &server.record_of(&x, "").1["opponents"];
    assert_eq!(
        opponents,
        &json!([{"id": "computer-perfect", "name": "Computer (perfect)", "wins": 0, "losses": 2, "draws": 0}])
    );
    x.ask(json!({"type": "leave"}));
    assert_eq!(server.get(&format!("/api/rooms/{}", x.code)).0, 404);
}

#[test]
fn a_full_queue_turns_away_only_new_games_against_it() {
    let server = TestServer::with(|config| config.limits.max_thinking = 0);
    assert_eq!(server.player("Ada").refusal(json!({"type": "create", "computer": "easy"})), "server_full");
    assert_eq!(server.pair()[0].state["status"], "playing");
}

#[test]
fn a_class_that_opens_one_replay_shares_one_analysis() {
    let server = TestServer::start();
    let mut pair = server.pair_with(&server, json!({"type": "create", "variant": "gomoku"}));
    let game = text(&noughts_tests::peer::play(&mut pair, "h8 h9 i8 i9 j8 j9 k8 k9 l8")["game"]);
    let ask = || server.get(&format!("/api/games/{game}/analysis"));
    // Only eight analyses may wait, so thirty of them would be refused.
    let answers = std::thread::scope(|scope| [(); 30].map(|()| scope.spawn(ask)).map(|asking| asking.join().unwrap()));
    assert!(answers.iter().all(|answer| answer.0 == 200 && *answer == answers[0]));
}
