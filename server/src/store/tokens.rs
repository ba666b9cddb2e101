//! Linking, revoking and banning.
//!
//! A token is known here only by its id, which is a hash of it. A player's id is that of their first token, so most
//! tokens need no row. `tokens` holds the exceptions: a linked device's, with its player, and a revoked one, with none.

use noughts_protocol::{Error, Player, PlayerId};
use noughts_room::UnixTime;

use super::database::{Statement, sql, unix_now};
use super::notices::{notify, notify_devices};
use super::players::keep_name_for_good;
use super::query::Store;

/// An erasure that has begun, and isn't known to be complete.
#[derive(Debug, PartialEq)]
pub(crate) struct Erasure {
    pub player_id: PlayerId,
    /// The id that stands for the player in their opponents' games.
    pub alias: PlayerId,
}

impl Store {
    /// Replaces the player's link code.
    pub async fn add_link_code(
        &self,
        asker: &str,
        player: &Player,
        hash: &str,
        expires_at: UnixTime,
    ) -> Result<bool, Error> {
        let upsert = "INSERT INTO link_codes VALUES ($1, $2, $3) ON CONFLICT (player) DO UPDATE
                      SET hash = excluded.hash, expires_at = excluded.expires_at";
        self.write_for(asker, vec![sql!(upsert, player.id, hash, expires_at), keep_name_for_good(player)]).await
    }

    /// Uses up a link code, and gives its player a new token. Returns `false` if no such code is good.
    pub async fn use_link_code(&self, hash: &str, token_id: &str) -> Result<bool, Error> {
        let link =
            "INSERT INTO tokens SELECT $2, player FROM link_codes WHERE hash = $1 AND expires_at > $3 RETURNING 1";
        let use_up = sql!("DELETE FROM link_codes WHERE hash = $1", hash);
        self.write(vec![sql!(link, hash, token_id, unix_now()).required(), use_up]).await
    }

    pub async fn delete_expired_link_codes(&self) -> Result<(), Error> {
        self.write(vec![sql!("DELETE FROM link_codes WHERE expires_at <= $1", unix_now())]).await.map(drop)
    }

    /// Revokes all of a player's tokens but the one that asks.
    pub async fn unlink(&self, asker: &str, player_id: &PlayerId) -> Result<bool, Error> {
        self.write_for(asker, revoke_all(player_id, asker)).await
    }

    /// Revokes the token that asks, and any link code that its device may have been showing.
    pub async fn sign_out(&self, asker: &str, player_id: &PlayerId) -> Result<bool, Error> {
        let mut statements = vec![
            sql!("INSERT INTO tokens VALUES ($1, NULL) ON CONFLICT (id) DO UPDATE SET player = NULL", asker),
            sql!("DELETE FROM link_codes WHERE player = $1", player_id),
        ];
        statements.extend(notify("token", asker));
        self.write_for(asker, statements).await
    }

    /// Revokes all of a player's tokens, and notes that the rest is to be erased. The operator asks with no token.
    pub async fn begin_erasure(&self, asker: Option<&str>, erasure: &Erasure) -> Result<bool, Error> {
        let Erasure { player_id, alias } = erasure;
        let mut statements = revoke_all(player_id, "");
        statements.extend([
            sql!("INSERT INTO erasures VALUES ($1, $2, $3) ON CONFLICT DO NOTHING", player_id, alias, unix_now()),
            sql!("DELETE FROM bans WHERE player = $1", player_id),
        ]);
        self.write_for(asker.unwrap_or_default(), statements).await
    }

    pub async fn erasures_begun_before(&self, time: UnixTime) -> Result<Vec<Erasure>, Error> {
        let rows = self.read(sql!("SELECT player, alias FROM erasures WHERE began_at < $1 LIMIT 100", time)).await?;
        Ok(rows.into_iter().map(|(player_id, alias)| Erasure { player_id, alias }).collect())
    }

    pub async fn end_erasure(&self, player_id: &PlayerId) -> Result<(), Error> {
        self.write(vec![sql!("DELETE FROM erasures WHERE player = $1", player_id)]).await.map(drop)
    }

    pub async fn ban(&self, player_id: &PlayerId) -> Result<(), Error> {
        let mut statements = vec![sql!("INSERT INTO bans VALUES ($1) ON CONFLICT DO NOTHING", player_id)];
        statements.extend(notify_devices(player_id, ""));
        self.write(statements).await.map(drop)
    }

    /// Returns whether the player was banned.
    pub async fn unban(&self, player_id: &PlayerId) -> Result<bool, Error> {
        self.write(vec![sql!("DELETE FROM bans WHERE player = $1 RETURNING 1", player_id).required()]).await
    }

    /// Stores statements at the request of a token. Returns `false`, and stores nothing, if that token has been revoked
    /// meanwhile. So two devices that sign each other out at once can't both succeed.
    async fn write_for(&self, asker: &str, mut statements: Vec<Statement>) -> Result<bool, Error> {
        let still_works = "SELECT 1 WHERE NOT EXISTS (SELECT 1 FROM tokens WHERE id = $1 AND player IS NULL)";
        statements.insert(0, sql!(still_works, asker).required());
        self.write(statements).await
    }
}

fn revoke_all(player_id: &PlayerId, except_token: &str) -> Vec<Statement> {
    let revoke_first = "INSERT INTO tokens SELECT $1, NULL WHERE CAST($1 AS text) <> $2 ON CONFLICT DO NOTHING";
    let mut statements = Vec::from(notify_devices(player_id, except_token));
    statements.extend([
        sql!("UPDATE tokens SET player = NULL WHERE player = $1 AND id <> $2", player_id, except_token),
        sql!(revoke_first, player_id, except_token),
        sql!("DELETE FROM link_codes WHERE player = $1", player_id),
    ]);
    statements
}
