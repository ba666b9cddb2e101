//! What `noughts replay --json` writes, and a server's record of a game.

use noughts_protocol::{GameResult, Player};
use noughts_rules::{PerSeat, Seat, Variant};
use serde::Deserialize;

use crate::error::{Error, Result};
use crate::record::{Place, Record};
use crate::{board, ending};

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
    opening: Option<String>,
    first: Seat,
    moves: Vec<String>,
    players: Option<PerSeat<Player>>,
    result: Option<GameResult>,
}

pub(crate) fn read(text: &str, given: Option<Variant>) -> Result<Record> {
    let unfit = |cause: serde_json::Error| Error::new(format!("it isn't one game's record: {cause}"));
    // The version comes first, since a newer record may have another layout.
    let Version { version } = serde_json::from_str(text).map_err(unfit)?;
    if let Some(newer) = version.filter(|&version| version > JSON_VERSION) {
        return Err(Error::new(format!("it was written by a newer noughts (format {newer})")));
    }
    let saved: Saved = serde_json::from_str(text).map_err(unfit)?;
    let stated = saved.variant.parse::<Variant>();
    let variant = given.map_or(stated, Ok).map_err(Error::new)?;
    let size = saved.size.unwrap_or(variant.shape().size());
    let game = board::empty_for_notation(variant, saved.first, size.into(), given.is_some())?;
    let moves = saved.moves.iter().map(|text| text.parse().map_err(|_| Error::not_a_move(text)));
    let mut record = Record::played(game, (1..).map(Place::Move).zip(moves)).opened_by(saved.opening.as_deref());
    record.names = saved.players.map(|PerSeat { x, o }| PerSeat { x: x.name, o: o.name });
    Ok(match saved.result {
        Some(result) => ending::check(record, result),
        None => record,
    })
}
