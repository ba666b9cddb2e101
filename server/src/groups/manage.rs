//! What an organiser does to their group.

use noughts_protocol::api::Member;
use noughts_protocol::{
    Cause, Error, ErrorKind, GroupAction, GroupChange, LinkCode, MAX_MEMBERS, MemberKey, Name, Player, PlayerId,
};

use super::{Groups, full, not_a_member, refusal};
use crate::limits::Quota;
use crate::players::{Token, hash, read_name};
use crate::store::{Group, MadePlayer};

/// In all of one organiser's groups together.
const MAX_MADE_PLAYERS: usize = 1000;

impl Groups {
    /// Gives the keys that the change made, if it is one that makes any.
    pub async fn manage(
        &self,
        change: GroupChange,
        token: &Token,
        asker: &PlayerId,
        quota: &Quota,
    ) -> Result<Option<Vec<MemberKey>>, Error> {
        let group = self.find_as_organiser(change.code.parse()?, asker).await?;
        let player_id = || change.player.as_ref().ok_or_else(|| missing("`player`, a member's id"));
        match change.action {
            GroupAction::Add => {
                let names = change.names.as_deref().ok_or_else(|| missing("`names`, a list"))?;
                let keys = make_players(&group, names, token, change.key)?;
                return self.add(&group, &keys, quota).await.map(|()| Some(keys));
            }
            GroupAction::NewKey => return Ok(Some(vec![self.replace_key(&group, player_id()?).await?])),
            GroupAction::Rename => {
                let name = read_members_name(change.name.as_deref().ok_or_else(|| missing("`name`"))?)?;
                self.players.rename(&Player { name, ..self.made_player(&group, player_id()?).await? }).await?;
            }
            GroupAction::Remove => self.remove(&group, player_id()?).await?,
            GroupAction::CloseEntry => self.store.set_group_closed(group.code, true).await?,
            GroupAction::OpenEntry => self.store.set_group_closed(group.code, false).await?,
            GroupAction::Delete => drop(self.delete(group.code).await?),
        }
        Ok(None)
    }

    async fn add(&self, group: &Group, keys: &[MemberKey], quota: &Quota) -> Result<(), Error> {
        let were_added = async || match keys.first() {
            Some(first) => self.member(group, &first.player.id).await.map(|member| member.is_some()),
            None => Ok(true),
        };
        if were_added().await? {
            return Ok(());
        }
        if group.member_count + keys.len() > MAX_MEMBERS {
            return Err(full());
        }
        if self.store.count_made_players(&group.organiser).await? + keys.len() > MAX_MADE_PLAYERS {
            let message = format!("Your groups can have {MAX_MADE_PLAYERS} made players in all. Delete an old group.");
            return Err(refusal(Cause::TooManyMadePlayers, message));
        }
        quota.made_players.take_many(keys.len())?;
        let made = |key: &MemberKey| MadePlayer { player: key.player.clone(), key_hash: hash(key.key.as_bytes()) };
        let is_stored = self.store.add_made_players(group.code, &keys.iter().map(made).collect::<Vec<_>>()).await?;
        if is_stored || were_added().await? { Ok(()) } else { Err(full()) }
    }

    async fn replace_key(&self, group: &Group, player_id: &PlayerId) -> Result<MemberKey, Error> {
        let (player, key) = (self.made_player(group, player_id).await?, LinkCode::key(&mut rand::rng()).code);
        let is_stored = self.store.replace_members_key(group.code, player_id, &hash(key.as_bytes())).await?;
        if is_stored { Ok(MemberKey { player, key }) } else { Err(not_a_member()) }
    }

    /// Removing someone who isn't a member changes nothing, so the request is safe to send again.
    async fn remove(&self, group: &Group, player_id: &PlayerId) -> Result<(), Error> {
        match self.member(group, player_id).await? {
            Some(Member { is_made: true, .. }) => {
                self.players.erase(None, player_id).await?;
                self.finish_deletions().await
            }
            _ => self.take_out(group, player_id).await,
        }
    }

    async fn member(&self, group: &Group, player_id: &PlayerId) -> Result<Option<Member>, Error> {
        Ok(self.store.members(group.code).await?.into_iter().find(|member| member.player.id == *player_id))
    }

    async fn made_player(&self, group: &Group, player_id: &PlayerId) -> Result<Player, Error> {
        match self.member(group, player_id).await?.ok_or_else(not_a_member)? {
            Member { player, is_made: true } => Ok(player),
            _ => Err(refusal(
                Cause::NotAMadePlayer,
                "That member joined by themselves, so their name and key are theirs.",
            )),
        }
    }
}

/// The ids and keys follow from the request and the sender's token. So if the answer is lost and the request is sent
/// again, the same cards can be given, although the store has only their hashes.
fn make_players(group: &Group, names: &[String], token: &Token, key: Option<u64>) -> Result<Vec<MemberKey>, Error> {
    let mut generator = token.generator(&format!("{} {} {names:?}", group.code, key.unwrap_or_else(rand::random)));
    let make = |name: &String| {
        let player = Player::new(Token::drawn_from(&mut generator).id().into(), read_members_name(name)?);
        Ok(MemberKey { player, key: LinkCode::key(&mut generator).code })
    };
    names.iter().map(make).collect()
}

/// A blank name would otherwise become `Guest`.
fn read_members_name(text: &str) -> Result<Name, Error> {
    if text.trim().is_empty() {
        Err(Error::new(ErrorKind::BadName, "A member's name can't be blank."))
    } else {
        read_name(text)
    }
}

fn missing(field: &str) -> Error {
    Error::new(ErrorKind::BadMessage, format!("That action needs {field}."))
}
