//! Finds a link or a code in whatever a person typed or pasted.

use std::ops::RangeInclusive;
use std::str::FromStr;

use icu_normalizer::ComposingNormalizerBorrowed;
use percent_encoding::percent_decode_str;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::alphabet::{self, CodeError, KEY_LENGTH, LINK_CODE_LENGTH, ROOM_CODE_LENGTH};
use crate::name::is_invisible;

/// What a link leads to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum LinkKind {
    /// `/r/CODE`, or six characters alone, which may also be an event's or a group's.
    Room,
    /// `/e/CODE`.
    Event,
    /// `/e/ID`, or an event's id alone.
    EventResults,
    /// `/g/ID`.
    Game,
    /// `/c/CODE`.
    Group,
    /// `/link#CODE`, or such a code alone. With twelve characters it is a player's key.
    LinkCode,
}

/// A share link, or a code without one. It is also the answer of `POST /api/parse`.
///
/// ```
/// # use noughts_protocol::Link;
/// let link: Link = "Join me (https://example.org/games/r/k7m2qx).".parse()?;
/// assert_eq!((link.server.as_deref(), link.id.as_str()), (Some("https://example.org/games"), "K7M2QX"));
/// # Ok::<(), noughts_protocol::CodeError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Link {
    /// The server that it names, as it was written, with any sub-path.
    pub server: Option<String>,
    /// What it leads to.
    pub kind: LinkKind,
    /// The code in capitals, or the game's or the event's id.
    pub id: String,
    /// The move that a game's link points at.
    pub ply: Option<u64>,
}

impl FromStr for Link {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Link, CodeError> {
        let text = plain(text);
        let words = text.split(|c: char| c.is_whitespace() || "<>()\"'`*|“”‘’«»「」。、".contains(c));
        let mut links = words.filter_map(link_in);
        let Some(first) = links.next() else {
            return bare_code(&text).or_else(|cause| code_in_sentence(&text).ok_or(cause));
        };
        let first = match first {
            // A link that ends in a code typed with its space, such as `/r/K7M 2QX`.
            Err(CodeError::Length(_)) if let Some(Ok(link)) = link_in(&text.trim().replacen(' ', "%20", 1)) => link,
            first => first?,
        };
        // Markdown often holds one link twice.
        if links.flatten().any(|other| other.id != first.id) { Err(CodeError::Several) } else { Ok(first) }
    }
}

/// Turns full-width characters into ordinary ones, and drops those that can't be seen.
fn plain(text: &str) -> String {
    ComposingNormalizerBorrowed::new_nfkc().normalize(text).replace(|c: char| is_invisible(c) && !c.is_whitespace(), "")
}

fn bare_code(text: &str) -> Result<Link, CodeError> {
    if text.contains('/') {
        return Err(CodeError::Link);
    }
    // A text that is nearly as long as a secret was meant to be one, and its error should say so.
    const ABOUT_A_SECRET: RangeInclusive<usize> = LINK_CODE_LENGTH - 1..=KEY_LENGTH + 2;
    let (kind, id) = match alphabet::read::<ROOM_CODE_LENGTH>(text) {
        _ if is_event_id(text.trim()) => (LinkKind::EventResults, text.trim().to_ascii_lowercase()),
        Err(CodeError::Length(length)) if ABOUT_A_SECRET.contains(&length) => {
            (LinkKind::LinkCode, alphabet::read_secret(text)?)
        }
        code => (LinkKind::Room, alphabet::text(&code?)),
    };
    Ok(Link { server: None, kind, id, ply: None })
}

/// The one code in a sentence such as `Room code: K7M 2QX`. A code with a stray character is no sentence.
fn code_in_sentence(text: &str) -> Option<Link> {
    let words: Vec<&str> =
        text.split(|c: char| !c.is_alphanumeric() && c != '\'').filter(|word| !word.is_empty()).collect();
    let is_prose = |word: &&str| word.len() > 1 && word.chars().all(char::is_alphabetic) && !alphabet::spells(word);
    if text.contains('/') || !words.iter().any(is_prose) {
        return None;
    }
    let mut codes = words.split(|word| !alphabet::spells(word)).filter_map(|run| bare_code(&run.concat()).ok());
    codes.next().filter(|first| codes.all(|other| other == *first))
}

fn is_event_id(text: &str) -> bool {
    text.len() == 40 && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// `None` if the word isn't one of our links.
fn link_in(word: &str) -> Option<Result<Link, CodeError>> {
    let (address, fragment) = word.split_once('#').unwrap_or((word, ""));
    let path = address.split('?').next()?.trim_end_matches(|c: char| !c.is_alphanumeric());
    let (before, last) = path.rsplit_once('/')?;
    let decoded = |text| plain(&percent_decode_str(text).decode_utf8_lossy());
    let code = || alphabet::read::<ROOM_CODE_LENGTH>(&decoded(last)).map(|code| alphabet::text(&code));
    let (server, kind, id) = match before.rsplit_once('/') {
        Some((server, "e" | "E")) if is_event_id(last) => {
            (server, LinkKind::EventResults, Ok(last.to_ascii_lowercase()))
        }
        Some((server, "r" | "R")) => (server, LinkKind::Room, code()),
        Some((server, "e" | "E")) => (server, LinkKind::Event, code()),
        Some((server, "c" | "C")) => (server, LinkKind::Group, code()),
        Some((server, "g" | "G")) if last.bytes().all(|byte| byte.is_ascii_alphanumeric()) => {
            (server, LinkKind::Game, Ok(last.to_ascii_lowercase()))
        }
        _ if last.eq_ignore_ascii_case("link") => {
            (before, LinkKind::LinkCode, alphabet::read_secret(&decoded(fragment)).map_err(|_| CodeError::LinkCode))
        }
        _ => return None,
    };
    let ply = fragment.trim_end_matches(|c: char| !c.is_alphanumeric()).parse().ok().filter(|_| kind == LinkKind::Game);
    Some(id.map(|id| Link { server: server_in(server), kind, id, ply }))
}

/// Drops whatever runs into the address from the left, as in `here:https://example.org`.
fn server_in(text: &str) -> Option<String> {
    let lower = text.to_ascii_lowercase();
    let server = match ["https://", "http://", "wss://", "ws://"].iter().filter_map(|scheme| lower.find(scheme)).min() {
        Some(start) => &text[start..],
        // An IPv6 address keeps its bracket.
        None if text.contains(']') => text,
        None => text.trim_start_matches(|c: char| !c.is_alphanumeric()),
    };
    (!server.is_empty()).then(|| server.to_owned())
}
