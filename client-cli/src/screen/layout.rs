//! Where the parts of a screen go. The board is as large as fits, and centred. As the window shrinks the side panel
//! goes first, then the squares get smaller, and the status line goes last.

use noughts_rules::{Shape, Variant};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::board::Board;
use super::grid::Grid;
use super::text::{put, wrap};
use super::theme::{BOLD, Theme};

const PANEL_WIDTH: u16 = 29;
/// The panel's width in a window with room to spare.
const WIDE_PANEL_WIDTH: u16 = 34;
const PANEL_HEIGHT: u16 = 14;
/// The width of the text that an 80-column window holds.
pub const TEXT_WIDTH: u16 = 78;
const KEY_GAP: &str = "   ";

pub struct Layout {
    pub grid: Option<Grid>,
    pub panel: Option<Rect>,
    has_header: bool,
    status: Rect,
    notice: Rect,
    keys_row: Option<u16>,
}

/// The text round a board.
pub struct Frame<'a> {
    pub title: String,
    pub corner: String,
    pub status: String,
    pub panel: Vec<Line<'static>>,
    /// One line that stands in for the panel where there is no room for that.
    pub summary: String,
    pub notice: Vec<Line<'static>>,
    pub keys: Vec<&'a str>,
}

/// How many rows each part takes.
#[derive(Clone, Copy)]
struct Rows {
    header: u16,
    status: u16,
    notice: u16,
    keys: u16,
}

impl Layout {
    pub fn new(area: Rect, shape: Option<Shape>, variant: Option<Variant>) -> Layout {
        let roomiest_first = [
            Rows { header: 2, status: 2, notice: 2, keys: 2 },
            Rows { header: 0, status: 1, notice: 1, keys: 1 },
            Rows { header: 0, status: 1, notice: 0, keys: 0 },
        ];
        let too_small =
            Layout { grid: None, panel: None, has_header: false, status: area, notice: Rect::ZERO, keys_row: None };
        roomiest_first.into_iter().find_map(|rows| Layout::with_rows(area, shape?, variant, rows)).unwrap_or(too_small)
    }

    fn with_rows(area: Rect, shape: Shape, variant: Option<Variant>, rows: Rows) -> Option<Layout> {
        let spare = area.height.checked_sub(rows.header + rows.status + rows.notice + rows.keys)?;
        let inner_width = area.width.checked_sub(1)?;
        let mut grid = Grid::sizes(shape, variant).find(|grid| {
            // Large squares are a luxury, and never cost the panel.
            let beside = if grid.is_luxury() { PANEL_WIDTH + 3 } else { 0 };
            grid.size().width + beside <= inner_width && grid.size().height <= spare
        })?;
        let board = grid.size();

        let beside = inner_width - board.width;
        let gutter = if beside > PANEL_WIDTH + 4 { 4 } else { 2 };
        let panel_width = beside.checked_sub(gutter).filter(|&width| width >= PANEL_WIDTH);
        let panel_width = panel_width.map(|width| width.min(WIDE_PANEL_WIDTH));
        let width = board.width + panel_width.map_or(0, |panel| gutter + panel);
        let height = if panel_width.is_some() { board.height.max(PANEL_HEIGHT).min(spare) } else { board.height };

        let left = 1 + inner_width.saturating_sub(width.max(TEXT_WIDTH)) / 2;
        let status_top = rows.header + (spare - height) / 2;
        let top = status_top + rows.status;
        let notice_top = top + height + u16::from(spare >= height + 2);
        let text = |y, height| Rect::new(left, y, area.width.saturating_sub(left + 1), height);
        grid.origin = Position::new(left, top);
        Some(Layout {
            grid: Some(grid),
            panel: panel_width.map(|width| Rect::new(left + board.width + gutter, top, width, height)),
            has_header: rows.header > 0,
            status: text(status_top, rows.status),
            notice: text(notice_top, rows.notice),
            keys_row: (rows.keys > 0).then(|| area.height - 1),
        })
    }

    pub fn draw(&self, buffer: &mut Buffer, board: &Board, frame: Frame, theme: Theme) {
        let Some(grid) = self.grid else {
            return wrap(buffer, self.status, vec![Line::raw("Window too small."), Line::styled(frame.status, BOLD)]);
        };
        if self.has_header {
            draw_chrome(buffer, &frame.title, &frame.corner, &frame.keys, theme);
            if self.panel.is_none() {
                put(buffer, 2, 1, format!(" {} ", frame.summary));
            }
        } else if let Some(y) = self.keys_row {
            draw_keys(buffer, y, &frame.keys);
        }
        wrap(buffer, self.status, Line::styled(frame.status, BOLD));
        board.draw(buffer, grid, theme);
        if let Some(panel) = self.panel {
            (panel.y..panel.bottom()).zip(frame.panel).for_each(|(y, line)| put(buffer, panel.x, y, line));
        }
        wrap(buffer, self.notice, frame.notice);
    }
}

/// The top two rows and the bottom two. Gives the area between them.
pub fn draw_chrome(buffer: &mut Buffer, title: &str, corner: &str, keys: &[&str], theme: Theme) -> Rect {
    let Rect { width, height, .. } = buffer.area;
    let mut heading = Line::from(vec![Span::styled("noughts   ", BOLD), Span::raw(title)]);
    let corner_x = usize::from(width).saturating_sub(corner.width() + 1);
    // The program's name is the first thing to go, and the corner the second.
    if heading.width() + 2 >= corner_x {
        heading.spans.remove(0);
    }
    if heading.width() + 2 < corner_x {
        put(buffer, corner_x as u16, 0, corner);
    }
    put(buffer, 1, 0, heading);
    for y in [1, height.saturating_sub(2).max(1)] {
        put(buffer, 1, y, Span::styled(theme.pick("─", "-").repeat(width.saturating_sub(2).into()), theme.faint()));
    }
    draw_keys(buffer, height.saturating_sub(1).max(2), keys);
    Rect::new(1, 2, width.saturating_sub(2), height.saturating_sub(4))
}

/// Each is a key and what it does. The last two always stay, and the others are dropped from the end until all fit.
fn draw_keys(buffer: &mut Buffer, y: u16, keys: &[&str]) {
    let mut keys = keys.to_vec();
    while keys.len() > 2 && keys.join(KEY_GAP).len() + 2 > buffer.area.width.into() {
        keys.remove(keys.len() - 3);
    }
    let spans = keys.into_iter().flat_map(|text| {
        let (key, meaning) = text.split_at(text.find(' ').unwrap_or(0));
        [Span::styled(key, BOLD), Span::raw(meaning), Span::raw(KEY_GAP)]
    });
    put(buffer, 1, y, Line::from_iter(spans));
}

/// A block of this size in the middle of an area, a little above the centre. It runs on to the area's bottom.
pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (left, top) = (area.width.saturating_sub(width) / 2, area.height.saturating_sub(height).div_ceil(3));
    Rect::new(area.x + left, area.y + top, width.min(area.width), area.height - top)
}
