//! What one connection's messages mean: who it is, which room and event it is in, and the answer to each request.

mod attendance;
mod event;
mod identity;
mod room;

use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;
use noughts_protocol::{ClientMessage, Envelope, Error, ErrorKind, Player, ServerMessage, VERSION};
use noughts_room::Arrival;
use tokio_util::sync::CancellationToken;

use self::attendance::Attendance;
pub(super) use self::attendance::{CHECK_INTERVAL, Probe};
use super::app::App;
use crate::events::{Command, Following};
use crate::limits::Quota;
use crate::players::Login;
use crate::rooms::{Membership, Update};

pub(super) struct Session {
    pub app: Arc<App>,
    /// Cancelled when the server stops, or this connection's token stops working.
    pub closing: CancellationToken,
    quota: Arc<Quota>,
    identity: Option<(Login, Player)>,
    membership: Option<Membership>,
    /// The `key` of the request that led to this room, which a seeker keeps when they are moved to another.
    entry_key: Option<u64>,
    following: Option<Following>,
    attendance: Attendance,
}

impl Session {
    pub fn new(app: Arc<App>, quota: Arc<Quota>) -> Session {
        Session {
            closing: app.gate.stopping.child_token(),
            app,
            quota,
            identity: None,
            membership: None,
            entry_key: None,
            following: None,
            attendance: Attendance::default(),
        }
    }

    pub fn has_greeted(&self) -> bool {
        self.identity.is_some()
    }

    pub fn disconnect(&mut self) {
        (self.membership, self.following) = (None, None);
    }

    pub fn is_seeking(&self) -> bool {
        self.membership.as_ref().is_some_and(|membership| membership.is_seeking)
    }

    /// The next message that the room or the event has for this connection. It is safe to cancel.
    pub async fn next_update(&mut self) -> Utf8Bytes {
        let Some(following) = &mut self.following else { return next_from_room(&mut self.membership).await };
        tokio::select! {
            Some(event) = following.next_update() => event,
            message = next_from_room(&mut self.membership) => message,
        }
    }

    /// Carries out a request. It has no answer if the room's next state will show what came of it.
    pub async fn answer(&mut self, request: ClientMessage) -> Result<Option<ServerMessage>, Error> {
        use ClientMessage::{Abort, Claim, Move, Offer, Rematch, Resign, Say, Undo, Unseat};
        let answer = match request {
            Move { .. } | Resign { .. } | Claim { .. } | Abort { .. } | Offer { .. } | Say { .. } | Unseat { .. } => {
                return self.room()?.play(request).await.map(|()| None);
            }
            Rematch { .. } | Undo { .. } => return self.ask_for_new_round(request).await.map(|()| None),
            ClientMessage::Attend { present } => {
                self.attend(present);
                return Ok(None);
            }
            ClientMessage::Ping => ServerMessage::Pong,
            ClientMessage::Hello { protocol, .. } if protocol != VERSION && !self.has_greeted() => {
                let message = format!("This server speaks protocol version {VERSION}, not {protocol}.");
                return Err(Error::new(ErrorKind::UnsupportedProtocol, message));
            }
            ClientMessage::Hello { name, token, link_code, .. } => self.hello(name, token, link_code).await?,
            ClientMessage::Rename { name } => self.rename(&name).await?,
            ClientMessage::Link => self.link().await?,
            ClientMessage::Unlink => self.unlink().await?,
            ClientMessage::SignOut => self.sign_out().await?,
            ClientMessage::Erase => self.erase().await?,
            ClientMessage::Create(options) => self.create(&options).await?,
            ClientMessage::Join { code, seat, key, reconnect } => {
                let arrival = Arrival { seat, is_automatic: reconnect == Some(true), ..self.arrival(key)? };
                self.join(code.parse()?, arrival).await?
            }
            ClientMessage::Watch { code } => self.watch(&code).await?,
            ClientMessage::Seek(options) => self.seek(&options).await?,
            ClientMessage::Leave => self.leave().await?,
            ClientMessage::Hint { .. } => self.hint(request).await?,
            ClientMessage::CreateEvent(options) => self.create_event(&options).await?,
            ClientMessage::JoinEvent { code, play } => self.join_event(&code, play != Some(false)).await?,
            ClientMessage::PauseEvent => self.command_event(Command::Pause).await?,
            ClientMessage::LeaveEvent => self.command_event(Command::Withdraw).await?,
            ClientMessage::ManageEvent { action, player } => {
                self.command_event(|asker| Command::Manage { asker, action, player }).await?
            }
        };
        Ok(Some(answer))
    }

    fn identity(&self) -> Result<&(Login, Player), Error> {
        self.identity.as_ref().ok_or_else(|| Error::new(ErrorKind::HelloRequired, "Say hello first."))
    }

    /// Gives the identity for a request that adds rows to the store, and charges the request as if it made a room.
    fn charged_identity(&self) -> Result<&(Login, Player), Error> {
        let identity = self.identity()?;
        self.quota.rooms.take().map(|()| identity)
    }

    fn room(&self) -> Result<&Membership, Error> {
        self.identity()?;
        self.membership
            .as_ref()
            .ok_or_else(|| Error::new(ErrorKind::NotInRoom, "You aren't in a room. Create or join one."))
    }
}

async fn next_from_room(room: &mut Option<Membership>) -> Utf8Bytes {
    while let Some(membership) = room {
        let parting = match membership.next_update().await {
            Update::State(state) => return state,
            Update::Replaced => {
                Some(ServerMessage::Error(Error::new(ErrorKind::Replaced, "This game is open elsewhere.")))
            }
            Update::Removed => Some(ServerMessage::Left),
            Update::Closed => None,
        };
        *room = None;
        if let Some(message) = parting {
            return Envelope::new(message, None).to_json().into();
        }
    }
    std::future::pending().await
}
