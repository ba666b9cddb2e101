//! Classes and clubs: finding the one that was meant, reading it, and changing it.

pub mod class_list;
pub mod report;

use anyhow::{Context, Result, bail};
use noughts_client::ClientError;
use noughts_protocol::api::{GroupPage, Member};
use noughts_protocol::{
    Error, ErrorKind, GroupAction, GroupChange, GroupRequest, Link, MemberKey, Name, OwnGroup, RoomCode, ServerMessage,
};
use serde::de::DeserializeOwned;

use crate::session::locate;
use crate::settings::Settings;
use crate::signed_in::SignedIn;

pub const NO_GROUPS: &str =
    "You are in no group. `noughts group join CODE` joins one, and `group create NAME` makes one.";

/// A group that the player organises or belongs to.
pub struct Group {
    pub connection: SignedIn,
    pub code: RoomCode,
}

/// Which of the player's groups a command could mean, if it names none.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Among {
    All,
    Organised,
}

/// Whether a room or an event was asked for with a group's code.
pub fn is_code_of_group(failure: &anyhow::Error) -> bool {
    failure.downcast_ref().is_some_and(|error: &Error| error.kind == ErrorKind::CodeIsGroup)
}

impl Group {
    pub async fn create(settings: &Settings, name: &str) -> Result<Group> {
        let mut connection = SignedIn::open(settings, settings.server()?).await?;
        match connection.ask(GroupRequest::CreateGroup { name: name.into(), key: None }).await? {
            Some(ServerMessage::GroupJoined { code }) => Ok(Group { connection, code }),
            _ => bail!("{} sent no code.", connection.server),
        }
    }

    /// Connects to the server that a code or link belongs to, whether or not the player is in that group yet.
    pub async fn at_code(settings: &Settings, typed: &str) -> Result<Group> {
        let (server, code) = locate(settings, typed)?;
        Ok(Group { connection: SignedIn::open(settings, server).await?, code })
    }

    /// Follows a group's code. An organiser who tries their own link doesn't become a member by that.
    pub async fn enter(settings: &Settings, typed: &str) -> Result<Group> {
        let mut group = Group::at_code(settings, typed).await?;
        if !group.connection.welcome().groups.iter().any(|own| own.code == group.code) {
            group.join().await?;
        }
        Ok(group)
    }

    /// One of the player's groups, by its code, link or name.
    pub async fn find(settings: &Settings, typed: Option<&str>, among: Among) -> Result<Group> {
        let server = match typed.map(str::parse::<Link>) {
            Some(Ok(link)) => settings.server_of(&link)?,
            _ => settings.server()?,
        };
        let connection = SignedIn::open(settings, server).await?;
        let code = choose(&connection.welcome().groups, typed, among)?;
        Ok(Group { connection, code })
    }

    pub async fn join(&mut self) -> Result<()> {
        self.connection.ask(GroupRequest::JoinGroup { code: self.code.to_string() }).await.map(drop)
    }

    pub async fn leave(&mut self) -> Result<()> {
        self.connection.ask(GroupRequest::LeaveGroup { code: self.code.to_string() }).await.map(drop)
    }

    pub async fn page(&self) -> Result<GroupPage> {
        Ok(self.page_as().await?)
    }

    pub async fn page_as<T: DeserializeOwned>(&self) -> Result<T, ClientError> {
        self.connection.server.get_as(&format!("/api/groups/{}", self.code), &self.connection.welcome().token).await
    }

    pub async fn register(&self, has_semicolons: bool) -> Result<Vec<u8>> {
        let route = format!("/api/groups/{}/ladder.csv{}", self.code, if has_semicolons { "?separator=;" } else { "" });
        Ok(self.connection.server.download_as(&route, &self.connection.welcome().token).await?)
    }

    pub fn change(&self, action: GroupAction) -> GroupChange {
        GroupChange::new(self.code.to_string(), action)
    }

    pub fn change_of(&self, member: &Member, action: GroupAction) -> GroupChange {
        GroupChange { player: Some(member.player.id.clone()), ..self.change(action) }
    }

    /// Gives the keys that the change made, if any.
    pub async fn manage(&mut self, change: GroupChange) -> Result<Vec<MemberKey>> {
        match self.connection.ask(GroupRequest::ManageGroup(change)).await? {
            Some(ServerMessage::GroupKeys { keys }) => Ok(keys),
            _ => Ok(Vec::new()),
        }
    }
}

fn choose(groups: &[OwnGroup], typed: Option<&str>, among: Among) -> Result<RoomCode> {
    let code = typed.and_then(|typed| typed.parse::<RoomCode>().ok());
    let is_organiser_wanted = among == Among::Organised && groups.iter().any(|group| group.is_organiser);
    let fits = |group: &&OwnGroup| match typed {
        Some(typed) => Some(group.code) == code || is_named(&group.name, typed),
        None => group.is_organiser || !is_organiser_wanted,
    };
    match (&groups.iter().filter(fits).collect::<Vec<_>>()[..], typed, code) {
        ([only], ..) => Ok(only.code),
        ([], None, _) => bail!(NO_GROUPS),
        ([], _, Some(code)) => bail!("You aren't in a group {code}. To join it: noughts group join {code}"),
        ([], Some(typed), None) => bail!("You have no group called {typed:?}. `noughts group list` shows yours."),
        (several, ..) => {
            let choices: Vec<_> = several.iter().map(|group| format!("{} ({})", group.code, group.name)).collect();
            bail!("Say which group, by its code: {}.", choices.join(", "))
        }
    }
}

/// The member who has this id or name.
pub fn member<'a>(page: &'a GroupPage, typed: &str) -> Result<&'a Member> {
    let by_id = page.members.iter().find(|member| member.player.id.as_str() == typed);
    let named: Vec<_> = page.members.iter().filter(|member| is_named(&member.player.name, typed)).collect();
    if by_id.is_none() && named.len() > 1 {
        let origin = |member: &Member| if member.is_made { "added from a list" } else { "joined by the code" };
        let ids: Vec<_> = named.iter().map(|member| format!("{} ({})", member.player.id, origin(member))).collect();
        bail!("Several members are called {typed:?}. Give an id instead: {}.", ids.join(", "));
    }
    let missing = || format!("{} has no member called {typed:?}. `noughts group show` lists them.", page.name);
    by_id.or(named.first().copied()).with_context(missing)
}

fn is_named(name: &Name, typed: &str) -> bool {
    noughts_protocol::group_name(typed).is_ok_and(|typed| typed.comparable() == name.comparable())
}
