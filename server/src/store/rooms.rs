//! Open rooms: turning a change into a write, loading one room, and finding many.

use std::sync::atomic::AtomicI64;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::{Context as _, ensure};
use noughts_protocol::{Error, PlayerId, Reason, RoomCode};
use noughts_room::{Change, Context, Liveness, NodeId, Room, RoomSnapshot, ServiceTime, Setup, Sockets, UnixTime};
use noughts_rules::{Opening, Seat};

use super::database::{Write, sql, to_json, unix_now};
use super::document::{Document, Version};
use super::query::Store;
use super::room_write::{Effect, ReportRow, RoomColumns, RoomId, RoomRow, RoomWrite, Step};

/// How many rooms are listed at a time.
const PAGE: i64 = 256;

/// A room, and what the store knows of it besides.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct StoredRoom {
    pub id: RoomId,
    pub room: Room,
    /// Whether this copy's own change was that time ran out. A copy that lost the race to store it is thrown away, so
    /// just one node alerts the players.
    pub has_just_timed_out: bool,
    /// Whether the room has yet to be written for the first time.
    is_new: bool,
    due_at: Option<ServiceTime>,
    /// In an event: how far the pairing had come when it was last reported.
    reported: Option<usize>,
}

/// The sockets that this node has in a room. They name the room's id, since its code may pass to another room.
#[derive(Clone, Copy, Default)]
pub(crate) struct LocalSockets {
    pub room: RoomId,
    pub sockets: Sockets,
}

impl StoredRoom {
    /// Gives a new room its id.
    pub fn new(room: Room) -> StoredRoom {
        static NEWEST_ID: AtomicI64 = AtomicI64::new(0);
        // An id is the time, followed by random bits that keep the ids of different nodes apart.
        NEWEST_ID.fetch_max(unix_now().0 << 20 | rand::random_range(0..1 << 19), Relaxed);
        let id = RoomId(NEWEST_ID.fetch_add(1, Relaxed));
        StoredRoom { id, reported: progress(&room), room, has_just_timed_out: false, is_new: true, due_at: None }
    }

    /// Gives a report for the room's event, if the pairing has come further since the last one.
    fn take_report(&mut self) -> Option<ReportRow> {
        let pairing = self.room.pairing().filter(|_| self.reported != progress(&self.room))?;
        self.reported = Some(pairing.report.progress());
        Some(ReportRow {
            event: pairing.event_id.clone(),
            pairing: pairing.number,
            progress: pairing.report.progress(),
            report: to_json(&pairing.report),
        })
    }
}

impl Document for StoredRoom {
    type Key = RoomCode;
    type Connections = LocalSockets;

    async fn load(store: &Store, code: &RoomCode, known: Option<&StoredRoom>) -> Result<Option<StoredRoom>, Error> {
        let row = store.with_timeout(store.database.load_room(*code, known.map(StoredRoom::version))).await?;
        store.intact(row.map(|row| restore(row, known)).transpose(), || format!("room {code}"))
    }

    fn catch_up(&mut self, local: &LocalSockets, others: &Liveness, context: &Context) {
        let sockets = if local.room == self.id { local.sockets } else { Sockets::default() };
        let seq = self.room.seq();
        self.room.reconcile(&sockets, others, context);
        // The stored time has passed, and yet nothing has changed. Either moves have put the deadline off, and the right
        // time must be stored; or the win can now be claimed, and a new state must say so.
        if self.room.seq() == seq && self.due_at.is_some_and(|due_at| due_at <= context.now.service) {
            self.room.touch();
        }
    }

    fn take_write(&mut self, context: &Context) -> Option<Write> {
        let change = self.room.take_change()?;
        let (room, seq, deadline) = (self.id, self.room.seq(), self.room.next_deadline(context));
        if let Change::Moved(played, at) = change {
            // Most moves put the deadline later. The stored time is then left alone, since waking early does no harm.
            let due_at = deadline.filter(|&deadline| self.due_at.is_none_or(|stored| deadline < stored));
            self.due_at = due_at.or(self.due_at);
            let effect = Effect::Append(Step { notation: played.to_string(), at });
            return Some(Write::Room(RoomWrite { room, seq, effect, due_at, record: None, report: None }));
        }
        let effect = if self.room.is_closed() {
            Effect::Delete
        } else if self.is_new {
            Effect::Create(columns(&self.room, context.now.unix))
        } else {
            Effect::Replace(columns(&self.room, context.now.unix))
        };
        self.is_new = false;
        self.due_at = deadline;
        let record = if let Change::Finished(record) = change { Some(record) } else { None };
        self.has_just_timed_out |= record.as_ref().is_some_and(|record| record.result.reason == Reason::Timeout);
        Some(Write::Room(RoomWrite { room, seq, effect, due_at: deadline, record, report: self.take_report() }))
    }

