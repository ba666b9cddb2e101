//! Writes as the three JSON lists that `commit.sql` takes.

use anyhow::Result;
use noughts_protocol::api::GameRecord;
use serde_json::{Value, json};

use crate::store::credit::{Credit, credits};
use crate::store::database::{Effect, RoomId, Snapshot, Statement, Version, Write, sql};

#[derive(Default)]
pub(super) struct Batch {
    writes: Vec<Value>,
    games: Vec<Value>,
    credits: Vec<Value>,
}

impl Batch {
    pub fn of(writes: &[Write]) -> Result<Batch> {
        let mut batch = Batch::default();
        writes.iter().try_for_each(|write| batch.add_write(write))?;
        Ok(batch)
    }

    fn add_write(
        &mut self,
        Write { version: Version { room, seq }, effect, due_at, record, report }: &Write,
    ) -> Result<()> {
        let whole =
            |effect: &str,
             Snapshot { code, document, players, is_over, saw_a_move, idle_since, seeking }: &Snapshot| {
                json!({
                    "effect": effect, "code": code, "x": players.x, "o": players.o, "is_over": is_over,
                    "saw_a_move": saw_a_move, "idle_since": idle_since.0, "document": document, "seeking": seeking,
                })
            };
        let mut write = match effect {
            Effect::Create(snapshot) => whole("create", snapshot),
            Effect::Replace(snapshot) => whole("replace", snapshot),
            Effect::Append(step) => json!({"effect": "append", "move": step.notation, "at": step.at.0}),
            Effect::Delete => json!({"effect": "delete"}),
        };
        (write["room"], write["seq"], write["due_at"]) = (json!(room), json!(seq), json!(due_at.map(|time| time.0)));
        if let Some(row) = report {
            (write["event"], write["pairing"]) = (json!(row.event_id), json!(row.pairing));
            (write["progress"], write["report"]) = (json!(row.progress), json!(row.report));
        }
        self.writes.push(write);
        record.as_ref().map_or(Ok(()), |record| self.add_game(Some(*room), record))
    }

    pub fn add_game(&mut self, room: Option<RoomId>, record: &GameRecord) -> Result<()> {
        let text = serde_json::to_string(record)?;
        self.games.push(json!({"rank": self.games.len(), "room": room, "id": record.id, "record": text}));
        self.credits.extend(credits(record).map(|Credit { player, is_listed, tally, rows }| {
            json!({
                "game": record.id, "player": player.id, "name": player.name, "rows": rows, "is_listed": is_listed,
                "wins": tally.wins, "losses": tally.losses, "draws": tally.draws,
            })
        }));
        Ok(())
    }

    /// Its one row is the rooms that were written, and the number of games that were added.
    pub fn into_statement(self) -> Statement {
        let [writes, games, credits] =
            [self.writes, self.games, self.credits].map(|list| Value::Array(list).to_string());
        sql!(include_str!("commit.sql"), writes, games, credits)
    }
}
