//! One event as a document: loading what has changed in it, and turning its changes into a write.

use std::collections::HashMap;
use std::time::Duration;

use anyhow::ensure;
use noughts_protocol::{Error, PlayerId, RoomCode};
use noughts_room::event::{Event, EventPairing, Stage};
use noughts_room::{Context, Liveness, NodeId, Report, ServiceTime};
use serde::Deserialize;

use super::PairingFilter;
use crate::store::database::{Statement, Write, sql, to_json};
use crate::store::document::{Document, Version};
use crate::store::groups::add_event_to;
use crate::store::players::delete_some_expired_names;
use crate::store::query::Store;

/// If a node dies while it has orders to give, another node takes them up after this long.
const ORDER_TIMEOUT: Duration = Duration::from_secs(1);

/// An event, and what the store holds for it besides.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct StoredEvent {
    pub event: Event,
    /// The code that the store has reserved for the event.
    reserved_code: Option<RoomCode>,
    due_at: Option<ServiceTime>,
    /// What its rooms have reported, by pairing. The write that stores their counting also deletes them.
    reports: Vec<(u32, Report)>,
    is_deleted: bool,
    /// The group that a new event is for, until the event's first write has stored that.
    new_in_group: Option<RoomCode>,
}

/// What one node knows of the players who follow an event there.
#[derive(Default)]
pub(crate) struct Followers(pub HashMap<PlayerId, Follower>);

pub(crate) struct Follower {
    /// Whether they are ready to play from one of their connections.
    pub is_present: bool,
    /// How long their address must wait before it may start another game.
    pub wait_to_play: Duration,
}

impl StoredEvent {
    pub fn new(event: Event, new_in_group: Option<RoomCode>) -> StoredEvent {
        StoredEvent { event, reserved_code: None, due_at: None, reports: Vec::new(), is_deleted: false, new_in_group }
    }

    /// When the event must next be woken. With orders to give, that is soon, in case this node dies first.
    fn next_due_at(&self, now: ServiceTime) -> Option<ServiceTime> {
        if self.event.orders().is_empty() {
            return self.event.next_deadline(now);
        }
        let is_soon = |due_at: &ServiceTime| now < *due_at && *due_at <= now + ORDER_TIMEOUT;
        self.due_at.filter(is_soon).or(Some(now + ORDER_TIMEOUT))
    }

    /// An event is deleted only if it never started, and so has no pairings.
    fn deletion(&self) -> Vec<Statement> {
        let Event { id, seq, .. } = &self.event;
        vec![
            sql!("DELETE FROM events WHERE id = $1 AND seq = $2 RETURNING 1", id, seq).required(),
            sql!("DELETE FROM entrants WHERE event = $1", id),
            sql!("DELETE FROM group_events WHERE event = $1", id),
            free_code(self.reserved_code),
            // Entrants who did nothing else here have had their names kept for just as long, and those go too.
            delete_some_expired_names(),
        ]
    }
}

impl Document for StoredEvent {
    type Key = String;
    type Connections = Followers;

    async fn load(store: &Store, id: &String, known: Option<&StoredEvent>) -> Result<Option<StoredEvent>, Error> {
        // It is one statement, so that it sees the store at one moment.
        let select = "SELECT 'head', seq, due_at, document FROM events WHERE id = $1
            UNION ALL SELECT 'entrant', number, NULL, entrants.document FROM events CROSS JOIN entrants
                      WHERE id = $1 AND events.seq > $2 AND event = id AND entrants.seq > $2
            UNION ALL SELECT 'pairing', number, NULL, pairings.document FROM events CROSS JOIN pairings
                      WHERE id = $1 AND seq > $2 AND event = id AND is_done = 0
            UNION ALL SELECT 'report', pairing, NULL, report FROM reports WHERE event = $1
            ORDER BY 2";
        let known = known.map(|known| &known.event);
        let rows = store.read(sql!(select, id, known.map_or(0, |known| known.seq))).await?;
        let name = || format!("event {id}");
        let Some(mut stored) = store.intact(restore(id, rows, known), name)? else { return Ok(None) };
        if !stored.event.is_current_format {
            let newest_first = store.pairings(id, PairingFilter::ALL).await?;
            let pairings: Vec<_> = newest_first.into_iter().rev().map(|(_, pairing)| pairing).collect();
            store.intact(check_entrants(&stored.event, &pairings), name)?;
            stored.event.upgrade_from_version_2(&pairings);
        }
        Ok(Some(stored))
    }

    fn catch_up(&mut self, Followers(followers): &Followers, others: &Liveness, context: &Context) {
        let (event, now) = (&mut self.event, context.now.service);
        for (pairing, report) in &self.reports {
            event.count(*pairing, report, now);
        }
        let is_present = |id: &PlayerId| followers.get(id).is_some_and(|follower| follower.is_present);
        event.note_followers(!followers.is_empty(), is_present, others, context);
        event.delay_players(|id| followers.get(id).map_or(Duration::ZERO, |follower| follower.wait_to_play), now);
        self.is_deleted = event.is_abandoned(context);
        event.advance(context);
    }

