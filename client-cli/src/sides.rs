//! What the two sides are called: X and O, or in a game with stones, Black and White.

use noughts_rules::{Game, Seat, Variant};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stone {
    Black,
    White,
}

#[derive(Debug, Clone, Copy)]
pub struct Sides {
    /// `None` in a game without stones.
    black: Option<Seat>,
}

impl Sides {
    /// `first` is the seat that owns the first piece.
    pub fn new(variant: Option<Variant>, first: Seat) -> Sides {
        Sides { black: variant.is_some_and(Variant::has_stones).then_some(first) }
    }

    pub fn of(game: &Game) -> Sides {
        Sides::new(Some(game.variant()), game.first())
    }

    pub fn has_stones(self) -> bool {
        self.black.is_some()
    }

    pub fn stone(self, seat: Seat) -> Option<Stone> {
        self.black.map(|black| if seat == black { Stone::Black } else { Stone::White })
    }

    pub fn name(self, seat: Seat) -> &'static str {
        match (self.stone(seat), seat) {
            (Some(Stone::Black), _) => "Black",
            (Some(Stone::White), _) => "White",
            (None, Seat::X) => "X",
            (None, Seat::O) => "O",
        }
    }

    /// Both seats, with X or Black first.
    pub fn in_order(self) -> [Seat; 2] {
        self.black.map_or(Seat::BOTH, |black| [black, black.other()])
    }
}
