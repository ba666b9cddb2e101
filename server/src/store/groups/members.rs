//! Who is in a group, and whom they have challenged.

use std::collections::{HashMap, HashSet};

use noughts_protocol::api::Member;
use noughts_protocol::{Error, MAX_MEMBERS, Name, Player, PlayerId, RoomCode};

use super::use_group;
use crate::store::database::{Statement, sql};
use crate::store::players::keep_name_for_good;
use crate::store::query::Store;
use crate::store::tokens::{put_key, revoke_all};

/// A player whom an organiser makes, for a pupil with no device of their own.
pub(crate) struct MadePlayer {
    pub player: Player,
    pub key_hash: String,
}

impl Store {
    /// In the order in which they joined, and under names that tell them apart.
    pub async fn members(&self, code: RoomCode) -> Result<Vec<Member>, Error> {
        let select = "SELECT player, (SELECT name FROM players WHERE id = player), is_made FROM members
                      WHERE group_code = $1 ORDER BY number";
        let member = |(id, name, is_made): (PlayerId, Option<Name>, i64)| Member {
            player: Player::new(id, name.unwrap_or_default()),
            is_made: is_made == 1,
        };
        let mut members: Vec<_> = self.read(sql!(select, code)).await?.into_iter().map(member).collect();
        number_namesakes(&mut members);
        Ok(members)
    }

    /// The codes of the groups that a player is a member of.
    pub async fn memberships(&self, player_id: &PlayerId) -> Result<Vec<RoomCode>, Error> {
        self.read_values(sql!("SELECT group_code FROM members WHERE player = $1", player_id)).await
    }

    /// How many made players there are in all of an organiser's groups.
    pub async fn count_made_players(&self, organiser: &PlayerId) -> Result<usize, Error> {
        let count =
            "SELECT count(*) FROM groups JOIN members ON group_code = code WHERE organiser = $1 AND is_made = 1";
        Ok(self.read_value(sql!(count, organiser)).await?.unwrap_or_default())
    }

    /// Returns `false` if the group has meanwhile filled up or been deleted.
    pub async fn add_member(&self, code: RoomCode, player: &Player) -> Result<bool, Error> {
        let mut statements = vec![use_group(code), insert_member(code, &player.id, false), keep_name_for_good(player)];
        statements.push(is_not_overfull(code));
        self.write(statements).await
    }

    /// Adds all of these or none. Returns `false` if the group has meanwhile filled up or been deleted, or if one of
    /// them was made before.
    pub async fn add_made_players(&self, code: RoomCode, made: &[MadePlayer]) -> Result<bool, Error> {
        let mut statements = vec![use_group(code)];
        for MadePlayer { player, key_hash } in made {
            statements.extend([
                // A player's id is that of their first token. Nobody holds this one, so it is stored as revoked.
                sql!("INSERT INTO tokens VALUES ($1, NULL, 0) ON CONFLICT DO NOTHING RETURNING 1", player.id)
                    .required(),
                keep_name_for_good(player),
                put_key(&player.id, key_hash),
                insert_member(code, &player.id, true),
            ]);
        }
        statements.push(is_not_overfull(code));
        self.write(statements).await
    }

    /// Gives a made player a new key, and signs them out everywhere. Returns `false` if they are no longer a member.
    pub async fn replace_members_key(&self, code: RoomCode, player_id: &PlayerId, hash: &str) -> Result<bool, Error> {
        let is_made = "SELECT 1 FROM members WHERE group_code = $1 AND player = $2 AND is_made = 1";
        let mut statements = vec![use_group(code), sql!(is_made, code, player_id).required()];
        statements.extend(revoke_all(player_id, ""));
        statements.push(put_key(player_id, hash));
        self.write(statements).await
    }

    /// Their ratings and results stay, so that leaving and joining again is no way to a fresh rating.
    pub async fn remove_member(&self, code: RoomCode, player_id: &PlayerId) -> Result<(), Error> {
        let delete = sql!("DELETE FROM members WHERE group_code = $1 AND player = $2", code, player_id);
        self.write(vec![delete]).await.map(drop)
    }

