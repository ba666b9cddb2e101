//! The standings, and the event as its clients see it.

use noughts_protocol::api::{EventSummary, Pairing};
use noughts_protocol::{EntrantStatus, EventFormat, EventState, EventStatus, OwnStanding, Standing};
use noughts_rules::Seat;

use super::data::{Event, EventPairing, Stage};
use super::results::who_goes_on;
use super::scoring::Place;
use crate::time::{ServiceTime, millis};

/// Every entrant's row, best first, with where each is to play.
#[doc(hidden)]
pub type Standings = Vec<OwnStanding>;

impl Event {
    pub fn standings(&self) -> Standings {
        let places = self.places();
        let listed = self.indexes(|entrant| !entrant.is_removed);
        let mut standings: Standings = listed.into_iter().map(|index| self.row(index, places[index])).collect();
        standings.sort_by_key(|row| row.standing.rank);
        standings
    }

    fn row(&self, index: usize, place: Place) -> OwnStanding {
        let entrant = &self.entrants[index];
        let mut standing = Standing::new(entrant.as_shown());
        standing.rank = place.rank;
        standing.points = place.points;
        standing.tiebreak = place.tiebreak;
        standing.tally = place.score.tally;
        standing.forfeit_wins = place.score.forfeit_wins;
        standing.forfeit_losses = place.score.forfeit_losses;
        standing.byes = entrant.byes;
        standing.connected = entrant.is_connected();
        standing.status = match (entrant.pairing, entrant.knocked_out_in, entrant.paused) {
            (Some(_), ..) => EntrantStatus::Playing,
            (_, Some(_), _) => EntrantStatus::Out,
            (.., Some(_)) => EntrantStatus::Paused,
            _ => EntrantStatus::Ready,
        };
        let mut row = OwnStanding::new(standing);
        row.paused = entrant.paused;
        if let Some(pairing) =
            entrant.pairing.and_then(|number| self.pairings.get(&number)).filter(|pairing| pairing.is_room_made)
        {
            (row.room, row.seat) = (pairing.room, Some(if pairing.x == index { Seat::X } else { Seat::O }));
        }
        row
    }

    /// With the first `rows` of its [`standings`](Event::standings), and no `me`.
    pub fn state(&self, standings: &Standings, rows: usize, now: ServiceTime) -> EventState {
        let mut state = EventState::new(self.id.clone(), self.settings.clone(), self.organiser.clone());
        (state.code, state.seq, state.entry_open) = (self.code, self.seq, self.is_entry_open());
        (state.round, state.pairings_under_way) = ((self.round > 0).then_some(self.round), self.under_way().count());
        state.status = self.status();
        state.held = self.hold.map(|hold| hold.cause);
        state.ended_early = self.ended_early.filter(|_| self.stage == Stage::Finished);
        if self.format() == EventFormat::Swiss {
            state.rounds_asked = self.settings.rounds;
            state.settings.rounds = self.swiss_rounds_to_show();
        }
        state.ends_in_ms = match self.stage {
            Stage::Arena { ends_at } => Some(millis(ends_at - self.hold.map_or(now, |hold| hold.since)).unsigned_abs()),
            Stage::Playing if self.format() == EventFormat::Arena => Some(0),
            _ => None,
        };
        state.next_round_in_ms = self.next_round_at().map(|time| millis(time - now).unsigned_abs());
        state.entrants = standings.len();
        state.standings = standings.iter().take(rows).map(|row| row.standing.clone()).collect();
        state
    }

    fn status(&self) -> EventStatus {
        match self.stage {
            Stage::Open => EventStatus::Open,
            Stage::Finished => EventStatus::Finished,
            _ => EventStatus::Running,
        }
    }

    pub fn summary_for(&self, player_id: &str) -> EventSummary {
        EventSummary {
            id: self.id.clone(),
            code: self.code,
            name: self.settings.name.clone(),
            status: self.status(),
            format: self.format(),
            variant: self.settings.variant.clone(),
            is_organiser: self.organiser.id == player_id,
        }
    }

    /// `None` if it names someone who entered after this copy of the event was made.
    pub fn describe(&self, pairing: EventPairing) -> Option<Pairing> {
        let player = |index: usize| self.entrants.get(index).map(|entrant| entrant.as_shown());
        let o = if let Some(index) = pairing.o { Some(player(index)?) } else { None };
        let mut described = Pairing::new(pairing.round, player(pairing.x)?, o);
        described.room = pairing.room.filter(|_| pairing.is_room_made && !pairing.report.is_done);
        let is_decided = pairing.goes_on.is_some() && pairing.o.is_some();
        described.decided_by = is_decided.then(|| who_goes_on(&pairing.report, pairing.lot).1);
        let counts = |index| !self.counts_for_nobody(index);
        described.counted = [pairing.x].into_iter().chain(pairing.o).all(counts) || self.scored_every_game();
        (described.games, described.goes_on) = (pairing.report.games, pairing.goes_on);
        Some(described)
    }
}
