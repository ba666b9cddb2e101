//! A game in progress. Online and offline play take the same actions and give the same updates, so the screen and
//! the plain mode are each written once.

pub mod action;
mod changes;
mod moves;
pub mod narration;
mod offline;
mod online;
pub mod update;
pub mod view;

use std::collections::VecDeque;

use anyhow::{Context, Result, bail};
use noughts_client::Server;
use noughts_engine::Level;
use noughts_protocol::{ClientMessage, Feature, Link, Name, RoomCode, RoomOptions, TimeControl};
use noughts_rules::{Seat, Variant};

use self::action::Action;
use self::offline::Offline;
pub use self::offline::Opponent;
use self::online::Online;
use self::update::{Entry, Note, Update};
use self::view::RoomView;
use crate::account::{Unfinished, with_deadline};
use crate::files::{Home, Identity, Preferences};
use crate::settings::{Mode, Settings};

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

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Player,
    Spectator,
}

impl Session {
    pub async fn create(
        settings: &Settings,
        variant: Variant,
        clock: Option<TimeControl>,
        computer: Option<Level>,
    ) -> Result<Session> {
        let mut options = RoomOptions::default();
        options.variant = Some(variant.to_string());
        options.clock = clock;
        options.computer = computer.map(|level| level.to_string());
        Session::online(settings, &settings.server()?, &settings.name()?, ClientMessage::Create(options)).await
    }

    /// Enters the room that a typed code or a pasted link names.
    pub async fn enter(settings: &Settings, typed: &str, role: Role) -> Result<Session> {
        let code: RoomCode = typed.parse().with_context(|| format!("{:?}", typed.trim()))?;
        let server = match typed.parse::<Link>() {
            Ok(link) => settings.server_of(&link)?,
            Err(_) => settings.server()?,
        };
        let request = match role {
            Role::Player => ClientMessage::join(code, None),
            Role::Spectator => ClientMessage::watch(code),
        };
        Session::online(settings, &server, &settings.name()?, request).await
    }

    pub async fn resume(settings: &Settings, game: &Unfinished) -> Result<Session> {
        let name = match game.name_in_shared_room().await {
            Some(name) if !settings.is_name_given() => name,
            _ => settings.name()?,
        };
        Session::online(settings, &game.server, &name, ClientMessage::join(game.held.code, Some(game.held.seat))).await
    }

    pub fn offline(settings: &Settings, variant: Variant, opponent: Opponent) -> Result<Session> {
        let (offline, entry) = Offline::start(settings, variant, opponent)?;
        Ok(Session::new(settings, Backend::Offline(Box::new(offline)), entry))
    }

    async fn online(settings: &Settings, server: &Server, name: &Name, request: ClientMessage) -> Result<Session> {
        let (online, entry) = with_deadline(server, Online::enter(settings, server, name, request)).await?;
        Ok(Session::new(settings, Backend::Online(Box::new(online)), entry))
    }

    fn new(settings: &Settings, backend: Backend, entry: Entry) -> Session {
        let mut room = RoomView::new(entry);
        room.is_muted = settings.home.read().is_ok_and(|preferences: Preferences| preferences.is_muted);
        let (home, has_reader) = (settings.home.clone(), settings.mode != Mode::Json);
        let mut session = Session { room, backend, home, has_reader, updates: VecDeque::new() };
        session.fetch_missed_moves();
        session
    }

    /// An [`Update::Settled`] follows once it has been dealt with, unless the player is out of the room by then.
    pub fn perform(&mut self, action: &Action) {
        if let Err(cause) = self.try_perform(action) {
            self.updates.extend([Update::Failure(format!("{cause:#}")), Update::Settled]);
        }
    }

    /// The next update, which `room` has taken in already, and what to say about it. Safe to cancel.
    pub async fn next_update(&mut self) -> (Update, Vec<Note>) {
        let update = match (self.updates.pop_front(), &mut self.backend) {
            (Some(update), _) => update,
            (None, Backend::Online(online)) => online.next_update().await,
            (None, Backend::Offline(offline)) => offline.next_update().await,
        };
        let was_playing = self.room.is_playing();
        let notes = self.room.apply(&update);
        if matches!(update, Update::State(_) | Update::Entered(_)) {
            self.fetch_missed_moves();
        }
        if was_playing && self.room.is_over() {
            self.suggest_linking();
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
            (Action::Hint, Backend::Online(_)) => bail!("Hints are for games on this device."),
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
        self.room.is_declining = *action == Action::Decline;
        Ok(())
    }

    /// Unless it is the second person at this keyboard who is changing theirs.
    fn remember_name(&mut self, name: &Name, request: &ClientMessage) {
        if matches!(&self.backend, Backend::Offline(offline) if offline.sender_of(request) == Seat::O) {
            return;
        }
        if let Err(cause) = self.home.update(|identity: &mut Identity| identity.name = Some(name.clone())) {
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

    fn suggest_linking(&mut self) {
        let is_due = self.room.has(Feature::Link) && self.room.is_seated() && self.room.state.counted;
        if let Backend::Online(online) = &mut self.backend
            && is_due
            && self.has_reader
        {
            online.suggest_linking();
        }
    }
}
