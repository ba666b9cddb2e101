//! Who a player is.

use std::fmt;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Name;

const COMPUTER_PREFIX: &str = "computer-";

/// A player's public id. A person's is a hash of their first token, and a computer's is `computer-` and its level.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
#[schemars(inline)]
pub struct PlayerId(Arc<str>);

impl PlayerId {
    /// The id as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The computer's level, if this is a computer's id.
    pub fn computer_level(&self) -> Option<&str> {
        self.0.strip_prefix(COMPUTER_PREFIX)
    }
}

impl From<&str> for PlayerId {
    fn from(text: &str) -> PlayerId {
        PlayerId(text.into())
    }
}

impl From<String> for PlayerId {
    fn from(text: String) -> PlayerId {
        PlayerId(text.into())
    }
}

impl fmt::Display for PlayerId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// What others see of a player.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Player {
    /// It leads to no token.
    pub id: PlayerId,
    /// What they are called.
    pub name: Name,
}

impl Player {
    /// A player.
    pub fn new(id: PlayerId, name: Name) -> Player {
        Player { id, name }
    }

    /// The computer of a level.
    pub fn computer(level: &str) -> Player {
        let name = format!("Computer ({level})").parse().unwrap_or_default();
        Player { id: format!("{COMPUTER_PREFIX}{level}").into(), name }
    }

    /// Whether this is a computer.
    pub fn is_computer(&self) -> bool {
        self.id.computer_level().is_some()
    }
}
