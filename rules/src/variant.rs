//! The table of games.

use std::fmt;
use std::str::FromStr;

use crate::board::{DIRECTIONS, Direction};
use crate::{Cell, Shape};

/// A game that noughts can play. [`Variant::goal`] states each one's rule.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Variant {
    /// 3×3, three pieces each, no repeated position.
    #[default]
    Infinite,
    /// Ordinary tic-tac-toe.
    Classic,
    /// 3×3×3.
    Cube,
    /// 4×4; the first player wants a line of either mark.
    Silverman,
    /// Silverman with only the diagonal `a1`–`d4`.
    SilvermanOneDiagonal,
    /// Silverman with rows and columns only.
    SilvermanNoDiagonals,
    /// 4×4; each move places either mark.
    Crazy,
    /// Five or more on 15×15.
    Gomoku,
    /// Five or more on 10×10.
    Gomoku10,
    /// Five on 15×15, with forbidden points for the first player.
    Renju,
    /// Renju on 5×5.
    Five,
    /// Exactly five on 15×15, for both sides.
    GomokuExact,
}

/// What a game adds to "a line of your own mark wins".
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Twist {
    None,
    ThreePieces,
    AnyLineIsFirstPlayers,
    EitherMark,
    Fouls,
    NoOverlines,
}

struct Description {
    id: &'static str,
    name: &'static str,
    goal: &'static str,
    shape: Shape,
    line_length: u8,
    /// How many of [`DIRECTIONS`] a line may take.
    directions: usize,
    twist: Twist,
    has_draws: bool,
    example: &'static str,
}

const fn flat(size: u8) -> Shape {
    Shape { size, layers: 1 }
}

const CLASSIC: Description = Description {
    id: "classic",
    name: "Classic",
    goal: "Three in a row wins, and a full board is a draw.",
    shape: flat(3),
    line_length: 3,
    directions: 4,
    twist: Twist::None,
    has_draws: true,
    example: "b2 a2 a1 b3 c3",
};
const INFINITE: Description = Description {
    id: "infinite",
    name: "Infinite",
    goal: "Three in a row wins, but placing a fourth piece removes your oldest.",
    twist: Twist::ThreePieces,
    has_draws: false,
    example: "b2 a1 c3 b3 b1 a3",
    ..CLASSIC
};
const CUBE: Description = Description {
    id: "cube",
    name: "Cube",
    goal: "Three in a row wins, within a layer or through all three.",
    shape: Shape { size: 3, layers: 3 },
    directions: 13,
    has_draws: false,
    example: "1a3 1b2 2b2 3a1 3c1",
    ..CLASSIC
};
const SILVERMAN: Description = Description {
    id: "silverman",
    name: "Silverman",
    goal: "The first player wants four equal marks in a line, anyone's; the second wants none.",
    shape: flat(4),
    line_length: 4,
    directions: 4,
    twist: Twist::AnyLineIsFirstPlayers,
    has_draws: false,
    example: "a4 b3 c2 a1 d1",
};
const SILVERMAN_ONE_DIAGONAL: Description = Description {
    id: "silverman-one-diagonal",
    name: "Silverman, one diagonal",
    goal: "The first player wants four equal marks in a row, a column or a1-d4, anyone's; the second wants none.",
    directions: 3,
    example: "b1 a3 d2 c4",
    ..SILVERMAN
};
const SILVERMAN_NO_DIAGONALS: Description = Description {
    id: "silverman-no-diagonals",
    name: "Silverman, no diagonals",
    goal: "The first player wants four equal marks in a row or a column, anyone's; the second wants none.",
    directions: 2,
    example: "a2 a4 b2 c3 c2 b1 d2",
    ..SILVERMAN
};
const CRAZY: Description = Description {
    id: "crazy",
    name: "Crazy",
    goal: "Place either mark; whoever completes four equal marks in a line wins.",
    twist: Twist::EitherMark,
    has_draws: true,
    example: "a1=o c2=x b1=o b3=x c1=o d1=o",
    ..SILVERMAN
};
const GOMOKU: Description = Description {
    id: "gomoku",
    name: "Gomoku",
    goal: "Five or more in a row win.",
    shape: flat(15),
    line_length: 5,
    example: "e5 e6 f6 d4 g7 f5 h8 g4 i9",
    ..CLASSIC
};
const GOMOKU10: Description = Description { id: "gomoku10", name: "Gomoku 10x10", shape: flat(10), ..GOMOKU };
const RENJU: Description = Description {
    id: "renju",
    name: "Renju",
    goal: "Five in a row wins; the first player may not make six, two fours or two open threes.",
    twist: Twist::Fouls,
    example: "h8 g7 i8 k9 j7 f10 j6 h5",
    ..GOMOKU
};
const FIVE: Description = Description { id: "five", name: "Five", shape: flat(5), example: "c3 b2 b3 d4", ..RENJU };
const GOMOKU_EXACT: Description = Description {
    id: "gomoku-exact",
    name: "Gomoku, exactly five",
    goal: "Exactly five in a row win; six or more win nothing.",
    twist: Twist::NoOverlines,
    ..GOMOKU
};

