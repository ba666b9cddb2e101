//! An event as lines of text, between the player's games.

use std::future::ready;
use std::io::{self, Write};

use anyhow::{Result, bail};

use super::console::Console;
use crate::controls::event::COMMANDS;
use crate::session::action::Action;
use crate::session::event;
use crate::session::update::Update;
use crate::session::{Lobby, LobbyView, Place};
use crate::settings::Settings;
use crate::words::{self, printable};

struct Plain<'a> {
    lobby: Lobby,
    console: &'a mut Console,
    /// An action is under way.
    is_busy: bool,
    /// A listing that waits for all the standings to arrive.
    listing: Option<Action>,
    said_status: String,
}

/// Gives the room that the player is taken to, or nothing once they quit or the event is finished.
pub async fn run(settings: &Settings, console: &mut Console, lobby: Lobby, is_new: bool) -> Result<Option<Place>> {
    let mut plain = Plain { lobby, console, is_busy: false, listing: None, said_status: String::new() };
    if is_new {
        plain.introduce()?;
    }
    plain.say_status()?;
    loop {
        let (is_ready, wants_line) = (plain.is_ready(), plain.console.wants_line());
        let is_finished = plain.lobby.view.event.is_finished();
        // The choice is biased, so that every update is reported before anything is decided.
        tokio::select! {
            biased;
            () = &mut plain.console.stop => break,
            update = plain.lobby.next_update() => match update {
                Update::Entered(entry) => return Ok(Some(Place::Room(Box::new(plain.lobby.into_room(settings, *entry))))),
                Update::Removed(reason) => bail!(reason),
                update => plain.report(&update)?,
            },
            () = ready(()), if is_finished => return plain.finish().map(|()| None),
            () = ready(()), if is_ready => match plain.console.waiting.pop_front() {
                Some(Action::Quit | Action::Leave) | None => break,
                Some(action) => plain.perform(action)?,
            },
            line = plain.console.lines.recv(), if wants_line => {
                if plain.console.is_typed {
                    plain.lobby.retry_now();
                }
                plain.console.queue(line, &plain.lobby.view.empty_board())?;
            }
        }
    }
    if plain.lobby.view.event.can_resume() {
        plain.console.say(&format!("The event goes on. To come back: {}", settings.resume_command()))?;
    }
    Ok(None)
}

impl Plain<'_> {
    fn introduce(&self) -> Result<()> {
        let (event, link) = (&self.lobby.view.event, self.lobby.view.event.link());
        let mut lines = vec![format!("Event {}: {}. {}", event.code, event.state.settings.name, event.terms())];
        if event.is_organiser && event.state.entry_open {
            lines.push(format!("Give everyone the code, or this link: {}", link.url));
            lines.extend((!link.works_elsewhere).then(|| words::LOOPBACK_WARNING.into()));
        }
        lines.extend(self.console.is_typed.then(|| help(&self.lobby.view)));
        lines.iter().try_for_each(|line| self.console.say(line))
    }

    fn report(&mut self, update: &Update) -> Result<()> {
        match update {
            Update::Json(text) if self.console.is_json => writeln!(io::stdout(), "{text}")?,
            Update::Settled => self.is_busy = false,
            Update::Refused(error) => self.console.say(&printable(&error.message))?,
            Update::Failure(text) => self.console.complain(&printable(text))?,
            Update::Reconnecting => self.console.say("Reconnecting...")?,
            Update::Reconnected => self.console.say("Back.")?,
            Update::Event(_) => self.say_status()?,
            Update::Details if let Some(listing) = self.listing.take() => self.list(&listing)?,
            Update::Details => self.say_status()?,
            _ => {}
        }
        Ok(())
    }

    fn say_status(&mut self) -> Result<()> {
        let event = &self.lobby.view.event;
        let advice = if event.is_paused() {
            " Type resume to play again."
        } else if event.plays_elsewhere() {
            " Type play to play them here."
        } else {
            ""
        };
        let missing = event::missing(&event.state, self.lobby.view.rows()).filter(|_| event.is_organiser);
        let pacing = event::pacing(event).map(String::from);
        let parts = [Some(event::stage(&event.state)), pacing, missing, Some(event.own_status())];
        let status = format!("{}{advice}", parts.into_iter().flatten().collect::<Vec<_>>().join(" "));
        if status != self.said_status && !self.console.is_json {
            let countdown = event.countdown().unwrap_or_default();
            self.console.say(format!("{} {countdown}", status.trim_end()).trim_end())?;
        }
        self.said_status = status;
        Ok(())
    }

    fn is_ready(&self) -> bool {
        let is_free = !self.is_busy && self.listing.is_none() && self.lobby.view.is_connected;
        match self.console.waiting.front() {
            None => false,
            Some(_) if self.console.is_typed => true,
            Some(Action::Event(_) | Action::Standings | Action::Pairings | Action::Help | Action::Quit) => is_free,
            Some(Action::Rename(_)) => is_free,
            // The rest is for a game, if this player can have one.
            Some(_) => is_free && self.lobby.view.event.state.me.is_none(),
        }
    }

    fn perform(&mut self, action: Action) -> Result<()> {
        let is_all_known = self.lobby.view.rows().len() >= self.lobby.view.event.state.entrants;
        match action {
            Action::Help => return self.console.say(&help(&self.lobby.view)),
            Action::Standings if is_all_known => return self.list(&action),
            _ if !self.lobby.view.is_connected => return self.console.say(words::NOT_CONNECTED),
            Action::Standings | Action::Pairings => {
                self.lobby.ask_for_details();
                if self.lobby.are_details_current() {
                    return self.list(&action);
                }
                self.listing = Some(action);
            }
            _ => {
                self.is_busy = true;
                self.lobby.perform(&action);
            }
        }
        Ok(())
    }

    fn list(&self, listing: &Action) -> Result<()> {
        let mut lines = Vec::new();
        if *listing == Action::Standings {
            lines.extend(event::standings_sentences(&self.lobby.view.event.state, self.lobby.view.rows()));
        } else {
            for pairing in self.lobby.view.pairings.iter().flatten() {
                let command = pairing
                    .room
                    .map(|room| format!(" To watch: noughts watch {}", self.lobby.view.event.site.room_link(room).url));
                lines.push(format!("{}.{}", event::pairing_summary(pairing), command.unwrap_or_default()));
            }
        }
        self.console.say(&if lines.is_empty() { "None yet.".into() } else { lines.join("\n") })
    }

    fn finish(&self) -> Result<()> {
        let event = &self.lobby.view.event;
        event::standings_sentences(&event.state, &event.state.standings)
            .iter()
            .try_for_each(|line| self.console.say(line))?;
        self.console.say(&format!("All the standings: {}", event.site.standings_link(&event.state.id).url))
    }
}

fn help(lobby: &LobbyView) -> String {
    format!("Type: {}.", COMMANDS.typed_forms(lobby))
}
