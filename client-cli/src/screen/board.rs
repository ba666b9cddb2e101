//! Draws what stands on a board's squares.

use noughts_protocol::Position;
use noughts_protocol::api::{MoveValue, Verdict};
use noughts_rules::{Cell, Move, Seat, Variant};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use ratatui::text::Span;

use super::grid::Grid;
use super::picture::{self, Stroke};
use super::stones;
use super::text::put;
use super::theme::{BOLD, Theme};
use crate::sides::Sides;

/// A position, and what the player has laid over it.
pub struct Board<'a> {
    pub position: &'a Position,
    pub variant: Option<Variant>,
    pub cursor: Option<Cell>,
    /// The mark that the cursor would place.
    pub preview: Option<Seat>,
    /// A move that is sent and not yet confirmed.
    pub pending: Option<(Cell, Seat)>,
    pub refused: Option<Cell>,
    pub values: &'a [MoveValue],
    /// The game's moves, if its stones are to show their numbers.
    pub numbered: &'a [Move],
}

/// How one square looks.
#[derive(Default)]
struct Face {
    text: String,
    style: Style,
    /// Goes below the text, where there is room.
    caption: String,
    /// Takes the place of the text in a large square.
    picture: Option<(Seat, Stroke)>,
}

impl<'a> Board<'a> {
    pub fn of(position: &'a Position, variant: Option<Variant>) -> Board<'a> {
        Board {
            position,
            variant,
            cursor: None,
            preview: None,
            pending: None,
            refused: None,
            values: &[],
            numbered: &[],
        }
    }

    pub fn draw(&self, buffer: &mut Buffer, grid: Grid, theme: Theme) {
        let sides = Sides::new(self.variant, self.position.first);
        if sides.has_stones() {
            return stones::draw(self, sides, buffer, grid, theme);
        }
        for cell in grid.shape.cells() {
            grid.draw_frame(buffer, cell, theme);
            let face = match self.position.mark(cell) {
                Some(mark) => self.piece(cell, mark, grid, theme),
                None => self.free_square(cell, grid, theme),
            };
            let brackets = match (self.refused == Some(cell), self.cursor == Some(cell)) {
                (true, _) => Some(['!', '!']),
                (_, true) => Some(['[', ']']),
                _ => None,
            };
            if grid.is_large() && theme.has_unicode {
                face.draw_large(buffer, grid.square_of(cell), brackets);
            } else {
                face.draw_small(buffer, grid.square_of(cell), brackets);
            }
        }
    }

    /// The values are sorted best first, so where a cell has one for each mark this finds the better.
    pub fn value_on(&self, cell: Cell) -> Option<&MoveValue> {
        self.values.iter().find(|value| value.notation.parse::<Move>().ok().and_then(Move::cell) == Some(cell))
    }

    fn piece(&self, cell: Cell, mark: Seat, grid: Grid, theme: Theme) -> Face {
        let position = self.position;
        let last = position.last.as_ref().and_then(|text| text.parse::<Move>().ok()).and_then(Move::cell);
        let mut face = Face {
            text: mark.to_string(),
            style: theme.mark(mark).bold(),
            caption: String::new(),
            picture: Some((mark, Stroke::Solid)),
        };
        if position.result.as_ref().is_some_and(|result| result.line.contains(&cell)) {
            face.text = format!("{mark:=^0$}", grid.square.width.into());
            face.style = face.style.reversed();
        } else if position.leaving[mark] == Some(cell) {
            face = Face::faint(mark, format!(" {}.", mark.letter()), "leaving", theme);
        } else if last == Some(cell) {
            face.text = format!("({mark})");
            face.caption = if grid.is_large() { "last move".into() } else { String::new() };
        }
        face
    }

    fn free_square(&self, cell: Cell, grid: Grid, theme: Theme) -> Face {
        if self.position.locked.contains(&cell) {
            return Face { text: "#".into(), style: BOLD, caption: "locked".into(), picture: None };
        }
        if let Some((_, mark)) = self.pending.filter(|&(at, _)| at == cell) {
            return Face::faint(mark, format!(" {}?", mark.letter()), "sending", theme);
        }
        if let Some(mark) = self.preview.filter(|_| self.cursor == Some(cell)) {
            return Face::faint(mark, mark.letter().to_string(), "", theme);
        }
        if let (Some(value), Some(mover)) = (self.value_on(cell), self.position.turn) {
            return Face::label(value, mover, grid);
        }
        let text = match self.variant {
            Some(Variant::SilvermanOneDiagonal) if cell.column() == cell.row() => theme.pick("╱", "/"),
            _ if grid.is_ruled => "",
            _ => theme.pick("·", "."),
        };
        Face { text: text.into(), style: theme.faint(), ..Face::default() }
    }
}

impl Face {
    fn faint(mark: Seat, text: String, caption: &str, theme: Theme) -> Face {
        Face { text, style: theme.mark(mark), caption: caption.into(), picture: Some((mark, Stroke::Striped)) }
    }

