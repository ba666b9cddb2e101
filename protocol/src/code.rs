use std::fmt;
use std::str::FromStr;

use rand::CryptoRng;
use serde::{Deserialize, Serialize};

use crate::alphabet::{self, CodeError, KEY_LENGTH, LINK_CODE_LENGTH, ROOM_CODE_LENGTH as LENGTH};
use crate::link::{Link, LinkKind};

/// Offensive without vowels. Digits are read as the letters they resemble before comparing.
const BLOCKED: &[&str] = &[
    "KKK", "NGR", "NGG", "NGA", "FAG", "FGT", "FCK", "FVCK", "CNT", "DCK", "SHT", "SEX", "SXX", "XXX", "ASS", "RAP",
    "NAZ", "WTF", "KYS", "SS88", "HH88",
];

/// The six characters that name an open room, an event or a group.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(try_from = "String", into = "String")]
pub struct RoomCode([u8; LENGTH]);

impl RoomCode {
    /// A code drawn from a secure generator.
    pub fn random() -> RoomCode {
        RoomCode(inoffensive(&mut rand::rng()))
    }

    /// In two halves, for reading aloud: `K7M 2QX`.
    pub fn spaced(self) -> String {
        let text = self.to_string();
        format!("{} {}", &text[..LENGTH / 2], &text[LENGTH / 2..])
    }

    pub(crate) fn as_str(&self) -> &str {
        str::from_utf8(&self.0).expect("the alphabet is ASCII")
    }
}

fn inoffensive<const LENGTH: usize>(generator: &mut impl CryptoRng) -> [u8; LENGTH] {
    loop {
        let code = alphabet::random(generator);
        if !is_offensive(&code) {
            return code;
        }
    }
}

fn is_offensive(code: &[u8]) -> bool {
    let as_letter = |character| match character {
        '2' => 'Z',
        '3' => 'E',
        '4' => 'A',
        '5' => 'S',
        '6' | '9' => 'G',
        '7' => 'T',
        other => other,
    };
    let read: String = alphabet::text(code).chars().map(as_letter).collect();
    BLOCKED.iter().any(|word| read.contains(word))
}

/// Takes a code as people type and paste it, alone or in a [`Link`].
impl FromStr for RoomCode {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        alphabet::read(text).map(RoomCode).or_else(|_| match text.parse()? {
            Link { kind: LinkKind::EventResults, .. } => Err(CodeError::EventResults),
            Link { kind: LinkKind::Room | LinkKind::Event | LinkKind::Group, id, .. }
            | Link { server: None, id, .. } => alphabet::read(&id).map(RoomCode),
            _ => Err(CodeError::Link),
        })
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
        alphabet::text(&code.0)
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "RoomCode({self})")
    }
}

/// A secret that makes another device the same player: a code that works once, or the player's key, which lasts.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct LinkCode {
    /// Ten characters, or twelve for a key.
    pub code: String,
    /// How long it is good for. Null for a key.
    pub expires_in_ms: Option<u64>,
}

impl LinkCode {
    /// A code drawn from a secure generator, good for ten minutes.
    pub fn random() -> LinkCode {
        let code = alphabet::text(&inoffensive::<LINK_CODE_LENGTH>(&mut rand::rng()));
        LinkCode { code, expires_in_ms: Some(600_000) }
    }

    /// A key drawn from this generator.
    pub fn key(generator: &mut impl CryptoRng) -> LinkCode {
        LinkCode { code: alphabet::text(&inoffensive::<KEY_LENGTH>(generator)), expires_in_ms: None }
    }

    /// Whether a code in capitals, as a [`Link`] gives it, is a key.
    pub fn is_key(code: &str) -> bool {
        code.len() == KEY_LENGTH
    }
}

/// Leaves the code out, so that no log can show it.
impl fmt::Debug for LinkCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("LinkCode").finish_non_exhaustive()
    }
}
