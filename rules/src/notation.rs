//! Cells and moves, and how they are written.

use std::fmt::{self, Write};
use std::str::FromStr;

use crate::Seat;

/// Columns are named by single letters.
pub(crate) const MAX_SIZE: u8 = 26;

/// A square: `a1` is bottom left, and in the cube a layer digit comes first (`2b2`).
///
/// A cell is only a name. [`Shape::contains`](crate::Shape::contains) says whether a board has it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// From 1, and 0 on a flat board.
    pub(crate) layer_digit: u8,
    pub(crate) column: u8,
    pub(crate) row: u8,
}

impl Cell {
    /// From 0, at the left.
    pub fn column(self) -> u8 {
        self.column
    }

    /// From 0, at the bottom.
    pub fn row(self) -> u8 {
        self.row
    }

    /// From 0. A flat board has only that layer.
    pub fn layer(self) -> u8 {
        self.layer_digit.saturating_sub(1)
    }

    /// Spells its name, such as `b2`, `h10` or `2b2`.
    pub fn characters(self) -> impl Iterator<Item = char> {
        let (layer, row) = (self.layer_digit, self.row + 1);
        let digit_unless_zero = |digit: u8| (digit > 0).then_some(b'0' + digit);
        let name =
            [digit_unless_zero(layer), Some(b'a' + self.column), digit_unless_zero(row / 10), Some(b'0' + row % 10)];
        name.into_iter().flatten().map(char::from)
    }
}

/// What a player does on their turn. Whether it is allowed is for [`Game`](crate::Game) to say.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    /// The player's own mark: `b2`.
    Place(Cell),
    /// A mark of the player's choice: `b2=o`.
    PlaceMark(Cell, Seat),
    /// `pass`.
    Pass,
}

impl Move {
    /// Where it places a piece, if it does.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Move::Place(cell) | Move::PlaceMark(cell, _) => Some(cell),
            Move::Pass => None,
        }
    }
}

/// The text is no cell or move in any game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("That isn't a move. Name a square by its column letter and row number, such as b2.")]
pub struct NotationError;

impl FromStr for Cell {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let (layer_digit, rest) = match text.trim().as_bytes() {
            [digit @ b'1'..=b'9', rest @ ..] => (digit - b'0', rest),
            rest => (0, rest),
        };
        let (letter, number) = match *rest {
            [letter, ones @ b'1'..=b'9'] => (letter, ones - b'0'),
            [letter, tens @ b'1'..=b'9', ones @ b'0'..=b'9'] => (letter, (tens - b'0') * 10 + (ones - b'0')),
            _ => return Err(NotationError),
        };
        if !letter.is_ascii_alphabetic() {
            return Err(NotationError);
        }
        Ok(Cell { layer_digit, column: letter.to_ascii_lowercase() - b'a', row: number - 1 })
    }
}

impl FromStr for Move {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let text = text.trim();
        match text.split_once('=') {
            None if text.eq_ignore_ascii_case("pass") => Ok(Move::Pass),
            None => text.parse().map(Move::Place),
            Some((cell, "x" | "X")) => Ok(Move::PlaceMark(cell.parse()?, Seat::X)),
            Some((cell, "o" | "O")) => Ok(Move::PlaceMark(cell.parse()?, Seat::O)),
            Some(_) => Err(NotationError),
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.characters().try_for_each(|character| f.write_char(character))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Place(cell) => cell.fmt(f),
            Move::PlaceMark(cell, mark) => write!(f, "{cell}={}", mark.letter()),
            Move::Pass => f.write_str("pass"),
        }
    }
}

#[cfg(feature = "serde")]
mod as_text {
    use std::borrow::Cow;

    use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

    use super::Cell;

    impl Serialize for Cell {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            serializer.collect_str(self)
        }
    }

    impl<'de> Deserialize<'de> for Cell {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
        }
    }

    impl schemars::JsonSchema for Cell {
        fn schema_name() -> Cow<'static, str> {
            "Cell".into()
        }

        fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
            schemars::json_schema!({ "type": "string", "pattern": "^[1-9]?[a-z][1-9][0-9]?$" })
        }
    }
}
