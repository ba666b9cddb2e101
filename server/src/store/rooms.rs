//! Open rooms: turning a change into a write, loading one room, and finding many.

use std::sync::atomic::AtomicI64;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::{Context as _, ensure};
use noughts_protocol::{Error, RoomCode};
use noughts_room::parts::{PairingRules, Phase};
use noughts_room::{Change, Context, Lifetimes, Room, ServiceTime, Setup, UnixTime};
use noughts_rules::PerSeat;

use super::database::{Effect, ReportRow, RoomId, RoomRow, Snapshot, Step, Version, Write, sql, unix_now};
use super::document::{self, ReportDocument, json};
use super::query::Store;

/// How many rooms are listed at a time.
const PAGE: i64 = 256;

/// A room, and what the store knows of it besides.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct StoredRoom {
    pub id: RoomId,
    pub room: Room,
    /// No deadline of the room is earlier than this.
    pub due_at: Option<ServiceTime>,
    /// In an event: how far the pairing had come when it was last reported.
    reported: Option<usize>,
}

impl StoredRoom {
    /// Gives a new room its id, and the write that creates it.
    pub fn create(room: Room, now: UnixTime) -> (StoredRoom, Write) {
        static NEWEST_ID: AtomicI64 = AtomicI64::new(0);
        // The time, then random bits that keep nodes apart.
        NEWEST_ID.fetch_max(now.0 << 20 | rand::random_range(0..1 << 19), Relaxed);
        let (id, due_at) = (RoomId(NEWEST_ID.fetch_add(1, Relaxed)), room.next_change());
        let stored = StoredRoom { id, reported: progress(&room), room, due_at };
        let effect = Effect::Create(snapshot(&stored.room, now));
        let write = Write { version: stored.version(), effect, due_at, record: None, report: None };
        (stored, write)
    }

    pub fn version(&self) -> Version {
        Version { room: self.id, seq: self.room.seq() }
    }

    /// The write for the change that was just made to the room.
    pub fn write(&mut self, change: Change, context: &Context) -> Write {
        let (version, deadline) = (self.version(), self.room.next_deadline(context));
        let record = match change {
            Change::Moved(played, at) => {
                // Most moves put the deadline later, and then leave the index alone: waking early does no harm.
                let due_at = deadline.filter(|&deadline| self.due_at.is_none_or(|stored| deadline < stored));
                self.due_at = due_at.or(self.due_at);
                let effect = Effect::Append(Step { notation: played.to_string(), at });
                return Write { version, effect, due_at, record: None, report: None };
            }
            Change::Finished(record) => Some(record),
            _ => None,
        };
        self.due_at = deadline;
        let effect = if self.room.is_closed() {
            Effect::Delete
        } else {
            Effect::Replace(snapshot(&self.room, context.now.unix))
        };
        let has_news = std::mem::replace(&mut self.reported, progress(&self.room)) != self.reported;
        let report =
            self.room.pairing().filter(|_| has_news).map(|PairingRules { event_id, number, report, .. }| {
                Box::new(ReportRow {
                    event_id: event_id.clone(),
                    pairing: *number,
                    progress: report.progress(),
                    report: json(&ReportDocument(report.clone())),
                })
            });
        Write { version, effect, due_at: deadline, record, report }
    }

    /// If the stored time has passed and no deadline came, makes the change that stores the right one.
    pub fn reschedule(&mut self, now: ServiceTime) -> Option<Change> {
        self.due_at.filter(|&due_at| due_at <= now)?;
        self.room.seq += 1;
        Some(Change::Other)
    }
}

fn progress(room: &Room) -> Option<usize> {
    room.pairing().map(|pairing| pairing.report.progress())
}

/// Seekers meet if this is the same for both.
fn seek_key(Setup { start, clock, .. }: &Setup) -> String {
    let (initial, increment) = clock.map_or((0, 0), |clock| (clock.initial_ms, clock.increment_ms));
    format!("{} {initial} {increment}", start.variant().id())
}

