//! One question to a player: the position, and the time that there is for it.

use std::time::Duration;

use anyhow::{Context, Result};
use noughts_engine::{Computer, Level};
use noughts_protocol::{Position, State};
use noughts_rules::{Action, Choice, Game, OpeningStep, Seat};
use serde::Serialize;

use crate::session::action::numbered_square;
use crate::session::view::RoomView;
use crate::system::in_background;

const TIME_WITHOUT_CLOCK: Duration = Duration::from_secs(5);
/// Even with days on the clock, someone may be waiting at the board.
const LONGEST_TIME: Duration = Duration::from_secs(30);
const MOVES_TO_PLAN_FOR: u32 = 20;
/// Kept back for the way to the server.
const LAG: Duration = Duration::from_millis(200);
/// With less time than this, our own engine's search is cut down, to a speed that a slow computer reaches.
const COMPUTERS_USUAL_TIME: Duration = Duration::from_secs(2);
const NODES_PER_MILLISECOND: u64 = 200;

pub struct Turn {
    pub state: State,
    pub game: Game,
    seat: Seat,
    /// What is on this player's clock, less the time that a move takes to arrive.
    pub time_left: Option<Duration>,
    show_up_time: Option<Duration>,
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "state")]
struct Line<'a> {
    #[serde(flatten)]
    state: &'a State,
    seat: Seat,
    moves: Vec<String>,
    legal: Vec<String>,
}

impl Turn {
    /// `None` while some of the round's moves are unknown.
    pub fn of(room: &RoomView) -> Option<Turn> {
        let seat = room.own_seat()?;
        let usable = |millis| Duration::from_millis(millis).saturating_sub(LAG);
        Some(Turn {
            game: within_opening(room.game.as_ref()?, &room.state)?,
            state: room.state.clone(),
            seat,
            time_left: room.clock_ms(seat).map(usable),
            show_up_time: room.show_up_in_ms().map(usable),
        })
    }

    pub fn to_line(&self) -> Result<String> {
        let moves = self.game.moves().iter().map(ToString::to_string).collect();
        let legal = self.game.legal_actions().iter().map(ToString::to_string).collect();
        Ok(serde_json::to_string(&Line { state: &self.state, seat: self.seat, moves, legal })?)
    }

    /// Reads a move as the terminal does, and checks that it is allowed.
    pub fn read_answer(&self, text: &str) -> Result<Action> {
        let square = numbered_square(text, &Position::of(&self.game));
        let action = square.as_deref().unwrap_or(text).parse()?;
        self.game.clone().act(action)?;
        Ok(action)
    }

    /// How long an engine should think, so that its clock lasts the game.
    pub fn thinking_time(&self) -> Duration {
        let planned = match self.state.clock.zip(self.time_left) {
            None => TIME_WITHOUT_CLOCK,
            Some((clock, left)) if clock.control.per_move_ms.is_some() => left * 4 / 5,
            Some((clock, left)) => {
                let increment = Duration::from_millis(clock.control.increment_ms.unsigned_abs());
                (left / MOVES_TO_PLAN_FOR + increment / 2).min(left / 2)
            }
        };
        planned.min(self.show_up_time.map_or(LONGEST_TIME, |time| LONGEST_TIME.min(time / 2)))
    }

    pub async fn ask_computer(&self, level: Level) -> Result<Action> {
        let (game, time) = (self.game.clone(), self.thinking_time());
        let mut computer = Computer::new(level, rand::random());
        if time < COMPUTERS_USUAL_TIME {
            computer = computer.with_budget(time.as_millis() as u64 * NODES_PER_MILLISECOND);
        }
        in_background(move || computer.act(&game)).await?.context("The computer has no move.")
    }
}

/// A session keeps only the stones. Until the colours are settled, what is allowed also depends on the opening's step.
fn within_opening(stones: &Game, state: &State) -> Option<Game> {
    let Some(step) = state.opening_step else { return Some(stones.clone()) };
    let mut game = Game::new(stones.variant(), stones.first()).with_opening(state.opening).ok()?;
    for &played in stones.moves() {
        game.play(played).ok()?;
        if game.opening_step() == Some(OpeningStep::ChooseOrAdd) && step != OpeningStep::ChooseOrAdd {
            game.choose(Choice::AddTwo).ok()?;
        }
    }
    Some(game)
}
