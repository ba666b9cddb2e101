//! The column beside the board: players, clocks, the pieces' ages and the moves.

use noughts_protocol::Position;
use noughts_rules::Seat;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::model::GameScreen;
use crate::screen::board::side_label;
use crate::screen::move_list::MoveList;
use crate::screen::text::shorten;
use crate::screen::theme::{BOLD, Theme};
use crate::session::view::RoomView;
use crate::words;

/// The space that the pointer and the mark take before a name.
const INDENT: &str = "     ";

pub fn lines(screen: &GameScreen, room: &RoomView, shown: &Position, area: Rect, theme: Theme) -> Vec<Line<'static>> {
    let mut lines: Vec<_> = Seat::BOTH.into_iter().flat_map(|seat| player(room, seat, area.width, theme)).collect();
    lines.push(Line::default());
    if let Some(pieces) = &shown.pieces {
        let ages = |seat| Line::from(vec!["  ".into(), mark(seat, theme), words::cells(&pieces[seat]).into()]);
        lines.extend([Line::raw("Oldest to newest"), ages(Seat::X), ages(Seat::O), Line::default()]);
    } else if room.chooses_mark() && room.is_seated() {
        lines.push(Line::from(vec!["Placing ".into(), mark(screen.chosen_mark, theme), "(Tab changes)".into()]));
        lines.push(Line::default());
    }
    if let Some(game) = &room.game {
        let rows = usize::from(area.height).saturating_sub(lines.len() + 1);
        lines.extend(MoveList { game, step: screen.step, mistake: None }.lines(rows));
    }
    lines
}

/// Both players on one line, for a window with no room for the panel.
pub fn summary(room: &RoomView) -> String {
    let player = |seat| {
        let side = room.side(seat).map(|side| format!("{side} ")).unwrap_or_default();
        format!("{side}{} {}", shorten(&room.name(seat), 18), standing(room, seat))
    };
    Seat::BOTH.map(player).join("   ")
}

fn player(room: &RoomView, seat: Seat, width: u16, theme: Theme) -> [Line<'static>; 2] {
    let pointer = Span::styled(if room.state.position.turn == Some(seat) { "> " } else { "  " }, BOLD);
    let has_side = !room.chooses_mark() && room.side(seat).is_some();
    let mut line = Line::from(pointer);
    line.extend(if has_side { side_label(room.sides(), seat, theme) } else { vec![Span::raw("   ")] });
    let you = if room.own_seat() == Some(seat) { " (you)" } else { "" };
    let name = room.state.players[seat].as_ref().map_or("", |player| player.name.as_str());
    let name = shorten(name, usize::from(width).saturating_sub(line.width() + you.len()));
    line.push_span(format!("{name}{you}"));
    [line, Line::raw(format!("{INDENT}{}", standing(room, seat)))]
}

fn mark(seat: Seat, theme: Theme) -> Span<'static> {
    Span::styled(format!("{seat}  "), theme.mark(seat).bold())
}

/// Wins, time, and absence.
fn standing(room: &RoomView, seat: Seat) -> String {
    let Some(player) = &room.state.players[seat] else { return "free seat".into() };
    let clock = room.clock_ms(seat).map(|left| format!("  {}", words::time_left(left))).unwrap_or_default();
    format!("{}{clock}{}", words::count(player.wins, "win", "wins"), if player.connected { "" } else { "  away" })
}
