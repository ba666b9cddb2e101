//! The solvers against published values, and against a search with no cleverness in it.

use noughts_engine::{Computer, Level, analyze, review};
use noughts_rules::{Game, Move, Seat, Value, Variant};
use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

fn played(variant: Variant, moves: &str) -> Game {
    let mut game = Game::new(variant, Seat::X);
    moves.split_whitespace().for_each(|text| game.play(text.parse().unwrap()).unwrap());
    game
}

fn moves_where(game: &Game, wanted: fn(Value) -> bool) -> String {
    let values = analyze(game);
    assert!(values.iter().all(|&(_, value)| value != Value::Unknown));
    let mut moves: Vec<_> = values.iter().filter(|&&(_, value)| wanted(value)).map(|(m, _)| m.to_string()).collect();
    moves.sort();
    moves.join(" ")
}

/// Minimax through the rules crate alone. `Unknown` if the game isn't decided within `plies`.
fn exhaustive(game: &Game, option: Move, plies: u32) -> Value {
    let mut after = game.clone();
    after.play(option).unwrap();
    match after.outcome().map(|outcome| outcome.winner()) {
        Some(Some(winner)) if winner == game.turn() => Value::Win(1),
        Some(Some(_)) => Value::Loss(1),
        Some(None) => Value::Draw,
        None if plies == 1 => Value::Unknown,
        None => {
            match after.legal_moves().into_iter().map(|reply| exhaustive(&after, reply, plies - 1)).max().unwrap() {
                Value::Win(plies) => Value::Loss(plies + 1),
                Value::Loss(plies) => Value::Win(plies + 1),
                other => other,
            }
        }
    }
}

#[test]
fn every_opening_of_infinite_wins() {
    for (opening, value) in analyze(&played(Variant::Infinite, "")) {
        let plies = match opening.to_string().as_str() {
            "b2" => 53,
            "a1" | "a3" | "c1" | "c3" => 47,
            _ => 13,
        };
        assert_eq!(value, Value::Win(plies), "{opening}");
    }
}

#[test]
fn with_long_histories_the_solver_agrees_with_exhaustive_search() {
    const PLIES: u32 = 9;
    let mut rng = ChaCha8Rng::seed_from_u64(4);
    let mut changed_by_history = 0;
    for _ in 0..25 {
        // Avoiding the end fills the history with hundreds of positions.
        let mut game = played(Variant::Infinite, "");
        while game.outcome().is_none() {
            let mut options = game.legal_moves();
            options.shuffle(&mut rng);
            game.play(
                options.into_iter().min_by_key(|&option| exhaustive(&game, option, 1) != Value::Unknown).unwrap(),
            )
            .unwrap();
        }
        for back in (1..=12).filter(|back| game.moves().len() > back + 6) {
            let game = game.rewound_to(game.moves().len() - back);
            let last_six: Vec<_> = game.moves()[game.moves().len() - 6..].iter().map(Move::to_string).collect();
            let without_history = played(Variant::Infinite, &last_six.join(" "));
            for (option, value) in analyze(&game) {
                let near = matches!(value, Value::Win(..=PLIES) | Value::Loss(..=PLIES));
                let expected = exhaustive(&game, option, PLIES);
                assert_eq!(if near { value } else { Value::Unknown }, expected, "{option} after {:?}", game.moves());
                changed_by_history += usize::from(expected != exhaustive(&without_history, option, PLIES));
            }
        }
    }
    assert!(changed_by_history > 50, "{changed_by_history}");
}

#[test]
fn in_the_small_games_the_solver_agrees_with_exhaustive_search() {
    use Variant::*;
    let mut rng = ChaCha8Rng::seed_from_u64(5);
    let games = [(Classic, 2), (Silverman, 9), (SilvermanOneDiagonal, 8), (SilvermanNoDiagonals, 9), (Crazy, 10)];
    for (variant, opening_plies) in games {
        for _ in 0..12 {
            let mut game = Game::new(variant, Seat::O);
            while game.moves().len() < opening_plies && game.outcome().is_none() {
                game.play(*game.legal_moves().choose(&mut rng).unwrap()).unwrap();
            }
            for (option, value) in analyze(&game) {
                assert_eq!(value, exhaustive(&game, option, u32::MAX), "{variant}: {option} after {:?}", game.moves());
            }
        }
    }
}

#[test]
fn classic_is_a_draw_that_few_replies_hold() {
    let draws = |moves| moves_where(&played(Variant::Classic, moves), |value| value == Value::Draw);
    assert_eq!(draws(""), "a1 a2 a3 b1 b2 b3 c1 c2 c3");
    assert_eq!(draws("b2"), "a1 a3 c1 c3");
    assert_eq!(draws("a1"), "b2");
}

#[test]
fn the_cube_is_won_from_its_centre() {
    let values = analyze(&played(Variant::Cube, ""));
    assert_eq!(values[0], ("2b2".parse().unwrap(), Value::Win(7)));
    assert!(values.iter().all(|&(_, value)| value != Value::Unknown));
}

#[test]
fn silverman_turns_on_its_diagonals() {
    let losing = |variant| moves_where(&played(variant, ""), |value| !matches!(value, Value::Win(_)));
    assert_eq!(losing(Variant::Silverman), "");
    assert_eq!(losing(Variant::SilvermanOneDiagonal), "a1 b2 c3 d4");
    assert_eq!(losing(Variant::SilvermanNoDiagonals).split(' ').count(), 16);
}

#[test]
fn crazy_is_a_draw() {
    assert_eq!(moves_where(&played(Variant::Crazy, ""), |value| value != Value::Draw), "");
}

#[test]
fn a_review_values_every_move_of_a_game() {
    let reviewed = review(&played(Variant::Infinite, "a1 a2 b1 b2 c1"));
    assert_eq!(reviewed.len(), 5);
    assert_eq!(reviewed[4][0], ("c1".parse().unwrap(), Value::Win(1)));
    assert_eq!(reviewed[0], analyze(&played(Variant::Infinite, "")));
}

#[test]
fn a_spent_budget_still_gives_an_allowed_move() {
    for &variant in Variant::ALL {
        let game = played(variant, "");
        let mut computer = Computer::new(Level::Perfect, 0).with_budget(10);
        assert_eq!(game.check(computer.choose(&game).unwrap()), Ok(()));
        assert!(computer.nodes() <= 10);
    }
}
