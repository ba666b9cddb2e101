//! Draws an event's screen.

use noughts_protocol::{EventStatus, Standing};
use noughts_rules::Seat;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::model::{LobbyScreen, Overlay};
use crate::controls::event::COMMANDS;
use crate::screen::layout::{TEXT_WIDTH, centred, draw_chrome};
use crate::screen::letters::large;
use crate::screen::list::pointed;
use crate::screen::qr::{self, Qr};
use crate::screen::text::{prompt, put, shorten, wrap};
use crate::screen::theme::{BOLD, Theme};
use crate::session::LobbyView;
use crate::session::event::{self, EventView};
use crate::words;

/// The width that the table needs if a QR code is to stand beside it.
const LEAST_TEXT_WIDTH: u16 = 52;
/// The width of everything in a row except the name.
const FIGURES_WIDTH: usize = 42;
const NOTICE_HEIGHT: u16 = 2;

pub fn draw(screen: &LobbyScreen, lobby: &LobbyView, buffer: &mut Buffer, theme: Theme) {
    let (event, link) = (&lobby.event, lobby.event.link());
    if matches!(screen.overlay, Overlay::Share) {
        return qr::draw_share(buffer, &link, &format!("Event {}.", event.code.spaced()), theme);
    }
    let connectivity = if lobby.is_connected { "connected" } else { "reconnecting" };
    let corner = format!("Event {}   {connectivity}", event.code.spaced());
    let title =
        shorten(event.state.settings.name.as_str(), usize::from(buffer.area.width).saturating_sub(corner.len() + 4));
    let keys = footer(screen, lobby);
    let area = draw_chrome(buffer, &title, &corner, &Vec::from_iter(keys.iter().map(String::as_str)), theme);
    if matches!(screen.overlay, Overlay::Help) {
        let lines = help(lobby);
        return wrap(buffer, centred(area, TEXT_WIDTH, lines.len() as u16), lines);
    }

    let is_inviting = event.is_organiser && event.state.entry_open && !event.is_finished();
    let qr = Qr::of(&link, theme)
        .filter(|qr| is_inviting && qr.fits(area.width.saturating_sub(LEAST_TEXT_WIDTH), area.height));
    let qr_width = qr.as_ref().map_or(0, |qr| qr.size().width + 2);
    let width = (area.width - qr_width.min(area.width)).min(TEXT_WIDTH);
    let left = area.x + area.width.saturating_sub(width + qr_width) / 2;
    if let Some(qr) = qr {
        qr.draw(buffer, left + width + 2, area.y);
    }

    let notice_top = area.bottom().saturating_sub(NOTICE_HEIGHT).max(area.y);
    let mut y = area.y;
    let invitation = if is_inviting { invitation(event, area.height, theme) } else { Vec::new() };
    for line in invitation.into_iter().chain(status(lobby)) {
        let rows = line.width().div_ceil(width.max(1).into()).clamp(1, 3) as u16;
        wrap(buffer, Rect::new(left, y, width, rows.min(notice_top.saturating_sub(y))), line);
        y += rows;
    }
    let (heading, rows) = table(lobby, width.into());
    let hidden = screen.chosen.map_or(0, |chosen| (chosen + 2).saturating_sub(notice_top.saturating_sub(y + 1).into()));
    let rows =
        rows.iter().enumerate().skip(hidden).map(|(index, row)| Line::from(pointed(row, screen.chosen == Some(index))));
    for (y, line) in (y + 1..notice_top).zip([Line::styled(heading, BOLD)].into_iter().chain(rows)) {
        put(buffer, left, y, line);
    }
    wrap(buffer, Rect::new(left, notice_top, width, NOTICE_HEIGHT).intersection(area), notice(screen, lobby));
}

fn invitation(event: &EventView, height: u16, theme: Theme) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    if height >= 18 && theme.has_unicode {
        lines.extend(large(event.code).map(|row| Line::styled(row, theme.mark(Seat::X))));
    }
    lines.push(Line::styled(format!("Code {}, or {}", event.code.spaced(), event.link().url), BOLD));
    lines
}

