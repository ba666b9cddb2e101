use std::collections::BTreeMap;

use noughts_rules::{Foul, NotationError, OpeningError, Refusal, UnknownVariant};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Cause, CodeError, Detail, NameError, VERSION};

/// A refused request: a kind for programs, and a sentence for the player.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    /// What went wrong.
    #[serde(rename = "error")]
    pub kind: ErrorKind,
    /// What the player can do about it.
    pub message: String,
    /// Which of several reasons lies behind the kind, for a client that words refusals itself.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cause: Option<Cause>,
    /// The values that `message` names, for the same clients: `square`, `after_move`, `count`, `character`, `name` or
    /// `wait_ms`.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub details: BTreeMap<String, Detail>,
    /// With `unsupported_protocol`: the versions that the server speaks.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub supported: Option<Vec<u64>>,
}

/// Why a request was refused. Only after `unavailable` may it still take effect.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ErrorKind {
    /// Not a JSON object of a known type with the right fields, or a second `hello`.
    BadMessage,
    /// Only `ping` may come before `hello`.
    HelloRequired,
    /// The server doesn't speak that version, and closes the connection.
    UnsupportedProtocol,
    /// The name is too long or holds control characters.
    BadName,
    /// The token isn't of the form that the server issues.
    BadToken,
    /// An unknown variant or level, or a clock out of range.
    BadOptions,
    /// The connection is in no room.
    NotInRoom,
    /// The sender doesn't hold the seat.
    NotAPlayer,
    /// No game is under way.
    NotPlaying,
    /// The request names another round or ply.
    Stale,
    /// The other side is to move.
    NotYourTurn,
    /// No move of this game.
    BadMove,
    /// The mover's oldest piece stands there.
    LeavingSquare,
    /// A piece stands there.
    Occupied,
    /// The move would recreate an earlier position.
    RepeatsPosition,
    /// Renju forbids the move.
    Forbidden,
    /// The text can't be a room code.
    BadCode,
    /// No open room has that code.
    RoomNotFound,
    /// Both seats are taken.
    RoomFull,
    /// A newer connection took the seat. Don't rejoin without the player asking.
    Replaced,
    /// A claim or a rematch isn't due yet.
    TooEarly,
    /// The connection or its address has asked too much; wait.
    RateLimited,
    /// The server has reached a limit of its own.
    ServerFull,
    /// The store failed or gave no answer. Sending the same round and ply again is safe.
    Unavailable,
    /// Over HTTP: no such game, player or route.
    NotFound,
    /// The room's rules, or the operator, don't allow it.
    NotAllowed,
    /// The link code is wrong, used or expired.
    BadLinkCode,
    /// The code is an event's: send `join_event`.
    CodeIsEvent,
    /// The code is a group's: send `join_group`.
    CodeIsGroup,
    /// A kind from a later version.
    #[serde(other)]
    Unknown,
}

impl Error {
    /// An error of this kind.
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Error {
        let supported = (kind == ErrorKind::UnsupportedProtocol).then(|| vec![VERSION]);
        Error { kind, message: message.into(), cause: None, details: BTreeMap::new(), supported }
    }

    /// The same error, with its cause named.
    #[must_use]
    pub fn because(self, cause: Cause) -> Error {
        Error { cause: Some(cause), ..self }
    }

    /// The same error, with one of the values that its message names.
    #[must_use]
    pub fn with(mut self, name: &str, detail: Detail) -> Error {
        self.details.insert(name.to_owned(), detail);
        self
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Error {
        let error = |kind| Error::new(kind, refusal.to_string());
        let on = |kind, cell| error(kind).with("square", Detail::text(cell));
        match refusal {
            Refusal::GameOver => error(ErrorKind::NotPlaying),
            Refusal::LeavingSquare(cell) => on(ErrorKind::LeavingSquare, cell),
            Refusal::Occupied(cell) => on(ErrorKind::Occupied, cell),
            Refusal::RepeatsPosition { cell, after_move } => {
                on(ErrorKind::RepeatsPosition, cell).with("after_move", Detail::Number(after_move as u64))
            }
            Refusal::Forbidden(cell, foul) => on(ErrorKind::Forbidden, cell).because(match foul {
                Foul::Overline => Cause::Overline,
                Foul::DoubleFour => Cause::DoubleFour,
                Foul::DoubleThree => Cause::DoubleThree,
            }),
            Refusal::ChoiceDue | Refusal::StoneDue | Refusal::NoSuchChoice => error(ErrorKind::NotAllowed),
            Refusal::OffBoard(_) | Refusal::NoPassing | Refusal::MarkRequired(_) | Refusal::MarkNotAllowed(_) => {
                error(ErrorKind::BadMove)
            }
        }
    }
}

impl From<NotationError> for Error {
    fn from(cause: NotationError) -> Error {
        Error::new(ErrorKind::BadMove, cause.to_string())
    }
}

impl From<UnknownVariant> for Error {
    fn from(cause: UnknownVariant) -> Error {
        Error::new(ErrorKind::BadOptions, cause.to_string())
    }
}

impl From<OpeningError> for Error {
    fn from(cause: OpeningError) -> Error {
        Error::new(ErrorKind::BadOptions, cause.to_string())
    }
}

impl From<CodeError> for Error {
    fn from(cause: CodeError) -> Error {
        let because = |why| Error::new(ErrorKind::BadCode, cause.to_string()).because(why);
        match cause {
            CodeError::Length(count) => because(Cause::CodeLength).with("count", Detail::Number(count as u64)),
            CodeError::KeyLength(count) => because(Cause::KeyLength).with("count", Detail::Number(count as u64)),
            CodeError::Character(typed) => because(Cause::CodeCharacter).with("character", Detail::text(typed)),
            CodeError::KeyCharacter(typed) => because(Cause::KeyCharacter).with("character", Detail::text(typed)),
            CodeError::Link => because(Cause::NotARoomLink),
            CodeError::Several => because(Cause::SeveralLinks),
            CodeError::LinkCode => because(Cause::IncompleteLink),
            CodeError::EventResults => because(Cause::LinkToResults),
        }
    }
}

impl From<NameError> for Error {
    fn from(cause: NameError) -> Error {
        Error::new(ErrorKind::BadName, cause.to_string()).because(match cause {
            NameError::TooLong => Cause::NameTooLong,
            NameError::Control => Cause::NameHasControls,
        })
    }
}
