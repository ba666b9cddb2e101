//! Players' names.
//!
//! A name is kept for good once its player has finished a game, linked a device or joined a group. Until then it is kept
//! for a while after each visit, so that passers-by leave nothing behind.

use noughts_protocol::{Error, Name, Player, PlayerId};
use noughts_room::UnixTime;

use super::database::{Statement, sql, unix_now};
use super::query::Store;

const PAGE: i64 = 500;

impl Store {
    pub async fn name_of(&self, player_id: &PlayerId) -> Result<Option<Name>, Error> {
        self.read_value(sql!("SELECT name FROM players WHERE id = $1", player_id)).await
    }

    /// Stores a player's name until that time, or for good if it was to be kept for good already.
    pub async fn save_name(&self, player: &Player, until: UnixTime) -> Result<(), Error> {
        // A player who is being erased must not get a row again.
        let upsert = "INSERT INTO players SELECT $1, $2, $3 WHERE NOT EXISTS (SELECT 1 FROM erasures WHERE player = $1)
                      ON CONFLICT (id) DO UPDATE
                      SET name = $2, kept_until = CASE WHEN players.kept_until IS NOT NULL THEN excluded.kept_until END";
        self.write(vec![sql!(upsert, player.id, player.name, until)]).await.map(drop)
    }

    pub async fn delete_name(&self, player_id: &PlayerId) -> Result<(), Error> {
        self.write(vec![sql!("DELETE FROM players WHERE id = $1", player_id)]).await.map(drop)
    }

    pub async fn delete_expired_names(&self) -> Result<(), Error> {
        while self.write(vec![delete_some_expired_names().required()]).await? {}
        Ok(())
    }

    /// Whether anything at all is stored about this player.
    pub async fn knows_player(&self, player_id: &PlayerId) -> Result<bool, Error> {
        let select = "SELECT 1 WHERE EXISTS (SELECT 1 FROM players WHERE id = $1)
                      OR EXISTS (SELECT 1 FROM player_games WHERE player = $1)
                      OR EXISTS (SELECT 1 FROM rooms WHERE x = $1 OR o = $1)
                      OR EXISTS (SELECT 1 FROM events WHERE organiser = $1)
                      OR EXISTS (SELECT 1 FROM entrants WHERE player = $1)
                      OR EXISTS (SELECT 1 FROM tokens WHERE player = $1)
                      OR EXISTS (SELECT 1 FROM bans WHERE player = $1)";
        Ok(self.read_value::<i64>(sql!(select, player_id)).await?.is_some())
    }

    /// A page of the players whose names are stored, in order of id.
    pub async fn players_after(&self, after: &PlayerId) -> Result<Vec<Player>, Error> {
        let rows =
            self.read(sql!("SELECT id, name FROM players WHERE id > $1 ORDER BY id LIMIT $2", after, PAGE)).await?;
        Ok(rows.into_iter().map(|(id, name)| Player::new(id, name)).collect())
    }
}

pub(super) fn delete_some_expired_names() -> Statement {
    let delete = "DELETE FROM players WHERE id IN (SELECT id FROM players WHERE kept_until <= $1 LIMIT $2) RETURNING 1";
    sql!(delete, unix_now(), PAGE)
}

pub(super) fn keep_name_for_good(player: &Player) -> Statement {
    sql!(
        "INSERT INTO players VALUES ($1, $2, NULL) ON CONFLICT (id) DO UPDATE SET kept_until = NULL",
        player.id,
        player.name
    )
}
