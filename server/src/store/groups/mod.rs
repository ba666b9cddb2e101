//! Groups. A group is rows alone, with no document and no task: each change is one write, whose required statements
//! check that what the request was decided by still holds.

mod members;
mod ratings;

use noughts_protocol::{Error, Name, Player, PlayerId, RoomCode};
use noughts_room::UnixTime;
use noughts_room::event::Event;
use serde::Deserialize;

pub(crate) use self::members::MadePlayer;
pub(crate) use self::ratings::{Rating, RatingPeriod, Register, UnratedEvent};
use super::database::{Statement, sql, unix_now};
use super::players::keep_name_for_good;
use super::query::Store;

/// How many rows of a deleted group go in one write. Moves share its commit, so it must stay short.
const DELETED_AT_ONCE: i64 = 500;

/// A group, and how one player stands to it.
#[derive(Debug, Deserialize)]
pub(crate) struct Group {
    pub code: RoomCode,
    pub name: Name,
    pub organiser: PlayerId,
    #[serde(deserialize_with = "flag")]
    pub is_closed: bool,
    pub used_at: UnixTime,
    pub member_count: usize,
    #[serde(deserialize_with = "flag")]
    pub is_asker_a_member: bool,
}

/// One of a group's events, with no entrants or pairings.
pub(crate) struct EventHead {
    pub event: Event,
    /// The number of its rating period, once it has been rated.
    pub period: Option<u32>,
}

fn flag<'de, D: serde::Deserializer<'de>>(column: D) -> Result<bool, D::Error> {
    Ok(i64::deserialize(column)? != 0)
}

impl Store {
    /// `None` if no group has this code, or it is being deleted.
    pub async fn group(&self, code: RoomCode, asker: &PlayerId) -> Result<Option<Group>, Error> {
        let select = "SELECT code, name, organiser, is_closed, used_at,
                             (SELECT count(*) FROM members WHERE group_code = $1),
                             (SELECT count(*) FROM members WHERE group_code = $1 AND player = $2)
                      FROM groups WHERE code = $1 AND is_deleted = 0";
        Ok(self.read(sql!(select, code, asker)).await?.pop())
    }

    /// The codes of the groups that a player organises, each with the tag of the request that made it.
    pub async fn groups_organised_by(&self, player_id: &PlayerId) -> Result<Vec<(RoomCode, String)>, Error> {
        self.read(sql!("SELECT code, tag FROM groups WHERE organiser = $1 AND is_deleted = 0", player_id)).await
    }

    /// Every group's code, name and organiser, for the operator.
    pub async fn all_groups(&self) -> Result<Vec<(RoomCode, Name, PlayerId)>, Error> {
        self.read(sql!("SELECT code, name, organiser FROM groups WHERE is_deleted = 0 ORDER BY code")).await
    }

    /// Returns `false` if the code is taken, or the organiser has meanwhile used this tag, reached `most` groups or
    /// been erased.
    pub async fn create_group(
        &self,
        code: RoomCode,
        name: &Name,
        organiser: &Player,
        tag: &str,
        most: usize,
    ) -> Result<bool, Error> {
        let insert = "INSERT INTO groups SELECT $1, $2, $3, $4, 0, 0, $5, 0
                      WHERE (SELECT count(*) FROM groups WHERE organiser = $3 AND is_deleted = 0) < $6
                        AND NOT EXISTS (SELECT 1 FROM groups WHERE organiser = $3 AND tag = $4 AND is_deleted = 0)
                        AND NOT EXISTS (SELECT 1 FROM erasures WHERE player = $3) RETURNING 1";
        self.write(vec![
            sql!("INSERT INTO codes VALUES ($1, 'group') ON CONFLICT DO NOTHING RETURNING 1", code).required(),
            sql!(insert, code, name, organiser.id, tag, unix_now(), most).required(),
            keep_name_for_good(organiser),
        ])
        .await
    }

    /// Puts off the day on which the group is deleted for want of use.
    pub async fn note_group_used(&self, code: RoomCode) -> Result<(), Error> {
        self.write(vec![use_group(code)]).await.map(drop)
    }

    pub async fn set_group_closed(&self, code: RoomCode, is_closed: bool) -> Result<(), Error> {
        let update = sql!("UPDATE groups SET is_closed = $2 WHERE code = $1", code, i64::from(is_closed));
        self.write(vec![use_group(code), update]).await.map(drop)
    }

