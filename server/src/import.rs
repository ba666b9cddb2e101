//! Moves a single node's rooms, games and profiles from SQLite into PostgreSQL.

use anyhow::{Context, Result};

use crate::options::Options;
use crate::room::Room;
use crate::store::{IdleCutoffs, Postgres, Sqlite, Store, Version};

const PAGE: i64 = 500;
/// The import is no node, and has no sockets.
const NO_NODE: i64 = 0;

/// Says what it did. Profiles are counted from the games as they arrive, so a second run adds nothing.
pub(crate) async fn import(options: &Options) -> Result<String> {
    let url = options.cluster.postgres.as_deref().context("import needs --postgres")?;
    let source = Sqlite::open_existing(&options.data_dir()?)?;
    let target = Postgres::connect(url, options.cluster.cluster_ca.as_deref()).await?;

    let (mut games, mut new_games, mut after) = (0, 0, 0);
    while let page = source.games_after(after, PAGE).await?
        && let Some(&(last, _)) = page.last()
    {
        new_games += target.import_games(page.iter().map(|(_, record)| record)).await?;
        (games, after) = (games + page.len(), last);
    }

    let left = source.beat(NO_NODE, 0).await?;
    let ahead_ms = target.beat(NO_NODE, 0).await?.now.service - left.now.service;
    let everything = IdleCutoffs { played: i64::MAX, unplayed: i64::MAX };
    let (mut rooms, mut new_rooms, mut after) = (0, 0, 0);
    while let page = source.idle_rooms(everything, after, PAGE).await?
        && let Some(&(last, _)) = page.last()
    {
        for &(_, code) in &page {
            let copy = async {
                let mut room = Room::restore(source.load(code, None).await?.context("it has vanished")?, None)?;
                room.transplant(left.now, ahead_ms);
                target.import_room(Version { room: room.id(), seq: room.seq() }, &room.snapshot(left.now.unix)).await
            };
            new_rooms += usize::from(copy.await.with_context(|| format!("can't import room {code}"))?);
        }
        (rooms, after) = (rooms + page.len(), last);
    }
    Ok(format!(
        "Imported {new_games} of {games} games and {new_rooms} of {rooms} rooms; any others were there already."
    ))
}
