//! Events: loading what has changed in one, storing a change, and finding them.

use std::time::Duration;

use anyhow::ensure;
use noughts_protocol::api::EventSummary;
use noughts_protocol::{Error, RoomCode};
use noughts_room::ServiceTime;
use noughts_room::parts::{Event, EventPairing, Report, Stage};
use serde::Deserialize;

use super::database::{Statement, sql, unix_now};
use super::document::{ReportDocument, json};
use super::event_document::{EntrantDocument, HeadDocument, PairingDocument};
use super::query::Store;

/// An event, and what the store holds for it besides.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct StoredEvent {
    pub event: Event,
    pub due_at: Option<ServiceTime>,
    /// What its rooms have reported, by pairing, that it hasn't counted.
    pub reports: Vec<(u32, Report)>,
}

/// Which of an event's pairings to list, newest first.
pub(crate) struct PairingFilter {
    pub round: Option<u32>,
    /// An entrant's index.
    pub entrant: Option<usize>,
    pub before: i64,
    pub limit: i64,
}

/// The table that a row is from.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Source {
    Head,
    Entrant,
    Pairing,
    Report,
}

/// Its source; its number, or the head's `seq`; the head's `due_at`; its document.
type Row = (Source, u64, Option<i64>, String);

impl Store {
    /// Reads only what a `known` copy lacks. It is one statement, so that it sees one moment.
    pub async fn event(&self, id: &str, known: Option<Event>) -> Result<Option<StoredEvent>, Error> {
        let select = "SELECT 'head', seq, due_at, document FROM events WHERE id = $1
            UNION ALL SELECT 'entrant', number, NULL, entrants.document FROM events CROSS JOIN entrants
                      WHERE id = $1 AND events.seq > $2 AND event = id AND entrants.seq > $2
            UNION ALL SELECT 'pairing', number, NULL, pairings.document FROM events CROSS JOIN pairings
                      WHERE id = $1 AND seq > $2 AND event = id AND is_done = 0
            UNION ALL SELECT 'report', pairing, NULL, report FROM reports WHERE event = $1
            ORDER BY 2";
        let rows = self.read(sql!(select, id, known.as_ref().map_or(0, |known| known.seq))).await?;
        let Some((mut stored, is_version_2)) = self.intact(restore(id, rows, known), || format!("event {id}"))? else {
            return Ok(None);
        };
        if is_version_2 {
            let all = PairingFilter { round: None, entrant: None, before: i64::MAX, limit: i64::MAX };
            let pairings: Vec<_> =
                self.pairings(id, all).await?.into_iter().rev().map(|(_, pairing)| pairing).collect();
            self.intact(check_entrants(&stored.event, &pairings), || format!("event {id}"))?;
            stored.event.upgrade_from_version_2(&pairings);
        }
        Ok(Some(stored))
    }

    /// Deletes an event that never started, and so has no pairings. Says `false` if it has changed meanwhile.
    pub async fn delete_event(&self, event: &Event) -> Result<bool, Error> {
        let head = sql!("DELETE FROM events WHERE id = $1 AND seq = $2 RETURNING 1", event.id, event.seq);
        self.write(vec![head.required(), sql!("DELETE FROM entrants WHERE event = $1", event.id)]).await
    }

    /// Stores what has changed, and deletes the reports, which that must have counted. Says `false` if another node
    /// got there first, or a new event's code is taken.
    pub async fn commit_event(&self, stored: &mut StoredEvent, due_at: Option<ServiceTime>) -> Result<bool, Error> {
        let event = &mut stored.event;
        event.changes.head |= !stored.reports.is_empty() || stored.due_at != due_at;
        let Some((entrants, pairings)) = event.take_changes() else { return Ok(true) };
        let update =
            "UPDATE events SET code = $2, seq = $3, organiser = $4, is_finished = $5, due_at = $6, idle_since = $7,
                      document = $8 WHERE id = $1 AND seq + 1 = $3 RETURNING 1";
        let head = insert_head(event, due_at);
        let mut statements = vec![if event.seq == 1 { head } else { Statement { text: update, ..head } }];
        statements.extend(entrants.into_iter().map(|index| put_entrant(event, index)));
        statements.extend(pairings.into_iter().map(|(number, pairing)| put_pairing(&event.id, number, pairing)));
        let delete = "DELETE FROM reports WHERE event = $1 AND pairing = $2 AND progress = $3";
        let counted = stored.reports.drain(..);
        statements.extend(counted.map(|(number, report)| sql!(delete, event.id, number, report.progress())));
        stored.due_at = due_at;
        self.write(statements).await
    }

