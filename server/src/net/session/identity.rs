//! Who a connection is: greeting, renaming, linking devices, signing out and erasing.

use std::time::Duration;

use noughts_protocol::{Error, ErrorKind, Feature, Name, Player, PushSubscription, ServerMessage, VERSION, Welcome};

use super::Session;
use crate::players::{Login, Token, read_name};
use crate::rooms::{Intervention, Membership};
use crate::store::KnownPlayer;

/// How many of a player's rooms, and of their events, a `welcome` lists.
const MAX_LISTED: usize = 20;
/// A `welcome` waits no longer than this for the player's name to be stored, so that a failing store locks nobody out.
const WAIT_FOR_NAME: Duration = Duration::from_millis(500);

const FEATURES: &[Feature] = {
    use Feature::{Abort, Erase, Events, Groups, Link, Notify, Offer, Practice, Say, Seek, Unseat};
    &[Abort, Unseat, Offer, Say, Link, Erase, Events, Seek, Practice, Groups, Notify]
};

/// What a `hello` says of who is there.
pub(super) struct Greeting {
    pub name: Option<String>,
    pub default_name: Option<String>,
    pub token: Option<String>,
    pub link_code: Option<String>,
}

/// A reserved name is dropped rather than refused, so that a client which has saved one isn't locked out.
fn name_in_hello(text: Option<String>) -> Result<Option<Name>, Error> {
    Ok(text.map(|text| text.parse::<Name>()).transpose()?.filter(|name| !name.is_reserved()))
}

impl Session {
    pub(super) async fn hello(&mut self, greeting: Greeting) -> Result<ServerMessage, Error> {
        let Greeting { name, default_name, token, link_code } = greeting;
        if self.has_greeted() {
            return Err(Error::new(ErrorKind::BadMessage, "This connection has already said hello."));
        }
        let (given_name, default_name) = (name_in_hello(name)?, name_in_hello(default_name)?);
        let (players, is_new) = (&self.app.players, token.is_none() && link_code.is_none());
        let (token, given_name) = match (token, link_code) {
            (None, None) => (Token::random(), given_name),
            (Some(token), None) => (Token::parse(&token)?, given_name),
            (None, Some(code)) => (players.link_device(&code, &self.quota).await?, None),
            (Some(_), Some(_)) => {
                return Err(Error::new(ErrorKind::BadMessage, "Send a token or a link code, not both."));
            }
        };
        let login = players.logins.add(token, self.closing.clone());
        let known = match is_new {
            true => KnownPlayer { id: login.token.id().into(), ..KnownPlayer::default() },
            false => players.look_up(&login.token).await?,
        };
        self.has_own_name = given_name.is_some();
        let name = given_name.or(known.name.clone()).or(default_name);
        let (has_name, player) = (name.is_some(), Player::new(known.id.clone(), name.unwrap_or_default()));
        if has_name && players.needs_saving(&player, &known) && self.quota.renames.take().is_ok() {
            let _ = tokio::time::timeout(WAIT_FOR_NAME, players.save_name(&player)).await;
        }
        self.identity = Some((login, player));
        self.welcome(known)
    }

    pub(super) async fn rename(&mut self, name: &str) -> Result<ServerMessage, Error> {
        let (login, player) = self.identity()?;
        let renamed = Player::new(player.id.clone(), read_name(name)?);
        self.quota.renames.take()?;
        let known = self.app.players.look_up(&login.token).await?;
        // The connection's own seat comes first, since in a room where the player has both, only that one changes.
        if let Some(Membership { code, ticket: Some(ticket), .. }) = &self.membership {
            self.app.rooms.intervene(*code, &Intervention::RenameSeat(*ticket, renamed.name.clone())).await?;
        }
        self.app.players.rename(&renamed).await?;
        if let Some((_, player)) = &mut self.identity {
            *player = renamed;
        }
        self.welcome(known)
    }

    /// The player under the name that they now have, which another of their devices may have changed.
    pub(super) async fn current_player(&self) -> Result<Player, Error> {
        let (_, player) = self.identity()?;
        let stored = if self.has_own_name { None } else { self.app.store.name_of(&player.id).await? };
        Ok(Player::new(player.id.clone(), stored.unwrap_or_else(|| player.name.clone())))
    }

    pub(super) async fn refresh(&mut self) -> Result<ServerMessage, Error> {
        let (login, _) = self.identity()?;
        self.quota.api_requests.take()?;
        let known = self.app.players.look_up(&login.token).await?;
        if let (Some((_, player)), Some(name), false) = (&mut self.identity, &known.name, self.has_own_name) {
            player.name = name.clone();
        }
        self.welcome(known)
    }

    pub(super) async fn link(&self, is_lasting: bool) -> Result<ServerMessage, Error> {
        let (Login { token, .. }, player) = self.charged_identity()?;
        let players = &self.app.players;
        let secret = if is_lasting {
            players.issue_key(token, player).await
        } else {
            players.issue_link_code(token, player).await
        };
        secret.map(ServerMessage::LinkCode)
    }

    pub(super) async fn notify(&self, subscription: Option<PushSubscription>) -> Result<(), Error> {
        let (login, player) = self.charged_identity()?;
        if let Some(subscription) = &subscription {
            self.app.push.check(subscription)?;
        }
        self.app.players.subscribe(&login.token, &player.id, subscription.as_ref()).await
    }

    pub(super) async fn unlink(&self) -> Result<ServerMessage, Error> {
        let (login, player) = self.charged_identity()?;
        self.app.players.unlink(&login.token, &player.id).await?;
        self.welcome(self.app.players.look_up(&login.token).await?)
    }

    pub(super) async fn sign_out(&mut self) -> Result<ServerMessage, Error> {
        let (login, player) = self.charged_identity()?;
        // This revokes the connection's own token, and it must stay open for the answer.
        login.detach();
        let signed_out = self.app.players.sign_out(&login.token, &player.id).await;
        signed_out.map(|()| ServerMessage::SignedOut).inspect_err(|_| self.closing.cancel())
    }

    pub(super) async fn erase(&mut self) -> Result<ServerMessage, Error> {
        let (login, player) = self.charged_identity()?;
        // This revokes the connection's own token, and it must stay open for the answer.
        login.detach();
        let erased = self.app.players.erase(Some(&login.token), &player.id).await;
        // The groups that they organised are out of reach already. If this fails, upkeep finishes deleting them.
        let _ = self.app.groups.finish_deletions().await;
        erased.map(|()| ServerMessage::Erased).inspect_err(|_| self.closing.cancel())
    }

    fn welcome(&self, known: KnownPlayer) -> Result<ServerMessage, Error> {
        let (login, player) = self.identity()?;
        let config = &self.app.config;
        Ok(ServerMessage::Welcome(Welcome {
            protocol: VERSION,
            player: player.clone(),
            token: login.token.reveal(),
            public_url: config.public_url.clone(),
            rooms: self.app.players.held_seats(&known, MAX_LISTED),
            features: FEATURES.iter().copied().filter(|&feature| feature != Feature::Seek || !config.no_seek).collect(),
            events: known.events.into_iter().take(MAX_LISTED).collect(),
            other_devices: known.other_devices,
            has_key: known.has_key,
            is_notified: known.is_notified,
            groups: known.groups,
            challenges: known.challenges.into_iter().take(MAX_LISTED).collect(),
        }))
    }
}
