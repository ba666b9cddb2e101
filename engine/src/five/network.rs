//! A small neural network over the empty points' patterns. It scores a position, and rates the moves in it.
//!
//! Each side's combination of patterns on each point picks a row of weights. The rows' sums are kept up to date as
//! stones are placed, and pass through one more layer to a score. A move's rating is the sum of a few single weights.
//! All arithmetic is in integers, so every machine gets the same numbers.

use std::sync::LazyLock;

use super::board::Board;
use super::pattern::{COMBINATIONS, LAST_BARE, THREATS, Threat};
use super::points::{Point, offset};

/// A weight or a rating of 1.
pub(super) const UNIT: i32 = 512;
/// A score of this much more multiplies the odds of winning by e.
pub(super) const SCORE_PER_LOG_ODDS: i32 = 128;
/// Well short of the scores of wins.
const MAX_SCORE: i64 = 10_000;

pub(super) const WIDTH: usize = 32;
pub(super) const HIDDEN: usize = 16;
/// The first layer's outputs are cut off here.
pub(super) const CEILING: i32 = 8;
/// Moves are rated apart for a quiet position, one with a double threat to come, and one with an open three to stop.
const URGENCIES: usize = 3;
/// The columns and the rows between two points count up to 5.
const OFFSETS: usize = 6 * 6;

/// Where each part starts in the list of weights.
pub(super) mod layout {
    use super::*;

    /// For each combination, a row for the side to move and one for the side that waits.
    pub const ROWS: usize = 0;
    /// A row for games without fouls, and one for each side of renju.
    pub const BIASES: usize = ROWS + COMBINATIONS * 2 * WIDTH;
    pub const HIDDEN_ROWS: usize = BIASES + 3 * WIDTH;
    pub const HIDDEN_BIASES: usize = HIDDEN_ROWS + HIDDEN * WIDTH;
    pub const OUTPUT: usize = HIDDEN_BIASES + HIDDEN;
    /// For each combination and urgency, its worth as the mover's and as the opponent's.
    pub const COMBINATION_RATINGS: usize = OUTPUT + HIDDEN;
    pub const RATINGS_PER_COMBINATION: usize = 2 * URGENCIES;
    /// For each urgency, and the two sides' threats on the point.
    pub const THREAT_RATINGS: usize = COMBINATION_RATINGS + COMBINATIONS * RATINGS_PER_COMBINATION;
    /// For each of the last two moves, the offset from it, and its player's threat on the point.
    pub const OFFSET_RATINGS: usize = THREAT_RATINGS + URGENCIES * THREATS * THREATS;
    pub const WEIGHTS: usize = OFFSET_RATINGS + 2 * OFFSETS * THREATS;
}

pub(super) struct Network {
    weights: Box<[i16; layout::WEIGHTS]>,
}

/// Each side's rows, summed over the empty points.
#[derive(Clone)]
pub(super) struct Sums {
    by_side: [[i16; 2 * WIDTH]; 2],
    /// How many of the board's changes are in them.
    changes: usize,
}

