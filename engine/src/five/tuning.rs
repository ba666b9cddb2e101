//! Fits the evaluation's weights to what a short search makes of the same positions, by logistic regression.
//! The results of whole games are too noisy a teacher: weights fitted to them play worse.
//!
//! `cargo test --release -p noughts-engine --lib tuning -- --ignored --nocapture` prints a new table for
//! `evaluation.rs`. Each round starts from the table in place. Keep a new table only if it wins a match.

use std::cmp::Reverse;

use noughts_rules::{Game, Move, Seat, Variant};
use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use super::board::Board;
use super::evaluation::{FEATURES, WEIGHTS, WEIGHTS_PER_POINT, features};
use super::pattern::Threat;
use super::search::best_point;
use super::threats::{Threats, Weapons};
use crate::budget::Budget;

const GAMES: u64 = 3000;
const NODES_A_MOVE: u64 = 3000;
const POINTS_PER_LOG_ODDS: f64 = 130.0;
const WEIGHTS_PER_LOG_ODDS: f64 = POINTS_PER_LOG_ODDS * WEIGHTS_PER_POINT as f64;
/// How hard a weight is held to its old value, which matters for features that are rare or redundant.
const PULL: f64 = 30.0;

type Vector = [f64; FEATURES];

struct Sample {
    features: Vector,
    /// The search's score, as the chance that the side to move wins.
    chance: f64,
}

fn logistic(log_odds: f64) -> f64 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// Whether a leaf of the search would ask the evaluation about this position.
fn is_quiet(board: &mut Board) -> bool {
    board.sides().1.count(Threat::Five) == 0
        && Threats::new().shortest_win(board, Weapons::Fours, &mut Budget::nodes(300)).is_none()
}

/// One move in five is only a plausible one, since most positions in a search follow a mistake.
fn self_play(seed: u64) -> Vec<Sample> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut game = Game::new(Variant::Gomoku, Seat::X);
    let (spread, opening_plies) = (rng.random_range(2..=5), rng.random_range(3..=8));
    while game.moves().len() < opening_plies {
        let [column, row] = [(); 2].map(|()| rng.random_range(7 - spread..=7 + spread));
        let _ = game.play(Move::Place(game.shape().cell(column, row, 0).unwrap()));
    }
    let mut samples = Vec::new();
    while game.outcome().is_none() {
        let mut board = Board::of(&game);
        let mut free: Vec<_> =
            game.legal_moves().iter().filter_map(|next| Some(board.point_of(next.cell()?))).collect();
        let (mut point, score) = best_point(&mut board, &free, 1 << 17, &mut Budget::nodes(NODES_A_MOVE)).unwrap();
        if is_quiet(&mut board) {
            let chance = logistic(f64::from(score) / POINTS_PER_LOG_ODDS);
            samples.push(Sample { features: features(&board).map(f64::from), chance });
            if rng.random_ratio(1, 5) {
                free.sort_by_key(|&free| Reverse(board.prospect(free, 0).appeal + board.prospect(free, 1).appeal));
                point = free[rng.random_range(0..free.len().min(10))];
            }
        }
        let (column, row) = board.coordinates(point);
        game.play(Move::Place(game.shape().cell(column, row, 0).unwrap())).unwrap();
    }
    samples
}

fn predict(weights: &Vector, sample: &Sample) -> f64 {
    logistic(weights.iter().zip(&sample.features).map(|(weight, feature)| weight * feature).sum())
}

fn newton_step(weights: &mut Vector, old: &Vector, samples: &[Sample]) {
    let mut system = vec![[0.0; FEATURES + 1]; FEATURES];
    for sample in samples {
        let predicted = predict(weights, sample);
        for (row, feature) in system.iter_mut().zip(sample.features) {
            let slope = predicted * (1.0 - predicted) * feature;
            row.iter_mut().zip(sample.features).for_each(|(cell, other)| *cell += slope * other);
            row[FEATURES] += (sample.chance - predicted) * feature;
        }
    }
    for (index, row) in system.iter_mut().enumerate() {
        row[index] += PULL;
        row[FEATURES] -= PULL * (weights[index] - old[index]);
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

#[test]
#[ignore = "a tool, run by hand"]
fn fit_weights() {
    let samples: Vec<_> = (0..GAMES).flat_map(self_play).collect();
    let error = |weights: &Vector| {
        let squares = samples.iter().map(|sample| (predict(weights, sample) - sample.chance).powi(2));
        squares.sum::<f64>() / samples.len() as f64
    };
    let old = WEIGHTS.map(|weight| f64::from(weight) / WEIGHTS_PER_LOG_ODDS);
    let mut weights = old;
    for _ in 0..6 {
        newton_step(&mut weights, &old, &samples);
    }
    println!("{} positions; squared error {:.4} before, {:.4} after", samples.len(), error(&old), error(&weights));
    println!("{:?}", weights.map(|weight| (weight * WEIGHTS_PER_LOG_ODDS).round() as i16));
    assert!(error(&weights) < error(&old));
}
