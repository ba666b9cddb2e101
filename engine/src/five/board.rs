//! A five-in-a-row board that knows, for every empty point, what each side would make there.

use noughts_rules::{Game, Variant};

use super::line::{Line, REACH, Window};
use super::pattern::{Legality, Overline, Pattern, Patterns, Prospect, THREATS, Tables, Threat};
use super::points::{MAX_SIZE, NOWHERE, POINTS, Point, Points, STEPS, STRIDE, coordinates, point_at, point_of};

/// 0 for the first player, 1 for the second.
pub(super) type Side = usize;

/// How deep the test of a doubtful point recurses, as a bound on its cost.
const FOUL_DEPTH: u32 = 6;

/// What each side would make on a point. A taken point has the default.
#[derive(Clone, Copy, Default)]
struct View {
    patterns: [Patterns; 2],
    prospects: [Prospect; 2],
}

/// How a stone changed one point.
#[derive(Clone, Copy)]
pub(super) struct Change {
    point: u32,
    old_patterns: [Patterns; 2],
    pub old: [Prospect; 2],
    pub new: [Prospect; 2],
}

/// One side's strongest points.
#[derive(Clone, Copy, Default)]
pub(super) struct Census {
    counts: [i16; THREATS],
    pub touching_four: Points,
}

impl Census {
    /// Only two threes and better are counted.
    pub fn count(&self, threat: Threat) -> i16 {
        debug_assert!(threat >= Threat::TwoThrees);
        self.counts[threat as usize]
    }

    pub fn has(&self, threat: Threat) -> bool {
        self.count(threat) > 0
    }

    pub fn can_make_four(&self) -> bool {
        self.counts[Threat::Four as usize..].iter().sum::<i16>() > 0
    }
}

/// All that is quicker to copy back after a move than to undo.
#[derive(Clone, Copy)]
struct Summary {
    census: [Census; 2],
    worth_playing: Points,
    stones_hash: u64,
    last_moves: [Point; 2],
}

pub(super) struct Board {
    size: u8,
    /// For each side.
    overlines: [Overline; 2],
    tables: [&'static Tables; 2],
    /// For each of the four directions.
    lines: Box<[[Line; 2 * STRIDE]; 4]>,
    views: Box<[View; POINTS]>,
    summary: Summary,
    /// What the moves being tried have changed, oldest first.
    changes: Vec<Change>,
    pub turn: Side,
}

impl Board {
    /// `size` is at most [`MAX_SIZE`]. Neither side can use the points in `closed`, each a column and a row.
    pub fn empty(size: u8, variant: Variant, closed: &[(u8, u8)]) -> Board {
        debug_assert!(usize::from(size) <= MAX_SIZE);
        let overlines = match variant {
            _ if variant.is_renju() => [Overline::Forbidden, Overline::Wins],
            _ if variant.ignores_overlines() => [Overline::Idle; 2],
            _ => [Overline::Wins; 2],
        };
        let mut board = Board {
            size,
            overlines,
            tables: overlines.map(Tables::of),
            lines: Box::new([[Line::default(); 2 * STRIDE]; 4]),
            views: Box::new([View::default(); POINTS]),
            summary: Summary {
                census: Default::default(),
                worth_playing: Points::default(),
                stones_hash: 0,
                last_moves: [NOWHERE; 2],
            },
            changes: Vec::new(),
            turn: 0,
        };
        let open: Vec<Point> = board.points().filter(|&point| !closed.contains(&coordinates(point))).collect();
        for &point in &open {
            for (lines, (line, position)) in board.lines.iter_mut().zip(lines_through(point)) {
                lines[line].open(position);
            }
        }
        for point in open {
            for direction in 0..4 {
                board.look_again(point, direction, board.window(point, direction), 0);
            }
        }
        board.changes.clear();
        board
    }

