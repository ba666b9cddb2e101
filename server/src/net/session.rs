//! What one connection's messages mean: who it is, which room it is in, and the answer to each request.

use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;
use noughts_protocol::{
    ClientMessage, Envelope, Error, ErrorKind, Name, Player, RoomCode, RoomOptions, ServerMessage, VERSION, Welcome,
};
use noughts_rules::Seat;

use super::App;
use super::addresses::Address;
use crate::hub::{Entry, Membership, News};
use crate::identity::Token;
use crate::room::{Claimant, Command};

pub(super) struct Session {
    pub app: Arc<App>,
    address: Address,
    identity: Option<(Token, Player)>,
    membership: Option<Membership>,
}

impl Session {
    pub fn new(app: Arc<App>, address: Address) -> Session {
        Session { app, address, identity: None, membership: None }
    }

    pub fn has_greeted(&self) -> bool {
        self.identity.is_some()
    }

    pub fn disconnect(&mut self) {
        self.membership = None;
    }

    /// The next message that the room has for this connection. Safe to cancel.
    pub async fn news(&mut self) -> Utf8Bytes {
        while let Some(membership) = &mut self.membership {
            let parting = match membership.news().await {
                News::State(state) => return state,
                News::Replaced => {
                    Some(ServerMessage::Error(Error::new(ErrorKind::Replaced, "This game is open elsewhere.")))
                }
                News::Unseated => Some(ServerMessage::Left),
                News::Closed => None,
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
        let command = match request {
            ClientMessage::Move { round, ply, notation, .. } => Command::Move { round, ply, notation },
            ClientMessage::Resign { round, .. } => Command::Resign { round },
            ClientMessage::Claim { round, .. } => Command::Claim { round },
            ClientMessage::Rematch { round, want, .. } => Command::Rematch { round, want: want.unwrap_or(true) },
            other => return Box::pin(self.answer(other)).await.map(Some),
        };
        self.room()?.act(command).await.map(|()| None)
    }

    async fn answer(&mut self, request: ClientMessage) -> Result<ServerMessage, Error> {
        match request {
            ClientMessage::Ping => Ok(ServerMessage::Pong),
            ClientMessage::Hello { protocol, name, token, .. } => self.hello(protocol, name, token).await,
            ClientMessage::Create(options) => self.create(&options).await,
            ClientMessage::Join { code, seat, .. } => self.join(&code, seat).await,
            ClientMessage::Watch { code, .. } => self.watch(&code).await,
            ClientMessage::Rename { name, .. } => self.rename(&name).await,
            ClientMessage::Leave => self.leave().await,
            _ => Err(Error::new(ErrorKind::BadMessage, "This server doesn't know that message.")),
        }
    }

    async fn hello(
        &mut self,
        protocol: u64,
        name: Option<String>,
        token: Option<String>,
    ) -> Result<ServerMessage, Error> {
        if self.has_greeted() {
            return Err(Error::new(ErrorKind::BadMessage, "This connection has already said hello."));
        }
        if protocol != VERSION {
            let message = format!("This server speaks protocol version {VERSION}, not {protocol}.");
            return Err(Error::new(ErrorKind::UnsupportedProtocol, message));
        }
        let name: Name = name.unwrap_or_default().parse()?;
        let is_new = token.is_none();
        let token = token.as_deref().map_or_else(|| Ok(Token::random()), Token::parse)?;
        let player = Player::new(token.player_id(), name);
        let mut welcome = self.welcome(&token, &player);
        if !is_new {
            welcome.rooms = self.app.hub.held_seats(&player.id).await?;
        }
        self.identity = Some((token, player));
        Ok(ServerMessage::Welcome(welcome))
    }

    async fn rename(&mut self, name: &str) -> Result<ServerMessage, Error> {
        let (token, player) = self.identity()?;
        let player = Player::new(player.id.clone(), name.parse()?);
        let mut welcome = self.welcome(token, &player);
        welcome.rooms = self.app.hub.held_seats(&player.id).await?;
        if let Some(seated) = self.membership.as_ref().filter(|membership| membership.seat().is_some()) {
            seated.act(Command::Rename(player.name.clone())).await?;
        }
        if let Some((_, own)) = &mut self.identity {
            *own = player;
        }
        Ok(ServerMessage::Welcome(welcome))
    }

    async fn create(&mut self, options: &RoomOptions) -> Result<ServerMessage, Error> {
        let (_, host) = self.identity()?;
        let setup = options.try_into()?;
        self.app.addresses.allow_new_room(self.address)?;
        let membership = self.app.hub.create(setup, host).await?;
        Ok(self.move_into(membership))
    }

    async fn join(&mut self, code: &str, seat: Option<Seat>) -> Result<ServerMessage, Error> {
        let player = self.identity()?.1.clone();
        let code: RoomCode = code.parse()?;
        // Joining again from the same connection asks for the seat that it has.
        let current = self.membership.as_ref().filter(|membership| membership.code == code);
        let claimant = Claimant { player, seat: seat.or(current.and_then(Membership::seat)) };
        let membership = match self.app.addresses.allow_guess(self.address) {
            Ok(()) => self.look_up(code, Entry::Join(claimant)).await?,
            Err(limited) => self
                .app
                .hub
                .enter(code, Entry::Return(claimant))
                .await
                .map_err(|error| if error.kind == ErrorKind::RoomNotFound { limited } else { error })?,
        };
        Ok(self.move_into(membership))
    }

    async fn watch(&mut self, code: &str) -> Result<ServerMessage, Error> {
        self.identity()?;
        let code = code.parse()?;
        self.app.addresses.allow_guess(self.address)?;
        let membership = self.look_up(code, Entry::Watch).await?;
        Ok(self.move_into(membership))
    }

    async fn leave(&mut self) -> Result<ServerMessage, Error> {
        let membership = self.room()?;
        if membership.seat().is_some() {
            membership.act(Command::Leave).await?;
        }
        self.membership = None;
        Ok(ServerMessage::Left)
    }

    async fn look_up(&self, code: RoomCode, entry: Entry) -> Result<Membership, Error> {
        let entered = self.app.hub.enter(code, entry).await;
        self.app.addresses.count_guess(self.address, &entered);
        entered
    }

    /// The room before is left only now, so that a refused request changes nothing.
    fn move_into(&mut self, membership: Membership) -> ServerMessage {
        let joined = ServerMessage::joined(membership.code, membership.seat());
        self.membership = Some(membership);
        joined
    }

    fn welcome(&self, token: &Token, player: &Player) -> Welcome {
        let mut welcome = Welcome::new(player.clone(), token.reveal());
        welcome.public_url.clone_from(&self.app.public_url);
        welcome
    }

    fn identity(&self) -> Result<&(Token, Player), Error> {
        self.identity.as_ref().ok_or_else(|| Error::new(ErrorKind::HelloRequired, "Say hello first."))
    }

    fn room(&self) -> Result<&Membership, Error> {
        self.identity()?;
        self.membership
            .as_ref()
            .ok_or_else(|| Error::new(ErrorKind::NotInRoom, "You aren't in a room. Create or join one."))
    }
}
