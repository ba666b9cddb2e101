//! Making a pairing, and counting what its room reports.

use noughts_protocol::api::{Decider, PairingGame};
use noughts_protocol::{EventFormat, PauseCause, Reason};
use noughts_rules::{PerSeat, Seat};
use rand::RngExt;
use rand::rngs::ChaCha8Rng;

use super::data::{Entrant, Event, EventPairing, Meeting, Stage};
use super::scoring::Score;
use crate::pairing::{Report, ShowUpHold};
use crate::time::ServiceTime;

impl Event {
    /// Seat X, which starts, goes to the lower balance of starts. Between equals, it goes to whoever started less lately.
    pub(super) fn seat_by_balance(&self, one: usize, other: usize) -> PerSeat<usize> {
        let starts = |index: usize| (self.entrants[index].start_balance, self.entrants[index].latest_starts());
        if starts(one) <= starts(other) { PerSeat { x: one, o: other } } else { PerSeat { x: other, o: one } }
    }

    /// Makes a pairing. If either player is paused or removed, it is forfeited at once, and never gets a room.
    pub(super) fn pair(&mut self, players: PerSeat<usize>, now: ServiceTime, rng: &mut ChaCha8Rng) {
        let number = self.add_pairing(players.x, Some(players.o), if rng.random() { Seat::X } else { Seat::O });
        for seat in Seat::BOTH {
            self.add_meeting(players, seat);
            let entrant = self.entrant_mut(players[seat]);
            entrant.pairing = Some(number);
            entrant.is_delayed = false;
        }
        let absent: Vec<_> = Seat::BOTH.into_iter().filter(|&seat| !self.entrants[players[seat]].is_active()).collect();
        if let Some(mut rules) = self.rules(number).filter(|_| !absent.is_empty()) {
            rules.forfeit(&absent, Reason::NoShow);
            self.count(number, &rules.report, now);
        }
    }

    pub(super) fn add_meeting(&mut self, players: PerSeat<usize>, seat: Seat) {
        let (keeps_only_the_latest, started) = (self.format() == EventFormat::Arena, seat == Seat::X);
        let entrant = self.entrant_mut(players[seat]);
        if keeps_only_the_latest {
            entrant.meetings.clear();
        }
        entrant.meetings.push(Meeting { opponent: players[seat.other()], started, score: Score::default() });
        entrant.start_balance += if started { 1 } else { -1 };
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
            show_up_hold: ShowUpHold::default(),
            show_up_hold_told: 0,
            report: Report { is_done: o.is_none(), ..Report::default() },
        };
        self.pairings.insert(self.pairings_made, pairing);
        self.changes.pairings.insert(self.pairings_made);
        self.pairings_made
    }

    /// Ends a pairing whose room is gone or can't be read, with the games that it has reported.
    pub(super) fn give_up(&mut self, number: u32, now: ServiceTime) {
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
        let goes_on = is_decisive.then(|| who_goes_on(report, pairing.lot).0);
        for seat in Seat::BOTH {
            let (round, ready_at) = (self.round, now + self.rest_after(report.paused[seat]));
            let entrant = self.entrant_mut(indexes[seat]);
            entrant.add_games(new_games, seat);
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

    /// A no-show gets as long to resume, before the next round starts without them, as they had to show up.
    fn rest_after(&self, paused: Option<PauseCause>) -> std::time::Duration {
        let may_miss_a_round = paused == Some(PauseCause::NoShow) && self.format() != EventFormat::Arena;
        if may_miss_a_round { self.pause().max(self.show_up_time()) } else { self.pause() }
    }
}

impl Entrant {
    /// Adds games of their latest pairing, in which they have this seat.
    pub(super) fn add_games(&mut self, games: &[PairingGame], seat: Seat) {
        for game in games {
            self.score.add_game(game, seat);
            self.meetings.last_mut().into_iter().for_each(|meeting| meeting.score.add_game(game, seat));
        }
    }

    /// Whether they started their latest pairing, and the one before it: 1 if so, -1 if not, and 0 if there was none.
    pub(super) fn latest_starts(&self) -> [i8; 2] {
        let mut starts = self.meetings.iter().rev().map(|meeting| if meeting.started { 1 } else { -1 });
        [(); 2].map(|()| starts.next().unwrap_or(0))
    }
}

/// Who goes on from a knockout's pairing, and why.
pub(super) fn who_goes_on(report: &Report, lot: Seat) -> (Seat, Decider) {
    if let Some(ahead) = Seat::BOTH.into_iter().find(|&seat| report.points(seat) > report.points(seat.other())) {
        return (ahead, Decider::Points);
    }
    match report.games.last().filter(|game| game.id.is_some()) {
        Some(deciding_game) => (deciding_game.first.other(), Decider::SecondMove),
        None => (lot, Decider::Lot),
    }
}
