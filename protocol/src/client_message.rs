use std::ops::RangeInclusive;

use noughts_rules::Seat;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Error, ErrorKind, EventAction, EventOptions, OfferKind, Phrase, PlayerId, RoomCode, State, VERSION};

/// What a client sends. Names, codes and moves are plain text here: the server checks each, and says what is wrong.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ClientMessage {
    /// The first message, sent once. Answered by `welcome`.
    Hello {
        /// The protocol version.
        protocol: u64,
        /// `Guest` if absent.
        name: Option<String>,
        /// From an earlier `welcome`. Without one the server issues a new identity.
        token: Option<String>,
        /// In place of `token`: a code from another device's `link`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        link_code: Option<String>,
    },
    /// Opens a room and takes seat X. Answered by `joined`.
    Create(RoomOptions),
    /// Takes a seat. Answered by `joined`.
    Join {
        /// A room code or a share link.
        code: String,
        /// Asks for this player's own seat back.
        seat: Option<Seat>,
        /// A random number below 2^53 that names this entry. Sent again, it gives the same seat.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        key: Option<u64>,
        /// True if the client is reconnecting by itself. It is then `replaced` if a later entry is connected.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        reconnect: Option<bool>,
    },
    /// Enters a room without a seat. Answered by `joined`.
    Watch {
        /// A room code or a share link.
        code: String,
    },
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
    /// Asks for another game.
    Rematch {
        /// Refused as `stale` in any other round.
        round: Option<u64>,
        /// False withdraws an offer, or declines one. True if absent.
        want: Option<bool>,
    },
    /// Changes the player's name. Answered by `welcome`.
    Rename {
        /// The new name.
        name: String,
    },
    /// Frees the seat, resigning a game that has begun. Answered by `left`.
    Leave,
    /// Answered by `pong`, even before `hello`.
    Ping,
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
    /// After a game against a computer: starts the next round from just before the player's last move.
    Undo {
        /// Refused as `stale` in any other round.
        round: Option<u64>,
    },
    /// Says a phrase to the room, at most once in two seconds.
    Say {
        /// The phrase.
        phrase: Phrase,
    },
    /// Asks for a code that makes another device this player. Answered by `link_code`.
    Link,
    /// Signs out this player's other devices. Answered by `welcome`.
    Unlink,
    /// Deletes this player for good. Answered by `erased`.
    Erase,
    /// Plays whoever else seeks the same `variant` and `clock`. Answered by `joined`, and perhaps by another later.
    Seek(RoomOptions),
    /// Asks for the best move, on one's turn against a computer. Answered by `hint`; the round no longer counts.
    Hint {
        /// The `round` of the state that it answers.
        round: u64,
        /// The `ply` of that state.
        ply: u64,
    },
    /// Creates an event, and follows it as its organiser. Answered by `event_joined`.
    CreateEvent(EventOptions),
    /// Follows an event, and enters it or resumes. Answered by `event_joined`.
    JoinEvent {
        /// An event's code or link.
        code: String,
        /// False only follows, as a client does on reconnecting. True if absent.
        play: Option<bool>,
    },
    /// Asks for no further pairing until the next `join_event`.
    PauseEvent,
    /// From the organiser of the event that is followed.
    ManageEvent {
        /// What to do.
        action: EventAction,
        /// The id of the player to remove.
        player: Option<PlayerId>,
    },
    /// Says whether the player is at this device, ready to play in the event that it follows. It has no answer.
    ///
    /// It holds for the rest of the connection, and may come before `join_event`. From then on the server checks that
    /// the device is awake with `roll_call`, since a sleeping phone's browser may still answer WebSocket pings.
    Attend {
        /// False from a projector, or from a phone whose screen has gone dark.
        present: bool,
    },
    /// Takes back an entry to the event that is followed. A player who has been paired already is paused instead.
    LeaveEvent,
    /// Signs out this device alone. Answered by `signed_out`.
    SignOut,
}

impl ClientMessage {
    /// A `hello` for this crate's version.
    pub fn hello(name: Option<String>, token: Option<String>) -> Self {
        ClientMessage::Hello { protocol: VERSION, name, token, link_code: None }
    }

    /// A `hello` that makes this device the player who was given the code.
    pub fn hello_with_link_code(code: impl Into<String>) -> Self {
        ClientMessage::Hello { protocol: VERSION, name: None, token: None, link_code: Some(code.into()) }
    }

    /// A `join`.
    pub fn join(code: RoomCode, seat: Option<Seat>) -> Self {
        ClientMessage::Join { code: code.into(), seat, key: None, reconnect: None }
    }

    /// The `join` of a client that is reconnecting by itself, with the key that it entered under.
    pub fn reconnect(code: RoomCode, seat: Seat, key: Option<u64>) -> Self {
        ClientMessage::Join { code: code.into(), seat: Some(seat), key, reconnect: Some(true) }
    }

    /// A `watch`.
    pub fn watch(code: RoomCode) -> Self {
        ClientMessage::Watch { code: code.into() }
    }

    /// A `move`.
    pub fn play(round: u64, ply: u64, notation: impl Into<String>) -> Self {
        ClientMessage::Move { round, ply, notation: notation.into(), takebacks: None }
    }

    /// A `move` that applies only to this state, even if moves are taken back.
    pub fn play_in(state: &State, notation: impl Into<String>) -> Self {
        let (round, ply, takebacks) = (state.round, state.position.ply, Some(state.takebacks));
        ClientMessage::Move { round, ply, notation: notation.into(), takebacks }
    }

    /// An `offer` in this state.
    pub fn offer(state: &State, what: OfferKind, want: bool) -> Self {
        let (round, ply, takebacks) = (state.round, state.position.ply, Some(state.takebacks));
        ClientMessage::Offer { what, round, ply, want: Some(want), takebacks }
    }

    /// An `abort` of this round.
    pub fn abort(round: u64) -> Self {
        ClientMessage::Abort { round: Some(round) }
    }

    /// An `unseat` in this round.
    pub fn unseat(round: u64) -> Self {
        ClientMessage::Unseat { round: Some(round) }
    }

    /// An `undo` after this round.
    pub fn undo(round: u64) -> Self {
        ClientMessage::Undo { round: Some(round) }
    }

    /// A `hint` in this state.
    pub fn hint(state: &State) -> Self {
        ClientMessage::Hint { round: state.round, ply: state.position.ply }
    }

    /// A `join_event`.
    pub fn join_event(code: RoomCode, play: bool) -> Self {
        ClientMessage::JoinEvent { code: code.into(), play: Some(play) }
    }

    /// A `manage_event`.
    pub fn manage_event(action: EventAction, player: Option<PlayerId>) -> Self {
        ClientMessage::ManageEvent { action, player }
    }

    /// A `say`.
    pub fn say(phrase: Phrase) -> Self {
        ClientMessage::Say { phrase }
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
