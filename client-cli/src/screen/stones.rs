//! Draws a board of stones, which stand on the crossings of its lines.
//!
//! In colour the board has a ground of its own, so that black is black and white is white on any terminal.

use noughts_protocol::api::Verdict;
use noughts_rules::{Cell, Move};
use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use super::board::{Board, short_label};
use super::grid::Grid;
use super::text::put;
use super::theme::Theme;
use crate::sides::{Sides, Stone};

// Themes redefine only the first sixteen colours, so these are the same everywhere.
const WOOD: Color = Color::Indexed(179);
const LINES: Color = Color::Indexed(94);
const BLACK: Color = Color::Indexed(16);
const WHITE: Color = Color::Indexed(231);
const RED: Color = Color::Indexed(88);

pub fn draw(board: &Board, sides: Sides, buffer: &mut Buffer, grid: Grid, theme: Theme) {
    for cell in grid.shape.cells() {
        grid.draw_frame(buffer, cell, theme);
        draw_lines(buffer, grid, cell, theme);
        let square = grid.square_of(cell);
        let face = face(board, sides, cell, grid, theme);
        let indent = square.width.saturating_sub(face.width() as u16) / 2;
        put(buffer, square.x + indent, square.bottom() - 1, face);
    }
}

/// One stone, as the board shows it.
pub fn symbol(stone: Stone, theme: Theme) -> Span<'static> {
    match stone {
        Stone::Black => Span::styled(theme.pick("●", "@"), paint(BLACK, WOOD, theme).bold()),
        Stone::White => Span::styled(theme.pick("○", "O"), paint(BLACK, WHITE, theme).bold()),
    }
}

fn paint(ink: Color, ground: Color, theme: Theme) -> Style {
    if theme.has_colour { Style::new().fg(ink).bg(ground) } else { Style::new() }
}

/// The lines that meet at a point, which is in the bottom row of its square.
fn draw_lines(buffer: &mut Buffer, grid: Grid, cell: Cell, theme: Theme) {
    let (square, last) = (grid.square_of(cell), grid.shape.size() - 1);
    let style = paint(LINES, WOOD, theme);
    let arm = |is_there: bool| if is_there { theme.pick("─", "-") } else { " " }.repeat((square.width / 2).into());
    let upright = if cell.row() < last { theme.pick("│", "|") } else { " " };
    for y in square.y..square.bottom() - 1 {
        put(buffer, square.x, y, Span::styled([&arm(false), upright, &arm(false)].concat(), style));
    }
    let across = [&arm(cell.column() > 0), crossing(grid, cell, theme), &arm(cell.column() < last)].concat();
    put(buffer, square.x, square.bottom() - 1, Span::styled(across, style));
}

fn crossing(grid: Grid, cell: Cell, theme: Theme) -> &'static str {
    let third = |index: u8| usize::from(index > 0) + usize::from(index == grid.shape.size() - 1);
    let bottom_first = [["└", "┴", "┘"], ["├", "┼", "┤"], ["┌", "┬", "┐"]];
    theme.pick(bottom_first[third(cell.row())][third(cell.column())], "+")
}

/// What covers the lines at a point.
fn face(board: &Board, sides: Sides, cell: Cell, grid: Grid, theme: Theme) -> Line<'static> {
    let position = board.position;
    let (ink, red) = (paint(BLACK, WOOD, theme), paint(RED, WOOD, theme).bold());
    let stone = position.mark(cell).and_then(|mark| sides.stone(mark));
    let pending = board.pending.filter(|&(at, _)| at == cell).and_then(|(_, mark)| sides.stone(mark));
    let is_locked = position.locked.contains(&cell);
    let middle = match stone.or(pending) {
        Some(stone) => symbol(stone, theme),
        None if is_locked => Span::styled("#", red),
        None => Span::styled(crossing(grid, cell, theme), paint(LINES, WOOD, theme)),
    };
    let last = position.last.as_ref().and_then(|text| text.parse::<Move>().ok()).and_then(Move::cell);
    let is_in_line = position.result.as_ref().is_some_and(|result| result.line.contains(&cell));
    let (left, right, style) = match stone {
        _ if board.refused == Some(cell) => ("!", "!", red.reversed()),
        None if pending.is_some() => (" ", "?", ink),
        _ if board.cursor == Some(cell) => ("[", "]", ink.bold().reversed()),
        Some(_) if is_in_line => ("=", "=", red.reversed()),
        Some(_) if last == Some(cell) => ("(", ")", red),
        Some(stone) if let Some(numbered) = numbered(board, cell, stone, grid, theme) => return numbered,
        Some(_) => (" ", " ", ink),
        None => {
            let value = board.value_on(cell).filter(|value| value.value != Verdict::Unknown);
            return value.map_or(middle, |value| Span::styled(short_label(value), ink)).into();
        }
    };
    Line::from(vec![Span::styled(left, style), middle, Span::styled(right, style)])
}

/// A stone with the number of its move, if the board is numbered and that fits.
fn numbered(board: &Board, cell: Cell, stone: Stone, grid: Grid, theme: Theme) -> Option<Line<'static>> {
    let number = board.numbered.iter().position(|played| played.cell() == Some(cell))? + 1;
    let face = match stone {
        _ if !theme.has_colour => Line::from(vec![symbol(stone, theme), number.to_string().into()]),
        Stone::Black => Span::styled(format!("{number:>2}"), paint(WHITE, BLACK, theme)).into(),
        Stone::White => Span::styled(format!("{number:>2}"), paint(BLACK, WHITE, theme)).into(),
    };
    (face.width() <= grid.square.width.into()).then_some(face)
}
