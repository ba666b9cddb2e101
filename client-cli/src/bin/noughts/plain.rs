//! A game as lines of text, for screen readers, pipes and programs. It only ever appends.

use std::collections::VecDeque;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::pin::pin;
use std::time::Duration;

use anyhow::{Result, bail};
use noughts_protocol::Status;
use noughts_rules::Seat;
use tokio::sync::mpsc;

use crate::order::{self, Order};
use crate::setting::{Mode, Setting};
use crate::sitting::{Link, Sitting};
use crate::table::{News, Table};
use crate::{system, words};

/// Lines are read ahead of their turn, to learn whether the input has ended.
const MAX_WAITING_LINES: usize = 10_000;
const MAX_LINE_BYTES: u64 = 1024;

struct Plain {
    table: Table,
    sitting: Sitting,
    is_json: bool,
    /// A person's lines go at once. Piped ones wait for their turn.
    is_typed: bool,
    waiting: VecDeque<Order>,
    /// An order has been given, and not yet dealt with.
    is_busy: bool,
    /// What the last status line was about, so that it is said once.
    last_said: String,
}

pub async fn play(setting: &Setting, table: Table, sitting: Sitting) -> Result<()> {
    let (is_json, is_typed) = (setting.mode == Mode::Json, io::stdin().is_terminal());
    let mut plain =
        Plain { table, sitting, is_json, is_typed, waiting: VecDeque::new(), is_busy: false, last_said: String::new() };
    let mut stop = pin!(system::stop_requested()?);
    let (mut lines, mut has_input) = (read_lines(), true);
    plain.introduce()?;
    loop {
        let claim_wait = plain.sitting.claim_in_ms().filter(|&wait| wait > 0).map(Duration::from_millis);
        // Biased, so that all that has been heard is told before anything is decided.
        tokio::select! {
            biased;
            () = &mut stop => break,
            news = plain.table.news() => match news {
                News::Left => return plain.say("You left."),
                news => plain.hear(&news)?,
            },
            () = std::future::ready(()), if plain.is_ready() => if !plain.obey_next()? { break },
            () = std::future::ready(()), if !has_input && plain.is_finished() => {
                if plain.sitting.is_over() {
                    return Ok(());
                }
                let kept = format!(" Your seat in room {} is kept: {}", plain.sitting.state.code, setting.resume_command());
                bail!("The input ended before the game did.{}", if plain.sitting.can_resume() { &kept } else { "" });
            }
            line = lines.recv(), if has_input && plain.waiting.len() < MAX_WAITING_LINES => match line {
                Some(line) => plain.queue(&line)?,
                None => has_input = false,
            },
            () = tokio::time::sleep(claim_wait.unwrap_or_default()), if claim_wait.is_some() => plain.say_status()?,
        }
        match &plain.sitting.link {
            Link::Ejected(reason) if !plain.sitting.is_seated() => return plain.say(reason),
            Link::Ejected(_) | Link::Replaced => {
                bail!("Room {}: {}", plain.sitting.state.code, words::status(&plain.sitting))
            }
            _ => {}
        }
    }
    if plain.sitting.can_resume() {
        plain.say(&format!("Your seat is kept. To come back: {}", setting.resume_command()))?;
    }
    Ok(())
}

impl Plain {
    fn introduce(&mut self) -> Result<()> {
        let sitting = &self.sitting;
        if let Some(invitation) = &sitting.invitation {
            let role = sitting.own_seat().map_or("watching".into(), |seat| seat.to_string());
            self.say(&format!("Room {}. You are {role}.", sitting.state.code))?;
            if sitting.state.status == Status::Waiting {
                self.say(&format!("Send a friend this link: {}", invitation.link))?;
                self.say(&format!("From a terminal: noughts join {}", invitation.link))?;
                self.say(if invitation.works_elsewhere { words::SEAT_IS_KEPT } else { words::LOOPBACK_WARNING })?;
            }
        }
        let remarks = words::rules(sitting.variant()).into_iter().chain(words::both_seats(sitting));
        remarks.chain(self.is_typed.then_some(order::HELP)).try_for_each(|line| self.say(line))?;
        if sitting.state.position.ply > 0 {
            self.say(&words::board(&sitting.state.position).join("\n"))?;
        }
        self.say_status()
    }

