//! `noughts-server import`: moves a single node's rooms, games and players from SQLite into PostgreSQL.

use std::sync::Arc;

use anyhow::{Context, Result, ensure};

use super::options::Options;
use crate::store::{Postgres, Sqlite, Store};

/// Says what it did.
pub(super) async fn import(options: &Options) -> Result<String> {
    let url = options.cluster.postgres.as_deref().context("import needs --postgres")?;
    let source = Store::for_one_task(Arc::new(Sqlite::open_existing(&options.data_dir()?)?));
    let import = async { Postgres::connect(url, options.cluster.cluster_ca.as_deref()).await?.import(&source).await };
    let imported = import.await;
    source.close().await;
    let imported = imported?;
    let (games, rooms) = (imported.games, imported.rooms);
    let report =
        format!("Imported {} of {} games and {} of {} rooms", games.added, games.found, rooms.added, rooms.found);
    ensure!(
        imported.left_out.is_empty(),
        "{report}. These are damaged, and were left out: {}",
        imported.left_out.join(", ")
    );
    Ok(format!("{report}; any others were there already."))
}
