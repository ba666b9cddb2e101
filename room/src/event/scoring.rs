//! Points, tiebreaks and ranks.

use std::cmp::Reverse;

use noughts_protocol::EventFormat;
use noughts_protocol::api::{PairingGame, Tally};
use noughts_rules::Seat;
use serde::{Deserialize, Serialize};

use super::data::{Entrant, Event, Meeting};

/// What some of a player's games in an event came to.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    /// Every game, forfeited ones too.
    pub tally: Tally,
    pub forfeit_wins: u64,
    pub forfeit_losses: u64,
}

/// Where a player stands.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// From 1. A removed player's rank means nothing.
    pub rank: usize,
    /// The games that count.
    pub score: Score,
    /// The points for those games, and for byes.
    pub points: u64,
    pub tiebreak: i64,
}

impl Score {
    pub(super) fn add_game(&mut self, game: &PairingGame, seat: Seat) {
        let forfeits = u64::from(game.id.is_none());
        match game.points(seat) {
            None => {}
            Some(0) => {
                self.tally.losses += 1;
                self.forfeit_losses += forfeits;
            }
            Some(1) => self.tally.draws += 1,
            Some(_) => {
                self.tally.wins += 1;
                self.forfeit_wins += forfeits;
            }
        }
    }

    pub(super) fn points(self) -> u64 {
        2 * self.tally.wins + self.tally.draws
    }

    pub fn forfeits(self) -> u64 {
        self.forfeit_wins + self.forfeit_losses
    }

    fn has_played_game(self) -> bool {
        self.tally.games() > self.forfeits()
    }

    fn plus(mut self, more: Score) -> Score {
        self.tally += more.tally;
        self.forfeit_wins += more.forfeit_wins;
        self.forfeit_losses += more.forfeit_losses;
        self
    }
}

impl Event {
    /// Each entrant's place, in order of entry.
    pub(super) fn places(&self) -> Vec<Place> {
        if let Some(places) = self.entrants.iter().map(|entrant| entrant.final_place).collect() {
            return places;
        }
        let is_void: Vec<_> = (0..self.entrants.len()).map(|index| self.counts_for_nobody(index)).collect();
        let counted = |entrant: &Entrant| -> Vec<Meeting> {
            entrant.meetings.iter().copied().filter(|meeting| !is_void[meeting.opponent]).collect()
        };
        let unranked = |entrant: &Entrant| {
            let score = match self.format() {
                EventFormat::RoundRobin => {
                    counted(entrant).iter().fold(Score::default(), |sum, each| sum.plus(each.score))
                }
                _ => entrant.score,
            };
            Place { score, points: score.points() + self.points_for_byes(entrant), ..Place::default() }
        };
        let mut places: Vec<_> = self.entrants.iter().map(unranked).collect();
        for (index, entrant) in self.entrants.iter().enumerate() {
            places[index].tiebreak = self.tiebreak(index, &counted(entrant), &places);
        }
        // Without this, someone who never came could rank above a player who lost every game.
        self.rank(places, |entrant, place| {
            entrant.has_moved || entrant.byes > 0 || place.points > 0 || entrant.pairing.is_some()
        })
    }

    /// Whether this entrant was removed from a round robin before they had played half of their pairings. If their
    /// games counted, the few who had met them would be judged by other games than the rest.
    pub(super) fn counts_for_nobody(&self, index: usize) -> bool {
        let entrant = &self.entrants[index];
        if self.format() != EventFormat::RoundRobin || !entrant.is_removed || entrant.slot.is_none() {
            return false;
        }
        let played = entrant.meetings.iter().filter(|meeting| meeting.score.has_played_game()).count();
        let opponents = self.indexes(|entrant| entrant.slot.is_some()).len() - 1;
        2 * played < opponents
    }

    pub(super) fn points_for_byes(&self, entrant: &Entrant) -> u64 {
        let won_pairing = 2 * u64::from(self.settings.games);
        if self.format() == EventFormat::Swiss { u64::from(entrant.byes) * won_pairing } else { 0 }
    }

    fn tiebreak(&self, index: usize, meetings: &[Meeting], places: &[Place]) -> i64 {
        let own = places[index];
        let opponents_points = |meeting: &Meeting| places[meeting.opponent].points;
        match self.format() {
            EventFormat::Arena => -own.score.tally.games().cast_signed(),
            // Buchholz's. A round that was won without play says nothing of an opponent, so it counts as meeting an equal.
            EventFormat::Swiss => {
                let worth = |meeting: &Meeting| match meeting.score {
                    score if score.has_played_game() => opponents_points(meeting),
                    score if score.points() > 0 => own.points,
                    _ => 0,
                };
                (meetings.iter().map(worth).sum::<u64>() + u64::from(self.entrants[index].byes) * own.points)
                    .cast_signed()
            }
            // Sonneborn and Berger's.
            EventFormat::RoundRobin => meetings
                .iter()
                .map(|meeting| opponents_points(meeting) * meeting.score.points())
                .sum::<u64>()
                .cast_signed(),
            _ => 0,
        }
    }

    /// Fills in the ranks. Everyone who `took_part` ranks above everyone who didn't.
    pub(super) fn rank(&self, mut places: Vec<Place>, took_part: impl Fn(&Entrant, &Place) -> bool) -> Vec<Place> {
        let merit = |(entrant, place): (&Entrant, &Place)| {
            let achieved = match self.format() {
                EventFormat::Knockout => entrant.knocked_out_in.map_or(u64::MAX, u64::from),
                _ => place.points,
            };
            Reverse((took_part(entrant, place), achieved, place.tiebreak))
        };
        let merits: Vec<_> = self.entrants.iter().zip(&places).map(merit).collect();
        let mut best_first: Vec<_> =
            self.indexes(|entrant| !entrant.is_removed).into_iter().map(|index| merits[index]).collect();
        best_first.sort_unstable();
        for (place, own) in places.iter_mut().zip(merits) {
            place.rank = 1 + best_first.partition_point(|other| *other < own);
        }
        places
    }
}
