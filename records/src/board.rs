//! Boards and points as other programs give them.

use noughts_rules::{Cell, Game, Move, Seat, Shape, Variant};

use crate::error::{Error, Result};

pub(crate) fn empty(variant: Variant, first: Seat, size: i64) -> Result<Game> {
    let game = u8::try_from(size).ok().and_then(|size| Game::with_size(variant, first, size));
    game.ok_or_else(|| Error::new(format!("{} can't be played on {size}x{size}", variant.name())))
}

/// For moves that name their squares, and so mean the same on any board. A game that the user gave is played on its
/// usual board if it can't be played on the stated one.
pub(crate) fn empty_for_notation(variant: Variant, first: Seat, size: i64, is_given: bool) -> Result<Game> {
    empty(variant, first, size).or_else(|cause| if is_given { Ok(Game::new(variant, first)) } else { Err(cause) })
}

pub(crate) fn square(width: i64, height: i64) -> Result<i64> {
    if width == height {
        Ok(width)
    } else {
        Err(Error::new(format!("its board, {width}x{height}, isn't a square one")))
    }
}

/// The game that has this one's rule, under the name that it goes by on a board of this size.
pub(crate) fn variant_on(rule: Variant, size: i64) -> Variant {
    match (rule, size) {
        (Variant::Gomoku, 10) => Variant::Gomoku10,
        (Variant::Renju, 5) => Variant::Five,
        _ => rule,
    }
}

/// The reverse of [`variant_on`]. `None` for a game that isn't five in a row.
pub(crate) fn rule_of(variant: Variant) -> Option<Variant> {
    match variant {
        Variant::Gomoku | Variant::Gomoku10 => Some(Variant::Gomoku),
        Variant::Renju | Variant::Five => Some(Variant::Renju),
        Variant::GomokuExact => Some(variant),
        _ => None,
    }
}

/// A stone at a column and a row that are counted from `origin`, at the top left.
pub(crate) fn stone(shape: Shape, column: i64, down: i64, origin: i64) -> Result<Move> {
    let from_zero = |number: i64| u8::try_from(number.checked_sub(origin)?).ok();
    let row = from_zero(down).and_then(|down| (shape.size() - 1).checked_sub(down));
    let cell = from_zero(column).zip(row).and_then(|(column, row)| shape.cell(column, row, 0));
    cell.map(Move::Place).ok_or_else(|| Error::new(format!("{column},{down} is off the board.")))
}

/// A cell's column and row, counted from 0 at the top left.
pub(crate) fn from_top_left(shape: Shape, cell: Cell) -> (u8, u8) {
    (cell.column(), shape.size() - 1 - cell.row())
}
