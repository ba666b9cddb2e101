//! The manager's side of the Gomocup protocol.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::io::{self, Write};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use noughts_engine::Level;
use noughts_rules::{Action, Cell, Choice, Game, Move, OpeningStep, Shape, Variant};
use tokio::time::timeout;

use super::program::Program;
use super::turn::Turn;
use crate::words::printable;

/// Large engines load their weights first.
const START_TIMEOUT: Duration = Duration::from_secs(30);
/// Some engines pass over a command that they don't know, where they should say `UNKNOWN`.
const OPTIONAL_COMMAND_TIMEOUT: Duration = Duration::from_secs(2);
/// Every engine plays on one of these.
const TRIAL_SIZES: [u8; 2] = [15, 20];
/// What the protocol gives as `time_left` when a match has no limit.
const UNLIMITED_MS: u128 = i32::MAX as u128;

pub struct Engine {
    pub program: Program,
    command: Vec<OsString>,
    /// The board that it has been started on.
    size: Option<u8>,
    knows_swap2: bool,
    /// The id of the game that it was last asked about.
    game_id: Option<String>,
    /// The moves on its own board, if it can go on from there with `TURN`.
    known: Option<Vec<Move>>,
    /// The rest of its answer to `SWAP2BOARD`, which the room takes one step at a time.
    planned: VecDeque<Action>,
}

/// The value of `INFO rule`.
pub fn rule_number(variant: Variant) -> Result<u8> {
    ensure!(variant.line_length() == 5, "A Gomocup engine plays five in a row, and this game is {}.", variant.name());
    Ok(if variant.is_renju() { 4 } else { u8::from(variant.ignores_overlines()) })
}

impl Engine {
    /// Starts it, and finds out whether it knows swap2 while no clock is running.
    pub async fn start(command: &[OsString]) -> Result<Engine> {
        let mut engine = Engine {
            program: Program::start(command)?,
            command: command.to_vec(),
            size: None,
            knows_swap2: false,
            game_id: None,
            known: None,
            planned: VecDeque::new(),
        };
        for size in TRIAL_SIZES {
            if engine.offer_board(size).await? == "OK" {
                engine.size = Some(size);
                engine.knows_swap2 = engine.try_swap2().await;
                // What it didn't understand may have left it confused, or dead.
                if !engine.knows_swap2 {
                    engine.start_afresh(size).await?;
                }
                break;
            }
        }
        Ok(engine)
    }

    pub async fn answer(&mut self, turn: &Turn) -> Result<Action> {
        let game = &turn.game;
        if self.game_id != turn.state.game {
            self.begin_game(game.shape().size()).await?;
            (self.game_id, self.known) = (turn.state.game.clone(), None);
            self.planned.clear();
        }
        if let Some(action) = self.planned.pop_front().filter(|action| game.legal_actions().contains(action)) {
            return Ok(action);
        }
        self.planned.clear();
        // The protocol has no word for a pass, nor for an opening that is half placed.
        let is_beyond_it = match game.opening_step() {
            None => game.legal_moves() == [Move::Pass],
            Some(_) => !self.knows_swap2 || !(game.moves().is_empty() || game.is_choice_due()),
        };
        if is_beyond_it {
            return turn.ask_computer(Level::Hard).await;
        }
        self.tell_terms(turn)?;
        self.ask_about(game);
        let answer = self.read_answer().await?;
        let actions = actions_of(&answer, game).with_context(|| self.program.answered(&answer))?;
        if let (None, [Action::Play(played)]) = (game.opening_step(), &actions[..]) {
            self.known = Some([game.moves(), &[*played]].concat());
        }
        self.planned = actions.into();
        self.planned.pop_front().context("It gave no move.")
    }

    async fn try_swap2(&mut self) -> bool {
        self.send(["INFO timeout_turn 200", "SWAP2BOARD", "DONE"]);
        let answer = timeout(OPTIONAL_COMMAND_TIMEOUT, self.read_answer()).await;
        matches!(answer, Ok(Ok(answer)) if points_of(&answer).is_some_and(|points| points.len() == 3))
    }

    async fn begin_game(&mut self, size: u8) -> Result<()> {
        if self.size == Some(size) {
            self.send(["RESTART"]);
            if matches!(timeout(OPTIONAL_COMMAND_TIMEOUT, self.read_answer()).await, Ok(Ok(answer)) if answer == "OK") {
                return Ok(());
            }
        }
        self.start_afresh(size).await
    }

    async fn start_afresh(&mut self, size: u8) -> Result<()> {
        self.send(["END"]);
        self.program = Program::start(&self.command)?;
        let answer = self.offer_board(size).await?;
        ensure!(answer == "OK", "{} to START {size}.", self.program.answered(&answer));
        self.size = Some(size);
        Ok(())
    }

