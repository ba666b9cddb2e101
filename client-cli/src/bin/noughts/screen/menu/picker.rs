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

/// Draws nothing if it doesn't fit.
pub fn draw_example(variant: Variant, buffer: &mut Buffer, area: Rect, theme: Theme) {
    let fits = |grid: &Grid| grid.size().width <= area.width && grid.size().height <= area.height;
    let Some(mut grid) = Grid::sizes(variant.shape()).find(fits) else { return };
    grid.origin = Point::new(area.x + (area.width - grid.size().width) / 2, area.y);
    Board::of(&Position::of(&example(variant)), Some(variant)).draw(buffer, grid, theme);
}

/// A few moves that show what is special about a game.
fn example(variant: Variant) -> Game {
    let mut game = Game::new(variant, Seat::X);
    let mut moves = example_moves(variant).split_whitespace().filter_map(|text| text.parse().ok());
    let _ = moves.try_for_each(|next| game.play(next));
    game
}

fn example_moves(variant: Variant) -> &'static str {
    match variant {
        Variant::Infinite => "b2 a1 c3 b3 b1 a3",
        Variant::Classic => "b2 a2 a1 b3 c3",
        Variant::Cube => "1a3 1b2 2b2 3a1 3c1",
        Variant::Silverman => "a4 b3 c2 a1 d1",
        Variant::SilvermanOneDiagonal => "b1 a3 d2 c4",
        Variant::SilvermanNoDiagonals => "a2 a4 b2 c3 c2 b1 d2",
        Variant::Crazy => "a1=o c2=x b1=o b3=x c1=o d1=o",
        Variant::Gomoku | Variant::Gomoku10 => "e5 e6 f6 d4 g7 f5 h8 g4 i9",
        Variant::Renju => "h8 g7 i8 k9 j7 f10 j6 h5",
        Variant::Five => "c3 b2 b3 d4",
        _ => "",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_game_has_an_example_that_can_be_played() {
        for &variant in Variant::ALL {
            let count = example_moves(variant).split_whitespace().count();
            assert!(count > 0 && example(variant).moves().len() == count, "{variant}");
        }
    }
}
