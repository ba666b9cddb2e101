//! Stepping through a finished game, while its analysis is worked out in the background.

use std::time::Duration;

use anyhow::Result;
use crossterm::event::KeyCode;
use noughts_protocol::api::Analysis;
use ratatui::buffer::Buffer;
use ratatui::style::Style;
use ratatui::text::Line;
use tokio::sync::oneshot;

use super::board::Board;
use super::layout::{Frame, Layout};
use super::terminal::{Input, Terminal};
use super::theme::{BOLD, Theme, fit};
use crate::replay::Replay;
use crate::system::in_background;
use crate::words;

const LISTED_MOVES: usize = 9;

pub struct Review {
    replay: Replay,
    step: usize,
    /// Once the player has stepped, the analysis no longer moves them to the deciding mistake.
    has_stepped: bool,
    coming: oneshot::Receiver<Analysis>,
}

pub async fn run(terminal: &mut Terminal, replay: Replay) -> Result<()> {
    let mut review = Review::new(replay);
    loop {
        terminal.draw(|buffer, theme| review.draw(buffer, None, theme))?;
        tokio::select! {
            input = terminal.input() => match input {
                Input::Quit | Input::Key(KeyCode::Char('q') | KeyCode::Esc) => return Ok(()),
                Input::Key(key) => review.press(key),
                _ => {}
            },
            () = tokio::time::sleep(Duration::from_millis(50)), if review.is_analysing() => review.collect_analysis(),
        }
    }
}

impl Review {
    pub fn new(replay: Replay) -> Review {
        Review {
            coming: in_background(replay.analysis_job()),
            step: replay.linked_move.unwrap_or(usize::MAX).min(replay.game.moves().len()),
            has_stepped: replay.linked_move.is_some(),
            replay,
        }
    }

    pub fn is_analysing(&self) -> bool {
        self.replay.analysis.is_none()
    }

    pub fn collect_analysis(&mut self) {
        if let Ok(analysis) = self.coming.try_recv() {
            self.replay.analysis = Some(analysis);
            self.step = self.replay.deciding_move().filter(|_| !self.has_stepped).unwrap_or(self.step);
        }
    }

    pub fn press(&mut self, key: KeyCode) {
        let step = match key {
            KeyCode::Left | KeyCode::Up => self.step.saturating_sub(1),
            KeyCode::Right | KeyCode::Down | KeyCode::Char(' ') => self.step + 1,
            KeyCode::PageUp => self.step.saturating_sub(10),
            KeyCode::PageDown => self.step + 10,
            KeyCode::Home => 0,
            KeyCode::End => usize::MAX,
            KeyCode::Char('m') => self.replay.deciding_move().unwrap_or(self.step),
            _ => return,
        };
        (self.step, self.has_stepped) = (step.min(self.replay.game.moves().len()), true);
    }

    /// `room` is the update of the room that the game was just played in.
    pub fn draw(&self, buffer: &mut Buffer, room: Option<String>, theme: Theme) {
        let (replay, step) = (&self.replay, self.step);
        let (position, last) = (&replay.positions[step], replay.game.moves().len());
        let to_move = position.turn.filter(|_| !replay.options(step).is_empty());
        let usual = match to_move {
            _ if step == last => replay.ending(),
            Some(seat) => format!(
                "Free squares show what each would do for {} ({seat}), in their own moves. W wins, L loses, D draws.",
                replay.name(seat)
            ),
            None => replay.game.variant().goal().into(),
        };
        let keys = if room.is_some() { "r rematch   Esc back" } else { "q quit" };
        let urgent = room
            .filter(|update| !update.is_empty())
            .or_else(|| Some(format!("Stopped at {}", words::printable(replay.problem.as_ref()?))));
        let around = Frame {
            title: fit(&replay.title(), 52).trim_end().into(),
            corner: if self.is_analysing() { "analysing...".into() } else { format!("move {step} of {last}") },
            status: replay.comment(step),
            panel: self.moves_around(),
            summary: format!("move {step} of {last}"),
            notice: urgent.map_or(Line::raw(usual), |update| Line::styled(update, BOLD)),
            keys: format!("Left/Right step   Home/End jump   m the mistake   {keys}"),
        };
        let board = Board { values: replay.options(step), ..Board::of(position) };
        Layout::new(buffer.area, position.shape()).draw(buffer, &board, around, theme);
    }

    fn moves_around(&self) -> Vec<Line<'static>> {
        let positions = &self.replay.positions;
        let first = self.step.saturating_sub(LISTED_MOVES / 2).min(positions.len().saturating_sub(LISTED_MOVES)).max(1);
        let line = |step: usize| {
            let (pointer, style) = if step == self.step { ('>', BOLD) } else { (' ', Style::new()) };
            let flag = if self.replay.deciding_move() == Some(step) { " ??" } else { "" };
            Some(Line::styled(format!("{pointer}{}{flag}", words::move_line(positions.get(step)?)?), style))
        };
        (first..first + LISTED_MOVES).filter_map(line).collect()
    }
}
