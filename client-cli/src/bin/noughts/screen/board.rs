//! Draws any board, at the largest size that fits.

use noughts_protocol::Position;
use noughts_protocol::api::{MoveValue, Verdict};
use noughts_rules::{Cell, Move, Seat, Shape};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect, Size};
use ratatui::style::{Modifier, Style};
use ratatui::text::Span;

use super::theme::{BOLD, Theme, put};
use crate::words;

/// Room for a row's number.
const MARGIN: u16 = 3;

/// A board's geometry on the screen.
#[derive(Debug, Clone, Copy)]
pub struct Grid {
    shape: Shape,
    pub origin: Point,
    square: Size,
    is_ruled: bool,
}

impl Grid {
    /// Every way to draw this shape, the roomiest first.
    pub fn sizes(shape: Shape) -> impl Iterator<Item = Grid> {
        let sizes = [(11, 3, true), (9, 3, true), (5, 3, true), (5, 1, true), (3, 1, false)];
        sizes.into_iter().map(move |(width, height, is_ruled)| Grid {
            shape,
            origin: Point::ORIGIN,
            square: Size::new(width, height),
            is_ruled,
        })
    }

    pub fn size(self) -> Size {
        let height = self.heading() + self.side() * self.pitch().height + self.rule() + 1;
        Size::new(self.layer_width() * u16::from(self.shape.layers()), height)
    }

    pub fn cell_at(self, point: Point) -> Option<Cell> {
        self.shape.cells().find(|&cell| self.square_of(cell).contains(point))
    }

    fn square_of(self, cell: Cell) -> Rect {
        let left = self.origin.x + u16::from(cell.layer()) * self.layer_width() + MARGIN + self.rule();
        let top = self.origin.y + self.heading() + self.rule();
        let down = self.side() - 1 - u16::from(cell.row());
        Rect::new(
            left + u16::from(cell.column()) * self.pitch().width,
            top + down * self.pitch().height,
            self.square.width,
            self.square.height,
        )
    }

    fn side(self) -> u16 {
        self.shape.size().into()
    }

    fn rule(self) -> u16 {
        self.is_ruled.into()
    }

    fn heading(self) -> u16 {
        (self.shape.layers() > 1).into()
    }

    fn pitch(self) -> Size {
        Size::new(self.square.width + self.rule(), self.square.height + self.rule())
    }

    fn layer_width(self) -> u16 {
        MARGIN + self.side() * self.pitch().width + self.rule() + self.heading()
    }
}

/// A position, and what the player has laid over it.
pub struct Board<'a> {
    pub position: &'a Position,
    pub cursor: Option<Cell>,
    /// The mark that the cursor would place.
    pub preview: Option<Seat>,
    /// A move that is sent and not yet confirmed.
    pub pending: Option<(Cell, Seat)>,
    pub refused: Option<Cell>,
    pub values: &'a [MoveValue],
}

