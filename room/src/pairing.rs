//! A room that plays one pairing of an event: its games follow each other, and whoever doesn't play forfeits them.

use std::time::Duration;

use noughts_protocol::api::PairingGame;
use noughts_protocol::{GameResult, PauseCause, Reason, RoomCode};
use noughts_rules::{Game, PerSeat, Seat};
use serde::{Deserialize, Serialize};

use crate::context::Context;
use crate::room::{Change, Policy, Presence, Room, Ticket};
use crate::time::{Moment, ServiceTime};

/// What a pairing's room knows of its event.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct PairingRules {
    pub event: RoomCode,
    pub event_id: String,
    pub number: u32,
    pub games: u32,
    /// In a knockout: who starts one more game, if the pairing is level.
    pub decider_first: Option<Seat>,
    pub pause_ms: u64,
    pub show_up_ms: u64,
    #[serde(default)]
    pub show_up_hold: ShowUpHold,
    pub report: Report,
}

/// Whether a pairing's show-up times are stopped, because its event is waiting for its players.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShowUpHold {
    /// While this is true, nobody is forfeited for not making a first move.
    pub is_on: bool,
    /// Grows each time that `is_on` changes, so that a room can ignore an order that arrives after a later one.
    pub number: u32,
}

/// All that has come of a pairing so far. It only grows, so an event can be told it twice without harm.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub games: Vec<PairingGame>,
    pub has_moved: PerSeat<bool>,
    /// Who is to be paused for forfeiting.
    pub paused: PerSeat<Option<PauseCause>>,
    pub is_done: bool,
}

impl Report {
    /// A number that is greater for each later report of one pairing.
    pub fn progress(&self) -> usize {
        2 * self.games.len() + usize::from(self.is_done)
    }

    pub(crate) fn points(&self, seat: Seat) -> u64 {
        self.games.iter().filter_map(|game| game.points(seat)).sum()
    }
}

impl PairingRules {
    /// Who starts the next game, if one is due.
    fn next_first(&self) -> Option<Seat> {
        let (played, [x, o]) = (self.report.games.len() as u32, Seat::BOTH.map(|seat| self.report.points(seat)));
        match played.checked_sub(self.games) {
            None => Some(Seat::first_in_round(u64::from(played) + 1)),
            // With no points at all, both have forfeited.
            Some(0) if x == o && x > 0 => self.decider_first,
            Some(_) => None,
        }
    }

    pub(crate) fn add_game(&mut self, id: Option<String>, game: &Game, result: &GameResult) {
        self.report.has_moved[game.opener()] |= !game.moves().is_empty();
        self.report.has_moved[game.opener().other()] |= game.have_both_acted_since(0);
        self.report.games.push(PairingGame::new(id, game.opener(), result.winner, result.reason));
        self.report.is_done = result.reason == Reason::Aborted || self.next_first().is_none();
    }

    /// These players lose every game that remains.
    pub(crate) fn forfeit(&mut self, losers: &[Seat], reason: Reason) {
        while let Some(first) = self.next_first().filter(|_| !self.report.is_done) {
            self.report.games.push(PairingGame::new(None, first, winner_against(losers), reason));
        }
        self.report.is_done = true;
    }
}

fn winner_against(losers: &[Seat]) -> Option<Seat> {
    Seat::BOTH.into_iter().find(|seat| !losers.contains(seat))
}

impl Room {
    /// What the room knows of its event, if it has one.
    pub fn pairing(&self) -> Option<&PairingRules> {
        if let Policy::Pairing(rules) = &self.policy { Some(rules) } else { None }
    }

    pub(crate) fn unfinished_pairing(&self) -> Option<&PairingRules> {
        self.pairing().filter(|pairing| !pairing.report.is_done)
    }

    /// Stops the show-up times, or starts them afresh, unless the room has had this order or a later one.
    pub(crate) fn hold_show_up(&mut self, hold: ShowUpHold, context: &Context) {
        if self.pairing().is_none_or(|pairing| hold.number <= pairing.show_up_hold.number) {
            return;
        }
        if self.is_playing() && !self.have_both_moved() {
            self.charge_clock(context.now.service);
        }
        if let Policy::Pairing(pairing) = &mut self.policy {
            pairing.show_up_hold = hold;
        }
        self.note_change(Change::Other);
    }

    pub(crate) fn show_up_by(&self) -> Option<ServiceTime> {
        let pairing = self.pairing().filter(|_| self.is_playing() && !self.have_both_moved())?;
        let since = match self.seats[self.game().turn()].as_ref()?.presence {
            _ if !self.is_in_timed_opening() => self.round.turn_started,
            // Whoever is there may take their own time over the first choice, and only an absence is limited.
            Presence::Away { since } if self.game().is_choice_due() => since.max(self.round.turn_started),
            _ => return None,
        };
        (!pairing.show_up_hold.is_on).then(|| since + Duration::from_millis(pairing.show_up_ms))
    }

    pub(crate) fn next_game_at(&self) -> Option<ServiceTime> {
        let pairing = self.unfinished_pairing().filter(|_| !self.is_playing())?;
        Some(self.round.turn_started + Duration::from_millis(pairing.pause_ms))
    }

    /// Starts the next game, or forfeits for a player who hasn't come, if either is due. Says whether it was.
    pub(crate) fn keep_pairing_going(&mut self, context: &Context) -> bool {
        let is_due = |time: Option<ServiceTime>| time.is_some_and(|time| time <= context.now.service);
        if is_due(self.show_up_by()) {
            let late = self.game().turn();
            let never_came = |seat| self.ticket(seat).is_some_and(|ticket| ticket.number == Ticket::NEVER_JOINED);
            let losers: Vec<_> = Seat::BOTH.into_iter().filter(|&seat| seat == late || never_came(seat)).collect();
            self.forfeit_pairing(&losers, Reason::NoShow, context.now);
        } else if is_due(self.next_game_at())
            && let Some(first) = self.pairing().and_then(PairingRules::next_first)
        {
            self.start_round_from(self.game().afresh(first), context);
        } else {
            return false;
        }
        true
    }

    /// In an event, these players lose what remains of the pairing, and are paused.
    pub(crate) fn forfeit_pairing(&mut self, losers: &[Seat], reason: Reason, at: Moment) {
        if self.pairing().is_some() && self.is_playing() {
            self.end_unrecorded(winner_against(losers), reason, at);
        }
        if let Policy::Pairing(pairing) = &mut self.policy {
            pairing.forfeit(losers, reason);
            let cause = if reason == Reason::NoShow { PauseCause::NoShow } else { PauseCause::Left };
            losers.iter().for_each(|&seat| pairing.report.paused[seat] = Some(cause));
        }
    }

    /// Aborts an event's game that is under way, and plays no more of the pairing.
    pub(crate) fn abort_pairing(&mut self, context: &Context) {
        if self.unfinished_pairing().is_some() {
            self.call_off(context.now);
            self.note_change(Change::Other);
        }
    }

    pub(crate) fn call_off(&mut self, at: Moment) {
        if self.pairing().is_some() && self.is_playing() {
            self.end_unrecorded(None, Reason::Aborted, at);
        }
        if let Policy::Pairing(pairing) = &mut self.policy {
            pairing.report.is_done = true;
        }
    }
}
