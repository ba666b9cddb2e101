//! Players' names, and all that `hello` needs to know of a player.
//!
//! A name is kept for good once its player has finished a game or linked a device. Until then it is kept for a while
//! after each visit, so that passers-by leave nothing behind.

use noughts_protocol::{Error, Name, OwnEvent, Player, PlayerId};
use noughts_room::event::Event;
use noughts_room::{Room, ServiceTime, UnixTime};
use serde::Deserialize;

use super::database::{Statement, sql, unix_now};
use super::query::Store;
use super::rooms::read_snapshot;

/// How many of a player's rooms, and of their events, are read. It is twice as many as `welcome` lists, since some of
/// the rooms may have expired.
const MAX_READ: i64 = 40;
const PAGE: i64 = 500;

/// What the store knows of a token.
#[derive(Debug, PartialEq)]
pub(crate) enum TokenStatus {
    Good(KnownPlayer),
    Revoked,
    Banned,
}

/// The player to whom a token belongs.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct KnownPlayer {
    pub id: PlayerId,
    pub name: Option<Name>,
    /// When the name will be deleted, unless it is kept for good.
    pub name_kept_until: Option<UnixTime>,
    /// How many working tokens the player has besides the one that was looked up.
    pub other_devices: u32,
    /// Their newest rooms that are unfinished, and then those where both players are still seated after a game.
    pub rooms: Vec<Room>,
    /// Their newest unfinished events.
    pub events: Vec<OwnEvent>,
}

/// Says what a row of the query in [`Store::token_status`] holds, in its number and in its text.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum RowKind {
    /// The count of the player's other tokens, and their id. The id is null if the token is revoked.
    Player,
    Banned,
    /// The time until which the name is kept, and the name.
    Name,
    /// A room's id, and its snapshot.
    Room,
    /// An event's head.
    Event,
}

impl Store {
    /// Takes two queries however many rooms the player has, since thousands of clients say hello at once after a restart.
    pub async fn token_status(&self, token_id: &str) -> Result<TokenStatus, Error> {
        // A player's first token has no row until it is revoked, and its id is the player's. So their other tokens are
        // those that have rows, less one if that first token is revoked.
        let select = "WITH me AS (SELECT player FROM tokens WHERE id = $1
                                  UNION ALL SELECT $1 WHERE NOT EXISTS (SELECT 1 FROM tokens WHERE id = $1))
            SELECT CASE WHEN EXISTS (SELECT 1 FROM bans WHERE bans.player = me.player)
                        THEN 'banned' ELSE 'player' END,
                   (SELECT count(*) FROM tokens WHERE tokens.player = me.player)
                   - (SELECT count(*) FROM tokens WHERE id = me.player), player FROM me
            UNION ALL SELECT 'name', kept_until, name FROM me JOIN players ON id = player
            UNION ALL SELECT * FROM (SELECT 'room', id, document FROM me JOIN rooms ON x = player OR o = player
                                     WHERE NOT is_over OR (x IS NOT NULL AND o IS NOT NULL)
                                     ORDER BY is_over, id DESC LIMIT $2) AS seated
            UNION ALL SELECT * FROM (SELECT 'event', 0, document FROM events WHERE is_finished = 0 AND id IN (
                                         SELECT id FROM me JOIN events ON organiser = player
                                         UNION ALL SELECT event FROM me JOIN entrants USING (player) WHERE is_removed = 0)
                                     ORDER BY id DESC LIMIT $2) AS entered
            ORDER BY 1 DESC, 2 DESC";
        let (mut player, mut rooms) = (KnownPlayer::default(), Vec::new());
        // A damaged room or event is reported when someone opens it. Here it is left out, so that it locks nobody out.
        for row in self.read::<(RowKind, Option<i64>, Option<String>)>(sql!(select, token_id, MAX_READ)).await? {
            match row {
                (_, _, None) => return Ok(TokenStatus::Revoked),
                (RowKind::Banned, ..) => return Ok(TokenStatus::Banned),
                (RowKind::Player, other_devices, Some(id)) => {
                    player.id = id.into();
                    player.other_devices = other_devices.unwrap_or_default().try_into().unwrap_or_default();
                }
                (RowKind::Name, kept_until, Some(name)) => {
                    player.name = name.try_into().ok();
                    player.name_kept_until = kept_until.map(UnixTime);
                }
                (RowKind::Room, id, Some(snapshot)) => rooms.extend(id.zip(read_snapshot(&snapshot).ok())),
                (RowKind::Event, _, Some(head)) => {
                    if let Ok(Event { code: Some(code), settings, organiser, .. }) = serde_json::from_str(&head) {
                        let is_organiser = organiser.id == player.id;
                        player.events.push(OwnEvent { code, name: settings.name, is_organiser });
                    }
                }
            }
        }
        self.add_latest_moves(&player.id, &mut rooms).await?;
        player.rooms = rooms.into_iter().map(|(_, room)| room).collect();
        player.rooms.sort_by_key(Room::is_over);
        Ok(TokenStatus::Good(player))
    }

    /// Plays the moves that were made since each of a player's rooms was last stored whole. Each room has its id.
    async fn add_latest_moves(&self, player_id: &PlayerId, rooms: &mut [(i64, Room)]) -> Result<(), Error> {
        if !rooms.iter().any(|(_, room)| room.is_playing() && room.has_seen_a_move()) {
            return Ok(());
        }
        let select = "SELECT room, seq, move, at FROM moves
                      WHERE room IN (SELECT id FROM rooms WHERE (x = $1 OR o = $1) AND NOT is_over) ORDER BY seq";
        for (id, seq, notation, at) in self.read::<(i64, u64, String, ServiceTime)>(sql!(select, player_id)).await? {
            if let Some((_, room)) = rooms.iter_mut().find(|(own, room)| *own == id && room.seq() + 1 == seq)
                && let Ok(played) = notation.parse()
            {
                let _ = room.replay(played, at);
            }
        }
        Ok(())
    }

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
