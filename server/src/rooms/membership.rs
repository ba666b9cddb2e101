//! What passes between a connection and a room's task: requests one way, and the newest state the other.

use std::ops::RangeInclusive;
use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;
use noughts_protocol::{ClientMessage, Error, ErrorKind, Player, RoomCode, State};
use noughts_room::parts::Order;
use noughts_room::{Arrival, Hold, Setup};
use noughts_rules::{Game, PerSeat, Seat};
use tokio::sync::watch;

use crate::limits::Account;
use crate::store::{RoomId, Version};
use crate::tasks::{Mailbox, Reply, reply_channel};

pub(super) enum Request {
    /// Its answer is `None` if it would create a room, and the code is taken.
    Enter(Box<Entry>, Arc<Account>, Reply<Option<Membership>>),
    Act(Hold, ClientMessage, Reply<()>),
    /// The task makes this one itself.
    ComputerMove(Hold, ClientMessage),
    Read(Reply<Box<(State, Game)>>),
    /// Its answer says whether it changed anything.
    Intervene(Intervention, Reply<bool>),
    /// Its answer is `false` if the code is another room's.
    EventOrder(PairingOrder, Reply<bool>),
    /// A membership was dropped.
    Disconnected(RoomId, Option<Hold>),
    /// Another process may have changed the room, to this version if that is known.
    Stored(Option<Version>),
}

/// What an event needs of the room of one of its pairings.
pub(crate) struct PairingOrder {
    pub event_id: String,
    pub pairing: u32,
    pub order: Order,
}

/// A way into a room.
pub(crate) enum Entry {
    Create(Setup, Arrival),
    Join(Arrival),
    /// Only to a seat that is already this player's. Anything else gets this refusal, even a wrong code.
    Return(Arrival, Error),
    /// Only if someone else is waiting there to play anyone.
    JoinSeeker(Arrival),
    Watch,
}

/// A change that comes from no seat.
#[derive(Clone)]
pub(crate) enum Intervention {
    /// One of this player's seats is given up, as by `leave`.
    Remove(String),
    /// One of this player's seats takes their new name.
    Rename(Player),
    Close,
    /// It closes if its seeker is still waiting.
    Withdraw,
}

/// A stored state, serialized once for every socket.
#[derive(Default)]
pub(super) struct Frame {
    pub state: Utf8Bytes,
    /// The holds that each seat's present player has had, of which the last is valid.
    pub holds: PerSeat<Option<RangeInclusive<u64>>>,
    pub is_closed: bool,
    pub sought: Option<Box<Setup>>,
}

/// One connection's place in a room. Dropping it is the disconnect.
pub(crate) struct Membership {
    pub code: RoomCode,
    pub(super) room: RoomId,
    pub(super) hold: Option<Hold>,
    pub(super) mailbox: Mailbox<Request>,
    /// Holds only the newest, so a reader that stalls costs nothing more and delays no one.
    pub(super) frames: watch::Receiver<Frame>,
    /// As of the last update.
    pub is_seeking: bool,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Update {
    State(Utf8Bytes),
    /// A newer connection of the same player has the seat.
    Replaced,
    /// The connection is out of the room, and no state has said so.
    Removed,
    /// The room has closed, as the last state showed.
    Closed,
}

impl Membership {
    pub fn seat(&self) -> Option<Seat> {
        self.hold.map(|hold| hold.seat)
    }

    /// What this connection is waiting to play, if it is a seeker.
    pub fn sought(&self) -> Option<Setup> {
        self.hold.and(self.frames.borrow().sought.as_deref().cloned())
    }

    /// Returns once the change is stored.
    pub async fn act(&self, request: ClientMessage) -> Result<(), Error> {
        self.start(request)?.await
    }

    /// Sends the request now, so that the wait for its answer is small.
    pub fn start(&self, request: ClientMessage) -> Result<impl Future<Output = Result<(), Error>> + use<>, Error> {
        let watching = || Error::new(ErrorKind::NotAPlayer, "You are watching this game, not playing it.");
        let hold = self.hold.ok_or_else(watching)?;
        let (reply, answer) = reply_channel();
        self.mailbox.send(Request::Act(hold, request, reply));
        Ok(answer)
    }

    /// Safe to cancel.
    pub async fn next_update(&mut self) -> Update {
        if self.frames.changed().await.is_err() {
            return if self.frames.borrow().is_closed { Update::Closed } else { Update::Removed };
        }
        let frame = self.frames.borrow_and_update();
        let Some(Hold { seat, number }) = self.hold else { return Update::State(frame.state.clone()) };
        self.is_seeking = frame.sought.is_some();
        match &frame.holds[seat] {
            Some(holds) if *holds.end() == number => Update::State(frame.state.clone()),
            Some(holds) if holds.contains(&number) => Update::Replaced,
            _ => Update::Removed,
        }
    }
}

impl Drop for Membership {
    fn drop(&mut self) {
        self.mailbox.send(Request::Disconnected(self.room, self.hold));
    }
}
