//! Places on the board, and sets of them.

use std::ops::BitOr;

use noughts_rules::Cell;

/// A place on the board: its row times [`STRIDE`], plus its column.
pub(super) type Point = usize;

pub(super) const STRIDE: usize = 32;
pub(super) const MAX_SIZE: usize = 26;
pub(super) const POINTS: usize = STRIDE * MAX_SIZE;
/// Far from every point of any board. It stands for no move.
pub(super) const NOWHERE: Point = STRIDE * STRIDE - 1;
/// From a point to the next on each of its four lines.
pub(super) const STEPS: [isize; 4] = [1, STRIDE as isize, STRIDE as isize + 1, STRIDE as isize - 1];

pub(super) fn point_at(column: u8, row: u8) -> Point {
    usize::from(row) * STRIDE + usize::from(column)
}

pub(super) fn point_of(cell: Cell) -> Point {
    point_at(cell.column(), cell.row())
}

/// The column and the row.
pub(super) fn coordinates(point: Point) -> (u8, u8) {
    ((point % STRIDE) as u8, (point / STRIDE) as u8)
}

/// How many columns and how many rows lie between two points.
pub(super) fn offset(a: Point, b: Point) -> (usize, usize) {
    ((a % STRIDE).abs_diff(b % STRIDE), (a / STRIDE).abs_diff(b / STRIDE))
}

/// Which of the four lines joins two different points, if they are near enough to be part of one five.
pub(super) fn line_between(a: Point, b: Point) -> Option<usize> {
    match offset(a, b) {
        (5.., _) | (_, 5..) => None,
        (_, 0) => Some(0),
        (0, _) => Some(1),
        (columns, rows) if columns != rows => None,
        _ => Some(if (a % STRIDE < b % STRIDE) == (a < b) { 2 } else { 3 }),
    }
}

const WORDS: usize = POINTS.div_ceil(64);

/// A set of points.
#[derive(Clone, Copy, Default)]
pub(super) struct Points([u64; WORDS]);

impl Points {
    pub fn toggle_if(&mut self, point: Point, condition: bool) {
        self.0[point / 64] ^= u64::from(condition) << (point % 64);
    }

    pub fn contains(&self, point: Point) -> bool {
        self.0[point / 64] >> (point % 64) & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = Point> {
        let (mut word, mut bits) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while bits == 0 {
                word += 1;
                bits = *self.0.get(word)?;
            }
            let point = word * 64 + bits.trailing_zeros() as usize;
            bits &= bits - 1;
            Some(point)
        })
    }
}

impl BitOr for Points {
    type Output = Points;

    fn bitor(self, other: Points) -> Points {
        Points(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}
