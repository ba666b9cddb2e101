//! Draws an event's screen.

use noughts_protocol::{EventFormat, EventStatus, Standing};
use noughts_rules::Seat;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::model::{LobbyScreen, Overlay, Tab};
use crate::screen::layout::{TEXT_WIDTH, draw_chrome};
use crate::screen::letters::large;
use crate::screen::list::pointed;
use crate::screen::qr::{self, Qr};
use crate::screen::text::{prompt, put, shorten, wrap};
use crate::screen::theme::{BOLD, Theme};
use crate::session::Lobby;
use crate::session::event::{self, EventView};
use crate::words;

/// What the table needs beside a QR code.
const LEAST_TEXT_WIDTH: u16 = 52;
/// Of a row, all but the name.
const FIGURES_WIDTH: usize = 42;
const NOTICE_HEIGHT: u16 = 2;

pub fn draw(screen: &LobbyScreen, lobby: &Lobby, buffer: &mut Buffer, theme: Theme) {
    let (event, link) = (&lobby.event, lobby.event.link());
    if matches!(screen.overlay, Overlay::Share) {
        return qr::draw_share(buffer, &link, &format!("Event {}.", event.code.spaced()), theme);
    }
    let connectivity = if lobby.is_connected { "connected" } else { "reconnecting" };
    let corner = format!("Event {}   {connectivity}", event.code.spaced());
    let title =
        shorten(event.state.settings.name.as_str(), usize::from(buffer.area.width).saturating_sub(corner.len() + 4));
    let area = draw_chrome(buffer, &title, &corner, &keys(screen, lobby), theme);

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
    let (heading, rows) = table(screen, lobby, width.into());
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

fn status(lobby: &Lobby) -> Vec<Line<'static>> {
    let event = &lobby.event;
    let closed =
        (!event.state.entry_open && event.state.status == EventStatus::Open).then(|| "Entry is closed.".into());
    let stage = [Some(event::stage(&event.state)), event.countdown(), closed];
    let mut lines =
        vec![Line::raw(event.terms()), Line::styled(stage.into_iter().flatten().collect::<Vec<_>>().join(" "), BOLD)];
    lines.extend(event::missing(&event.state, lobby.rows()).filter(|_| event.is_organiser).map(Line::raw));
    lines.extend(Some(event.own_status()).filter(|own| !own.is_empty()).map(|own| Line::styled(own, BOLD)));
    lines
}

/// A heading, and the rows under it.
fn table(screen: &LobbyScreen, lobby: &Lobby, width: usize) -> (String, Vec<String>) {
    let state = &lobby.event.state;
    let fit = |text: &str| shorten(text, width.saturating_sub(3));
    if screen.tab == Tab::Games {
        let rows = lobby.pairings.iter().flatten().map(|pairing| fit(&event::pairing_summary(pairing)));
        return ("  Games, newest first".into(), rows.collect());
    }
    let own_id = state.me.as_ref().map(|me| &me.standing.player.id);
    let name_width = width.saturating_sub(FIGURES_WIDTH).max(8);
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

fn notice(screen: &LobbyScreen, lobby: &Lobby) -> Line<'static> {
    let event = &lobby.event;
    match (&screen.overlay, &screen.notice, &lobby.last_result) {
        (Overlay::Confirm(_, question), ..) => Line::styled(format!("{question} (y/n)"), BOLD),
        (Overlay::Name(typed), ..) => prompt("Your name: ", typed),
        (_, Some(notice), _) => Line::styled(notice.clone(), BOLD),
        // By its code, since a link with its id is too long for a line.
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

/// The most useful first, since a narrow window drops the rest.
fn keys(screen: &LobbyScreen, lobby: &Lobby) -> Vec<&'static str> {
    match screen.overlay {
        Overlay::Confirm(..) => return vec!["y yes", "n no"],
        Overlay::Name(_) => return vec!["Enter change it", "Esc cancel"],
        _ => {}
    }
    let (event, state) = (&lobby.event, &lobby.event.state);
    let (can_manage, is_open) = (event.is_organiser && !event.is_finished(), state.status == EventStatus::Open);
    let has_late_entry = is_open || matches!(state.settings.format, EventFormat::Arena | EventFormat::Swiss);
    let is_games = screen.tab == Tab::Games;
    let keys = [
        ("Enter retry now", !lobby.is_connected),
        ("Enter watch", lobby.is_connected && is_games),
        (if is_games { "p resume" } else { "Enter resume" }, lobby.is_connected && event.is_paused()),
        ("Enter play here", lobby.is_connected && !is_games && !event.is_paused() && event.own_room().is_some()),
        ("s start", can_manage && is_open),
        (if state.held.is_some() { "h continue" } else { "h hold" }, can_manage && !is_open),
        ("e end", can_manage && !is_open),
        ("p play", event.can_enter()),
        ("p pause", event.can_pause()),
        ("n name", event.can_rename()),
        (if is_games { "Tab standings" } else { "Tab games" }, !is_open || is_games),
        ("x remove", can_manage && !is_games),
        (if state.entry_open { "c close entry" } else { "c open entry" }, can_manage && has_late_entry),
        ("Up/Down choose", true),
        ("i QR code", !event.is_finished()),
        ("Esc close", event.is_finished()),
        ("q quit", true),
    ];
    keys.into_iter().filter(|(_, is_offered)| *is_offered).map(|(key, _)| key).collect()
}
