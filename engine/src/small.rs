//! Exact search of the games whose pieces stay put, on boards of at most 32 cells.

use noughts_rules::{Cell, Game, Move, Seat, Shape, Value};

use crate::budget::{Budget, Spent};
use crate::prover::{Prover, immediate_value};

/// A win that ends with `n` pieces on the board scores this less `n`. A score thus belongs to the position,
/// whatever the way there.
const WIN: i8 = 64;
const TABLE_BITS: u32 = 20;
/// With fewer empty cells than this, searching is cheaper than looking up.
const TABLE_FROM_EMPTY: u32 = 5;

/// The cells of the side to move, and of the other. Where either may place either mark: of X, and of O.
type Marks = [u32; 2];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Goal {
    OwnLine,
    CompleteAnyLine,
    /// The first player wants a line of either mark; the second wants none.
    Silverman,
}

pub(crate) struct Solver<'game> {
    game: &'game Game,
    goal: Goal,
    lines: Vec<u32>,
    all_cells: u32,
    /// Cells on the most lines first.
    order: Vec<u32>,
    /// Per symmetry of the lines and byte of a mask: where its cells go.
    symmetries: Vec<[[u32; 256]; 4]>,
    /// Positions, with the least and the most that they score. Zeroed pages cost nothing until touched.
    keys: Vec<u64>,
    bounds: Vec<[i8; 2]>,
}

