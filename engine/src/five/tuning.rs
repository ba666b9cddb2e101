//! Fits the evaluation's weights to the results of self-play, by logistic regression.
//!
//! `cargo test --release -p noughts-engine --lib tuning -- --ignored --nocapture` prints a new table for
//! `evaluation.rs`. It takes a few minutes. Repeating it with the new table in place refines it.

use noughts_rules::{Game, Move, Seat, Variant};
use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use super::board::Board;
use super::evaluation::{FEATURES, WEIGHTS, features};
use super::pattern::Threat;
use super::search::best_point;
use super::threats::{Threats, Weapons};
use crate::budget::Budget;

const GAMES: u64 = 3000;
const NODES_A_MOVE: u64 = 5000;
const POINTS_PER_LOG_ODDS: f64 = 200.0;

/// The features of each position that a leaf of the search could judge, and the result for the side to move.
fn self_play(seed: u64) -> Vec<([f64; FEATURES], f64)> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut game = Game::new(Variant::Gomoku, Seat::X);
    let (spread, opening_plies) = (rng.random_range(2..=5), rng.random_range(3..=8));
    let mut seen = Vec::new();
    while game.outcome().is_none() {
        let mut board = Board::of(&game);
        let (column, row) = if game.moves().len() < opening_plies {
            (rng.random_range(7 - spread..=7 + spread), rng.random_range(7 - spread..=7 + spread))
        } else {
            let is_forced = board.sides().1.count(Threat::Five) > 0;
            if !is_forced && Threats::new().shortest_win(&mut board, Weapons::Fours, &mut Budget::nodes(300)).is_none()
            {
                seen.push((features(&board).map(f64::from), game.turn(), game.moves().len()));
            }
            let allowed: Vec<_> =
                game.legal_moves().iter().filter_map(|next| Some(board.point_of(next.cell()?))).collect();
            let best = best_point(&mut board, &allowed, 1 << 17, &mut Budget::nodes(NODES_A_MOVE)).unwrap();
            board.coordinates(best)
        };
        let _ = game.play(Move::Place(game.shape().cell(column, row, 0).unwrap()));
    }
    // A win that comes much later says little about a position.
    let result = |seat: Seat, ply: usize| {
        let sign = game.outcome().unwrap().winner().map_or(0.0, |winner| if winner == seat { 0.5 } else { -0.5 });
        0.5 + sign * 0.98_f64.powi((game.moves().len() - ply).saturating_sub(12) as i32)
    };
    seen.into_iter().map(|(features, seat, ply)| (features, result(seat, ply))).collect()
}

#[test]
#[ignore = "a tool, run by hand"]
fn fit_weights() {
    let samples: Vec<_> = (0..GAMES).flat_map(self_play).collect();
    let mut weights = WEIGHTS.map(|weight| f64::from(weight) / POINTS_PER_LOG_ODDS);
    let predict = |weights: &[f64; FEATURES], features: &[f64; FEATURES]| {
        1.0 / (1.0 + (-weights.iter().zip(features).map(|(weight, feature)| weight * feature).sum::<f64>()).exp())
    };
    let error = |weights: &[f64; FEATURES]| {
        samples.iter().map(|(features, result)| (predict(weights, features) - result).powi(2)).sum::<f64>()
            / samples.len() as f64
    };
    let before = error(&weights);
    // Newton's method, with a little pull towards zero for features that are rare or redundant.
    for _ in 0..8 {
        let mut system: Vec<[f64; FEATURES + 1]> = vec![[0.0; FEATURES + 1]; FEATURES];
        for (features, result) in &samples {
            let predicted = predict(&weights, features);
            for (row, feature) in system.iter_mut().zip(features) {
                row.iter_mut().zip(features).for_each(|(cell, other)| *cell += 0.25 * feature * other);
                row[FEATURES] += (result - predicted) * feature;
            }
        }
        for (index, row) in system.iter_mut().enumerate() {
            row[index] += 30.0;
            row[FEATURES] -= 30.0 * weights[index];
        }
        for pivot in 0..FEATURES {
            let pivot_row = system[pivot].map(|cell| cell / system[pivot][pivot]);
            for row in &mut system {
                let factor = row[pivot];
                row.iter_mut().zip(pivot_row).for_each(|(cell, above)| *cell -= factor * above);
            }
            system[pivot] = pivot_row;
        }
        weights.iter_mut().zip(&system).for_each(|(weight, row)| *weight += row[FEATURES]);
    }
    println!("{} positions; squared error {before:.4} before, {:.4} after", samples.len(), error(&weights));
    println!("{:?}", weights.map(|weight| (weight * POINTS_PER_LOG_ODDS).round() as i16));
    assert!(error(&weights) < before + 0.001);
}
