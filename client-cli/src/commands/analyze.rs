use std::io::{self, Write};

use anyhow::Result;
use noughts_protocol::api::MoveValue;
use noughts_rules::{Game, Seat, Variant};

use crate::settings::Mode;
use crate::words;

pub fn run(mode: Mode, variant: Variant, moves: &[String]) -> Result<()> {
    let game = noughts_records::play_list(Game::new(variant, Seat::X), &moves.join(" "))?;
    let mut out = io::stdout().lock();
    if mode == Mode::Json {
        let turn = game.outcome().is_none().then(|| game.turn());
        let study = noughts_engine::study(&game);
        let values: Vec<MoveValue> = study.values.into_iter().map(MoveValue::from).collect();
        let mut analysis = serde_json::json!({ "turn": turn, "moves": values });
        if let Some(best) = study.line.first() {
            analysis["best"] = best.to_string().into();
        }
        return Ok(writeln!(out, "{analysis}")?);
    }
    let values: Vec<MoveValue> = noughts_engine::analyze(&game).into_iter().map(MoveValue::from).collect();
    match game.outcome() {
        Some(outcome) => writeln!(out, "{}", words::result(&outcome.into(), None, |seat| seat.to_string()))?,
        None => writeln!(out, "{} to move.", game.turn())?,
    }
    // A big board has hundreds of moves with one value. They share a line.
    for group in values.chunk_by(|a, b| (a.value, a.plies) == (b.value, b.plies)) {
        let names: Vec<&str> = group.iter().map(|option| option.notation.as_str()).collect();
        let names = match names.len() {
            ..=32 => names.join(" "),
            all if all == values.len() => format!("all {all} moves"),
            others => format!("{others} other moves"),
        };
        let plies =
            group[0].plies.map(|plies| format!(" ({})", words::count(plies, "ply", "plies"))).unwrap_or_default();
        writeln!(out, "  {:<24}{names}", words::value(&group[0]) + &plies)?;
    }
    Ok(())
}
