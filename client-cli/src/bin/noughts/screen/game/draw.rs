//! Draws the game screen.

use noughts_protocol::Status;
use noughts_rules::{Seat, Variant};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::model::{GameScreen, Overlay};
use crate::screen::board::Board;
use crate::screen::invite;
use crate::screen::layout::{Frame, Layout, draw_chrome};
use crate::screen::theme::{BOLD, Theme, fit, wrap};
use crate::session::narration;
use crate::session::view::{Connectivity, RoomView};
use crate::words;

const HELP: &str = "\
arrows, mouse  move the cursor           1 2 3
Enter, Space   place                     4 5 6   on 3x3, the number keys
:              type a move or command    7 8 9   place in reading order
x, o, Tab      choose the mark (Crazy)
p              pass (Renju, Five)        X   a piece        (X) the last move
                                         x.  leaves next     #  locked
r, d           ask for, decline rematch  =X= the line       [ ] the cursor
v              review a finished game
R, c           resign, claim the win     s   share the link
u, h           undo, hint (offline)      n   change your name
l              leave, freeing the seat   m   mute the bell
q, Ctrl-C      quit, keeping the seat
";

pub fn draw(screen: &GameScreen, buffer: &mut Buffer, theme: Theme) {
    let room = &screen.room;
    let (title, corner) = (title(room), corner(room));
    match (&screen.overlay, &room.invitation) {
        (Overlay::Review(review), _) => review.draw(buffer, Some(narration::after_the_game(room)), theme),
        (Overlay::Share, Some(invitation)) => invite::draw_share(buffer, room.state.code, invitation, theme),
        (Overlay::Help, _) => {
            let area = draw_chrome(buffer, &title, &corner, "any key goes back", theme);
            let lines = [""].into_iter().chain(HELP.lines()).chain([""]).chain(words::rules(room.variant()));
            wrap(buffer, area, lines.map(Line::raw).collect::<Vec<_>>());
        }
        (_, Some(invitation)) if room.state.status == Status::Waiting => {
            let area = draw_chrome(buffer, &title, &corner, &keys(screen), theme);
            let gap = u16::from(area.height >= 19);
            invite::draw_waiting(
                buffer,
                Rect { y: area.y + gap, height: area.height.saturating_sub(1 + gap), ..area },
                room,
                invitation,
                theme,
            );
            wrap(
                buffer,
                Rect { y: area.bottom().saturating_sub(1), height: 1, ..area },
                prompt(screen).unwrap_or_default(),
            );
        }
        _ => {
            let goal = || Line::raw(room.variant().map_or("", Variant::goal));
            let around = Frame {
                title,
                corner,
                status: narration::status(room),
                panel: panel(screen, theme),
                summary: Seat::BOTH
                    .map(|seat| format!("{seat} {} {}", fit(&room.name(seat), 12).trim_end(), standing(room, seat)))
                    .join("   "),
                notice: prompt(screen).unwrap_or_else(goal),
                keys: keys(screen),
            };
            Layout::new(buffer.area, room.state.position.shape()).draw(buffer, &board(screen), around, theme);
        }
    }
}

fn board(screen: &GameScreen) -> Board<'_> {
    let room = &screen.room;
    let mark = room.state.position.turn.map(|turn| if screen.chooses_mark() { screen.chosen_mark } else { turn });
    Board {
        cursor: screen.cursor.filter(|_| room.is_seated() && !room.is_over()),
        preview: mark.filter(|_| room.is_my_turn()),
        pending: screen.pending.flatten().zip(mark),
        refused: screen.refused,
        ..Board::of(&room.state.position)
    }
}

fn title(room: &RoomView) -> String {
    let game = room.variant().map_or_else(|| words::printable(&room.state.variant), |variant| variant.name().into());
    let code = if room.is_offline() { String::new() } else { format!("   Room {}", room.state.code.spaced()) };
    format!("{game}{code}   Round {}", room.state.round)
}

fn corner(room: &RoomView) -> String {
    let link = match room.connectivity {
        _ if room.is_offline() => "on this device",
        Connectivity::Up => "connected",
        Connectivity::Reconnecting | Connectivity::Returning => "reconnecting",
        Connectivity::Replaced | Connectivity::Removed(_) => "disconnected",
    };
    if room.state.spectators > 0 { format!("{} watching   {link}", room.state.spectators) } else { link.into() }
}

