//! A connection to a server: its room, and the event that leads from one room to the next.

use std::collections::VecDeque;
use std::time::Instant;

use anyhow::{Result, anyhow, bail};
use futures_util::StreamExt;
use futures_util::future::BoxFuture;
use futures_util::stream::FuturesUnordered;
use noughts_client::{Client, ClientError, Event, Server};
use noughts_protocol::api::Profile;
use noughts_protocol::{
    ClientMessage, ErrorKind, EventRequest, EventState, Name, RoomCode, RoomRequest, ServerMessage, SessionRequest,
    State,
};
use noughts_rules::{PerSeat, Seat};
use serde::de::DeserializeOwned;

use super::event::EventView;
use super::update::{Entry, Update};
use crate::account;
use crate::files::{Home, Playing, Preferences};
use crate::settings::Settings;
use crate::share::Site;

/// With this many games, a record is worth keeping on a second device.
const RECORD_WORTH_KEEPING: u64 = 3;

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
    /// The server will never take this player back.
    is_rejected: bool,
    /// The code of the event being followed, and whether the player has had a row in it.
    followed: Option<(RoomCode, bool)>,
    /// Whether the event's games are played here. One that only shows it must not take a seat from another device.
    takes_seats: bool,
    /// The pairing's room that was last asked for.
    pairing: Option<RoomCode>,
    updates: VecDeque<Update>,
    fetches: FuturesUnordered<BoxFuture<'static, Option<Update>>>,
    _playing: Playing,
}

/// What a request to enter has led to.
pub enum Arrival {
    Room(Box<Entry>),
    Event(Box<EventView>),
}

impl Online {
    /// Enters a room or an event, and waits for its first state.
    pub async fn enter(
        settings: &Settings,
        server: &Server,
        name: &Name,
        request: ClientMessage,
    ) -> Result<(Online, Arrival)> {
        let mut online = Online {
            client: account::sign_in(settings, server, name).await?,
            server: server.clone(),
            home: settings.home.clone(),
            joined: None,
            shown: None,
            is_connected: true,
            is_leaving: false,
            is_rejected: false,
            followed: None,
            takes_seats: false,
            pairing: None,
            updates: VecDeque::new(),
            fetches: FuturesUnordered::new(),
            _playing: settings.home.start_playing()?,
        };
        let mut as_event = match &request {
            ClientMessage::Session(SessionRequest::Join { code, .. }) => {
                Some(ClientMessage::join_event(code.parse()?, true))
            }
            ClientMessage::Session(SessionRequest::Watch { code }) => {
                Some(ClientMessage::join_event(code.parse()?, false))
            }
            _ => None,
        };
        let is_joining = matches!(
            request,
            ClientMessage::Session(SessionRequest::Join { .. }) | ClientMessage::Event(EventRequest::JoinEvent { .. })
        );
        online.send(request);
        loop {
            let event = online.client.next().await;
            match online.translate(event) {
                Some(Update::Entered(entry)) => return Ok((online, Arrival::Room(entry))),
                Some(Update::Event(event)) => return Ok((online, Arrival::Event(event))),
                Some(Update::Refused(error))
                    if error.kind == ErrorKind::CodeIsEvent
                        && let Some(request) = as_event.take() =>
                {
                    online.send(request);
                }
                Some(Update::Refused(error)) if error.kind == ErrorKind::RoomFull => bail!(
                    "{error} Use `noughts watch` for that, or `noughts create` for a game of your own. If one seat is \
                     yours on another device, play there, or link this one to it with `noughts link`."
                ),
                Some(Update::Refused(error)) if error.kind == ErrorKind::NotAllowed && is_joining => {
                    bail!("{error} Use `noughts watch` to see how it stands.")
                }
                Some(Update::Refused(error)) => return Err(anyhow!(error).context(server.to_string())),
                Some(Update::Removed(reason)) => bail!(reason),
                Some(Update::Replaced) => bail!("This game is open elsewhere."),
                _ => {}
            }
        }
    }

    pub fn send(&mut self, request: ClientMessage) {
        self.is_leaving |= request == RoomRequest::Leave.into();
        // Its answer names the player's room, if they have one, which is then asked for afresh.
        if matches!(request, ClientMessage::Event(EventRequest::JoinEvent { play: Some(true), .. }))
            && !self.takes_seats
        {
            self.pairing = None;
            self.set_takes_seats(true);
        } else if matches!(
            request,
            ClientMessage::Event(EventRequest::JoinEvent { .. }) | ClientMessage::Event(EventRequest::CreateEvent(_))
        ) {
            self.set_takes_seats(self.takes_seats);
        }
        self.client.send(request);
    }

    /// Plays the event's games here from now on, without entering it or ending a pause.
    pub fn take_seats(&mut self, event: &EventState) {
        self.set_takes_seats(true);
        self.go_to_pairing(event);
    }

