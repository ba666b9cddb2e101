//! The sentences that both the screen and the plain mode say.

use noughts_client::{ClientError, Fault, Server};
use noughts_protocol::api::{GameRecord, MoveValue, Tally, Verdict};
use noughts_protocol::{GameResult, LinkCode, Name, Offer, OfferKind, Phrase, Position, Reason, TimeControl};
use noughts_rules::{Cell, Game, Opening, PerSeat, Seat, Variant};

use crate::sides::Sides;

pub const END_EVENT: &str = "End the event now? Games under way are called off, and the standings stand.";
pub const FROM_A_POSITION: &str = "This game starts from a position, and doesn't count.";
pub const NO_GAMES: &str = "No finished games yet.";
pub const LOOPBACK_WARNING: &str =
    "Only this computer can open this link. To invite others, start the server with --lan or --tunnel.";
pub const NOT_CONNECTED: &str = "Not connected, so that wasn't sent.";
pub const SEAT_IS_KEPT: &str = "You can close this; your seat is kept.";

/// Text from a server or a file, with nothing in it that could steer a terminal.
pub fn printable(text: &str) -> String {
    let steers = |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().map(|c| if steers(c) { '?' } else { c }).collect()
}

pub fn failure(cause: &anyhow::Error) -> String {
    printable(&format!("{cause:#}"))
}

pub fn failure_with_advice(cause: &anyhow::Error) -> String {
    let Some(error @ ClientError::Unreachable { server, .. }) = cause.downcast_ref() else { return failure(cause) };
    let advice = match error.fault() {
        Some(Fault::NotListening) if server.parse().is_ok_and(|server: Server| server.is_loopback()) => {
            ". Start one with noughts-server, name another with --server, or play on this device with `noughts play`."
        }
        Some(Fault::Redirect(_)) => ". If you trust that address, use it instead; you may be a new player there.",
        Some(Fault::UntrustedCertificate) => {
            ". If you trust the server, give --ca-cert a PEM file of its own certificate or of its authority's."
        }
        _ => "",
    };
    failure(cause) + advice
}

/// A game's name for people, from its id.
pub fn game(id: &str) -> String {
    id.parse().map_or_else(|_| printable(id), |variant: Variant| variant.name().into())
}

/// A game's name, with its opening unless that is free.
pub fn opened_by(game: String, opening: Opening) -> String {
    if opening == Opening::Free { game } else { format!("{game} with {opening}") }
}

pub fn waiting_games(number: usize) -> String {
    format!("{} waiting for your move.", count(number as u64, "other game is", "other games are"))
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

/// `you` is the reader's seat, if they have one.
pub fn result(result: &GameResult, you: Option<Seat>, name: impl Fn(Seat) -> String) -> String {
    let Some(winner) = result.winner else {
        let sentence = match result.reason {
            Reason::BoardFull => "A draw: the board is full.",
            Reason::Passes => "A draw: both passed.",
            Reason::Agreed => "A draw: both agreed.",
            Reason::NoShow => "Both lose: neither player came.",
            Reason::Aborted => "Called off: nothing is recorded.",
            Reason::Expired => "No result: the game was left unfinished.",
            _ => "No winner: the game is over.",
        };
        return sentence.into();
    };
    let loser = if you == Some(winner.other()) { "you".into() } else { name(winner.other()) };
    let why = match result.reason {
        Reason::Line => cells(&result.line),
        Reason::NoMoves => format!("every free square is locked for {loser}"),
        Reason::BoardFull => "the board is full, with no line".into(),
        Reason::Resign => format!("{loser} resigned"),
        Reason::Timeout => format!("{loser} ran out of time"),
        Reason::NoShow => format!("{loser} didn't start in time"),
        Reason::Abandoned => format!("{loser} stayed away"),
        _ => "the game is over".into(),
    };
    if you == Some(winner) { format!("You win: {why}.") } else { format!("{} wins: {why}.", name(winner)) }
}

pub fn result_of(record: &GameRecord, you: Option<Seat>) -> String {
    let names = PerSeat::from_fn(|seat| Some(&record.players[seat].name));
    result(&record.result, you, |seat| name(seat, names))
}

/// `None` for a kind of offer that only a newer program knows.
pub fn offer(offer: Offer, you: Option<Seat>, asker: &str) -> Option<String> {
    Some(match (offer.what, you == Some(offer.by)) {
        (OfferKind::Draw, true) => "You offered a draw.".into(),
        (OfferKind::Draw, false) => format!("{asker} offers a draw."),
        (OfferKind::Takeback, true) => "You asked to take back a move.".into(),
        (OfferKind::Takeback, false) => format!("{asker} asks to take back a move."),
        _ => return None,
    })
}

pub fn offer_noun(what: OfferKind) -> &'static str {
    match what {
        OfferKind::Draw => "draw",
        OfferKind::Takeback => "take-back",
        _ => "offer",
    }
}

pub fn phrase(phrase: Phrase) -> Option<&'static str> {
    Some(match phrase {
        Phrase::Hello => "Hello!",
        Phrase::GoodLuck => "Good luck!",
        Phrase::WellPlayed => "Well played!",
        Phrase::Oops => "Oops!",
        Phrase::Thanks => "Thanks!",
        Phrase::OneMore => "One more?",
        Phrase::MustGo => "I must go.",
        _ => return None,
    })
}

