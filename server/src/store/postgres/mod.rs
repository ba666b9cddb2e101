//! The database that several nodes share.

mod batch;
mod connect;
mod import;
mod session;
mod url;

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use deadpool_postgres::Pool;
use noughts_protocol::RoomCode;
use noughts_room::{Liveness, Moment, NodeId, ServiceTime, UnixTime};
use serde::de::DeserializeOwned;

use self::batch::Batch;
use self::session::{Ending, run_all, run_one};
use super::database::{
    Beat, Database, Heartbeat, MAX_BEAT, RoomId, RoomRow, Rows, Statement, Step, Version, Write, sql,
};

/// Two pools, so that other work delays no commit and no heartbeat.
pub(crate) struct Postgres {
    urgent: Pool,
    other: Pool,
}

impl Postgres {
    pub async fn connect(url: &str, ca: Option<&Path>) -> Result<Postgres> {
        let [urgent, other] = connect::connect(url, ca).await?;
        Ok(Postgres { urgent, other })
    }

    /// The newest version of each of these rooms that is still open.
    pub async fn versions(&self, codes: &[RoomCode]) -> Result<HashMap<RoomCode, Version>> {
        let codes = codes.iter().map(RoomCode::to_string).collect::<Vec<_>>().join(" ");
        let select = sql!("SELECT code, id, seq FROM rooms WHERE code = ANY(string_to_array($1, ' '))", codes);
        Ok(rows(&self.other, select)
            .await?
            .into_iter()
            .map(|(code, room, seq)| (code, Version { room, seq }))
            .collect())
    }
}

#[async_trait::async_trait]
impl Database for Postgres {
    async fn commit(&self, writes: Arc<Vec<Write>>) -> Result<Vec<bool>> {
        let answer = rows(&self.urgent, Batch::of(&writes)?.into_statement()).await?.pop();
        let (mut stored, _games): (Vec<RoomId>, u64) = answer.context("no answer")?;
        stored.sort_unstable();
        Ok(writes.iter().map(|write| stored.binary_search(&write.version.room).is_ok()).collect())
    }

    async fn dry_run(&self, writes: Arc<Vec<Write>>) -> Result<()> {
        run_all(&self.urgent, &[Batch::of(&writes)?.into_statement()], Ending::RollBack).await.map(drop)
    }

    async fn load(&self, code: RoomCode, known: Option<Version>) -> Result<Option<RoomRow>> {
        let select = "SELECT id, due_at, CASE WHEN NOT k.is_known THEN document END, s.seqs, s.moves, s.times
                      FROM rooms r, LATERAL (SELECT r.id = $2 AND snapshot_seq <= $3 AS is_known) k,
                      LATERAL (SELECT array_agg(seq ORDER BY seq) AS seqs, array_agg(move ORDER BY seq) AS moves,
                                      array_agg(at ORDER BY seq) AS times
                               FROM steps WHERE room = r.id AND seq > CASE WHEN k.is_known THEN $3 ELSE snapshot_seq END) s
                      WHERE code = $1";
        type Row = (RoomId, Option<i64>, Option<String>, Vec<u64>, Vec<String>, Vec<i64>);
        let known = known.unwrap_or(Version { room: RoomId(0), seq: 0 });
        let row = rows::<Row>(&self.other, sql!(select, code, known.room, known.seq)).await?.pop();
        Ok(row.map(|(id, due_at, document, seqs, moves, times)| {
            let steps = moves.into_iter().zip(times).map(|(notation, at)| Step { notation, at: ServiceTime(at) });
            RoomRow { id, due_at: due_at.map(ServiceTime), document, steps: seqs.into_iter().zip(steps).collect() }
        }))
    }

    async fn beat(&self, Heartbeat { node, holds_clock }: Heartbeat) -> Result<Beat> {
        let beat = sql!(include_str!("beat.sql"), node.map(|node| node.0), MAX_BEAT.as_millis(), u8::from(holds_clock));
        let read = |(service, unix, number): (i64, i64, i64)| {
            (number, Moment { service: ServiceTime(service), unix: UnixTime(unix) })
        };
        let mut rows = rows(&self.urgent, beat).await?.into_iter().map(read);
        let (is_held, now) = rows.next().context("the service clock is missing")?;
        let heartbeats = rows.map(|(node, moment)| (NodeId(node), moment)).collect();
        Ok(Beat { now, is_held: is_held == 1, others: Liveness::Heartbeats(now, heartbeats) })
    }

    async fn last_connected(&self) -> Result<Option<ServiceTime>> {
        let latest = rows::<(Option<i64>,)>(&self.other, sql!("SELECT max(service) FROM nodes")).await?.pop();
        Ok(latest.and_then(|(service,)| service).map(ServiceTime))
    }

    async fn read(&self, statement: Statement) -> Result<Rows> {
        run_one(&self.other, &statement).await
    }

    async fn transact(&self, statements: Vec<Statement>) -> Result<Option<Rows>> {
        run_all(&self.other, &statements, Ending::Commit).await
    }

    async fn size(&self) -> Result<u64> {
        let select = "SELECT sum(pg_total_relation_size(oid))::bigint FROM pg_class
                      WHERE relnamespace = 'noughts'::regnamespace AND relkind = 'r'";
        Ok(rows::<(u64,)>(&self.other, sql!(select)).await?.pop().unwrap_or_default().0)
    }

    async fn close(&self) {
        self.urgent.close();
        self.other.close();
    }
}

async fn rows<Row: DeserializeOwned>(pool: &Pool, statement: Statement) -> Result<Vec<Row>> {
    Ok(serde_json::from_value(run_one(pool, &statement).await?.into())?)
}
