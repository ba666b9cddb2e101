//! The folder of one profile's files.

use std::fs::{self, File, OpenOptions};
use std::path::PathBuf;

use anyhow::{Context, Result};
use etcetera::BaseStrategy;

/// One profile's folder. Only its owner may read it, since it holds tokens.
#[derive(Clone)]
pub struct Home(pub(super) PathBuf);

impl Home {
    pub fn of_profile(profile: &str) -> Result<Home> {
        let root = match std::env::var_os("NOUGHTS_HOME").filter(|path| !path.is_empty()) {
            Some(path) => PathBuf::from(path),
            None => {
                etcetera::choose_base_strategy().context("no home folder; set NOUGHTS_HOME")?.data_dir().join("noughts")
            }
        };
        Ok(Home(root.join("profiles").join(profile)))
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    /// Opens a file for appending, creating it if need be, and waits until no other terminal has it.
    pub(super) fn lock(&self, name: &str) -> Result<File> {
        let (mut folder, mut options) = (fs::DirBuilder::new(), OpenOptions::new());
        #[cfg(unix)]
        {
            std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        }
        let mut open = || {
            folder.recursive(true).create(&self.0)?;
            let file = options.read(true).append(true).create(true).open(self.path(name))?;
            file.lock().map(|()| file)
        };
        open().with_context(|| format!("can't write to {}; set NOUGHTS_HOME to use another folder", self.0.display()))
    }
}

/// Reads a missing file as `None`.
pub(super) fn read_if_there(path: &std::path::Path) -> Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(cause) if cause.kind() == std::io::ErrorKind::NotFound => Ok(None),
        bytes => bytes.map(Some).with_context(|| format!("can't read {}", path.display())),
    }
}

/// Every format here is a JSON object that begins by saying its version.
#[derive(serde::Deserialize)]
pub(super) struct Versioned {
    pub(super) version: u32,
}
