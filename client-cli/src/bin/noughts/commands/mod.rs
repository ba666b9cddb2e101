//! Each command, from its flags to its end.

mod analyze;
mod replay;
mod simulate;

use std::io::{self, Write};

use anyhow::{Result, bail};
use clap::CommandFactory;
use noughts_protocol::ClientMessage;
use noughts_rules::PerSeat;

use crate::cli::{Cli, Command};
use crate::session::view::RoomView;
use crate::session::{self, Opponent, Session};
use crate::settings::{Mode, Settings};
use crate::{plain, profile, screen};

pub async fn run(Cli { command, flags }: Cli) -> Result<()> {
    let settings = Settings::new(flags)?;
    let (session, room) = match command {
        None if settings.mode == Mode::Screen => return screen::menu(&settings).await,
        None => return Ok(Cli::command().print_help()?),
        Some(Command::Create { game, clock, computer }) => {
            Session::create(&settings, game.variant, clock, computer).await?
        }
        Some(Command::Join { room }) => {
            Session::enter(&settings, &room.join(" "), |code| ClientMessage::join(code, None)).await?
        }
        Some(Command::Watch { room }) => Session::enter(&settings, &room.join(" "), ClientMessage::watch).await?,
        Some(Command::Resume) => resume(&settings).await?,
        Some(Command::Play { game, computer, opponent }) => {
            Session::offline(&settings, game.variant, computer.map_or(Opponent::Person(opponent), Opponent::Computer))?
        }
        Some(Command::Profile) => return profile::run(&settings).await,
        Some(Command::Replay { source, variant }) => return replay::run(&settings, &source, variant).await,
        Some(Command::Analyze { game, moves }) => return analyze::run(settings.mode, game.variant, &moves),
        Some(Command::Simulate { game, games, x, o, seed }) => {
            return simulate::run(
                settings.mode,
                game.variant,
                PerSeat { x, o },
                games,
                seed.unwrap_or_else(rand::random),
            );
        }
        Some(Command::Brain) => return Ok(noughts_engine::speak_gomocup(io::stdin().lock(), io::stdout().lock())?),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "noughts", &mut script);
            return Ok(io::stdout().write_all(&script)?);
        }
    };
    match settings.mode {
        Mode::Screen => screen::play(&settings, session, room).await,
        Mode::Plain | Mode::Json => plain::play(&settings, session, room).await,
    }
}

async fn resume(settings: &Settings) -> Result<(Session, RoomView)> {
    let mut first_failure = None;
    for answer in session::unfinished_games(settings).await? {
        match answer.map(|games| games.into_iter().next()) {
            Ok(Some(game)) => return Session::online(settings, game.server.clone(), game.request()).await,
            Ok(None) => {}
            Err(cause) => first_failure = first_failure.or(Some(cause)),
        }
    }
    match first_failure {
        Some(cause) => Err(cause),
        None => bail!("You have no unfinished game. Start one with `noughts create`."),
    }
}
