//! The Gomocup engine protocol, which tournament managers speak.

use std::io::{self, BufRead, Read, Write};
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use super::board::Board;
use super::points::Point;
use super::search::{self, USUAL_TABLE_BYTES};
use crate::budget::Budget;

const SIZES: RangeInclusive<u8> = 5..=20;
const MAX_LINE_BYTES: u64 = 4096;
/// A move takes at most this share of the match's remaining time.
const MOVES_TO_PLAN_FOR: u32 = 15;
/// Kept back from each move's time, for setting up, the pipe and a busy machine.
const RESERVE: Duration = Duration::from_millis(30);

/// Plays gomoku or renju over the Gomocup protocol, until `END` or the end of the input.
pub fn speak_gomocup(mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let mut brain = Brain::default();
    loop {
        let mut bytes = Vec::new();
        if input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(());
        }
        let line = String::from_utf8_lossy(&bytes).to_ascii_uppercase();
        let line = line.trim_start_matches('\u{feff}').trim();
        if line == "END" {
            return Ok(());
        }
        if let Some(answer) = brain.answer(line).unwrap_or_else(|cause| Some(format!("ERROR {cause}"))) {
            writeln!(output, "{answer}")?;
            output.flush()?;
        }
    }
}

#[derive(Clone, Copy)]
struct Stone {
    at: (u8, u8),
    ours: bool,
}

#[derive(Default)]
struct Brain {
    size: Option<u8>,
    stones: Vec<Stone>,
    /// Between `BOARD` and `DONE`: the first fault so far, which is the answer to `DONE`.
    reading_board: Option<Result<(), String>>,
    renju: bool,
    turn_time: Option<Duration>,
    match_time: Option<Duration>,
    time_left: Option<Duration>,
    max_memory: Option<usize>,
}

