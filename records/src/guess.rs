//! Works out the game and the board of a list that states neither.

use noughts_rules::{Game, Move, Seat, Variant};

use crate::error::{Error, Result};

/// By the opening moves, so that one mistyped square later on doesn't change the game.
pub(crate) fn likeliest_variant(moves: &[Move]) -> Result<Variant> {
    Ok(match moves {
        [Move::PlaceMark(..), ..] => Variant::Crazy,
        [Move::Place(cell), ..] if Variant::Cube.shape().contains(*cell) => Variant::Cube,
        _ if moves.contains(&Move::Pass) => Variant::Renju,
        _ => match extent(&moves[..moves.len().min(6)]) {
            ..=3 if ends_only_as_classic(moves) => {
                return Err(Error::new(
                    "its moves end one way in classic and another in infinite; say which with --variant",
                ));
            }
            ..=3 => Variant::Infinite,
            4 if extent(moves) == 4 => {
                return Err(Error::new("its moves fit several 4x4 games; say which with --variant"));
            }
            _ => Variant::Gomoku,
        },
    })
}

/// Whether the moves are a whole game of classic, and wouldn't be a whole game with pieces that leave.
fn ends_only_as_classic(moves: &[Move]) -> bool {
    let winner = |variant: Variant| {
        let mut game = Game::new(variant, Seat::X);
        moves.iter().try_for_each(|&next| game.play(next)).ok()?;
        game.outcome().map(|outcome| outcome.winner())
    };
    winner(Variant::Classic).is_some() && winner(Variant::Infinite).is_none()
}

/// Tournaments use 20×20 as well as 15×15.
pub(crate) fn likeliest_size(variant: Variant, moves: &[Move]) -> u8 {
    match (variant.shape().size(), extent(moves)) {
        (15, 16..=20) => 20,
        (usual, _) => usual,
    }
}

/// The side of the smallest board that holds the moves.
fn extent(moves: &[Move]) -> u8 {
    moves.iter().filter_map(|played| played.cell()).map(|cell| cell.column().max(cell.row()) + 1).max().unwrap_or(0)
}
