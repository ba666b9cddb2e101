//! The computer's part in a swap2 opening. The opponent takes the better colour, so the best opening is a level one.

use noughts_rules::{Cell, Choice, Game, Move, OpeningStep};
use rand::prelude::*;

use super::assessment::chance_of_next_mover;
use super::by_search;
use crate::budget::Budget;

/// How many stones are still in the running for the last place, in each round of ever deeper searches.
const SHORTLISTS: [usize; 3] = [64, 12, 3];
/// A position is taken for level if the chances are no further than this from even.
const LEVEL: f64 = 0.04;

/// The next stone of the opening. `options` are shuffled, which is what makes each opening different.
pub(crate) fn place(game: &Game, options: &[Move], nodes: u64) -> Option<Move> {
    let free = game.as_free();
    let last = game.shape().size() - 1;
    let from_edge = |cell: Cell| [cell.column(), cell.row(), last - cell.column(), last - cell.row()].into_iter().min();
    let is_within = |reach: u8, cell: Cell| {
        let mut stones = game.moves().iter().filter_map(|played| played.cell());
        stones.any(|stone| stone.column().abs_diff(cell.column()).max(stone.row().abs_diff(cell.row())) <= reach)
    };
    let among = |test: &dyn Fn(Cell) -> bool| -> Vec<Move> {
        options.iter().copied().filter(|option| option.cell().is_some_and(test)).collect()
    };
    match game.moves().len() {
        // In the middle of the board, hardly any three stones are level.
        0 => among(&|cell| matches!(from_edge(cell), Some(1..=3))).first().copied(),
        1 => among(&|cell| is_within(3, cell) && from_edge(cell) > Some(1)).first().copied(),
        3 => by_search(&free, options, &mut Budget::nodes(nodes / 4)),
        _ => most_level(&free, among(&|cell| is_within(4, cell)), nodes),
    }
}

fn most_level(game: &Game, mut options: Vec<Move>, nodes: u64) -> Option<Move> {
    for length in SHORTLISTS {
        options.truncate(length);
        options.sort_by_cached_key(|&option| {
            let mut after = game.clone();
            after.play(option).expect("every option is allowed");
            let chance = chance_of_next_mover(&after, nodes / (SHORTLISTS.len() * length) as u64);
            ((chance - 0.5).abs() * 1000.0) as u32
        });
    }
    options.first().copied()
}

/// Takes the better colour. Where neither is better, it sometimes adds two stones instead.
pub(crate) fn choose(game: &Game, nodes: u64, rng: &mut impl Rng) -> Choice {
    let whites_chance = chance_of_next_mover(&game.as_free(), nodes);
    let may_add = game.opening_step() == Some(OpeningStep::ChooseOrAdd) && (whites_chance - 0.5).abs() < LEVEL;
    if may_add && rng.random_ratio(1, 3) {
        Choice::AddTwo
    } else if whites_chance >= 0.5 {
        Choice::White
    } else {
        Choice::Black
    }
}
