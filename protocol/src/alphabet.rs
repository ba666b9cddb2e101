//! The characters that codes are made of.

use rand::CryptoRng;
use rand::seq::IndexedRandom;

/// No vowels, so that a code spells nothing, and none of 0, 1 and L, which are mistaken for other characters.
const ALPHABET: &[u8] = b"23456789BCDFGHJKMNPQRSTVWXZ";
pub(crate) const ROOM_CODE_LENGTH: usize = 6;
pub(crate) const LINK_CODE_LENGTH: usize = 10;
pub(crate) const KEY_LENGTH: usize = 12;

/// Why a text can't be a room code.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    /// It has this many characters.
    #[error("A room code has six characters, such as K7M 2QX; this has {0}.")]
    Length(usize),
    /// Codes never contain this character.
    #[error("A room code never contains {0:?}: it has no vowels, and no 0, 1, L or Y. Check it with your friend.")]
    Character(char),
    /// It is about as long as a key, and has this many characters.
    #[error("A key has twelve characters, and a code from another device has ten; this has {0}.")]
    KeyLength(usize),
    /// It is as long as a key or a link code, and those never contain this character.
    #[error("A key never contains {0:?}: it has no vowels, and no 0, 1, L or Y. Look at it again.")]
    KeyCharacter(char),
    /// It is a link, but not to a room.
    #[error("That link doesn't lead to a room: a room's link ends in /r/ and its code.")]
    Link,
    /// It holds links to different places.
    #[error("That holds more than one link. Paste just the one that you want.")]
    Several,
    /// It is a link for another device, without its whole code.
    #[error("That link is incomplete: it should end in # and ten or twelve characters. Copy it again.")]
    LinkCode,
    /// It names an event's results, which lead to no code.
    #[error("That leads to an event's results. Open it in a browser, or with `noughts event standings`.")]
    EventResults,
}

pub(crate) fn random<const LENGTH: usize>(generator: &mut impl CryptoRng) -> [u8; LENGTH] {
    std::array::from_fn(|_| *ALPHABET.choose(generator).expect("the alphabet is not empty"))
}

/// Reads a link code or a key, which only their lengths tell apart.
pub(crate) fn read_secret(typed: &str) -> Result<String, CodeError> {
    let secret = match read::<KEY_LENGTH>(typed) {
        Err(CodeError::Length(LINK_CODE_LENGTH)) => read::<LINK_CODE_LENGTH>(typed).map(|code| text(&code)),
        key => key.map(|key| text(&key)),
    };
    secret.map_err(|cause| match cause {
        CodeError::Length(length) => CodeError::KeyLength(length),
        CodeError::Character(character) => CodeError::KeyCharacter(character),
        other => other,
    })
}

/// Ignores letter case, spaces, dashes, and punctuation around the code.
pub(crate) fn read<const LENGTH: usize>(typed: &str) -> Result<[u8; LENGTH], CodeError> {
    let is_filler = |c: char| c.is_whitespace() || matches!(c, '-' | '\u{2010}'..='\u{2015}');
    let typed = typed.trim_matches(|c: char| !c.is_alphanumeric());
    let characters: Vec<char> = typed.chars().filter(|&c| !is_filler(c)).map(|c| c.to_ascii_uppercase()).collect();
    if characters.len() != LENGTH {
        return Err(CodeError::Length(characters.len()));
    }
    let mut code = [0; LENGTH];
    for (slot, character) in code.iter_mut().zip(characters) {
        let known = u8::try_from(character).ok().filter(|byte| ALPHABET.contains(byte));
        *slot = known.ok_or(CodeError::Character(character))?;
    }
    Ok(code)
}

/// Whether every character could be part of a code. With no vowels, hardly any word of a sentence is so.
pub(crate) fn spells(word: &str) -> bool {
    word.bytes().all(|byte| ALPHABET.contains(&byte.to_ascii_uppercase()))
}

pub(crate) fn text(code: &[u8]) -> String {
    code.iter().copied().map(char::from).collect()
}
