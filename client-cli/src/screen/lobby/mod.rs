//! An event's screen, for its organiser, its players between games, and whoever watches.

mod draw;
mod model;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::{Result, bail};

use self::model::{Effect, LobbyScreen};
use super::game::Exit;
use super::terminal::Terminal;
use crate::session::Lobby;
use crate::session::update::{RoomEntry, Update};

const TICK: Duration = Duration::from_millis(250);

/// Continues with the room that the player is taken to.
pub async fn run(terminal: &mut Terminal, lobby: &mut Lobby) -> Result<ControlFlow<Exit, RoomEntry>> {
    let mut screen = LobbyScreen::new(&lobby.view);
    terminal.capture_mouse(false)?;
    terminal.set_title("noughts")?;
    loop {
        terminal.draw(|buffer, theme| draw::draw(&screen, &lobby.view, buffer, theme))?;
        let is_ticking = lobby.view.event.countdown().is_some();
        tokio::select! {
            update = lobby.next_update() => match update {
                Update::Entered(entry) => return Ok(ControlFlow::Continue(*entry)),
                Update::Removed(reason) => bail!(reason),
                update => screen.react(&lobby.view, &update),
            },
            input = terminal.input() => match screen.handle(&lobby.view, &input) {
                Some(Effect::Perform(action)) => lobby.perform(&action),
                Some(Effect::Watch(room)) => lobby.watch(room),
                Some(Effect::AskForDetails) => lobby.ask_for_details(),
                Some(Effect::SwitchList) => {
                    lobby.view.is_showing_games = !lobby.view.is_showing_games;
                    lobby.ask_for_details();
                }
                Some(Effect::Retry) => lobby.retry_now(),
                Some(Effect::Copy(link)) => terminal.copy(&link)?,
                Some(Effect::Exit(exit)) => return Ok(ControlFlow::Break(exit)),
                None => {}
            },
            () = tokio::time::sleep(TICK), if is_ticking => {}
        }
    }
}
