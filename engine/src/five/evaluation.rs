//! A position's promise for the side to move, from what its empty points offer each side.

use super::board::Board;
use super::pattern::{Pattern, THREATS};

const PER_SIDE: usize = Pattern::ALL.len() + THREATS;
pub(super) const FEATURES: usize = 2 * PER_SIDE + 1;
/// Past a few points of one strong kind, more add little.
const THREAT_CAPS: [i16; THREATS] = [0, 99, 99, 99, 99, 99, 6, 2, 6, 4, 2, 1, 1];

/// Fitted to the results of self-play by `tuning`. 200 is one unit of log-odds.
#[rustfmt::skip]
pub(super) const WEIGHTS: [i16; FEATURES] = [
    0, 0, 0, 1, 3, 4, 5, 5, 12, 14, 10, 0, 0, 0,
    0, 0, 0, 3, 5, 0, 14, 120, 0, 20, 150, 0, 0,
    0, 0, 0, -1, -2, -3, -4, -4, -8, -10, -8, 0, 0, 0,
    0, 0, 0, -2, -4, 0, -9, -40, 0, -12, -60, -60, 0,
    0,
];

/// Counts of patterns, then of threats, for the side to move and then the other; last, the move itself.
pub(super) fn features(board: &Board) -> [i16; FEATURES] {
    let (ours, theirs) = board.sides();
    let mut features = [1; FEATURES];
    for (half, census) in features.chunks_exact_mut(PER_SIDE).zip([ours, theirs]) {
        let (patterns, threats) = half.split_at_mut(Pattern::ALL.len());
        patterns.copy_from_slice(&census.patterns[..Pattern::ALL.len()]);
        for (feature, (count, cap)) in threats.iter_mut().zip(census.threats.into_iter().zip(THREAT_CAPS)) {
            *feature = count.min(cap);
        }
    }
    features
}

pub(super) fn evaluate(board: &Board) -> i32 {
    features(board).into_iter().zip(WEIGHTS).map(|(feature, weight)| i32::from(feature) * i32::from(weight)).sum()
}
