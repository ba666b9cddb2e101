//! How an event moves from its start to its finish, as time passes and results come in.

use std::time::Duration;

use noughts_protocol::{EarlyEnd, EventFormat, PauseCause};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::data::{Entrant, Event, Stage};
use crate::context::Context;
use crate::time::ServiceTime;

impl Event {
    pub(super) fn start(&mut self, context: &Context) {
        let now = context.now.service;
        self.has_started = true;
        if let Some(duration_ms) = self.settings.duration_ms {
            (0..self.entrants.len()).for_each(|index| self.entrant_mut(index).ready_at = now);
            return self.set_stage(Stage::Arena { ends_at: now + Duration::from_millis(duration_ms) });
        }
        if self.format() != EventFormat::Swiss {
            self.draw_field(&mut seeded_rng(context));
        }
        self.expect(Entrant::is_active);
        self.set_stage(Stage::BetweenRounds { next_at: now });
    }

    /// Does all that is due: holds or goes on, pairs players, starts rounds, finishes, and lapses. Call it after each
    /// other change.
    pub fn advance(&mut self, context: &Context) {
        let (now, rng) = (context.now.service, &mut seeded_rng(context));
        self.lapse_if_forgotten(context);
        loop {
            self.review_hold(now);
            let are_all_pairings_done = self.under_way().next().is_none();
            match self.stage {
                Stage::Playing if are_all_pairings_done && !self.is_last_round() => {
                    self.set_stage(Stage::BetweenRounds { next_at: now + self.pause() });
                }
                Stage::Playing | Stage::Ending if are_all_pairings_done => self.finish(context),
                _ if self.hold.is_some() => break,
                Stage::Arena { ends_at } if now < ends_at => break self.pair_arena(now, rng),
                Stage::Arena { .. } => self.set_stage(Stage::Playing),
                Stage::BetweenRounds { .. } if self.next_round_at().is_some_and(|time| time <= now) => {
                    if self.pair_next_round(now, rng) {
                        self.expect(Entrant::is_present);
                        self.set_stage(Stage::Playing);
                    } else {
                        self.finish(context);
                    }
                }
                _ => break,
            }
        }
        self.review_show_up_holds();
    }

    fn finish(&mut self, context: &Context) {
        if self.ended_early.is_none() && self.settings.rounds.is_some_and(|rounds| self.round < rounds) {
            self.ended_early = Some(if self.has_everyone_met() { EarlyEnd::EveryoneMet } else { EarlyEnd::NoPairing });
        }
        for (index, place) in self.places().into_iter().enumerate() {
            let entrant = self.entrant_mut(index);
            entrant.final_place = Some(place);
            entrant.following.clear();
        }
        self.possible_rounds.clear();
        self.followed_on.clear();
        self.idle_since = context.now.unix;
        self.set_stage(Stage::Finished);
    }

    /// When the next round starts, unless the event is held. A round waits for players whose address is limited. It
    /// also waits a while for one who has just missed a game, so that they can resume before they miss another.
    pub(super) fn next_round_at(&self) -> Option<ServiceTime> {
        let (Stage::BetweenRounds { next_at }, None) = (self.stage, self.hold) else { return None };
        let is_awaited = |entrant: &&Entrant| {
            entrant.is_still_in() && (entrant.is_present() || entrant.paused == Some(PauseCause::NoShow))
        };
        self.entrants.iter().filter(is_awaited).map(|entrant| entrant.ready_at).chain([next_at]).max()
    }

    /// Whether it will [lapse](Event::lapse) if nobody comes for long enough.
    pub fn may_lapse(&self) -> bool {
        match self.stage {
            Stage::Open => true,
            Stage::Finished => self.code.is_some() || !self.has_started,
            _ => self.hold.is_some(),
        }
    }

    /// Whether it is to be deleted: it never started, and nobody has come for as long as a room is kept.
    pub fn is_abandoned(&self, context: &Context) -> bool {
        !self.has_started && self.is_forgotten(context)
    }

    fn is_forgotten(&self, context: &Context) -> bool {
        self.followed_on.is_empty() && self.has_been_idle_too_long(context)
    }

    fn has_been_idle_too_long(&self, context: &Context) -> bool {
        self.may_lapse() && self.idle_since + context.lifetimes.room_ttl <= context.now.unix
    }

    fn lapse_if_forgotten(&mut self, context: &Context) {
        if self.is_forgotten(context) {
            self.lapse();
        } else if self.has_been_idle_too_long(context) {
            // Someone is still connected. The new time keeps the event from being woken again at once.
            self.idle_since = context.now.unix;
            self.changes.head = true;
        }
    }

    /// Ends the event, and gives up its code.
    pub fn lapse(&mut self) {
        self.end(EarlyEnd::Lapsed);
        // Its rooms are given the code as they are opened.
        if self.under_way().all(|(_, pairing)| pairing.is_room_made) {
            self.changes.head |= self.code.take().is_some();
        }
    }

    /// When it next needs looking at, with nobody asking. That is now, if it has an order that isn't carried out.
    pub fn next_deadline(&self, now: ServiceTime) -> Option<ServiceTime> {
        match self.stage {
            _ if !self.orders().is_empty() => Some(now),
            Stage::Arena { ends_at } if self.hold.is_none() => {
                Some(self.next_arena_pairing(now).map_or(ends_at, |time| time.min(ends_at)))
            }
            _ => self.next_round_at(),
        }
    }

    /// For a move to another store, whose service clock reads `there` when this one reads `now`.
    pub fn move_to_clock(&mut self, now: ServiceTime, there: ServiceTime) {
        let stopped_at = self.hold.map_or(now, |hold| hold.since);
        if let Stage::Arena { ends_at: time } | Stage::BetweenRounds { next_at: time } = &mut self.stage {
            *time = there + (*time - stopped_at);
        }
        if let Some(hold) = &mut self.hold {
            hold.since = there;
        }
        for entrant in &mut self.entrants {
            entrant.ready_at = there + (entrant.ready_at - now);
            entrant.following.clear();
        }
        // Each node is taken for dead in the other store, which then finds that the event is no longer followed.
        self.followed_on.iter_mut().for_each(|following| following.since = there);
    }

    pub(super) fn is_last_round(&self) -> bool {
        self.settings.rounds.is_none_or(|rounds| self.round >= rounds) || self.has_everyone_met()
    }
}

fn seeded_rng(context: &Context) -> ChaCha8Rng {
    ChaCha8Rng::from_seed(std::array::from_fn(|index| context.random[index % context.random.len()]))
}
