//! The Gomocup engine protocol, which tournament managers speak, and Yixin-Board's dialect of it.

mod input;
mod opening;

use std::io::{self, BufRead, Write};
use std::ops::RangeInclusive;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use noughts_rules::Variant;

use self::input::Line;
use super::board::Board;
use super::network::Network;
use super::points::{Point, coordinates, point_at};
use super::search::Memory;
use crate::budget::{Budget, Stop};

const SIZES: RangeInclusive<u8> = 5..=20;
/// So many lines may arrive during a search before a request to stop has to wait behind them.
const WAITING_LINES: usize = 4096;
const TABLE_BYTES: usize = 32 << 20;
/// A move takes at most this share of the match's remaining time.
const MOVES_TO_PLAN_FOR: u32 = 15;
/// Kept back from each move's time, for setting up, the pipe and a busy machine.
const RESERVE: Duration = Duration::from_millis(10);
/// Yixin-Board gives this as a turn's time at all its preset levels, and means that there is no limit.
const ENDLESS_TURN: Duration = Duration::from_secs(2000);
/// What a move takes then, since a person is waiting for it.
const TIME_IN_ENDLESS_TURN: Duration = Duration::from_secs(5);

/// The bits of `INFO rule`.
const EXACTLY_FIVE: i64 = 1;
/// Play goes on after a five. The manager sees to that, by marking its stones as nobody's.
const CONTINUOUS: i64 = 2;
const RENJU: i64 = 4;
/// Yixin-Board numbers its rules instead, and this is its renju.
const YIXIN_RENJU: i64 = 2;
/// Its commands that are followed by points and `DONE`, and which ask for what this engine doesn't have.
const YIXIN_LISTINGS: [&str; 17] = [
    "YXBLOCK",
    "YXBLOCKUNDO",
    "YXBLOCKPATH",
    "YXBLOCKPATHUNDO",
    "YXQUERYDATABASEALL",
    "YXQUERYDATABASEONE",
    "YXDELETEDATABASEALL",
    "YXDELETEDATABASEONE",
    "YXSETBESTMOVEDATABASE",
    "YXCLEARBESTMOVEDATABASE",
    "YXEDITLABELDATABASE",
    "YXEDITTVDDATABASE",
    "YXSOOSORVSTEP2",
    "YXSOOSORVSTEP3",
    "YXSOOSORVSTEP4",
    "YXSOOSORVSTEP5",
    "YXSOOSORVSTEP6",
];

/// Plays gomoku or renju over the Gomocup protocol, until `END` or the end of the input.
pub fn speak_gomocup(input: impl BufRead, mut output: impl Write + Send) -> io::Result<()> {
    let (sender, lines) = mpsc::sync_channel(WAITING_LINES);
    std::thread::scope(|scope| {
        let thinker = scope.spawn(move || {
            let mut brain = Brain::default();
            for Line { text, stop } in lines {
                brain.stop = stop;
                if let Some(answer) = brain.answer(&text).unwrap_or_else(|cause| Some(format!("ERROR {cause}"))) {
                    writeln!(output, "{answer}")?;
                    output.flush()?;
                }
            }
            Ok(())
        });
        let read = input::read_lines(input, sender);
        thinker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)).and(read)
    })
}

#[derive(Clone, Copy)]
struct Stone {
    at: (u8, u8),
    ours: bool,
}

/// What a list of stones is for.
#[derive(Clone, Copy)]
enum Purpose {
    Move,
    SetUp,
    Swap2,
    Unsupported,
}

/// The lines between a command such as `BOARD` and `DONE`.
struct Listing {
    purpose: Purpose,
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
    max_nodes: Option<u64>,
    max_depth: Option<i32>,
    /// Ends the search for the line that is being answered.
    stop: Stop,
    /// From the last search, with the conditions that it holds under.
    memory: Option<(Conditions, Memory)>,
}

impl Brain {
    fn answer(&mut self, line: &str) -> Result<Option<String>, String> {
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        if line.is_empty() {
            return Ok(None);
        }
        if let Some(Listing { purpose, so_far }) = self.listing.take() {
            if command == "DONE" {
                so_far?;
                return match purpose {
                    Purpose::Move => self.play().map(Some),
                    Purpose::Swap2 => self.answer_swap2_board().map(Some),
                    Purpose::SetUp | Purpose::Unsupported => Ok(None),
                };
            }
            let so_far = so_far.and_then(|()| match purpose {
                Purpose::Move | Purpose::SetUp => self.add_listed_stone(line),
                Purpose::Swap2 => self.add_stone(line, false),
                Purpose::Unsupported => Ok(()),
            });
            self.listing = Some(Listing { purpose, so_far });
            return Ok(None);
        }
        self.speaks_yixin |= command.starts_with("YX");
        match command {
            "START" | "RECTSTART" => {
                self.size = Some(square_size(rest)?);
                self.restart()
            }
            "RESTART" => self.restart(),
            "BEGIN" | "YXNBEST" | "YXSEARCHDEFEND" => self.play().map(Some),
            "TURN" => self.add_stone(rest, false).and_then(|()| self.play()).map(Some),
            "BOARD" => self.begin_listing(Purpose::Move),
            "YXBOARD" => self.begin_listing(Purpose::SetUp),
            "SWAP2BOARD" => self.begin_listing(Purpose::Swap2),
            "YXSWAP2STEP1" => {
                self.stones.clear();
                self.answer_yixin_swap2().map(Some)
            }
            "YXSWAP2STEP2" | "YXSWAP2STEP3" => self.answer_yixin_swap2().map(Some),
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
            // The search that `YXSTOP` ended has given its move by now, and nothing is ever blocked.
            "YXSHOWINFO" | "YXSTOP" | "YXBLOCKRESET" | "YXBLOCKPATHRESET" => Ok(None),
            _ if command.starts_with("YX") => {
                if YIXIN_LISTINGS.contains(&command) {
                    self.listing = Some(Listing { purpose: Purpose::Unsupported, so_far: Ok(()) });
                }
                // This one is sent after every move, and an empty database has nothing to say to it.
                let is_routine = command == "YXQUERYDATABASEALL";
                Ok((!is_routine).then(|| format!("MESSAGE {} is not supported", command.to_ascii_lowercase())))
            }
            _ => Ok(Some("UNKNOWN".into())),
        }
    }

