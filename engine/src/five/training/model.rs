//! The network in floating point, with its gradients, learning by Adam.

use std::fmt;

use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use super::self_play::Sample;
use crate::five::network::{CEILING, HIDDEN, UNIT, WIDTH, layout};
use crate::five::pattern::{COMBINATIONS, LAST_BARE, Legality, Overline, Pattern, Patterns, THREATS, Tables, unpack};

/// The parts of the weights that have some for each combination: where they start, and how many each has.
const BY_COMBINATION: [(usize, usize); 2] =
    [(layout::ROWS, 2 * WIDTH), (layout::COMBINATION_RATINGS, layout::RATINGS_PER_COMBINATION)];
const TRAITS: usize = Pattern::ALL.len() + THREATS;
/// How fast a combination's own weights fade, leaving those of its traits.
const DECAY: f32 = 0.3;

/// Most combinations are rare. So each one's weights are its own plus those of its traits, which are its four patterns
/// and its threat. What is learned about one then carries over to its relatives.
pub(super) struct Model {
    /// In the network's layout. The traits' weights follow, for each of [`BY_COMBINATION`].
    parameters: Vec<f32>,
    traits: Vec<Vec<usize>>,
    /// Running means of each parameter's gradient, and of its square.
    moments: Vec<(f32, f32)>,
}

/// Mean cross-entropies.
#[derive(Default)]
pub(super) struct Loss {
    chance: f32,
    best_move: f32,
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "loss {:.4} on chances and {:.3} on moves", self.chance, self.best_move)
    }
}

/// The standard library's `exp` may differ between machines.
pub(super) fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-log_odds))
}

impl Model {
    pub fn new(rng: &mut ChaCha8Rng) -> Model {
        let mut traits = vec![Vec::new(); COMBINATIONS];
        for (patterns, prospect) in (0..=Patterns::MAX).zip(Tables::of(Overline::Wins).prospects.iter()) {
            if prospect.legality() == Legality::Allowed && traits[prospect.combination()].is_empty() {
                let lines = unpack(patterns).map(|pattern| pattern as usize);
                traits[prospect.combination()] =
                    [&lines[..], &[Pattern::ALL.len() + prospect.threat() as usize]].concat();
            }
        }
        let shared: usize = BY_COMBINATION.iter().map(|(_, width)| TRAITS * width).sum();
        let mut parameters = vec![0.0; layout::WEIGHTS + shared];
        parameters[layout::BIASES..layout::HIDDEN_ROWS].fill(0.5);
        parameters[layout::HIDDEN_ROWS..layout::COMBINATION_RATINGS].fill_with(|| rng.random_range(-0.3..0.3));
        parameters[layout::WEIGHTS..].fill_with(|| rng.random_range(-0.02..0.02));
        Model { moments: vec![(0.0, 1.0); parameters.len()], parameters, traits }
    }

    pub fn rounded(&self) -> Vec<i16> {
        self.weights().into_iter().map(|weight| (weight * UNIT as f32).round() as i16).collect()
    }

    pub fn loss(&self, samples: &[Sample]) -> Loss {
        let (weights, mut unused, mut loss) = (self.weights(), vec![0.0; layout::WEIGHTS], Loss::default());
        for sample in samples {
            let chance = fit_chance(&weights, sample, &mut unused).clamp(1e-6, 1.0 - 1e-6);
            loss.chance -=
                (sample.chance * chance.ln() + (1.0 - sample.chance) * (1.0 - chance).ln()) / samples.len() as f32;
            loss.best_move -= fit_moves(&weights, sample, &mut unused).ln() / samples.len() as f32;
        }
        loss
    }

