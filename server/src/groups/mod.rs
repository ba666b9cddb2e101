//! Classes and clubs: who may do what to a group, and what becomes of its players and events.

mod glicko;
mod manage;
mod page;
mod rating;

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use noughts_protocol::{Cause, Error, ErrorKind, MAX_MEMBERS, Name, Player, PlayerId, RoomCode};

pub(crate) use self::page::TermRegister;
use crate::events::{Command, Events};
use crate::limits::Quota;
use crate::players::Players;
use crate::store::{Group, Store, unavailable, unix_now};

/// A group that nobody has used for this long is deleted. It outlasts a school year and its holidays.
const LIFETIME: Duration = Duration::from_hours(400 * 24);
const MAX_OWN_GROUPS: usize = 20;
const MAX_MEMBERSHIPS: usize = 50;
const MAX_EVENTS: usize = 2000;
/// Made players are erased this many at a time, so that their writes share commits.
const ERASED_AT_ONCE: usize = 16;

pub(crate) struct Groups {
    store: Arc<Store>,
    events: Arc<Events>,
    players: Arc<Players>,
}

impl Groups {
    pub fn new(store: Arc<Store>, events: Arc<Events>, players: Arc<Players>) -> Arc<Groups> {
        Arc::new(Groups { store, events, players })
    }

    /// `tag` names the request, so that sending it again gives the same group.
    pub async fn create(&self, name: &Name, organiser: &Player, tag: &str, quota: &Quota) -> Result<RoomCode, Error> {
        // A second attempt is needed only if the code was taken, or another device got there first.
        for _ in 0..3 {
            let own = self.store.groups_organised_by(&organiser.id).await?;
            if let Some(&(code, _)) = own.iter().find(|(_, earlier)| earlier == tag) {
                return Ok(code);
            }
            if own.len() >= MAX_OWN_GROUPS {
                let message = format!("You organise {MAX_OWN_GROUPS} groups, which is the limit. Delete one first.");
                return Err(refusal(Cause::TooManyOwnGroups, message));
            }
            quota.groups.take()?;
            let code = RoomCode::random();
            if self.store.create_group(code, name, organiser, tag, MAX_OWN_GROUPS).await? {
                return Ok(code);
            }
        }
        Err(unavailable())
    }

    pub async fn join(&self, code: RoomCode, player: &Player) -> Result<(), Error> {
        let group = self.find(code, &player.id).await?;
        if group.is_asker_a_member {
            return Ok(());
        }
        if group.is_closed && group.organiser != player.id {
            return Err(refusal(Cause::GroupEntryClosed, "This group takes no new members. Ask its organiser."));
        }
        if self.store.memberships(&player.id).await?.len() >= MAX_MEMBERSHIPS {
            let message = format!("You are in {MAX_MEMBERSHIPS} groups, which is the limit. Leave one first.");
            return Err(refusal(Cause::TooManyMemberships, message));
        }
        if self.store.add_member(code, player).await? { Ok(()) } else { Err(full()) }
    }

    pub async fn leave(&self, code: RoomCode, player_id: &PlayerId) -> Result<(), Error> {
        self.take_out(&self.find(code, player_id).await?, player_id).await
    }

    /// Both steps are taken even for someone who isn't a member, so that a repeat finishes what a failure left undone.
    async fn take_out(&self, group: &Group, player_id: &PlayerId) -> Result<(), Error> {
        self.store.remove_member(group.code, player_id).await?;
        if group.organiser != *player_id {
            self.command_unfinished_events(group.code, Command::Dismiss(player_id.clone())).await?;
        }
        Ok(())
    }

    /// Invites a member to the room where the challenger waits. Returns whether the invitation is news to them.
    pub async fn challenge(
        &self,
        code: RoomCode,
        from: &PlayerId,
        to: &PlayerId,
        room: RoomCode,
    ) -> Result<bool, Error> {
        self.find_own(code, from).await?;
        if from == to || !self.find(code, to).await?.is_asker_a_member {
            return Err(not_a_member());
        }
        let not_waiting = || Error::new(ErrorKind::NotAllowed, "Create a new room first, and challenge from there.");
        let is_news = !self.store.has_standing_challenge(to, from).await?;
        if self.store.add_challenge(to, from, room).await? { Ok(is_news) } else { Err(not_waiting()) }
    }

