//! The routes under `/api`.

use noughts_tests::QUICK_WIN;
use noughts_tests::peer::{Peer, play, rematch, text};
use noughts_tests::server::TestServer;
use serde_json::{Value, json};

#[test]
fn a_profile_counts_each_game_and_lists_them_in_pages() {
    let server = TestServer::start();
    let mut pair = server.pair();
    pair[1].ask(json!({"type": "rename", "name": "Bob"}));
    assert_eq!(server.record_of(&pair[0], "").0, 404);
    let mut games = Vec::new();
    for _ in 0..5 {
        games.insert(0, play(&mut pair, QUICK_WIN)["game"].clone());
        rematch(&mut pair);
    }
    let opponent = json!({"id": pair[1].id, "name": "Bob", "wins": 3, "losses": 2, "draws": 0});
    let expected = json!({"id": pair[0].id, "name": "Ada", "wins": 3, "losses": 2, "draws": 0, "win_rate": 0.6, "opponents": [opponent],
        "variants": {"infinite": {"wins": 3, "losses": 2, "draws": 0}}, "best_levels": {}});
    assert_eq!(server.record_of(&pair[0], "").1, expected);

    let (mut listed, mut query) = (Vec::new(), Some(String::new()));
    while let Some(before) = query {
        let page = server.record_of(&pair[0], &format!("/games?limit=2{before}")).1;
        listed.extend(page["games"].as_array().unwrap().iter().map(|game| game["id"].clone()));
        query = page["next"].as_str().map(|next| format!("&before={next}"));
    }
    assert_eq!(listed, games);
    assert_eq!(server.record_of(&pair[0], "/games?limit=0").0, 400);
}

#[test]
fn only_a_finished_game_is_analysed_and_its_deciding_move_is_named() {
    let server = TestServer::start();
    let mut pair = server.pair_with(&server, json!({"type": "create", "variant": "classic"}));
    let game = format!("/api/games/{}", text(&play(&mut pair, "b2 b1 a1 c3")["game"]));
    assert_eq!([server.get(&game).0, server.get(&format!("{game}/analysis")).0], [404, 404]);
    play(&mut pair, "a2 a3 c2");
    let analysis = server.get(&format!("{game}/analysis")).1;
    let mistake = &analysis["moves"][1];
    assert_eq!(
        (&analysis["deciding_move"], &mistake["value"], &mistake["plies"], &mistake["best"]["value"]),
        (&json!(2), &json!("loss"), &json!(6), &json!("draw"))
    );
    assert!(!server.get(&game).1.to_string().contains(&pair[0].code));
}

#[test]
fn every_error_is_json_with_a_fitting_status() {
    let server = TestServer::start();
    for (route, status) in [
        ("/api/rooms/K7M", 400),
        ("/api/rooms/%ff", 400),
        ("/api/rooms/222222", 404),
        ("/api/games/%00'", 404),
        ("/api/players/nobody/games", 404),
        ("/api/qr?link=hello", 400),
        ("/assets/..%2fCargo.toml", 404),
        ("/metrics", 404),
        ("/ws", 400),
    ] {
        let (answered, body) = server.get(route);
        assert!(
            answered == status && body["type"] == "error" && body["message"].is_string(),
            "{route}: {answered} {body}"
        );
    }
}

#[test]
fn real_traffic_matches_the_schema() {
    let server = TestServer::start();
    let timed = json!({"type": "create", "clock": {"initial_ms": 60_000, "increment_ms": 0}, "ref": 1});
    let mut pair = server.pair_with(&server, timed);
    let game = format!("/api/games/{}", text(&play(&mut pair, "a1 a2 b1 b2 c3 b3 c1 a3 c2")["game"]));
    rematch(&mut pair);
    let mut others =
        vec![server.player("Cy").watch(&pair[0].code), Peer::connect(server.port).hello("Ada", Some(&pair[0].token))];
    for request in [
        json!({"type": "claim"}),
        json!({"type": "resign"}),
        json!({"type": "rename", "name": "Di"}),
        json!({"type": "ping"}),
        json!({"type": "leave"}),
    ] {
        others[0].ask(request);
    }

    let schema = server.get("/api/schema").1;
    let validator = |name: &str| {
        jsonschema::validator_for(&json!({"$ref": format!("#/$defs/{name}"), "$defs": schema["$defs"]})).unwrap()
    };
    let check = |name: &str, values: Vec<Value>| {
        let validator = validator(name);
        values.iter().for_each(|value| assert!(validator.is_valid(value), "{name}: {value}"));
        values.iter().filter_map(|value| value["type"].as_str()).collect::<std::collections::HashSet<_>>().len()
    };
    let peers = || pair.iter().chain(&others);
    assert_eq!(check("ClientMessageEnvelope", peers().flat_map(|peer| peer.sent.clone()).collect()), 11);
    assert_eq!(check("ServerMessageEnvelope", peers().flat_map(|peer| peer.heard.clone()).collect()), 6);
    for (name, route) in [
        ("RoomDetails", format!("/api/rooms/{}", pair[0].code)),
        ("GameRecord", game.clone()),
        ("Positions", format!("{game}/positions")),
        ("Analysis", format!("{game}/analysis")),
    ] {
        check(name, vec![server.get(&route).1]);
    }
    for (name, tail) in [("Profile", ""), ("GamePage", "/games"), ("EventPage", "/events")] {
        check(name, vec![server.record_of(&pair[0], tail).1]);
    }
    check("VariantInfo", server.get("/api/variants").1.as_array().unwrap().clone());

    let mut wrong = pair[0].state.clone();
    assert!(jsonschema::is_valid(&schema, &wrong));
    wrong["turn"] = "z".into();
    assert!(!jsonschema::is_valid(&schema, &wrong));
}

#[test]
fn pasted_text_is_parsed_and_only_a_named_origin_may_read_the_api() {
    use std::io::{Read, Write};
    let server = TestServer::with(|config| config.allowed_origins = vec!["https://games.example".into()]);
    let post = |origin: &str, body: &str| {
        let mut stream = std::net::TcpStream::connect(("127.0.0.1", server.port)).unwrap();
        write!(stream, "POST /api/parse HTTP/1.0\r\nOrigin: {origin}\r\nContent-Length: {}\r\n\r\n{body}", body.len())
            .unwrap();
        let mut answer = String::new();
        stream.read_to_string(&mut answer).map(|_| answer).unwrap()
    };
    let allowed = post("https://games.example", "Join me (https://example.org/r/k7m2qx).");
    assert!(allowed.contains(r#"{"server":"https://example.org","kind":"room","id":"K7M2QX""#), "{allowed}");
    assert!(allowed.contains("access-control-allow-origin: https://games.example"), "{allowed}");
    let other = post("https://games.example.org", "K7M");
    assert!(other.contains("bad_code") && !other.contains("access-control-allow-origin"), "{other}");
}
