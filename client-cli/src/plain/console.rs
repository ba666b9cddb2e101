//! Standard input and output, which outlast any one room.

use std::collections::VecDeque;
use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use futures_util::FutureExt;
use futures_util::future::LocalBoxFuture;
use noughts_protocol::Position;
use tokio::sync::mpsc;

use crate::session::action::Action;
use crate::settings::{Mode, Settings};
use crate::system;

/// Lines are read ahead of their turn, to learn whether the input has ended.
const MAX_WAITING_LINES: usize = 10_000;

pub struct Console {
    pub is_json: bool,
    /// A person's lines go at once. Piped ones wait for their turn.
    pub is_typed: bool,
    pub has_input: bool,
    pub waiting: VecDeque<Action>,
    pub lines: mpsc::Receiver<String>,
    pub stop: LocalBoxFuture<'static, ()>,
}

impl Console {
    pub fn new(settings: &Settings) -> Result<Console> {
        Ok(Console {
            is_json: settings.mode == Mode::Json,
            is_typed: io::stdin().is_terminal(),
            has_input: true,
            waiting: VecDeque::new(),
            stop: system::stop_requested()?.boxed_local(),
            lines: system::input_lines(),
        })
    }

    pub fn wants_line(&self) -> bool {
        self.has_input && self.waiting.len() < MAX_WAITING_LINES
    }

    /// `None` is the end of the input.
    pub fn queue(&mut self, line: Option<String>, position: &Position) -> Result<()> {
        match line.map(|line| Action::parse(&line, position)) {
            Some(Ok(action)) => self.waiting.extend(action),
            Some(Err(cause)) => self.complain(&cause.to_string())?,
            None => self.has_input = false,
        }
        Ok(())
    }

    /// A failure that no server message reports.
    pub fn complain(&self, sentence: &str) -> Result<()> {
        if self.is_json { Ok(writeln!(io::stderr(), "{sentence}")?) } else { self.say(sentence) }
    }

    /// With `--json`, standard output is for the server's messages alone.
    pub fn say(&self, sentence: &str) -> Result<()> {
        if !self.is_json {
            writeln!(io::stdout(), "{sentence}")?;
        } else if self.is_typed {
            writeln!(io::stderr(), "{sentence}")?;
        }
        Ok(())
    }
}
