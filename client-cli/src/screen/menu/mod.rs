//! The home screen, and the way from it to every other.

mod devices;
mod draw;
mod groups;
mod model;
mod picker;

use std::pin::pin;

use anyhow::{Context, Result, ensure};
use futures_util::FutureExt;
use noughts_client::{ClientError, Fault};
use noughts_protocol::{EventOptions, Link, LinkKind};
use noughts_rules::{Game, Opening, Seat};

use self::model::{Choice, Item, Menu};
use super::game::Exit;
use super::input::{Debounce, ENTER};
use super::terminal::Terminal;
use super::{finished, page, puzzle, review};
use crate::files::Preferences;
use crate::groups::is_code_of_group;
use crate::profile::Report;
use crate::puzzles::Puzzles;
use crate::replay::Replay;
use crate::session::{Opponent, Place, Role};
use crate::settings::Settings;
use crate::{games, puzzle_link, survey, words};

const LISTED_GAMES: usize = 100;

pub async fn run(terminal: &mut Terminal, settings: &Settings) -> Result<Exit> {
    let preferences = settings.home.read::<Preferences>();
    let problem = preferences.as_ref().err().map(words::failure);
    let mut menu = Menu::new(preferences.unwrap_or_default());
    menu.notice = problem;
    let mut debounce = Debounce::default();
    loop {
        menu.corner = corner(settings)?;
        let choice = choose(&mut menu, debounce, terminal, settings).await?;
        // Play goes on without them, and a file that can't be read was reported at the start.
        let _ = settings.home.update(|preferences| menu.save_to(preferences));
        let Choice::Open(item) = choice else { return Ok(Exit::Quit { can_resume: false }) };

        menu.notice = Some("One moment...".into());
        terminal.draw(|buffer, theme| draw::draw(&menu, buffer, theme))?;
        menu.notice = None;
        match open(item, &mut menu, terminal, settings).await {
            Ok(None) => {}
            Ok(Some(place)) => match super::visit(terminal, settings, place).await? {
                Exit::Left => menu.set_resumable(Vec::new()),
                quit => return Ok(quit),
            },
            Err(cause) => menu.notice = Some(explain(&cause)),
        }
        debounce = Debounce::after_enter();
    }
}

fn corner(settings: &Settings) -> Result<String> {
    Ok(format!("{}   {}", settings.name()?, settings.server()?))
}

async fn choose(
    menu: &mut Menu,
    mut debounce: Debounce,
    terminal: &mut Terminal,
    settings: &Settings,
) -> Result<Choice> {
    terminal.capture_mouse(false)?;
    terminal.set_title("noughts")?;
    let mut search = pin!(survey::run(settings).fuse());
    loop {
        terminal.draw(|buffer, theme| draw::draw(menu, buffer, theme))?;
        tokio::select! {
            input = terminal.input() => {
                let is_stray = debounce.is_repeat(&input) && input == ENTER;
                if !is_stray && let Some(choice) = menu.handle(&input) {
                    return Ok(choice);
                }
            }
            Ok(survey::Survey { resumable, failures, has_seek, has_groups }) = &mut search => {
                // The server may have a newer name, from a rename on another device.
                menu.corner = corner(settings)?;
                menu.has_seek = has_seek;
                menu.has_groups = has_groups;
                menu.set_resumable(resumable);
                // A server that is down isn't worth a word until it is wanted. Being signed out of one is.
                let rejection = failures.iter().find(|cause| !cause.is::<ClientError>());
                menu.notice = rejection.map(words::failure).or(menu.notice.take());
            }
        }
    }
}

