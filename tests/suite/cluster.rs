//! Several nodes on PostgreSQL and NATS.

use std::fs;

use noughts_tests::bots::Bots;
use noughts_tests::peer::{play, rematch};
use noughts_tests::process::{Process, Signal, cargo, free_port, program, repository};
use noughts_tests::push::PushService;
use noughts_tests::relay::{Direction, Relay};
use noughts_tests::server::{ServerProcess, Site};
use noughts_tests::services::{Backends, PASSWORD, nginx, substitute};
use noughts_tests::{QUICK_WIN, eventually};
use rand::prelude::*;
use rand::rngs::ChaCha8Rng;
use serde_json::{Value, json};

fn create() -> Value {
    json!({"type": "create"})
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn postgres_passes_the_stores_own_suite() {
    let backends = Backends::start();
    let mut suite = cargo();
    suite.args(["test", "--workspace", "--lib", "--", "--ignored", "postgres_keeps_the_contract"]);
    let output = suite.env("NOUGHTS_TEST_POSTGRES", backends.postgres_url(backends.postgres_port)).output().unwrap();
    let printed = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success() && printed.contains("postgres_keeps_the_contract ... ok"), "{printed}");
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn nodes_that_start_together_over_tls_behave_as_one() {
    let backends = Backends::with_own_postgres(true);
    let [a, b, c] = std::thread::scope(|scope| {
        [(); 3].map(|()| scope.spawn(|| backends.node(&[]))).map(|node| node.join().unwrap())
    });
    let mut pair = a.pair_with(&b, json!({"type": "create", "clock": {"initial_ms": 3000, "increment_ms": 0}}));
    let mut watcher = c.player("Cy").watch(&pair[0].code);
    pair[0].until(|state| state["spectators"] == 1);
    let taken_over = c.back(&pair[0]);
    assert_eq!(std::mem::replace(&mut pair[0], taken_over).answer()["error"], "replaced");
    play(&mut pair, "b2 a1");
    // Each node sees the flag fall, and one of them stores it.
    assert_eq!(watcher.until(|state| state["status"] == "over")["result"]["reason"], "timeout");
    assert_eq!(b.record_of(&pair[1], "").1["wins"], 1);

    let mut x = a.player("Ada").enter(json!({"type": "create", "computer": "easy"}));
    let mut watcher = b.player("Cy").watch(&x.code);
    x.send(x.moving("b2"));
    assert_eq!(watcher.until(|state| state["ply"] == 2)["last"], x.until(|state| state["ply"] == 2)["last"]);
    x.ask(json!({"type": "leave"}));
    watcher.until(|state| state["players"]["x"].is_null());

    let logs = [a, b, c].map(|node| node.process.stdout() + &node.process.stderr());
    assert!(logs.iter().all(|log| log.contains("connected to NATS") && !log.contains("s3cr3t")), "{logs:?}");
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn a_wrong_password_a_strange_certificate_or_a_newer_schema_is_refused_and_no_password_is_shown() {
    let backends = Backends::with_own_postgres(true);
    drop(backends.node(&[]));
    let url = backends.postgres_url(backends.postgres_port);
    let failure = |url: &str| {
        let mut command = program("noughts-server");
        command
            .env("NOUGHTS_POSTGRES", url)
            .env("NOUGHTS_NATS", backends.nats_url())
            .arg(format!("--listen=127.0.0.1:{}", free_port()));
        let line = Process::failure_of(&mut command);
        assert!(!(Process::output_of(command.arg("--help"), "") + &line).contains(&PASSWORD[..6]), "{line}");
        line
    };
    assert!(failure(&url).contains("certificate"));
    assert!(failure(&url.replace("require", "sometimes")).contains("can't be read"));

    let plain = Backends::start();
    drop(plain.node(&[]));
    let url = plain.postgres_url(plain.postgres_port);
    assert!(failure(&url.replace("word", "phrase")).contains("password authentication failed"));
    plain.sql("UPDATE noughts.format SET version = 4");
    assert!(failure(&url).contains("version 4, newer"));
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn play_goes_on_without_nats_and_waits_for_postgres() {
    let mut backends = Backends::with_own_postgres(false);
    let (a, b) = (backends.node(&[]), backends.node(&[]));
    let mut pair = a.pair_with(&b, create());
    backends.stop_nats();
    play(&mut pair, "a1 a2");
    backends.start_nats();
    backends.stop_postgres();
    assert_eq!(pair[0].refusal(pair[0].moving("b1")), "unavailable");
    assert_eq!(a.get("/readyz").0, 503);
    backends.start_postgres();
    eventually("recovery", || [&a, &b].iter().all(|node| node.get("/readyz").0 == 200));
    assert_eq!(play(&mut pair, "b1 b2 c1")["result"]["winner"], "x");
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn a_commit_whose_answer_is_lost_is_neither_dropped_nor_doubled() {
    let backends = Backends::start();
    let relay = Relay::to(backends.postgres_port);
    let node = backends.node_through(relay.port, &[]);
    let games = || backends.sql("SELECT count(*) FROM noughts.games");
    // The heartbeat may take the silenced connection first, and then the move gets through on another.
    for attempt in 1..=10 {
        let mut pair = node.pair();
        play(&mut pair, "a1 a2 b1 b2");
        let winning = pair[0].moving("c1");
        relay.silence(Direction::ToClient);
        pair[0].send(winning.clone());
        pair[0].send(json!({"type": "ping"}));
        let was_lost = pair[0].answer()["error"] == "unavailable";
        let was_stored = games() == attempt.to_string();
        relay.cut();
        if was_lost && was_stored {
            pair[0].answer();
            pair.iter_mut().for_each(|peer| drop(peer.until(|state| state["status"] == "over")));
            assert_eq!(pair[0].refusal(winning), "not_playing");
            eventually("the profile", || node.record_of(&pair[0], "").1["wins"] == 1);
            return;
        }
        eventually("the game to end", || {
            pair[0].send(winning.clone());
            games() == attempt.to_string()
        });
    }
    panic!("no answer was ever lost");
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn a_node_that_is_frozen_and_thawed_does_no_harm() {
    let backends = Backends::start();
    let (a, frozen) = (backends.node(&[]), backends.node(&[]));
    let (mut moved_on, mut waited) = (a.pair_with(&frozen, create()), a.pair_with(&frozen, create()));
    play(&mut moved_on, "a1");
    frozen.process.signal(Signal::STOP);
    let [x, mut old] = moved_on;
    old.send(old.moving("c3"));
    let mut moved_on = [x, a.back(&old)];
    play(&mut moved_on, "a2 b1");
    waited[0].until(|state| state["players"]["o"]["connected"] == false);

    frozen.process.signal(Signal::CONT);
    assert!(["replaced", "not_in_room"].map(Value::from).contains(&old.answer()["error"]));
    assert_eq!(play(&mut moved_on, "b2 c1")["board"], json!(["...", "oo.", "xxx"]));
    waited[0].until(|state| state["players"]["o"]["connected"] == true);
    assert_eq!(play(&mut waited, QUICK_WIN)["status"], "over");
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn import_moves_everything_and_is_safe_to_run_again() {
    let (backends, mut lone) = (Backends::start(), ServerProcess::start(&[]));
    let mut pair =
        lone.pair_with(&lone, json!({"type": "create", "clock": {"initial_ms": 600_000, "increment_ms": 0}}));
    play(&mut pair, QUICK_WIN);
    rematch(&mut pair);
    play(&mut pair, "a1 a2 b1");
    let waiting = lone.player("Cy").create();
    let record_in = |site: &Site| ["", "/games"].map(|tail| site.record_of(&pair[0], tail));
    let before = record_in(&lone);
    assert_eq!(before[0].0, 200);
    let mut import = lone.command(&["import", "--postgres", &backends.postgres_url(backends.postgres_port)]);
    assert!(Process::failure_of(&mut import).contains("another noughts-server"));
    lone.stop(Signal::KILL);

    let node = backends.node(&[]);
    backends.sql("UPDATE noughts.service_clock SET now = now + 86400000");
    assert!(Process::output_of(&mut import, "").contains("1 of 1 games and 2 of 2 rooms"));
    assert_eq!(record_in(&node), before);
    assert_eq!(play(&mut pair.each_ref().map(|old| node.back(old)), "b2 c1")["result"]["reason"], "line");
    node.back(&waiting).ask(json!({"type": "leave"}));

    assert!(Process::output_of(&mut import, "").contains("0 of 1 games and 0 of 2 rooms"));
    assert_eq!(
        (node.record_of(&pair[0], "").1["wins"].clone(), node.get(&format!("/api/rooms/{}", waiting.code)).0),
        (json!(1), 404)
    );
}

#[test]
#[ignore = "needs PostgreSQL, NATS and nginx"]
fn two_hundred_games_outlive_random_kills_and_a_rolling_restart() {
    let (backends, folder, port) = (Backends::start(), tempfile::tempdir().unwrap(), free_port());
    let push = PushService::start();
    let flags = ["--no-rate-limits", "--trusted-proxy", "127.0.0.1", "--push-service", &push.origin];
    let mut nodes = [(); 3].map(|()| backends.node(&flags));
    // There is no DNS here, so the name is given to a group of servers.
    let group: String = nodes.iter().map(|node| format!("server 127.0.0.1:{} max_fails=0; ", node.port)).collect();
    let changes = [
        ("resolver 127.0.0.11", format!("upstream nodes {{ {group} }} resolver 127.0.0.1")),
        ("nodes:7878", "nodes".to_owned()),
        ("listen 7878", format!("listen 127.0.0.1:{port}")),
    ];
    let configuration = fs::read_to_string(repository().join("docker/nginx.cluster.conf")).unwrap();
    let _proxy = nginx(&substitute(&configuration, &changes), port, folder.path());

    let (bots, mut rng) = (Bots::start(&format!("127.0.0.1:{port}"), 200, &push), ChaCha8Rng::seed_from_u64(8));
    let kills: Vec<_> = (0..12).map(|_| (rng.random_range(0..3), Signal::KILL)).collect();
    for (node, signal) in kills.into_iter().chain((0..3).map(|node| (node, Signal::TERM))) {
        bots.wait_for_moves(rng.random_range(500..2000));
        nodes[node].stop(signal);
        bots.wait_for_moves(rng.random_range(1..300));
        nodes[node].start_again();
    }
    let (games, reconnections) = bots.audit(&nodes[0].url());
    assert!(games >= 200 && reconnections >= 400, "{games} games, {reconnections} reconnections");
    assert_eq!(backends.sql("SELECT count(*) FROM noughts.games"), games.to_string());
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn a_flag_falls_with_nobody_there_but_not_while_any_node_cannot_store_moves() {
    let backends = Backends::start();
    let (mut a, b) = (backends.node(&[]), backends.node(&[]));
    let mut pair = a.pair_with(&b, json!({"type": "create", "clock": {"initial_ms": 5000, "increment_ms": 0}}));
    play(&mut pair, "b2 a1");
    backends.sql("ALTER TABLE noughts.steps ADD CONSTRAINT full_disk CHECK (false) NOT VALID");
    assert_eq!(pair[0].refusal(pair[0].moving("c3")), "unavailable");
    let wall_clock = || backends.sql("SELECT unix FROM noughts.service_clock").parse::<u64>().unwrap();
    let began = wall_clock();
    eventually("the flag's time to pass", || wall_clock() > began + 6000);
    assert_eq!(a.get("/readyz").0, 503);
    backends.sql("ALTER TABLE noughts.steps DROP CONSTRAINT full_disk");
    assert_eq!(play(&mut pair, "c3")["status"], "playing");

    a.stop(Signal::KILL);
    drop(pair);
    eventually("the flag to fall", || {
        backends.sql("SELECT count(*) FROM noughts.games WHERE record LIKE '%timeout%'") == "1"
    });
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn import_brings_tokens_and_totals_and_names_a_damaged_game() {
    let (backends, mut lone) = (Backends::start(), ServerProcess::start(&[]));
    let mut pair = lone.pair();
    let damaged = play(&mut pair, QUICK_WIN)["game"].as_str().unwrap().to_owned();
    rematch(&mut pair);
    play(&mut pair, QUICK_WIN);
    let mut erased = lone.player("Cy");
    erased.ask(json!({"type": "erase"}));
    let before = lone.record_of(&pair[0], "");
    assert_eq!(before.0, 200);
    lone.stop(Signal::TERM);
    rusqlite::Connection::open(lone.database())
        .unwrap()
        .execute("UPDATE games SET record = '' WHERE id = ?1", [&damaged])
        .unwrap();

    let mut import =
        Process::start(&mut lone.command(&["import", "--postgres", &backends.postgres_url(backends.postgres_port)]));
    assert!(
        !import.finish().success() && import.stderr().contains(&format!("left out: game {damaged}")),
        "{}",
        import.stderr()
    );
    let node = backends.node(&[]);
    assert_eq!(node.record_of(&pair[0], ""), before);
    let hello = json!({"type": "hello", "protocol": 1, "token": erased.token});
    assert_eq!(noughts_tests::peer::Peer::connect(node.port).refusal(hello), "bad_token");
}
