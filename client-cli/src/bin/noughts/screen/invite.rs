//! How to bring a friend in: the code in large letters, the link, and its QR code.

use noughts_protocol::RoomCode;
use qrcode::render::unicode::Dense1x2;
use qrcode::{EcLevel, QrCode};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::Line;

use super::theme::{BOLD, Theme, put, wrap};
use crate::session::narration;
use crate::session::view::{Invitation, RoomView};
use crate::words;

/// Five rows of five dots for each character that a code can hold, a row to a base-32 digit.
#[rustfmt::skip]
const LETTERS: &[(char, &str)] = &[
    ('2', "u1egv"), ('3', "u1e1u"), ('4', "iiv22"), ('5', "vgu1u"), ('6', "eguhe"), ('7', "v1244"), ('8', "ehehe"),
    ('9', "ehf1e"), ('B', "uhuhu"), ('C', "fgggf"), ('D', "uhhhu"), ('F', "vgugg"), ('G', "fgjhf"), ('H', "hhvhh"),
    ('J', "111he"), ('K', "hisih"), ('M', "hrlhh"), ('N', "hpljh"), ('P', "uhugg"), ('Q', "ehlid"), ('R', "uhuih"),
    ('S', "fge1u"), ('T', "v4444"), ('V', "hhha4"), ('W', "hhlrh"), ('X', "ha4ah"), ('Z', "v248v"),
];

pub fn draw_waiting(buffer: &mut Buffer, area: Rect, room: &RoomView, invitation: &Invitation, theme: Theme) {
    let mut lines = vec![Line::styled(narration::status(room), BOLD), Line::default()];
    if area.height >= 18 && theme.has_unicode {
        lines.extend(
            large(room.state.code).into_iter().map(|row| Line::styled(row, theme.mark(noughts_rules::Seat::X))),
        );
    }
    lines.extend([
        Line::styled(format!("Room code: {}", room.state.code.spaced()), BOLD),
        Line::default(),
        Line::raw("Send this link:"),
        Line::styled(&invitation.link, BOLD),
        Line::raw(format!("or, from a terminal:  noughts join {}", invitation.link)),
        Line::raw(if invitation.works_elsewhere {
            "Press s to copy it and show its QR code."
        } else {
            words::LOOPBACK_WARNING
        }),
        Line::default(),
    ]);
    lines.extend(words::rules(room.variant()).into_iter().chain(["", words::SEAT_IS_KEPT]).map(Line::raw));
    // Beside the text if the window is wide enough for both.
    let text_width = (invitation.link.len() as u16).saturating_add(36).max(70);
    let qr_area =
        Rect { x: area.x.saturating_add(text_width + 1), width: area.width.saturating_sub(text_width + 1), ..area };
    let has_qr = draw_qr(buffer, qr_area, invitation, theme).is_some();
    wrap(buffer, Rect { width: if has_qr { text_width } else { area.width }, ..area }, lines);
}

/// Takes the whole window, since a QR code needs most of 24 rows.
pub fn draw_share(buffer: &mut Buffer, code: RoomCode, invitation: &Invitation, theme: Theme) {
    let area = buffer.area;
    let qr_rows = draw_qr(
        buffer,
        Rect { x: 1, height: area.height.saturating_sub(2), width: area.width.saturating_sub(1), ..area },
        invitation,
        theme,
    );
    let mut lines = vec![
        Line::styled(&invitation.link, BOLD),
        Line::raw(format!("Room {}. Copied, if your terminal allows it. Any key goes back.", code.spaced())),
    ];
    if qr_rows.is_none() {
        lines.push(Line::raw(if invitation.works_elsewhere {
            "A larger window would show a QR code."
        } else {
            words::LOOPBACK_WARNING
        }));
    }
    wrap(buffer, Rect { x: 1, y: qr_rows.unwrap_or(1), ..area }, lines);
}

/// Gives its height, if it was drawn. Without colour it is drawn for a dark background.
fn draw_qr(buffer: &mut Buffer, area: Rect, invitation: &Invitation, theme: Theme) -> Option<u16> {
    let code = QrCode::with_error_correction_level(&invitation.link, EcLevel::L)
        .ok()
        .filter(|_| invitation.works_elsewhere)?;
    let style =
        if theme.has_colour { Style::new().fg(Color::Indexed(231)).bg(Color::Indexed(16)) } else { Style::new() };
    let picture = if theme.has_unicode {
        code.render::<Dense1x2>().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build()
    } else {
        code.render::<char>().module_dimensions(2, 1).dark_color('#').light_color(' ').build()
    };
    let rows: Vec<&str> = picture.lines().collect();
    if rows.len() > area.height.into() || rows.first()?.chars().count() > area.width.into() {
        return None;
    }
    for (y, row) in (area.y..).zip(&rows) {
        // Without block characters, a light module is a space in reverse video.
        let module = |character| match character {
            '#' => ratatui::text::Span::styled(" ", style),
            ' ' if !theme.has_unicode => ratatui::text::Span::styled(" ", style.reversed()),
            block => ratatui::text::Span::styled(block.to_string(), style),
        };
        put(buffer, area.x, y, Line::from_iter(row.chars().map(module)));
    }
    Some(rows.len() as u16)
}

/// Three rows of half blocks.
fn large(code: RoomCode) -> Vec<String> {
    let dot = |character: char, row: usize, column: u32| {
        let digit = LETTERS
            .iter()
            .find(|(known, _)| *known == character)
            .and_then(|(_, rows)| rows.chars().nth(row)?.to_digit(32));
        digit.is_some_and(|dots| dots << column & 16 != 0)
    };
    let block = |character, row: usize, column| {
        [[' ', '▄'], ['▀', '█']][usize::from(dot(character, row, column))][usize::from(dot(character, row + 1, column))]
    };
    let text_row = |row| {
        code.spaced().chars().flat_map(|character| (0..7).map(move |column| block(character, row, column))).collect()
    };
    [0, 2, 4].map(text_row).into()
}
