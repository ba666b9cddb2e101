//! A small case for each clause of renju.

use noughts_rules::{Foul, Game, Move, Outcome, Refusal, Seat, Variant};

/// A position with the first player to move. The second player passes once out of stones.
fn position(first: &str, second: &str) -> Game {
    let mut game = Game::new(Variant::Renju, Seat::X);
    let mut replies = second.split_whitespace();
    for stone in first.split_whitespace() {
        game.play(stone.parse().unwrap()).unwrap();
        game.play(replies.next().unwrap_or("pass").parse().unwrap()).unwrap();
    }
    game
}

fn foul(first: &str, second: &str, cell: &str) -> Option<Foul> {
    let game = position(first, second);
    let cell = cell.parse().unwrap();
    let verdict = game.check(Move::Place(cell));
    assert_eq!(verdict.is_err(), game.locked().contains(&cell));
    verdict.err().map(|refusal| match refusal {
        Refusal::Forbidden(_, foul) => foul,
        other => panic!("{other}"),
    })
}

#[test]
fn an_overline_is_forbidden() {
    assert_eq!(foul("e8 f8 g8 i8 j8", "", "h8"), Some(Foul::Overline));
}

#[test]
fn two_fours_are_forbidden_even_on_one_line() {
    assert_eq!(foul("e8 f8 g8 h5 h6 h7", "d8 h4", "h8"), Some(Foul::DoubleFour));
    assert_eq!(foul("e8 g8 i8 k8", "", "h8"), Some(Foul::DoubleFour));
    assert_eq!(foul("e8 f8 i8 k8 l8", "", "h8"), Some(Foul::DoubleFour));
}

#[test]
fn a_straight_four_is_one_four_and_a_four_with_a_three_is_allowed() {
    assert_eq!(foul("e8 f8 g8 h6 h7", "", "h8"), None);
}

#[test]
fn a_four_that_could_only_become_an_overline_is_no_four() {
    assert_eq!(foul("c8 e8 f8 g8 h5 h6 h7", "i8 h4", "h8"), None);
}

#[test]
fn two_open_threes_are_forbidden_with_or_without_gaps() {
    assert_eq!(foul("f8 g8 h6 h7", "", "h8"), Some(Foul::DoubleThree));
    assert_eq!(foul("e8 g8 h5 h6", "", "h8"), Some(Foul::DoubleThree));
}

#[test]
fn a_three_that_cannot_become_a_straight_four_does_not_count() {
    assert_eq!(foul("f8 g8 h6 h7", "e8", "h8"), None);
    assert_eq!(foul("f8 g8 h6 h7", "d8 j8", "h8"), None);
    assert_eq!(foul("a8 b8 c6 c7", "", "c8"), None);
}

#[test]
fn a_three_whose_extension_is_forbidden_does_not_count() {
    // The row's three can only be extended at f8, where the column's stones would make two fours.
    assert_eq!(foul("e8 g8 h6 h7 f9 f10 f11", "f12", "h8"), None);
    assert_eq!(foul("e8 g8 h6 h7 f10 f11", "f12", "h8"), Some(Foul::DoubleThree));
}

#[test]
fn a_three_whose_extension_makes_five_does_not_count() {
    assert_eq!(foul("e8 g8 h6 h7 f9 f10 f11 f12", "f13", "h8"), None);
}

#[test]
fn exactly_five_wins_whatever_else_it_makes() {
    let mut game = position("e8 f8 g8 i8 j8 h4 h5 h6 h7", "");
    game.play("h8".parse().unwrap()).unwrap();
    let line = ["h4", "h5", "h6", "h7", "h8"].map(|cell| cell.parse().unwrap()).to_vec();
    assert_eq!(game.outcome(), Some(&Outcome::Line { winner: Seat::X, line }));
}

#[test]
fn the_second_player_has_no_fouls_and_wins_with_six() {
    let mut game = position("a1 c1 e1 g2 i1", "e8 f8 g8 i8 j8");
    game.play(Move::Pass).unwrap();
    assert_eq!(game.locked(), []);
    game.play("h8".parse().unwrap()).unwrap();
    assert_eq!(game.outcome().unwrap().winner(), Some(Seat::O));
}

#[test]
fn two_passes_in_a_row_draw() {
    let mut game = position("h8 h9", "");
    assert_eq!(game.outcome(), None);
    game.play(Move::Pass).unwrap();
    assert_eq!(game.outcome(), Some(&Outcome::Passes));
}
