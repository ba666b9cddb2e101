//! Version 1 as literal JSON. Released programs depend on every line here: add cases, never edit them.

use noughts_protocol::{ClientMessage, Envelope, ErrorKind, Reason, ServerMessage, api};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// Every field that was written is still read, and written back the same. New fields may join them.
fn survives<T: Serialize + DeserializeOwned>(literal: &str) {
    fn contains(now: &Value, then: &Value) -> bool {
        match (now, then) {
            (Value::Object(now), Value::Object(then)) => {
                then.iter().all(|(key, then)| now.get(key).is_some_and(|now| contains(now, then)))
            }
            (Value::Array(now), Value::Array(then)) => {
                now.len() == then.len() && now.iter().zip(then).all(|(now, then)| contains(now, then))
            }
            _ => now == then,
        }
    }
    let written = serde_json::to_value(serde_json::from_str::<T>(&with_later_fields(literal)).unwrap()).unwrap();
    assert!(contains(&written, &serde_json::from_str(literal).unwrap()), "{literal}\nbecame\n{written}");
}

/// Adds the fields that a server now always sends. Any type ignores those that aren't its own.
fn with_later_fields(literal: &str) -> String {
    let seat_fields = concat!(
        r#""first":"x","board":[],"against_computer":false,"status":"playing","#,
        r#""your_turn":false,"rematch_asked":false,"seeking":false"#
    );
    let literal = literal.replace(r#""opponent":"#, &format!(r#"{seat_fields},"opponent":"#));
    let mut message: Value = serde_json::from_str(&literal).unwrap();
    let later = serde_json::json!({
        "takebacks": 0, "said": {}, "counted": true, "start_ply": 0, "features": [], "events": [], "other_devices": 0,
        "opening": "free", "has_key": false, "groups": [], "challenges": [],
        "draws": false, "variants": {}, "best_levels": {}, "loser_stood_to_win": false, "can": {"x": [], "o": []},
    });
    if let Some(fields) = message.as_object_mut() {
        later.as_object().unwrap().iter().for_each(|(name, value)| _ = fields.entry(name).or_insert(value.clone()));
    }
    message.to_string()
}

const STATE: &str = r#"{"type":"state","code":"K7M2QX","seq":9,"variant":"infinite","game":"g1","round":1,
    "status":"playing","first":"x","turn":"o","ply":7,"last":"b3","board":["ox.",".xo","o.x"],
    "pieces":{"x":["b2","c1","b3"],"o":["a1","c2","a3"]},"vacated":"a2","leaving":{"x":"b2","o":"a1"},
    "locked":["c3"],"result":null,"players":{"x":{"id":"p1","name":"Ada","connected":true,"wins":0},"o":null},
    "rematch":["x"],"spectators":2,"claim_in_ms":1500,
    "clock":{"initial_ms":60000,"increment_ms":1000,"x_ms":5,"o_ms":6,"running":"o"}}"#;

#[test]
fn client_messages() {
    for literal in [
        r#"{"type":"hello","protocol":1}"#,
        r#"{"type":"hello","protocol":1,"name":"Ada","token":"t","ref":-3}"#,
        r#"{"type":"create"}"#,
        r#"{"type":"create","variant":"cube","clock":{"initial_ms":1000,"increment_ms":0},"computer":"hard"}"#,
        r#"{"type":"join","code":"k7m 2qx","seat":"o"}"#,
        r#"{"type":"watch","code":"K7M2QX"}"#,
        r#"{"type":"move","round":1,"ply":0,"move":"b2"}"#,
        r#"{"type":"resign","round":2}"#,
        r#"{"type":"claim","round":null}"#,
        r#"{"type":"rematch","round":2,"want":false}"#,
        r#"{"type":"rename","name":"Bo"}"#,
        r#"{"type":"leave"}"#,
        r#"{"type":"ping","ref":7}"#,
    ] {
        survives::<Envelope<ClientMessage>>(literal);
        assert!(Envelope::parse_request(literal).message.is_ok());
    }
}

#[test]
fn server_messages() {
    for literal in [
        r#"{"type":"welcome","protocol":1,"player":{"id":"p1","name":"Ada"},"token":"t","public_url":null,
            "rooms":[{"code":"K7M2QX","seat":"x","variant":"infinite","opponent":"Bo"}],"ref":1}"#,
        r#"{"type":"joined","code":"K7M2QX","seat":null}"#,
        r#"{"type":"left"}"#,
        r#"{"type":"pong"}"#,
        r#"{"type":"error","error":"unsupported_protocol","message":"No.","supported":[1]}"#,
        STATE,
    ] {
        survives::<Envelope<ServerMessage>>(literal);
    }
}

#[test]
fn error_kinds_and_reasons() {
    let kinds = "bad_message hello_required unsupported_protocol bad_name bad_token bad_options not_in_room \
        not_a_player not_playing stale not_your_turn bad_move leaving_square occupied repeats_position forbidden \
        bad_code room_not_found room_full replaced too_early rate_limited server_full unavailable not_found";
    kinds.split(' ').for_each(|kind| survives::<ErrorKind>(&format!("{kind:?}")));
    let reasons = "line no_moves board_full passes resign timeout abandoned";
    reasons.split(' ').for_each(|reason| survives::<Reason>(&format!("{reason:?}")));
}

#[test]
fn http_bodies() {
    survives::<api::RoomDetails>(&STATE.replacen('{', r#"{"moves":["a2"],"#, 1));
    survives::<api::VariantInfo>(
        r#"{"id":"cube","name":"Cube","goal":"g","size":3,"layers":3,"levels":["easy"],"passes":false,
            "chooses_mark":false}"#,
    );
    survives::<api::GamePage>(
        r#"{"next":"5","games":[{"id":"g1","variant":"infinite","first":"x","moves":["a1"],
            "players":{"x":{"id":"p1","name":"Ada"},"o":{"id":"p2","name":"Bo"}},
            "result":{"winner":"x","reason":"line","line":["a1","b1","c1"]},
            "started_at":"2026-01-01T00:00:00.000Z","ended_at":"2026-01-01T00:01:00.000Z"}]}"#,
    );
    survives::<api::Profile>(
        r#"{"id":"p1","name":"Ada","wins":1,"losses":1,"draws":0,"win_rate":0.5,
            "opponents":[{"id":"p2","name":"Bo","wins":1,"losses":1,"draws":0}]}"#,
    );
    survives::<api::Analysis>(
        r#"{"deciding_move":1,"moves":[{"seat":"x","move":"a1","value":"loss","plies":2,
            "best":{"move":"b2","value":"win","plies":1},"options":[{"move":"c3","value":"unknown","plies":null}]}]}"#,
    );
}

#[test]
fn what_a_later_version_adds_is_tolerated() {
    let read = |text: &str| serde_json::from_str::<ServerMessage>(&with_later_fields(text)).unwrap();
    assert_eq!(read(r#"{"type":"chat","text":"hi"}"#), ServerMessage::Unknown);
    let ServerMessage::Error(error) = read(r#"{"type":"error","error":"new","message":"m","more":1}"#) else {
        panic!()
    };
    assert_eq!(error.kind, ErrorKind::Unknown);
    let later = STATE
        .replace("infinite", "hex")
        .replace("null,\"players", r#"{"winner":null,"reason":"new","line":[]},"players"#);
    let ServerMessage::State(state) = read(&later) else { panic!() };
    assert_eq!((state.variant.as_str(), state.position.result.unwrap().reason), ("hex", Reason::Unknown));
}
