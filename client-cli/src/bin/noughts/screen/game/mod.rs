//! The game screen: a loop that feeds keys and updates to the model, and draws it.

mod draw;
mod model;
#[cfg(test)]
mod tests;

use std::time::Duration;

use anyhow::Result;
use noughts_protocol::Status;

pub use self::model::Exit;
use self::model::{Effect, GameScreen, Overlay};
use super::terminal::{Input, Terminal};
use crate::session::Session;
use crate::session::view::{Connectivity, RoomView};

const TICK: Duration = Duration::from_millis(200);

pub async fn run(
    terminal: &mut Terminal,
    mut session: Session,
    room: RoomView,
    home: &crate::files::Home,
) -> Result<Exit> {
    let mut screen = GameScreen::new(room);
    loop {
        let area = terminal.draw(|buffer, theme| draw::draw(&screen, buffer, theme))?;
        terminal
            .capture_mouse(screen.room.state.status == Status::Playing && !matches!(screen.overlay, Overlay::Share))?;
        terminal.set_title(if screen.room.is_my_turn() { "Your turn - noughts" } else { "noughts" })?;
        let effect = tokio::select! {
            update = session.next_update() => screen.apply(&update),
            input = terminal.input() => {
                if screen.room.connectivity == Connectivity::Reconnecting && matches!(input, Input::Key(_) | Input::Focus(true)) {
                    session.retry_now();
                }
                screen.handle(&input, area)
            }
            () = tokio::time::sleep(TICK), if screen.is_ticking() => screen.tick(),
        };
        match effect {
            Some(Effect::Perform(action)) => session.perform(action, &screen.room, home),
            Some(Effect::Copy(link)) => terminal.copy(&link)?,
            Some(Effect::Ring) => terminal.ring()?,
            Some(Effect::Exit(exit)) => return Ok(exit),
            None => {}
        }
    }
}
