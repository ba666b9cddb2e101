//! Rate limits: a bucket of tokens, kept as the time at which it will be full again.

use std::num::NonZeroU32;
use std::time::{Duration, Instant};

#[derive(Clone, Copy)]
pub(crate) struct Rate {
    /// The time to earn one token.
    interval: Duration,
    burst: u32,
}

impl Rate {
    pub fn per_second(tokens: NonZeroU32, burst: NonZeroU32) -> Rate {
        Rate { interval: Duration::from_secs(1) / tokens.get(), burst: burst.get() }
    }

    pub fn per_minute(tokens: NonZeroU32) -> Rate {
        Rate { interval: Duration::from_secs(60) / tokens.get(), burst: tokens.get() }
    }

    pub fn per_day(tokens: NonZeroU32) -> Rate {
        Rate { interval: Duration::from_hours(24) / tokens.get(), burst: tokens.get() }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct TokenBucket {
    full_at: Instant,
}

impl TokenBucket {
    pub fn full(now: Instant) -> TokenBucket {
        TokenBucket { full_at: now }
    }

    pub fn is_full(self, now: Instant) -> bool {
        self.full_at <= now
    }

    pub fn has_one(self, rate: Rate, now: Instant) -> bool {
        self.full_at <= now + rate.interval * (rate.burst - 1)
    }

    /// How long it will be until it has a token.
    pub fn wait(self, rate: Rate, now: Instant) -> Duration {
        self.full_at.saturating_duration_since(now + rate.interval * (rate.burst - 1))
    }

    /// May go into debt, so that requests which were let in together are all paid for.
    pub fn spend(&mut self, rate: Rate, now: Instant) {
        self.full_at = self.full_at.max(now) + rate.interval;
    }

    pub fn take(&mut self, rate: Rate, now: Instant) -> bool {
        let allowed = self.has_one(rate, now);
        if allowed {
            self.spend(rate, now);
        }
        allowed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_is_allowed_then_the_rate_and_debt_is_repaid() {
        let (rate, start) = (Rate::per_minute(NonZeroU32::new(60).unwrap()), Instant::now());
        let mut bucket = TokenBucket::full(start);
        let mut taken_at =
            |seconds| (0..100).filter(|_| bucket.take(rate, start + Duration::from_secs(seconds))).count();
        assert_eq!([taken_at(0), taken_at(5), taken_at(3600)], [60, 5, 60]);
        (0..10).for_each(|_| bucket.spend(rate, start));
        assert!(!bucket.has_one(rate, start + Duration::from_secs(3610)));
        assert!(bucket.has_one(rate, start + Duration::from_secs(3611)));
    }
}
