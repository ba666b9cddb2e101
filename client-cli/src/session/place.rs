//! The ways in: to a room, on a server or on this device, or to an event.

use anyhow::{Context, Result};
use noughts_client::Server;
use noughts_engine::Level;
use noughts_protocol::{
    ClientMessage, EventOptions, EventRequest, GroupRequest, Link, LinkKind, Name, RoomCode, RoomOptions,
    SessionRequest, TimeControl,
};
use noughts_rules::{Game, Opening, Seat};

use super::lobby::Lobby;
use super::offline::{Offline, Opponent};
use super::online::{Arrival, Online};
use super::update::Update;
use super::{Backend, Session};
use crate::account::with_deadline;
use crate::settings::Settings;
use crate::survey::{Destination, Resumable};

/// Where a player is. An event takes them from its lobby to a room and back.
pub enum Place {
    Room(Box<Session>),
    Lobby(Box<Lobby>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Player,
    Spectator,
}

impl Place {
    pub async fn create(
        settings: &Settings,
        server: &Server,
        start: &Game,
        clock: Option<TimeControl>,
        computer: Option<Level>,
    ) -> Result<Place> {
        let mut options = room_options(start, clock);
        options.computer = computer.map(|level| level.to_string());
        options.first = Some(start.first()).filter(|&first| first != Seat::X);
        options.moves = (!start.moves().is_empty()).then(|| start.moves().iter().map(ToString::to_string).collect());
        Place::online(settings, server, SessionRequest::Create(options).into()).await
    }

    pub async fn seek(settings: &Settings, start: &Game, clock: Option<TimeControl>) -> Result<Place> {
        let request = SessionRequest::Seek(room_options(start, clock)).into();
        Place::online(settings, &settings.server()?, request).await
    }

    /// Creates a room, and sends a challenge to `opponent` from it.
    pub async fn challenge(
        settings: &Settings,
        server: &Server,
        start: &Game,
        clock: Option<TimeControl>,
        challenge: GroupRequest,
        opponent: &Name,
    ) -> Result<Place> {
        let create = SessionRequest::Create(room_options(start, clock)).into();
        let (mut online, arrival) = with_deadline(server, Online::enter(settings, server, create)).await?;
        with_deadline(server, online.send_and_wait(challenge.into())).await?;
        let mut place = Place::of(settings, online, arrival);
        if let Place::Room(session) = &mut place {
            session.updates.push_back(Update::Notice(format!("{opponent} will find your challenge in their menu.")));
        }
        Ok(place)
    }

    pub async fn create_event(settings: &Settings, server: &Server, options: EventOptions) -> Result<Place> {
        Place::online(settings, server, EventRequest::CreateEvent(options).into()).await
    }

    /// Enters the room or the event that a typed code or a pasted link names.
    pub async fn enter(settings: &Settings, typed: &str, role: Role) -> Result<Place> {
        let (server, code) = locate(settings, typed)?;
        let request = match role {
            _ if typed.parse().is_ok_and(|link: Link| link.kind == LinkKind::Event) => {
                ClientMessage::join_event(code, role == Role::Player)
            }
            Role::Player => ClientMessage::join(code, None),
            Role::Spectator => ClientMessage::watch(code),
        };
        Place::online(settings, &server, request).await
    }

    pub async fn resume(settings: &Settings, Resumable { server, destination }: &Resumable) -> Result<Place> {
        let request = match destination {
            Destination::Room(held) => ClientMessage::join(held.code, Some(held.seat)),
            Destination::Event(event) => ClientMessage::join_event(event.code, false),
            Destination::Challenge(challenge) => ClientMessage::join(challenge.code, None),
        };
        let (mut online, arrival) = with_deadline(server, Online::enter(settings, server, request)).await?;
        if let Arrival::Event(event) = &arrival {
            // An entrant isn't entered again, since that would end their pause.
            if destination.is_invitation() && event.state.me.is_none() && event.state.entry_open {
                drop(online);
                return Place::online(settings, server, ClientMessage::join_event(event.code, true)).await;
            }
            online.take_seats(&event.state);
        }
        Ok(Place::of(settings, online, arrival))
    }

    pub fn offline(settings: &Settings, start: Game, opponent: Opponent) -> Result<Place> {
        let (offline, entry) = Offline::start(settings, start.clone(), opponent)?;
        let mut session = Session::new(settings, Backend::Offline(Box::new(offline)), entry);
        session.room.game = Some(start);
        Ok(Place::Room(Box::new(session)))
    }

    async fn online(settings: &Settings, server: &Server, request: ClientMessage) -> Result<Place> {
        let (online, arrival) = with_deadline(server, Online::enter(settings, server, request)).await?;
        Ok(Place::of(settings, online, arrival))
    }

    fn of(settings: &Settings, online: Online, arrival: Arrival) -> Place {
        let online = Box::new(online);
        match arrival {
            Arrival::Room(entry) => Place::Room(Box::new(Session::new(settings, Backend::Online(online), *entry))),
            Arrival::Event(event) => Place::Lobby(Box::new(Lobby::new(online, *event, None))),
        }
    }
}

/// The server and the code that a typed code or a pasted link names.
pub fn locate(settings: &Settings, typed: &str) -> Result<(Server, RoomCode)> {
    let code = typed.parse().with_context(|| format!("{:?}", typed.trim()))?;
    let server = match typed.parse::<Link>() {
        Ok(link) => settings.server_of(&link)?,
        Err(_) => settings.server()?,
    };
    Ok((server, code))
}

fn room_options(start: &Game, clock: Option<TimeControl>) -> RoomOptions {
    let opening = (start.opening() != Opening::Free).then(|| start.opening().to_string());
    RoomOptions { variant: Some(start.variant().to_string()), opening, clock, ..RoomOptions::default() }
}
