//! The formats that go by rounds, and the two whose field is fixed at the start: round robin and knockout.

use noughts_protocol::EventFormat;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

use super::data::{Entrant, Event};
use crate::time::ServiceTime;

/// An entrant's index, and their opponent's unless they have a bye.
pub(super) type Meeting = (usize, Option<usize>);

impl Event {
    /// Leaves out the paused, and gives everyone else a slot by lot.
    pub(super) fn draw_field(&mut self, rng: &mut ChaCha8Rng) {
        self.indexes(|entrant| !entrant.is_active())
            .into_iter()
            .for_each(|index| self.entrant_mut(index).is_removed = true);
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
        let meetings = match self.format() {
            EventFormat::RoundRobin => self.circle_meetings(),
            EventFormat::Knockout => self.bracket_meetings(),
            _ => self.swiss_meetings(rng),
        };
        self.round += u32::from(!meetings.is_empty());
        for &(one, other) in &meetings {
            match other {
                Some(other) => self.pair(one, other, now, rng),
                None => self.give_bye(one),
            }
        }
        !meetings.is_empty()
    }

    /// The circle method: in each round, the slots that add up to the round meet, and the one left over meets the last.
    fn circle_meetings(&self) -> Vec<Meeting> {
        let last = self.settings.rounds.unwrap_or(1);
        let place_in = |slot| self.entrants.iter().position(|entrant| entrant.slot == Some(slot));
        let meeting = |slot: u32| {
            let opposite = (self.round + last - slot) % last;
            let other = if opposite == slot { last } else { opposite };
            (slot < other).then_some((place_in(slot)?, Some(place_in(other)?)))
        };
        (0..last).filter_map(meeting).collect()
    }

    /// In the bracket's order.
    fn bracket_meetings(&self) -> Vec<Meeting> {
        let mut left = self.indexes(|entrant| entrant.slot.is_some() && entrant.knocked_out_in.is_none());
        left.sort_by_key(|&index| self.entrants[index].slot);
        let branch = |index: usize| self.entrants[index].slot.map(|slot| slot >> (self.round + 1));
        left.chunk_by(|&one, &other| branch(one) == branch(other)).map(|pair| (pair[0], pair.get(1).copied())).collect()
    }
}
