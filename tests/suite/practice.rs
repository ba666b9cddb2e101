//! Given moves, hints, puzzles and downloads, on the server.

use noughts_tests::QUICK_WIN;
use noughts_tests::peer::{play, text};
use noughts_tests::server::TestServer;
use serde_json::json;

#[test]
fn given_moves_outlive_a_restart_and_a_hint_wins_a_game_that_is_not_counted() {
    let mut server = TestServer::start();
    let create = json!({"type": "create", "computer": "easy", "moves": ["a1", "a2", "b1", "b2"]});
    let before = server.player("Ada").enter(create);
    server.restart_with(|_| {});
    let mut ada = server.back(&before);
    assert_eq!((&ada.state["start_ply"], &ada.state["counted"]), (&json!(4), &json!(false)));
    assert_eq!(ada.refusal(json!({"type": "hint", "round": 1, "ply": 0})), "stale");
    let hint = ada.ask(json!({"type": "hint", "round": 1, "ply": 4}));
    assert_eq!(hint, json!({"type": "hint", "move": "c1", "value": "win", "plies": 1}));
    ada.send(ada.moving("c1"));
    let game = text(&ada.until(|state| state["status"] == "over")["game"]);
    assert_eq!(server.get(&format!("/api/games/{game}")).1["counted"], false);
}

#[test]
fn a_profile_has_the_best_level_beaten_and_not_one_that_won() {
    let server = TestServer::unlimited();
    let mut ada = server.player("Ada").enter(json!({"type": "create", "computer": "hard"}));
    ada.send(json!({"type": "resign"}));
    ada.until(|state| state["status"] == "over");
    let best = |ada: &noughts_tests::peer::Peer| server.record_of(ada, "").1["best_levels"].clone();
    assert_eq!(best(&ada), json!({}));
    // `perfect` chooses Ada's moves, so that she beats `easy` with no hint from the server.
    let mut ada = ada.enter(json!({"type": "create", "computer": "easy"}));
    let mut adviser = noughts_engine::Computer::new(noughts_engine::Level::Perfect, 1);
    let mut game = noughts_rules::Game::new(noughts_rules::Variant::Infinite, noughts_rules::Seat::X);
    while game.outcome().is_none() {
        let next = adviser.choose(&game).unwrap();
        ada.send(ada.moving(&next.to_string()));
        game.play(next).unwrap();
        let ply = game.moves().len() + usize::from(game.outcome().is_none());
        let last = text(&ada.until(|state| state["ply"] == ply)["last"]);
        if game.moves().len() < ply {
            game.play(last.parse().unwrap()).unwrap();
        }
    }
    assert_eq!(best(&ada), json!({"infinite": "easy"}));
}

#[test]
fn one_move_of_a_puzzle_is_right_and_the_others_meet_a_defence() {
    let server = TestServer::start();
    let puzzle = server.get("/api/puzzle?wins_in=2&seed=7").1;
    let moves = puzzle["moves"].as_array().unwrap().iter().map(text).collect::<Vec<_>>().join("+");
    let route = format!("/api/puzzle/try?variant=infinite&first={}&moves={moves}&wins_in=2", text(&puzzle["first"]));
    let tries = "a1 a2 a3 b1 b2 b3 c1 c2 c3".split(' ').map(|cell| server.get(&format!("{route}&move={cell}")));
    let legal: Vec<_> = tries.filter(|(status, _)| *status == 200).map(|(_, body)| body).collect();
    assert_eq!(legal.iter().filter(|body| body["is_right"] == true).count(), 1);
    assert!(legal.len() > 1 && legal.iter().all(|body| body["after_defence"].is_object()));
    for query in ["wins_in=8", "wins_in=-1", "seed=x", "variant=chess"] {
        assert_eq!(server.get(&format!("/api/puzzle?{query}")).0, 400, "{query}");
    }
}

#[test]
fn a_game_downloads_in_the_formats_that_can_hold_it() {
    let server = TestServer::start();
    let game = text(&play(&mut server.pair(), QUICK_WIN)["game"]);
    let download = |format: &str| server.get(&format!("/api/games/{game}/record?format={format}"));
    assert!(text(&download("list").1).contains("c1"));
    assert_eq!([download("sgf").0, download("doc").0], [400, 400]);
}
