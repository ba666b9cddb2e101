//! A Swiss round, as a matching of the greatest weight.

use noughts_protocol::EventFormat;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

use super::data::{Entrant, Event, Matchup, Stage};
use super::look_ahead::{Graph, Matching, choose_round};
use super::scoring::Place;

// Each of these outweighs any sum of those below it. Least of all, opponents should be close in points.
const PAIRED: i64 = 1 << 48;
const BYE_TO_LATECOMER: i64 = 1 << 45;
const BYE_AFTER_EACH_EARLIER_BYE: i64 = 1 << 40;
const BYE_FOR_EACH_RANK_LOWER: i64 = 1 << 30;
const THIRD_TIME_ON_ONE_SIDE: i64 = 1 << 21;

impl Event {
    /// The next round, which is empty if there is none in which everyone has a new opponent.
    pub(super) fn swiss_round(&mut self, rng: &mut ChaCha8Rng) -> Vec<Matchup> {
        let mut field = Field { players: self.indexes(Entrant::is_active) };
        if field.players.len() < 2 {
            return Vec::new();
        }
        field.players.shuffle(rng);
        let places = self.places();
        let weights = field.graph(|matchup| self.weight(matchup, &places));
        let later = field.graph(|matchup| i64::from(self.is_new(matchup)));
        let later_rounds = self.settings.rounds.unwrap_or(0).saturating_sub(self.round + 1) as usize;
        let known: Option<Vec<_>> = self.possible_rounds.iter().map(|round| field.matching(round)).collect();
        // The bye is shared out fairly even if that costs a round. It can't, unless the field has changed.
        let unfairness = |round: &Matching| {
            let byes = field.matchups(round).into_iter().filter(|matchup| matchup.other.is_none());
            byes.map(|matchup| self.unfairness_of_bye(matchup.one)).sum()
        };
        let chosen = choose_round(&weights, &later, later_rounds, known.unwrap_or_default(), unfairness, rng);
        let Some(schedule) = chosen else { return Vec::new() };
        self.possible_rounds = schedule.later.iter().map(|round| field.matchups(round)).collect();
        field.matchups(&schedule.next)
    }

    pub(super) fn can_pair_swiss_round(&self) -> bool {
        let field = Field { players: self.indexes(Entrant::is_active) };
        // By Dirac's theorem, a round exists if each player has yet to meet half of the others.
        let is_certain = field.players.len() >= 2 * (self.round as usize + 1);
        is_certain
            || field
                .graph(|matchup| i64::from(matchup.other.is_none() || self.is_new(matchup)))
                .best_matching()
                .is_some()
    }

    pub(super) fn has_everyone_met(&self) -> bool {
        let field = self.indexes(|entrant| !entrant.is_removed);
        let has_met_the_rest =
            |&one: &usize| field.iter().all(|&other| other == one || self.entrants[one].has_met(other));
        self.format() == EventFormat::Swiss && field.len() >= 2 && field.iter().all(has_met_the_rest)
    }

    /// The rounds that were played or, until it finishes, as many as its present players can fill.
    pub(super) fn swiss_rounds_to_show(&self) -> Option<u32> {
        let asked = self.settings.rounds?;
        let to_meet_everyone = self.indexes(|entrant| !entrant.is_removed).len().next_multiple_of(2).saturating_sub(1);
        Some(match self.stage {
            _ if !self.has_started => asked,
            // An event that finished in format version 2 has no cause, and keeps the number that it showed.
            Stage::Finished if self.ended_early.is_none() => asked,
            Stage::Finished => self.round,
            _ if self.is_last_round() => self.round,
            _ => asked.min((self.round + 1).max(to_meet_everyone as u32)),
        })
    }

    /// Whether the two have yet to meet, or the one has yet to have a bye.
    fn is_new(&self, Matchup { one, other }: Matchup) -> bool {
        other.map_or(self.entrants[one].byes == 0, |other| !self.entrants[one].has_met(other))
    }

    /// How well a matchup suits the next round. One of weight 0 isn't allowed.
    fn weight(&self, matchup: Matchup, places: &[Place]) -> i64 {
        let one = matchup.one;
        let Some(other) = matchup.other else {
            return PAIRED - self.unfairness_of_bye(one) + BYE_FOR_EACH_RANK_LOWER * places[one].rank as i64;
        };
        if !self.is_new(matchup) {
            return 0;
        }
        // The gap is scaled to a pairing of two games, so that long pairings can't outgrow the weights above it.
        let gap = 2 * places[one].points.abs_diff(places[other].points) / u64::from(self.settings.games);
        let mut weight = PAIRED - gap.pow(2).cast_signed();
        if self.settings.games == 1 {
            let seats = self.seat_by_balance(one, other);
            weight -= THIRD_TIME_ON_ONE_SIDE * i64::from(self.entrants[seats.x].latest_starts() == [1, 1]);
            weight -= THIRD_TIME_ON_ONE_SIDE * i64::from(self.entrants[seats.o].latest_starts() == [-1, -1]);
        }
        weight
    }

    fn unfairness_of_bye(&self, index: usize) -> i64 {
        let entrant = &self.entrants[index];
        let has_missed_a_round = entrant.meetings.len() as u32 + entrant.byes < self.round;
        let is_latecomer = has_missed_a_round && !entrant.has_moved;
        BYE_TO_LATECOMER * i64::from(is_latecomer) + BYE_AFTER_EACH_EARLIER_BYE * i64::from(entrant.byes)
    }
}

/// The entrants who are to be paired, as the vertices of a graph. With an odd number of them, one more vertex follows,
/// and whoever is matched with it has the bye.
struct Field {
    players: Vec<usize>,
}

impl Field {
    fn vertices(&self) -> usize {
        self.players.len().next_multiple_of(2)
    }

    fn matchup(&self, lower: usize, higher: usize) -> Matchup {
        Matchup { one: self.players[lower], other: self.players.get(higher).copied() }
    }

    fn graph(&self, weight: impl Fn(Matchup) -> i64) -> Graph {
        Graph::new(self.vertices(), |lower, higher| weight(self.matchup(lower, higher)))
    }

    fn matchups(&self, matching: &Matching) -> Vec<Matchup> {
        matching.iter().map(|&[lower, higher]| self.matchup(lower, higher)).collect()
    }

    /// `None` if the round was made for other players than these.
    fn matching(&self, round: &[Matchup]) -> Option<Matching> {
        let vertex = |entrant: Option<usize>| match entrant {
            Some(index) => self.players.iter().position(|&player| player == index),
            None => Some(self.players.len()).filter(|&bye| bye < self.vertices()),
        };
        let edge = |matchup: &Matchup| {
            let (one, other) = (vertex(Some(matchup.one))?, vertex(matchup.other)?);
            Some([one.min(other), one.max(other)])
        };
        round.iter().map(edge).collect::<Option<Matching>>().filter(|matching| 2 * matching.len() == self.vertices())
    }
}
