//! Pages of text: one to read and scroll, and one that asks a question.

use anyhow::Result;
use crossterm::event::KeyCode;
use ratatui::text::Line;

use super::input::{Debounce, Input};
use super::layout::{TEXT_WIDTH, centred, draw_chrome};
use super::terminal::Terminal;
use super::text::wrap;
use super::theme::BOLD;
use crate::words::printable;

/// A line that isn't indented is a heading.
pub async fn show(terminal: &mut Terminal, title: &str, lines: &[String]) -> Result<()> {
    let styled =
        |line: &String| if line.starts_with(' ') { Line::raw(line.clone()) } else { Line::styled(line.clone(), BOLD) };
    let (mut top, mut debounce) = (0, Debounce::after_enter());
    loop {
        terminal.draw(|buffer, theme| {
            let area = draw_chrome(buffer, title, "", &["Up/Down scroll", "Esc back"], theme);
            let block = centred(area, TEXT_WIDTH + 32, lines.len().try_into().unwrap_or(u16::MAX));
            wrap(buffer, block, lines.iter().skip(top).map(styled).collect::<Vec<_>>());
        })?;
        let input = terminal.input().await;
        let is_repeat = debounce.is_repeat(&input);
        top = match input {
            Input::Key(KeyCode::Enter) if !is_repeat => return Ok(()),
            Input::Quit | Input::Key(KeyCode::Esc | KeyCode::Char('q')) => return Ok(()),
            Input::Key(KeyCode::Up) => top.saturating_sub(1),
            Input::Key(KeyCode::Down) => top + 1,
            Input::Key(KeyCode::PageUp) => top.saturating_sub(10),
            Input::Key(KeyCode::PageDown | KeyCode::Char(' ')) => top + 10,
            _ => top,
        }
        .min(lines.len().saturating_sub(1));
    }
}

/// Only `y` agrees, so that the key which brought the question up can't answer it.
pub async fn confirm(terminal: &mut Terminal, title: &str, question: &str) -> Result<bool> {
    loop {
        terminal.draw(|buffer, theme| {
            let area = draw_chrome(buffer, title, "", &["y yes", "n no"], theme);
            wrap(buffer, centred(area, 70, 7), format!("{} (y/n)", printable(question)));
        })?;
        match terminal.input().await {
            Input::Key(KeyCode::Char('y' | 'Y')) => return Ok(true),
            Input::Quit | Input::Key(KeyCode::Esc | KeyCode::Char('n' | 'N' | 'q')) => return Ok(false),
            _ => {}
        }
    }
}
