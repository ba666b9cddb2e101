//! How both bots choose a move.

use noughts_protocol::State;
use noughts_rules::{Move, Seat, Variant};
use rand::seq::IteratorRandom;

/// A state marks the squares that are locked, so choosing a move takes no knowledge of the rules.
pub fn choose(state: &State) -> Move {
    let position = &state.position;
    let cells = position.shape().into_iter().flat_map(|shape| shape.cells());
    let open = cells.filter(|&cell| position.mark(cell).is_none() && !position.locked.contains(&cell));
    match open.choose(&mut rand::rng()) {
        Some(cell) if state.variant.parse().is_ok_and(Variant::chooses_mark) => Move::PlaceMark(cell, Seat::X),
        Some(cell) => Move::Place(cell),
        None => Move::Pass,
    }
}
