//! `normal` on the five-in-a-row boards: each cell is scored by the patterns that playing it would make.

use noughts_rules::{Cell, Game, Move, Seat, Value};
use rand::prelude::*;

use crate::prover::immediate_value;

/// Heaviest first. Each also counts mirrored.
const WEIGHTS: &[(&[u8], u32)] = &[
    (b"xxxxx", 99_999),
    (b"_xxxx_", 7000),
    (b"_xxxx", 4000),
    (b"_xxx_", 3000),
    (b"_x_xxx", 2000),
    (b"_xx_xx", 2000),
    (b"_xxx_x", 2000),
    (b"_xxx", 1500),
    (b"_xx_x", 800),
    (b"_x_xx", 800),
    (b"_xx_", 200),
];
const REACH: usize = 5;

pub(crate) fn by_weights(game: &Game, options: &[Move], rng: &mut impl Rng) -> Option<Move> {
    let mover = game.turn();
    if game.moves().is_empty() {
        let middle = game.shape().size() / 2;
        return game.shape().cell(middle, middle, 0).map(Move::Place);
    }
    let mut score = |option: &Move| {
        let cell = option.cell()?;
        let attack = weight(game, cell, mover);
        let wins = attack >= WEIGHTS[0].1 && immediate_value(game, *option) == Some(Value::Win(1));
        Some((wins, attack * 11 / 10 + weight(game, cell, mover.other()) + rng.random_range(1..=30)))
    };
    options.iter().copied().max_by_key(|option| score(option))
}

/// The sum, over the four lines, of the heaviest pattern that the seat's stone on `cell` would be part of.
fn weight(game: &Game, cell: Cell, seat: Seat) -> u32 {
    let line_weight = |(columns, rows): (i8, i8)| {
        let mut line: [u8; 2 * REACH + 1] = std::array::from_fn(|index| {
            let steps = index as i8 - REACH as i8;
            let at = cell.column().checked_add_signed(columns * steps).zip(cell.row().checked_add_signed(rows * steps));
            match at.and_then(|(column, row)| game.shape().cell(column, row, 0)).map(|other| game.mark(other)) {
                Some(None) => b'_',
                Some(Some(mark)) if mark == seat => b'x',
                _ => b'#',
            }
        });
        if !line.contains(&b'x') {
            return 0;
        }
        line[REACH] = b'x';
        if game.variant().ignores_overlines() && covers_middle(&line, b"xxxxxx") {
            return 0;
        }
        let forwards = heaviest(&line);
        line.reverse();
        forwards.max(heaviest(&line))
    };
    [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().map(line_weight).sum()
}

fn heaviest(line: &[u8]) -> u32 {
    WEIGHTS.iter().find(|(pattern, _)| covers_middle(line, pattern)).map_or(0, |&(_, weight)| weight)
}

fn covers_middle(line: &[u8], pattern: &[u8]) -> bool {
    (0..pattern.len()).any(|back| line[REACH - back..].starts_with(pattern))
}
