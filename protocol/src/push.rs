//! Web Push: word for a player who isn't looking that a room is waiting for them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Name, PlayerId, RoomCode};

/// Where one browser takes messages, as its `PushSubscription.toJSON()` gives it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct PushSubscription {
    /// An address on a push service.
    pub endpoint: String,
    /// What messages are encrypted to.
    pub keys: PushKeys,
}

/// A browser's keys, in URL-safe base64.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct PushKeys {
    /// Its public key.
    pub p256dh: String,
    /// Its authentication secret.
    pub auth: String,
}

/// `/api/push`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct PushInfo {
    /// The server's VAPID key, in URL-safe base64.
    pub public_key: String,
}

/// The JSON of a Web Push message.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Alert {
    /// The room.
    pub code: RoomCode,
    /// The id of the player whom it is for, since several may share a browser.
    pub player: PlayerId,
    /// What has happened.
    pub about: AlertCause,
    /// Who did it.
    pub opponent: Name,
    /// The game's id.
    pub variant: String,
}

/// Why a player is alerted.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum AlertCause {
    /// A friend has taken the other seat.
    Joined,
    /// It has become their turn.
    YourTurn,
    /// The opponent has ended the game, or either side's time has run out.
    GameOver,
    /// They are asked for a rematch.
    Rematch,
    /// A member of one of their groups is waiting there for them.
    Challenge,
}
