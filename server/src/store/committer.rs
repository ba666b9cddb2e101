//! Group commit: one task takes whatever every room has queued, and stores it in one transaction.

use std::cell::Cell;
use std::future::poll_fn;
use std::sync::Arc;
use std::task::{Context, Wake, Waker};
use std::thread::{self, Thread};
use std::time::Duration;

use futures_util::TryFutureExt;
use noughts_protocol::Error;
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until, timeout};

use super::database::Write;
use super::health::unavailable;
use super::query::Store;
use crate::metrics::Metrics;

const MAX_BATCH: usize = 1024;
/// A commit that takes longer stops the clocks until it is done.
const SLOW_COMMIT: Duration = Duration::from_secs(1);
const DRY_RUN_INTERVAL: Duration = Duration::from_millis(250);
/// The longest that the runtime's thread is put to sleep, whatever the spacing and however slow the commit.
const MAX_SLEEP: Duration = Duration::from_millis(7);
/// Tokio's timers round up to this.
const TICK: Duration = Duration::from_millis(1);
/// A server with batches this large has no time to spare, and reads the next while it commits.
const LARGE_BATCH: usize = 48;

thread_local! {
    static AWAITED: Cell<Option<Awaited>> = const { Cell::new(None) };
}

/// What the runtime's thread may sleep until.
enum Awaited {
    NextCommit(Instant),
    EndOfCommit,
}

/// Wakes a task whose thread may be asleep.
struct Alarm(Waker, Thread);

impl Wake for Alarm {
    fn wake(self: Arc<Self>) {
        self.0.wake_by_ref();
        self.1.unpark();
    }
}

type Queued = (Write, oneshot::Sender<bool>);

/// The queue is bounded by the rooms in memory, since each waits for its one write.
pub(crate) struct Committer(mpsc::UnboundedSender<Queued>);

impl Committer {
    /// Also gives the task that does the work.
    pub fn new(store: Arc<Store>, spacing: Duration, metrics: Arc<Metrics>) -> (Committer, impl Future<Output = ()>) {
        let (sender, queue) = mpsc::unbounded_channel();
        (Committer(sender), commit_batches(queue, store, spacing, metrics))
    }

    /// Queues the write at once. Gives whether it was stored; after an error it may have been.
    pub fn commit(&self, write: Write) -> impl Future<Output = Result<bool, Error>> + use<> {
        let (answer, answered) = oneshot::channel();
        let _ = self.0.send((write, answer));
        answered.map_err(|_| unavailable())
    }
}

async fn commit_batches(
    mut queue: mpsc::UnboundedReceiver<Queued>,
    store: Arc<Store>,
    spacing: Duration,
    metrics: Arc<Metrics>,
) {
    let mut queued = Vec::new();
    // A failing store may still take a smaller write. It has recovered only when it would take what it refused.
    let mut refused: Option<Arc<Vec<Write>>> = None;
    loop {
        if let Some(writes) = refused.clone() {
            if store.health.check(store.database.dry_run(writes).await).is_ok() {
                refused = None;
                store.health.set_refuses_moves(false);
            } else if timeout(DRY_RUN_INTERVAL, queue.recv_many(&mut queued, MAX_BATCH)).await.is_err() {
                continue;
            }
        }
        if queued.is_empty() && queue.recv_many(&mut queued, MAX_BATCH).await == 0 {
            return;
        }
        let (writes, answers): (Vec<_>, Vec<_>) = queued.drain(..).unzip();
        let (writes, started) = (Arc::new(writes), Instant::now());
        match commit(&store, writes.clone()).await {
            Ok(stored) => {
                metrics.committed(writes.len(), started.elapsed());
                answers.into_iter().zip(stored).for_each(|(answer, is_stored)| _ = answer.send(is_stored));
            }
            Err(_) => refused = Some(writes.clone()),
        }
        store.health.set_refuses_moves(refused.is_some());
        // A commit costs about the same however little is in it. A quiet server commits at once; a busy one
        // lets the next batch fill.
        if refused.is_none() && writes.len() > 2 && queue.len() < MAX_BATCH {
            wait_until(started + spacing).await;
        }
    }
}

async fn commit(store: &Store, writes: Arc<Vec<Write>>) -> Result<Vec<bool>, Error> {
    AWAITED.set((3..LARGE_BATCH).contains(&writes.len()).then_some(Awaited::EndOfCommit));
    let mut commit = store.database.commit(writes);
    let mut commit = poll_fn(|context| {
        let alarm = Arc::new(Alarm(context.waker().clone(), thread::current())).into();
        commit.as_mut().poll(&mut Context::from_waker(&alarm))
    });
    let result = match timeout(SLOW_COMMIT, &mut commit).await {
        Ok(result) => result,
        Err(_) => {
            store.health.set_refuses_moves(true);
            commit.await
        }
    };
    AWAITED.set(None);
    store.health.check(result)
}

/// Then also waits until the requests that came meanwhile have reached their rooms.
async fn wait_until(next_commit: Instant) {
    AWAITED.set(Some(Awaited::NextCommit(next_commit)));
    sleep_until(next_commit - TICK).await;
    AWAITED.set(None);
    tokio::task::yield_now().await;
}

/// For a runtime with one thread, and no other work, to call when it is idle. Waking for each move costs more than
/// the move does, and a move that arrives between two commits must wait for the second anyway.
pub(crate) fn sleep_until_next_commit() {
    match AWAITED.take() {
        Some(Awaited::EndOfCommit) => thread::park_timeout(MAX_SLEEP),
        Some(Awaited::NextCommit(at)) if at <= Instant::now() + MAX_SLEEP => {
            // Takes the token of an alarm that found the thread awake, which would cut the next commit's sleep short.
            thread::current().unpark();
            thread::park();
            thread::sleep(at.saturating_duration_since(Instant::now()));
        }
        _ => {}
    }
}
