use std::cmp::Reverse;

use noughts_rules::{Game, Move, Value};

use crate::budget::Budget;
use crate::{prover, solvers};

/// A whole game's review may cost this many usual budgets.
const REVIEW_BUDGETS: u64 = 4;

/// The value of every allowed move, best first, with the game's history taken into account.
///
/// On the five-in-a-row boards only wins by unbroken threats are found. Each is certain, but a quicker
/// one may exist.
pub fn analyze(game: &Game) -> Vec<(Move, Value)> {
    values(game, &mut Budget::nodes(solvers::usual_budget(game.variant())))
}

/// What [`analyze`] says before each of the game's moves, within one budget for the whole game.
pub fn review(game: &Game) -> Vec<Vec<(Move, Value)>> {
    let mut budget = Budget::nodes(REVIEW_BUDGETS * solvers::usual_budget(game.variant()));
    // From the end, where games are decided. Each position gets a few times its even share of what is left,
    // since most use little of it.
    let analyze_at = |plies: usize| {
        let parts = u32::try_from(plies / 4).unwrap_or(u32::MAX).max(REVIEW_BUDGETS as u32);
        budget.lend(parts, |share| values(&game.rewound_to(plies), share))
    };
    let mut reviewed: Vec<_> = (0..game.moves().len()).rev().map(analyze_at).collect();
    reviewed.reverse();
    reviewed
}

fn values(game: &Game, budget: &mut Budget) -> Vec<(Move, Value)> {
    let mut values: Vec<_> = game.legal_moves().into_iter().map(|option| (option, Value::Unknown)).collect();
    if !values.is_empty() {
        // A spent budget leaves the rest unknown.
        let _ = prover::deepen(&mut *solvers::for_game(game), &mut values, u32::MAX, budget, |_| false);
    }
    values.sort_by_key(|&(_, value)| Reverse(value));
    values
}
