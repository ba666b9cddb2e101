//! A room as it is stored: a JSON document, and the moves made since.
//!
//! The document is part of the database's format, and shares its version. A game is kept as its moves, and is
//! played through the rules when read, which restores the pieces' ages and the history.

use anyhow::{Context as _, ensure};
use noughts_rules::PerSeat;

use super::{Change, Phase, Room};
use crate::store::{Effect, Snapshot, StoredRoom, Write};
use crate::time::UnixMs;

impl Room {
    /// What the store must do for the change that was just made.
    pub fn write(&self, change: Change, now: UnixMs) -> Write {
        let (effect, record) = match change {
            Change::Step(step) => (Effect::Step(step), None),
            Change::Whole(record) if self.seq == 1 => (Effect::Create(self.snapshot(now)), record),
            Change::Whole(record) => (Effect::Replace(self.snapshot(now)), record),
            Change::Closed(record) => (Effect::Close, record),
        };
        Write { room: self.id, seq: self.seq, effect, record }
    }

    pub fn snapshot(&self, now: UnixMs) -> Snapshot {
        Snapshot {
            code: self.code,
            document: serde_json::to_string(self).expect("a room is plain data"),
            players: PerSeat::from_fn(|seat| self.seats[seat].as_ref().map(|occupant| occupant.player.id.clone())),
            is_over: matches!(self.phase, Phase::Over { .. }),
            ever_saw_a_move: self.ever_saw_a_move,
            idle_since: self.vacant_since.unwrap_or(now),
        }
    }

    /// Rebuilds a room. `known` is the copy whose version the store was told of; it is used if no newer
    /// document came back.
    pub fn restore(stored: StoredRoom, known: Option<Room>) -> anyhow::Result<Room> {
        let mut room = match stored.document {
            Some(document) => serde_json::from_str(&document).context("its document is damaged")?,
            None => known.context("its document is missing")?,
        };
        for (seq, step) in stored.steps {
            ensure!(seq == room.seq + 1, "change {} is missing", room.seq + 1);
            room.advance(step.notation.parse()?, step.at).with_context(|| format!("change {seq} breaks the rules"))?;
            room.seq = seq;
        }
        Ok(room)
    }
}

pub(super) mod game {
    use noughts_rules::{Game, Move, Seat};
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    #[derive(Serialize, Deserialize)]
    struct Stored {
        variant: String,
        first: Seat,
        moves: String,
    }

    pub fn serialize<S: Serializer>(game: &Game, serializer: S) -> Result<S::Ok, S::Error> {
        let moves = game.moves().iter().map(Move::to_string).collect::<Vec<_>>().join(" ");
        Stored { variant: game.variant().id().to_owned(), first: game.first(), moves }.serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
        let stored = Stored::deserialize(deserializer)?;
        let mut game = Game::new(stored.variant.parse().map_err(Error::custom)?, stored.first);
        for text in stored.moves.split_whitespace() {
            game.play(text.parse().map_err(Error::custom)?).map_err(Error::custom)?;
        }
        Ok(game)
    }
}

pub(super) mod level {
    use noughts_engine::Level;
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<S: Serializer>(level: &Option<Level>, serializer: S) -> Result<S::Ok, S::Error> {
        level.map(Level::id).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Level>, D::Error> {
        Option::<String>::deserialize(deserializer)?.map(|id| id.parse().map_err(Error::custom)).transpose()
    }
}
