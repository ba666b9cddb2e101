//! `preferences.json`: choices that the menu and the game screen remember.

use serde::{Deserialize, Serialize};

use super::home::Document;

/// Games, clocks and levels are kept as text, so that one from a later version is only passed over.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub variant: String,
    pub clock: String,
    pub level: String,
    pub is_muted: bool,
    pub has_suggested_linking: bool,
}

impl Document for Preferences {
    const FILE: &str = "preferences.json";
    const VERSION: u32 = 1;
}
