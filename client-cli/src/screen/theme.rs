//! What the terminal can show.

use noughts_rules::Seat;
use ratatui::style::{Color, Style};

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

    /// The style of rules and grids. It is too faint for words.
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
