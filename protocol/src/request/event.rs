//! Requests about an event.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::VariantNames;

use crate::{EventAction, EventOptions, PlayerId};

/// A request for an event. Except where noted, its answer is the `event`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema, VariantNames)]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum EventRequest {
    /// Creates an event, and follows it as its organiser. Answered by `event_joined`.
    CreateEvent(EventOptions),
    /// Follows an event, and enters it or resumes. Answered by `event_joined`.
    JoinEvent {
        /// An event's code or link.
        code: String,
        /// False only follows, as a client does on reconnecting. True if absent.
        play: Option<bool>,
        /// A random number below 2^53 that names this device. `me.device` then tells which device plays the games.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        device: Option<u64>,
    },
    /// Asks for no further pairing until the next `join_event`.
    PauseEvent,
    /// Takes back an entry to the event that is followed. A player who has been paired already is paused instead.
    LeaveEvent,
    /// From the organiser of the event that is followed.
    ManageEvent {
        /// What to do.
        action: EventAction,
        /// The id of the player to remove.
        player: Option<PlayerId>,
    },
    /// Says whether the player is at this device, ready to play in the event that it follows. Answered by `ack`.
    ///
    /// It holds for the rest of the connection, and may come before `join_event`. From then on the server checks that
    /// the device is awake with `roll_call`, since a sleeping phone's browser may still answer WebSocket pings.
    Attend {
        /// False from a projector, or from a phone whose screen has gone dark.
        present: bool,
    },
}
