//! The moves of the round. A state holds only the last, so they are pieced together from one state to the next.

use noughts_protocol::api::RoomDetails;
use noughts_protocol::{Position, State};
use noughts_rules::Game;

/// The game that leads to this state, if it is at most one move on from some point in `known`.
pub fn follow(known: Option<&Game>, state: &State) -> Option<Game> {
    let (position, ply) = (&state.position, usize::try_from(state.position.ply).ok()?);
    // The moves are played afresh, since a choice of colour may have given them other owners.
    let mut game = Game::new(state.variant.parse().ok()?, position.first);
    for &earlier in known.map_or(&[][..], Game::moves).iter().take(ply.saturating_sub(1)) {
        game.play(earlier).ok()?;
    }
    if let Some(last) = &position.last {
        game.play(last.parse().ok()?).ok()?;
    }
    (game.moves().len() == ply && Position::of(&game).board == position.board).then_some(game)
}

pub fn of_details(details: &RoomDetails) -> Option<Game> {
    let mut game = Game::new(details.state.variant.parse().ok()?, details.state.position.first);
    for text in &details.moves {
        game.play(text.parse().ok()?).ok()?;
    }
    Some(game)
}
