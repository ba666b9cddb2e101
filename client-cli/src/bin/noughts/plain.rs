//! A game as lines of text, for screen readers, pipes and programs. It only ever appends.

use std::collections::VecDeque;
use std::io::{self, IsTerminal, Write};
use std::pin::pin;
use std::time::Duration;

use anyhow::{Result, anyhow};
use noughts_protocol::Status;

use crate::session::action::{self, Action};
use crate::session::update::{Note, Update};
use crate::session::view::{Connectivity, RoomView};
use crate::session::{Session, narration};
use crate::settings::{Mode, Settings};
use crate::{system, words};

/// Lines are read ahead of their turn, to learn whether the input has ended.
const MAX_WAITING_LINES: usize = 10_000;

struct Plain {
    session: Session,
    is_json: bool,
    /// A person's lines go at once. Piped ones wait for their turn.
    is_typed: bool,
    waiting: VecDeque<Action>,
    /// An action is under way.
    is_busy: bool,
    /// What the last status line and offer were about, so that each is said once.
    said_status: String,
    said_offer: Option<String>,
}

pub async fn play(settings: &Settings, session: Session) -> Result<()> {
    let mut plain = Plain {
        session,
        is_json: settings.mode == Mode::Json,
        is_typed: io::stdin().is_terminal(),
        waiting: VecDeque::new(),
        is_busy: false,
        said_status: String::new(),
        said_offer: None,
    };
    let mut stop = pin!(system::stop_requested()?);
    let (mut lines, mut has_input) = (system::input_lines(), true);
    plain.introduce()?;
    loop {
        let claim_wait = plain.room().claim_in_ms().filter(|&wait| wait > 0).map(Duration::from_millis);
        // Biased, so that every update is reported before anything is decided.
        tokio::select! {
            biased;
            () = &mut stop => break,
            (update, notes) = plain.session.next_update() => match update {
                Update::Left => return plain.say("You left."),
                Update::Removed(_) if !plain.room().is_seated() => return plain.say_status(),
                Update::Removed(_) | Update::Replaced => {
                    return Err(anyhow!("Room {}: {}", plain.room().state.code, narration::status(plain.room())));
                }
                update => plain.report(&update, &notes)?,
            },
            () = std::future::ready(()), if plain.is_ready() => match plain.waiting.pop_front() {
                Some(Action::Quit) | None => break,
                Some(action) => plain.perform(&action)?,
            },
            () = std::future::ready(()), if !has_input && plain.is_finished() => return plain.finish(settings),
            line = lines.recv(), if has_input && plain.waiting.len() < MAX_WAITING_LINES => match line {
                Some(line) => plain.queue(&line)?,
                None => has_input = false,
            },
            () = tokio::time::sleep(claim_wait.unwrap_or_default()), if claim_wait.is_some() => plain.say_status()?,
        }
    }
    if plain.room().can_resume() {
        plain.say(&format!("Your seat is kept. To come back: {}", settings.resume_command()))?;
    }
    Ok(())
}

impl Plain {
    fn room(&self) -> &RoomView {
        &self.session.room
    }

    fn introduce(&mut self) -> Result<()> {
        let room = self.room();
        let mut lines = Vec::new();
        if let Some(link) = room.room_link() {
            let role = room.own_seat().map_or("watching".into(), |seat| seat.to_string());
            lines.push(format!("Room {}. You are {role}.", room.state.code));
            lines.extend(room.state.clock.map(|clock| words::clock(clock.control)));
            if room.state.status == Status::Waiting {
                lines.push(format!("Send a friend this link: {}", link.url));
                lines.push(format!("From a terminal: noughts join {}", link.url));
                lines.push(if link.works_elsewhere { words::SEAT_IS_KEPT } else { words::LOOPBACK_WARNING }.into());
            }
        }
        lines.extend(words::rules(room.variant()).into_iter().chain(narration::both_seats(room)).map(String::from));
        lines.extend(self.is_typed.then(|| action::help(room)));
        if room.state.position.ply > 0 {
            lines.extend(words::board(&room.state.position));
        }
        lines.iter().try_for_each(|line| self.say(line))?;
        self.say_status()
    }

    fn report(&mut self, update: &Update, notes: &[Note]) -> Result<()> {
        match update {
            Update::Json(text) if self.is_json => return Ok(writeln!(io::stdout(), "{text}")?),
            Update::Entered(_) => return self.introduce(),
            Update::Settled => self.is_busy = false,
            _ => {}
        }
        for note in notes {
            match update {
                Update::Failure(_) => self.complain(&note.text)?,
                _ => self.say(&note.text)?,
            }
        }
        self.say_status()
    }

