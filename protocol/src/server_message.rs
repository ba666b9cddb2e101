//! What a server sends.

use std::fmt;

use noughts_rules::Seat;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::api::MoveValue;
use crate::{
    Challenge, Clock, Error, EventState, LinkCode, MemberKey, Name, OwnEvent, OwnGroup, Player, RoomCode, State, Status,
};

/// What a server sends.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum ServerMessage {
    /// Answers `hello` and `rename`.
    Welcome(Welcome),
    /// The connection is now in this room. A `state` follows.
    Joined {
        /// The room.
        code: RoomCode,
        /// Null for a spectator.
        seat: Option<Seat>,
    },
    /// The whole room, as stored. Draw the newest.
    State(Box<State>),
    /// Answers `leave`.
    Left,
    /// Answers `ping`.
    Pong,
    /// A request was refused, or the seat was taken over.
    Error(Error),
    /// Answers `link`.
    LinkCode(LinkCode),
    /// Answers `erase`. The server then closes the connection.
    Erased,
    /// Answers `hint`.
    Hint(MoveValue),
    /// The connection now follows this event. An `event` follows.
    EventJoined {
        /// The event.
        code: RoomCode,
    },
    /// The whole event, as stored. Show the newest.
    Event(Box<EventState>),
    /// Answers `create_group` and `join_group`.
    GroupJoined {
        /// The group.
        code: RoomCode,
    },
    /// Answers `manage_group` with `add` or `new_key`.
    GroupKeys {
        /// One for each name, in order.
        keys: Vec<MemberKey>,
    },
    /// Asks a device that has sent `attend` whether it is still awake. Answer with `attend`.
    RollCall,
    /// Answers `sign_out`. The server then closes the connection.
    SignedOut,
    /// Answers a request that has a `ref` and no other answer, once it is stored.
    Ack,
    /// A message from a later version. Ignore it.
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}

/// Who the server takes this connection to be.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Welcome {
    /// The protocol version.
    pub protocol: u64,
    /// What others see.
    pub player: Player,
    /// The secret that proves this identity. Keep it, and send it to this server only.
    pub token: String,
    /// Where share links point, if the server knows.
    pub public_url: Option<String>,
    /// Up to 20 rooms to go back to: unfinished games, then rooms between games, each newest first. Of
    /// more, those that wait for this player are the ones listed.
    pub rooms: Vec<HeldSeat>,
    /// The groups of requests that this server takes. Only `seek` can be switched off.
    pub features: Vec<Feature>,
    /// Up to 20 unfinished events that this player organises or has entered, or that are for a group of theirs.
    pub events: Vec<OwnEvent>,
    /// How many other devices are signed in as this player.
    pub other_devices: u32,
    /// Whether this player has a key that works.
    pub has_key: bool,
    /// Whether this device has asked with `notify` for Web Push messages.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_notified: bool,
    /// The groups that this player organises or belongs to.
    pub groups: Vec<OwnGroup>,
    /// Up to 20 rooms in which a member of one of those groups is waiting for this player.
    pub challenges: Vec<Challenge>,
}

/// A group of requests that a server may have.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Feature {
    /// `abort`.
    Abort,
    /// `unseat`.
    Unseat,
    /// `offer` and `undo`.
    Offer,
    /// `say`.
    Say,
    /// `link` and `unlink`.
    Link,
    /// `erase`.
    Erase,
    /// `seek`.
    Seek,
    /// `create_event`, `join_event`, `pause_event` and `manage_event`.
    Events,
    /// `hint`, `first` and `moves` in `create`, and puzzles.
    Practice,
    /// `create_group`, `join_group`, `leave_group`, `manage_group` and `challenge`.
    Groups,
    /// `notify`.
    Notify,
    /// A feature from a later version.
    #[serde(other)]
    Unknown,
}

/// Leaves the token out, so that no log can show it.
impl fmt::Debug for Welcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Welcome").field("player", &self.player).field("rooms", &self.rooms).finish_non_exhaustive()
    }
}

/// A seat that is being kept for a player.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct HeldSeat {
    /// The room.
    pub code: RoomCode,
    /// Of two seats, one that is not connected.
    pub seat: Seat,
    /// The game's id.
    pub variant: String,
    /// Whose the first piece is, as in a state.
    pub first: Seat,
    /// The position, as in a state.
    pub board: Vec<String>,
    /// Who has the other seat, if anyone.
    pub opponent: Option<Name>,
    /// Whether a computer has the other seat.
    pub against_computer: bool,
    /// Where the round stands.
    pub status: Status,
    /// Whether a game is under way, and this player is to move.
    pub your_turn: bool,
    /// Both sides' time as of this `welcome`, as in a state.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<Clock>,
    /// Whether the opponent is asking for a rematch.
    pub rematch_asked: bool,
    /// Whether the player was waiting here to play anyone.
    pub seeking: bool,
}
