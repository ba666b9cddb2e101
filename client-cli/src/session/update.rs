//! What a session has to report.

use noughts_protocol::api::{GameRecord, RoomDetails};
use noughts_protocol::{Error, HeldSeat, State};
use noughts_rules::{Move, PerSeat};

use super::event::EventView;
use crate::share::Site;

#[derive(Debug)]
pub enum Update {
    /// The first state of another room or seat. All that was known of the last one is out of date.
    Entered(Box<RoomEntry>),
    State(Box<State>),
    /// The moves of the round, for a player who missed some.
    Moves(Box<RoomDetails>),
    /// The games in which it is the player's turn, the most pressing first.
    WaitingGames(Vec<HeldSeat>),
    /// The event that the player follows.
    Event(Box<EventView>),
    /// All of an event's standings and its pairings have arrived.
    Details,
    Refused(Error),
    /// Every action so far has been dealt with.
    Settled,
    Reconnecting,
    Reconnected,
    /// The seat is being played from another connection.
    Replaced,
    /// The room or the seat is gone, for this reason.
    Removed(String),
    /// The player left, as they asked to.
    Left,
    Hint(Move),
    Record(Box<GameRecord>),
    /// Something went wrong that no server message reports.
    Failure(String),
    Notice(String),
    /// A server's message as it came, less the token. Only `--json` shows it.
    Json(String),
}

#[derive(Debug, Clone)]
pub struct RoomEntry {
    pub state: State,
    /// The seats played from this keyboard: none when watching, both for two people offline.
    pub mine: PerSeat<bool>,
    /// Where links to the room point. A room on this device has no such address.
    pub site: Option<Site>,
    /// Whether the player came here to play anyone.
    pub is_with_strangers: bool,
}

/// A sentence about something that has just happened.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Note {
    pub text: String,
    pub importance: Importance,
}

/// Where there is room for one note, a lesser one never replaces a greater.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Importance {
    /// What a player said. It is shown beside any other note, and not in its place.
    Phrase,
    Minor,
    Major,
}

impl Note {
    pub fn phrase(text: String) -> Note {
        Note { text, importance: Importance::Phrase }
    }

    pub fn minor(text: impl Into<String>) -> Note {
        Note { text: text.into(), importance: Importance::Minor }
    }

    pub fn major(text: impl Into<String>) -> Note {
        Note { text: text.into(), importance: Importance::Major }
    }
}
