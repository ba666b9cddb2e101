//! The standings, and the event as its clients see it.

use std::cmp::Reverse;

use noughts_protocol::api::{EventSummary, Pairing};
use noughts_protocol::{EntrantStatus, EventFormat, EventState, EventStatus, OwnStanding, Standing};
use noughts_rules::Seat;

use super::data::{Event, EventPairing, Stage};
use crate::time::{ServiceTime, millis};

/// Every entrant's row, best first, with where each is to play.
#[doc(hidden)]
pub type Standings = Vec<OwnStanding>;

impl Event {
    pub(super) fn points(&self, index: usize) -> u64 {
        let entrant = &self.entrants[index];
        let bye = if self.format() == EventFormat::Swiss { 2 * self.settings.games } else { 0 };
        2 * entrant.tally.wins + entrant.tally.draws + u64::from(entrant.byes * bye)
    }

    fn tiebreak(&self, index: usize) -> i64 {
        let entrant = &self.entrants[index];
        let opponents = entrant.opponents.iter().map(|&(opponent, scored)| (self.points(opponent), scored));
        match self.format() {
            EventFormat::Arena => -entrant.tally.games().cast_signed(),
            EventFormat::Swiss => opponents.map(|(theirs, _)| theirs).sum::<u64>().cast_signed(),
            EventFormat::RoundRobin => opponents.map(|(theirs, scored)| theirs * scored).sum::<u64>().cast_signed(),
            _ => 0,
        }
    }

    /// Each entrant's rank, in order of entry. That of a removed player means nothing.
    pub(super) fn ranks(&self) -> Vec<usize> {
        let merit = |index: usize| {
            let entrant = &self.entrants[index];
            Reverse(match self.format() {
                EventFormat::Knockout => (true, entrant.knocked_out_in.map_or(u64::MAX, u64::from), 0),
                _ => (entrant.has_moved, self.points(index), self.tiebreak(index)),
            })
        };
        let mut merits: Vec<_> = self.indexes(|entrant| !entrant.is_removed).into_iter().map(merit).collect();
        merits.sort_unstable();
        (0..self.entrants.len()).map(merit).map(|own| 1 + merits.partition_point(|other| *other < own)).collect()
    }

    pub fn standings(&self) -> Standings {
        let ranks = self.ranks();
        let mut standings: Standings = self
            .indexes(|entrant| !entrant.is_removed)
            .into_iter()
            .map(|index| self.row(index, ranks[index]))
            .collect();
        standings.sort_by_key(|row| row.standing.rank);
        standings
    }

    fn row(&self, index: usize, rank: usize) -> OwnStanding {
        let entrant = &self.entrants[index];
        let mut standing = Standing::new(entrant.player.clone());
        (standing.rank, standing.points, standing.tiebreak) = (rank, self.points(index), self.tiebreak(index));
        (standing.tally, standing.byes) = (entrant.tally, entrant.byes);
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
        let from_now = |time| Some(millis(time - now).unsigned_abs());
        match self.stage {
            Stage::Arena { ends_at } => state.ends_in_ms = from_now(ends_at),
            Stage::Playing if self.format() == EventFormat::Arena => state.ends_in_ms = Some(0),
            Stage::BetweenRounds { next_at } => state.next_round_in_ms = from_now(next_at),
            _ => {}
        }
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
        let player = |index: usize| self.entrants.get(index).map(|entrant| entrant.player.clone());
        let o = if let Some(index) = pairing.o { Some(player(index)?) } else { None };
        let mut described = Pairing::new(pairing.round, player(pairing.x)?, o);
        described.room = pairing.room.filter(|_| pairing.is_room_made && !pairing.report.is_done);
        (described.games, described.goes_on) = (pairing.report.games, pairing.goes_on);
        Some(described)
    }
}
