//! Linking, keys, revoking and banning.
//!
//! A token is known here only by its id, which is a hash of it. A player's id is that of their first token, so most
//! tokens need no row. `tokens` holds the exceptions: a linked device's, with its player, and a revoked one, with none.

use noughts_protocol::{Error, Player, PlayerId};
use noughts_room::UnixTime;

use super::database::{Statement, sql, unix_now};
use super::notices::{notify, notify_devices};
use super::players::keep_name_for_good;
use super::query::Store;
use super::subscriptions::delete_revoked_subscriptions;

/// A player has at most this many linked devices, and one more signs out the oldest.
const MAX_LINKED_DEVICES: i64 = 20;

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

    /// Replaces the player's key.
    pub async fn replace_key(&self, asker: &str, player: &Player, hash: &str) -> Result<bool, Error> {
        self.write_for(asker, vec![put_key(&player.id, hash), keep_name_for_good(player)]).await
    }

    /// Gives a new token to the player who has this link code or key, and uses a link code up. Returns `false` if no
    /// such secret is good.
    pub async fn link_device(&self, hash: &str, token_id: &str) -> Result<bool, Error> {
        let link = "INSERT INTO tokens
                    SELECT $2, player, (SELECT coalesce(max(number), 0) + 1 FROM tokens WHERE player = owner.player)
                    FROM (SELECT player FROM link_codes WHERE hash = $1 AND expires_at > $3
                          UNION ALL SELECT player FROM player_keys WHERE hash = $1) AS owner RETURNING 1";
        let notify_oldest = "INSERT INTO notices SELECT (SELECT coalesce(max(number), 0) + 1 FROM notices), 'token', id
                             FROM (SELECT id FROM tokens WHERE player = (SELECT player FROM tokens WHERE id = $1)
                                   ORDER BY number DESC, id LIMIT 1000 OFFSET $2) AS oldest";
        let revoke_oldest = "UPDATE tokens SET player = NULL
                             WHERE id IN (SELECT id FROM tokens WHERE player = (SELECT player FROM tokens WHERE id = $1)
                                          ORDER BY number DESC, id LIMIT 1000 OFFSET $2)";
        // A pupil who signs in with their card is using the group that made it, which must then not be deleted.
        let keep_group = "UPDATE groups SET used_at = $2 WHERE code IN (
                              SELECT group_code FROM members JOIN tokens USING (player) WHERE id = $1 AND is_made = 1)";
        self.write(vec![
            sql!(link, hash, token_id, unix_now()).required(),
            sql!("DELETE FROM link_codes WHERE hash = $1", hash),
            sql!(notify_oldest, token_id, MAX_LINKED_DEVICES),
            sql!(revoke_oldest, token_id, MAX_LINKED_DEVICES),
            delete_revoked_subscriptions(token_id),
            sql!(keep_group, token_id, unix_now()),
        ])
        .await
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
            sql!("INSERT INTO tokens VALUES ($1, NULL, 0) ON CONFLICT (id) DO UPDATE SET player = NULL", asker),
            sql!("DELETE FROM link_codes WHERE player = $1", player_id),
            delete_revoked_subscriptions(player_id.as_str()),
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
            sql!("UPDATE groups SET is_deleted = 1 WHERE organiser = $1", player_id),
            sql!("DELETE FROM members WHERE player = $1", player_id),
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
    pub(super) async fn write_for(&self, asker: &str, mut statements: Vec<Statement>) -> Result<bool, Error> {
        let still_works = "SELECT 1 WHERE NOT EXISTS (SELECT 1 FROM tokens WHERE id = $1 AND player IS NULL)";
        statements.insert(0, sql!(still_works, asker).required());
        self.write(statements).await
    }
}

pub(super) fn put_key(player_id: &PlayerId, hash: &str) -> Statement {
    sql!("INSERT INTO player_keys VALUES ($1, $2) ON CONFLICT (player) DO UPDATE SET hash = $2", player_id, hash)
}

/// The statements that void everything by which a device can be this player, except for one token.
pub(super) fn revoke_all(player_id: &PlayerId, except_token: &str) -> Vec<Statement> {
    let revoke_first = "INSERT INTO tokens SELECT $1, NULL, 0 WHERE CAST($1 AS text) <> $2 ON CONFLICT DO NOTHING";
    let mut statements = Vec::from(notify_devices(player_id, except_token));
    statements.extend([
        sql!("UPDATE tokens SET player = NULL WHERE player = $1 AND id <> $2", player_id, except_token),
        sql!(revoke_first, player_id, except_token),
        sql!("DELETE FROM link_codes WHERE player = $1", player_id),
        sql!("DELETE FROM player_keys WHERE player = $1", player_id),
        delete_revoked_subscriptions(player_id.as_str()),
    ]);
    statements
}
