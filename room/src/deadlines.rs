//! Whose time is running, and when the room next changes by itself.

use std::time::Duration;

use noughts_rules::Seat;

use crate::context::Context;
use crate::room::{Policy, Presence, Room};
use crate::time::ServiceTime;

impl Room {
    pub(crate) fn have_both_moved(&self) -> bool {
        self.game().have_both_acted_since(self.start_ply)
    }

    /// The side to move, once each side has moved. Before that no clock runs, and no absence counts.
    /// Never the computer: it moves only while someone is connected, so walking away would beat it on time.
    pub(crate) fn on_the_clock(&self) -> Option<Seat> {
        let is_timed = self.have_both_moved() || self.is_in_timed_opening();
        (self.is_playing() && is_timed && self.computer_to_move().is_none()).then(|| self.game().turn())
    }

    /// A swap2 opening takes more thought than an event's time to show up allows, so there it is played on the clock,
    /// unless the event is waiting for its players.
    pub(crate) fn is_in_timed_opening(&self) -> bool {
        self.game().opening_step().is_some()
            && self.moves_played() > 0
            && self.pairing().is_some_and(|pairing| !pairing.show_up_hold.is_on)
    }

    /// When the side to move runs out of time. Whoever has yet to show up can only forfeit, which isn't rated.
    pub(crate) fn flag_falls_at(&self) -> Option<ServiceTime> {
        let left = self.round.clock?.left[self.on_the_clock()?];
        self.show_up_by().is_none().then(|| self.round.turn_started + left)
    }

    pub(crate) fn time_per_move(&self) -> Option<Duration> {
        self.round.clock?.per_move()
    }

    pub(crate) fn claim_due(&self, context: &Context) -> Option<ServiceTime> {
        // A time for each move already says how long a player may stay away.
        if self.time_per_move().is_some() || !self.have_both_moved() {
            return None;
        }
        let Presence::Away { since } = self.seats[self.on_the_clock()?].as_ref()?.presence else { return None };
        let is_unhurried = self.round.clock.is_none() && self.policy != Policy::Strangers;
        let wait = if is_unhurried { context.lifetimes.long_absence() } else { context.lifetimes.short_absence() };
        Some(since.max(self.round.turn_started) + wait)
    }

    /// When the room next changes by itself: a flag falls, or an event's game starts or is forfeited.
    pub fn next_change(&self) -> Option<ServiceTime> {
        self.flag_falls_at().or(self.show_up_by()).or(self.next_game_at())
    }

    /// The [next change](Room::next_change), or the time at which a claim becomes possible, if that is sooner.
    pub fn next_deadline(&self, context: &Context) -> Option<ServiceTime> {
        let claim = self.claim_due(context).filter(|&due| due > context.now.service);
        self.next_change().into_iter().chain(claim).min()
    }
}