    /// A page of a group's events, newest first, from before the one with this id.
    pub async fn group_events(
        &self,
        code: RoomCode,
        before: Option<&str>,
        limit: usize,
    ) -> Result<Vec<EventHead>, Error> {
        let select = "SELECT id, period, document FROM group_events JOIN events ON id = event
                      WHERE group_code = $1 AND (event < $2 OR $2 IS NULL) ORDER BY event DESC LIMIT $3";
        // PostgreSQL refuses text that holds a NUL, and no id does.
        let rows = self.read(sql!(select, code, before.map(|id| id.replace('\0', "")), limit)).await?;
        let parse = |(id, period, head): (String, _, String)| {
            Ok(EventHead { event: Event { id, ..serde_json::from_str(&head)? }, period })
        };
        self.intact(rows.into_iter().map(parse).collect(), || format!("an event of group {code}"))
    }

    pub async fn count_group_events(&self, code: RoomCode) -> Result<usize, Error> {
        let count = sql!("SELECT count(*) FROM group_events WHERE group_code = $1", code);
        Ok(self.read_value(count).await?.unwrap_or_default())
    }

    /// The ids of a group's events that haven't finished.
    pub async fn unfinished_group_events(&self, code: RoomCode) -> Result<Vec<String>, Error> {
        let select = "SELECT id FROM group_events JOIN events ON id = event
                      WHERE group_code = $1 AND period IS NULL AND is_finished = 0";
        self.read_values(sql!(select, code)).await
    }

    /// Marks a group as deleted. Nobody can reach it from then on. Returns whether there was such a group.
    pub async fn begin_group_deletion(&self, code: RoomCode) -> Result<bool, Error> {
        self.write(vec![sql!("UPDATE groups SET is_deleted = 1 WHERE code = $1 RETURNING 1", code).required()]).await
    }

    pub async fn begin_deleting_groups_unused_since(&self, time: UnixTime) -> Result<(), Error> {
        if self.read_value::<i64>(sql!("SELECT 1 FROM groups WHERE used_at <= $1 LIMIT 1", time)).await?.is_some() {
            self.write(vec![sql!("UPDATE groups SET is_deleted = 1 WHERE used_at <= $1", time)]).await?;
        }
        Ok(())
    }

    /// The groups that are marked as deleted, and still have rows.
    pub async fn groups_being_deleted(&self) -> Result<Vec<RoomCode>, Error> {
        self.read_values(sql!("SELECT code FROM groups WHERE is_deleted = 1")).await
    }

    /// Deletes the last of a group, and frees its code. Its made players must have been erased first.
    pub async fn end_group_deletion(&self, code: RoomCode) -> Result<(), Error> {
        // Another node may have ended this deletion already, and the code may since have been given to something else.
        let is_marked = || sql!("SELECT 1 FROM groups WHERE code = $1 AND is_deleted = 1", code).required();
        let some_results = "DELETE FROM group_results WHERE group_code = $1 AND (player, period) IN (
                                SELECT player, period FROM group_results WHERE group_code = $1 LIMIT $2) RETURNING 1";
        while self.write(vec![is_marked(), sql!(some_results, code, DELETED_AT_ONCE).required()]).await? {}
        self.write(vec![
            is_marked(),
            sql!("DELETE FROM ratings WHERE group_code = $1", code),
            sql!("DELETE FROM group_events WHERE group_code = $1", code),
            sql!("DELETE FROM members WHERE group_code = $1", code),
            sql!("DELETE FROM groups WHERE code = $1", code),
            sql!("DELETE FROM codes WHERE code = $1", code),
        ])
        .await
        .map(drop)
    }
}

/// Notes that a group is in use, and refuses the whole write if it is being deleted.
fn use_group(code: RoomCode) -> Statement {
    sql!("UPDATE groups SET used_at = $2 WHERE code = $1 AND is_deleted = 0 RETURNING 1", code, unix_now()).required()
}

/// This is part of an event's first write, so that no event of a group can be left out of its ratings.
pub(super) fn add_event_to(group: RoomCode, event_id: &str) -> Statement {
    let insert =
        "INSERT INTO group_events SELECT $2, code, NULL FROM groups WHERE code = $1 AND is_deleted = 0 RETURNING 1";
    sql!(insert, group, event_id).required()
}
