//! Requests about who a connection is, and which room it is in.

use noughts_rules::Seat;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::VariantNames;

use crate::{PushSubscription, RoomOptions};

/// A request that the connection deals with itself.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema, VariantNames)]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum SessionRequest {
    /// The first message, sent once. Answered by `welcome`.
    Hello {
        /// The protocol version.
        protocol: u64,
        /// Becomes the player's name. Without it they keep the one that the server has for them.
        name: Option<String>,
        /// The name to take only if the server has none for this player. `Guest` if absent.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        default_name: Option<String>,
        /// From an earlier `welcome`. Without one the server issues a new identity.
        token: Option<String>,
        /// In place of `token`: a code from another device's `link`, or the player's key.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        link_code: Option<String>,
    },
    /// Answered by `pong`, even before `hello`.
    Ping,
    /// Changes the player's name. Answered by `welcome`.
    Rename {
        /// The new name.
        name: String,
    },
    /// Asks for a code that makes another device this player. Answered by `link_code`.
    Link {
        /// True asks for the player's key, which works until a newer one, `unlink` or `erase` voids it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        lasting: Option<bool>,
    },
    /// Signs out this player's other devices, and voids their key. Answered by `welcome`.
    Unlink,
    /// Signs out this device alone. Answered by `signed_out`.
    SignOut,
    /// Deletes this player for good. Answered by `erased`.
    Erase,
    /// Opens a room and takes seat X. Answered by `joined`.
    Create(RoomOptions),
    /// Takes a seat. Answered by `joined`.
    Join {
        /// A room code or a share link.
        code: String,
        /// Asks for this player's own seat back.
        seat: Option<Seat>,
        /// A random number below 2^53 that names this entry. Sent again, it gives the same seat.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        key: Option<u64>,
        /// True if the client is reconnecting by itself. It is then `replaced` if a later entry is connected.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        reconnect: Option<bool>,
    },
    /// Enters a room without a seat. Answered by `joined`.
    Watch {
        /// A room code or a share link.
        code: String,
    },
    /// Plays whoever else seeks the same `variant` and `clock`. Answered by `joined`, and perhaps by another later.
    Seek(RoomOptions),
    /// Asks for a Web Push message to this device whenever a room waits for its player. Answered by `ack`.
    Notify {
        /// Null stops them.
        subscription: Option<PushSubscription>,
    },
    /// Asks for a fresh `welcome`, with the name, rooms and events as they now are.
    Refresh,
}
