//! Puzzles, hints, given moves and trying again, from `noughts`.

use noughts_tests::server::TestServer;
use noughts_tests::terminal::{User, printed};
use serde_json::Value;

/// In `classic`, X wins with c1, and with nothing else at once.
const ALMOST_WON: &str = "a1,a2,b1,b2";

fn after<'a>(text: &'a str, marker: &str) -> &'a str {
    &text.rsplit_once(marker).unwrap_or_else(|| panic!("no {marker:?} in {text}")).1[..2]
}

#[test]
fn a_puzzle_is_the_servers_and_needs_none() {
    let (server, user) = (TestServer::start(), User::default());
    let puzzle: Value = serde_json::from_str(&user.run("puzzle --wins-in 2 --seed 7 --json", "")).unwrap();
    assert_eq!(puzzle, server.get("/api/puzzle?wins_in=2&seed=7").1);
    assert!(user.failure("puzzle --variant cube").contains("no puzzles"));
    assert!(user.failure("puzzle --wins-in 0").contains("noughts: "));
}

#[test]
fn a_wrong_try_is_refuted_and_the_right_one_leads_to_another_puzzle() {
    let (user, words) = (User::default(), "puzzle --wins-in 1 --seed 3");
    let said = user.run(words, "hint\n");
    let (answer, allowed) = (after(&said, "Hint: "), said.split_once("Allowed: ").unwrap().1);
    let wrong = allowed.split([' ', '.']).find(|&cell| cell != answer).unwrap();
    let said = user.run(words, &format!("zz\n{wrong}\n{answer}\nnext\n"));
    assert!(said.contains(&format!("{wrong} doesn't win in 1 move: ")) && said.contains(" answers "), "{said}");
    assert!(said.split_once("That makes 1 solved.").unwrap().1.contains("to move and win in 1."), "{said}");
}

#[test]
fn a_puzzle_is_solved_on_the_screen() {
    let user = User::default();
    let mut window = user.open("puzzle --wins-in 2 --seed 3");
    window.shows("to move and win in 2.");
    window.press("h\r");
    window.shows("Right.");
    window.press("h\r");
    window.shows("1 solved");
    window.press("n");
    window.shows("to move and win in 1.");
    window.press("q");
    assert!(window.ends_tidily());
}

#[test]
fn hints_and_given_moves_work_online_and_offline() {
    let (server, user) = (TestServer::start(), User::default());
    for command in ["play".to_owned(), format!("create --server {}", server.url())] {
        let command = format!("{command} --variant classic --computer easy");
        let said = user.run(&format!("{command} --moves {ALMOST_WON}"), "hint\nc1\n");
        assert!(said.contains("Hint: c1.") && said.contains("You win"), "{said}");
        let state = printed(&user.run(&format!("{command} --first o --json"), "hint\nresign\n"), "state");
        assert_eq!((&state["first"], &state["ply"], &state["counted"]), (&"o".into(), &1.into(), &false.into()));
        assert!(user.failure(&format!("{command} --moves {ALMOST_WON},c1")).contains("\"c1\", ends the game"));
    }
}

#[test]
fn a_replay_is_tried_again_from_the_mistake_alone_or_with_a_friend() {
    let (server, user) = (TestServer::start(), User::default());
    let file = user.home().join("game.txt");
    std::fs::write(&file, "b2 b1 a1 c3 a3 a2 c1").unwrap();
    let words = format!("replay {} --variant classic --server {}", file.display(), server.url());
    assert!(user.run(&words, "").contains("--first o --moves \"b2\""));
    for (key, outcome) in [("t", "YOUR TURN (X). This game starts from a position"), ("f", "Waiting for a friend")] {
        let mut window = user.open(&words);
        window.shows("t try again");
        window.shows("This move lost it");
        window.press(key);
        window.shows(outcome);
    }
}

#[test]
fn wins_suggest_the_next_level_and_the_record_has_the_best() {
    let user = User::default();
    let mut suggestions = Vec::new();
    // The first free square in this order beats `easy` in most games.
    let moves = "b2\na1\nc3\na3\nc1\na2\nc2\nb1\nb3\n";
    for _ in 0..200 {
        let said = user.run("play --variant classic --computer easy", moves);
        if said.contains("You win") {
            suggestions.push(said.contains("That is 3 wins against easy. Try normal"));
        }
        if suggestions.len() == 3 {
            break;
        }
    }
    assert_eq!(suggestions, [false, false, true]);
    assert!(user.run("profile", "").contains("best level beaten: easy"));
}

#[test]
fn a_puzzles_link_opens_it_even_with_a_full_stop_after_it() {
    let user = User::default();
    let linked = user.run("puzzle --json Try https://example.org/puzzle?variant=classic&wins_in=2&seed=7.", "");
    assert_eq!(linked, user.run("puzzle --json --variant classic --wins-in 2 --seed 7", ""));
}

#[test]
fn a_player_whose_only_game_had_a_hint_is_not_told_that_they_have_none() {
    let user = User::default();
    user.run("play --computer easy", "hint\nresign\n");
    let profile = user.run("profile", "");
    assert!(profile.contains("No game has counted yet.") && !profile.contains("No games"), "{profile}");
}
