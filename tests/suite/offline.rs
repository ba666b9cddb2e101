//! `noughts` with no server.

use std::fs;

use noughts_tests::terminal::{User, printed};
use serde_json::{Value, json};

#[test]
fn two_people_take_turns_to_start_and_are_kept_under_their_names() {
    let user = User::default();
    let said = user.run(
        "play --name Ada --opponent Bo",
        "a1\nc3\nundo\na2\nb1\nb2\nhint\nc1\nrematch\na1\na2\nb1\nb2\nc1\nrematch\nresign\n",
    );
    let expected = ["Move taken back.", "Hint: c1.", "Round 2: Bo starts.", "Score: Ada 1, Bo 2."];
    assert!(expected.iter().all(|sentence| said.contains(sentence)), "{said}");

    // Damage the first game, and cut the file short in the middle of a line.
    let kept = fs::read_to_string(user.file("games.jsonl")).unwrap();
    fs::write(user.file("games.jsonl"), format!("?{kept}{{\"version\":2}}\n{{\"vers")).unwrap();
    user.run("play --computer easy", "resign\n");
    let device = serde_json::from_str::<Value>(&user.run("profile --json", "")).unwrap()["device"].clone();
    let ada = &device["profiles"][0];
    assert_eq!(
        (&ada["name"], &ada["wins"], &ada["losses"], &ada["opponents"][0]["name"]),
        (&json!("Ada"), &json!(0), &json!(3), &json!("Bo"))
    );
    assert_eq!(device["problems"].as_array().unwrap().len(), 3);
    let id = device["recent"][2]["id"].as_str().unwrap();
    assert!(user.run(&format!("replay {id}"), "").contains("Bo wins: a1 b1 c1."));
}

#[test]
fn the_computer_answers_and_an_unfinished_game_is_a_failure() {
    let user = User::default();
    let mut game = user.start("play --variant classic --computer perfect", "a1\n");
    assert!(!game.finish().success() && game.stdout().contains("Computer (perfect) played b2."), "{}", game.stdout());
    assert!(user.failure("play --variant gomoku --computer perfect").contains("easy, normal, tricky, hard."));
}

#[test]
fn analyze_gives_values_best_first_and_names_a_bad_move() {
    let user = User::default();
    let analysis: Value = serde_json::from_str(&user.run("analyze --json a1 a2 b1 b2", "")).unwrap();
    assert_eq!(
        (&analysis["turn"], &analysis["moves"][0]),
        (&json!("x"), &json!({"move": "c1", "value": "win", "plies": 1}))
    );
    assert!(user.failure("analyze b2 a1 b2").contains("move 3, \"b2\""));
}

#[test]
fn a_seed_repeats_a_simulation() {
    let simulate =
        |seed| User::default().run(&format!("simulate --json --games 500 --x normal --o easy --seed {seed}"), "");
    let totals: Value = serde_json::from_str(&simulate(1)).unwrap();
    assert_eq!((totals["x"].as_u64().unwrap() + totals["o"].as_u64().unwrap(), &totals["draws"]), (500, &json!(0)));
    assert_eq!(simulate(1), simulate(1));
    assert_ne!(simulate(1), simulate(2));
}

#[test]
fn a_broken_record_is_shown_as_far_as_it_goes() {
    let user = User::default();
    let path = user.home().join("moves.txt");
    fs::write(&path, "\u{feff}1. A1, a2\r\n\r\n2. b1, b1\r\n").unwrap();
    let mut replay = user.start(&format!("replay {}", path.display()), "");
    assert!(
        !replay.finish().success()
            && replay.stdout().contains("3. X played b1")
            && replay.stderr().contains("line 3: b1 can't be played")
    );
}

#[test]
fn the_brain_and_completions_answer() {
    let user = User::default();
    assert_eq!(user.run("brain", "START 20\r\nINFO timeout_turn 0\r\nBEGIN\r\nEND\r\n"), "OK\n10,10\n");
    assert!(user.run("completions bash", "").contains("simulate"));
}

#[test]
fn each_newcomer_has_a_name_of_their_own_which_is_kept() {
    let name = |user: &User| printed(&user.run("play --json", "resign\n"), "state")["players"]["x"]["name"].clone();
    let user = User::default();
    assert_eq!(name(&user), name(&user));
    assert!((0..5).any(|_| name(&User::default()) != name(&user)));
}

#[test]
fn two_people_can_call_a_game_off_or_agree_a_draw() {
    let user = User::default();
    let said = user.run("play --variant classic", "a1\nabort\nrematch\nb2\nmoves\nsay 1\ndraw\n");
    let expected = ["Called off: nothing is recorded.", "Moves: b2.", "has no such command", "A draw: both agreed."];
    assert!(expected.iter().all(|sentence| said.contains(sentence)), "{said}");
    assert_eq!(fs::read_to_string(user.file("games.jsonl")).unwrap().lines().count(), 1);
}

#[test]
fn the_history_is_read_only_once_its_writer_has_finished() {
    let user = User::default();
    user.run("play --name Ada", "resign\n");
    let line = fs::read(user.file("games.jsonl")).unwrap();
    let mut writer = fs::File::create(user.file("games.jsonl")).unwrap();
    writer.lock().unwrap();
    let mut reader = user.start("games", "");
    // Another run, from start to end, gives the reader time to go wrong.
    User::default().run("games", "");
    std::io::Write::write_all(&mut writer, &line).unwrap();
    drop(writer);
    assert!(reader.finish().success() && reader.stdout().contains("Ada resigned"), "{}", reader.stdout());
}