fn prompt(screen: &GameScreen) -> Option<Line<'static>> {
    match &screen.overlay {
        Overlay::Command(line) => Some(Line::from(vec![
            Span::raw(format!(":{}", words::printable(line))),
            Span::styled(" ", BOLD.reversed()),
        ])),
        Overlay::Confirm(_, question) => Some(Line::styled(format!("{question} (y/n)"), BOLD)),
        _ => screen.notice.clone().map(|notice| Line::styled(notice, BOLD)),
    }
}

/// Wins, time, and absence.
fn standing(room: &RoomView, seat: Seat) -> String {
    let Some(player) = &room.state.players[seat] else { return "free seat".into() };
    let clock = room.clock_ms(seat).map(|left| format!("  {}", words::minutes(left))).unwrap_or_default();
    format!("{}{clock}{}", words::count(player.wins, "win", "wins"), if player.connected { "" } else { "  away" })
}

fn panel(screen: &GameScreen, theme: Theme) -> Vec<Line<'static>> {
    let (room, position) = (&screen.room, &screen.room.state.position);
    let mark = |seat: Seat| Span::styled(format!("{seat}  "), theme.mark(seat).bold());
    let mut lines = Vec::new();
    for seat in Seat::BOTH {
        let pointer = Span::styled(if position.turn == Some(seat) { "> " } else { "  " }, BOLD);
        let you = if room.own_seat() == Some(seat) { " (you)" } else { "" };
        let player = room.state.players[seat].as_ref();
        let name = player.map(|player| fit(player.name.as_str(), 24 - you.len())).unwrap_or_default();
        lines.push(Line::from(vec![pointer, mark(seat), Span::raw(format!("{}{you}", name.trim_end()))]));
        lines.push(Line::raw(format!("     {}", standing(room, seat))));
    }
    lines.push(Line::default());
    if let Some(pieces) = &position.pieces {
        lines.push(Line::raw("Oldest to newest"));
        lines.extend(
            Seat::BOTH
                .map(|seat| Line::from(vec![Span::raw("  "), mark(seat), Span::raw(words::cells(&pieces[seat]))])),
        );
        lines.push(Line::default());
    } else if screen.chooses_mark() {
        lines.extend([
            Line::from(vec![Span::raw("Placing "), mark(screen.chosen_mark), Span::raw("(Tab changes)")]),
            Line::default(),
        ]);
    }
    let shown = if position.pieces.is_some() { 3 } else { 6 };
    lines.extend(room.recent.iter().skip(room.recent.len().saturating_sub(shown)).cloned().map(Line::raw));
    if position.pieces.is_some() {
        lines.resize(13, Line::default());
        lines.push(Line::raw("x. leaves  # would repeat"));
    }
    lines
}

fn keys(screen: &GameScreen) -> String {
    let room = &screen.room;
    let variant = room.variant();
    let keys: &[&str] = match &room.connectivity {
        _ if matches!(screen.overlay, Overlay::Command(_)) => {
            return "Enter sends   Esc cancels   b2, resign, rematch, claim, leave, name NEW".into();
        }
        Connectivity::Replaced => &["Enter play here"],
        Connectivity::Removed(_) => &["Enter close"],
        Connectivity::Reconnecting | Connectivity::Returning => &["any key retries"],
        Connectivity::Up if room.state.status == Status::Waiting => &["s share", "n change name", "l leave"],
        Connectivity::Up if !room.is_seated() && room.is_over() => &["v review", "s share"],
        Connectivity::Up if !room.is_seated() => &["s share"],
        Connectivity::Up if room.has_asked_for_rematch() => &["d withdraw", "v review", "l leave"],
        Connectivity::Up if !room.state.rematch.is_empty() => &["r accept", "d decline", "v review", "l leave"],
        Connectivity::Up if room.is_over() => &["r rematch", "v review", "l leave"],
        Connectivity::Up if room.claim_in_ms() == Some(0) => &["c claim the win"],
        Connectivity::Up => &[
            "arrows move",
            "Enter place",
            match variant {
                Some(Variant::Infinite | Variant::Classic) => "1-9 square",
                Some(variant) if variant.is_renju() => "p pass",
                _ if screen.chooses_mark() => "Tab mark",
                _ => "or click",
            },
            if room.is_offline() { "u undo" } else { ": command" },
            if room.is_offline() { "h hint" } else { "s share" },
        ],
    };
    [keys, &["? help", "q quit"]].concat().join("   ")
}
