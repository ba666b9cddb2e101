//! `--visit`: being oneself on somebody else's computer, for one command.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use anyhow::Result;
use crossterm::cursor::MoveToPreviousLine;
use crossterm::terminal::{Clear, ClearType};
use tokio::time::timeout;

use super::devices::read_secret;
use crate::cli::Command;
use crate::devices::{self, Devices};
use crate::settings::{Mode, Settings};

/// The token is lost with this process anyway, so a server that doesn't answer is worth little waiting.
const SIGN_OUT_TIMEOUT: Duration = Duration::from_secs(3);

pub async fn run(settings: Settings, command: Option<Command>) -> Result<()> {
    let (typed, command) = match command {
        Some(Command::Link { code: words } | Command::Join { room: words }) if devices::is_secret(&words.join(" ")) => {
            (words.join(" "), None)
        }
        command => (ask_for_key(settings.mode)?, command),
    };
    let link = read_secret(&typed)?;
    let settings = &settings.into_visit(&link)?;
    devices::use_link_code(settings, &link).await?;
    let outcome = super::run_command(settings, command).await;
    let _ = timeout(SIGN_OUT_TIMEOUT, async { Devices::open_existing(settings).await?.sign_out().await }).await;
    outcome
}

/// The key is asked for, since one on the command line would stay in the shell's history.
fn ask_for_key(mode: Mode) -> Result<String> {
    if io::stdin().is_terminal() {
        write!(io::stderr(), "Your key: ")?;
    }
    let mut typed = String::new();
    io::stdin().read_line(&mut typed)?;
    if mode == Mode::Screen {
        crossterm::execute!(io::stderr(), MoveToPreviousLine(1), Clear(ClearType::CurrentLine))?;
    }
    Ok(typed)
}
