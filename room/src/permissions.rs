//! What a seat may do. One function decides it, both to check a request and to fill a state's `can`.

use std::time::Duration;

use noughts_protocol::{Cause, Detail, Error, ErrorKind, OfferKind, SeatAction};
use noughts_rules::Seat;

use crate::context::Context;
use crate::room::{Phase, Policy, Room};
use crate::time::millis;

/// Why a seat may not do something. It holds no text of its own, since every state asks about every action.
#[derive(Clone, Copy)]
pub(crate) enum Denial {
    Because(ErrorKind, &'static str),
    /// It is this seat's turn.
    TurnOf(Seat),
    /// The win can be claimed after this much longer.
    ClaimIn(Duration),
    OfferTooSoon,
}

fn not_allowed(reason: &'static str) -> Result<(), Denial> {
    Err(Denial::Because(ErrorKind::NotAllowed, reason))
}

fn too_early(reason: &'static str) -> Result<(), Denial> {
    Err(Denial::Because(ErrorKind::TooEarly, reason))
}

impl Room {
    /// Everything that a seat's player may do now.
    pub(crate) fn allowed_actions(&self, seat: Seat, context: &Context) -> Vec<SeatAction> {
        let mut allowed = Vec::with_capacity(SeatAction::ALL.len());
        for action in SeatAction::ALL {
            if self.seats[seat].is_some() && self.permits(seat, action, context).is_ok() {
                allowed.push(action);
            }
        }
        allowed
    }

    pub(crate) fn permits(&self, seat: Seat, action: SeatAction, context: &Context) -> Result<(), Denial> {
        use SeatAction::{Abort, Claim, Draw, Hint, Move, Rematch, Resign, Takeback, Undo, Unknown, Unseat};
        if matches!(action, Abort | Rematch | Unseat) && self.pairing().is_some() {
            return not_allowed("The event decides who plays here, and how many games.");
        }
        if !matches!(action, Rematch | Undo | Unseat) {
            self.require_playing()?;
        }
        let turn = self.game().turn();
        match action {
            Move if turn != seat => Err(Denial::TurnOf(turn)),
            Move if self.game().is_choice_due() => {
                not_allowed("Choose a colour first: no stone is placed at this step.")
            }
            Abort if self.have_both_moved() => not_allowed("Both sides have moved, so it's too late to call it off."),
            // Consent is needed exactly when the opponent is a person at another device, against whom a hint is unfair.
            Hint if self.needs_consent() || turn != seat => {
                not_allowed("Hints are for your own turn against the computer.")
            }
            Hint if self.game().opening_step().is_some() => not_allowed("Hints begin once the colours are settled."),
            Move | Resign | Abort | Hint => Ok(()),
            Unseat => self.permits_unseat(seat),
            Claim => self.permits_claim(seat, context),
            Rematch => self.permits_rematch(seat),
            Draw => self.permits_offer(seat, OfferKind::Draw),
            Takeback => self.permits_offer(seat, OfferKind::Takeback),
            Undo => self.permits_undo(seat),
            Unknown => Err(Denial::Because(ErrorKind::BadMessage, "You can offer a draw or a takeback.")),
        }
    }

    pub(crate) fn require_playing(&self) -> Result<(), Denial> {
        match self.round.phase {
            Phase::Playing { .. } => Ok(()),
            Phase::Waiting => Err(Denial::Because(ErrorKind::NotPlaying, "The game starts when someone joins.")),
            Phase::Over { .. } => Err(Denial::Because(ErrorKind::NotPlaying, "The game is over.")),
        }
    }

    pub(crate) fn permits_choice(&self, seat: Seat) -> Result<(), Denial> {
        match self.game().turn() {
            _ if !self.game().is_choice_due() => not_allowed("No colour is to be chosen now."),
            turn if turn != seat => Err(Denial::TurnOf(turn)),
            _ => Ok(()),
        }
    }

    fn permits_unseat(&self, seat: Seat) -> Result<(), Denial> {
        if self.host() != Some(seat) {
            not_allowed("Only the host can free a seat.")
        } else if !matches!(self.policy, Policy::Friends | Policy::Strangers) || self.seats[seat.other()].is_none() {
            not_allowed("There is nobody to unseat.")
        } else if self.is_playing() && self.have_both_moved() {
            not_allowed("Both sides have moved, so the seat is theirs until this game is over.")
        } else {
            Ok(())
        }
    }

