//! A pairing from first to last: making it, telling its room what to do, and counting what the room reports.

use std::time::Duration;

use noughts_protocol::{EventFormat, Player, Reason, RoomCode};
use noughts_rules::{Game, PerSeat, Seat};
use rand::RngExt;
use rand::rngs::ChaCha8Rng;

use super::data::{Event, EventPairing, Stage};
use crate::pairing::{PairingRules, Report};
use crate::seats::Setup;
use crate::time::ServiceTime;

/// What an event needs one pairing's room to do.
#[derive(Debug, Clone)]
#[doc(hidden)]
pub enum Order {
    /// To exist, as by [`Room::reserve`](crate::Room::reserve).
    Open(Box<(Setup, PairingRules, PerSeat<Player>)>),
    /// To have the player in this seat leave.
    Remove(Seat),
    Abort,
}

impl Event {
    /// Whoever has started less often takes seat X. If either can't play, the pairing is forfeited at once.
    pub(super) fn pair(&mut self, one: usize, other: usize, now: ServiceTime, rng: &mut ChaCha8Rng) {
        let (x, o) = if self.entrants[one].starts <= self.entrants[other].starts { (one, other) } else { (other, one) };
        let number = self.add_pairing(x, Some(o), if rng.random() { Seat::X } else { Seat::O });
        let keeps_only_the_latest = self.format() == EventFormat::Arena;
        for (index, opponent) in [(x, o), (o, x)] {
            let entrant = self.entrant_mut(index);
            if keeps_only_the_latest {
                entrant.opponents.clear();
            }
            entrant.opponents.push((opponent, 0));
            (entrant.pairing, entrant.starts) = (Some(number), entrant.starts + u32::from(index == x));
        }
        let absent: Vec<_> =
            Seat::BOTH.into_iter().filter(|&seat| !self.entrants[PerSeat { x, o }[seat]].is_active()).collect();
        if let Some(mut rules) = self.rules(number).filter(|_| !absent.is_empty()) {
            rules.forfeit(&absent, Reason::NoShow);
            self.count(number, &rules.report, now);
        }
    }

    pub(super) fn give_bye(&mut self, index: usize) {
        self.add_pairing(index, None, Seat::X);
        self.entrant_mut(index).byes += 1;
    }

    fn add_pairing(&mut self, x: usize, o: Option<usize>, lot: Seat) -> u32 {
        self.pairings_made += 1;
        let pairing = EventPairing {
            round: (self.round > 0).then_some(self.round),
            x,
            o,
            room: None,
            is_room_made: false,
            lot,
            goes_on: (o.is_none() && self.format() == EventFormat::Knockout).then_some(Seat::X),
            report: Report { is_done: o.is_none(), ..Report::default() },
        };
        self.pairings.insert(self.pairings_made, pairing);
        self.changes.pairings.insert(self.pairings_made);
        self.pairings_made
    }

    fn rules(&self, number: u32) -> Option<PairingRules> {
        Some(PairingRules {
            event: self.code?,
            event_id: self.id.clone(),
            number,
            games: self.settings.games,
            decider_first: (self.format() == EventFormat::Knockout).then_some(self.pairings.get(&number)?.lot),
            pause: self.pause(),
            show_up: Duration::from_millis(self.settings.show_up_ms),
            report: Report::default(),
        })
    }

    /// Gives a code to each pairing that needs a room.
    pub fn assign_rooms(&mut self, mut new_code: impl FnMut() -> RoomCode) {
        for (&number, pairing) in
            self.pairings.iter_mut().filter(|(_, pairing)| !pairing.report.is_done && pairing.room.is_none())
        {
            pairing.room = Some(new_code());
            self.changes.pairings.insert(number);
        }
    }

    /// What the rooms have yet to do, each with its pairing's number.
    pub fn orders(&self) -> Vec<(u32, RoomCode, Order)> {
        let order = |(number, pairing): (u32, &EventPairing)| {
            let indexes = pairing.players()?;
            let order = if !pairing.is_room_made {
                let start = Game::new(self.settings.variant.parse().ok()?, Seat::X);
                let setup = Setup { start, clock: Some(self.settings.clock), ..Setup::default() };
                let players = PerSeat::from_fn(|seat| self.entrants[indexes[seat]].player.clone());
                Order::Open(Box::new((setup, self.rules(number)?, players)))
            } else if self.stage == Stage::Ending {
                Order::Abort
            } else {
                Order::Remove(Seat::BOTH.into_iter().find(|&seat| self.entrants[indexes[seat]].is_removed)?)
            };
            Some((number, pairing.room?, order))
        };
        self.under_way().filter_map(order).collect()
    }

    /// Notes that a pairing's room exists, or else that its code was taken, so that it needs another.
    pub fn note_room(&mut self, number: u32, code: RoomCode, is_made: bool) {
        if let Some(pairing) =
            self.pairings.get_mut(&number).filter(|pairing| pairing.room == Some(code) && !pairing.is_room_made)
        {
            (pairing.room, pairing.is_room_made) = (is_made.then_some(code), is_made);
            self.changes.pairings.insert(number);
        }
    }

    /// Ends a pairing whose room is gone or can't be read, with the games that it has reported.
    pub fn give_up(&mut self, number: u32, now: ServiceTime) {
        if let Some(pairing) = self.pairings.get(&number) {
            self.count(number, &Report { is_done: true, ..pairing.report.clone() }, now);
        }
    }

    /// Counts whatever is new in a room's report.
    pub fn count(&mut self, number: u32, report: &Report, now: ServiceTime) {
        let Some(pairing) = self.pairings.get(&number).filter(|pairing| !pairing.report.is_done) else { return };
        let (Some(indexes), Some(new_games)) = (pairing.players(), report.games.get(pairing.report.games.len()..))
        else {
            return;
        };
        if new_games.is_empty() && !report.is_done {
            return;
        }
        let is_decisive = report.is_done && self.format() == EventFormat::Knockout && self.stage != Stage::Ending;
        let goes_on = is_decisive.then(|| who_goes_on(report, pairing.lot));
        let (round, ready_at) = (self.round, now + self.pause());
        for seat in Seat::BOTH {
            let entrant = self.entrant_mut(indexes[seat]);
            for points in new_games.iter().filter_map(|game| game.points(seat)) {
                match points {
                    0 => entrant.tally.losses += 1,
                    1 => entrant.tally.draws += 1,
                    _ => entrant.tally.wins += 1,
                }
            }
            if let Some((_, scored)) = entrant.opponents.last_mut() {
                *scored = report.points(seat);
            }
            entrant.has_moved |= report.has_moved[seat];
            if report.is_done {
                entrant.pairing = None;
                entrant.ready_at = ready_at;
                entrant.paused = report.paused[seat].or(entrant.paused);
                entrant.knocked_out_in = (goes_on == Some(seat.other())).then_some(round);
            }
        }
        self.pairings.entry(number).and_modify(|pairing| (pairing.report, pairing.goes_on) = (report.clone(), goes_on));
        self.changes.pairings.insert(number);
    }
}

fn who_goes_on(report: &Report, lot: Seat) -> Seat {
    let ahead = Seat::BOTH.into_iter().find(|&seat| report.points(seat) > report.points(seat.other()));
    let second_mover_of_decider = report.games.last().filter(|game| game.id.is_some()).map(|game| game.first.other());
    ahead.or(second_mover_of_decider).unwrap_or(lot)
}
