//! Lets the one async thread sleep through the gap between a busy server's commits.
//!
//! Waking costs more than a move does, and a move that arrives in the gap must wait for the next commit anyway.

use std::cell::Cell;
use std::time::Duration;

use tokio::time::{Instant, sleep_until};

/// Tokio's timers round up to this.
const TICK: Duration = Duration::from_millis(1);

thread_local! {
    static NAP_ENDS: Cell<Option<Instant>> = const { Cell::new(None) };
}

/// Waits until `end`, and then until the requests that came meanwhile have reached their rooms.
pub(crate) async fn until(end: Instant) {
    NAP_ENDS.set(Some(end));
    sleep_until(end - TICK).await;
    NAP_ENDS.set(None);
    tokio::task::yield_now().await;
}

/// For the runtime to call when it has nothing to do, so a nap never holds up work that has begun.
/// Without that, [`until`] is an ordinary sleep.
pub(crate) fn take_if_due() {
    if let Some(end) = NAP_ENDS.take() {
        std::thread::sleep(end.saturating_duration_since(Instant::now()));
    }
}
