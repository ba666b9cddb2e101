//! Everything that changes the database. One thread does it all.

use std::collections::HashMap;

use anyhow::Result;
use noughts_protocol::api::GameRecord;
use noughts_room::{Moment, ServiceTime, UnixTime};
use rusqlite::{CachedStatement, Connection, OptionalExtension, params};

use super::checkpoints::Checkpoints;
use super::reader::query;
use crate::store::credit::{Credit, TOTALS, credits};
use crate::store::database::{Effect, MAX_BEAT, RoomId, Rows, Snapshot, Statement, Version, Write};

/// Loading a room scans the journal, which takes about a millisecond at this length.
const JOURNAL_LIMIT: usize = 24_576;
/// Only the oldest moves are folded. Commits then pause briefly, and most such moves' games have ended and need no copy.
const MOVES_A_FOLD: usize = 2048;
/// Past this many rooms, all are forgotten, and each is looked up again when it next changes.
const MAX_HEADS: usize = 16_384;

pub(super) struct Writer {
    connection: Connection,
    /// `None` when the journal must be folded before the next write: at the start, and after a failure.
    journal: Option<Journal>,
    checkpoints: Checkpoints,
}

/// Stands in for the index that the journal doesn't have.
struct Journal {
    /// SQLite's count of other processes' commits. After one, what is known here may be out of date.
    data_version: i64,
    length: usize,
    /// Every room that has a move in it, and others that changed lately.
    heads: HashMap<RoomId, Head>,
}

#[derive(Clone, Copy)]
struct Head {
    seq: u64,
    /// Whether some of the room's moves may be in `steps`.
    has_steps: bool,
}

impl Writer {
    pub fn new(connection: Connection) -> Writer {
        Writer { connection, journal: None, checkpoints: Checkpoints::new() }
    }

    pub fn connection(&self) -> &Connection {
        &self.connection
    }

    pub fn commit(&mut self, writes: &[Write]) -> Result<Vec<bool>> {
        let transaction = Transaction::begin(&self.connection)?;
        let mut journal = current_journal(&self.connection, self.journal.take())?;
        let stored = apply_all(&self.connection, &mut journal, writes)?;
        transaction.commit()?;
        self.journal = Some(journal);
        Ok(stored)
    }

    pub fn after_commit(&mut self) {
        self.checkpoints.after_commit(&self.connection);
    }

    /// The pages are written to the log as a commit's are, so this also fails on a full disk.
    pub fn dry_run(&mut self, writes: &[Write]) -> Result<()> {
        let _rolled_back = Transaction::begin(&self.connection)?;
        if !writes.is_empty() {
            apply_all(&self.connection, &mut current_journal(&self.connection, None)?, writes)?;
        }
        Ok(self.connection.cache_flush()?)
    }

    pub fn transact(&mut self, statements: &[Statement]) -> Result<Option<Rows>> {
        let transaction = Transaction::begin(&self.connection)?;
        let mut rows = Rows::new();
        for statement in statements {
            rows = query(&self.connection, statement)?;
            if statement.is_required && rows.is_empty() {
                return Ok(None);
            }
        }
        transaction.commit().map(|()| Some(rows))
    }

    pub fn beat(&mut self, unix: UnixTime, holds_clock: bool) -> Result<Moment> {
        let transaction = Transaction::begin(&self.connection)?;
        let update = "UPDATE service_clock SET now = now + max(0, min(?1 - unix, ?2)), unix = ?1 RETURNING now";
        let most = if holds_clock { 0 } else { MAX_BEAT.as_millis() as i64 };
        let now = self.connection.prepare_cached(update)?.query_row([unix.0, most], |row| row.get(0))?;
        transaction.commit().map(|()| Moment { service: ServiceTime(now), unix })
    }
}

/// Rolls back when dropped. Unlike `rusqlite::Transaction`, it uses cached statements.
struct Transaction<'a>(&'a Connection);

impl Transaction<'_> {
    fn begin(database: &Connection) -> Result<Transaction<'_>> {
        run(database, "BEGIN IMMEDIATE", []).map(|_| Transaction(database))
    }

    fn commit(self) -> Result<()> {
        run(self.0, "COMMIT", []).map(drop)
    }
}

impl Drop for Transaction<'_> {
    fn drop(&mut self) {
        if !self.0.is_autocommit() {
            let _ = run(self.0, "ROLLBACK", []);
        }
    }
}

fn run(database: &Connection, statement: &str, values: impl rusqlite::Params) -> Result<usize> {
    Ok(database.prepare_cached(statement)?.execute(values)?)
}

/// Folds all of the journal if what is known of it no longer holds, and some of it if it is long.
fn current_journal(database: &Connection, known: Option<Journal>) -> Result<Journal> {
    let data_version = database.prepare_cached("PRAGMA data_version")?.query_row([], |row| row.get(0))?;
    let Some(mut journal) = known.filter(|known| known.data_version == data_version && known.heads.len() < MAX_HEADS)
    else {
        fold(database, i32::MAX as usize)?;
        return Ok(Journal { data_version, length: 0, heads: HashMap::new() });
    };
    if journal.length >= JOURNAL_LIMIT {
        for room in fold(database, MOVES_A_FOLD)? {
            journal.heads.entry(room).and_modify(|head| head.has_steps = true);
        }
        journal.length -= MOVES_A_FOLD;
    }
    Ok(journal)
}

