use noughts_rules::{Game, Move, Value, Variant};
use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use crate::budget::Budget;
use crate::{Level, five, infinite, prover, solvers};

const NORMAL_PLIES: u32 = 2;
const HARD_PLIES: u32 = 8;

/// A computer player, for any game.
#[derive(Debug)]
pub struct Computer {
    level: Level,
    rng: ChaCha8Rng,
    budget: Option<u64>,
    nodes: u64,
}

impl Computer {
    /// The same seed plays the same moves. In a game that has no `perfect`, that level plays as `hard`.
    pub fn new(level: Level, seed: u64) -> Computer {
        Computer { level, rng: ChaCha8Rng::seed_from_u64(seed), budget: None, nodes: 0 }
    }

    /// Limits each move's search to this many nodes. The usual limit takes about a second.
    #[must_use]
    pub fn with_budget(self, nodes: u64) -> Computer {
        Computer { budget: Some(nodes), ..self }
    }

    /// The nodes that the last move's search visited.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// An allowed move, or `None` if the game is over.
    pub fn choose(&mut self, game: &Game) -> Option<Move> {
        let mut options = game.legal_moves();
        if options.len() > 1 {
            options.retain(|&option| option != Move::Pass);
        }
        // Every search below keeps the first of equals, so this breaks its ties.
        options.shuffle(&mut self.rng);
        self.nodes = 0;
        let at_random = *options.first()?;
        if options.len() == 1 || (self.level == Level::Easy && self.rng.random_ratio(3, 4)) {
            return Some(at_random);
        }
        let variant = game.variant();
        let mut budget = Budget::nodes(self.budget.unwrap_or(solvers::usual_budget(variant)));
        let choice = match self.level {
            Level::Easy | Level::Normal if variant == Variant::Infinite => infinite::win_or_block(game, &options),
            Level::Easy | Level::Normal if five::plays(variant) => five::by_weights(game, &options, &mut self.rng),
            Level::Easy | Level::Normal => best_within(game, &options, NORMAL_PLIES, &mut budget),
            Level::Hard | Level::Perfect if five::plays(variant) => five::by_search(game, &options, &mut budget),
            Level::Hard => best_within(game, &options, HARD_PLIES, &mut budget),
            Level::Perfect => best_within(game, &options, u32::MAX, &mut budget),
        };
        self.nodes = budget.used;
        Some(choice.unwrap_or(at_random))
    }
}

fn best_within(game: &Game, options: &[Move], plies: u32, budget: &mut Budget) -> Option<Move> {
    let mut prover = solvers::for_game(game);
    let mut values: Vec<_> = options.iter().map(|&option| (option, Value::Unknown)).collect();
    // The first win found is the quickest. And once every other move loses, the last is best whatever its value.
    let settled = |values: &[(Move, Value)]| {
        values.iter().any(|(_, value)| matches!(value, Value::Win(_)))
            || values.iter().filter(|(_, value)| !matches!(value, Value::Loss(_))).count() <= 1
    };
    let spent = prover::deepen(&mut *prover, &mut values, plies, budget, settled).is_err();
    let rank = |&(option, value): &(Move, Value)| (value, if spent { prover.promise(option) } else { 0 });
    values.into_iter().rev().max_by_key(rank).map(|(option, _)| option)
}
