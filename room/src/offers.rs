//! What players settle between themselves: draws, take-backs, hints and phrases.

use std::time::Duration;

use noughts_protocol::{Cause, Error, ErrorKind, Happening, Offer, OfferKind, Phrase, Reason, Said};
use noughts_rules::{Game, PerSeat, Seat};

use crate::context::Context;
use crate::room::{Change, Policy, Room};
use crate::time::ServiceTime;

const TIME_BETWEEN_PHRASES: Duration = Duration::from_secs(2);

impl Room {
    /// Makes an offer, or accepts the same one from the other side.
    pub(crate) fn offer(&mut self, seat: Seat, what: OfferKind, context: &Context) {
        match self.round.offer {
            Some(standing) if standing.by == seat => {}
            Some(standing) => self.grant(what, standing.by, context),
            None if !self.needs_consent() => self.grant(what, seat, context),
            None => {
                self.round.offer = Some(Offer::new(what, seat));
                self.note_change(Change::Other);
            }
        }
    }

    /// Declines the other side's offer, or withdraws one's own.
    pub(crate) fn refuse_offer(&mut self, seat: Seat, what: OfferKind) {
        if let Some(offer) = self.round.offer.take_if(|offer| offer.what == what) {
            self.round.has_offered[offer.by] = true;
            self.note_happening(
                if offer.by == seat { Happening::OfferWithdrawn } else { Happening::OfferDeclined },
                seat,
            );
        }
    }

    fn grant(&mut self, what: OfferKind, asker: Seat, context: &Context) {
        if what == OfferKind::Draw {
            let change = self.end(None, Reason::Agreed, context.now);
            return self.note_change(change);
        }
        let earlier = self.before_last_move_of(asker);
        self.rewind_clock(asker, context.now.service);
        let round = &mut self.round;
        round.game = earlier;
        round.offer = None;
        round.takebacks = round.takebacks.saturating_add(1);
        round.is_counted &= !matches!(self.policy, Policy::Computer(_));
        self.note_happening(Happening::TookBack, asker);
    }

    /// Sets the clocks for a take-back, which must neither earn the asker time nor cost the other side any.
    fn rewind_clock(&mut self, asker: Seat, now: ServiceTime) {
        let undoes_a_reply = self.game().turn() == asker;
        if undoes_a_reply {
            self.charge_clock(now);
        }
        let round = &mut self.round;
        round.turn_started = now;
        let Some(clock) = &mut round.clock else { return };
        if let Some(per_move) = clock.per_move() {
            round.time_before_moves.clear();
            clock.left = PerSeat::from_fn(|_| per_move);
            return;
        }
        if undoes_a_reply && let Some(before_reply) = round.time_before_moves.pop() {
            clock.left[asker.other()] = clock.left[asker.other()].max(before_reply);
        }
        let without_increment = clock.left[asker].saturating_sub(clock.increment());
        let before_move = round.time_before_moves.pop().unwrap_or(without_increment);
        clock.left[asker] = clock.left[asker].min(before_move);
    }

    /// The finished game is recorded already, so the player tries again in a new round, which doesn't count.
    pub(crate) fn undo(&mut self, seat: Seat, context: &Context) {
        self.start_round_from(self.before_last_move_of(seat), context);
        self.round.is_counted = false;
        self.note_change(Change::Other);
    }

    /// A take-back undoes the seat's latest move, and the reply if there was one.
    pub(crate) fn plies_to_take_back(&self, seat: Seat) -> usize {
        if self.game().turn() == seat { 2 } else { 1 }
    }

    /// The game is played again from the start, which restores the pieces' ages and the positions seen.
    fn before_last_move_of(&self, seat: Seat) -> Game {
        self.game().rewound_to(self.game().moves().len().saturating_sub(self.plies_to_take_back(seat)))
    }

    /// The caller works the hint out. The room only notes that a round against the computer no longer counts.
    pub(crate) fn note_hint(&mut self) {
        if self.round.is_counted && matches!(self.policy, Policy::Computer(_)) {
            self.round.is_counted = false;
            self.note_change(Change::Other);
        }
    }

    pub(crate) fn say(&mut self, seat: Seat, phrase: Phrase, context: &Context) -> Result<(), Error> {
        // This goes by the wall clock, since the service clock stands still on an idle server.
        let (now, seq) = (context.now.unix, self.seq + 1);
        if let Some(speaker) = &mut self.seats[seat] {
            if speaker.said.is_some_and(|(_, at)| (at..at + TIME_BETWEEN_PHRASES).contains(&now)) {
                return Err(Error::new(ErrorKind::RateLimited, "Wait a moment before you say something else.")
                    .because(Cause::PhraseTooSoon));
            }
            speaker.said = Some((Said::new(phrase, seq), now));
        }
        self.note_change(Change::Other);
        Ok(())
    }
}
