//! `noughts-server admin`. It changes the store as a server would, and leaves a notice of each change for running servers.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::{Result, bail, ensure};
use noughts_protocol::{Error, Name, OwnGroup, Player, PlayerId, RoomCode, State};
use noughts_room::Lifetimes;
use noughts_rules::{PerSeat, Seat};
use serde_json::{Value, json};

use super::options::{AdminTask, Options};
use crate::compute::ComputePool;
use crate::events::{Command, Events};
use crate::groups::Groups;
use crate::limits::Limit;
use crate::metrics::Metrics;
use crate::node::Node;
use crate::players::Players;
use crate::push::Push;
use crate::rooms::{Intervention, RoomServices, Rooms};
use crate::store::{Database, Document, GameNumber, Postgres, Role, RoomId, Sqlite, Store, StoredRoom};

/// What a task has to say: to a program, and to a person.
type Report = (Value, String);

pub(super) async fn run(options: &Options, task: &AdminTask, as_json: bool) -> Result<String> {
    let database: Arc<dyn Database> = match &options.cluster.postgres {
        Some(url) => Arc::new(Postgres::connect(url, options.cluster.cluster_ca.as_deref()).await?),
        None => Arc::new(Sqlite::open_beside_server(&options.data_dir()?)?),
    };
    // Only a server knows how long its rooms are kept, so none expires here.
    let lifetimes = Lifetimes { room_ttl: std::time::Duration::MAX, ..Lifetimes::default() };
    let node = Node::start(Store::for_one_task(database), Role::Operator, None, lifetimes).await?;
    let report = perform(&node, options, task).await;
    node.stop().await;
    report.map(|(json, text)| if as_json { json.to_string() } else { text })
}

async fn perform(node: &Arc<Node>, options: &Options, task: &AdminTask) -> Result<Report> {
    let store = &node.store;
    let services = RoomServices {
        compute: ComputePool::start(0)?,
        metrics: Arc::new(Metrics::new()),
        push: Push::new(store.clone(), &[], None),
        attended_rooms: Limit::new(0),
    };
    let rooms = Rooms::new(node.clone(), services);
    let events = Events::new(node.clone(), rooms.clone());
    let players = Players::new(node.clone(), rooms.clone(), events.clone());
    let groups = Groups::new(store.clone(), events.clone(), players.clone());
    if let AdminTask::Rename { id, .. } | AdminTask::Erase { id } = task {
        ensure!(store.knows_player(id).await?, "no profile, seat or game has the id {id}; `admin find` gives ids");
    }
    let done = match task {
        AdminTask::Stats => return stats(store).await,
        AdminTask::Rooms => return list_rooms(node).await,
        AdminTask::Find { text } => return find(node, text).await,
        AdminTask::Check => check(node, options).await?,
        AdminTask::Rename { id, name } => {
            ensure!(!name.is_reserved(), "that name is kept for the computer or the server");
            players.rename_everywhere(&Player::new(id.clone(), name.clone())).await?;
            format!("{id} is now {name}.")
        }
        AdminTask::Ban { id } => store.ban(id).await.map(|()| format!("{id} is banned."))?,
        AdminTask::Unban { id } if store.unban(id).await? => format!("{id} may play again."),
        AdminTask::Unban { id } => format!("{id} wasn't banned."),
        AdminTask::Erase { id } => {
            players.erase(None, id).await?;
            groups.finish_deletions().await?;
            store.purge().await?;
            format!("{id} is erased.")
        }
        AdminTask::Close { code } if rooms.intervene(*code, &Intervention::Close).await? => {
            format!("Room {code} is closed.")
        }
        AdminTask::Close { code } if groups.delete(*code).await? => {
            store.purge().await?;
            format!("Group {code} is deleted, with the players that it made.")
        }
        AdminTask::Close { code } => {
            let Some(id) = store.event_with_code(*code).await? else {
                bail!("there is no room, event or group {code}")
            };
            events.command(&id, Command::Close).await.map(|_| format!("Event {code} is closed."))?
        }
    };
    Ok((json!({"message": done}), done))
}

