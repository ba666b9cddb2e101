//! Copies a single node's store into PostgreSQL. Every step leaves alone what an earlier run has copied.

use anyhow::{Result, bail};
use noughts_room::{Context, Moment};
use serde_json::Value;

use super::batch::Batch;
use super::session::{Ending, run_writes};
use super::{Postgres, rows};
use crate::store::database::{Database, Heartbeat, Outcome, Statement, sql};
use crate::store::document::Document;
use crate::store::events::{StoredEvent, insert_head, put_entrant};
use crate::store::games::GameNumber;
use crate::store::query::Store;
use crate::store::room_write::{Effect, RoomId, RoomWrite};
use crate::store::rooms::{StoredRoom, columns};

/// For each table, how to read a page after a row's key, and how to add a row. Games are counted as
/// they arrive, so totals only have to make up for games that the source has deleted.
const TABLES: [(&str, &str); 16] = [
    (
        "SELECT * FROM players WHERE id > $1 ORDER BY id LIMIT 500",
        "INSERT INTO players VALUES ($1, $2, $3) ON CONFLICT (id) DO UPDATE SET name = excluded.name",
    ),
    (
        "SELECT * FROM tallies WHERE (player, opponent) > ($1, $2) ORDER BY player, opponent LIMIT 500",
        "INSERT INTO tallies AS t VALUES ($1, $2, $3, $4, $5) ON CONFLICT (player, opponent) DO UPDATE
         SET wins = greatest(t.wins, $3), losses = greatest(t.losses, $4), draws = greatest(t.draws, $5)",
    ),
    (
        "SELECT * FROM tokens WHERE id > $1 ORDER BY id LIMIT 500",
        "INSERT INTO tokens VALUES ($1, $2, $3) ON CONFLICT (id) DO UPDATE SET player = NULL WHERE excluded.player IS NULL",
    ),
    (
        "SELECT * FROM bans WHERE player > $1 ORDER BY player LIMIT 500",
        "INSERT INTO bans VALUES ($1) ON CONFLICT DO NOTHING",
    ),
    (
        "SELECT * FROM erasures WHERE player > $1 ORDER BY player LIMIT 500",
        "INSERT INTO erasures VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
    ),
    (
        "SELECT * FROM pairings WHERE (event, number) > ($1, $2) ORDER BY event, number LIMIT 500",
        "INSERT INTO pairings VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING",
    ),
    (
        "SELECT * FROM reports WHERE (event, pairing, progress) > ($1, $2, $3) ORDER BY 1, 2, 3 LIMIT 500",
        "INSERT INTO reports VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
    ),
    (
        "SELECT * FROM player_keys WHERE player > $1 ORDER BY player LIMIT 500",
        "INSERT INTO player_keys VALUES ($1, $2) ON CONFLICT DO NOTHING",
    ),
    (
        "SELECT * FROM groups WHERE code > $1 ORDER BY code LIMIT 500",
        "WITH reserved AS (INSERT INTO codes SELECT $1, 'group' WHERE NOT EXISTS (SELECT FROM groups WHERE code = $1))
         INSERT INTO groups VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING",
    ),
    (
        "SELECT * FROM members WHERE (group_code, player) > ($1, $2) ORDER BY 1, 2 LIMIT 500",
        "INSERT INTO members VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
    ),
    (
        "SELECT * FROM group_events WHERE event > $1 ORDER BY event LIMIT 500",
        "INSERT INTO group_events VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
    ),
    (
        "SELECT * FROM ratings WHERE (group_code, variant, player) > ($1, $2, $3) ORDER BY 1, 2, 3 LIMIT 500",
        "INSERT INTO ratings VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
    ),
    (
        "SELECT player, group_code, period, place, points FROM group_results
         WHERE (player, group_code, period) > ($1, $2, $3) ORDER BY 1, 2, 3 LIMIT 500",
        "INSERT INTO group_results VALUES ($2, $1, $3, $4, $5) ON CONFLICT DO NOTHING",
    ),
    (
        "SELECT * FROM challenges WHERE (player, challenger) > ($1, $2) ORDER BY 1, 2 LIMIT 500",
        "INSERT INTO challenges VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
    ),
    (
        "SELECT * FROM subscriptions WHERE token > $1 ORDER BY token LIMIT 500",
        "INSERT INTO subscriptions VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
    ),
    (
        "SELECT * FROM secrets WHERE name > $1 ORDER BY name LIMIT 500",
        "INSERT INTO secrets VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = excluded.value",
    ),
];

/// How many things the source has, and how many of them were new.
#[derive(Default)]
pub(crate) struct Count {
    pub found: usize,
    pub added: usize,
}

