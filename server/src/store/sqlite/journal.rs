//! The journal: one table that takes the newest moves of all rooms, in order of arrival.
//!
//! It has no index, so a commit of many moves writes a single page. What an index would tell is kept here, in memory.
//! When the journal grows long, its oldest moves are folded into `steps`, which is indexed by room.

use std::collections::HashMap;

use anyhow::Result;
use rusqlite::{Connection, OptionalExtension, params};

use super::writer::run;
use crate::store::room_write::{RoomId, Step};

/// Loading a room scans the journal, which takes about a millisecond at this length.
const MAX_LENGTH: usize = 24_576;
/// Only the oldest moves are folded. Commits then pause briefly, and most such moves' games have ended and need no copy.
const MOVES_A_FOLD: usize = 2048;
/// Past this many rooms, all are forgotten, and each is looked up again when it next changes.
const MAX_HEADS: usize = 16_384;

pub(super) struct Journal {
    /// SQLite's count of other processes' commits. After one of those, what is known here may be out of date.
    data_version: i64,
    length: usize,
    /// The head of every room that has a move in the journal, and of others that changed lately.
    heads: HashMap<RoomId, Head>,
}

/// How far a stored room has come.
#[derive(Clone, Copy)]
pub(super) struct Head {
    /// The `seq` of its newest change.
    pub seq: u64,
    /// Whether some of its moves may have been folded into `steps`.
    pub has_steps: bool,
}

impl Journal {
    /// Folds all of the journal if what is known of it no longer holds, and some of it if it is long.
    pub fn current(database: &Connection, known: Option<Journal>) -> Result<Journal> {
        let data_version = database.prepare_cached("PRAGMA data_version")?.query_row([], |row| row.get(0))?;
        let still_holds = |known: &Journal| known.data_version == data_version && known.heads.len() < MAX_HEADS;
        let Some(mut journal) = known.filter(still_holds) else {
            fold(database, i32::MAX as usize)?;
            return Ok(Journal { data_version, length: 0, heads: HashMap::new() });
        };
        if journal.length >= MAX_LENGTH {
            for room in fold(database, MOVES_A_FOLD)? {
                journal.heads.entry(room).and_modify(|head| head.has_steps = true);
            }
            journal.length -= MOVES_A_FOLD;
        }
        Ok(journal)
    }

    /// `None` if there is no such room.
    pub fn head_of(&self, database: &Connection, room: RoomId) -> Result<Option<Head>> {
        if let Some(&head) = self.heads.get(&room) {
            return Ok(Some(head));
        }
        let query = "SELECT seq, (SELECT max(seq) FROM steps WHERE room = ?1) FROM rooms WHERE id = ?1";
        let found = database.prepare_cached(query)?.query_row([room.0], |row| <(u64, Option<u64>)>::try_from(row));
        Ok(found.optional()?.map(|(seq, step)| Head { seq: step.unwrap_or(seq), has_steps: step.is_some() }))
    }

    pub fn append(&mut self, database: &Connection, room: RoomId, head: Head, step: &Step) -> Result<()> {
        run(
            database,
            "INSERT INTO journal VALUES (?1, ?2, ?3, ?4)",
            params![room.0, head.seq, step.notation, step.at.0],
        )?;
        self.length += 1;
        self.heads.insert(room, head);
        Ok(())
    }

    pub fn note_snapshot(&mut self, room: RoomId, seq: u64) {
        self.heads.insert(room, Head { seq, has_steps: false });
    }

    pub fn note_deletion(&mut self, room: RoomId) {
        self.heads.remove(&room);
    }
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
