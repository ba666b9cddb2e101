//! Each command, from its flags to its end.

mod analyze;
mod bot;
mod cards;
mod devices;
mod dialogue;
mod event;
mod games;
mod group;
mod replay;
mod resume;
mod simulate;
mod visit;

use std::io::{self, Write};

use anyhow::{Context, Result, anyhow};
use clap::CommandFactory;
use noughts_rules::{Game, PerSeat, Variant};

pub use self::bot::Bot;
use crate::cli::{Cli, Command, Opening};
use crate::devices::is_secret;
use crate::groups::{self, Among, Group};
use crate::puzzles::Puzzles;
use crate::session::{Opponent, Place, Role};
use crate::settings::{Mode, Settings};
use crate::{plain, profile, puzzle_link, screen};

pub async fn run(Cli { command, mut flags }: Cli) -> Result<()> {
    if let Some(Command::Bot(bot)) = &command {
        bot.choose_identity(&mut flags)?;
    }
    let (is_visit, settings) = (flags.visit, Settings::new(flags)?);
    if is_visit { visit::run(settings, command).await } else { run_command(&settings, command).await }
}

async fn run_command(settings: &Settings, command: Option<Command>) -> Result<()> {
    let Some(command) = command else {
        return if settings.mode == Mode::Screen {
            screen::menu(settings).await
        } else {
            Ok(Cli::command().print_help()?)
        };
    };
    match command {
        Command::Create { game, clock, computer, opening } => {
            let start = start_of(game.variant, &opening)?;
            play(settings, Place::create(settings, &settings.server()?, &start, clock, computer).await?).await
        }
        Command::Seek { game, clock, rule } => {
            play(settings, Place::seek(settings, &empty_board(game.variant, rule.opening)?, clock).await?).await
        }
        Command::Event(command) => event::run(settings, command).await,
        Command::Group(command) => group::run(settings, command).await,
        Command::Join { room } if is_secret(&room.join(" ")) => devices::use_link_code(settings, &room.join(" ")).await,
        Command::Join { room } => enter(settings, &room.join(" "), Role::Player).await,
        Command::Watch { room } => enter(settings, &room.join(" "), Role::Spectator).await,
        Command::Resume { list } => resume::run(settings, list).await,
        Command::Play { game, computer, opponent, opening } => {
            let opponent = computer.map_or(Opponent::Person(opponent), Opponent::Computer);
            play(settings, Place::offline(settings, start_of(game.variant, &opening)?, opponent)?).await
        }
        Command::Puzzle { link, .. } if !link.is_empty() => {
            let found =
                puzzle_link::open(&link.join(" ")).context("That isn't a puzzle's link, which has /puzzle in it.")?;
            puzzle(settings, found?).await
        }
        Command::Puzzle { game, wins_in, run: true, .. } => {
            puzzle(settings, Puzzles::at_random(game.variant, wins_in.unwrap_or(1))?).await
        }
        Command::Puzzle { game, wins_in, seed, .. } => {
            puzzle(settings, Puzzles::new(game.variant, wins_in, seed)?).await
        }
        Command::Profile => profile::run(settings).await,
        Command::Games { limit } => games::run(settings, limit).await,
        Command::Key { yes } => devices::print_key(settings, yes).await,
        Command::Link { code } if code.is_empty() => devices::print_link_code(settings).await,
        Command::Link { code } => devices::use_link_code(settings, &code.join(" ")).await,
        Command::SignOut { yes } => devices::sign_out(settings, yes).await,
        Command::Unlink { yes } => devices::unlink(settings, yes).await,
        Command::Erase { yes } => devices::erase(settings, yes).await,
        Command::Replay { source, variant, format } => replay::run(settings, &source, variant, format).await,
        Command::Analyze { game, moves } => analyze::run(settings.mode, game.variant, &moves),
        Command::Simulate { game, games, x, o, seed } => {
            simulate::run(settings.mode, game.variant, PerSeat { x, o }, games, seed.unwrap_or_else(rand::random))
        }
        Command::Bot(bot) => bot::run(settings, bot).await,
        Command::Brain => Ok(noughts_engine::speak_gomocup(io::stdin().lock(), io::stdout())?),
        Command::Manual { folder } => Ok(clap_mangen::generate_to(Cli::command(), folder)?),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "noughts", &mut script);
            Ok(io::stdout().write_all(&script)?)
        }
    }
}

/// Only the server can tell a group's code from a room's or an event's.
async fn enter(settings: &Settings, typed: &str, role: Role) -> Result<()> {
    match Place::enter(settings, typed, role).await {
        Err(failure) if groups::is_code_of_group(&failure) => match role {
            Role::Player => group::welcome_to(settings, &Group::enter(settings, typed).await?).await,
            Role::Spectator => group::show(settings, &Group::find(settings, Some(typed), Among::All).await?).await,
        },
        place => play(settings, place?).await,
    }
}

async fn play(settings: &Settings, place: Place) -> Result<()> {
    match settings.mode {
        Mode::Screen => screen::play(settings, place).await,
        Mode::Plain | Mode::Json => plain::play(settings, place).await,
    }
}

async fn puzzle(settings: &Settings, puzzles: Puzzles) -> Result<()> {
    match settings.mode {
        Mode::Screen => screen::puzzles(puzzles).await,
        Mode::Plain => plain::puzzles(settings, puzzles).await,
        Mode::Json => Ok(writeln!(io::stdout(), "{}", serde_json::to_string(&puzzles.for_json())?)?),
    }
}

fn empty_board(variant: Variant, opening: noughts_rules::Opening) -> Result<Game> {
    Game::new(variant, noughts_rules::Seat::X).with_opening(opening).context("--opening")
}

fn start_of(variant: Variant, opening: &Opening) -> Result<Game> {
    let empty = Game::new(variant, opening.first);
    let Some(list) = &opening.moves else { return empty.with_opening(opening.rule.opening).context("--opening") };
    let game = noughts_records::play_list(empty, list).context("--moves")?;
    match game.moves().last().filter(|_| game.outcome().is_some()) {
        Some(last) => Err(anyhow!("--moves: move {}, \"{last}\", ends the game", game.moves().len())),
        None => game.with_opening(opening.rule.opening).context("--opening"),
    }
}
