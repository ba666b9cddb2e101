//! A game as lines of text.

use std::future::ready;
use std::io::{self, Write};
use std::time::Duration;

use anyhow::{Result, anyhow};
use noughts_protocol::{OfferKind, Status};
use noughts_rules::{Choice, Opening};

use super::console::Console;
use crate::controls::room::COMMANDS;
use crate::session::action::Action;
use crate::session::update::{Note, Update};
use crate::session::view::{Connectivity, RoomView};
use crate::session::{Place, Session, narration};
use crate::settings::Settings;
use crate::{survey, words};

struct Plain<'a> {
    session: Session,
    console: &'a mut Console,
    /// An action is under way.
    is_busy: bool,
    /// What the last status line and offer were about, so that each is said once.
    said_status: String,
    said_offer: Option<String>,
    /// The different things that the opponent has asked for since the player's last line.
    asked_since_last_line: Vec<Asked>,
}

/// Something that `accept` would agree to.
#[derive(PartialEq)]
enum Asked {
    Draw,
    /// A take-back, at this ply.
    Takeback(u64),
    Rematch,
}

/// Gives the event to go back to, if the player came from one.
pub async fn run(settings: &Settings, console: &mut Console, session: Session) -> Result<Option<Place>> {
    let mut plain = Plain {
        session,
        console,
        is_busy: false,
        said_status: String::new(),
        said_offer: None,
        asked_since_last_line: Vec::new(),
    };
    let mut has_offered_computer = false;
    plain.introduce()?;
    loop {
        let claim_wait = plain.room().claim_in_ms().filter(|&wait| wait > 0).map(Duration::from_millis);
        let computer_wait = plain.room().time_until_computer_is_suggested().filter(|_| !has_offered_computer);
        let is_done = plain.room().is_pairing_done() && plain.session.can_return_to_event();
        let (is_ready, is_finished, wants_line) = (plain.is_ready(), plain.is_finished(), plain.console.wants_line());
        // The choice is biased, so that every update is reported before anything is decided.
        tokio::select! {
            biased;
            () = &mut plain.console.stop => break,
            (update, notes) = plain.session.next_update() => match update {
                Update::Left | Update::Removed(_) if plain.session.can_return_to_event() => return Ok(plain.into_lobby()),
                Update::Left => return plain.say("You left.").map(|()| None),
                Update::Removed(_) if !plain.room().is_seated() => return plain.say_status().map(|()| None),
                Update::Removed(_) | Update::Replaced => {
                    return Err(anyhow!("Room {}: {}", plain.room().state.code, narration::status(plain.room())));
                }
                update => plain.report(&update, &notes)?,
            },
            () = ready(()), if is_done => return Ok(plain.into_lobby()),
            () = ready(()), if is_ready => match plain.console.waiting.pop_front() {
                Some(Action::Quit) | None => break,
                Some(action) => plain.perform(&action)?,
            },
            () = ready(()), if is_finished => return plain.finish(settings).map(|()| None),
            line = plain.console.lines.recv(), if wants_line => plain.queue(line)?,
            () = tokio::time::sleep(claim_wait.unwrap_or_default()), if claim_wait.is_some() => plain.say_status()?,
            () = tokio::time::sleep(computer_wait.unwrap_or_default()), if computer_wait.is_some() => {
                has_offered_computer = true;
                plain.offer_computer()?;
            }
        }
    }
    if plain.room().can_resume() {
        plain.say(&format!("Your seat is kept. To come back: {}", settings.resume_command()))?;
    }
    let room = plain.room();
    if room.is_in_slow_game()
        && !plain.console.is_json
        && let Some(sentence) = survey::about_other_games(settings, room.state.code).await
    {
        plain.say(&sentence)?;
    }
    Ok(None)
}

