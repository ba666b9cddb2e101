//! How a five-in-a-row position stands, in the search's opinion. Unlike the threat search, it proves nothing.

use noughts_rules::{Game, Move};

use super::board::Board;
use super::network::{Network, SCORE_PER_LOG_ODDS};
use super::points::point_of;
use super::search::{Memory, best_move};
use super::{TABLE_BYTES, by_search};
use crate::budget::Budget;

/// The chance, from 0 to 1, that whoever owns the next stone wins. The game must be free, and not over.
pub(crate) fn chance_of_next_mover(game: &Game, nodes: u64) -> f64 {
    let points: Vec<_> = game.legal_moves().into_iter().filter_map(Move::cell).map(point_of).collect();
    let mut memory = Memory::new(nodes.saturating_mul(16).min(TABLE_BYTES) as usize);
    let choice = best_move(&mut Board::of(game), &points, Network::trained(), &mut memory, &mut Budget::nodes(nodes));
    let log_odds = choice.map_or(0.0, |choice| f64::from(choice.score) / f64::from(SCORE_PER_LOG_ODDS));
    1.0 / (1.0 + libm::exp(-log_odds))
}

/// How `hard` would go on from here for both sides, given this many nodes for each move.
pub(crate) fn likely_line(game: &Game, plies: usize, nodes: u64) -> Vec<Move> {
    let mut later = game.clone();
    while later.moves().len() < game.moves().len() + plies
        && let Some(next) = by_search(&later, &later.legal_moves(), &mut Budget::nodes(nodes))
        && later.play(next).is_ok()
    {}
    later.moves()[game.moves().len()..].to_vec()
}
