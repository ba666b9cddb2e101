//! `noughts resume`: going back to what is most pressing, or listing all that waits.

use std::io::{self, Write};

use anyhow::{Result, anyhow};
use serde_json::json;

use crate::session::Place;
use crate::settings::{Mode, Settings};
use crate::survey::{self, Resumable, Survey};
use crate::words;

pub async fn run(settings: &Settings, is_listing: bool) -> Result<()> {
    let Survey { resumable, failures, .. } = survey::run(settings).await?;
    let Some(first) = resumable.first() else {
        let nothing = || anyhow!("You have no unfinished game. Start one with `noughts create`.");
        return Err(failures.into_iter().next().unwrap_or_else(nothing));
    };
    if !is_listing {
        return super::play(settings, Place::resume(settings, first).await?).await;
    }
    let mut out = io::stdout();
    if settings.mode == Mode::Json {
        let row = |each: &Resumable| json!({"label": each.destination.label(), "link": each.link().url});
        return Ok(writeln!(out, "{}", json!({"waiting": Vec::from_iter(resumable.iter().map(row))}))?);
    }
    for each in &resumable {
        writeln!(out, "{}\n  noughts join {}", each.destination.label(), each.link().url)?;
        for row in each.destination.small_board() {
            writeln!(out, "    {}", words::printable(row))?;
        }
    }
    Ok(())
}
