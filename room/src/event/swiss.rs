//! A Swiss round, as a matching of the greatest weight.

use integer_blossom::max_weight_matching;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

use super::data::{Entrant, Event};
use super::rounds::Meeting;

/// Each of these outweighs all of the next together: that everyone is paired, that the bye goes to a player of low
/// rank, and that opponents are close in points.
const PAIRED: i64 = 1 << 48;
const ONE_RANK: i64 = 1 << 24;

impl Event {
    /// None, if there is no round in which everyone has a new opponent.
    pub(super) fn swiss_meetings(&self, rng: &mut ChaCha8Rng) -> Vec<Meeting> {
        let mut players = self.indexes(Entrant::is_active);
        if players.len() < 2 {
            return Vec::new();
        }
        players.shuffle(rng);
        let (ranks, fewest_byes) = (self.ranks(), players.iter().map(|&index| self.entrants[index].byes).min());
        let weight = |one: usize, other: Option<usize>| match other {
            Some(other) if self.entrants[one].opponents.iter().any(|&(met, _)| met == other) => 0,
            Some(other) => PAIRED - self.points(one).abs_diff(self.points(other)).pow(2).cast_signed(),
            None if Some(self.entrants[one].byes) == fewest_byes => PAIRED + ONE_RANK * ranks[one] as i64,
            None => 0,
        };
        // With an odd number, whoever is matched with the extra vertex has the bye.
        let size = players.len().next_multiple_of(2);
        let mut weights = vec![0; size * size];
        for (row, &one) in players.iter().enumerate() {
            (row + 1..size).for_each(|column| weights[row * size + column] = weight(one, players.get(column).copied()));
        }
        let Some(mates) = max_weight_matching(&weights, size).into_iter().collect::<Option<Vec<_>>>() else {
            return Vec::new();
        };
        let each_once = mates.into_iter().enumerate().filter(|(row, mate)| row < mate);
        each_once.map(|(row, mate)| (players[row], players.get(mate).copied())).collect()
    }
}
