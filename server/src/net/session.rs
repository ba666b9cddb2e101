//! What one connection's messages mean: who it is, which room it is in, and the answer to each request.

use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;
use noughts_engine::Level;
use noughts_protocol::{
    ClientMessage, Envelope, Error, ErrorKind, Feature, Name, Player, RoomCode, RoomOptions, ServerMessage,
    TimeControl, VERSION, Welcome,
};
use noughts_room::{Arrival, Policy, Room, Setup};
use tokio_util::sync::CancellationToken;

use super::app::App;
use crate::limits::Account;
use crate::players::{Login, Players, Token};
use crate::rooms::{Entry, Membership, Update};

const FEATURES: [Feature; 6] =
    [Feature::Abort, Feature::Unseat, Feature::Offer, Feature::Say, Feature::Link, Feature::Erase];

pub(super) struct Session {
    pub app: Arc<App>,
    /// Cancelled when the server stops, or this connection's token stops working.
    pub closing: CancellationToken,
    account: Arc<Account>,
    identity: Option<(Login, Player)>,
    membership: Option<Membership>,
}

impl Session {
    pub fn new(app: Arc<App>, account: Arc<Account>) -> Session {
        Session { closing: app.stopping.child_token(), app, account, identity: None, membership: None }
    }

    pub fn has_greeted(&self) -> bool {
        self.identity.is_some()
    }

    pub fn disconnect(&mut self) {
        self.membership = None;
    }

    /// The next message that the room has for this connection. Safe to cancel.
    pub async fn next_from_room(&mut self) -> Utf8Bytes {
        while let Some(membership) = &mut self.membership {
            let parting = match membership.next_update().await {
                Update::State(state) => return state,
                Update::Replaced => {
                    Some(ServerMessage::Error(Error::new(ErrorKind::Replaced, "This game is open elsewhere.")))
                }
                Update::Removed => Some(ServerMessage::Left),
                Update::Closed => None,
            };
            self.membership = None;
            if let Some(message) = parting {
                return Envelope::new(message, None).to_json().into();
            }
        }
        std::future::pending().await
    }

    /// `None` where the answer is the room's next state.
    pub async fn handle(&mut self, request: ClientMessage) -> Result<Option<ServerMessage>, Error> {
        use ClientMessage::{Abort, Claim, Move, Offer, Rematch, Resign, Say, Undo, Unseat};
        let starts_a_round = match request {
            Move { .. } | Resign { .. } | Claim { .. } | Abort { .. } | Unseat { .. } | Offer { .. } | Say { .. } => {
                false
            }
            Rematch { want, .. } => want != Some(false),
            Undo { .. } => true,
            // Boxed, so that the future of a move stays small.
            other => return Box::pin(self.answer(other)).await.map(Some),
        };
        let membership = self.room()?;
        if starts_a_round {
            self.account.games.check()?;
        }
        membership.act(request).await.map(|()| None)
    }

    async fn answer(&mut self, request: ClientMessage) -> Result<ServerMessage, Error> {
        match request {
            ClientMessage::Ping => Ok(ServerMessage::Pong),
            ClientMessage::Hello { protocol, .. } if protocol != VERSION && !self.has_greeted() => {
                let message = format!("This server speaks protocol version {VERSION}, not {protocol}.");
                Err(Error::new(ErrorKind::UnsupportedProtocol, message))
            }
            ClientMessage::Hello { name, token, link_code, .. } => self.hello(name, token, link_code).await,
            ClientMessage::Create(options) => self.create(&options).await,
            ClientMessage::Join { code, seat, key, reconnect, .. } => {
                let mut arrival = Arrival::new(self.identity()?.1.clone());
                (arrival.seat, arrival.key, arrival.is_automatic) = (seat, key, reconnect == Some(true));
                self.join(code.parse()?, arrival).await
            }
            ClientMessage::Watch { code, .. } => self.watch(&code).await,
            ClientMessage::Rename { name, .. } => self.rename(&name).await,
            ClientMessage::Leave => self.leave().await,
            ClientMessage::Link => {
                let (login, player) = self.charged_identity()?;
                self.app.players.issue_link_code(&login.token, player).await.map(ServerMessage::LinkCode)
            }
            ClientMessage::Unlink => {
                let (login, player) = self.charged_identity()?;
                self.app.players.unlink(&login.token, &player.id).await?;
                self.welcome(&self.app.players.look_up(&login.token).await?.1)
            }
            ClientMessage::Erase => self.erase().await,
            _ => Err(Error::new(ErrorKind::BadMessage, "This server doesn't know that message.")),
        }
    }

    async fn hello(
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
        let (id, rooms) = if is_new { (login.token.id(), Vec::new()) } else { players.look_up(&login.token).await? };
        self.identity = Some((login, Player::new(id, name)));
        self.welcome(&rooms)
    }

