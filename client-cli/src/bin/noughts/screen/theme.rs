//! What the terminal can show, and drawing text that never leaves its area.

use noughts_rules::Seat;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Paragraph, Widget, Wrap};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// Shapes and words carry every meaning. Colour only reinforces it.
#[derive(Debug, Clone, Copy)]
pub struct Theme {
    pub has_colour: bool,
    pub has_unicode: bool,
}

pub const BOLD: Style = Style::new().bold();

impl Theme {
    pub fn from_environment() -> Theme {
        let set = |name: &str| std::env::var(name).ok().filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(set).unwrap_or_default().to_lowercase();
        Theme {
            has_colour: set("NO_COLOR").is_none(),
            has_unicode: cfg!(windows) || locale.replace('-', "").contains("utf8"),
        }
    }

    /// A blue and an orange that read on light and on dark.
    pub fn mark(self, seat: Seat) -> Style {
        self.coloured(if seat == Seat::X { Color::Indexed(32) } else { Color::Indexed(166) })
    }

    /// For rules and grids, never for words.
    pub fn faint(self) -> Style {
        self.coloured(Color::Indexed(244))
    }

    pub fn pick(self, unicode: &'static str, ascii: &'static str) -> &'static str {
        if self.has_unicode { unicode } else { ascii }
    }

    fn coloured(self, colour: Color) -> Style {
        if self.has_colour { Style::new().fg(colour) } else { Style::new() }
    }
}

/// One line from a point, cut at the buffer's edge.
pub fn put<'a>(buffer: &mut Buffer, x: u16, y: u16, line: impl Into<Line<'a>>) {
    if x < buffer.area.right() && y < buffer.area.bottom() {
        buffer.set_line(x, y, &line.into(), buffer.area.right() - x);
    }
}

pub fn wrap<'a>(buffer: &mut Buffer, area: Rect, text: impl Into<Text<'a>>) {
    Paragraph::new(text).wrap(Wrap { trim: false }).render(area.intersection(buffer.area), buffer);
}

/// Cut to a number of columns, with `~` for what is lost.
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

fn within<'a>(graphemes: impl Iterator<Item = &'a str>, columns: usize) -> Vec<&'a str> {
    let mut used = 0;
    let fitting = graphemes.take_while(|grapheme| {
        used += grapheme.width();
        used <= columns
    });
    fitting.collect()
}
