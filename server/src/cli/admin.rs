//! `noughts-server admin`. It changes the store as a server would, and running servers poll for what it did.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::{Result, bail, ensure};
use noughts_protocol::{Error, Player, RoomCode, State};
use noughts_rules::{PerSeat, Seat};
use serde_json::{Value, json};

use super::options::{AdminTask, Options};
use crate::config::{Config, Storage};
use crate::events::{Command, Events};
use crate::players::Players;
use crate::rooms::{Intervention, Rooms};
use crate::services::Services;
use crate::store::{Database, GameNumber, Postgres, Role, RoomId, Sqlite, Store};

/// What a task has to say: to a program, and to a person.
type Report = (Value, String);

pub(super) async fn run(options: &Options, task: &AdminTask, as_json: bool) -> Result<String> {
    let database: Arc<dyn Database> = match &options.cluster.postgres {
        Some(url) => Arc::new(Postgres::connect(url, options.cluster.cluster_ca.as_deref()).await?),
        None => Arc::new(Sqlite::open_beside_server(&options.data_dir()?)?),
    };
    // Only a server knows how long its rooms are kept, so none expires here.
    let config = Config { room_ttl: std::time::Duration::MAX, ..Config::new(Storage::folder("")) };
    let services = Services::start(Store::new(database), Role::Operator, None, &config).await?;
    let report = perform(&services, options, task).await;
    services.stop().await;
    report.map(|(json, text)| if as_json { json.to_string() } else { text })
}

async fn perform(services: &Arc<Services>, options: &Options, task: &AdminTask) -> Result<Report> {
    let (store, rooms_here) = (&services.store, Rooms::new(services.clone()));
    let events = Events::new(services.clone(), rooms_here.clone());
    let players = Players::new(services.clone(), rooms_here, events.clone());
    let done = match task {
        AdminTask::Stats => return stats(store).await,
        AdminTask::Rooms => return rooms(services).await,
        AdminTask::Find { text } => return find(services, text).await,
        AdminTask::Check => check(services, options).await?,
        AdminTask::Rename { id, name } => {
            ensure!(!name.passes_for_computer(), "that name would pass for the computer's");
            let is_known = players.rename_everywhere(&Player::new(id.clone(), name.clone())).await?;
            ensure!(is_known, "no profile, seat or game has the id {id}; `admin find` gives ids");
            format!("{id} is now {name}.")
        }
        AdminTask::Ban { id } => store.ban(id).await.map(|()| format!("{id} is banned."))?,
        AdminTask::Unban { id } if store.unban(id).await? => format!("{id} may play again."),
        AdminTask::Unban { id } => format!("{id} wasn't banned."),
        AdminTask::Erase { id } => players.erase(None, id).await.map(|()| format!("{id} is erased."))?,
        AdminTask::Close { code } if players.intervene(*code, Intervention::Close).await? => {
            format!("Room {code} is closed.")
        }
        AdminTask::Close { code } => {
            let Some(id) = store.event_with_code(*code).await? else { bail!("there is no room or event {code}") };
            events.command(&id, Command::Close).await.map(|_| format!("Event {code} is closed."))?
        }
    };
    Ok((json!({"message": done}), done))
}

async fn stats(store: &Store) -> Result<Report> {
    let ((rooms, games, players), bytes) = (store.totals().await?, store.size().await?);
    let text = format!(
        "Open rooms: {rooms}\nFinished games: {games}\nPlayers with a profile: {players}\nBytes on disk: {bytes}"
    );
    Ok((json!({"rooms": rooms, "games": games, "players": players, "bytes": bytes}), text))
}

