//! All that `hello` needs to know of a player, by their token.

use noughts_protocol::{Challenge, Error, Name, OwnEvent, OwnGroup, PlayerId, RoomCode};
use noughts_room::event::Event;
use noughts_room::{Room, ServiceTime, UnixTime};
use noughts_rules::Seat;
use serde::Deserialize;

use super::database::sql;
use super::query::Store;
use super::rooms::read_snapshot;

/// How many of a player's rooms, and of their events, are read. It is twice as many as `welcome` lists, since some of
/// the rooms may have expired.
const MAX_READ: i64 = 40;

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
    pub has_key: bool,
    /// Whether the token that was looked up has a Web Push subscription.
    pub is_notified: bool,
    pub groups: Vec<OwnGroup>,
    pub challenges: Vec<Challenge>,
}

/// Says what a row of the query in [`Store::token_status`] holds, in its number, its text and its code.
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
    /// An event's head, and the code of its group.
    Event,
    /// The player has a key.
    Key,
    /// The token has a subscription.
    Subscription,
    /// 1 if the player is its organiser, a group's name, and its code.
    Group,
    /// The snapshot of a room where a challenger waits.
    Challenge,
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
                   - (SELECT count(*) FROM tokens WHERE id = me.player), player, NULL FROM me
            UNION ALL SELECT 'name', kept_until, name, NULL FROM me JOIN players ON id = player
            UNION ALL SELECT 'key', 0, '', NULL FROM me JOIN player_keys USING (player)
            UNION ALL SELECT 'subscription', 0, '', NULL FROM subscriptions WHERE token = $1
            UNION ALL SELECT * FROM (SELECT 'room', id, document, code FROM me JOIN rooms ON x = player OR o = player
                                     WHERE NOT is_over OR (x IS NOT NULL AND o IS NOT NULL)
                                     ORDER BY is_over, id DESC LIMIT $2) AS seated
            UNION ALL SELECT * FROM (SELECT 'event', 0, document, (SELECT group_code FROM group_events WHERE event = id)
                                     FROM events WHERE is_finished = 0 AND id IN (
                                         SELECT id FROM me JOIN events ON organiser = player
                                         UNION ALL SELECT event FROM me JOIN entrants USING (player) WHERE is_removed = 0
                                         UNION ALL SELECT event FROM me JOIN members USING (player)
                                                   JOIN group_events USING (group_code) WHERE period IS NULL)
                                     ORDER BY id DESC LIMIT $2) AS entered
            UNION ALL SELECT 'group', CASE WHEN organiser IN (SELECT player FROM me) THEN 1 ELSE 0 END, name, code
                      FROM groups WHERE is_deleted = 0 AND code IN (
                          SELECT code FROM me JOIN groups ON organiser = player
                          UNION ALL SELECT group_code FROM me JOIN members USING (player))
            UNION ALL SELECT * FROM (SELECT 'challenge', id, document, code
                                     FROM me JOIN challenges USING (player) JOIN rooms ON id = room
                                     WHERE x = challenger AND o IS NULL AND NOT saw_a_move
                                     ORDER BY id DESC LIMIT $2) AS challenged
            ORDER BY 1 DESC, 2 DESC";
        type Row = (RowKind, Option<i64>, Option<String>, Option<RoomCode>);
        let (mut player, mut rooms) = (KnownPlayer::default(), Vec::new());
        // A damaged room or event is reported when someone opens it. Here it is left out, so that it locks nobody out.
        for (kind, number, text, code) in self.read::<Row>(sql!(select, token_id, MAX_READ)).await? {
            let Some(text) = text else { return Ok(TokenStatus::Revoked) };
            match kind {
                RowKind::Banned => return Ok(TokenStatus::Banned),
                RowKind::Player => {
                    player.id = text.into();
                    player.other_devices = number.unwrap_or_default().try_into().unwrap_or_default();
                }
                RowKind::Name => {
                    player.name = text.try_into().ok();
                    player.name_kept_until = number.map(UnixTime);
                }
                RowKind::Key => player.has_key = true,
                RowKind::Subscription => player.is_notified = true,
                RowKind::Room => rooms.extend(number.zip(read_snapshot(&text).ok())),
                RowKind::Event => player.events.extend(own_event(&text, code, &player.id)),
                RowKind::Group => {
                    let group = |(code, name)| OwnGroup { code, name, is_organiser: number == Some(1) };
                    player.groups.extend(code.zip(text.try_into().ok()).map(group));
                }
                RowKind::Challenge => player.challenges.extend(challenge_in(&text)),
            }
        }
        // Whoever has left a group must not learn its code from an event that they are still in.
        for event in &mut player.events {
            event.group = event.group.filter(|&code| player.groups.iter().any(|group| group.code == code));
        }
        player.groups.sort_by_cached_key(|group| group.name.comparable());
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
}

fn own_event(head: &str, group: Option<RoomCode>, player_id: &PlayerId) -> Option<OwnEvent> {
    let Event { code, settings, organiser, .. } = serde_json::from_str(head).ok()?;
    Some(OwnEvent { code: code?, name: settings.name, is_organiser: organiser.id == *player_id, group })
}

fn challenge_in(snapshot: &str) -> Option<Challenge> {
    let room = read_snapshot(snapshot).ok()?;
    let variant = room.game().variant().id().to_owned();
    Some(Challenge { code: room.code(), from: room.player(Seat::X)?.clone(), variant })
}
