//! Linking, revoking and banning.
//!
//! A token is known here only by its id, which is a hash of it. A player's id is that of their first token, so most
//! tokens need no row. `tokens` holds the exceptions: a linked device's, with its player, and a revoked one, with none.

use noughts_protocol::{Error, Name, Player};
use noughts_room::UnixTime;

use super::database::{Statement, sql, unix_now};
use super::notices::{notify_devices, one_at_a_time};
use super::query::Store;

impl Store {
    /// Replaces the player's link code. It does nothing, and says so, if the token that asks is revoked.
    pub async fn add_link_code(
        &self,
        asker: &str,
        player: &Player,
        hash: &str,
        expires_at: UnixTime,
    ) -> Result<bool, Error> {
        let upsert = "INSERT INTO link_codes VALUES ($1, $2, $3, $4) ON CONFLICT (player) DO UPDATE
                      SET hash = excluded.hash, name = excluded.name, expires_at = excluded.expires_at";
        self.write(one_at_a_time(asker, [sql!(upsert, player.id, hash, player.name, expires_at.0)])).await
    }

    /// Revokes all of a player's tokens but the one that asks.
    pub async fn unlink(&self, asker: &str, player_id: &str) -> Result<bool, Error> {
        self.write(one_at_a_time(asker, revoke(player_id, asker))).await
    }

    /// Revokes the token that asks, and any link code that its device may have been showing.
    pub async fn sign_out(&self, asker: &str, player_id: &str) -> Result<bool, Error> {
        let statements = [
            sql!("INSERT INTO notices SELECT number, $1, NULL FROM notice_counter", asker),
            sql!("INSERT INTO tokens VALUES ($1, NULL) ON CONFLICT (id) DO UPDATE SET player = NULL", asker),
            sql!("DELETE FROM link_codes WHERE player = $1", player_id),
        ];
        self.write(one_at_a_time(asker, statements)).await
    }

    /// Revokes all of a player's tokens, and notes that the rest of them is to be erased.
    pub async fn begin_erasure(&self, asker: Option<&str>, player_id: &str, alias: &str) -> Result<bool, Error> {
        let note =
            sql!("INSERT INTO erasures VALUES ($1, $2, $3) ON CONFLICT DO NOTHING", player_id, alias, unix_now().0);
        let statements =
            revoke(player_id, "").into_iter().chain([note, sql!("DELETE FROM bans WHERE player = $1", player_id)]);
        self.write(one_at_a_time(asker.unwrap_or_default(), statements)).await
    }

    /// The players whose erasure began before a time and isn't known to be complete, each with the id that replaces theirs.
    pub async fn erasures(&self, before: UnixTime) -> Result<Vec<(String, String)>, Error> {
        self.read(sql!("SELECT player, alias FROM erasures WHERE began_at < $1 LIMIT 100", before.0)).await
    }

    pub async fn end_erasure(&self, player_id: &str) -> Result<(), Error> {
        self.write(vec![sql!("DELETE FROM erasures WHERE player = $1", player_id)]).await.map(drop)
    }

    /// Uses up a link code, and gives its player a new token.
    pub async fn use_link_code(&self, hash: &str, token_id: &str) -> Result<Option<Player>, Error> {
        let link =
            "INSERT INTO tokens SELECT $2, player FROM link_codes WHERE hash = $1 AND expires_at > $3 RETURNING 1";
        let use_up = sql!("DELETE FROM link_codes WHERE hash = $1 RETURNING player, name", hash);
        let statements = one_at_a_time("", [sql!(link, hash, token_id, unix_now().0).required(), use_up]);
        let rows: Option<Vec<(String, Name)>> = self.transact(statements).await?;
        Ok(rows.into_iter().flatten().next().map(|(id, name)| Player::new(id, name)))
    }

    /// An unused link code holds a name, so it isn't left lying. With none expired, nothing is written.
    pub async fn delete_expired_link_codes(&self) -> Result<(), Error> {
        let delete = sql!("DELETE FROM link_codes WHERE expires_at <= $1 RETURNING 1", unix_now().0);
        self.write(vec![delete.required()]).await.map(drop)
    }

    pub async fn ban(&self, player_id: &str) -> Result<(), Error> {
        let ban = sql!("INSERT INTO bans VALUES ($1) ON CONFLICT DO NOTHING", player_id);
        self.write(one_at_a_time("", [ban, notify_devices(player_id, "")])).await.map(drop)
    }

    /// Says whether the player was banned.
    pub async fn unban(&self, player_id: &str) -> Result<bool, Error> {
        self.write(vec![sql!("DELETE FROM bans WHERE player = $1 RETURNING 1", player_id).required()]).await
    }
}

fn revoke(player_id: &str, except: &str) -> [Statement; 4] {
    let revoke_first = "INSERT INTO tokens SELECT $1, NULL WHERE CAST($1 AS text) <> $2 ON CONFLICT DO NOTHING";
    [
        notify_devices(player_id, except),
        sql!("UPDATE tokens SET player = NULL WHERE player = $1 AND id <> $2", player_id, except),
        sql!(revoke_first, player_id, except),
        sql!("DELETE FROM link_codes WHERE player = $1", player_id),
    ]
}
