//! What each kind of database must do.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use anyhow::Result;
use noughts_protocol::RoomCode;
use noughts_room::{Liveness, Moment, NodeId, ServiceTime, UnixTime};
use serde_json::Value;

use super::document::Version;
use super::room_write::{RoomRow, RoomWrite};

/// How long a request waits for the store.
pub(crate) const TIMEOUT: Duration = Duration::from_secs(5);
/// The most that one heartbeat advances the service clock, coasting aside, and so the most that an outage is charged.
pub(crate) const MAX_BEAT: Duration = Duration::from_secs(2);

#[async_trait::async_trait]
pub(crate) trait Database: Send + Sync {
    /// Stores a batch of writes durably, and gives the outcome of each. After an error, any of them may be stored.
    async fn commit(&self, writes: Arc<Vec<Write>>) -> Result<Vec<Outcome>>;

    /// Does all the work of a commit, and then rolls it back.
    async fn dry_run(&self, writes: Arc<Vec<Write>>) -> Result<()>;

    /// Whether a batch of statements can be kept waiting by another node. Rooms then get batches of their own.
    fn statements_may_block(&self) -> bool {
        false
    }

    /// Loads the open room that has this code, leaving out what a copy at the `known` version already has.
    async fn load_room(&self, code: RoomCode, known: Option<Version>) -> Result<Option<RoomRow>>;

    async fn read(&self, statement: Statement) -> Result<Rows>;

    /// Advances the service clock, unless this node or another is holding it. This is the one write that bypasses the
    /// queue, because it must hold the clock while the queue is stuck.
    async fn beat(&self, heartbeat: Heartbeat) -> Result<Beat>;

    /// The last time at which a player may have been connected to a node that then died without saying so.
    async fn last_connected(&self) -> Result<Option<ServiceTime>>;

    /// Clears deleted text out of any file where the database would leave it lying.
    async fn purge(&self) -> Result<()> {
        Ok(())
    }

    /// The bytes that the database takes on disk.
    async fn size(&self) -> Result<u64>;

    async fn close(&self);
}

/// One change, which is stored whole or not at all.
#[derive(Debug, Clone)]
pub(crate) enum Write {
    Room(RoomWrite),
    /// Statements that are run in order. No two such writes ever run at the same time, even on different nodes.
    Statements(Vec<Statement>),
}

/// What became of one write in a batch that was committed.
#[derive(Debug)]
pub(crate) enum Outcome {
    Stored,
    /// Nothing was stored, because the room had changed, its code was taken, or a required statement found no row.
    Refused,
    /// Nothing was stored, because of an error that is no fault of the rest of the batch.
    Failed(anyhow::Error),
}

/// SQL with parameters written `$1`, `$2`. Values are integers, text or null.
#[derive(Debug, Clone)]
pub(crate) struct Statement {
    pub text: &'static str,
    pub values: Vec<Value>,
    pub is_required: bool,
}

/// Each row is a JSON array.
pub(crate) type Rows = Vec<Value>;

impl Statement {
    /// Makes the whole write depend on this statement giving a row.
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

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Heartbeat {
    /// This node, if it has connections, so that other nodes know that its players are still there.
    pub node: Option<NodeId>,
    /// Whether this node is unable to store moves, so that the clock must not advance.
    pub holds_clock: bool,
    /// For how long since its last beat this node has seen the store working, without saying so.
    pub coasted: Duration,
}

impl Heartbeat {
    /// The most that this beat may advance the clock.
    pub fn longest_step(self) -> Duration {
        if self.holds_clock { Duration::ZERO } else { self.coasted + MAX_BEAT }
    }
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

pub(super) fn to_json(document: &impl serde::Serialize) -> String {
    serde_json::to_string(document).expect("a document is plain data")
}
