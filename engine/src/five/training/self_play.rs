//! Games of the engine against itself, as positions to learn from.

use noughts_rules::Variant;
use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use super::model::logistic;
use crate::budget::Budget;
use crate::five::board::Board;
use crate::five::network::{Network, SCORE_PER_LOG_ODDS, UNIT, bias_start, layout};
use crate::five::pattern::{LAST_BARE, Threat};
use crate::five::points::{Point, point_at};
use crate::five::search::{Choice, Memory, best_move};
use crate::five::table::DECIDED;
use crate::five::tactics::{candidates, win_by_fours};

const MAX_PLIES: usize = 130;
/// How much of a position's chance comes from later in its game, which sees further than its own search.
const HINDSIGHT: f32 = 0.6;

/// A position as the network sees it, and what the network should say about it.
pub(super) struct Sample {
    /// Which of the first layer's rows are summed, and how often. The rows count from the start of the weights.
    pub rows: Box<[(u16, u16)]>,
    pub bias_start: usize,
    /// That the side to move wins.
    pub chance: f32,
    /// Each move's terms, counted from the first rating. The best move is first. A lost position has none.
    pub moves: Box<[[u16; 5]]>,
}

struct Player<'a> {
    network: &'a Network,
    memory: Memory,
    nodes: u64,
    rng: ChaCha8Rng,
}

pub(super) fn game(network: &Network, seed: u64, nodes: u64) -> Vec<Sample> {
    let mut player = Player { network, memory: Memory::new(1 << 18), nodes, rng: ChaCha8Rng::seed_from_u64(seed) };
    let mut board = opening(&mut player.rng);
    // One for each ply. A block of a four has no sample.
    let mut line: Vec<Option<Sample>> = Vec::new();
    let mut samples = Vec::new();
    // For the side to move at the end, if the game is decided.
    let mut later = None;
    while line.len() < MAX_PLIES {
        let point = if let Some(block) = board.first(Threat::Five, board.turn ^ 1) {
            if board.sides().1.count(Threat::Five) > 1 || !board.allows(block) {
                later = Some(0.0);
                break;
            }
            line.push(None);
            block
        } else if is_won(&mut board) {
            later = Some(1.0);
            break;
        } else {
            let Some((choice, sample)) = player.think(&mut board) else { break };
            line.push(Some(sample));
            if choice.score.abs() < DECIDED && player.rng.random_ratio(1, 2) {
                let plies = player.rng.random_range(1..=3);
                samples.extend(player.stray(&mut board, plies));
            }
            choice.point
        };
        board.set_up(point, board.turn);
        board.turn ^= 1;
    }
    for mut sample in line.into_iter().rev() {
        later = later.map(|chance: f32| 1.0 - chance);
        if let Some(Sample { chance, .. }) = &mut sample {
            *chance += later.map_or(0.0, |later| HINDSIGHT * (later - *chance));
            later = Some(*chance);
        }
        samples.extend(sample);
    }
    samples
}

/// A few stones at random, close together. In the open the first player wins, so most openings are near an edge.
fn opening(rng: &mut ChaCha8Rng) -> Board {
    let (variant, size) = match rng.random_range(0..20) {
        0..8 => (Variant::Gomoku, 15),
        8..14 => (Variant::Gomoku, 20),
        14 => (Variant::Gomoku, 10),
        15 => (Variant::GomokuExact, 15),
        _ => (Variant::Renju, 15),
    };
    let mut board = Board::empty(size, variant, &[]);
    let span = rng.random_range(4..=7);
    let left = rng.random_range(0..=size - span);
    let top = if variant.is_renju() || rng.random_ratio(1, 3) { rng.random_range(0..=size - span) } else { 0 };
    for _ in 0..rng.random_range(2..=7) {
        let point = point_at(left + rng.random_range(0..span), top + rng.random_range(0..span));
        if board.allows(point) {
            board.set_up(point, board.turn);
            board.turn ^= 1;
        }
    }
    board
}

/// The search finds these wins without asking the network.
fn is_won(board: &mut Board) -> bool {
    board.sides().0.has(Threat::Five) || matches!(win_by_fours(board, &mut Budget::nodes(2000)), Ok(Some(_)))
}

fn allowed_candidates(board: &mut Board) -> Vec<Point> {
    candidates(board).iter().filter(|&point| board.allows(point)).collect()
}

impl Player<'_> {
    fn think(&mut self, board: &mut Board) -> Option<(Choice, Sample)> {
        let mut moves = allowed_candidates(board);
        moves.shuffle(&mut self.rng);
        let choice = best_move(board, &moves, self.network, &mut self.memory, &mut Budget::nodes(self.nodes))?;
        moves.sort_by_key(|&point| point != choice.point);
        moves.retain(|_| choice.score > -DECIDED);
        let rater = self.network.rater(board);
        let terms = |&point: &Point| rater.terms(point).map(|index| (index - layout::COMBINATION_RATINGS) as u16);
        let sample = Sample {
            rows: rows(board),
            bias_start: bias_start(board),
            chance: logistic(choice.score as f32 / SCORE_PER_LOG_ODDS as f32),
            moves: moves.iter().map(terms).collect(),
        };
        Some((choice, sample))
    }

    /// A position after some merely plausible moves, since most positions in a search follow a mistake.
    fn stray(&mut self, board: &mut Board, plies: u32) -> Option<Sample> {
        if let Some(block) = board.first(Threat::Five, board.turn ^ 1) {
            let can_block = board.sides().1.count(Threat::Five) == 1 && board.allows(block);
            return can_block.then(|| board.trying(Some(block), |board| self.stray(board, plies)))?;
        }
        if is_won(board) {
            return None;
        }
        if plies == 0 {
            return self.think(board).map(|(_, sample)| sample);
        }
        let (moves, rater) = (allowed_candidates(board), self.network.rater(board));
        let likelihood = |&point: &Point| libm::expf(0.8 * rater.rate(point) as f32 / UNIT as f32);
        let point = *moves.choose_weighted(&mut self.rng, likelihood).ok()?;
        board.trying(Some(point), |board| self.stray(board, plies - 1))
    }
}

fn rows(board: &Board) -> Box<[(u16, u16)]> {
    let mut rows = Vec::new();
    for point in board.points() {
        for waits in [0, 1] {
            let combination = board.prospect(point, board.turn ^ waits).combination();
            rows.extend((combination > LAST_BARE).then_some((2 * combination + waits) as u16));
        }
    }
    rows.sort_unstable();
    rows.chunk_by(u16::eq).map(|same| (same[0], same.len() as u16)).collect()
}
