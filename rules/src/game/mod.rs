//! A game, and its moves.

mod swap2;

use crate::board::Board;
use crate::infinite::{self, History};
use crate::opening::Swap2;
use crate::renju::Judge;
use crate::variant::Twist;
use crate::{Cell, Move, Refusal, Seat, Shape, Variant};

/// How the moves ended a game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Outcome {
    /// A move completed a line.
    Line {
        /// In Silverman this is the first player, whoever's marks made the line.
        winner: Seat,
        /// From one end to the other.
        line: Vec<Cell>,
    },
    /// Every free square was locked for the loser.
    NoMoves {
        /// Who moved last.
        winner: Seat,
    },
    /// The board filled up without a line.
    BoardFull {
        /// The second player in Silverman; otherwise a draw.
        winner: Option<Seat>,
    },
    /// Two passes in a row: a draw.
    Passes,
}

impl Outcome {
    /// `None` for a draw.
    pub fn winner(&self) -> Option<Seat> {
        match *self {
            Outcome::Line { winner, .. } | Outcome::NoMoves { winner } => Some(winner),
            Outcome::BoardFull { winner } => winner,
            Outcome::Passes => None,
        }
    }
}

/// A game so far. It can only be reached by allowed moves.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    variant: Variant,
    first: Seat,
    board: Board,
    moves: Vec<Move>,
    history: History,
    outcome: Option<Outcome>,
    /// It is boxed because few games have it.
    swap2: Option<Box<Swap2>>,
}

impl Game {
    /// An empty board, with `first` to move.
    pub fn new(variant: Variant, first: Seat) -> Game {
        let board = Board::empty(variant.shape());
        Game { variant, first, board, moves: Vec::new(), history: History::default(), outcome: None, swap2: None }
    }

    /// An empty board of a given size. The five-in-a-row games take 5 to 26, the others only their own.
    pub fn with_size(variant: Variant, first: Seat, size: u8) -> Option<Game> {
        let shape = Shape::new(size, variant.shape().layers())?;
        let fits = shape == variant.shape() || (variant.line_length() == 5 && size >= 5);
        fits.then(|| Game { board: Board::empty(shape), ..Game::new(variant, first) })
    }

    /// Which game this is.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// Its board's shape.
    pub fn shape(&self) -> Shape {
        self.board.shape
    }

    /// Whose the first piece is. In swap2 that is the opener until the colours are chosen.
    pub fn first(&self) -> Seat {
        self.first
    }

    /// Who must act next, or would have if the game weren't over.
    pub fn turn(&self) -> Seat {
        let in_opening = self.swap2.as_ref().zip(self.opening_step());
        in_opening.map_or_else(|| self.next_mark(), |(swap2, step)| swap2.actor(step))
    }

    /// Whose the next piece is. It differs from [`turn`](Self::turn) only in a swap2 opening.
    pub fn next_mark(&self) -> Seat {
        if self.moves.len().is_multiple_of(2) { self.first } else { self.first.other() }
    }

    /// Every move so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The mark on a cell.
    pub fn mark(&self, cell: Cell) -> Option<Seat> {
        self.board.get(cell)
    }

    /// The mark on each of the shape's [cells](Shape::cells), in their order.
    pub fn marks(&self) -> &[Option<Seat>] {
        self.board.marks()
    }

    /// `None` while the game goes on.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// A seat's pieces, oldest first, in a game where pieces leave.
    pub fn pieces(&self, seat: Seat) -> Option<Vec<Cell>> {
        self.pieces_leave().then(|| infinite::pieces(&self.moves, self.plies_until(seat)).collect())
    }

    /// The piece that leaves on this seat's next move.
    pub fn leaving(&self, seat: Seat) -> Option<Cell> {
        infinite::leaving(&self.moves, self.plies_until(seat)).filter(|_| self.pieces_leave() && self.outcome.is_none())
    }

    /// The cell that the last move emptied.
    pub fn vacated(&self) -> Option<Cell> {
        infinite::vacated(&self.moves).filter(|_| self.pieces_leave())
    }

