//! What a player can ask for, and how it is typed.

use anyhow::{Result, bail};
use noughts_protocol::{Name, Position};
use noughts_rules::Shape;

pub const HELP: &str =
    "Type a move such as b2, or: board, resign, rematch, decline, claim, leave, name NEW-NAME, undo, hint, quit.";

#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    /// As typed: whoever runs the game says whether it is a move.
    Move(String),
    Resign,
    Claim,
    Rematch,
    /// Declines the other's offer, or withdraws one's own.
    Decline,
    Rename(Name),
    Leave,
    Undo,
    Hint,
    /// Takes the seat back from another connection.
    PlayHere,
    Review,
    Board,
    Help,
    Quit,
}

impl Action {
    /// `None` for a blank line.
    pub fn parse(line: &str, position: &Position) -> Result<Option<Action>> {
        let line = line.trim_start_matches('\u{feff}').trim();
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        Ok(Some(match word.to_lowercase().as_str() {
            "" => return Ok(None),
            "name" | "rename" => Action::Rename(rest.parse()?),
            _ if line.len() > 64 => bail!("That line is too long to be a move. {HELP}"),
            _ if !rest.is_empty() => Action::Move(line.to_owned()),
            "resign" => Action::Resign,
            "claim" => Action::Claim,
            "rematch" => Action::Rematch,
            "decline" => Action::Decline,
            "leave" => Action::Leave,
            "undo" => Action::Undo,
            "hint" => Action::Hint,
            "board" => Action::Board,
            "help" | "?" => Action::Help,
            "quit" | "exit" | "q" => Action::Quit,
            _ => Action::Move(numbered_square(word, position).unwrap_or_else(|| line.to_owned())),
        }))
    }
}

/// On 3×3, `1` to `9` name the cells in reading order.
pub fn numbered_square(digit: &str, position: &Position) -> Option<String> {
    let shape = position.shape().filter(|&shape| Some(shape) == Shape::new(3, 1))?;
    Some(shape.cells().nth(digit.parse::<usize>().ok()?.checked_sub(1)?)?.to_string())
}
