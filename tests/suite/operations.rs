//! Starting, watching and backing up a server.

use std::fs;

use noughts_tests::QUICK_WIN;
use noughts_tests::peer::{play, rematch, text};
use noughts_tests::process::{Process, Signal, free_port, program};
use noughts_tests::server::{ServerProcess, get};
use serde_json::{Value, json};

fn elsewhere() -> String {
    format!("--listen=127.0.0.1:{}", free_port())
}

#[test]
fn what_stops_it_from_starting_gets_one_clear_line() {
    let server = ServerProcess::start(&[]);
    let address = format!("127.0.0.1:{}", server.port);
    assert!(
        Process::failure_of(&mut server.command(&["--listen", &address]))
            .contains(&format!("can't listen on {address}"))
    );
    assert!(Process::failure_of(&mut server.command(&[&elsewhere()])).contains("another noughts-server is using"));
    // Not even root can make a folder inside a file.
    let impossible = server.database().join("data");
    let line = Process::failure_of(program("noughts-server").arg(elsewhere()).env("NOUGHTS_DATA_DIR", &impossible));
    assert!(line.contains(impossible.to_str().unwrap()) && line.contains("as uid"), "{line}");
    assert_eq!(play(&mut server.pair(), QUICK_WIN)["status"], "over");
}

#[test]
fn a_newer_or_foreign_database_is_refused_untouched() {
    for (change, cause) in
        [("PRAGMA user_version = 4", "version 4, newer"), ("PRAGMA application_id = 7", "isn't a noughts database")]
    {
        let mut server = ServerProcess::start(&[]);
        server.stop(Signal::TERM);
        rusqlite::Connection::open(server.database()).unwrap().execute_batch(change).unwrap();
        let before = fs::read(server.database()).unwrap();
        assert!(Process::failure_of(&mut server.command(&[&elsewhere()])).contains(cause));
        assert!(fs::read(server.database()).unwrap() == before);
    }
}

#[test]
fn it_says_how_to_play_and_who_can_reach_it() {
    let server = ServerProcess::start(&[]);
    let banner = server.process.stdout();
    assert!(
        banner.contains(&format!("noughts create --server {}", server.url()))
            && banner.contains("Only this computer")
            && banner.contains("--lan")
    );
    let proxied = ServerProcess::start(&["--public-url", "https://example.org/ttt/"]);
    assert_eq!(proxied.player("Ada").heard[0]["public_url"], "https://example.org/ttt");
}

#[test]
fn the_health_command_follows_the_server() {
    let mut server = ServerProcess::start(&[]);
    let mut health = program("noughts-server");
    health.arg("health").env("NOUGHTS_LISTEN", format!("0.0.0.0:{}", server.port));
    Process::output_of(&mut health, "");
    server.stop(Signal::INT);
    assert!(Process::failure_of(&mut health).contains(&server.port.to_string()));
}

#[test]
fn metrics_have_their_own_listener_and_logs_can_be_json() {
    let port = free_port();
    let mut server = ServerProcess::start(&["--metrics-listen", &format!("127.0.0.1:{port}"), "--log-format", "json"]);
    let mut pair = server.pair();
    play(&mut pair, QUICK_WIN);
    pair[0].refusal(pair[0].moving("c3"));
    let metrics = text(&get(port, "/metrics").1);
    for line in [
        "connections 2",
        "rooms 1",
        "moves_total 5",
        "games_total 1",
        "refusals_total{kind=\"not_playing\"} 1",
        "changes_total 9",
    ] {
        assert!(metrics.contains(&format!("\nnoughts_{line}\n")), "{line} in\n{metrics}");
    }
    assert!(metrics.contains("\nnoughts_store_bytes "));
    server.stop(Signal::TERM);
    let messages: Vec<_> = server
        .process
        .stderr()
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap()["message"].clone())
        .collect();
    assert_eq!(messages, ["started", "stopping"]);
}

#[test]
fn a_backup_taken_in_mid_game_restores_whole() {
    let server = ServerProcess::start(&[]);
    let mut pair = server.pair();
    play(&mut pair, QUICK_WIN);
    rematch(&mut pair);
    play(&mut pair, "a1 a2 b1");
    let folder = tempfile::tempdir().unwrap();
    let mut backup = server.command(&["backup", folder.path().join("noughts.db").to_str().unwrap()]);
    Process::output_of(&mut backup, "");
    assert!(Process::failure_of(&mut backup).contains("already exists"));

    let restored = ServerProcess::start_in(folder, &[]);
    assert_eq!(play(&mut pair.each_ref().map(|old| restored.back(old)), "b2 c1")["result"]["winner"], "o");
    let profile = restored.record_of(&pair[0], "").1;
    assert_eq!((&profile["wins"], &profile["losses"]), (&json!(1), &json!(1)));
}

#[test]
fn the_environment_is_read_as_platforms_set_it() {
    let (folder, port) = (tempfile::tempdir().unwrap(), free_port().to_string());
    let command = || {
        let mut command = program("noughts-server");
        command.env("PORT", &port).env("NOUGHTS_DATA_DIR", folder.path());
        command
            .envs(["NOUGHTS_LISTEN", "NOUGHTS_POSTGRES", "NOUGHTS_PUBLIC_URL", "NOUGHTS_LAN"].map(|name| (name, "")));
        command
    };
    let mut server = Process::start(&mut command());
    server.wait_for(&format!("listening on 0.0.0.0:{port}"));
    Process::output_of(command().arg("health"), "");

    let mut mistaken = Process::start(command().args(["--port", "8000"]));
    assert!(!mistaken.finish().success() && mistaken.stderr().contains("--listen 127.0.0.1:8000"));
}
