//! The data folder and the database file in it: locking, versions and backups.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use rusqlite::{Connection, OpenFlags};

/// Each entry takes a database from its index as version to the next. Released entries never change.
const MIGRATIONS: &[&str] = &[include_str!("schema.sql")];
/// "NGHT", in the file's header.
const APPLICATION_ID: i32 = 0x4e47_4854;
/// Within a request's patience, so that a locked database is an answer rather than a silence.
const BUSY_TIMEOUT: Duration = Duration::from_secs(4);

pub(super) fn database_in(folder: &Path) -> PathBuf {
    folder.join("noughts.db")
}

/// Creates the folder, and claims it for as long as the returned file is open.
pub(super) fn lock_folder(folder: &Path) -> Result<File> {
    let mut builder = fs::DirBuilder::new();
    // Room codes are in it, and they let anyone in.
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    let lock = builder
        .recursive(true)
        .create(folder)
        .and_then(|()| File::options().create(true).append(true).open(folder.join("lock")))
        .with_context(|| format!("can't write to the data folder {}{}", folder.display(), as_whom()))?;
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(TryLockError::WouldBlock) => {
            bail!(
                "another noughts-server is using the data folder {}; stop it, or pass another --data-dir",
                folder.display()
            )
        }
        Err(TryLockError::Error(cause)) => Err(cause).with_context(|| format!("can't lock {}", folder.display())),
    }
}

fn as_whom() -> String {
    #[cfg(unix)]
    return format!(" as uid {}", rustix::process::geteuid().as_raw());
    #[cfg(not(unix))]
    String::new()
}

pub(super) fn open_for_writing(path: &Path) -> Result<Connection> {
    // Read-only at first, so that a file which is refused is not so much as checkpointed.
    let version = if path.exists() { version_of(&open_for_reading(path)?)? } else { 0 };
    let mut connection = Connection::open(path)?;
    ensure!(!connection.is_readonly("main")?, "it isn't writable{}", as_whom());
    connection.busy_timeout(BUSY_TIMEOUT)?;
    connection.set_prepared_statement_cache_capacity(32);
    // FULL syncs the log at each commit, so a move survives a power cut; macOS needs `fullfsync` for the same.
    // A commit writes whole pages for a few small rows, so the pages are small too.
    connection.execute_batch(
        "PRAGMA page_size = 2048; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
         PRAGMA wal_autocheckpoint = 4000; PRAGMA journal_size_limit = 16777216; PRAGMA temp_store = MEMORY",
    )?;
    for (from, migration) in MIGRATIONS.iter().enumerate().skip(version) {
        let transaction = connection.transaction()?;
        transaction.execute_batch(migration)?;
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", from + 1)?;
        transaction.commit()?;
    }
    Ok(connection)
}

pub(super) fn open_for_reading(path: &Path) -> Result<Connection> {
    let connection =
        Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    connection.execute_batch("PRAGMA temp_store = MEMORY; PRAGMA cache_size = -512")?;
    // Reading opens the log now, while there are file descriptors to be had.
    version_of(&connection)?;
    Ok(connection)
}

fn version_of(connection: &Connection) -> Result<usize> {
    let query = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
                 FROM pragma_application_id, pragma_user_version";
    let (application, version, tables): (i32, usize, i64) = connection.query_row(query, [], |row| row.try_into())?;
    ensure!(application == APPLICATION_ID || tables == 0, "it isn't a noughts database");
    let known = MIGRATIONS.len();
    ensure!(
        version <= known,
        "it has format version {version}, newer than this server's {known}; upgrade noughts-server"
    );
    Ok(version)
}

/// Copies the database as of one moment, while a server may be using it. The copy appears whole or not at all.
pub(crate) fn backup(folder: &Path, to: &Path) -> Result<()> {
    let source = database_in(folder);
    ensure!(source.exists(), "there is no database at {}; pass the server's --data-dir", source.display());
    ensure!(!to.exists(), "{} already exists; choose another name", to.display());
    let copy = || -> Result<()> {
        let beside = to.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let partial = tempfile::NamedTempFile::new_in(beside)?;
        open_for_reading(&source)?
            .execute("VACUUM INTO ?1", [partial.path().to_str().context("its name isn't UTF-8")?])?;
        partial.as_file().sync_all()?;
        partial.persist_noclobber(to)?;
        Ok(())
    };
    copy().with_context(|| format!("can't back up {} to {}", source.display(), to.display()))
}
