use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

/// Counts something that has a limit. Unlike a semaphore, it can let one more in past the limit.
pub(crate) struct Gate {
    inside: AtomicUsize,
    limit: usize,
}

/// Counted until dropped.
pub(crate) struct Place(Arc<Gate>);

impl Gate {
    pub fn new(limit: usize) -> Arc<Gate> {
        Arc::new(Gate { inside: AtomicUsize::new(0), limit })
    }

    pub fn enter(self: &Arc<Gate>) -> Option<Place> {
        let admitted = self.inside.fetch_update(Relaxed, Relaxed, |inside| (inside < self.limit).then_some(inside + 1));
        admitted.ok().map(|_| Place(self.clone()))
    }

    pub fn force(self: &Arc<Gate>) -> Place {
        self.inside.fetch_add(1, Relaxed);
        Place(self.clone())
    }

    pub fn count(&self) -> usize {
        self.inside.load(Relaxed)
    }

    pub fn is_full(&self) -> bool {
        self.count() >= self.limit
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        self.0.inside.fetch_sub(1, Relaxed);
    }
}
