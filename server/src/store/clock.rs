//! This node's reading of the service clock, and its heartbeat.
//!
//! A reading is the stored time at the last beat plus what has elapsed since, and is good only for as long as one
//! beat may advance the clock. Past that, the store is asked again. So an outage stops every clock, and a node
//! that was frozen decides nothing by an old time. With nothing to time, no node beats, and nothing is written.

use std::sync::atomic::AtomicI64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, PoisonError, RwLock};
use std::time::Duration;

use noughts_protocol::Error;
use noughts_room::{Liveness, Moment, NodeId, ServiceTime};
use tokio::sync::Mutex;
use tokio::time::Instant;

use super::database::{Beat, Heartbeat, MAX_BEAT, sql, unix_now};
use super::query::Store;

const BEAT_INTERVAL: Duration = Duration::from_secs(1);

/// What this process is to the store.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    /// The only server.
    Alone,
    /// One of several servers.
    ClusterNode,
    /// An operator's command. It serves nobody, so it reads the clock and never advances it.
    Operator,
}

pub(crate) struct ServiceClock {
    pub node: NodeId,
    pub role: Role,
    store: Arc<Store>,
    /// The clock must keep running until it passes this time.
    needed_until: AtomicI64,
    latest: RwLock<Arc<Reading>>,
    /// Held during a beat. It says when the last attempt ended, and how.
    last_attempt: Mutex<(Instant, Result<(), Error>)>,
}

pub(crate) struct Reading {
    beat: Beat,
    taken: Instant,
}

impl Reading {
    fn new(beat: Beat) -> Arc<Reading> {
        Arc::new(Reading { beat, taken: Instant::now() })
    }

    pub fn now(&self) -> Moment {
        let elapsed = if self.beat.is_held { Duration::ZERO } else { self.taken.elapsed().min(MAX_BEAT) };
        Moment { service: self.beat.now.service + elapsed, unix: unix_now() }
    }

    pub fn others(&self) -> &Liveness {
        &self.beat.others
    }
}

impl ServiceClock {
    pub async fn start(store: Arc<Store>, role: Role) -> Result<ServiceClock, Error> {
        let beat = if role == Role::Operator {
            let (now,) = store.read(sql!("SELECT now FROM service_clock")).await?.pop().unwrap_or_default();
            let now = Moment { service: ServiceTime(now), unix: unix_now() };
            Beat { now, is_held: true, others: Liveness::Unknown }
        } else {
            store.with_timeout(store.database.beat(Heartbeat::default())).await?
        };
        Ok(ServiceClock {
            // The id is small enough to stay exact in any reader of JSON.
            node: NodeId(rand::random_range(1..1 << 52)),
            role,
            store,
            needed_until: AtomicI64::new(-1),
            latest: RwLock::new(Reading::new(beat)),
            last_attempt: Mutex::new((Instant::now(), Ok(()))),
        })
    }

    /// The last reading, however old.
    pub fn latest(&self) -> Arc<Reading> {
        self.latest.read().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// A reading that is recent enough to decide by. If the last one is too old, this asks the store for another.
    pub async fn fresh(&self) -> Result<Arc<Reading>, Error> {
        let reading = self.latest();
        let may_be_old = match self.role {
            Role::Alone => !self.is_needed(&reading),
            Role::ClusterNode => false,
            Role::Operator => true,
        };
        if may_be_old || reading.taken.elapsed() < MAX_BEAT {
            return Ok(reading);
        }
        self.beat(None).await.map(|()| self.latest())
    }

    /// Keeps the clock running for a deadline that has just been stored.
    pub async fn run_until(&self, deadline: ServiceTime) {
        if self.needed_until.fetch_max(deadline.0, Relaxed) < deadline.0 {
            // The clock may have been standing still. If the store is failing, it is right that it goes on doing so.
            let _ = self.fresh().await;
        }
    }

    /// Says until when the clock is needed, which may be sooner than was said before.
    pub fn set_needed_until(&self, time: Option<ServiceTime>) {
        self.needed_until.store(time.map_or(-1, |time| time.0), Relaxed);
    }

    /// Advances the clock each second while it is needed. Among several nodes, one that has connections also beats to
    /// show that it is alive.
    pub async fn keep_beating(&self, has_sockets: impl Fn() -> bool) {
        loop {
            tokio::time::sleep(BEAT_INTERVAL).await;
            let node = (self.role == Role::ClusterNode && has_sockets()).then_some(self.node);
            if node.is_some() || self.is_needed(&self.latest()) {
                let _ = self.beat(node).await;
            }
        }
    }

    fn is_needed(&self, reading: &Reading) -> bool {
        self.needed_until.load(Relaxed) >= reading.beat.now.service.0
    }

    /// Callers that only want the time share the result of a beat that is under way.
    async fn beat(&self, node: Option<NodeId>) -> Result<(), Error> {
        let asked = Instant::now();
        let mut last_attempt = self.last_attempt.lock().await;
        if node.is_some() || last_attempt.0 <= asked {
            let heartbeat = Heartbeat { node, holds_clock: self.store.queue.is_refusing_moves() };
            let beat = self.store.health.check(self.store.database.beat(heartbeat).await);
            let note = |beat| *self.latest.write().unwrap_or_else(PoisonError::into_inner) = Reading::new(beat);
            *last_attempt = (Instant::now(), beat.map(note));
        }
        last_attempt.1.clone()
    }
}
