//! The database that several nodes share.

mod batch;
mod connect;
mod import;
mod migrate;
mod session;
mod url;

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use noughts_protocol::RoomCode;
use noughts_room::{Liveness, Moment, NodeId, ServiceTime, UnixTime};
use serde::de::DeserializeOwned;

use self::batch::Batch;
use self::connect::{Connector, Pool};
use self::session::{Ending, run_one, run_writes};
use super::database::{Beat, Database, Heartbeat, MAX_BEAT, Outcome, Rows, Statement, Write, sql};
use super::document::Version;
use super::room_write::{RoomId, RoomRow, RoomWrite, Step};

/// There are two pools of connections, so that other work delays no move and no heartbeat.
pub(crate) struct Postgres {
    urgent: Pool,
    other: Pool,
}

impl Postgres {
    /// Connects, and brings the schema up to date. No error quotes the URL, which holds a password.
    pub async fn connect(url: &str, ca: Option<&Path>) -> Result<Postgres> {
        let connector = Connector::new(url, ca)?;
        let postgres = Postgres { urgent: connector.pool()?, other: connector.pool()? };
        let prepare = async { migrate::migrate(&mut *connect::take(&postgres.other).await?).await };
        prepare.await.map_err(|cause| connector.explain(cause))?;
        Ok(postgres)
    }
}

/// Sorts a batch into rooms' writes and statements.
fn sort(writes: &[Write]) -> (Vec<&RoomWrite>, Vec<&[Statement]>) {
    let (mut rooms, mut others) = (Vec::new(), Vec::new());
    for write in writes {
        match write {
            Write::Room(write) => rooms.push(write),
            Write::Statements(statements) => others.push(&statements[..]),
        }
    }
    (rooms, others)
}

#[async_trait::async_trait]
impl Database for Postgres {
    async fn commit(&self, writes: Arc<Vec<Write>>) -> Result<Vec<Outcome>> {
        let (rooms, others) = sort(&writes);
        let mut stored_rooms: Vec<RoomId> = Vec::new();
        if !rooms.is_empty() {
            let answer = rows::<(_, u64)>(&self.urgent, Batch::of(rooms).into_statement()).await?.pop();
            (stored_rooms, _) = answer.context("no answer")?;
            stored_rooms.sort_unstable();
        }
        let mut outcomes = run_writes(&self.other, &others, Ending::Commit).await?.into_iter();
        let outcome = |write: &Write| match write {
            Write::Room(write) if stored_rooms.binary_search(&write.room).is_ok() => Ok(Outcome::Stored),
            Write::Room(_) => Ok(Outcome::Refused),
            Write::Statements(_) => outcomes.next().context("no answer"),
        };
        writes.iter().map(outcome).collect()
    }

    async fn dry_run(&self, writes: Arc<Vec<Write>>) -> Result<()> {
        let (rooms, others) = sort(&writes);
        session::try_one(&self.urgent, &Batch::of(rooms).into_statement()).await?;
        run_writes(&self.other, &others, Ending::RollBack).await.map(drop)
    }

    fn statements_may_block(&self) -> bool {
        true
    }

    async fn load_room(&self, code: RoomCode, known: Option<Version>) -> Result<Option<RoomRow>> {
        let select = "SELECT id, due_at, CASE WHEN NOT k.is_known THEN document END, s.seqs, s.moves, s.times
                      FROM rooms r, LATERAL (SELECT r.id = $2 AND snapshot_seq <= $3 AS is_known) k,
                      LATERAL (SELECT array_agg(seq ORDER BY seq) AS seqs, array_agg(move ORDER BY seq) AS moves,
                                      array_agg(at ORDER BY seq) AS times
                               FROM steps WHERE room = r.id AND seq > CASE WHEN k.is_known THEN $3 ELSE snapshot_seq END) s
                      WHERE code = $1";
        type Row = (RoomId, Option<i64>, Option<String>, Vec<u64>, Vec<String>, Vec<i64>);
        let known = known.unwrap_or(Version { generation: 0, seq: 0 });
        let row = rows::<Row>(&self.other, sql!(select, code, known.generation, known.seq)).await?.pop();
        Ok(row.map(|(id, due_at, document, seqs, moves, times)| {
            let steps = moves.into_iter().zip(times).map(|(notation, at)| Step { notation, at: ServiceTime(at) });
            RoomRow { id, due_at: due_at.map(ServiceTime), document, steps: seqs.into_iter().zip(steps).collect() }
        }))
    }

    async fn beat(&self, heartbeat: Heartbeat) -> Result<Beat> {
        let (node, holds_clock) = (heartbeat.node.map(|node| node.0), u8::from(heartbeat.holds_clock));
        let step = heartbeat.longest_step().max(MAX_BEAT);
        let beat = sql!(include_str!("beat.sql"), node, step.as_millis(), holds_clock);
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
