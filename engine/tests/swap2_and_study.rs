//! The computer's swap2 openings, and its opinion of positions and games.

use std::collections::HashSet;

use noughts_engine::{Computer, Level, course, study};
use noughts_rules::{Action, Choice, Game, Opening, Seat, Variant};

fn after(mut game: Game, actions: &str) -> Game {
    actions.split_whitespace().for_each(|text| game.act(text.parse().unwrap()).unwrap());
    game
}

fn swap2(variant: Variant) -> Game {
    Game::new(variant, Seat::X).with_opening(Opening::Swap2).unwrap()
}

#[test]
fn every_level_takes_the_better_colour_of_a_lopsided_opening() {
    for &level in Level::of(Variant::Gomoku) {
        for (opening, better) in
            [("h8 a1 i8", Choice::Black), ("a1 h8 o15", Choice::White), ("h8 a1 i9 add_two a15 g9", Choice::Black)]
        {
            let chosen = Computer::new(level, 1).with_budget(20_000).act(&after(swap2(Variant::Gomoku), opening));
            assert_eq!(chosen, Some(Action::Choose(better)), "{level} {opening}");
        }
    }
}

#[test]
fn the_computer_gets_through_every_step_and_its_openings_differ() {
    let mut openings = HashSet::new();
    for (seed, variant) in (0..).zip([Variant::Gomoku10, Variant::Renju, Variant::GomokuExact].repeat(3)) {
        let (mut game, mut computer) = (swap2(variant), Computer::new(Level::Hard, seed).with_budget(10_000));
        while game.opening_step().is_some() {
            let must_add = seed % 2 == 0 && game.is_choice_due() && game.choices().is_empty();
            game.act(if must_add { Action::Choose(Choice::AddTwo) } else { computer.act(&game).unwrap() }).unwrap();
        }
        openings.insert(game.moves().to_vec());
    }
    assert_eq!(openings.len(), 9);
}

#[test]
fn a_study_gives_a_line_and_a_course_gives_the_turning_point() {
    let open_three = after(Game::new(Variant::Gomoku, Seat::O), "h8 h9 i8 i9 j8 a1");
    let found = study(&open_three);
    let ended = after(open_three, &found.line.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "));
    assert_eq!((found.chance, ended.outcome().and_then(|outcome| outcome.winner())), (1.0, Some(Seat::O)));

    let edge_reply = course(&after(Game::new(Variant::Classic, Seat::X), "b2 b1 a1 c3"), Opening::Free);
    assert_eq!((edge_reply.chances, edge_reply.turning_point), (vec![0.5, 0.5, 1.0, 1.0, 1.0], Some(2)));
}

#[test]
fn no_turning_point_lies_in_a_swap2_opening_or_a_level_game() {
    let lost_early = after(Game::new(Variant::Gomoku10, Seat::X), "e5 a1 f5 a10 g5");
    assert_eq!(course(&lost_early, Opening::Swap2).turning_point, None);
    let thrown_away_twice = after(Game::new(Variant::Classic, Seat::X), "b2 b1 b3");
    assert_eq!(course(&thrown_away_twice, Opening::Free).turning_point, None);
}

#[test]
fn white_has_a_turning_point_although_a_free_opening_favours_black() {
    let three_ignored = after(Game::new(Variant::Gomoku, Seat::X), "h8 h7 i8 i7 j8 a15 k8 l8");
    assert!(course(&three_ignored, Opening::Free).turning_point.is_some_and(|number| number % 2 == 0));
}
