//! Compares whole screens with the text files in `snapshots/`.
//!
//! After a deliberate change, run the tests with `UPDATE_SNAPSHOTS=1`, and read the difference before committing it.

use std::path::Path;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::theme::Theme;

pub const WINDOW: Rect = Rect::new(0, 0, 80, 24);
pub const SMALL_WINDOW: Rect = Rect::new(0, 0, 44, 16);

/// Draws a screen without colour, and gives its text.
pub fn render(area: Rect, has_unicode: bool, draw: impl FnOnce(&mut Buffer, Theme)) -> String {
    let mut buffer = Buffer::empty(area);
    draw(&mut buffer, Theme { has_colour: false, has_unicode });
    assert!(buffer.content.iter().all(|cell| (cell.fg, cell.bg) == Default::default()));
    let row = |y| (0..area.width).map(|x| buffer[(x, y)].symbol()).collect::<String>().trim_end().to_owned() + "\n";
    (0..area.height).map(row).collect()
}

/// Checks a screen in ASCII, in the usual window and then in a small one.
#[track_caller]
pub fn check(name: &str, draw: impl Fn(&mut Buffer, Theme)) {
    let frames = [WINDOW, SMALL_WINDOW]
        .map(|area| format!("== {}x{}\n{}", area.width, area.height, render(area, false, &draw)))
        .concat();
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("src/screen/snapshots/{name}.txt"));
    if std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
        std::fs::write(&path, &frames).unwrap();
    }
    let expected = std::fs::read_to_string(&path).unwrap_or_default().replace("\r\n", "\n");
    assert!(frames == expected, "{} differs from the screen, which is now:\n{frames}", path.display());
}
