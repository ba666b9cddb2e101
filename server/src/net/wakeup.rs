//! A task that waits for several things is woken by one, and polls them all. This lets it pass over the others.

use std::future::poll_fn;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::{AcqRel, Acquire, Release};
use std::task::{Context, Poll, Wake, Waker};

/// Stands between one source of wake-ups and the task that made it.
pub(super) struct Wakeup(Arc<Flag>);

struct Flag {
    is_due: AtomicBool,
    task: Waker,
}

impl Wake for Flag {
    fn wake(self: Arc<Self>) {
        self.wake_by_ref();
    }

    fn wake_by_ref(self: &Arc<Self>) {
        self.is_due.store(true, Release);
        self.task.wake_by_ref();
    }
}

impl Wakeup {
    pub async fn for_this_task() -> Wakeup {
        let task = poll_fn(|context| Poll::Ready(context.waker().clone())).await;
        Wakeup(Arc::new(Flag { is_due: AtomicBool::new(true), task }))
    }

    /// Polls the source, unless it was pending and hasn't woken the task since.
    pub fn poll<T>(&self, source: impl FnOnce(&mut Context) -> Poll<T>) -> Poll<T> {
        // The load spares the usual case a locked instruction.
        if !(self.0.is_due.load(Acquire) && self.0.is_due.swap(false, AcqRel)) {
            return Poll::Pending;
        }
        let polled = source(&mut Context::from_waker(&self.0.clone().into()));
        if polled.is_ready() {
            self.0.is_due.store(true, Release);
        }
        polled
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_source_is_polled_again_only_after_it_has_woken_or_was_ready() {
        let (wakeup, (sender, mut numbers)) = (Wakeup::for_this_task().await, tokio::sync::mpsc::unbounded_channel());
        assert!(wakeup.poll(|context| numbers.poll_recv(context)).is_pending());
        assert!(wakeup.poll::<()>(|_| unreachable!()).is_pending());
        tokio::spawn(async move { [1, 2].map(|number| sender.send(number)) });
        for expected in [Some(1), Some(2), None] {
            assert_eq!(poll_fn(|_| wakeup.poll(|context| numbers.poll_recv(context))).await, expected);
        }
    }
}
