//! A link as a QR code, and the screen that shows one.

use qrcode::render::unicode::Dense1x2;
use qrcode::{EcLevel, QrCode};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use super::text::{put, wrap};
use super::theme::{BOLD, Theme};
use crate::share::ShareLink;
use crate::words;

const LIGHT: u8 = 231;
const DARK: u8 = 16;
/// The width of the text beside a QR code.
const LEAST_TEXT_WIDTH: u16 = 30;

/// Dark on light whatever the terminal's colours. Without colour it is drawn for a dark background.
pub struct Qr {
    rows: Vec<String>,
    theme: Theme,
}

impl Qr {
    /// `None` for a link that no other device could open.
    pub fn of(link: &ShareLink, theme: Theme) -> Option<Qr> {
        let code = QrCode::with_error_correction_level(&link.url, EcLevel::L).ok().filter(|_| link.works_elsewhere)?;
        let picture = if theme.has_unicode {
            code.render::<Dense1x2>().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build()
        } else {
            code.render::<char>().module_dimensions(2, 1).dark_color(' ').light_color('#').build()
        };
        let mut rows: Vec<String> = picture.lines().map(String::from).collect();
        // A code has an odd number of rows, and the spare half row would show as a dark bar.
        *rows.last_mut()? = rows.first()?.clone();
        Some(Qr { rows, theme })
    }

    pub fn size(&self) -> Size {
        Size::new(self.rows[0].chars().count() as u16, self.rows.len() as u16)
    }

    pub fn fits(&self, width: u16, height: u16) -> bool {
        self.size().width <= width && self.size().height <= height
    }

    pub fn draw(&self, buffer: &mut Buffer, x: u16, y: u16) {
        let colours = Style::new().fg(Color::Indexed(LIGHT)).bg(Color::Indexed(DARK));
        let style = if self.theme.has_colour { colours } else { Style::new() };
        // Without block characters, a light module is a space in reverse video.
        let module = |character| match character {
            '#' => Span::styled(" ", style.reversed()),
            block => Span::styled(block.to_string(), style),
        };
        for (y, row) in (y..).zip(&self.rows) {
            put(buffer, x, y, Line::from_iter(row.chars().map(module)));
        }
    }

    /// The QR code as text with escape codes, for printing outside the full screen.
    pub fn to_ansi(&self) -> String {
        let colours = if self.theme.has_colour { format!("\x1b[38;5;{LIGHT};48;5;{DARK}m") } else { String::new() };
        let row = |row: &String| format!("{colours}{}\x1b[0m\n", row.replace('#', "\x1b[7m \x1b[27m"));
        self.rows.iter().map(row).collect()
    }
}

/// Takes the whole window, since a QR code needs most of 24 rows. The link is unbroken, on a line of its own.
pub fn draw_share(buffer: &mut Buffer, link: &ShareLink, about: &str, theme: Theme) {
    let area = buffer.area;
    let (width, height) = (area.width.saturating_sub(2), area.height.saturating_sub(2));
    let qr = Qr::of(link, theme).filter(|qr| qr.fits(width.saturating_sub(LEAST_TEXT_WIDTH), height));
    let size = qr.as_ref().map_or(Size::ZERO, Qr::size);
    let block_width = width.min(size.width + 60).max(link.url.len().min(width.into()) as u16);
    let (left, top) = (1 + (width - block_width) / 2, (height - size.height) / 3);

    let mut lines = vec![Line::raw(about), Line::default(), Line::raw("Copied, if your terminal allows it.")];
    if !link.works_elsewhere {
        lines.push(Line::raw(words::LOOPBACK_WARNING));
    } else if qr.is_none() {
        lines.push(Line::raw("A larger window would show a QR code."));
    }
    lines.extend([Line::default(), Line::raw("Any key goes back.")]);
    let link = Line::styled(&link.url, BOLD);
    let Some(qr) = qr else {
        lines.splice(..0, [link, Line::default()]);
        return wrap(buffer, Rect::new(left, top, block_width, area.height), lines);
    };
    qr.draw(buffer, left, top);
    wrap(buffer, Rect::new(left + size.width + 2, top + 2, block_width - size.width - 2, size.height), lines);
    wrap(buffer, Rect::new(left, top + size.height + 1, block_width, 2), link);
}
