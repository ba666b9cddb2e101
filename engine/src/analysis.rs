use std::cmp::Reverse;

use noughts_rules::{Game, Move, Value};

use crate::budget::Budget;
use crate::{computer, prover, solvers};

/// A whole game's review may cost this many usual budgets.
const REVIEW_BUDGETS: u64 = 4;

/// The value of every allowed move, best first, with the game's history taken into account.
///
/// On the five-in-a-row boards only wins by unbroken threats are found. Each is certain, but a quicker
/// one may exist.
pub fn analyze(game: &Game) -> Vec<(Move, Value)> {
    values(game, &mut Budget::nodes(solvers::usual_budget(game.variant())))
}

/// The best move and its value, as [`analyze`] has them. If that value is unknown, the move is the one that `hard`
/// would play among those not proved to be worse. `None` if the game is over.
pub fn hint(game: &Game) -> Option<(Move, Value)> {
    let mut budget = Budget::nodes(solvers::usual_budget(game.variant()));
    // The first win found is the quickest.
    let has_win = |values: &[(Move, Value)]| values.iter().any(|(_, value)| matches!(value, Value::Win(_)));
    let values = values_within(game, u32::MAX, &mut budget, has_win);
    match *values.first()? {
        (_, Value::Unknown) => Some((strongest(game, &values)?, Value::Unknown)),
        proved => Some(proved),
    }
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

/// Of the moves that share the first one's value, the one that `hard` would play in a hurry.
pub(crate) fn strongest(game: &Game, values: &[(Move, Value)]) -> Option<Move> {
    let &(first, best) = values.first()?;
    let equals: Vec<Move> = values.iter().filter(|&&(_, value)| value == best).map(|&(option, _)| option).collect();
    let mut budget = Budget::nodes(solvers::usual_budget(game.variant()) / 4);
    Some(computer::as_hard(game, &equals, &mut budget).unwrap_or(first))
}

fn values(game: &Game, budget: &mut Budget) -> Vec<(Move, Value)> {
    values_within(game, u32::MAX, budget, |_| false)
}

/// Every allowed move, best first, valued as far as `plies` shows or until `enough` says so.
pub(crate) fn values_within(
    game: &Game,
    plies: u32,
    budget: &mut Budget,
    enough: impl Fn(&[(Move, Value)]) -> bool,
) -> Vec<(Move, Value)> {
    let mut values: Vec<_> = game.legal_moves().into_iter().map(|option| (option, Value::Unknown)).collect();
    if !values.is_empty() {
        // A spent budget leaves the rest unknown.
        let _ = prover::deepen(&mut *solvers::for_game(game), &mut values, plies, budget, enough);
    }
    values.sort_by_key(|&(_, value)| Reverse(value));
    values
}
