//! Runs statements on a pooled connection, under a time limit.

use anyhow::{Context, Result, bail};
use futures_util::future::join_all;
use serde_json::{Value, json};
use tokio::time::timeout;
use tokio_postgres::Row;
use tokio_postgres::error::SqlState;
use tokio_postgres::types::{ToSql, Type};

use super::connect::{Object, Pool, take};
use crate::store::database::{Damaged, Outcome, Rows, Statement, TIMEOUT};

/// Starts a transaction that takes turns with every other node's, as writes do in SQLite. The number is "NGHU". If this
/// node freezes meanwhile, PostgreSQL ends its turn before another node's wait for the lock times out.
const BEGIN_IN_TURN: &str =
    "BEGIN; SET LOCAL idle_in_transaction_session_timeout = '3s'; SELECT pg_advisory_xact_lock(1313294421)";

/// What becomes of a transaction whose statements all succeed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ending {
    Commit,
    RollBack,
}

/// A statement by itself holds no lock between two round trips, so a node that freezes blocks nobody.
pub(super) async fn run_one(pool: &Pool, statement: &Statement) -> Result<Rows> {
    with_connection(pool, async |client| query(client, statement).await).await
}

/// Runs a statement, and rolls it back.
pub(super) async fn try_one(pool: &Pool, statement: &Statement) -> Result<()> {
    with_connection(pool, async |client| {
        client.batch_execute("BEGIN").await?;
        query(client, statement).await?;
        Ok(client.batch_execute("ROLLBACK").await?)
    })
    .await
}

/// Runs writes in one transaction. Each has a savepoint, so that it can be undone without the others.
pub(super) async fn run_writes(pool: &Pool, writes: &[&[Statement]], ending: Ending) -> Result<Vec<Outcome>> {
    if writes.is_empty() {
        return Ok(Vec::new());
    }
    with_connection(pool, async |client| {
        client.batch_execute(&format!("{BEGIN_IN_TURN}; SAVEPOINT write")).await?;
        let mut outcomes = Vec::new();
        for statements in writes {
            let outcome = match run_write(client, statements).await {
                Err(cause) if is_fault_of_one_write(&cause) => Outcome::Failed(cause),
                outcome => outcome?,
            };
            let is_stored = matches!(outcome, Outcome::Stored);
            client
                .batch_execute(if is_stored { "RELEASE write; SAVEPOINT write" } else { "ROLLBACK TO write" })
                .await?;
            outcomes.push(outcome);
        }
        client.batch_execute(if ending == Ending::Commit { "COMMIT" } else { "ROLLBACK" }).await?;
        Ok(outcomes)
    })
    .await
}

async fn run_write(client: &Object, statements: &[Statement]) -> Result<Outcome> {
    // Statements are sent together, up to each one whose answer decides whether to go on.
    for group in statements.split_inclusive(|statement| statement.is_required) {
        // They are all prepared first, or one that is prepared already would overtake one that isn't.
        for statement in group {
            client.prepare_cached(statement.text).await?;
        }
        let answers = join_all(group.iter().map(|statement| query(client, statement))).await;
        let last_rows = answers.into_iter().collect::<Result<Vec<_>>>()?.pop().unwrap_or_default();
        if last_rows.is_empty() && group.last().is_some_and(|statement| statement.is_required) {
            return Ok(Outcome::Refused);
        }
    }
    Ok(Outcome::Stored)
}

/// Whether the error is bad data (class 22), a broken constraint (23) or a deadlock (40). Any other is the whole store's.
fn is_fault_of_one_write(cause: &anyhow::Error) -> bool {
    let code = cause.downcast_ref().and_then(tokio_postgres::Error::code).map(SqlState::code);
    code.is_some_and(|code| ["22", "23", "40"].iter().any(|class| code.starts_with(class)))
}

async fn with_connection<T>(pool: &Pool, work: impl AsyncFnOnce(&Object) -> Result<T>) -> Result<T> {
    let run = async {
        let lease = Lease(Some(take(pool).await?));
        let answer = work(lease.client()?).await?;
        lease.give_back();
        Ok(answer)
    };
    timeout(TIMEOUT, run).await.context("PostgreSQL didn't answer")?
}

/// A connection that is closed unless it is given back. One whose work failed or was given up may never answer again.
struct Lease(Option<Object>);

impl Lease {
    fn client(&self) -> Result<&Object> {
        self.0.as_ref().context("no connection")
    }

    fn give_back(mut self) {
        self.0 = None;
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        drop(self.0.take().map(Object::take));
    }
}

async fn query(client: &Object, statement: &Statement) -> Result<Rows> {
    let prepared = client.prepare_cached(statement.text).await?;
    let typed = |(kind, value): (&Type, &Value)| -> Box<dyn ToSql + Send + Sync> {
        match *kind {
            Type::INT8 => Box::new(value.as_i64()),
            Type::BOOL => Box::new(value.as_bool()),
            _ => Box::new(value.as_str().map(String::from)),
        }
    };
    let values: Vec<_> = prepared.params().iter().zip(&statement.values).map(typed).collect();
    let values: Vec<&(dyn ToSql + Sync)> = values.iter().map(|value| &**value as _).collect();
    match client.query(&prepared, &values).await {
        Ok(rows) => rows.iter().map(|row| (0..row.len()).map(|index| cell(row, index)).collect()).collect(),
        Err(cause) if matches!(cause.code(), Some(&SqlState::DATA_CORRUPTED | &SqlState::INDEX_CORRUPTED)) => {
            Err(cause).context(Damaged("the PostgreSQL database".into()))
        }
        Err(cause) => Err(cause.into()),
    }
}

fn cell(row: &Row, index: usize) -> Result<Value> {
    Ok(match *row.columns()[index].type_() {
        Type::INT4 => json!(row.try_get::<_, Option<i32>>(index)?),
        Type::INT8 => json!(row.try_get::<_, Option<i64>>(index)?),
        Type::TEXT => row.try_get::<_, Option<String>>(index)?.into(),
        Type::INT8_ARRAY => json!(row.try_get::<_, Option<Vec<i64>>>(index)?.unwrap_or_default()),
        Type::TEXT_ARRAY => json!(row.try_get::<_, Option<Vec<String>>>(index)?.unwrap_or_default()),
        ref other => bail!("a column has the unexpected type {other}"),
    })
}
