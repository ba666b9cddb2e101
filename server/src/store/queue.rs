//! The queue of writes. A task takes whatever is waiting, and stores it all in one commit.
//!
//! A commit costs about the same however little is in it, since most of its time goes on syncing the disk. So a quiet
//! server commits at once, and a busy one spaces its commits out and lets each batch fill.

use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use noughts_protocol::Error;
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, timeout};
use tokio_util::task::AbortOnDropHandle;

use super::database::{Database, Outcome, Write};
use super::gap;
use super::health::{Health, unavailable};
use crate::metrics::Metrics;

const MAX_BATCH: usize = 1024;
/// Statements that may block take a round trip each, while other nodes wait for their turn.
const MAX_BLOCKING_BATCH: usize = 64;
/// A batch of more writes than this shows that the server is busy.
const QUIET_BATCH: usize = 2;
/// While a commit of moves has taken longer than this, the store counts as refusing them.
const SLOW_COMMIT: Duration = Duration::from_secs(1);
const DRY_RUN_INTERVAL: Duration = Duration::from_millis(250);

/// The queue is bounded by the rooms, events and connections in memory, since each waits for its one write.
pub(super) struct WriteQueue {
    main: Lane,
    /// PostgreSQL's statements wait here, so that a frozen node which holds their lock delays no move.
    blocking: Option<Lane>,
}

/// Writes that are committed together, and the task that commits them.
struct Lane {
    sender: mpsc::UnboundedSender<Queued>,
    is_refusing: Arc<AtomicBool>,
    task: AbortOnDropHandle<()>,
}

struct Queued {
    write: Write,
    answer: oneshot::Sender<Result<bool, Error>>,
}

#[derive(Clone)]
pub(super) struct Committer {
    pub database: Arc<dyn Database>,
    pub health: Arc<Health>,
    pub metrics: Arc<Metrics>,
    /// The time from the start of one commit to the start of the next, on a busy server.
    pub spacing: Duration,
}

impl WriteQueue {
    pub fn start(committer: Committer) -> WriteQueue {
        let blocking = committer.database.statements_may_block();
        WriteQueue {
            blocking: blocking.then(|| Lane::start(committer.clone(), MAX_BLOCKING_BATCH)),
            main: Lane::start(committer, MAX_BATCH),
        }
    }

    /// Returns `true` once the write is stored, or `false` if it was refused. After an error, it may have been stored.
    pub async fn write(&self, write: Write) -> Result<bool, Error> {
        let lane = match (&write, &self.blocking) {
            (Write::Statements(_), Some(blocking)) => blocking,
            _ => &self.main,
        };
        let (answer, answered) = oneshot::channel();
        let _ = lane.sender.send(Queued { write, answer });
        answered.await.unwrap_or_else(|_| Err(unavailable()))
    }

    /// Whether the store has failed to take a write, of any kind, and would still fail to.
    pub fn is_refusing(&self) -> bool {
        self.lanes().any(|lane| lane.is_refusing.load(Relaxed))
    }

    /// Whether the lane that takes moves is failing or stalled. The service clock then stands still.
    pub fn is_refusing_moves(&self) -> bool {
        self.main.is_refusing.load(Relaxed)
    }

    pub fn stop(&self) {
        self.lanes().for_each(|lane| lane.task.abort());
    }

    fn lanes(&self) -> impl Iterator<Item = &Lane> {
        [&self.main].into_iter().chain(&self.blocking)
    }
}

impl Lane {
    fn start(committer: Committer, max_batch: usize) -> Lane {
        let (sender, queue) = mpsc::unbounded_channel();
        let is_refusing = Arc::new(AtomicBool::new(false));
        let task = tokio::spawn(committer.run(queue, max_batch, is_refusing.clone()));
        Lane { sender, is_refusing, task: AbortOnDropHandle::new(task) }
    }
}

impl Committer {
    async fn run(self, mut queue: mpsc::UnboundedReceiver<Queued>, max_batch: usize, is_refusing: Arc<AtomicBool>) {
        let mut batch = Vec::new();
        // A store whose disk is full may still take a small write. So the batch that failed is kept, and the store has
        // recovered only when a dry run of that batch succeeds.
        let mut failed: Option<Arc<Vec<Write>>> = None;
        while !queue.is_closed() {
            if let Some(writes) = &failed
                && self.health.check(self.database.dry_run(writes.clone()).await).is_ok()
            {
                failed = None;
            }
            is_refusing.store(failed.is_some(), Relaxed);
            match failed {
                Some(_) => drop(timeout(DRY_RUN_INTERVAL, queue.recv_many(&mut batch, max_batch)).await),
                None => drop(queue.recv_many(&mut batch, max_batch).await),
            }
            // Statements whose sender has timed out are dropped. A room or an event never gives up on its write.
            batch.retain(|queued| !queued.answer.is_closed());
            if batch.is_empty() {
                continue;
            }

            let (started, size) = (Instant::now(), batch.len());
            let (writes, answers): (Vec<_>, Vec<_>) = batch.drain(..).map(|each| (each.write, each.answer)).unzip();
            let writes = Arc::new(writes);
            let Ok(outcomes) = self.commit(&writes, &is_refusing).await else {
                is_refusing.store(true, Relaxed);
                // Dropping `answers` tells each waiting writer that the store is unavailable.
                failed = Some(writes);
                continue;
            };
            is_refusing.store(failed.is_some(), Relaxed);
            self.metrics.committed(size, started.elapsed());
            for ((write, outcome), answer) in writes.iter().zip(outcomes).zip(answers) {
                let _ = answer.send(self.answer_to(write, outcome));
            }
            if size > QUIET_BATCH && queue.len() < max_batch {
                gap::wait_until(started + self.spacing).await;
            }
        }
    }

    async fn commit(&self, writes: &Arc<Vec<Write>>, is_refusing: &AtomicBool) -> Result<Vec<Outcome>, Error> {
        let mut commit = pin!(self.database.commit(writes.clone()));
        let result = match timeout(SLOW_COMMIT, &mut commit).await {
            Ok(result) => result,
            Err(_) => {
                is_refusing.fetch_or(writes.iter().any(|write| matches!(write, Write::Room(_))), Relaxed);
                commit.await
            }
        };
        self.health.check(result)
    }

    fn answer_to(&self, write: &Write, outcome: Outcome) -> Result<bool, Error> {
        match outcome {
            Outcome::Stored => {
                if matches!(write, Write::Room(room) if room.record.is_some()) {
                    self.metrics.games.inc();
                }
                Ok(true)
            }
            Outcome::Refused => Ok(false),
            Outcome::Failed(cause) => self.health.check(Err(cause)),
        }
    }
}
