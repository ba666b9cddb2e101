//! `noughts` with other programs' files, and under their managers.

use std::fs;

use noughts_tests::terminal::User;

#[test]
fn a_game_goes_through_every_format_unchanged() {
    let user = User::default();
    let mut path = user.home().join("game.sav");
    fs::write(&path, "15\r\n15\r\n3\r\n7 7\r\n6 7\r\n8 8\r\n").unwrap();
    let mut flags = "--variant gomoku-exact";
    for format in ["sgf", "psq", "list"] {
        let written = user.run(&format!("replay {} --format {format} {flags}", path.display()), "");
        (path, flags) = (path.with_extension(format), "--plain");
        fs::write(&path, written).unwrap();
    }
    assert_eq!(fs::read_to_string(path).unwrap(), "[Variant \"gomoku-exact\"]\n\n1. h8 h9 2. i7\n");
}

#[test]
fn part_of_a_game_is_never_written() {
    let user = User::default();
    let path = user.home().join("moves.txt");
    fs::write(&path, "h8 h9 ii7").unwrap();
    let mut replay = user.start(&format!("replay {} --format sgf", path.display()), "");
    assert!(!replay.finish().success() && replay.stdout().is_empty() && replay.stderr().contains("ii7"));
}

#[test]
fn a_stated_result_is_shown_unless_the_moves_contradict_it() {
    let user = User::default();
    let path = user.home().join("game.txt");
    let replay = format!("replay {} --plain", path.display());
    let opening = "[Black \"ada\"]\n[White \"bo\"]\n\n1. d4 m1 2. e4 black 3. m3 f4 4. m5 g4";
    fs::write(&path, format!("{opening} 0-1")).unwrap();
    let shown = user.run(&replay, "");
    assert!(shown.contains("bo (Black) against ada (White)"), "{shown}");
    assert!(shown.contains("bo wins, as the record states."), "{shown}");

    fs::write(&path, format!("{opening} 5. m7 h4 1-0")).unwrap();
    let mut contradicted = user.start(&replay, "");
    assert!(!contradicted.finish().success());
    assert!(contradicted.stderr().contains("states a win for ada, but the moves end in a win for bo"));
}

#[test]
fn an_expired_game_is_never_called_a_draw() {
    let user = User::default();
    let source = user.home().join("game.json");
    let result = serde_json::json!({"winner": null, "reason": "expired", "line": []});
    let game = serde_json::json!({"variant": "gomoku", "first": "x", "moves": ["h8", "i9"], "result": result});
    fs::write(&source, game.to_string()).unwrap();
    for format in ["sgf", "psq", "list"] {
        let copy = source.with_extension(format);
        let written = user.run(&format!("replay {} --format {format}", source.display()), "");
        fs::write(&copy, &written).unwrap();
        let shown = user.run(&format!("replay {} --plain", copy.display()), "");
        let ending = shown.lines().last().unwrap();
        assert!(!format!("{written}{ending}").to_lowercase().contains("draw"), "{written}{ending}");
        let read_back = user.run(&format!("replay {} --json", copy.display()), "");
        assert_eq!(serde_json::from_str::<serde_json::Value>(&read_back).unwrap()["result"], result);
    }
}

#[test]
fn analyze_reads_moves_as_a_list_has_them() {
    let user = User::default();
    assert_eq!(user.run("analyze 1.A1a2_b1", ""), user.run("analyze a1 a2 b1", ""));
}
