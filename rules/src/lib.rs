//! The rules of every game that noughts plays. There is no I/O, clock or randomness here.
//!
//! One [`Game`] type serves every [`Variant`], and only [`Game::play`] and [`Game::choose`] change it.
//!
//! ```
//! use noughts_rules::{Game, Refusal, Seat, Variant};
//!
//! let mut game = Game::new(Variant::Infinite, Seat::X);
//! for text in ["a1", "a2", "b1", "b2", "c3", "b3"] {
//!     game.play(text.parse()?)?;
//! }
//! // X has three pieces, so the oldest leaves with the next move.
//! let oldest = "a1".parse()?;
//! assert_eq!(game.leaving(Seat::X), Some(oldest));
//! assert_eq!(game.play("a1".parse()?), Err(Refusal::LeavingSquare(oldest)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod game;
mod infinite;
mod notation;
mod opening;
mod refusal;
mod renju;
mod seat;
mod value;
mod variant;

pub use board::Shape;
pub use game::{Game, Outcome};
pub use notation::{Cell, Move, NotationError};
pub use opening::{Action, Choice, Opening, OpeningError, OpeningStep};
pub use refusal::{Foul, Refusal};
pub use seat::{PerSeat, Seat};
pub use value::Value;
pub use variant::{UnknownVariant, Variant};
