//! Writing one change to a room, with the game that it ended and the report for its event.

use anyhow::Result;
use noughts_protocol::PlayerId;
use noughts_protocol::api::GameRecord;
use rusqlite::{Connection, params};

use super::journal::{Head, Journal};
use super::writer::run;
use crate::store::database::to_json;
use crate::store::room_write::{Effect, RoomColumns, RoomWrite};
use crate::store::tallies::{PlayerResult, results_of};

/// Returns `false` if the room has changed meanwhile, or if a new room's code is taken.
pub(super) fn write_room(database: &Connection, journal: &mut Journal, write: &RoomWrite) -> Result<bool> {
    let RoomWrite { room, seq, .. } = *write;
    let head = journal.head_of(database, room)?;
    let has_steps = head.is_some_and(|head| head.has_steps);
    match &write.effect {
        Effect::Create(columns) => return create(database, write, columns),
        _ if head.is_none_or(|head| head.seq != seq - 1) => return Ok(false),
        Effect::Append(step) => {
            journal.append(database, room, Head { seq, has_steps }, step)?;
            if write.due_at.is_some() {
                set_due_at(database, write)?;
            }
            return Ok(true);
        }
        Effect::Replace(columns) => {
            replace(database, write, columns)?;
            journal.note_snapshot(room, seq);
        }
        Effect::Delete => {
            run(database, "DELETE FROM codes WHERE code = (SELECT code FROM rooms WHERE id = ?1)", [room.0])?;
            run(database, "DELETE FROM rooms WHERE id = ?1", [room.0])?;
            journal.note_deletion(room);
        }
    }
    if has_steps {
        run(database, "DELETE FROM steps WHERE room = ?1", [room.0])?;
    }
    if let Some(record) = &write.record {
        add_game(database, record)?;
    }
    if let Some(row) = &write.report {
        let values = params![row.event, row.pairing, row.progress, row.report];
        run(database, "REPLACE INTO reports VALUES (?1, ?2, ?3, ?4)", values)?;
    }
    Ok(true)
}

fn create(database: &Connection, write: &RoomWrite, columns: &RoomColumns) -> Result<bool> {
    let code = columns.code.to_string();
    if run(database, "INSERT INTO codes VALUES (?1, 'room') ON CONFLICT DO NOTHING", [&code])? == 0 {
        return Ok(false);
    }
    let blank =
        "INSERT INTO rooms (id, code, seq, is_over, saw_a_move, idle_since, document) VALUES (?1, ?2, 0, 0, 0, 0, '')";
    run(database, blank, params![write.room.0, code])?;
    replace(database, write, columns).map(|()| true)
}

/// Indexed columns are set only if they differ, because setting one rewrites its index even if the value is the same.
fn replace(database: &Connection, write: &RoomWrite, columns: &RoomColumns) -> Result<()> {
    let RoomColumns { x, o, is_over, saw_a_move, idle_since, seeking, document, .. } = columns;
    let update =
        "UPDATE rooms SET seq = ?2, is_over = ?3, saw_a_move = ?4, idle_since = ?5, document = ?6 WHERE id = ?1";
    run(database, update, params![write.room.0, write.seq, is_over, saw_a_move, idle_since.0, document])?;
    let reseat = "UPDATE rooms SET x = ?2, o = ?3, seeking = ?4 WHERE id = ?1 AND (x, o, seeking) IS NOT (?2, ?3, ?4)";
    let [x, o] = [x, o].map(|id| id.as_ref().map(PlayerId::as_str));
    run(database, reseat, params![write.room.0, x, o, seeking])?;
    set_due_at(database, write)
}

fn set_due_at(database: &Connection, write: &RoomWrite) -> Result<()> {
    let update = "UPDATE rooms SET due_at = ?2 WHERE id = ?1 AND due_at IS NOT ?2";
    run(database, update, params![write.room.0, write.due_at.map(|time| time.0)]).map(drop)
}

fn add_game(database: &Connection, record: &GameRecord) -> Result<()> {
    run(database, "INSERT INTO games (id, record) VALUES (?1, ?2)", [&record.id, &to_json(record)])?;
    let number = database.last_insert_rowid();
    let keep_name = "INSERT INTO players VALUES (?1, ?2, NULL)
                     ON CONFLICT DO UPDATE SET kept_until = NULL WHERE kept_until IS NOT NULL";
    let count = "INSERT INTO tallies VALUES (?1, ?2, ?3, ?4, ?5)
                 ON CONFLICT DO UPDATE SET wins = wins + ?3, losses = losses + ?4, draws = draws + ?5";
    for PlayerResult { player, tally, rows } in results_of(record) {
        let id = player.id.as_str();
        // A computer has totals only, since its list would hold everyone's games.
        if !player.is_computer() {
            run(database, "INSERT INTO player_games VALUES (?1, ?2)", params![id, number])?;
            run(database, keep_name, [id, player.name.as_str()])?;
        }
        for opponent in &rows {
            run(database, count, params![id, opponent, tally.wins, tally.losses, tally.draws])?;
        }
    }
    Ok(())
}
