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
    ClientMessage, ErrorKind, EventRequest, EventState, RoomCode, RoomRequest, ServerMessage, SessionRequest, State,
};
use noughts_rules::{PerSeat, Seat};
use serde::de::DeserializeOwned;

use super::event::EventView;
use super::update::{RoomEntry, Update};
use crate::files::{Home, Identity, Playing};
use crate::settings::Settings;
use crate::share::Site;
use crate::{account, devices, survey};

/// With this many games, a record is worth a key.
const RECORD_WORTH_KEEPING: u64 = 3;
const SEAT_FREED_WHILE_AWAY: &str = "Your seat was freed while you were away, so you are no longer in this room.";

pub struct Online {
    client: Client,
    server: Server,
    home: Home,
    /// The room and seat of the latest `joined`, and those that the player has been shown.
    joined: Option<(RoomCode, Option<Seat>)>,
    shown: Option<(RoomCode, Option<Seat>)>,
    is_connected: bool,
    leaving: Leaving,
    /// Whether the player came to play anyone.
    is_with_strangers: bool,
    /// Whether the server has refused to take this player back.
    is_rejected: bool,
    followed_event: Option<RoomCode>,
    /// The number by which events know this device.
    device: u64,
    /// Whether this terminal came to play in the event. One that only shows it must not take the player's seats.
    wants_seats: bool,
    /// Whether the event says that another of the player's devices takes their seats.
    plays_elsewhere: bool,
    /// The pairing's room that was last asked for.
    pairing: Option<RoomCode>,
    updates: VecDeque<Update>,
    fetches: FuturesUnordered<BoxFuture<'static, Option<Update>>>,
    _playing: Playing,
}

/// Whether the player has asked to leave. A `left` that they didn't ask for means that their seat was freed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Leaving {
    No,
    ForGood,
    /// A `seek` follows the `leave`, so the player stays on the screen until it has led to another room.
    ToSeekAgain,
}

/// What a request to enter has led to.
pub enum Arrival {
    Room(Box<RoomEntry>),
    Event(Box<EventView>),
}

