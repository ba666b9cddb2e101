//! When a player who isn't connected should be told what has happened in the room.

use noughts_protocol::{Alert, AlertCause};
use noughts_rules::Seat;

use crate::room::{Phase, Room};

impl Room {
    /// What a seat's player would want to know of the room as it stands.
    pub fn news_for(&self, seat: Seat) -> Option<AlertCause> {
        match &self.round.phase {
            Phase::Playing { .. } if self.game().turn() == seat => Some(AlertCause::YourTurn),
            Phase::Over { rematch, .. } if rematch[seat.other()] => Some(AlertCause::Rematch),
            Phase::Over { .. } => Some(AlertCause::GameOver),
            _ => None,
        }
    }

    /// The alert for a seat's player, if there is other news for them than there was `before`.
    pub fn alert_if_news(&self, seat: Seat, before: Option<AlertCause>) -> Option<Alert> {
        let news = self.news_for(seat)?;
        // When a request for a rematch is withdrawn, the game is over as it was before.
        let is_old = before == Some(news) || (before, news) == (Some(AlertCause::Rematch), AlertCause::GameOver);
        if is_old { None } else { self.alert(seat, news) }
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
