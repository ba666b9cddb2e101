//! Data is never lost in silence.

use std::fs;

use noughts_tests::peer::{play, text};
use noughts_tests::process::{Process, Signal};
use noughts_tests::server::{ServerProcess, Site, TestServer};
use noughts_tests::{QUICK_WIN, eventually};
use rusqlite::Connection;

fn refusal_to_start(site: &Site) -> String {
    Process::failure_of(&mut site.command(&["--listen", "127.0.0.1:0"]))
}

#[test]
fn an_emptied_or_ruined_database_is_refused_by_name_and_left_alone() {
    let mut server = TestServer::start();
    (0..20).for_each(|_| drop(play(&mut server.pair(), QUICK_WIN)));
    server.stop();
    let whole = fs::read(server.database()).unwrap();
    let mut zeroed = whole.clone();
    zeroed[whole.len() / 2..].fill(0);
    for damaged in [&[][..], &whole[..whole.len() / 2], &zeroed] {
        fs::write(server.database(), damaged).unwrap();
        let line = refusal_to_start(&server);
        assert!(line.contains("noughts.db") && line.contains("backup"), "{line}");
        assert!(fs::read(server.database()).unwrap() == damaged);
    }
}

#[test]
fn a_copy_without_its_log_is_warned_of_and_a_log_without_its_database_is_refused() {
    let mut server = ServerProcess::start(&[]);
    play(&mut server.pair(), QUICK_WIN);
    let warns = |folder| ServerProcess::start_in(folder, &[]).process.stderr().contains("-wal file is gone");
    let copy = |server: &Site| {
        let folder = tempfile::tempdir().unwrap();
        fs::copy(server.database(), folder.path().join("noughts.db")).unwrap();
        folder
    };
    assert!(warns(copy(&server)));
    let backed_up = tempfile::tempdir().unwrap();
    Process::output_of(&mut server.command(&["backup", backed_up.path().join("noughts.db").to_str().unwrap()]), "");
    assert!(!warns(backed_up));

    server.stop(Signal::KILL);
    Process::output_of(&mut server.command(&["admin", "stats"]), "");
    server.start_again();
    server.stop(Signal::TERM);
    assert!(!server.process.stderr().contains("-wal") && !warns(copy(&server)));

    server.start_again();
    server.stop(Signal::KILL);
    fs::remove_file(server.database()).unwrap();
    assert!(refusal_to_start(&server).contains("its log is there"));
}

#[test]
fn what_a_killed_first_start_or_backup_left_is_cleared_away() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("noughts.new"), "SQLite format 3\0, cut short").unwrap();
    let server = TestServer::start_in(folder, |_| ());
    play(&mut server.pair(), QUICK_WIN);
    assert!(!server.folder().join("noughts.new").exists());

    let backups = tempfile::tempdir().unwrap();
    fs::create_dir(backups.path().join("copy.db.partial")).unwrap();
    fs::write(backups.path().join("copy.db.partial/noughts.db"), "cut short").unwrap();
    Process::output_of(&mut server.command(&["backup", backups.path().join("copy.db").to_str().unwrap()]), "");
    assert_eq!(
        fs::read_dir(backups.path()).unwrap().map(|file| file.unwrap().file_name()).collect::<Vec<_>>(),
        ["copy.db"]
    );
}

#[test]
fn damage_that_is_met_while_serving_is_logged_once_by_name_and_found_by_check() {
    let mut server = ServerProcess::start(&[]);
    let game = text(&play(&mut server.pair(), QUICK_WIN)["game"]);
    Connection::open(server.database()).unwrap().execute("UPDATE games SET record = '{'", []).unwrap();
    (0..3).for_each(|_| assert_eq!(server.get(&format!("/api/games/{game}")).0, 503));
    assert_eq!(server.get("/readyz").0, 200);
    let mut check = Process::start(&mut server.command(&["admin", "check"]));
    assert!(!check.finish().success() && check.stderr().contains(&format!("can't be read: game {game}")));
    server.stop(Signal::TERM);
    assert_eq!(server.process.stderr().matches(&format!("game {game} is damaged")).count(), 1);
}

#[test]
fn a_store_that_refuses_only_moves_makes_the_server_unready_and_is_logged_once() {
    let server = ServerProcess::start(&[]);
    let mut pair = server.pair();
    play(&mut pair, "a1 a2");
    let database = Connection::open(server.database()).unwrap();
    database
        .execute_batch("CREATE TRIGGER no BEFORE INSERT ON journal BEGIN SELECT RAISE(ABORT, 'full'); END")
        .unwrap();
    for _ in 0..5 {
        assert_eq!(pair[0].refusal(pair[0].moving("b1")), "unavailable");
        // A smaller write still works, and must not count as recovery.
        server.player("Cy").create();
        assert_eq!(server.get("/readyz").0, 503);
    }
    database.execute_batch("DROP TRIGGER no").unwrap();
    eventually("the end of the outage", || server.process.stderr().contains("working again failures="));
    assert_eq!((server.get("/readyz").0, server.process.stderr().matches("the store is failing").count()), (200, 1));
    play(&mut pair, "b1");
}
