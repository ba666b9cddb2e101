//! Clocks as people type them.

use std::fmt;
use std::str::FromStr;

use crate::{Error, ErrorKind, TimeControl};

const SECOND_MS: f64 = 1000.0;
const MINUTE_MS: f64 = 60.0 * SECOND_MS;
const HOUR_MS: f64 = 60.0 * MINUTE_MS;

/// Reads minutes each and seconds a move: `5+3`, `5|3`, `5`, `0,5+2`, or with units, `90s` and `1h + 30 sec`.
/// What could mean two things, such as `5:00` or `5,3`, is `bad_options`.
impl FromStr for TimeControl {
    type Err = Error;

    fn from_str(text: &str) -> Result<TimeControl, Error> {
        let text = text.chars().map(narrow).collect::<String>().to_lowercase();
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

/// As it would be typed: `5+3`, or `90s+0`.
impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (initial, increment) = (self.initial_ms as f64, self.increment_ms as f64 / SECOND_MS);
        if initial % MINUTE_MS == 0.0 {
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
    let text = text.trim();
    let unit_starts = text.find(|c: char| !c.is_ascii_digit() && !matches!(c, '.' | ',')).unwrap_or(text.len());
    let (number, unit) = text.split_at(unit_starts);
    let unreadable = || refusal("That isn't a clock");
    let number: f64 = number.replace(',', ".").parse().map_err(|_| unreadable())?;
    let unit_ms = match unit.trim() {
        "" => usual_unit_ms,
        "s" | "sec" | "secs" | "second" | "seconds" => SECOND_MS,
        "m" | "min" | "mins" | "minute" | "minutes" => MINUTE_MS,
        "h" | "hr" | "hour" | "hours" => HOUR_MS,
        _ => return Err(unreadable()),
    };
    Ok((number * unit_ms).round() as i64)
}

fn refusal(cause: &str) -> Error {
    Error::new(
        ErrorKind::BadOptions,
        format!("{cause}. Write minutes each + seconds a move, such as 5+3, 2.5 or 90s+2."),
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
            ("0+0", "1 second to 3 hours"),
            (&"9".repeat(400), "1 second to 3 hours"),
        ] {
            assert!(typed.parse::<TimeControl>().unwrap_err().message.contains(cause), "{typed}");
        }
        for typed in ["", "5+", "5+-1", "1e99+0", "NaN+1", "5 3", "5+3+1", "5 days", "é"] {
            assert!(typed.parse::<TimeControl>().unwrap_err().message.contains("isn't a clock"), "{typed}");
        }
    }
}
