//! The ways in which files spell a result, such as `1-0`, `B+R` or `White resigns`.

use noughts_protocol::Reason;

/// No spelling of a result is longer than this many bytes, which bounds the search at the end of a line.
const LONGEST: usize = 48;
/// Ways to write one side's score, with its value in half points. A spelling comes before those that start it.
const SCORES: [(&str, u8); 8] =
    [("1/2", 1), ("1⁄2", 1), ("½", 1), ("0.5", 1), ("0,5", 1), ("0", 0), ("1", 2), ("2", 4)];

/// A result as a file states it.
#[derive(Clone)]
pub(crate) struct Stated {
    /// The file's own words, for messages.
    pub text: String,
    /// `None` if the words aren't understood.
    pub verdict: Option<Verdict>,
}

#[derive(Clone, Copy)]
pub(crate) enum Verdict {
    /// The reason is [`Reason::Unknown`] unless the file gives one.
    Win(Side, Reason),
    Draw,
    /// The game has no winner, and isn't a draw either.
    Void,
}

/// Words name a winner by colour, and a score names one by seat. The two differ after a swap of colours.
#[derive(Clone, Copy)]
pub(crate) enum Side {
    Black,
    White,
    FirstSeat,
    SecondSeat,
}

impl Stated {
    /// Reads a tag or a property that is meant for the result. `None` if it says that none is known.
    pub fn in_field(text: &str) -> Option<Stated> {
        let text = text.trim();
        if ["", "?", "*", "-", "unknown"].iter().any(|blank| text.eq_ignore_ascii_case(blank)) {
            return None;
        }
        // SGF writes a draw as 0. Outside a field, that is only a number.
        let verdict = if text == "0" { Some(Verdict::Draw) } else { verdict(text) };
        Some(Stated { text: text.to_owned(), verdict })
    }

    /// Splits a line into its start and the result that ends it, if one does.
    pub fn at_end(line: &str) -> Option<(&str, Stated)> {
        let starts_word = |at: usize| {
            line.is_char_boundary(at)
                && line[at..].starts_with(char::is_alphanumeric)
                && !line[..at].ends_with(char::is_alphanumeric)
        };
        (line.len().saturating_sub(LONGEST)..line.len()).filter(|&at| starts_word(at)).find_map(|at| {
            let (start, text) = line.split_at(at);
            Some((start, Stated { verdict: Some(verdict(text)?), text: text.to_owned() }))
        })
    }
}

pub(crate) fn is_dash(character: char) -> bool {
    matches!(character, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{30fc}' | '\u{ff0d}')
}

fn verdict(text: &str) -> Option<Verdict> {
    let text = text.to_lowercase();
    score(&text).or_else(|| sgf_notation(&text)).or_else(|| english(&text)).or_else(|| chinese_or_japanese(&text))
}

/// Reads `1-0`, `½–½` or `0:1 (time)`.
fn score(text: &str) -> Option<Verdict> {
    let (first, rest) = half_points(text)?;
    let (second, remark) = half_points(rest.trim_start().strip_prefix(|c| is_dash(c) || c == ':')?.trim_start())?;
    let reason = reason(&words(remark))?;
    match (first, second) {
        (2 | 4, 0) => Some(Verdict::Win(Side::FirstSeat, reason)),
        (0, 2 | 4) => Some(Verdict::Win(Side::SecondSeat, reason)),
        (1, 1) | (2, 2) => Some(Verdict::Draw),
        (0, 0) => Some(Verdict::Void),
        _ => None,
    }
}

fn half_points(text: &str) -> Option<(u8, &str)> {
    SCORES.iter().find_map(|&(spelling, value)| Some((value, text.strip_prefix(spelling)?)))
}

/// Reads `b+`, `w+r` or `b+1`.
fn sgf_notation(text: &str) -> Option<Verdict> {
    let (colour, how) = text.split_once('+')?;
    let winner = match colour.trim() {
        "b" | "black" => Side::Black,
        "w" | "white" => Side::White,
        _ => return None,
    };
    let reason = match words(how)[..] {
        ["r"] => Reason::Resign,
        ["t"] => Reason::Timeout,
        ["f"] => Reason::Abandoned,
        _ if how.trim().parse::<f32>().is_ok() => Reason::Unknown,
        ref others => reason(others)?,
    };
    Some(Verdict::Win(winner, reason))
}

/// Reads `draw`, `black wins on time` or `white resigned`.
fn english(text: &str) -> Option<Verdict> {
    let words = words(text);
    let (named, other, rest) = match words[..] {
        ["draw" | "drawn" | "jigo" | "tie"] | ["draw", "agreed"] => return Some(Verdict::Draw),
        ["void"] => return Some(Verdict::Void),
        ["black", ref rest @ ..] => (Side::Black, Side::White, rest),
        ["white", ref rest @ ..] => (Side::White, Side::Black, rest),
        _ => return None,
    };
    match rest {
        ["wins" | "win" | "won", how @ ..] => Some(Verdict::Win(named, reason(how)?)),
        ["loses" | "lost", how @ ..] => Some(Verdict::Win(other, reason(how)?)),
        ["resigns" | "resigned"] => Some(Verdict::Win(other, Reason::Resign)),
        _ => None,
    }
}

/// Reads `黑胜`, `白中押し勝ち` or `和棋`.
fn chinese_or_japanese(text: &str) -> Option<Verdict> {
    let [word] = words(text)[..] else { return None };
    if ["和棋", "和局", "平局", "引き分け", "満局"].contains(&word) {
        return Some(Verdict::Draw);
    }
    let mut characters = word.chars();
    let (named, other) = match characters.next()? {
        '黑' | '黒' => (Side::Black, Side::White),
        '白' => (Side::White, Side::Black),
        _ => return None,
    };
    // With a second colour or a move in it, the first colour may not be the one that the verb is about.
    if characters.any(|c| "黑黒白".contains(c) || c.is_ascii_alphabetic()) {
        return None;
    }
    match word.trim_end_matches(['ち', 'け']).chars().next_back()? {
        '胜' | '勝' => Some(Verdict::Win(named, Reason::Unknown)),
        '负' | '負' => Some(Verdict::Win(other, Reason::Unknown)),
        _ => None,
    }
}

/// Reads how a game was won. `None` if the words say something else.
fn reason(words: &[&str]) -> Option<Reason> {
    let words = if let ["by" | "on", rest @ ..] = words { rest } else { words };
    match words {
        [] | ["five" | "foul"] => Some(Reason::Unknown),
        ["resign" | "resigns" | "resigned" | "resignation"] => Some(Reason::Resign),
        ["time" | "timeout"] => Some(Reason::Timeout),
        ["forfeit"] => Some(Reason::Abandoned),
        _ => None,
    }
}

fn words(text: &str) -> Vec<&str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect()
}
