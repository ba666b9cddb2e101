//! What one connection's messages mean: who it is, which room and event it is in, and the answer to each request.

mod attendance;
mod event;
mod identity;
mod room;

use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;
use noughts_protocol::{ClientMessage, Envelope, Error, ErrorKind, Player, ServerMessage, VERSION};
use tokio_util::sync::CancellationToken;

use self::attendance::Attendance;
pub(super) use self::attendance::{CHECK_INTERVAL, Probe};
use super::app::App;
use crate::events::{Command, Following};
use crate::limits::Account;
use crate::players::Login;
use crate::rooms::{Membership, Update};

pub(super) struct Session {
    pub app: Arc<App>,
    /// Cancelled when the server stops, or this connection's token stops working.
    pub closing: CancellationToken,
    account: Arc<Account>,
    identity: Option<(Login, Player)>,
    membership: Option<Membership>,
    /// What the client called its latest entry, which a seeker keeps when they are moved.
    entry_key: Option<u64>,
    following: Option<Box<Following>>,
    attendance: Attendance,
}

impl Session {
    pub fn new(app: Arc<App>, account: Arc<Account>) -> Session {
        Session {
            closing: app.stopping.child_token(),
            app,
            account,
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

    /// The next message that the room or the event has for this connection. Safe to cancel.
    pub async fn next_update(&mut self) -> Utf8Bytes {
        let Some(following) = &mut self.following else { return next_from_room(&mut self.membership).await };
        tokio::select! {
            Some(event) = following.next_update() => event,
            message = next_from_room(&mut self.membership) => message,
        }
    }

    /// Whether it is for [`act`](Self::act). Any other request is for [`answer`](Self::answer).
    pub fn is_action(request: &ClientMessage) -> bool {
        use ClientMessage::{Abort, Claim, Move, Offer, Rematch, Resign, Say, Undo, Unseat};
        matches!(request, Move { .. } | Offer { .. } | Say { .. } | Unseat { .. })
            || matches!(request, Resign { .. } | Claim { .. } | Abort { .. } | Rematch { .. } | Undo { .. })
    }

    /// Passes a request to the room, whose next state is the answer. The future ends when it is stored or refused.
    pub fn act(&self, request: ClientMessage) -> Result<impl Future<Output = Result<(), Error>> + use<>, Error> {
        let membership = self.room()?;
        // These start a round.
        if let ClientMessage::Rematch { want: None | Some(true), .. } | ClientMessage::Undo { .. } = request {
            self.account.games.check()?;
        }
        membership.start(request)
    }

    pub async fn answer(&mut self, request: ClientMessage) -> Result<ServerMessage, Error> {
        match request {
            ClientMessage::Ping => Ok(ServerMessage::Pong),
            ClientMessage::Hello { protocol, .. } if protocol != VERSION && !self.has_greeted() => {
                let message = format!("This server speaks protocol version {VERSION}, not {protocol}.");
                Err(Error::new(ErrorKind::UnsupportedProtocol, message))
            }
            ClientMessage::Hello { name, token, link_code, .. } => self.hello(name, token, link_code).await,
            ClientMessage::Create(options) => self.create(&options).await,
            ClientMessage::Join { code, seat, key, reconnect, .. } => {
                let mut arrival = self.arrival(key)?;
                (arrival.seat, arrival.is_automatic) = (seat, reconnect == Some(true));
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
                self.welcome(self.app.players.look_up(&login.token).await?)
            }
            ClientMessage::SignOut => self.sign_out().await,
            ClientMessage::Erase => self.erase().await,
            ClientMessage::Seek(options) => self.seek(&options).await,
            ClientMessage::Hint { .. } => self.hint(request).await,
            ClientMessage::CreateEvent(options) => self.create_event(&options).await,
            ClientMessage::JoinEvent { code, play, .. } => self.join_event(&code, play != Some(false)).await,
            ClientMessage::PauseEvent => self.command_event(Command::Pause).await,
            ClientMessage::LeaveEvent => self.command_event(Command::Withdraw).await,
            ClientMessage::ManageEvent { action, player, .. } => {
                self.command_event(|asker| Command::Manage { asker, action, player }).await
            }
            _ => Err(Error::new(ErrorKind::BadMessage, "This server doesn't know that message.")),
        }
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