/// Each phrase, with the number that picks it and its words.
pub fn phrases() -> impl Iterator<Item = (usize, Phrase, &'static str)> {
    (1..).zip(Phrase::ALL).filter_map(|(number, &each)| Some((number, each, phrase(each)?)))
}

pub fn numbered_phrases() -> Vec<String> {
    phrases().map(|(number, _, text)| format!("{number} {text}")).collect()
}

pub fn clock(control: TimeControl) -> String {
    if let Some(per_move) = control.per_move_ms {
        return format!("Each side has {} for each move.", time_left(per_move.unsigned_abs()));
    }
    let initial = minutes(control.initial_ms.unsigned_abs());
    match control.increment_ms {
        0 => format!("Each side has {initial}."),
        increment => format!("Each side has {initial}, plus {} s a move.", increment as f64 / 1000.0),
    }
}

/// A link code in two parts, or a key in three, for reading aloud.
pub fn link_code(code: &str) -> String {
    let characters: Vec<char> = code.chars().collect();
    let parts: Vec<String> =
        characters.chunks(if LinkCode::is_key(code) { 4 } else { 5 }).map(String::from_iter).collect();
    printable(&parts.join(" "))
}

pub fn moves(game: Option<&Game>) -> String {
    match game.map(Game::moves) {
        None => "The moves so far haven't arrived.".into(),
        Some([]) => "No moves yet.".into(),
        Some(moves) => format!("Moves: {}.", moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")),
    }
}

/// The board for someone who can't see it: each side's pieces, oldest first, then where one may play.
pub fn board(position: &Position, sides: Sides) -> Vec<String> {
    let all: Vec<Cell> = position.shape().into_iter().flat_map(|shape| shape.cells()).collect();
    let holding = |mark| all.iter().copied().filter(|&cell| position.mark(cell) == mark).collect::<Vec<_>>();
    let mut lines = Vec::new();
    for seat in sides.in_order() {
        let pieces = position.pieces.as_ref().map_or_else(|| holding(Some(seat)), |pieces| pieces[seat].clone());
        let leaving = position.leaving[seat].map(|cell| format!("; {cell} leaves next")).unwrap_or_default();
        lines.push(format!("{}: {}{leaving}.", sides.name(seat), cells(&pieces)));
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

/// A time as minutes and seconds. It is rounded up, so that it reads 0:00 only when no time is left.
pub fn minutes(millis: u64) -> String {
    let seconds = millis.div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// What a clock shows. Beyond the longest clock for a whole game, that is days and hours, or hours and minutes.
pub fn time_left(millis: u64) -> String {
    let whole_minutes = millis.div_ceil(60_000);
    let (hours, days) = (whole_minutes / 60, whole_minutes / (24 * 60));
    match (days, hours % 24) {
        _ if whole_minutes <= 3 * 60 => minutes(millis),
        (0, _) => format!("{hours} h {} min", whole_minutes % 60),
        (_, 0) => count(days, "day", "days"),
        (_, hours) => format!("{} {hours} h", count(days, "day", "days")),
    }
}

/// A wait that may be days long: as a clock shows it, or from two hours on in hours or days, rounded up.
pub fn wait(millis: u64) -> String {
    match millis.div_ceil(3_600_000) {
        0..=2 => minutes(millis),
        hours @ 3..=48 => format!("{hours} hours"),
        hours => format!("{} days", hours.div_ceil(24)),
    }
}

pub fn count(number: impl Into<u64>, one: &str, many: &str) -> String {
    let number = number.into();
    format!("{number} {}", if number == 1 { one } else { many })
}

pub fn tally(Tally { wins, losses, draws }: Tally) -> String {
    format!("{}, {}, {}", count(wins, "win", "wins"), count(losses, "loss", "losses"), count(draws, "draw", "draws"))
}

/// A move's value, counted in the mover's own moves, which is how people count.
pub fn value(value: &MoveValue) -> String {
    match (value.value, value.plies.unwrap_or(0).div_ceil(2)) {
        (Verdict::Win, moves) => format!("wins in {moves}"),
        (Verdict::Loss, moves) => format!("loses in {moves}"),
        (Verdict::Draw, _) => "draws".into(),
        (Verdict::Unknown, _) => "not solved".into(),
    }
}

#[cfg(test)]
mod tests {
    use serde::de::DeserializeOwned;
    use serde_json::Value;

    use super::*;

    fn read<T: DeserializeOwned>(value: &Value) -> T {
        serde_json::from_value(value.clone()).unwrap()
    }

    #[test]
    fn the_sentences_are_those_that_the_page_says() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/sentences.json");
        let table: Value = serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap();
        let names = PerSeat { x: "Ada", o: "Bo" };
        for row in table["endings"].as_array().unwrap() {
            assert_eq!(result(&read(row), read(&row["you"]), |seat| names[seat].into()), row["says"]);
        }
        for row in table["offers"].as_array().unwrap() {
            assert_eq!(offer(read(row), read(&row["you"]), names[read(&row["by"])]).unwrap(), row["says"]);
        }
        for &each in Phrase::ALL {
            let id: String = read(&serde_json::to_value(each).unwrap());
            assert_eq!(phrase(each).unwrap(), table["phrases"][id]);
        }
    }
}
