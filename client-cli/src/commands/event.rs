//! `noughts event`: creating one, and the commands that serve scripts.

use std::io::{self, Write};

use anyhow::{Result, bail, ensure};
use noughts_protocol::{
    Envelope, EventAction, EventFormat, EventOptions, EventSettings, EventState, Link, LinkKind, ServerMessage,
};

use crate::account::with_deadline;
use crate::cli::{EventCommand, NewEvent};
use crate::groups::{Among, Group};
use crate::session::action::{self, Action};
use crate::session::update::Update;
use crate::session::{Place, Role, event, locate};
use crate::settings::{Mode, Settings};
use crate::words;

pub async fn run(settings: &Settings, command: EventCommand) -> Result<()> {
    match command {
        EventCommand::Create { new, group: Some(group) } => {
            create_for_group(settings, Group::find(settings, Some(&group), Among::Organised).await?, new).await
        }
        EventCommand::Create { new, group: None } => {
            let options = options(new, None)?;
            super::play(settings, Place::create_event(settings, &settings.server()?, options).await?).await
        }
        EventCommand::Start(which) => manage(settings, &which.event.join(" "), EventAction::Start).await,
        EventCommand::Hold(which) => manage(settings, &which.event.join(" "), EventAction::Hold).await,
        EventCommand::Continue(which) => manage(settings, &which.event.join(" "), EventAction::Continue).await,
        EventCommand::End(which) => manage(settings, &which.event.join(" "), EventAction::End).await,
        EventCommand::Standings(which) => standings(settings, &which.event.join(" ")).await,
    }
}

pub async fn create_for_group(settings: &Settings, group: Group, new: NewEvent) -> Result<()> {
    let last = group.page().await?.last_settings;
    let options = EventOptions { group: Some(group.code.to_string()), ..options(new, last.as_ref())? };
    let server = group.connection.server.clone();
    drop(group);
    super::play(settings, Place::create_event(settings, &server, options).await?).await
}

/// What the flags leave unsaid is as it was `last` time, as far as that suits the format and the game.
fn options(new: NewEvent, last: Option<&EventSettings>) -> Result<EventOptions> {
    let format = new.format.or(last.map(|last| last.format)).unwrap_or_default();
    // The server passes over what doesn't apply, which would make another event than the one that was meant.
    let is_arena = format == EventFormat::Arena;
    ensure!(new.rounds.is_none() || format == EventFormat::Swiss, "--rounds is for --format swiss.");
    ensure!(new.minutes.is_none() || is_arena, "--minutes is for --format arena.");
    ensure!(
        new.games.is_none_or(|games| games == 1) || !is_arena,
        "An arena's pairings are one game. Choose another --format."
    );
    let variant = new.variant.map(|variant| variant.to_string()).or(last.map(|last| last.variant.clone()));
    let same_format = last.filter(|last| last.format == format);
    let same_game = last.filter(|last| Some(&last.variant) == variant.as_ref());
    // A title that the server made up names the game and the format, which may have changed.
    let titled =
        last.filter(|last| last.name.as_str() != format!("{} {}", words::game(&last.variant), last.format.name()));
    let duration_ms = new.minutes.map(|minutes| (minutes * 60_000.0).round() as i64);
    Ok(EventOptions {
        format: Some(format),
        name: new.title.or(titled.map(|last| last.name.to_string())),
        variant,
        opening: new.opening.or(same_game.map(|last| last.opening)).map(|opening| opening.to_string()),
        clock: new.clock.or(same_game.map(|last| last.clock)),
        duration_ms: duration_ms.or(same_format.and_then(|last| Some(last.duration_ms? as i64))),
        rounds: new.rounds.or(same_format.and_then(|last| last.rounds)).map(i64::from),
        games: new.games.or(same_format.map(|last| last.games)).map(i64::from),
        pause_ms: last.map(|last| last.pause_ms as i64),
        show_up_ms: last.map(|last| last.show_up_ms as i64),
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
