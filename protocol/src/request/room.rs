//! Requests that a seated player makes of their room.

use noughts_rules::{Action, Choice};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::VariantNames;

use crate::{OfferKind, Phrase, State};

/// A request for the room that the connection is in. Except where noted, its answer is `ack`, after the new `state`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema, VariantNames)]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum RoomRequest {
    /// Plays. It names its round and ply, so it can never be applied twice or late.
    Move {
        /// The `round` of the state that it answers.
        round: u64,
        /// The `ply` of that state.
        ply: u64,
        /// Such as `b2`, `2b2`, `b2=o` or `pass`.
        #[serde(rename = "move")]
        notation: String,
        /// Refused as `stale` unless it is the state's, so that a request from before a take-back does nothing.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        takebacks: Option<u32>,
    },
    /// Answers a swap2 opening.
    Choose {
        /// The `round` of the state that it answers.
        round: u64,
        /// The `ply` of that state.
        ply: u64,
        /// The colour that the sender takes, or `add_two`.
        side: Choice,
    },
    /// Gives up the game.
    Resign {
        /// Refused as `stale` in any other round.
        round: Option<u64>,
    },
    /// Takes the win from an opponent who stays away.
    Claim {
        /// Refused as `stale` in any other round.
        round: Option<u64>,
    },
    /// Calls off a game with fewer than two moves. Nothing is recorded.
    Abort {
        /// Refused as `stale` in any other round.
        round: Option<u64>,
    },
    /// From the host: frees the other seat, before the second move or once the game is over.
    Unseat {
        /// Refused as `stale` in any other round.
        round: Option<u64>,
    },
    /// Asks for another game.
    Rematch {
        /// Refused as `stale` in any other round.
        round: Option<u64>,
        /// False withdraws an offer, or declines one. True if absent.
        want: Option<bool>,
    },
    /// After a game against a computer: starts the next round from just before the player's last move.
    Undo {
        /// Refused as `stale` in any other round.
        round: Option<u64>,
    },
    /// Makes an offer, or accepts the same one from the other side.
    Offer {
        /// What is offered.
        what: OfferKind,
        /// The `round` of the state that it answers.
        round: u64,
        /// The `ply` of that state.
        ply: u64,
        /// False withdraws the offer, or declines it. True if absent.
        want: Option<bool>,
        /// Refused as `stale` unless it is the state's, so that a request from before a take-back does nothing.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        takebacks: Option<u32>,
    },
    /// Says a phrase to the room, at most once in two seconds.
    Say {
        /// The phrase.
        phrase: Phrase,
    },
    /// Asks for the best move, on one's turn against a computer. Answered by `hint`; the round no longer counts.
    Hint {
        /// The `round` of the state that it answers.
        round: u64,
        /// The `ply` of that state.
        ply: u64,
    },
    /// Frees the seat, resigning a game that has begun. Answered by `left`.
    Leave,
}

impl RoomRequest {
    /// A `move`.
    pub fn play(round: u64, ply: u64, notation: impl Into<String>) -> Self {
        RoomRequest::Move { round, ply, notation: notation.into(), takebacks: None }
    }

    /// A `move` that applies only to this state, even if moves are taken back.
    pub fn play_in(state: &State, notation: impl Into<String>) -> Self {
        let (round, ply, takebacks) = (state.round, state.position.ply, Some(state.takebacks));
        RoomRequest::Move { round, ply, notation: notation.into(), takebacks }
    }

    /// A `move` or a `choose` that applies only to this state.
    pub fn act_in(state: &State, action: Action) -> Self {
        match action {
            Action::Play(next) => RoomRequest::play_in(state, next.to_string()),
            Action::Choose(side) => RoomRequest::Choose { round: state.round, ply: state.position.ply, side },
        }
    }

    /// An `offer` in this state.
    pub fn offer(state: &State, what: OfferKind, want: bool) -> Self {
        let (round, ply, takebacks) = (state.round, state.position.ply, Some(state.takebacks));
        RoomRequest::Offer { what, round, ply, want: Some(want), takebacks }
    }

    /// An `abort` of this round.
    pub fn abort(round: u64) -> Self {
        RoomRequest::Abort { round: Some(round) }
    }

    /// An `unseat` in this round.
    pub fn unseat(round: u64) -> Self {
        RoomRequest::Unseat { round: Some(round) }
    }

    /// An `undo` after this round.
    pub fn undo(round: u64) -> Self {
        RoomRequest::Undo { round: Some(round) }
    }

    /// A `hint` in this state.
    pub fn hint(state: &State) -> Self {
        RoomRequest::Hint { round: state.round, ply: state.position.ply }
    }

    /// A `say`.
    pub fn say(phrase: Phrase) -> Self {
        RoomRequest::Say { phrase }
    }

    /// A `resign` of this round.
    pub fn resign(round: u64) -> Self {
        RoomRequest::Resign { round: Some(round) }
    }

    /// A `claim` of this round.
    pub fn claim(round: u64) -> Self {
        RoomRequest::Claim { round: Some(round) }
    }

    /// A `rematch` after this round.
    pub fn rematch(round: u64, want: bool) -> Self {
        RoomRequest::Rematch { round: Some(round), want: Some(want) }
    }
}
