//! What players settle between themselves: draws, take-backs, hints and phrases.

use std::time::Duration;

use noughts_protocol::{Error, ErrorKind, Offer, OfferKind, Phrase, Reason, Said};
use noughts_rules::{Game, Seat};

use crate::context::Context;
use crate::room::{Change, Policy, Room};
use crate::time::ServiceTime;

const TIME_BETWEEN_PHRASES: Duration = Duration::from_secs(2);

impl Room {
    /// Makes, accepts, withdraws or declines an offer. Returns `None` if that was done already.
    pub(crate) fn offer(
        &mut self,
        seat: Seat,
        what: OfferKind,
        want: bool,
        context: &Context,
    ) -> Result<Option<Change>, Error> {
        let standing = self.round.offer;
        match (standing.filter(|offer| offer.what == what).map(|offer| offer.by), want) {
            (None, false) => return Ok(None),
            (Some(asker), true) if asker == seat => return Ok(None),
            (Some(asker), true) => return self.grant(what, asker, context).map(Some),
            (Some(asker), false) => {
                self.round.has_offered[asker] = true;
                self.round.offer = None;
            }
            (None, true) => {
                self.check_new_offer(seat, what)?;
                if !self.needs_consent() {
                    return self.grant(what, seat, context).map(Some);
                }
                self.round.offer = Some(Offer::new(what, seat));
            }
        }
        Ok(Some(Change::Other))
    }

    fn check_new_offer(&self, seat: Seat, what: OfferKind) -> Result<(), Error> {
        let is_draw = what == OfferKind::Draw;
        let (kind, message) = if is_draw && !self.game().variant().has_draws() {
            (ErrorKind::NotAllowed, "This game has no draws.")
        } else if is_draw && matches!(self.policy, Policy::Computer(_)) {
            (ErrorKind::NotAllowed, "The computer never agrees to a draw.")
        } else if !is_draw && self.pairing().is_some() {
            (ErrorKind::NotAllowed, "Moves can't be taken back in an event.")
        } else if self.round.offer.is_some() {
            (ErrorKind::TooEarly, "Another offer is waiting for its answer.")
        } else if self.round.has_offered[seat] {
            (ErrorKind::TooEarly, "You have just made an offer. You can make another after the next move.")
        } else {
            return if is_draw { Ok(()) } else { self.before_last_move_of(seat).map(drop) };
        };
        Err(Error::new(kind, message))
    }

    fn grant(&mut self, what: OfferKind, asker: Seat, context: &Context) -> Result<Change, Error> {
        if what == OfferKind::Draw {
            return Ok(self.end(None, Reason::Agreed, context.now));
        }
        let earlier = self.before_last_move_of(asker)?;
        self.rewind_clock(asker, context.now.service);
        let round = &mut self.round;
        (round.game, round.offer, round.takebacks) = (earlier, None, round.takebacks.saturating_add(1));
        round.is_counted &= !matches!(self.policy, Policy::Computer(_));
        Ok(Change::Other)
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
        if undoes_a_reply && let Some(before_reply) = round.time_before_moves.pop() {
            clock.left[asker.other()] = clock.left[asker.other()].max(before_reply);
        }
        let without_increment = clock.left[asker].saturating_sub(clock.increment());
        let before_move = round.time_before_moves.pop().unwrap_or(without_increment);
        clock.left[asker] = clock.left[asker].min(before_move);
    }

    /// The finished game is recorded already, so the player tries again in a new round, which doesn't count.
    pub(crate) fn undo(&mut self, seat: Seat, context: &Context) -> Result<Change, Error> {
        if self.needs_consent() || self.seats[seat.other()].is_none() {
            return Err(Error::new(ErrorKind::NotAllowed, "A finished game against a friend stands."));
        }
        if self.game().outcome().is_none() {
            return Err(Error::new(ErrorKind::TooEarly, "No move has ended this game, so there is none to undo."));
        }
        self.start_round_from(self.before_last_move_of(seat)?, context);
        self.round.is_counted = false;
        Ok(Change::Other)
    }

    /// The game is played again from the start, which restores the pieces' ages and the positions seen.
    fn before_last_move_of(&self, seat: Seat) -> Result<Game, Error> {
        let undone = if self.game().turn() == seat { 2 } else { 1 };
        let kept = self.game().moves().len().checked_sub(undone).filter(|&kept| kept >= self.start_ply);
        kept.map(|plies| self.game().rewound_to(plies))
            .ok_or_else(|| Error::new(ErrorKind::TooEarly, "There is no move of yours to take back."))
    }

    /// The caller works the hint out. The room only notes that the round had help.
    pub(crate) fn allow_hint(&mut self, seat: Seat) -> Result<Option<Change>, Error> {
        if self.needs_consent() || self.game().turn() != seat {
            return Err(Error::new(ErrorKind::NotAllowed, "Hints are for your own turn against the computer."));
        }
        let stops_counting = self.round.is_counted && matches!(self.policy, Policy::Computer(_));
        self.round.is_counted &= !stops_counting;
        Ok(stops_counting.then_some(Change::Other))
    }

    pub(crate) fn say(&mut self, seat: Seat, phrase: Phrase, context: &Context) -> Result<Change, Error> {
        // By the wall clock, since the service clock stands still on an idle server.
        let (now, seq) = (context.now.unix, self.seq + 1);
        if let Some(speaker) = &mut self.seats[seat] {
            if speaker.said.is_some_and(|(_, at)| (at..at + TIME_BETWEEN_PHRASES).contains(&now)) {
                return Err(Error::new(ErrorKind::RateLimited, "Wait a moment before you say something else."));
            }
            speaker.said = Some((Said::new(phrase, seq), now));
        }
        Ok(Change::Other)
    }
}
