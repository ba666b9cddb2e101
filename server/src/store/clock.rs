//! This node's reading of the service clock, and its heartbeat.
//!
//! A reading is the stored time at the last beat plus what has elapsed since, and is good only for as long as one
//! beat may advance the clock. Past that, the store is asked again. So an outage stops every clock, and a node
//! that was frozen decides nothing by an old time. With nothing to time, no node beats, and nothing is written.
//!
//! While every deadline is hours away, a node *coasts*: it counts the seconds for which it and the store have been
//! working, and stores them only now and then, or when something is to be decided. A crash loses the seconds that it
//! hadn't stored, which gives the players a little more time and never less.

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
/// A node coasts while no deadline is nearer than this. It is more than the longest clock for a whole game.
const COASTS_BEYOND: Duration = Duration::from_hours(4);
const LONGEST_COAST: Duration = Duration::from_mins(10);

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
    /// The earliest deadline that is known to be stored.
    soonest: AtomicI64,
    latest: RwLock<Arc<Reading>>,
    /// Held during a beat. It says when the last attempt ended, and how.
    last_attempt: Mutex<(Instant, Result<(), Error>)>,
}

pub(crate) struct Reading {
    beat: Beat,
    taken: Instant,
    /// How much of the time since then this node has coasted.
    coasted: Duration,
}

impl Reading {
    fn new(beat: Beat) -> Arc<Reading> {
        Arc::new(Reading { beat, taken: Instant::now(), coasted: Duration::ZERO })
    }

    pub fn now(&self) -> Moment {
        let elapsed =
            if self.beat.is_held { Duration::ZERO } else { self.taken.elapsed().min(self.coasted + MAX_BEAT) };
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
            soonest: AtomicI64::new(i64::MAX),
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
        self.soonest.fetch_min(deadline.0, Relaxed);
        if self.needed_until.fetch_max(deadline.0, Relaxed) < deadline.0 {
            // The clock may have been standing still. If the store is failing, it is right that it goes on doing so.
            let _ = self.fresh().await;
        }
    }

    /// Says when the first deadline is, and until when the clock is needed, in place of whatever was said before.
    pub fn set_deadlines(&self, soonest: Option<ServiceTime>, needed_until: Option<ServiceTime>) {
        self.soonest.store(soonest.map_or(i64::MAX, |time| time.0), Relaxed);
        self.needed_until.store(needed_until.map_or(-1, |time| time.0), Relaxed);
    }

    pub fn is_any_deadline_near(&self) -> bool {
        ServiceTime(self.soonest.load(Relaxed)) <= self.latest().now().service + COASTS_BEYOND
    }

    /// Advances the clock each second while it is needed. Among several nodes, one that has connections also beats to
    /// show that it is alive.
    pub async fn keep_beating(&self, has_sockets: impl Fn() -> bool) {
        loop {
            let started = Instant::now();
            tokio::time::sleep(BEAT_INTERVAL).await;
            let node = (self.role == Role::ClusterNode && has_sockets()).then_some(self.node);
            let reading = self.latest();
            if node.is_none() && !self.is_needed(&reading) {
                continue;
            }
            // The time of an outage must not be counted, and only a beat can tell when one has ended.
            let is_troubled =
                reading.beat.is_held || self.store.health.is_failing() || self.store.queue.is_refusing_moves();
            if node.is_some() || is_troubled || self.is_any_deadline_near() || reading.coasted >= LONGEST_COAST {
                let _ = self.beat(node).await;
            } else {
                self.set_coasted(|coasted| coasted + started.max(reading.taken).elapsed().min(MAX_BEAT));
            }
        }
    }

    /// Stores the time that this node has coasted, so that a restart doesn't lose it.
    pub async fn save(&self) {
        if !self.latest().coasted.is_zero() {
            let _ = self.beat(None).await;
        }
    }

    fn set_coasted(&self, change: impl FnOnce(Duration) -> Duration) {
        let mut latest = self.latest.write().unwrap_or_else(PoisonError::into_inner);
        *latest = Arc::new(Reading { beat: latest.beat.clone(), taken: latest.taken, coasted: change(latest.coasted) });
    }

    fn is_needed(&self, reading: &Reading) -> bool {
        self.needed_until.load(Relaxed) >= reading.beat.now.service.0
    }

    /// Callers that only want the time share the result of a beat that is under way.
    async fn beat(&self, node: Option<NodeId>) -> Result<(), Error> {
        let asked = Instant::now();
        let mut last_attempt = self.last_attempt.lock().await;
        if node.is_some() || last_attempt.0 <= asked {
            let holds_clock = self.store.queue.is_refusing_moves();
            let heartbeat = Heartbeat { node, holds_clock, coasted: self.latest().coasted };
            let beat = self.store.health.check(self.store.database.beat(heartbeat).await);
            let note = |beat| *self.latest.write().unwrap_or_else(PoisonError::into_inner) = Reading::new(beat);
            // A beat that failed may still have been stored, so its coasted time must not be offered a second time.
            *last_attempt = (Instant::now(), beat.map(note).inspect_err(|_| self.set_coasted(|_| Duration::ZERO)));
        }
        last_attempt.1.clone()
    }
}