    pub async fn event_with_code(&self, code: RoomCode) -> Result<Option<String>, Error> {
        Ok(self.event_ids(sql!("SELECT id FROM events WHERE code = $1", code)).await?.pop())
    }

    /// Every event that the player has organised or entered.
    pub async fn events_of(&self, player_id: &str) -> Result<Vec<String>, Error> {
        let select = "SELECT id FROM events WHERE organiser = $1 UNION SELECT event FROM entrants WHERE player = $1";
        self.event_ids(sql!(select, player_id)).await
    }

    pub async fn unfinished_events_of(&self, player_id: &str) -> Result<Vec<String>, Error> {
        let select = "SELECT id FROM events WHERE is_finished = 0
                      AND id IN (SELECT id FROM events WHERE organiser = $1 UNION SELECT event FROM entrants WHERE player = $1)";
        self.event_ids(sql!(select, player_id)).await
    }

    /// The events that are under way and not held.
    pub async fn running_events(&self) -> Result<Vec<String>, Error> {
        self.event_ids(sql!("SELECT id FROM events WHERE is_finished = 0 AND idle_since IS NULL")).await
    }

    pub async fn is_in_a_pairing(&self, player_id: &str) -> Result<bool, Error> {
        let select =
            "SELECT pairings.event FROM entrants JOIN pairings ON pairings.event = entrants.event AND is_done = 0
                      WHERE player = $1 AND entrants.number IN (x, o) LIMIT 1";
        Ok(!self.event_ids(sql!(select, player_id)).await?.is_empty())
    }

    /// A page of the events that the player has organised or entered, newest first, from before the one with this id.
    pub async fn event_summaries_of(
        &self,
        player_id: &str,
        before: Option<&str>,
        limit: i64,
    ) -> Result<Vec<EventSummary>, Error> {
        let select = "SELECT id, document FROM events
                      WHERE id IN (SELECT id FROM events WHERE organiser = $1 UNION SELECT event FROM entrants WHERE player = $1)
                        AND (id < $2 OR $2 IS NULL)
                      ORDER BY id DESC LIMIT $3";
        // PostgreSQL refuses text that holds a NUL, and no id does.
        let before = before.map(|id| id.replace('\0', ""));
        let rows: Vec<(String, String)> = self.read(sql!(select, player_id, before, limit)).await?;
        let summarize = |(id, text): (String, String)| {
            let event = serde_json::from_str::<HeadDocument>(&text)?.into_event(id, 0);
            Ok(event.summary_for(player_id))
        };
        self.intact(rows.into_iter().map(summarize).collect(), || format!("an event of player {player_id}"))
    }

    /// For the operator. A damaged one is left out.
    pub async fn unfinished_events(&self) -> Result<Vec<Event>, Error> {
        let mut events = Vec::new();
        for id in self.event_ids(sql!("SELECT id FROM events WHERE is_finished = 0 ORDER BY id")).await? {
            events.extend(self.event(&id, None).await.ok().flatten().map(|stored| stored.event));
        }
        Ok(events)
    }

    /// Some of the events that have a report to count, a deadline that has passed, or a code to give up.
    pub async fn due_events(&self, now: ServiceTime, code_lifetime: Duration) -> Result<Vec<String>, Error> {
        let select = "SELECT event FROM reports UNION SELECT id FROM events WHERE due_at <= $1
                      UNION SELECT id FROM events WHERE idle_since <= $2 LIMIT 1000";
        self.event_ids(sql!(select, now.0, (unix_now() - code_lifetime).0)).await
    }

    /// The service clock must run until then.
    pub async fn last_event_deadline(&self) -> Result<Option<ServiceTime>, Error> {
        let select = "SELECT due_at FROM events WHERE due_at IS NOT NULL ORDER BY due_at DESC LIMIT 1";
        Ok(self.read(sql!(select)).await?.pop().map(|(due_at,)| ServiceTime(due_at)))
    }

    pub async fn pairings(&self, id: &str, filter: PairingFilter) -> Result<Vec<(u32, EventPairing)>, Error> {
        let select = "SELECT number, document FROM pairings
                      WHERE event = $1 AND number < $2 AND (round = $3 OR $3 IS NULL) AND (x = $4 OR o = $4 OR $4 IS NULL)
                      ORDER BY number DESC LIMIT $5";
        let rows: Vec<(u32, String)> =
            self.read(sql!(select, id, filter.before, filter.round, filter.entrant, filter.limit)).await?;
        let parse = |(number, text): (u32, String)| Ok((number, serde_json::from_str::<PairingDocument>(&text)?.0));
        self.intact(rows.into_iter().map(parse).collect(), || format!("event {id}"))
    }

