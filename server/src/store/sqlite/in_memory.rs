//! For tests: the real SQL with no file and no thread, so that it runs on a paused clock. It fails on demand.

use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, Mutex};

use anyhow::{Result, ensure};
use noughts_protocol::RoomCode;
use noughts_room::{Liveness, Moment, ServiceTime, UnixTime};
use rusqlite::Connection;
use tokio::time::Instant;

use super::writer::Writer;
use super::{file, reader};
use crate::store::database::{Beat, Database, Heartbeat, Outcome, Rows, Statement, Write, unix_now};
use crate::store::document::Version;
use crate::store::room_write::RoomRow;

pub(crate) struct InMemory {
    writer: Mutex<Writer>,
    opened: Instant,
    /// Commits fail, though heartbeats and reads work.
    pub refuses_commits: AtomicBool,
    /// The next commit is stored, and then reported as failed.
    pub loses_an_answer: AtomicBool,
    pub reads: AtomicUsize,
}

impl InMemory {
    pub fn new() -> Arc<InMemory> {
        let mut connection = Connection::open_in_memory().unwrap();
        file::migrate(&mut connection).unwrap();
        let (refuses_commits, loses_an_answer, reads) = Default::default();
        let writer = Mutex::new(Writer::new(connection));
        Arc::new(InMemory { writer, opened: Instant::now(), refuses_commits, loses_an_answer, reads })
    }

    pub fn rows_written(&self) -> u64 {
        self.writer.lock().unwrap().connection().total_changes()
    }
}

#[async_trait::async_trait]
impl Database for InMemory {
    async fn commit(&self, writes: Arc<Vec<Write>>) -> Result<Vec<Outcome>> {
        self.dry_run(Arc::default()).await?;
        let stored = self.writer.lock().unwrap().commit(&writes)?;
        ensure!(!self.loses_an_answer.swap(false, SeqCst), "the answer was lost");
        Ok(stored)
    }

    async fn dry_run(&self, _: Arc<Vec<Write>>) -> Result<()> {
        ensure!(!self.refuses_commits.load(SeqCst), "the disk is full");
        Ok(())
    }

    async fn load_room(&self, code: RoomCode, known: Option<Version>) -> Result<Option<RoomRow>> {
        self.reads.fetch_add(1, SeqCst);
        reader::load_room(self.writer.lock().unwrap().connection(), code, known)
    }

    async fn beat(&self, heartbeat: Heartbeat) -> Result<Beat> {
        let now = self.writer.lock().unwrap().beat(UnixTime(0) + self.opened.elapsed(), heartbeat)?;
        Ok(Beat {
            now,
            is_held: heartbeat.holds_clock,
            others: Liveness::AloneSince(Moment { unix: unix_now(), ..Moment::default() }),
        })
    }

    async fn last_connected(&self) -> Result<Option<ServiceTime>> {
        Ok(None)
    }

    async fn read(&self, statement: Statement) -> Result<Rows> {
        self.reads.fetch_add(1, SeqCst);
        reader::query(self.writer.lock().unwrap().connection(), &statement)
    }

    async fn size(&self) -> Result<u64> {
        Ok(0)
    }

    async fn close(&self) {}
}
