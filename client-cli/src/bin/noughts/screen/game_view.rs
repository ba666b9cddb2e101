//! Draws the game screen.

use noughts_protocol::Status;
use noughts_rules::{Seat, Variant};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::board::Board;
use super::game::{GameScreen, Overlay};
use super::invite;
use super::layout::{Layout, Surroundings, draw_chrome};
use super::theme::{BOLD, Theme, fit, wrap};
use crate::sitting::{Link, Sitting};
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
    let sitting = &screen.sitting;
    let (title, corner) = (title(sitting), corner(sitting));
    match (&screen.overlay, &sitting.invitation) {
        (Overlay::Review(review), _) => review.draw(buffer, Some(words::after_the_game(sitting)), theme),
        (Overlay::Share, Some(invitation)) => invite::draw_share(buffer, sitting.state.code, invitation, theme),
        (Overlay::Help, _) => {
            let area = draw_chrome(buffer, &title, &corner, "any key goes back", theme);
            let lines = [""].into_iter().chain(HELP.lines()).chain([""]).chain(words::rules(sitting.variant()));
            wrap(buffer, area, lines.map(Line::raw).collect::<Vec<_>>());
        }
        (_, Some(invitation)) if sitting.state.status == Status::Waiting => {
            let area = draw_chrome(buffer, &title, &corner, &keys(screen), theme);
            let gap = u16::from(area.height >= 19);
            invite::draw_waiting(
                buffer,
                Rect { y: area.y + gap, height: area.height.saturating_sub(1 + gap), ..area },
                sitting,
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
            let goal = || Line::raw(sitting.variant().map_or("", Variant::goal));
            let around = Surroundings {
                title,
                corner,
                status: words::status(sitting),
                panel: panel(screen, theme),
                summary: Seat::BOTH
                    .map(|seat| {
                        format!("{seat} {} {}", fit(&sitting.name(seat), 12).trim_end(), standing(sitting, seat))
                    })
                    .join("   "),
                notice: prompt(screen).unwrap_or_else(goal),
                keys: keys(screen),
            };
            Layout::new(buffer.area, sitting.state.position.shape()).draw(buffer, &board(screen), around, theme);
        }
    }
}

fn board(screen: &GameScreen) -> Board<'_> {
    let sitting = &screen.sitting;
    let mark = sitting.state.position.turn.map(|turn| if screen.chooses_mark() { screen.chosen_mark } else { turn });
    Board {
        cursor: screen.cursor.filter(|_| sitting.is_seated() && !sitting.is_over()),
        preview: mark.filter(|_| sitting.is_my_turn()),
        pending: screen.pending.flatten().zip(mark),
        refused: screen.refused,
        ..Board::of(&sitting.state.position)
    }
}

fn title(sitting: &Sitting) -> String {
    let game =
        sitting.variant().map_or_else(|| words::printable(&sitting.state.variant), |variant| variant.name().into());
    let room = if sitting.is_offline() { String::new() } else { format!("   Room {}", sitting.state.code.spaced()) };
    format!("{game}{room}   Round {}", sitting.state.round)
}

fn corner(sitting: &Sitting) -> String {
    let link = match sitting.link {
        _ if sitting.is_offline() => "on this device",
        Link::Up => "connected",
        Link::Reconnecting | Link::Returning => "reconnecting",
        Link::Replaced | Link::Ejected(_) => "disconnected",
    };
    if sitting.state.spectators > 0 { format!("{} watching   {link}", sitting.state.spectators) } else { link.into() }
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
fn standing(sitting: &Sitting, seat: Seat) -> String {
    let Some(player) = &sitting.state.players[seat] else { return "free seat".into() };
    let clock = sitting.clock_ms(seat).map(|left| format!("  {}", words::minutes(left))).unwrap_or_default();
    format!("{}{clock}{}", words::count(player.wins, "win", "wins"), if player.connected { "" } else { "  away" })
}

fn panel(screen: &GameScreen, theme: Theme) -> Vec<Line<'static>> {
    let (sitting, position) = (&screen.sitting, &screen.sitting.state.position);
    let mark = |seat: Seat| Span::styled(format!("{seat}  "), theme.mark(seat).bold());
    let mut lines = Vec::new();
    for seat in Seat::BOTH {
        let pointer = Span::styled(if position.turn == Some(seat) { "> " } else { "  " }, BOLD);
        let you = if sitting.own_seat() == Some(seat) { " (you)" } else { "" };
        let player = sitting.state.players[seat].as_ref();
        let name = player.map(|player| fit(player.name.as_str(), 24 - you.len())).unwrap_or_default();
        lines.push(Line::from(vec![pointer, mark(seat), Span::raw(format!("{}{you}", name.trim_end()))]));
        lines.push(Line::raw(format!("     {}", standing(sitting, seat))));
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
    lines.extend(sitting.recent.iter().skip(sitting.recent.len().saturating_sub(shown)).cloned().map(Line::raw));
    if position.pieces.is_some() {
        lines.resize(13, Line::default());
        lines.push(Line::raw("x. leaves  # would repeat"));
    }
    lines
}

fn keys(screen: &GameScreen) -> String {
    let sitting = &screen.sitting;
    let variant = sitting.variant();
    let keys: &[&str] = match &sitting.link {
        _ if matches!(screen.overlay, Overlay::Command(_)) => {
            return "Enter sends   Esc cancels   b2, resign, rematch, claim, leave, name NEW".into();
        }
        Link::Replaced => &["Enter play here"],
        Link::Ejected(_) => &["Enter close"],
        Link::Reconnecting | Link::Returning => &["any key retries"],
        Link::Up if sitting.state.status == Status::Waiting => &["s share", "n change name", "l leave"],
        Link::Up if !sitting.is_seated() && sitting.is_over() => &["v review", "s share"],
        Link::Up if !sitting.is_seated() => &["s share"],
        Link::Up if sitting.has_asked_for_rematch() => &["d withdraw", "v review", "l leave"],
        Link::Up if !sitting.state.rematch.is_empty() => &["r accept", "d decline", "v review", "l leave"],
        Link::Up if sitting.is_over() => &["r rematch", "v review", "l leave"],
        Link::Up if sitting.claim_in_ms() == Some(0) => &["c claim the win"],
        Link::Up => &[
            "arrows move",
            "Enter place",
            match variant {
                Some(Variant::Infinite | Variant::Classic) => "1-9 square",
                Some(variant) if variant.is_renju() => "p pass",
                _ if screen.chooses_mark() => "Tab mark",
                _ => "or click",
            },
            if sitting.is_offline() { "u undo" } else { ": command" },
            if sitting.is_offline() { "h hint" } else { "s share" },
        ],
    };
    [keys, &["? help", "q quit"]].concat().join("   ")
}