    fn say_status(&mut self) -> Result<()> {
        if self.is_json {
            return Ok(());
        }
        let room = &self.session.room;
        let (state, status) = (&room.state, narration::status(room));
        // A countdown is said when it starts and when it ends.
        let subject = if room.claim_in_ms().is_some_and(|wait| wait > 0) { "away" } else { &status };
        let subject = format!("{} {} {subject}", state.round, state.position.ply);
        if subject != self.said_status {
            self.say(&[status].into_iter().chain(details(room)).collect::<Vec<_>>().join(" "))?;
            self.said_status = subject;
        }
        let offer = narration::offer(room);
        if let Some(sentence) = offer.as_ref().filter(|_| offer != self.said_offer) {
            let advice = if room.offer_to_me().is_some() { " Type accept or decline." } else { "" };
            self.say(&format!("{sentence}{advice}"))?;
        }
        self.said_offer = offer;
        Ok(())
    }

    fn queue(&mut self, line: &str) -> Result<()> {
        match Action::parse(line, &self.room().state.position) {
            Ok(action) => self.waiting.extend(action),
            Err(cause) => self.complain(&cause.to_string())?,
        }
        // Piped lines come all at once, and would use up the pauses between attempts.
        if self.is_typed {
            self.session.retry_now();
        }
        Ok(())
    }

    fn is_ready(&self) -> bool {
        let room = self.room();
        let is_free = !self.is_busy && room.connectivity == Connectivity::Up;
        match self.waiting.front() {
            None => false,
            Some(_) if self.is_typed => true,
            Some(_) if !room.is_seated() => is_free,
            // With no game to come, a leftover move is dropped.
            Some(Action::Move(_) | Action::Hint) => {
                is_free && (room.is_my_turn() || (room.is_over() && !room.has_asked_for_rematch()))
            }
            Some(Action::Rematch) => is_free && room.is_over(),
            Some(_) => is_free,
        }
    }

    /// With no more input to come: whether nothing more can happen without some.
    fn is_finished(&self) -> bool {
        !self.is_busy && (self.room().is_my_turn() || (self.room().is_over() && self.waiting.is_empty()))
    }

    fn finish(&self, settings: &Settings) -> Result<()> {
        let (room, failure) = (self.room(), "The input ended before the game did.");
        if room.is_over() {
            Ok(())
        } else if room.can_resume() {
            Err(anyhow!("{failure} Your seat in room {} is kept: {}", room.state.code, settings.resume_command()))
        } else {
            Err(anyhow!(failure))
        }
    }

    fn perform(&mut self, action: &Action) -> Result<()> {
        let room = self.room();
        match action {
            Action::Board => self.say(&words::board(&room.state.position).join("\n")),
            Action::Moves => self.say(&words::moves(room.game.as_ref())),
            Action::Help => self.say(&action::help(room)),
            _ if room.connectivity != Connectivity::Up && !action.is_local() => self.say(words::NOT_CONNECTED),
            Action::Move(_) if room.is_over() && !self.is_typed => Ok(()),
            _ => {
                self.is_busy = true;
                self.session.perform(action);
                Ok(())
            }
        }
    }

    /// A failure that no server message reports.
    fn complain(&self, sentence: &str) -> Result<()> {
        if self.is_json { Ok(writeln!(io::stderr(), "{sentence}")?) } else { self.say(sentence) }
    }

    /// With `--json`, standard output is for the server's messages alone.
    fn say(&self, sentence: &str) -> Result<()> {
        if !self.is_json {
            writeln!(io::stdout(), "{sentence}")?;
        } else if self.is_typed {
            writeln!(io::stderr(), "{sentence}")?;
        }
        Ok(())
    }
}

/// What the screen shows beside the status: locks, the clock, the score and the game's link.
fn details(room: &RoomView) -> impl Iterator<Item = String> {
    let position = &room.state.position;
    let has_locks = room.is_my_turn() && !position.locked.is_empty();
    let time_left = position.turn.and_then(|seat| room.clock_ms(seat));
    let details = [
        has_locks.then(|| format!("Locked: {}.", words::cells(&position.locked))),
        time_left.map(|left| format!("{} on the clock.", words::minutes(left))),
        narration::score(room).filter(|_| room.is_over()).map(|score| format!("Score: {score}.")),
        room.game_link().map(|link| format!("Replay: {}", link.url)),
    ];
    details.into_iter().flatten().filter(|_| room.connectivity == Connectivity::Up)
}
