//! Runs queries under a time limit, and turns their rows into values and their failures into refusals.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use noughts_protocol::Error;
use prometheus_client::metrics::counter::Counter;
use serde::de::DeserializeOwned;
use tokio::sync::Mutex;
use tokio::time::{Instant, timeout};

use super::database::{Damaged, Database, Rows, Statement, TIMEOUT, sql};
use super::health::Health;

/// Anyone may ask whether the server is ready, so an answer is used again for this long.
const READINESS_LIFETIME: Duration = Duration::from_millis(250);

/// A database, and all that the server asks of it.
pub(crate) struct Store {
    pub(super) database: Arc<dyn Database>,
    pub(super) health: Health,
    last_probe: Mutex<Option<(Instant, bool)>>,
}

impl Store {
    pub fn new(database: Arc<dyn Database>) -> Arc<Store> {
        Arc::new(Store { database, health: Health::default(), last_probe: Mutex::default() })
    }

    /// Whether a move could be stored now. Asking writes nothing.
    pub async fn is_ready(&self) -> bool {
        let probe = async {
            let mut last = self.last_probe.lock().await;
            if last.is_none_or(|(at, _)| at.elapsed() > READINESS_LIFETIME) {
                let works = self.with_timeout(self.database.dry_run(Arc::default())).await.is_ok();
                *last = Some((Instant::now(), works));
            }
            last.is_some_and(|(_, works)| works)
        };
        !self.health.refuses_moves() && timeout(TIMEOUT / 2, probe).await == Ok(true)
    }

    pub async fn size(&self) -> Result<u64, Error> {
        self.with_timeout(self.database.size()).await
    }

    /// The numbers of open rooms, finished games, and people with a profile.
    pub async fn totals(&self) -> Result<(u64, u64, u64), Error> {
        let counts = sql!(
            "SELECT (SELECT count(*) FROM rooms), (SELECT count(*) FROM games),
                    (SELECT count(*) FROM tallies WHERE opponent = '' AND player NOT LIKE 'computer-%')"
        );
        Ok(self.read(counts).await?.pop().unwrap_or_default())
    }

    pub fn failures(&self) -> Counter {
        self.health.failures.clone()
    }

    pub async fn close(&self) {
        self.database.close().await;
    }

    pub(super) async fn with_timeout<T>(&self, work: impl Future<Output = anyhow::Result<T>>) -> Result<T, Error> {
        self.health.check(timeout(TIMEOUT, work).await.context("it didn't answer in time").flatten())
    }

    pub(super) async fn read<Row: DeserializeOwned>(&self, statement: Statement) -> Result<Vec<Row>, Error> {
        self.with_timeout(async { decode(self.database.read(statement).await?) }).await
    }

    /// Gives the rows of the last statement, or `None` if a required statement found none.
    pub(super) async fn transact<Row: DeserializeOwned>(&self, all: Vec<Statement>) -> Result<Option<Vec<Row>>, Error> {
        self.with_timeout(async { self.database.transact(all).await?.map(decode).transpose() }).await
    }

    /// Says whether it was done, which it isn't if a required statement found no row.
    pub(super) async fn write(&self, statements: Vec<Statement>) -> Result<bool, Error> {
        Ok(self.with_timeout(self.database.transact(statements)).await?.is_some())
    }

    /// Passes on something that was parsed from stored text, or reports it as damage under this name.
    pub(super) fn intact<T>(&self, parsed: anyhow::Result<T>, name: impl FnOnce() -> String) -> Result<T, Error> {
        parsed.or_else(|cause| self.health.check(Err(cause.context(Damaged(name())))))
    }
}

fn decode<Row: DeserializeOwned>(rows: Rows) -> anyhow::Result<Vec<Row>> {
    rows.into_iter().map(|row| serde_json::from_value(row).with_context(|| Damaged("a row".into()))).collect()
}
