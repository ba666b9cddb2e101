//! The way from the menu to a group's ladders.

use anyhow::Result;

use crate::devices;
use crate::groups::{Group, NO_GROUPS, report};
use crate::screen::list::{List, Row};
use crate::screen::terminal::Terminal;
use crate::screen::{chart, page};
use crate::settings::Settings;
use crate::signed_in::SignedIn;

/// Shows the player's group, or lets them choose one of several. It may give a sentence for the menu to show.
pub async fn choose(terminal: &mut Terminal, settings: &Settings) -> Result<Option<String>> {
    let connection = terminal.unless_cancelled(SignedIn::open(settings, settings.server()?)).await;
    let Some(connection) = connection.transpose()? else { return Ok(None) };
    let own = &connection.welcome().groups;
    let rows = own.iter().map(|group| Row {
        label: group.name.to_string(),
        detail: format!("Group {}.{}", group.code.spaced(), if group.is_organiser { " You organise it." } else { "" }),
    });
    let chosen = match own.len() {
        0 => return Ok(Some(NO_GROUPS.into())),
        1 => Some(0),
        _ => List { title: "Groups", rows: rows.collect(), chosen: 0, picture: None }.choose(terminal).await?,
    };
    if let Some(code) = chosen.map(|index| own[index].code) {
        show(terminal, &Group { connection, code }).await?;
    }
    Ok(None)
}

/// Joins the group that a code or link names, and shows it. It may give a sentence for the menu to show.
pub async fn enter(terminal: &mut Terminal, settings: &Settings, typed: &str) -> Result<Option<String>> {
    let Some(group) = terminal.unless_cancelled(Group::enter(settings, typed)).await.transpose()? else {
        return Ok(None);
    };
    show(terminal, &group).await?;
    Ok(devices::offer_key(&settings.home, group.connection.welcome()).map(String::from))
}

async fn show(terminal: &mut Terminal, group: &Group) -> Result<()> {
    let Some(found) = terminal.unless_cancelled(group.page()).await.transpose()? else { return Ok(()) };
    page::show(terminal, "Group", &report::lines(&found, &group.connection.site(), chart())).await
}
