//! Requests about a group. Each names its group, since a connection follows none.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::VariantNames;

use crate::{GroupAction, PlayerId};

/// A request for a group. Except where noted, its answer is `ack`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema, VariantNames)]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum GroupRequest {
    /// Creates a group, whose organiser is the sender. Answered by `group_joined`.
    CreateGroup {
        /// Up to 60 characters.
        name: String,
        /// A random number below 2^53. The same request sent again with the same key gives the same group.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        key: Option<u64>,
    },
    /// Makes the sender a member. Answered by `group_joined`.
    JoinGroup {
        /// A group's code or link.
        code: String,
    },
    /// Ends the sender's membership. Their ratings wait for them, should they come back.
    LeaveGroup {
        /// A group's code or link.
        code: String,
    },
    /// From the organiser.
    ManageGroup(GroupChange),
    /// Invites another member to the room in which the sender is waiting. It appears in that member's `welcome`.
    Challenge {
        /// The code or link of a group that both are in.
        code: String,
        /// The member's id.
        player: PlayerId,
    },
}

/// What an organiser asks of their group.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct GroupChange {
    /// A group's code or link.
    pub code: String,
    /// What to do.
    pub action: GroupAction,
    /// With `add`: the names of the players to make.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub names: Option<Vec<String>>,
    /// With `new_key`, `remove` and `rename`: the member's id.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player: Option<PlayerId>,
    /// With `rename`: the new name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// With `add`: a random number below 2^53. Sent again with the same key, it gives the same players and keys.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<u64>,
}

impl GroupChange {
    /// An action with none of its fields filled in.
    pub fn new(code: impl Into<String>, action: GroupAction) -> GroupChange {
        GroupChange { code: code.into(), action, names: None, player: None, name: None, key: None }
    }
}
