//! The store's own front: reading under a time limit, queueing writes, and turning failures into refusals.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use noughts_protocol::Error;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::sync::Mutex;
use tokio::time::{Instant, timeout};

use super::database::{Damaged, Database, Rows, Statement, TIMEOUT, Write, sql};
use super::health::{Health, unavailable};
use super::queue::{Committer, WriteQueue};
use crate::metrics::Metrics;

/// Anyone may ask whether the server is ready, so an answer is used again for this long.
const READINESS_LIFETIME: Duration = Duration::from_millis(250);

/// A database, and all that the server asks of it.
pub(crate) struct Store {
    pub(super) database: Arc<dyn Database>,
    pub(super) health: Arc<Health>,
    pub(super) queue: WriteQueue,
    last_probe: Mutex<Option<Probe>>,
}

/// The result of trying an empty commit.
#[derive(Clone, Copy)]
struct Probe {
    at: Instant,
    has_worked: bool,
}

#[derive(Default, Serialize)]
pub(crate) struct Totals {
    pub rooms: u64,
    pub games: u64,
    /// The people who have a profile.
    pub players: u64,
    pub groups: u64,
    pub bytes: u64,
}

impl Store {
    pub fn start(database: Arc<dyn Database>, commit_spacing: Duration, metrics: Arc<Metrics>) -> Arc<Store> {
        let health = Arc::new(Health::new(metrics.store_failures.clone()));
        let committer =
            Committer { database: database.clone(), health: health.clone(), metrics, spacing: commit_spacing };
        Arc::new(Store { database, health, queue: WriteQueue::start(committer), last_probe: Mutex::default() })
    }

    /// A store for a command or a test, whose commits aren't spaced and whose counts nobody reads.
    pub fn for_one_task(database: Arc<dyn Database>) -> Arc<Store> {
        Store::start(database, Duration::ZERO, Arc::new(Metrics::new()))
    }

    /// Waits until a write is stored, however long that takes. Returns `false` if it was refused.
    pub async fn commit(&self, write: Write) -> Result<bool, Error> {
        self.queue.write(write).await
    }

    /// Whether a write could be stored now. Asking writes nothing.
    pub async fn is_ready(&self) -> bool {
        let probe = async {
            let mut last = self.last_probe.lock().await;
            if last.is_none_or(|last| last.at.elapsed() > READINESS_LIFETIME) {
                let has_worked = self.with_timeout(self.database.dry_run(Arc::default())).await.is_ok();
                *last = Some(Probe { at: Instant::now(), has_worked });
            }
            last.is_some_and(|last| last.has_worked)
        };
        !self.queue.is_refusing() && timeout(TIMEOUT / 2, probe).await == Ok(true)
    }

    /// Clears the names that have been deleted out of the database's files.
    pub async fn purge(&self) -> Result<(), Error> {
        self.with_timeout(self.database.purge()).await
    }

    pub async fn size(&self) -> Result<u64, Error> {
        self.with_timeout(self.database.size()).await
    }

    pub async fn totals(&self) -> Result<Totals, Error> {
        let counts = sql!(
            "SELECT (SELECT count(*) FROM rooms), (SELECT count(*) FROM games),
                    (SELECT count(*) FROM tallies WHERE opponent = '' AND player NOT LIKE 'computer-%'),
                    (SELECT count(*) FROM groups WHERE is_deleted = 0)"
        );
        let (rooms, games, players, groups) = self.read(counts).await?.pop().unwrap_or_default();
        Ok(Totals { rooms, games, players, groups, bytes: self.size().await? })
    }

    pub async fn close(&self) {
        self.queue.stop();
        self.database.close().await;
    }

    pub(super) async fn with_timeout<T>(&self, work: impl Future<Output = anyhow::Result<T>>) -> Result<T, Error> {
        self.health.check(timeout(TIMEOUT, work).await.context("it didn't answer in time").flatten())
    }

    pub(super) async fn read<Row: DeserializeOwned>(&self, statement: Statement) -> Result<Vec<Row>, Error> {
        self.with_timeout(async { decode(self.database.read(statement).await?) }).await
    }

    /// Reads a query of one column.
    pub(super) async fn read_values<T: DeserializeOwned>(&self, statement: Statement) -> Result<Vec<T>, Error> {
        Ok(self.read(statement).await?.into_iter().map(|(value,)| value).collect())
    }

    /// Reads a query of one column, and one row at most.
    pub(super) async fn read_value<T: DeserializeOwned>(&self, statement: Statement) -> Result<Option<T>, Error> {
        Ok(self.read_values(statement).await?.pop())
    }

    /// Stores statements as one write. Returns `false` if a required one found no row, and so none was stored.
    pub(super) async fn write(&self, statements: Vec<Statement>) -> Result<bool, Error> {
        timeout(TIMEOUT, self.commit(Write::Statements(statements))).await.unwrap_or_else(|_| Err(unavailable()))
    }

    /// Passes on something that was parsed from stored text, or reports it as damage under this name.
    pub(super) fn intact<T>(&self, parsed: anyhow::Result<T>, name: impl FnOnce() -> String) -> Result<T, Error> {
        parsed.or_else(|cause| self.health.check(Err(cause.context(Damaged(name())))))
    }
}

fn decode<Row: DeserializeOwned>(rows: Rows) -> anyhow::Result<Vec<Row>> {
    rows.into_iter().map(|row| serde_json::from_value(row).with_context(|| Damaged("a row".into()))).collect()
}
