//! The full-screen mode. Each screen is a model, a function that updates it from a key, and a view that only reads.

mod board;
mod game;
mod game_view;
mod invite;
mod layout;
mod menu;
mod page;
mod review;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;

use std::io::{self, Write};

use anyhow::Result;

use self::game::Exit;
use self::terminal::Terminal;
use crate::replay::Replay;
use crate::setting::Setting;
use crate::sitting::Sitting;
use crate::table::Table;

pub async fn play(setting: &Setting, table: Table, sitting: Sitting) -> Result<()> {
    let exit = game::run(&mut Terminal::take_over()?, table, sitting).await?;
    say_goodbye(setting, exit)
}

pub async fn menu(setting: &Setting) -> Result<()> {
    let exit = menu::run(&mut Terminal::take_over()?, setting).await?;
    say_goodbye(setting, exit)
}

pub async fn replay(replay: Replay) -> Result<()> {
    review::run(&mut Terminal::take_over()?, replay).await
}

fn say_goodbye(setting: &Setting, exit: Exit) -> Result<()> {
    if exit == (Exit::Quit { can_resume: true }) {
        // After a hang-up there is nobody to tell.
        let _ = writeln!(io::stdout(), "Your seat is kept. To come back: {}", setting.resume_command());
    }
    Ok(())
}
