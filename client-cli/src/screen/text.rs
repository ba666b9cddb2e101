//! Drawing text that never leaves its area.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Paragraph, Widget, Wrap};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::theme::BOLD;
use crate::words::printable;

/// One line from a point, cut at the buffer's edge.
pub fn put<'a>(buffer: &mut Buffer, x: u16, y: u16, line: impl Into<Line<'a>>) {
    if x < buffer.area.right() && y < buffer.area.bottom() {
        buffer.set_line(x, y, &line.into(), buffer.area.right() - x);
    }
}

pub fn wrap<'a>(buffer: &mut Buffer, area: Rect, text: impl Into<Text<'a>>) {
    Paragraph::new(text).wrap(Wrap { trim: false }).render(area.intersection(buffer.area), buffer);
}

/// Cuts a text to a number of columns, with `~` in place of what is lost.
pub fn shorten(text: &str, columns: usize) -> String {
    if text.width() <= columns {
        return text.to_owned();
    }
    format!("{}~", within(text.graphemes(true), columns.saturating_sub(1)).concat())
}

/// The end of a text that is being typed, as much as fits.
pub fn tail(text: &str, columns: usize) -> String {
    within(text.graphemes(true).rev(), columns).into_iter().rev().collect()
}

/// A line that is being typed, with its cursor.
pub fn prompt(label: &str, typed: &str) -> Line<'static> {
    Line::from(vec![Span::raw(format!("{label}{}", tail(&printable(typed), 70))), Span::styled(" ", BOLD.reversed())])
}

fn within<'a>(graphemes: impl Iterator<Item = &'a str>, columns: usize) -> Vec<&'a str> {
    let mut used = 0;
    let fitting = graphemes.take_while(|grapheme| {
        used += grapheme.width();
        used <= columns
    });
    fitting.collect()
}
