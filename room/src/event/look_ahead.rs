//! Chooses a Swiss round that leaves the later rounds possible.
//!
//! In a small field, the round that suits the standings best can leave a set of unplayed games that no round fits. Of
//! six players, it can leave two groups of three. So a round is taken only with a whole schedule to follow it.

use std::cmp::Reverse;

use integer_blossom::max_weight_matching;
use rand::RngExt;
use rand::rngs::ChaCha8Rng;

/// Random schedules that are tried after one candidate for the next round.
const TRIES_FOR_A_CANDIDATE: usize = 40;
/// Matchings that are made for all those tries together, which bounds the time that a round takes to pair.
const MAX_MATCHINGS: usize = 2000;

/// Pairs of vertices, the lower first, in which every vertex appears once.
pub(super) type Matching = Vec<[usize; 2]>;

/// The weight of the edge between each two vertices. A weight of 0 means that there is no edge.
#[derive(Clone)]
pub(super) struct Graph {
    vertices: usize,
    /// A square table, of which only the part above the diagonal is used.
    weights: Vec<i64>,
}

pub(super) struct Schedule {
    pub next: Matching,
    pub later: Vec<Matching>,
}

/// Gives the best next round after which `later_rounds` more can be played, or else as many more as were found.
///
/// `weights` says how well each pair suits the next round, and `unplayed` has an edge for each pair that may meet later.
/// `known` is a schedule that was found before. A round of less `unfairness` is preferred whatever can follow it.
pub(super) fn choose_round(
    weights: &Graph,
    unplayed: &Graph,
    later_rounds: usize,
    known: Vec<Matching>,
    unfairness: impl Fn(&Matching) -> i64,
    rng: &mut ChaCha8Rng,
) -> Option<Schedule> {
    let best = weights.best_matching()?;
    // By Dirac's theorem, a round exists for as long as each player has yet to meet half of the others.
    if unplayed.least_degree() >= later_rounds + unplayed.vertices / 2 {
        return Some(Schedule { next: best, later: Vec::new() });
    }
    let wanted = later_rounds.min(unplayed.least_degree().saturating_sub(1));
    let mut search = Search { wanted, matchings_left: MAX_MATCHINGS, rng };
    let mut schedules = vec![search.schedule_after(best.clone(), unplayed)];
    if schedules[0].later.len() < wanted {
        let mut runners_up: Vec<_> = best.iter().filter_map(|&edge| weights.without(&[edge]).best_matching()).collect();
        runners_up.sort_by_key(|round| Reverse(weights.total(round)));
        schedules.extend(runners_up.into_iter().map(|round| search.schedule_after(round, unplayed)));
        // The rounds of a known schedule can be played in any order.
        if known.iter().flatten().all(|&edge| unplayed.weight(edge) > 0) {
            schedules.extend((0..known.len()).map(|index| {
                let mut later = known.clone();
                Schedule { next: later.swap_remove(index), later }
            }));
        }
    }
    schedules.into_iter().max_by_key(|schedule| {
        (Reverse(unfairness(&schedule.next)), schedule.later.len().min(wanted), weights.total(&schedule.next))
    })
}

struct Search<'a> {
    /// How many rounds should follow the next.
    wanted: usize,
    matchings_left: usize,
    rng: &'a mut ChaCha8Rng,
}

impl Search<'_> {
    /// The longest schedule that a few random tries find.
    fn schedule_after(&mut self, next: Matching, unplayed: &Graph) -> Schedule {
        let unplayed = unplayed.without(&next);
        let mut longest = Vec::new();
        for _ in 0..TRIES_FOR_A_CANDIDATE {
            if longest.len() < self.wanted {
                longest = std::cmp::max_by_key(longest, self.random_rounds(unplayed.clone()), Vec::len);
            }
        }
        Schedule { next, later: longest }
    }

    fn random_rounds(&mut self, mut unplayed: Graph) -> Vec<Matching> {
        let mut rounds = Vec::new();
        while rounds.len() < self.wanted && self.matchings_left > 0 {
            self.matchings_left -= 1;
            // The random part is small, so that more edges always outweigh fewer.
            for weight in unplayed.weights.iter_mut().filter(|weight| **weight > 0) {
                *weight = (1 << 20) + self.rng.random_range(0..1 << 10);
            }
            let Some(round) = unplayed.best_matching() else { break };
            unplayed = unplayed.without(&round);
            rounds.push(round);
        }
        rounds
    }
}

impl Graph {
    /// `weight` is given the lower vertex first.
    pub fn new(vertices: usize, weight: impl Fn(usize, usize) -> i64) -> Graph {
        let cell = |index: usize| {
            let (row, column) = (index / vertices, index % vertices);
            if row < column { weight(row, column) } else { 0 }
        };
        Graph { vertices, weights: (0..vertices * vertices).map(cell).collect() }
    }

    /// The matching of the greatest weight, if that covers every vertex.
    pub fn best_matching(&self) -> Option<Matching> {
        let mates: Vec<_> = max_weight_matching(&self.weights, self.vertices).into_iter().collect::<Option<_>>()?;
        Some(mates.into_iter().enumerate().filter(|(vertex, mate)| vertex < mate).map(<[usize; 2]>::from).collect())
    }

    fn weight(&self, [lower, higher]: [usize; 2]) -> i64 {
        self.weights[lower * self.vertices + higher]
    }

    fn total(&self, matching: &Matching) -> i64 {
        matching.iter().map(|&edge| self.weight(edge)).sum()
    }

    fn without(&self, edges: &[[usize; 2]]) -> Graph {
        let mut rest = self.clone();
        edges.iter().for_each(|[lower, higher]| rest.weights[lower * self.vertices + higher] = 0);
        rest
    }

    /// The fewest edges that any vertex has.
    fn least_degree(&self) -> usize {
        let degree =
            |one: usize| (0..self.vertices).filter(|&other| self.weight([one.min(other), one.max(other)]) > 0).count();
        (0..self.vertices).map(degree).min().unwrap_or(0)
    }
}
