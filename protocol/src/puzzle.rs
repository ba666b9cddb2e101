//! The bodies of the routes under `/api/puzzle`.

use noughts_rules::{Game, Seat};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Position;

/// `/api/puzzle`: after `moves`, the side to move wins in exactly `wins_in` of its own, and one first move does it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Puzzle {
    /// The game's id.
    pub variant: String,
    /// Who made the first of `moves`.
    pub first: Seat,
    /// The moves that lead to it.
    pub moves: Vec<String>,
    /// The solver's own moves, the winning one included.
    pub wins_in: u32,
    /// With the game and `wins_in`, it names this puzzle for good.
    pub seed: u64,
    /// The board after `moves`.
    pub position: Position,
}

impl Puzzle {
    /// The puzzle that this game's position is.
    pub fn new(game: &Game, wins_in: u32, seed: u64) -> Puzzle {
        let (variant, moves) = (game.variant().id().to_owned(), game.moves().iter().map(ToString::to_string).collect());
        Puzzle { variant, first: game.first(), moves, wins_in, seed, position: Position::of(game) }
    }
}

/// `/api/puzzle/try`: what comes of one move in a puzzle.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct PuzzleTry {
    /// Whether the move still wins in time.
    pub is_right: bool,
    /// The board after it.
    pub position: Position,
    /// The board after the toughest defence, or the one that refutes it. Null if the move ended the game.
    pub after_defence: Option<Position>,
}

impl PuzzleTry {
    /// A move's verdict, with the game after it and after the defence.
    pub fn new(is_right: bool, after: &Game, after_defence: Option<&Game>) -> PuzzleTry {
        PuzzleTry { is_right, position: Position::of(after), after_defence: after_defence.map(Position::of) }
    }
}
