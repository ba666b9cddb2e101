//! An event as a pure state machine: who has entered, who plays whom, and the standings.
//!
//! It never touches a room. It says what its rooms should do, as [`Order`]s that are harmless to repeat, and hears
//! what came of them as [`Report`](crate::pairing::Report)s, which are too. So a crash between the two loses nothing.

mod arena;
mod attendance;
mod data;
mod entry;
mod look_ahead;
mod orders;
mod progress;
mod results;
mod rounds;
mod scoring;
mod standings;
mod swiss;
#[cfg(test)]
mod tests;
mod version_2;

pub use self::data::{Entrant, Event, EventHold, EventPairing, FollowingNode, Matchup, Meeting, Stage};
pub use self::orders::{Instruction, Order, OrderOutcome};
pub use self::scoring::{Place, Score};
pub use self::standings::Standings;
