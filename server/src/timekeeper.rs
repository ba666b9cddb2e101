//! This node's reading of the service clock, and its heartbeat.
//!
//! A reading is the stored time at the last beat plus what has elapsed since, and is good only for as long as one
//! beat may advance the clock. Past that, the store is asked again. So an outage stops every clock, and a node
//! that was frozen decides nothing by an old time.

use std::sync::atomic::AtomicI64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, PoisonError, RwLock};
use std::time::Duration;

use noughts_protocol::Error;
use tokio::sync::Mutex;
use tokio::time::Instant;

use crate::metrics::Metrics;
use crate::store::{Beat, MAX_BEAT_MS, Store, unavailable};
use crate::time::{self, Moment, NodeId, Roster, ServiceMs};

const BEAT_INTERVAL: Duration = Duration::from_secs(1);

pub(crate) struct Timekeeper {
    pub node: NodeId,
    store: Arc<dyn Store>,
    metrics: Arc<Metrics>,
    horizon: AtomicI64,
    latest: RwLock<Arc<Reading>>,
    /// Held during a beat. It says when the last attempt ended, and whether it succeeded.
    last_attempt: Mutex<(Instant, bool)>,
}

pub(crate) struct Reading {
    pub roster: Roster,
    service: ServiceMs,
    taken: Instant,
}

impl Reading {
    fn new(beat: Beat) -> Arc<Reading> {
        Arc::new(Reading { roster: beat.roster, service: beat.now.service, taken: Instant::now() })
    }

    pub fn now(&self) -> Moment {
        Moment { service: self.service + time::millis(self.taken.elapsed()).min(MAX_BEAT_MS), unix: time::unix_now() }
    }
}

impl Timekeeper {
    pub async fn new(store: Arc<dyn Store>, metrics: Arc<Metrics>) -> anyhow::Result<Timekeeper> {
        // Small enough to stay exact in any reader of JSON.
        let node = rand::random_range(1..1 << 52);
        let beat = store.beat(node, 0).await?;
        let (horizon, last_attempt) = (AtomicI64::new(beat.horizon), Mutex::new((Instant::now(), true)));
        Ok(Timekeeper { node, store, metrics, horizon, latest: RwLock::new(Reading::new(beat)), last_attempt })
    }

    /// The last reading, however old.
    pub fn latest(&self) -> Arc<Reading> {
        self.latest.read().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// A reading that a decision may rest on.
    pub async fn fresh(&self) -> Result<Arc<Reading>, Error> {
        let reading = self.latest();
        if reading.taken.elapsed() < time::duration(MAX_BEAT_MS) || self.may_stand_still(&reading) {
            return Ok(reading);
        }
        if Box::pin(self.beat()).await { Ok(self.latest()) } else { Err(unavailable()) }
    }

    /// Keeps the service clock running until this deadline, whether or not its room stays in memory.
    pub async fn run_until(&self, deadline: ServiceMs) {
        if self.horizon.fetch_max(deadline, Relaxed) < deadline {
            // It may have been standing still. If the store is failing, it is right that it still does.
            let _ = self.fresh().await;
        }
    }

    pub async fn store_works(&self) -> bool {
        (self.latest().taken.elapsed() < BEAT_INTERVAL && !self.metrics.store_is_failing()) || self.beat().await
    }

    pub async fn keep_beating(self: Arc<Self>) {
        loop {
            tokio::time::sleep(BEAT_INTERVAL).await;
            if !self.may_stand_still(&self.latest()) || self.metrics.store_is_failing() {
                self.beat().await;
            }
        }
    }

    /// A lone node with no deadline pending has nothing to time, and leaves its disk alone.
    fn may_stand_still(&self, reading: &Reading) -> bool {
        matches!(reading.roster, Roster::Alone { .. }) && self.horizon.load(Relaxed) < reading.service
    }

    /// Callers that arrive during a beat share its result.
    async fn beat(&self) -> bool {
        let asked = Instant::now();
        let mut last_attempt = self.last_attempt.lock().await;
        if last_attempt.0 <= asked {
            let result = self.store.beat(self.node, self.horizon.load(Relaxed)).await;
            self.metrics.store_answered(&result);
            *last_attempt = (Instant::now(), result.is_ok());
            if let Ok(beat) = result {
                self.horizon.fetch_max(beat.horizon, Relaxed);
                *self.latest.write().unwrap_or_else(PoisonError::into_inner) = Reading::new(beat);
            }
        }
        last_attempt.1
    }
}
