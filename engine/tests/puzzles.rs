//! Puzzles, checked by a search that knows only the rules; and hints.

use std::collections::BTreeSet;
use std::time::{Duration, UNIX_EPOCH};

use noughts_engine::{Judgement, Puzzle, PuzzleError, analyze, hint, judge};
use noughts_rules::{Game, Move, Seat, Value, Variant};

fn after(game: &Game, next: Move) -> Game {
    let mut game = game.clone();
    game.play(next).unwrap();
    game
}

fn played(variant: Variant, moves: &str) -> Game {
    moves.split_whitespace().fold(Game::new(variant, Seat::X), |game, text| after(&game, text.parse().unwrap()))
}

fn wins(game: &Game, first: Move, within: u32) -> bool {
    let next = after(game, first);
    match next.outcome() {
        Some(outcome) => outcome.winner() == Some(game.turn()),
        None => within > 1 && next.legal_moves().into_iter().all(|reply| can_win(&after(&next, reply), within - 1)),
    }
}

fn can_win(game: &Game, within: u32) -> bool {
    within > 0 && game.legal_moves().into_iter().any(|first| wins(game, first, within))
}

fn every_kind() -> impl Iterator<Item = (Variant, u32)> {
    Variant::ALL.iter().flat_map(|&variant| (1..=Puzzle::longest(variant)).map(move |wins_in| (variant, wins_in)))
}

#[test]
fn only_the_answer_wins_that_fast_and_nothing_wins_faster() {
    // The plain search can't afford three moves on a big board.
    for (variant, wins_in) in every_kind().filter(|&(variant, wins_in)| variant.line_length() < 5 || wins_in < 3) {
        let Puzzle { game, answer, .. } = Puzzle::new(variant, wins_in, 1).unwrap();
        let answers: Vec<_> = game.legal_moves().into_iter().filter(|&first| wins(&game, first, wins_in)).collect();
        assert_eq!(answers, [answer], "{variant} in {wins_in}");
        assert!(!can_win(&game, wins_in - 1), "{variant} in {wins_in}");
    }
}

#[test]
fn the_toughest_defence_makes_every_puzzle_last_its_length() {
    for (variant, length) in every_kind() {
        let mut game = Puzzle::new(variant, length, 2).unwrap().game;
        for left in (1..=length).rev() {
            let (best, _) = hint(&game).unwrap();
            match judge(&game, left, best).unwrap() {
                Judgement::Right { defence, wins_in, .. } if wins_in == left - 1 => {
                    game = after(&after(&game, best), defence)
                }
                judgement => assert_eq!((left, judgement), (1, Judgement::Solved), "{variant} in {length}"),
            }
        }
    }
}

#[test]
fn a_wrong_try_is_refuted() {
    for (variant, wins_in, tries) in [(Variant::Infinite, 4, 9), (Variant::Classic, 3, 9), (Variant::Gomoku10, 3, 2)] {
        let Puzzle { game, answer, .. } = Puzzle::new(variant, wins_in, 3).unwrap();
        for attempt in game.legal_moves().into_iter().filter(|&attempt| attempt != answer).take(tries) {
            let Ok(Judgement::Wrong { refutation: Some(reply), .. }) = judge(&game, wins_in, attempt) else {
                panic!("{attempt} in {variant}");
            };
            assert!(!can_win(&after(&after(&game, attempt), reply), wins_in - 1));
        }
    }
}

#[test]
fn seeds_give_different_puzzles_and_each_always_the_same() {
    let moves = |seed| {
        let puzzle = Puzzle::new(Variant::Infinite, 3, seed).unwrap();
        puzzle.game.moves().iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
    };
    assert!((0..100).map(moves).collect::<BTreeSet<_>>().len() > 85);
    // Links hold only the seed, so a change here changes what they lead to.
    assert_eq!(moves(7), "b1 b2 b3 c3 a1 a2");
}

#[test]
fn a_seed_keeps_its_puzzle_on_the_big_boards() {
    for (variant, wins_in, plies, answer) in [
        (Variant::Gomoku, 3, 12, "f8"),
        (Variant::Gomoku10, 3, 31, "b6"),
        (Variant::Renju, 2, 18, "g8"),
        (Variant::GomokuExact, 3, 36, "l9"),
    ] {
        let puzzle = Puzzle::new(variant, wins_in, 7).unwrap();
        assert_eq!((puzzle.game.moves().len(), puzzle.answer.to_string()), (plies, answer.into()), "{variant}");
    }
}

#[test]
fn what_cannot_be_had_is_refused() {
    assert_eq!(Puzzle::new(Variant::Silverman, 1, 0), Err(PuzzleError::NoPuzzles(Variant::Silverman)));
    for wins_in in [0, 8, u32::MAX] {
        assert_eq!(Puzzle::new(Variant::Infinite, wins_in, 0), Err(PuzzleError::Length(Variant::Infinite)));
    }
    assert!(matches!(judge(&played(Variant::Classic, "b2"), 2, "b2".parse().unwrap()), Err(PuzzleError::Refused(_))));
}

#[test]
fn the_days_seed_changes_at_midnight() {
    let seed_at = |seconds| Puzzle::seed_of_day(UNIX_EPOCH + Duration::from_secs(seconds));
    assert_eq!([86_399, 86_400].map(seed_at), [0, 1]);
}

#[test]
fn a_hint_is_the_best_of_analysis_or_else_a_strong_move() {
    for game in [played(Variant::Infinite, "a2 b2"), played(Variant::Classic, "a1")] {
        assert_eq!(hint(&game), Some(analyze(&game)[0]));
    }
    let (near, value) = hint(&played(Variant::Gomoku, "h8")).unwrap();
    assert!(value == Value::Unknown && near.cell().is_some_and(|cell| cell.row().abs_diff(7) <= 2));
    assert_eq!(hint(&played(Variant::Classic, "a1 a2 b1 b2 c1")), None);
}
