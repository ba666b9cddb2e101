//! Clocks as people type them.

use std::fmt;
use std::str::FromStr;

use crate::{Error, ErrorKind, TimeControl};

const SECOND_MS: f64 = 1000.0;
const MINUTE_MS: f64 = 60.0 * SECOND_MS;
const HOUR_MS: f64 = 60.0 * MINUTE_MS;
const DAY_MS: f64 = 24.0 * HOUR_MS;
const PER_MOVE: [&str; 6] = ["/move", "/ move", "per move", "a move", "each move", "/turn"];

/// Reads minutes each and seconds a move: `5+3`, `5|3`, `5`, `0,5+2`, or with units, `90s` and `1h + 30 sec`.
/// Or reads a time for each move: `20s/move`, `2 hours a move`, or in days, which can mean nothing else, `1d`.
/// What could mean two things, such as `5:00` or `5,3`, is `bad_options`.
impl FromStr for TimeControl {
    type Err = Error;

    fn from_str(text: &str) -> Result<TimeControl, Error> {
        let text = text.chars().map(narrow).collect::<String>().to_lowercase();
        if let Some(time) = PER_MOVE.iter().find_map(|ending| text.trim().strip_suffix(ending)) {
            if !time.contains(char::is_alphabetic) {
                return Err(refusal("A time for each move needs its unit"));
            }
            return TimeControl::per_move(millis(time, SECOND_MS)?);
        }
        if unit_of(&text) >= Some(DAY_MS) {
            return TimeControl::per_move(millis(&text, DAY_MS)?);
        }
        let (initial, increment) = match text.split_once(['+', '|']) {
            Some(parts) => parts,
            None if is_two_numbers(&text) => {
                return Err(refusal("That could be a fraction, or minutes and seconds a move"));
            }
            None => (text.as_str(), "0"),
        };
        TimeControl::new(millis(initial, MINUTE_MS)?, millis(increment, SECOND_MS)?)
    }
}

/// As it would be typed: `5+3`, `90s+0`, `20s/move` or `3d/move`.
impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (initial, increment) = (self.initial_ms as f64, self.increment_ms as f64 / SECOND_MS);
        if self.per_move_ms.is_some() {
            let mut units = [(DAY_MS, 'd'), (HOUR_MS, 'h'), (MINUTE_MS, 'm')].into_iter();
            let (length, unit) = units.find(|(length, _)| initial % length == 0.0).unwrap_or((SECOND_MS, 's'));
            write!(f, "{}{unit}/move", initial / length)
        } else if initial % MINUTE_MS == 0.0 {
            write!(f, "{}+{increment}", initial / MINUTE_MS)
        } else {
            write!(f, "{}s+{increment}", initial / SECOND_MS)
        }
    }
}

/// Turns a full-width character, as East Asian keyboards type them, into ASCII.
fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from_u32(u32::from(character) - 0xfee0).unwrap_or(character),
        _ => character,
    }
}

/// Such as `5,3`. Nobody means no minutes by `0,5`, so that is a fraction.
fn is_two_numbers(text: &str) -> bool {
    let number = |part: &str| part.trim().parse::<u32>().ok();
    text.split_once(',').is_some_and(|(first, second)| number(first) > Some(0) && number(second).is_some())
}

fn millis(text: &str, usual_unit_ms: f64) -> Result<i64, Error> {
    if text.contains(':') {
        return Err(refusal("A colon could follow hours or minutes"));
    }
    let (number, unit) = split_at_unit(text);
    let unit_ms = if unit.is_empty() { Some(usual_unit_ms) } else { unit_of(text) };
    let time = number.replace(',', ".").parse::<f64>().ok().zip(unit_ms).map(|(number, unit_ms)| number * unit_ms);
    time.map(|time| time.round() as i64).ok_or_else(|| refusal("That isn't a clock"))
}

fn split_at_unit(text: &str) -> (&str, &str) {
    let text = text.trim();
    let (number, unit) =
        text.split_at(text.find(|c: char| !c.is_ascii_digit() && !matches!(c, '.' | ',')).unwrap_or(text.len()));
    (number, unit.trim())
}

/// The length of the unit that follows a number.
fn unit_of(text: &str) -> Option<f64> {
    match split_at_unit(text).1 {
        "s" | "sec" | "secs" | "second" | "seconds" => Some(SECOND_MS),
        "m" | "min" | "mins" | "minute" | "minutes" => Some(MINUTE_MS),
        "h" | "hr" | "hour" | "hours" => Some(HOUR_MS),
        "d" | "day" | "days" => Some(DAY_MS),
        "w" | "week" | "weeks" => Some(7.0 * DAY_MS),
        _ => None,
    }
}

fn refusal(cause: &str) -> Error {
    Error::new(
        ErrorKind::BadOptions,
        format!(
            "{cause}. Write minutes each + seconds a move, such as 5+3, 2.5 or 90s+2, or a time for each move, such as 20s/move or 3 days."
        ),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_is_read_however_it_is_typed_and_shown_in_a_form_that_reads_back() {
        for (typed, shown) in [
            ("5+3", "5+3"),
            (" 5 | 3 ", "5+3"),
            ("５＋３", "5+3"),
            ("5", "5+0"),
            ("5M", "5+0"),
            ("0,5+2", "30s+2"),
            ("0,5", "30s+0"),
            ("1,5 min", "90s+0"),
            (".5+.5", "30s+0.5"),
            ("1h + 1 minute", "60+60"),
            ("1d", "1d/move"),
            ("3 Days", "3d/move"),
            ("1 week", "7d/move"),
            ("20s/move", "20s/move"),
            ("1,5 min per move", "90s/move"),
            ("1 day a move", "1d/move"),
        ] {
            let clock: TimeControl = typed.parse().unwrap();
            assert_eq!(clock.to_string(), shown);
            assert_eq!(shown.parse(), Ok(clock));
        }
    }

    #[test]
    fn a_refusal_names_its_cause() {
        for (typed, cause) in [
            ("5:00", "hours or minutes"),
            ("5,3", "fraction"),
            ("20/move", "needs its unit"),
            ("15 days", "14 days"),
            ("0+0", "1 second to 3 hours"),
            (&"9".repeat(400), "1 second to 3 hours"),
        ] {
            assert!(typed.parse::<TimeControl>().unwrap_err().message.contains(cause), "{typed}");
        }
        for typed in ["", "5+", "5+-1", "1e99+0", "NaN+1", "5 3", "5+3+1", "5 months", "é"] {
            assert!(typed.parse::<TimeControl>().unwrap_err().message.contains("isn't a clock"), "{typed}");
        }
    }
}