    /// Deletes all that any group holds of a player who is being erased.
    pub async fn delete_from_groups(&self, player_id: &PlayerId) -> Result<(), Error> {
        self.write(vec![
            sql!("DELETE FROM members WHERE player = $1", player_id),
            sql!("DELETE FROM ratings WHERE player = $1", player_id),
            sql!("DELETE FROM group_results WHERE player = $1", player_id),
            sql!("DELETE FROM challenges WHERE player = $1 OR challenger = $1", player_id),
        ])
        .await
        .map(drop)
    }

    /// The code and the organiser of the group that the event with this code is for.
    pub async fn group_of_event(&self, event: RoomCode) -> Result<Option<(RoomCode, PlayerId)>, Error> {
        let select = "SELECT group_code, organiser FROM events JOIN group_events ON event = id WHERE code = $1";
        Ok(self.read(sql!(select, event)).await?.pop())
    }

    /// Replaces the challenger's last challenge to this player. Returns `false` unless they wait alone in the room.
    pub async fn add_challenge(
        &self,
        player_id: &PlayerId,
        challenger: &PlayerId,
        room: RoomCode,
    ) -> Result<bool, Error> {
        let upsert = "INSERT INTO challenges SELECT $1, x, id FROM rooms
                      WHERE code = $3 AND x = $2 AND o IS NULL AND NOT saw_a_move
                      ON CONFLICT (player, challenger) DO UPDATE SET room = excluded.room RETURNING 1";
        self.write(vec![sql!(upsert, player_id, challenger, room).required()]).await
    }

    pub async fn has_standing_challenge(&self, player_id: &PlayerId, challenger: &PlayerId) -> Result<bool, Error> {
        let select =
            "SELECT 1 FROM challenges JOIN rooms ON id = room WHERE player = $1 AND challenger = $2 AND o IS NULL";
        Ok(self.read_value::<i64>(sql!(select, player_id, challenger)).await?.is_some())
    }

    pub async fn delete_lapsed_challenges(&self) -> Result<(), Error> {
        let delete = "DELETE FROM challenges WHERE NOT EXISTS (SELECT 1 FROM rooms WHERE id = room AND NOT saw_a_move)";
        self.write(vec![sql!(delete)]).await.map(drop)
    }
}

/// Of members with one name, the first who has a card keeps it. The rest get a number that is in nobody's own name.
fn number_namesakes(members: &mut [Member]) {
    let own_names: Vec<_> = members.iter().map(|member| member.player.name.comparable()).collect();
    let (mut taken, mut kept) = (own_names.iter().cloned().collect::<HashSet<_>>(), HashSet::new());
    let mut in_order: Vec<_> = members.iter_mut().zip(&own_names).collect();
    in_order.sort_by_key(|(member, _)| !member.is_made);
    let mut last_numbers = HashMap::new();
    for (Member { player, .. }, own) in in_order.into_iter().filter(|(_, own)| !kept.insert(*own)) {
        let number = last_numbers.entry(own).or_insert(1);
        player.name = loop {
            *number += 1;
            let numbered = player.name.numbered(*number);
            if taken.insert(numbered.comparable()) {
                break numbered;
            }
        };
    }
}

fn insert_member(code: RoomCode, player_id: &PlayerId, is_made: bool) -> Statement {
    let insert =
        "INSERT INTO members SELECT $1, $2, coalesce(max(number), 0) + 1, $3 FROM members WHERE group_code = $1
                  ON CONFLICT DO NOTHING";
    sql!(insert, code, player_id, i64::from(is_made))
}

fn is_not_overfull(code: RoomCode) -> Statement {
    sql!("SELECT 1 WHERE (SELECT count(*) FROM members WHERE group_code = $1) <= $2", code, MAX_MEMBERS).required()
}