    pub fn of(game: &Game) -> Board {
        let mut board = Board::empty(game.shape().size(), game.variant(), &[]);
        for played in game.moves() {
            if let Some(cell) = played.cell() {
                board.set_up(point_of(cell), board.turn);
            }
            board.turn ^= 1;
        }
        board
    }

    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let size = self.size;
        (0..size).flat_map(move |row| (0..size).map(move |column| point_at(column, row)))
    }

    pub fn centre(&self) -> Point {
        point_at(self.size / 2, self.size / 2)
    }

    pub fn hash(&self) -> u64 {
        self.summary.stones_hash ^ self.turn as u64
    }

    /// The latest first. A pass is [`NOWHERE`].
    pub fn last_moves(&self) -> [Point; 2] {
        self.summary.last_moves
    }

    pub fn changes(&self) -> &[Change] {
        &self.changes
    }

    pub fn prospect(&self, point: Point, side: Side) -> Prospect {
        self.views[point].prospects[side & 1]
    }

    pub fn pattern(&self, point: Point, side: Side, direction: usize) -> Pattern {
        Pattern::ALL[usize::from(self.views[point].patterns[side] >> (4 * direction) & 15)]
    }

    /// The side to move, then the other.
    pub fn sides(&self) -> (&Census, &Census) {
        (&self.summary.census[self.turn & 1], &self.summary.census[!self.turn & 1])
    }

    /// The points where either side would make at least an open two or a closed three.
    pub fn worth_playing(&self) -> Points {
        self.summary.worth_playing
    }

    /// The points where a side would make this threat or a greater one, row by row.
    pub fn at_least(&self, threat: Threat, side: Side) -> impl Iterator<Item = Point> {
        let among = if threat >= Threat::Four { self.summary.census[side].touching_four } else { self.worth_playing() };
        among.iter().filter(move |&point| self.prospect(point, side).threat() >= threat)
    }

    /// The first point where a side would make just this threat, which is a four or better.
    pub fn first(&self, threat: Threat, side: Side) -> Option<Point> {
        if !self.summary.census[side].has(threat) {
            return None;
        }
        self.at_least(threat, side).find(|&point| self.prospect(point, side).threat() == threat)
    }

    /// Whether a side must avoid fouls.
    pub fn restricts(&self, side: Side) -> bool {
        self.overlines[side] == Overline::Forbidden
    }

    /// Whether the side to move may play there.
    pub fn allows(&mut self, point: Point) -> bool {
        self.window(point, 0).is_empty(0) && !(self.restricts(self.turn) && self.is_foul(point, FOUL_DEPTH))
    }

    /// Puts a stone on an empty point for good.
    pub fn set_up(&mut self, point: Point, side: Side) {
        self.place(point, side);
        self.summary.last_moves = [point, self.summary.last_moves[0]];
        self.changes.clear();
    }

    /// Looks at the position after a move, or after a pass.
    #[inline]
    pub fn trying<T>(&mut self, point: Option<Point>, look: impl FnOnce(&mut Board) -> T) -> T {
        let (mover, summary, earlier) = (self.turn, self.summary, self.changes.len());
        if let Some(point) = point {
            self.place(point, mover);
        }
        self.summary.last_moves = [point.unwrap_or(NOWHERE), summary.last_moves[0]];
        self.turn ^= 1;
        let seen = look(self);
        if let Some(point) = point {
            self.toggle_stone(point, mover);
            // One stone changes each point once, so the order doesn't matter.
            for change in &self.changes[earlier..] {
                self.views[change.point as usize] = View { patterns: change.old_patterns, prospects: change.old };
            }
            self.changes.truncate(earlier);
        }
        (self.turn, self.summary) = (mover, summary);
        seen
    }

    fn place(&mut self, point: Point, side: Side) {
        self.summary.stones_hash ^= scramble(2 * point + side + 1);
        self.toggle_stone(point, side);
        self.replace_view(point, View::default());
        let reach = if self.overlines[0] == Overline::Wins { REACH - 1 } else { REACH };
        for (direction, step) in STEPS.into_iter().enumerate() {
            let window = self.window(point, direction);
            for steps in window.empty_cells(reach) {
                self.look_again(point.wrapping_add_signed(steps * step), direction, window, steps);
            }
        }
    }

