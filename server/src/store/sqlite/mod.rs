//! The database of a single node: one file, one writing thread, and readers that never block it.

mod backup;
mod checkpoints;
mod file;
#[cfg(test)]
mod in_memory;
mod journal;
mod reader;
mod rooms;
mod workers;
mod writer;

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use noughts_protocol::RoomCode;
use noughts_room::{Liveness, Moment, ServiceTime};
use rusqlite::Connection;

pub(crate) use self::backup::backup;
#[cfg(test)]
pub(crate) use self::in_memory::InMemory;
use self::workers::Workers;
use self::writer::Writer;
use crate::store::database::{Beat, Database, Heartbeat, Outcome, Rows, Statement, Write, sql, unix_now};
use crate::store::document::Version;
use crate::store::room_write::RoomRow;

/// There are two readers, so that one slow read holds up no join.
const READERS: usize = 2;

pub(crate) struct Sqlite {
    path: PathBuf,
    readers: Workers<Connection>,
    /// The lock is a server's claim on the folder. It is released once the file is closed.
    writer: Workers<(Writer, Option<File>)>,
    started: Moment,
    had_games_under_way: bool,
}

impl Sqlite {
    /// For a server: it claims the folder, and creates the database if there is none.
    pub fn open(folder: &Path) -> Result<Sqlite> {
        let (lock, path) = (file::lock_folder(folder)?, file::database_in(folder));
        let open = || {
            let mut writer = Writer::new(file::open_for_serving(&path)?);
            let started = writer.beat(unix_now(), Heartbeat::default())?;
            Sqlite::start(&path, writer, Some(lock), started)
        };
        open().with_context(|| format!("can't open the database {}", path.display()))
    }

    /// As [`open`](Self::open), but the database must exist.
    pub fn open_existing(folder: &Path) -> Result<Sqlite> {
        file::existing_database_in(folder)?;
        Sqlite::open(folder)
    }

    /// For an operator's command, whether or not a server is using the file.
    pub fn open_beside_server(folder: &Path) -> Result<Sqlite> {
        let path = file::existing_database_in(folder)?;
        let open = || Sqlite::start(&path, Writer::new(file::open_beside_server(folder)?), None, Moment::default());
        open().with_context(|| format!("can't open the database {}", path.display()))
    }

    /// What SQLite finds wrong with the file's structure.
    pub fn check_integrity(folder: &Path) -> Result<()> {
        file::check(&file::open_for_reading(&file::existing_database_in(folder)?)?, "integrity_check")
    }

    fn start(path: &Path, writer: Writer, lock: Option<File>, started: Moment) -> Result<Sqlite> {
        let readers = (0..READERS).map(|_| file::open_for_reading(path)).collect::<Result<Vec<_>>>()?;
        let under_way = sql!("SELECT 1 FROM rooms WHERE saw_a_move AND NOT is_over LIMIT 1");
        Ok(Sqlite {
            path: path.to_owned(),
            had_games_under_way: !reader::query(&readers[0], &under_way)?.is_empty(),
            readers: Workers::start("store-reader", readers)?,
            writer: Workers::start("store-writer", [(writer, lock)])?,
            started,
        })
    }

    /// All of one read sees the database as of one moment.
    async fn with_reader<T: Send + 'static>(
        &self,
        read: impl FnOnce(&Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let result = self.readers.run(move |connection| read(&*connection.transaction()?)).await?;
        result.map_err(|cause| file::name_damage(cause, &self.path))
    }

    async fn with_writer<T: Send + 'static>(
        &self,
        write: impl FnOnce(&mut Writer) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        // The checkpoint comes after the answer, so it falls in the gap before the next commit.
        let written = self.writer.run_and_then(move |(writer, _)| write(writer), |(writer, _)| writer.after_commit());
        let result = written.await?;
        result.map_err(|cause| file::name_damage(cause, &self.path))
    }
}

#[async_trait::async_trait]
impl Database for Sqlite {
    async fn commit(&self, writes: Arc<Vec<Write>>) -> Result<Vec<Outcome>> {
        self.with_writer(move |writer| writer.commit(&writes)).await
    }

    async fn dry_run(&self, writes: Arc<Vec<Write>>) -> Result<()> {
        self.with_writer(move |writer| writer.dry_run(&writes)).await
    }

    async fn load_room(&self, code: RoomCode, known: Option<Version>) -> Result<Option<RoomRow>> {
        self.with_reader(move |database| reader::load_room(database, code, known)).await
    }

    async fn beat(&self, heartbeat: Heartbeat) -> Result<Beat> {
        let now = self.with_writer(move |writer| writer.beat(unix_now(), heartbeat)).await?;
        Ok(Beat { now, is_held: heartbeat.holds_clock, others: Liveness::AloneSince(self.started) })
    }

    async fn last_connected(&self) -> Result<Option<ServiceTime>> {
        Ok(self.had_games_under_way.then_some(self.started.service))
    }

    async fn read(&self, statement: Statement) -> Result<Rows> {
        self.with_reader(move |database| reader::query(database, &statement)).await
    }

    async fn purge(&self) -> Result<()> {
        self.with_writer(Writer::purge).await
    }

    async fn size(&self) -> Result<u64> {
        Ok(self.path.metadata()?.len() + file::log_size(&self.path))
    }

    /// The writer closes last, and so folds the log into the file.
    async fn close(&self) {
        self.readers.stop().await;
        let _ =
            self.writer.run(|(writer, lock)| lock.as_ref().map(|_| file::set_in_use(writer.connection(), false))).await;
        self.writer.stop().await;
    }
}
