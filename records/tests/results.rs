//! A result that a file states is kept, and one that can't be right is explained.

use noughts_protocol::{GameResult, Reason};
use noughts_records::{Record, read};
use noughts_rules::{Seat, Variant};

const BLACK_MAKES_FIVE: &str = "d4 m1 e4 m3 f4 m5 g4 m7 h4";
const BLACK_MAKES_SIX: &str = "d4 m1 e4 m3 f4 m5 h4 m7 i4 m9 g4";

fn record(text: &str) -> Record {
    read(text.as_bytes(), "", None).unwrap()
}

#[test]
fn every_spelling_of_a_result_is_kept_in_every_layout() {
    let (black, white) = (Some(Seat::X), Some(Seat::O));
    for (winner, reason, spellings) in [
        (black, Reason::Unknown, &["1-0", "1 – 0", "1:0", "2-0", "B+", "B+1", "Black wins", "黑胜"][..]),
        (white, Reason::Unknown, &["0-1", "0−1", "w+", "W+0.5", "White won.", "白中押し勝ち"]),
        (black, Reason::Resign, &["B+R", "B+Resign", "White resigns", "1-0 (resignation)"]),
        (white, Reason::Timeout, &["W+T", "White wins on time", "Black lost on time"]),
        (None, Reason::Agreed, &["1/2-1/2", "½–½", "0.5:0.5", "draw", "和棋"]),
        (None, Reason::Unknown, &["Void", "0-0"]),
    ] {
        for result in spellings {
            for text in [
                format!("1. h8 i9 {result}"),
                format!("h8\ni9\n\n{result}\n"),
                format!("Result: {result}\nh8 i9"),
                format!("[Result \"{result}\"]\nh8 i9"),
                format!("(;GM[4]RE[{result}];B[hh];W[ig])"),
                format!("(;GM[4];RE[{result}]B[hh];W[ig])"),
                format!("Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,0\n-1\n{result}"),
                format!("15\n15\n2\n7 7\n6 8\n{result}"),
                format!("homo-1\nhomo-2\n7,7,0\n8,6,0\n0\n{result}"),
            ] {
                let Record { game, result, problem, .. } = record(&text);
                let expected = (2, Some(GameResult::new(winner, reason)), None);
                assert_eq!((game.moves().len(), result, problem), expected, "{text}");
            }
        }
    }
    assert_eq!(record("(;GM[4]RE[0];B[hh])").result, Some(GameResult::new(None, Reason::Agreed)));
    assert_eq!(record("h8 i9 1-0 {White resigns}").result, Some(GameResult::new(black, Reason::Resign)));
}

#[test]
fn what_only_looks_like_a_result_is_none() {
    for text in ["[Result \"*\"]\nh8 i9 *", "(;GM[4]RE[?];B[hh])", "Played 2025-1-1\nh8 i9", "Ada leads 1-0\nh8 i9"] {
        let Record { result, problem, .. } = record(text);
        assert_eq!((result, problem), (None, None), "{text}");
    }
}

#[test]
fn an_sgf_credits_the_right_player_when_white_starts_or_one_name_is_missing() {
    for (text, expected) in [
        ("(;GM[4]PB[ada]PW[bo]RE[W+R];W[hh];B[ig])", "bo"),
        ("(;GM[4]PB[ada]PW[bo]RE[1-0];W[hh];B[ig])", "ada"),
        ("(;GM[4]PB[ada]RE[B+R];B[hh])", "ada"),
        ("(;GM[4]PB[ada]PW[]RE[W+R];B[hh])", "White"),
    ] {
        let Record { names, result, .. } = record(text);
        assert_eq!(names.unwrap()[result.unwrap().winner.unwrap()].as_str(), expected, "{text}");
    }
}

#[test]
fn a_result_that_cannot_be_right_is_explained() {
    let json = r#"{"variant":"gomoku","first":"x","moves":["h8"],"result":{"winner":"x","reason":"line","line":[]}}"#;
    for (text, cause) in [
        (
            format!("{BLACK_MAKES_FIVE} 0-1"),
            "states a win for the second player, but the moves end in a win for the first",
        ),
        (format!("{BLACK_MAKES_FIVE} ½-½"), "states a draw"),
        (format!("{BLACK_MAKES_SIX} 0-1"), "--variant gomoku-exact"),
        (BLACK_MAKES_SIX.into(), "states no rule"),
        ("[Result \"1-0\"]\nh8 i9 0-1".into(), "both \"1-0\" and \"0-1\""),
        ("(;GM[4]RE[Ada by a mile];B[hh])".into(), "\"Ada by a mile\" isn't understood"),
        (json.into(), "the moves don't end it"),
    ] {
        let Record { result, problem, .. } = record(&text);
        assert!(result.is_none() && problem.as_ref().is_some_and(|said| said.contains(cause)), "{text}: {problem:?}");
    }
    assert_eq!(record(&format!("{BLACK_MAKES_SIX} 1-0")).problem, None);
    assert_eq!(read(BLACK_MAKES_SIX.as_bytes(), "", Some(Variant::Gomoku)).unwrap().problem, None);
}

#[test]
fn a_game_lost_by_a_forbidden_move_keeps_its_result() {
    let Record { result, problem, .. } = record(&format!("[Variant \"renju\"]\n{BLACK_MAKES_SIX} 0-1"));
    assert_eq!(result.unwrap().winner, Some(Seat::O));
    assert!(problem.unwrap().contains("g4 is forbidden"));
}
