//! A session against a server that the test plays by hand, on a clock that the test moves.

use noughts_protocol::{Phrase, RoomOptions, RoomRequest, SessionRequest, State};
use noughts_rules::{Game, PerSeat, Variant};
use serde_json::{Value, json};

use super::*;

const CODE: &str = "K7M2QX";

struct Driver {
    session: Session,
    now: Instant,
}

/// What a session did in one go.
#[derive(Debug, Default)]
struct Output {
    sent: Vec<Value>,
    /// Each step other than a frame: a message's type, an error's kind, or the name of an event or a step.
    said: Vec<String>,
}

fn welcome(name: &str) -> Value {
    json!({"type": "welcome", "protocol": 1, "player": {"id": "p1", "name": name}, "token": "secret",
           "public_url": null, "rooms": [], "features": [], "events": [], "other_devices": 0,
           "has_key": false, "groups": [], "challenges": []})
}

fn joined(code: &str, reference: Option<i64>) -> Value {
    json!({"type": "joined", "code": code, "seat": "x", "ref": reference})
}

fn error(kind: &str, reference: Option<i64>) -> Value {
    json!({"type": "error", "error": kind, "message": "No.", "ref": reference})
}

impl Driver {
    /// Ada in seat X, after one request, whose frame is returned too.
    fn seated() -> (Driver, Value) {
        let now = Instant::now();
        let session = Session::new(serde_json::from_value(welcome("Ada")).unwrap(), String::new(), now, 1);
        let mut driver = Driver { session, now };
        let create = driver.send(SessionRequest::Create(RoomOptions::default())).sent.remove(0);
        assert_eq!(driver.hear(joined(CODE, Some(1))).said, ["joined", "Settled"]);
        (driver, create)
    }

    fn run(&mut self) -> Output {
        let mut output = Output::default();
        while let Some(step) = self.session.next_step(self.now) {
            match step {
                Step::Send(frame) => output.sent.push(serde_json::to_value(frame).unwrap()),
                Step::Report(Event::Message { message, .. }) => {
                    let message = serde_json::to_value(message).unwrap();
                    output.said.push(message["error"].as_str().or(message["type"].as_str()).unwrap().into());
                }
                Step::Report(Event::Rejected(_)) => output.said.push("Rejected".into()),
                Step::Report(event) => output.said.push(format!("{event:?}")),
                step => output.said.push(format!("{step:?}")),
            }
        }
        output
    }

    fn send(&mut self, request: impl Into<ClientMessage>) -> Output {
        self.session.send(request.into(), self.now);
        self.run()
    }

    fn hear(&mut self, message: Value) -> Output {
        self.session.receive(serde_json::from_value(message).unwrap(), String::new(), self.now);
        self.run()
    }

    fn wait_for_deadline(&mut self) -> Output {
        self.now = self.session.next_deadline().unwrap();
        self.session.handle_timeout(self.now);
        self.run()
    }

    /// Loses the socket and opens another. Gives the `hello` that is sent on it.
    fn redial(&mut self) -> Value {
        self.session.disconnected(self.now);
        self.run();
        assert_eq!(self.wait_for_deadline().said, ["Dial"]);
        self.session.connected(self.now);
        self.run().sent.remove(0)
    }

    /// Reconnects, and answers the request for the seat in this way.
    fn return_to(&mut self, answer: Value) -> Output {
        self.redial();
        self.hear(welcome("Ada"));
        self.hear(answer)
    }
}

#[test]
fn a_request_is_one_frame_and_only_its_ack_settles_it() {
    let (mut driver, _) = Driver::seated();
    assert_eq!(driver.send(RoomRequest::resign(1)).sent, [json!({"type": "resign", "round": 1, "ref": 2})]);
    let state = State::new(CODE.parse().unwrap(), &Game::new(Variant::Infinite, Seat::X));
    assert_eq!(driver.hear(json!(ServerMessage::State(Box::new(state)))).said, ["state"]);
    assert_eq!(driver.hear(json!({"type": "ack", "ref": 2})).said, ["Settled"]);
    assert_eq!(driver.session.next_deadline(), None);
}

#[test]
fn a_new_connection_takes_the_seat_back_and_then_sends_what_was_unanswered() {
    let (mut driver, create) = Driver::seated();
    let played = driver.send(RoomRequest::play(1, 0, "b2")).sent;
    driver.redial();
    let rejoin = json!({"type": "join", "code": CODE, "seat": "x", "key": create["key"], "reconnect": true});
    assert!(create["key"].is_u64());
    assert_eq!(driver.hear(welcome("Ada")).sent, [rejoin]);
    let back = driver.hear(joined(CODE, None));
    assert_eq!(back.said, ["joined", "Reconnected"]);
    assert_eq!(back.sent, played);
    // The first copy had been played, which is no news to the player.
    assert_eq!(driver.hear(error("stale", Some(2))).said, ["Settled"]);
}

#[test]
fn reconnecting_never_sets_the_name() {
    let (mut driver, _) = Driver::seated();
    driver.hear(welcome("Adelaide"));
    let hello = json!({"type": "hello", "protocol": 1, "name": null, "default_name": "Adelaide", "token": "secret"});
    assert_eq!(driver.redial(), hello);
}

