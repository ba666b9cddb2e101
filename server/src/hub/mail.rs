//! What passes between a connection and a room's driver: requests one way, and the newest state the other.

use axum::extract::ws::Utf8Bytes;
use noughts_protocol::api::RoomDetails;
use noughts_protocol::{Error, ErrorKind, Player, RoomCode};
use noughts_rules::{PerSeat, Seat};
use tokio::sync::{mpsc, oneshot, watch};

use crate::room::{Attachment, Claimant, Command, Setup};
use crate::store::{PATIENCE, RoomId, Version, unavailable};

pub(super) type Reply<T> = oneshot::Sender<Result<T, Error>>;

pub(super) enum Mail {
    Enter(Entry, Reply<Membership>),
    Act(Attachment, Command, Reply<()>),
    Read(Reply<Box<RoomDetails>>),
    /// A membership was dropped.
    Gone(RoomId, Option<Attachment>),
    /// News from another node, or from polling.
    Stored(Option<Version>),
}

/// A way into a room.
pub(crate) enum Entry {
    Create {
        setup: Setup,
        host: Player,
    },
    Join(Claimant),
    /// Only to a seat that is already this player's.
    Return(Claimant),
    Watch,
}

/// A connection waits for each answer before its next request, which bounds the queue.
#[derive(Clone)]
pub(super) struct Mailbox(pub mpsc::UnboundedSender<Box<Mail>>);

impl Mailbox {
    /// Boxed, because the channel allocates slots 32 at a time.
    pub fn post(&self, mail: Mail) {
        let _ = self.0.send(Box::new(mail));
    }
}

pub(super) async fn ask<T>(post: impl FnOnce(Reply<T>)) -> Result<T, Error> {
    let (reply, answer) = oneshot::channel();
    post(reply);
    match tokio::time::timeout(PATIENCE, answer).await {
        Ok(Ok(answer)) => answer,
        _ => Err(unavailable()),
    }
}

/// A stored state, serialized once for every socket.
#[derive(Default)]
pub(super) struct Frame {
    pub state: Utf8Bytes,
    pub attachments: PerSeat<Option<u64>>,
    pub shows_closing: bool,
}

/// One connection's place in a room. Dropping it is the disconnect.
pub(crate) struct Membership {
    pub code: RoomCode,
    pub(super) room: RoomId,
    pub(super) attachment: Option<Attachment>,
    pub(super) mailbox: Mailbox,
    /// Holds only the newest, so a reader that stalls costs nothing more and delays no one.
    pub(super) frames: watch::Receiver<Frame>,
}

pub(crate) enum News {
    State(Utf8Bytes),
    /// A newer connection has the seat.
    Replaced,
    /// The connection is out of the room, and no state has said so: a `leave` took effect after all.
    Unseated,
    Closed,
}

impl Membership {
    pub fn seat(&self) -> Option<Seat> {
        self.attachment.map(|attachment| attachment.seat)
    }

    /// Returns once the change is stored.
    pub async fn act(&self, command: Command) -> Result<(), Error> {
        let watching = || Error::new(ErrorKind::NotAPlayer, "You are watching this game, not playing it.");
        let attachment = self.attachment.ok_or_else(watching)?;
        ask(|reply| self.mailbox.post(Mail::Act(attachment, command, reply))).await
    }

    pub async fn news(&mut self) -> News {
        if self.frames.changed().await.is_err() {
            // The last state says so, unless this node learned of the closing with no copy fit to show.
            let was_shown = self.frames.borrow().shows_closing;
            return if was_shown { News::Closed } else { News::Unseated };
        }
        let frame = self.frames.borrow_and_update();
        match self.attachment.map(|own| (own.number, frame.attachments[own.seat])) {
            Some((own, Some(newest))) if own != newest => News::Replaced,
            Some((_, None)) => News::Unseated,
            _ => News::State(frame.state.clone()),
        }
    }
}

impl Drop for Membership {
    fn drop(&mut self) {
        self.mailbox.post(Mail::Gone(self.room, self.attachment));
    }
}
