//! Lines such as `[Black "Ada"]`: PlayOK's, and ours for what moves alone don't say.

use noughts_rules::{Opening, Seat, Variant};

use crate::Record;
use crate::ending::{self, Claims};
use crate::error::{Error, Result, quoted};
use crate::rule_names::rule_named;
use crate::stated::Stated;

/// PlayOK's numbers for gomoku.
const GOMOKU_GAME_TYPES: [&str; 2] = ["60", "61"];
const CLOSE: &str = "\"]";
/// How [`CLOSE`] is written inside a value, so that a name can't pass for a second tag.
const ESCAPED_CLOSE: &str = "\\\"]";

/// What a text says about its game, apart from the moves.
#[derive(Default)]
pub(crate) struct Tags {
    pairs: Vec<(String, String)>,
    pub loose_results: Vec<LooseResult>,
}

/// A result that ends a line, rather than standing in a tag.
pub(crate) struct LooseResult {
    pub line: usize,
    /// Whether the line holds nothing else, but for a label such as `Result:`.
    pub stands_alone: bool,
    pub stated: Stated,
}

/// What a layout's reader found out that bears on the names and the result.
#[derive(Default)]
pub(crate) struct Findings {
    /// Whether the player in the `Black` tag ended up with the white stones.
    pub is_swapped: bool,
    /// Whether neither the file nor the user named the rule.
    pub is_rule_assumed: bool,
    /// Where a list's moves start. A score that ends a title above them may be a match's, or part of a date.
    pub first_line: Option<usize>,
}

impl Tags {
    /// Keeps the tags that start a line, and returns the rest of it.
    pub fn take(&mut self, line: &str) -> String {
        // A word processor curls all of a line's quotes, and a spreadsheet doubles them inside a pair of its own.
        let plain = match line.trim().strip_prefix("\"[").and_then(|cell| cell.rsplit_once("]\"")) {
            Some((inside, rest)) => format!("[{}]{rest}", inside.replace("\"\"", "\"")),
            None if line.contains('"') => line.to_owned(),
            None => line.replace(['“', '”', '„'], "\""),
        };
        let mut rest = plain.as_str();
        while let Some((key, after)) = open(rest) {
            let precedes_tag = |&at: &usize| !after[..at].ends_with('\\') && open(&after[at + CLOSE.len()..]).is_some();
            let end = after.match_indices(CLOSE).map(|(at, _)| at).find(precedes_tag).or_else(|| after.rfind(CLOSE));
            let Some(end) = end else { break };
            self.pairs.push((key.to_owned(), after[..end].replace(ESCAPED_CLOSE, CLOSE)));
            rest = &after[end + CLOSE.len()..];
        }
        if rest.len() == plain.len() { line.to_owned() } else { rest.to_owned() }
    }

    /// The game that a tag names in words.
    pub fn named_variant(&self) -> Result<Option<Variant>> {
        let Some((key, name)) = ["Variant", "Rule", "Rules"].into_iter().find_map(|key| Some((key, self.get(key)?)))
        else {
            return Ok(None);
        };
        name.parse().ok().or_else(|| rule_named(name)).map(Some).ok_or_else(|| unknown_game(key, name))
    }

    /// The game that a tag names, in words or by PlayOK's number.
    pub fn variant(&self) -> Result<Option<Variant>> {
        match (self.named_variant()?, self.game_type()) {
            (None, Some((number, _))) if GOMOKU_GAME_TYPES.contains(&number) => Ok(Some(Variant::Gomoku)),
            (None, Some((number, _))) => Err(unknown_game("GameType", number)),
            (named, _) => Ok(named),
        }
    }

    pub fn size(&self) -> Result<Option<i64>> {
        match self.get("Size") {
            Some(size) => size.parse().map(Some).map_err(|_| unknown("Size", size)),
            None => Ok(self.game_type().and_then(|(_, size)| size?.parse().ok())),
        }
    }

    /// Whether PlayOK wrote them, under that name or as Kurnik.
    pub fn are_playoks(&self) -> bool {
        let site = self.get("Site").unwrap_or_default().to_ascii_lowercase();
        self.game_type().is_some() || site.contains("playok") || site.contains("kurnik")
    }

    pub fn first(&self) -> Result<Seat> {
        match self.get("First") {
            None | Some("X" | "x") => Ok(Seat::X),
            Some("O" | "o") => Ok(Seat::O),
            Some(other) => Err(unknown("First", other)),
        }
    }

    /// Adds the players and the result.
    pub fn complete(&self, record: Record, findings: Findings) -> Record {
        let record = record.opened_by(self.get("Opening"));
        let (first_name, second_name, black) = (self.get("Black"), self.get("White"), record.game.first());
        let (record, first_seat) = match findings.is_swapped {
            true => (record.between(second_name, first_name), black.other()),
            false => (record.between(first_name, second_name), black),
        };
        let is_of_game = |result: &&LooseResult| {
            result.stands_alone || findings.first_line.is_some_and(|first| result.line >= first)
        };
        let loose = self.loose_results.iter().filter(is_of_game).map(|result| result.stated.clone());
        let claims = Claims {
            results: self.all("Result").filter_map(Stated::in_field).chain(loose).collect(),
            termination: self.get("Termination"),
            black,
            first_seat,
            is_rule_assumed: findings.is_rule_assumed,
        };
        ending::add(record, &claims)
    }

    /// PlayOK's game, and its board's size.
    fn game_type(&self) -> Option<(&str, Option<&str>)> {
        let mut parts = self.get("GameType")?.split(',').map(str::trim);
        Some((parts.next()?, parts.next()))
    }

    fn get(&self, wanted: &'static str) -> Option<&str> {
        self.all(wanted).next()
    }

    fn all(&self, wanted: &'static str) -> impl Iterator<Item = &str> {
        let pairs = self.pairs.iter().filter(move |(key, _)| key.eq_ignore_ascii_case(wanted));
        pairs.map(|(_, value)| value.trim()).filter(|value| !value.is_empty())
    }
}

/// The key of the tag that starts this text, and what follows its opening quote.
pub(crate) fn open(text: &str) -> Option<(&str, &str)> {
    let inside = text
        .trim_start_matches(|c: char| c.is_whitespace() || "\u{feff}\u{200b}".contains(c))
        .strip_prefix('[')?
        .trim_start();
    let (key, rest) = inside.split_at(inside.find(|c: char| !c.is_ascii_alphabetic())?);
    Some((key, rest.trim_start().strip_prefix('"')?)).filter(|_| !key.is_empty())
}

fn unknown_game(key: &str, value: &str) -> Error {
    Error::new(format!("{}; say which game it is with --variant", unknown(key, value)))
}

fn unknown(key: &str, value: &str) -> Error {
    Error::new(format!("its {key}, {}, isn't one that noughts knows", quoted(value)))
}

pub(crate) fn line(key: &str, value: impl std::fmt::Display) -> String {
    format!("[{key} \"{}\"]\n", value.to_string().replace(CLOSE, ESCAPED_CLOSE))
}

/// The tags for who started, who played and who won.
pub(crate) fn write(record: &Record) -> String {
    let mut text = String::new();
    if record.game.first() == Seat::O {
        text += &line("First", Seat::O);
    }
    if record.opening != Opening::Free {
        text += &line("Opening", record.opening);
    }
    if let Some([black, white]) = record.black_and_white() {
        text += &line("Black", black);
        text += &line("White", white);
    }
    if let Some(written) = ending::write(record) {
        text += &line("Result", written.result);
        text.extend(written.termination.map(|reason| line("Termination", reason)));
    }
    text
}
