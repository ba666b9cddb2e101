//! A game in progress. Online and offline play take the same actions and give the same updates, so the screen and
//! the plain mode are each written once.

pub mod action;
pub mod narration;
mod offline;
mod online;
mod update;
pub mod view;

use anyhow::{Context, Result};
use noughts_client::Server;
use noughts_engine::Level;
use noughts_protocol::{ClientMessage, OfferKind, RoomCode, RoomOptions, TimeControl};
use noughts_rules::{Seat, Variant};

use self::action::Action;
use self::offline::Offline;
pub use self::offline::Opponent;
use self::online::Online;
pub use self::online::{Unfinished, unfinished_games};
pub use self::update::Update;
use self::view::RoomView;
use crate::files::{Home, Identity};
use crate::settings::Settings;

pub enum Session {
    Online(Box<Online>),
    Offline(Box<Offline>),
}

impl Session {
    pub async fn create(
        settings: &Settings,
        variant: Variant,
        clock: Option<TimeControl>,
        computer: Option<Level>,
    ) -> Result<(Session, RoomView)> {
        let mut options = RoomOptions::default();
        options.variant = Some(variant.to_string());
        options.clock = clock;
        options.computer = computer.map(|level| level.to_string());
        Session::online(settings, settings.server(None)?, ClientMessage::Create(options)).await
    }

    /// Enters the room that a typed code or link names.
    pub async fn enter(
        settings: &Settings,
        typed: &str,
        request: fn(RoomCode) -> ClientMessage,
    ) -> Result<(Session, RoomView)> {
        let code = typed.parse().with_context(|| format!("{:?}", typed.trim()))?;
        Session::online(settings, settings.server(Some(typed))?, request(code)).await
    }

    pub async fn online(settings: &Settings, server: Server, request: ClientMessage) -> Result<(Session, RoomView)> {
        let (online, room) = Online::enter(settings, server, request).await?;
        Ok((Session::Online(Box::new(online)), room))
    }

    pub fn offline(settings: &Settings, variant: Variant, opponent: Opponent) -> Result<(Session, RoomView)> {
        let (offline, room) = Offline::start(settings, variant, opponent)?;
        Ok((Session::Offline(Box::new(offline)), room))
    }

    pub fn perform(&mut self, action: Action, room: &RoomView, home: &Home) {
        let state = &room.state;
        let request = match (action, &mut *self) {
            (Action::Review, Session::Online(online)) => {
                return online.ask_for_record(state.game.as_deref().unwrap_or_default());
            }
            (Action::Review, Session::Offline(offline)) => return offline.ask_for_record(),
            (Action::Hint, Session::Offline(offline)) => return offline.ask_for_hint(),
            (Action::Hint | Action::Undo, Session::Online(online)) => {
                return online.refuse("Undo and hints are for games on this device.");
            }
            (Action::Move(text), _) => ClientMessage::play_in(state, text),
            (Action::Resign, _) => ClientMessage::resign(state.round),
            (Action::Claim, _) => ClientMessage::claim(state.round),
            (Action::Rematch, _) => ClientMessage::rematch(state.round, true),
            (Action::Decline, _) => ClientMessage::rematch(state.round, false),
            (Action::Undo, _) => ClientMessage::offer(state, OfferKind::Takeback, true),
            (Action::Leave, _) => ClientMessage::Leave,
            (Action::PlayHere, _) => ClientMessage::join(state.code, room.own_seat()),
            (Action::Rename(name), session) => {
                let request = ClientMessage::rename(name.as_str());
                if !matches!(session, Session::Offline(offline) if offline.sender_of(&request) == Seat::O) {
                    let _ = Identity::remember_name(home, &name);
                }
                request
            }
            (Action::Board | Action::Help | Action::Quit, _) => return,
        };
        match self {
            Session::Online(online) => online.send(request),
            Session::Offline(offline) => offline.send(&request),
        }
    }

    /// Safe to cancel.
    pub async fn next_update(&mut self) -> Update {
        match self {
            Session::Online(session) => session.next_update().await,
            Session::Offline(session) => session.next_update().await,
        }
    }

    pub fn retry_now(&self) {
        if let Session::Online(session) = self {
            session.retry_now();
        }
    }
}