    async fn event_ids(&self, select: Statement) -> Result<Vec<String>, Error> {
        Ok(self.read(select).await?.into_iter().map(|(id,)| id).collect())
    }
}

/// Also says whether the event was stored in format version 2.
fn restore(id: &str, rows: Vec<Row>, known: Option<Event>) -> anyhow::Result<Option<(StoredEvent, bool)>> {
    let Some(&(_, seq, due_at, ref head)) = rows.iter().find(|row| matches!(row.0, Source::Head)) else {
        return Ok(None);
    };
    let head: HeadDocument = serde_json::from_str(head)?;
    let is_version_2 = head.is_version_2();
    let event = match known {
        Some(known) if known.seq == seq => known,
        known => Event {
            entrants: known.map(|known| known.entrants).unwrap_or_default(),
            ..head.into_event(id.to_owned(), seq)
        },
    };
    let mut stored = StoredEvent { event, due_at: due_at.map(ServiceTime), reports: Vec::new() };
    let Event { entrants, pairings, .. } = &mut stored.event;
    for (source, number, _, text) in rows {
        let (index, number) = (number as usize, number as u32);
        match source {
            Source::Entrant if index < entrants.len() => {
                entrants[index] = serde_json::from_str::<EntrantDocument>(&text)?.into_entrant()
            }
            Source::Entrant => {
                ensure!(index == entrants.len(), "entrant {} is missing", entrants.len());
                entrants.push(serde_json::from_str::<EntrantDocument>(&text)?.into_entrant());
            }
            Source::Pairing => drop(pairings.insert(number, serde_json::from_str::<PairingDocument>(&text)?.0)),
            Source::Head => {}
            Source::Report => stored.reports.push((number, serde_json::from_str::<ReportDocument>(&text)?.0)),
        }
    }
    check_entrants(&stored.event, stored.event.pairings.values())?;
    Ok(Some((stored, is_version_2)))
}

/// Checks that every entrant who is named by an index is there.
fn check_entrants<'a>(event: &Event, pairings: impl IntoIterator<Item = &'a EventPairing>) -> anyhow::Result<()> {
    let paired = pairings.into_iter().flat_map(|pairing| [Some(pairing.x), pairing.o]).flatten();
    let met = event.entrants.iter().flat_map(|entrant| &entrant.meetings).map(|meeting| meeting.opponent);
    ensure!(paired.chain(met).all(|index| index < event.entrants.len()), "an entrant is missing");
    Ok(())
}

pub(super) fn insert_head(event: &Event, due_at: Option<ServiceTime>) -> Statement {
    let insert = "INSERT INTO events SELECT $1, $2, $3, $4, $5, $6, $7, $8
                  WHERE NOT EXISTS (SELECT 1 FROM rooms WHERE code = $2) ON CONFLICT DO NOTHING RETURNING 1";
    let (is_finished, due_at) = (i64::from(event.stage == Stage::Finished), due_at.map(|time| time.0));
    let (idle_since, document) = (event.may_lapse().then_some(event.idle_since.0), json(&HeadDocument::of(event)));
    sql!(insert, event.id, event.code, event.seq, event.organiser.id, is_finished, due_at, idle_since, document)
        .required()
}

pub(super) fn put_entrant(event: &Event, index: usize) -> Statement {
    let upsert = "INSERT INTO entrants VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (event, number) DO UPDATE
                  SET seq = $3, player = $4, is_removed = $5, document = $6";
    let entrant = &event.entrants[index];
    let document = json(&EntrantDocument::of(entrant));
    sql!(upsert, event.id, index, event.seq, entrant.player.id, i64::from(entrant.is_removed), document)
}

fn put_pairing(event_id: &str, number: u32, pairing: EventPairing) -> Statement {
    let upsert = "INSERT INTO pairings VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (event, number) DO UPDATE
                  SET is_done = $6, document = $7";
    let (round, x, o, is_done) = (pairing.round, pairing.x, pairing.o, i64::from(pairing.report.is_done));
    sql!(upsert, event_id, number, round, x, o, is_done, json(&PairingDocument(pairing)))
}
