//! Lines such as `[Black "Ada"]`: PlayOK's, and ours for what moves alone don't say.

use noughts_rules::{Seat, Variant};

use crate::error::{Error, Result, quoted};
use crate::{Record, ending};

/// PlayOK's number for gomoku.
const GOMOKU_GAME_TYPE: &str = "61";

#[derive(Default)]
pub(crate) struct Tags(Vec<(String, String)>);

impl Tags {
    /// Keeps the line if it is a tag, and says whether it was.
    pub fn take(&mut self, line: &str) -> bool {
        let inside = line.trim().strip_prefix('[').and_then(|rest| rest.strip_suffix("\"]"));
        let tag = inside.and_then(|inside| inside.split_once(" \""));
        let tag = tag.filter(|(key, _)| key.chars().all(|c| c.is_ascii_alphabetic()));
        self.0.extend(tag.map(|(key, value)| (key.to_owned(), value.to_owned())));
        tag.is_some()
    }

    pub fn variant(&self) -> Result<Option<Variant>> {
        match (self.get("Variant"), self.game_type()) {
            (Some(id), _) => id.parse().map(Some).map_err(|_| unknown("Variant", id)),
            (None, Some((GOMOKU_GAME_TYPE, _))) => Ok(Some(Variant::Gomoku)),
            (None, Some((other, _))) => Err(unknown("GameType", other)),
            (None, None) => Ok(None),
        }
    }

    pub fn size(&self) -> Result<Option<i64>> {
        let size = self.get("Size").or_else(|| self.game_type()?.1);
        size.map(|size| size.parse().map_err(|_| unknown("Size", size))).transpose()
    }

    pub fn first(&self) -> Result<Seat> {
        match self.get("First") {
            None | Some("X" | "x") => Ok(Seat::X),
            Some("O" | "o") => Ok(Seat::O),
            Some(other) => Err(unknown("First", other)),
        }
    }

    /// Adds the players and the result.
    pub fn complete(&self, record: Record) -> Record {
        ending::add(record.between(self.get("Black"), self.get("White")), self.get("Result"))
    }

    /// PlayOK's game, and its board's size.
    fn game_type(&self) -> Option<(&str, Option<&str>)> {
        let mut parts = self.get("GameType")?.split(',').map(str::trim);
        Some((parts.next()?, parts.next()))
    }

    fn get(&self, wanted: &str) -> Option<&str> {
        self.0.iter().find(|(key, _)| key.eq_ignore_ascii_case(wanted)).map(|(_, value)| value.as_str())
    }
}

fn unknown(key: &str, value: &str) -> Error {
    Error::new(format!("its {key}, {}, isn't one that noughts knows", quoted(value)))
}

pub(crate) fn line(key: &str, value: impl std::fmt::Display) -> String {
    format!("[{key} \"{value}\"]\n")
}

/// The tags for who started, who played and who won.
pub(crate) fn write(record: &Record) -> String {
    let mut text = String::new();
    if record.game.first() == Seat::O {
        text += &line("First", Seat::O);
    }
    if let Some([black, white]) = record.black_and_white() {
        text += &line("Black", black);
        text += &line("White", white);
    }
    if let Some(result) = ending::write(record) {
        text += &line("Result", result);
    }
    text
}
