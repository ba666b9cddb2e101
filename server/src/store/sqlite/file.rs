//! The data folder and the database file in it: locking, creating, versions and signs of damage.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, OpenFlags};

use crate::store::database::Damaged;

/// Each entry takes a database from its index as version to the next. Released entries never change.
const MIGRATIONS: &[&str] =
    &[include_str!("version_1.sql"), include_str!("version_2.sql"), include_str!("version_3.sql")];
/// "NGHT", in the file's header.
const APPLICATION_ID: i32 = 0x4e47_4854;
/// Less than a request's time limit, so that a locked database is an answer rather than a silence.
const BUSY_TIMEOUT: Duration = Duration::from_secs(4);
/// A larger file isn't read through at each start, which would take seconds. Its damage is reported as it is met.
const MAX_CHECKED_BYTES: u64 = 64 << 20;
/// The same for a file that was closed properly, which is far less likely to be damaged.
const MAX_CHECKED_AFTER_CLEAN_STOP: u64 = 1 << 20;
const RESTORE: &str = "restore it from a backup, or move it away to start afresh";

pub(super) fn database_in(folder: &Path) -> PathBuf {
    folder.join("noughts.db")
}

pub(super) fn existing_database_in(folder: &Path) -> Result<PathBuf> {
    let path = database_in(folder);
    ensure!(path.exists(), "there is no database at {}; pass the server's --data-dir", path.display());
    Ok(path)
}

pub(super) fn log_size(path: &Path) -> u64 {
    path.with_extension("db-wal").metadata().map_or(0, |log| log.len())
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
        // Windows can't lock a file that is open only for appending.
        .and_then(|()| File::options().create(true).write(true).truncate(false).open(folder.join("lock")))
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

/// The caller must hold the folder's lock.
pub(super) fn open_for_serving(path: &Path) -> Result<Connection> {
    let has_log = log_size(path) > 0;
    if !path.exists() {
        ensure!(!has_log, "it is missing, but its log is there; restore it from a backup, or empty the folder");
        create(path)?;
    }
    // Read-only at first, so that a file which is refused is not so much as checkpointed.
    let inspect = || {
        let reader = open_for_reading(path)?;
        let was_closed = !has_log && is_in_use(&reader).is_ok_and(|is_in_use| !is_in_use);
        let most = if was_closed { MAX_CHECKED_AFTER_CLEAN_STOP } else { MAX_CHECKED_BYTES };
        if path.metadata()?.len() <= most { check(&reader, "quick_check") } else { Ok(()) }
    };
    inspect().map_err(|cause| match name_damage(cause, path) {
        damage if damage.is::<Damaged>() => damage.context(RESTORE),
        other => other,
    })?;
    make_private(path)?;
    let mut connection = open_for_writing(path)?;
    migrate(&mut connection)?;
    if is_in_use(&connection)? && !has_log {
        let file = path.display();
        tracing::warn!(%file, "the database was last in use and its -wal file is gone, so its latest games may be missing");
    }
    set_in_use(&connection, true)?;
    Ok(connection)
}

pub(super) fn open_beside_server(folder: &Path) -> Result<Connection> {
    let path = database_in(folder);
    // A server of the older version must not be left running on a migrated file.
    let _lock = (version_of(&open_for_reading(&path)?)? < MIGRATIONS.len()).then(|| lock_folder(folder)).transpose()?;
    let mut connection = open_for_writing(&path)?;
    migrate(&mut connection)?;
    // After a crash the log must stay, or the next server would take it for lost.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, is_in_use(&connection)?)?;
    Ok(connection)
}

/// Makes the file under another name first, so that a kill leaves either no database or a whole one.
fn create(path: &Path) -> Result<()> {
    let partial = path.with_extension("new");
    File::create(&partial)?;
    make_private(&partial)?;
    let mut connection = Connection::open(&partial)?;
    // A commit writes whole pages for a few small rows, so the pages are small too.
    connection.execute_batch("PRAGMA page_size = 2048; PRAGMA journal_mode = OFF")?;
    migrate(&mut connection)?;
    connection.execute_batch("PRAGMA journal_mode = WAL")?;
    drop(connection);
    move_into_place(&partial, path)
}

/// Lets only its owner read the database, since room codes are in it. SQLite gives a new log the database's own mode.
fn make_private(_path: &Path) -> Result<()> {
    #[cfg(unix)]
    for file in ["db-wal", "db-shm"].map(|ending| _path.with_extension(ending)).into_iter().chain([_path.to_owned()]) {
        use std::os::unix::fs::PermissionsExt;
        if file.metadata().is_ok_and(|about| about.permissions().mode() & 0o077 != 0) {
            let private = fs::Permissions::from_mode(0o600);
            fs::set_permissions(&file, private).with_context(|| format!("can't make it private{}", as_whom()))?;
        }
    }
    Ok(())
}

/// Copies the log into the database, and cuts it to nothing. Returns `false` at once if a reader is in the way.
pub(super) fn empty_log(connection: &Connection) -> Result<bool> {
    connection.busy_timeout(Duration::ZERO)?;
    let was_blocked = connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get::<_, bool>(0));
    connection.busy_timeout(BUSY_TIMEOUT)?;
    // An empty log looks like a lost one after a crash, so one page is written to it again.
    connection.pragma_update(None, "user_version", MIGRATIONS.len())?;
    Ok(!was_blocked?)
}