async fn stats(store: &Store) -> Result<Report> {
    let totals = store.totals().await?;
    let text = format!(
        "Open rooms: {}\nFinished games: {}\nPlayers with a profile: {}\nGroups: {}\nBytes on disk: {}",
        totals.rooms, totals.games, totals.players, totals.groups, totals.bytes
    );
    Ok((json!(totals), text))
}

async fn list_rooms(node: &Node) -> Result<Report> {
    let (mut list, mut lines) = (Vec::new(), Vec::new());
    for state in open_rooms(node).await?.into_iter().filter_map(|(_, state)| state.ok()) {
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
    for event in node.store.unfinished_events().await? {
        let (name, organiser) = (event.settings.name, event.organiser);
        lines.extend(
            event.code.map(|code| format!("{code}  event   {name}: run by {} ({})", organiser.name, organiser.id)),
        );
    }
    Ok((list.into(), if lines.is_empty() { "No room is open.".into() } else { lines.join("\n") }))
}

/// The names are compared here, since SQLite knows the letter case only of ASCII.
async fn find(node: &Node, text: &str) -> Result<Report> {
    let (wanted, mut found) = (text.to_lowercase(), BTreeMap::new());
    let matches = |name: &Name| name.as_str().to_lowercase().contains(&wanted);
    let mut consider = |player: Player| {
        if !player.is_computer() && matches(&player.name) {
            found.insert(player.id.clone(), player);
        }
    };
    let mut after = PlayerId::default();
    while let page = node.store.players_after(&after).await?
        && let Some(last) = page.last()
    {
        after = last.id.clone();
        page.into_iter().for_each(&mut consider);
    }
    for state in open_rooms(node).await?.into_iter().filter_map(|(_, state)| state.ok()) {
        let PerSeat { x, o } = seated(&state);
        x.into_iter().chain(o).for_each(&mut consider);
    }
    for event in node.store.unfinished_events().await? {
        event.entrants.into_iter().map(|entrant| entrant.player).chain([event.organiser]).for_each(&mut consider);
    }
    // A group is found through its organiser, and everyone who is found is shown with their groups.
    let groups = node.store.all_groups().await?;
    for (_, _, organiser) in groups.iter().filter(|(_, name, _)| matches(name)) {
        let name = node.store.name_of(organiser).await?.unwrap_or_default();
        found.insert(organiser.clone(), Player::new(organiser.clone(), name));
    }
    let (mut list, mut lines) = (Vec::new(), Vec::new());
    for player in found.into_values() {
        lines.push(format!("{}  {}", player.id, player.name));
        let (memberships, mut own) = (node.store.memberships(&player.id).await?, Vec::new());
        for (code, name, organiser) in &groups {
            let is_organiser = *organiser == player.id;
            if is_organiser || memberships.contains(code) {
                lines.push(format!("    {} group {code}  {name}", if is_organiser { "organises" } else { "is in" }));
                own.push(OwnGroup { code: *code, name: name.clone(), is_organiser });
            }
        }
        let mut entry = json!(player);
        if !own.is_empty() {
            entry["groups"] = json!(own);
        }
        list.push(entry);
    }
    Ok((
        list.into(),
        if lines.is_empty() { "No player's or group's name holds that.".into() } else { lines.join("\n") },
    ))
}

async fn check(node: &Node, options: &Options) -> Result<String> {
    let rooms = open_rooms(node).await?;
    let mut damaged: Vec<_> =
        rooms.iter().filter(|(_, state)| state.is_err()).map(|(code, _)| format!("room {code}")).collect();
    let (mut games, mut after) = (0, GameNumber::default());
    while let page @ [.., last] = &node.store.games_after(after).await?[..] {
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

async fn open_rooms(node: &Node) -> Result<Vec<(RoomCode, Result<State, Error>)>> {
    let (context, mut all, mut after) = (node.latest_context(), Vec::new(), RoomId::default());
    while let page @ [.., (last, _)] = &node.store.rooms_after(after).await?[..] {
        for &(_, code) in page {
            let stored = StoredRoom::load(&node.store, &code, None).await.transpose();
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
