//! The formats that can be written.

use std::fmt;
use std::str::FromStr;

use crate::{Error, Record, list, psq, sgf};

/// A way to write a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    /// Smart Game Format, for the five-in-a-row games.
    Sgf,
    /// Piskvork's and Gomocup's, for five-in-a-row games without a pass.
    Psq,
    /// Tags and numbered moves, for any game.
    List,
}

impl Format {
    /// Every format.
    pub const ALL: &[Format] = &[Format::Sgf, Format::Psq, Format::List];

    /// Its name on command lines and in links.
    pub fn id(self) -> &'static str {
        match self {
            Format::Sgf => "sgf",
            Format::Psq => "psq",
            Format::List => "list",
        }
    }

    /// How a file's name ends, without the dot.
    pub fn extension(self) -> &'static str {
        if self == Format::List { "txt" } else { self.id() }
    }
}

/// The text of a file. A game that the format can't hold is refused, never written as another.
pub fn write(record: &Record, format: Format) -> Result<String, Error> {
    match format {
        Format::Sgf => sgf::write(record),
        Format::Psq => psq::write(record),
        Format::List => Ok(list::write(record)),
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(id: &str) -> Result<Format, Error> {
        let format = Format::ALL.iter().find(|format| format.id().eq_ignore_ascii_case(id));
        format.copied().ok_or_else(|| Error::new("There is no such format. Choose from: sgf, psq, list."))
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}
