use std::fmt;
use std::str::FromStr;

use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

/// No vowels, so that a code spells nothing, and none of 0, 1 and L, which are mistaken for other characters.
const ALPHABET: &[u8] = b"23456789BCDFGHJKMNPQRSTVWXZ";
const LENGTH: usize = 6;

/// Offensive without vowels. Digits are read as the letters they resemble before comparing.
const BLOCKED: &[&str] = &[
    "KKK", "NGR", "NGG", "NGA", "FAG", "FGT", "FCK", "FVCK", "CNT", "DCK", "SHT", "SEX", "SXX", "XXX", "ASS", "RAP",
    "NAZ", "WTF", "KYS", "SS88", "HH88",
];

/// The six characters that name an open room.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(try_from = "String", into = "String")]
pub struct RoomCode([u8; LENGTH]);

impl RoomCode {
    /// A code drawn from a secure generator.
    pub fn random() -> RoomCode {
        let rng = &mut rand::rng();
        loop {
            let code = RoomCode(std::array::from_fn(|_| *ALPHABET.choose(rng).expect("the alphabet is not empty")));
            if !code.is_offensive() {
                return code;
            }
        }
    }

    /// In two halves, for reading aloud: `K7M 2QX`.
    pub fn spaced(self) -> String {
        let text = self.to_string();
        format!("{} {}", &text[..LENGTH / 2], &text[LENGTH / 2..])
    }

    fn is_offensive(self) -> bool {
        let as_letter = |character| match character {
            '2' => 'Z',
            '3' => 'E',
            '4' => 'A',
            '5' => 'S',
            '6' | '9' => 'G',
            '7' => 'T',
            other => other,
        };
        let read: String = self.to_string().chars().map(as_letter).collect();
        BLOCKED.iter().any(|word| read.contains(word))
    }
}

/// Why a text can't be a room code.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CodeError {
    /// It has this many characters.
    #[error("A room code has six characters, such as K7M 2QX; this has {0}.")]
    Length(usize),
    /// Codes never contain this character.
    #[error("A room code never contains {0:?}: it has no vowels, and no 0, 1, L or Y. Check it with your friend.")]
    Character(char),
    /// It is a link, but not to a room.
    #[error("That link doesn't lead to a room: a room's link ends in /r/ and its code.")]
    Link,
}

/// Takes a code as people type and paste it: in either case, with spaces or hyphens, or as a share link.
impl FromStr for RoomCode {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let path = text.split(['?', '#']).next().unwrap_or_default().trim().trim_end_matches('/');
        let typed = match path.rsplit_once('/') {
            Some((before, code)) if before.ends_with("/r") || before.ends_with("/R") => code.replace("%20", ""),
            Some(_) => return Err(CodeError::Link),
            None => text.to_owned(),
        };
        // Phones and chat programs turn hyphens into dashes, and add zero-width spaces.
        let is_filler = |c: char| c.is_whitespace() || matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{200b}');
        let characters: Vec<char> = typed.chars().filter(|&c| !is_filler(c)).map(|c| c.to_ascii_uppercase()).collect();
        if characters.len() != LENGTH {
            return Err(CodeError::Length(characters.len()));
        }
        let mut code = [0; LENGTH];
        for (slot, character) in code.iter_mut().zip(characters) {
            let known = u8::try_from(character).ok().filter(|byte| ALPHABET.contains(byte));
            *slot = known.ok_or(CodeError::Character(character))?;
        }
        Ok(RoomCode(code))
    }
}

impl TryFrom<String> for RoomCode {
    type Error = CodeError;

    fn try_from(text: String) -> Result<Self, CodeError> {
        text.parse()
    }
}

impl From<RoomCode> for String {
    fn from(code: RoomCode) -> String {
        code.0.iter().copied().map(char::from).collect()
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from(*self))
    }
}

impl fmt::Debug for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "RoomCode({self})")
    }
}
