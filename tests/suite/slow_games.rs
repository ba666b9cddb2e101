//! Games with a time for each move, which may be days.

use std::time::Duration;

use noughts_tests::eventually;
use noughts_tests::peer::{Peer, play};
use noughts_tests::process::Signal;
use noughts_tests::server::{ServerProcess, Site, TestServer};
use noughts_tests::terminal::User;
use serde_json::{Value, json};

const DAY_MS: u64 = 86_400_000;

fn pair(site: &Site, per_move_ms: u64) -> [Peer; 2] {
    site.pair_with(site, json!({"type": "create", "clock": {"per_move_ms": per_move_ms}}))
}

fn listed(site: &Site, token: &str) -> Value {
    Peer::connect(site.port).ask(json!({"type": "hello", "protocol": 1, "token": token}))["rooms"][0].clone()
}

fn stored_time(site: &Site) -> i64 {
    let database = rusqlite::Connection::open(site.database()).unwrap();
    database.query_row("SELECT now FROM service_clock", [], |row| row.get(0)).unwrap()
}

#[test]
fn nothing_is_carried_over_and_nothing_can_be_claimed() {
    let server = TestServer::with(|config| config.claim_after = Some(Duration::ZERO));
    let mut pair = pair(&server, DAY_MS);
    let clock = play(&mut pair, "a1 a2 b1 b2")["clock"].clone();
    assert_eq!(
        [&clock["per_move_ms"], &clock["initial_ms"], &clock["increment_ms"], &clock["o_ms"]],
        [DAY_MS, DAY_MS, 0, DAY_MS]
    );
    let [x, mut o] = pair;
    drop(x);
    assert!(o.until(|state| state["players"]["x"]["connected"] == false)["claim_in_ms"].is_null());
    assert_eq!(o.ask(json!({"type": "claim"}))["error"], "not_allowed");
    for clock in [
        json!({"per_move_ms": 999}),
        json!({"per_move_ms": 15 * DAY_MS}),
        json!({"per_move_ms": 5000, "increment_ms": 1}),
    ] {
        assert_eq!(o.refusal(json!({"type": "create", "clock": clock})), "bad_options");
    }
}

#[test]
fn a_deadline_outlives_a_crash_and_the_rooms_lifetime_and_fires_with_nobody_there() {
    let mut server = ServerProcess::start(&["--room-ttl", "1s"]);
    let mut pair = pair(&server, 4000);
    let game = play(&mut pair, "a1 a2 b1")["game"].as_str().unwrap().to_owned();
    server.crash_and_restart();
    let result = || server.get(&format!("/api/games/{game}")).1["result"].clone();
    eventually("the flag to fall", || !result().is_null());
    assert_eq!((&result()["reason"], &result()["winner"]), (&json!("timeout"), &json!("x")));
}

#[test]
fn time_passes_with_no_write_while_the_deadline_is_far_and_a_restart_keeps_it() {
    let mut server = ServerProcess::start(&[]);
    let mut pair = pair(&server, 3 * DAY_MS);
    play(&mut pair, "a1 a2 b1");
    let token = pair[1].token.clone();
    let used = |site: &Site| 3 * DAY_MS - listed(site, &token)["clock"]["o_ms"].as_u64().unwrap();
    let before = stored_time(&server);
    eventually("five seconds to be used", || used(&server) > 5000);
    assert_eq!(stored_time(&server), before);
    server.stop(Signal::TERM);
    server.start_again();
    assert!(used(&server) > 5000 && listed(&server, &token)["your_turn"] == true);
}

#[test]
fn the_terminal_lists_the_games_that_wait_first_with_their_time_and_board() {
    let (server, user) = (TestServer::start(), User::default());
    for (friend, per_move_ms, is_answered) in [("Ada", 3 * DAY_MS, true), ("Bo", DAY_MS, true), ("Cy", DAY_MS, false)] {
        let create = json!({"type": "create", "first": "o", "clock": {"per_move_ms": per_move_ms}});
        let mut host = server.player(friend).enter(create);
        let said = user.run(&format!("join {} --server {}", host.code, server.url()), "b2\nquit\n");
        assert!(said.contains("for each move."), "{said}");
        host.until(|state| state["ply"] == 1);
        if is_answered {
            host.send(host.moving("a1"));
            host.until(|state| state["ply"] == 2);
        }
    }
    let listed = user.run("resume --list", "");
    let labels: Vec<_> = listed.lines().filter_map(|line| Some(line.split_once(" (")?.0)).collect();
    assert_eq!(
        labels,
        [
            "Your turn against Bo: you have 1 day left",
            "Your turn against Ada: you have 3 days left",
            "Waiting for Cy to move"
        ]
    );
    assert!(listed.contains("    .o.\n    x..\n"), "{listed}");
}
