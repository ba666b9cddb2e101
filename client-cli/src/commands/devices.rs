//! `link`, `sign-out`, `unlink` and `erase`.

use std::io::{self, IsTerminal, Write};

use anyhow::{Result, bail, ensure};
use noughts_protocol::{Envelope, ServerMessage};

use crate::devices::{self, Devices};
use crate::screen;
use crate::settings::{Mode, Settings};
use crate::words::{self, printable};

pub async fn print_link_code(settings: &Settings) -> Result<()> {
    let mut devices = Devices::open(settings).await?;
    let (code, link) = devices.new_link_code().await?;
    let mut out = io::stdout();
    if settings.mode == Mode::Json {
        return Ok(writeln!(out, "{}", Envelope::new(ServerMessage::LinkCode(code), None).to_json())?);
    }
    if settings.mode == Mode::Screen {
        screen::print_qr(&link)?;
    }
    writeln!(out, "Code: {}\n{}\n{}", words::link_code(&code), link.url, devices::link_instructions(&code))?;
    if !link.works_elsewhere {
        writeln!(out, "{}", words::LOOPBACK_WARNING)?;
    }
    Ok(())
}

pub async fn use_link_code(settings: &Settings, typed: &str) -> Result<()> {
    // The error doesn't quote the text, which may hold a code that still works.
    let Ok(link) = typed.parse() else {
        bail!("That isn't a code for another device, which has ten characters. `noughts link` makes one.");
    };
    report(settings, &devices::use_link_code(settings, &link).await?)
}

pub async fn unlink(settings: &Settings, is_confirmed: bool) -> Result<()> {
    let mut devices = Devices::open_existing(settings).await?;
    // A script may go ahead unasked, since linking again undoes it.
    if !is_confirmed && io::stdin().is_terminal() {
        confirm(&devices.unlink_question())?;
    }
    report(settings, &devices.unlink().await?)
}

pub async fn sign_out(settings: &Settings, is_confirmed: bool) -> Result<()> {
    let mut devices = Devices::open_existing(settings).await?;
    if !is_confirmed {
        ensure!(io::stdin().is_terminal(), "{} To go ahead, add --yes.", devices.sign_out_question());
        confirm(&devices.sign_out_question())?;
    }
    report(settings, &devices.sign_out().await?)
}

pub async fn erase(settings: &Settings, is_confirmed: bool) -> Result<()> {
    let mut devices = Devices::open_existing(settings).await?;
    if !is_confirmed {
        ensure!(io::stdin().is_terminal(), "{} To go ahead, add --yes.", devices.erase_question());
        confirm(&devices.erase_question())?;
    }
    report(settings, &devices.erase().await?)
}

/// Nothing else runs while it waits, so the connection may have to be made again afterwards.
fn confirm(question: &str) -> Result<()> {
    write!(io::stderr(), "{} (y/n) ", printable(question))?;
    let mut answer = String::new();
    io::stdin().read_line(&mut answer)?;
    ensure!(["y", "yes"].contains(&answer.trim().to_lowercase().as_str()), "Nothing was changed.");
    Ok(())
}

fn report(settings: &Settings, sentence: &str) -> Result<()> {
    match settings.mode {
        Mode::Json => writeln!(io::stdout(), "{}", serde_json::json!({ "message": sentence }))?,
        Mode::Plain | Mode::Screen => writeln!(io::stdout(), "{}", printable(sentence))?,
    }
    Ok(())
}
