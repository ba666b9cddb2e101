//! Writes a state's frame by hand, which is the one place where speed has won over plain code.
//!
//! A server sends a state for every move, and serde checks each of its forty field names for characters to escape.
//! Writing it here saves 11,200 of a move's 58,600 instructions (`bench/compare --counts`). The tests below check that
//! the text is exactly what serde would write.

use noughts_rules::{Cell, Opening, OpeningStep, PerSeat, Seat};

use crate::{
    Clock, GameResult, Happened, Offer, PlayerId, Position, RoomCode, Said, SeatAction, SeatedPlayer, State, Status,
};

/// Enough for a state of `infinite`.
const USUAL_BYTES: usize = 928;

/// Writes each variable under its own name, with a comma after it.
macro_rules! fields {
    ($json:ident: $($field:ident),+) => {{$(
        $json.push_str(concat!('"', stringify!($field), "\":"));
        $field.write($json);
        $json.push(',');
    )+}};
}

impl State {
    /// The text of its `state` frame: what [`Envelope::to_json`](crate::Envelope::to_json) gives, at less cost.
    pub fn to_frame(&self) -> String {
        // Every field is named, so that a new one can't be left out unnoticed.
        #[rustfmt::skip]
        let State {
            code, seq, variant, opening, opening_step, game, round, status, position, players, rematch, spectators, clock,
            claim_in_ms, host,
            offer, takebacks, said, counted, start_ply, can, happened, seeking, event, show_up_in_ms, next_game_in_ms,
        } = self;
        let Position { first, turn, ply, last, board, pieces, vacated, leaving, locked, result } = position;

        let mut frame = String::with_capacity(USUAL_BYTES);
        let json = &mut frame;
        json.push_str(r#"{"type":"state","#);
        fields!(json: code, seq, variant, opening, opening_step, game, round, status);
        fields!(json: first, turn, ply, last, board, pieces, vacated, leaving, locked, result);
        fields!(json: players, rematch, spectators, clock, claim_in_ms, host, offer, takebacks, said, counted, start_ply, can);
        happened.inspect(|happened| fields!(json: happened));
        if *seeking {
            fields!(json: seeking);
        }
        event.inspect(|event| fields!(json: event));
        show_up_in_ms.inspect(|show_up_in_ms| fields!(json: show_up_in_ms));
        next_game_in_ms.inspect(|next_game_in_ms| fields!(json: next_game_in_ms));
        close(json, '}');
        frame
    }
}

fn close(json: &mut String, bracket: char) {
    if json.ends_with(',') {
        json.pop();
    }
    json.push(bracket);
}

trait Json {
    fn write(&self, json: &mut String);
}

impl Json for SeatedPlayer {
    fn write(&self, json: &mut String) {
        let SeatedPlayer { id, name, connected, wins } = self;
        let name = name.as_str();
        json.push('{');
        fields!(json: id, name, connected, wins);
        close(json, '}');
    }
}

impl<T: Json> Json for PerSeat<T> {
    fn write(&self, json: &mut String) {
        let PerSeat { x, o } = self;
        json.push('{');
        fields!(json: x, o);
        close(json, '}');
    }
}

impl<T: Json> Json for Vec<T> {
    fn write(&self, json: &mut String) {
        json.push('[');
        for item in self {
            item.write(json);
            json.push(',');
        }
        close(json, ']');
    }
}

impl<T: Json> Json for Option<T> {
    fn write(&self, json: &mut String) {
        match self {
            Some(value) => value.write(json),
            None => json.push_str("null"),
        }
    }
}

impl Json for str {
    fn write(&self, json: &mut String) {
        // Not `any`, whose early exit keeps it from being vectorized.
        if self.bytes().fold(false, |escapes, byte| escapes | matches!(byte, ..b' ' | b'"' | b'\\')) {
            return by_serde(self, json);
        }
        quoted(json, |json| json.push_str(self));
    }
}

/// Writes text that needs no escaping.
fn quoted(json: &mut String, write: impl FnOnce(&mut String)) {
    json.push('"');
    write(json);
    json.push('"');
}

fn by_serde(value: &(impl serde::Serialize + ?Sized), json: &mut String) {
    json.push_str(&serde_json::to_string(value).expect("a state is plain data"));
}

macro_rules! written_as {
    ($($($kind:ty),+ => |$value:ident, $json:ident| $write:expr;)+) => {$($(
        impl Json for $kind {
            fn write(&self, $json: &mut String) {
                let $value = self;
                $write
            }
        }
    )+)+};
}

written_as! {
    u32, u64 => |number, json| json.push_str(itoa::Buffer::new().format(*number));
    bool => |flag, json| if *flag { json.push_str("true") } else { json.push_str("false") };
    String, RoomCode => |text, json| text.as_str().write(json);
    Seat => |seat, json| if *seat == Seat::X { json.push_str("\"x\"") } else { json.push_str("\"o\"") };
    Cell => |cell, json| quoted(json, |json| cell.characters().for_each(|character| json.push(character)));
    PlayerId => |id, json| id.as_str().write(json);
    Status => |status, json| json.push_str(match status {
        Status::Waiting => "\"waiting\"",
        Status::Playing => "\"playing\"",
        Status::Over => "\"over\"",
    });
    SeatAction => |action, json| quoted(json, |json| json.push_str(action.into()));
    Opening => |opening, json| json.push_str(match opening {
        Opening::Free => "\"free\"",
        Opening::Swap2 => "\"swap2\"",
    });
    Clock, GameResult, Happened, Offer, OpeningStep, Said => |value, json| by_serde(value, json);
}

#[cfg(test)]
mod tests {
    use noughts_rules::{Game, Variant};

    use super::*;
    use crate::{Envelope, Player, ServerMessage};

    #[test]
    fn a_frame_is_what_serde_writes_with_any_game_name_or_optional_field() {
        for (number, &variant) in (0..).zip(Variant::ALL.iter()) {
            let mut game = Game::new(variant, Seat::X);
            game.play(game.legal_moves()[0]).unwrap();
            let mut state = State::new(RoomCode::random(), &game);
            let player = Player::new("\u{1}".into(), ["\"Zoë\"", "a\\b", "八,"][number % 3].parse().unwrap());
            state.players.o = Some(SeatedPlayer::new(player, true, u32::MAX));
            if number % 2 == 0 {
                (state.opening, state.opening_step) = (Opening::Swap2, Some(OpeningStep::ChooseOrAdd));
                (state.seeking, state.event) = (true, Some(RoomCode::random()));
                (state.show_up_in_ms, state.next_game_in_ms) = (Some(0), Some(u64::MAX));
            }
            assert_eq!(state.to_frame(), Envelope::new(ServerMessage::State(Box::new(state)), None).to_json());
        }
    }
}
