//! What noughts servers and clients say to each other: version 1 of the WebSocket protocol, and the
//! bodies of the HTTP routes.
//!
//! The JSON is stable, and so are the Rust names that the examples use. Any other name may change with a release.
//!
//! ```
//! use noughts_protocol::{ClientMessage, Envelope, RoomCode, ServerMessage};
//!
//! let code: RoomCode = "https://example.org/r/k7m-2qx".parse()?;
//! let request = Envelope::new(ClientMessage::join(code, None), Some(7));
//! assert_eq!(request.to_json(), r#"{"type":"join","code":"K7M2QX","seat":null,"ref":7}"#);
//!
//! let answer: ServerMessage = serde_json::from_str(r#"{"type":"joined","code":"K7M2QX","seat":"o"}"#)?;
//! assert!(matches!(answer, ServerMessage::Joined { seat: Some(_), .. }));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod alphabet;
mod analysis;
pub mod api;
mod cause;
mod class_list;
mod code;
mod defeat;
mod envelope;
mod error;
mod event;
mod event_settings;
mod group;
mod link;
mod name;
mod offers;
mod options;
mod pairing;
mod player;
mod position;
mod push;
mod puzzle;
mod read_games;
mod request;
mod schema;
mod server_message;
mod state;
mod state_json;
mod study;
mod typed_clock;

pub use alphabet::CodeError;
pub use cause::{Cause, Detail};
pub use code::{LinkCode, RoomCode};
pub use envelope::Envelope;
pub use error::{Error, ErrorKind};
pub use event::{
    EarlyEnd, EntrantStatus, EventAction, EventFormat, EventOptions, EventSettings, EventState, EventStatus, HoldCause,
    OwnEvent, OwnStanding, PauseCause, Standing,
};
pub use group::{Challenge, GroupAction, MAX_MEMBERS, MemberKey, OwnGroup, group_name};
pub use link::{Link, LinkKind};
pub use name::{Name, NameError};
pub use offers::{Offer, OfferKind, Phrase, Said};
pub use options::{RoomOptions, TimeControl};
pub use player::{Player, PlayerId};
pub use position::{GameResult, Position, Reason};
pub use push::{Alert, AlertCause, PushKeys, PushSubscription};
pub use request::{ClientMessage, EventRequest, GroupChange, GroupRequest, RoomRequest, SessionRequest};
pub use schema::schema;
pub use server_message::{Feature, HeldSeat, ServerMessage, Welcome};
pub use state::{Clock, Happened, Happening, SeatAction, SeatedPlayer, State, Status};

/// The protocol version that this crate speaks.
pub const VERSION: u64 = 1;
