//! A game in progress. Online and offline play take the same actions and give the same updates, so the screen and
//! the plain mode are each written once.

pub mod action;
mod changes;
pub mod event;
mod ladder;
mod lobby;
mod moves;
pub mod narration;
mod offline;
mod online;
pub mod opening;
mod place;
pub mod update;
pub mod view;

use std::collections::VecDeque;

use anyhow::{Context, Result};
use noughts_protocol::{ClientMessage, Name};
use noughts_rules::Seat;

use self::action::Action;
pub use self::lobby::{Lobby, LobbyView};
use self::offline::Offline;
pub use self::offline::Opponent;
use self::online::Online;
pub use self::place::{Place, Role, locate};
use self::update::{Note, RoomEntry, Update};
use self::view::RoomView;
use crate::files::{Home, Preferences};
use crate::settings::{Mode, Settings};
use crate::{names, words};

pub struct Session {
    pub room: RoomView,
    backend: Backend,
    home: Home,
    /// Whether a person will read what is said.
    has_reader: bool,
    /// Updates that come from here, and not from the backend.
    updates: VecDeque<Update>,
}

enum Backend {
    Online(Box<Online>),
    Offline(Box<Offline>),
}

impl Session {
    fn new(settings: &Settings, backend: Backend, entry: RoomEntry) -> Session {
        let mut room = RoomView::new(entry);
        room.is_muted = settings.home.read().is_ok_and(|preferences: Preferences| preferences.is_muted);
        let (home, has_reader) = (settings.home.clone(), settings.mode != Mode::Json);
        let mut session = Session { room, backend, home, has_reader, updates: VecDeque::new() };
        session.fetch_missed_moves();
        session.look_for_waiting_games();
        session
    }

    /// Back to the event that the player came from, if there is one.
    pub fn into_lobby(self) -> Option<Lobby> {
        let Session { backend: Backend::Online(mut online), mut room, .. } = self else { return None };
        let event = room.event.take().filter(|_| !online.is_rejected())?;
        online.forget_room();
        let result = room.state.position.result.as_ref().filter(|_| room.is_seated());
        let last_result = result.map(|result| words::result(result, room.own_seat(), |seat| room.name(seat)));
        Some(Lobby::new(online, event, last_result))
    }

    pub fn can_return_to_event(&self) -> bool {
        self.room.event.is_some() && matches!(&self.backend, Backend::Online(online) if !online.is_rejected())
    }

    /// An [`Update::Settled`] follows once it has been dealt with, unless the player is out of the room by then.
    pub fn perform(&mut self, action: &Action) {
        if let Err(cause) = self.try_perform(action) {
            self.updates.extend([Update::Failure(format!("{cause:#}")), Update::Settled]);
        }
    }

    /// The next update, which `room` has taken in already, and what to say about it. It is safe to cancel.
    pub async fn next_update(&mut self) -> (Update, Vec<Note>) {
        let update = match (self.updates.pop_front(), &mut self.backend) {
            (Some(update), _) => update,
            (None, Backend::Online(online)) => online.next_update().await,
            (None, Backend::Offline(offline)) => offline.next_update().await,
        };
        let (was_playing, had_turn) = (self.room.is_playing(), self.room.has_turn());
        let notes = self.room.apply(&update);
        if matches!(update, Update::State(_) | Update::Entered(_)) {
            self.fetch_missed_moves();
        }
        if had_turn || matches!(update, Update::Entered(_)) {
            self.look_for_waiting_games();
        }
        if was_playing && self.room.is_over() {
            match ladder::note_result(&self.home, &self.room).filter(|_| self.has_reader) {
                Some(suggestion) => self.updates.push_back(Update::Notice(suggestion)),
                None => self.offer_key(),
            }
        }
        (update, notes)
    }

    pub fn retry_now(&self) {
        if let Backend::Online(online) = &self.backend {
            online.retry_now();
        }
    }

    fn try_perform(&mut self, action: &Action) -> Result<()> {
        match (action, &mut self.backend) {
            (Action::Hint, Backend::Offline(offline)) => offline.ask_for_hint(),
            // Nothing is sent: it might reach the server after the next pairing's `join`, and forfeit that.
            (Action::Leave, _) if self.room.is_pairing_done() => self.updates.push_back(Update::Left),
            (Action::Review, backend) => {
                let game = self.room.recorded_game().context("There is no finished game to review.")?;
                match backend {
                    Backend::Online(online) => online.ask_for_record(game),
                    Backend::Offline(offline) => offline.ask_for_record(),
                }
                self.updates.push_back(Update::Settled);
            }
            (&Action::Mute(is_muted), _) => {
                self.room.is_muted = is_muted;
                let notice = format!("The bell and phrases are {}.", if is_muted { "off" } else { "on" });
                self.updates.push_back(Update::Notice(notice));
                self.home.update(|preferences: &mut Preferences| preferences.is_muted = is_muted)?;
                self.updates.push_back(Update::Settled);
            }
            _ => self.send(action)?,
        }
        Ok(())
    }

    fn send(&mut self, action: &Action) -> Result<()> {
        for request in action.requests(&self.room)? {
            if let Action::Rename(name) = action {
                self.remember_name(name, &request);
            }
            match &mut self.backend {
                Backend::Online(online) => online.send(request),
                Backend::Offline(offline) => offline.send(&request),
            }
        }
        Ok(())
    }

    /// Stores a new name, unless it is that of the second person at this keyboard.
    fn remember_name(&mut self, name: &Name, request: &ClientMessage) {
        if matches!(&self.backend, Backend::Offline(offline) if offline.sender_of(request) == Seat::O) {
            return;
        }
        if let Err(cause) = names::remember(&self.home, name) {
            self.updates.push_back(Update::Failure(format!("{cause:#}")));
        }
    }

    fn fetch_missed_moves(&mut self) {
        let has_gap = self.room.game.is_none() && self.room.variant().is_some();
        if let Backend::Online(online) = &mut self.backend
            && has_gap
            && self.has_reader
        {
            online.ask_for_moves(self.room.state.code);
        }
    }

    /// Once there is nothing to do in a slow game, the player is told of the others that wait for them.
    fn look_for_waiting_games(&mut self) {
        let is_due = self.room.is_in_slow_game() && !self.room.has_turn();
        if let Backend::Online(online) = &mut self.backend
            && is_due
            && self.has_reader
        {
            online.ask_for_waiting_games();
        }
    }

    fn offer_key(&mut self) {
        let is_due = self.room.is_seated() && self.room.state.counted && !self.room.is_pairing();
        if let Backend::Online(online) = &mut self.backend
            && is_due
            && self.has_reader
        {
            online.offer_key();
        }
    }
}
