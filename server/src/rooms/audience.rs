//! The connections that this node has in one room, and what they have been shown.

use std::sync::Arc;

use noughts_protocol::{Reason, RoomCode, State, Status};
use noughts_room::{Room, Sockets, Ticket};
use noughts_rules::{PerSeat, Seat};
use tokio::sync::watch;

use super::actor::Request;
use super::membership::{Broadcast, Membership};
use crate::limits::{Address, Permit, Quota};
use crate::node::Node;
use crate::runner::Mailbox;
use crate::store::{LocalSockets, RoomId};

pub(super) struct Audience {
    pub local: LocalSockets,
    /// The `seq` that was last sent, or `None` if someone is waiting for a state even though nothing has changed.
    pub shown_seq: Option<u64>,
    was_playing: bool,
    /// The quota that each seat's games are charged to.
    quotas: PerSeat<Option<Arc<Quota>>>,
    /// Where the first connection came from, which pays for the computer's moves if only spectators are here.
    first_address: Address,
    broadcasts: watch::Sender<Broadcast>,
    _among_attended_rooms: Permit,
}

impl Audience {
    pub fn new(room: RoomId, first_address: Address, permit: Permit) -> Audience {
        Audience {
            local: LocalSockets { room, sockets: Sockets::default() },
            shown_seq: None,
            was_playing: false,
            quotas: PerSeat::default(),
            first_address,
            broadcasts: watch::Sender::default(),
            _among_attended_rooms: permit,
        }
    }

    /// Adds a connection, whose first state is the next one that is shown.
    pub fn admit(
        &mut self,
        code: RoomCode,
        ticket: Option<Ticket>,
        quota: Arc<Quota>,
        mailbox: Mailbox<Request>,
    ) -> Membership {
        match ticket {
            Some(Ticket { seat, number }) => {
                self.local.sockets.seats[seat] = Some(number);
                self.quotas[seat] = Some(quota);
            }
            None => self.local.sockets.watchers += 1,
        }
        self.shown_seq = None;
        let broadcasts = self.broadcasts.subscribe();
        Membership {
            code,
            room: self.local.room,
            ticket,
            mailbox,
            broadcasts,
            is_seeking: false,
            is_state_unanswered: false,
            has_missed_state: false,
        }
    }

    pub fn release(&mut self, ticket: Option<Ticket>) {
        match ticket {
            // An old socket that closes late must not unseat the one that replaced it.
            Some(Ticket { seat, number }) => drop(self.local.sockets.seats[seat].take_if(|newest| *newest == number)),
            None => self.local.sockets.watchers -= 1,
        }
    }

    /// The address whose share of the computer's time this room uses.
    pub fn address(&self) -> Address {
        self.quotas.x.as_ref().map_or(self.first_address, |quota| quota.address)
    }

    /// Sends the room's state to every connection, unless they have it already. The room must be as it is stored.
    pub fn show(&mut self, room: &Room, node: &Node) {
        if self.shown_seq.replace(room.seq()) == Some(room.seq()) {
            return;
        }
        // A socket whose ticket is no longer the newest has lost its seat, so it must not count as the player's.
        for seat in Seat::BOTH {
            self.local.sockets.seats[seat].take_if(|&mut number| room.ticket(seat) != Some(Ticket { seat, number }));
        }
        let state = room.state(&node.latest_context());
        self.charge_if_finished(&state);
        self.broadcasts.send_replace(Broadcast {
            frame: state.to_frame().into(),
            tickets: PerSeat::from_fn(|seat| room.tickets_of_occupant(seat)),
            is_closed: room.is_closed(),
            sought: room.sought().map(Box::new),
        });
    }

    /// Charges a game that has just been recorded to each address that played it, once.
    fn charge_if_finished(&mut self, state: &State) {
        let was_playing = std::mem::replace(&mut self.was_playing, state.status == Status::Playing);
        let is_recorded = |reason| !matches!(reason, Reason::Aborted | Reason::NoShow);
        if was_playing && state.position.result.as_ref().is_some_and(|result| is_recorded(result.reason)) {
            let PerSeat { x, o } = &self.quotas;
            let other = o.as_ref().filter(|o| x.as_ref().is_none_or(|x| x.address != o.address));
            x.iter().chain(other).for_each(|quota| quota.games.spend());
        }
    }
}
