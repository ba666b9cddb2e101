//! Finished games and profiles: reading them, and changing or deleting them a little at a time.

use std::time::SystemTime;

use noughts_engine::Level;
use noughts_protocol::api::{GameRecord, Opponent, Profile, Tally};
use noughts_protocol::{Error, Name, Player};
use noughts_rules::{Seat, Variant};
use serde::{Deserialize, Serialize};

use super::credit::{TOTALS, VARIANT_PREFIX};
use super::database::{Statement, sql};
use super::query::Store;

/// A profile lists this many opponents.
const MAX_OPPONENTS: i64 = 200;
/// Rows changed in one transaction, which is as long as a move can be held up.
const BATCH: i64 = 50;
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
    pub async fn games_of(&self, player_id: &str, before: GameNumber, limit: i64) -> Result<Vec<StoredGame>, Error> {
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

    pub async fn profile(&self, player_id: &str) -> Result<Option<Profile>, Error> {
        // The player's own rows sort before any opponent's id.
        let select = "SELECT opponent, name, wins, losses, draws FROM tallies WHERE player = $1 AND opponent < '0'
                      UNION ALL
                      SELECT opponent, (SELECT name FROM tallies WHERE opponent = '' AND player = top.opponent), wins, losses, draws
                      FROM (SELECT opponent, wins, losses, draws FROM tallies
                            WHERE player = $1 AND opponent >= '0'
                            ORDER BY wins + losses + draws DESC, opponent LIMIT $2) AS top";
        let rows: Vec<(String, Option<Name>, u64, u64, u64)> =
            self.read(sql!(select, player_id, MAX_OPPONENTS)).await?;
        let (mut own, mut opponents, mut variants, mut beaten) = (None, Vec::new(), Vec::new(), Vec::new());
        for (key, name, wins, losses, draws) in rows {
            let name = name.unwrap_or_else(|| DELETED_PLAYER.parse().unwrap_or_default());
            let tally = Tally { wins, losses, draws };
            match key.strip_prefix(VARIANT_PREFIX) {
                Some(key) if let Some((variant, computer)) = key.split_once('/') => {
                    let level = Player::level_in(computer).and_then(|level| level.parse::<Level>().ok());
                    beaten.extend(level.filter(|_| wins > 0).map(|level| (level, variant.to_owned())));
                }
                Some(variant) => variants.push((variant.to_owned(), tally)),
                None if key == TOTALS => own = Some((Player::new(player_id.to_owned(), name), tally)),
                None => opponents.push(Opponent::new(Player::new(key, name), tally)),
            }
        }
        opponents.sort_by(|a, b| (b.tally.games(), &a.player.id).cmp(&(a.tally.games(), &b.player.id)));
        Ok(own.map(|(player, tally)| {
            let mut profile = Profile::new(player, tally, opponents);
            profile.variants.extend(variants);
            beaten.sort_by_key(|(level, _)| {
                Level::of(Variant::default()).iter().position(|weakest_first| weakest_first == level)
            });
            profile.best_levels.extend(beaten.into_iter().map(|(level, variant)| (variant, level.to_string())));
            profile
        }))
    }

    /// A page of the people with a profile, in order of id.
    pub async fn players_after(&self, after: &str) -> Result<Vec<Player>, Error> {
        let select = "SELECT player, name FROM tallies
                      WHERE opponent = '' AND player > $1 AND player NOT LIKE 'computer-%' ORDER BY player LIMIT $2";
        let rows = self.read(sql!(select, after, PAGE)).await?;
        Ok(rows.into_iter().map(|(id, name)| Player::new(id, name)).collect())
    }

    /// Says whether the player has a profile.
    pub async fn rename_profile(&self, Player { id, name, .. }: &Player) -> Result<bool, Error> {
        let update = "UPDATE tallies SET name = $2 WHERE player = $1 AND opponent = '' RETURNING 1";
        self.write(vec![sql!(update, id, name).required()]).await
    }

    /// Writes `new` in place of a player in all their finished games, and says whether they had any.
    pub async fn replace_in_games(&self, player_id: &str, new: &Player) -> Result<bool, Error> {
        let mut before = GameNumber::MAX;
        while let games = self.games_of(player_id, before, BATCH).await?
            && let Some(last) = games.last()
        {
            before = last.number;
            // Only this player's part of the text is replaced, so a change to the opponent meanwhile isn't undone.
            let update = "UPDATE games SET record = replace(record, $2, $3) WHERE number = $1";
            let json = |player: &Player| serde_json::to_string(player).expect("a player is plain data");
            let mut updates = Vec::new();
            for StoredGame { number, record, .. } in &games {
                let players = record.iter().flat_map(|record| Seat::BOTH.map(|seat| &record.players[seat]));
                let own = players.filter(|player| player.id == player_id);
                updates.extend(own.map(|old| sql!(update, number, json(old), json(new))));
            }
            self.write(updates).await?;
        }
        Ok(before != GameNumber::MAX)
    }

    /// Deletes a player's list of games and their totals. Their opponents' totals against them pass to `alias`.
    pub async fn delete_profile(&self, player_id: &str, alias: &str) -> Result<(), Error> {
        let unlist = "DELETE FROM player_games
                      WHERE player = $1 AND game IN (SELECT game FROM player_games WHERE player = $1 LIMIT $2) RETURNING 1";
        while self.write(vec![sql!(unlist, player_id, BATCH).required()]).await? {}

        let some = "SELECT opponent FROM tallies WHERE player = $1 LIMIT $2";
        let pass_on = "INSERT INTO tallies SELECT player, $3, NULL, wins, losses, draws FROM tallies
                       WHERE player = $1 AND opponent = $2 ON CONFLICT (player, opponent) DO UPDATE
                       SET wins = tallies.wins + excluded.wins, losses = tallies.losses + excluded.losses,
                           draws = tallies.draws + excluded.draws";
        let delete = "DELETE FROM tallies WHERE player = $1 AND opponent = $2";
        while let opponents @ [_, ..] = &self.read::<(String,)>(sql!(some, player_id, BATCH)).await?[..] {
            let statements = opponents.iter().flat_map(|(opponent,)| {
                [
                    sql!(pass_on, opponent, player_id, alias),
                    sql!(delete, opponent, player_id),
                    sql!(delete, player_id, opponent),
                ]
            });
            self.write(statements.collect()).await?;
        }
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
