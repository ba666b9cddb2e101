//! The full-screen mode. Each screen is a model, a function that updates it from a key, and a view that only reads.

mod board;
mod cursor;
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
mod puzzle;
mod qr;
mod review;
#[cfg(test)]
mod snapshot;
mod stones;
mod terminal;
mod text;
mod theme;
mod typed_square;

use std::io::{self, Write};
use std::ops::ControlFlow;

use anyhow::Result;

use self::game::Exit;
use self::qr::Qr;
use self::terminal::Terminal;
use self::theme::Theme;
pub use self::typed_square::is_column;
use crate::files::Preferences;
use crate::games::FinishedGame;
use crate::groups::report::Chart;
use crate::puzzles::Puzzles;
use crate::replay::Replay;
use crate::session::{Opponent, Place};
use crate::settings::Settings;
use crate::share::ShareLink;
use crate::survey;

pub async fn play(settings: &Settings, place: Place) -> Result<()> {
    let exit = visit(&mut Terminal::take_over()?, settings, place).await?;
    say_goodbye(settings, exit).await;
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
                exit @ (Exit::Quit { .. } | Exit::QuitSlowGame { .. }) => return Ok(exit),
                exit => match start_next_game(terminal, settings, exit).await? {
                    Some(place) => place,
                    None => return Ok(Exit::Left),
                },
            },
            Place::Lobby(mut lobby) => match lobby::run(terminal, &mut lobby).await? {
                ControlFlow::Continue(entry) => Place::Room(Box::new(lobby.into_room(settings, entry))),
                ControlFlow::Break(exit) => return Ok(exit),
            },
        };
    }
}

/// The new game that an exit asks for, if it does and the player waits for it.
async fn start_next_game(terminal: &mut Terminal, settings: &Settings, exit: Exit) -> Result<Option<Place>> {
    match exit {
        Exit::ToComputer(start) => {
            let level = settings.home.read::<Preferences>().unwrap_or_default().level_for(start.variant());
            Place::offline(settings, *start, Opponent::Computer(level)).map(Some)
        }
        Exit::ToFriend(start) => {
            let server = settings.server()?;
            terminal.unless_cancelled(Place::create(settings, &server, &start, None, None)).await.transpose()
        }
        Exit::Quit { .. } | Exit::QuitSlowGame { .. } | Exit::Left => Ok(None),
    }
}

/// After a replay, plays any game that the player asked for there.
async fn play_after_replay(mut terminal: Terminal, settings: &Settings, exit: Exit) -> Result<()> {
    let Some(place) = start_next_game(&mut terminal, settings, exit).await? else { return Ok(()) };
    let exit = visit(&mut terminal, settings, place).await?;
    drop(terminal);
    say_goodbye(settings, exit).await;
    Ok(())
}

pub async fn menu(settings: &Settings) -> Result<()> {
    let exit = menu::run(&mut Terminal::take_over()?, settings).await?;
    say_goodbye(settings, exit).await;
    Ok(())
}

pub async fn replay(settings: &Settings, replay: Replay) -> Result<()> {
    let mut terminal = Terminal::take_over()?;
    let exit = review::run(&mut terminal, replay).await?;
    play_after_replay(terminal, settings, exit).await
}

pub async fn games(settings: &Settings, games: &[FinishedGame]) -> Result<()> {
    let mut terminal = Terminal::take_over()?;
    let exit = finished::run(&mut terminal, games).await?;
    play_after_replay(terminal, settings, exit).await
}

pub async fn puzzles(puzzles: Puzzles) -> Result<()> {
    puzzle::run(&mut Terminal::take_over()?, puzzles).await
}

/// Prints a QR code among ordinary output, without taking over the screen.
pub fn print_qr(link: &ShareLink) -> io::Result<()> {
    Qr::of(link, Theme::from_environment()).map_or(Ok(()), |qr| write!(io::stdout(), "{}", qr.to_ansi()))
}

/// The way to draw ratings over time on this terminal.
pub fn chart() -> Chart {
    Chart::Marks(Theme::from_environment().pick("▁▂▃▄▅▆▇█", "_.-'^"))
}

/// Says how to come back, and after a slow game, which others wait.
async fn say_goodbye(settings: &Settings, exit: Exit) {
    if matches!(exit, Exit::Quit { can_resume: true } | Exit::QuitSlowGame { can_resume: true, .. }) {
        // After a hang-up there is nobody to tell.
        let _ = writeln!(io::stdout(), "Your seat is kept. To come back: {}", settings.resume_command());
    }
    if let Exit::QuitSlowGame { room, .. } = exit
        && let Some(sentence) = survey::about_other_games(settings, room).await
    {
        let _ = writeln!(io::stdout(), "{sentence}");
    }
}