fn status(lobby: &LobbyView) -> Vec<Line<'static>> {
    let event = &lobby.event;
    let closed =
        (!event.state.entry_open && event.state.status == EventStatus::Open).then(|| "Entry is closed.".into());
    let stage = [Some(event::stage(&event.state)), event.countdown(), closed];
    let mut lines =
        vec![Line::raw(event.terms()), Line::styled(stage.into_iter().flatten().collect::<Vec<_>>().join(" "), BOLD)];
    lines.extend(event::pacing(event).map(|sentence| Line::styled(sentence, BOLD)));
    lines.extend(event::missing(&event.state, lobby.rows()).filter(|_| event.is_organiser).map(Line::raw));
    lines.extend(Some(event.own_status()).filter(|own| !own.is_empty()).map(|own| Line::styled(own, BOLD)));
    lines
}

/// A heading, and the rows under it.
fn table(lobby: &LobbyView, width: usize) -> (String, Vec<String>) {
    let state = &lobby.event.state;
    let fit = |text: &str| shorten(text, width.saturating_sub(3));
    if lobby.is_showing_games {
        let rows = lobby.pairings.iter().flatten().map(|pairing| fit(&event::pairing_summary(pairing)));
        return ("  Games, newest first".into(), rows.collect());
    }
    let own_id = state.me.as_ref().map(|me| &me.standing.player.id);
    let name_width = width.saturating_sub(FIGURES_WIDTH).max(13);
    let row = |row: &Standing| {
        let you = if own_id == Some(&row.player.id) { " (you)" } else { "" };
        let name = shorten(row.player.name.as_str(), name_width - you.len()) + you;
        let (padding, tally) = (" ".repeat(name_width.saturating_sub(name.width())), row.tally);
        let status = event::remark(state, row);
        match state.status {
            EventStatus::Open => format!("{name}{padding} {status}"),
            _ => {
                let games = format!("{}-{}-{}", tally.wins, tally.draws, tally.losses);
                format!("{:>3} {name}{padding} {:>4} {games:>9} {:>6}  {status}", row.rank, row.points, row.tiebreak)
            }
        }
    };
    let heading = match state.status {
        EventStatus::Open => "  Entrants".into(),
        _ => format!("      {:name_width$} {:>4} {:>9} {:>6}", "Standings", "Pts", "W-D-L", "Tie"),
    };
    let mut rows: Vec<_> = lobby.rows().iter().map(row).collect();
    if state.status != EventStatus::Open {
        let has_unplayed =
            lobby.rows().iter().any(|row| u64::from(row.byes) + row.forfeit_wins + row.forfeit_losses > 0);
        rows.extend([String::new(), fit(event::tiebreak_rule(state.settings.format))]);
        rows.extend(has_unplayed.then(|| fit("B: byes, each a pairing won. +F, -F: games won and lost by forfeit.")));
    }
    (heading, rows)
}

fn notice(screen: &LobbyScreen, lobby: &LobbyView) -> Line<'static> {
    let event = &lobby.event;
    match (&screen.overlay, &screen.notice, &lobby.last_result) {
        (Overlay::Confirm(_, question), ..) => Line::styled(format!("{question} (y/n)"), BOLD),
        (Overlay::Name(typed), ..) => prompt("Your name: ", typed),
        (_, Some(notice), _) => Line::styled(notice.clone(), BOLD),
        // The link uses the event's code, since one with its id is too long for a line.
        _ if event.is_finished() => {
            Line::raw(format!("CSV: {}", event.site.standings_link(&event.code.to_string()).url))
        }
        (.., Some(result)) => Line::raw(format!("Your last game: {result}")),
        _ if event.is_organiser && event.state.entry_open && !event.link().works_elsewhere => {
            Line::raw(words::LOOPBACK_WARNING)
        }
        _ => Line::default(),
    }
}

fn footer(screen: &LobbyScreen, lobby: &LobbyView) -> Vec<String> {
    let keys: &[&str] = match screen.overlay {
        Overlay::Confirm(..) => &["y yes", "n no"],
        Overlay::Name(_) => &["Enter change it", "Esc cancel"],
        Overlay::Help => &["Esc back"],
        Overlay::None | Overlay::Share => return COMMANDS.footer(lobby),
    };
    keys.iter().map(ToString::to_string).collect()
}

fn help(lobby: &LobbyView) -> Vec<Line<'static>> {
    let rows = COMMANDS.help_rows(lobby).into_iter();
    rows.map(|row| Line::from(vec![Span::styled(format!("{:<9}", row.key), BOLD), Span::raw(row.meaning)])).collect()
}