impl Online {
    /// Enters a room or an event, and waits for its first state.
    pub async fn enter(settings: &Settings, server: &Server, request: ClientMessage) -> Result<(Online, Arrival)> {
        let mut online = Online {
            client: account::sign_in(settings, server).await?,
            server: server.clone(),
            home: settings.home.clone(),
            joined: None,
            shown: None,
            is_connected: true,
            leaving: Leaving::No,
            is_with_strangers: false,
            is_rejected: false,
            followed_event: None,
            device: settings.home.update(Identity::device)?,
            wants_seats: false,
            plays_elsewhere: false,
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
                Some(Update::Refused(error)) if error.kind == ErrorKind::NotAPlayer => bail!(SEAT_FREED_WHILE_AWAY),
                Some(Update::Refused(error)) => return Err(anyhow!(error).context(server.to_string())),
                Some(Update::Removed(reason)) => bail!(reason),
                Some(Update::Replaced) => bail!("This game is open elsewhere."),
                _ => {}
            }
        }
    }

    pub fn send(&mut self, mut request: ClientMessage) {
        match &mut request {
            ClientMessage::Room(RoomRequest::Leave) => self.leaving = Leaving::ForGood,
            ClientMessage::Session(SessionRequest::Seek(_)) => {
                self.is_with_strangers = true;
                if self.leaving == Leaving::ForGood {
                    self.leaving = Leaving::ToSeekAgain;
                }
            }
            ClientMessage::Event(EventRequest::JoinEvent { play: Some(true), device, .. }) => {
                *device = Some(self.device);
                // The answer names the player's room, if they have one, which is then joined afresh.
                if !self.takes_seats() {
                    self.pairing = None;
                }
                self.set_wants_seats(true);
            }
            ClientMessage::Event(EventRequest::JoinEvent { .. } | EventRequest::CreateEvent(_)) => self.attend(),
            _ => {}
        }
        self.client.send(request);
    }

    /// Sends a request, and waits until it has been dealt with. Whatever else arrives is kept for `next_update`.
    pub async fn send_and_wait(&mut self, request: ClientMessage) -> Result<()> {
        self.send(request);
        loop {
            let event = self.client.next().await;
            match self.translate(event) {
                Some(Update::Settled) => return Ok(()),
                Some(Update::Refused(error)) => return Err(anyhow!(error).context(self.server.to_string())),
                Some(Update::Removed(reason)) => bail!(reason),
                update => self.updates.extend(update),
            }
        }
    }

    /// Plays the event's games here from now on, unless another device does. It neither enters nor ends a pause.
    pub fn take_seats(&mut self, event: &EventState) {
        self.set_wants_seats(true);
        self.go_to_pairing(event);
    }

    fn set_wants_seats(&mut self, wants_seats: bool) {
        self.wants_seats = wants_seats;
        self.attend();
    }

    /// Tells the server whether games are played here, so that a terminal which only shows the event doesn't get its
    /// owner paired.
    fn attend(&self) {
        self.client.send(EventRequest::Attend { present: self.takes_seats() }.into());
    }

    pub fn takes_seats(&self) -> bool {
        self.wants_seats && !self.plays_elsewhere
    }

    /// Forgets the room that was shown, so that the next `joined` leads into a room, even if it is the same one.
    pub fn forget_room(&mut self) {
        self.leaving = Leaving::No;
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

    /// Only a `welcome` lists a player's seats, so this opens a second connection. A failure passes in silence.
    pub fn ask_for_waiting_games(&mut self) {
        let (home, server) = (self.home.clone(), self.server.clone());
        self.fetches.push(Box::pin(async move {
            let client = account::connect(&home, &server, None).await.ok()?;
            Some(Update::WaitingGames(survey::waiting_games(&client.welcome().rooms)))
        }));
    }

    /// Offers a key, once ever, if the player's record has grown enough.
    pub fn offer_key(&mut self) {
        if !devices::is_key_offer_due(&self.home, self.client.welcome()) {
            return;
        }
        let (home, server, welcome) = (self.home.clone(), self.server.clone(), self.client.welcome().clone());
        self.fetches.push(Box::pin(async move {
            let profile = server.get_as(&format!("/api/players/{}", welcome.player.id), &welcome.token).await;
            profile.ok().filter(|profile: &Profile| profile.tally.games() >= RECORD_WORTH_KEEPING)?;
            devices::offer_key(&home, &welcome).map(|offer| Update::Notice(offer.into()))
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
                if seat.is_some() && self.pairing == Some(code) && !self.wants_seats {
                    self.set_wants_seats(true);
                }
                self.joined = Some((code, seat));
                return None;
            }
            ServerMessage::EventJoined { code } => {
                self.followed_event = Some(code);
                return None;
            }
            ServerMessage::Welcome(welcome) => {
                account::note_name(&self.home, &self.server, &welcome.player.name);
                return None;
            }
            ServerMessage::Event(state) => return self.show_event(*state),
            ServerMessage::State(state) if state.players == PerSeat::default() => {
                Update::Removed("The room has closed.".into())
            }
            ServerMessage::State(state) if self.shown != self.joined => self.show_room(*state),
            ServerMessage::State(state) => Update::State(state),
            ServerMessage::Hint(best) => Update::Hint(best.notation.parse().ok()?),
            ServerMessage::Left if self.leaving == Leaving::ForGood => Update::Left,
            ServerMessage::Left if self.leaving == Leaving::ToSeekAgain => {
                self.joined = None;
                return None;
            }
            ServerMessage::Left => Update::Removed("Your seat was freed, so you are no longer in this room.".into()),
            ServerMessage::Error(error) if error.kind == ErrorKind::Replaced => {
                self.set_wants_seats(false);
                Update::Replaced
            }
            // The new seek was refused, and the old room has been left already.
            ServerMessage::Error(error) if self.leaving == Leaving::ToSeekAgain && self.joined.is_none() => {
                Update::Removed(error.message)
            }
            // The only request made while reconnecting is for the seat.
            ServerMessage::Error(error) if !self.is_connected && error.kind == ErrorKind::NotAPlayer => {
                Update::Removed(SEAT_FREED_WHILE_AWAY.into())
            }
            ServerMessage::Error(error) if !self.is_connected => Update::Removed(error.message),
            ServerMessage::Error(error) => Update::Refused(error),
            _ => return None,
        })
    }

    fn show_event(&mut self, state: EventState) -> Option<Update> {
        let welcome = self.client.welcome();
        let event = EventView {
            code: self.followed_event?,
            site: Site::of(&self.server, welcome),
            is_organiser: state.organiser.id == welcome.player.id,
            device: self.device,
            received_at: Instant::now(),
            state,
        };
        if self.plays_elsewhere != event.plays_elsewhere() {
            self.plays_elsewhere = event.plays_elsewhere();
            self.attend();
        }
        self.go_to_pairing(&event.state);
        Some(Update::Event(Box::new(event)))
    }

    fn go_to_pairing(&mut self, event: &EventState) {
        if let Some(me) = event.me.as_ref().filter(|_| self.takes_seats())
            && let Some(room) = me.room
            && self.pairing.replace(room) != Some(room)
        {
            self.client.send(ClientMessage::join(room, me.seat));
        }
    }

    fn show_room(&mut self, state: State) -> Update {
        self.shown = self.joined;
        self.is_with_strangers |= state.seeking;
        if self.leaving == Leaving::ToSeekAgain {
            self.leaving = Leaving::No;
        }
        let own_seat = self.joined.and_then(|(_, seat)| seat);
        // A player who came straight to a pairing's room still needs its event, to be taken to the next.
        if let Some(event) = state.event.filter(|_| own_seat.is_some() && self.followed_event.is_none()) {
            self.followed_event = Some(event);
            self.pairing = Some(state.code);
            self.set_wants_seats(true);
            self.client.send(ClientMessage::join_event(event, false));
        }
        let welcome = self.client.welcome();
        Update::Entered(Box::new(RoomEntry {
            state,
            mine: PerSeat::from_fn(|seat| Some(seat) == own_seat),
            site: Some(Site::of(&self.server, welcome)),
            is_with_strangers: self.is_with_strangers,
        }))
    }
}

fn without_token(text: &str) -> String {
    let mut message: serde_json::Map<_, _> = serde_json::from_str(text).unwrap_or_default();
    message.remove("token");
    serde_json::Value::Object(message).to_string()
}
