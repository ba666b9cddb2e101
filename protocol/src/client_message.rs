use std::ops::RangeInclusive;

use noughts_rules::Seat;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Error, ErrorKind, RoomCode, VERSION};

/// What a client sends. Names, codes and moves are plain text here: the server checks each, and says what is wrong.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum ClientMessage {
    /// The first message, sent once. Answered by `welcome`.
    #[non_exhaustive]
    Hello {
        /// The protocol version.
        protocol: u64,
        /// `Guest` if absent.
        name: Option<String>,
        /// From an earlier `welcome`. Without one the server issues a new identity.
        token: Option<String>,
    },
    /// Opens a room and takes seat X. Answered by `joined`.
    Create(RoomOptions),
    /// Takes a seat. Answered by `joined`.
    #[non_exhaustive]
    Join {
        /// A room code or a share link.
        code: String,
        /// Asks for this player's own seat back.
        seat: Option<Seat>,
    },
    /// Enters a room without a seat. Answered by `joined`.
    #[non_exhaustive]
    Watch {
        /// A room code or a share link.
        code: String,
    },
    /// Plays. It names its round and ply, so it can never be applied twice or late.
    #[non_exhaustive]
    Move {
        /// The `round` of the state that it answers.
        round: u64,
        /// The `ply` of that state.
        ply: u64,
        /// Such as `b2`, `2b2`, `b2=o` or `pass`.
        #[serde(rename = "move")]
        notation: String,
    },
    /// Gives up the game.
    #[non_exhaustive]
    Resign {
        /// Refused as `stale` in any other round.
        round: Option<u64>,
    },
    /// Takes the win from an opponent who stays away.
    #[non_exhaustive]
    Claim {
        /// Refused as `stale` in any other round.
        round: Option<u64>,
    },
    /// Asks for another game.
    #[non_exhaustive]
    Rematch {
        /// Refused as `stale` in any other round.
        round: Option<u64>,
        /// False withdraws an offer, or declines one. True if absent.
        want: Option<bool>,
    },
    /// Changes the player's name. Answered by `welcome`.
    #[non_exhaustive]
    Rename {
        /// The new name.
        name: String,
    },
    /// Frees the seat, resigning a game that has begun. Answered by `left`.
    Leave,
    /// Answered by `pong`, even before `hello`.
    Ping,
}

impl ClientMessage {
    /// A `hello` for this crate's version.
    pub fn hello(name: Option<String>, token: Option<String>) -> Self {
        ClientMessage::Hello { protocol: VERSION, name, token }
    }

    /// A `join`.
    pub fn join(code: RoomCode, seat: Option<Seat>) -> Self {
        ClientMessage::Join { code: code.into(), seat }
    }

    /// A `watch`.
    pub fn watch(code: RoomCode) -> Self {
        ClientMessage::Watch { code: code.into() }
    }

    /// A `move`.
    pub fn play(round: u64, ply: u64, notation: impl Into<String>) -> Self {
        ClientMessage::Move { round, ply, notation: notation.into() }
    }

    /// A `resign` of this round.
    pub fn resign(round: u64) -> Self {
        ClientMessage::Resign { round: Some(round) }
    }

    /// A `claim` of this round.
    pub fn claim(round: u64) -> Self {
        ClientMessage::Claim { round: Some(round) }
    }

    /// A `rematch` after this round.
    pub fn rematch(round: u64, want: bool) -> Self {
        ClientMessage::Rematch { round: Some(round), want: Some(want) }
    }

    /// A `rename`.
    pub fn rename(name: impl Into<String>) -> Self {
        ClientMessage::Rename { name: name.into() }
    }
}

/// What a new room plays.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct RoomOptions {
    /// A game's id; `infinite` if absent.
    pub variant: Option<String>,
    /// No clock if absent.
    pub clock: Option<TimeControl>,
    /// The level of a computer player for seat O.
    pub computer: Option<String>,
}

/// Each side's time for a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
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
