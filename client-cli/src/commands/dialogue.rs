//! What a command that takes no screen asks and says.

use std::io::{self, IsTerminal, Write};

use anyhow::{Result, ensure};
use noughts_protocol::{Envelope, ServerMessage};

use crate::settings::{Mode, Settings};
use crate::words::printable;

/// Nothing else runs while it waits, so the connection may have to be made again afterwards.
pub fn confirm(question: &str) -> Result<()> {
    write!(io::stderr(), "{} (y/n) ", printable(question))?;
    let mut answer = String::new();
    io::stdin().read_line(&mut answer)?;
    ensure!(["y", "yes"].contains(&answer.trim().to_lowercase().as_str()), "Nothing was changed.");
    Ok(())
}

/// Asks a person, unless they gave `--yes`. A script must give that.
pub fn require_yes(is_confirmed: bool, question: &str) -> Result<()> {
    if is_confirmed {
        return Ok(());
    }
    ensure!(io::stdin().is_terminal(), "{question} To go ahead, add --yes.");
    confirm(question)
}

pub fn report(settings: &Settings, sentence: &str) -> Result<()> {
    match settings.mode {
        Mode::Json => writeln!(io::stdout(), "{}", serde_json::json!({ "message": sentence }))?,
        Mode::Plain | Mode::Screen => writeln!(io::stdout(), "{}", printable(sentence))?,
    }
    Ok(())
}

pub fn print_message(message: ServerMessage) -> Result<()> {
    Ok(writeln!(io::stdout(), "{}", Envelope::new(message, None).to_json())?)
}
