//! A room on a server.

use std::collections::VecDeque;

use anyhow::{Result, anyhow, bail};
use futures_util::StreamExt;
use futures_util::future::BoxFuture;
use futures_util::stream::FuturesUnordered;
use noughts_client::{Client, ClientError, Event, Server};
use noughts_protocol::api::Profile;
use noughts_protocol::{ClientMessage, ErrorKind, Name, RoomCode, ServerMessage, State};
use noughts_rules::{PerSeat, Seat};
use serde::de::DeserializeOwned;

use super::update::{Entry, Update};
use crate::account;
use crate::files::{Home, Playing, Preferences};
use crate::settings::Settings;
use crate::share::Site;

/// With this many games, a record is worth keeping on a second device.
const RECORD_WORTH_KEEPING: u64 = 5;

pub struct Online {
    client: Client,
    server: Server,
    home: Home,
    /// The room and seat of the latest `joined`, and those that the player has been shown.
    joined: Option<(RoomCode, Option<Seat>)>,
    shown: Option<(RoomCode, Option<Seat>)>,
    is_connected: bool,
    /// A `left` that the player didn't ask for means that they were unseated.
    is_leaving: bool,
    updates: VecDeque<Update>,
    fetches: FuturesUnordered<BoxFuture<'static, Option<Update>>>,
    _playing: Playing,
}

impl Online {
    /// Enters a room, and waits for its first state.
    pub async fn enter(
        settings: &Settings,
        server: &Server,
        name: &Name,
        request: ClientMessage,
    ) -> Result<(Online, Entry)> {
        let mut online = Online {
            client: account::sign_in(settings, server, name).await?,
            server: server.clone(),
            home: settings.home.clone(),
            joined: None,
            shown: None,
            is_connected: true,
            is_leaving: false,
            updates: VecDeque::new(),
            fetches: FuturesUnordered::new(),
            _playing: settings.home.start_playing()?,
        };
        online.send(request);
        loop {
            let event = online.client.next().await;
            match online.translate(event) {
                Some(Update::Entered(entry)) => return Ok((online, *entry)),
                Some(Update::Refused(error)) if error.kind == ErrorKind::RoomFull => bail!(
                    "{error} Use `noughts watch` for that, or `noughts create` for a game of your own. If one seat is \
                     yours on another device, play there, or link this one to it with `noughts link`."
                ),
                Some(Update::Refused(error)) => return Err(anyhow!(error).context(server.to_string())),
                Some(Update::Removed(reason)) => bail!(reason),
                Some(Update::Replaced) => bail!("This game is open elsewhere."),
                _ => {}
            }
        }
    }

    pub fn send(&mut self, request: ClientMessage) {
        self.is_leaving |= request == ClientMessage::Leave;
        self.client.send(request);
    }

    pub fn retry_now(&self) {
        self.client.retry_now();
    }

    pub fn ask_for_record(&mut self, game: &str) {
        self.fetch(format!("/api/games/{game}"), |record| {
            Some(record.map_or_else(|cause| Update::Failure(cause.to_string()), Update::Record))
        });
    }

    /// A failure passes in silence, since the game can go on without its list of moves.
    pub fn ask_for_moves(&mut self, room: RoomCode) {
        if self.fetches.is_empty() {
            self.fetch(format!("/api/rooms/{room}"), |details| details.ok().map(Update::Moves));
        }
    }

    /// Suggests linking a second device, once ever, if the player's record has grown enough.
    pub fn suggest_linking(&mut self) {
        if !self.home.read().is_ok_and(|preferences: Preferences| !preferences.has_suggested_linking) {
            return;
        }
        let home = self.home.clone();
        self.fetch(format!("/api/players/{}", self.client.welcome().player.id), move |profile| {
            profile.ok().filter(|profile: &Profile| profile.tally.games() >= RECORD_WORTH_KEEPING)?;
            home.update(|preferences: &mut Preferences| preferences.has_suggested_linking = true).ok()?;
            Some(Update::Notice("To keep your record on another device too, run `noughts link`.".into()))
        });
    }

    pub async fn next_update(&mut self) -> Update {
        loop {
            if let Some(update) = self.updates.pop_front() {
                return update;
            }
            let update = tokio::select! {
                event = self.client.next() => self.translate(event),
                Some(update) = self.fetches.next() => update,
            };
            self.updates.extend(update);
        }
    }

    fn fetch<T: DeserializeOwned>(
        &mut self,
        route: String,
        report: impl FnOnce(Result<T, ClientError>) -> Option<Update> + Send + 'static,
    ) {
        let server = self.server.clone();
        self.fetches.push(Box::pin(async move { report(server.get(&route).await) }));
    }

    fn translate(&mut self, event: Event) -> Option<Update> {
        match event {
            Event::Message { message, text, .. } => {
                self.updates.push_back(Update::Json(without_token(&text)));
                self.translate_message(message)
            }
            Event::Settled => Some(Update::Settled),
            Event::Reconnecting => {
                self.is_connected = false;
                Some(Update::Reconnecting)
            }
            Event::Reconnected => {
                self.is_connected = true;
                Some(Update::Reconnected)
            }
            Event::Rejected(error) => {
                let token = &self.client.welcome().token;
                Some(Update::Removed(account::handle_rejection(&self.home, &self.server, token, &error)))
            }
            _ => None,
        }
    }

    fn translate_message(&mut self, message: ServerMessage) -> Option<Update> {
        Some(match message {
            ServerMessage::Joined { code, seat, .. } => {
                self.joined = Some((code, seat));
                return None;
            }
            ServerMessage::State(state) if state.players == PerSeat::default() => {
                Update::Removed("The room has closed.".into())
            }
            ServerMessage::State(state) if self.shown != self.joined => self.show_room(*state),
            ServerMessage::State(state) => Update::State(state),
            ServerMessage::Left if self.is_leaving => Update::Left,
            ServerMessage::Left => Update::Removed("Your seat was freed, so you are no longer in this room.".into()),
            ServerMessage::Error(error) if error.kind == ErrorKind::Replaced => Update::Replaced,
            // The only request made while reconnecting is for the seat.
            ServerMessage::Error(error) if !self.is_connected => Update::Removed(error.message),
            ServerMessage::Error(error) => Update::Refused(error),
            _ => return None,
        })
    }

    fn show_room(&mut self, state: State) -> Update {
        self.shown = self.joined;
        let (welcome, own_seat) = (self.client.welcome(), self.joined.and_then(|(_, seat)| seat));
        Update::Entered(Box::new(Entry {
            state,
            mine: PerSeat::from_fn(|seat| Some(seat) == own_seat),
            site: Some(Site::of(&self.server, welcome)),
            features: welcome.features.clone(),
        }))
    }
}

fn without_token(text: &str) -> String {
    let mut message: serde_json::Map<_, _> = serde_json::from_str(text).unwrap_or_default();
    message.remove("token");
    serde_json::Value::Object(message).to_string()
}
