//! The folder of one profile's files, which several terminals may be using at once.

use std::collections::HashMap;
use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{ErrorKind, Read, Write};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result, ensure};
use etcetera::BaseStrategy;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// This lock is held to read or replace any [`Document`], since Windows may
/// refuse to replace a file that someone is reading.
const DOCUMENTS_LOCK: &str = "identity.lock";
/// This lock is shared by every terminal that is in an online room.
const PLAYING_LOCK: &str = "playing.lock";

/// A profile's folder. Only its owner may read it, since it holds tokens.
#[derive(Clone)]
pub struct Home {
    folder: PathBuf,
    /// On a visit the files are kept here, and the folder is never touched.
    memory: Option<Arc<Mutex<Files>>>,
}

type Files = HashMap<String, Vec<u8>>;

/// A JSON file that is read and replaced whole.
pub trait Document: Default + Serialize + DeserializeOwned {
    const FILE: &str;
    const VERSION: u32;
}

/// Every format here is a JSON object that begins by saying its version.
#[derive(Serialize, Deserialize)]
pub(super) struct Versioned<T> {
    pub version: u32,
    #[serde(flatten)]
    pub content: T,
}

/// Tells other terminals that a game is on, until it is dropped.
pub struct Playing {
    _lock: Option<File>,
}

impl Home {
    pub fn of_profile(profile: &str) -> Result<Home> {
        let root = match std::env::var_os("NOUGHTS_HOME").filter(|path| !path.is_empty()) {
            Some(path) => PathBuf::from(path),
            None => {
                etcetera::choose_base_strategy().context("no home folder; set NOUGHTS_HOME")?.data_dir().join("noughts")
            }
        };
        Ok(Home { folder: root.join("profiles").join(profile), memory: None })
    }

    /// An empty profile that ends with this process, however that ends.
    pub fn for_visit() -> Home {
        Home { folder: PathBuf::new(), memory: Some(Arc::default()) }
    }

    pub fn is_visit(&self) -> bool {
        self.memory.is_some()
    }

    pub(super) fn memory(&self) -> Option<MutexGuard<'_, Files>> {
        self.memory.as_ref().map(|files| files.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// A profile beside this one that doesn't exist yet, and its name: `stem`, or `stem-2` and so on.
    pub fn unused_profile(&self, stem: &str) -> (Home, String) {
        let mut name = stem.to_owned();
        for number in 2.. {
            if !self.folder.with_file_name(&name).exists() {
                break;
            }
            name = format!("{stem}-{number}");
        }
        (Home { folder: self.folder.with_file_name(&name), memory: None }, name)
    }

    /// A file that is damaged or newer is an error, and is left alone.
    pub fn read<T: Document>(&self) -> Result<T> {
        let _lock = if self.is_visit() { None } else { self.open_shared(DOCUMENTS_LOCK)? };
        self.read_while_locked()
    }

    pub fn update<T: Document, R>(&self, change: impl FnOnce(&mut T) -> R) -> Result<R> {
        let _lock = if self.is_visit() { None } else { Some(self.open_exclusive(DOCUMENTS_LOCK)?) };
        let mut content = self.read_while_locked()?;
        let result = change(&mut content);
        let text = serde_json::to_string_pretty(&Versioned { version: T::VERSION, content })?;
        if let Some(mut files) = self.memory() {
            files.insert(T::FILE.into(), text.into());
            return Ok(result);
        }
        let replace = || -> Result<()> {
            // The new file is private from its creation, and is renamed into place whole.
            let mut file = tempfile::NamedTempFile::new_in(&self.folder)?;
            writeln!(file, "{text}")?;
            file.as_file().sync_all()?;
            file.persist(self.path(T::FILE))?;
            Ok(())
        };
        replace().with_context(|| format!("can't write {}", self.path(T::FILE).display()))?;
        Ok(result)
    }

    pub fn start_playing(&self) -> Result<Playing> {
        if self.is_visit() {
            return Ok(Playing { _lock: None });
        }
        let lock = self.create(PLAYING_LOCK)?;
        lock.lock_shared().with_context(|| self.cant_write())?;
        Ok(Playing { _lock: Some(lock) })
    }

    pub fn is_anyone_playing(&self) -> bool {
        !self.is_visit()
            && File::open(self.path(PLAYING_LOCK))
                .is_ok_and(|lock| matches!(lock.try_lock(), Err(TryLockError::WouldBlock)))
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    /// Opens a file for appending, and waits until no other terminal has it.
    pub(super) fn open_exclusive(&self, name: &str) -> Result<File> {
        let file = self.create(name)?;
        file.lock().with_context(|| self.cant_write())?;
        Ok(file)
    }

    /// Waits for any writer, since on Windows a read of a locked file fails. A missing file is `None`.
    pub(super) fn read_bytes(&self, name: &str) -> Result<Option<Vec<u8>>> {
        if let Some(files) = self.memory() {
            return Ok(files.get(name).cloned());
        }
        let Some(mut file) = self.open_shared(name)? else { return Ok(None) };
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes).with_context(|| self.cant_read(name))?;
        Ok(Some(bytes))
    }

    fn open_shared(&self, name: &str) -> Result<Option<File>> {
        match File::open(self.path(name)).and_then(|file| file.lock_shared().map(|()| file)) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(None),
            file => file.map(Some).with_context(|| self.cant_read(name)),
        }
    }

    fn create(&self, name: &str) -> Result<File> {
        let (mut folder, mut options) = (fs::DirBuilder::new(), OpenOptions::new());
        #[cfg(unix)]
        {
            std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        }
        folder.recursive(true).create(&self.folder).with_context(|| self.cant_write())?;
        // Windows can't lock a file that is open only for appending.
        options.read(true).append(true).create(true).open(self.path(name)).with_context(|| self.cant_write())
    }

    fn read_while_locked<T: Document>(&self) -> Result<T> {
        let Some(bytes) = self.read_bytes(T::FILE)? else { return Ok(T::default()) };
        let path = self.path(T::FILE);
        let damaged = || format!("{} is damaged; mend it, move it away, or use --profile", path.display());
        let Versioned { version, content: () } = serde_json::from_slice(&bytes).with_context(damaged)?;
        ensure!(
            version <= T::VERSION,
            "{} was written by a newer noughts (format {version}); upgrade this one",
            path.display()
        );
        serde_json::from_slice(&bytes).with_context(damaged)
    }

    fn cant_write(&self) -> String {
        format!("can't write to {}; set NOUGHTS_HOME to use another folder", self.folder.display())
    }

    fn cant_read(&self, name: &str) -> String {
        format!("can't read {}", self.path(name).display())
    }
}
