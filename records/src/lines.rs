//! The lines of a text, without what people and spreadsheets add to them.

use icu_normalizer::ComposingNormalizerBorrowed;

use crate::error::{Error, Result};
use crate::stated::Stated;
use crate::tags::{LooseResult, Tags};

/// A line may give its result as a score and again in words.
const MAX_RESULTS_IN_LINE: usize = 2;

/// A line that holds something.
pub(crate) struct Line {
    /// Counted from 1, with the empty lines.
    pub number: usize,
    /// Without its comment or its result, and with full-width characters made ordinary.
    pub text: String,
}

/// Sets the tags and the results apart from the other lines.
pub(crate) fn split(text: &str) -> (Tags, Vec<Line>) {
    let (mut tags, mut lines) = (Tags::default(), Vec::new());
    for (number, raw) in (1..).zip(text.replace("\r\n", "\n").split(['\n', '\r'])) {
        let plain = ComposingNormalizerBorrowed::new_nfkc().normalize(&tags.take(raw)).into_owned();
        let mut text = plain.split('#').next().unwrap_or_default().trim();
        let mut results = Vec::new();
        while let Some((start, stated)) = Stated::at_end(text).filter(|_| results.len() < MAX_RESULTS_IN_LINE) {
            text = start.trim_end();
            results.push(stated);
        }
        let label = text.trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase();
        let stands_alone = !results.is_empty() && ["", "result", "结果", "結果"].contains(&label.as_str());
        tags.loose_results.extend(results.into_iter().rev().map(|stated| LooseResult {
            line: number,
            stands_alone,
            stated,
        }));
        let line = Line { number, text: text.to_owned() };
        if !stands_alone && line.fields().next().is_some() {
            lines.push(line);
        }
    }
    (tags, lines)
}

/// Refuses XML, whole or in part. Its attributes hold the rule and the result, which a list's reader would pass over.
pub(crate) fn refuse_xml(lines: &[Line]) -> Result<()> {
    let is_xml = |line: &Line| {
        let text = line.text.to_ascii_lowercase();
        ["<?xml", "<database", "<games>", "<game ", "<game>", "<move>", "</move>"].iter().any(|tag| text.contains(tag))
    };
    if lines.iter().any(is_xml) {
        return Err(Error::new(
            "it is XML, such as renju.net's database; copy one game's moves, without the tags around them",
        ));
    }
    Ok(())
}

/// Splits lines into those before the first point, those up to the last, and the rest.
///
/// Whatever else stands among the points is damage, so it stays with them.
pub(crate) fn around_points(lines: &[Line]) -> [&[Line]; 3] {
    let is_point = |line: &Line| line.point().is_some();
    let (header, rest) = lines.split_at(lines.iter().position(is_point).unwrap_or(lines.len()));
    // A line that starts as a point does, right where the points end, was cut short or garbled.
    let is_garbled = |line: &&Line| {
        line.text.starts_with(|c: char| c.is_ascii_digit())
            && line.text.matches(',').count() >= 2
            && line.integer().is_none()
    };
    let end = rest.iter().rposition(is_point).map_or(0, |last| last + 1);
    let (body, trailer) = rest.split_at(end + rest.get(end).filter(is_garbled).map_or(0, |_| 1));
    [header, body, trailer]
}

impl Line {
    /// Its cells, whatever separates or quotes them.
    pub fn fields(&self) -> impl Iterator<Item = &str> {
        let separates = |c: char| c.is_whitespace() || ",;|\"'[]\u{200b}\u{feff}\u{1a}\0".contains(c);
        self.text.split(separates).filter(|field| !field.is_empty())
    }

    /// Its value, if it is one number.
    pub fn integer(&self) -> Option<i64> {
        if let [only] = self.integers()?[..] { Some(only) } else { None }
    }

    /// Its first two numbers, if it is those and perhaps a time.
    pub fn point(&self) -> Option<(i64, i64)> {
        if let [a, b] | [a, b, _] = self.integers()?[..] { Some((a, b)) } else { None }
    }

    fn integers(&self) -> Option<Vec<i64>> {
        self.fields().map(|field| field.parse().ok()).collect()
    }
}
