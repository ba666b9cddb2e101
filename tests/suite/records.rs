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
fn analyze_reads_moves_as_a_list_has_them() {
    let user = User::default();
    assert_eq!(user.run("analyze 1.A1a2_b1", ""), user.run("analyze a1 a2 b1", ""));
}
