//! `preferences.json`: choices that the menu and the game screen remember.

use std::collections::BTreeMap;

use noughts_engine::Level;
use noughts_rules::Variant;
use serde::{Deserialize, Serialize};

use super::home::Document;

/// Games, clocks and levels are kept as text, so that one from a later version is only passed over.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub variant: String,
    pub clock: String,
    pub level: String,
    pub opening: String,
    pub is_muted: bool,
    /// Whether the player has been told, once, how to keep their record.
    #[serde(rename = "has_suggested_linking")]
    pub has_offered_key: bool,
    /// Counted wins against the computer, online and here, by `GAME/LEVEL`.
    pub wins_by_level: BTreeMap<String, u32>,
}

impl Preferences {
    pub fn level_for(&self, variant: Variant) -> Level {
        Level::parse_for(&self.level, variant).unwrap_or(Level::Normal)
    }
}

impl Document for Preferences {
    const FILE: &str = "preferences.json";
    const VERSION: u32 = 1;
}