pub(super) fn snapshot(room: &Room, now: UnixTime) -> Snapshot {
    Snapshot {
        code: room.code,
        document: document::write(room),
        players: PerSeat::from_fn(|seat| room.seats[seat].as_ref().map(|occupant| occupant.player.id.clone())),
        is_over: matches!(room.round.phase, Phase::Over { .. })
            && room.pairing().is_none_or(|pairing| pairing.report.is_done),
        saw_a_move: room.ever_saw_a_move,
        idle_since: room.vacant_since.unwrap_or(now),
        seeking: room.sought().as_ref().map(seek_key),
    }
}

pub(super) fn restore(row: RoomRow, known: Option<&StoredRoom>) -> anyhow::Result<StoredRoom> {
    let mut room = match row.document {
        Some(text) => document::read(&text)?,
        None => known.context("its document is missing")?.room.clone(),
    };
    for (seq, step) in row.steps {
        ensure!(seq == room.seq() + 1, "change {} is missing", room.seq() + 1);
        room.replay(step.notation.parse()?, step.at).with_context(|| format!("change {seq} breaks the rules"))?;
    }
    Ok(StoredRoom { id: row.id, reported: progress(&room), room, due_at: row.due_at })
}

impl Store {
    /// Reads only what a `known` copy lacks.
    pub async fn room(&self, code: RoomCode, known: Option<&StoredRoom>) -> Result<Option<StoredRoom>, Error> {
        let row = self.with_timeout(self.database.load(code, known.map(StoredRoom::version))).await?;
        self.intact(row.map(|row| restore(row, known)).transpose(), || format!("room {code}"))
    }

    /// A page of the open rooms past `after`, in order of id.
    pub async fn rooms_after(&self, after: RoomId) -> Result<Vec<(RoomId, RoomCode)>, Error> {
        self.read(sql!("SELECT id, code FROM rooms WHERE id > $1 ORDER BY id LIMIT $2", after, PAGE)).await
    }

    /// A page of the rooms past `after` that may have expired.
    pub async fn idle_rooms(&self, lifetimes: Lifetimes, after: RoomId) -> Result<Vec<(RoomId, RoomCode)>, Error> {
        let [played, unplayed] = [true, false].map(|saw_a_move| (unix_now() - lifetimes.ttl(saw_a_move)).0);
        let select = "SELECT id, code FROM rooms
                      WHERE id > $1 AND (idle_since <= $2 OR (idle_since <= $3 AND NOT saw_a_move)) ORDER BY id LIMIT $4";
        self.read(sql!(select, after, played, unplayed, PAGE)).await
    }

    /// Every room where the player has a seat.
    pub async fn rooms_of(&self, player_id: &str) -> Result<Vec<RoomCode>, Error> {
        let rows = self.read(sql!("SELECT code FROM rooms WHERE x = $1 OR o = $1", player_id)).await?;
        Ok(rows.into_iter().map(|(code,)| code).collect())
    }

    /// The longest-waiting seekers of this game, other than this player, in rooms made before this one.
    pub async fn seekers(&self, setup: &Setup, player_id: &str, before: RoomId) -> Result<Vec<RoomCode>, Error> {
        let select = "SELECT code FROM rooms WHERE seeking = $1 AND x <> $2 AND id < $3 ORDER BY id LIMIT 16";
        let rows = self.read(sql!(select, seek_key(setup), player_id, before)).await?;
        Ok(rows.into_iter().map(|(code,)| code).collect())
    }

    /// A page of the rooms that are due to be looked at, from this one on, soonest first.
    pub async fn due_rooms(&self, skipped: usize) -> Result<Vec<(ServiceTime, RoomCode)>, Error> {
        let select = "SELECT due_at, code FROM rooms WHERE due_at IS NOT NULL ORDER BY due_at LIMIT $1 OFFSET $2";
        let rows = self.read(sql!(select, PAGE, skipped)).await?;
        Ok(rows.into_iter().map(|(due_at, code)| (ServiceTime(due_at), code)).collect())
    }

    pub async fn last_connected(&self) -> Result<Option<ServiceTime>, Error> {
        self.with_timeout(self.database.last_connected()).await
    }
}
