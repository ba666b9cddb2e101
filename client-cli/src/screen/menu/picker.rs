//! Choosing a game, with a picture and the rules of each.

use anyhow::Result;
use noughts_protocol::Position;
use noughts_rules::{Game, Seat, Variant};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect};

use crate::screen::board::Board;
use crate::screen::grid::Grid;
use crate::screen::list::{List, Row};
use crate::screen::terminal::Terminal;
use crate::screen::theme::Theme;
use crate::words;

pub async fn choose(terminal: &mut Terminal, current: Variant) -> Result<Variant> {
    let row = |&variant: &Variant| Row { label: variant.name().into(), detail: words::rules(Some(variant)).join(" ") };
    let mut list = List {
        title: "Games and their rules",
        rows: Variant::ALL.iter().map(row).collect(),
        chosen: Variant::ALL.iter().position(|&variant| variant == current).unwrap_or(0),
        picture: Some(|index, buffer, area, theme| draw_example(Variant::ALL[index], buffer, area, theme)),
    };
    Ok(list.choose(terminal).await?.map_or(current, |index| Variant::ALL[index]))
}

/// Draws a game's example position, or nothing if that doesn't fit.
pub fn draw_example(variant: Variant, buffer: &mut Buffer, area: Rect, theme: Theme) {
    let fits = |grid: &Grid| grid.size().width <= area.width && grid.size().height <= area.height;
    let Some(mut grid) = Grid::sizes(variant.shape(), Some(variant)).find(fits) else { return };
    grid.origin = Point::new(area.x + (area.width - grid.size().width) / 2, area.y);
    Board::of(&Position::of(&example(variant)), Some(variant)).draw(buffer, grid, theme);
}

/// A few moves that show what is special about a game.
fn example(variant: Variant) -> Game {
    let mut game = Game::new(variant, Seat::X);
    let mut moves = variant.example().split_whitespace().filter_map(|text| text.parse().ok());
    let _ = moves.try_for_each(|next| game.play(next));
    game
}
