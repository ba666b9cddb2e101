//! A room as a pure state machine, which the server and offline play both run. There is no socket, timer or
//! database in it: the time and a few random bytes come in with each call, as a [`Context`].
//!
//! Each call either changes nothing, or makes one [`Change`] and raises the room's `seq` by one.
//!
//! ```
//! use noughts_protocol::{ClientMessage, Player, RoomCode};
//! use noughts_room::{Arrival, Context, Room, Setup};
//!
//! let context = Context::default();
//! let arrival = |name: &str| Arrival::new(Player::new(name.into(), name.parse().unwrap()));
//! let (mut room, ada) = Room::create(RoomCode::random(), Setup::default(), &arrival("Ada"), &context);
//! room.join(&arrival("Bo"), &context)?;
//!
//! room.apply(ada, &ClientMessage::play(1, 0, "b2"), &context)?;
//! assert_eq!(room.state(&context).position.board, ["...", ".x.", "..."]);
//! # Ok::<(), noughts_protocol::Error>(())
//! ```

#[allow(missing_docs, reason = "its items are public only as `parts`")]
mod clock;
mod context;
#[allow(missing_docs, reason = "its items are hidden, and only for the server")]
mod event;
mod offers;
mod pairing;
mod play;
mod presence;
mod request;
#[allow(missing_docs, reason = "the items without any are public only as `parts`")]
mod room;
mod seats;
#[cfg(test)]
mod tests;
mod time;
mod view;

pub use context::{Context, Lifetimes, Liveness, NodeId};
pub use presence::Sockets;
pub use room::{Change, Hold, Policy, Room};
pub use seats::{Arrival, Setup};
pub use time::{Moment, ServiceTime, UnixTime};

/// What rooms and events are made of, for the server to store and rebuild them. It changes without notice.
#[doc(hidden)]
pub mod parts {
    pub use crate::clock::GameClock;
    pub use crate::event::{
        Entrant, Event, EventHold, EventPairing, FollowingNode, Matchup, Meeting, Order, Place, Score, Stage, Standings,
    };
    pub use crate::pairing::{PairingRules, Report, ShowUpHold};
    pub use crate::room::{Occupant, Phase, Presence, Round, Watchers};
}
