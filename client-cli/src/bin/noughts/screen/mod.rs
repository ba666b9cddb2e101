//! The full-screen mode. Each screen is a model, a function that updates it from a key, and a view that only reads.

mod board;
mod game;
mod invite;
mod layout;
mod menu;
mod page;
mod review;
mod terminal;
mod theme;

use std::io::{self, Write};

use anyhow::Result;

use self::game::Exit;
use self::terminal::Terminal;
use crate::replay::Replay;
use crate::session::Session;
use crate::session::view::RoomView;
use crate::settings::Settings;

pub async fn play(settings: &Settings, session: Session, room: RoomView) -> Result<()> {
    let exit = game::run(&mut Terminal::take_over()?, session, room, &settings.home).await?;
    say_goodbye(settings, exit)
}

pub async fn menu(settings: &Settings) -> Result<()> {
    let exit = menu::run(&mut Terminal::take_over()?, settings).await?;
    say_goodbye(settings, exit)
}

pub async fn replay(replay: Replay) -> Result<()> {
    review::run(&mut Terminal::take_over()?, replay).await
}

fn say_goodbye(settings: &Settings, exit: Exit) -> Result<()> {
    if exit == (Exit::Quit { can_resume: true }) {
        // After a hang-up there is nobody to tell.
        let _ = writeln!(io::stdout(), "Your seat is kept. To come back: {}", settings.resume_command());
    }
    Ok(())
}
