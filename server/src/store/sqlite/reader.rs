//! Reading from a connection.

use anyhow::Result;
use noughts_protocol::RoomCode;
use noughts_room::ServiceTime;
use rusqlite::types::{Value as SqlValue, ValueRef};
use rusqlite::{Connection, OptionalExtension, Row, params, params_from_iter};
use serde_json::Value;

use crate::store::database::{Rows, Statement};
use crate::store::document::Version;
use crate::store::room_write::{RoomId, RoomRow, Step};

pub(super) fn load_room(database: &Connection, code: RoomCode, known: Option<Version>) -> Result<Option<RoomRow>> {
    let mut select = database.prepare_cached("SELECT id, seq, due_at, document FROM rooms WHERE code = ?1")?;
    let read = |row: &Row| Ok((RoomId(row.get(0)?), row.get(1)?, row.get::<_, Option<i64>>(2)?, text(row.get_ref(3)?)));
    let Some((id, seq, due_at, document)) = select.query_row([code.to_string()], read).optional()? else {
        return Ok(None);
    };
    let known = known.filter(|known| known.generation == id.0 && known.seq >= seq);
    let mut select = database.prepare_cached(
        "SELECT seq, move, at FROM steps WHERE room = ?1 AND seq > ?2
         UNION ALL SELECT seq, move, at FROM journal WHERE room = ?1 AND seq > ?2 ORDER BY seq",
    )?;
    let step = |row: &Row| Ok((row.get(0)?, Step { notation: text(row.get_ref(1)?), at: ServiceTime(row.get(2)?) }));
    let steps =
        select.query_map(params![id.0, known.map_or(seq, |known| known.seq)], step)?.collect::<Result<_, _>>()?;
    Ok(Some(RoomRow { id, due_at: due_at.map(ServiceTime), document: known.is_none().then_some(document), steps }))
}

pub(super) fn query(database: &Connection, statement: &Statement) -> Result<Rows> {
    // SQLite numbers `$` parameters as it meets them, and `?` ones as they are written.
    let mut prepared = database.prepare_cached(&statement.text.replace('$', "?"))?;
    let values = statement.values.iter().map(|value| match value {
        Value::String(text) => SqlValue::Text(text.clone()),
        other => other.as_i64().into(),
    });
    let columns = 0..prepared.column_count();
    let read = |row: &Row| columns.clone().map(|index| row.get_ref(index).map(json)).collect();
    Ok(prepared.query_map(params_from_iter(values), read)?.collect::<Result<_, _>>()?)
}

fn json(value: ValueRef) -> Value {
    match value {
        ValueRef::Null => Value::Null,
        ValueRef::Integer(number) => number.into(),
        other => text(other).into(),
    }
}

/// Damaged text is read as empty. Whoever parses it then fails, and can say which room or game it was.
fn text(value: ValueRef) -> String {
    value.as_str().unwrap_or_default().to_owned()
}

#[cfg(test)]
mod tests {
    use rusqlite::StatementStatus;

    use super::super::file;
    use super::*;
    use crate::store::database::sql;

    #[test]
    fn a_statement_with_a_bound_limit_is_prepared_once() {
        let folder = tempfile::tempdir().unwrap();
        let path = file::database_in(folder.path());
        for database in [file::open_for_serving(&path).unwrap(), file::open_for_reading(&path).unwrap()] {
            for limit in 1..4 {
                query(&database, &sql!("SELECT id FROM rooms ORDER BY code LIMIT $1", limit)).unwrap();
            }
            let cached = database.prepare_cached("SELECT id FROM rooms ORDER BY code LIMIT ?1").unwrap();
            assert!(cached.get_status(StatementStatus::Run) >= 3);
            assert_eq!(cached.get_status(StatementStatus::RePrepare), 0);
        }
    }
}
