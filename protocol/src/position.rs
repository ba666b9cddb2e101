use noughts_rules::{Cell, Game, Outcome, PerSeat, Seat, Shape};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A board and all that is marked on it. Drawing it takes no knowledge of the rules.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Position {
    /// Whose the first piece of this round is. With stones, that side is Black.
    pub first: Seat,
    /// Who must act. Null unless a game is under way.
    pub turn: Option<Seat>,
    /// Moves made in this round.
    pub ply: u64,
    /// The latest move.
    pub last: Option<String>,
    /// Rows from the top, of `x`, `o` and `.`. Layers follow each other.
    pub board: Vec<String>,
    /// Where pieces leave: each seat's cells, oldest first.
    pub pieces: Option<PerSeat<Vec<Cell>>>,
    /// The cell that the last move emptied.
    pub vacated: Option<Cell>,
    /// The piece that leaves on each seat's next move.
    pub leaving: PerSeat<Option<Cell>>,
    /// Empty cells that the side to move may not play.
    pub locked: Vec<Cell>,
    /// Null until the game is over.
    pub result: Option<GameResult>,
}

impl Position {
    /// The game as it stands.
    pub fn of(game: &Game) -> Position {
        let text = |row: &[Option<Seat>]| row.iter().map(|mark| mark.map_or('.', Seat::letter)).collect();
        Position {
            first: game.first(),
            turn: game.outcome().is_none().then(|| game.turn()),
            ply: game.moves().len() as u64,
            last: game.moves().last().map(ToString::to_string),
            board: game.marks().chunks(game.shape().size().into()).map(text).collect(),
            pieces: game.pieces(Seat::X).zip(game.pieces(Seat::O)).map(|(x, o)| PerSeat { x, o }),
            vacated: game.vacated(),
            leaving: PerSeat::from_fn(|seat| game.leaving(seat)),
            locked: game.locked(),
            result: game.outcome().map(GameResult::from),
        }
    }

    /// Ends a game that its moves had not ended, as a resignation does.
    pub fn end(&mut self, result: GameResult) {
        if self.result.is_none() {
            self.turn = None;
            self.leaving = PerSeat::default();
            self.locked.clear();
            self.result = Some(result);
        }
    }

    /// The shape that `board` spells out, if it is one.
    pub fn shape(&self) -> Option<Shape> {
        let size = u8::try_from(self.board.first()?.len()).ok()?;
        Shape::new(size, u8::try_from(self.board.len()).ok()?.checked_div(size)?)
    }

    /// The mark on a cell.
    pub fn mark(&self, cell: Cell) -> Option<Seat> {
        let shape = self.shape()?;
        let row = self.board.get(shape.index(cell)? / usize::from(shape.size()))?;
        let letter = char::from(*row.as_bytes().get(usize::from(cell.column()))?);
        Seat::BOTH.into_iter().find(|seat| seat.letter() == letter)
    }
}

/// How a game ended.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct GameResult {
    /// Null for a draw, and for a game that was called off or expired.
    pub winner: Option<Seat>,
    /// Why.
    pub reason: Reason,
    /// Empty unless a line ended the game.
    pub line: Vec<Cell>,
}

impl GameResult {
    /// A result with no line.
    pub fn new(winner: Option<Seat>, reason: Reason) -> GameResult {
        GameResult { winner, reason, line: Vec::new() }
    }
}

impl From<&Outcome> for GameResult {
    fn from(outcome: &Outcome) -> GameResult {
        let (reason, line) = match outcome {
            Outcome::Line { line, .. } => (Reason::Line, line.clone()),
            Outcome::NoMoves { .. } => (Reason::NoMoves, Vec::new()),
            Outcome::BoardFull { .. } => (Reason::BoardFull, Vec::new()),
            Outcome::Passes => (Reason::Passes, Vec::new()),
        };
        GameResult { winner: outcome.winner(), reason, line }
    }
}

/// Why a game ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    /// A line was completed.
    Line,
    /// The loser had no allowed move.
    NoMoves,
    /// No square was left.
    BoardFull,
    /// Two passes in a row.
    Passes,
    /// The loser resigned, or left.
    Resign,
    /// The loser's clock ran out.
    Timeout,
    /// The loser stayed away, and the winner claimed the game.
    Abandoned,
    /// The players agreed to a draw.
    Agreed,
    /// The game was called off, and isn't recorded.
    Aborted,
    /// In an event, the loser didn't make their first move in time. With no winner, neither came.
    NoShow,
    /// The room expired with the game unfinished. It has no winner, and is not a draw.
    Expired,
    /// A reason from a later version.
    #[serde(other)]
    Unknown,
}
