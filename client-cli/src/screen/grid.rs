//! A board's geometry on the screen, and the lines and coordinates round its squares.

use noughts_rules::{Cell, Shape, Variant};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect, Size};
use ratatui::text::Span;

use super::text::put;
use super::theme::{BOLD, Theme};

/// Room for a row's number.
const MARGIN: u16 = 3;
/// A square's width and height, and whether lines are ruled between squares.
const SQUARES: [(u16, u16, bool); 10] = [
    (31, 15, true),
    (23, 11, true),
    (19, 9, true),
    (15, 7, true),
    (11, 5, true),
    (11, 3, true),
    (9, 3, true),
    (5, 3, true),
    (5, 1, true),
    (3, 1, false),
];
/// The same for a board of stones, whose lines run through its squares and not between them.
const POINTS: [(u16, u16, bool); 2] = [(5, 2, false), (3, 1, false)];

#[derive(Debug, Clone, Copy)]
pub struct Grid {
    pub shape: Shape,
    pub origin: Point,
    pub square: Size,
    pub is_ruled: bool,
}

impl Grid {
    /// Every way to draw this shape, the roomiest first.
    pub fn sizes(shape: Shape, variant: Option<Variant>) -> impl Iterator<Item = Grid> {
        let sizes = if variant.is_some_and(Variant::has_stones) { &POINTS[..] } else { &SQUARES[..] };
        sizes.iter().map(move |&(width, height, is_ruled)| Grid {
            shape,
            origin: Point::ORIGIN,
            square: Size::new(width, height),
            is_ruled,
        })
    }

    /// Whether a mark is drawn as a picture, and not a letter.
    pub fn is_large(self) -> bool {
        self.square.height >= 5
    }

    /// Whether a smaller size shows as much, so that this one is only worth having in a window with room to spare.
    pub fn is_luxury(self) -> bool {
        self.is_large() || (!self.is_ruled && self.square.height > 1)
    }

    pub fn has_room_for_words(self) -> bool {
        self.square.width >= 9
    }

    pub fn size(self) -> Size {
        let height = self.heading() + self.side() * self.pitch().height + self.rule() + 1;
        Size::new(self.layer_width() * u16::from(self.shape.layers()), height)
    }

    pub fn cell_at(self, point: Point) -> Option<Cell> {
        self.shape.cells().find(|&cell| self.square_of(cell).contains(point))
    }

    pub fn square_of(self, cell: Cell) -> Rect {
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

    /// The lines round one square, and any coordinate or heading beside it.
    pub fn draw_frame(self, buffer: &mut Buffer, cell: Cell, theme: Theme) {
        let (square, last) = (self.square_of(cell), self.shape.size() - 1);
        if cell.column() == 0 {
            put(
                buffer,
                square.x - self.rule() - MARGIN,
                square.y + square.height / 2,
                format!("{:>2}", cell.row() + 1),
            );
        }
        if cell.row() == 0 {
            put(
                buffer,
                square.x + square.width / 2,
                square.bottom() + self.rule(),
                char::from(b'a' + cell.column()).to_string(),
            );
        }
        if self.heading() > 0 && (cell.column(), cell.row()) == (0, last) {
            put(buffer, square.x, self.origin.y, Span::styled(format!("Layer {}", cell.layer() + 1), BOLD));
        }
        if !self.is_ruled {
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
}
