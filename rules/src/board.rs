//! Geometry: which cells a board has, and the runs of equal marks on it.

use crate::notation::MAX_SIZE;
use crate::{Cell, Seat};

/// A step in columns, rows and layers.
pub(crate) type Direction = [i8; 3];

/// Rows, columns, the rising diagonal, the falling one, then the nine directions across layers.
/// Every game uses a prefix of this list.
#[rustfmt::skip]
pub(crate) const DIRECTIONS: [Direction; 13] = [
    [1, 0, 0], [0, 1, 0], [1, 1, 0], [1, -1, 0],
    [0, 0, 1], [1, 0, 1], [-1, 0, 1], [0, 1, 1], [0, -1, 1], [1, 1, 1], [1, -1, 1], [-1, 1, 1], [-1, -1, 1],
];

/// One or more square layers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Shape {
    pub(crate) size: u8,
    pub(crate) layers: u8,
}

impl Shape {
    /// `None` if notation can't name its cells: past 26 columns or 9 layers.
    pub fn new(size: u8, layers: u8) -> Option<Shape> {
        ((1..=MAX_SIZE).contains(&size) && (1..=9).contains(&layers)).then_some(Shape { size, layers })
    }

    /// The number of columns, and of rows.
    pub fn size(self) -> u8 {
        self.size
    }

    /// 1 for a flat board.
    pub fn layers(self) -> u8 {
        self.layers
    }

    /// The cell at these coordinates, each counted from 0.
    pub fn cell(self, column: u8, row: u8, layer: u8) -> Option<Cell> {
        (column < self.size && row < self.size && layer < self.layers).then(|| self.name(column, row, layer))
    }

    /// Every cell in reading order: layer by layer, from the top left.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.layers).flat_map(move |layer| {
            (0..self.size).rev().flat_map(move |row| (0..self.size).map(move |column| self.name(column, row, layer)))
        })
    }

    /// Whether the cell is on this board.
    pub fn contains(self, cell: Cell) -> bool {
        self.cell(cell.column, cell.row, cell.layer()) == Some(cell)
    }

    /// The cell's place among [`cells`](Self::cells).
    pub fn index(self, cell: Cell) -> Option<usize> {
        let size = usize::from(self.size);
        self.contains(cell).then(|| {
            (usize::from(cell.layer()) * size + size - 1 - usize::from(cell.row)) * size + usize::from(cell.column)
        })
    }

    pub(crate) fn area(self) -> usize {
        usize::from(self.size).pow(2) * usize::from(self.layers)
    }

    pub(crate) fn step(self, from: Cell, [columns, rows, layers]: Direction, times: i8) -> Option<Cell> {
        self.cell(
            from.column.checked_add_signed(columns * times)?,
            from.row.checked_add_signed(rows * times)?,
            from.layer().checked_add_signed(layers * times)?,
        )
    }

    /// The reverse of [`index`](Self::index).
    fn cell_at(self, index: u16) -> Cell {
        let size = u16::from(self.size);
        let (rows_above, column) = (index / size, index % size);
        self.name(column as u8, (size - 1 - rows_above % size) as u8, (rows_above / size) as u8)
    }

    fn name(self, column: u8, row: u8, layer: u8) -> Cell {
        Cell { layer_digit: if self.layers > 1 { layer + 1 } else { 0 }, column, row }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Board {
    pub shape: Shape,
    marks: Box<[Option<Seat>]>,
}

/// Equal marks side by side, as steps behind and ahead of one of them.
#[derive(Clone, Copy)]
pub(crate) struct Run {
    pub behind: i8,
    pub ahead: i8,
}

impl Run {
    pub fn length(self) -> u8 {
        (self.behind + 1 + self.ahead).unsigned_abs()
    }
}

impl Board {
    pub fn empty(shape: Shape) -> Board {
        Board { shape, marks: vec![None; shape.area()].into() }
    }

    pub fn get(&self, cell: Cell) -> Option<Seat> {
        self.marks[self.shape.index(cell)?]
    }

    pub fn marks(&self) -> &[Option<Seat>] {
        &self.marks
    }

    pub fn set(&mut self, cell: Cell, mark: Option<Seat>) {
        if let Some(index) = self.shape.index(cell) {
            self.marks[index] = mark;
        }
    }

    pub fn is_full(&self) -> bool {
        self.marks.iter().all(Option::is_some)
    }

    pub fn free_cells(&self) -> impl Iterator<Item = Cell> {
        let free = (0..).zip(&self.marks).filter(|(_, mark)| mark.is_none());
        free.map(|(index, _)| self.shape.cell_at(index))
    }

    /// The run that `mark` makes on `cell`, whatever stands there now.
    pub fn run(&self, cell: Cell, mark: Seat, direction: Direction) -> Run {
        let reach = |sign: i8| {
            let mut steps = 0;
            while self.shape.step(cell, direction, sign * (steps + 1)).and_then(|next| self.get(next)) == Some(mark) {
                steps += 1;
            }
            steps
        };
        Run { behind: reach(-1), ahead: reach(1) }
    }
}
