//! Brings an event that was stored in format version 2 up to date.

use noughts_protocol::EventFormat;
use noughts_rules::Seat;

use super::data::{Entrant, Event, EventPairing, Stage};
use super::scoring::Place;

impl Event {
    /// Works out what that format didn't store, from all of the event's pairings, oldest first.
    pub fn upgrade_from_version_2(&mut self, pairings: &[EventPairing]) {
        self.changes.head = true;
        self.changes.entrants.extend(0..self.entrants.len());
        self.is_current_format = true;
        self.entrants.iter_mut().for_each(|entrant| entrant.shown_name = entrant.player.name.clone());
        self.has_started = self.stage != Stage::Open;
        for pairing in pairings {
            let Some(players) = pairing.players() else { continue };
            for seat in Seat::BOTH {
                self.add_meeting(players, seat);
                self.entrants[players[seat]].add_games(&pairing.report.games, seat);
            }
        }
        if self.stage == Stage::Finished {
            for (index, place) in self.places_in_version_2().into_iter().enumerate() {
                self.entrants[index].final_place = Some(place);
            }
            return;
        }
        self.expect(Entrant::is_active);
        self.entrants.iter_mut().filter(|entrant| entrant.is_removed).for_each(Entrant::remove);
        // The entrants are added again one by one, so that the later of two with one name is the one who is numbered.
        for entrant in std::mem::take(&mut self.entrants) {
            self.entrants.push(entrant);
            self.choose_shown_name(self.entrants.len() - 1);
        }
    }

    /// An event that finished under the rules of that time keeps the standings that they gave.
    fn places_in_version_2(&self) -> Vec<Place> {
        let points = |entrant: &Entrant| entrant.score.points() + self.points_for_byes(entrant);
        let place = |entrant: &Entrant| {
            let meetings =
                entrant.meetings.iter().map(|each| (points(&self.entrants[each.opponent]), each.score.points()));
            let tiebreak = match self.format() {
                EventFormat::Arena => -entrant.score.tally.games().cast_signed(),
                EventFormat::Swiss => meetings.map(|(theirs, _)| theirs).sum::<u64>().cast_signed(),
                EventFormat::RoundRobin => meetings.map(|(theirs, scored)| theirs * scored).sum::<u64>().cast_signed(),
                _ => 0,
            };
            Place { rank: 0, score: entrant.score, points: points(entrant), tiebreak }
        };
        let is_knockout = self.format() == EventFormat::Knockout;
        self.rank(self.entrants.iter().map(place).collect(), |entrant, _| is_knockout || entrant.has_moved)
    }

    /// Whether it finished with every game counted, as a round robin of that time did even after an early removal.
    pub(super) fn scored_every_game(&self) -> bool {
        let counts_all = |entrant: &Entrant| entrant.final_place.is_some_and(|place| place.score == entrant.score);
        self.entrants.iter().all(counts_all)
    }
}
