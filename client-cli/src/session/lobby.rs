//! An event, between the player's games in it.

use std::collections::VecDeque;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use futures_util::future::{BoxFuture, OptionFuture};
use noughts_protocol::api::{Pairing, PairingPage};
use noughts_protocol::{ClientMessage, EventAction, EventRequest, EventState, Position, RoomCode, Standing};
use noughts_rules::{Game, Seat};
use tokio::time::Instant;

use super::action::{Action, EventCommand};
use super::event::EventView;
use super::online::Online;
use super::update::{RoomEntry, Update};
use super::{Backend, Session};
use crate::names;
use crate::settings::Settings;

/// The least time between two requests for all the standings.
const REFRESH_PAUSE: Duration = Duration::from_secs(2);

/// What the player knows of an event, and which part of it they are looking at.
pub struct LobbyView {
    pub event: EventView,
    pub is_connected: bool,
    /// Whether the pairings are listed in place of the standings.
    pub is_showing_games: bool,
    /// How the game that the player has just come from ended.
    pub last_result: Option<String>,
    /// The latest pairings, newest first, once they have been fetched.
    pub pairings: Option<Vec<Pairing>>,
    /// All the standings, once they have been fetched. An `event` message holds only the first ten.
    all_rows: Vec<Standing>,
}

impl LobbyView {
    pub fn new(event: EventView) -> LobbyView {
        LobbyView {
            event,
            is_connected: true,
            is_showing_games: false,
            last_result: None,
            pairings: None,
            all_rows: Vec::new(),
        }
    }

    pub fn rows(&self) -> &[Standing] {
        let top = &self.event.state.standings;
        if self.event.state.entrants > top.len() && !self.all_rows.is_empty() { &self.all_rows } else { top }
    }

    /// The board that the event's games start from.
    pub fn empty_board(&self) -> Position {
        Position::of(&Game::new(self.event.state.settings.variant.parse().unwrap_or_default(), Seat::X))
    }
}

/// Keeps a [`LobbyView`] up to date, and sends the player's requests.
pub struct Lobby {
    pub view: LobbyView,
    online: Box<Online>,
    /// Whether all the standings and the pairings, which are the details, are to be fetched at each change.
    wants_details: bool,
    /// The `seq` for which the details were last asked, and the earliest time to ask again.
    asked: Option<(u64, Instant)>,
    fetch: Option<BoxFuture<'static, (Option<EventState>, Option<PairingPage>)>>,
    watched: Option<RoomCode>,
    updates: VecDeque<Update>,
}

impl Lobby {
    pub(super) fn new(online: Box<Online>, event: EventView, last_result: Option<String>) -> Lobby {
        Lobby {
            wants_details: event.is_organiser,
            view: LobbyView { is_connected: online.is_connected(), last_result, ..LobbyView::new(event) },
            online,
            asked: None,
            fetch: None,
            watched: None,
            updates: VecDeque::new(),
        }
    }

    /// Goes into the room that an [`Update::Entered`] has announced.
    pub fn into_room(self, settings: &Settings, entry: RoomEntry) -> Session {
        let mut session = Session::new(settings, Backend::Online(self.online), entry);
        session.room.event = Some(self.view.event);
        session
    }

    /// From now on, keeps all the standings and the pairings up to date.
    pub fn ask_for_details(&mut self) {
        self.wants_details = true;
    }

    pub fn are_details_current(&self) -> bool {
        self.fetch.is_none() && self.asked.is_some_and(|(seq, _)| seq == self.view.event.state.seq)
    }

    pub fn watch(&mut self, room: RoomCode) {
        // Watching one's own game would give up playing it.
        if self.view.event.own_room().is_none() || !self.online.takes_seats() {
            self.watched = Some(room);
            self.online.send(ClientMessage::watch(room));
        }
    }

    pub fn retry_now(&self) {
        self.online.retry_now();
    }

