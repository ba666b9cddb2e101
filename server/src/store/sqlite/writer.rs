//! Everything that changes the database. One thread does it all.

use anyhow::Result;
use noughts_room::{Moment, ServiceTime, UnixTime};
use rusqlite::{Connection, ErrorCode};

use super::checkpoints::Checkpoints;
use super::file;
use super::journal::Journal;
use super::reader::query;
use super::rooms::write_room;
use crate::store::database::{Heartbeat, Outcome, Statement, Write};

pub(super) struct Writer {
    connection: Connection,
    /// `None` when nothing is known of the journal: at the start, and after a failure.
    journal: Option<Journal>,
    checkpoints: Checkpoints,
    /// The connection's count of changed rows when the log was last emptied.
    changes_at_last_purge: Option<u64>,
}

impl Writer {
    pub fn new(connection: Connection) -> Writer {
        Writer { connection, journal: None, checkpoints: Checkpoints::new(), changes_at_last_purge: None }
    }

    pub fn connection(&self) -> &Connection {
        &self.connection
    }

    pub fn commit(&mut self, writes: &[Write]) -> Result<Vec<Outcome>> {
        let transaction = Transaction::begin(&self.connection)?;
        let mut journal = Journal::current(&self.connection, self.journal.take())?;
        let outcomes = apply_all(&self.connection, &mut journal, writes)?;
        transaction.commit()?;
        self.journal = Some(journal);
        Ok(outcomes)
    }

    pub fn after_commit(&mut self) {
        self.checkpoints.after_commit(&self.connection);
    }

    /// The pages are written to the log as a commit's are, so this also fails on a full disk.
    pub fn dry_run(&mut self, writes: &[Write]) -> Result<()> {
        let _rolled_back = Transaction::begin(&self.connection)?;
        if !writes.is_empty() {
            apply_all(&self.connection, &mut Journal::current(&self.connection, None)?, writes)?;
        }
        Ok(self.connection.cache_flush()?)
    }

    /// Empties the log, whose old pages may hold text that has since been deleted.
    pub fn purge(&mut self) -> Result<()> {
        let changes = Some(self.connection.total_changes());
        if self.changes_at_last_purge != changes && file::empty_log(&self.connection)? {
            self.changes_at_last_purge = changes;
        }
        Ok(())
    }

    pub fn beat(&mut self, unix: UnixTime, heartbeat: Heartbeat) -> Result<Moment> {
        let transaction = Transaction::begin(&self.connection)?;
        let update = "UPDATE service_clock SET now = now + max(0, min(?1 - unix, ?2)), unix = ?1 RETURNING now";
        let most = heartbeat.longest_step().as_millis() as i64;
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

pub(super) fn run(database: &Connection, statement: &str, values: impl rusqlite::Params) -> Result<usize> {
    Ok(database.prepare_cached(statement)?.execute(values)?)
}

fn apply_all(database: &Connection, journal: &mut Journal, writes: &[Write]) -> Result<Vec<Outcome>> {
    let apply = |write: &Write| match write {
        Write::Room(write) => {
            Ok(if write_room(database, journal, write)? { Outcome::Stored } else { Outcome::Refused })
        }
        Write::Statements(statements) => run_statements(database, statements),
    };
    writes.iter().map(apply).collect()
}

/// Runs statements under a savepoint, so that they can be undone without the rest of the batch.
fn run_statements(database: &Connection, statements: &[Statement]) -> Result<Outcome> {
    run(database, "SAVEPOINT write", [])?;
    let mut outcome = Outcome::Stored;
    for statement in statements {
        outcome = match query(database, statement) {
            Ok(rows) if statement.is_required && rows.is_empty() => Outcome::Refused,
            Ok(_) => continue,
            Err(cause) if is_fault_of_one_write(&cause) => Outcome::Failed(cause),
            Err(cause) => return Err(cause),
        };
        run(database, "ROLLBACK TO write", [])?;
        break;
    }
    run(database, "RELEASE write", [])?;
    Ok(outcome)
}

/// Any other error, such as a full disk, is the whole store's.
fn is_fault_of_one_write(cause: &anyhow::Error) -> bool {
    let code = cause.downcast_ref().and_then(rusqlite::Error::sqlite_error_code);
    matches!(code, Some(ErrorCode::ConstraintViolation | ErrorCode::TooBig | ErrorCode::TypeMismatch))
}
