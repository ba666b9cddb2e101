//! The connections that this node has in one room, and what they have been shown.

use std::sync::Arc;

use noughts_protocol::RoomCode;
use noughts_room::{Context, Hold, Room, Sockets};
use noughts_rules::{PerSeat, Seat};
use tokio::sync::watch;

use super::membership::{Frame, Membership, Request};
use crate::limits::{Account, Address, Permit};
use crate::store::RoomId;
use crate::tasks::Mailbox;

pub(super) struct Audience {
    pub room: RoomId,
    pub sockets: Sockets,
    /// The `seq` that was last sent, or `None` if someone is waiting for a state even though nothing has changed.
    pub shown: Option<u64>,
    /// Whose budgets each seat's games are charged to.
    accounts: PerSeat<Option<Arc<Account>>>,
    /// Where the first connection came from, which pays for the computer's moves if only spectators are here.
    first_address: Address,
    frames: watch::Sender<Frame>,
    _among_attended_rooms: Permit,
}

impl Audience {
    pub fn new(room: RoomId, first_address: Address, permit: Permit) -> Audience {
        let (sockets, accounts, frames) = Default::default();
        Audience { room, sockets, shown: None, accounts, first_address, frames, _among_attended_rooms: permit }
    }

    /// The member's first state is the next one shown.
    pub fn admit(
        &mut self,
        code: RoomCode,
        hold: Option<Hold>,
        account: Arc<Account>,
        mailbox: Mailbox<Request>,
    ) -> Membership {
        match hold {
            Some(Hold { seat, number }) => {
                (self.sockets.seats[seat], self.accounts[seat]) = (Some(number), Some(account))
            }
            None => self.sockets.watchers += 1,
        }
        Membership { code, room: self.room, hold, mailbox, frames: self.frames.subscribe(), is_seeking: false }
    }

    pub fn release(&mut self, hold: Option<Hold>) {
        match hold {
            // An old socket that closes late must not unseat the one that replaced it.
            Some(Hold { seat, number }) => drop(self.sockets.seats[seat].take_if(|newest| *newest == number)),
            None => self.sockets.watchers -= 1,
        }
    }

    pub fn address(&self) -> Address {
        self.accounts.x.as_ref().map_or(self.first_address, |account| account.address)
    }

    /// Charges a finished game to each address that played it, once.
    pub fn charge_for_game(&self) {
        let PerSeat { x, o } = &self.accounts;
        let other = o.as_ref().filter(|o| x.as_ref().is_none_or(|x| x.address != o.address));
        x.iter().chain(other).for_each(|account| account.games.spend());
    }

    /// Only ever for a room as it is stored.
    pub fn show(&mut self, room: &Room, context: &Context) {
        self.shown = Some(room.seq());
        for seat in Seat::BOTH {
            self.sockets.seats[seat].take_if(|&mut number| room.hold(seat) != Some(Hold { seat, number }));
        }
        if self.frames.receiver_count() > 0 {
            let state = room.state(context).to_frame().into();
            let holds = PerSeat::from_fn(|seat| room.holds_of_occupant(seat));
            self.frames.send_replace(Frame {
                state,
                holds,
                is_closed: room.is_closed(),
                sought: room.sought().map(Box::new),
            });
        }
    }
}
