//! News of changes, and the numbered list in the store by which any process can tell all the running servers.

use std::collections::HashMap;

use noughts_protocol::{Error, PlayerId};
use serde::{Deserialize, Serialize};

use super::database::{Statement, sql};
use super::document::{Subject, Version};
use super::query::Store;

/// A node that is this many notices behind misses some.
const NOTICES_KEPT: i64 = 10_000;

/// Something that a server must hear of, whichever process did it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum News {
    /// A room or an event may have changed. With no version, it may be at any, or have been deleted.
    Changed(Subject, Option<Version>),
    /// The token with this id has stopped working.
    TokenRevoked(String),
}

impl Store {
    pub async fn add_notice(&self, subject: &Subject) -> Result<(), Error> {
        let (kind, key) = subject.to_columns();
        self.write(notify(kind, &key).into()).await.map(drop)
    }

    pub async fn latest_notice(&self) -> Result<i64, Error> {
        Ok(self.read_value(sql!("SELECT coalesce(max(number), 0) FROM notices")).await?.unwrap_or_default())
    }

    /// The notices after a number, oldest first, each with its own number.
    pub async fn notices_after(&self, number: i64) -> Result<Vec<(i64, News)>, Error> {
        let select = sql!("SELECT number, kind, key FROM notices WHERE number > $1 ORDER BY number", number);
        let read = |(number, kind, key): (i64, String, String)| match kind.as_str() {
            "token" => Some((number, News::TokenRevoked(key))),
            kind => Some((number, News::Changed(Subject::from_columns(kind, key)?, None))),
        };
        Ok(self.read(select).await?.into_iter().filter_map(read).collect())
    }

    /// The stored version of each of these that exists. Only a cluster asks, so this is PostgreSQL's own SQL.
    pub async fn versions(&self, subjects: &[Subject]) -> Result<HashMap<Subject, Version>, Error> {
        let keys = subjects.iter().map(|subject| subject.to_columns().1).collect::<Vec<_>>().join(" ");
        let select = "SELECT 'room', code, id, seq FROM rooms WHERE code = ANY(string_to_array($1, ' '))
                      UNION ALL SELECT 'event', id, 0, seq FROM events WHERE id = ANY(string_to_array($1, ' '))";
        let read = |(kind, key, generation, seq): (String, String, i64, u64)| {
            Some((Subject::from_columns(&kind, key)?, Version { generation, seq }))
        };
        Ok(self.read(sql!(select, keys)).await?.into_iter().filter_map(read).collect())
    }
}

/// The statements that add one notice. Writes of statements take turns, so notices appear in the order of their numbers.
pub(super) fn notify(kind: &str, key: &str) -> [Statement; 2] {
    [sql!("INSERT INTO notices SELECT coalesce(max(number), 0) + 1, $1, $2 FROM notices", kind, key), trim()]
}

/// The statements that add a notice for each of a player's tokens but one.
pub(super) fn notify_devices(player_id: &PlayerId, except_token: &str) -> [Statement; 2] {
    let insert = "INSERT INTO notices SELECT (SELECT coalesce(max(number), 0) + 1 FROM notices), 'token', id
                  FROM (SELECT id FROM tokens WHERE player = $1 UNION SELECT $1) AS devices WHERE id <> $2";
    [sql!(insert, player_id, except_token), trim()]
}

fn trim() -> Statement {
    sql!("DELETE FROM notices WHERE number < (SELECT max(number) FROM notices) - $1", NOTICES_KEPT)
}
