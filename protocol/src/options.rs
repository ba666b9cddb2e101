//! What a new room plays.

use std::ops::RangeInclusive;

use noughts_rules::Seat;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Cause, Error, ErrorKind};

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
    /// `free` if absent, or `swap2`, which needs five in a row on 10×10 or more, and no `moves`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opening: Option<String>,
    /// A random number below 2^53 that names this request. Sent again, it gives the same room.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<u64>,
}

/// Each side's time: for the whole game, or for each move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct TimeControl {
    /// From one second to three hours. With `per_move_ms` it may be left out of a request, and is equal to that.
    #[serde(default)]
    pub initial_ms: i64,
    /// Added after each timed move; up to ten minutes. With `per_move_ms` it is 0.
    #[serde(default)]
    pub increment_ms: i64,
    /// So long for each move, with nothing carried over; from one second to 14 days.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub per_move_ms: Option<i64>,
}

impl TimeControl {
    const INITIAL_MS: RangeInclusive<i64> = 1_000..=10_800_000;
    const INCREMENT_MS: RangeInclusive<i64> = 0..=600_000;
    const PER_MOVE_MS: RangeInclusive<i64> = 1_000..=1_209_600_000;

    /// Refuses times out of range, with `bad_options`.
    pub fn new(initial_ms: i64, increment_ms: i64) -> Result<TimeControl, Error> {
        if Self::INITIAL_MS.contains(&initial_ms) && Self::INCREMENT_MS.contains(&increment_ms) {
            return Ok(TimeControl { initial_ms, increment_ms, per_move_ms: None });
        }
        Err(unfit("A clock starts with 1 second to 3 hours, and adds at most 10 minutes a move."))
    }

    /// So long for each move. Refuses a time out of range, with `bad_options`.
    pub fn per_move(per_move_ms: i64) -> Result<TimeControl, Error> {
        if Self::PER_MOVE_MS.contains(&per_move_ms) {
            return Ok(TimeControl { initial_ms: per_move_ms, increment_ms: 0, per_move_ms: Some(per_move_ms) });
        }
        Err(unfit("The time for each move is from 1 second to 14 days."))
    }

    /// Whether it gives an hour or more for each move, so that the players needn't be there together.
    pub fn is_slow(self) -> bool {
        self.per_move_ms >= Some(3_600_000)
    }

    /// Checks a clock as a request gave it, and fills in what the request may leave out.
    pub fn checked(self) -> Result<TimeControl, Error> {
        match self.per_move_ms {
            None => TimeControl::new(self.initial_ms, self.increment_ms),
            Some(time) if self.increment_ms == 0 && [0, time].contains(&self.initial_ms) => TimeControl::per_move(time),
            Some(_) => Err(unfit("A clock has either `per_move_ms`, or `initial_ms` and `increment_ms`.")),
        }
    }
}

fn unfit(message: &str) -> Error {
    Error::new(ErrorKind::BadOptions, message).because(Cause::ClockOutOfRange)
}
