//! The routes behind the analysis board.

use noughts_tests::peer::text;
use noughts_tests::server::{TestServer, post_as, request};
use serde_json::json;

use crate::events::{enter, manage, organise, seat};

#[test]
fn a_line_has_positions_values_and_a_course_unless_its_sender_is_in_a_pairing() {
    let server = TestServer::start();
    let line = json!({"variant": "classic", "first": "o", "moves": ["b2", "B1"]}).to_string();
    let post = |route: &str, token: &str| post_as(server.port, route, token, &line);
    assert_eq!(post("/api/positions", "").1["positions"][2]["board"], json!(["...", ".o.", ".x."]));
    let study = post("/api/study", "").1;
    assert_eq!((&study["options"][0]["value"], &study["line"][0]), (&json!("win"), &study["options"][0]["move"]));
    assert_eq!(post("/api/course", "").1, json!({"chances": [0.5, 0.5, 1.0], "turning_point": 2}));

    let (mut organiser, code) = organise(&server, json!({}));
    let pair = ["Ada", "Bo"].map(|name| enter(&server, name, &code));
    organiser.ask(manage("start"));
    let [x, _o] = seat(pair);
    for route in ["/api/study", "/api/course"] {
        assert_eq!((&post(route, &x.token).1["cause"], post(route, &organiser.token).0), (&json!("in_a_pairing"), 200));
    }
}

#[test]
fn a_bad_line_is_refused_with_its_cause_and_any_board_size_is_studied() {
    let server = TestServer::start();
    let study = |line: serde_json::Value| post_as(server.port, "/api/study", "", &line.to_string()).1;
    assert_eq!(study(json!({"variant": "classic", "first": "x", "moves": ["b2", "b2"]}))["error"], "occupied");
    assert_eq!(study(json!({"variant": "classic", "size": 9, "first": "x", "moves": []}))["error"], "bad_options");
    assert_eq!(study(json!({"variant": "gomoku", "first": "x", "moves": vec!["a1"; 1001]}))["error"], "bad_options");
    assert_eq!(study(json!([]))["error"], "bad_message");
    for (size, corner) in [(5, "e5"), (26, "z26")] {
        assert!(
            study(json!({"variant": "renju", "size": size, "first": "x", "moves": [corner]}))["line"][0].is_string()
        );
    }
}

#[test]
fn a_file_is_read_into_its_games_and_a_large_one_is_refused_unread() {
    let server = TestServer::start();
    let read = |query: &str, file: &str| post_as(server.port, &format!("/api/records{query}"), "", file).1;
    let games = read("", "(;GM[4]SZ[20]PB[Ada];B[aa];W[aa])(;GM[1]SZ[19];B[aa])")["games"].clone();
    assert_eq!(games[0]["line"], json!({"variant": "gomoku", "size": 20, "first": "x", "moves": ["a20"]}));
    assert!(text(&games[0]["problem"]).contains("move 2") && text(&games[1]["problem"]).contains("Go"));
    assert_eq!(read("?variant=renju", "h8 i9")["games"][0]["line"]["variant"], "renju");
    assert!(text(&read("", "hello")["message"]).contains("no moves"));
    assert_eq!(
        request(server.port, "POST /api/records", "Content-Length: 1048577\r\n", "").1["cause"],
        "file_too_large"
    );
}
