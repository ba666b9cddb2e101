//! The rooms and events that a player can go back to, on all the servers that they know.

use std::time::Duration;

use anyhow::{Context, Result};
use futures_util::future::join_all;
use noughts_client::Server;
use noughts_protocol::{Challenge, Feature, HeldSeat, OwnEvent, RoomCode, Status};

use crate::settings::Settings;
use crate::share::{ShareLink, Site};
use crate::{account, words};

/// How long a player who is quitting is kept, to be told of their other games.
const PARTING_TIMEOUT: Duration = Duration::from_secs(2);

/// A room or an event to go back to.
#[derive(Clone)]
pub struct Resumable {
    pub server: Server,
    pub destination: Destination,
}

#[derive(Clone)]
pub enum Destination {
    Room(HeldSeat),
    Event(OwnEvent),
    Challenge(Challenge),
}

/// What the servers said.
pub struct Survey {
    /// The most pressing comes first. Among equals, that is the one on the server where the player last sat.
    pub resumable: Vec<Resumable>,
    /// An error for each server that couldn't be asked.
    pub failures: Vec<anyhow::Error>,
    /// False if the server on which new games are made has said that it offers none against strangers.
    pub has_seek: bool,
    /// Whether the player has a group on that server.
    pub has_groups: bool,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Priority {
    /// A game whose clock needs watching, whoever is to move.
    QuickGame,
    /// With the milliseconds that the player has left, so that the most pressing comes first.
    YourTurn(u64),
    GameUnderWay,
    Event,
    Challenge,
    RematchAsked,
    SlowGameOfTheirTurn,
    EmptyRoom,
    BetweenGames,
}

impl Resumable {
    pub fn link(&self) -> ShareLink {
        let site = Site(self.server.clone());
        match &self.destination {
            Destination::Room(held) => site.room_link(held.code),
            Destination::Event(event) => site.event_link(event.code),
            Destination::Challenge(challenge) => site.room_link(challenge.code),
        }
    }
}

impl Destination {
    /// Whether it is an event that a member may not have entered yet.
    pub fn is_invitation(&self) -> bool {
        matches!(self, Destination::Event(event) if event.group.is_some() && !event.is_organiser)
    }

    pub fn waits_for_a_move(&self) -> bool {
        matches!(self, Destination::Room(held) if held.your_turn)
    }

    /// `None` for a room that nobody waits in: a finished game against the computer, or a seek that was given up.
    fn priority(&self) -> Option<Priority> {
        let held = match self {
            Destination::Room(held) => held,
            Destination::Event(_) => return Some(Priority::Event),
            Destination::Challenge(_) => return Some(Priority::Challenge),
        };
        let is_slow = held.clock.is_some_and(|clock| clock.control.is_slow());
        match held.status {
            Status::Playing if held.clock.is_some() && !is_slow => Some(Priority::QuickGame),
            Status::Playing if held.your_turn => Some(Priority::YourTurn(time_left(held).unwrap_or(u64::MAX))),
            Status::Playing if is_slow => Some(Priority::SlowGameOfTheirTurn),
            Status::Playing => Some(Priority::GameUnderWay),
            Status::Waiting => (!held.seeking).then_some(Priority::EmptyRoom),
            Status::Over if held.against_computer => None,
            Status::Over if held.rematch_asked => Some(Priority::RematchAsked),
            Status::Over => Some(Priority::BetweenGames),
        }
    }

    pub fn label(&self) -> String {
        let held = match self {
            Destination::Room(held) => held,
            Destination::Event(event) => {
                let verb = if self.is_invitation() { "Play in" } else { "Resume" };
                return format!("{verb} {} (event {})", event.name, event.code.spaced());
            }
            Destination::Challenge(Challenge { code, from, variant }) => {
                return format!("{} challenges you ({}, room {})", from.name, words::game(variant), code.spaced());
            }
        };
        let what = match (&held.opponent, time_left(held).map(words::time_left)) {
            (None, _) => "Waiting for a friend to join".to_owned(),
            (Some(name), _) if held.rematch_asked => format!("{name} wants a rematch"),
            (Some(name), _) if held.status == Status::Over => format!("Play {name} again"),
            (Some(name), Some(time)) if held.your_turn => format!("Your turn against {name}: you have {time} left"),
            (Some(name), None) if held.your_turn => format!("Your turn against {name}"),
            (Some(name), Some(time)) => format!("Waiting for {name}, who has {time} left"),
            (Some(name), None) => format!("Waiting for {name} to move"),
        };
        format!("{what} ({}, room {})", words::game(&held.variant), held.code.spaced())
    }

    /// The rows of a game under way, if they are few enough to show in a list.
    pub fn small_board(&self) -> &[String] {
        match self {
            Destination::Room(held) if held.status == Status::Playing && held.board.len() <= 5 => &held.board,
            _ => &[],
        }
    }
}

/// The time of whoever is on the clock.
fn time_left(held: &HeldSeat) -> Option<u64> {
    held.clock.and_then(|clock| Some(clock.left_ms(clock.running?, 0)))
}

/// Of these seats, those whose turn it is, with the least time first.
pub fn waiting_games(seats: &[HeldSeat]) -> Vec<HeldSeat> {
    let mut waiting: Vec<_> = seats.iter().filter(|held| held.your_turn).cloned().collect();
    waiting.sort_by_key(|held| time_left(held).unwrap_or(u64::MAX));
    waiting
}

/// What to tell a player who quits this room, if other games wait for them.
pub async fn about_other_games(settings: &Settings, room: RoomCode) -> Option<String> {
    let survey = tokio::time::timeout(PARTING_TIMEOUT, run(settings)).await.ok()?.ok()?;
    let is_other =
        |each: &&Resumable| matches!(&each.destination, Destination::Room(held) if held.your_turn && held.code != room);
    let others: Vec<_> = survey.resumable.iter().filter(is_other).collect();
    let next = others.first()?;
    // `resume` opens the most pressing of all, which may be the game that was just quit.
    let command = match survey.resumable.first().filter(is_other) {
        Some(_) => settings.resume_command(),
        None => format!("{} --list", settings.resume_command()),
    };
    Some(format!("{} For the next: {command}\n  {}", words::waiting_games(others.len()), next.destination.label()))
}

pub async fn run(settings: &Settings) -> Result<Survey> {
    let servers = settings.known_servers().context("can't look for unfinished games")?;
    let answers = join_all(servers.iter().map(|server| account::connect(&settings.home, server, None))).await;
    let mut survey = Survey { resumable: Vec::new(), failures: Vec::new(), has_seek: true, has_groups: false };
    for (server, answer) in servers.iter().zip(answers) {
        let client = match answer {
            Ok(client) => client,
            Err(cause) => {
                survey.failures.push(cause);
                continue;
            }
        };
        let welcome = client.welcome();
        let rooms = welcome.rooms.iter().cloned().map(Destination::Room);
        let events = welcome.events.iter().cloned().map(Destination::Event);
        let challenges = welcome.challenges.iter().cloned().map(Destination::Challenge);
        let destinations = rooms.chain(events).chain(challenges).filter(|destination| destination.priority().is_some());
        survey.resumable.extend(destinations.map(|destination| Resumable { server: server.clone(), destination }));
        if settings.server()?.to_string() == server.to_string() {
            survey.has_seek = welcome.features.contains(&Feature::Seek);
            survey.has_groups = !welcome.groups.is_empty();
            account::note_name(&settings.home, server, &welcome.player.name);
        }
    }
    survey.resumable.sort_by_key(|each| each.destination.priority());
    Ok(survey)
}
