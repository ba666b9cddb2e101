//! One connection's place in a room: its requests go to the room's task, and the newest state comes back.

use std::ops::RangeInclusive;

use axum::extract::ws::Utf8Bytes;
use noughts_protocol::{Error, ErrorKind, RoomCode, RoomRequest};
use noughts_room::{Setup, Ticket};
use noughts_rules::{PerSeat, Seat};
use tokio::sync::watch;

use super::actor::Request;
use crate::runner::{Mailbox, ask};
use crate::store::RoomId;

/// What every connection in a room is told after a change has been stored.
#[derive(Default)]
pub(super) struct Broadcast {
    /// The `state`, serialized once for all of them.
    pub frame: Utf8Bytes,
    /// The numbers of the tickets that each seat's present player has been given. Only the last is valid.
    pub tickets: PerSeat<Option<RangeInclusive<u64>>>,
    pub is_closed: bool,
    /// The game that a seeker is waiting here to play.
    pub sought: Option<Box<Setup>>,
}

/// Dropping this takes the connection out of the room.
pub(crate) struct Membership {
    pub code: RoomCode,
    pub(super) room: RoomId,
    /// A spectator has no ticket.
    pub ticket: Option<Ticket>,
    pub(super) mailbox: Mailbox<Request>,
    /// The channel holds only the newest broadcast, so a reader that stalls costs nothing more and delays no one.
    pub(super) broadcasts: watch::Receiver<Broadcast>,
    /// Whether the last state showed this player waiting to play anyone.
    pub is_seeking: bool,
    /// Whether nothing has been heard from the client since it was sent the last state.
    pub is_state_unanswered: bool,
    /// Whether the connection was found dead after that, so that its player must be told in another way.
    pub has_missed_state: bool,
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
        self.ticket.map(|ticket| ticket.seat)
    }

    /// What this connection is waiting to play, if it is a seeker.
    pub fn sought(&self) -> Option<Setup> {
        self.ticket.and(self.broadcasts.borrow().sought.as_deref().cloned())
    }

    /// Passes a player's request to the room, and returns once it is stored or refused.
    pub async fn request(&self, message: RoomRequest) -> Result<(), Error> {
        let watching = || Error::new(ErrorKind::NotAPlayer, "You are watching this game, not playing it.");
        let ticket = self.ticket.ok_or_else(watching)?;
        ask(|reply| self.mailbox.send(Request::FromSeat { ticket, message, reply })).await
    }

    /// Waits for the next broadcast, and says what it means for this connection. It is safe to cancel.
    pub async fn next_update(&mut self) -> Update {
        if self.broadcasts.changed().await.is_err() {
            return if self.broadcasts.borrow().is_closed { Update::Closed } else { Update::Removed };
        }
        let broadcast = self.broadcasts.borrow_and_update();
        let Some(Ticket { seat, number }) = self.ticket else { return Update::State(broadcast.frame.clone()) };
        self.is_state_unanswered = true;
        self.is_seeking = broadcast.sought.is_some();
        match &broadcast.tickets[seat] {
            Some(tickets) if *tickets.end() == number => Update::State(broadcast.frame.clone()),
            Some(tickets) if tickets.contains(&number) => Update::Replaced,
            _ => Update::Removed,
        }
    }
}

impl Drop for Membership {
    fn drop(&mut self) {
        self.mailbox.send(Request::Disconnect {
            room: self.room,
            ticket: self.ticket,
            has_missed_state: self.has_missed_state,
        });
    }
}
