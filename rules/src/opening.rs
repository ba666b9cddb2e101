//! How a game begins. Under swap2, one player places three stones and the other picks a colour, so neither gains by
//! an opening that favours Black.

use std::fmt;
use std::str::FromStr;

use crate::{Move, NotationError, Seat};

/// The rule for a game's first stones.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize, schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Opening {
    /// The sides take turns from the first move.
    #[default]
    Free,
    /// The colours are chosen after three stones, or after five.
    Swap2,
}

impl Opening {
    /// How many of a record's first stones may have been placed by the other side, so that nobody is blamed for them.
    pub fn shared_stones(self) -> usize {
        match self {
            Opening::Free => 0,
            Opening::Swap2 => 5,
        }
    }
}

/// What a swap2 opening waits for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize, schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum OpeningStep {
    /// The opener places a black stone, a white one and a black one.
    PlaceThree,
    /// The other player takes a colour, or adds two stones.
    ChooseOrAdd,
    /// That player places a white stone and a black one.
    PlaceTwo,
    /// The opener takes a colour.
    Choose,
}

/// A player's answer to a swap2 opening.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize, schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Choice {
    /// They own the first stone, and the opponent moves next.
    Black,
    /// They own the second stone, and move next.
    White,
    /// They place two more stones, and leave the colours to the opener.
    AddTwo,
}

/// Whatever a player can be asked for on their turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Action {
    /// A move, such as `h8`.
    Play(Move),
    /// `black`, `white` or `add_two`.
    Choose(Choice),
}

/// A swap2 opening, as far as it has come.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Swap2 {
    pub opener: Seat,
    pub choices: Vec<Choice>,
}

impl Swap2 {
    /// How many stones the opening has, as far as is known.
    pub fn stones(&self) -> usize {
        if self.choices.first() == Some(&Choice::AddTwo) { 5 } else { 3 }
    }

    /// `None` once the colours are settled.
    pub fn step(&self, plies: usize) -> Option<OpeningStep> {
        match (&self.choices[..], plies < self.stones()) {
            ([], true) => Some(OpeningStep::PlaceThree),
            ([], false) => Some(OpeningStep::ChooseOrAdd),
            ([Choice::AddTwo], true) => Some(OpeningStep::PlaceTwo),
            ([Choice::AddTwo], false) => Some(OpeningStep::Choose),
            _ => None,
        }
    }

    pub fn actor(&self, step: OpeningStep) -> Seat {
        match step {
            OpeningStep::PlaceThree | OpeningStep::Choose => self.opener,
            OpeningStep::ChooseOrAdd | OpeningStep::PlaceTwo => self.opener.other(),
        }
    }
}

impl OpeningStep {
    /// The choices that this step allows. There are none where it waits for a stone.
    pub fn choices(self) -> &'static [Choice] {
        match self {
            OpeningStep::PlaceThree | OpeningStep::PlaceTwo => &[],
            OpeningStep::ChooseOrAdd => &[Choice::Black, Choice::White, Choice::AddTwo],
            OpeningStep::Choose => &[Choice::Black, Choice::White],
        }
    }
}

/// Why a game can't have an opening.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum OpeningError {
    /// No opening has that name.
    #[error("There is no such opening. Choose from: free, swap2.")]
    Unknown,
    /// The game isn't five in a row, or its board is small.
    #[error("Swap2 is for five in a row, on a board of 10x10 or more.")]
    UnfitGame,
    /// Moves have been played.
    #[error("Swap2 starts from an empty board, so it can't follow given moves.")]
    NotEmpty,
}

/// A word's letters and digits, in lower case.
fn plain(text: &str) -> String {
    text.chars().filter(|character| character.is_alphanumeric()).collect::<String>().to_lowercase()
}

impl FromStr for Opening {
    type Err = OpeningError;

    fn from_str(text: &str) -> Result<Opening, OpeningError> {
        match plain(text).as_str() {
            "free" => Ok(Opening::Free),
            "swap2" => Ok(Opening::Swap2),
            _ => Err(OpeningError::Unknown),
        }
    }
}

impl fmt::Display for Opening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Opening::Free => "free",
            Opening::Swap2 => "swap2",
        })
    }
}

impl FromStr for Action {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Action, NotationError> {
        match plain(text).as_str() {
            "black" => Ok(Action::Choose(Choice::Black)),
            "white" => Ok(Action::Choose(Choice::White)),
            "addtwo" | "add2" => Ok(Action::Choose(Choice::AddTwo)),
            _ => text.parse().map(Action::Play),
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Action::Play(played) => played.fmt(f),
            Action::Choose(Choice::Black) => f.write_str("black"),
            Action::Choose(Choice::White) => f.write_str("white"),
            Action::Choose(Choice::AddTwo) => f.write_str("add_two"),
        }
    }
}