/// Renames a finished file, so that it survives a power cut under its new name.
pub(super) fn move_into_place(finished: &Path, to: &Path) -> Result<()> {
    File::options().write(true).open(finished)?.sync_all()?;
    fs::rename(finished, to)?;
    // Windows can't open a folder this way.
    if cfg!(unix) {
        File::open(std::path::absolute(to)?.parent().context("it has no folder")?)?.sync_all()?;
    }
    Ok(())
}

fn open_for_writing(path: &Path) -> Result<Connection> {
    let connection = Connection::open(path)?;
    ensure!(!connection.is_readonly("main")?, "it isn't writable{}", as_whom());
    set_up(&connection)?;
    // FULL syncs the log at each commit, so a move survives a power cut; macOS needs `fullfsync` for the same.
    // `secure_delete` overwrites whatever is deleted, so that an erased player's name doesn't stay in a free page.
    connection.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON;
         PRAGMA wal_autocheckpoint = 4000; PRAGMA journal_size_limit = 16777216",
    )?;
    Ok(connection)
}

fn set_up(connection: &Connection) -> Result<()> {
    connection.busy_timeout(BUSY_TIMEOUT)?;
    connection.set_prepared_statement_cache_capacity(64);
    // Without this, SQLite parses and plans a statement anew each time that its `LIMIT` is bound.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    Ok(connection.execute_batch("PRAGMA temp_store = MEMORY")?)
}

/// Brings the database up to the newest format, in one transaction.
pub(super) fn migrate(connection: &mut Connection) -> Result<()> {
    let version = version_of(connection)?;
    if version < MIGRATIONS.len() {
        let transaction = connection.transaction()?;
        MIGRATIONS[version..].iter().try_for_each(|migration| transaction.execute_batch(migration))?;
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", MIGRATIONS.len())?;
        transaction.commit()?;
        if version > 0 {
            // Earlier versions left deleted names in free pages. Without the disk space to do this, they stay for now.
            let _ = connection.execute_batch("PRAGMA temp_store = FILE; VACUUM; PRAGMA temp_store = MEMORY");
        }
    }
    Ok(())
}

fn is_in_use(connection: &Connection) -> Result<bool> {
    Ok(connection.query_row("SELECT in_use FROM usage", [], |row| row.get(0))?)
}

/// Notes in the file whether a server has it open, so that a copy taken without its log can be recognised. The note is
/// checkpointed at once, or it would be in the log alone.
pub(super) fn set_in_use(connection: &Connection, in_use: bool) -> Result<()> {
    if version_of(connection)? >= 2 {
        connection.execute("UPDATE usage SET in_use = ?1", [in_use])?;
    }
    Ok(connection.execute_batch("PRAGMA wal_checkpoint")?)
}

/// Runs one of SQLite's checks of the file's structure.
pub(super) fn check(connection: &Connection, pragma: &str) -> Result<()> {
    let finding: String = connection.pragma_query_value(None, pragma, |row| row.get(0))?;
    let first_line = finding.lines().find(|line| !line.starts_with("***")).unwrap_or_default();
    ensure!(finding == "ok", anyhow::anyhow!("{first_line}").context(Damaged("the file".into())));
    Ok(())
}

pub(super) fn name_damage(cause: anyhow::Error, path: &Path) -> anyhow::Error {
    match cause.downcast_ref().and_then(rusqlite::Error::sqlite_error_code) {
        Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
            cause.context(Damaged(path.display().to_string()))
        }
        _ => cause,
    }
}

pub(super) fn open_for_reading(path: &Path) -> Result<Connection> {
    // SQLite would take an empty file for a new database, and delete its log.
    ensure!(path.metadata()?.len() > 0, "it is empty, so its games are gone; {RESTORE}");
    let connection =
        Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
    set_up(&connection)?;
    connection.execute_batch("PRAGMA cache_size = -512")?;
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