impl Network {
    /// The network that `training` wrote.
    pub fn trained() -> &'static Network {
        static TRAINED: LazyLock<Network> = LazyLock::new(|| {
            let bytes: &[u8; 2 * layout::WEIGHTS] = include_bytes!("network.bin");
            Network::new(bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect())
        });
        &TRAINED
    }

    pub fn new(weights: Vec<i16>) -> Network {
        Network { weights: weights.try_into().expect("as many weights as the layout has") }
    }

    pub fn sums(&self, board: &Board) -> Sums {
        let by_side = [0, 1].map(|side| {
            let mut sum = [0i16; 2 * WIDTH];
            for point in board.points() {
                let row = self.row(board.prospect(point, side).combination());
                sum = std::array::from_fn(|index| sum[index].wrapping_add(row[index]));
            }
            sum
        });
        Sums { by_side, changes: board.changes().len() }
    }

    /// The sums now, from those of a position on the way here.
    pub fn advance(&self, earlier: &Sums, board: &Board) -> Sums {
        let mut sums = Sums { by_side: earlier.by_side, changes: board.changes().len() };
        for (side, sum) in sums.by_side.iter_mut().enumerate() {
            for changes in board.changes()[earlier.changes..].chunks(64) {
                // Half the changes leave a side's row as it was. Listing the others first avoids a branch that
                // can't be predicted.
                let (mut swaps, mut count) = ([[0u16; 2]; 64], 0);
                for change in changes {
                    let [old, new] = [change.old, change.new].map(|both| both[side].combination().max(LAST_BARE));
                    swaps[count % 64] = [old as u16, new as u16];
                    count += usize::from(old != new);
                }
                self.swap_rows(sum, &swaps[..count]);
            }
        }
        sums
    }

    /// The compiler only uses vector instructions for this and for [`dot`] while they stand alone.
    #[inline(never)]
    fn swap_rows(&self, sum: &mut [i16; 2 * WIDTH], swaps: &[[u16; 2]]) {
        let mut total = *sum;
        for &[old, new] in swaps {
            let (old, new) = (self.row(old.into()), self.row(new.into()));
            for index in 0..2 * WIDTH {
                total[index] = total[index].wrapping_add(new[index]).wrapping_sub(old[index]);
            }
        }
        *sum = total;
    }

    /// The position's promise for the side to move.
    pub fn score(&self, sums: &Sums, board: &Board) -> i32 {
        let (ours, theirs) = (&sums.by_side[board.turn], &sums.by_side[board.turn ^ 1]);
        let bias = self.slice::<WIDTH>(bias_start(board));
        let first: [i16; WIDTH] = std::array::from_fn(|index| {
            let sum = bias[index].wrapping_add(ours[index]).wrapping_add(theirs[WIDTH + index]);
            sum.clamp(0, (CEILING * UNIT) as i16)
        });
        let mut output = 0;
        for neuron in 0..HIDDEN {
            let sum = dot(self.slice(layout::HIDDEN_ROWS + neuron * WIDTH), &first);
            let activation = (sum / UNIT + i32::from(self.weights[layout::HIDDEN_BIASES + neuron])).max(0);
            output += i64::from(activation) * i64::from(self.weights[layout::OUTPUT + neuron]);
        }
        (output / i64::from(UNIT * UNIT / SCORE_PER_LOG_ODDS)).clamp(-MAX_SCORE, MAX_SCORE) as i32
    }

    pub fn rater<'a>(&'a self, board: &'a Board) -> Rater<'a> {
        let urgency = match board.sides().1 {
            theirs if theirs.has(Threat::OpenFour) => 2,
            theirs => usize::from(theirs.has(Threat::FourThree) || theirs.has(Threat::TwoThrees)),
        };
        Rater { weights: &self.weights, board, urgency }
    }

    fn row(&self, combination: usize) -> &[i16; 2 * WIDTH] {
        self.slice(layout::ROWS + combination * 2 * WIDTH)
    }

    fn slice<const LENGTH: usize>(&self, start: usize) -> &[i16; LENGTH] {
        self.weights[start..].first_chunk().expect("within the layout")
    }
}

#[inline(never)]
fn dot(a: &[i16; WIDTH], b: &[i16; WIDTH]) -> i32 {
    a.iter().zip(b).fold(0, |sum, (&a, &b)| sum.wrapping_add(i32::from(a) * i32::from(b)))
}

/// Where the first layer's biases for this position start.
pub(super) fn bias_start(board: &Board) -> usize {
    layout::BIASES + WIDTH * if board.restricts(0) { 1 + board.turn } else { 0 }
}

/// Rates the moves of the side to move.
pub(super) struct Rater<'a> {
    weights: &'a [i16; layout::WEIGHTS],
    board: &'a Board,
    urgency: usize,
}

impl Rater<'_> {
    /// A rating of [`UNIT`] more makes a move e times as likely to be the best.
    #[inline(always)]
    pub fn rate(&self, point: Point) -> i32 {
        self.terms(point).into_iter().map(|index| i32::from(self.weights[index])).sum()
    }

    /// The indexes of the weights that add up to a move's rating.
    #[inline(always)]
    pub fn terms(&self, point: Point) -> [usize; 5] {
        let Rater { board, urgency, .. } = *self;
        let (ours, theirs) = (board.prospect(point, board.turn), board.prospect(point, board.turn ^ 1));
        let (attack, defence) = (ours.threat() as usize, theirs.threat() as usize);
        let by_combination = layout::COMBINATION_RATINGS + 2 * urgency;
        let by_offset = |age: usize| {
            let (columns, rows) = offset(point, board.last_moves()[age]);
            layout::OFFSET_RATINGS + (age * OFFSETS + columns.max(rows).min(5) * 6 + columns.min(rows).min(5)) * THREATS
        };
        [
            by_combination + ours.combination() * layout::RATINGS_PER_COMBINATION,
            by_combination + theirs.combination() * layout::RATINGS_PER_COMBINATION + 1,
            layout::THREAT_RATINGS + (urgency * THREATS + attack) * THREATS + defence,
            by_offset(0) + defence,
            by_offset(1) + attack,
        ]
    }
}
