//! Runs statements on a pooled connection, under a time limit.

use anyhow::{Context, Result, bail};
use deadpool_postgres::{Object, Pool};
use futures_util::future::join_all;
use serde_json::{Value, json};
use tokio::time::timeout;
use tokio_postgres::Row;
use tokio_postgres::error::SqlState;
use tokio_postgres::types::{ToSql, Type};

use crate::store::database::{Damaged, Rows, Statement, TIMEOUT};

/// What becomes of a transaction whose statements all succeed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ending {
    Commit,
    RollBack,
}

/// A statement by itself holds no lock between two round trips, so a node that freezes blocks nobody.
pub(super) async fn run_one(pool: &Pool, statement: &Statement) -> Result<Rows> {
    let run = async {
        let lease = Lease(Some(pool.get().await?));
        let rows = query(lease.client()?, statement).await?;
        lease.give_back();
        Ok(rows)
    };
    timeout(TIMEOUT, run).await.context("PostgreSQL didn't answer")?
}

pub(super) async fn run_all(pool: &Pool, statements: &[Statement], ending: Ending) -> Result<Option<Rows>> {
    let run = async {
        let lease = Lease(Some(pool.get().await?));
        let (client, mut last) = (lease.client()?, Some(Rows::new()));
        client.batch_execute("BEGIN").await?;
        // Statements are sent together, up to each one whose answer decides whether to go on.
        for group in statements.split_inclusive(|statement| statement.is_required) {
            // Prepared first, so that none overtakes another that has yet to be.
            for statement in group {
                client.prepare_cached(statement.text).await?;
            }
            let answers = join_all(group.iter().map(|statement| query(client, statement))).await;
            let is_required = group.last().is_some_and(|statement| statement.is_required);
            last =
                answers.into_iter().collect::<Result<Vec<_>>>()?.pop().filter(|rows| !(is_required && rows.is_empty()));
            if last.is_none() {
                break;
            }
        }
        client.batch_execute(if last.is_some() && ending == Ending::Commit { "COMMIT" } else { "ROLLBACK" }).await?;
        lease.give_back();
        Ok(last)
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
