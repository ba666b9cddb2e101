//! Which search solves which game.

use noughts_rules::{Game, Variant};

use crate::prover::Prover;
use crate::{five, infinite, small};

pub(crate) fn for_game(game: &Game) -> Box<dyn Prover + '_> {
    match game.variant() {
        Variant::Infinite => Box::new(infinite::Solver::new(game)),
        variant if five::plays(variant) => Box::new(five::ThreatProver::new(game)),
        _ => Box::new(small::Solver::new(game)),
    }
}

/// The nodes that a game's search visits in about a second.
pub(crate) fn usual_budget(variant: Variant) -> u64 {
    match variant {
        Variant::Infinite => 80_000_000,
        variant if five::plays(variant) => 1_000_000,
        _ => 20_000_000,
    }
}
