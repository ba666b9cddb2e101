//! What one connection's messages mean: who it is, which room and event it is in, and the answer to each request.

mod attendance;
mod event;
mod group;
mod identity;
mod room;

use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;
use noughts_protocol::{
    ClientMessage, Envelope, Error, ErrorKind, Player, RoomCode, ServerMessage, SessionRequest, VERSION,
};
use noughts_room::Arrival;
use tokio_util::sync::CancellationToken;

use self::attendance::Attendance;
pub(super) use self::attendance::{CHECK_INTERVAL, Probe};
use self::identity::Greeting;
use super::app::App;
use crate::events::Following;
use crate::limits::Quota;
use crate::players::Login;
use crate::rooms::{Membership, Update};
use crate::store::CodeKind;

pub(super) struct Session {
    pub app: Arc<App>,
    /// Cancelled when the server stops, or this connection's token stops working.
    pub closing: CancellationToken,
    quota: Arc<Quota>,
    identity: Option<(Login, Player)>,
    /// Whether `hello` gave a name. The connection then keeps it, even if another device renames the player.
    has_own_name: bool,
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
            has_own_name: false,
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

    /// Notes that a frame has come from the client.
    pub fn hear(&mut self, is_message: bool) {
        if let Some(membership) = &mut self.membership {
            membership.is_state_unanswered = false;
        }
        self.attendance.hear(is_message);
        self.report_presence();
    }

    /// Notes that the client has stopped answering. If it was sent a state meanwhile, its player never saw that.
    pub fn fall_silent(&mut self) {
        if let Some(membership) = &mut self.membership {
            membership.has_missed_state = membership.is_state_unanswered;
        }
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

    /// The next message that the room has for this connection. It is safe to cancel.
    pub async fn next_from_room(&mut self) -> Utf8Bytes {
        next_from_room(&mut self.membership).await
    }

    /// Carries out a request, and gives its answer if it has one of its own.
    pub async fn answer(&mut self, request: ClientMessage) -> Result<Option<ServerMessage>, Error> {
        // The rarer requests are boxed, so that a move doesn't pay for the memory that they need.
        match request {
            ClientMessage::Room(request) => self.answer_for_room(request).await,
            ClientMessage::Session(request) => Box::pin(self.answer_for_session(request)).await,
            ClientMessage::Event(request) => Box::pin(self.answer_for_event(request)).await,
            ClientMessage::Group(request) => Box::pin(self.answer_for_group(request)).await,
        }
    }

    async fn answer_for_session(&mut self, request: SessionRequest) -> Result<Option<ServerMessage>, Error> {
        let answer = match request {
            SessionRequest::Notify { subscription } => return self.notify(subscription).await.map(|()| None),
            SessionRequest::Ping => Ok(ServerMessage::Pong),
            SessionRequest::Hello { protocol, .. } if protocol != VERSION && !self.has_greeted() => {
                let message = format!("This server speaks protocol version {VERSION}, not {protocol}.");
                Err(Error::new(ErrorKind::UnsupportedProtocol, message))
            }
            SessionRequest::Hello { name, default_name, token, link_code, .. } => {
                self.hello(Greeting { name, default_name, token, link_code }).await
            }
            SessionRequest::Refresh => self.refresh().await,
            SessionRequest::Rename { name } => self.rename(&name).await,
            SessionRequest::Link { lasting } => self.link(lasting == Some(true)).await,
            SessionRequest::Unlink => self.unlink().await,
            SessionRequest::SignOut => self.sign_out().await,
            SessionRequest::Erase => self.erase().await,
            SessionRequest::Create(options) => self.create(&options).await,
            SessionRequest::Seek(options) => self.seek(&options).await,
            SessionRequest::Watch { code } => self.watch(&code).await,
            SessionRequest::Join { code, seat, key, reconnect } => {
                let arrival = Arrival { seat, is_automatic: reconnect == Some(true), ..self.arrival(key).await? };
                self.join(code.parse()?, arrival).await
            }
        };
        answer.map(Some)
    }

    fn identity(&self) -> Result<&(Login, Player), Error> {
        self.identity.as_ref().ok_or_else(|| Error::new(ErrorKind::HelloRequired, "Say hello first."))
    }

    /// Gives the identity for a request that adds rows to the store, and charges the request as if it made a room.
    fn charged_identity(&self) -> Result<&(Login, Player), Error> {
        let identity = self.identity()?;
        self.quota.rooms.take().map(|()| identity)
    }

    /// Where a look-up found nothing, says what the code is instead, if it is something.
    async fn explain_wrong_code<T>(
        &self,
        code: RoomCode,
        wanted: CodeKind,
        found: Result<T, Error>,
    ) -> Result<T, Error> {
        if !found.as_ref().is_err_and(|error| error.kind == ErrorKind::RoomNotFound) {
            return found;
        }
        let way_in =
            |what, path, request| format!("{code} is {what}. Open /{path}/{code} on this server, or send `{request}`.");
        match self.app.store.kind_of(code).await?.filter(|&kind| kind != wanted) {
            Some(CodeKind::Event) => Err(Error::new(ErrorKind::CodeIsEvent, way_in("an event", 'e', "join_event"))),
            Some(CodeKind::Group) => Err(Error::new(ErrorKind::CodeIsGroup, way_in("a group", 'c', "join_group"))),
            Some(CodeKind::Room) | None => {
                self.quota.count_guess(&found);
                found
            }
        }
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
