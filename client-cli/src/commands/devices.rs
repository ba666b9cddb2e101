//! `link`, `key`, `sign-out`, `unlink` and `erase`.

use std::io::{self, IsTerminal, Write};

use anyhow::{Result, bail};
use noughts_protocol::{CodeError, Link, ServerMessage};

use super::dialogue::{print_message, report, require_yes};
use crate::devices::{self, Devices, Secret};
use crate::screen;
use crate::settings::{Mode, Settings};
use crate::words;

pub async fn print_link_code(settings: &Settings) -> Result<()> {
    print_secret(settings, &mut Devices::open(settings).await?, Secret::OneTimeCode).await
}

pub async fn print_key(settings: &Settings, is_confirmed: bool) -> Result<()> {
    let mut devices = Devices::open(settings).await?;
    if let Some(question) = devices.new_key_question() {
        require_yes(is_confirmed, question)?;
    }
    print_secret(settings, &mut devices, Secret::Key).await
}

pub async fn print_secret(settings: &Settings, devices: &mut Devices, secret: Secret) -> Result<()> {
    let (code, link) = devices.new_secret(secret).await?;
    if settings.mode == Mode::Json {
        return print_message(ServerMessage::LinkCode(code));
    }
    if settings.mode == Mode::Screen {
        screen::print_qr(&link)?;
    }
    let mut out = io::stdout();
    writeln!(out, "{}\n{}\n{}", devices::labelled(&code), link.url, devices::instructions(&code))?;
    if !link.works_elsewhere {
        writeln!(out, "{}", words::LOOPBACK_WARNING)?;
    }
    Ok(())
}

/// The error doesn't quote the text, which may hold a secret that still works.
pub fn read_secret(typed: &str) -> Result<Link> {
    match typed.parse() {
        Ok(link) => Ok(link),
        Err(cause @ (CodeError::KeyLength(_) | CodeError::KeyCharacter(_) | CodeError::LinkCode)) => bail!(cause),
        Err(_) => bail!(devices::NOT_A_SECRET),
    }
}

pub async fn use_link_code(settings: &Settings, typed: &str) -> Result<()> {
    report(settings, &devices::use_link_code(settings, &read_secret(typed)?).await?)
}

pub async fn unlink(settings: &Settings, is_confirmed: bool) -> Result<()> {
    let mut devices = Devices::open_existing(settings).await?;
    // Linking again undoes it, so a script may go ahead unasked, unless it would void a key that someone has saved.
    if io::stdin().is_terminal() || devices.0.welcome().has_key {
        require_yes(is_confirmed, &devices.unlink_question())?;
    }
    report(settings, &devices.unlink().await?)
}

pub async fn sign_out(settings: &Settings, is_confirmed: bool) -> Result<()> {
    let mut devices = Devices::open_existing(settings).await?;
    require_yes(is_confirmed, &devices.sign_out_question())?;
    report(settings, &devices.sign_out().await?)
}

pub async fn erase(settings: &Settings, is_confirmed: bool) -> Result<()> {
    let mut devices = Devices::open_existing(settings).await?;
    require_yes(is_confirmed, &devices.erase_question())?;
    report(settings, &devices.erase().await?)
}
