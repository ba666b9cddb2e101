//! A room on a server.

use std::collections::VecDeque;

use anyhow::{Context, Result, anyhow, bail};
use futures_util::future::{BoxFuture, join_all};
use noughts::{Client, Event, Server};
use noughts_protocol::{ClientMessage, ErrorKind, HeldSeat, RoomCode, ServerMessage, State};
use noughts_rules::{PerSeat, Seat};

use super::{News, Table};
use crate::files::{Account, Home, Identity};
use crate::order::Order;
use crate::setting::Setting;
use crate::sitting::{Invitation, Sitting};
use crate::words::printable;

pub struct Online {
    client: Client,
    server: Server,
    home: Home,
    room: Option<(RoomCode, Option<Seat>)>,
    is_connected: bool,
    /// News that has been heard and not yet passed on.
    backlog: VecDeque<News>,
    fetching: Option<BoxFuture<'static, News>>,
}

impl Online {
    /// Enters a room, and waits for its first state.
    pub async fn enter(setting: &Setting, server: Server, request: ClientMessage) -> Result<(Table, Sitting)> {
        let client = connect(setting, &server).await?;
        let public =
            client.welcome().public_url.as_ref().and_then(|url| url.parse().ok()).unwrap_or_else(|| server.clone());
        client.send(request);
        let home = setting.home.clone();
        let mut table =
            Online { client, server, home, room: None, is_connected: true, backlog: VecDeque::new(), fetching: None };
        let state = table.first_state().await?;
        let seat = table.room.and_then(|(_, seat)| seat);
        let invitation =
            Invitation { link: format!("{public}/r/{}", state.code), works_elsewhere: !public.is_loopback() };
        Ok((
            Table::Online(Box::new(table)),
            Sitting::new(state, PerSeat::from_fn(|each| Some(each) == seat), Some(invitation)),
        ))
    }

    async fn first_state(&mut self) -> Result<State> {
        loop {
            let event = self.client.next().await;
            match self.hear(event) {
                Some(News::State(state)) => return Ok(*state),
                Some(News::Refused(error)) if error.kind == ErrorKind::RoomFull => {
                    bail!("{error} Use `noughts watch` for that, or `noughts create` for a game of your own.")
                }
                Some(News::Refused(error)) => return Err(anyhow!(error).context(self.server.to_string())),
                Some(News::Ejected(reason)) => bail!(reason),
                Some(News::Replaced) => bail!("This game is open elsewhere."),
                _ => {}
            }
        }
    }

    pub fn give(&mut self, order: Order, state: &State) {
        let round = state.round;
        self.client.send(match (order, self.room) {
            (Order::Move(text), _) => ClientMessage::play(round, state.position.ply, text),
            (Order::Resign, _) => ClientMessage::resign(round),
            (Order::Claim, _) => ClientMessage::claim(round),
            (Order::Rematch, _) => ClientMessage::rematch(round, true),
            (Order::Decline, _) => ClientMessage::rematch(round, false),
            (Order::Leave, _) => ClientMessage::Leave,
            (Order::PlayHere, Some((code, seat))) => ClientMessage::join(code, seat),
            (Order::Rename(name), _) => {
                let unsaved = Identity::remember_name(&self.home, &name).err();
                self.backlog.extend(unsaved.map(|cause| News::Remark(format!("{cause:#}"))));
                ClientMessage::rename(name.as_str())
            }
            (Order::Review, _) => {
                let (server, route) =
                    (self.server.clone(), format!("/api/games/{}", state.game.as_deref().unwrap_or_default()));
                let record = async move { server.get(&route).await };
                self.fetching = Some(Box::pin(async {
                    record.await.map_or_else(|cause| News::Remark(cause.to_string()), News::Record)
                }));
                return;
            }
            _ => {
                return self
                    .backlog
                    .extend([News::Remark("Undo and hints are for games on this device.".into()), News::Settled]);
            }
        });
    }

    pub async fn news(&mut self) -> News {
        loop {
            if let Some(news) = self.backlog.pop_front() {
                return news;
            }
            tokio::select! {
                event = self.client.next() => {
                    let news = self.hear(event);
                    self.backlog.extend(news);
                }
                Some(news) = futures_util::future::OptionFuture::from(self.fetching.as_mut()) => {
                    self.fetching = None;
                    return news;
                }
            }
        }
    }

    pub fn retry_now(&self) {
        self.client.retry_now();
    }

    fn hear(&mut self, event: Event) -> Option<News> {
        let message = match event {
            Event::Message { message, text, .. } => {
                self.backlog.push_back(News::Json(without_token(&text)));
                message
            }
            Event::Settled => return Some(News::Settled),
            Event::Reconnecting | Event::Reconnected => {
                self.is_connected = event == Event::Reconnected;
                return Some(if self.is_connected { News::Reconnected } else { News::Reconnecting });
            }
            _ => return None,
        };
        match message {
            ServerMessage::Joined { code, seat, .. } => {
                self.room = Some((code, seat));
                None
            }
            ServerMessage::State(state) if state.players == PerSeat::default() => {
                Some(News::Ejected("Everyone has left the room.".into()))
            }
            ServerMessage::State(state) => Some(News::State(state)),
            ServerMessage::Left => Some(News::Left),
            ServerMessage::Error(error) if error.kind == ErrorKind::Replaced => Some(News::Replaced),
            // The only request made while reconnecting is for the seat.
            ServerMessage::Error(error) if !self.is_connected => Some(News::Ejected(error.message)),
            ServerMessage::Error(error) => Some(News::Refused(error)),
            _ => None,
        }
    }
}

/// Says hello with this server's token, and no other's, and stores the token if it is new.
async fn connect(setting: &Setting, server: &Server) -> Result<Client> {
    let name = Some(setting.name()?.to_string());
    let mut token = Identity::read(&setting.home)?.account(server).map(|account| account.token.clone());
    loop {
        let client = Client::connect(server.clone(), name.clone(), token).await?;
        let welcome = client.welcome();
        let account =
            Account { url: server.to_string(), token: welcome.token.clone(), player_id: welcome.player.id.clone() };
        let stored = Identity::remember_account(&setting.home, account)?;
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
pub async fn unfinished_games(setting: &Setting) -> Result<Vec<Result<Vec<Unfinished>>>> {
    let identity = Identity::read(&setting.home)?;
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
    Ok(join_all(setting.known_servers()?.into_iter().map(ask)).await)
}
