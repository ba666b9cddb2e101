//! The player's record on each server that they know, beside the record of this device.

use std::io::{self, Write};

use anyhow::Result;
use futures_util::future::join_all;
use noughts_client::{ClientError, Server};
use noughts_protocol::api::{EventPage, EventSummary, GamePage, GameRecord, Profile};
use serde::Serialize;

use crate::files::{Account, History, Identity};
use crate::games::unless_missing;
use crate::settings::{Mode, Settings};
use crate::words::{self, printable, tally};

/// How many of the latest games, and of the latest events, are shown.
const LISTED: usize = 5;

#[derive(Serialize)]
pub struct Report {
    servers: Vec<OnServer>,
    device: OnDevice,
}

#[derive(Serialize)]
struct OnServer {
    url: String,
    /// This is null before a first counted game, or if the server didn't answer.
    profile: Option<Profile>,
    recent: Vec<GameRecord>,
    events: Vec<EventSummary>,
    error: Option<String>,
}

#[derive(Serialize)]
struct OnDevice {
    profiles: Vec<Profile>,
    recent: Vec<GameRecord>,
    problems: Vec<String>,
}

pub async fn run(settings: &Settings) -> Result<()> {
    let report = Report::gather(settings).await?;
    let text = if settings.mode == Mode::Json { serde_json::to_string(&report)? } else { report.lines().join("\n") };
    Ok(writeln!(io::stdout(), "{text}")?)
}

impl Report {
    pub async fn gather(settings: &Settings) -> Result<Report> {
        let (identity, history, servers) =
            (settings.home.read::<Identity>()?, History::read(&settings.home)?, settings.known_servers()?);
        let asks = servers.iter().filter_map(|server| Some(ask(server, identity.account(server)?)));
        let recent = history.games.iter().rev().take(LISTED).cloned().collect();
        Ok(Report {
            servers: join_all(asks).await,
            device: OnDevice { profiles: history.profiles(), recent, problems: history.problems },
        })
    }

    pub fn lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for server in &self.servers {
            lines.push(format!("On {}", server.url));
            match &server.error {
                Some(error) => lines.push(format!("  Not shown: {error}")),
                None => lines.extend(section(server.profile.as_slice(), &server.recent)),
            }
            lines.extend(event_lines(server));
            lines.push(String::new());
        }
        lines.push("On this device".into());
        lines.extend(section(&self.device.profiles, &self.device.recent));
        lines.extend(self.device.problems.iter().map(|problem| format!("  {problem}")));
        lines.iter().map(|line| printable(line)).collect()
    }
}

async fn ask(server: &Server, Account { player_id, token, .. }: &Account) -> OnServer {
    let route = format!("/api/players/{player_id}");
    let [games_route, events_route] = ["games", "events"].map(|list| format!("{route}/{list}?limit={LISTED}"));
    let (profile, games, events) = tokio::join!(
        server.get_as(&route, token),
        server.get_as::<GamePage>(&games_route, token),
        server.get_as::<EventPage>(&events_route, token),
    );
    let profile = unless_missing(profile);
    OnServer {
        url: server.to_string(),
        error: profile.as_ref().err().map(ClientError::to_string),
        profile: profile.ok().flatten(),
        recent: games.unwrap_or_default().games,
        events: events.unwrap_or_default().events,
    }
}

/// Each event has the link to its results, which outlasts its code.
fn event_lines(OnServer { url, events, .. }: &OnServer) -> Vec<String> {
    let heading = (!events.is_empty()).then(|| "  Latest events, for `noughts event standings LINK`:".to_owned());
    heading.into_iter().chain(events.iter().map(|event| format!("    {url}/e/{}  {}", event.id, event.name))).collect()
}

fn section(profiles: &[Profile], recent: &[GameRecord]) -> Vec<String> {
    let mut lines = Vec::new();
    for profile in profiles {
        let win_rate = profile.win_rate * 100.0;
        lines.push(format!("  {}: {}; win rate {win_rate:.0}%", profile.player.name, tally(profile.tally)));
        for (variant, totals) in &profile.variants {
            let best = profile.best_levels.get(variant).map(|level| format!("; best level beaten: {level}"));
            lines.push(format!("    in {}: {}{}", words::game(variant), tally(*totals), best.unwrap_or_default()));
        }
        for opponent in &profile.opponents {
            lines.push(format!("    against {}: {}", opponent.player.name, tally(opponent.tally)));
        }
    }
    if profiles.is_empty() {
        lines.push(
            if recent.is_empty() { "  No games against anyone yet." } else { "  No game has counted yet." }.into(),
        );
    }
    if !recent.is_empty() {
        lines.push("  Latest games, for `noughts replay ID` (`noughts games` lists more):".into());
    }
    for game in recent {
        let aside = match (game.players.x.id == game.players.o.id, game.counted) {
            (true, _) => " Not counted: you held both seats.",
            (false, false) => " Not counted: a move was taken back, hinted or given.",
            (false, true) => "",
        };
        lines.push(format!("    {}  {}, {}{aside}", game.id, game.variant, words::result_of(game, None)));
    }
    lines
}
