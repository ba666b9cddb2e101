//! A position's promise for the side to move, from what its empty points offer each side.

use super::board::Board;
use super::pattern::{Pattern, THREATS};

const PER_SIDE: usize = Pattern::ALL.len() + THREATS;
pub(super) const FEATURES: usize = 2 * PER_SIDE + 1;
/// Past a few points of one strong kind, more add little.
const THREAT_CAPS: [i16; THREATS] = [0, 99, 99, 99, 99, 99, 6, 2, 6, 4, 2, 1, 1];

/// Fitted by `tuning` to the scores of a short search.
#[rustfmt::skip]
pub(super) const WEIGHTS: [i16; FEATURES] = [
    -6, -6, -4, -1, 19, 27, 28, 31, -97, -96, 94, 0, 0, 0,
    0, -19, -10, -21, -5, 154, 197, 375, 38, 109, 409, 0, 0,
    6, 5, 5, 2, -27, -36, -35, -54, 41, 38, -112, -218, 0, 0,
    0, 28, 40, 46, 52, -83, -101, -242, 7, -59, -380, -149, 0,
    -38,
];
/// The weights are this much finer than scores.
pub(super) const WEIGHTS_PER_POINT: i32 = 4;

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
    let terms = features(board).into_iter().zip(WEIGHTS).map(|(count, weight)| i32::from(count) * i32::from(weight));
    terms.sum::<i32>() / WEIGHTS_PER_POINT
}
