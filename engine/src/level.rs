use std::fmt;
use std::str::FromStr;

use noughts_rules::Variant;

use crate::five;

/// How well a computer plays, weakest first. Every level breaks ties at random.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// At random three moves in four, otherwise as `normal`.
    Easy,
    /// Takes a win and blocks a threat, and sees no further.
    Normal,
    /// Sets and avoids short traps, and falls for deeper ones.
    Tricky,
    /// Looks eight plies ahead; on the five-in-a-row boards, as far as about a second allows.
    Hard,
    /// The quickest win, or the longest defence.
    Perfect,
}

impl Level {
    const ALL: &[Level] = &[Level::Easy, Level::Normal, Level::Tricky, Level::Hard, Level::Perfect];

    /// The levels that a game has, weakest first. Only a game that can be solved has `perfect`.
    pub fn of(variant: Variant) -> &'static [Level] {
        if five::plays(variant) { &Level::ALL[..4] } else { Level::ALL }
    }

    /// Reads a level's id, and checks that the game has it.
    pub fn parse_for(id: &str, variant: Variant) -> Result<Level, UnknownLevel> {
        let offered = Level::of(variant);
        offered.iter().copied().find(|level| level.id().eq_ignore_ascii_case(id.trim())).ok_or(UnknownLevel { offered })
    }

    /// Its name on the wire and on command lines.
    pub fn id(self) -> &'static str {
        match self {
            Level::Easy => "easy",
            Level::Normal => "normal",
            Level::Tricky => "tricky",
            Level::Hard => "hard",
            Level::Perfect => "perfect",
        }
    }
}

/// The game has no level of that name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("This game has no such level. Choose from: {}.", offered.iter().map(|level| level.id()).collect::<Vec<_>>().join(", "))]
pub struct UnknownLevel {
    offered: &'static [Level],
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(id: &str) -> Result<Self, UnknownLevel> {
        Level::parse_for(id, Variant::Infinite)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}
