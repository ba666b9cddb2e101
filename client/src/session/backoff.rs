//! How long to wait between attempts to reconnect.

use std::time::Duration;

use rand::prelude::*;

const SHORTEST: Duration = Duration::from_millis(200);
const LONGEST: Duration = Duration::from_secs(5);

/// The wait doubles with each attempt, whether that fails outright or is accepted and then cut off.
pub(super) struct Backoff {
    ceiling: Duration,
}

impl Backoff {
    pub fn new() -> Backoff {
        Backoff { ceiling: SHORTEST }
    }

    /// The wait after an attempt that lasted this long. It is random, so that clients don't all return at once.
    pub fn after(&mut self, lasted: Duration, rng: &mut StdRng) -> Duration {
        // A connection that worked for a while, or an attempt that hung, has spaced the attempts out already.
        if lasted >= LONGEST {
            self.ceiling = SHORTEST;
        }
        let wait = self.ceiling.mul_f64(rng.random_range(0.5..1.0));
        self.ceiling = LONGEST.min(self.ceiling * 2);
        wait
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn waits_grow_to_five_seconds_until_a_connection_lasts() {
        let (mut backoff, mut rng) = (Backoff::new(), StdRng::seed_from_u64(1));
        let waits: Vec<_> = (0..20).map(|_| backoff.after(Duration::from_millis(50), &mut rng)).collect();
        assert!(waits[0] <= SHORTEST);
        assert!(waits[5..].iter().all(|wait| (LONGEST / 2..=LONGEST).contains(wait)));
        assert!(backoff.after(Duration::from_secs(60), &mut rng) <= SHORTEST);
    }
}
