//! The store that several nodes share. Every operation is a single statement.

mod batch;
mod connect;

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result, bail};
use deadpool_postgres::{Object, Pool};
use noughts_protocol::api::{GameRecord, Opponent, Profile, Tally};
use noughts_protocol::{Player, RoomCode};
use tokio::time::{Instant, timeout_at};
use tokio_postgres::Row;
use tokio_postgres::types::ToSql;

use self::batch::Batch;
use super::{
    Beat, GameNumber, IdleCutoffs, MAX_BEAT_MS, MAX_OPPONENTS, PATIENCE, RoomId, Snapshot, Step, Store, StoredRoom,
    Version, Write,
};
use crate::time::{Moment, NodeId, Roster, ServiceMs};

type Parameters<'a> = &'a [&'a (dyn ToSql + Sync)];

pub(crate) struct Postgres {
    writing: Pool,
    reading: Pool,
}

impl Postgres {
    pub async fn connect(url: &str, ca: Option<&Path>) -> Result<Postgres> {
        let [writing, reading] = connect::connect(url, ca).await?;
        Ok(Postgres { writing, reading })
    }

    /// The newest version of each of these rooms that is still open.
    pub async fn versions(&self, codes: &[RoomCode]) -> Result<HashMap<RoomCode, Version>> {
        let codes: Vec<String> = codes.iter().map(RoomCode::to_string).collect();
        let rows =
            query(&self.reading, "SELECT code, id, seq FROM noughts.rooms WHERE code = ANY($1)", &[&codes]).await?;
        let version = |row: &Row| Ok((text(row, 0)?.parse()?, Version { room: row.try_get(1)?, seq: count(row, 2)? }));
        rows.iter().map(version).collect()
    }

    /// Adds and counts those games that aren't here yet, and says how many that was.
    pub async fn import_games(&self, records: impl Iterator<Item = &GameRecord>) -> Result<u64> {
        let mut batch = Batch::default();
        records.into_iter().try_for_each(|record| batch.add_game(None, record))?;
        count(&self.store(batch).await?, 1)
    }

    /// Adds a room, unless an earlier import did. Says whether this one has.
    pub async fn import_room(&self, Version { room, seq }: Version, snapshot: &Snapshot) -> Result<bool> {
        let Snapshot { code, document, players, is_over, ever_saw_a_move, idle_since } = snapshot;
        let insert =
            "WITH fresh AS (INSERT INTO noughts.imported_rooms VALUES ($1) ON CONFLICT DO NOTHING RETURNING id)
                      INSERT INTO noughts.rooms SELECT id, $2, $3, $3, $4, $5, $6, $7, $8, $9 FROM fresh RETURNING id";
        let (code, seq) = (code.to_string(), seq.cast_signed());
        let values: Parameters =
            &[&room, &code, &seq, &players.x, &players.o, is_over, ever_saw_a_move, idle_since, document];
        Ok(!query(&self.writing, insert, values).await?.is_empty())
    }

    async fn store(&self, batch: Batch) -> Result<Row> {
        let [writes, games, credits] = batch.into_parameters();
        query(&self.writing, include_str!("commit.sql"), &[&writes, &games, &credits]).await?.pop().context("no answer")
    }
}

#[async_trait::async_trait]
impl Store for Postgres {
    async fn commit(&self, writes: Vec<Write>) -> Result<Vec<bool>> {
        let mut batch = Batch::default();
        writes.iter().try_for_each(|write| batch.add_write(write))?;
        let mut stored: Vec<RoomId> = self.store(batch).await?.try_get(0)?;
        stored.sort_unstable();
        Ok(writes.iter().map(|write| stored.binary_search(&write.room).is_ok()).collect())
    }

    async fn load(&self, code: RoomCode, known: Option<Version>) -> Result<Option<StoredRoom>> {
        let select = "SELECT CASE WHEN NOT k.is_known THEN document END, s.seqs, s.moves, s.times
                      FROM noughts.rooms r, LATERAL (SELECT r.id = $2 AND document_seq <= $3 AS is_known) k,
                      LATERAL (SELECT array_agg(seq ORDER BY seq) AS seqs, array_agg(move ORDER BY seq) AS moves,
                                      array_agg(at ORDER BY seq) AS times
                               FROM noughts.steps
                               WHERE room = r.id AND seq > CASE WHEN k.is_known THEN $3 ELSE document_seq END) s
                      WHERE code = $1";
        let (room, seq) = known.map_or((0, 0), |known| (known.room, known.seq.cast_signed()));
        let Some(row) = query(&self.reading, select, &[&code.to_string(), &room, &seq]).await?.pop() else {
            return Ok(None);
        };
        let numbers = |index| row.try_get::<_, Option<Vec<i64>>>(index).map(Option::unwrap_or_default);
        let moves = row.try_get::<_, Option<Vec<String>>>(2)?.unwrap_or_default();
        let steps = moves.into_iter().zip(numbers(3)?).map(|(notation, at)| Step { notation, at });
        let steps = numbers(1)?.into_iter().map(i64::cast_unsigned).zip(steps).collect();
        Ok(Some(StoredRoom { document: row.try_get(0)?, steps }))
    }

    async fn unfinished_rooms(&self, player_id: &str, limit: i64) -> Result<Vec<String>> {
        let select = "(SELECT id, document FROM noughts.rooms WHERE x = $1 AND NOT is_over ORDER BY id DESC LIMIT $2)
                      UNION (SELECT id, document FROM noughts.rooms WHERE o = $1 AND NOT is_over ORDER BY id DESC LIMIT $2)
                      ORDER BY id DESC LIMIT $2";
        query(&self.reading, select, &[&player_id, &limit]).await?.iter().map(|row| Ok(row.try_get(1)?)).collect()
    }

    async fn idle_rooms(&self, cutoffs: IdleCutoffs, after: RoomId, limit: i64) -> Result<Vec<(RoomId, RoomCode)>> {
        let select = "SELECT id, code FROM noughts.rooms
                      WHERE id > $1 AND idle_since <= CASE WHEN played THEN $2::bigint ELSE $3 END ORDER BY id LIMIT $4";
        let rows = query(&self.reading, select, &[&after, &cutoffs.played, &cutoffs.unplayed, &limit]).await?;
        rows.iter().map(|row| Ok((row.try_get(0)?, text(row, 1)?.parse()?))).collect()
    }

    async fn beat(&self, node: NodeId, horizon: ServiceMs) -> Result<Beat> {
        // The database's own clock is the only one that the service clock follows. A dead node is remembered for
        // a day; after that, its players count as away since they connected.
        let beat = "WITH clock AS (
                        UPDATE noughts.service_clock
                        SET (now, unix) = (SELECT now + greatest(0, least(ms - unix, $2)), ms
                                           FROM (SELECT (extract(epoch FROM clock_timestamp()) * 1000)::bigint AS ms) t),
                            horizon = greatest(horizon, $3)
                        RETURNING *),
                    alive AS (INSERT INTO noughts.nodes SELECT $1, now, unix FROM clock
                              ON CONFLICT (id) DO UPDATE SET service = excluded.service, unix = excluded.unix),
                    forgotten AS (DELETE FROM noughts.nodes WHERE id <> $1 AND service < (SELECT now FROM clock) - 86400000)
                    SELECT now, unix, horizon FROM clock UNION ALL SELECT service, unix, id FROM noughts.nodes";
        let rows = query(&self.writing, beat, &[&node, &MAX_BEAT_MS, &horizon]).await?;
        let read = |row: &Row| Ok((row.try_get(2)?, Moment { service: row.try_get(0)?, unix: row.try_get(1)? }));
        let (clock, nodes) = rows.split_first().context("the service clock is missing")?;
        let (horizon, now) = read(clock)?;
        let heartbeats = nodes.iter().map(read).collect::<Result<_>>()?;
        Ok(Beat { now, horizon, roster: Roster::Shared { read_at: now, heartbeats } })
    }

    async fn game(&self, id: &str) -> Result<Option<GameRecord>> {
        let rows = query(&self.reading, "SELECT record FROM noughts.games WHERE id = $1", &[&id]).await?;
        rows.first().map(|row| Ok(serde_json::from_str(text(row, 0)?)?)).transpose()
    }

    async fn games_of(&self, player_id: &str, before: GameNumber, limit: i64) -> Result<Vec<(GameNumber, GameRecord)>> {
        let select = "SELECT game, (SELECT record FROM noughts.games WHERE number = game) FROM noughts.player_games
                      WHERE player = $1 AND game < $2 ORDER BY game DESC LIMIT $3";
        let rows = query(&self.reading, select, &[&player_id, &before, &limit]).await?;
        rows.iter().map(|row| Ok((row.try_get(0)?, serde_json::from_str(text(row, 1)?)?))).collect()
    }

    async fn profile(&self, player_id: &str) -> Result<Option<Profile>> {
        // The totals sort first, since no opponent was played more often than all of them.
        let select = "SELECT id, (SELECT name FROM noughts.tallies WHERE player = id AND opponent = ''), wins, losses, draws
                      FROM (SELECT coalesce(nullif(opponent, ''), player) COLLATE \"default\" AS id, opponent, wins, losses, draws
                            FROM noughts.tallies WHERE player = $1 ORDER BY wins + losses + draws DESC, opponent LIMIT $2) top
                      ORDER BY wins + losses + draws DESC, opponent";
        let rows = query(&self.reading, select, &[&player_id, &(MAX_OPPONENTS + 1)]).await?;
        let mut tallies = rows.iter().map(|row| {
            let tally = Tally { wins: count(row, 2)?, losses: count(row, 3)?, draws: count(row, 4)? };
            Ok(Opponent::new(Player::new(row.try_get(0)?, text(row, 1)?.to_owned().try_into()?), tally))
        });
        let Some(own) = tallies.next().transpose()? else { return Ok(None) };
        Ok(Some(Profile::new(own.player, own.tally, tallies.collect::<Result<_>>()?)))
    }
}

async fn query(pool: &Pool, statement: &str, values: Parameters<'_>) -> Result<Vec<Row>> {
    let deadline = Instant::now() + PATIENCE;
    let client = timeout_at(deadline, pool.get()).await.context("no connection to PostgreSQL came free")??;
    // Until it has answered. A connection that goes silent, or whose caller gives up, may never answer again.
    let mut suspect = DiscardOnDrop(Some(client));
    let Some(client) = &suspect.0 else { bail!("no connection") };
    let answer = timeout_at(deadline, async { client.query(&client.prepare_cached(statement).await?, values).await });
    let rows = answer.await.context("PostgreSQL didn't answer")??;
    drop(suspect.0.take());
    Ok(rows)
}

struct DiscardOnDrop(Option<Object>);

impl Drop for DiscardOnDrop {
    fn drop(&mut self) {
        drop(self.0.take().map(Object::take));
    }
}

fn text(row: &Row, index: usize) -> Result<&str> {
    Ok(row.try_get(index)?)
}

fn count(row: &Row, index: usize) -> Result<u64> {
    Ok(row.try_get::<_, i64>(index)?.try_into()?)
}
