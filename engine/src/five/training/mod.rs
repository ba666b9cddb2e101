//! Trains the network from nothing, on the engine's games against itself.
//!
//! `cargo run --release -p noughts-engine --example train -- engine/src/five/network.bin` runs it.
//! Games are seeded and searches count nodes, so the same code always writes the same bytes, on any number of cores.
//! It takes a quarter of an hour on one core. Keep a new network only if it wins a match.

mod model;
mod self_play;

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use self::model::Model;
use self::self_play::Sample;
use super::network::Network;

/// A round plays games with the network as it is, and then learns from the latest games.
struct Plan {
    rounds: u64,
    games_a_round: u64,
    /// The nodes for each move rise evenly from the first round to the last.
    nodes: (u64, u64),
}

const BATCH: usize = 1024;
/// How often a position is learned from, on average.
const REUSE: usize = 6;
const LEARNING_RATE: f32 = 0.002;

fn train(plan: &Plan) -> Vec<i16> {
    let (mut rng, started) = (ChaCha8Rng::seed_from_u64(0), Instant::now());
    let mut model = Model::new(&mut rng);
    let (mut samples, mut played) = (Vec::new(), 0);
    for round in 0..plan.rounds {
        let nodes = plan.nodes.0 + (plan.nodes.1 - plan.nodes.0) * round / plan.rounds;
        let fresh = play(&Network::new(model.rounded()), round * plan.games_a_round, plan.games_a_round, nodes);
        let (steps, loss) = (fresh.len() * REUSE / BATCH, model.loss(&fresh));
        played += fresh.len();
        samples.extend(fresh);
        // The first third of the games so far were played too weakly to learn from.
        samples.drain(..samples.len().saturating_sub(played * 2 / 3));
        let is_last = round + 1 == plan.rounds;
        let steps = if is_last { steps + 2 * samples.len() / BATCH } else { steps };
        for step in 0..steps {
            let rate = LEARNING_RATE * (1.0 - 0.7 * round as f32 / plan.rounds as f32);
            // Small steps at the end of a round leave less noise in the weights that play the next.
            let rate = rate * (2.0 * (1.0 - step as f32 / steps as f32)).min(1.0);
            model.learn((0..BATCH).filter_map(|_| samples.choose(&mut rng)), rate);
        }
        println!("round {round}: {played} positions in {:.0?}; on the new ones, {loss}", started.elapsed());
    }
    model.rounded()
}

/// Plays games on every core, and gives their positions in the order of the games' seeds.
fn play(network: &Network, first_seed: u64, games: u64, nodes: u64) -> Vec<Sample> {
    let next = AtomicU64::new(first_seed);
    let work = || {
        let seeds = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        let seeds = seeds.take_while(|&seed| seed < first_seed + games);
        seeds.map(|seed| (seed, self_play::game(network, seed, nodes))).collect::<Vec<_>>()
    };
    let mut games: Vec<_> = std::thread::scope(|scope| {
        let cores = std::thread::available_parallelism().unwrap().get();
        let threads: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    });
    games.sort_by_key(|&(seed, _)| seed);
    games.into_iter().flat_map(|(_, samples)| samples).collect()
}

/// Trains the five-in-a-row network, printing its progress, and gives the bytes of its file.
pub fn train_network() -> Vec<u8> {
    let weights = train(&Plan { rounds: 40, games_a_round: 700, nodes: (300, 1900) });
    weights.into_iter().flat_map(i16::to_le_bytes).collect()
}

#[test]
fn the_training_still_takes_the_course_that_gave_the_network() {
    let weights = train(&Plan { rounds: 2, games_a_round: 20, nodes: (300, 1900) });
    let checksum = weights.iter().fold(0u32, |sum, &weight| sum.wrapping_mul(31).wrapping_add_signed(weight.into()));
    assert_eq!(
        checksum, 2_477_963_708,
        "the search or the training has changed: train the network again, and note the new sum"
    );
}
