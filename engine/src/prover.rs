//! Iterative deepening over a position's moves, shared by every game's exact search.

use noughts_rules::{Game, Move, Value};

use crate::budget::{Budget, Spent};

/// Proves the values of one position's moves.
pub(crate) trait Prover {
    /// The move's value, if the game is decided within `plies`. It is asked with 1, 2, 3… until it answers.
    fn value_within(&mut self, option: Move, plies: u32, budget: &mut Budget) -> Result<Option<Value>, Spent>;

    /// No value lies deeper than this.
    fn horizon(&self) -> u32;

    /// Ranks moves that a spent budget left unproved; greater is likelier to be good.
    fn promise(&self, _option: Move) -> i32 {
        0
    }
}

/// Fills in values one ply deeper at a time, until `enough` says so or none is left unknown.
pub(crate) fn deepen(
    prover: &mut dyn Prover,
    values: &mut [(Move, Value)],
    max_plies: u32,
    budget: &mut Budget,
    enough: impl Fn(&[(Move, Value)]) -> bool,
) -> Result<(), Spent> {
    for plies in 1..=max_plies.min(prover.horizon()) {
        for index in 0..values.len() {
            if values[index].1 == Value::Unknown
                && let Some(value) = prover.value_within(values[index].0, plies, budget)?
            {
                values[index].1 = value;
                if enough(values) || values.iter().all(|&(_, value)| value != Value::Unknown) {
                    return Ok(());
                }
            }
        }
    }
    Ok(())
}

/// The value of a move that ends the game.
pub(crate) fn immediate_value(game: &Game, option: Move) -> Option<Value> {
    let mut after = game.clone();
    after.play(option).ok()?;
    Some(match after.outcome()?.winner() {
        Some(winner) if winner == game.turn() => Value::Win(1),
        Some(_) => Value::Loss(1),
        None => Value::Draw,
    })
}
