//! Renju's forbidden points, in the Renju International Federation's terms.

use crate::board::{Board, DIRECTIONS, Direction};
use crate::{Cell, Foul, Seat};

const FLAT: &[Direction] = DIRECTIONS.split_at(4).0;

/// How many further points the test of one point may look into. A player chooses the position, so the
/// recursion needs a bound. Past it a point is taken to be allowed, and the three that it extends counts.
const LOOK_AHEAD_LIMIT: u32 = 256;

/// Judges empty points for the first player, on a board of its own where it can try stones.
pub(crate) struct Judge {
    board: Board,
    first: Seat,
    looks_left: u32,
}

impl Judge {
    pub fn new(board: &Board, first: Seat) -> Judge {
        Judge { board: board.clone(), first, looks_left: 0 }
    }

    pub fn foul(&mut self, cell: Cell) -> Option<Foul> {
        self.looks_left = LOOK_AHEAD_LIMIT;
        if self.makes_five(cell) { None } else { self.foul_short_of_five(cell) }
    }

    fn foul_short_of_five(&mut self, cell: Cell) -> Option<Foul> {
        if FLAT.iter().any(|&direction| self.length(cell, direction) > 5) {
            return Some(Foul::Overline);
        }
        self.with_stone(cell, |judge| {
            if FLAT.iter().map(|&direction| judge.fours(cell, direction)).sum::<usize>() >= 2 {
                return Some(Foul::DoubleFour);
            }
            judge.has_two_threes(cell).then_some(Foul::DoubleThree)
        })
    }

    /// A straight four has two ways to make five but is one four; `x.xxx.x` is two.
    fn fours(&self, cell: Cell, direction: Direction) -> usize {
        let ways = self.ways_to_five(cell, direction);
        if self.length(cell, direction) == 4 { ways.min(1) } else { ways }
    }

    fn ways_to_five(&self, cell: Cell, direction: Direction) -> usize {
        self.open_ends(cell, direction).into_iter().flatten().filter(|&end| self.length(end, direction) == 5).count()
    }

    fn has_two_threes(&mut self, cell: Cell) -> bool {
        let mut apparent = Vec::new();
        for &direction in FLAT {
            let ends = self.open_ends(cell, direction);
            let extensions = ends.map(|end| end.filter(|&end| self.makes_straight_four(end, direction)));
            if extensions != [None, None] {
                apparent.push(extensions);
            }
        }
        // The shapes alone settle most points, before any recursion.
        apparent.len() >= 2
            && apparent.iter().filter(|ends| ends.iter().flatten().any(|&end| self.may_extend(end))).nth(1).is_some()
    }

    fn makes_straight_four(&mut self, cell: Cell, direction: Direction) -> bool {
        self.length(cell, direction) == 4 && self.with_stone(cell, |judge| judge.ways_to_five(cell, direction) == 2)
    }

    /// A three counts only if the move that extends it is itself allowed, and makes no five.
    fn may_extend(&mut self, cell: Cell) -> bool {
        let Some(looks_left) = self.looks_left.checked_sub(1) else { return true };
        self.looks_left = looks_left;
        !self.makes_five(cell) && self.foul_short_of_five(cell).is_none()
    }

    fn makes_five(&self, cell: Cell) -> bool {
        FLAT.iter().any(|&direction| self.length(cell, direction) == 5)
    }

    /// The empty cells just past each end of the run through `cell`.
    fn open_ends(&self, cell: Cell, direction: Direction) -> [Option<Cell>; 2] {
        let run = self.board.run(cell, self.first, direction);
        [-run.behind - 1, run.ahead + 1]
            .map(|steps| self.board.shape.step(cell, direction, steps).filter(|&end| self.board.get(end).is_none()))
    }

    fn length(&self, cell: Cell, direction: Direction) -> u8 {
        self.board.run(cell, self.first, direction).length()
    }

    fn with_stone<T>(&mut self, cell: Cell, look: impl FnOnce(&mut Judge) -> T) -> T {
        self.board.set(cell, Some(self.first));
        let seen = look(self);
        self.board.set(cell, None);
        seen
    }
}
