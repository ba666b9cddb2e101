//! How an event moves from its start to its finish, as time passes and results come in.

use std::time::Duration;

use noughts_protocol::EventFormat;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::data::{Event, Stage};
use crate::context::Context;
use crate::time::ServiceTime;

impl Event {
    pub(super) fn start(&mut self, context: &Context) {
        let now = context.now.service;
        if let Some(duration_ms) = self.settings.duration_ms {
            (0..self.entrants.len()).for_each(|index| self.entrant_mut(index).ready_at = now);
            return self.set_stage(Stage::Arena { ends_at: now + Duration::from_millis(duration_ms) });
        }
        if self.format() != EventFormat::Swiss {
            self.draw_field(&mut seeded_rng(context));
        }
        self.set_stage(Stage::BetweenRounds { next_at: now });
    }

    /// Does all that is due: pairs players, starts rounds, finishes, and lets the code lapse. Call it after each
    /// other change.
    pub fn advance(&mut self, context: &Context) {
        let (now, rng) = (context.now.service, &mut seeded_rng(context));
        if self.is_idle() && self.idle_since + context.lifetimes.room_ttl <= context.now.unix {
            self.lapse();
        }
        loop {
            let is_quiet = self.under_way().next().is_none();
            let next = match self.stage {
                Stage::Arena { ends_at } if now < ends_at => break self.pair_arena(now, rng),
                Stage::Arena { .. } => Stage::Playing,
                Stage::Playing if is_quiet && !self.is_last_round() => {
                    Stage::BetweenRounds { next_at: now + self.pause() }
                }
                Stage::Playing | Stage::Ending if is_quiet => Stage::Finished,
                Stage::BetweenRounds { next_at } if next_at <= now => {
                    if self.pair_next_round(now, rng) {
                        Stage::Playing
                    } else {
                        Stage::Finished
                    }
                }
                _ => break,
            };
            self.set_stage(next);
            self.idle_since = context.now.unix;
        }
        if self.stage == Stage::Open && self.changes != Default::default() {
            self.idle_since = context.now.unix;
        }
    }

    /// Gives up the code. An event that never started can't be reached again, so it is over.
    pub fn lapse(&mut self) {
        self.end();
        // Its rooms are given the code as they are opened.
        if self.under_way().all(|(_, pairing)| pairing.is_room_made) {
            self.changes.head |= self.code.take().is_some();
        }
    }

    /// Whether it has a code that will lapse if nothing more happens.
    pub fn is_idle(&self) -> bool {
        matches!(self.stage, Stage::Open | Stage::Finished) && self.code.is_some()
    }

    /// When it next needs looking at, with nobody asking. That is now, if it has an order that isn't carried out.
    pub fn next_deadline(&self, now: ServiceTime) -> Option<ServiceTime> {
        match self.stage {
            _ if !self.orders().is_empty() => Some(now),
            Stage::Arena { ends_at } => Some(self.next_arena_pairing(now).map_or(ends_at, |time| time.min(ends_at))),
            Stage::BetweenRounds { next_at } => Some(next_at),
            _ => None,
        }
    }

    /// For a move to another store, whose service clock reads `there` when this one reads `now`.
    pub fn move_to_clock(&mut self, now: ServiceTime, there: ServiceTime) {
        if let Stage::Arena { ends_at: time } | Stage::BetweenRounds { next_at: time } = &mut self.stage {
            *time = there + (*time - now);
        }
        for entrant in &mut self.entrants {
            (entrant.ready_at, entrant.following) = (there + (entrant.ready_at - now), Vec::new());
        }
    }

    pub(super) fn is_last_round(&self) -> bool {
        self.settings.rounds.is_none_or(|rounds| self.round >= rounds)
    }
}

fn seeded_rng(context: &Context) -> ChaCha8Rng {
    ChaCha8Rng::from_seed(std::array::from_fn(|index| context.random[index % context.random.len()]))
}
