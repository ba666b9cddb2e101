//! What the server makes of a file of games.

use noughts_rules::{Opening, PerSeat};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::api::Line;
use crate::{GameResult, Name};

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
