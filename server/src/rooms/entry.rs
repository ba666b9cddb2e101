//! The ways into a room, and what each does to it.

use noughts_protocol::{Error, RoomCode};
use noughts_room::{Arrival, Context, Room, Setup, Ticket};

use super::room_not_found;
use crate::store::StoredRoom;

pub(crate) enum Entry {
    Create(Setup, Arrival),
    Join(Arrival),
    /// A join from an address that is past a limit. It may only go back to a seat that is already this player's. Anything
    /// else gets the refusal, even a wrong code, so that the answer tells nothing of which codes are in use.
    ReturnOnly {
        arrival: Arrival,
        refusal: Error,
    },
    /// A join that succeeds only if someone else is waiting there to play anyone.
    JoinSeeker(Arrival),
    Watch,
}

impl Entry {
    /// Seats the player, and gives their ticket. A spectator has none. For `Create`, there must be no room yet.
    pub(super) fn apply(
        &self,
        code: RoomCode,
        stored: &mut Option<StoredRoom>,
        context: &Context,
    ) -> Result<Option<Ticket>, Error> {
        let ticket = match (self, stored.as_mut().map(|stored| &mut stored.room)) {
            (Entry::Create(setup, host), _) => {
                let (room, ticket) = Room::create(code, setup.clone(), host, context);
                *stored = Some(StoredRoom::new(room));
                ticket
            }
            (Entry::Join(arrival), Some(room)) => room.join(arrival, context)?,
            (Entry::ReturnOnly { arrival, .. }, Some(room)) if let Some(own) = room.seat_of(&arrival.player.id) => {
                let seat = arrival.seat.or(room.seat_entered_by(arrival)).or(Some(own));
                room.join(&Arrival { seat, ..arrival.clone() }, context)?
            }
            (Entry::ReturnOnly { refusal, .. }, _) => return Err(refusal.clone()),
            (Entry::JoinSeeker(arrival), Some(room))
                if room.has_seeker() && room.seat_of(&arrival.player.id).is_none() =>
            {
                room.join(arrival, context)?
            }
            (Entry::Watch, Some(_)) => return Ok(None),
            (Entry::JoinSeeker(_), _) | (_, None) => return Err(room_not_found(code)),
        };
        Ok(Some(ticket))
    }
}
