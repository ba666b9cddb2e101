//! What rooms and events have in common: each is a document that is loaded, changed in memory, and written back.

use noughts_protocol::{Error, RoomCode};
use noughts_room::{Context, Liveness, NodeId, ServiceTime};
use serde::{Deserialize, Serialize};

use super::database::{Write, sql};
use super::query::Store;

/// A room or an event, together with what the store knows of it.
pub(crate) trait Document: Sized + Send + Sync + 'static {
    /// What it is looked up by.
    type Key: Clone + Eq + std::hash::Hash + Into<Subject> + Send + Sync;
    /// What one node knows of who is connected to it.
    type Connections: Sync;

    /// Reads it from the store. With a `known` copy, only what that copy lacks is read.
    fn load(
        store: &Store,
        key: &Self::Key,
        known: Option<&Self>,
    ) -> impl Future<Output = Result<Option<Self>, Error>> + Send;

    /// Applies whatever has happened without being asked for: connections have come and gone, and time has passed.
    fn catch_up(&mut self, connections: &Self::Connections, others: &Liveness, context: &Context);

    /// Gives the write that stores what has changed since the last one was taken, if anything has.
    fn take_write(&mut self, context: &Context) -> Option<Write>;

    fn version(&self) -> Version;

    /// The time before which it has no deadline.
    fn due_at(&self) -> Option<ServiceTime>;

    /// The nodes that have a connection to it, and so want news of its changes.
    fn nodes(&self) -> Vec<NodeId>;

    /// Whether its last write deleted it.
    fn is_deleted(&self) -> bool;
}

/// Names a room or an event.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Subject {
    Room(RoomCode),
    /// An event goes by its id, since it outlives its code.
    Event(String),
}

impl From<RoomCode> for Subject {
    fn from(code: RoomCode) -> Subject {
        Subject::Room(code)
    }
}

impl From<String> for Subject {
    fn from(event_id: String) -> Subject {
        Subject::Event(event_id)
    }
}

impl Subject {
    /// Reads the two columns by which a query names a subject.
    pub(super) fn from_columns(kind: &str, key: String) -> Option<Subject> {
        match kind {
            "room" => key.parse().ok().map(Subject::Room),
            "event" => Some(Subject::Event(key)),
            _ => None,
        }
    }

    pub(super) fn to_columns(&self) -> (&'static str, String) {
        match self {
            Subject::Room(code) => ("room", code.to_string()),
            Subject::Event(id) => ("event", id.clone()),
        }
    }
}

/// One stored state of a document.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Version {
    /// A room's id, which tells it from an earlier room with the same code. It is 0 for an event.
    pub generation: i64,
    pub seq: u64,
}

impl Version {
    /// Whether a copy at this version already has everything that the other version has.
    pub fn includes(self, other: Version) -> bool {
        self.generation == other.generation && self.seq >= other.seq
    }
}

/// What a code leads to. Every code in use has a row in `codes`, which keeps two things from having the same one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum CodeKind {
    Room,
    Event,
    Group,
}

impl Store {
    pub async fn kind_of(&self, code: RoomCode) -> Result<Option<CodeKind>, Error> {
        self.read_value(sql!("SELECT kind FROM codes WHERE code = $1", code)).await
    }
}
