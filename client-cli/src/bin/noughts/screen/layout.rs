//! Where the parts of a screen go. As the window shrinks the side panel goes first, then the squares get
//! smaller, and the status line goes last.

use noughts_rules::Shape;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::board::{Board, Grid};
use super::theme::{BOLD, Theme, put, wrap};

const PANEL_WIDTH: u16 = 29;

pub struct Layout {
    pub grid: Option<Grid>,
    has_header: bool,
    status: Rect,
    panel: Option<Rect>,
    notice: Rect,
    keys_row: Option<u16>,
}

/// What surrounds a board.
pub struct Frame {
    pub title: String,
    pub corner: String,
    pub status: String,
    pub panel: Vec<Line<'static>>,
    /// Stands in for the panel where there is no room for that.
    pub summary: String,
    pub notice: Line<'static>,
    pub keys: String,
}

impl Layout {
    pub fn new(area: Rect, shape: Option<Shape>) -> Layout {
        let rows = |y: u16, height: u16| Rect::new(1, y, area.width.saturating_sub(2), height);
        // Rows for the header, the status, the notice and the keys.
        for (header, status, notice, keys) in [(2, 2, 2, 2), (0, 1, 1, 1), (0, 1, 0, 0)] {
            let Some(spare) = area.height.checked_sub(header + status + notice + keys) else { continue };
            let fits = |grid: &Grid| grid.size().width < area.width && grid.size().height <= spare;
            let Some(mut grid) = shape.into_iter().flat_map(Grid::sizes).find(fits) else { continue };
            let size = grid.size();
            let gap = u16::from(spare >= size.height + 2);
            let top = header + gap + status;
            grid.origin = Position::new(1, top);
            let panel_left = size.width + 3 + u16::from(area.width > size.width + PANEL_WIDTH + 5) * 2;
            let panel_height = (spare - gap).min(size.height.max(14));
            let panel = (area.width >= panel_left + PANEL_WIDTH)
                .then(|| Rect::new(panel_left, top, area.width - panel_left, panel_height));
            let below = top + panel.map_or(size.height, |panel| panel.height.max(size.height));
            let below = (below + gap).min(area.height - keys - notice);
            let keys_row = (keys > 0).then(|| area.height - 1);
            return Layout {
                grid: Some(grid),
                has_header: header > 0,
                status: rows(header + gap, status),
                panel,
                notice: rows(below, notice),
                keys_row,
            };
        }
        Layout { grid: None, has_header: false, status: area, panel: None, notice: Rect::ZERO, keys_row: None }
    }

    pub fn draw(&self, buffer: &mut Buffer, board: &Board, around: Frame, theme: Theme) {
        let Some(grid) = self.grid else {
            return wrap(buffer, self.status, vec![Line::raw("Window too small."), Line::styled(around.status, BOLD)]);
        };
        if self.has_header {
            draw_chrome(buffer, &around.title, &around.corner, &around.keys, theme);
            if self.panel.is_none() {
                put(buffer, 2, 1, format!(" {} ", around.summary));
            }
        } else if let Some(y) = self.keys_row {
            put(buffer, 1, y, around.keys);
        }
        wrap(buffer, self.status, Line::styled(around.status, BOLD));
        board.draw(buffer, grid, theme);
        if let Some(panel) = self.panel {
            (panel.y..panel.bottom()).zip(around.panel).for_each(|(y, line)| put(buffer, panel.x, y, line));
        }
        wrap(buffer, self.notice, around.notice);
    }
}

/// The top two rows and the bottom two. Gives the area between them.
pub fn draw_chrome(buffer: &mut Buffer, title: &str, corner: &str, keys: &str, theme: Theme) -> Rect {
    let Rect { width, height, .. } = buffer.area;
    let heading = Line::from(vec![Span::styled("noughts", BOLD), Span::raw(format!("   {title}"))]);
    if let Some(x) = usize::from(width).checked_sub(corner.width() + 1).filter(|&x| x > heading.width() + 2) {
        put(buffer, x as u16, 0, corner);
    }
    put(buffer, 1, 0, heading);
    for y in [1, height.saturating_sub(2).max(1)] {
        put(buffer, 1, y, Span::styled(theme.pick("─", "-").repeat(width.saturating_sub(2).into()), theme.faint()));
    }
    put(buffer, 1, height.saturating_sub(1).max(2), keys);
    Rect::new(1, 2, width.saturating_sub(2), height.saturating_sub(4))
}