    /// Empty cells that the side to move may not play. Once the game is over: those that left it without a move.
    pub fn locked(&self) -> Vec<Cell> {
        let free = self.board.free_cells();
        match (&self.outcome, self.variant.twist()) {
            (Some(Outcome::NoMoves { .. }), _) => free.collect(),
            (None, Twist::ThreePieces) => free.filter(|&cell| self.repeated_by(cell).is_some()).collect(),
            (None, Twist::Fouls) if self.next_mark() == self.first => {
                let mut judge = Judge::new(&self.board, self.first);
                free.filter(|&cell| judge.foul(cell).is_some()).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Every allowed move, in reading order, with a pass last.
    pub fn legal_moves(&self) -> Vec<Move> {
        if self.outcome.is_some() || self.is_choice_due() {
            return Vec::new();
        }
        let locked = self.locked();
        let open = self.board.free_cells().filter(|cell| !locked.contains(cell));
        if self.variant.chooses_mark() {
            open.flat_map(|cell| Seat::BOTH.map(|mark| Move::PlaceMark(cell, mark))).collect()
        } else {
            open.map(Move::Place).chain(self.check(Move::Pass).is_ok().then_some(Move::Pass)).collect()
        }
    }

    /// Says whether [`play`](Self::play) would allow the move.
    pub fn check(&self, next: Move) -> Result<(), Refusal> {
        if self.outcome.is_some() {
            return Err(Refusal::GameOver);
        }
        if self.is_choice_due() {
            return Err(Refusal::ChoiceDue);
        }
        if next == Move::Pass && self.opening_step().is_some() {
            return Err(Refusal::StoneDue);
        }
        let Some(cell) = next.cell() else {
            return if self.variant.is_renju() { Ok(()) } else { Err(Refusal::NoPassing) };
        };
        if !self.shape().contains(cell) {
            return Err(Refusal::OffBoard(cell));
        }
        match (next, self.variant.chooses_mark()) {
            (Move::Place(_), true) => return Err(Refusal::MarkRequired(cell)),
            (Move::PlaceMark(..), false) => return Err(Refusal::MarkNotAllowed(cell)),
            _ => {}
        }
        if self.leaving(self.next_mark()) == Some(cell) {
            return Err(Refusal::LeavingSquare(cell));
        }
        if self.board.get(cell).is_some() {
            return Err(Refusal::Occupied(cell));
        }
        let lock = match self.variant.twist() {
            Twist::ThreePieces => {
                self.repeated_by(cell).map(|after_move| Refusal::RepeatsPosition { cell, after_move })
            }
            Twist::Fouls if self.next_mark() == self.first => {
                Judge::new(&self.board, self.first).foul(cell).map(|foul| Refusal::Forbidden(cell, foul))
            }
            _ => None,
        };
        lock.map_or(Ok(()), Err)
    }

    /// Makes a move for the side to move. A refusal changes nothing.
    pub fn play(&mut self, next: Move) -> Result<(), Refusal> {
        self.check(next)?;
        let mover = self.next_mark();
        let (cell, mark) = match next {
            Move::Place(cell) => (cell, mover),
            Move::PlaceMark(cell, mark) => (cell, mark),
            Move::Pass => {
                self.outcome = (self.moves.last() == Some(&Move::Pass)).then_some(Outcome::Passes);
                self.moves.push(next);
                return Ok(());
            }
        };
        if self.pieces_leave() {
            let leaving = self.leaving(mover);
            self.history.record(mover, cell, leaving);
            if let Some(oldest) = leaving {
                self.board.set(oldest, None);
            }
        }
        self.board.set(cell, Some(mark));
        self.moves.push(next);
        self.outcome = self.outcome_of(mover, cell, mark);
        Ok(())
    }

    /// The game as it stood after this many of its moves. Back inside a swap2 opening, it goes on as a free game with
    /// the colours that it has now.
    #[must_use]
    pub fn rewound_to(&self, plies: usize) -> Game {
        let mut game = Game { board: Board::empty(self.shape()), ..Game::new(self.variant, self.first) };
        for &earlier in self.moves.iter().take(plies) {
            game.play(earlier).expect("these moves were allowed the first time");
        }
        game.swap2 = self.swap2.clone().filter(|swap2| plies >= swap2.stones().min(self.moves.len()));
        game
    }

    fn outcome_of(&self, mover: Seat, cell: Cell, mark: Seat) -> Option<Outcome> {
        let silverman = self.variant.is_silverman();
        if let Some(line) = self.line_through(cell, mark) {
            Some(Outcome::Line { winner: if silverman { self.first } else { mover }, line })
        } else if self.pieces_leave() {
            let stuck = self.board.free_cells().all(|free| self.repeated_by(free).is_some());
            stuck.then_some(Outcome::NoMoves { winner: mover })
        } else {
            self.board.is_full().then_some(Outcome::BoardFull { winner: silverman.then_some(self.first.other()) })
        }
    }

    fn line_through(&self, cell: Cell, mark: Seat) -> Option<Vec<Cell>> {
        let needed = self.variant.line_length();
        let exactly = self.variant.ignores_overlines() || (self.variant.is_renju() && mark == self.first);
        self.variant.directions().iter().find_map(|&direction| {
            let run = self.board.run(cell, mark, direction);
            let cells = (-run.behind..=run.ahead).filter_map(|steps| self.shape().step(cell, direction, steps));
            (run.length() == needed || (run.length() > needed && !exactly)).then(|| cells.collect())
        })
    }

    fn repeated_by(&self, cell: Cell) -> Option<usize> {
        self.history.repeated_by(self.next_mark(), cell, infinite::leaving(&self.moves, 0))
    }

    fn pieces_leave(&self) -> bool {
        self.variant.twist() == Twist::ThreePieces
    }

    fn plies_until(&self, seat: Seat) -> usize {
        usize::from(seat != self.next_mark())
    }
}
