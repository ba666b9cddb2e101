//! Finds the game to replay, and shows it.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use noughts_client::{ClientError, Server};
use noughts_protocol::api::GameRecord;
use noughts_protocol::{ErrorKind, Player};
use noughts_rules::{Move, PerSeat, Variant};

use crate::files::{History, transcript};
use crate::replay::Replay;
use crate::settings::{Mode, Settings};
use crate::{screen, words};

pub async fn run(settings: &Settings, source: &Path, variant: Option<Variant>) -> Result<()> {
    let (mut replay, record) = if source.exists() {
        (read_file(source, variant).with_context(|| format!("can't replay {}", source.display()))?, None)
    } else {
        let typed = source.to_string_lossy();
        let record = find(settings, &typed).await?;
        let linked_move = typed.rsplit_once('#').and_then(|(_, number)| number.trim().parse().ok());
        (Replay { linked_move, ..Replay::of_record(&record)? }, Some(record))
    };
    let problem = replay.problem.clone();
    if settings.mode == Mode::Screen {
        screen::replay(replay).await?;
    } else {
        replay.analysis = Some(replay.analysis_job()());
        let text = if settings.mode == Mode::Json { json(&replay, record)? } else { lines(&replay) };
        writeln!(io::stdout(), "{text}")?;
    }
    problem.map_or(Ok(()), |problem| Err(anyhow!("{}, {problem}", source.display())))
}

fn read_file(path: &Path, variant: Option<Variant>) -> Result<Replay> {
    let mut bytes = Vec::new();
    File::open(path)?.take(transcript::MAX_BYTES + 1).read_to_end(&mut bytes)?;
    Ok(Replay::new(transcript::read(&bytes, variant)?))
}

/// On this device, then on the server that a link names, or else on each that the player knows.
async fn find(settings: &Settings, typed: &str) -> Result<GameRecord> {
    let is_link = Server::of_link(typed).is_some();
    let path = typed.split(['?', '#']).next().unwrap_or_default().trim().trim_end_matches('/');
    let id = if is_link { path.rsplit('/').next().unwrap_or_default() } else { typed.trim() };
    if id.is_empty() || !id.chars().all(|c| c.is_ascii_alphanumeric() || c == '-') {
        bail!("there is no file {typed}");
    }
    if let Some(record) = History::read(&settings.home)?.games.into_iter().find(|record| record.id == id) {
        return Ok(record);
    }
    let mut servers = if is_link { Vec::new() } else { settings.known_servers()? };
    if servers.is_empty() {
        servers.push(settings.server(Some(typed))?);
    }
    let mut failure = anyhow!("there is no file or finished game {id}; `noughts profile` lists your games' ids");
    for server in servers {
        match server.get(&format!("/api/games/{id}")).await {
            Ok(record) => return Ok(record),
            Err(ClientError::Refused(error)) if error.kind == ErrorKind::NotFound => {}
            Err(cause) => failure = anyhow!(cause).context(format!("{id} isn't a file or a game on this device")),
        }
    }
    Err(failure)
}

fn lines(replay: &Replay) -> String {
    let mut lines = vec![replay.title()];
    lines.extend((1..replay.positions.len()).map(|step| replay.comment(step)));
    lines.extend(replay.positions.last().map(words::board).unwrap_or_default());
    lines.push(replay.ending());
    lines.join("\n")
}

/// A record that `replay` can open again.
fn json(replay: &Replay, record: Option<GameRecord>) -> Result<String> {
    let game = &replay.game;
    let players =
        replay.names.as_ref().map(|names| PerSeat::from_fn(|seat| Player::new(String::new(), names[seat].clone())));
    let mut saved = match record {
        Some(record) => serde_json::to_value(record)?,
        None => serde_json::json!({
            "variant": game.variant().id(), "first": game.first(), "players": players, "result": replay.result(),
            "moves": game.moves().iter().map(Move::to_string).collect::<Vec<_>>(),
        }),
    };
    saved["version"] = transcript::VERSION.into();
    saved["size"] = game.shape().size().into();
    saved["analysis"] = serde_json::to_value(&replay.analysis)?;
    Ok(saved.to_string())
}
