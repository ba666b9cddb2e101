//! What `noughts replay --json` writes, and a server's record of a game.

use noughts_protocol::{GameResult, Player};
use noughts_rules::{PerSeat, Seat, Variant};
use serde::Deserialize;

use crate::board;
use crate::error::{Error, Result};
use crate::record::{Place, Record};

/// The newest `version` of a JSON record that can be read.
pub const JSON_VERSION: u32 = 1;

#[derive(Deserialize)]
struct Version {
    version: Option<u32>,
}

#[derive(Deserialize)]
struct Saved {
    variant: String,
    size: Option<u8>,
    first: Seat,
    moves: Vec<String>,
    players: Option<PerSeat<Player>>,
    result: Option<GameResult>,
}

pub(crate) fn read(text: &str) -> Result<Record> {
    let unfit = |cause: serde_json::Error| Error::new(format!("it isn't one game's record: {cause}"));
    // The version comes first, since a newer record may have another layout.
    let Version { version } = serde_json::from_str(text).map_err(unfit)?;
    if let Some(newer) = version.filter(|&version| version > JSON_VERSION) {
        return Err(Error::new(format!("it was written by a newer noughts (format {newer})")));
    }
    let saved: Saved = serde_json::from_str(text).map_err(unfit)?;
    let variant: Variant = saved.variant.parse().map_err(Error::new)?;
    let game = board::empty(variant, saved.first, saved.size.unwrap_or(variant.shape().size()).into())?;
    let moves = saved.moves.iter().map(|text| text.parse().map_err(|_| Error::not_a_move(text)));
    let mut record = Record::played(game, (1..).map(Place::Move).zip(moves));
    record.names = saved.players.map(|PerSeat { x, o }| PerSeat { x: x.name, o: o.name });
    record.result = saved.result.filter(|_| record.problem.is_none());
    Ok(record)
}
