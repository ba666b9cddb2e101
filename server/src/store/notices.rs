//! A numbered list of changes, by which one process tells all the running servers.

use noughts_protocol::{Error, RoomCode};

use super::database::{Statement, sql};
use super::query::Store;

/// A node that is this many changes behind misses some notices.
const NOTICES_KEPT: i64 = 10_000;

/// Something that every running server must hear of, whichever process did it.
#[derive(Debug, PartialEq)]
pub(crate) enum Notice {
    /// The token with this id stopped working.
    Token(String),
    /// An operator changed this room.
    Room(RoomCode),
}

impl Store {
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
pub(super) fn one_at_a_time(asker: &str, statements: impl IntoIterator<Item = Statement>) -> Vec<Statement> {
    let start = [
        sql!("UPDATE notice_counter SET number = number + 1"),
        sql!("SELECT 1 WHERE NOT EXISTS (SELECT 1 FROM tokens WHERE id = $1 AND player IS NULL)", asker).required(),
        sql!("DELETE FROM notices WHERE number < (SELECT number FROM notice_counter) - $1", NOTICES_KEPT),
    ];
    start.into_iter().chain(statements).collect()
}

pub(super) fn notify_devices(player_id: &str, except: &str) -> Statement {
    let insert = "INSERT INTO notices SELECT number, id, NULL
                  FROM notice_counter, (SELECT id FROM tokens WHERE player = $1 UNION SELECT $1) AS devices WHERE id <> $2";
    sql!(insert, player_id, except)
}
