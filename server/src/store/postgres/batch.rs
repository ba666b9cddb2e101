//! Rooms' writes, as the three JSON lists that `commit.sql` takes.

use noughts_protocol::api::GameRecord;
use noughts_room::ServiceTime;
use serde::Serialize;
use serde_json::{Value, json};

use crate::store::database::{Statement, sql, to_json};
use crate::store::room_write::{Effect, ReportRow, RoomId, RoomWrite};
use crate::store::tallies::{PlayerResult, results_of};

#[derive(Default)]
pub(super) struct Batch<'a> {
    writes: Vec<WriteRow<'a>>,
    games: Vec<Value>,
    results: Vec<Value>,
}

#[derive(Serialize)]
struct WriteRow<'a> {
    room: RoomId,
    seq: u64,
    due_at: Option<ServiceTime>,
    #[serde(flatten)]
    effect: &'a Effect,
    #[serde(flatten)]
    report: &'a Option<ReportRow>,
}

impl<'a> Batch<'a> {
    pub fn of(writes: impl IntoIterator<Item = &'a RoomWrite>) -> Batch<'a> {
        let mut batch = Batch::default();
        for &RoomWrite { room, seq, due_at, ref effect, ref record, ref report } in writes {
            batch.writes.push(WriteRow { room, seq, due_at, effect, report });
            if let Some(record) = record {
                batch.add_game(Some(room), record);
            }
        }
        batch
    }

    /// The game is stored only if the write to its room is. An imported game has no room.
    pub fn add_game(&mut self, room: Option<RoomId>, record: &GameRecord) {
        self.games.push(json!({"rank": self.games.len(), "room": room, "id": record.id, "record": to_json(record)}));
        self.results.extend(results_of(record).map(|PlayerResult { player, tally, rows }| {
            json!({
                "game": record.id, "player": player.id, "name": player.name, "is_person": !player.is_computer(),
                "rows": rows, "wins": tally.wins, "losses": tally.losses, "draws": tally.draws,
            })
        }));
    }

    /// The statement gives one row: the ids of the rooms that were written, and the number of games that were added.
    pub fn into_statement(self) -> Statement {
        sql!(include_str!("commit.sql"), to_json(&self.writes), to_json(&self.games), to_json(&self.results))
    }
}