    /// The server is told too, so that a terminal which only shows the event doesn't get its owner paired.
    fn set_takes_seats(&mut self, takes_seats: bool) {
        self.takes_seats = takes_seats;
        self.client.send(EventRequest::Attend { present: takes_seats }.into());
    }

    pub fn takes_seats(&self) -> bool {
        self.takes_seats
    }

    /// The next `joined` then leads into a room, even if it is the same one.
    pub fn forget_room(&mut self) {
        self.is_leaving = false;
        // Otherwise the next pairing has been joined already, and its state is on the way.
        if self.joined == self.shown {
            (self.joined, self.shown) = (None, None);
        }
    }

    pub fn is_connected(&self) -> bool {
        self.is_connected
    }

    pub fn is_rejected(&self) -> bool {
        self.is_rejected
    }

    pub fn server(&self) -> &Server {
        &self.server
    }

    pub fn home(&self) -> &Home {
        &self.home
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
        let (home, server, welcome) = (self.home.clone(), self.server.clone(), self.client.welcome().clone());
        self.fetches.push(Box::pin(async move {
            let profile = server.get_as(&format!("/api/players/{}", welcome.player.id), &welcome.token).await;
            profile.ok().filter(|profile: &Profile| profile.tally.games() >= RECORD_WORTH_KEEPING)?;
            home.update(|preferences: &mut Preferences| preferences.has_suggested_linking = true).ok()?;
            Some(Update::Notice("To keep your record on another device too, run `noughts link`.".into()))
        }));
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
                self.is_rejected = true;
                let token = &self.client.welcome().token;
                Some(Update::Removed(account::handle_rejection(&self.home, &self.server, token, &error)))
            }
            _ => None,
        }
    }

    fn translate_message(&mut self, message: ServerMessage) -> Option<Update> {
        Some(match message {
            ServerMessage::Joined { code, seat, .. } => {
                if seat.is_some() && self.pairing == Some(code) && !self.takes_seats {
                    self.set_takes_seats(true);
                }
                self.joined = Some((code, seat));
                return None;
            }
            ServerMessage::EventJoined { code, .. } => {
                self.followed = self.followed.filter(|(followed, _)| *followed == code).or(Some((code, false)));
                return None;
            }
            ServerMessage::Event(state) => return self.show_event(*state),
            ServerMessage::State(state) if state.players == PerSeat::default() => {
                Update::Removed("The room has closed.".into())
            }
            ServerMessage::State(state) if self.shown != self.joined => self.show_room(*state),
            ServerMessage::State(state) => Update::State(state),
            ServerMessage::Hint(best) => Update::Hint(best.notation.parse().ok()?),
            ServerMessage::Left if self.is_leaving => Update::Left,
            ServerMessage::Left => Update::Removed("Your seat was freed, so you are no longer in this room.".into()),
            ServerMessage::Error(error) if error.kind == ErrorKind::Replaced => {
                self.set_takes_seats(false);
                Update::Replaced
            }
            // The only request made while reconnecting is for the seat.
            ServerMessage::Error(error) if !self.is_connected => Update::Removed(error.message),
            ServerMessage::Error(error) => Update::Refused(error),
            _ => return None,
        })
    }

    fn show_event(&mut self, state: EventState) -> Option<Update> {
        self.go_to_pairing(&state);
        let (code, was_entered) = self.followed.as_mut()?;
        *was_entered |= state.me.is_some();
        let welcome = self.client.welcome();
        Some(Update::Event(Box::new(EventView {
            code: *code,
            site: Site::of(&self.server, welcome),
            is_organiser: state.organiser.id == welcome.player.id,
            was_entered: *was_entered,
            received_at: Instant::now(),
            state,
        })))
    }

    fn go_to_pairing(&mut self, event: &EventState) {
        if let Some(me) = event.me.as_ref().filter(|_| self.takes_seats)
            && let Some(room) = me.room
            && self.pairing.replace(room) != Some(room)
        {
            self.client.send(ClientMessage::join(room, me.seat));
        }
    }

    fn show_room(&mut self, state: State) -> Update {
        self.shown = self.joined;
        let own_seat = self.joined.and_then(|(_, seat)| seat);
        // A player who came straight to a pairing's room still needs its event, to be taken to the next.
        if let Some(event) = state.event.filter(|_| own_seat.is_some() && self.followed.is_none()) {
            (self.followed, self.pairing) = (Some((event, true)), Some(state.code));
            self.set_takes_seats(true);
            self.client.send(ClientMessage::join_event(event, false));
        }
        let welcome = self.client.welcome();
        Update::Entered(Box::new(Entry {
            state,
            mine: PerSeat::from_fn(|seat| Some(seat) == own_seat),
            site: Some(Site::of(&self.server, welcome)),
        }))
    }
}

fn without_token(text: &str) -> String {
    let mut message: serde_json::Map<_, _> = serde_json::from_str(text).unwrap_or_default();
    message.remove("token");
    serde_json::Value::Object(message).to_string()
}