    /// "X wins" over "in 3" where that fits. Otherwise the short label.
    fn label(value: &MoveValue, mover: Seat, grid: Grid) -> Face {
        let moves = value.plies.unwrap_or(0).div_ceil(2);
        let long = match value.value {
            Verdict::Win => format!("{mover} wins"),
            Verdict::Loss => format!("{} wins", mover.other()),
            Verdict::Draw => "a draw".into(),
            Verdict::Unknown => "unsolved".into(),
        };
        let style = if value.value == Verdict::Win { BOLD } else { Style::new() };
        if !grid.has_room_for_words() {
            return Face { text: short_label(value), style, ..Face::default() };
        }
        Face {
            text: long,
            style,
            caption: value.plies.map(|_| format!("in {moves}")).unwrap_or_default(),
            picture: None,
        }
    }

    fn draw_small(&self, buffer: &mut Buffer, square: Rect, brackets: Option<[char; 2]>) {
        let middle = square.y + square.height / 2;
        if square.height >= 3 {
            self.draw_caption(buffer, square, middle + 1);
        }
        let Some([left, right]) = brackets else {
            return put_centred(buffer, square, middle, &format!("{:^1$}", self.text, square.width.into()), self.style);
        };
        let inside = usize::from(square.width - 2).min(5);
        // In the narrowest squares the brackets take the place of whatever stands beside the mark.
        let text = match inside {
            1 => self.text.trim_start_matches(['(', '=', ' ']).chars().take(1).collect(),
            _ => self.text.clone(),
        };
        put_centred(buffer, square, middle, &format!("{left}{text:^inside$}{right}"), self.style.reversed());
    }

    fn draw_large(&self, buffer: &mut Buffer, square: Rect, brackets: Option<[char; 2]>) {
        let middle = square.y + square.height / 2;
        let Some((mark, stroke)) = self.picture else {
            self.draw_small(buffer, square, None);
            return self.draw_large_brackets(buffer, square, middle, brackets);
        };
        if self.style.add_modifier.contains(Modifier::REVERSED) {
            buffer.set_style(square, self.style);
        }
        let margin = if square.height >= 11 { 2 } else { 1 };
        for (y, row) in (square.y + margin..).zip(picture::rows(mark, stroke, square.height - 2 * margin)) {
            put_centred(buffer, square, y, &row, self.style);
        }
        self.draw_caption(buffer, square, square.bottom() - 1);
        self.draw_large_brackets(buffer, square, middle, brackets);
    }

    fn draw_large_brackets(&self, buffer: &mut Buffer, square: Rect, middle: u16, brackets: Option<[char; 2]>) {
        for (x, bracket) in [square.x, square.right() - 1].into_iter().zip(brackets.into_iter().flatten()) {
            for y in square.y + 1..square.bottom() - 1 {
                let symbol = if y == middle { bracket } else { ' ' };
                put(buffer, x, y, Span::styled(symbol.to_string(), self.style.reversed()));
            }
        }
    }

    fn draw_caption(&self, buffer: &mut Buffer, square: Rect, y: u16) {
        if self.caption.len() <= square.width.into() {
            put_centred(buffer, square, y, &self.caption, self.style.remove_modifier(Modifier::all()));
        }
    }
}

/// "W3" or "L3", for the side to move.
pub fn short_label(value: &MoveValue) -> String {
    let moves = value.plies.unwrap_or(0).div_ceil(2);
    match value.value {
        Verdict::Win => format!("W{moves}"),
        Verdict::Loss => format!("L{moves}"),
        Verdict::Draw => "D".into(),
        Verdict::Unknown => "?".into(),
    }
}

/// What stands before a player's name, to show which pieces are theirs.
pub fn side_label(sides: Sides, seat: Seat, theme: Theme) -> Vec<Span<'static>> {
    match sides.stone(seat) {
        Some(stone) => vec![stones::symbol(stone, theme), format!(" {}  ", sides.name(seat)).into()],
        None => vec![Span::styled(format!("{seat}  "), theme.mark(seat).bold())],
    }
}

fn put_centred(buffer: &mut Buffer, square: Rect, y: u16, text: &str, style: Style) {
    let text = Span::styled(text, style);
    put(buffer, square.x + square.width.saturating_sub(text.width() as u16) / 2, y, text);
}
