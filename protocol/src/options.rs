//! What a new room plays.

use std::ops::RangeInclusive;

use noughts_rules::Seat;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Error, ErrorKind};

/// What a new room plays.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct RoomOptions {
    /// A game's id; `infinite` if absent.
    pub variant: Option<String>,
    /// No clock if absent.
    pub clock: Option<TimeControl>,
    /// The level of a computer player for seat O.
    pub computer: Option<String>,
    /// Who starts round 1; X if absent.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first: Option<Seat>,
    /// Moves, from `first`, that every round starts after. No such round is counted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub moves: Option<Vec<String>>,
    /// A random number below 2^53 that names this request. Sent again, it gives the same room.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<u64>,
}

/// Each side's time for a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct TimeControl {
    /// From one second to three hours.
    pub initial_ms: i64,
    /// Added after each timed move; up to ten minutes.
    pub increment_ms: i64,
}

impl TimeControl {
    const INITIAL_MS: RangeInclusive<i64> = 1_000..=10_800_000;
    const INCREMENT_MS: RangeInclusive<i64> = 0..=600_000;

    /// Refuses times out of range, with `bad_options`.
    pub fn new(initial_ms: i64, increment_ms: i64) -> Result<TimeControl, Error> {
        if Self::INITIAL_MS.contains(&initial_ms) && Self::INCREMENT_MS.contains(&increment_ms) {
            return Ok(TimeControl { initial_ms, increment_ms });
        }
        let message = "A clock starts with 1 second to 3 hours, and adds at most 10 minutes a move.";
        Err(Error::new(ErrorKind::BadOptions, message))
    }
}
