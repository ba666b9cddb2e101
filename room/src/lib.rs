//! A room as a pure state machine, which the server and offline play both run. There is no socket, timer or
//! database in it: the time and a few random bytes come in with each call, as a [`Context`].
//!
//! Each call either changes nothing, or makes one [`Change`] and raises the room's `seq` by one. Whoever owns the room
//! then takes that change, and stores it.
//!
//! This crate is internal to noughts: any name in it may change with a release.
//!
//! ```
//! use noughts_protocol::{Player, RoomCode, RoomRequest};
//! use noughts_room::{Arrival, Context, Room, Setup};
//!
//! let context = Context::default();
//! let arrival = |name: &str| Arrival::new(Player::new(name.into(), name.parse().unwrap()));
//! let (mut room, ada) = Room::create(RoomCode::random(), Setup::default(), &arrival("Ada"), &context);
//! room.join(&arrival("Bo"), &context)?;
//!
//! room.apply(ada, &RoomRequest::play(1, 0, "b2"), &context)?;
//! assert_eq!(room.state(&context).position.board, ["...", ".x.", "..."]);
//! # Ok::<(), noughts_protocol::Error>(())
//! ```

#![allow(missing_docs, reason = "this crate is internal, and a plain name needs no comment")]

mod alerts;
mod clock;
mod context;
mod deadlines;
pub mod event;
mod offers;
mod pairing;
mod permissions;
mod play;
mod presence;
mod request;
mod room;
mod seats;
mod snapshot;
#[cfg(test)]
mod tests;
mod time;
mod view;

pub use context::{Context, Lifetimes, Liveness, NodeId};
pub use pairing::{PairingRules, Report, ShowUpHold};
pub use presence::Sockets;
pub use room::{Change, Policy, Room, Ticket};
pub use seats::{Arrival, Setup};
pub use snapshot::RoomSnapshot;
pub use time::{Moment, ServiceTime, UnixTime};
