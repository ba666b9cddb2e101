//! Finding events, and listing their pairings.

mod stored;

use noughts_protocol::api::EventSummary;
use noughts_protocol::{Error, PlayerId, RoomCode};
use noughts_room::event::{Event, EventPairing};

pub(crate) use self::stored::{Follower, Followers, StoredEvent};
pub(super) use self::stored::{insert_head, put_entrant};
use super::database::sql;
use super::document::Document;
use super::query::Store;

/// Which of an event's pairings to list, newest first.
pub(crate) struct PairingFilter {
    pub round: Option<u32>,
    /// An entrant's index.
    pub entrant: Option<usize>,
    /// Only pairings with lower numbers than this are listed.
    pub before: i64,
    pub limit: i64,
}

impl PairingFilter {
    pub const ALL: PairingFilter = PairingFilter { round: None, entrant: None, before: i64::MAX, limit: i64::MAX };
}

impl Store {
    /// Gives the event's id.
    pub async fn event_with_code(&self, code: RoomCode) -> Result<Option<String>, Error> {
        self.read_value(sql!("SELECT id FROM events WHERE code = $1", code)).await
    }

    /// The ids of all the events that the player has organised or entered.
    pub async fn events_of(&self, player_id: &PlayerId) -> Result<Vec<String>, Error> {
        let select = "SELECT id FROM events WHERE organiser = $1 UNION SELECT event FROM entrants WHERE player = $1";
        self.read_values(sql!(select, player_id)).await
    }

    pub async fn unfinished_events_of(&self, player_id: &PlayerId) -> Result<Vec<String>, Error> {
        let select = "SELECT id FROM events WHERE is_finished = 0
                      AND id IN (SELECT id FROM events WHERE organiser = $1 UNION SELECT event FROM entrants WHERE player = $1)";
        self.read_values(sql!(select, player_id)).await
    }

    pub async fn is_in_a_pairing(&self, player_id: &PlayerId) -> Result<bool, Error> {
        let select = "SELECT 1 FROM entrants JOIN pairings ON pairings.event = entrants.event AND is_done = 0
                      WHERE player = $1 AND entrants.number IN (x, o) LIMIT 1";
        Ok(self.read_value::<i64>(sql!(select, player_id)).await?.is_some())
    }

    /// A page of the events that the player has organised or entered, newest first, from before the one with this id.
    pub async fn event_summaries_of(
        &self,
        player_id: &PlayerId,
        before: Option<&str>,
        limit: i64,
    ) -> Result<Vec<EventSummary>, Error> {
        let select = "SELECT id, document FROM events
                      WHERE id IN (SELECT id FROM events WHERE organiser = $1 UNION SELECT event FROM entrants WHERE player = $1)
                        AND (id < $2 OR $2 IS NULL)
                      ORDER BY id DESC LIMIT $3";
        // PostgreSQL refuses text that holds a NUL, and no id does.
        let before = before.map(|id| id.replace('\0', ""));
        let rows: Vec<(String, String)> = self.read(sql!(select, player_id, before, limit)).await?;
        let summarize =
            |(id, head): (String, String)| Ok(Event { id, ..serde_json::from_str(&head)? }.summary_for(player_id));
        self.intact(rows.into_iter().map(summarize).collect(), || format!("an event of player {player_id}"))
    }

    /// Loads every unfinished event, for the operator. A damaged one is left out.
    pub async fn unfinished_events(&self) -> Result<Vec<Event>, Error> {
        let mut events = Vec::new();
        for id in self.read_values(sql!("SELECT id FROM events WHERE is_finished = 0 ORDER BY id")).await? {
            events.extend(StoredEvent::load(self, &id, None).await.ok().flatten().map(|stored| stored.event));
        }
        Ok(events)
    }

    /// Gives each pairing with its number.
    pub async fn pairings(&self, id: &str, filter: PairingFilter) -> Result<Vec<(u32, EventPairing)>, Error> {
        let select = "SELECT number, document FROM pairings
                      WHERE event = $1 AND number < $2 AND (round = $3 OR $3 IS NULL) AND (x = $4 OR o = $4 OR $4 IS NULL)
                      ORDER BY number DESC LIMIT $5";
        let rows: Vec<(u32, String)> =
            self.read(sql!(select, id, filter.before, filter.round, filter.entrant, filter.limit)).await?;
        let parse = |(number, text): (u32, String)| Ok((number, serde_json::from_str(&text)?));
        self.intact(rows.into_iter().map(parse).collect(), || format!("event {id}"))
    }
}
