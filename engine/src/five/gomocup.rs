//! The Gomocup engine protocol, which tournament managers speak, and Yixin-Board's dialect of it.

use std::io::{self, BufRead, Read, Write};
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use noughts_rules::Variant;

use super::board::Board;
use super::network::Network;
use super::points::{Point, coordinates, point_at};
use super::search::Memory;
use crate::budget::Budget;

const SIZES: RangeInclusive<u8> = 5..=20;
const MAX_LINE_BYTES: u64 = 4096;
const TABLE_BYTES: usize = 32 << 20;
/// A move takes at most this share of the match's remaining time.
const MOVES_TO_PLAN_FOR: u32 = 15;
/// Kept back from each move's time, for setting up, the pipe and a busy machine.
const RESERVE: Duration = Duration::from_millis(10);

/// The bits of `INFO rule`.
const EXACTLY_FIVE: i64 = 1;
/// Play goes on after a five. The manager sees to that, by marking its stones as nobody's.
const CONTINUOUS: i64 = 2;
const RENJU: i64 = 4;
/// Yixin-Board numbers its rules instead, and this is its renju.
const YIXIN_RENJU: i64 = 2;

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

/// The lines between `BOARD` and `DONE`.
struct Listing {
    /// `YXBOARD` only sets the stones up.
    wants_move: bool,
    /// The first fault, which is the answer to `DONE`.
    so_far: Result<(), String>,
}

#[derive(PartialEq)]
struct Conditions {
    variant: Variant,
    closed: Vec<(u8, u8)>,
    table_bytes: usize,
}

#[derive(Default)]
struct Brain {
    size: Option<u8>,
    stones: Vec<Stone>,
    /// Points that are taken, and count for neither side.
    closed: Vec<(u8, u8)>,
    listing: Option<Listing>,
    rule: i64,
    speaks_yixin: bool,
    turn_time: Option<Duration>,
    match_time: Option<Duration>,
    time_left: Option<Duration>,
    max_memory: Option<usize>,
    /// From the last search, with the conditions that it holds under.
    memory: Option<(Conditions, Memory)>,
}

