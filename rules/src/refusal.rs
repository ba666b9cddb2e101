use crate::Cell;

/// The rule that refused a move. Its text is addressed to the player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The game has ended.
    #[error("The game is over.")]
    GameOver,
    /// The board has no such cell.
    #[error("There is no square {0} on this board.")]
    OffBoard(Cell),
    /// Only renju has passes.
    #[error("You can't pass in this game.")]
    NoPassing,
    /// The game needs the move to name its mark.
    #[error("Say which mark to place: {0}=x or {0}=o.")]
    MarkRequired(Cell),
    /// The move named a mark, in a game where players place their own.
    #[error("You can only place your own mark in this game: play {0}.")]
    MarkNotAllowed(Cell),
    /// The mover's oldest piece stands there.
    #[error("Your piece on {0} is leaving; you can't play there.")]
    LeavingSquare(Cell),
    /// A piece stands there.
    #[error("{0} is taken; choose an empty square.")]
    Occupied(Cell),
    /// The move would recreate an earlier position.
    #[error("{cell} is locked: it would repeat the position after move {after_move}.")]
    RepeatsPosition {
        /// The locked cell.
        cell: Cell,
        /// The move, counted from 1, that first made the position.
        after_move: usize,
    },
    /// Renju forbids it to the first player.
    #[error("{0} is forbidden: the first player may not make {1}.")]
    Forbidden(Cell, Foul),
    /// A swap2 opening waits for a choice of colour.
    #[error("Choose a colour first: no stone is placed at this step.")]
    ChoiceDue,
    /// A swap2 opening waits for a stone, which a pass doesn't place.
    #[error("Place a stone: the opening needs one here.")]
    StoneDue,
    /// No colour is to be chosen now, or the two stones have been added already.
    #[error("That can't be chosen now.")]
    NoSuchChoice,
}

/// What renju forbids the first player to make.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Foul {
    /// Six or more in a row.
    #[error("six or more in a row")]
    Overline,
    /// Two fours with one move.
    #[error("two fours at once")]
    DoubleFour,
    /// Two open threes with one move.
    #[error("two open threes at once")]
    DoubleThree,
}
