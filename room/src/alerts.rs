//! When a player who isn't connected should be told what has happened in the room.

use noughts_protocol::{Alert, AlertCause, Error, RoomRequest};
use noughts_rules::Seat;

use crate::context::Context;
use crate::room::{Phase, Room, Ticket};

impl Room {
    /// What a seat's player would want to know of the room as it stands.
    fn news_for(&self, seat: Seat) -> Option<AlertCause> {
        match &self.round.phase {
            Phase::Playing { .. } if self.game().turn() == seat => Some(AlertCause::YourTurn),
            Phase::Over { rematch, .. } if rematch[seat.other()] => Some(AlertCause::Rematch),
            Phase::Over { .. } => Some(AlertCause::GameOver),
            _ => None,
        }
    }

    /// [Applies](Room::apply) a request, and gives the alert for the opponent if that has made news for them.
    pub fn apply_and_alert(
        &mut self,
        ticket: Ticket,
        request: &RoomRequest,
        context: &Context,
    ) -> Result<Option<Alert>, Error> {
        let opponent = ticket.seat.other();
        let (before, takebacks) = (self.news_for(opponent), self.round.takebacks);
        self.apply(ticket, request, context)?;
        let is_old = match (before, self.news_for(opponent)) {
            // When a request for a rematch is withdrawn, the game is over as it was before.
            (Some(AlertCause::Rematch), Some(AlertCause::GameOver)) => true,
            (before, now) => before == now && takebacks == self.round.takebacks,
        };
        Ok(if is_old { None } else { self.standing_alert(opponent) })
    }

    /// The alert that tells a seat's player how the room stands.
    pub fn standing_alert(&self, seat: Seat) -> Option<Alert> {
        self.alert(seat, self.news_for(seat)?)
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
