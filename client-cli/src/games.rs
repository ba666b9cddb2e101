//! Finding and listing finished games, on servers and on this device.

use anyhow::{Result, anyhow};
use futures_util::future::join_all;
use noughts_client::{ClientError, Server};
use noughts_protocol::api::{GamePage, GameRecord};
use noughts_protocol::{ErrorKind, Link, LinkKind};
use noughts_rules::Seat;

use crate::files::{Account, History, Identity};
use crate::settings::Settings;
use crate::share::{ShareLink, Site};
use crate::sides::Sides;
use crate::words::{self, printable};

/// The most games that a server gives in one page.
const PAGE_SIZE: usize = 100;

pub struct FinishedGame {
    pub record: GameRecord,
    /// `None` for a game played on this device.
    pub link: Option<ShareLink>,
    /// The seat that is "you", if just one is.
    pub own_seat: Option<Seat>,
}

impl FinishedGame {
    fn on_this_device(record: GameRecord) -> FinishedGame {
        FinishedGame { record, link: None, own_seat: None }
    }

    fn on_server(record: GameRecord, server: &Server, account: Option<&Account>) -> FinishedGame {
        let site = Site(account.and_then(|account| account.share_url().parse().ok()).unwrap_or_else(|| server.clone()));
        let is_own = |seat| account.is_some_and(|account| account.player_id == record.players[seat].id);
        let own_seat = Seat::BOTH.into_iter().find(|&seat| is_own(seat) && !is_own(seat.other()));
        FinishedGame { link: Some(site.game_link(&record.id)), own_seat, record }
    }

    /// `2026-03-14  Won    Infinite, Ada against Bo`.
    pub fn summary(&self) -> String {
        let record = &self.record;
        let day = record.ended_at.split('T').next().unwrap_or_default();
        let verdict = match (record.result.winner, self.own_seat) {
            (None, _) => "Drawn".into(),
            (Some(winner), None) => {
                format!("{} won", Sides::new(record.variant.parse().ok(), record.first).name(winner))
            }
            (Some(winner), Some(own)) => if winner == own { "Won" } else { "Lost" }.into(),
        };
        let players = format!("{} against {}", record.players.x.name, record.players.o.name);
        printable(&format!("{day}  {verdict:<5}  {}, {players}", words::game(&record.variant)))
    }

    pub fn outcome(&self) -> String {
        words::result_of(&self.record, self.own_seat)
    }

    /// What `noughts replay` takes.
    pub fn reference(&self) -> String {
        self.link.as_ref().map_or_else(|| printable(&self.record.id), |link| link.url.clone())
    }
}

/// The newest games from everywhere, and a sentence for each source that couldn't be read.
pub async fn list(settings: &Settings, limit: usize) -> Result<(Vec<FinishedGame>, Vec<String>)> {
    let identity: Identity = settings.home.read()?;
    let History { games, mut problems } = History::read(&settings.home)?;
    let mut games: Vec<_> = games.into_iter().rev().map(FinishedGame::on_this_device).collect();
    let servers = settings.known_servers()?;
    let requests = servers.iter().filter_map(|server| Some(list_on(server, identity.account(server)?, limit)));
    for answer in join_all(requests).await {
        match answer {
            Ok(found) => games.extend(found),
            Err(cause) => problems.push(printable(&format!("Some games are not shown: {cause}"))),
        }
    }
    // These times are all in UTC and of one length, so they sort as text.
    games.sort_by(|one, other| other.record.ended_at.cmp(&one.record.ended_at));
    games.truncate(limit);
    Ok((games, problems))
}

async fn list_on(server: &Server, account: &Account, limit: usize) -> Result<Vec<FinishedGame>, ClientError> {
    let route = format!("/api/players/{}/games?limit={}", account.player_id, limit.min(PAGE_SIZE));
    let mut page_route = route.clone();
    let mut games = Vec::new();
    while games.len() < limit {
        let page: GamePage = unless_missing(server.get_as(&page_route, &account.token).await)?.unwrap_or_default();
        let next = page.next.filter(|_| !page.games.is_empty());
        games.extend(page.games.into_iter().map(|record| FinishedGame::on_server(record, server, Some(account))));
        let Some(next) = next else { break };
        page_route = format!("{route}&before={next}");
    }
    Ok(games)
}

/// Looks on the server that a link names. For an id, looks on this device and then on each known server.
pub async fn find(settings: &Settings, typed: &str) -> Result<FinishedGame> {
    let is_an_id = |text: &str| !text.is_empty() && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
    let (id, mut servers) = match typed.parse::<Link>() {
        Ok(link) if link.kind == LinkKind::Game => (link.id.clone(), vec![settings.server_of(&link)?]),
        Ok(Link { server: Some(_), .. }) => return Err(anyhow!("That isn't a game's link, which has /g/ in it.")),
        _ if is_an_id(typed.trim()) => (typed.trim().to_owned(), settings.known_servers()?),
        _ => return Err(anyhow!("there is no file {typed}")),
    };
    if let Some(record) = History::read(&settings.home)?.games.into_iter().find(|record| record.id == id) {
        return Ok(FinishedGame::on_this_device(record));
    }
    if servers.is_empty() {
        servers.push(settings.server()?);
    }
    let identity: Identity = settings.home.read()?;
    let mut failure = anyhow!("there is no file or finished game {id}; `noughts games` lists yours");
    for server in servers {
        match unless_missing(server.get(&format!("/api/games/{id}")).await) {
            Ok(Some(record)) => return Ok(FinishedGame::on_server(record, &server, identity.account(&server))),
            Ok(None) => {}
            Err(cause) => failure = anyhow!(cause).context(format!("{id} isn't a file or a game on this device")),
        }
    }
    Err(failure)
}

pub fn unless_missing<T>(answer: Result<T, ClientError>) -> Result<Option<T>, ClientError> {
    match answer {
        Err(ClientError::Refused(error)) if error.kind == ErrorKind::NotFound => Ok(None),
        answer => answer.map(Some),
    }
}
