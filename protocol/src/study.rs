//! The bodies of the routes behind the analysis board. None of them stores anything.

use noughts_rules::{Game, Opening, PerSeat, Seat};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::api::MoveValue;
use crate::{Error, ErrorKind, GameResult, Name};

/// Moves from an empty board: what is posted to `/api/positions`, `/api/study` and `/api/course`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Line {
    /// The game's id.
    pub variant: String,
    /// For five in a row on another board than its usual one: from 5 to 26.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub size: Option<u8>,
    /// Who makes the first move.
    pub first: Seat,
    /// The moves.
    pub moves: Vec<String>,
}

impl Line {
    /// The moves of a game.
    pub fn of(game: &Game) -> Line {
        let size = (game.shape() != game.variant().shape()).then(|| game.shape().size());
        let moves = game.moves().iter().map(ToString::to_string).collect();
        Line { variant: game.variant().id().to_owned(), size, first: game.first(), moves }
    }

    /// Plays the moves through the rules. A refusal is that of the first move which isn't allowed.
    pub fn game(&self) -> Result<Game, Error> {
        let usual = Game::new(self.variant.parse()?, self.first);
        let game = Game::with_size(usual.variant(), self.first, self.size.unwrap_or(usual.shape().size()));
        let mut game =
            game.ok_or_else(|| Error::new(ErrorKind::BadOptions, "That game can't be played on such a board."))?;
        for text in &self.moves {
            game.play(text.parse()?)?;
        }
        Ok(game)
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

/// `POST /api/records`: the games in a file.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct ReadGames {
    /// In the file's order.
    pub games: Vec<ReadGame>,
}

/// One game of a file, as far as it could be read.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct ReadGame {
    /// Null if none of it could be read.
    pub line: Option<Line>,
    /// How it began.
    pub opening: Opening,
    /// Its players, if the file names them.
    pub names: Option<PerSeat<Name>>,
    /// What the moves alone don't show, such as a resignation.
    pub result: Option<GameResult>,
    /// Why the reading stopped early, or why the result is in doubt. Whoever shows the game must show this too.
    pub problem: Option<String>,
}