    pub fn learn<'a>(&mut self, batch: impl Iterator<Item = &'a Sample>, rate: f32) {
        let (weights, mut gradient) = (self.weights(), vec![0.0; self.parameters.len()]);
        for sample in batch {
            fit_chance(&weights, sample, &mut gradient);
            fit_moves(&weights, sample, &mut gradient);
        }
        let (own, shared) = gradient.split_at_mut(layout::WEIGHTS);
        for (weight, of_trait, width) in self.shares() {
            add(&mut shared[of_trait..][..width], &own[weight..][..width], 1.0);
        }
        for (index, ((parameter, (mean, square)), slope)) in
            self.parameters.iter_mut().zip(&mut self.moments).zip(gradient).enumerate()
        {
            // The small terms keep an unused parameter's moments from becoming subnormal, which is slow.
            *mean = 0.9 * *mean + 0.1 * slope + 1e-20;
            *square = 0.995 * *square + 0.005 * slope * slope + 1e-12;
            // A row is added dozens of times to a sum, and a rating only once.
            let (speed, decay) = match index {
                ..layout::BIASES => (0.5, DECAY),
                layout::COMBINATION_RATINGS..layout::WEIGHTS => (4.0, DECAY / 30.0),
                _ => (1.0, 0.0),
            };
            *parameter -= rate * speed * (*mean / (square.sqrt() + 0.1) + decay * *parameter);
        }
    }

    /// In the network's layout.
    fn weights(&self) -> Vec<f32> {
        let (own, shared) = self.parameters.split_at(layout::WEIGHTS);
        let mut weights = own.to_vec();
        for (weight, of_trait, width) in self.shares() {
            add(&mut weights[weight..][..width], &shared[of_trait..][..width], 1.0);
        }
        weights[layout::ROWS..][..(LAST_BARE + 1) * 2 * WIDTH].fill(0.0);
        weights
    }

    /// Where some of a combination's weights start, where those of one of its traits do, and how many they are.
    fn shares(&self) -> impl Iterator<Item = (usize, usize, usize)> {
        BY_COMBINATION.into_iter().zip([0, TRAITS * BY_COMBINATION[0].1]).flat_map(move |((start, width), shared)| {
            self.traits.iter().enumerate().flat_map(move |(combination, traits)| {
                traits.iter().map(move |number| (start + combination * width, shared + number * width, width))
            })
        })
    }
}

fn add(sum: &mut [f32], terms: &[f32], times: f32) {
    sum.iter_mut().zip(terms).for_each(|(sum, term)| *sum += times * term);
}

/// Gives the network's chance for the position, and adds the gradient of its loss.
fn fit_chance(weights: &[f32], sample: &Sample, gradient: &mut [f32]) -> f32 {
    let rows = sample.rows.iter().map(|&(row, count)| (layout::ROWS + usize::from(row) * WIDTH, f32::from(count)));
    let rows = rows.chain([(sample.bias_start, 1.0)]);
    let mut sums = [0.0; WIDTH];
    rows.clone().for_each(|(start, count)| add(&mut sums, &weights[start..][..WIDTH], count));
    let first = sums.map(|sum| sum.clamp(0.0, CEILING as f32));
    let hidden_row = |neuron: usize| layout::HIDDEN_ROWS + neuron * WIDTH..layout::HIDDEN_ROWS + (neuron + 1) * WIDTH;
    let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    let hidden: [f32; HIDDEN] = std::array::from_fn(|neuron| {
        (dot(&weights[hidden_row(neuron)], &first) + weights[layout::HIDDEN_BIASES + neuron]).max(0.0)
    });
    let chance = logistic(dot(&weights[layout::OUTPUT..], &hidden));

    let error = chance - sample.chance;
    add(&mut gradient[layout::OUTPUT..], &hidden, error);
    let mut first_errors = [0.0; WIDTH];
    for neuron in (0..HIDDEN).filter(|&neuron| hidden[neuron] > 0.0) {
        let error = error * weights[layout::OUTPUT + neuron];
        gradient[layout::HIDDEN_BIASES + neuron] += error;
        add(&mut gradient[hidden_row(neuron)], &first, error);
        add(&mut first_errors, &weights[hidden_row(neuron)], error);
    }
    let errors: [f32; WIDTH] =
        std::array::from_fn(|index| first_errors[index] * if first[index] == sums[index] { 1.0 } else { 0.0 });
    rows.for_each(|(start, count)| add(&mut gradient[start..][..WIDTH], &errors, count));
    chance
}

/// Gives the likelihood that the network sees in the best move, and adds the gradient of its loss.
fn fit_moves(weights: &[f32], sample: &Sample, gradient: &mut [f32]) -> f32 {
    let index = |term: u16| layout::COMBINATION_RATINGS + usize::from(term);
    let odds = |terms: &[u16; 5]| libm::expf(terms.iter().map(|&term| weights[index(term)]).sum());
    let odds: Vec<f32> = sample.moves.iter().map(odds).collect();
    let total: f32 = odds.iter().sum();
    for (rank, (terms, odds)) in sample.moves.iter().zip(&odds).enumerate() {
        let error = odds / total - f32::from(rank == 0);
        terms.iter().for_each(|&term| gradient[index(term)] += error);
    }
    odds.first().map_or(1.0, |best| best / total)
}
