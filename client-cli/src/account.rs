//! Signing in to a server with the right token, and finding the games that wait there.

use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use futures_util::future::join_all;
use noughts_client::{Client, ClientError, Server};
use noughts_protocol::api::RoomDetails;
use noughts_protocol::{Error, ErrorKind, Feature, HeldSeat, Name, OwnEvent};
use tokio::time::timeout;

use crate::files::{Home, Identity};
use crate::settings::Settings;
use crate::words;

/// For one errand to a server, from dialling to its answer.
const GIVE_UP_AFTER: Duration = Duration::from_secs(18);
/// For an address that may no longer be in use.
const OLD_ADDRESS_TIMEOUT: Duration = Duration::from_secs(3);

/// The client reconnects without end, which suits a game but not someone who is waiting to get into one.
pub async fn with_deadline<T>(server: &Server, errand: impl Future<Output = Result<T>>) -> Result<T> {
    let late = |_| anyhow!("{server} didn't answer in {} s", GIVE_UP_AFTER.as_secs());
    timeout(GIVE_UP_AFTER, errand).await.map_err(late)?
}

/// Says hello with this server's token, and no other's, and stores the token if it is new.
pub async fn sign_in(settings: &Settings, server: &Server, name: &Name) -> Result<Client> {
    let home = &settings.home;
    if server.is_secure() && token_for(home, server)?.is_none() {
        ask_old_addresses(settings, server).await?;
    }
    let client = connect(home, server, Some(name)).await?;
    let stored = home.update(|identity: &mut Identity| identity.remember(server, client.welcome()))?;
    if stored == client.welcome().token {
        return Ok(client);
    }
    // Another terminal was issued a token at the same moment, and stored it first.
    connect(home, server, Some(name)).await
}

/// Says why a server won't have this player, and forgets a token that will never work again.
pub fn handle_rejection(home: &Home, server: &Server, token: &str, rejection: &Error) -> String {
    if rejection.kind != ErrorKind::BadToken {
        return format!("{server}: {rejection}");
    }
    let outlook = match forget_token(home, server, token) {
        Ok(()) => "Next time you will be a new player there; `noughts link CODE` makes you the old one again.".into(),
        Err(cause) => format!("{cause:#}"),
    };
    format!("This device was signed out of {server}, or its player was deleted. {outlook}")
}

/// Leaves alone any other token that has been stored for the server since.
pub fn forget_token(home: &Home, server: &Server, token: &str) -> Result<()> {
    home.update(|identity: &mut Identity| {
        if identity.account(server).is_some_and(|account| account.token == token) {
            identity.forget(server);
        }
    })
}

fn token_for(home: &Home, server: &Server) -> Result<Option<String>> {
    Ok(home.read::<Identity>()?.account(server).map(|account| account.token.clone()))
}

async fn connect(home: &Home, server: &Server, name: Option<&Name>) -> Result<Client> {
    let token = token_for(home, server)?;
    match Client::connect(server.clone(), name.map(Name::to_string), token.clone()).await {
        Err(ClientError::Refused(rejection)) => {
            Err(anyhow!(handle_rejection(home, server, &token.unwrap_or_default(), &rejection)))
        }
        client => Ok(client?),
    }
}

/// A server that has moved behind TLS, on another port or path, says so when it is asked at its old address.
async fn ask_old_addresses(settings: &Settings, server: &Server) -> Result<()> {
    let known = settings.all_known_servers()?;
    for old in known.iter().filter(|old| old.host() == server.host() && !old.is_secure()) {
        if let Ok(Ok(client)) = timeout(OLD_ADDRESS_TIMEOUT, connect(&settings.home, old, None)).await {
            settings.home.update(|identity: &mut Identity| identity.remember(old, client.welcome()))?;
        }
    }
    Ok(())
}

/// A seat, or a part in an event, that is being kept.
#[derive(Clone)]
pub struct Unfinished {
    pub server: Server,
    pub kept: Kept,
}

#[derive(Clone)]
pub enum Kept {
    Seat(HeldSeat),
    Event(OwnEvent),
}

/// What the servers that a player knows have for them.
pub struct Survey {
    /// Games under way, then events, then empty rooms; and within each, the server where the player last sat first.
    pub unfinished: Vec<Unfinished>,
    /// Of servers that couldn't be asked.
    pub failures: Vec<anyhow::Error>,
    /// False if the server on which new games are made has said that it offers none against strangers.
    pub has_seek: bool,
}

impl Unfinished {
    pub fn label(&self) -> String {
        let held = match &self.kept {
            Kept::Seat(held) => held,
            Kept::Event(event) => return format!("Resume {} (event {})", event.name, event.code.spaced()),
        };
        let room = format!("{}, room {}", words::game(&held.variant), held.code.spaced());
        match &held.opponent {
            Some(name) => format!("Resume against {name} ({room})"),
            None => format!("Resume waiting ({room})"),
        }
    }

    /// The name on the seat, if one profile holds both and so can't tell which of two people is returning.
    pub async fn name_in_shared_room(&self) -> Option<Name> {
        let Kept::Seat(held) = &self.kept else { return None };
        held.opponent.as_ref()?;
        let room: RoomDetails = self.server.get(&format!("/api/rooms/{}", held.code)).await.ok()?;
        let [own, other] = [held.seat, held.seat.other()].map(|seat| room.state.players[seat].as_ref());
        (own?.id == other?.id).then_some(own?.name.clone())
    }
}

pub async fn survey(settings: &Settings) -> Result<Survey> {
    let servers = settings.known_servers().context("can't look for unfinished games")?;
    let answers = join_all(servers.iter().map(|server| connect(&settings.home, server, None))).await;
    let (mut unfinished, mut failures, mut has_seek) = (Vec::new(), Vec::new(), true);
    for (server, answer) in servers.iter().zip(answers) {
        match answer {
            Ok(client) => {
                let welcome = client.welcome();
                let (seats, events) = (welcome.rooms.iter().cloned(), welcome.events.iter().cloned());
                let kept = seats.map(Kept::Seat).chain(events.map(Kept::Event));
                unfinished.extend(kept.map(|kept| Unfinished { server: server.clone(), kept }));
                if settings.server()?.to_string() == server.to_string() {
                    has_seek = welcome.features.contains(&Feature::Seek);
                }
            }
            Err(cause) => failures.push(cause),
        }
    }
    unfinished.sort_by_key(|each| match &each.kept {
        Kept::Seat(held) if held.opponent.is_some() => 0,
        Kept::Event(_) => 1,
        Kept::Seat(_) => 2,
    });
    Ok(Survey { unfinished, failures, has_seek })
}
