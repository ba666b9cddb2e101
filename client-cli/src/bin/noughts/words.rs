//! The sentences that both the screen and the plain mode say.

use noughts_client::{ClientError, Server};
use noughts_protocol::api::{MoveValue, Verdict};
use noughts_protocol::{GameResult, Name, Position, Reason, SeatedPlayer};
use noughts_rules::{Cell, PerSeat, Seat, Variant};

pub const LOOPBACK_WARNING: &str =
    "Only this computer can open this link. To invite others, start the server with --lan or --public-url.";
pub const NOT_CONNECTED: &str = "Not connected, so that wasn't sent.";
pub const SEAT_IS_KEPT: &str = "You can close this; your seat is kept.";

/// Text from a server or a file, with nothing in it that could steer a terminal.
pub fn printable(text: &str) -> String {
    let steers = |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().map(|c| if steers(c) { '?' } else { c }).collect()
}

pub fn failure(cause: &anyhow::Error) -> String {
    let advice = match cause.downcast_ref() {
        Some(ClientError::Unreachable { server, .. }) if server.parse().is_ok_and(|at: Server| at.is_loopback()) => {
            ". Start one with noughts-server, name another with --server, or play on this device with `noughts play`."
        }
        _ => "",
    };
    printable(&format!("{cause:#}{advice}"))
}

/// What a sentence calls a player: their name, unless that would fit both, as it does two guests.
pub fn name(seat: Seat, names: PerSeat<Option<&Name>>) -> String {
    match names[seat] {
        Some(_) if names.x == names.o => format!("Player {seat}"),
        Some(name) => name.to_string(),
        None => seat.to_string(),
    }
}

pub fn rules(variant: Option<Variant>) -> Vec<&'static str> {
    let more: &[&str] = match variant {
        Some(Variant::Infinite) => &[
            "You can't play on the square that your oldest piece is leaving.",
            "No position may come twice; if you have no move, you lose.",
        ],
        Some(variant) if variant.is_renju() => &["Either side may pass; two passes in a row draw."],
        _ => &[],
    };
    variant.map(Variant::goal).into_iter().chain(more.iter().copied()).collect()
}

pub fn result(result: &GameResult, name: impl Fn(Seat) -> String) -> String {
    let Some(winner) = result.winner else {
        return if result.reason == Reason::Passes { "A draw: both passed." } else { "A draw: the board is full." }
            .into();
    };
    let loser = name(winner.other());
    let why = match result.reason {
        Reason::Line => cells(&result.line),
        Reason::NoMoves => format!("every free square is locked for {loser}"),
        Reason::BoardFull => "the board is full, with no line".into(),
        Reason::Resign => format!("{loser} resigned"),
        Reason::Timeout => format!("{loser} ran out of time"),
        Reason::Abandoned => format!("{loser} stayed away"),
        _ => "the game is over".into(),
    };
    format!("{} wins: {why}.", name(winner))
}

pub fn seat_change(before: &Option<SeatedPlayer>, after: &Option<SeatedPlayer>, is_mine: bool) -> Option<String> {
    match (before, after) {
        (Some(before), None) => Some(format!("{} left the room.", before.name)),
        (before, Some(after)) if before.as_ref().is_none_or(|before| before.id != after.id && !is_mine) => {
            Some(format!("{} joined.", after.name))
        }
        (Some(before), Some(after)) if before.name != after.name => {
            Some(format!("{} is now {}.", before.name, after.name))
        }
        (Some(before), Some(after)) if before.connected != after.connected && !is_mine => {
            Some(format!("{} {}.", after.name, if after.connected { "is back" } else { "lost connection" }))
        }
        _ => None,
    }
}

pub fn mover_of_last(position: &Position) -> Seat {
    if position.ply % 2 == 1 { position.first } else { position.first.other() }
}

/// ` 12  X c2   (a3 left)`.
pub fn move_line(position: &Position) -> Option<String> {
    let left = position.vacated.map(|cell| format!("   ({cell} left)")).unwrap_or_default();
    Some(format!("{:>3}  {} {}{left}", position.ply, mover_of_last(position), printable(position.last.as_ref()?)))
}

/// The board for someone who can't see it: each side's pieces, oldest first, then where one may play.
pub fn board(position: &Position) -> Vec<String> {
    let all: Vec<Cell> = position.shape().into_iter().flat_map(|shape| shape.cells()).collect();
    let holding = |mark| all.iter().copied().filter(|&cell| position.mark(cell) == mark).collect::<Vec<_>>();
    let mut lines = Vec::new();
    for seat in Seat::BOTH {
        let pieces = position.pieces.as_ref().map_or_else(|| holding(Some(seat)), |pieces| pieces[seat].clone());
        let leaving = position.leaving[seat].map(|cell| format!("; {cell} leaves next")).unwrap_or_default();
        lines.push(format!("{seat}: {}{leaving}.", cells(&pieces)));
    }
    if !position.locked.is_empty() {
        lines.push(format!("Locked: {}.", cells(&position.locked)));
    }
    let allowed: Vec<Cell> = holding(None).into_iter().filter(|cell| !position.locked.contains(cell)).collect();
    if position.turn.is_some() {
        lines.push(format!(
            "Allowed: {}.",
            if allowed.len() > 32 { "any other square".into() } else { cells(&allowed) }
        ));
    }
    lines
}

pub fn cells(cells: &[Cell]) -> String {
    if cells.is_empty() { "none".into() } else { cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ") }
}

/// Rounded up, so that it reads 0:00 only when no time is left.
pub fn minutes(millis: u64) -> String {
    let seconds = millis.div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub fn count(number: impl Into<u64>, one: &str, many: &str) -> String {
    let number = number.into();
    format!("{number} {}", if number == 1 { one } else { many })
}

/// In the mover's own moves, which is how people count.
pub fn value(value: &MoveValue) -> String {
    match (value.value, value.plies.unwrap_or(0).div_ceil(2)) {
        (Verdict::Win, moves) => format!("wins in {moves}"),
        (Verdict::Loss, moves) => format!("loses in {moves}"),
        (Verdict::Draw, _) => "draws".into(),
        (Verdict::Unknown, _) => "not solved".into(),
    }
}
