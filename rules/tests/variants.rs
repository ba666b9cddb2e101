//! What holds for every game, and each small game's own rule.

use noughts_rules::{Game, Move, Outcome, Refusal, Seat, Variant};
use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

fn played(variant: Variant, first: Seat, moves: &str) -> Game {
    let mut game = Game::new(variant, first);
    moves.split_whitespace().for_each(|text| game.play(text.parse().unwrap()).unwrap());
    game
}

fn winner(variant: Variant, moves: &str) -> Option<Option<Seat>> {
    played(variant, Seat::X, moves).outcome().map(Outcome::winner)
}

#[test]
fn the_move_list_agrees_with_play_and_a_refusal_changes_nothing() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for &variant in Variant::ALL {
        let strangers = ["z9", "4a1", "a16", "pass"].map(|text| text.parse().unwrap());
        let forms = |cell| [Move::Place(cell), Move::PlaceMark(cell, Seat::X), Move::PlaceMark(cell, Seat::O)];
        let candidates: Vec<Move> = variant.shape().cells().flat_map(forms).chain(strangers).collect();
        for first in Seat::BOTH {
            let mut game = Game::new(variant, first);
            loop {
                let legal = game.legal_moves();
                for &candidate in &candidates {
                    let mut tried = game.clone();
                    let allowed = tried.play(candidate).is_ok();
                    assert_eq!(allowed, legal.contains(&candidate), "{variant} {candidate}");
                    assert_eq!(allowed, tried != game);
                }
                let Some(&next) = legal.choose(&mut rng) else { break };
                assert_eq!(next.to_string().parse(), Ok(next));
                game.play(next).unwrap();
            }
            assert!(game.outcome().is_some());
            assert_eq!(game.rewound_to(usize::MAX), game);
        }
    }
}

#[test]
fn notation_forgives_case_and_spaces_and_nothing_else() {
    for (typed, written) in [(" B2\n", "b2"), ("2B2", "2b2"), ("b2=O", "b2=o"), ("PASS", "pass"), ("o15", "o15")] {
        assert_eq!(typed.parse::<Move>().unwrap().to_string(), written);
    }
    for typed in ["", "b", "2", "b0", "b02", "b100", "0b2", "é1", "b2=", "b2=y", "=x", "b 2", "b+2", "{1"] {
        assert!(typed.parse::<Move>().is_err(), "{typed:?}");
    }
}

#[test]
fn classic_has_255168_games() {
    fn count(game: &Game, totals: &mut [u32; 3]) {
        if let Some(outcome) = game.outcome() {
            totals[outcome.winner().map_or(2, |seat| seat as usize)] += 1;
        }
        for next in game.legal_moves() {
            let mut game = game.clone();
            game.play(next).unwrap();
            count(&game, totals);
        }
    }
    let mut totals = [0; 3];
    count(&Game::new(Variant::Classic, Seat::X), &mut totals);
    assert_eq!(totals, [131_184, 77_904, 46_080]);
}

#[test]
fn each_board_has_its_number_of_lines() {
    use Variant::*;
    for (variant, lines) in [(Cube, 49), (Silverman, 10), (SilvermanOneDiagonal, 9), (SilvermanNoDiagonals, 8)] {
        assert_eq!(variant.lines().count(), lines, "{variant}");
    }
    assert_eq!(winner(Cube, "1a1 1a2 2b2 1a3 3c3"), Some(Some(Seat::X)));
    assert_eq!(Game::new(Cube, Seat::X).check("b2".parse().unwrap()), Err(Refusal::OffBoard("b2".parse().unwrap())));
}

#[test]
fn in_silverman_any_line_is_the_first_players() {
    let second_completes_a_row = "a2 a1 b3 b1 c2 c1 a4 d1";
    for first in Seat::BOTH {
        assert_eq!(played(Variant::Silverman, first, second_completes_a_row).outcome().unwrap().winner(), Some(first));
    }
    let (rising, falling) = ("a1 a2 b2 a3 c3 b1 d4", "a4 a2 b3 a3 c2 b1 d1");
    assert_eq!(winner(Variant::Silverman, falling), Some(Some(Seat::X)));
    assert_eq!(winner(Variant::SilvermanOneDiagonal, rising), Some(Some(Seat::X)));
    assert_eq!(winner(Variant::SilvermanOneDiagonal, falling), None);
    assert_eq!(winner(Variant::SilvermanNoDiagonals, rising), None);
    let full = "a1 c1 b1 d1 c2 a2 d2 b2 a3 c3 b3 d3 c4 a4 d4 b4";
    assert_eq!(winner(Variant::Silverman, full), Some(Some(Seat::O)));
}

#[test]
fn in_crazy_whoever_completes_a_line_wins() {
    assert_eq!(winner(Variant::Crazy, "a1=x b1=x c1=x d1=x"), Some(Some(Seat::O)));
    assert_eq!(winner(Variant::Crazy, "a1=x b1=x c1=x d1=o"), None);
}

#[test]
fn only_five_in_a_row_boards_can_be_resized() {
    assert_eq!(Game::with_size(Variant::Gomoku, Seat::X, 20).unwrap().legal_moves().len(), 400);
    assert!(Game::with_size(Variant::Gomoku, Seat::X, 27).is_none());
    assert!(Game::with_size(Variant::Infinite, Seat::X, 4).is_none());
}

#[test]
fn a_game_is_known_by_its_id_and_by_its_name() {
    for &variant in Variant::ALL {
        assert_eq!(variant.id().parse(), Ok(variant));
        assert_eq!(variant.name().to_uppercase().parse(), Ok(variant));
    }
    assert_eq!("gomoku 10×10".parse(), Ok(Variant::Gomoku10));
    assert_eq!("Tic Tac Toe".parse(), Ok(Variant::Classic));
    assert!(["", "-", "gomoku 1", "silverman one"].iter().all(|text| text.parse::<Variant>().is_err()));
}

#[test]
fn in_exact_gomoku_six_wins_for_nobody_and_five_for_either_side() {
    let sixes = "a1 a15 b1 b15 c1 c15 e1 e15 f1 f15 d1 d15 a3 a9 b3 b9 c3 c9 d3 d9";
    for (ending, winner) in [("e3", Seat::X), ("h8 e9", Seat::O)] {
        let mut game = Game::new(Variant::GomokuExact, Seat::X);
        sixes.split(' ').chain(ending.split(' ')).for_each(|text| game.play(text.parse().unwrap()).unwrap());
        assert_eq!(game.outcome().and_then(Outcome::winner), Some(winner));
    }
}

#[test]
fn every_example_can_be_played() {
    for &variant in Variant::ALL {
        let mut game = Game::new(variant, Seat::X);
        variant.example().split(' ').for_each(|text| game.play(text.parse().unwrap()).unwrap());
    }
}
