//! A count with a limit.

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

/// Unlike a semaphore, it never waits, and can be made to give a permit past its limit.
pub(crate) struct Limit {
    used: AtomicUsize,
    most: usize,
}

/// Counted until dropped.
pub(crate) struct Permit(Arc<Limit>, usize);

impl Limit {
    pub fn new(most: usize) -> Arc<Limit> {
        Arc::new(Limit { used: AtomicUsize::new(0), most })
    }

    pub fn try_acquire(self: &Arc<Limit>) -> Option<Permit> {
        self.try_acquire_many(1)
    }

    /// The last permit may take the count past the limit, so that a large one isn't refused for ever.
    pub fn try_acquire_many(self: &Arc<Limit>, amount: usize) -> Option<Permit> {
        let admitted = self.used.fetch_update(Relaxed, Relaxed, |used| (used < self.most).then_some(used + amount));
        admitted.ok().map(|_| Permit(self.clone(), amount))
    }

    pub fn force(self: &Arc<Limit>) -> Permit {
        self.used.fetch_add(1, Relaxed);
        Permit(self.clone(), 1)
    }

    pub fn used(&self) -> usize {
        self.used.load(Relaxed)
    }

    pub fn is_full(&self) -> bool {
        self.used() >= self.most
    }

    pub fn is_half_full(&self) -> bool {
        self.used() > self.most / 2
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        self.0.used.fetch_sub(self.1, Relaxed);
    }
}
