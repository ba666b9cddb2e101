//! The formats that go by rounds, and the two whose field is fixed at the start: round robin and knockout.

use noughts_protocol::EventFormat;
use noughts_rules::PerSeat;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

use super::data::{Entrant, Event, Matchup};
use crate::time::ServiceTime;

impl Event {
    /// Leaves out the paused, and gives everyone else a slot by lot.
    pub(super) fn draw_field(&mut self, rng: &mut ChaCha8Rng) {
        for index in self.indexes(|entrant| !entrant.is_removed && entrant.paused.is_some()) {
            self.entrant_mut(index).remove();
        }
        let mut field = self.indexes(Entrant::is_active);
        field.shuffle(rng);
        let size = field.len() as u32;
        let (rounds, slots): (_, Vec<u32>) = if self.format() == EventFormat::Knockout {
            // Each first-round pair gets one player. The rest fill every other pair first, which spreads the byes.
            let bracket = size.next_power_of_two();
            let slots = (0..bracket).step_by(2).chain((1..bracket).step_by(4)).chain((3..bracket).step_by(4));
            (bracket.ilog2(), slots.collect())
        } else {
            (size.next_multiple_of(2) - 1, (0..size).collect())
        };
        self.settings.rounds = Some(rounds);
        field.into_iter().zip(slots).for_each(|(index, slot)| self.entrant_mut(index).slot = Some(slot));
    }

    /// Pairs the next round. Says `false`, and changes nothing, if no round can be paired.
    pub(super) fn pair_next_round(&mut self, now: ServiceTime, rng: &mut ChaCha8Rng) -> bool {
        let matchups = match self.format() {
            EventFormat::RoundRobin => self.circle_round(),
            EventFormat::Knockout => self.bracket_round(),
            _ => self.swiss_round(rng),
        };
        self.round += u32::from(!matchups.is_empty());
        for &Matchup { one, other } in &matchups {
            match other {
                Some(other) if self.format() == EventFormat::RoundRobin => {
                    self.pair(PerSeat { x: one, o: other }, now, rng)
                }
                Some(other) => self.pair(self.seat_by_balance(one, other), now, rng),
                None => self.give_bye(one),
            }
        }
        !matchups.is_empty()
    }

    /// The circle method: in each round, the slots that add up to the round meet, and the one left over meets the last.
    /// Each matchup names its starter first.
    fn circle_round(&self) -> Vec<Matchup> {
        let last = self.settings.rounds.unwrap_or(1);
        let entrant_in = |slot| self.entrants.iter().position(|entrant| entrant.slot == Some(slot));
        let matchup = |lower: u32| {
            let opposite = (self.round + last - lower) % last;
            let higher = Some(if opposite == lower { last } else { opposite }).filter(|&higher| lower < higher)?;
            // Going by whether the sum is odd gives everyone half of their starts, to within one.
            let [starter, other] = if (lower + higher) % 2 == 1 { [lower, higher] } else { [higher, lower] };
            Some(Matchup { one: entrant_in(starter)?, other: Some(entrant_in(other)?) })
        };
        (0..last).filter_map(matchup).collect()
    }

    /// The matchups are in the bracket's order.
    fn bracket_round(&self) -> Vec<Matchup> {
        let mut left = self.indexes(|entrant| entrant.slot.is_some() && entrant.knocked_out_in.is_none());
        left.sort_by_key(|&index| self.entrants[index].slot);
        let branch = |index: usize| self.entrants[index].slot.map(|slot| slot >> (self.round + 1));
        let pairs = left.chunk_by(|&one, &other| branch(one) == branch(other));
        pairs.map(|pair| Matchup { one: pair[0], other: pair.get(1).copied() }).collect()
    }
}
