//! The screens for other devices and for deleting a player. Each gives a sentence for the menu to show.

use std::pin::pin;

use anyhow::Result;
use noughts_protocol::Link;

use crate::devices::{self, Devices, Secret};
use crate::screen::input::{Debounce, Input};
use crate::screen::list::{List, Row};
use crate::screen::terminal::Terminal;
use crate::screen::{page, qr};
use crate::settings::Settings;

#[derive(Clone, Copy)]
enum Task {
    Link,
    Key,
    Unlink,
    SignOut,
    Erase,
}

const TASKS: [(Task, &str, &str); 5] = [
    (
        Task::Link,
        "Use on another device",
        "Shows a one-time code that makes another device you. If you have a code already, type it under Join.",
    ),
    (Task::Key, "Keep my record", "Shows a key to save or print. Typed under Join, it makes any device you, any time."),
    (Task::Unlink, "Sign out other devices", "Leaves only this device signed in, and voids your key. It asks first."),
    (Task::SignOut, "Sign out this device", "For a computer that isn't yours. It asks first."),
    (Task::Erase, "Delete my data", "Deletes you and your record from the server. It asks first."),
];

pub async fn run(terminal: &mut Terminal, settings: &Settings) -> Result<Option<String>> {
    let Some(devices) = terminal.unless_cancelled(Devices::open(settings)).await else { return Ok(None) };
    let mut devices = devices?;
    let rows = TASKS.iter().map(|&(.., label, detail)| Row { label: label.into(), detail: detail.into() }).collect();
    let mut list = List { title: "Devices and data", rows, chosen: 0, picture: None };
    let Some((task, title, _)) = list.choose(terminal).await?.map(|index| TASKS[index]) else { return Ok(None) };
    match task {
        Task::Link => show_link_code(terminal, &mut devices).await,
        Task::Key => match devices.new_key_question() {
            Some(question) if !page::confirm(terminal, title, question).await? => {
                Ok(Some("Nothing was changed.".into()))
            }
            _ => show_key(terminal, &mut devices).await,
        },
        Task::Unlink if page::confirm(terminal, title, &devices.unlink_question()).await? => {
            terminal.unless_cancelled(devices.unlink()).await.transpose()
        }
        Task::SignOut if page::confirm(terminal, title, &devices.sign_out_question()).await? => {
            terminal.unless_cancelled(devices.sign_out()).await.transpose()
        }
        Task::Erase if page::confirm(terminal, title, &devices.erase_question()).await? => {
            terminal.unless_cancelled(devices.erase()).await.transpose()
        }
        Task::Unlink | Task::SignOut | Task::Erase => Ok(Some("Nothing was changed.".into())),
    }
}

pub async fn use_link_code(terminal: &mut Terminal, settings: &Settings, link: &Link) -> Result<Option<String>> {
    let server = settings.server_of(link)?;
    let question = match settings.home.is_visit() {
        true => format!("This signs you in on {server} as another player, for this visit. Go ahead?"),
        false => format!(
            "This signs you in on {server}, until you sign out. Whoever played there from this terminal is kept, in a \
             profile of their own. On a computer that isn't yours, use `noughts --visit` instead. Go ahead?"
        ),
    };
    if !page::confirm(terminal, "Use on this device", &question).await? {
        return Ok(None);
    }
    terminal.unless_cancelled(devices::use_link_code(settings, link)).await.transpose()
}

async fn show_link_code(terminal: &mut Terminal, devices: &mut Devices) -> Result<Option<String>> {
    let Some((code, link)) = terminal.unless_cancelled(devices.new_secret(Secret::OneTimeCode)).await.transpose()?
    else {
        return Ok(None);
    };
    let about = format!("{}. {}", devices::labelled(&code), devices::instructions(&code));
    terminal.copy(&link.url)?;
    let mut debounce = Debounce::after_enter();
    let mut linked = pin!(devices.wait_until_linked());
    loop {
        terminal.draw(|buffer, theme| qr::draw_share(buffer, &link, &about, theme))?;
        let input = tokio::select! {
            input = terminal.input() => input,
            () = &mut linked => return Ok(Some("Linked. Your other device now plays as you.".into())),
        };
        if !debounce.is_repeat(&input) && matches!(input, Input::Key(_) | Input::Quit) {
            return Ok(None);
        }
    }
}

async fn show_key(terminal: &mut Terminal, devices: &mut Devices) -> Result<Option<String>> {
    let Some((key, link)) = terminal.unless_cancelled(devices.new_secret(Secret::Key)).await.transpose()? else {
        return Ok(None);
    };
    let about = format!("{}. {}", devices::labelled(&key), devices::instructions(&key));
    terminal.copy(&link.url)?;
    let mut debounce = Debounce::after_enter();
    loop {
        terminal.draw(|buffer, theme| qr::draw_share(buffer, &link, &about, theme))?;
        let input = terminal.input().await;
        if !debounce.is_repeat(&input) && matches!(input, Input::Key(_) | Input::Quit) {
            return Ok(None);
        }
    }
}
