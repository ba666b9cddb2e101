//! Lines of text, for screen readers, pipes and programs. It only ever appends.

mod console;
mod lobby;
mod puzzle;
mod room;

use anyhow::Result;

use self::console::Console;
pub use self::puzzle::puzzles;
use crate::session::Place;
use crate::settings::Settings;

pub async fn play(settings: &Settings, mut place: Place) -> Result<()> {
    let mut console = Console::new(settings)?;
    let mut is_new_to_event = true;
    loop {
        let next = match place {
            Place::Room(session) => room::run(settings, &mut console, *session).await?,
            Place::Lobby(lobby) => {
                lobby::run(settings, &mut console, *lobby, std::mem::take(&mut is_new_to_event)).await?
            }
        };
        let Some(next) = next else { return Ok(()) };
        place = next;
    }
}
