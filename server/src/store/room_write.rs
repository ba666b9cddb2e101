//! A room as it goes into a database and comes out: a snapshot, and the moves that were made since.

use noughts_protocol::api::GameRecord;
use noughts_protocol::{PlayerId, RoomCode};
use noughts_room::{ServiceTime, UnixTime};
use serde::{Deserialize, Serialize};

/// A code is used again once its room has closed, but an id never is. Later rooms have greater ids.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct RoomId(pub i64);

/// One change to one room. It is stored only if the room is at the `seq` before this one.
#[derive(Debug, Clone)]
pub(crate) struct RoomWrite {
    pub room: RoomId,
    pub seq: u64,
    pub effect: Effect,
    /// When the room must next be woken. With [`Effect::Append`], `None` leaves the stored time as it is.
    pub due_at: Option<ServiceTime>,
    /// The game that this change ended. It is stored and counted with the change, and so exactly once.
    pub record: Option<Box<GameRecord>>,
    /// What this change has to tell the room's event. It is stored with the change, so the event can't miss it.
    pub report: Option<ReportRow>,
}

#[derive(Debug, Clone, Serialize)]
#[serde(tag = "effect", rename_all = "snake_case")]
pub(crate) enum Effect {
    Create(RoomColumns),
    Replace(RoomColumns),
    /// Adds a move, at a cost that doesn't grow with the game.
    Append(Step),
    Delete,
}

/// A room's snapshot, and the few facts that the store searches by.
#[derive(Debug, Clone, Serialize)]
pub(crate) struct RoomColumns {
    pub code: RoomCode,
    pub x: Option<PlayerId>,
    pub o: Option<PlayerId>,
    pub is_over: bool,
    pub saw_a_move: bool,
    /// The room was still in use at this time, so it can't expire until its lifetime after.
    pub idle_since: UnixTime,
    /// The game and clock that a connected seeker waits here to play.
    pub seeking: Option<String>,
    /// The snapshot, as JSON.
    pub document: String,
}

/// A move that was made since a room's snapshot.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub(crate) struct Step {
    #[serde(rename = "move")]
    pub notation: String,
    pub at: ServiceTime,
}

#[derive(Debug, Clone, Serialize)]
pub(crate) struct ReportRow {
    /// The event's id.
    pub event: String,
    pub pairing: u32,
    pub progress: usize,
    /// The report, as JSON.
    pub report: String,
}

/// What loading a room gives.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct RoomRow {
    pub id: RoomId,
    pub due_at: Option<ServiceTime>,
    /// The snapshot. It is left out if the caller's copy is already as new.
    pub document: Option<String>,
    /// The moves that follow, each with its `seq`.
    pub steps: Vec<(u64, Step)>,
}