impl<'a> Board<'a> {
    pub fn of(position: &'a Position) -> Board<'a> {
        Board { position, cursor: None, preview: None, pending: None, refused: None, values: &[] }
    }

    pub fn draw(&self, buffer: &mut Buffer, grid: Grid, theme: Theme) {
        for cell in grid.shape.cells() {
            let square = grid.square_of(cell);
            draw_frame(buffer, grid, cell, theme);
            let (face, caption) = self.face(cell, grid, theme);
            let middle = square.y + square.height / 2;
            if square.height >= 3 {
                put(
                    buffer,
                    square.x,
                    middle + 1,
                    Span::styled(centred(&caption, square.width), face.style.remove_modifier(Modifier::all())),
                );
            }
            let ends = match (self.refused == Some(cell), self.cursor == Some(cell)) {
                (true, _) => Some(('!', '!')),
                (_, true) => Some(('[', ']')),
                _ => None,
            };
            let Some((left, right)) = ends else {
                put(buffer, square.x, middle, Span::styled(centred(&face.content, square.width), face.style));
                continue;
            };
            let inside = (square.width - 2).min(5);
            // In the narrowest squares the brackets take the place of whatever stands beside the mark.
            let mark = if inside == 1 {
                face.content.chars().filter(|c| !"(=".contains(*c)).take(1).collect()
            } else {
                face.content.into_owned()
            };
            let text = format!("{left}{}{right}", centred(&mark, inside));
            put(buffer, square.x + (square.width - inside - 2) / 2, middle, Span::styled(text, face.style.reversed()));
        }
    }

    /// What stands on a cell, and a word for below it.
    fn face(&self, cell: Cell, grid: Grid, theme: Theme) -> (Span<'static>, String) {
        let position = self.position;
        let caption = |word: &str| if word.len() <= grid.square.width.into() { word.to_owned() } else { String::new() };
        if let Some(mark) = position.mark(cell) {
            let style = theme.mark(mark);
            let last = position.last.as_ref().and_then(|text| text.parse::<Move>().ok()).and_then(Move::cell);
            return if position.result.as_ref().is_some_and(|result| result.line.contains(&cell)) {
                (Span::styled(format!("{mark:=^0$}", grid.square.width.into()), style.bold().reversed()), String::new())
            } else if position.leaving[mark] == Some(cell) {
                (Span::styled(format!(" {}.", mark.letter()), style), caption("leaving"))
            } else if last == Some(cell) {
                (Span::styled(format!("({mark})"), style.bold()), String::new())
            } else {
                (Span::styled(mark.to_string(), style.bold()), String::new())
            };
        }
        if position.locked.contains(&cell) {
            return (Span::styled("#", BOLD), caption("locked"));
        }
        if let Some((_, mark)) = self.pending.filter(|&(at, _)| at == cell) {
            return (Span::styled(format!(" {}?", mark.letter()), theme.mark(mark)), caption("sending"));
        }
        if let Some(mark) = self.preview.filter(|_| self.cursor == Some(cell)) {
            return (Span::styled(mark.letter().to_string(), theme.mark(mark)), String::new());
        }
        // Best first, so where a cell has a value for each mark this is the better.
        let on_cell = |value: &&MoveValue| value.notation.parse::<Move>().ok().and_then(Move::cell) == Some(cell);
        match self.values.iter().find(on_cell) {
            Some(value) => (
                Span::styled(
                    label(value, grid.square.width),
                    if value.value == Verdict::Win { BOLD } else { Style::new() },
                ),
                String::new(),
            ),
            None if grid.is_ruled => (Span::raw(""), String::new()),
            None => (Span::styled(theme.pick("·", "."), theme.faint()), String::new()),
        }
    }
}

/// "wins in 3" where that fits, otherwise "W3".
fn label(value: &MoveValue, width: u16) -> String {
    let words = words::value(value);
    if width >= 11 && words.len() <= width.into() {
        return words;
    }
    let moves = value.plies.unwrap_or(0).div_ceil(2);
    match value.value {
        Verdict::Win => format!("W{moves}"),
        Verdict::Loss => format!("L{moves}"),
        Verdict::Draw => "D".into(),
        Verdict::Unknown => "?".into(),
    }
}

fn centred(text: &str, width: u16) -> String {
    format!("{text:^0$}", width.into())
}

/// The lines round one square, and any coordinate or heading beside it.
fn draw_frame(buffer: &mut Buffer, grid: Grid, cell: Cell, theme: Theme) {
    let (square, last) = (grid.square_of(cell), grid.shape.size() - 1);
    if cell.column() == 0 {
        put(buffer, square.x - grid.rule() - MARGIN, square.y + square.height / 2, format!("{:>2}", cell.row() + 1));
    }
    if cell.row() == 0 {
        put(
            buffer,
            square.x + square.width / 2,
            square.bottom() + grid.rule(),
            char::from(b'a' + cell.column()).to_string(),
        );
    }
    if grid.heading() > 0 && (cell.column(), cell.row()) == (0, last) {
        put(buffer, square.x, grid.origin.y, Span::styled(format!("Layer {}", cell.layer() + 1), BOLD));
    }
    if !grid.is_ruled {
        return;
    }
    let joints = [["╭", "┬", "╮"], ["├", "┼", "┤"], ["╰", "┴", "╯"]];
    let (left, right) = (usize::from(cell.column() > 0), 1 + usize::from(cell.column() == last));
    let (above, below) = (usize::from(cell.row() < last), 1 + usize::from(cell.row() == 0));
    for (y, joints) in [(square.y - 1, joints[above]), (square.bottom(), joints[below])] {
        let line = [
            theme.pick(joints[left], "+"),
            &theme.pick("─", "-").repeat(square.width.into()),
            theme.pick(joints[right], "+"),
        ]
        .concat();
        put(buffer, square.x - 1, y, Span::styled(line, theme.faint()));
    }
    for (x, y) in (square.y..square.bottom()).flat_map(|y| [(square.x - 1, y), (square.right(), y)]) {
        put(buffer, x, y, Span::styled(theme.pick("│", "|"), theme.faint()));
    }
}
