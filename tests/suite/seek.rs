//! Playing anyone.

use noughts_tests::peer::{Peer, text};
use noughts_tests::server::{Site, TestServer};
use noughts_tests::services::Backends;
use serde_json::json;

fn seek(site: &Site, name: &str) -> Peer {
    site.player(name).enter(json!({"type": "seek"}))
}

#[test]
fn a_seeker_meets_only_someone_else_who_wants_the_same() {
    let server = TestServer::start();
    let ada = seek(&server, "Ada");
    let ada_again = Peer::connect(server.port).hello("Ada", Some(&ada.token)).enter(json!({"type": "seek"}));
    let other_game = server.player("Cy").enter(json!({"type": "seek", "variant": "gomoku"}));
    assert!([&ada, &ada_again, &other_game].iter().all(|seeker| seeker.state["seeking"] == true));
    let bo = seek(&server, "Bo");
    assert_eq!((&bo.code, &bo.state["status"]), (&ada.code, &json!("playing")));
}

#[test]
fn one_who_was_away_meets_whoever_began_waiting_meanwhile() {
    let mut server = TestServer::start();
    let ada = seek(&server, "Ada");
    server.restart_with(|_| {});
    let mut bo = seek(&server, "Bo");
    assert_ne!(bo.code, ada.code);
    server.back(&ada).until(|state| state["status"] == "playing");
    assert_eq!(bo.answer(), json!({"type": "joined", "code": ada.code, "seat": "o"}));
    assert_eq!(server.get(&format!("/api/rooms/{}", bo.code)).0, 404);
}

#[test]
fn a_server_can_refuse_it() {
    let server = TestServer::with(|config| config.no_seek = true);
    let mut ada = Peer::connect(server.port);
    let features = ada.ask(json!({"type": "hello", "protocol": 1}))["features"].to_string();
    assert!(features.contains("events") && !features.contains("seek"));
    assert_eq!(ada.refusal(json!({"type": "seek"})), "not_allowed");
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn seekers_who_race_on_two_nodes_each_get_one_game() {
    let backends = Backends::start();
    let nodes = [(); 2].map(|()| backends.node(&["--no-rate-limits"]));
    let mut seekers: Vec<_> = (0..12).map(|number| nodes[number % 2].player("Seeker")).collect();
    seekers.iter_mut().for_each(|seeker| seeker.send(json!({"type": "seek"})));
    let mut rooms: Vec<_> = seekers
        .iter_mut()
        .map(|seeker| text(&seeker.until_in_any_room(|state| state["status"] == "playing")["code"]))
        .collect();
    rooms.sort();
    assert!(rooms.chunk_by(|a, b| a == b).all(|same| same.len() == 2), "{rooms:?}");
}
