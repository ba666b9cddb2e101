//! What a client sends. Names, codes and moves are plain text here: the server checks each, and says what is wrong.

mod event;
mod group;
mod room;
mod session;

use noughts_rules::Seat;
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, de};
use strum::VariantNames;

pub use self::event::EventRequest;
pub use self::group::{GroupChange, GroupRequest};
pub use self::room::RoomRequest;
pub use self::session::SessionRequest;
use crate::{EventAction, PlayerId, RoomCode, State, VERSION};

/// Any request, sorted by whom it is for. On the wire it is one flat object, whose `type` tells which kind it is.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(untagged)]
pub enum ClientMessage {
    /// For the connection itself.
    Session(SessionRequest),
    /// For the room that it is in.
    Room(RoomRequest),
    /// For an event.
    Event(EventRequest),
    /// For a group.
    Group(GroupRequest),
}

impl ClientMessage {
    /// Reads a request whose `type` has been read already.
    pub(crate) fn of_type<'de, D: Deserializer<'de>>(kind: &str, object: D) -> Result<ClientMessage, D::Error> {
        if RoomRequest::VARIANTS.contains(&kind) {
            RoomRequest::deserialize(object).map(ClientMessage::Room)
        } else if SessionRequest::VARIANTS.contains(&kind) {
            SessionRequest::deserialize(object).map(ClientMessage::Session)
        } else if EventRequest::VARIANTS.contains(&kind) {
            EventRequest::deserialize(object).map(ClientMessage::Event)
        } else if GroupRequest::VARIANTS.contains(&kind) {
            GroupRequest::deserialize(object).map(ClientMessage::Group)
        } else {
            Err(de::Error::custom(format_args!("no request has the type `{kind}`")))
        }
    }

    /// A `hello` for this crate's version.
    pub fn hello(name: Option<String>, token: Option<String>) -> Self {
        SessionRequest::Hello { protocol: VERSION, name, default_name: None, token, link_code: None }.into()
    }

    /// A `hello` that makes this device the player who was given the code.
    pub fn hello_with_link_code(code: impl Into<String>) -> Self {
        let link_code = Some(code.into());
        SessionRequest::Hello { protocol: VERSION, name: None, default_name: None, token: None, link_code }.into()
    }

    /// A `join`.
    pub fn join(code: RoomCode, seat: Option<Seat>) -> Self {
        SessionRequest::Join { code: code.into(), seat, key: None, reconnect: None }.into()
    }

    /// The `join` of a client that is reconnecting by itself, with the key that it entered under.
    pub fn reconnect(code: RoomCode, seat: Seat, key: Option<u64>) -> Self {
        SessionRequest::Join { code: code.into(), seat: Some(seat), key, reconnect: Some(true) }.into()
    }

    /// A `watch`.
    pub fn watch(code: RoomCode) -> Self {
        SessionRequest::Watch { code: code.into() }.into()
    }

    /// A `rename`.
    pub fn rename(name: impl Into<String>) -> Self {
        SessionRequest::Rename { name: name.into() }.into()
    }

    /// A `move` that applies only to this state, even if moves are taken back.
    pub fn play_in(state: &State, notation: impl Into<String>) -> Self {
        RoomRequest::play_in(state, notation).into()
    }

    /// A `join_event`.
    pub fn join_event(code: RoomCode, play: bool) -> Self {
        EventRequest::JoinEvent { code: code.into(), play: Some(play), device: None }.into()
    }

    /// A `manage_event`.
    pub fn manage_event(action: EventAction, player: Option<PlayerId>) -> Self {
        EventRequest::ManageEvent { action, player }.into()
    }
}

impl<'de> Deserialize<'de> for ClientMessage {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<ClientMessage, D::Error> {
        let object = serde_json::Value::deserialize(deserializer)?;
        ClientMessage::of_type(object["type"].as_str().unwrap_or_default(), &object).map_err(de::Error::custom)
    }
}

impl From<SessionRequest> for ClientMessage {
    fn from(request: SessionRequest) -> ClientMessage {
        ClientMessage::Session(request)
    }
}

impl From<RoomRequest> for ClientMessage {
    fn from(request: RoomRequest) -> ClientMessage {
        ClientMessage::Room(request)
    }
}

impl From<EventRequest> for ClientMessage {
    fn from(request: EventRequest) -> ClientMessage {
        ClientMessage::Event(request)
    }
}

impl From<GroupRequest> for ClientMessage {
    fn from(request: GroupRequest) -> ClientMessage {
        ClientMessage::Group(request)
    }
}
