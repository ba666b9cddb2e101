//! When a player who isn't connected should be told that the room is waiting for them.

use noughts_protocol::{Alert, AlertCause};
use noughts_rules::Seat;

use crate::room::{Phase, Room};

impl Room {
    /// What the room is waiting for from a seat.
    pub fn awaits(&self, seat: Seat) -> Option<AlertCause> {
        match &self.round.phase {
            Phase::Playing { .. } if self.game().turn() == seat => Some(AlertCause::YourTurn),
            Phase::Over { rematch, .. } if rematch[seat.other()] => Some(AlertCause::Rematch),
            _ => None,
        }
    }

    /// The alert for a seat's player, if the room now awaits something else of them than it did `before`.
    pub fn alert_if_awaited(&self, seat: Seat, before: Option<AlertCause>) -> Option<Alert> {
        self.alert(seat, self.awaits(seat).filter(|&cause| Some(cause) != before)?)
    }

    /// `None` if the seat's player is connected, or is their own opponent.
    pub fn alert(&self, seat: Seat, about: AlertCause) -> Option<Alert> {
        let (player, opponent) = (self.player(seat)?, self.player(seat.other())?);
        (!self.is_connected(seat) && player.id != opponent.id).then(|| Alert {
            code: self.code,
            player: player.id.clone(),
            about,
            opponent: opponent.name.clone(),
            variant: self.game().variant().id().to_owned(),
        })
    }
}
