//! The twist of `infinite`: three pieces each, and no position twice.

use crate::{Cell, Move, Seat};

/// A piece leaves this many plies after it was placed.
const LIFETIME: usize = 6;

/// The pieces on the board for whoever makes the move after `plies_ahead` more, oldest first.
pub(crate) fn pieces(moves: &[Move], plies_ahead: usize) -> impl Iterator<Item = Cell> {
    let ages = [LIFETIME, LIFETIME - 2, LIFETIME - 4];
    ages.into_iter().filter_map(move |age| placed(moves, age - plies_ahead))
}

/// The piece that leaves on the move after `plies_ahead` more.
pub(crate) fn leaving(moves: &[Move], plies_ahead: usize) -> Option<Cell> {
    placed(moves, LIFETIME - plies_ahead)
}

pub(crate) fn vacated(moves: &[Move]) -> Option<Cell> {
    placed(moves, LIFETIME + 1)
}

fn placed(moves: &[Move], plies_ago: usize) -> Option<Cell> {
    moves[moves.len().checked_sub(plies_ago)?].cell()
}

/// The squares of X, the squares of O and the side to move, packed into bits. Ages are no part of it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
struct Position(u32);

/// The position after each move so far. There are fewer than 3,400 positions, which bounds a game.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct History(Vec<Position>);

impl History {
    /// The move, counted from 1, whose position this one would recreate.
    ///
    /// A winning move never does: a position with a line in it would have ended the game.
    pub fn repeated_by(&self, mover: Seat, cell: Cell, leaving: Option<Cell>) -> Option<usize> {
        let position = self.after(mover, cell, leaving);
        self.0.iter().position(|&earlier| earlier == position).map(|index| index + 1)
    }

    pub fn record(&mut self, mover: Seat, cell: Cell, leaving: Option<Cell>) {
        self.0.push(self.after(mover, cell, leaving));
    }

    fn after(&self, mover: Seat, cell: Cell, leaving: Option<Cell>) -> Position {
        const SIDE_TO_MOVE: u32 = 1 << 18;
        let bit = |cell: Cell| 1 << (9 * mover as u8 + 3 * cell.row + cell.column);
        let Position(now) = self.0.last().copied().unwrap_or_default();
        Position(now ^ bit(cell) ^ leaving.map_or(0, bit) ^ SIDE_TO_MOVE)
    }
}