    /// An [`Update::Settled`] follows once it has been dealt with.
    pub fn perform(&mut self, action: &Action) {
        match self.request(action) {
            Ok(request) => self.online.send(request),
            Err(cause) => self.updates.extend([Update::Failure(format!("{cause:#}")), Update::Settled]),
        }
    }

    fn request(&self, action: &Action) -> Result<ClientMessage> {
        match action {
            Action::Event(request) => event_request(request, self.view.event.code, self.view.rows()),
            Action::Rename(name) => {
                names::remember(self.online.home(), name).map(|()| ClientMessage::rename(name.as_str()))
            }
            _ => bail!("You have no game just now. Type help for the commands."),
        }
    }

    /// The next update, which `view` has taken in already. It is safe to cancel.
    pub async fn next_update(&mut self) -> Update {
        loop {
            if let Some(update) = self.updates.pop_front() {
                return update;
            }
            self.refresh_details();
            let update = tokio::select! {
                update = self.online.next_update() => update,
                Some((whole, page)) = OptionFuture::from(self.fetch.as_mut()) => {
                    self.fetch = None;
                    // What failed is asked for again, after the usual pause.
                    if whole.is_none() || page.is_none() {
                        self.asked = Some((0, Instant::now() + REFRESH_PAUSE));
                    }
                    self.view.pairings = page.map(|page| page.pairings).or(self.view.pairings.take());
                    if let Some(whole) = whole {
                        self.view.all_rows = whole.standings;
                    }
                    return Update::Details;
                }
            };
            match &update {
                Update::Event(event) => self.view.event = (**event).clone(),
                Update::Reconnecting => self.view.is_connected = false,
                Update::Reconnected => self.view.is_connected = true,
                Update::Entered(entry)
                    if [self.view.event.own_room(), self.watched].contains(&Some(entry.state.code)) => {}
                // The connection is still in the last room, which is of no more interest.
                Update::Entered(_) | Update::State(_) | Update::Left | Update::Replaced => continue,
                Update::Removed(_) if !self.online.is_rejected() => continue,
                _ => {}
            }
            return update;
        }
    }

    fn refresh_details(&mut self) {
        let seq = self.view.event.state.seq;
        if !self.wants_details || self.fetch.is_some() || self.asked.is_some_and(|(asked, _)| asked == seq) {
            return;
        }
        let start = self.asked.map_or_else(Instant::now, |(_, earliest)| earliest.max(Instant::now()));
        self.asked = Some((seq, start + REFRESH_PAUSE));
        let (server, route) = (self.online.server().clone(), format!("/api/events/{}", self.view.event.code));
        self.fetch = Some(Box::pin(async move {
            tokio::time::sleep_until(start).await;
            (server.get(&route).await.ok(), server.get(&format!("{route}/pairings?limit=100")).await.ok())
        }));
    }
}

/// `rows` are where to look for an entrant who is named.
pub(super) fn event_request(request: &EventCommand, code: RoomCode, rows: &[Standing]) -> Result<ClientMessage> {
    Ok(match request {
        EventCommand::Play => ClientMessage::join_event(code, true),
        EventCommand::Pause => EventRequest::PauseEvent.into(),
        EventCommand::Manage(action) => ClientMessage::manage_event(*action, None),
        EventCommand::Remove(who) => {
            let is_named = |row: &&Standing| row.player.name.as_str().to_lowercase() == who.to_lowercase();
            let mut named =
                rows.iter().filter(|row| row.player.id.as_str() == who || is_named(row)).map(|row| &row.player.id);
            let id = named.next().with_context(|| format!("No entrant is called {who:?}."))?;
            let others = named.map(ToString::to_string).collect::<Vec<_>>().join(", ");
            ensure!(others.is_empty(), "Several have that name. Give one's id; by rank, they are {id}, {others}.");
            ClientMessage::manage_event(EventAction::Remove, Some(id.clone()))
        }
    })
}
