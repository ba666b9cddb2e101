//! The words of a list of moves, and what each one is.

use noughts_rules::Move;

use crate::stated::is_dash;

pub(crate) struct Word<'line> {
    pub text: &'line str,
    pub kind: Kind,
    /// Whether it stands in round or curly brackets.
    pub is_aside: bool,
}

#[derive(PartialEq)]
pub(crate) enum Kind {
    /// One move, or several run together as renju players write them: `h8i9j10`.
    Moves(Vec<Move>),
    /// A number that is written as a move's is: `3.`, `3)` or `3:`.
    Numbering(usize),
    /// Any other number, such as half of a result.
    Number(usize),
    /// Letters and digits that come close to a move, such as `jj6`.
    Typo,
    /// Three letters or more, or another script.
    Prose,
    /// Too short to tell.
    Scrap,
    /// `black` or `white`: PlayOK's choice of colour, or a label.
    Colour(Colour),
    /// PlayOK's `--`, or the long dash that a word processor makes of it.
    Skip,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Colour {
    Black,
    White,
}

/// Any punctuation parts words, but for `=`, which moves use, and the signs of something unreadable.
fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '=' | '?' | char::REPLACEMENT_CHARACTER)
}

/// The words that tell a line of moves from a title. Colours and dashes may stand in either, so they are left out.
pub(crate) fn of(line: &str) -> Vec<Word<'_>> {
    all_of(line).into_iter().filter(|word| !matches!(word.kind, Kind::Colour(_) | Kind::Skip)).collect()
}

pub(crate) fn all_of(line: &str) -> Vec<Word<'_>> {
    let (mut words, mut rest, mut is_aside) = (Vec::new(), line, false);
    while !rest.is_empty() {
        let (gap, from_word) = rest.split_at(rest.find(is_in_word).unwrap_or(rest.len()));
        let skips = gap.split(|c| !is_dash(c)).filter(|dashes| ["--", "–", "—"].contains(dashes));
        words.extend(skips.map(|text| Word { text, kind: Kind::Skip, is_aside }));
        if let Some(bracket) = gap.chars().rfind(|&c| "(){}".contains(c)) {
            is_aside = "({".contains(bracket);
        }
        let (text, after) = from_word.split_at(from_word.find(|c| !is_in_word(c)).unwrap_or(from_word.len()));
        if !text.is_empty() {
            words.push(Word { text, kind: kind_of(text, after), is_aside });
        }
        rest = after;
    }
    words
}

fn kind_of(text: &str, after: &str) -> Kind {
    if text.bytes().all(|byte| byte.is_ascii_digit()) {
        let number = text.parse().unwrap_or(usize::MAX);
        // `1...` numbers a reply, not a first move.
        let numbers_a_move = after.starts_with(['.', ')', ':', '、', '。']) && !after.starts_with("..");
        return if numbers_a_move { Kind::Numbering(number) } else { Kind::Number(number) };
    }
    let digit_runs = text.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty()).count();
    match moves_in(text) {
        Some(moves) => Kind::Moves(moves),
        None if text.eq_ignore_ascii_case("black") => Kind::Colour(Colour::Black),
        None if text.eq_ignore_ascii_case("white") => Kind::Colour(Colour::White),
        None if text.is_ascii() && digit_runs > 0 && text.len() <= 4 * digit_runs => Kind::Typo,
        None if text.is_ascii() && text.len() < 3 => Kind::Scrap,
        None => Kind::Prose,
    }
}

fn moves_in(word: &str) -> Option<Vec<Move>> {
    if let Ok(single) = word.parse() {
        return Some(vec![single]);
    }
    let (mut moves, mut rest) = (Vec::new(), word);
    while !rest.is_empty() {
        let digits = rest.strip_prefix(|c: char| c.is_ascii_alphabetic())?;
        let after = digits.trim_start_matches(|c: char| c.is_ascii_digit());
        moves.push(rest[..rest.len() - after.len()].parse().ok()?);
        rest = after;
    }
    Some(moves)
}

impl Word<'_> {
    pub fn moves(&self) -> &[Move] {
        if let Kind::Moves(moves) = &self.kind { moves } else { &[] }
    }

    pub fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Numbering(_) | Kind::Number(_))
    }
}
