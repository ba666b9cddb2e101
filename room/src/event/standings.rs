//! The standings, and the event as its clients see it.

use noughts_protocol::api::{EventSummary, Pairing};
use noughts_protocol::{
    EntrantStatus, EventFormat, EventSettings, EventState, EventStatus, OwnStanding, PlayerId, Standing,
};
use noughts_rules::Seat;

use super::data::{Event, EventPairing, Stage};
use super::results::who_goes_on;
use super::scoring::Place;
use crate::time::{ServiceTime, millis};

/// Every entrant's row, best first, with where each is to play.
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
        let standing = Standing {
            rank: place.rank,
            player: entrant.as_shown(),
            points: place.points,
            tally: place.score.tally,
            forfeit_wins: place.score.forfeit_wins,
            forfeit_losses: place.score.forfeit_losses,
            byes: entrant.byes,
            tiebreak: place.tiebreak,
            status: match (entrant.pairing, entrant.knocked_out_in, entrant.paused) {
                (Some(_), ..) => EntrantStatus::Playing,
                (_, Some(_), _) => EntrantStatus::Out,
                (.., Some(_)) => EntrantStatus::Paused,
                _ => EntrantStatus::Ready,
            },
            connected: entrant.is_connected(),
        };
        let pairing = entrant.pairing.and_then(|number| self.pairings.get(&number)).filter(|it| it.is_room_made);
        OwnStanding {
            standing,
            room: pairing.and_then(|pairing| pairing.room),
            seat: pairing.map(|pairing| if pairing.x == index { Seat::X } else { Seat::O }),
            paused: entrant.paused,
            device: entrant.device,
        }
    }

    /// The `event` that everyone is sent, with the first `rows` of its [`standings`](Event::standings), and no `me`.
    pub fn state(&self, standings: &Standings, rows: usize, now: ServiceTime) -> EventState {
        let is_swiss = self.format() == EventFormat::Swiss;
        let rounds = if is_swiss { self.swiss_rounds_to_show() } else { self.settings.rounds };
        let ends_in_ms = match self.stage {
            Stage::Arena { ends_at } => Some(millis(ends_at - self.hold.map_or(now, |hold| hold.since)).unsigned_abs()),
            Stage::Playing if self.format() == EventFormat::Arena => Some(0),
            _ => None,
        };
        EventState {
            code: self.code,
            id: self.id.clone(),
            seq: self.seq,
            settings: EventSettings { rounds, ..self.settings.clone() },
            organiser: self.organiser.clone(),
            status: self.status(),
            held: self.hold.map(|hold| hold.cause),
            ended_early: self.ended_early.filter(|_| self.stage == Stage::Finished),
            rounds_asked: self.settings.rounds.filter(|_| is_swiss),
            entry_open: self.is_entry_open(),
            round: (self.round > 0).then_some(self.round),
            ends_in_ms,
            next_round_in_ms: self.next_round_at().map(|time| millis(time - now).unsigned_abs()),
            paced: self.is_running()
                && self.entrants.iter().any(|entrant| entrant.is_delayed && entrant.ready_at > now),
            pairings_under_way: self.under_way().count(),
            entrants: standings.len(),
            standings: standings.iter().take(rows).map(|row| row.standing.clone()).collect(),
            me: None,
            removed: false,
        }
    }

    fn status(&self) -> EventStatus {
        match self.stage {
            Stage::Open => EventStatus::Open,
            Stage::Finished => EventStatus::Finished,
            _ => EventStatus::Running,
        }
    }

    pub fn summary_for(&self, player_id: &PlayerId) -> EventSummary {
        EventSummary {
            id: self.id.clone(),
            code: self.code,
            name: self.settings.name.clone(),
            status: self.status(),
            format: self.format(),
            variant: self.settings.variant.clone(),
            is_organiser: self.organiser.id == *player_id,
        }
    }

    /// A pairing as clients see it. It is `None` if it names someone who entered after this copy of the event was made.
    pub fn describe(&self, pairing: EventPairing) -> Option<Pairing> {
        let player = |index: usize| self.entrants.get(index).map(|entrant| entrant.as_shown());
        let o = if let Some(index) = pairing.o { Some(player(index)?) } else { None };
        let is_decided = pairing.goes_on.is_some() && pairing.o.is_some();
        let counts = |index| !self.counts_for_nobody(index);
        Some(Pairing {
            round: pairing.round,
            x: player(pairing.x)?,
            o,
            room: pairing.room.filter(|_| pairing.is_room_made && !pairing.report.is_done),
            goes_on: pairing.goes_on,
            decided_by: is_decided.then(|| who_goes_on(&pairing.report, pairing.lot).1),
            counted: [pairing.x].into_iter().chain(pairing.o).all(counts) || self.scored_every_game(),
            games: pairing.report.games,
        })
    }
}