    fn hear(&mut self, news: &News) -> Result<()> {
        match news {
            News::Json(text) if self.is_json => writeln!(io::stdout(), "{text}")?,
            News::Settled => self.is_busy = false,
            _ => {}
        }
        match self.sitting.hear(news) {
            Some(sentence) if matches!(news, News::Remark(_)) => self.complain(&sentence)?,
            Some(sentence) => self.say(&sentence)?,
            None => {}
        }
        if matches!(self.sitting.link, Link::Ejected(_) | Link::Replaced) { Ok(()) } else { self.say_status() }
    }

    fn say_status(&mut self) -> Result<()> {
        let (sitting, position) = (&self.sitting, &self.sitting.state.position);
        let mut status = words::status(sitting);
        // A countdown is said when it starts and when it ends.
        let subject = if sitting.claim_in_ms().is_some_and(|wait| wait > 0) { "away" } else { &status };
        let subject = format!("{} {} {subject}", sitting.state.round, position.ply);
        if std::mem::replace(&mut self.last_said, subject.clone()) == subject || self.is_json {
            return Ok(());
        }
        if sitting.is_my_turn() && !position.locked.is_empty() {
            status += &format!(" Locked: {}.", words::cells(&position.locked));
        }
        if let Some(left) = position.turn.and_then(|seat| sitting.clock_ms(seat)) {
            status += &format!(" {} on the clock.", words::minutes(left));
        }
        if let (Some(x), Some(o), true) = (&sitting.state.players.x, &sitting.state.players.o, sitting.is_over()) {
            status += &format!(" Score: {} {}, {} {}.", sitting.name(Seat::X), x.wins, sitting.name(Seat::O), o.wins);
        }
        self.say(&status)
    }

    fn queue(&mut self, line: &str) -> Result<()> {
        match Order::parse(line, &self.sitting.state.position) {
            Ok(order) => self.waiting.extend(order),
            Err(cause) => self.complain(&cause.to_string())?,
        }
        self.table.retry_now();
        Ok(())
    }

    fn is_ready(&self) -> bool {
        let sitting = &self.sitting;
        let is_free = !self.is_busy && sitting.link == Link::Up;
        match self.waiting.front() {
            None => false,
            Some(_) if self.is_typed => true,
            Some(_) if !sitting.is_seated() => is_free,
            // With no game to come, a leftover move is dropped.
            Some(Order::Move(_) | Order::Hint) => {
                is_free && (sitting.is_my_turn() || (sitting.is_over() && !sitting.has_asked_for_rematch()))
            }
            Some(Order::Rematch) => is_free && sitting.is_over(),
            Some(_) => is_free,
        }
    }

    /// With no more input to come: whether nothing more can happen without some.
    fn is_finished(&self) -> bool {
        !self.is_busy && (self.sitting.is_my_turn() || (self.sitting.is_over() && self.waiting.is_empty()))
    }

    /// `false` to quit.
    fn obey_next(&mut self) -> Result<bool> {
        match self.waiting.pop_front() {
            Some(Order::Quit) | None => return Ok(false),
            Some(Order::Board) => self.say(&words::board(&self.sitting.state.position).join("\n"))?,
            Some(Order::Help) => self.say(order::HELP)?,
            Some(_) if self.sitting.link != Link::Up => self.say(words::NOT_CONNECTED)?,
            Some(Order::Move(_)) if self.sitting.is_over() && !self.is_typed => {}
            Some(order) => {
                self.is_busy = true;
                self.table.give(order, &self.sitting.state);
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