impl Solver<'_> {
    pub fn new(game: &Game) -> Solver<'_> {
        let (variant, shape) = (game.variant(), game.shape());
        let lines: Vec<u32> = variant.lines().map(|line| mask(shape, line)).collect();
        let mut order: Vec<u32> = shape.cells().map(|cell| mask(shape, [cell])).collect();
        order.sort_by_key(|cell| lines.iter().filter(|&line| line & cell == 0).count());
        let goal = match (variant.is_silverman(), variant.chooses_mark()) {
            (true, _) => Goal::Silverman,
            (_, true) => Goal::CompleteAnyLine,
            _ => Goal::OwnLine,
        };
        let slots = 1 << TABLE_BITS.min((order.len() - game.moves().len()) as u32 * 3 / 2);
        Solver {
            game,
            goal,
            all_cells: mask(shape, shape.cells()),
            symmetries: symmetries(shape, &lines),
            lines,
            order,
            keys: vec![0; slots],
            bounds: vec![[0; 2]; slots],
        }
    }

    /// Whether the side to move scores at least `target`.
    fn reaches(&mut self, marks: Marks, target: i8, budget: &mut Budget) -> Result<bool, Spent> {
        budget.visit()?;
        let empty = self.all_cells & !(marks[0] | marks[1]);
        let pieces = (marks[0] | marks[1]).count_ones() as i8;
        let playable = match self.survey(marks, empty, pieces) {
            Survey::Decided(score) => return Ok(score >= target),
            Survey::Open(playable) => playable,
        };
        // The survey showed that neither side wins sooner than this.
        if target > WIN - pieces - 2 || target <= -(WIN - pieces - 2) {
            return Ok(target < 0);
        }
        let slot = (empty.count_ones() >= TABLE_FROM_EMPTY).then(|| self.slot(marks));
        let [mut least, mut most] = match slot {
            Some((index, key)) if self.keys[index] == key => self.bounds[index],
            _ => [-WIN, WIN],
        };
        if least >= target || most < target {
            return Ok(least >= target);
        }
        let reached = self.any_move_reaches(marks, playable, target, budget)?;
        if reached {
            least = target;
        } else {
            most = target - 1;
        }
        if let Some((index, key)) = slot {
            (self.keys[index], self.bounds[index]) = (key, [least, most]);
        }
        Ok(reached)
    }

    fn any_move_reaches(
        &mut self,
        marks: Marks,
        playable: u32,
        target: i8,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        for rank in 0..self.order.len() {
            let cell = self.order[rank];
            if playable & cell == 0 {
                continue;
            }
            let either_mark = self.goal == Goal::CompleteAnyLine;
            if !self.reaches([marks[1], marks[0] | cell], 1 - target, budget)?
                || (either_mark && !self.reaches([marks[1] | cell, marks[0]], 1 - target, budget)?)
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Settles a position by its next move or two, or narrows the cells worth playing. No line is on the board.
    fn survey(&self, marks: Marks, empty: u32, pieces: i8) -> Survey {
        let (mut completing, mut any_line_possible) = ([0; 2], false);
        for &line in &self.lines {
            for side in 0..2 {
                if line & marks[1 - side] == 0 {
                    any_line_possible = true;
                    let missing = line & empty;
                    completing[side] |= if missing.is_power_of_two() { missing } else { 0 };
                }
            }
        }
        let win_in = |plies: i8| WIN - pieces - plies;
        let [own, theirs] = completing;
        match self.goal {
            Goal::Silverman => {
                let wants_line = pieces % 2 == 0;
                if !any_line_possible {
                    let at_the_end = win_in(empty.count_ones() as i8);
                    Survey::Decided(if wants_line { -at_the_end } else { at_the_end })
                } else if wants_line {
                    if own != 0 { Survey::Decided(win_in(1)) } else { Survey::Open(empty) }
                } else if empty == own {
                    Survey::Decided(-win_in(1))
                } else if empty.is_power_of_two() {
                    Survey::Decided(win_in(1))
                } else {
                    Survey::Open(empty & !own)
                }
            }
            _ if !any_line_possible => Survey::Decided(0),
            _ if own != 0 || (theirs != 0 && self.goal == Goal::CompleteAnyLine) => Survey::Decided(win_in(1)),
            _ if theirs.count_ones() > 1 => Survey::Decided(-win_in(2)),
            _ => Survey::Open(if theirs == 0 { empty } else { theirs }),
        }
    }

    fn slot(&self, marks: Marks) -> (usize, u64) {
        let key_of = |symmetry: &[[u32; 256]; 4]| {
            let [a, b] = marks.map(|mask| u64::from(transform(symmetry, mask)));
            // Where either may place either mark, swapping the marks is a symmetry too.
            if self.goal == Goal::CompleteAnyLine { a.max(b) << 32 | a.min(b) } else { a << 32 | b }
        };
        // Inverted, so that an unused slot matches nothing.
        let key = !self.symmetries.iter().map(key_of).min().unwrap_or_default();
        ((key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize & (self.keys.len() - 1), key)
    }

    fn marks_after(&self, option: Move) -> Marks {
        let (game, mover) = (self.game, self.game.turn());
        let placed = if let Move::PlaceMark(_, mark) = option { mark } else { mover };
        let cells_of = |seat: Seat| {
            let standing = game.shape().cells().filter(|&cell| game.mark(cell) == Some(seat));
            mask(game.shape(), standing.chain(option.cell().filter(|_| placed == seat)))
        };
        [cells_of(mover.other()), cells_of(mover)]
    }
}

enum Survey {
    Decided(i8),
    Open(u32),
}

impl Prover for Solver<'_> {
    fn value_within(&mut self, option: Move, plies: u32, budget: &mut Budget) -> Result<Option<Value>, Spent> {
        if plies == 1 {
            return Ok(immediate_value(self.game, option));
        }
        let marks = self.marks_after(option);
        let score = WIN - (self.game.moves().len() as u32 + plies) as i8;
        Ok(if !self.reaches(marks, 1 - score, budget)? {
            Some(Value::Win(plies))
        } else if self.reaches(marks, score, budget)? {
            Some(Value::Loss(plies))
        } else {
            (plies == self.horizon()).then_some(Value::Draw)
        })
    }

    fn horizon(&self) -> u32 {
        (self.order.len() - self.game.moves().len()) as u32
    }
}

fn mask(shape: Shape, cells: impl IntoIterator<Item = Cell>) -> u32 {
    cells.into_iter().filter_map(|cell| shape.index(cell)).fold(0, |mask, index| mask | 1 << index)
}

fn transform(symmetry: &[[u32; 256]; 4], mask: u32) -> u32 {
    symmetry.iter().zip(mask.to_le_bytes()).fold(0, |moved, (table, byte)| moved | table[usize::from(byte)])
}

/// Those of the square's eight symmetries that take lines to lines.
fn symmetries(shape: Shape, lines: &[u32]) -> Vec<[[u32; 256]; 4]> {
    let table_for = |choice: u8| {
        let mirror = |wanted: u8, at: u8| if choice & wanted == 0 { at } else { shape.size() - 1 - at };
        let mut table = [[0; 256]; 4];
        for (index, cell) in shape.cells().enumerate() {
            let (column, row) = (mirror(1, cell.column()), mirror(2, cell.row()));
            let (column, row) = if choice & 4 == 0 { (column, row) } else { (row, column) };
            let image = mask(shape, shape.cell(column, row, cell.layer()));
            for byte in (0..256).filter(|byte| byte >> (index % 8) & 1 == 1) {
                table[index / 8][byte] |= image;
            }
        }
        table
    };
    (0..8).map(table_for).filter(|table| lines.iter().all(|&line| lines.contains(&transform(table, line)))).collect()
}
