//! Who a connection is: `hello`, `rename`, `sign_out` and `erase`.

use noughts_protocol::{ClientMessage, Error, ErrorKind, Feature, Name, Player, ServerMessage, Welcome};

use super::Session;
use crate::players::{MAX_LISTED, Players, Token};
use crate::store::Holdings;

const FEATURES: &[Feature] = {
    use Feature::{Abort, Erase, Events, Link, Offer, Practice, Say, Seek, Unseat};
    &[Abort, Unseat, Offer, Say, Link, Erase, Events, Seek, Practice]
};

impl Session {
    pub(super) async fn hello(
        &mut self,
        name: Option<String>,
        token: Option<String>,
        link_code: Option<String>,
    ) -> Result<ServerMessage, Error> {
        if self.has_greeted() {
            return Err(Error::new(ErrorKind::BadMessage, "This connection has already said hello."));
        }
        // Such a name is dropped, not refused, so that a client which has saved one isn't locked out.
        let name = Some(name.unwrap_or_default().parse::<Name>()?)
            .filter(|name| !name.passes_for_computer())
            .unwrap_or_default();
        let players = &self.app.players;
        let (token, name, is_new) = match (token, link_code) {
            (None, None) => (Token::random(), name, true),
            (Some(token), None) => (Token::parse(&token)?, name, false),
            (None, Some(code)) => {
                self.account.unknown_codes.check()?;
                let linked = players.use_link_code(&code).await;
                self.account.count_guess(&linked);
                linked.map(|(token, player)| (token, player.name, false))?
            }
            (Some(_), Some(_)) => {
                return Err(Error::new(ErrorKind::BadMessage, "Send a token or a link code, not both."));
            }
        };
        let login = players.sign_in(token, self.closing.clone());
        let holdings = match is_new {
            true => Holdings { player_id: login.token.id(), ..Holdings::default() },
            false => players.look_up(&login.token).await?,
        };
        self.identity = Some((login, Player::new(holdings.player_id.clone(), name)));
        self.welcome(holdings)
    }

    pub(super) async fn rename(&mut self, name: &str) -> Result<ServerMessage, Error> {
        let (login, player) = self.identity()?;
        let renamed = Player::new(player.id.clone(), name.parse()?);
        if renamed.name.passes_for_computer() {
            return Err(Error::new(ErrorKind::BadName, "That name would pass for the computer's. Choose another."));
        }
        let holdings = self.app.players.look_up(&login.token).await?;
        if let Some(seated) = self.membership.as_ref().filter(|membership| membership.seat().is_some()) {
            seated.act(ClientMessage::rename(name)).await?;
        }
        self.app.store.rename_profile(&renamed).await?;
        self.app.events.rename_player(&renamed).await?;
        if let Some((_, player)) = &mut self.identity {
            *player = renamed;
        }
        self.welcome(holdings)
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
        erased.map(|()| ServerMessage::Erased).inspect_err(|_| self.closing.cancel())
    }

    pub(super) fn welcome(&self, holdings: Holdings) -> Result<ServerMessage, Error> {
        let (login, player) = self.identity()?;
        let mut welcome = Welcome::new(player.clone(), login.token.reveal());
        welcome.public_url.clone_from(&self.app.config.public_url);
        (welcome.rooms, welcome.events) = (Players::held_seats(&player.id, &holdings.rooms), holdings.events);
        welcome.other_devices = holdings.other_devices;
        welcome.events.truncate(MAX_LISTED);
        welcome.features = FEATURES.into();
        welcome.features.retain(|&feature| feature != Feature::Seek || !self.app.config.no_seek);
        Ok(ServerMessage::Welcome(welcome))
    }
}
