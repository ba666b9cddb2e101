//! Writes as the three JSON lists that `commit.sql` takes.

use anyhow::Result;
use noughts_protocol::api::GameRecord;
use serde_json::{Value, json};

use crate::store::{Effect, RoomId, Snapshot, Write, credits};

#[derive(Default)]
pub(super) struct Batch {
    writes: Vec<Value>,
    games: Vec<Value>,
    credits: Vec<Value>,
}

impl Batch {
    pub fn add_write(&mut self, Write { room, seq, effect, record }: &Write) -> Result<()> {
        let whole =
            |effect: &str, Snapshot { code, document, players, is_over, ever_saw_a_move, idle_since }: &Snapshot| {
                json!({
                    "room": room, "seq": seq, "effect": effect, "code": code, "x": players.x, "o": players.o,
                    "is_over": is_over, "played": ever_saw_a_move, "idle_since": idle_since, "document": document,
                })
            };
        self.writes.push(match effect {
            Effect::Create(snapshot) => whole("create", snapshot),
            Effect::Replace(snapshot) => whole("replace", snapshot),
            Effect::Step(step) => {
                json!({"room": room, "seq": seq, "effect": "step", "move": step.notation, "at": step.at})
            }
            Effect::Close => json!({"room": room, "seq": seq, "effect": "close"}),
        });
        record.as_ref().map_or(Ok(()), |record| self.add_game(Some(*room), record))
    }

    pub fn add_game(&mut self, room: Option<RoomId>, record: &GameRecord) -> Result<()> {
        let text = serde_json::to_string(record)?;
        self.games.push(json!({"rank": self.games.len(), "room": room, "id": record.id, "record": text}));
        self.credits.extend(credits(record).map(|credit| {
            json!({
                "game": record.id, "player": credit.player.id, "name": credit.player.name,
                "opponent": credit.opponent.id, "is_listed": credit.is_listed,
                "wins": credit.tally.map(|tally| tally.wins),
                "losses": credit.tally.map(|tally| tally.losses),
                "draws": credit.tally.map(|tally| tally.draws),
            })
        }));
        Ok(())
    }

    pub fn into_parameters(self) -> [String; 3] {
        [self.writes, self.games, self.credits].map(|list| Value::Array(list).to_string())
    }
}
