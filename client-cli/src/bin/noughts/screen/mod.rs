//! The full-screen mode. Each screen is a model, a function that updates it from a key, and a view that only reads.

mod board;
mod finished;
mod game;
mod grid;
mod input;
mod job_control;
mod layout;
mod letters;
mod list;
mod lobby;
mod menu;
mod move_list;
mod page;
mod picture;
mod qr;
mod review;
mod terminal;
mod theme;

use std::io::{self, Write};
use std::ops::ControlFlow;

use anyhow::Result;

use self::game::Exit;
use self::qr::Qr;
use self::terminal::Terminal;
use self::theme::Theme;
use crate::files::Preferences;
use crate::games::FinishedGame;
use crate::replay::Replay;
use crate::session::{Opponent, Place};
use crate::settings::Settings;
use crate::share::ShareLink;

pub async fn play(settings: &Settings, place: Place) -> Result<()> {
    let exit = visit(&mut Terminal::take_over()?, settings, place).await?;
    say_goodbye(settings, exit);
    Ok(())
}

/// Shows a place, and each that it leads to, until the player quits or leaves.
async fn visit(terminal: &mut Terminal, settings: &Settings, mut place: Place) -> Result<Exit> {
    loop {
        place = match place {
            Place::Room(mut session) => match game::run(terminal, &mut session).await? {
                Exit::Left => match session.into_lobby() {
                    Some(lobby) => Place::Lobby(Box::new(lobby)),
                    None => return Ok(Exit::Left),
                },
                Exit::ToComputer(start) => {
                    let level = settings.home.read::<Preferences>().unwrap_or_default().level_for(start.variant());
                    Place::offline(settings, *start, Opponent::Computer(level))?
                }
                exit => return Ok(exit),
            },
            Place::Lobby(mut lobby) => match lobby::run(terminal, &mut lobby).await? {
                ControlFlow::Continue(entry) => Place::Room(Box::new(lobby.into_room(settings, entry))),
                ControlFlow::Break(exit) => return Ok(exit),
            },
        };
    }
}

pub async fn menu(settings: &Settings) -> Result<()> {
    let exit = menu::run(&mut Terminal::take_over()?, settings).await?;
    say_goodbye(settings, exit);
    Ok(())
}

pub async fn replay(replay: Replay) -> Result<()> {
    review::run(&mut Terminal::take_over()?, replay).await
}

pub async fn games(games: &[FinishedGame]) -> Result<()> {
    finished::run(&mut Terminal::take_over()?, games).await
}

/// Among ordinary output, without taking the screen.
pub fn print_qr(link: &ShareLink) -> io::Result<()> {
    Qr::of(link, Theme::from_environment()).map_or(Ok(()), |qr| write!(io::stdout(), "{}", qr.to_ansi()))
}

fn say_goodbye(settings: &Settings, exit: Exit) {
    if exit == (Exit::Quit { can_resume: true }) {
        // After a hang-up there is nobody to tell.
        let _ = writeln!(io::stdout(), "Your seat is kept. To come back: {}", settings.resume_command());
    }
}
