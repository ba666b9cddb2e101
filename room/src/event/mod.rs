//! An event as a pure state machine: who has entered, who plays whom, and the standings.
//!
//! It never touches a room. It says what its rooms should do, as [`Order`]s that are harmless to repeat, and hears
//! what came of them as [`Report`](crate::pairing::Report)s, which are too. So a crash between the two loses nothing.

mod arena;
mod data;
mod entry;
mod progress;
mod results;
mod rounds;
mod standings;
mod swiss;
#[cfg(test)]
mod tests;

pub use self::data::{Entrant, Event, EventPairing, Stage};
pub use self::results::Order;
pub use self::standings::Standings;
