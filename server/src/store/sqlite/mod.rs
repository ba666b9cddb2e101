//! The store of a single node: one file, one writing thread, and readers that never block it.

mod file;
mod writer;

use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use noughts_protocol::api::{GameRecord, Opponent, Profile, Tally};
use noughts_protocol::{Player, RoomCode};
use rusqlite::{Connection, Params, Row, params};

pub(crate) use self::file::backup;
use self::writer::Writer;
use super::{Beat, GameNumber, IdleCutoffs, MAX_OPPONENTS, RoomId, Step, Store, StoredRoom, Version, Write};
use crate::time::{Moment, NodeId, Roster, ServiceMs};
use crate::workers::Workers;

/// So that one slow read holds up no join.
const READERS: usize = 2;

pub(crate) struct Sqlite {
    // Dropped in this order: the writer closes last, and so folds the log into the file.
    readers: Workers<Connection>,
    writer: Workers<Writer>,
    _folder_lock: File,
    started: Moment,
}

impl Sqlite {
    pub fn open(folder: &Path) -> Result<Sqlite> {
        let folder_lock = file::lock_folder(folder)?;
        let path = file::database_in(folder);
        let open = || -> Result<Sqlite> {
            let mut writer = Writer::new(file::open_for_writing(&path)?);
            writer.commit(&[])?;
            let (started, _) = writer.beat(0)?;
            let readers = (0..READERS).map(|_| file::open_for_reading(&path)).collect::<Result<Vec<_>>>()?;
            let (readers, writer) =
                (Workers::start("store-reader", readers)?, Workers::start("store-writer", [writer])?);
            Ok(Sqlite { readers, writer, _folder_lock: folder_lock, started })
        };
        open().with_context(|| format!("can't open the database {}", path.display()))
    }

    pub fn open_existing(folder: &Path) -> Result<Sqlite> {
        let path = file::database_in(folder);
        ensure!(path.exists(), "there is no database at {}; pass the server's --data-dir", path.display());
        Sqlite::open(folder)
    }

    /// Everyone's games after a number, oldest first.
    pub async fn games_after(&self, after: GameNumber, limit: i64) -> Result<Vec<(GameNumber, GameRecord)>> {
        let query = "SELECT number, record FROM games WHERE number > ?1 ORDER BY number LIMIT ?2";
        self.read(move |database| rows(database, query, [after, limit], numbered_game)).await
    }

    /// All of one read sees the database as of one moment.
    async fn read<T: Send + 'static>(&self, read: impl FnOnce(&Connection) -> Result<T> + Send + 'static) -> Result<T> {
        self.readers.run(move |connection| read(&*connection.transaction()?)).await?
    }
}

#[async_trait::async_trait]
impl Store for Sqlite {
    async fn commit(&self, writes: Vec<Write>) -> Result<Vec<bool>> {
        self.writer.run(move |writer| writer.commit(&writes)).await?
    }

    async fn load(&self, code: RoomCode, known: Option<Version>) -> Result<Option<StoredRoom>> {
        self.read(move |database| {
            let query = "SELECT id, seq, document FROM rooms WHERE code = ?1";
            let mut found =
                rows(database, query, [code.to_string()], |row| Ok(<(RoomId, u64, String)>::try_from(row)?))?;
            let Some((room, seq, document)) = found.pop() else { return Ok(None) };
            let known = known.filter(|known| known.room == room && known.seq >= seq);
            let query = "SELECT seq, move, at FROM steps WHERE room = ?1 AND seq > ?2
                         UNION ALL SELECT seq, move, at FROM journal WHERE room = ?1 AND seq > ?2 ORDER BY seq";
            let step = |row: &Row| Ok((row.get(0)?, Step { notation: row.get(1)?, at: row.get(2)? }));
            let steps = rows(database, query, params![room, known.map_or(seq, |known| known.seq)], step)?;
            Ok(Some(StoredRoom { document: known.is_none().then_some(document), steps }))
        })
        .await
    }

