use std::io::{self, Write};

use anyhow::Result;

use crate::settings::{Mode, Settings};
use crate::{games, screen, words};

pub async fn run(settings: &Settings, limit: usize) -> Result<()> {
    let (games, problems) = games::list(settings, limit).await?;
    let mut out = io::stdout();
    match settings.mode {
        Mode::Json => {
            let mut records = Vec::new();
            for game in &games {
                let mut record = serde_json::to_value(&game.record)?;
                record["link"] = game.link.as_ref().map(|link| link.url.as_str()).into();
                records.push(record);
            }
            return Ok(writeln!(out, "{}", serde_json::json!({ "games": records, "problems": problems }))?);
        }
        _ if games.is_empty() => writeln!(out, "{}", words::NO_GAMES)?,
        Mode::Screen => screen::games(settings, &games).await?,
        Mode::Plain => {
            for game in &games {
                writeln!(out, "{}. {}\n  {}", game.summary(), game.outcome(), game.reference())?;
            }
        }
    }
    Ok(problems.iter().try_for_each(|problem| writeln!(io::stderr(), "{problem}"))?)
}
