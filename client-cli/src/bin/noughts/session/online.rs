//! A room on a server.

use std::collections::VecDeque;

use anyhow::{Context, Result, anyhow, bail};
use futures_util::future::{BoxFuture, join_all};
use noughts_client::{Client, Event, Server};
use noughts_protocol::{ClientMessage, ErrorKind, HeldSeat, RoomCode, ServerMessage, State};
use noughts_rules::{PerSeat, Seat};

use super::update::Update;
use super::view::{Invitation, RoomView};
use crate::files::{Account, Identity};
use crate::settings::Settings;
use crate::words::printable;

pub struct Online {
    client: Client,
    server: Server,
    room: Option<(RoomCode, Option<Seat>)>,
    is_connected: bool,
    /// Update that has been heard and not yet passed on.
    backlog: VecDeque<Update>,
    fetching: Option<BoxFuture<'static, Update>>,
}

impl Online {
    /// Enters a room, and waits for its first state.
    pub async fn enter(settings: &Settings, server: Server, request: ClientMessage) -> Result<(Online, RoomView)> {
        let client = connect(settings, &server).await?;
        let public =
            client.welcome().public_url.as_ref().and_then(|url| url.parse().ok()).unwrap_or_else(|| server.clone());
        client.send(request);
        let mut session =
            Online { client, server, room: None, is_connected: true, backlog: VecDeque::new(), fetching: None };
        let state = session.first_state().await?;
        let seat = session.room.and_then(|(_, seat)| seat);
        let invitation =
            Invitation { link: format!("{public}/r/{}", state.code), works_elsewhere: !public.is_loopback() };
        Ok((session, RoomView::new(state, PerSeat::from_fn(|each| Some(each) == seat), Some(invitation))))
    }

    async fn first_state(&mut self) -> Result<State> {
        loop {
            let event = self.client.next().await;
            match self.apply(event) {
                Some(Update::State(state)) => return Ok(*state),
                Some(Update::Refused(error)) if error.kind == ErrorKind::RoomFull => {
                    bail!("{error} Use `noughts watch` for that, or `noughts create` for a game of your own.")
                }
                Some(Update::Refused(error)) => return Err(anyhow!(error).context(self.server.to_string())),
                Some(Update::Removed(reason)) => bail!(reason),
                Some(Update::Replaced) => bail!("This game is open elsewhere."),
                _ => {}
            }
        }
    }

    pub fn send(&self, request: ClientMessage) {
        self.client.send(request);
    }

    pub fn ask_for_record(&mut self, game: &str) {
        let (server, route) = (self.server.clone(), format!("/api/games/{game}"));
        self.fetching = Some(Box::pin(async move {
            server.get(&route).await.map_or_else(|cause| Update::Notice(cause.to_string()), Update::Record)
        }));
    }

    pub fn refuse(&mut self, reason: &str) {
        self.backlog.extend([Update::Notice(reason.into()), Update::Settled]);
    }

    pub async fn next_update(&mut self) -> Update {
        loop {
            if let Some(update) = self.backlog.pop_front() {
                return update;
            }
            tokio::select! {
                event = self.client.next() => {
                    let update = self.apply(event);
                    self.backlog.extend(update);
                }
                Some(update) = futures_util::future::OptionFuture::from(self.fetching.as_mut()) => {
                    self.fetching = None;
                    return update;
                }
            }
        }
    }

    pub fn retry_now(&self) {
        self.client.retry_now();
    }

    fn apply(&mut self, event: Event) -> Option<Update> {
        let message = match event {
            Event::Message { message, text, .. } => {
                self.backlog.push_back(Update::Json(without_token(&text)));
                message
            }
            Event::Settled => return Some(Update::Settled),
            Event::Reconnecting | Event::Reconnected => {
                self.is_connected = event == Event::Reconnected;
                return Some(if self.is_connected { Update::Reconnected } else { Update::Reconnecting });
            }
            _ => return None,
        };
        match message {
            ServerMessage::Joined { code, seat, .. } => {
                self.room = Some((code, seat));
                None
            }
            ServerMessage::State(state) if state.players == PerSeat::default() => {
                Some(Update::Removed("Everyone has left the room.".into()))
            }
            ServerMessage::State(state) => Some(Update::State(state)),
            ServerMessage::Left => Some(Update::Left),
            ServerMessage::Error(error) if error.kind == ErrorKind::Replaced => Some(Update::Replaced),
            // The only request made while reconnecting is for the seat.
            ServerMessage::Error(error) if !self.is_connected => Some(Update::Removed(error.message)),
            ServerMessage::Error(error) => Some(Update::Refused(error)),
            _ => None,
        }
    }
}

/// Says hello with this server's token, and no other's, and stores the token if it is new.
async fn connect(settings: &Settings, server: &Server) -> Result<Client> {
    let name = Some(settings.name()?.to_string());
    let mut token = Identity::read(&settings.home)?.account(server).map(|account| account.token.clone());
    loop {
        let client = Client::connect(server.clone(), name.clone(), token).await?;
        let welcome = client.welcome();
        let account =
            Account { url: server.to_string(), token: welcome.token.clone(), player_id: welcome.player.id.clone() };
        let stored = Identity::remember_account(&settings.home, account)?;
        if stored.token == welcome.token {
            return Ok(client);
        }
        // Another terminal was issued a token at the same moment, and stored it first.
        token = Some(stored.token);
    }
}

fn without_token(text: &str) -> String {
    let mut message: serde_json::Map<_, _> = serde_json::from_str(text).unwrap_or_default();
    message.remove("token");
    serde_json::Value::Object(message).to_string()
}

pub struct Unfinished {
    pub server: Server,
    pub held: HeldSeat,
}

impl Unfinished {
    pub fn request(&self) -> ClientMessage {
        ClientMessage::join(self.held.code, Some(self.held.seat))
    }

    pub fn label(&self) -> String {
        let room = format!("{}, room {}", printable(&self.held.variant), self.held.code.spaced());
        self.held
            .opponent
            .as_ref()
            .map_or(format!("Resume waiting ({room})"), |name| format!("Resume against {name} ({room})"))
    }
}

/// Each known server's answer, starting with the server where the player last sat.
pub async fn unfinished_games(settings: &Settings) -> Result<Vec<Result<Vec<Unfinished>>>> {
    let identity = Identity::read(&settings.home)?;
    let ask = async |server: Server| {
        let token = identity.account(&server).context("no token")?.token.clone();
        let client = Client::connect(server.clone(), None, Some(token)).await?;
        Ok(client
            .welcome()
            .rooms
            .iter()
            .map(|held| Unfinished { server: server.clone(), held: held.clone() })
            .collect())
    };
    Ok(join_all(settings.known_servers()?.into_iter().map(ask)).await)
}
