//! The bodies of the routes behind the analysis board. None of them stores anything.

use noughts_rules::{Game, Opening, Seat};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::api::{MoveValue, notation, play_all};
use crate::{Error, ErrorKind};

/// Moves from an empty board: what is posted to `/api/positions`, `/api/study` and `/api/course`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Line {
    /// The game's id.
    pub variant: String,
    /// For five in a row on another board than its usual one: from 5 to 26.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub size: Option<u8>,
    /// If the game began with swap2, none of those stones is named as its turning point.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opening: Option<Opening>,
    /// Who makes the first move.
    pub first: Seat,
    /// The moves.
    pub moves: Vec<String>,
}

impl Line {
    /// The moves of a game.
    pub fn of(game: &Game) -> Line {
        let size = (game.shape() != game.variant().shape()).then(|| game.shape().size());
        Line {
            variant: game.variant().id().to_owned(),
            size,
            opening: None,
            first: game.first(),
            moves: notation(game),
        }
    }

    /// Plays the moves through the rules. A refusal is that of the first move which isn't allowed.
    pub fn game(&self) -> Result<Game, Error> {
        let usual = Game::new(self.variant.parse()?, self.first);
        let game = Game::with_size(usual.variant(), self.first, self.size.unwrap_or(usual.shape().size()));
        let unfit = || Error::new(ErrorKind::BadOptions, "That game can't be played on such a board.");
        play_all(game.ok_or_else(unfit)?, &self.moves)
    }
}

/// `POST /api/study`: the position after a line.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct PositionStudy {
    /// The allowed moves, best first. On the five-in-a-row boards, those of unknown value are left out.
    pub options: Vec<MoveValue>,
    /// The best move, and on the five-in-a-row boards the likely replies. Empty if the game is over.
    pub line: Vec<String>,
    /// The first player's chance of winning, from 0 to 1. It is an opinion, unless the best option has a value.
    pub chance: f64,
}

/// `POST /api/course`: how the game stood along a line.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct GameCourse {
    /// The first player's chance before the first move, and after each.
    pub chances: Vec<f64>,
    /// The move, counted from 1, that cost the side that ended up behind the most. Null if none cost much.
    pub turning_point: Option<usize>,
}
