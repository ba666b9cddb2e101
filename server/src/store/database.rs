//! What each kind of database must do.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use anyhow::Result;
use noughts_protocol::RoomCode;
use noughts_protocol::api::GameRecord;
use noughts_room::{Liveness, Moment, NodeId, ServiceTime, UnixTime};
use noughts_rules::PerSeat;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// How long a request waits for the store.
pub(crate) const TIMEOUT: Duration = Duration::from_secs(5);
/// The most that one heartbeat advances the service clock, and so the most that an outage is charged.
pub(crate) const MAX_BEAT: Duration = Duration::from_secs(2);

#[async_trait::async_trait]
pub(crate) trait Database: Send + Sync {
    /// Applies writes to different rooms in one durable transaction. For each, says whether it was stored:
    /// `false` means that its room had changed, or its code was taken. After an error, all or none were.
    async fn commit(&self, writes: Arc<Vec<Write>>) -> Result<Vec<bool>>;

    /// Does all the work of a commit, and then rolls it back.
    async fn dry_run(&self, writes: Arc<Vec<Write>>) -> Result<()>;

    /// The open room with this code. What a `known` copy already has is left out.
    async fn load(&self, code: RoomCode, known: Option<Version>) -> Result<Option<RoomRow>>;

    /// Advances the service clock, unless this node or another is holding it.
    async fn beat(&self, heartbeat: Heartbeat) -> Result<Beat>;

    /// The last time at which a player may have been connected to a node that then died without saying so.
    async fn last_connected(&self) -> Result<Option<ServiceTime>>;

    async fn read(&self, statement: Statement) -> Result<Rows>;

    /// Runs statements in one transaction, and gives the last one's rows. If a `required` one finds no row,
    /// nothing is changed, and it gives `None`.
    async fn transact(&self, statements: Vec<Statement>) -> Result<Option<Rows>>;

    /// The bytes that it takes on disk.
    async fn size(&self) -> Result<u64>;

    async fn close(&self);
}

/// SQL with parameters written `$1`, `$2`. Values are integers, text or null.
pub(crate) struct Statement {
    pub text: &'static str,
    pub values: Vec<Value>,
    pub is_required: bool,
}

/// Each row is an array.
pub(crate) type Rows = Vec<Value>;

impl Statement {
    pub fn required(self) -> Statement {
        Statement { is_required: true, ..self }
    }
}

macro_rules! sql {
    ($text:expr $(, $value:expr)* $(,)?) => {
        $crate::store::database::Statement { text: $text, values: vec![$(serde_json::json!($value)),*], is_required: false }
    };
}
pub(super) use sql;

/// Never reused, as codes are. Later rooms have greater ids.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct RoomId(pub i64);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Version {
    pub room: RoomId,
    pub seq: u64,
}

/// One change to one room. It is stored only if the room is at the `seq` before.
#[derive(Debug, Clone)]
pub(crate) struct Write {
    pub version: Version,
    pub effect: Effect,
    /// When to look at the room again. With a move, `None` leaves the stored time as it is.
    pub due_at: Option<ServiceTime>,
    /// Stored and counted with the change that ended the game, and so exactly once.
    pub record: Option<Box<GameRecord>>,
    /// Stored with the change that it tells of, so that the event can't miss it.
    pub report: Option<Box<ReportRow>>,
}

#[derive(Debug, Clone)]
pub(crate) struct ReportRow {
    pub event_id: String,
    pub pairing: u32,
    pub progress: usize,
    pub report: String,
}

#[derive(Debug, Clone)]
pub(crate) enum Effect {
    Create(Snapshot),
    Replace(Snapshot),
    /// Appends a move, at a cost that doesn't grow with the game.
    Append(Step),
    Delete,
}

/// A whole room, and the few facts that the store searches by.
#[derive(Debug, Clone)]
pub(crate) struct Snapshot {
    pub code: RoomCode,
    pub document: String,
    pub players: PerSeat<Option<String>>,
    pub is_over: bool,
    pub saw_a_move: bool,
    /// The room was in use no earlier than this.
    pub idle_since: UnixTime,
    /// What a connected seeker waits here to play.
    pub seeking: Option<String>,
}

/// A move made since a room's snapshot.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Step {
    pub notation: String,
    pub at: ServiceTime,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct RoomRow {
    pub id: RoomId,
    pub due_at: Option<ServiceTime>,
    pub document: Option<String>,
    pub steps: Vec<(u64, Step)>,
}

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Heartbeat {
    /// This node, if it has sockets in rooms, so that others know that they are still connected.
    pub node: Option<NodeId>,
    /// This node can't store moves, so the clock must not advance.
    pub holds_clock: bool,
}

#[derive(Debug, Clone)]
pub(crate) struct Beat {
    pub now: Moment,
    pub is_held: bool,
    pub others: Liveness,
}

/// An error which means that stored bytes are wrong, so that trying again won't help. It names what is damaged.
#[derive(Debug, thiserror::Error)]
#[error("{0} is damaged")]
pub(crate) struct Damaged(pub String);

pub(crate) fn unix_now() -> UnixTime {
    SystemTime::now().into()
}
