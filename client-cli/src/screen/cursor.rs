//! Where the cursor starts on a board, and where the arrows take it.

use crossterm::event::KeyCode;
use noughts_rules::{Cell, Shape};

pub fn centre(shape: Shape) -> Option<Cell> {
    shape.cell(shape.size() / 2, shape.size() / 2, shape.layers() / 2)
}

/// Layers lie side by side, so the cursor runs on from one into the next. `None` at the edges, and for other keys.
pub fn moved(cursor: Cell, shape: Shape, key: KeyCode) -> Option<Cell> {
    let (right, up) = match key {
        KeyCode::Left => (-1, 0),
        KeyCode::Right => (1, 0),
        KeyCode::Up => (0, 1),
        KeyCode::Down => (0, -1),
        _ => return None,
    };
    let size = u16::from(shape.size());
    let across = (u16::from(cursor.layer()) * size + u16::from(cursor.column())).checked_add_signed(right)?;
    shape.cell((across % size) as u8, cursor.row().checked_add_signed(up)?, (across / size) as u8)
}
