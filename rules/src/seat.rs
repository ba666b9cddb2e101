use std::fmt;
use std::ops::{Index, IndexMut};

/// One of the two sides, and the mark that it places.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize, schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Seat {
    /// Crosses.
    X,
    /// Noughts.
    O,
}

impl Seat {
    /// X, then O.
    pub const BOTH: [Seat; 2] = [Seat::X, Seat::O];

    /// The opposite side.
    #[must_use]
    pub fn other(self) -> Seat {
        match self {
            Seat::X => Seat::O,
            Seat::O => Seat::X,
        }
    }

    /// Who moves first in a round, counted from 1.
    pub fn first_in_round(round: u64) -> Seat {
        if round % 2 == 1 { Seat::X } else { Seat::O }
    }

    /// `x` or `o`, as notation and boards write it.
    pub fn letter(self) -> char {
        match self {
            Seat::X => 'x',
            Seat::O => 'o',
        }
    }
}

/// `X` or `O`, as a sentence names the side.
impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().to_ascii_uppercase().fmt(f)
    }
}

/// A value for each seat.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize, schemars::JsonSchema))]
#[cfg_attr(feature = "serde", schemars(rename = "PerSeat_{T}"))]
pub struct PerSeat<T> {
    /// X's value.
    pub x: T,
    /// O's value.
    pub o: T,
}

impl<T> PerSeat<T> {
    /// Asks for X's value, then O's.
    pub fn from_fn(mut value_for: impl FnMut(Seat) -> T) -> Self {
        PerSeat { x: value_for(Seat::X), o: value_for(Seat::O) }
    }
}

impl<T> Index<Seat> for PerSeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        match seat {
            Seat::X => &self.x,
            Seat::O => &self.o,
        }
    }
}

impl<T> IndexMut<Seat> for PerSeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        match seat {
            Seat::X => &mut self.x,
            Seat::O => &mut self.o,
        }
    }
}
