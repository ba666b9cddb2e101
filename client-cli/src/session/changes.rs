//! Sentences about the latest change to a room.
//!
//! What a player did comes from the state's `happened`. Who is seated, their names and the round are facts of the
//! state itself, so those sentences tell how they differ from the last state that was shown.

use noughts_protocol::{Happened, Happening, State, Status};
use noughts_rules::{PerSeat, Seat};

use super::update::Note;
use crate::words;

pub struct Change<'a> {
    pub before: &'a State,
    pub after: &'a State,
    pub mine: PerSeat<bool>,
    pub own_seat: Option<Seat>,
    pub names: PerSeat<String>,
}

impl Change<'_> {
    pub fn notes(&self) -> Vec<Note> {
        let seats = Seat::BOTH.into_iter().filter_map(|seat| self.seat(seat));
        seats.chain(self.round()).chain(self.deed()).collect()
    }

    pub fn phrases(&self) -> impl Iterator<Item = Note> {
        Seat::BOTH.into_iter().filter_map(|seat| {
            let said = self.after.said[seat].filter(|&said| self.before.said[seat] != Some(said))?;
            Some(Note::phrase(format!("{}: {}", self.subject(seat), words::phrase(said.phrase)?)))
        })
    }

    /// A state may come twice, and its `happened` is news only the first time.
    fn happened(&self) -> Option<Happened> {
        self.after.happened.filter(|_| self.after.seq != self.before.seq)
    }

    fn subject(&self, seat: Seat) -> &str {
        if self.own_seat == Some(seat) { "You" } else { &self.names[seat] }
    }

    fn seat(&self, seat: Seat) -> Option<Note> {
        let is_elsewhere = !self.mine[seat];
        let was_unseated = self.happened().is_some_and(|happened| happened.what == Happening::Unseated);
        Some(match (&self.before.players[seat], &self.after.players[seat]) {
            (Some(before), None) if was_unseated => {
                Note::major(format!("{} freed {}'s seat.", self.subject(seat.other()), before.name))
            }
            (Some(before), None) => Note::major(format!("{} left the room.", before.name)),
            (None, Some(after)) => Note::major(format!("{} joined.", after.name)),
            (Some(before), Some(after)) if before.id != after.id && is_elsewhere => {
                Note::major(format!("{} joined.", after.name))
            }
            (Some(before), Some(after)) if before.name != after.name => {
                Note::minor(format!("{} is now {}.", before.name, after.name))
            }
            (Some(before), Some(after)) if before.connected != after.connected && is_elsewhere => {
                Note::minor(format!("{} {}.", after.name, if after.connected { "is back" } else { "lost connection" }))
            }
            _ => return None,
        })
    }

    fn round(&self) -> Option<Note> {
        let (before, after) = (self.before, self.after);
        if after.round == before.round {
            return None;
        }
        let is_another_try = before.status == Status::Over
            && after.position.first == before.position.first
            && after.position.ply > after.start_ply
            && !after.counted;
        Some(match after.position.first {
            _ if is_another_try => Note::major("Move taken back. The result stands, and this try doesn't count."),
            _ if after.start_ply > 0 => Note::minor(format!("Round {}: from the same position.", after.round)),
            first if self.own_seat == Some(first) => Note::minor(format!("Round {}: you start.", after.round)),
            first => Note::minor(format!("Round {}: {} starts.", after.round, self.names[first])),
        })
    }

    /// What a player did about an offer or a rematch.
    fn deed(&self) -> Option<Note> {
        let Happened { what, by } = self.happened()?;
        let offer = self.before.offer.map_or("offer", |offer| words::offer_noun(offer.what));
        let (verb, noun) = match what {
            Happening::OfferDeclined => ("declined", offer),
            Happening::OfferWithdrawn => ("withdrew", offer),
            Happening::RematchDeclined => ("declined", "rematch"),
            Happening::RematchWithdrawn => ("withdrew", "rematch"),
            Happening::TookBack if self.before.counted && !self.after.counted => {
                return Some(Note::major("Move taken back. This game no longer counts."));
            }
            Happening::TookBack => return Some(Note::major("Move taken back.")),
            Happening::ChoseBlack => return Some(Note::major(format!("{} took Black.", self.subject(by)))),
            Happening::ChoseWhite => return Some(Note::major(format!("{} took White.", self.subject(by)))),
            // The sentence about the seat, or the result, tells of these.
            Happening::Left | Happening::Unseated | Happening::Aborted | Happening::Unknown => return None,
        };
        let sentence = format!("{} {verb} the {noun}.", self.subject(by));
        Some(if self.own_seat == Some(by.other()) { Note::major(sentence) } else { Note::minor(sentence) })
    }
}
