use std::time::Instant;

/// How much searching is left.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Budget {
    pub used: u64,
    limit: u64,
    /// Only tournament play has one, since it makes results differ between runs.
    deadline: Option<Instant>,
}

/// The budget ran out, and the search that was under way proved nothing.
#[derive(Debug)]
pub(crate) struct Spent;

impl Budget {
    const NODES_PER_CLOCK_READING: u64 = 256;

    pub fn nodes(limit: u64) -> Budget {
        Budget { used: 0, limit, deadline: None }
    }

    pub fn until(deadline: Instant) -> Budget {
        Budget { used: 0, limit: u64::MAX, deadline: Some(deadline) }
    }

    pub fn nodes_left(&self) -> u64 {
        self.limit - self.used
    }

    #[inline]
    pub fn visit(&mut self) -> Result<(), Spent> {
        if self.used.is_multiple_of(Self::NODES_PER_CLOCK_READING)
            && self.deadline.is_some_and(|at| Instant::now() >= at)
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
        };
        let found = search(&mut share);
        self.used += share.used;
        found
    }
}
