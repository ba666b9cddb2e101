//! What released versions stored opens whole. The files in `tests/released/` are never edited.
//!
//! `answers.json` is what the server that wrote the databases answered over HTTP, less what changes with time.

use std::fs;
use std::path::PathBuf;
use std::time::UNIX_EPOCH;

use noughts_protocol::{ClientMessage, Envelope, ServerMessage};
use noughts_tests::peer::{Peer, play, text};
use noughts_tests::process::repository;
use noughts_tests::server::{Site, TestServer, get_as};
use noughts_tests::services::Backends;
use noughts_tests::terminal::User;
use serde_json::{Value, json};

/// The rooms get older with every run of this test.
const KEEP_ROOMS: &[&str] = &["--room-ttl", "100years"];

fn released(name: &str) -> PathBuf {
    repository().join("tests/released").join(name)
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

fn server_on(file: &str) -> TestServer {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("noughts.db"), fs::read(released(file)).unwrap()).unwrap();
    if file.starts_with('3') {
        // A group that is left unused for 400 days is deleted, so its last use is brought up to date.
        let database = rusqlite::Connection::open(folder.path().join("noughts.db")).unwrap();
        database.execute("UPDATE groups SET used_at = unixepoch() * 1000", []).unwrap();
    }
    TestServer::start_in(folder, |config| config.room_ttl = std::time::Duration::MAX)
}

/// Reads a route as whichever of a version's players may see it.
fn get_as_owner(server: &Site, version: u32, route: &str) -> Value {
    let seats = read_json(&format!("{version}/seats.json"));
    let tokens = ["x", "o", "linked", "opponent"].into_iter().filter_map(|name| seats[name].as_str());
    let mut answers = tokens.map(|token| get_as(server.port, route, token));
    answers.find(|(status, _)| *status == 200).unwrap_or_else(|| panic!("nobody can read {route}")).1
}

fn assert_same_answers(server: &Site, version: u32, count: usize) -> Value {
    let answers = read_json(&format!("{version}/answers.json"));
    assert_eq!(answers.as_object().unwrap().len(), count);
    for (route, then) in answers.as_object().unwrap() {
        assert_holds(&get_as_owner(server, version, route), then, route);
    }
    answers
}

fn assert_version_1_plays_on(server: &Site) {
    let answers = assert_same_answers(server, 1, 11);
    for profile in answers.as_object().unwrap().iter().filter(|(_, then)| then["win_rate"].is_number()) {
        let now = get_as_owner(server, 1, profile.0);
        for column in ["wins", "losses", "draws"] {
            let by_variant = now["variants"].as_object().unwrap().values().map(|tally| tally[column].as_u64().unwrap());
            assert_eq!(now[column], by_variant.sum::<u64>(), "{now}");
        }
    }

    let seats = read_json("1/seats.json");
    let mut pair = [("Ada", "x"), ("Bø", "o")].map(|(name, seat)| {
        Peer::connect(server.port).hello(name, seats[seat].as_str()).join(seats["code"].as_str().unwrap())
    });
    let state = pair[0].until(|state| state["players"]["o"]["connected"] == true);
    let mover = &mut pair[usize::from(state["turn"] == "o")];
    assert_eq!(mover.refusal(mover.moving(&text(&state["locked"][0]))), "repeats_position");
    assert_eq!(play(&mut pair, &text(&seats["rest"]))["status"], "over");
    let games = server.record_of(&pair[0], "/games").1["games"].clone();
    assert_eq!((games.as_array().unwrap().len(), &games[0]["id"]), (4, &state["game"]));
}