    fn begin_listing(&mut self, purpose: Purpose) -> Result<Option<String>, String> {
        self.stones.clear();
        self.closed.clear();
        self.listing = Some(Listing { purpose, so_far: Ok(()) });
        Ok(None)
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
            "MAX_NODE" => self.max_nodes = u64::try_from(value).ok().filter(|&nodes| nodes > 0),
            "MAX_DEPTH" => self.max_depth = i32::try_from(value).ok().filter(|&plies| plies > 0),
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
        self.play_since(Instant::now())
    }

    fn play_since(&mut self, started: Instant) -> Result<String, String> {
        let mut board = self.board()?;
        let mut allowed: Vec<Point> = board.points().collect();
        allowed.retain(|&point| board.allows(point));
        let nodes = Budget::nodes(self.max_nodes.unwrap_or(u64::MAX));
        let mut budget = nodes.until(started + self.thinking_time(), self.stop.clone());
        budget.max_depth = self.max_depth.unwrap_or(budget.max_depth);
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
        let turn = if turn >= ENDLESS_TURN { TIME_IN_ENDLESS_TURN } else { turn };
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
    fn a_limit_on_nodes_or_depth_or_a_stop_ends_a_search_that_has_half_an_hour() {
        for (limit, after) in [("INFO max_node 10000", ""), ("INFO max_depth 2\nINFO max_node -1", ""), ("", "yxstop")]
        {
            let started = Instant::now();
            let stones = "7,7,2\n8,8,1\n2,3,2\n";
            let said =
                answers(&format!("START 15\nINFO timeout_turn 1800000\n{limit}\nboard\n{stones}done\n{after}\n"));
            assert!(said.len() == 2 && said[1].split(',').all(|number| number.parse::<u8>().is_ok()), "{said:?}");
            assert!(started.elapsed() < Duration::from_secs(60), "{limit}{after}");
        }
    }

    #[test]
    fn it_opens_and_chooses_in_swap2_in_both_dialects() {
        let ask = |script: &str| answers(&format!("START 15\nINFO max_node 20000\n{script}\n")).split_off(1);
        assert_eq!(ask("SWAP2BOARD\nDONE")[0].split(' ').count(), 3);
        assert_eq!(ask("SWAP2BOARD\n7,7\n0,0\n8,7\nDONE"), ["SWAP"]);
        assert_eq!(ask("SWAP2BOARD\n0,0\n7,7\n14,14\n8,7\n0,14\nDONE")[0].split(',').count(), 2);
        assert!(ask("SWAP2BOARD\n7,7\nDONE")[0].starts_with("ERROR swap2 is decided with"));
        assert!(ask("yxswap2step1")[2].starts_with("MESSAGE SWAP2 MOVE3 "));
        assert_eq!(ask("yxboard\n7,7,2\n0,0,1\n8,7,2\ndone\nyxswap2step2"), ["MESSAGE SWAP2 SWAP1 YES"]);
    }

    #[test]
    fn what_yixin_board_asks_in_vain_gets_one_remark_at_most() {
        let script = "yxquerydatabaseall\n7,7\ndone\nyxblockreset\nyxblock\n1,1\ndone\nSTART 15\n";
        assert_eq!(answers(script), ["MESSAGE yxblock is not supported", "OK"]);
    }

    #[test]
    fn it_plans_within_both_time_limits() {
        let mut brain = Brain::default();
        brain.note("TIMEOUT_TURN 2000000");
        assert!(brain.thinking_time() <= TIME_IN_ENDLESS_TURN);
        brain.note("TIMEOUT_TURN 5000");
        brain.note("TIMEOUT_MATCH 0");
        brain.note("TIME_LEFT 0");
        assert!((4000..5000).contains(&brain.thinking_time().as_millis()));
        brain.note("TIMEOUT_MATCH 180000");
        brain.note("TIME_LEFT 1500");
        assert!((1..100).contains(&brain.thinking_time().as_millis()));
    }
}
