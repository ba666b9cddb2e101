//! A page of text to read and scroll.

use anyhow::Result;
use crossterm::event::KeyCode;
use ratatui::text::Line;

use super::layout::draw_chrome;
use super::terminal::{Input, Terminal};
use super::theme::wrap;

/// `false` if the player quit rather than went back.
pub async fn show(terminal: &mut Terminal, title: &str, lines: &[String]) -> Result<bool> {
    let mut top = 0;
    loop {
        terminal.draw(|buffer, theme| {
            let area = draw_chrome(buffer, title, "", "Up/Down scroll   Esc back", theme);
            wrap(buffer, area, lines.iter().skip(top).map(Line::raw).collect::<Vec<_>>());
        })?;
        top = match terminal.input().await {
            Input::Quit => return Ok(false),
            Input::Key(KeyCode::Esc | KeyCode::Enter | KeyCode::Char('q')) => return Ok(true),
            Input::Key(KeyCode::Up) => top.saturating_sub(1),
            Input::Key(KeyCode::Down) => top + 1,
            Input::Key(KeyCode::PageUp) => top.saturating_sub(10),
            Input::Key(KeyCode::PageDown | KeyCode::Char(' ')) => top + 10,
            _ => top,
        }
        .min(lines.len().saturating_sub(1));
    }
}