    async fn rename(&mut self, name: &str) -> Result<ServerMessage, Error> {
        let (login, player) = self.identity()?;
        let renamed = Player::new(player.id.clone(), name.parse()?);
        if renamed.name.passes_for_computer() {
            return Err(Error::new(ErrorKind::BadName, "That name would pass for the computer's. Choose another."));
        }
        let (_, rooms) = self.app.players.look_up(&login.token).await?;
        if let Some(seated) = self.membership.as_ref().filter(|membership| membership.seat().is_some()) {
            seated.act(ClientMessage::rename(name)).await?;
        }
        self.app.store.rename_profile(&renamed).await?;
        if let Some((_, player)) = &mut self.identity {
            *player = renamed;
        }
        self.welcome(&rooms)
    }

    async fn create(&mut self, options: &RoomOptions) -> Result<ServerMessage, Error> {
        let (login, player) = self.identity()?;
        let (setup, level) = read_options(options)?;
        let mut host = Arrival::new(player.clone());
        host.key = options.key;
        if host.key.is_some() {
            let (_, rooms) = self.app.players.look_up(&login.token).await?;
            if let Some(made_already) = rooms.iter().find(|room| room.seat_entered_by(&host).is_some()) {
                return self.join(made_already.code, host).await;
            }
        }
        if let Some(level) = level {
            self.account.games.check()?;
            self.app.compute.admit_game(self.account.address, setup.variant, level)?;
        }
        self.account.rooms.take()?;
        let membership = self.app.rooms.create(setup, host, &self.account).await?;
        Ok(self.move_into(membership))
    }

    async fn join(&mut self, code: RoomCode, mut arrival: Arrival) -> Result<ServerMessage, Error> {
        // Joining again from the same connection asks for the seat that it has.
        let current = self.membership.as_ref().filter(|membership| membership.code == code);
        arrival.seat = arrival.seat.or(current.and_then(Membership::seat));
        // Taking a free seat starts a round. No limit keeps a player from a seat of their own.
        let may_start = if arrival.seat.is_some() { Ok(()) } else { self.account.games.check() };
        let entry = match self.account.unknown_codes.check().and(may_start) {
            Ok(()) => Entry::Join(arrival),
            Err(limited) => Entry::Return(arrival, limited),
        };
        self.enter(code, entry).await
    }

    async fn watch(&mut self, code: &str) -> Result<ServerMessage, Error> {
        self.identity()?;
        let code = code.parse()?;
        self.account.unknown_codes.check()?;
        self.enter(code, Entry::Watch).await
    }

    async fn enter(&mut self, code: RoomCode, entry: Entry) -> Result<ServerMessage, Error> {
        let entered = self.app.rooms.enter(code, entry, &self.account).await;
        self.account.count_guess(&entered);
        Ok(self.move_into(entered?))
    }

    /// The room before is left only now, so that a refused request changes nothing.
    fn move_into(&mut self, membership: Membership) -> ServerMessage {
        let joined = ServerMessage::joined(membership.code, membership.seat());
        self.membership = Some(membership);
        joined
    }

    async fn leave(&mut self) -> Result<ServerMessage, Error> {
        let membership = self.room()?;
        if membership.seat().is_some() {
            membership.act(ClientMessage::Leave).await?;
        }
        self.membership = None;
        Ok(ServerMessage::Left)
    }

    async fn erase(&mut self) -> Result<ServerMessage, Error> {
        let (login, player) = self.charged_identity()?;
        // This revokes the connection's own token, and it must stay open for the answer.
        login.detach();
        let erased = self.app.players.erase(Some(&login.token), &player.id).await;
        erased.map(|()| ServerMessage::Erased).inspect_err(|_| self.closing.cancel())
    }

    fn welcome(&self, rooms: &[Room]) -> Result<ServerMessage, Error> {
        let (login, player) = self.identity()?;
        let mut welcome = Welcome::new(player.clone(), login.token.reveal());
        welcome.public_url.clone_from(&self.app.config.public_url);
        (welcome.rooms, welcome.features) = (Players::held_seats(&player.id, rooms), FEATURES.into());
        Ok(ServerMessage::Welcome(welcome))
    }

    fn identity(&self) -> Result<&(Login, Player), Error> {
        self.identity.as_ref().ok_or_else(|| Error::new(ErrorKind::HelloRequired, "Say hello first."))
    }

    /// For a request that adds rows to the store, and so counts as a new room.
    fn charged_identity(&self) -> Result<&(Login, Player), Error> {
        let identity = self.identity()?;
        self.account.rooms.take().map(|()| identity)
    }

    fn room(&self) -> Result<&Membership, Error> {
        self.identity()?;
        self.membership
            .as_ref()
            .ok_or_else(|| Error::new(ErrorKind::NotInRoom, "You aren't in a room. Create or join one."))
    }
}

fn read_options(options: &RoomOptions) -> Result<(Setup, Option<Level>), Error> {
    let mut setup = Setup::default();
    setup.variant = options.variant.as_deref().map(str::parse).transpose()?.unwrap_or_default();
    setup.clock = options.clock.map(|clock| TimeControl::new(clock.initial_ms, clock.increment_ms)).transpose()?;
    let level = options.computer.as_deref().map(|id| Level::parse_for(id, setup.variant)).transpose();
    let level = level.map_err(|cause| Error::new(ErrorKind::BadOptions, cause.to_string()))?;
    setup.policy = level.map_or(Policy::Friends, |level| Policy::Computer(level.id().to_owned()));
    Ok((setup, level))
}
