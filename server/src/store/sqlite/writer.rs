//! Everything that changes the database. One thread does it all.

use std::collections::HashMap;

use anyhow::Result;
use noughts_protocol::api::GameRecord;
use rusqlite::{Connection, OptionalExtension, params};

use crate::store::{Effect, MAX_BEAT_MS, RoomId, Snapshot, Write, credits};
use crate::time::{Moment, ServiceMs, unix_now};

/// Loading a room scans the journal, and folding it pauses commits. Both stay short at this length.
const JOURNAL_LIMIT: usize = 8192;

pub(super) struct Writer {
    connection: Connection,
    /// `None` when the journal must be folded before the next write: at the start, and after a failure.
    journal: Option<Journal>,
}

/// Stands in for the index that the journal doesn't have.
#[derive(Default)]
struct Journal {
    length: usize,
    /// The newest `seq` of each room that has a move in it.
    heads: HashMap<RoomId, u64>,
}

impl Writer {
    pub fn new(connection: Connection) -> Writer {
        Writer { connection, journal: None }
    }

    pub fn commit(&mut self, writes: &[Write]) -> Result<Vec<bool>> {
        let journal = self.journal.take().filter(|journal| journal.length < JOURNAL_LIMIT);
        let (stored, journal) = in_transaction(&self.connection, |database| {
            let mut journal = journal.map_or_else(|| fold_journal(database), Ok)?;
            let stored = writes.iter().map(|write| apply(database, &mut journal, write)).collect::<Result<_>>()?;
            Ok((stored, journal))
        })?;
        self.journal = Some(journal);
        Ok(stored)
    }

    /// Gives the time, and the horizon.
    pub fn beat(&mut self, horizon: ServiceMs) -> Result<(Moment, ServiceMs)> {
        in_transaction(&self.connection, |database| {
            let update = "UPDATE service_clock SET now = now + max(0, min(?1 - unix, ?2)), unix = ?1,
                          horizon = max(horizon, ?3) RETURNING now, unix, horizon";
            let (service, unix, horizon) =
                database.prepare_cached(update)?.query_row([unix_now(), MAX_BEAT_MS, horizon], |row| row.try_into())?;
            Ok((Moment { service, unix }, horizon))
        })
    }
}

/// With cached statements, which `rusqlite::Transaction` doesn't use.
fn in_transaction<T>(database: &Connection, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
    let attempt = || {
        run(database, "BEGIN IMMEDIATE", [])?;
        let done = work(database)?;
        run(database, "COMMIT", [])?;
        Ok(done)
    };
    attempt().inspect_err(|_| {
        // Some failures have rolled back already.
        let _ = database.execute_batch("ROLLBACK");
    })
}

fn run(database: &Connection, statement: &str, values: impl rusqlite::Params) -> Result<usize> {
    Ok(database.prepare_cached(statement)?.execute(values)?)
}

fn fold_journal(database: &Connection) -> Result<Journal> {
    let keep = "INSERT INTO steps SELECT room, journal.seq, move, at FROM journal CROSS JOIN rooms
                WHERE rooms.id = room AND journal.seq > rooms.seq ORDER BY room, journal.seq";
    run(database, keep, [])?;
    run(database, "DELETE FROM journal", [])?;
    Ok(Journal::default())
}

fn apply(database: &Connection, journal: &mut Journal, write: &Write) -> Result<bool> {
    let Write { room, seq, .. } = *write;
    match &write.effect {
        Effect::Create(snapshot) => return create(database, room, seq, snapshot),
        _ if head(database, journal, room)? != Some(seq - 1) => return Ok(false),
        Effect::Step(step) => {
            run(database, "INSERT INTO journal VALUES (?1, ?2, ?3, ?4)", params![room, seq, step.notation, step.at])?;
            journal.length += 1;
            journal.heads.insert(room, seq);
            return Ok(true);
        }
        Effect::Replace(Snapshot { document, players, is_over, ever_saw_a_move, idle_since, .. }) => {
            let update =
                "UPDATE rooms SET seq = ?2, is_over = ?3, played = ?4, idle_since = ?5, document = ?6 WHERE id = ?1";
            run(database, update, params![room, seq, is_over, ever_saw_a_move, idle_since, document])?;
            // Apart, because setting an indexed column rewrites its index even if the value is the same.
            let reseat = "UPDATE rooms SET x = ?2, o = ?3 WHERE id = ?1 AND (x IS NOT ?2 OR o IS NOT ?3)";
            run(database, reseat, params![room, players.x, players.o])?;
        }
        Effect::Close => drop(run(database, "DELETE FROM rooms WHERE id = ?1", [room])?),
    }
    run(database, "DELETE FROM steps WHERE room = ?1", [room])?;
    journal.heads.remove(&room);
    if let Some(record) = &write.record {
        add_game(database, record)?;
    }
    Ok(true)
}

fn head(database: &Connection, journal: &Journal, room: RoomId) -> Result<Option<u64>> {
    if let Some(&seq) = journal.heads.get(&room) {
        return Ok(Some(seq));
    }
    let query = "SELECT coalesce((SELECT max(seq) FROM steps WHERE room = ?1), seq) FROM rooms WHERE id = ?1";
    Ok(database.prepare_cached(query)?.query_row([room], |row| row.get(0)).optional()?)
}

fn create(database: &Connection, room: RoomId, seq: u64, snapshot: &Snapshot) -> Result<bool> {
    let Snapshot { code, document, players, is_over, ever_saw_a_move, idle_since } = snapshot;
    let insert = "INSERT INTO rooms VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9) ON CONFLICT DO NOTHING";
    let values =
        params![room, code.to_string(), seq, players.x, players.o, is_over, ever_saw_a_move, idle_since, document];
    Ok(run(database, insert, values)? == 1)
}

fn add_game(database: &Connection, record: &GameRecord) -> Result<()> {
    run(database, "INSERT INTO games (id, record) VALUES (?1, ?2)", [&record.id, &serde_json::to_string(record)?])?;
    let number = database.last_insert_rowid();
    for credit in credits(record) {
        let player = &credit.player.id;
        if credit.is_listed {
            run(database, "INSERT INTO player_games VALUES (?1, ?2)", params![player, number])?;
        }
        let Some(tally) = credit.tally else { continue };
        let add = "INSERT INTO tallies VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT DO UPDATE
                   SET name = ?3, wins = wins + ?4, losses = losses + ?5, draws = draws + ?6";
        run(database, add, params![player, "", credit.player.name.as_str(), tally.wins, tally.losses, tally.draws])?;
        if credit.is_listed {
            run(
                database,
                add,
                params![player, credit.opponent.id, None::<&str>, tally.wins, tally.losses, tally.draws],
            )?;
        }
    }
    Ok(())
}
