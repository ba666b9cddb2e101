//! What the player knows of a session: the newest state, and what each piece of update means in words.

use std::collections::VecDeque;
use std::time::Instant;

use noughts_protocol::{ErrorKind, State, Status};
use noughts_rules::{PerSeat, Seat, Variant};

use super::update::Update;
use crate::words::{self, printable};

const RECENT_MOVES: usize = 12;

pub struct RoomView {
    pub state: State,
    received_at: Instant,
    /// The seats played from this keyboard: none when watching, both for two people offline.
    pub mine: PerSeat<bool>,
    /// `None` offline.
    pub invitation: Option<Invitation>,
    pub connectivity: Connectivity,
    /// The moves that were seen, newest last, as a line each.
    pub recent: VecDeque<String>,
}

pub struct Invitation {
    pub link: String,
    pub works_elsewhere: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Connectivity {
    Up,
    Reconnecting,
    /// Connected again, and waiting for the state.
    Returning,
    Replaced,
    Removed(String),
}

impl RoomView {
    pub fn new(state: State, mine: PerSeat<bool>, invitation: Option<Invitation>) -> RoomView {
        let recent = words::move_line(&state.position).into_iter().collect();
        RoomView { state, received_at: Instant::now(), mine, invitation, connectivity: Connectivity::Up, recent }
    }

    /// `None` for a game that only a newer program knows. Its board can still be drawn.
    pub fn variant(&self) -> Option<Variant> {
        self.state.variant.parse().ok()
    }

    pub fn is_offline(&self) -> bool {
        self.invitation.is_none()
    }

    /// The one seat that is "you".
    pub fn own_seat(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.mine[seat] && !self.mine[seat.other()])
    }

    pub fn is_seated(&self) -> bool {
        self.mine.x || self.mine.o
    }

    pub fn is_my_turn(&self) -> bool {
        self.connectivity == Connectivity::Up && self.state.position.turn.is_some_and(|seat| self.mine[seat])
    }

    pub fn is_over(&self) -> bool {
        self.state.status == Status::Over
    }

    pub fn has_asked_for_rematch(&self) -> bool {
        self.state.rematch.iter().any(|&seat| self.mine[seat])
    }

    /// Whether quitting now leaves a seat to come back to.
    pub fn can_resume(&self) -> bool {
        !self.is_offline()
            && self.is_seated()
            && !self.is_over()
            && !matches!(self.connectivity, Connectivity::Removed(_))
    }

    pub fn name(&self, seat: Seat) -> String {
        words::name(seat, PerSeat::from_fn(|seat| Some(&self.state.players[seat].as_ref()?.name)))
    }

    pub fn clock_ms(&self, seat: Seat) -> Option<u64> {
        self.state.clock.map(|clock| clock.left_ms(seat, self.elapsed_ms()))
    }

    pub fn claim_in_ms(&self) -> Option<u64> {
        self.state.claim_in_ms.filter(|_| self.is_seated()).map(|wait| wait.saturating_sub(self.elapsed_ms()))
    }

    /// Takes in update, and says what happened, if that is worth a sentence.
    pub fn apply(&mut self, update: &Update) -> Option<String> {
        let connectivity = match update {
            Update::State(state) => return self.see(state),
            // The board has moved on, and is redrawn.
            Update::Refused(error) if error.kind == ErrorKind::Stale => return None,
            Update::Refused(error) => return Some(printable(&error.message)),
            Update::Notice(notice) => return Some(printable(notice)),
            Update::Hint(choice) => return Some(format!("Hint: {choice}.")),
            Update::Reconnecting if self.connectivity == Connectivity::Up => Connectivity::Reconnecting,
            Update::Reconnected if self.connectivity == Connectivity::Reconnecting => Connectivity::Returning,
            Update::Replaced => Connectivity::Replaced,
            Update::Removed(reason) => Connectivity::Removed(printable(reason)),
            _ => return None,
        };
        self.connectivity = connectivity;
        None
    }

    fn see(&mut self, state: &State) -> Option<String> {
        let before = std::mem::replace(&mut self.state, state.clone());
        self.received_at = Instant::now();
        let mut sentences = Vec::new();
        if std::mem::replace(&mut self.connectivity, Connectivity::Up) != Connectivity::Up {
            sentences.push("Back.".to_owned());
        }
        for seat in Seat::BOTH {
            sentences.extend(words::seat_change(&before.players[seat], &state.players[seat], self.mine[seat]));
        }
        let (now, then) = ((state.round, state.position.ply), (before.round, before.position.ply));
        if now != then {
            // After a gap, a new round or an undo, the old lines would mislead.
            if now != (then.0, then.1 + 1) {
                self.recent.clear();
            }
            self.recent.extend(words::move_line(&state.position));
            self.recent.drain(..self.recent.len().saturating_sub(RECENT_MOVES));
        }
        if now.0 != then.0 {
            sentences.push(format!("Round {}: {} starts.", state.round, self.name(state.position.first)));
        } else if now < then {
            sentences.push("Move taken back.".to_owned());
        } else if self.is_over() && !before.rematch.is_empty() && state.rematch.is_empty() && sentences.is_empty() {
            sentences.push("The rematch is off.".to_owned());
        }
        (!sentences.is_empty()).then(|| sentences.join(" "))
    }

    fn elapsed_ms(&self) -> u64 {
        self.received_at.elapsed().as_millis().try_into().unwrap_or(u64::MAX)
    }
}
