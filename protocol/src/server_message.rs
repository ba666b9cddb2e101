use std::fmt;

use noughts_rules::Seat;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::api::MoveValue;
use crate::{Error, EventState, LinkCode, Name, OwnEvent, RoomCode, State, VERSION};

/// What a server sends.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum ServerMessage {
    /// Answers `hello` and `rename`.
    Welcome(Welcome),
    /// The connection is now in this room. A `state` follows.
    #[non_exhaustive]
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
    #[non_exhaustive]
    EventJoined {
        /// The event.
        code: RoomCode,
    },
    /// The whole event, as stored. Show the newest.
    Event(Box<EventState>),
    /// Asks a device that has sent `attend` whether it is still awake. Answer with `attend`.
    RollCall,
    /// Answers `sign_out`. The server then closes the connection.
    SignedOut,
    /// A message from a later version. Ignore it.
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}

impl ServerMessage {
    /// An `event_joined`.
    pub fn event_joined(code: RoomCode) -> Self {
        ServerMessage::EventJoined { code }
    }

    /// A `joined`.
    pub fn joined(code: RoomCode, seat: Option<Seat>) -> Self {
        ServerMessage::Joined { code, seat }
    }
}

/// Who the server takes this connection to be.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Welcome {
    /// The protocol version.
    pub protocol: u64,
    /// What others see.
    pub player: Player,
    /// The secret that proves this identity. Keep it, and send it to this server only.
    pub token: String,
    /// Where share links point, if the server knows.
    pub public_url: Option<String>,
    /// Up to 20 unfinished games, newest first.
    pub rooms: Vec<HeldSeat>,
    /// What this server has that not every server does. Offer the player only these.
    #[serde(default)]
    pub features: Vec<Feature>,
    /// Up to 20 unfinished events that this player organises or has entered.
    #[serde(default)]
    pub events: Vec<OwnEvent>,
    /// How many other devices are signed in as this player.
    #[serde(default)]
    pub other_devices: u32,
}

/// A group of requests that a server may have.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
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
    /// A feature from a later version.
    #[serde(other)]
    Unknown,
}

impl Welcome {
    /// A welcome with no public address, rooms or features.
    pub fn new(player: Player, token: String) -> Welcome {
        Welcome {
            protocol: VERSION,
            player,
            token,
            public_url: None,
            rooms: Vec::new(),
            features: Vec::new(),
            events: Vec::new(),
            other_devices: 0,
        }
    }
}

/// Leaves the token out, so that no log can show it.
impl fmt::Debug for Welcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Welcome").field("player", &self.player).field("rooms", &self.rooms).finish_non_exhaustive()
    }
}

/// A player's public face.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Player {
    /// Derived one way from the token. A computer's is `computer-` and its level.
    pub id: String,
    /// The name last played under.
    pub name: Name,
}

impl Player {
    /// A player.
    pub fn new(id: String, name: Name) -> Player {
        Player { id, name }
    }

    /// The computer of a level.
    pub fn computer(level: &str) -> Player {
        Player { id: format!("computer-{level}"), name: format!("Computer ({level})").parse().unwrap_or_default() }
    }

    /// Whether this is a computer.
    pub fn is_computer(&self) -> bool {
        Player::level_in(&self.id).is_some()
    }

    /// The level that a player's id names, if it is a computer's.
    pub fn level_in(id: &str) -> Option<&str> {
        id.strip_prefix("computer-")
    }
}

/// A seat that is being kept for a player.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct HeldSeat {
    /// The room.
    pub code: RoomCode,
    /// Of two seats, one that is not connected.
    pub seat: Seat,
    /// The game's id.
    pub variant: String,
    /// Who has the other seat, if anyone.
    pub opponent: Option<Name>,
}

impl HeldSeat {
    /// A seat with no opponent yet.
    pub fn new(code: RoomCode, seat: Seat, variant: String) -> HeldSeat {
        HeldSeat { code, seat, variant, opponent: None }
    }
}