/// Gives the game to play, if the item leads to one.
async fn open(item: Item, menu: &mut Menu, terminal: &mut Terminal, settings: &Settings) -> Result<Option<Place>> {
    let start = Game::new(menu.variant, Seat::X).with_opening(menu.opening_for(item))?;
    let place = match item {
        Item::Resume => {
            let game = menu.resumable.get(menu.resume_index).context("That game has ended.")?;
            terminal.unless_cancelled(Place::resume(settings, game)).await
        }
        Item::Friend => {
            terminal
                .unless_cancelled(Place::create(settings, &settings.server()?, &start, menu.time_control()?, None))
                .await
        }
        Item::Anyone => terminal.unless_cancelled(Place::seek(settings, &start, menu.time_control()?)).await,
        Item::Event => {
            let options = EventOptions {
                format: Some(menu.format),
                variant: Some(menu.variant.to_string()),
                opening: Some(start.opening().to_string()),
                games: (start.opening() == Opening::Swap2).then_some(1),
                clock: menu.time_control()?,
                ..EventOptions::default()
            };
            terminal.unless_cancelled(Place::create_event(settings, &settings.server()?, options)).await
        }
        Item::Join => return open_typed(Role::Player, menu, terminal, settings).await,
        Item::Watch => return open_typed(Role::Spectator, menu, terminal, settings).await,
        Item::Computer => Some(Place::offline(settings, start, Opponent::Computer(menu.level))),
        Item::TwoHere => Some(Place::offline(settings, start, Opponent::Person(None))),
        Item::Game | Item::Clock | Item::Opening => {
            menu.set_variant(picker::choose(terminal, menu.variant).await?);
            None
        }
        Item::Puzzles => {
            puzzle::run(terminal, Puzzles::new(menu.variant, None, None)?).await?;
            None
        }
        Item::Groups => {
            menu.notice = groups::choose(terminal, settings).await?;
            None
        }
        Item::Profile => {
            if let Some(report) = terminal.unless_cancelled(Report::gather(settings)).await {
                page::show(terminal, "Profile", &report?.lines()).await?;
            }
            None
        }
        Item::Finished => {
            if let Some((games, problems)) =
                terminal.unless_cancelled(games::list(settings, LISTED_GAMES)).await.transpose()?
            {
                let exit = finished::run(terminal, &games).await?;
                menu.notice = problems.into_iter().next().or_else(|| games.is_empty().then(|| words::NO_GAMES.into()));
                return super::start_next_game(terminal, settings, exit).await;
            }
            None
        }
        Item::Devices => {
            menu.notice = devices::run(terminal, settings).await?;
            None
        }
    };
    place.transpose()
}

/// The one field takes any code or link. What was typed stays unless it worked.
async fn open_typed(
    role: Role,
    menu: &mut Menu,
    terminal: &mut Terminal,
    settings: &Settings,
) -> Result<Option<Place>> {
    let place = match menu.typed.parse::<Link>() {
        _ if let Some(puzzles) = puzzle_link::open(&menu.typed) => {
            puzzle::run(terminal, puzzles?).await?;
            None
        }
        Ok(link) if link.kind == LinkKind::LinkCode => {
            menu.notice = devices::use_link_code(terminal, settings, &link).await?;
            None
        }
        Ok(link) if link.kind == LinkKind::Game => {
            let Some(game) = terminal.unless_cancelled(games::find(settings, &menu.typed)).await else {
                return Ok(None);
            };
            let exit = review::run(terminal, Replay::of_game(&game?)?.at(&menu.typed)).await?;
            super::start_next_game(terminal, settings, exit).await?
        }
        _ => match terminal.unless_cancelled(Place::enter(settings, &menu.typed, role)).await {
            Some(Err(failure)) if is_code_of_group(&failure) => {
                ensure!(role == Role::Player, "That is a group's code. To join the group, type it under Join.");
                menu.notice = groups::enter(terminal, settings, &menu.typed).await?;
                None
            }
            place => place.transpose()?,
        },
    };
    menu.typed.clear();
    Ok(place)
}

fn explain(cause: &anyhow::Error) -> String {
    match cause.downcast_ref().and_then(ClientError::fault) {
        Some(Fault::NotListening | Fault::NoAnswer) => {
            format!("{}. You can play without a server: the computer, or two on this device.", words::failure(cause))
        }
        _ => words::failure_with_advice(cause),
    }
}
