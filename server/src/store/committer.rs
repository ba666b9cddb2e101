//! Group commit: one task takes whatever every room has queued, and stores it in one transaction.

use std::sync::Arc;
use std::time::Duration;

use noughts_protocol::Error;
use tokio::sync::{mpsc, oneshot};
use tokio::time::Instant;

use super::{Store, Write, unavailable};
use crate::metrics::Metrics;
use crate::nap;

const MAX_BATCH: usize = 1024;

type Queued = (Write, oneshot::Sender<bool>);

/// The queue is bounded by the rooms in memory, since each waits for its one write.
pub(crate) struct Committer(mpsc::UnboundedSender<Queued>);

impl Committer {
    pub fn start(store: Arc<dyn Store>, spacing: Duration, metrics: Arc<Metrics>) -> Committer {
        let (sender, queue) = mpsc::unbounded_channel();
        tokio::spawn(commit_batches(queue, store, spacing, metrics));
        Committer(sender)
    }

    /// Whether the write was stored. After an error it may have been.
    pub async fn commit(&self, write: Write) -> Result<bool, Error> {
        let (answer, answered) = oneshot::channel();
        self.0.send((write, answer)).map_err(|_| unavailable())?;
        answered.await.map_err(|_| unavailable())
    }
}

async fn commit_batches(
    mut queue: mpsc::UnboundedReceiver<Queued>,
    store: Arc<dyn Store>,
    spacing: Duration,
    metrics: Arc<Metrics>,
) {
    let mut queued = Vec::new();
    while queue.recv_many(&mut queued, MAX_BATCH).await > 0 {
        let (writes, answers): (Vec<_>, Vec<_>) = queued.drain(..).unzip();
        let started = Instant::now();
        let result = store.commit(writes).await;
        metrics.committed(answers.len(), started.elapsed(), &result);
        let is_busy = answers.len() > 2;
        for (answer, stored) in answers.into_iter().zip(result.unwrap_or_default()) {
            let _ = answer.send(stored);
        }
        // A commit costs about the same however little is in it. A quiet server commits at once; a busy one
        // lets the next batch fill.
        if is_busy && queue.len() < MAX_BATCH {
            nap::until(started + spacing).await;
        }
    }
}
