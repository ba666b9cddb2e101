//! A game as lines of text, for screen readers, pipes and programs. It only ever appends.

use std::collections::VecDeque;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::pin::pin;
use std::time::Duration;

use anyhow::{Result, bail};
use noughts_protocol::Status;
use noughts_rules::Seat;
use tokio::sync::mpsc;

use crate::session::action::{self, Action};
use crate::session::narration;
use crate::session::view::{Connectivity, RoomView};
use crate::session::{Session, Update};
use crate::settings::{Mode, Settings};
use crate::{system, words};

/// Lines are read ahead of their turn, to learn whether the input has ended.
const MAX_WAITING_LINES: usize = 10_000;
const MAX_LINE_BYTES: u64 = 1024;

struct Plain {
    session: Session,
    room: RoomView,
    home: crate::files::Home,
    is_json: bool,
    /// A person's lines go at once. Piped ones wait for their turn.
    is_typed: bool,
    waiting: VecDeque<Action>,
    /// An action has been given, and not yet dealt with.
    is_busy: bool,
    /// What the last status line was about, so that it is said once.
    last_said: String,
}

pub async fn play(settings: &Settings, session: Session, room: RoomView) -> Result<()> {
    let (is_json, is_typed) = (settings.mode == Mode::Json, io::stdin().is_terminal());
    let mut plain = Plain {
        session,
        room,
        home: settings.home.clone(),
        is_json,
        is_typed,
        waiting: VecDeque::new(),
        is_busy: false,
        last_said: String::new(),
    };
    let mut stop = pin!(system::stop_requested()?);
    let (mut lines, mut has_input) = (read_lines(), true);
    plain.introduce()?;
    loop {
        let claim_wait = plain.room.claim_in_ms().filter(|&wait| wait > 0).map(Duration::from_millis);
        // Biased, so that all that has been heard is told before anything is decided.
        tokio::select! {
            biased;
            () = &mut stop => break,
            update = plain.session.next_update() => match update {
                Update::Left => return plain.say("You left."),
                update => plain.apply(&update)?,
            },
            () = std::future::ready(()), if plain.is_ready() => if !plain.perform_next()? { break },
            () = std::future::ready(()), if !has_input && plain.is_finished() => {
                if plain.room.is_over() {
                    return Ok(());
                }
                let kept = format!(" Your seat in room {} is kept: {}", plain.room.state.code, settings.resume_command());
                bail!("The input ended before the game did.{}", if plain.room.can_resume() { &kept } else { "" });
            }
            line = lines.recv(), if has_input && plain.waiting.len() < MAX_WAITING_LINES => match line {
                Some(line) => plain.queue(&line)?,
                None => has_input = false,
            },
            () = tokio::time::sleep(claim_wait.unwrap_or_default()), if claim_wait.is_some() => plain.say_status()?,
        }
        match &plain.room.connectivity {
            Connectivity::Removed(reason) if !plain.room.is_seated() => return plain.say(reason),
            Connectivity::Removed(_) | Connectivity::Replaced => {
                bail!("Room {}: {}", plain.room.state.code, narration::status(&plain.room))
            }
            _ => {}
        }
    }
    if plain.room.can_resume() {
        plain.say(&format!("Your seat is kept. To come back: {}", settings.resume_command()))?;
    }
    Ok(())
}

impl Plain {
    fn introduce(&mut self) -> Result<()> {
        let room = &self.room;
        if let Some(invitation) = &room.invitation {
            let role = room.own_seat().map_or("watching".into(), |seat| seat.to_string());
            self.say(&format!("Room {}. You are {role}.", room.state.code))?;
            if room.state.status == Status::Waiting {
                self.say(&format!("Send a friend this link: {}", invitation.link))?;
                self.say(&format!("From a terminal: noughts join {}", invitation.link))?;
                self.say(if invitation.works_elsewhere { words::SEAT_IS_KEPT } else { words::LOOPBACK_WARNING })?;
            }
        }
        let remarks = words::rules(room.variant()).into_iter().chain(narration::both_seats(room));
        remarks.chain(self.is_typed.then_some(action::HELP)).try_for_each(|line| self.say(line))?;
        if room.state.position.ply > 0 {
            self.say(&words::board(&room.state.position).join("\n"))?;
        }
        self.say_status()
    }

    fn apply(&mut self, update: &Update) -> Result<()> {
        match update {
            Update::Json(text) if self.is_json => writeln!(io::stdout(), "{text}")?,
            Update::Settled => self.is_busy = false,
            _ => {}
        }
        match self.room.apply(update) {
            Some(sentence) if matches!(update, Update::Notice(_)) => self.complain(&sentence)?,
            Some(sentence) => self.say(&sentence)?,
            None => {}
        }
        if matches!(self.room.connectivity, Connectivity::Removed(_) | Connectivity::Replaced) {
            Ok(())
        } else {
            self.say_status()
        }
    }

    fn say_status(&mut self) -> Result<()> {
        let (room, position) = (&self.room, &self.room.state.position);
        let mut status = narration::status(room);
        // A countdown is said when it starts and when it ends.
        let subject = if room.claim_in_ms().is_some_and(|wait| wait > 0) { "away" } else { &status };
        let subject = format!("{} {} {subject}", room.state.round, position.ply);
        if std::mem::replace(&mut self.last_said, subject.clone()) == subject || self.is_json {
            return Ok(());
        }
        if room.is_my_turn() && !position.locked.is_empty() {
            status += &format!(" Locked: {}.", words::cells(&position.locked));
        }
        if let Some(left) = position.turn.and_then(|seat| room.clock_ms(seat)) {
            status += &format!(" {} on the clock.", words::minutes(left));
        }
        if let (Some(x), Some(o), true) = (&room.state.players.x, &room.state.players.o, room.is_over()) {
            status += &format!(" Score: {} {}, {} {}.", room.name(Seat::X), x.wins, room.name(Seat::O), o.wins);
        }
        self.say(&status)
    }

    fn queue(&mut self, line: &str) -> Result<()> {
        match Action::parse(line, &self.room.state.position) {
            Ok(action) => self.waiting.extend(action),
            Err(cause) => self.complain(&cause.to_string())?,
        }
        self.session.retry_now();
        Ok(())
    }

    fn is_ready(&self) -> bool {
        let room = &self.room;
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
        !self.is_busy && (self.room.is_my_turn() || (self.room.is_over() && self.waiting.is_empty()))
    }

    /// `false` to quit.
    fn perform_next(&mut self) -> Result<bool> {
        match self.waiting.pop_front() {
            Some(Action::Quit) | None => return Ok(false),
            Some(Action::Board) => self.say(&words::board(&self.room.state.position).join("\n"))?,
            Some(Action::Help) => self.say(action::HELP)?,
            Some(_) if self.room.connectivity != Connectivity::Up => self.say(words::NOT_CONNECTED)?,
            Some(Action::Move(_)) if self.room.is_over() && !self.is_typed => {}
            Some(action) => {
                self.is_busy = true;
                self.session.perform(action, &self.room, &self.home);
            }
        }
        Ok(true)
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

fn read_lines() -> mpsc::Receiver<String> {
    let (sender, lines) = mpsc::channel(64);
    std::thread::spawn(move || -> io::Result<()> {
        let mut input = io::stdin().lock();
        loop {
            let mut line = Vec::new();
            let length = input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)?;
            if length as u64 == MAX_LINE_BYTES && !line.ends_with(b"\n") {
                input.skip_until(b'\n')?;
            }
            if length == 0 || sender.blocking_send(String::from_utf8_lossy(&line).into_owned()).is_err() {
                return Ok(());
            }
        }
    });
    lines
}
