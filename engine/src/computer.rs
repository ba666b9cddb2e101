use noughts_rules::{Action, Game, Move, Value, Variant};
use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use crate::budget::Budget;
use crate::{Level, five, infinite, prover, solvers};

const NORMAL_PLIES: u32 = 2;
/// `tricky` never errs within this many plies, and is blind beyond them.
const TRICKY_PLIES: u32 = 4;
/// On the five-in-a-row boards it searches as `hard` does, but only this many positions.
const TRICKY_NODES: u64 = 250;
/// And one move in this many is as `normal`. With `five::in_view`, these set its strength.
const TRICKY_MOVES_PER_LAPSE: u32 = 5;
const HASTY_OPENING_NODES: u64 = 50_000;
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

    /// A move, or in a swap2 opening perhaps a choice. `None` if the game is over.
    pub fn act(&mut self, game: &Game) -> Option<Action> {
        if game.is_choice_due() {
            return Some(Action::Choose(five::swap2::choose(game, self.nodes_for_opening(game), &mut self.rng)));
        }
        self.choose(game).map(Action::Play)
    }

    /// The weaker levels judge an opening more hastily, but none gives a game away there on purpose.
    fn nodes_for_opening(&mut self, game: &Game) -> u64 {
        let usual = self.budget.unwrap_or(solvers::usual_budget(game.variant()));
        self.nodes = if self.level >= Level::Hard { usual } else { usual.min(HASTY_OPENING_NODES) };
        self.nodes
    }

    /// An allowed move, or `None` if the game is over or a colour is to be chosen.
    pub fn choose(&mut self, game: &Game) -> Option<Move> {
        let mut options = game.legal_moves();
        if options.len() > 1 {
            options.retain(|&option| option != Move::Pass);
        }
        // Every search below keeps the first of equals, so this breaks its ties.
        options.shuffle(&mut self.rng);
        self.nodes = 0;
        let at_random = *options.first()?;
        if game.opening_step().is_some() {
            return five::swap2::place(game, &options, self.nodes_for_opening(game)).or(Some(at_random));
        }
        if options.len() == 1 || (self.level == Level::Easy && self.rng.random_ratio(3, 4)) {
            return Some(at_random);
        }
        let variant = game.variant();
        let nodes = self.budget.unwrap_or(solvers::usual_budget(variant));
        let mut budget = Budget::nodes(nodes);
        let choice = match self.level {
            Level::Easy | Level::Normal => self.at_a_glance(game, &options, &mut budget),
            Level::Tricky if five::plays(variant) && self.rng.random_ratio(1, TRICKY_MOVES_PER_LAPSE) => {
                self.at_a_glance(game, &options, &mut budget)
            }
            Level::Tricky if five::plays(variant) => {
                budget = Budget::nodes(nodes.min(TRICKY_NODES));
                five::by_search(game, &five::in_view(game, &options, &mut self.rng), &mut budget)
            }
            Level::Tricky => {
                let sound = best_within(game, &options, TRICKY_PLIES, &mut budget);
                self.at_a_glance(game, &sound, &mut budget).or(sound.first().copied())
            }
            Level::Perfect if !five::plays(variant) => {
                best_within(game, &options, u32::MAX, &mut budget).first().copied()
            }
            Level::Hard | Level::Perfect => as_hard(game, &options, &mut budget),
        };
        self.nodes = budget.used;
        Some(choice.unwrap_or(at_random))
    }

    /// The move of `normal`, if any stands out.
    fn at_a_glance(&mut self, game: &Game, options: &[Move], budget: &mut Budget) -> Option<Move> {
        match game.variant() {
            Variant::Infinite => infinite::win_or_block(game, options),
            variant if five::plays(variant) => five::by_weights(game, options, &mut self.rng),
            _ => best_within(game, options, NORMAL_PLIES, budget).first().copied(),
        }
    }
}

/// The move of `hard` among these. Of equal moves it plays the first.
pub(crate) fn as_hard(game: &Game, options: &[Move], budget: &mut Budget) -> Option<Move> {
    if five::plays(game.variant()) {
        five::by_search(game, options, budget)
    } else {
        best_within(game, options, HARD_PLIES, budget).first().copied()
    }
}

/// The options that are best as far as `plies` shows, in their given order.
fn best_within(game: &Game, options: &[Move], plies: u32, budget: &mut Budget) -> Vec<Move> {
    let mut prover = solvers::for_game(game);
    let mut values: Vec<_> = options.iter().map(|&option| (option, Value::Unknown)).collect();
    // The first win found is the quickest. And once every other move loses, the last is best whatever its value.
    let settled = |values: &[(Move, Value)]| {
        values.iter().any(|(_, value)| matches!(value, Value::Win(_)))
            || values.iter().filter(|(_, value)| !matches!(value, Value::Loss(_))).count() <= 1
    };
    let spent = prover::deepen(&mut *prover, &mut values, plies, budget, settled).is_err();
    let rank = |&(option, value): &(Move, Value)| (value, if spent { prover.promise(option) } else { 0 });
    let best = values.iter().map(rank).max();
    values.iter().filter(|valued| Some(rank(valued)) == best).map(|&(option, _)| option).collect()
}