impl Brain {
    fn answer(&mut self, line: &str) -> Result<Option<String>, String> {
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        if line.is_empty() {
            return Ok(None);
        }
        if let Some(Listing { wants_move, so_far }) = self.listing.take() {
            if command == "DONE" {
                so_far?;
                return wants_move.then(|| self.play()).transpose();
            }
            self.listing = Some(Listing { wants_move, so_far: so_far.and_then(|()| self.add_listed_stone(line)) });
            return Ok(None);
        }
        self.speaks_yixin |= command.starts_with("YX");
        match command {
            "START" | "RECTSTART" => {
                self.size = Some(square_size(rest)?);
                self.restart()
            }
            "RESTART" => self.restart(),
            "BEGIN" | "YXNBEST" => self.play().map(Some),
            "TURN" => self.add_stone(rest, false).and_then(|()| self.play()).map(Some),
            "BOARD" | "YXBOARD" => {
                self.stones.clear();
                self.closed.clear();
                self.listing = Some(Listing { wants_move: command == "BOARD", so_far: Ok(()) });
                Ok(None)
            }
            "TAKEBACK" => {
                let at = self.coordinates(rest)?;
                self.stones.retain(|stone| stone.at != at);
                self.closed.retain(|&closed| closed != at);
                Ok(Some("OK".into()))
            }
            "INFO" => {
                self.note(rest);
                Ok(None)
            }
            "ABOUT" => Ok(Some(format!(r#"name="noughts", version="{}""#, env!("CARGO_PKG_VERSION")))),
            "YXSHOWFORBID" => self.forbidden_points().map(Some),
            "YXHASHCLEAR" => {
                self.memory = None;
                Ok(None)
            }
            // No search is under way while a command is read.
            "YXSHOWINFO" | "YXSTOP" => Ok(None),
            _ => Ok(Some("UNKNOWN".into())),
        }
    }

    fn restart(&mut self) -> Result<Option<String>, String> {
        self.size()?;
        self.stones.clear();
        self.closed.clear();
        self.time_left = None;
        self.memory = None;
        // Builds the tables now, off the first move's clock.
        Network::trained();
        for variant in [Variant::Renju, Variant::GomokuExact] {
            Board::empty(*SIZES.start(), variant, &[]);
        }
        Ok(Some("OK".into()))
    }

    fn size(&self) -> Result<u8, String> {
        self.size.ok_or_else(|| "send START first".into())
    }

    /// A manager reads no answer to `INFO`, so a rule that can't be played is refused when a move is wanted.
    fn variant(&self) -> Result<Variant, String> {
        match self.rule {
            YIXIN_RENJU if self.speaks_yixin => Ok(Variant::Renju),
            rule if rule & !(EXACTLY_FIVE | CONTINUOUS | RENJU) != 0 => {
                Err(format!("rule {rule} is not supported; use 0 (five or more), 1 (exactly five) or 4 (renju)"))
            }
            rule if rule & RENJU != 0 => Ok(Variant::Renju),
            rule if rule & EXACTLY_FIVE != 0 => Ok(Variant::GomokuExact),
            _ => Ok(Variant::Gomoku),
        }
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
            "RULE" => self.rule = value,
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
            Some((at, "3")) => self.free_point(at).map(|at| self.closed.push(at)),
            _ => Err("expected x,y,1 or x,y,2 or x,y,3".into()),
        }
    }

    fn add_stone(&mut self, text: &str, ours: bool) -> Result<(), String> {
        let at = self.free_point(text)?;
        self.stones.push(Stone { at, ours });
        Ok(())
    }

    fn free_point(&self, text: &str) -> Result<(u8, u8), String> {
        let at = self.coordinates(text)?;
        if self.is_taken(at) { Err(format!("{},{} is taken", at.0, at.1)) } else { Ok(at) }
    }

    fn is_taken(&self, at: (u8, u8)) -> bool {
        self.closed.contains(&at) || self.stones.iter().any(|stone| stone.at == at)
    }

    /// The position, with us to move.
    fn board(&self) -> Result<Board, String> {
        let mut board = Board::empty(self.size()?, self.variant()?, &self.closed);
        let we_began = self.stones.first().is_none_or(|stone| stone.ours);
        board.turn = usize::from(!we_began);
        for &Stone { at: (x, y), ours } in &self.stones {
            board.set_up(point_at(x, y), usize::from(ours != we_began));
        }
        Ok(board)
    }

    /// The first player's forbidden points, with two digits for each coordinate.
    fn forbidden_points(&self) -> Result<String, String> {
        let mut board = self.board()?;
        board.turn = 0;
        let mut answer = String::from("FORBID ");
        for point in board.points() {
            let (x, y) = coordinates(point);
            if !self.is_taken((x, y)) && !board.allows(point) {
                answer += &format!("{x:02}{y:02}");
            }
        }
        Ok(answer + ".")
    }

    fn play(&mut self) -> Result<String, String> {
        let started = Instant::now();
        let mut board = self.board()?;
        let mut allowed: Vec<Point> = board.points().collect();
        allowed.retain(|&point| board.allows(point));
        let mut budget = Budget::until(started + self.thinking_time());
        let point = super::best_point(&mut board, &allowed, self.memory()?, &mut budget).ok_or("no move is left")?;
        let at = coordinates(point);
        self.stones.push(Stone { at, ours: true });
        // Not every manager sends `time_left` before each move.
        self.time_left = self.match_time_left().map(|left| left.saturating_sub(started.elapsed()));
        Ok(format!("{},{}", at.0, at.1))
    }

    fn memory(&mut self) -> Result<&mut Memory, String> {
        let table_bytes = self.max_memory.map_or(TABLE_BYTES, |bytes| (bytes / 4).min(TABLE_BYTES));
        let now = Conditions { variant: self.variant()?, closed: self.closed.clone(), table_bytes };
        self.memory.take_if(|(then, _)| *then != now);
        Ok(&mut self.memory.get_or_insert_with(|| (now, Memory::new(table_bytes))).1)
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

/// One number, or a width and a height that are equal.
fn square_size(text: &str) -> Result<u8, String> {
    let sides: Vec<&str> = text.split([' ', '\t', ',']).filter(|side| !side.is_empty()).collect();
    let size = match sides[..] {
        [width, height] if width != height => return Err("the board must be square".into()),
        [side] | [side, _] => side.parse().ok(),
        _ => None,
    };
    size.filter(|size| SIZES.contains(size)).ok_or_else(|| "the board's size must be from 5 to 20".into())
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
    fn it_makes_six_only_where_six_wins_and_refuses_a_rule_that_it_does_not_know() {
        let stones: String = [3, 4, 5, 7, 8].iter().map(|x| format!("{x},7,1\n{},0,2\n", 2 * x - 4)).collect();
        let reply =
            |rule: u8| answers(&format!("INFO rule {rule}\nINFO timeout_turn 0\nSTART 15\nBOARD\n{stones}DONE\n"));
        assert_eq!(reply(0)[1], "6,7");
        assert_eq!(reply(2)[1], "6,7");
        assert_ne!(reply(1)[1], "6,7");
        assert_ne!(reply(4)[1], "6,7");
        assert!(reply(8)[1].starts_with("ERROR rule 8 is not supported"));
    }

    #[test]
    fn a_point_marked_3_is_taken_and_ends_a_line() {
        let four = "1,1,1\n2,1,1\n3,1,1\n4,1,1\n";
        let script =
            format!("START 9\nBOARD\n0,1,3\n{four}DONE\nTURN 0,1\nRESTART\nINFO timeout_turn 0\nBOARD\n4,4,3\nDONE\n");
        let said = answers(&script);
        assert_eq!(said[1..3], ["5,1", "ERROR 0,1 is taken"]);
        assert_ne!(said[4], "4,4");
    }

    #[test]
    fn yixin_board_sets_stones_up_and_asks_for_forbidden_points() {
        let two_twos = "5,7,1\n0,0,2\n6,7,1\n0,2,2\n7,5,1\n0,4,2\n7,6,1\n0,6,2\n";
        let script =
            format!("yxshowinfo\nSTART 15 20\nSTART 15 15\nINFO rule 2\nyxboard\n{two_twos}done\nyxshowforbid\n");
        assert_eq!(answers(&script), ["ERROR the board must be square", "OK", "FORBID 0707."]);
    }

    #[test]
    fn what_it_learned_under_one_rule_is_dropped_under_another() {
        let mut brain = Brain::default();
        let mut remembered_for = |lines: &str| {
            lines.lines().for_each(|line| drop(brain.answer(line).unwrap()));
            brain.memory.as_ref().map(|(conditions, _)| (conditions.variant, conditions.closed.len()))
        };
        assert_eq!(remembered_for("START 15\nINFO TIMEOUT_TURN 0\nTURN 7,7"), Some((Variant::Gomoku, 0)));
        assert_eq!(remembered_for("INFO RULE 4\nTURN 0,0"), Some((Variant::Renju, 0)));
        assert_eq!(remembered_for("BOARD\n7,7,2\n8,8,3\nDONE"), Some((Variant::Renju, 1)));
        assert_eq!(remembered_for("START 20"), None);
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
