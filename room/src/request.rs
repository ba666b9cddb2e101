//! Checks that a request is for the room as it now stands, and passes it to the rule that deals with it.

use noughts_protocol::{ClientMessage, Error, ErrorKind, OfferKind, Phrase};
use noughts_rules::Refusal;

use crate::context::Context;
use crate::room::{Phase, Room, Ticket};

impl Room {
    /// Does what a seated player asks. A request that was carried out already changes nothing.
    ///
    /// Where clocks run, [`reconcile`](Room::reconcile) the room first, so that no move beats a fallen flag.
    pub fn apply(&mut self, from: Ticket, request: &ClientMessage, context: &Context) -> Result<(), Error> {
        let seat = from.seat;
        if self.ticket(seat) != Some(from) {
            return Err(Error::new(ErrorKind::NotInRoom, "This seat is being played from another connection."));
        }
        self.check(request)?;
        let change = match *request {
            ClientMessage::Move { ref notation, .. } => Some(self.play(seat, notation, context)?),
            ClientMessage::Resign { .. } => Some(self.resign(seat, context)),
            ClientMessage::Claim { .. } => Some(self.claim(seat, context)?),
            ClientMessage::Abort { .. } => Some(self.abort(context)?),
            ClientMessage::Rematch { want, .. } => Some(self.rematch(seat, want.unwrap_or(true), context)?),
            ClientMessage::Undo { .. } => Some(self.undo(seat, context)?),
            ClientMessage::Offer { what, want, .. } => self.offer(seat, what, want.unwrap_or(true), context)?,
            ClientMessage::Hint { .. } => self.allow_hint(seat)?,
            ClientMessage::Say { phrase: Phrase::Unknown, .. } => return Err(bad_message("There is no such phrase.")),
            ClientMessage::Say { phrase, .. } => Some(self.say(seat, phrase, context)?),
            ClientMessage::Rename { ref name, .. } => Some(self.rename(seat, name.parse()?)),
            ClientMessage::Unseat { .. } => Some(self.unseat(seat, context)?),
            ClientMessage::Leave => Some(self.leave(seat, context)),
            _ => return Err(bad_message("A room doesn't take that message.")),
        };
        if let Some(change) = change {
            self.note_change(change);
        }
        Ok(())
    }

    /// The order of these checks is part of the protocol.
    fn check(&self, request: &ClientMessage) -> Result<(), Error> {
        use ClientMessage::{Abort, Claim, Hint, Move, Offer, Rematch, Resign, Undo, Unseat};
        match *request {
            Move { round, ply, takebacks, .. } => {
                self.require_playing()?;
                self.require_round(Some(round))?;
                self.require_position(ply, takebacks)
            }
            Offer { what: OfferKind::Unknown, .. } => Err(bad_message("You can offer a draw or a takeback.")),
            Offer { round, ply, takebacks, .. } => {
                self.require_round(Some(round))?;
                self.require_playing()?;
                self.require_position(ply, takebacks)
            }
            Hint { round, ply, .. } => {
                self.require_round(Some(round))?;
                self.require_playing()?;
                self.require_position(ply, None)
            }
            Abort { round, .. } | Rematch { round, .. } | Unseat { round, .. } if self.pairing().is_some() => {
                self.require_round(round)?;
                Err(Error::new(ErrorKind::NotAllowed, "The event decides who plays here, and how many games."))
            }
            Resign { round, .. } | Claim { round, .. } | Abort { round, .. } => {
                self.require_round(round)?;
                self.require_playing()
            }
            Rematch { round, .. } | Undo { round, .. } | Unseat { round, .. } => self.require_round(round),
            _ => Ok(()),
        }
    }

    fn require_playing(&self) -> Result<(), Error> {
        match self.round.phase {
            Phase::Playing { .. } => Ok(()),
            Phase::Waiting => Err(Error::new(ErrorKind::NotPlaying, "The game starts when someone joins.")),
            Phase::Over { .. } => Err(Refusal::GameOver.into()),
        }
    }

    fn require_round(&self, round: Option<u64>) -> Result<(), Error> {
        require_current(round.is_none_or(|round| round == self.round_number()))
    }

    fn require_position(&self, ply: u64, takebacks: Option<u32>) -> Result<(), Error> {
        require_current(ply == self.ply() && takebacks.is_none_or(|count| count == self.round.takebacks))
    }
}

fn require_current(is_current: bool) -> Result<(), Error> {
    if is_current {
        Ok(())
    } else {
        Err(Error::new(ErrorKind::Stale, "The game has moved on. Look at the board again."))
    }
}

fn bad_message(message: &str) -> Error {
    Error::new(ErrorKind::BadMessage, message)
}