async fn rooms(services: &Services) -> Result<Report> {
    let (mut list, mut lines) = (Vec::new(), Vec::new());
    for state in open_rooms(services).await?.into_iter().filter_map(|(_, state)| state.ok()) {
        let (seats, status) = (seated(&state), json!(state.status));
        let names = Seat::BOTH.map(|seat| {
            seats[seat].as_ref().map_or("(free)".into(), |player| format!("{} ({})", player.name, player.id))
        });
        lines.push(format!(
            "{}  {:<8}{}: {}",
            state.code,
            status.as_str().unwrap_or_default(),
            state.variant,
            names.join(", ")
        ));
        list.push(json!({"code": state.code, "variant": state.variant, "status": status, "players": seats}));
    }
    for event in services.store.unfinished_events().await? {
        let (name, organiser) = (event.settings.name, event.organiser);
        lines.extend(
            event.code.map(|code| format!("{code}  event   {name}: run by {} ({})", organiser.name, organiser.id)),
        );
    }
    Ok((list.into(), if lines.is_empty() { "No room is open.".into() } else { lines.join("\n") }))
}

/// The names are compared here, since SQLite knows the letter case only of ASCII.
async fn find(services: &Services, text: &str) -> Result<Report> {
    let (wanted, mut found) = (text.to_lowercase(), BTreeMap::new());
    let mut consider = |player: Player| {
        if !player.is_computer() && player.name.as_str().to_lowercase().contains(&wanted) {
            found.insert(player.id.clone(), player);
        }
    };
    let mut after = String::new();
    while let page = services.store.players_after(&after).await?
        && let Some(last) = page.last()
    {
        after = last.id.clone();
        page.into_iter().for_each(&mut consider);
    }
    for state in open_rooms(services).await?.into_iter().filter_map(|(_, state)| state.ok()) {
        let PerSeat { x, o } = seated(&state);
        x.into_iter().chain(o).for_each(&mut consider);
    }
    for event in services.store.unfinished_events().await? {
        event.entrants.into_iter().map(|entrant| entrant.player).chain([event.organiser]).for_each(&mut consider);
    }
    let lines: Vec<_> = found.values().map(|player| format!("{}  {}", player.id, player.name)).collect();
    let text = if lines.is_empty() { "Nobody's name holds that.".into() } else { lines.join("\n") };
    Ok((json!(found.values().collect::<Vec<_>>()), text))
}

async fn check(services: &Services, options: &Options) -> Result<String> {
    let rooms = open_rooms(services).await?;
    let mut damaged: Vec<_> =
        rooms.iter().filter(|(_, state)| state.is_err()).map(|(code, _)| format!("room {code}")).collect();
    let (mut games, mut after) = (0, GameNumber::default());
    while let page @ [.., last] = &services.store.games_after(after).await?[..] {
        let unplayable = page.iter().filter(|game| !game.record.as_ref().is_ok_and(|record| record.game().is_ok()));
        damaged.extend(unplayable.map(|game| format!("game {}", game.id)));
        (games, after) = (games + page.len(), last.number);
    }
    if options.cluster.postgres.is_none() {
        damaged.extend(Sqlite::check_integrity(&options.data_dir()?).err().map(|cause| format!("{cause:#}")));
    }
    ensure!(damaged.is_empty(), "these can't be read: {}", damaged.join(", "));
    Ok(format!("Nothing is damaged. Rooms read: {}. Games read: {games}.", rooms.len()))
}

async fn open_rooms(services: &Services) -> Result<Vec<(RoomCode, Result<State, Error>)>> {
    let (context, mut all, mut after) = (services.context(&services.clock.latest()), Vec::new(), RoomId::default());
    while let page @ [.., (last, _)] = &services.store.rooms_after(after).await?[..] {
        for &(_, code) in page {
            let stored = services.store.room(code, None).await.transpose();
            all.extend(stored.map(|stored| (code, stored.map(|stored| stored.room.state(&context)))));
        }
        after = *last;
    }
    Ok(all)
}

fn seated(state: &State) -> PerSeat<Option<Player>> {
    PerSeat::from_fn(|seat| {
        state.players[seat].as_ref().map(|player| Player::new(player.id.clone(), player.name.clone()))
    })
}
