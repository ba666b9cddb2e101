//! Where rooms, finished games and profiles are kept: SQLite for one node, PostgreSQL for several.
//!
//! Every change names the `seq` that it follows, and is refused if another got there first. That one
//! compare-and-set is all that keeps several nodes from disagreeing.

mod committer;
mod postgres;
mod sqlite;
#[cfg(test)]
mod tests;

use std::time::Duration;

use anyhow::Result;
use noughts_protocol::api::{GameRecord, Profile, Tally};
use noughts_protocol::{Error, ErrorKind, Player, RoomCode};
use noughts_rules::{PerSeat, Seat};

pub(crate) use self::committer::Committer;
pub(crate) use self::postgres::Postgres;
pub(crate) use self::sqlite::{Sqlite, backup};
use crate::time::{Moment, NodeId, Roster, ServiceMs, UnixMs};

/// How long a request waits for the store.
pub(crate) const PATIENCE: Duration = Duration::from_secs(5);
/// The most that one beat advances the service clock, and so the most that an outage is charged.
pub(crate) const MAX_BEAT_MS: i64 = 2_000;
/// A profile lists this many opponents.
const MAX_OPPONENTS: i64 = 200;

/// Never reused, as codes are. Later rooms have greater ids.
pub(crate) type RoomId = i64;
/// Orders finished games, from 1.
pub(crate) type GameNumber = i64;

#[async_trait::async_trait]
pub(crate) trait Store: Send + Sync {
    /// Applies writes to different rooms in one durable transaction. For each, says whether it was stored:
    /// `false` means that its room had changed, or its code was taken. After an error, all or none were.
    async fn commit(&self, writes: Vec<Write>) -> Result<Vec<bool>>;

    /// The open room with this code. What a `known` copy already has is left out.
    async fn load(&self, code: RoomCode, known: Option<Version>) -> Result<Option<StoredRoom>>;

    /// The documents of the newest rooms where the player has a seat and no finished game is on the board.
    async fn unfinished_rooms(&self, player_id: &str, limit: i64) -> Result<Vec<String>>;

    /// Rooms past `after` that may have expired, in order of id.
    async fn idle_rooms(&self, cutoffs: IdleCutoffs, after: RoomId, limit: i64) -> Result<Vec<(RoomId, RoomCode)>>;

    /// Advances the service clock, says that this node is alive, and raises the horizon.
    async fn beat(&self, node: NodeId, horizon: ServiceMs) -> Result<Beat>;

    async fn game(&self, id: &str) -> Result<Option<GameRecord>>;

    /// A player's games before a number, newest first.
    async fn games_of(&self, player_id: &str, before: GameNumber, limit: i64) -> Result<Vec<(GameNumber, GameRecord)>>;

    async fn profile(&self, player_id: &str) -> Result<Option<Profile>>;
}

/// One change to one room. It is stored only if the room is at `seq - 1`.
#[derive(Debug, Clone)]
pub(crate) struct Write {
    pub room: RoomId,
    pub seq: u64,
    pub effect: Effect,
    /// Stored and counted with the change that ended the game, and so exactly once.
    pub record: Option<Box<GameRecord>>,
}

#[derive(Debug, Clone)]
pub(crate) enum Effect {
    Create(Snapshot),
    Replace(Snapshot),
    Step(Step),
    Close,
}

/// A whole room, and the few facts that the store searches by.
#[derive(Debug, Clone)]
pub(crate) struct Snapshot {
    pub code: RoomCode,
    pub document: String,
    pub players: PerSeat<Option<String>>,
    pub is_over: bool,
    pub ever_saw_a_move: bool,
    /// The room was in use no earlier than this.
    pub idle_since: UnixMs,
}

/// A move made since a room's snapshot.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Step {
    pub notation: String,
    pub at: ServiceMs,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Version {
    pub room: RoomId,
    pub seq: u64,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct StoredRoom {
    pub document: Option<String>,
    pub steps: Vec<(u64, Step)>,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct IdleCutoffs {
    pub played: UnixMs,
    pub unplayed: UnixMs,
}

#[derive(Debug, Clone)]
pub(crate) struct Beat {
    pub now: Moment,
    /// The latest deadline of any room. The service clock must keep running until then.
    pub horizon: ServiceMs,
    pub roster: Roster,
}

/// What a finished game adds to one player's profile.
struct Credit<'a> {
    player: &'a Player,
    opponent: &'a Player,
    /// `None` against oneself: such a game is listed, but not counted.
    tally: Option<Tally>,
    /// Computers have totals only. Their lists would hold everyone's games.
    is_listed: bool,
}

fn credits(record: &GameRecord) -> impl Iterator<Item = Credit<'_>> {
    let counts = record.players.x.id != record.players.o.id;
    Seat::BOTH.into_iter().take(if counts { 2 } else { 1 }).map(move |seat| Credit {
        player: &record.players[seat],
        opponent: &record.players[seat.other()],
        tally: counts.then(|| Tally::of(&record.result, seat)),
        is_listed: !record.players[seat].is_computer(),
    })
}

pub(crate) fn unavailable() -> Error {
    Error::new(ErrorKind::Unavailable, "The server can't reach its store just now. Nothing you saw is lost; try again.")
}

/// Waits for a read as long as a request may. The cause of a failure goes to the log, not to the client.
pub(crate) async fn patiently<T>(read: impl Future<Output = Result<T>>) -> Result<T, Error> {
    let answer = tokio::time::timeout(PATIENCE, read).await.map_err(|_| unavailable())?;
    answer.map_err(|cause| {
        tracing::warn!(cause = format!("{cause:#}"), "a read from the store failed");
        unavailable()
    })
}
