//! Works out which layout a file has, and hands it to that layout's reader.

use std::path::Path;

use noughts_rules::Variant;

use crate::lines::{self, Line};
use crate::{Error, Record, charset, json, list, psq, rec, sav, sgf, words};

/// The size of the largest file that is read: 1 MiB.
pub const MAX_BYTES: u64 = 1 << 20;

const RENLIB_SIGNATURE: &[u8] = b"\xffRenLib\xff";
const FENCE: &str = "```";

/// Reads a file's game. A fault among the moves gives the game so far, with a [`Record::problem`].
///
/// The contents decide the layout, and `name` settles only what they leave open; it may be empty. A given `variant`
/// replaces whatever the file states or suggests about its game.
pub fn read(bytes: &[u8], name: impl AsRef<Path>, variant: Option<Variant>) -> Result<Record, Error> {
    if bytes.len() as u64 > MAX_BYTES {
        return Err(Error::new("it is larger than 1 MiB, which no game is"));
    }
    let extension = name.as_ref().extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    let (text, _, has_bad_bytes) = encoding_rs::UTF_8.decode(bytes);
    if bytes.starts_with(RENLIB_SIGNATURE) {
        return Err(Error::new("it is a RenLib library of openings, not a game; export one line of it as SGF"));
    }
    let counts_its_bytes = bytes.first().is_some_and(|&count| usize::from(count) + 1 == bytes.len());
    if counts_its_bytes && (extension == "pos" || (has_bad_bytes && bytes[0] < b' ')) {
        return Err(Error::new("it is a RenLib position (.pos), whose axes differ between programs; save it as SGF"));
    }
    let text = inside_fence(&text)?.trim_start_matches('\u{feff}');
    if text.trim_start().starts_with('{') {
        return json::read(text, variant);
    }
    let (tags, lines) = lines::split(text);
    // A name in a tag may hold anything, so only other lines can open a game tree.
    if sgf::find(text).is_some() && lines.iter().any(|line| line.text.contains('(')) {
        let text = charset::decode(bytes)?;
        let tree = sgf::find(inside_fence(&text)?)
            .ok_or_else(|| Error::new("its text isn't in the encoding that CA names"))?;
        return sgf::read(tree, variant);
    }
    lines::refuse_xml(&lines)?;
    if lines.iter().any(|line| psq::dimensions(line).is_some()) {
        return psq::read(&tags, &lines, variant);
    }
    if !is_mostly_points(&lines) {
        return list::read(&tags, &lines, variant);
    }
    let [header, ..] = lines::around_points(&lines);
    match extension.as_str() {
        "rec" => rec::read(&tags, &lines, variant),
        _ if extension == "sav" || sav::fits(&lines) => sav::read(&tags, &lines, variant),
        _ if rec::fits(&lines) => rec::read(&tags, &lines, variant),
        _ if extension == "psq" || header.len() != 2 => psq::read(&tags, &lines, variant),
        _ => Err(Error::new("its points may count from 0 or from 1; end its name with .rec or .psq to say which")),
    }
}

/// What a chat's code fence holds, or the whole text if it has none.
pub(crate) fn inside_fence(text: &str) -> Result<&str, Error> {
    let Some((before, rest)) = text.split_once(FENCE) else { return Ok(text) };
    let starts_line = before.rsplit('\n').next().is_some_and(|start| start.trim().is_empty());
    if !starts_line || sgf::find(before).is_some() {
        return Ok(text);
    }
    let rest = rest.trim_start_matches('`');
    let (inside, after) = rest.split_once(FENCE).unwrap_or((rest, ""));
    if after.trim_start_matches('`').contains(FENCE) {
        return Err(Error::new("it holds several code fences; keep the one with the game"));
    }
    // A fence may name a language.
    Ok(inside.strip_prefix("json").unwrap_or(inside))
}

/// Whether more lines are points than hold moves, so that neither a date nor a title decides the layout.
fn is_mostly_points(lines: &[Line]) -> bool {
    let points = lines.iter().filter(|line| line.point().is_some()).count();
    let holds_moves = |line: &&Line| words::of(&line.text).iter().any(|word| !word.moves().is_empty());
    points > lines.iter().filter(holds_moves).count()
}
