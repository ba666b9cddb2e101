//! Splits a file of several games, so that each can be read as if it had a file of its own.

use std::collections::HashSet;
use std::path::Path;

use noughts_rules::Variant;
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::recognize::inside_fence;
use crate::{Error, MAX_BYTES, Record, charset, read, sgf, tags};

/// The most games that are read from one file.
pub const MAX_GAMES: usize = 1000;

/// Reads every game of a file, as [`read`] reads one. A game that can't be read doesn't keep the others from it.
pub fn read_all(
    bytes: &[u8],
    name: impl AsRef<Path>,
    variant: Option<Variant>,
) -> Result<Vec<Result<Record, Error>>, Error> {
    let games = if bytes.len() as u64 > MAX_BYTES { None } else { split(bytes)? };
    let Some(games) = games else { return Ok(vec![Ok(read(bytes, name, variant)?)]) };
    match games.len() {
        0 => Err(Error::new("its list of games is empty")),
        // The text has been decoded, and a byte order mark keeps an SGF's `CA` from having it decoded again.
        1..=MAX_GAMES => {
            Ok(games.iter().map(|game| read(format!("\u{feff}{game}").as_bytes(), &name, variant)).collect())
        }
        count => Err(Error::new(format!("it holds {count} games, and at most {MAX_GAMES} are read from one file"))),
    }
}

/// Gives `None` for a file that is just one game.
fn split(bytes: &[u8]) -> Result<Option<Vec<String>>, Error> {
    #[derive(Deserialize)]
    struct Listed {
        games: Vec<Box<RawValue>>,
    }
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let text = inside_fence(&text)?;
    if let Ok(Listed { games }) = serde_json::from_str(text) {
        return Ok(Some(games.iter().map(ToString::to_string).collect()));
    }
    let mut games = tagged_games(text);
    if games.len() == 1 && sgf::find(text).is_some() {
        games = sgf::find(inside_fence(&charset::decode(bytes)?)?).map(game_trees).unwrap_or_default();
    }
    Ok(Some(games).filter(|games| games.len() > 1))
}

/// Games that each begin with tags, as PlayOK's do. One begins where a tag comes again that the last one has had.
fn tagged_games(text: &str) -> Vec<String> {
    let (mut games, mut keys) = (vec![String::new()], HashSet::new());
    // These are the tag lines since the last line of moves, which belong to the next game if there is one.
    let (mut pending, mut has_moves) = (String::new(), false);
    for line in text.split_inclusive(['\n', '\r']) {
        match tags::open(line) {
            Some((key, _)) => {
                if has_moves && keys.contains(&key) {
                    games.push(String::new());
                    (keys, has_moves) = (HashSet::new(), false);
                }
                keys.insert(key);
                pending += line;
            }
            None => {
                pending += line;
                if !line.trim().is_empty() {
                    has_moves |= !keys.is_empty();
                    games.last_mut().expect("there is always one").extend(pending.drain(..));
                }
            }
        }
    }
    games.last_mut().expect("there is always one").push_str(&pending);
    games
}

/// The outermost trees of an SGF collection. One that is cut short is kept, so that reading it says so.
fn game_trees(text: &str) -> Vec<String> {
    let (mut trees, mut start, mut depth) = (Vec::new(), 0, 0_usize);
    let (mut is_in_value, mut is_escaped) = (false, false);
    for (at, character) in text.char_indices() {
        match character {
            _ if is_escaped => is_escaped = false,
            '\\' if is_in_value => is_escaped = true,
            '[' | ']' => is_in_value = character == '[',
            '(' if !is_in_value => {
                start = if depth == 0 { at } else { start };
                depth += 1;
            }
            ')' if !is_in_value && depth > 0 => {
                depth -= 1;
                trees.extend((depth == 0).then(|| text[start..=at].to_owned()));
            }
            _ => {}
        }
    }
    trees.extend((depth > 0).then(|| text[start..].to_owned()));
    trees.retain(|tree| sgf::find(tree).is_some());
    trees
}
