//! `noughts group`.

use std::io::{self, Write};

use anyhow::{Result, ensure};
use noughts_protocol::{GroupAction, GroupChange, GroupRequest, ServerMessage};
use serde_json::{Value, json};

use super::dialogue::{print_message, report, require_yes};
use super::{cards, event};
use crate::cli::{GroupCommand, WhichGroup, WhichMember};
use crate::devices::{self, Devices, Secret};
use crate::groups::report::{self, Chart};
use crate::groups::{self, Among, Group};
use crate::screen;
use crate::session::Place;
use crate::settings::{Mode, Settings};
use crate::signed_in::SignedIn;
use crate::words::{self, count};

pub async fn run(settings: &Settings, command: GroupCommand) -> Result<()> {
    let any = async |which: WhichGroup| Group::find(settings, which.group.as_deref(), Among::All).await;
    let organised = async |which: WhichGroup| Group::find(settings, which.group.as_deref(), Among::Organised).await;
    match command {
        GroupCommand::Create { title } => create(settings, &title.join(" ")).await,
        GroupCommand::List => list(settings).await,
        GroupCommand::Join { code } => {
            let mut group = Group::at_code(settings, &code.join(" ")).await?;
            group.join().await?;
            welcome_to(settings, &group).await
        }
        GroupCommand::Leave { which, yes } => leave(settings, any(which).await?, yes).await,
        GroupCommand::Show(which) => show(settings, &any(which).await?).await,
        GroupCommand::Csv { which, semicolons } => {
            Ok(io::stdout().write_all(&any(which).await?.register(semicolons).await?)?)
        }
        GroupCommand::Add { which, list } => cards::add(settings, organised(which).await?, list).await,
        GroupCommand::NewKey(who) => cards::replace(settings, organised(who.which).await?, &who.member).await,
        GroupCommand::Rename { who, to } => rename(settings, organised(who.which).await?, &who.member, to).await,
        GroupCommand::Remove { who, yes } => remove(settings, organised(who.which).await?, &who.member, yes).await,
        GroupCommand::CloseEntry(which) => {
            let said = "Entry is closed: nobody else can join by the code.";
            manage(settings, organised(which).await?, GroupAction::CloseEntry, said).await
        }
        GroupCommand::OpenEntry(which) => {
            let said = "Entry is open: anyone with the code can join.";
            manage(settings, organised(which).await?, GroupAction::OpenEntry, said).await
        }
        GroupCommand::Delete { which, yes } => delete(settings, organised(which).await?, yes).await,
        GroupCommand::Event { which, new } => event::create_for_group(settings, organised(which).await?, new).await,
        GroupCommand::Challenge { who: WhichMember { which, member }, game, clock, rule } => {
            let start = super::empty_board(game.variant, rule.opening)?;
            let group = any(which).await?;
            let page = group.page().await?;
            let opponent = &groups::member(&page, &member)?.player;
            ensure!(opponent.id != group.connection.welcome().player.id, "That is you. Challenge another member.");
            let challenge = GroupRequest::Challenge { code: group.code.to_string(), player: opponent.id.clone() };
            let server = group.connection.server.clone();
            drop(group);
            let place = Place::challenge(settings, &server, &start, clock, challenge, &opponent.name).await?;
            super::play(settings, place).await
        }
    }
}

async fn create(settings: &Settings, name: &str) -> Result<()> {
    let Group { connection, code } = Group::create(settings, name).await?;
    if settings.mode == Mode::Json {
        print_message(ServerMessage::GroupJoined { code })?;
    } else {
        let link = connection.site().group_link(code);
        let mut out = io::stdout();
        writeln!(out, "Group {code}: {}", words::printable(name.trim()))?;
        writeln!(out, "Members join with the code, or at {}", link.url)?;
        writeln!(out, "For a class, `noughts group add FILE` makes a card for each pupil.")?;
        writeln!(out, "Start each lesson with `noughts group event`.")?;
        if !connection.welcome().has_key {
            writeln!(out, "\nThe group hangs on you: without your key, it is lost with this device.")?;
        }
    }
    if connection.welcome().has_key {
        return Ok(());
    }
    super::devices::print_secret(settings, &mut Devices(connection), Secret::Key).await
}