    fn version(&self) -> Version {
        Version { generation: self.id.0, seq: self.room.seq() }
    }

    fn due_at(&self) -> Option<ServiceTime> {
        self.due_at
    }

    fn nodes(&self) -> Vec<NodeId> {
        self.room.nodes().collect()
    }

    fn is_deleted(&self) -> bool {
        self.room.is_closed()
    }
}

fn progress(room: &Room) -> Option<usize> {
    room.pairing().map(|pairing| pairing.report.progress())
}

/// Two seekers are seated together if this is the same for both.
fn seek_key(Setup { start, clock, .. }: &Setup) -> String {
    let (initial, increment) = clock.map_or((0, 0), |clock| (clock.initial_ms, clock.increment_ms));
    let kind = if clock.is_some_and(|clock| clock.per_move_ms.is_some()) { " per move" } else { "" };
    let opening = if start.opening() == Opening::Free { String::new() } else { format!(" {}", start.opening()) };
    format!("{} {initial} {increment}{kind}{opening}", start.variant().id())
}

pub(super) fn columns(room: &Room, now: UnixTime) -> RoomColumns {
    let [x, o] = Seat::BOTH.map(|seat| room.player(seat).map(|player| player.id.clone()));
    RoomColumns {
        code: room.code(),
        x,
        o,
        is_over: room.is_over(),
        saw_a_move: room.has_seen_a_move(),
        // The sweep for expired rooms must not keep waking a slow game, which its own deadline will wake.
        idle_since: if room.is_kept_by_its_clock() { UnixTime(i64::MAX) } else { room.vacant_since().unwrap_or(now) },
        seeking: room.sought().as_ref().map(seek_key),
        document: to_json(&room.snapshot()),
    }
}

pub(super) fn read_snapshot(text: &str) -> anyhow::Result<Room> {
    Ok(serde_json::from_str::<RoomSnapshot>(text)?.try_into()?)
}

pub(super) fn restore(row: RoomRow, known: Option<&StoredRoom>) -> anyhow::Result<StoredRoom> {
    let mut room = match row.document {
        Some(text) => read_snapshot(&text)?,
        None => known.context("its document is missing")?.room.clone(),
    };
    for (seq, step) in row.steps {
        ensure!(seq == room.seq() + 1, "change {} is missing", room.seq() + 1);
        room.replay(step.notation.parse()?, step.at).with_context(|| format!("change {seq} breaks the rules"))?;
    }
    Ok(StoredRoom {
        id: row.id,
        reported: progress(&room),
        room,
        has_just_timed_out: false,
        is_new: false,
        due_at: row.due_at,
    })
}

impl Store {
    /// A page of the open rooms past `after`, in order of id.
    pub async fn rooms_after(&self, after: RoomId) -> Result<Vec<(RoomId, RoomCode)>, Error> {
        self.read(sql!("SELECT id, code FROM rooms WHERE id > $1 ORDER BY id LIMIT $2", after, PAGE)).await
    }

    /// The rooms where the player has a seat, newest first.
    pub async fn rooms_of(&self, player_id: &PlayerId) -> Result<Vec<RoomCode>, Error> {
        self.read_values(sql!("SELECT code FROM rooms WHERE x = $1 OR o = $1 ORDER BY id DESC", player_id)).await
    }

    /// The rooms where someone other than this player seeks this game, longest-waiting first, up to the room `before`.
    pub async fn seekers(&self, setup: &Setup, player_id: &PlayerId, before: RoomId) -> Result<Vec<RoomCode>, Error> {
        let select = "SELECT code FROM rooms WHERE seeking = $1 AND x <> $2 AND id < $3 ORDER BY id LIMIT 16";
        self.read_values(sql!(select, seek_key(setup), player_id, before)).await
    }
}