impl Brain {
    fn answer(&mut self, line: &str) -> Result<Option<String>, String> {
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        if line.is_empty() {
            return Ok(None);
        }
        if let Some(so_far) = self.reading_board.take() {
            if command == "DONE" {
                return so_far.and_then(|()| self.play()).map(Some);
            }
            self.reading_board = Some(so_far.and_then(|()| self.add_listed_stone(line)));
            return Ok(None);
        }
        match command {
            "START" => {
                let size = rest.trim().parse().ok().filter(|size| SIZES.contains(size));
                self.size = Some(size.ok_or("the board's size must be from 5 to 20")?);
                self.restart()
            }
            "RESTART" => self.restart(),
            "BEGIN" => self.play().map(Some),
            "TURN" => self.add_stone(rest, false).and_then(|()| self.play()).map(Some),
            "BOARD" => {
                self.stones.clear();
                self.reading_board = Some(Ok(()));
                Ok(None)
            }
            "TAKEBACK" => {
                let at = self.coordinates(rest)?;
                self.stones.retain(|stone| stone.at != at);
                Ok(Some("OK".into()))
            }
            "INFO" => {
                self.note(rest);
                Ok(None)
            }
            "ABOUT" => Ok(Some(format!(r#"name="noughts", version="{}""#, env!("CARGO_PKG_VERSION")))),
            _ => Ok(Some("UNKNOWN".into())),
        }
    }

    fn restart(&mut self) -> Result<Option<String>, String> {
        self.size()?;
        self.stones.clear();
        self.time_left = None;
        // Builds the pattern tables now, off the first move's clock.
        Board::empty(*SIZES.start(), true);
        Ok(Some("OK".into()))
    }

    fn size(&self) -> Result<u8, String> {
        self.size.ok_or_else(|| "send START first".into())
    }

    fn note(&mut self, setting: &str) {
        let mut words = setting.split_whitespace();
        let (Some(key), Some(Ok(value))) = (words.next(), words.next().map(str::parse::<i64>)) else { return };
        let time = Duration::from_millis(value.clamp(0, i32::MAX.into()).unsigned_abs());
        match key {
            "TIMEOUT_TURN" => self.turn_time = Some(time),
            "TIMEOUT_MATCH" => self.match_time = Some(time),
            "TIME_LEFT" => self.time_left = Some(time),
            "MAX_MEMORY" => self.max_memory = usize::try_from(value).ok().filter(|&bytes| bytes > 0),
            "RULE" => self.renju = value & 4 != 0,
            _ => {}
        }
    }

    fn coordinates(&self, text: &str) -> Result<(u8, u8), String> {
        let size = self.size()?;
        let number = |text: &str| text.trim().parse().ok().filter(|&number| number < size);
        let at = text.split_once(',').and_then(|(x, y)| number(x).zip(number(y)));
        at.ok_or_else(|| format!("expected x,y from 0 to {}", size - 1))
    }

    fn add_listed_stone(&mut self, line: &str) -> Result<(), String> {
        match line.rsplit_once(',').map(|(at, who)| (at, who.trim())) {
            Some((at, who @ ("1" | "2"))) => self.add_stone(at, who == "1"),
            _ => Err("expected x,y,1 or x,y,2".into()),
        }
    }

    fn add_stone(&mut self, text: &str, ours: bool) -> Result<(), String> {
        let at = self.coordinates(text)?;
        if self.stones.iter().any(|stone| stone.at == at) {
            return Err(format!("{},{} is taken", at.0, at.1));
        }
        self.stones.push(Stone { at, ours });
        Ok(())
    }

    fn play(&mut self) -> Result<String, String> {
        let started = Instant::now();
        let mut board = Board::empty(self.size()?, self.renju);
        let we_began = self.stones.first().is_none_or(|stone| stone.ours);
        board.turn = usize::from(!we_began);
        for &Stone { at: (x, y), ours } in &self.stones {
            board.place(board.point(x, y), usize::from(ours != we_began));
        }
        let mut allowed: Vec<Point> = board.points().collect();
        allowed.retain(|&point| board.allows(point));
        let table_bytes = self.max_memory.map_or(4 * USUAL_TABLE_BYTES, |bytes| (bytes / 4).min(4 * USUAL_TABLE_BYTES));
        let mut budget = Budget::until(started + self.thinking_time());
        let (point, _) = search::best_point(&mut board, &allowed, table_bytes, &mut budget).ok_or("no move is left")?;
        let at = board.coordinates(point);
        self.stones.push(Stone { at, ours: true });
        // Not every manager sends `time_left` before each move.
        self.time_left = self.match_time_left().map(|left| left.saturating_sub(started.elapsed()));
        Ok(format!("{},{}", at.0, at.1))
    }

    fn match_time_left(&self) -> Option<Duration> {
        if self.match_time == Some(Duration::ZERO) { None } else { self.time_left.or(self.match_time) }
    }

    fn thinking_time(&self) -> Duration {
        let turn = self.turn_time.unwrap_or(Duration::from_secs(1));
        let time = self.match_time_left().map_or(turn, |left| turn.min(left / MOVES_TO_PLAN_FOR));
        (time - time / 20).saturating_sub(RESERVE.min(time / 2))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn answers(script: &str) -> Vec<String> {
        let mut output = Vec::new();
        speak_gomocup(script.as_bytes(), &mut output).unwrap();
        String::from_utf8(output).unwrap().lines().map(String::from).collect()
    }

    #[test]
    fn it_answers_each_command_once_and_goes_on_after_a_bad_one() {
        let script = "BEGIN\nSTART 21\nINFO timeout_turn 0\r\nstart 20\r\n\nINFO folder c:\\x\nDANCE\nBEGIN\nTURN 10,10\n\
            TURN 20,0\nBOARD\n1,1,9\n2,2,1\nDONE\nRESTART\nABOUT\nEND\nABOUT\n";
        let kinds: Vec<_> =
            answers(script).iter().map(|line| line.split([' ', '=']).next().unwrap().to_owned()).collect();
        assert_eq!(kinds, ["ERROR", "ERROR", "OK", "UNKNOWN", "10,10", "ERROR", "ERROR", "ERROR", "OK", "name"]);
    }

    #[test]
    fn in_renju_the_first_player_does_not_make_six() {
        let stones: String = [3, 4, 5, 7, 8].iter().map(|x| format!("{x},7,1\n{},0,2\n", 2 * x - 4)).collect();
        let reply =
            |rule: u8| answers(&format!("INFO rule {rule}\nINFO timeout_turn 0\nSTART 15\nBOARD\n{stones}DONE\n"));
        assert_eq!(reply(0)[1], "6,7");
        assert_ne!(reply(4)[1], "6,7");
    }

    #[test]
    fn it_plans_within_both_time_limits() {
        let mut brain = Brain::default();
        brain.note("TIMEOUT_TURN 5000");
        brain.note("TIMEOUT_MATCH 0");
        brain.note("TIME_LEFT 0");
        assert!((4000..5000).contains(&brain.thinking_time().as_millis()));
        brain.note("TIMEOUT_MATCH 180000");
        brain.note("TIME_LEFT 1500");
        assert!((1..100).contains(&brain.thinking_time().as_millis()));
    }
}