impl Variant {
    /// Every game, the default first.
    pub const ALL: &[Variant] = &[
        Variant::Infinite,
        Variant::Classic,
        Variant::Cube,
        Variant::Silverman,
        Variant::SilvermanOneDiagonal,
        Variant::SilvermanNoDiagonals,
        Variant::Crazy,
        Variant::Gomoku,
        Variant::Gomoku10,
        Variant::Renju,
        Variant::Five,
        Variant::GomokuExact,
    ];

    fn description(self) -> &'static Description {
        match self {
            Variant::Infinite => &INFINITE,
            Variant::Classic => &CLASSIC,
            Variant::Cube => &CUBE,
            Variant::Silverman => &SILVERMAN,
            Variant::SilvermanOneDiagonal => &SILVERMAN_ONE_DIAGONAL,
            Variant::SilvermanNoDiagonals => &SILVERMAN_NO_DIAGONALS,
            Variant::Crazy => &CRAZY,
            Variant::Gomoku => &GOMOKU,
            Variant::Gomoku10 => &GOMOKU10,
            Variant::Renju => &RENJU,
            Variant::Five => &FIVE,
            Variant::GomokuExact => &GOMOKU_EXACT,
        }
    }

    /// Its name on the wire and on command lines.
    pub fn id(self) -> &'static str {
        self.description().id
    }

    /// Its name for people.
    pub fn name(self) -> &'static str {
        self.description().name
    }

    /// What the players are trying to do, in one sentence.
    pub fn goal(self) -> &'static str {
        self.description().goal
    }

    /// A few moves that show what it is about, separated by spaces.
    pub fn example(self) -> &'static str {
        self.description().example
    }

    /// Its usual board.
    pub fn shape(self) -> Shape {
        self.description().shape
    }

    /// How many marks make a line.
    pub fn line_length(self) -> u8 {
        self.description().line_length
    }

    /// Whether it is played with black and white stones on the crossings of lines, and can be opened by swap2.
    pub fn has_stones(self) -> bool {
        self.line_length() == 5 && self.shape().size() >= 10
    }

    /// Whether renju's rules apply: forbidden points for the first player, and passes.
    pub fn is_renju(self) -> bool {
        self.twist() == Twist::Fouls
    }

    /// Whether a line that is too long is allowed, and wins for neither side.
    pub fn ignores_overlines(self) -> bool {
        self.twist() == Twist::NoOverlines
    }

    /// Whether each move names its mark.
    pub fn chooses_mark(self) -> bool {
        self.twist() == Twist::EitherMark
    }

    /// Whether any line wins for the first player, and a full board for the second.
    pub fn is_silverman(self) -> bool {
        self.twist() == Twist::AnyLineIsFirstPlayers
    }

    /// Whether a game can end in a draw, and so whether players may agree to one.
    pub fn has_draws(self) -> bool {
        self.description().has_draws
    }

    /// Every line on its usual board.
    pub fn lines(self) -> impl Iterator<Item = Vec<Cell>> {
        let shape = self.shape();
        shape.cells().flat_map(move |start| {
            self.directions().iter().filter_map(move |&direction| {
                (0..self.line_length().cast_signed()).map(|steps| shape.step(start, direction, steps)).collect()
            })
        })
    }

    pub(crate) fn twist(self) -> Twist {
        self.description().twist
    }

    pub(crate) fn directions(self) -> &'static [Direction] {
        &DIRECTIONS[..self.description().directions]
    }
}

/// No game has that id or name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("There is no such game. Choose from: {}.", Variant::ALL.iter().map(|v| v.id()).collect::<Vec<_>>().join(", "))]
pub struct UnknownVariant;

/// Takes a game's id or its name for people, whatever the letter case and punctuation.
impl FromStr for Variant {
    type Err = UnknownVariant;

    fn from_str(text: &str) -> Result<Self, UnknownVariant> {
        let is_typed = |name: &str| letters(name).eq(letters(text));
        let mut variants = Variant::ALL.iter().copied();
        match variants.find(|variant| is_typed(variant.id()) || is_typed(variant.name())) {
            Some(variant) => Ok(variant),
            None if is_typed("tic-tac-toe") || is_typed("noughts and crosses") => Ok(Variant::Classic),
            None => Err(UnknownVariant),
        }
    }
}

/// A name's letters and digits, in lower case.
fn letters(name: &str) -> impl Iterator<Item = char> {
    let characters = name.chars().map(|character| if character == '×' { 'x' } else { character });
    characters.filter(|character| character.is_alphanumeric()).map(|character| character.to_ascii_lowercase())
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}