#[test]
fn each_entry_has_its_own_key_and_keeps_it_when_sent_again() {
    let (mut driver, create) = Driver::seated();
    let join = driver.send(ClientMessage::join("222222".parse().unwrap(), None)).sent;
    assert_ne!(join[0]["key"], create["key"]);
    assert_eq!(driver.return_to(joined(CODE, None)).sent, join);
}

#[test]
fn a_deferred_request_is_reported_once_and_sent_until_it_works() {
    let (mut driver, _) = Driver::seated();
    let abort = driver.send(RoomRequest::abort(1)).sent;
    assert_eq!(driver.hear(error("unavailable", Some(2))).said, ["unavailable"]);
    assert_eq!(driver.wait_for_deadline().sent, abort);
    assert!(driver.hear(error("rate_limited", Some(2))).said.is_empty());
    assert_eq!(driver.wait_for_deadline().sent, abort);
    assert_eq!(driver.hear(json!({"type": "ack", "ref": 2})).said, ["Settled"]);
}

#[test]
fn a_phrase_that_came_too_soon_is_not_said_later() {
    let (mut driver, _) = Driver::seated();
    driver.send(RoomRequest::say(Phrase::Oops));
    assert_eq!(driver.hear(error("rate_limited", Some(2))).said, ["rate_limited", "Settled"]);
}

#[test]
fn ten_seconds_without_an_answer_end_the_connection_and_a_silent_handshake_ends_the_next() {
    let (mut driver, _) = Driver::seated();
    let sent_at = driver.now;
    driver.send(RoomRequest::resign(1));
    assert_eq!(driver.wait_for_deadline().said, ["HangUp", "Reconnecting"]);
    assert_eq!(driver.now - sent_at, Duration::from_secs(10));
    driver.redial();
    assert_eq!(driver.wait_for_deadline().said, ["HangUp"]);
}

#[test]
fn a_move_meant_for_one_room_is_not_played_in_the_next() {
    let (mut driver, _) = Driver::seated();
    driver.send(RoomRequest::play(1, 0, "b2"));
    driver.send(ClientMessage::join("222222".parse().unwrap(), None));
    let later = driver.send(RoomRequest::play(1, 0, "a1")).sent;
    driver.hear(joined("222222", Some(3)));
    assert_eq!(driver.return_to(joined("222222", None)).sent, later);
}

#[test]
fn a_leave_whose_answer_was_lost_is_reported_as_done() {
    let (mut driver, _) = Driver::seated();
    driver.send(RoomRequest::Leave);
    let back = driver.return_to(error("not_a_player", None));
    assert_eq!(back.said, ["left", "Reconnected", "Settled"]);
    assert!(back.sent.is_empty());
}

#[test]
fn a_seat_that_another_connection_took_is_not_asked_for_again() {
    let (mut driver, _) = Driver::seated();
    driver.send(RoomRequest::play(1, 0, "b2"));
    assert_eq!(driver.hear(error("replaced", None)).said, ["replaced", "Settled"]);
    driver.redial();
    let back = driver.hear(welcome("Ada"));
    assert_eq!(back.said, ["welcome", "Reconnected"]);
    assert!(back.sent.is_empty());
}

#[test]
fn a_passing_refusal_of_the_seat_is_tried_again_and_a_dead_token_is_not() {
    let (mut driver, _) = Driver::seated();
    assert_eq!(driver.return_to(error("unavailable", None)).said, ["HangUp"]);
    driver.redial();
    assert_eq!(driver.hear(error("bad_token", None)).said, ["Rejected", "Stop"]);
    assert_eq!(driver.session.next_deadline(), None);
}

#[test]
fn an_event_is_followed_again_without_ending_a_pause_and_roll_calls_are_answered() {
    let (mut driver, _) = Driver::seated();
    let attend = json!({"type": "attend", "present": true});
    driver.send(EventRequest::Attend { present: true });
    driver.hear(json!({"type": "event_joined", "code": "222222"}));
    let roll_call = driver.hear(json!({"type": "roll_call"}));
    assert_eq!((roll_call.sent, roll_call.said), (vec![attend.clone()], Vec::new()));
    let follow = json!({"type": "join_event", "code": "222222", "play": false, "ref": 2});
    assert_eq!(driver.return_to(joined(CODE, None)).sent, [attend, follow]);
}

#[test]
fn with_a_clock_running_no_wait_is_longer_than_half_a_second() {
    let (mut driver, _) = Driver::seated();
    let mut state = State::new(CODE.parse().unwrap(), &Game::new(Variant::Infinite, Seat::X));
    state.clock = Some(noughts_protocol::Clock::new("5+3".parse().unwrap(), PerSeat::default(), Some(Seat::X)));
    driver.hear(json!(ServerMessage::State(Box::new(state))));
    for _ in 0..10 {
        let lost_at = driver.now;
        driver.redial();
        assert!(driver.now - lost_at <= Duration::from_millis(500));
    }
}

#[test]
fn a_choice_is_sent_again_and_the_refusal_of_that_copy_is_no_news() {
    let (mut driver, _) = Driver::seated();
    let choice = RoomRequest::Choose { round: 1, ply: 3, side: noughts_rules::Choice::White };
    let sent = driver.send(choice.clone()).sent;
    assert_eq!(driver.return_to(joined(CODE, None)).sent, sent);
    assert_eq!(driver.hear(error("not_allowed", Some(2))).said, ["Settled"]);

    driver.send(choice);
    assert_eq!(driver.hear(error("not_allowed", Some(3))).said, ["not_allowed", "Settled"]);
}
