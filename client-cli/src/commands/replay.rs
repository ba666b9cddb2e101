//! Finds the game to replay, and shows it.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use noughts_protocol::Player;
use noughts_protocol::api::GameRecord;
use noughts_records::{Format, Record};
use noughts_rules::{Game, Move, PerSeat, Variant};

use crate::replay::Replay;
use crate::settings::{Mode, Settings};
use crate::{games, screen, words};

pub async fn run(settings: &Settings, source: &Path, variant: Option<Variant>, format: Option<Format>) -> Result<()> {
    let (mut replay, record) = if source.exists() {
        (read_file(source, variant).with_context(|| format!("can't replay {}", source.display()))?, None)
    } else {
        let typed = source.to_string_lossy();
        let game = games::find(settings, &typed).await?;
        (Replay::of_game(&game)?.at(&typed), Some(game.record))
    };
    let problem = replay.problem.clone();
    if let Some(format) = format {
        // Part of a game would pass for the whole of it.
        if problem.is_none() {
            let played = Record::new(replay.game.clone(), replay.names.clone(), replay.result().cloned());
            let played = Record { opening: replay.opening, ..played };
            write!(io::stdout(), "{}", noughts_records::write(&played, format)?)?;
        }
    } else if settings.mode == Mode::Screen {
        screen::replay(settings, replay).await?;
    } else {
        replay.analysis = Some(replay.analysis_job()());
        let text = if settings.mode == Mode::Json { json(&replay, record)? } else { lines(&replay) };
        writeln!(io::stdout(), "{text}")?;
    }
    problem.map_or(Ok(()), |problem| Err(anyhow!("{}, {problem}", source.display())))
}

fn read_file(path: &Path, variant: Option<Variant>) -> Result<Replay> {
    let mut bytes = Vec::new();
    File::open(path)?.take(noughts_records::MAX_BYTES + 1).read_to_end(&mut bytes)?;
    Ok(Replay::new(noughts_records::read(&bytes, path, variant)?))
}

fn lines(replay: &Replay) -> String {
    let mut lines = vec![replay.title()];
    lines.extend((1..replay.positions.len()).map(|step| replay.comment(step)));
    lines.extend(replay.deciding_move().and_then(|step| replay.retry_from(step)).map(|game| retry_command(&game)));
    lines.extend(replay.positions.last().map(|last| words::board(last, replay.sides())).unwrap_or_default());
    lines.push(replay.ending());
    lines.join("\n")
}

fn retry_command(game: &Game) -> String {
    let moves = game.moves().iter().map(Move::to_string).collect::<Vec<_>>().join(" ");
    let (variant, first) = (game.variant(), game.first().to_string().to_lowercase());
    format!(
        "To try again from there: noughts play --variant {variant} --computer hard --first {first} --moves \"{moves}\""
    )
}

/// A record that `replay` can open again.
fn json(replay: &Replay, record: Option<GameRecord>) -> Result<String> {
    let game = &replay.game;
    let players = replay
        .names
        .as_ref()
        .map(|names| PerSeat::from_fn(|seat| Player::new(Default::default(), names[seat].clone())));
    let mut saved = match record {
        Some(record) => serde_json::to_value(record)?,
        None => serde_json::json!({
            "variant": game.variant().id(), "first": game.first(), "players": players, "result": replay.result(),
            "moves": game.moves().iter().map(Move::to_string).collect::<Vec<_>>(),
        }),
    };
    saved["opening"] = serde_json::to_value(replay.opening)?;
    saved["version"] = noughts_records::JSON_VERSION.into();
    saved["size"] = game.shape().size().into();
    saved["analysis"] = serde_json::to_value(&replay.analysis)?;
    Ok(saved.to_string())
}
