//! Whether the store is working. An outage is logged when it starts and when it ends, not once a request.

use std::collections::HashSet;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use noughts_protocol::{Cause, Error, ErrorKind};
use prometheus_client::metrics::counter::Counter;
use tokio::time::Instant;

use super::database::Damaged;

/// An outage ends after this long without a failure, so that a store which works now and then logs one outage.
/// It is longer than a request's time limit, since a store that is locked fails only that often.
const QUIET_TIME: Duration = Duration::from_secs(6);
const MAX_DAMAGE_REPORTS: usize = 1000;

pub(super) struct Health {
    failures: Counter,
    log: Mutex<Log>,
}

#[derive(Default)]
struct Log {
    /// During an outage: how many failures it has had, and when the last was.
    outage: Option<(u64, Instant)>,
    damage: HashSet<String>,
}

impl Health {
    pub fn new(failures: Counter) -> Health {
        Health { failures, log: Mutex::default() }
    }

    /// Notes how the store answered. The cause of a failure goes to the log, not to the client.
    pub fn check<T>(&self, result: anyhow::Result<T>) -> Result<T, Error> {
        let mut log = self.log();
        let cause = match result {
            Ok(answer) => {
                let has_ended = |(_, last): &mut (u64, Instant)| last.elapsed() >= QUIET_TIME;
                if let Some((failures, _)) = log.outage.take_if(has_ended) {
                    tracing::info!(failures, "the store is working again");
                }
                return Ok(answer);
            }
            Err(cause) => cause,
        };
        self.failures.inc();
        if let Some(Damaged(what)) = cause.downcast_ref() {
            if log.damage.len() < MAX_DAMAGE_REPORTS && log.damage.insert(what.clone()) {
                tracing::error!(cause = format!("{cause:#}"), "the store is damaged; restore it from a backup");
            }
            return Err(damaged());
        }
        if log.outage.is_none() {
            tracing::error!(cause = format!("{cause:#}"), "the store is failing");
        }
        log.outage = Some((log.outage.map_or(1, |(failures, _)| failures + 1), Instant::now()));
        Err(unavailable())
    }

    pub fn is_failing(&self) -> bool {
        self.log().outage.is_some()
    }

    fn log(&self) -> MutexGuard<'_, Log> {
        self.log.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(crate) fn unavailable() -> Error {
    Error::new(ErrorKind::Unavailable, "The server can't reach its store just now. Nothing you saw is lost; try again.")
}

pub(crate) fn damaged() -> Error {
    Error::new(ErrorKind::Unavailable, "The server can't read that: its copy is damaged.").because(Cause::Damaged)
}
