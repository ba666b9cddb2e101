//! `noughts event`: creating one, and the commands that serve scripts.

use std::io::{self, Write};

use anyhow::{Result, bail, ensure};
use noughts_protocol::{Envelope, EventAction, EventFormat, EventOptions, EventState, Link, LinkKind, ServerMessage};

use crate::account::with_deadline;
use crate::cli::{EventCommand, NewEvent};
use crate::session::action::{self, Action};
use crate::session::update::Update;
use crate::session::{Place, Role, event, locate};
use crate::settings::{Mode, Settings};

pub async fn run(settings: &Settings, command: EventCommand) -> Result<()> {
    match command {
        EventCommand::Create(new) => super::play(settings, Place::create_event(settings, options(new)?).await?).await,
        EventCommand::Start(which) => manage(settings, &which.event.join(" "), EventAction::Start).await,
        EventCommand::Hold(which) => manage(settings, &which.event.join(" "), EventAction::Hold).await,
        EventCommand::Continue(which) => manage(settings, &which.event.join(" "), EventAction::Continue).await,
        EventCommand::End(which) => manage(settings, &which.event.join(" "), EventAction::End).await,
        EventCommand::Standings(which) => standings(settings, &which.event.join(" ")).await,
    }
}

fn options(new: NewEvent) -> Result<EventOptions> {
    // The server passes over what doesn't apply, which would make another event than the one that was meant.
    let is_arena = new.format == EventFormat::Arena;
    ensure!(new.rounds.is_none() || new.format == EventFormat::Swiss, "--rounds is for --format swiss.");
    ensure!(new.minutes.is_none() || is_arena, "--minutes is for --format arena.");
    ensure!(
        new.games.is_none_or(|games| games == 1) || !is_arena,
        "An arena's pairings are one game. Choose another --format."
    );
    Ok(EventOptions {
        format: Some(new.format),
        name: new.title,
        variant: Some(new.game.variant.to_string()),
        clock: new.clock,
        duration_ms: new.minutes.map(|minutes| (minutes * 60_000.0).round() as i64),
        rounds: new.rounds.map(i64::from),
        games: new.games.map(i64::from),
        ..EventOptions::default()
    })
}

async fn manage(settings: &Settings, typed: &str, action: EventAction) -> Result<()> {
    let Place::Lobby(mut lobby) = Place::enter(settings, typed, Role::Spectator).await? else {
        bail!("That code is a room's, not an event's.");
    };
    lobby.perform(&Action::Event(action::EventCommand::Manage(action)));
    let answer = async {
        loop {
            match lobby.next_update().await {
                Update::Settled => return Ok(()),
                Update::Refused(error) => return Err(error.into()),
                Update::Removed(reason) => bail!(reason),
                _ => {}
            }
        }
    };
    with_deadline(&locate(settings, typed)?.0, answer).await?;
    let text = match settings.mode {
        Mode::Json => Envelope::new(ServerMessage::Event(Box::new(lobby.view.event.state)), None).to_json(),
        _ => format!("{}: {}", lobby.view.event.state.settings.name, event::stage(&lobby.view.event.state)),
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}

async fn standings(settings: &Settings, typed: &str) -> Result<()> {
    let (server, key) = match typed.parse::<Link>() {
        Ok(link) if link.kind == LinkKind::EventResults => (settings.server_of(&link)?, link.id),
        _ => locate(settings, typed).map(|(server, code)| (server, code.to_string()))?,
    };
    let (route, mut out) = (format!("/api/events/{key}"), io::stdout());
    if settings.mode == Mode::Json {
        return Ok(writeln!(out, "{}", server.get::<serde_json::Value>(&route).await?)?);
    }
    let state: EventState = server.get(&route).await?;
    writeln!(out, "{}: {}", state.settings.name, event::stage(&state))?;
    Ok(event::standings_sentences(&state, &state.standings).iter().try_for_each(|line| writeln!(out, "{line}"))?)
}