    #[inline(always)]
    fn toggle_stone(&mut self, point: Point, side: Side) {
        for (lines, (line, position)) in self.lines.iter_mut().zip(lines_through(point)) {
            lines[line].toggle(position, side);
        }
    }

    #[inline(always)]
    fn window(&self, point: Point, direction: usize) -> Window {
        let (line, position) = lines_through(point)[direction];
        self.lines[direction][line].around(position)
    }

    /// Reads one line's patterns afresh, for the empty point that is `steps` along the window.
    #[inline(always)]
    fn look_again(&mut self, point: Point, direction: usize, window: Window, steps: isize) {
        let (mut view, keys) = (self.views[point], window.keys(steps));
        for (side, tables) in self.tables.into_iter().enumerate() {
            let pattern = tables.patterns[keys[side].0] as Patterns;
            view.patterns[side] = view.patterns[side] & !(15 << (4 * direction)) | pattern << (4 * direction);
            view.prospects[side] = tables.prospects[usize::from(view.patterns[side])];
        }
        self.replace_view(point, view);
    }

    #[inline(always)]
    fn replace_view(&mut self, point: Point, view: View) {
        let View { patterns: old_patterns, prospects: old } = std::mem::replace(&mut self.views[point], view);
        let new = view.prospects;
        self.changes.push(Change { point: point as u32, old_patterns, old, new });
        let Summary { worth_playing, census, .. } = &mut self.summary;
        worth_playing.toggle_if(point, Prospect::any_worth_playing(old) != Prospect::any_worth_playing(new));
        if Prospect::any_strong(old) | Prospect::any_strong(new) {
            for (side, census) in census.iter_mut().enumerate() {
                let (before, after) = (old[side].threat() as usize, new[side].threat() as usize);
                census.counts[before] = census.counts[before].wrapping_sub(1);
                census.counts[after] = census.counts[after].wrapping_add(1);
                census.touching_four.toggle_if(point, old[side].touches_four() != new[side].touches_four());
            }
        }
    }

    fn is_foul(&mut self, point: Point, depth: u32) -> bool {
        match self.prospect(point, 0).legality() {
            Legality::Allowed => false,
            Legality::Doubtful if depth > 0 => {
                let threes: [bool; 4] = std::array::from_fn(|line| self.pattern(point, 0, line).is_open_three());
                let real = self.trying(Some(point), |board| {
                    // The stones tried from here are the first player's too.
                    board.turn = 0;
                    (0..4).filter(|&line| threes[line] && board.can_extend_three(point, line, depth)).count()
                });
                real >= 2
            }
            Legality::Doubtful | Legality::Forbidden => true,
        }
    }

    fn can_extend_three(&mut self, stone: Point, direction: usize, depth: u32) -> bool {
        let window = self.window(stone, direction);
        let ends = [1, -1].map(|sign| (1..).map(|steps| sign * steps).find(|&steps| !window.has_stone(steps, 0)));
        ends.into_iter().flatten().filter(|&steps| window.is_empty(steps)).any(|steps| {
            let end = stone.wrapping_add_signed(steps * STEPS[direction]);
            self.pattern(end, 0, direction) == Pattern::OpenFour
                && self.prospect(end, 0).threat() != Threat::Five
                && !self.is_foul(end, depth - 1)
        })
    }
}

/// For each direction, which line the point is on, and how far along it.
#[inline(always)]
fn lines_through(point: Point) -> [(usize, usize); 4] {
    let (column, row) = (point % STRIDE, point / STRIDE % STRIDE);
    [(row, column), (column, row), (STRIDE + column - row, row), (column + row, row)]
}

/// SplitMix64's finalizer, in place of a table of random numbers.
fn scramble(number: usize) -> u64 {
    let mixed = (number as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}
