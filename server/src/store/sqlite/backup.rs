//! Copies the database as of one moment, while a server may be using it.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use rusqlite::Connection;

use super::file;

/// The copy appears whole or not at all. If `interrupted` comes first, nothing is left behind.
pub(crate) async fn backup(folder: &Path, to: &Path, interrupted: impl Future<Output = ()>) -> Result<()> {
    let source = file::existing_database_in(folder)?;
    ensure!(!to.exists(), "{} already exists; choose another name", to.display());
    // Its name is fixed, so that the next attempt clears away what a killed one left.
    let scratch = to.with_added_extension("partial");
    let _ = fs::remove_dir_all(&scratch);
    let copy = async {
        fs::create_dir(&scratch)?;
        let partial = scratch.join("noughts.db");
        let mut private = fs::File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut private, 0o600);
        private.write(true).create_new(true).open(&partial)?;

        let reader = file::open_for_reading(&source)?;
        let (interrupt, name) =
            (reader.get_interrupt_handle(), partial.to_str().context("its name isn't UTF-8")?.to_owned());
        let mut copying = tokio::task::spawn_blocking(move || reader.execute("VACUUM INTO ?1", [name]));
        tokio::select! {
            copied = &mut copying => copied??,
            () = interrupted => {
                interrupt.interrupt();
                let _ = copying.await;
                bail!("it was interrupted");
            }
        };
        file::set_in_use(&Connection::open(&partial)?, false)?;
        file::move_into_place(&partial, to)
    };
    let result = copy.await;
    let _ = fs::remove_dir_all(&scratch);
    result.with_context(|| format!("can't back up {} to {}", source.display(), to.display()))
}