async fn list(settings: &Settings) -> Result<()> {
    let connection = SignedIn::open(settings, settings.server()?).await?;
    let (own, mut out) = (&connection.welcome().groups, io::stdout());
    match settings.mode {
        Mode::Json => writeln!(out, "{}", json!({ "groups": own }))?,
        _ if own.is_empty() => writeln!(out, "{}", groups::NO_GROUPS)?,
        _ => own.iter().try_for_each(|group| {
            writeln!(
                out,
                "{}  {}{}",
                group.code,
                group.name,
                if group.is_organiser { " (you organise it)" } else { "" }
            )
        })?,
    }
    Ok(())
}

/// Shows a group to someone who has followed its code.
pub async fn welcome_to(settings: &Settings, group: &Group) -> Result<()> {
    show(settings, group).await?;
    if settings.mode != Mode::Json
        && let Some(offer) = devices::offer_key(&settings.home, group.connection.welcome())
    {
        writeln!(io::stdout(), "\n{offer}")?;
    }
    Ok(())
}

pub async fn show(settings: &Settings, group: &Group) -> Result<()> {
    let chart = match settings.mode {
        Mode::Json => return Ok(writeln!(io::stdout(), "{}", group.page_as::<Value>().await?)?),
        Mode::Plain => Chart::Words,
        Mode::Screen => screen::chart(),
    };
    let lines = report::lines(&group.page().await?, &group.connection.site(), chart);
    Ok(writeln!(io::stdout(), "{}", lines.join("\n"))?)
}

async fn leave(settings: &Settings, mut group: Group, is_confirmed: bool) -> Result<()> {
    let (page, me) = (group.page().await?, &group.connection.welcome().player.id);
    let is_member = page.members.iter().any(|member| member.player.id == *me);
    ensure!(is_member, "You organise {}, and aren't a member. `noughts group delete` deletes it.", page.name);
    // With entry open, joining again undoes it.
    let question = format!("Leave {}? Its entry is closed, so you couldn't join again.", page.name);
    require_yes(is_confirmed || page.entry_open, &question)?;
    group.leave().await?;
    report(settings, &format!("You have left {} (group {}). Your ratings wait for you there.", page.name, page.code))
}

async fn rename(settings: &Settings, mut group: Group, member: &str, name: String) -> Result<()> {
    let (page, name) = (group.page().await?, crate::names::parse(&name)?);
    let member = groups::member(&page, member)?;
    group.manage(GroupChange { name: Some(name.to_string()), ..group.change_of(member, GroupAction::Rename) }).await?;
    report(settings, &format!("{} is now {name}.", member.player.name))
}

async fn remove(settings: &Settings, mut group: Group, member: &str, is_confirmed: bool) -> Result<()> {
    let page = group.page().await?;
    let member = groups::member(&page, member)?;
    let cost = match member.is_made {
        true => "You added this player, so they are erased for good, and their card stops working.",
        false => "They keep their own record.",
    };
    require_yes(is_confirmed, &format!("Remove {} from {}? {cost}", member.player.name, page.name))?;
    group.manage(group.change_of(member, GroupAction::Remove)).await?;
    report(settings, &format!("{} is no longer in {}.", member.player.name, page.name))
}

async fn delete(settings: &Settings, group: Group, is_confirmed: bool) -> Result<()> {
    let page = group.page().await?;
    let made = count(page.members.iter().filter(|member| member.is_made).count() as u64, "player", "players");
    let question = format!("Delete {} for good, with its ladders and the {made} whom you added?", page.name);
    require_yes(is_confirmed, &question)?;
    manage(settings, group, GroupAction::Delete, &format!("{} is deleted.", page.name)).await
}

async fn manage(settings: &Settings, mut group: Group, action: GroupAction, outcome: &str) -> Result<()> {
    group.manage(group.change(action)).await?;
    report(settings, outcome)
}
