//! The help page, which holds only what applies to this game in this room.

use noughts_rules::{Shape, Variant};
use ratatui::text::{Line, Span};

use super::keys::keys_for;
use crate::screen::theme::BOLD;
use crate::session::view::RoomView;
use crate::words;

/// A key or a symbol, its meaning, and whether it applies.
type Row = (&'static str, &'static str, bool);

pub fn lines(room: &RoomView) -> Vec<Line<'static>> {
    let [left, right] = [board_rows(room), room_rows(room)].map(|rows| {
        let applying = rows.into_iter().filter(|(_, _, applies)| *applies);
        applying.map(|(key, meaning, _)| (key, meaning)).collect::<Vec<_>>()
    });
    let table = (0..left.len().max(right.len())).map(|index| {
        let [left, right] = [&left, &right].map(|rows| rows.get(index).copied().unwrap_or_default());
        Line::from(vec![
            Span::styled(format!("{:<9}", left.0), BOLD),
            Span::raw(format!("{:<29}", left.1)),
            Span::styled(format!("{:<6}", keys_for(right.0, room)), BOLD),
            Span::raw(right.1),
        ])
    });
    let rules = words::rules(room.variant()).into_iter().map(Line::raw);
    rules.chain([Line::default()]).chain(table).collect()
}

fn board_rows(room: &RoomView) -> Vec<Row> {
    let variant = room.variant();
    let is_3x3 = room.state.position.shape() == Shape::new(3, 1);
    let (is_infinite, is_renju) = (variant == Some(Variant::Infinite), variant.is_some_and(Variant::is_renju));
    vec![
        ("arrows", "move the cursor", true),
        ("Enter", "place; so do Space, a click", true),
        ("b2", "place on that square", is_3x3),
        ("b2 Enter", "place on that square", !is_3x3),
        ("1 2 3", "or on this one,", is_3x3),
        ("4 5 6", "in reading order", is_3x3),
        ("7 8 9", "", is_3x3),
        ("x o Tab", "choose the mark", room.chooses_mark()),
        ("p", "pass", is_renju),
        (":", "type a move or a command", true),
        (", .", "step through the moves", true),
        ("", "", true),
        ("(X)", "the last move", true),
        ("=X=", "the winning line", true),
        ("x.", "leaves on its next move", is_infinite),
        ("#", "would repeat a position", is_infinite),
        ("#", "forbidden to the first player", is_renju),
        ("/", "the diagonal that counts", variant == Some(Variant::SilvermanOneDiagonal)),
    ]
}

fn room_rows(room: &RoomView) -> Vec<Row> {
    let is_online = !room.is_offline();
    let has_draws = room.variant().is_some_and(Variant::has_draws) && !room.is_against_computer();
    let resign = if !room.is_pairing() { "resign, or abort before move 2" } else { "resign" };
    vec![
        ("u", "take back a move", !room.is_pairing()),
        ("D", "offer a draw", has_draws),
        ("a d", "accept, decline an offer", is_online),
        ("R", resign, true),
        ("c", "claim the win from someone away", is_online),
        ("k", "free the other seat, as host", is_online && !room.is_pairing()),
        ("h", "hint", room.has_hints()),
        ("r v", "rematch, review", !room.is_pairing()),
        ("v", "review", room.is_pairing()),
        ("P", "pause after this pairing, or resume", room.event.is_some() && room.is_seated()),
        ("t", "say a phrase", is_online),
        ("m", "mute the bell and phrases", is_online),
        ("s", "share the room, or a finished game", is_online),
        (":name", "change your name; others use --profile", true),
        ("l", if is_online { "leave, freeing your seat" } else { "leave" }, !room.is_pairing()),
        ("l", "leave this pairing", room.is_pairing()),
        ("q", if is_online { "quit, keeping your seat" } else { "quit" }, true),
    ]
}
