//! Each command, from its flags to its end.

mod analyze;
pub mod profile;
mod replay;
mod simulate;

use std::io::{self, Write};

use anyhow::{Context, Result, bail};
use clap::CommandFactory;
use noughts_engine::Level;
use noughts_protocol::{ClientMessage, RoomCode, RoomOptions, TimeControl};
use noughts_rules::{PerSeat, Variant};

use crate::cli::{Cli, Command};
use crate::setting::{Mode, Setting};
use crate::sitting::Sitting;
use crate::table::{self, Offline, Online, Rival, Table};
use crate::{plain, screen};

pub async fn run(Cli { command, flags }: Cli) -> Result<()> {
    let setting = Setting::new(flags)?;
    let (table, sitting) = match command {
        None if setting.mode == Mode::Screen => return screen::menu(&setting).await,
        None => return Ok(Cli::command().print_help()?),
        Some(Command::Create { game, clock, computer }) => create(&setting, game.variant, clock, computer).await?,
        Some(Command::Join { room }) => {
            enter(&setting, &room.join(" "), |code| ClientMessage::join(code, None)).await?
        }
        Some(Command::Watch { room }) => enter(&setting, &room.join(" "), ClientMessage::watch).await?,
        Some(Command::Resume) => resume(&setting).await?,
        Some(Command::Play { game, computer, opponent }) => {
            Offline::start(&setting, game.variant, computer.map_or(Rival::Person(opponent), Rival::Computer))?
        }
        Some(Command::Profile) => return profile::run(&setting).await,
        Some(Command::Replay { source, variant }) => return replay::run(&setting, &source, variant).await,
        Some(Command::Analyze { game, moves }) => return analyze::run(setting.mode, game.variant, &moves),
        Some(Command::Simulate { game, games, x, o, seed }) => {
            return simulate::run(
                setting.mode,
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
    match setting.mode {
        Mode::Screen => screen::play(&setting, table, sitting).await,
        Mode::Plain | Mode::Json => plain::play(&setting, table, sitting).await,
    }
}

pub async fn create(
    setting: &Setting,
    variant: Variant,
    clock: Option<TimeControl>,
    computer: Option<Level>,
) -> Result<(Table, Sitting)> {
    let mut options = RoomOptions::default();
    (options.variant, options.clock) = (Some(variant.to_string()), clock);
    options.computer = computer.map(|level| level.to_string());
    Online::enter(setting, setting.server(None)?, ClientMessage::Create(options)).await
}

pub async fn enter(setting: &Setting, typed: &str, request: fn(RoomCode) -> ClientMessage) -> Result<(Table, Sitting)> {
    let code = typed.parse().with_context(|| format!("{:?}", typed.trim()))?;
    Online::enter(setting, setting.server(Some(typed))?, request(code)).await
}

async fn resume(setting: &Setting) -> Result<(Table, Sitting)> {
    let mut first_failure = None;
    for answer in table::unfinished_games(setting).await? {
        match answer.map(|games| games.into_iter().next()) {
            Ok(Some(game)) => return Online::enter(setting, game.server.clone(), game.request()).await,
            Ok(None) => {}
            Err(cause) => first_failure = first_failure.or(Some(cause)),
        }
    }
    match first_failure {
        Some(cause) => Err(cause),
        None => bail!("You have no unfinished game. Start one with `noughts create`."),
    }
}