#[derive(Default)]
pub(crate) struct Imported {
    pub games: Count,
    pub rooms: Count,
    /// What couldn't be copied, by name.
    pub left_out: Vec<String>,
}

impl Postgres {
    pub async fn import(&self, source: &Store) -> Result<Imported> {
        let mut imported = Imported::default();
        self.import_games(source, &mut imported).await?;
        for (select, insert) in TABLES {
            let mut after = vec![Value::from(""); select.matches('$').count()];
            while let page = source.read::<Vec<Value>>(Statement { values: after.clone(), ..sql!(select) }).await?
                && let Some(last) = page.last()
            {
                after = last[..after.len()].to_vec();
                let inserts: Vec<_> = page.into_iter().map(|values| Statement { values, ..sql!(insert) }).collect();
                self.write(&inserts).await?;
            }
        }
        let then = source.database.beat(Heartbeat::default()).await?.now;
        let now = Moment { service: self.beat(Heartbeat::default()).await?.now.service, ..then };
        let context = Context { now, ..Context::default() };
        self.import_rooms(source, then, &context, &mut imported).await?;
        self.import_events(source, then, &context, &mut imported).await?;
        Ok(imported)
    }

    /// Returns `false` if a required statement found no row.
    async fn write(&self, statements: &[Statement]) -> Result<bool> {
        match run_writes(&self.other, &[statements], Ending::Commit).await?.pop() {
            Some(Outcome::Failed(cause)) => Err(cause),
            outcome => Ok(matches!(outcome, Some(Outcome::Stored))),
        }
    }

    async fn import_events(
        &self,
        source: &Store,
        then: Moment,
        context: &Context,
        imported: &mut Imported,
    ) -> Result<()> {
        for (id,) in source.read::<(String,)>(sql!("SELECT id FROM events")).await? {
            let Ok(Some(StoredEvent { mut event, .. })) = StoredEvent::load(source, &id, None).await else {
                imported.left_out.push(format!("event {id}"));
                continue;
            };
            event.move_to_clock(then.service, context.now.service);
            let mut statements = insert_head(&event, event.next_deadline(context.now.service));
            statements.extend((0..event.entrants.len()).map(|place| put_entrant(&event, place)));
            self.write(&statements).await?;
            if rows::<(String,)>(&self.other, sql!("SELECT id FROM events WHERE id = $1", id)).await?.is_empty() {
                imported.left_out.push(format!("event {id}, whose code is taken"));
            }
        }
        Ok(())
    }

    async fn import_games(&self, source: &Store, imported: &mut Imported) -> Result<()> {
        let mut after = GameNumber::default();
        while let page @ [.., last] = &source.games_after(after).await?[..] {
            let mut batch = Batch::default();
            for game in page {
                match &game.record {
                    Ok(record) => batch.add_game(None, record),
                    Err(_) => imported.left_out.push(format!("game {}", game.id)),
                }
            }
            let (_, added): (Vec<RoomId>, usize) =
                rows(&self.other, batch.into_statement()).await?.pop().unwrap_or_default();
            imported.games.found += page.len();
            imported.games.added += added;
            after = last.number;
        }
        Ok(())
    }

    async fn import_rooms(
        &self,
        source: &Store,
        then: Moment,
        context: &Context,
        imported: &mut Imported,
    ) -> Result<()> {
        let mut after = RoomId::default();
        while let page @ [.., (last, _)] = &source.rooms_after(after).await?[..] {
            for &(id, code) in page {
                let Ok(Some(mut stored)) = StoredRoom::load(source, &code, None).await else {
                    imported.left_out.push(format!("room {code}"));
                    continue;
                };
                stored.room.move_to_clock(then, context.now.service);
                if !rows::<(RoomId,)>(&self.other, sql!("SELECT id FROM imported_rooms WHERE id = $1", id))
                    .await?
                    .is_empty()
                {
                    continue;
                }
                let write = RoomWrite {
                    room: id,
                    seq: stored.room.seq(),
                    effect: Effect::Create(columns(&stored.room, then.unix)),
                    due_at: stored.room.next_deadline(context),
                    record: None,
                    report: None,
                };
                let note = sql!("INSERT INTO imported_rooms SELECT id FROM rooms WHERE id = $1 RETURNING 1", id);
                if !self.write(&[Batch::of([&write]).into_statement(), note.required()]).await? {
                    bail!("can't import room {code}: its code is in use");
                }
                imported.rooms.added += 1;
            }
            imported.rooms.found += page.len();
            after = *last;
        }
        Ok(())
    }
}
