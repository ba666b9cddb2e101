//! Checks that a request is for the room as it now stands, and passes it to the rule that deals with it.

use noughts_protocol::{Error, ErrorKind, Happening, OfferKind, Phrase, Reason, RoomRequest, SeatAction};
use noughts_rules::Seat;

use crate::context::Context;
use crate::room::{Room, Ticket};

impl Room {
    /// Does what a seated player asks. A move names its round and ply, so one that is sent twice is played only once.
    ///
    /// Where clocks run, [`reconcile`](Room::reconcile) the room first, so that no move beats a fallen flag.
    pub fn apply(&mut self, from: Ticket, request: &RoomRequest, context: &Context) -> Result<(), Error> {
        let seat = from.seat;
        if self.ticket(seat) != Some(from) {
            return Err(Error::new(ErrorKind::NotInRoom, "This seat is being played from another connection."));
        }
        self.require_current(request)?;
        if let Some(action) = action_of(request) {
            self.permits(seat, action, context).map_err(|denial| self.explain(denial))?;
        }
        if matches!(request, RoomRequest::Choose { .. }) {
            self.permits_choice(seat).map_err(|denial| self.explain(denial))?;
        }
        match *request {
            RoomRequest::Move { ref notation, .. } => self.play(notation, context)?,
            RoomRequest::Choose { side, .. } => self.choose(side, context)?,
            RoomRequest::Resign { .. } => self.award(seat.other(), Reason::Resign, context),
            RoomRequest::Claim { .. } => self.award(seat, Reason::Abandoned, context),
            RoomRequest::Abort { .. } => {
                self.end_unrecorded(None, Reason::Aborted, context.now);
                self.note_happening(Happening::Aborted, seat);
            }
            RoomRequest::Unseat { .. } => self.unseat(seat, context),
            RoomRequest::Rematch { want: Some(false), .. } => self.refuse_rematch(seat),
            RoomRequest::Rematch { .. } => self.ask_for_rematch(seat, context),
            RoomRequest::Undo { .. } => self.undo(seat, context),
            RoomRequest::Offer { what, want: Some(false), .. } => self.refuse_offer(seat, what),
            RoomRequest::Offer { what, .. } => self.offer(seat, what, context),
            RoomRequest::Hint { .. } => self.note_hint(),
            RoomRequest::Say { phrase: Phrase::Unknown } => {
                return Err(Error::new(ErrorKind::BadMessage, "There is no such phrase."));
            }
            RoomRequest::Say { phrase } => self.say(seat, phrase, context)?,
            RoomRequest::Leave => self.remove_from(seat, context),
        }
        Ok(())
    }

    fn award(&mut self, winner: Seat, reason: Reason, context: &Context) {
        let change = self.end(Some(winner), reason, context.now);
        self.note_change(change);
    }

    /// Refuses a request that names another round or position. The order of these checks is part of the protocol.
    fn require_current(&self, request: &RoomRequest) -> Result<(), Error> {
        use RoomRequest::{Abort, Choose, Claim, Hint, Leave, Move, Offer, Rematch, Resign, Say, Undo, Unseat};
        let playing = || self.require_playing().map_err(|denial| self.explain(denial));
        let in_round = |round: Option<u64>| unless_stale(round.is_none_or(|round| round == self.round_number()));
        let at = |ply: u64, takebacks: Option<u32>| {
            unless_stale(ply == self.ply() && takebacks.is_none_or(|count| count == self.round.takebacks))
        };
        match *request {
            Move { round, ply, takebacks, .. } => playing().and(in_round(Some(round))).and(at(ply, takebacks)),
            // Choosing places no stone, so a copy that comes late has the right ply. The rules refuse it.
            Choose { round, ply, .. } => playing().and(in_round(Some(round))).and(at(ply, None)),
            Offer { round, ply, takebacks, .. } => in_round(Some(round)).and(playing()).and(at(ply, takebacks)),
            Hint { round, ply } => in_round(Some(round)).and(playing()).and(at(ply, None)),
            Resign { round } | Claim { round } | Abort { round } | Unseat { round } | Undo { round } => in_round(round),
            Rematch { round, .. } => in_round(round),
            Say { .. } | Leave => Ok(()),
        }
    }
}

/// The action that a request needs permission for. Saying no to an offer needs none, and nor do talking and leaving.
/// A choice of colour has no word in `can`, since `opening_step` says when one is due.
fn action_of(request: &RoomRequest) -> Option<SeatAction> {
    Some(match request {
        RoomRequest::Move { .. } => SeatAction::Move,
        RoomRequest::Resign { .. } => SeatAction::Resign,
        RoomRequest::Claim { .. } => SeatAction::Claim,
        RoomRequest::Abort { .. } => SeatAction::Abort,
        RoomRequest::Unseat { .. } => SeatAction::Unseat,
        RoomRequest::Rematch { .. } => SeatAction::Rematch,
        RoomRequest::Undo { .. } => SeatAction::Undo,
        RoomRequest::Hint { .. } => SeatAction::Hint,
        RoomRequest::Offer { what: OfferKind::Unknown, .. } => SeatAction::Unknown,
        RoomRequest::Choose { .. }
        | RoomRequest::Offer { want: Some(false), .. }
        | RoomRequest::Say { .. }
        | RoomRequest::Leave => return None,
        RoomRequest::Offer { what: OfferKind::Draw, .. } => SeatAction::Draw,
        RoomRequest::Offer { what: OfferKind::Takeback, .. } => SeatAction::Takeback,
    })
}

fn unless_stale(is_current: bool) -> Result<(), Error> {
    if is_current {
        Ok(())
    } else {
        Err(Error::new(ErrorKind::Stale, "The game has moved on. Look at the board again."))
    }
}
