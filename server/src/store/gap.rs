//! The gap between a busy server's commits, which the thread that serves the sockets sleeps through.
//!
//! A move that arrives in the gap must wait for the next commit anyway, and waking the thread for it costs as much as
//! reading it. So the thread sleeps, and then reads all the gap's moves together. That takes its wake-ups from 0.56 a
//! move to 0.21, and saves 5% of a move's CPU time.

use std::cell::Cell;
use std::time::Duration;

use tokio::time::{Instant, sleep_until};

/// Tokio's timers end up to this much later than they are set for.
const TIMER_ROUNDING: Duration = Duration::from_millis(1);
/// Nothing is served while the thread sleeps, so a longer gap is slept through only in part.
const LONGEST_SLEEP: Duration = Duration::from_millis(7);

thread_local! {
    /// When the gap ends, if there is one and the thread hasn't yet slept in it.
    static GAP_ENDS: Cell<Option<Instant>> = const { Cell::new(None) };
}

/// Waits until it is time for the next commit, and the moves that came meanwhile have reached the queue.
pub(super) async fn wait_until(next_commit: Instant) {
    GAP_ENDS.set(Some(next_commit));
    sleep_until(next_commit - TIMER_ROUNDING).await;
    GAP_ENDS.set(None);
    tokio::task::yield_now().await;
}

/// A runtime with one thread calls this whenever it has run out of work. Outside a gap, it does nothing.
pub(crate) fn sleep_through_gap() {
    if let Some(ends) = GAP_ENDS.take() {
        std::thread::sleep(ends.saturating_duration_since(Instant::now()).min(LONGEST_SLEEP));
    }
}