    fn permits_claim(&self, seat: Seat, context: &Context) -> Result<(), Denial> {
        if self.time_per_move().is_some() {
            return not_allowed(
                "This game has a time for each move, so it can't be claimed. It ends if that runs out.",
            );
        }
        match self.claim_due(context).filter(|_| seat != self.game().turn()) {
            Some(due) if due <= context.now.service => Ok(()),
            Some(due) => Err(Denial::ClaimIn(due - context.now.service)),
            None => {
                too_early("You can claim a win once each side has moved, if your opponent stays away on their turn.")
            }
        }
    }

    fn permits_rematch(&self, seat: Seat) -> Result<(), Denial> {
        if !matches!(self.round.phase, Phase::Over { .. }) {
            too_early("You can ask for a rematch once a game is over.")
        } else if self.seats[seat.other()].is_none() {
            too_early("The other seat is free. A game starts when someone takes it.")
        } else {
            Ok(())
        }
    }

    /// The request for an offer that already stands accepts it, or from its maker, changes nothing.
    fn permits_offer(&self, seat: Seat, what: OfferKind) -> Result<(), Denial> {
        let is_draw = what == OfferKind::Draw;
        if self.round.offer.is_some_and(|offer| offer.what == what) {
            Ok(())
        } else if is_draw && !self.game().variant().has_draws() {
            not_allowed("This game has no draws.")
        } else if is_draw && matches!(self.policy, Policy::Computer(_)) {
            not_allowed("The computer never agrees to a draw.")
        } else if !is_draw && self.pairing().is_some() {
            not_allowed("Moves can't be taken back in an event.")
        } else if self.round.offer.is_some() {
            too_early("Another offer is waiting for its answer.")
        } else if self.round.has_offered[seat] {
            Err(Denial::OfferTooSoon)
        } else if is_draw {
            Ok(())
        } else {
            self.require_move_to_take_back(seat)
        }
    }

    fn permits_undo(&self, seat: Seat) -> Result<(), Denial> {
        if self.needs_consent() || self.seats[seat.other()].is_none() {
            not_allowed("A finished game against a friend stands.")
        } else if self.game().outcome().is_none() {
            too_early("No move has ended this game, so there is none to undo.")
        } else {
            self.require_move_to_take_back(seat)
        }
    }

    fn require_move_to_take_back(&self, seat: Seat) -> Result<(), Denial> {
        if self.moves_played() >= self.game().opening_plies() + self.plies_to_take_back(seat) {
            Ok(())
        } else {
            too_early("There is no move of yours to take back.")
        }
    }

    /// The refusal that the player is sent.
    pub(crate) fn explain(&self, denial: Denial) -> Error {
        match denial {
            Denial::Because(kind, reason) => Error::new(kind, reason),
            Denial::OfferTooSoon => {
                let message = "You have just made an offer. You can make another after the next move.";
                Error::new(ErrorKind::TooEarly, message).because(Cause::OfferTooSoon)
            }
            Denial::TurnOf(seat) => {
                let name = self.player(seat).map_or("", |mover| mover.name.as_str());
                Error::new(ErrorKind::NotYourTurn, format!("It's {name}'s turn.")).with("name", Detail::text(name))
            }
            Denial::ClaimIn(wait) => {
                Error::new(ErrorKind::TooEarly, format!("You can claim the win in {}.", in_words(wait)))
                    .because(Cause::ClaimTooEarly)
                    .with("wait_ms", Detail::Number(millis(wait).unsigned_abs()))
            }
        }
    }
}

/// A wait in the largest unit that fits it twice, rounded up.
fn in_words(wait: Duration) -> String {
    let seconds = wait.as_millis().div_ceil(1000);
    let units = [(86_400, "days"), (3_600, "hours"), (60, "minutes")];
    let (length, unit) = units.into_iter().find(|&(length, _)| seconds >= 2 * length).unwrap_or((1, "s"));
    format!("{} {unit}", seconds.div_ceil(length))
}