    fn take_write(&mut self, context: &Context) -> Option<Write> {
        if self.is_deleted {
            return Some(Write::Statements(self.deletion()));
        }
        // A new pairing is stored with its room's code before the room is made, so that making it twice gives one room.
        self.event.assign_rooms(RoomCode::random);
        let due_at = self.next_due_at(context.now.service);
        self.event.changes.head |= !self.reports.is_empty() || self.due_at != due_at;
        let (entrants, pairings) = self.event.take_changes()?;
        self.due_at = due_at;

        let event = &self.event;
        let mut statements = if event.seq == 1 { insert_head(event, due_at) } else { vec![update_head(event, due_at)] };
        statements.extend(self.new_in_group.take().map(|group| add_event_to(group, &event.id)));
        if self.reserved_code.is_some() && event.code.is_none() {
            statements.push(free_code(self.reserved_code));
        }
        self.reserved_code = event.code;
        statements.extend(entrants.into_iter().map(|index| put_entrant(event, index)));
        statements.extend(pairings.iter().map(|(&number, pairing)| put_pairing(&event.id, number, pairing)));
        // A report is deleted only at the progress that was counted, since its room may have replaced it meanwhile.
        let delete = "DELETE FROM reports WHERE event = $1 AND pairing = $2 AND progress = $3";
        statements
            .extend(self.reports.drain(..).map(|(number, report)| sql!(delete, event.id, number, report.progress())));
        Some(Write::Statements(statements))
    }

    fn version(&self) -> Version {
        Version { generation: 0, seq: self.event.seq }
    }

    fn due_at(&self) -> Option<ServiceTime> {
        self.due_at
    }

    fn nodes(&self) -> Vec<NodeId> {
        self.event.followed_on.iter().map(|following| following.node).collect()
    }

    fn is_deleted(&self) -> bool {
        self.is_deleted
    }
}

/// One row of the query that loads an event.
#[derive(Deserialize)]
struct Row {
    table: Table,
    /// The head's `seq`, an entrant's index, or a pairing's number.
    number: u64,
    due_at: Option<ServiceTime>,
    document: String,
}

#[derive(PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Table {
    Head,
    Entrant,
    Pairing,
    Report,
}

fn restore(id: &str, rows: Vec<Row>, known: Option<&Event>) -> anyhow::Result<Option<StoredEvent>> {
    let Some(head) = rows.iter().find(|row| row.table == Table::Head) else { return Ok(None) };
    let event = match known {
        Some(known) if known.seq == head.number => known.clone(),
        _ => Event {
            id: id.to_owned(),
            seq: head.number,
            entrants: known.map(|known| known.entrants.clone()).unwrap_or_default(),
            ..serde_json::from_str(&head.document)?
        },
    };
    let mut stored = StoredEvent { reserved_code: event.code, due_at: head.due_at, ..StoredEvent::new(event, None) };
    let Event { entrants, pairings, .. } = &mut stored.event;
    for Row { table, number, document, .. } in rows {
        let (index, number) = (number as usize, number as u32);
        match table {
            Table::Head => {}
            Table::Entrant if index < entrants.len() => entrants[index] = serde_json::from_str(&document)?,
            Table::Entrant => {
                ensure!(index == entrants.len(), "entrant {} is missing", entrants.len());
                entrants.push(serde_json::from_str(&document)?);
            }
            Table::Pairing => drop(pairings.insert(number, serde_json::from_str(&document)?)),
            Table::Report => stored.reports.push((number, serde_json::from_str(&document)?)),
        }
    }
    check_entrants(&stored.event, stored.event.pairings.values())?;
    Ok(Some(stored))
}

/// Checks that every entrant who is named by an index is there.
fn check_entrants<'a>(event: &Event, pairings: impl IntoIterator<Item = &'a EventPairing>) -> anyhow::Result<()> {
    let paired = pairings.into_iter().flat_map(|pairing| [Some(pairing.x), pairing.o]).flatten();
    let met = event.entrants.iter().flat_map(|entrant| &entrant.meetings).map(|meeting| meeting.opponent);
    ensure!(paired.chain(met).all(|index| index < event.entrants.len()), "an entrant is missing");
    Ok(())
}

/// These statements are refused if the event's id or its code is taken.
pub(in crate::store) fn insert_head(event: &Event, due_at: Option<ServiceTime>) -> Vec<Statement> {
    let reserve = "INSERT INTO codes VALUES ($1, 'event') ON CONFLICT DO NOTHING RETURNING 1";
    let insert = "INSERT INTO events VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING RETURNING 1";
    event
        .code
        .map(|code| sql!(reserve, code).required())
        .into_iter()
        .chain([with_head(insert, event, due_at)])
        .collect()
}

/// This statement is the event's compare-and-set.
fn update_head(event: &Event, due_at: Option<ServiceTime>) -> Statement {
    let update =
        "UPDATE events SET code = $2, seq = $3, organiser = $4, is_finished = $5, due_at = $6, idle_since = $7,
                  document = $8 WHERE id = $1 AND seq + 1 = $3 RETURNING 1";
    with_head(update, event, due_at)
}

fn with_head(text: &'static str, event: &Event, due_at: Option<ServiceTime>) -> Statement {
    let is_finished = i64::from(event.stage == Stage::Finished);
    let idle_since = event.may_lapse().then_some(event.idle_since);
    sql!(text, event.id, event.code, event.seq, event.organiser.id, is_finished, due_at, idle_since, to_json(event))
        .required()
}

fn free_code(code: Option<RoomCode>) -> Statement {
    sql!("DELETE FROM codes WHERE code = $1", code)
}

pub(in crate::store) fn put_entrant(event: &Event, index: usize) -> Statement {
    let upsert = "INSERT INTO entrants VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (event, number) DO UPDATE
                  SET seq = $3, player = $4, is_removed = $5, document = $6";
    let entrant = &event.entrants[index];
    sql!(upsert, event.id, index, event.seq, entrant.player.id, i64::from(entrant.is_removed), to_json(entrant))
}

fn put_pairing(event_id: &str, number: u32, pairing: &EventPairing) -> Statement {
    let upsert = "INSERT INTO pairings VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (event, number) DO UPDATE
                  SET is_done = $6, document = $7";
    let is_done = i64::from(pairing.report.is_done);
    sql!(upsert, event_id, number, pairing.round, pairing.x, pairing.o, is_done, to_json(pairing))
}
