//! `group add` and `group new-key`, which print the cards that pupils sign in with.

use std::io::{self, IsTerminal, Write};

use anyhow::{Context, Result};
use noughts_protocol::api::ClassList;
use noughts_protocol::{GroupAction, GroupChange, MemberKey, ServerMessage};
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

use super::dialogue::{print_message, require_yes};
use crate::cli::ListToAdd;
use crate::groups::{self, Group, class_list};
use crate::screen;
use crate::settings::{Mode, Settings};
use crate::share::Site;
use crate::words::{self, count};

/// All but the cards goes to standard error, so that the cards alone can be sent to a file.
pub async fn add(settings: &Settings, mut group: Group, given: ListToAdd) -> Result<()> {
    if given.file.as_os_str() == "-" && io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        writeln!(io::stderr(), "Paste the names, and then press {end} on an empty line.")?;
    }
    let (text, page) = (class_list::read_text(&given.file)?, group.page().await?);
    let members: Vec<_> = page.members.into_iter().map(|member| member.player.name).collect();
    let list = ClassList::read(&text, &members)?;
    let preview = class_list::preview(&list).join("\n");
    if given.dry_run {
        let shown = if settings.mode == Mode::Json { serde_json::to_string(&list)? } else { preview };
        return Ok(writeln!(io::stdout(), "{shown}")?);
    }
    writeln!(io::stderr(), "{preview}")?;
    let question = format!("Add {} to {}?", count(list.names.len() as u64, "player", "players"), page.name);
    require_yes(given.yes || list.names.is_empty(), &question)?;

    let mut keys = Vec::new();
    let adding = async {
        for names in class_list::batches(&list) {
            keys.extend(group.manage(GroupChange { names: Some(names), ..group.change(GroupAction::Add) }).await?);
        }
        anyhow::Ok(())
    };
    let outcome = adding.await;
    // The server can't show a key again, so those that came before a failure are printed too.
    let added = keys.len();
    print(settings, &group.connection.site(), keys, given.qr)?;
    outcome.with_context(|| format!("{added} of {} were added", list.names.len()))
}

pub async fn replace(settings: &Settings, mut group: Group, member: &str) -> Result<()> {
    let change = group.change_of(groups::member(&group.page().await?, member)?, GroupAction::NewKey);
    let (keys, site) = (group.manage(change).await?, group.connection.site());
    if let (Mode::Screen, [card]) = (settings.mode, &keys[..]) {
        screen::print_qr(&site.device_link(&card.key))?;
    }
    print(settings, &site, keys, false)?;
    Ok(writeln!(io::stderr(), "The old card no longer works, and its devices are signed out.")?)
}

fn print(settings: &Settings, site: &Site, keys: Vec<MemberKey>, has_qr: bool) -> Result<()> {
    if settings.mode == Mode::Json {
        return print_message(ServerMessage::GroupKeys { keys });
    }
    let mut out = io::stdout();
    for MemberKey { player, key } in &keys {
        let link = site.device_link(key);
        writeln!(out, "\n{}\n  Key: {}\n  {}", player.name, words::link_code(key), link.url)?;
        if has_qr {
            writeln!(out, "{}", QrCode::new(&link.url)?.render::<Dense1x2>().build())?;
        }
    }
    if let Some(card) = keys.first() {
        writeln!(io::stderr(), "\nSave or print this now: a key is shown only once.")?;
        if !site.device_link(&card.key).works_elsewhere {
            writeln!(io::stderr(), "{}", words::LOOPBACK_WARNING)?;
        }
    }
    Ok(())
}
