//! An arena pairs whoever is free, and is there to play.

use std::cmp::Reverse;
use std::time::Duration;

use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

use super::data::{Entrant, Event};
use crate::time::ServiceTime;

/// Players who become free are gathered for this long, so that there is some choice of opponents.
const WAIT_FOR_CHOICE: Duration = Duration::from_secs(1);
/// After this wait, two players may meet twice running.
const WAIT_BEFORE_REPEAT: Duration = Duration::from_secs(10);

impl Entrant {
    fn is_free(&self) -> bool {
        self.is_present() && self.pairing.is_none()
    }
}

impl Event {
    pub(super) fn pair_arena(&mut self, now: ServiceTime, rng: &mut ChaCha8Rng) {
        let mut ready = self.indexes(|entrant| entrant.is_free() && entrant.ready_at <= now);
        let present = self.indexes(Entrant::is_present).len();
        let has_waited = |entrant: &Entrant, wait| entrant.ready_at + wait <= now;
        if ready.len() < present && !ready.iter().any(|&index| has_waited(&self.entrants[index], WAIT_FOR_CHOICE)) {
            return;
        }
        ready.shuffle(rng);
        // Whoever has waited longest chooses first, so an odd player out isn't left out again.
        ready.sort_by_key(|&index| Reverse(self.entrants[index].ready_at));
        while let Some(one) = ready.pop() {
            let may_meet = |other: usize| {
                let pair = [(&self.entrants[one], other), (&self.entrants[other], one)];
                let just_met = pair.iter().all(|(entrant, opponent)| entrant.has_met(*opponent));
                !just_met || present == 2 || pair.iter().all(|(entrant, _)| has_waited(entrant, WAIT_BEFORE_REPEAT))
            };
            let points = |index: usize| self.entrants[index].score.points();
            let gap = |position: &usize| points(one).abs_diff(points(ready[*position]));
            if let Some(position) = (0..ready.len()).rev().filter(|&position| may_meet(ready[position])).min_by_key(gap)
            {
                let other = ready.remove(position);
                self.pair(self.seat_by_balance(one, other), now, rng);
            }
        }
    }

    /// The next time at which waiting alone may make a pairing possible.
    pub(super) fn next_arena_pairing(&self, now: ServiceTime) -> Option<ServiceTime> {
        let free = self.entrants.iter().filter(|entrant| entrant.is_free());
        let times = free.flat_map(|entrant| {
            [Duration::ZERO, WAIT_FOR_CHOICE, WAIT_BEFORE_REPEAT].map(|wait| entrant.ready_at + wait)
        });
        times.filter(|&time| time > now).min()
    }
}