/// Takes the oldest moves out of the journal, and puts in `steps` those that their rooms still need. Gives those rooms.
fn fold(database: &Connection, moves: usize) -> Result<Vec<RoomId>> {
    let keep = "INSERT INTO steps SELECT room, journal.seq, move, at FROM journal CROSS JOIN rooms
                WHERE journal.rowid < (SELECT min(rowid) FROM journal) + ?1 AND rooms.id = room AND journal.seq > rooms.seq
                ORDER BY room, journal.seq RETURNING room";
    let rooms =
        database.prepare_cached(keep)?.query_map([moves], |row| row.get(0).map(RoomId))?.collect::<Result<_, _>>()?;
    run(database, "DELETE FROM journal WHERE rowid < (SELECT min(rowid) FROM journal) + ?1", [moves])?;
    Ok(rooms)
}

fn apply_all(database: &Connection, journal: &mut Journal, writes: &[Write]) -> Result<Vec<bool>> {
    let mut append = database.prepare_cached("INSERT INTO journal VALUES (?1, ?2, ?3, ?4)")?;
    writes.iter().map(|write| apply(database, &mut append, journal, write)).collect()
}

fn apply(database: &Connection, append: &mut CachedStatement, journal: &mut Journal, write: &Write) -> Result<bool> {
    let Version { room, seq } = write.version;
    let head = head_of(database, journal, room)?;
    let has_steps = head.is_some_and(|head| head.has_steps);
    let due_at = write.due_at.map(|time| time.0);
    // Indexed columns are set apart from the rest, because setting one rewrites its index even if the value is the same.
    let schedule =
        || run(database, "UPDATE rooms SET due_at = ?2 WHERE id = ?1 AND due_at IS NOT ?2", params![room.0, due_at]);
    match &write.effect {
        Effect::Create(Snapshot { code, document, players, is_over, saw_a_move, idle_since, seeking }) => {
            let insert = "INSERT INTO rooms SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11
                          WHERE NOT EXISTS (SELECT 1 FROM events WHERE code = ?2) ON CONFLICT DO NOTHING";
            let code = code.to_string();
            let values = params![
                room.0,
                code,
                seq,
                players.x,
                players.o,
                is_over,
                saw_a_move,
                idle_since.0,
                document,
                due_at,
                seeking
            ];
            return Ok(run(database, insert, values)? == 1);
        }
        _ if head.is_none_or(|head| head.seq != seq - 1) => return Ok(false),
        Effect::Append(step) => {
            append.execute(params![room.0, seq, step.notation, step.at.0])?;
            if due_at.is_some() {
                schedule()?;
            }
            journal.length += 1;
            journal.heads.insert(room, Head { seq, has_steps });
            return Ok(true);
        }
        Effect::Replace(Snapshot { document, players, is_over, saw_a_move, idle_since, seeking, .. }) => {
            let update = "UPDATE rooms SET seq = ?2, is_over = ?3, saw_a_move = ?4, idle_since = ?5, document = ?6
                          WHERE id = ?1 AND (x, o, seeking, due_at) IS (?7, ?8, ?9, ?10)";
            let (x, o) = (&players.x, &players.o);
            let values = params![room.0, seq, is_over, saw_a_move, idle_since.0, document, x, o, seeking, due_at];
            // Most rewrites change no indexed column, and take this one statement.
            if run(database, update, values)? == 0 {
                let reseat = "UPDATE rooms SET x = ?2, o = ?3, seeking = ?4
                              WHERE id = ?1 AND (x, o, seeking) IS NOT (?2, ?3, ?4)";
                run(database, reseat, params![room.0, x, o, seeking])?;
                schedule()?;
                run(database, update, values)?;
            }
            journal.heads.insert(room, Head { seq, has_steps: false });
        }
        Effect::Delete => {
            run(database, "DELETE FROM rooms WHERE id = ?1", [room.0])?;
            journal.heads.remove(&room);
        }
    }
    if has_steps {
        run(database, "DELETE FROM steps WHERE room = ?1", [room.0])?;
    }
    if let Some(record) = &write.record {
        add_game(database, record)?;
    }
    if let Some(row) = &write.report {
        run(
            database,
            "REPLACE INTO reports VALUES (?1, ?2, ?3, ?4)",
            params![row.event_id, row.pairing, row.progress, row.report],
        )?;
    }
    Ok(true)
}

fn head_of(database: &Connection, journal: &Journal, room: RoomId) -> Result<Option<Head>> {
    if let Some(&head) = journal.heads.get(&room) {
        return Ok(Some(head));
    }
    let query = "SELECT seq, (SELECT max(seq) FROM steps WHERE room = ?1) FROM rooms WHERE id = ?1";
    let found = database.prepare_cached(query)?.query_row([room.0], |row| <(u64, Option<u64>)>::try_from(row));
    Ok(found.optional()?.map(|(seq, step)| Head { seq: step.unwrap_or(seq), has_steps: step.is_some() }))
}

fn add_game(database: &Connection, record: &GameRecord) -> Result<()> {
    run(database, "INSERT INTO games (id, record) VALUES (?1, ?2)", [&record.id, &serde_json::to_string(record)?])?;
    let number = database.last_insert_rowid();
    let mut list = database.prepare_cached("INSERT INTO player_games VALUES (?1, ?2)")?;
    let mut count = database.prepare_cached(
        "INSERT INTO tallies VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT DO UPDATE
         SET name = ?3, wins = wins + ?4, losses = losses + ?5, draws = draws + ?6",
    )?;
    for Credit { player, is_listed, tally, rows } in credits(record) {
        if is_listed {
            list.execute(params![player.id, number])?;
        }
        for row in &rows {
            let name = (row == TOTALS).then_some(player.name.as_str());
            count.execute(params![player.id, row, name, tally.wins, tally.losses, tally.draws])?;
        }
    }
    Ok(())
}