    /// Checks that this player may make another event for the group.
    pub async fn admit_event(&self, code: RoomCode, asker: &PlayerId) -> Result<(), Error> {
        self.find_as_organiser(code, asker).await?;
        if self.store.count_group_events(code).await? >= MAX_EVENTS {
            let message = format!("This group has had {MAX_EVENTS} events, which is the limit. Make a new group.");
            return Err(refusal(Cause::GroupHasTooManyEvents, message));
        }
        self.store.note_group_used(code).await
    }

    /// Checks that a player may enter the event with this code, should it be a group's. Gives them as they are to be
    /// shown there, which is under the name that the group knows them by.
    pub async fn admit_entrant(&self, event: RoomCode, player: Player) -> Result<Player, Error> {
        let Some((group, organiser)) = self.store.group_of_event(event).await? else { return Ok(player) };
        match self.store.members(group).await?.into_iter().find(|member| member.player.id == player.id) {
            Some(member) => Ok(member.player),
            None if player.id == organiser => Ok(player),
            None => Err(refusal(
                Cause::MembersOnly,
                "This event is for a group's members. Sign in with your key, or watch.",
            )),
        }
    }

    /// Returns whether there was such a group. Once this has begun, a running server finishes it if this process doesn't.
    pub async fn delete(&self, code: RoomCode) -> Result<bool, Error> {
        let was_there = self.store.begin_group_deletion(code).await?;
        self.finish_deletions().await.map(|()| was_there)
    }

    pub async fn delete_unused(&self) -> Result<(), Error> {
        self.store.begin_deleting_groups_unused_since(unix_now() - LIFETIME).await?;
        self.finish_deletions().await
    }

    /// Finishes every deletion that has begun. Erasing a made player may begin that of a group of their own.
    pub async fn finish_deletions(&self) -> Result<(), Error> {
        while let codes @ [_, ..] = &self.store.groups_being_deleted().await?[..] {
            for &code in codes {
                self.command_unfinished_events(code, Command::Close).await?;
                let mut made = self.store.members(code).await?;
                made.retain(|member| member.is_made);
                for some in made.chunks(ERASED_AT_ONCE) {
                    let erasures = some.iter().map(|member| self.players.erase(None, &member.player.id));
                    join_all(erasures).await.into_iter().collect::<Result<(), Error>>()?;
                }
                self.store.end_group_deletion(code).await?;
            }
        }
        Ok(())
    }

    async fn command_unfinished_events(&self, code: RoomCode, command: Command) -> Result<(), Error> {
        self.events.command_each(self.store.unfinished_group_events(code).await?, command).await
    }

    async fn find(&self, code: RoomCode, asker: &PlayerId) -> Result<Group, Error> {
        let missing = || Error::new(ErrorKind::RoomNotFound, format!("There is no group {code}. Check the code."));
        self.store.group(code, asker).await?.ok_or_else(|| missing().because(Cause::NoSuchGroup))
    }

    /// Finds a group for its organiser or a member. Anyone else can't tell it from one that doesn't exist.
    pub async fn find_own(&self, code: RoomCode, asker: &PlayerId) -> Result<Group, Error> {
        let group = self.store.group(code, asker).await?;
        group.filter(|group| group.is_asker_a_member || group.organiser == *asker).ok_or_else(private)
    }

    async fn find_as_organiser(&self, code: RoomCode, asker: &PlayerId) -> Result<Group, Error> {
        let group = Some(self.find(code, asker).await?).filter(|group| group.organiser == *asker);
        group.ok_or_else(|| refusal(Cause::OrganiserOnly, "Only the group's organiser can do that."))
    }
}

pub(crate) fn private() -> Error {
    let message = "A group is shown only to its organiser and members, who send `Authorization: Bearer TOKEN`.";
    Error::new(ErrorKind::NotFound, message).because(Cause::NotAMember)
}

fn refusal(cause: Cause, message: impl Into<String>) -> Error {
    Error::new(ErrorKind::NotAllowed, message).because(cause)
}

fn full() -> Error {
    refusal(Cause::GroupFull, format!("A group has at most {MAX_MEMBERS} members, and this one has no space."))
}

fn not_a_member() -> Error {
    refusal(Cause::NotAMember, "That player isn't a member of this group.")
}
