//! No move that anyone saw is ever lost.

use noughts_tests::bots::Bots;
use noughts_tests::entrants::{self, Entrants};
use noughts_tests::peer::{play, rematch};
use noughts_tests::process::Signal;
use noughts_tests::push::PushService;
use noughts_tests::server::{ServerProcess, TestServer};
use noughts_tests::{QUICK_WIN, eventually};
use rand::prelude::*;
use rand::rngs::ChaCha8Rng;
use rusqlite::Connection;
use serde_json::json;

#[test]
fn a_hundred_kills_under_play_lose_nothing_that_anyone_saw() {
    let push = PushService::start();
    let mut server = ServerProcess::start(&["--no-rate-limits", "--push-service", &push.origin]);
    let (bots, mut rng) = (Bots::start(&server.url(), 20, &push), ChaCha8Rng::seed_from_u64(7));
    let mut events = vec![Entrants::in_a_swiss(server.port, 8)];
    for _ in 0..100 {
        if events.iter().all(|(entrants, _)| entrants.have_finished()) {
            events.push(Entrants::in_a_swiss(server.port, 8));
        }
        bots.wait_for_moves(rng.random_range(25..150));
        server.crash_and_restart();
    }
    for (entrants, code) in events {
        assert_eq!(entrants::audit(server.port, &code, &entrants.into_tokens()), 40);
    }
    let (games, reconnections) = bots.audit(&server.url());
    assert!(games >= 100 && reconnections >= 200, "{games} games, {reconnections} reconnections");
    assert!(push.count() > 0, "nobody was away when their turn came");
}

#[test]
fn sigterm_says_goodbye_to_a_hundred_sockets_and_keeps_the_score() {
    let mut server = ServerProcess::start(&[]);
    let mut pair = server.pair();
    play(&mut pair, QUICK_WIN);
    rematch(&mut pair);
    let before = play(&mut pair, "a2 a1 b2 c2 c1 a3 b3");
    let mut crowd: Vec<_> = (0..98).map(|_| server.player("Guest")).collect();
    assert!(server.stop(Signal::TERM).success());
    assert!(crowd.iter_mut().chain(&mut pair).all(|peer| peer.closed() == Some(1012)));
    server.start_again();
    let after = server.back(&pair[0]).state;
    assert!(
        ["game", "round", "pieces", "leaving", "turn"].iter().all(|&field| after[field] == before[field]),
        "{after}"
    );
    assert_eq!((&after["players"]["x"]["wins"], &after["players"]["o"]["connected"]), (&json!(1), &json!(false)));
}

#[test]
fn a_move_is_not_shown_until_it_is_stored_and_downtime_is_not_charged() {
    let server = TestServer::start();
    let mut pair =
        server.pair_with(&server, json!({"type": "create", "clock": {"initial_ms": 60_000, "increment_ms": 0}}));
    play(&mut pair, "b2 a1");
    let rival = Connection::open(server.database()).unwrap();
    rival.execute_batch("BEGIN IMMEDIATE").unwrap();
    let [x, o] = &mut pair;
    for _ in 0..2 {
        assert_eq!(x.refusal(x.moving("c3")), "unavailable");
    }
    o.ask(json!({"type": "ping"}));
    assert_eq!((&x.state["ply"], &o.state["ply"]), (&json!(2), &json!(2)));
    drop(rival);
    // At least eight seconds have passed.
    let left = server.back(x).state["clock"]["x_ms"].as_u64().unwrap();
    assert!(left > 54_000, "{left}");
}

/// A limit on the size of files fails every write, as a full disk does.
#[test]
#[cfg(target_os = "linux")]
fn with_a_full_disk_requests_are_refused_and_it_recovers_without_a_restart() {
    use rustix::process::{Resource, Rlimit, prlimit};
    let mut server = ServerProcess::start(&[]);
    let mut pair = server.pair();
    play(&mut pair, "a1 a2");
    let limit_files =
        |current| prlimit(Some(server.process.pid()), Resource::Fsize, Rlimit { current, maximum: None }).unwrap();
    limit_files(Some(1));
    assert_eq!(pair[0].refusal(pair[0].moving("b1")), "unavailable");
    assert_eq!(server.player("Cy").refusal(json!({"type": "create"})), "unavailable");
    assert_eq!((server.get("/readyz").0, server.get("/healthz").0), (503, 200));
    limit_files(None);
    eventually("recovery", || server.get("/readyz").0 == 200);
    play(&mut pair, "b1 b2");
    assert!(server.process.stderr().contains("the store is failing"));
    server.crash_and_restart();
    assert_eq!(server.get(&format!("/api/rooms/{}", pair[0].code)).1["moves"], json!(["a1", "a2", "b1", "b2"]));
}

#[test]
fn a_room_that_cannot_be_read_is_an_error_and_is_left_as_it_is() {
    let mut server = TestServer::start();
    let code = server.pair()[0].code.clone();
    server.stop();
    let database = Connection::open(server.database()).unwrap();
    database.execute("UPDATE rooms SET document = '{'", []).unwrap();
    server.start_again();
    assert_eq!(server.player("Cy").refusal(json!({"type": "join", "code": code})), "unavailable");
    assert_eq!(server.get(&format!("/api/rooms/{code}")).0, 503);
    assert_eq!(database.query_row("SELECT document FROM rooms", [], |row| row.get::<_, String>(0)).unwrap(), "{");
    assert_eq!(play(&mut server.pair(), QUICK_WIN)["status"], "over");
}
