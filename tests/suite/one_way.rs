//! Every change goes one way to the store, so each kind is shared, heard of, watched and cleared away alike.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use noughts_tests::peer::{Peer, play, text};
use noughts_tests::process::{Process, Signal};
use noughts_tests::server::{ServerProcess, Site};
use noughts_tests::{QUICK_WIN, eventually};
use serde_json::json;

use crate::events::{enter, manage, organise, seat};

/// The event's code, and its two players, who have made a move each.
fn event_in_mid_game(server: &Site) -> (String, [Peer; 2]) {
    let (mut organiser, code) = organise(server, json!({"format": "swiss"}));
    let pair = ["Ada", "Bo"].map(|name| enter(server, name, &code));
    organiser.ask(manage("start"));
    let mut pair = seat(pair);
    play(&mut pair, "a1 a2");
    (code, pair)
}

fn files_hold(server: &Site, name: &str) -> bool {
    let mut files = fs::read_dir(server.folder()).unwrap().filter_map(|file| fs::read(file.unwrap().path()).ok());
    files.any(|bytes| bytes.windows(name.len()).any(|window| window == name.as_bytes()))
}

#[test]
fn the_operators_erasure_and_closing_reach_an_events_games() {
    let server = ServerProcess::start(&[]);
    let (_, [x, mut o]) = event_in_mid_game(&server);
    Process::output_of(&mut server.command(&["admin", "erase", &x.id]), "");
    assert!(!o.until(|state| state["status"] == "over").to_string().contains(&x.id));
    assert!(Process::failure_of(&mut server.command(&["admin", "erase", &"0".repeat(24)])).contains("admin find"));

    let (code, [mut x, _o]) = event_in_mid_game(&server);
    Process::output_of(&mut server.command(&["admin", "close", &code]), "");
    assert_eq!(x.until(|state| state["status"] == "over")["result"]["reason"], "aborted");
    x.until_event(|event| event["status"] == "finished");
}

#[test]
fn names_leave_the_files_of_a_server_that_is_still_running() {
    let server = ServerProcess::start(&["--room-ttl", "1s"]);
    let erased = server.player("Xochiquetzal").create();
    let guest = server.player("Bo").join(&erased.code);
    let mut pair = [erased, guest];
    play(&mut pair, QUICK_WIN);
    let (organiser, code) = organise(&server, json!({}));
    let entrant = enter(&server, "Quetzalcoatl", &code);
    assert!(files_hold(&server, "Xochiquetzal") && files_hold(&server, "Quetzalcoatl"));

    pair[0].ask(json!({"type": "erase"}));
    drop((organiser, entrant));
    eventually("the names to go", || !files_hold(&server, "Xochiquetzal") && !files_hold(&server, "Quetzalcoatl"));
}

#[test]
fn the_database_is_made_private_and_an_emptied_log_is_not_taken_for_a_lost_one() {
    let mut server = ServerProcess::start(&[]);
    let id = server.pair()[0].id.clone();
    Process::output_of(&mut server.command(&["admin", "erase", &id]), "");
    server.stop(Signal::KILL);
    let files = ["db", "db-wal"].map(|ending| server.database().with_extension(ending));
    files.iter().for_each(|file| fs::set_permissions(file, fs::Permissions::from_mode(0o644)).unwrap());
    server.start_again();
    assert_eq!(files.map(|file| file.metadata().unwrap().permissions().mode() & 0o777), [0o600; 2]);
    assert!(!server.process.stderr().contains("-wal file is gone"));
}

#[test]
#[cfg(target_os = "linux")]
fn the_server_is_not_ready_while_the_disk_refuses_an_event() {
    use rustix::process::{Resource, Rlimit, prlimit};
    let server = ServerProcess::start(&[]);
    let mut organiser = server.player("Teacher");
    let limit_files_to =
        |bytes| prlimit(Some(server.process.pid()), Resource::Fsize, Rlimit { current: bytes, maximum: None });
    limit_files_to(Some(4096)).unwrap();
    assert_eq!(organiser.refusal(json!({"type": "create_event"})), "unavailable");
    assert_eq!(server.get("/readyz").0, 503);
    limit_files_to(None).unwrap();
    eventually("the server to recover", || server.get("/readyz").0 == 200);
    assert_eq!(text(&organiser.ask(json!({"type": "create_event"}))["type"]), "event_joined");
}

#[test]
fn renames_are_limited_and_the_last_one_is_kept() {
    let server = ServerProcess::start(&["--rooms-per-minute", "5"]);
    let mut ada = server.player("Ada");
    let answers: Vec<_> =
        (0..6).map(|number| ada.ask(json!({"type": "rename", "name": format!("Ada {number}")}))).collect();
    assert_eq!(answers[5]["error"], "rate_limited");
    let welcome = Peer::connect(server.port).ask(json!({"type": "hello", "protocol": 1, "token": ada.token}));
    assert_eq!(welcome["player"]["name"], "Ada 3");
}