    /// Gives `OK` or a refusal. Anything else is taken for a greeting.
    async fn offer_board(&mut self, size: u8) -> Result<String> {
        self.send([format!("START {size}")]);
        let verdict = async {
            loop {
                let line = self.read_answer().await?;
                if line == "OK" || line.starts_with("ERROR") {
                    return Ok(line);
                }
            }
        };
        timeout(START_TIMEOUT, verdict).await.ok().context("The engine didn't answer START. Does it speak Gomocup?")?
    }

    fn tell_terms(&self, turn: &Turn) -> Result<()> {
        let for_the_game = turn.state.clock.map(|clock| clock.control).filter(|control| control.per_move_ms.is_none());
        let time_left = for_the_game.and(turn.time_left).map_or(UNLIMITED_MS, |left| left.as_millis());
        self.send([
            format!("INFO rule {}", rule_number(turn.game.variant())?),
            format!("INFO timeout_match {}", for_the_game.map_or(0, |control| control.initial_ms)),
            format!("INFO timeout_turn {}", turn.thinking_time().as_millis().max(1)),
            format!("INFO time_left {}", time_left.max(1)),
        ]);
        Ok(())
    }

    fn ask_about(&self, game: &Game) {
        let (moves, shape) = (game.moves(), game.shape());
        let point = |cell: Cell| format!("{},{}", cell.column(), shape.size() - 1 - cell.row());
        let stones = moves.iter().filter_map(|played| played.cell());
        let listing =
            |command: &str, lines: Vec<String>| self.send([vec![command.into()], lines, vec!["DONE".into()]].concat());
        match moves.split_last() {
            _ if game.opening_step().is_some() => listing("SWAP2BOARD", stones.map(point).collect()),
            None if self.known.is_none() => self.send(["BEGIN"]),
            Some((&Move::Place(cell), before)) if self.known.as_deref() == Some(before) => {
                self.send([format!("TURN {}", point(cell))]);
            }
            _ => {
                let owner = |cell| if game.mark(cell) == Some(game.turn()) { 1 } else { 2 };
                listing("BOARD", stones.map(|cell| format!("{},{}", point(cell), owner(cell))).collect());
            }
        }
    }

    fn send(&self, lines: impl IntoIterator<Item = impl Into<String>>) {
        lines.into_iter().for_each(|line| self.program.write_line(line.into()));
    }

    /// The next line that isn't a remark. Those meant for a person go to standard error.
    async fn read_answer(&mut self) -> Result<String> {
        loop {
            let line = self.program.read_line().await?;
            let (word, rest) = line.split_once(' ').unwrap_or((&line, ""));
            match word.to_ascii_uppercase().as_str() {
                "" | "DEBUG" => {}
                // It is one write, since the engine writes to the same stream.
                "MESSAGE" => drop(io::stderr().write_all(format!("{}\n", printable(rest)).as_bytes())),
                "OK" => return Ok("OK".into()),
                "SUGGEST" => {
                    // Such an engine waits to be told that its move stands, and then repeats it.
                    self.send([format!("PLAY {rest}")]);
                }
                _ => return Ok(line),
            }
        }
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        self.send(["END"]);
    }
}

fn points_of(answer: &str) -> Option<Vec<(u8, u8)>> {
    let numbers = answer.split([',', ' ', '\t']).filter(|word| !word.is_empty()).map(|word| word.parse().ok());
    let numbers: Vec<u8> = numbers.collect::<Option<_>>()?;
    numbers.chunks(2).map(|pair| Some((pair[0], *pair.get(1)?))).collect()
}

fn stone_at((x, y): (u8, u8), shape: Shape) -> Option<Action> {
    Some(Action::Play(Move::Place(shape.cell(x, (shape.size() - 1).checked_sub(y)?, 0)?)))
}

/// All that an answer comes to, once the rules have allowed it.
fn actions_of(answer: &str, game: &Game) -> Result<Vec<Action>> {
    if game.is_choice_due() && answer.eq_ignore_ascii_case("SWAP") {
        return Ok(vec![Action::Choose(Choice::Black)]);
    }
    let points = points_of(answer).context("That isn't a point, such as 7,7.")?;
    let choice = match (game.opening_step(), points.len()) {
        (None, 1) | (Some(OpeningStep::PlaceThree), 3) => None,
        (Some(OpeningStep::ChooseOrAdd | OpeningStep::Choose), 1) => Some(Action::Choose(Choice::White)),
        (Some(OpeningStep::ChooseOrAdd), 2) => Some(Action::Choose(Choice::AddTwo)),
        _ => bail!("That is the wrong number of stones."),
    };
    let stones = points.into_iter().map(|point| stone_at(point, game.shape()).context("That is off the board."));
    let actions = choice.map(Ok).into_iter().chain(stones).collect::<Result<Vec<_>>>()?;
    let mut after = game.clone();
    actions.iter().try_for_each(|&action| after.act(action))?;
    Ok(actions)
}
