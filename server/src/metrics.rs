//! What the server counts, and whether its store is working.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use noughts_protocol::ErrorKind;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

pub(crate) struct Metrics {
    pub moves: Counter,
    pub games: Counter,
    refusals: Family<[(&'static str, String); 1], Counter>,
    changes: Counter,
    commit_seconds: Histogram,
    store_failures: Counter,
    store_is_failing: AtomicBool,
}

impl Metrics {
    pub fn new() -> Metrics {
        Metrics {
            moves: Counter::default(),
            games: Counter::default(),
            refusals: Family::default(),
            changes: Counter::default(),
            commit_seconds: Histogram::new(exponential_buckets(0.000_25, 2.0, 15)),
            store_failures: Counter::default(),
            store_is_failing: AtomicBool::new(false),
        }
    }

    pub fn refused(&self, kind: ErrorKind) {
        if let Ok(serde_json::Value::String(kind)) = serde_json::to_value(kind) {
            self.refusals.get_or_create(&[("kind", kind)]).inc();
        }
    }

    pub fn committed<T>(&self, changes: usize, took: Duration, result: &anyhow::Result<T>) {
        if result.is_ok() {
            self.changes.inc_by(changes as u64);
            self.commit_seconds.observe(took.as_secs_f64());
        }
        self.store_answered(result);
    }

    /// Logs the start and the end of an outage, rather than each failure in it.
    pub fn store_answered<T>(&self, result: &anyhow::Result<T>) {
        self.store_failures.inc_by(result.is_err().into());
        match (self.store_is_failing.swap(result.is_err(), Relaxed), result) {
            (false, Err(cause)) => tracing::error!(cause = format!("{cause:#}"), "the store is failing"),
            (true, Ok(_)) => tracing::info!("the store is working again"),
            _ => {}
        }
    }

    pub fn store_is_failing(&self) -> bool {
        self.store_is_failing.load(Relaxed)
    }

    /// OpenMetrics text, which Prometheus reads.
    pub fn encode(&self, connections: usize, rooms: usize) -> String {
        let gauge = |value: usize| {
            let gauge = Gauge::<i64>::default();
            gauge.set(value as i64);
            gauge
        };
        let mut registry = Registry::with_prefix("noughts");
        registry.register("connections", "Open WebSockets", gauge(connections));
        registry.register("rooms", "Rooms with somebody connected", gauge(rooms));
        registry.register("moves", "Moves stored", self.moves.clone());
        registry.register("games", "Games finished", self.games.clone());
        registry.register("refusals", "Requests refused", self.refusals.clone());
        registry.register("changes", "Changes to rooms that commits carried", self.changes.clone());
        registry.register("commit_seconds", "How long commits took", self.commit_seconds.clone());
        registry.register("store_failures", "Commits and heartbeats that failed", self.store_failures.clone());
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &registry).expect("writing to a string succeeds");
        text
    }
}