impl Plain<'_> {
    fn into_lobby(self) -> Option<Place> {
        self.session.into_lobby().map(Box::new).map(Place::Lobby)
    }

    fn offer_computer(&self) -> Result<()> {
        let variant = words::printable(&self.room().state.variant);
        let opening = if self.room().state.opening == Opening::Swap2 { " --opening swap2" } else { "" };
        self.say(&format!(
            "Nobody yet. Keep waiting, or cancel and run: noughts play --variant {variant}{opening} --computer normal"
        ))
    }

    fn room(&self) -> &RoomView {
        &self.session.room
    }

    fn introduce(&mut self) -> Result<()> {
        let room = self.room();
        let mut lines = Vec::new();
        if let Some(opponent) = room.opponent().filter(|_| room.is_pairing()) {
            let bell = if self.console.is_typed && !room.is_muted { "\x07" } else { "" };
            lines.push(format!("{bell}Your game against {} is starting.", opponent.name));
        }
        if let Some(link) = room.room_link() {
            let role = room
                .own_seat()
                .map_or("watching", |seat| room.side(seat).unwrap_or("playing, and swap2 decides the colours"));
            lines.push(format!("Room {}. You are {role}.", room.state.code));
            lines.extend(room.state.clock.map(|clock| words::clock(clock.control)));
            if room.is_seeking() {
                lines.push("Type cancel to stop looking.".into());
            } else if room.state.status == Status::Waiting {
                lines.push(format!("Send a friend this link: {}", link.url));
                lines.push(format!("From a terminal: noughts join {}", link.url));
                lines.push(if link.works_elsewhere { words::SEAT_IS_KEPT } else { words::LOOPBACK_WARNING }.into());
            }
        }
        lines.extend(words::rules(room.variant()).into_iter().chain(narration::both_seats(room)).map(String::from));
        lines.extend(self.console.is_typed.then(|| help(room)));
        if room.state.position.ply > 0 {
            lines.extend(words::board(&room.state.position, room.sides()));
        }
        lines.iter().try_for_each(|line| self.say(line))?;
        self.say_status()
    }

    fn report(&mut self, update: &Update, notes: &[Note]) -> Result<()> {
        match update {
            Update::Json(text) if self.console.is_json => return Ok(writeln!(io::stdout(), "{text}")?),
            Update::Entered(_) => return self.introduce(),
            Update::Settled => self.is_busy = false,
            Update::WaitingGames(_) if self.room().has_next_game() => {
                self.say(&format!("{} Type next to go there.", words::waiting_games(self.room().waiting_games.len())))?;
            }
            _ => {}
        }
        for note in notes {
            match update {
                Update::Failure(_) => self.console.complain(&note.text)?,
                _ => self.say(&note.text)?,
            }
        }
        self.say_status()
    }

    fn note_what_is_asked(&mut self) {
        let room = self.room();
        let asked = match room.offer_to_me() {
            Some(offer) if offer.what == OfferKind::Draw => Asked::Draw,
            Some(_) => Asked::Takeback(room.state.position.ply),
            None if room.is_asked_for_rematch() => Asked::Rematch,
            None => return,
        };
        // Only the first and the latest matter, so the list stays short however often the opponent asks.
        if self.asked_since_last_line.first() != Some(&asked) {
            self.asked_since_last_line.truncate(1);
            self.asked_since_last_line.push(asked);
        }
    }

    fn say_status(&mut self) -> Result<()> {
        self.note_what_is_asked();
        if self.console.is_json {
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

    fn queue(&mut self, line: Option<String>) -> Result<()> {
        // Piped lines come all at once, and would use up the pauses between attempts.
        if self.console.is_typed {
            self.session.retry_now();
        }
        // A line takes time to type, so this `accept` may have been meant for an offer that has since been replaced.
        let has_offer_changed = std::mem::take(&mut self.asked_since_last_line).len() > 1;
        self.note_what_is_asked();
        let is_accept =
            |line: &str| matches!(Action::parse(line, &self.room().state.position), Ok(Some(Action::Accept)));
        if has_offer_changed && line.as_deref().is_some_and(is_accept) {
            let offer = narration::offer(self.room()).or_else(|| narration::next_game(self.room())).unwrap_or_default();
            return self
                .console
                .complain(&format!("The offer has changed. {offer} To agree to that, type accept again."));
        }
        self.console.queue(line, &self.session.room.state.position)
    }

    fn is_ready(&self) -> bool {
        let room = self.room();
        let is_free = !self.is_busy && room.connectivity == Connectivity::Up;
        match self.console.waiting.front() {
            None => false,
            Some(_) if self.console.is_typed => true,
            Some(_) if !room.is_seated() => is_free,
            // With no game to come, a leftover move is dropped.
            Some(Action::Move(_) | Action::Choose(_) | Action::Hint) => {
                is_free
                    && (room.is_my_turn() || (room.is_over() && !room.has_asked_for_rematch() && !room.is_pairing()))
            }
            Some(Action::Rematch) => is_free && room.is_over(),
            Some(_) => is_free,
        }
    }

    /// Whether the input has ended, and nothing more can happen without some.
    fn is_finished(&self) -> bool {
        let (room, console) = (self.room(), &self.console);
        let has_more =
            room.event.is_some() || room.next_game_in_ms().is_some() || (room.is_pairing() && room.is_seated());
        let is_over = room.is_over() && console.waiting.is_empty() && !has_more;
        !console.has_input && !self.is_busy && (room.is_my_turn() || is_over)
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
            Action::Board => self.say(&words::board(&room.state.position, room.sides()).join("\n")),
            Action::Moves => self.say(&words::moves(room.game.as_ref())),
            Action::Help => self.say(&help(room)),
            _ if room.connectivity != Connectivity::Up && !action.is_local() => self.say(words::NOT_CONNECTED),
            Action::Move(_) | Action::Choose(_) if room.is_over() && !self.console.is_typed => Ok(()),
            _ => {
                self.is_busy = true;
                self.session.perform(action);
                Ok(())
            }
        }
    }

    fn say(&self, sentence: &str) -> Result<()> {
        self.console.say(sentence)
    }
}

fn help(room: &RoomView) -> String {
    let lead = if room.is_seated() { "Type a move such as b2, or" } else { "Type" };
    format!("{lead}: {}.", COMMANDS.typed_forms(room))
}

/// What the screen shows beside the status: locks, the clock, the score and the game's link.
fn details(room: &RoomView) -> impl Iterator<Item = String> {
    let position = &room.state.position;
    let has_locks = room.is_my_turn() && !position.locked.is_empty();
    let time_left = position.turn.and_then(|seat| room.clock_ms(seat));
    let has_opening_stones = room.state.opening_step.is_some() && position.ply > 0;
    let how_to_choose = match room.choices() {
        [] => None,
        [.., Choice::AddTwo] => Some("Type black, white or add two.".into()),
        _ => Some("Type black or white.".into()),
    };
    let details = [
        has_opening_stones.then(|| words::board(position, room.sides())[..2].join(" ")),
        how_to_choose,
        has_locks.then(|| format!("Locked: {}.", words::cells(&position.locked))),
        time_left.map(|left| format!("{} on the clock.", words::time_left(left))),
        narration::countdown(room),
        narration::score(room).filter(|_| room.is_over()).map(|score| format!("Score: {score}.")),
        room.has_stranger_left().then(|| "Type another to look for a new opponent.".into()),
        room.game_link().map(|link| format!("Replay: {}", link.url)),
    ];
    details.into_iter().flatten().filter(|_| room.connectivity == Connectivity::Up)
}
