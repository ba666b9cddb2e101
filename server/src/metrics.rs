//! What the server counts. Nothing is decided by these numbers.

use std::time::Duration;

use noughts_protocol::ErrorKind;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::ConstGauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

pub(crate) struct Metrics {
    pub moves: Counter,
    pub games: Counter,
    refusals: Family<[(&'static str, String); 1], Counter>,
    changes: Counter,
    commit_seconds: Histogram,
    pub store_failures: Counter,
}

impl Metrics {
    pub fn new() -> Metrics {
        let (moves, games, refusals, changes, store_failures) = Default::default();
        let commit_seconds = Histogram::new(exponential_buckets(0.000_25, 2.0, 15));
        Metrics { moves, games, refusals, changes, commit_seconds, store_failures }
    }

    pub fn refused(&self, kind: ErrorKind) {
        if let Ok(serde_json::Value::String(kind)) = serde_json::to_value(kind) {
            self.refusals.get_or_create(&[("kind", kind)]).inc();
        }
    }

    pub fn committed(&self, changes: usize, took: Duration) {
        self.changes.inc_by(changes as u64);
        self.commit_seconds.observe(took.as_secs_f64());
    }

    /// OpenMetrics text, which Prometheus reads.
    pub fn encode(&self, connections: usize, rooms: usize, store_bytes: Option<u64>) -> String {
        let mut registry = Registry::with_prefix("noughts");
        registry.register("connections", "Open WebSockets", ConstGauge::new(connections as u64));
        registry.register("rooms", "Rooms with somebody connected", ConstGauge::new(rooms as u64));
        if let Some(bytes) = store_bytes {
            registry.register("store_bytes", "The store's size on disk", ConstGauge::new(bytes));
        }
        registry.register("moves", "Moves stored", self.moves.clone());
        registry.register("games", "Games finished", self.games.clone());
        registry.register("refusals", "Requests refused", self.refusals.clone());
        registry.register("changes", "Changes that commits carried", self.changes.clone());
        registry.register("commit_seconds", "How long commits took", self.commit_seconds.clone());
        registry.register("store_failures", "Requests to the store that failed", self.store_failures.clone());
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &registry).expect("writing to a string succeeds");
        text
    }
}
