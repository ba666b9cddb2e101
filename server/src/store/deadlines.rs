//! Finding the rooms and events that must be woken.

use noughts_protocol::Error;
use noughts_room::{Lifetimes, ServiceTime};

use super::database::{Statement, sql, unix_now};
use super::document::Subject;
use super::query::Store;

pub(crate) struct Deadline {
    pub subject: Subject,
    pub at: ServiceTime,
}

impl Store {
    /// The earliest deadlines, soonest first. An event that has a report to count is due at once.
    pub async fn deadlines(&self, limit: usize) -> Result<Vec<Deadline>, Error> {
        let select = "
            SELECT * FROM (SELECT due_at, 'room', code FROM rooms WHERE due_at IS NOT NULL ORDER BY due_at LIMIT $1) AS r
            UNION SELECT * FROM (SELECT due_at, 'event', id FROM events WHERE due_at IS NOT NULL ORDER BY due_at LIMIT $1) AS e
            UNION SELECT 0, 'event', event FROM reports
            ORDER BY 1 LIMIT $1";
        let read = |(at, kind, key): (_, String, _)| Some(Deadline { subject: Subject::from_columns(&kind, key)?, at });
        Ok(self.read(sql!(select, limit)).await?.into_iter().filter_map(read).collect())
    }

    /// The rooms and events that nobody has used for so long that they may have expired.
    pub async fn idle(&self, lifetimes: Lifetimes) -> Result<Vec<Subject>, Error> {
        let [played, unplayed] = [true, false].map(|saw_a_move| unix_now() - lifetimes.ttl(saw_a_move));
        let select = "SELECT 'room', code FROM rooms WHERE idle_since <= $1 OR (idle_since <= $2 AND NOT saw_a_move)
                      UNION ALL SELECT 'event', id FROM events WHERE idle_since <= $1";
        self.subjects(sql!(select, played, unplayed)).await
    }

    /// The events that are under way and not held.
    pub async fn running_events(&self) -> Result<Vec<Subject>, Error> {
        self.subjects(sql!("SELECT 'event', id FROM events WHERE is_finished = 0 AND idle_since IS NULL")).await
    }

    pub async fn last_connected(&self) -> Result<Option<ServiceTime>, Error> {
        self.with_timeout(self.database.last_connected()).await
    }

    async fn subjects(&self, select: Statement) -> Result<Vec<Subject>, Error> {
        let rows = self.read::<(String, String)>(select).await?;
        Ok(rows.into_iter().filter_map(|(kind, key)| Subject::from_columns(&kind, key)).collect())
    }
}
