//! A program as a player.
//!
//! `runner` follows the room or the event, and hands each [`Turn`] to a [`Player`]: a `program` that reads a line and
//! prints one, a `gomocup` engine, or our own.

mod gomocup;
mod program;
mod runner;
mod turn;

use std::ffi::OsString;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use noughts_engine::Level;
use noughts_rules::Action;
use tokio::sync::mpsc;

use self::gomocup::Engine;
use self::program::Program;
pub use self::runner::Manner;
use self::runner::Runner;
use self::turn::Turn;
use crate::groups::is_code_of_group;
use crate::session::{Place, Role};
use crate::settings::Settings;

/// A server takes 50 messages a second, and a move that it puts off would cost a whole second on the clock.
const LEAST_TIME_BETWEEN_MOVES: Duration = Duration::from_millis(22);

pub enum Player {
    Lines(Program),
    Gomocup(Engine),
    Computer(Level),
}

impl Player {
    pub fn lines(command: &[OsString]) -> Result<Player> {
        Program::start(command).map(Player::Lines)
    }

    pub async fn gomocup(command: &[OsString]) -> Result<Player> {
        Engine::start(command).await.map(Player::Gomocup)
    }

    /// Answers each turn in order, until the program fails.
    async fn serve(&mut self, mut turns: mpsc::Receiver<Turn>, answers: mpsc::Sender<Action>) -> Result<()> {
        let mut pace = tokio::time::interval(LEAST_TIME_BETWEEN_MOVES);
        pace.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        loop {
            let turn = tokio::select! {
                Some(turn) = turns.recv() => turn,
                failure = self.crash() => return Err(failure),
            };
            let answer = self.answer(&turn).await?;
            pace.tick().await;
            answers.send(answer).await?;
        }
    }

    async fn answer(&mut self, turn: &Turn) -> Result<Action> {
        match self {
            Player::Lines(program) => {
                program.write_line(turn.to_line()?);
                let answer = program.read_line().await?;
                turn.read_answer(&answer).with_context(|| program.answered(&answer))
            }
            Player::Gomocup(engine) => engine.answer(turn).await,
            Player::Computer(level) => turn.ask_computer(*level).await,
        }
    }

    async fn crash(&mut self) -> anyhow::Error {
        match self {
            Player::Lines(program) => program.crash().await,
            Player::Gomocup(engine) => engine.program.crash().await,
            Player::Computer(_) => std::future::pending().await,
        }
    }
}

/// Plays the room or the event that a code or a link names, to its end.
pub async fn play(settings: &Settings, typed: &str, mut player: Player, manner: Manner) -> Result<()> {
    let (server, _) = crate::session::locate(settings, typed)?;
    let place = match Place::enter(settings, typed, Role::Player).await {
        Err(failure) if is_code_of_group(&failure) => bail!("That is a group's code. Give the bot its event's."),
        entered => entered?,
    };
    let variant = match &place {
        Place::Room(session) => &session.room.state.variant,
        Place::Lobby(lobby) => &lobby.view.event.state.settings.variant,
    };
    match player {
        Player::Lines(_) => {}
        Player::Gomocup(_) => _ = gomocup::rule_number(variant.parse()?)?,
        Player::Computer(level) => _ = Level::parse_for(&level.to_string(), variant.parse()?)?,
    }
    let ((ask, turns), (answer, answers)) = (mpsc::channel(1), mpsc::channel(1));
    tokio::select! {
        end = Runner::new(settings, server, manner, ask, answers).run(place) => end,
        end = player.serve(turns, answer) => {
            end.map_err(|cause| anyhow::anyhow!("{cause:#}\nIts place is kept. Run this command again to go on."))
        }
    }
}
