//! Large noughts and crosses, in half blocks. A half block is about square, so each is one dot.

use noughts_rules::Seat;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stroke {
    Solid,
    /// This stroke draws a piece that is leaving, or not yet placed.
    Striped,
}

/// A mark this many rows high, and twice as many columns wide, plus one so that it has a middle.
pub fn rows(mark: Seat, stroke: Stroke, height: u16) -> Vec<String> {
    let (dots_high, dots_wide) = (2 * height, 2 * height + 1);
    let radius = f32::from(height);
    let thickness = (radius / 3.5).max(1.4);
    let is_set = |column: u16, row: u16| {
        let x = (f32::from(column) - f32::from(dots_wide - 1) / 2.0).abs();
        let y = (f32::from(row) - f32::from(dots_high - 1) / 2.0).abs();
        match mark {
            Seat::X => (x - y).abs() <= thickness * 0.7 && x + y <= radius * 1.7,
            Seat::O => (radius - thickness..radius).contains(&x.hypot(y)),
        }
    };
    let block =
        |column, row: u16| half_blocks(is_set(column, 2 * row), stroke == Stroke::Solid && is_set(column, 2 * row + 1));
    let text_row = |row| (0..dots_wide).map(|column| block(column, row)).collect();
    (0..height).map(text_row).collect()
}

pub fn half_blocks(upper: bool, lower: bool) -> char {
    match (upper, lower) {
        (false, false) => ' ',
        (false, true) => '▄',
        (true, false) => '▀',
        (true, true) => '█',
    }
}
