//! Sentences about what happened between one state and the next.

use noughts_protocol::{State, Status};
use noughts_rules::{PerSeat, Seat};

use super::update::Note;
use crate::words;

pub struct Change<'a> {
    pub before: &'a State,
    pub after: &'a State,
    pub mine: PerSeat<bool>,
    pub own_seat: Option<Seat>,
    pub names: PerSeat<String>,
    /// Whether it was this player who said no, if an offer has gone.
    pub is_declining: bool,
}

impl Change<'_> {
    pub fn notes(&self) -> Vec<Note> {
        let seats = Seat::BOTH.into_iter().filter_map(|seat| self.seat(seat));
        seats.chain(self.round()).chain(self.offer()).chain(self.rematch()).collect()
    }

    pub fn phrases(&self) -> impl Iterator<Item = Note> {
        Seat::BOTH.into_iter().filter_map(|seat| {
            let said = self.after.said[seat].filter(|&said| self.before.said[seat] != Some(said))?;
            let speaker = if self.own_seat == Some(seat) { "You" } else { &self.names[seat] };
            Some(Note::phrase(format!("{speaker}: {}", words::phrase(said.phrase)?)))
        })
    }

    fn seat(&self, seat: Seat) -> Option<Note> {
        let is_elsewhere = !self.mine[seat];
        Some(match (&self.before.players[seat], &self.after.players[seat]) {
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
            let counts_no_more = if before.counted && !after.counted { " This game no longer counts." } else { "" };
            let is_taken_back = after.takebacks > before.takebacks;
            return is_taken_back.then(|| Note::major(format!("Move taken back.{counts_no_more}")));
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

    /// An offer that lapsed or was accepted needs no sentence, since the board has changed.
    fn offer(&self) -> Option<Note> {
        let moment = |state: &State| (state.round, state.status, state.position.ply, state.takebacks);
        let offer = self.before.offer.filter(|_| self.after.offer.is_none())?;
        (moment(self.before) == moment(self.after)).then(|| self.refusal(words::offer_noun(offer.what), offer.by))
    }

    fn rematch(&self) -> Option<Note> {
        let (before, after) = (self.before, self.after);
        let asker = *before.rematch.first()?;
        let are_both_here = after.players.x.is_some() && after.players.o.is_some();
        (after.round == before.round && after.rematch.is_empty() && are_both_here)
            .then(|| self.refusal("rematch", asker))
    }

    fn refusal(&self, what: &str, asker: Seat) -> Note {
        let Some(own) = self.own_seat else { return Note::minor(format!("The {what} is off.")) };
        let other = &self.names[own.other()];
        match (own == asker, self.is_declining) {
            (true, true) => Note::minor(format!("You withdrew the {what}.")),
            (true, false) => Note::major(format!("{other} declined the {what}.")),
            (false, true) => Note::minor(format!("You declined the {what}.")),
            (false, false) => Note::major(format!("{other} withdrew the {what}.")),
        }
    }
}
