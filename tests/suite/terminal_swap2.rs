//! Swap2 and stones, from `noughts`.

use noughts_tests::server::TestServer;
use noughts_tests::terminal::{User, printed};
use serde_json::json;

const SWAP2: &str = "--variant gomoku --opening swap2";

#[test]
fn two_at_one_keyboard_are_led_through_every_step_and_the_saved_game_keeps_its_opening() {
    let user = User::default();
    let input = "h8\nh9\nj10\nadd two\na1\na2\nwhite\nresign\n";
    let said = user.run(&format!("play {SWAP2} --name Ada --opponent Bo"), input);
    for wanted in [
        "Ada's turn: place a white stone (2 of 3)",
        "Black: j10 h8. White: h9. Type black, white or add two.",
        "Bo's turn: place a black stone (2 of 2)",
        "Type black or white.",
        "Ada took White.",
        "Ada's turn (White).",
    ] {
        assert!(said.contains(wanted), "{wanted} is not in\n{said}");
    }
    let games: serde_json::Value = serde_json::from_str(&user.run("games --json", "")).unwrap();
    let id = games["games"][0]["id"].as_str().unwrap();
    assert!(user.run(&format!("replay {id} --format sgf"), "").contains("ON[swap2]"));
    assert!(user.run(&format!("replay {id}"), "").contains("with swap2: Bo (Black) against Ada (White)"));
}

#[test]
fn the_computer_opens_and_a_piped_choice_waits_for_it() {
    let (server, user) = (TestServer::start(), User::default());
    for words in [format!("create --server {}", server.url()), "play".into()] {
        let said = user.run(&format!("{words} {SWAP2} --computer easy --first o"), "white\nresign\n");
        assert!(said.contains("You took White.") && said.contains("YOUR TURN (White)."), "{said}");
    }
}

#[test]
fn a_choice_is_made_by_a_digit_on_the_screen_and_by_a_word_in_json() {
    let (server, user) = (TestServer::start(), User::default());
    let mut ada = user.start(&format!("create {SWAP2} --json --server {}", server.url()), "h8\nh9\nj10\nblack\n");
    let code = printed(&ada.wait_for("\"state\""), "joined")["code"].as_str().unwrap().to_owned();
    let friend = User::default();
    let mut bo = friend.open(&format!("join {code} --server {}", server.url()));
    bo.shows("Press 1 for Black");
    bo.press("3");
    bo.shows("place a white stone (1 of 2)");
    bo.press("a1\r");
    bo.shows("place a black stone (2 of 2)");
    bo.press("a2\r");
    assert!(bo.shows("YOUR TURN (White).").contains("5  Black a2"));
}

#[test]
fn a_seek_and_an_event_ask_for_the_opening_and_an_unfit_game_is_refused() {
    let (server, user) = (TestServer::start(), User::default());
    let mut seeker = user.start(&format!("seek {SWAP2} --server {}", server.url()), "");
    let code = seeker.wait_for("with swap2").split_once("Room ").unwrap().1[..6].to_owned();
    assert_eq!(server.player("Bo").watch(&code).state["opening"], json!("swap2"));
    let said = user.run(&format!("event create {SWAP2} --server {}", server.url()), "quit\n");
    assert!(said.contains("with swap2, "), "{said}");
    assert!(user.failure("play --opening swap2").contains("Swap2 is for five in a row"));
    assert!(user.failure(&format!("play {SWAP2} --moves h8")).contains("empty board"));
}
