//! Copies a single node's store into PostgreSQL. Every step leaves alone what an earlier run has copied.

use anyhow::{Context as _, Result};
use noughts_room::{Context, Moment};
use serde_json::Value;

use super::batch::Batch;
use super::session::{Ending, run_all};
use super::{Postgres, rows};
use crate::store::database::{Database, Heartbeat, RoomId, Snapshot, Statement, sql};
use crate::store::events::{StoredEvent, insert_head, put_entrant};
use crate::store::games::GameNumber;
use crate::store::query::Store;
use crate::store::rooms::snapshot;

/// For each table, how to read a page after a row's key, and how to add a row. Games are counted as
/// they arrive, so totals only have to make up for games that the source has deleted.
const TABLES: [(&str, &str); 6] = [
    (
        "SELECT * FROM tallies WHERE (player, opponent) > ($1, $2) ORDER BY player, opponent LIMIT 500",
        "INSERT INTO tallies AS t VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (player, opponent) DO UPDATE
         SET name = excluded.name, wins = greatest(t.wins, $4), losses = greatest(t.losses, $5), draws = greatest(t.draws, $6)",
    ),
    (
        "SELECT * FROM tokens WHERE id > $1 ORDER BY id LIMIT 500",
        "INSERT INTO tokens VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET player = NULL WHERE excluded.player IS NULL",
    ),
    ("SELECT * FROM bans WHERE player > $1 ORDER BY player LIMIT 500", "INSERT INTO bans VALUES ($1) ON CONFLICT DO NOTHING"),
    ("SELECT * FROM erasures WHERE player > $1 ORDER BY player LIMIT 500", "INSERT INTO erasures VALUES ($1, $2, $3) ON CONFLICT DO NOTHING"),
    (
        "SELECT * FROM pairings WHERE (event, number) > ($1, $2) ORDER BY event, number LIMIT 500",
        "INSERT INTO pairings VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING",
    ),
    (
        "SELECT * FROM reports WHERE (event, pairing, progress) > ($1, $2, $3) ORDER BY 1, 2, 3 LIMIT 500",
        "INSERT INTO reports VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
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
                run_all(&self.other, &inserts, Ending::Commit).await?;
            }
        }
        let then = source.database.beat(Heartbeat::default()).await?.now;
        let mut context = Context::default();
        context.now = Moment { service: self.beat(Heartbeat::default()).await?.now.service, ..then };
        self.import_rooms(source, then, &context, &mut imported).await?;
        self.import_events(source, then, &context, &mut imported).await?;
        Ok(imported)
    }

    async fn import_events(
        &self,
        source: &Store,
        then: Moment,
        context: &Context,
        imported: &mut Imported,
    ) -> Result<()> {
        for (id,) in source.read::<(String,)>(sql!("SELECT id FROM events")).await? {
            let Ok(Some(StoredEvent { mut event, .. })) = source.event(&id, None).await else {
                imported.left_out.push(format!("event {id}"));
                continue;
            };
            event.move_to_clock(then.service, context.now.service);
            let mut statements = vec![insert_head(&event, event.next_deadline(context.now.service))];
            statements.extend((0..event.entrants.len()).map(|place| put_entrant(&event, place)));
            run_all(&self.other, &statements, Ending::Commit).await?;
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
                    Ok(record) => batch.add_game(None, record)?,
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
        let insert = "WITH fresh AS (INSERT INTO imported_rooms VALUES ($1) ON CONFLICT DO NOTHING RETURNING id)
                      INSERT INTO rooms SELECT id, $2, $3, $3, $4, $5, $6, $7, $8, $9, $10 FROM fresh RETURNING id";
        let mut after = RoomId::default();
        while let page @ [.., (last, _)] = &source.rooms_after(after).await?[..] {
            for &(id, code) in page {
                let Ok(Some(mut stored)) = source.room(code, None).await else {
                    imported.left_out.push(format!("room {code}"));
                    continue;
                };
                stored.room.move_to_clock(then, context.now.service);
                let (seq, due_at) = (stored.room.seq(), stored.room.next_deadline(context).map(|time| time.0));
                let Snapshot { document, players, is_over, saw_a_move, idle_since, .. } =
                    snapshot(&stored.room, then.unix);
                let insert = sql!(
                    insert,
                    id,
                    code,
                    seq,
                    players.x,
                    players.o,
                    is_over,
                    saw_a_move,
                    idle_since.0,
                    document,
                    due_at
                );
                let added = rows::<(RoomId,)>(&self.other, insert).await;
                imported.rooms.added += added.with_context(|| format!("can't import room {code}"))?.len();
            }
            imported.rooms.found += page.len();
            after = *last;
        }
        Ok(())
    }
}
