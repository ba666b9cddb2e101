//! The game screen: a loop that feeds keys and updates to the model, and draws it.

mod draw;
mod help;
mod input;
mod model;
mod panel;
mod questions;
#[cfg(test)]
mod tests;
mod updates;
mod waiting;

use std::time::Duration;

use anyhow::Result;

pub use self::model::Exit;
use self::model::{Effect, GameScreen, Overlay};
use super::input::Input;
use super::terminal::Terminal;
use crate::session::Session;
use crate::session::view::Connectivity;

const TICK: Duration = Duration::from_millis(200);

pub async fn run(terminal: &mut Terminal, session: &mut Session) -> Result<Exit> {
    let mut screen = GameScreen::new(&session.room);
    if session.room.is_pairing() && session.room.is_seated() && !session.room.is_muted {
        terminal.ring()?;
    }
    while !(screen.has_shown_result_long_enough() && session.can_return_to_event()) {
        let room = &session.room;
        let area = terminal.draw(|buffer, theme| draw::draw(&screen, room, buffer, theme))?;
        terminal.capture_mouse(room.is_playing() && !matches!(screen.overlay, Overlay::Share(..)))?;
        terminal.set_title(if room.is_my_turn() { "Your turn - noughts" } else { "noughts" })?;
        let is_ticking = screen.is_ticking(room);
        let effect = tokio::select! {
            (update, notes) = session.next_update() => screen.react(&session.room, &update, notes),
            input = terminal.input() => {
                let is_back = matches!(input, Input::Key(_) | Input::Focus(true));
                if is_back && session.room.connectivity == Connectivity::Reconnecting {
                    session.retry_now();
                }
                screen.handle(&session.room, &input, area)
            }
            () = tokio::time::sleep(TICK), if is_ticking => {
                screen.tick();
                None
            }
        };
        match effect {
            Some(Effect::Perform(action)) => session.perform(&action),
            Some(Effect::Copy(link)) => terminal.copy(&link)?,
            Some(Effect::Ring) => terminal.ring()?,
            Some(Effect::Exit(exit)) => return Ok(exit),
            None => {}
        }
    }
    Ok(Exit::Left)
}
