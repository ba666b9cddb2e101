use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

/// How much searching is left.
#[derive(Debug, Clone)]
pub(crate) struct Budget {
    pub used: u64,
    limit: u64,
    /// Only tournament play has one, since it makes results differ between runs.
    deadline: Option<Instant>,
    stop: Option<Stop>,
    /// The search deepens no further than this many plies.
    pub max_depth: i32,
}

/// A signal by which another thread ends a search.
#[derive(Debug, Clone, Default)]
pub(crate) struct Stop(Arc<AtomicBool>);

impl Stop {
    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// The budget ran out, and the search that was under way proved nothing.
#[derive(Debug)]
pub(crate) struct Spent;

impl Budget {
    const NODES_PER_CLOCK_READING: u64 = 256;

    pub fn nodes(limit: u64) -> Budget {
        Budget { used: 0, limit, deadline: None, stop: None, max_depth: i32::MAX }
    }

    /// Also ends at this time, or at this signal.
    pub fn until(self, deadline: Instant, stop: Stop) -> Budget {
        Budget { deadline: Some(deadline), stop: Some(stop), ..self }
    }

    pub fn nodes_left(&self) -> u64 {
        self.limit - self.used
    }

    #[inline]
    pub fn visit(&mut self) -> Result<(), Spent> {
        if self.used.is_multiple_of(Self::NODES_PER_CLOCK_READING)
            && self.deadline.is_some_and(|at| Instant::now() >= at || self.stop.as_ref().is_some_and(Stop::is_raised))
        {
            return Err(Spent);
        }
        if self.used >= self.limit {
            return Err(Spent);
        }
        self.used += 1;
        Ok(())
    }

    /// Runs a search that stops while a third of the nodes are still unused.
    pub fn sparing_a_third<T>(&mut self, search: impl FnOnce(&mut Budget) -> T) -> T {
        let whole = self.limit;
        self.limit -= whole / 3;
        let found = search(self);
        self.limit = whole;
        found
    }

    /// Lends a search one part in `parts` of what is left.
    pub fn lend<T>(&mut self, parts: u32, search: impl FnOnce(&mut Budget) -> T) -> T {
        let now = self.deadline.map(|deadline| (Instant::now(), deadline));
        let mut share = Budget {
            used: 0,
            limit: (self.limit - self.used) / u64::from(parts),
            deadline: now.map(|(now, deadline)| now + deadline.saturating_duration_since(now) / parts),
            ..self.clone()
        };
        let found = search(&mut share);
        self.used += share.used;
        found
    }
}
