//! What news from the room does to the game screen.

use std::time::Instant;

use noughts_protocol::Status;
use noughts_rules::Move;

use super::model::{Effect, Exit, GameScreen, Overlay, Pending, Situation};
use crate::games::FinishedGame;
use crate::replay::Replay;
use crate::screen::review::Review;
use crate::screen::typed_square::TypedSquare;
use crate::session::update::{Importance, Note, Update};
use crate::session::view::RoomView;
use crate::words;

impl GameScreen {
    /// Responds to an update that the room has already taken in.
    pub fn react(&mut self, room: &RoomView, update: &Update, notes: Vec<Note>) -> Option<Effect> {
        let needs_attention = self.catch_up(room);
        self.show_notes(notes);
        if matches!(update, Update::State(_) | Update::Hint(_)) {
            self.typed.forget_command();
        }
        self.done_at = room.is_pairing_done().then(|| self.done_at.unwrap_or_else(Instant::now));
        match update {
            Update::Left => return Some(Effect::Exit(self.after_leaving.take().unwrap_or(Exit::Left))),
            Update::Entered(_) => {
                *self = GameScreen {
                    has_focus: self.has_focus,
                    after_leaving: self.after_leaving.take(),
                    ..GameScreen::new(room)
                };
                return (room.is_playing() && !room.is_muted).then_some(Effect::Ring);
            }
            Update::Refused(_) => self.refused = self.pending.and_then(Pending::cell).filter(|_| self.note.is_some()),
            Update::Settled | Update::Replaced | Update::Removed(_) => self.pending = None,
            Update::Hint(choice) => {
                self.cursor = choice.cell().or(self.cursor);
                if let Move::PlaceMark(_, mark) = choice {
                    self.chosen_mark = *mark;
                }
            }
            Update::Record(record) if room.is_over() => {
                let game =
                    FinishedGame { record: (**record).clone(), link: room.game_link(), own_seat: room.own_seat() };
                match Replay::of_game(&game) {
                    Ok(replay) => self.overlay = Overlay::Review(Box::new(Review::new(replay))),
                    Err(cause) => self.tell(words::printable(&cause.to_string())),
                }
            }
            _ => {}
        }
        (needs_attention && !room.is_muted).then_some(Effect::Ring)
    }

    /// Clears away what belonged to the last situation, and says whether the new one needs the player's attention.
    fn catch_up(&mut self, room: &RoomView) -> bool {
        let now = Situation::of(room);
        let before = std::mem::replace(&mut self.seen, now);
        let is_new_phase = now.phase != before.phase;
        let has_moved_on = is_new_phase || (now.ply, now.opening_step) != (before.ply, before.opening_step);
        let has_new_offer = now.offer_to_me.is_some() && now.offer_to_me != before.offer_to_me;
        if has_moved_on {
            (self.pending, self.refused, self.note, self.step) = (None, None, None, None);
        }
        if is_new_phase {
            self.typed = TypedSquare::default();
        }
        if has_new_offer || (is_new_phase && room.is_over()) {
            self.debounce.controls_changed();
        }
        let closes = match self.overlay {
            Overlay::None | Overlay::Command(_) => false,
            // Its question named a cost, which may have changed.
            Overlay::Confirm(..) => has_moved_on || !now.is_connected,
            Overlay::Phrases => !now.is_connected,
            // Nothing may hide a turn or an offer, since a clock may be running.
            _ => is_new_phase || has_new_offer || (has_moved_on && room.is_my_turn()),
        };
        if closes {
            self.overlay = Overlay::None;
        }
        if has_new_offer {
            self.step = None;
        }
        let has_friend_arrived = before.phase.1 == Status::Waiting && room.is_playing();
        let has_pairing_gone_on = is_new_phase && room.is_pairing() && room.is_playing() && room.is_seated();
        has_friend_arrived
            || has_pairing_gone_on
            || has_new_offer
            || (has_moved_on && room.is_my_turn() && !self.has_focus)
    }

    fn show_notes(&mut self, mut notes: Vec<Note>) {
        for phrase in notes.extract_if(.., |note| note.importance == Importance::Phrase) {
            self.phrase = Some((phrase.text, Instant::now()));
        }
        let Some(importance) = notes.iter().map(|note| note.importance).max() else { return };
        if self.note.as_ref().is_none_or(|shown| shown.importance <= importance) {
            let text = notes.into_iter().map(|note| note.text).collect::<Vec<_>>().join(" ");
            self.note = Some(Note { text, importance });
        }
    }
}
