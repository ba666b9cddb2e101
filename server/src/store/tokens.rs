//! Who a token belongs to, and whether it still works.
//!
//! A token is known here only by its id, which is a hash of it. A player's id is that of their first token, so most
//! tokens need no row. `tokens` holds the exceptions: a linked device's, with its player, and a revoked one, with none.

use noughts_protocol::{Error, Name, OwnEvent, Player, RoomCode};
use noughts_room::{Room, UnixTime};

use super::database::{Statement, sql, unix_now};
use super::document;
use super::event_document::HeadDocument;
use super::query::Store;

/// Of rooms, and of events. It is twice as many rooms as `welcome` lists, since some may have expired.
const MAX_HOLDINGS: i64 = 40;
/// A node that is this many changes behind misses some notices.
const NOTICES_KEPT: i64 = 10_000;

/// What the store knows of a token.
#[derive(Debug, PartialEq)]
pub(crate) enum TokenStatus {
    Good(Holdings),
    Revoked,
    Banned,
}

/// A player, and their newest unfinished rooms and events.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Holdings {
    pub player_id: String,
    /// Without the moves made since each was last stored whole.
    pub rooms: Vec<Room>,
    pub events: Vec<OwnEvent>,
}

/// Something that every running server must hear of, whichever process did it.
#[derive(Debug, PartialEq)]
pub(crate) enum Notice {
    /// The token with this id stopped working.
    Token(String),
    /// An operator changed this room.
    Room(RoomCode),
}

impl Store {
    /// All that `hello` needs, in one read.
    pub async fn token_status(&self, token_id: &str) -> Result<TokenStatus, Error> {
        let select = "WITH me AS (SELECT player FROM tokens WHERE id = $1
                                  UNION ALL SELECT $1 WHERE NOT EXISTS (SELECT 1 FROM tokens WHERE id = $1))
            SELECT CASE WHEN EXISTS (SELECT 1 FROM bans WHERE bans.player = me.player)
                        THEN 'banned' ELSE 'player' END, 0, player FROM me
            UNION ALL SELECT * FROM (SELECT 'room', id, document FROM me JOIN rooms ON x = player OR o = player
                                     WHERE NOT is_over ORDER BY id DESC LIMIT $2) AS seated
            UNION ALL SELECT * FROM (SELECT 'event', 0, document FROM events WHERE is_finished = 0 AND id IN (
                                         SELECT id FROM me JOIN events ON organiser = player
                                         UNION ALL SELECT event FROM me JOIN entrants USING (player) WHERE is_removed = 0)
                                     ORDER BY id DESC LIMIT $2) AS entered
            ORDER BY 1 DESC, 2 DESC";
        let mut holdings = Holdings::default();
        // A damaged room or event is reported when someone opens it, and must not lock its players out.
        for (kind, _, text) in self.read::<(String, i64, Option<String>)>(sql!(select, token_id, MAX_HOLDINGS)).await? {
            match (kind.as_str(), text) {
                (_, None) => return Ok(TokenStatus::Revoked),
                ("player", Some(player_id)) => holdings.player_id = player_id,
                ("banned", _) => return Ok(TokenStatus::Banned),
                ("room", Some(text)) => holdings.rooms.extend(document::read(&text).ok()),
                (_, Some(text)) => {
                    if let Ok(HeadDocument { code: Some(code), settings, organiser, .. }) = serde_json::from_str(&text)
                    {
                        holdings.events.push(OwnEvent::new(code, settings.name, organiser.id == holdings.player_id));
                    }
                }
            }
        }
        Ok(TokenStatus::Good(holdings))
    }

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

    pub async fn notify_of_room(&self, code: RoomCode) -> Result<(), Error> {
        let notice = sql!("INSERT INTO notices SELECT number, NULL, $1 FROM notice_counter", code);
        self.write(one_at_a_time("", [notice])).await.map(drop)
    }

    pub async fn latest_notice(&self) -> Result<i64, Error> {
        Ok(self.read::<(i64,)>(sql!("SELECT number FROM notice_counter")).await?.pop().unwrap_or_default().0)
    }

    /// The notices after a number, oldest first, each with its own.
    pub async fn notices_after(&self, number: i64) -> Result<Vec<(i64, Notice)>, Error> {
        let select = sql!("SELECT number, token, room FROM notices WHERE number > $1 ORDER BY number", number);
        let rows: Vec<(i64, Option<String>, Option<RoomCode>)> = self.read(select).await?;
        let notice = |(number, token, room): (_, Option<_>, Option<_>)| {
            Some((number, token.map(Notice::Token).or(room.map(Notice::Room))?))
        };
        Ok(rows.into_iter().filter_map(notice).collect())
    }
}

/// Locks the counter first, so that these transactions take turns: notices then appear in order, and two devices
/// can't revoke each other at once. It does nothing if the token that asks has been revoked.
fn one_at_a_time(asker: &str, statements: impl IntoIterator<Item = Statement>) -> Vec<Statement> {
    let start = [
        sql!("UPDATE notice_counter SET number = number + 1"),
        sql!("SELECT 1 WHERE NOT EXISTS (SELECT 1 FROM tokens WHERE id = $1 AND player IS NULL)", asker).required(),
        sql!("DELETE FROM notices WHERE number < (SELECT number FROM notice_counter) - $1", NOTICES_KEPT),
    ];
    start.into_iter().chain(statements).collect()
}

fn notify_devices(player_id: &str, except: &str) -> Statement {
    let insert = "INSERT INTO notices SELECT number, id, NULL
                  FROM notice_counter, (SELECT id FROM tokens WHERE player = $1 UNION SELECT $1) AS devices WHERE id <> $2";
    sql!(insert, player_id, except)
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
