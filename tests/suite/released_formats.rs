//! What released versions stored opens whole. The files in `tests/released/` are never edited.
//!
//! `answers.json` is what the server that wrote the databases answered over HTTP, less what changes with time.

use std::fs;
use std::path::PathBuf;

use noughts_tests::peer::{Peer, play, text};
use noughts_tests::process::repository;
use noughts_tests::server::{Site, TestServer};
use noughts_tests::services::Backends;
use noughts_tests::terminal::User;
use serde_json::{Value, json};

/// The rooms get older with every run of this test.
const KEEP_ROOMS: &[&str] = &["--room-ttl", "100years"];

fn released(name: &str) -> PathBuf {
    repository().join("tests/released/1").join(name)
}

fn read(name: &str) -> String {
    fs::read_to_string(released(name)).unwrap()
}

fn read_json(name: &str) -> Value {
    serde_json::from_str(&read(name)).unwrap()
}

/// Later versions may add fields.
#[track_caller]
fn assert_holds(now: &Value, then: &Value, path: &str) {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            for (key, then) in then {
                assert_holds(
                    now.get(key).unwrap_or_else(|| panic!("{path} lacks {key}")),
                    then,
                    &format!("{path}.{key}"),
                );
            }
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            now.iter().zip(then).for_each(|(now, then)| assert_holds(now, then, path));
        }
        _ => assert_eq!(now, then, "{path}"),
    }
}

fn server_on_the_sqlite_file() -> TestServer {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("noughts.db"), fs::read(released("noughts.db")).unwrap()).unwrap();
    TestServer::start_in(folder, |config| config.room_ttl = std::time::Duration::MAX)
}

fn assert_whole_and_playable(server: &Site) {
    let answers = read_json("answers.json");
    assert_eq!(answers.as_object().unwrap().len(), 11);
    for (route, then) in answers.as_object().unwrap() {
        assert_holds(&server.get(route).1, then, route);
    }

    for profile in answers.as_object().unwrap().iter().filter(|(_, then)| then["win_rate"].is_number()) {
        let now = server.get(profile.0).1;
        for column in ["wins", "losses", "draws"] {
            let by_variant = now["variants"].as_object().unwrap().values().map(|tally| tally[column].as_u64().unwrap());
            assert_eq!(now[column], by_variant.sum::<u64>(), "{now}");
        }
    }

    let seats = read_json("seats.json");
    let mut pair = [("Ada", "x"), ("Bø", "o")].map(|(name, seat)| {
        Peer::connect(server.port).hello(name, seats[seat].as_str()).join(seats["code"].as_str().unwrap())
    });
    let state = pair[0].until(|state| state["players"]["o"]["connected"] == true);
    let mover = &mut pair[usize::from(state["turn"] == "o")];
    assert_eq!(mover.refusal(mover.moving(&text(&state["locked"][0]))), "repeats_position");
    assert_eq!(play(&mut pair, &text(&seats["rest"]))["status"], "over");
    let games = server.get(&format!("/api/players/{}/games", pair[0].id)).1["games"].clone();
    assert_eq!((games.as_array().unwrap().len(), &games[0]["id"]), (4, &state["game"]));
}

#[test]
fn the_sqlite_database_of_version_1() {
    assert_whole_and_playable(&server_on_the_sqlite_file());
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn the_postgres_database_of_version_1() {
    let backends = Backends::start(false);
    backends.sql(&read("postgres.sql"));
    assert_whole_and_playable(&backends.node(KEEP_ROOMS));
}

#[test]
fn the_client_files_of_version_1() {
    let (server, user) = (server_on_the_sqlite_file(), User::default());
    fs::create_dir_all(user.file("")).unwrap();
    fs::write(user.file("games.jsonl"), read("games.jsonl")).unwrap();
    fs::write(user.file("identity.json"), read("identity.json").replace("http://127.0.0.1:7878", &server.url()))
        .unwrap();
    let profile = user.run("profile", "");
    let expected =
        ["Ada: 2 wins, 1 loss, 0 draws", "against Bø: 2 wins, 1 loss", "Cy: 1 win, 0 losses, 1 draw", "crazy, Cy wins"];
    assert!(expected.iter().all(|line| profile.contains(line)) && !profile.contains("left out"), "{profile}");

    let mut resumed = user.start("resume --json", "");
    let joined = resumed.wait_for("\"state\"");
    assert!(joined.contains(&text(&read_json("seats.json")["code"])) && joined.contains("\"Ada\""), "{joined}");
}

#[test]
fn the_saved_record_of_version_1() {
    let user = User::default();
    fs::write(user.home().join("game.json"), read("saved-game.json")).unwrap();
    let opened = user.run(&format!("replay --json {}", user.home().join("game.json").display()), "");
    let (now, then) = (serde_json::from_str::<Value>(&opened).unwrap(), read_json("saved-game.json"));
    let names = json!({"x": {"name": "Ada"}, "o": {"name": "Bø"}});
    let expected =
        json!({"variant": "renju", "first": "x", "players": names, "moves": then["moves"], "result": then["result"]});
    assert_holds(&now, &expected, "the record");
}