#[test]
fn the_sqlite_database_of_version_1() {
    assert_version_1_plays_on(&server_on("1/noughts.db"));
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn the_postgres_database_of_version_1() {
    let backends = Backends::start();
    backends.sql(&read("1/postgres.sql"));
    assert_version_1_plays_on(&backends.node(KEEP_ROOMS));
}

#[test]
fn the_client_files_of_version_1() {
    let (server, user) = (server_on("1/noughts.db"), User::default());
    fs::create_dir_all(user.file("")).unwrap();
    fs::write(user.file("games.jsonl"), read("1/games.jsonl")).unwrap();
    fs::write(user.file("identity.json"), read("1/identity.json").replace("http://127.0.0.1:7878", &server.url()))
        .unwrap();
    let profile = user.run("profile", "");
    let expected =
        ["Ada: 2 wins, 1 loss, 0 draws", "against Bø: 2 wins, 1 loss", "Cy: 1 win, 0 losses, 1 draw", "crazy, Cy wins"];
    assert!(expected.iter().all(|line| profile.contains(line)) && !profile.contains("left out"), "{profile}");

    let mut resumed = user.start("resume --json", "");
    let joined = resumed.wait_for("\"state\"");
    assert!(joined.contains(&text(&read_json("1/seats.json")["code"])) && joined.contains("\"Ada\""), "{joined}");
}

#[test]
fn the_saved_record_of_version_1() {
    let user = User::default();
    fs::write(user.home().join("game.json"), read("1/saved-game.json")).unwrap();
    let opened = user.run(&format!("replay --json {}", user.home().join("game.json").display()), "");
    let (now, then) = (serde_json::from_str::<Value>(&opened).unwrap(), read_json("1/saved-game.json"));
    let names = json!({"x": {"name": "Ada"}, "o": {"name": "Bø"}});
    let expected =
        json!({"variant": "renju", "first": "x", "players": names, "moves": then["moves"], "result": then["result"]});
    assert_holds(&now, &expected, "the record");
}

fn assert_version_2_plays_on(server: &Site) {
    assert_same_answers(server, 2, 14);
    let seats = read_json("2/seats.json");
    for (token, error) in [("revoked", "bad_token"), ("erased", "bad_token"), ("banned", "not_allowed")] {
        let answer = Peer::connect(server.port).ask(json!({"type": "hello", "protocol": 1, "token": seats[token]}));
        assert_eq!(answer["error"], error, "{token}");
    }
    let back = |token: &Value, room: &Value| Peer::connect(server.port).hello("Back", token.as_str()).join(&text(room));

    let [mut linked, mut opponent] = ["linked", "opponent"].map(|token| back(&seats[token], &seats["room"]));
    opponent.send(json!({"type": "offer", "what": "draw", "round": 2, "ply": 2}));
    assert_eq!(linked.until(|state| state["status"] == "over")["result"]["reason"], "agreed");

    let event = &seats["event"];
    let mut pair = ["x", "o"].map(|seat| back(&event[seat], &event["room"]));
    pair[0].ask(json!({"type": "join_event", "code": event["code"], "play": false}));
    play(&mut pair, "b1 b2 c1");
    assert_eq!(pair[0].until_event(|event| event["status"] == "finished")["me"]["points"], 2);
}

#[test]
fn the_sqlite_database_of_version_2() {
    assert_version_2_plays_on(&server_on("2/noughts.db"));
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn the_postgres_database_of_version_2() {
    let backends = Backends::start();
    // A room that never saw a move lasts a day at most, so the time when the rooms fell empty is brought up to date.
    let now = UNIX_EPOCH.elapsed().unwrap().as_millis();
    backends.sql(&read("2/postgres.sql").replace("1798282512056", &now.to_string()));
    assert_version_2_plays_on(&backends.node(KEEP_ROOMS));
}

#[test]
fn the_messages_of_version_2() {
    let assert_survive = |file, read_and_write: fn(&str) -> String| {
        let lines = read(file);
        assert!(lines.lines().count() > 20);
        for line in lines.lines() {
            let [now, then] = [&read_and_write(line), line].map(|text| serde_json::from_str(text).unwrap());
            assert_holds(&now, &then, line);
        }
    };
    assert_survive("2/requests.jsonl", |line| serde_json::from_str::<Envelope<ClientMessage>>(line).unwrap().to_json());
    assert_survive("2/messages.jsonl", |line| {
        // A server now always sends these fields too.
        let line = line
            .replace(r#""features":"#, r#""other_devices":0,"has_key":false,"groups":[],"challenges":[],"features":"#);
        let line =
            line.replace(r#""tiebreak":"#, r#""forfeit_wins":0,"forfeit_losses":0,"connected":true,"tiebreak":"#);
        let line = line.replace(r#""start_ply":"#, r#""opening":"free","can":{"x":[],"o":[]},"start_ply":"#);
        let seat_fields = concat!(
            r#""first":"x","board":[],"against_computer":false,"status":"playing","#,
            r#""your_turn":false,"rematch_asked":false,"seeking":false"#
        );
        let line = line.replace(r#""opponent":"#, &format!(r#"{seat_fields},"opponent":"#));
        serde_json::from_str::<Envelope<ServerMessage>>(&line).unwrap().to_json()
    });
}

#[test]
fn the_preferences_that_came_with_version_2() {
    let user = User::default();
    fs::create_dir_all(user.file("")).unwrap();
    fs::write(user.file("preferences.json"), read("2/preferences.json")).unwrap();
    user.run("play --plain", "unmute\nquit\n");
    let mut expected = read_json("2/preferences.json");
    expected["is_muted"] = json!(false);
    let now = serde_json::from_str(&fs::read_to_string(user.file("preferences.json")).unwrap()).unwrap();
    assert_holds(&now, &expected, "preferences");
}

fn assert_version_3_plays_on(server: &Site) {
    assert_same_answers(server, 3, 8);
    let seats = read_json("3/seats.json");
    let sign_in = |name: &str| {
        let mut device = Peer::connect(server.port);
        let welcome = device.ask(json!({"type": "hello", "protocol": 1, "link_code": seats["keys"][name]}));
        assert_eq!((&welcome["player"]["name"], &welcome["groups"][0]["name"]), (&json!(name), &json!("4b")));
        device.join(&text(&seats["room"]))
    };
    let [mut zofia, _kuba] = ["Zofia", "Kuba"].map(sign_in);
    assert_eq!(
        (&zofia.state["opening_step"], &zofia.state["clock"]["per_move_ms"]),
        (&json!("choose"), &json!(259_200_000))
    );
    zofia.ask(json!({"type": "choose", "side": "white", "round": 1, "ply": 5, "ref": 1}));
    assert_eq!((&zofia.state["first"], &zofia.state["turn"]), (&json!("o"), &json!("x")));
    let welcome = Peer::connect(server.port).ask(json!({"type": "hello", "protocol": 1, "token": seats["x"]}));
    assert_eq!(welcome["is_notified"], true);
}

#[test]
fn the_sqlite_database_of_version_3() {
    assert_version_3_plays_on(&server_on("3/noughts.db"));
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn the_postgres_database_of_version_3() {
    let backends = Backends::start();
    backends.sql(&read("3/postgres.sql"));
    backends.sql(&format!("UPDATE noughts.groups SET used_at = {}", UNIX_EPOCH.elapsed().unwrap().as_millis()));
    assert_version_3_plays_on(&backends.node(KEEP_ROOMS));
}
