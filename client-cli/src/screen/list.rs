//! A list to choose from, with more about the chosen row beside or below it.

use anyhow::Result;
use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use super::input::{Debounce, Input};
use super::layout::{TEXT_WIDTH, centred, draw_chrome};
use super::terminal::Terminal;
use super::text::{put, shorten, wrap};
use super::theme::{BOLD, Theme};

/// Rows for the text under the list.
const DETAIL_HEIGHT: u16 = 3;

pub struct List<'a> {
    pub title: &'a str,
    pub rows: Vec<Row>,
    pub chosen: usize,
    /// Draws the chosen row's picture, in the space beside the list.
    pub picture: Option<Picture>,
}

pub type Picture = fn(usize, &mut Buffer, Rect, Theme);

pub struct Row {
    pub label: String,
    pub detail: String,
}

impl List<'_> {
    /// `None` if the player went back.
    pub async fn choose(&mut self, terminal: &mut Terminal) -> Result<Option<usize>> {
        let Some(last) = self.rows.len().checked_sub(1) else { return Ok(None) };
        let mut debounce = Debounce::after_enter();
        loop {
            terminal.draw(|buffer, theme| self.draw(buffer, theme))?;
            let input = terminal.input().await;
            let is_repeat = debounce.is_repeat(&input);
            let chosen = match input {
                Input::Key(KeyCode::Enter) if !is_repeat => return Ok(Some(self.chosen)),
                Input::Quit | Input::Key(KeyCode::Esc | KeyCode::Char('q')) => return Ok(None),
                Input::Key(KeyCode::Up) => self.chosen.saturating_sub(1),
                Input::Key(KeyCode::Down) => self.chosen + 1,
                Input::Key(KeyCode::PageUp) => self.chosen.saturating_sub(10),
                Input::Key(KeyCode::PageDown) => self.chosen + 10,
                Input::Key(KeyCode::Home) => 0,
                Input::Key(KeyCode::End) => last,
                _ => self.chosen,
            };
            self.chosen = chosen.min(last);
        }
    }

    fn draw(&self, buffer: &mut Buffer, theme: Theme) {
        let area = draw_chrome(buffer, self.title, "", &["Up/Down choose", "Enter open", "Esc back"], theme);
        let widest = self.rows.iter().map(|row| row.label.width() + 3).max().unwrap_or(0).min(area.width.into()) as u16;
        let least = if self.picture.is_some() { 16 } else { 0 };
        let height = self.rows.len().max(least).min(area.height.saturating_sub(DETAIL_HEIGHT + 1).max(1).into()) as u16;
        let block = centred(area, widest.max(TEXT_WIDTH), height + 1 + DETAIL_HEIGHT);

        let first = (self.chosen + 1).saturating_sub(height.into());
        for (y, (index, row)) in (block.y..block.y + height).zip(self.rows.iter().enumerate().skip(first)) {
            let label = shorten(&row.label, block.width.saturating_sub(3).into());
            put(buffer, block.x, y, pointed(&label, index == self.chosen));
        }
        if let Some(picture) = self.picture {
            let beside = Rect::new(block.x + widest + 1, block.y, block.width.saturating_sub(widest + 1), height);
            picture(self.chosen, buffer, beside, theme);
        }
        let detail = Rect { y: block.y + height + 1, height: DETAIL_HEIGHT, ..block };
        wrap(buffer, detail.intersection(area), self.rows[self.chosen].detail.as_str());
    }
}

/// A row's label, which shows whether it has the focus by its shape as well as its style.
pub fn pointed(label: &str, has_focus: bool) -> Span<'static> {
    if has_focus { Span::styled(format!("> {label} "), BOLD.reversed()) } else { Span::raw(format!("  {label} ")) }
}
