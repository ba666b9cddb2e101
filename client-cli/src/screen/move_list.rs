//! A game's moves as a column of text.

use noughts_rules::{Game, Variant};
use ratatui::style::Style;
use ratatui::text::Line;

use super::theme::BOLD;
use crate::sides::Sides;

pub struct MoveList<'a> {
    pub game: &'a Game,
    /// How many moves the board shows, if the player is stepping through them.
    pub step: Option<usize>,
    pub mistake: Option<usize>,
}

impl MoveList<'_> {
    /// Lists as many moves as fit: those round the step that is shown, or else the latest.
    pub fn lines(&self, rows: usize) -> Vec<Line<'static>> {
        let count = self.game.moves().len();
        let skipped = self.step.unwrap_or(count).saturating_sub(rows.div_ceil(2)).min(count.saturating_sub(rows));
        (1..=count).skip(skipped).take(rows).map(|number| self.line(number)).collect()
    }

    /// `> 12  X c2   (a3 left)`.
    fn line(&self, number: usize) -> Line<'static> {
        let game = self.game;
        let mover = if number % 2 == 1 { game.first() } else { game.first().other() };
        let mover =
            if game.variant().chooses_mark() { String::new() } else { format!("{} ", Sides::of(game).name(mover)) };
        let vacated = (game.variant() == Variant::Infinite).then(|| game.rewound_to(number).vacated()).flatten();
        let vacated = vacated.map(|cell| format!("   ({cell} left)")).unwrap_or_default();
        let flag = if self.mistake == Some(number) { " ??" } else { "" };
        let (pointer, style) = if self.step == Some(number) { ('>', BOLD) } else { (' ', Style::new()) };
        Line::styled(format!("{pointer}{number:>3}  {mover}{}{vacated}{flag}", game.moves()[number - 1]), style)
    }
}
