//! How to bring a friend in: the code in large letters, the link, and its QR code.

use noughts_rules::Seat;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::screen::layout::{TEXT_WIDTH, centred};
use crate::screen::letters::large;
use crate::screen::qr::Qr;
use crate::screen::text::wrap;
use crate::screen::theme::{BOLD, Theme};
use crate::session::narration;
use crate::session::view::RoomView;
use crate::share::ShareLink;
use crate::words;

pub fn draw(buffer: &mut Buffer, area: Rect, room: &RoomView, link: &ShareLink, theme: Theme) {
    let command = format!("or, from a terminal:  noughts join {}", link.url);
    let text_width = TEXT_WIDTH.max(command.len().min(area.width.into()) as u16);
    let qr = Qr::of(link, theme).filter(|qr| qr.fits(area.width.saturating_sub(text_width + 2), area.height));
    let advice = match (link.works_elsewhere, &qr) {
        (false, _) => words::LOOPBACK_WARNING,
        (true, None) => "Press s to copy it and show its QR code.",
        (true, Some(_)) => "Press s to copy it.",
    };

    let mut lines = vec![Line::styled(narration::status(room), BOLD), Line::default()];
    if area.height >= 18 && theme.has_unicode {
        lines.extend(large(room.state.code).map(|row| Line::styled(row, theme.mark(Seat::X))));
    }
    lines.extend([
        Line::styled(format!("Room code: {}", room.state.code.spaced()), BOLD),
        Line::default(),
        Line::raw("Send this link:"),
        Line::styled(&link.url, BOLD),
        Line::raw(command),
        Line::raw(advice),
        Line::default(),
    ]);
    lines.extend(words::rules(room.variant()).into_iter().map(Line::raw));
    lines.extend((room.state.start_ply > 0).then(|| Line::raw(words::FROM_A_POSITION)));
    if let Some(seat) = room.own_seat() {
        lines.push(Line::default());
        lines.push(Line::raw(format!("You play as {}. {}", room.name(seat), words::SEAT_IS_KEPT)));
    }

    let size = qr.as_ref().map(Qr::size).unwrap_or_default();
    let qr_width = if qr.is_some() { size.width + 2 } else { 0 };
    // One line may wrap.
    let block = centred(area, text_width + qr_width, size.height.max(lines.len() as u16 + 1));
    wrap(buffer, Rect { width: block.width.min(text_width), ..block }, lines);
    if let Some(qr) = qr {
        qr.draw(buffer, block.x + text_width + 2, block.y);
    }
}

/// Draws the wait of a seeker, who has nobody to send a link to.
pub fn draw_seeking(buffer: &mut Buffer, area: Rect, room: &RoomView) {
    let advice = match room.time_until_computer_is_suggested() {
        None => "Press f to find another opponent.",
        Some(left) if left.is_zero() => "Nobody yet. Keep waiting, or press c to play the computer instead.",
        Some(_) => "The game starts as soon as someone comes.",
    };
    let mut lines = vec![Line::styled(narration::status(room), BOLD), Line::raw(advice), Line::default()];
    lines.extend(words::rules(room.variant()).into_iter().map(Line::raw));
    wrap(buffer, centred(area, TEXT_WIDTH, lines.len() as u16 + 1), lines);
}
