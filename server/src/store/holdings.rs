//! Who a token belongs to, and which rooms and events they are in.

use noughts_protocol::{Error, OwnEvent};
use noughts_room::Room;

use super::database::sql;
use super::document;
use super::event_document::HeadDocument;
use super::query::Store;

/// Of rooms, and of events. It is twice as many rooms as `welcome` lists, since some may have expired.
const MAX_HOLDINGS: i64 = 40;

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
    /// How many working tokens the player has besides the one that was looked up.
    pub other_devices: u32,
    /// Without the moves made since each was last stored whole.
    pub rooms: Vec<Room>,
    pub events: Vec<OwnEvent>,
}

impl Store {
    /// All that `hello` needs, in one read.
    pub async fn token_status(&self, token_id: &str) -> Result<TokenStatus, Error> {
        let select = "WITH me AS (SELECT player FROM tokens WHERE id = $1
                                  UNION ALL SELECT $1 WHERE NOT EXISTS (SELECT 1 FROM tokens WHERE id = $1))
            SELECT CASE WHEN EXISTS (SELECT 1 FROM bans WHERE bans.player = me.player)
                        THEN 'banned' ELSE 'player' END,
                   (SELECT count(*) FROM tokens WHERE tokens.player = me.player)
                   - (SELECT count(*) FROM tokens WHERE id = me.player), player FROM me
            UNION ALL SELECT * FROM (SELECT 'room', id, document FROM me JOIN rooms ON x = player OR o = player
                                     WHERE NOT is_over ORDER BY id DESC LIMIT $2) AS seated
            UNION ALL SELECT * FROM (SELECT 'event', 0, document FROM events WHERE is_finished = 0 AND id IN (
                                         SELECT id FROM me JOIN events ON organiser = player
                                         UNION ALL SELECT event FROM me JOIN entrants USING (player) WHERE is_removed = 0)
                                     ORDER BY id DESC LIMIT $2) AS entered
            ORDER BY 1 DESC, 2 DESC";
        let mut holdings = Holdings::default();
        // A damaged room or event is reported when someone opens it, and must not lock its players out.
        for (kind, number, text) in
            self.read::<(String, i64, Option<String>)>(sql!(select, token_id, MAX_HOLDINGS)).await?
        {
            match (kind.as_str(), text) {
                (_, None) => return Ok(TokenStatus::Revoked),
                ("player", Some(player_id)) => {
                    holdings.player_id = player_id;
                    // The query counts the linked tokens, less one if the player's first token is revoked.
                    holdings.other_devices = number.try_into().unwrap_or_default();
                }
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
}
