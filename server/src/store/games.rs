//! Finished games: reading them, and changing or deleting them a little at a time.

use std::time::SystemTime;

use noughts_protocol::api::GameRecord;
use noughts_protocol::{Error, Player, PlayerId};
use noughts_rules::Seat;
use serde::{Deserialize, Serialize};

use super::database::{Statement, sql, to_json};
use super::query::Store;

/// How many rows one write may change. Moves share its commit, so it must stay short.
pub(super) const BATCH: i64 = 50;
const PAGE: i64 = 500;
pub(crate) const DELETED_PLAYER: &str = "Deleted player";

/// Orders finished games, from 1.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct GameNumber(pub i64);

impl GameNumber {
    pub const MAX: GameNumber = GameNumber(i64::MAX);
}

/// A game whose record may be damaged.
pub(crate) struct StoredGame {
    pub number: GameNumber,
    pub id: String,
    pub record: Result<GameRecord, Error>,
}

impl Store {
    pub async fn game(&self, id: &str) -> Result<Option<GameRecord>, Error> {
        let mut found = self.games(sql!("SELECT number, id, record FROM games WHERE id = $1", id)).await?;
        found.pop().map(|game| game.record).transpose()
    }

    /// A player's games before a number, newest first.
    pub async fn games_of(
        &self,
        player_id: &PlayerId,
        before: GameNumber,
        limit: i64,
    ) -> Result<Vec<StoredGame>, Error> {
        let select = "SELECT number, id, record FROM player_games JOIN games ON number = game
                      WHERE player = $1 AND game < $2 ORDER BY game DESC LIMIT $3";
        self.games(sql!(select, player_id, before, limit)).await
    }

    /// A page of everyone's games after a number, oldest first.
    pub async fn games_after(&self, after: GameNumber) -> Result<Vec<StoredGame>, Error> {
        self.games(sql!("SELECT number, id, record FROM games WHERE number > $1 ORDER BY number LIMIT $2", after, PAGE))
            .await
    }

    async fn games(&self, select: Statement) -> Result<Vec<StoredGame>, Error> {
        let parse = |(number, id, text): (GameNumber, String, String)| {
            let parsed = serde_json::from_str(&text).map_err(anyhow::Error::from);
            let record = self.intact(parsed, || format!("game {id}")).map(|mut record: GameRecord| {
                // Version 1 didn't mark a player's game against themselves.
                record.counted &= record.players.x.id != record.players.o.id;
                record
            });
            StoredGame { number, id, record }
        };
        Ok(self.read(select).await?.into_iter().map(parse).collect())
    }

    /// Writes `new` in place of a player in all their finished games.
    pub async fn replace_in_games(&self, player_id: &PlayerId, new: &Player) -> Result<(), Error> {
        let mut before = GameNumber::MAX;
        while let games = self.games_of(player_id, before, BATCH).await?
            && let Some(last) = games.last()
        {
            before = last.number;
            // Only this player's part of the text is replaced, so a change to the opponent meanwhile isn't undone.
            let update = "UPDATE games SET record = replace(record, $2, $3) WHERE number = $1";
            let mut updates = Vec::new();
            for StoredGame { number, record, .. } in &games {
                let players = record.iter().flat_map(|record| Seat::BOTH.map(|seat| &record.players[seat]));
                let own = players.filter(|player| player.id == *player_id);
                updates.extend(own.map(|old| sql!(update, number, to_json(old), to_json(new))));
            }
            self.write(updates).await?;
        }
        Ok(())
    }

    /// Deletes a player's list of games. The games themselves stay, in their opponents' lists.
    pub async fn delete_list_of_games(&self, player_id: &PlayerId) -> Result<(), Error> {
        let unlist = "DELETE FROM player_games
                      WHERE player = $1 AND game IN (SELECT game FROM player_games WHERE player = $1 LIMIT $2) RETURNING 1";
        while self.write(vec![sql!(unlist, player_id, BATCH).required()]).await? {}
        Ok(())
    }

    /// Deletes the games that ended before a time. Totals stay, and so does a damaged game, whose age is unknown.
    pub async fn delete_games_before(&self, cutoff: SystemTime) -> Result<(), Error> {
        let is_old = |record: &GameRecord| humantime::parse_rfc3339(&record.ended_at).is_ok_and(|ended| ended < cutoff);
        let oldest = "SELECT number, id, record FROM games WHERE number > $1 ORDER BY number LIMIT $2";
        let mut after = GameNumber::default();
        loop {
            let mut deletions = Vec::new();
            for StoredGame { number, record, .. } in self.games(sql!(oldest, after, BATCH)).await? {
                after = number;
                if let Some(GameRecord { players, .. }) = record.ok().filter(is_old) {
                    let unlist = "DELETE FROM player_games WHERE game = $1 AND player IN ($2, $3)";
                    deletions.push(sql!(unlist, number, players.x.id, players.o.id));
                    deletions.push(sql!("DELETE FROM games WHERE number = $1", number));
                }
            }
            // Games are numbered as they end, so once a whole batch is too young, the rest are too.
            if deletions.is_empty() {
                return Ok(());
            }
            self.write(deletions).await?;
        }
    }
}
