//! Players of `infinite`.

mod graph;
mod solver;

use noughts_rules::{Game, Move, Value};
pub(crate) use solver::Solver;

use crate::prover::immediate_value;

/// `normal`: takes a win, or blocks a line's empty square.
///
/// It judges the board as it stands, so a line aimed at its own oldest piece goes unnoticed. That is on purpose.
pub(crate) fn win_or_block(game: &Game, options: &[Move]) -> Option<Move> {
    let opponent = game.turn().other();
    let mut staying = game.pieces(opponent)?;
    staying.retain(|&piece| Some(piece) != game.leaving(opponent));
    let staying = staying.into_iter().map(graph::square).fold(0, |mask, square| mask | 1 << square);
    let blocks = |option: &&Move| option.cell().is_some_and(|cell| graph::is_line(staying | 1 << graph::square(cell)));
    let wins = |option: &&Move| immediate_value(game, **option) == Some(Value::Win(1));
    options.iter().find(wins).or_else(|| options.iter().find(blocks)).copied()
}
