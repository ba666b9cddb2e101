//! A five-in-a-row board that knows, for every empty point, what each side would make there.

use noughts_rules::{Cell, Game, Variant};

use super::pattern::{
    BLOCKED, Legality, OWN, Overline, Pattern, Prospect, REACH, THREATS, Tables, Threat, place_value,
};
use super::points::{POINTS, Point, Points, STRIDE};

/// 0 for the first player, 1 for the second.
pub(super) type Side = usize;

const STEPS: [isize; 4] = [1, STRIDE as isize, STRIDE as isize + 1, STRIDE as isize - 1];
/// How deep the test of a doubtful point recurses, as a bound on its cost.
const FOUL_DEPTH: u32 = 6;

const PLACE_VALUES: [u16; 2 * REACH + 1] = {
    let mut values = [0; 2 * REACH + 1];
    let mut index = 0;
    while index < values.len() {
        values[index] = if index == REACH { 0 } else { place_value(index as isize - REACH as isize) };
        index += 1;
    }
    values
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Content {
    Empty,
    Stone(u8),
    /// Off the board, or taken by neither side.
    Margin,
}

/// One side's view of one point. It stands still while a stone is on the point, and is right again once that
/// is lifted, because stones are lifted in the reverse order of placing.
#[derive(Clone, Copy, Default)]
struct View {
    keys: [u16; 4],
    /// The four lines' patterns, a nibble each.
    patterns: u16,
    prospect: Prospect,
}

/// One side's empty points, counted and sorted by what they offer.
#[derive(Clone, Default)]
pub(super) struct Census {
    pub patterns: [i16; 16],
    pub threats: [i16; THREATS],
    by_threat: [Points; THREATS],
    pub touching_four: Points,
}

impl Census {
    pub fn count(&self, threat: Threat) -> i16 {
        self.threats[threat as usize]
    }

    pub fn first(&self, threat: Threat) -> Option<Point> {
        if self.count(threat) == 0 { None } else { self.by_threat[threat as usize].iter().next() }
    }

    pub fn at_least(&self, threat: Threat) -> Points {
        let sets = self.by_threat.iter().zip(self.threats).skip(threat as usize);
        sets.filter(|&(_, count)| count > 0).fold(Points::default(), |all, (&set, _)| all | set)
    }

    #[inline(always)]
    fn list(&mut self, point: Point, prospect: Prospect, change: i16) {
        self.threats[prospect.threat as usize] += change;
        self.by_threat[prospect.threat as usize].toggle(point);
        if prospect.touches_four {
            self.touching_four.toggle(point);
        }
    }
}

pub(super) struct Board {
    size: u8,
    /// For each side.
    overlines: [Overline; 2],
    tables: [&'static Tables; 2],
    contents: Box<[Content; POINTS]>,
    views: Box<[[View; 2]; POINTS]>,
    pub census: [Census; 2],
    pub turn: Side,
    stones_hash: u64,
}

impl Board {
    /// `size` is at most 26. Neither side can use the points in `closed`, each a column and a row.
    pub fn empty(size: u8, variant: Variant, closed: &[(u8, u8)]) -> Board {
        let overlines = match variant {
            _ if variant.is_renju() => [Overline::Forbidden, Overline::Wins],
            _ if variant.ignores_overlines() => [Overline::Idle; 2],
            _ => [Overline::Wins; 2],
        };
        let mut board = Board {
            size,
            overlines,
            tables: overlines.map(Tables::of),
            contents: Box::new([Content::Margin; POINTS]),
            views: Box::new([[View::default(); 2]; POINTS]),
            census: Default::default(),
            turn: 0,
            stones_hash: 0,
        };
        let points: Vec<Point> = board.points().filter(|&point| !closed.contains(&board.coordinates(point))).collect();
        points.iter().for_each(|&point| board.contents[point] = Content::Empty);
        for point in points {
            let keys = STEPS.map(|step| {
                let in_margin = |&index: &usize| board.contents[along(point, step, index)] == Content::Margin;
                (0..=2 * REACH).filter(in_margin).map(|index| BLOCKED * PLACE_VALUES[index]).sum::<u16>()
            });
            for (side, tables) in board.tables.into_iter().enumerate() {
                let patterns =
                    keys.iter().rev().fold(0, |all, &key| all << 4 | tables.patterns[usize::from(key)] as u16);
                board.views[point][side] = View { keys, patterns, prospect: tables.prospects[usize::from(patterns)] };
            }
            board.count(point, 1);
        }
        board
    }

    pub fn of(game: &Game) -> Board {
        let mut board = Board::empty(game.shape().size(), game.variant(), &[]);
        for played in game.moves() {
            if let Some(cell) = played.cell() {
                board.place(board.point_of(cell), board.turn);
            }
            board.turn ^= 1;
        }
        board
    }

    pub fn point(&self, column: u8, row: u8) -> Point {
        (usize::from(row) + REACH) * STRIDE + usize::from(column) + REACH
    }

    pub fn point_of(&self, cell: Cell) -> Point {
        self.point(cell.column(), cell.row())
    }

    pub fn coordinates(&self, point: Point) -> (u8, u8) {
        ((point % STRIDE - REACH) as u8, (point / STRIDE - REACH) as u8)
    }

    pub fn points(&self) -> impl Iterator<Item = Point> {
        (0..self.size).flat_map(move |row| (0..self.size).map(move |column| self.point(column, row)))
    }

    pub fn steps_from_centre(&self, point: Point) -> u8 {
        let (column, row) = self.coordinates(point);
        column.abs_diff(self.size / 2).max(row.abs_diff(self.size / 2))
    }

    pub fn hash(&self) -> u64 {
        self.stones_hash ^ self.turn as u64
    }

    pub fn prospect(&self, point: Point, side: Side) -> Prospect {
        self.views[point][side].prospect
    }

    /// The side to move, then the other.
    pub fn sides(&self) -> (&Census, &Census) {
        (&self.census[self.turn], &self.census[self.turn ^ 1])
    }

    /// Whether the side to move must avoid fouls.
    pub fn is_restricted(&self) -> bool {
        self.overlines[self.turn] == Overline::Forbidden
    }

    /// Whether the side to move may play there.
    pub fn allows(&mut self, point: Point) -> bool {
        self.contents[point] == Content::Empty && !(self.is_restricted() && self.is_foul(point, FOUL_DEPTH))
    }

    /// Looks at the position after a move, or after a pass.
    #[inline]
    pub fn trying<T>(&mut self, point: Option<Point>, look: impl FnOnce(&mut Board) -> T) -> T {
        let mover = self.turn;
        if let Some(point) = point {
            self.place(point, mover);
        }
        self.turn ^= 1;
        let seen = look(self);
        self.turn = mover;
        if let Some(point) = point {
            self.lift(point, mover);
        }
        seen
    }

    /// The point must be empty.
    pub fn place(&mut self, point: Point, side: Side) {
        self.count(point, -1);
        self.contents[point] = Content::Stone(side as u8);
        self.spread(point, side, 1);
    }

    fn lift(&mut self, point: Point, side: Side) {
        self.spread(point, side, u16::MAX);
        self.contents[point] = Content::Empty;
        self.count(point, 1);
    }

    fn count(&mut self, point: Point, change: i16) {
        for (census, view) in self.census.iter_mut().zip(&self.views[point]) {
            census.list(point, view.prospect, change);
            for shift in [0, 4, 8, 12] {
                census.patterns[usize::from(view.patterns >> shift & 15)] += change;
            }
        }
    }

    /// Adds a stone to the keys of the empty points that see it. `sign` is 1, or -1 in wrapping arithmetic.
    fn spread(&mut self, point: Point, side: Side, sign: u16) {
        self.stones_hash ^= scramble(2 * point + side);
        let digits = (if side == 0 { [OWN, BLOCKED] } else { [BLOCKED, OWN] }).map(|digit| digit.wrapping_mul(sign));
        let unseen = usize::from(self.overlines[0] == Overline::Wins);
        let tables = self.tables.map(|tables| (&tables.patterns[..], &tables.prospects[..]));
        for (line, step) in STEPS.into_iter().enumerate() {
            for index in unseen..=2 * REACH - unseen {
                let other = along(point, step, index);
                if self.contents[other] != Content::Empty {
                    continue;
                }
                for viewer in 0..2 {
                    let (view, census) = (&mut self.views[other][viewer], &mut self.census[viewer]);
                    let key =
                        view.keys[line].wrapping_add(digits[viewer].wrapping_mul(PLACE_VALUES[2 * REACH - index]));
                    view.keys[line] = key;
                    let (old, new) = (view.patterns >> (4 * line) & 15, tables[viewer].0[usize::from(key)] as u16);
                    if old != new {
                        census.patterns[usize::from(old)] -= 1;
                        census.patterns[usize::from(new)] += 1;
                        view.patterns ^= (old ^ new) << (4 * line);
                        census.list(other, view.prospect, -1);
                        view.prospect = tables[viewer].1[usize::from(view.patterns)];
                        census.list(other, view.prospect, 1);
                    }
                }
            }
        }
    }

    fn is_foul(&mut self, point: Point, depth: u32) -> bool {
        match self.prospect(point, 0).legality {
            Legality::Allowed => false,
            Legality::Doubtful if depth > 0 => {
                let threes: [bool; 4] = std::array::from_fn(|line| self.pattern(point, line).is_open_three());
                self.place(point, 0);
                let real = (0..4).filter(|&line| threes[line] && self.can_extend_three(point, line, depth)).count();
                self.lift(point, 0);
                real >= 2
            }
            Legality::Doubtful | Legality::Forbidden => true,
        }
    }

    fn can_extend_three(&mut self, stone: Point, line: usize, depth: u32) -> bool {
        [STEPS[line], -STEPS[line]].into_iter().any(|step| {
            let mut end = stone;
            while self.contents[end] == Content::Stone(0) {
                end = end.wrapping_add_signed(step);
            }
            self.contents[end] == Content::Empty
                && self.pattern(end, line) == Pattern::OpenFour
                && self.prospect(end, 0).threat != Threat::Five
                && !self.is_foul(end, depth - 1)
        })
    }

    fn pattern(&self, point: Point, line: usize) -> Pattern {
        Pattern::ALL[usize::from(self.views[point][0].patterns >> (4 * line) & 15)]
    }
}

/// Whether two points are on one line, near enough to be part of one five.
pub(super) fn in_line(a: Point, b: Point) -> bool {
    let (columns, rows) = ((a % STRIDE).abs_diff(b % STRIDE), (a / STRIDE).abs_diff(b / STRIDE));
    columns.max(rows) <= 4 && (columns == 0 || rows == 0 || columns == rows)
}

/// The point at `index` of the line whose middle, at `REACH`, is `point`.
fn along(point: Point, step: isize, index: usize) -> Point {
    point.wrapping_add_signed(step * (index as isize - REACH as isize))
}

/// SplitMix64's finalizer, in place of a table of random numbers.
fn scramble(number: usize) -> u64 {
    let mixed = (number as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}

#[cfg(test)]
mod tests {
    use noughts_rules::{Move, Seat, Value};
    use rand::prelude::*;
    use rand::rngs::ChaCha8Rng;

    use super::*;
    use crate::prover::immediate_value;

    #[test]
    fn fives_and_fouls_agree_with_the_rules() {
        let mut rng = ChaCha8Rng::seed_from_u64(3);
        let mut fouls = 0;
        for round in 0..200 {
            let variant = match round % 5 {
                0 => Variant::Gomoku,
                2 => Variant::GomokuExact,
                _ => Variant::Renju,
            };
            let mut game = Game::with_size(variant, Seat::X, if round == 1 { 26 } else { 9 }).unwrap();
            while game.outcome().is_none() && game.moves().len() < 90 {
                let mut board = Board::of(&game);
                for cell in game.shape().cells().filter(|&cell| game.mark(cell).is_none()) {
                    let (point, allowed) = (board.point_of(cell), game.check(Move::Place(cell)).is_ok());
                    assert_eq!(board.allows(point), allowed, "{cell} after {:?}", game.moves());
                    let wins = immediate_value(&game, Move::Place(cell)) == Some(Value::Win(1));
                    assert_eq!(board.prospect(point, board.turn).threat == Threat::Five, wins);
                    fouls += usize::from(!allowed);
                }
                // The second player mostly passes, which crowds the board with the first player's shapes.
                let passes = variant.is_renju() && game.turn() == Seat::O && rng.random_ratio(3, 4);
                game.play(if passes { Move::Pass } else { *game.legal_moves().choose(&mut rng).unwrap() }).unwrap();
            }
        }
        assert!(fouls > 4000, "{fouls}");
    }
}