    async fn unfinished_rooms(&self, player_id: &str, limit: i64) -> Result<Vec<String>> {
        let query = "SELECT id, document FROM rooms WHERE x = ?1 AND NOT is_over
                     UNION ALL SELECT id, document FROM rooms WHERE o = ?1 AND x IS NOT ?1 AND NOT is_over
                     ORDER BY id DESC LIMIT ?2";
        let player_id = player_id.to_owned();
        self.read(move |database| rows(database, query, params![player_id, limit], |row| Ok(row.get(1)?))).await
    }

    async fn idle_rooms(&self, cutoffs: IdleCutoffs, after: RoomId, limit: i64) -> Result<Vec<(RoomId, RoomCode)>> {
        let query =
            "SELECT id, code FROM rooms WHERE id > ?1 AND idle_since <= iif(played, ?2, ?3) ORDER BY id LIMIT ?4";
        let room = |row: &Row| Ok((row.get(0)?, row.get::<_, String>(1)?.parse()?));
        self.read(move |database| rows(database, query, [after, cutoffs.played, cutoffs.unplayed, limit], room)).await
    }

    async fn beat(&self, _: NodeId, horizon: ServiceMs) -> Result<Beat> {
        let (now, horizon) = self.writer.run(move |writer| writer.beat(horizon)).await??;
        Ok(Beat { now, horizon, roster: Roster::Alone { started: self.started } })
    }

    async fn game(&self, id: &str) -> Result<Option<GameRecord>> {
        let (query, id) = ("SELECT number, record FROM games WHERE id = ?1", id.to_owned());
        let mut found = self.read(move |database| rows(database, query, [id], numbered_game)).await?;
        Ok(found.pop().map(|(_, record)| record))
    }

    async fn games_of(&self, player_id: &str, before: GameNumber, limit: i64) -> Result<Vec<(GameNumber, GameRecord)>> {
        let query = "SELECT number, record FROM player_games JOIN games ON number = game
                     WHERE player = ?1 AND game < ?2 ORDER BY game DESC LIMIT ?3";
        let player_id = player_id.to_owned();
        self.read(move |database| rows(database, query, params![player_id, before, limit], numbered_game)).await
    }

    async fn profile(&self, player_id: &str) -> Result<Option<Profile>> {
        let player_id = player_id.to_owned();
        self.read(move |database| {
            let query = "SELECT player, name, wins, losses, draws FROM tallies WHERE player = ?1 AND opponent = ''";
            let Some(own) = rows(database, query, [&player_id], tallied)?.pop() else { return Ok(None) };
            let query = "SELECT opponent, (SELECT name FROM tallies WHERE player = top.opponent AND opponent = ''),
                                wins, losses, draws
                         FROM (SELECT * FROM tallies WHERE player = ?1 AND opponent > ''
                               ORDER BY wins + losses + draws DESC, opponent LIMIT ?2) AS top
                         ORDER BY wins + losses + draws DESC, opponent";
            let opponents = rows(database, query, params![player_id, MAX_OPPONENTS], tallied)?;
            Ok(Some(Profile::new(own.player, own.tally, opponents)))
        })
        .await
    }
}

fn rows<T>(
    database: &Connection,
    query: &str,
    values: impl Params,
    read: impl Fn(&Row) -> Result<T>,
) -> Result<Vec<T>> {
    database.prepare_cached(query)?.query_and_then(values, read)?.collect()
}

fn numbered_game(row: &Row) -> Result<(GameNumber, GameRecord)> {
    Ok((row.get(0)?, serde_json::from_str(row.get_ref(1)?.as_str()?)?))
}

fn tallied(row: &Row) -> Result<Opponent> {
    let (id, name, wins, losses, draws): (String, String, u64, u64, u64) = row.try_into()?;
    Ok(Opponent::new(Player::new(id, name.try_into()?), Tally { wins, losses, draws }))
}
