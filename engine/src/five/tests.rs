//! The board against the rules, and the search's short cuts against slower ways to the same answer.

use noughts_rules::{Game, Move, Seat, Value, Variant};
use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use super::board::Board;
use super::network::Network;
use super::pattern::Threat;
use super::points::point_of;
use super::tactics::{candidates, win_by_fours};
use super::threats::{Threats, Weapons};
use crate::budget::Budget;
use crate::prover::immediate_value;

/// Every position of some casual games, which are full of threats that nobody answered.
fn casual_positions() -> Vec<Game> {
    let (mut rng, mut positions) = (ChaCha8Rng::seed_from_u64(5), Vec::new());
    for variant in [Variant::Gomoku, Variant::Gomoku10, Variant::GomokuExact, Variant::Renju].repeat(25) {
        let mut game = Game::new(variant, Seat::X);
        while let Some(next) = super::by_appeal(&game, &mut rng) {
            positions.push(game.clone());
            game.play(next).unwrap();
        }
    }
    positions
}

#[test]
fn fives_and_fouls_agree_with_the_rules() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    let mut fouls = 0;
    for round in 0..200 {
        let variant = match round % 5 {
            0 => Variant::Gomoku,
            2 => Variant::GomokuExact,
            _ => Variant::Renju,
        };
        let mut game = Game::with_size(variant, Seat::X, if round == 1 { 26 } else { 9 }).unwrap();
        while game.outcome().is_none() && game.moves().len() < 90 {
            let mut board = Board::of(&game);
            for cell in game.shape().cells().filter(|&cell| game.mark(cell).is_none()) {
                let (point, allowed) = (point_of(cell), game.check(Move::Place(cell)).is_ok());
                assert_eq!(board.allows(point), allowed, "{cell} after {:?}", game.moves());
                let wins = immediate_value(&game, Move::Place(cell)) == Some(Value::Win(1));
                assert_eq!(board.prospect(point, board.turn).threat() == Threat::Five, wins);
                fouls += usize::from(!allowed);
            }
            // The second player mostly passes, which crowds the board with the first player's shapes.
            let passes = variant.is_renju() && game.turn() == Seat::O && rng.random_ratio(3, 4);
            game.play(if passes { Move::Pass } else { *game.legal_moves().choose(&mut rng).unwrap() }).unwrap();
        }
    }
    assert!(fouls > 4000, "{fouls}");
}

#[test]
fn sums_that_follow_the_moves_score_as_fresh_ones_do_and_a_tried_move_leaves_no_trace() {
    let network = Network::trained();
    let score = |board: &Board| network.score(&network.sums(board), board);
    for game in casual_positions().iter().filter(|game| game.moves().len() >= 2) {
        let [.., first, second] = game.moves()[..] else { unreachable!() };
        let [first, second] = [first, second].map(|played| played.cell().map(point_of));
        let mut board = Board::of(&game.rewound_to(game.moves().len() - 2));
        let (sums, before) = (network.sums(&board), (board.hash(), score(&board)));
        let followed = board
            .trying(first, |board| board.trying(second, |board| network.score(&network.advance(&sums, board), board)));
        assert_eq!(followed, score(&Board::of(game)), "{:?}", game.moves());
        assert_eq!((board.hash(), score(&board)), before);
    }
}

#[test]
fn every_move_that_the_search_leaves_out_against_an_open_three_loses() {
    let mut left_out = 0;
    for game in casual_positions() {
        let mut board = Board::of(&game);
        let (ours, theirs) = board.sides();
        if !theirs.has(Threat::OpenFour) || theirs.has(Threat::Five) || ours.has(Threat::Five) {
            continue;
        }
        let kept = candidates(&board);
        for point in board.points().filter(|&point| !kept.contains(point)) {
            if board.allows(point) {
                let loses =
                    |board: &mut Board| board.sides().0.has(Threat::OpenFour) && !board.sides().1.has(Threat::Five);
                assert!(board.trying(Some(point), loses), "{:?}", game.moves());
                left_out += 1;
            }
        }
    }
    assert!(left_out > 10_000, "{left_out}");
}

#[test]
fn every_quick_win_of_the_search_can_be_proved() {
    let mut wins = 0;
    for game in casual_positions() {
        let (mut board, mut budget) = (Board::of(&game), Budget::nodes(u64::MAX));
        if let Some(plies) = win_by_fours(&mut board, &mut budget).unwrap().filter(|&plies| plies <= 11) {
            let proof = Threats::new().attack(&mut board, plies as u32, Weapons::FoursAndThrees, &mut budget);
            assert!(proof.unwrap().is_some(), "{:?}", game.moves());
            wins += 1;
        }
    }
    assert!(wins > 100, "{wins}");
}
