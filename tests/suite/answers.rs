//! The server tells a client what it would otherwise have to guess: whether a request took effect, what each seat may
//! do, what just happened, and who and where the player is.

use noughts_tests::QUICK_WIN;
use noughts_tests::peer::{Peer, play, text};
use noughts_tests::server::TestServer;
use serde_json::{Value, json};

/// A new connection that says `hello` with these fields, and its `welcome`.
fn greet(server: &TestServer, mut fields: Value) -> (Peer, Value) {
    fields["type"] = json!("hello");
    fields["protocol"] = json!(1);
    let mut peer = Peer::connect(server.port);
    let welcome = peer.ask(fields);
    (peer, welcome)
}

/// Sends a request that has no answer of its own, and gives the newest state as of its `ack`.
#[track_caller]
fn acked(peer: &mut Peer, mut request: Value) -> Value {
    request["ref"] = json!(41);
    assert_eq!(peer.ask(request), json!({"type": "ack", "ref": 41}));
    peer.state.clone()
}

fn offer(what: &str, ply: u64, want: bool) -> Value {
    json!({"type": "offer", "what": what, "round": 1, "ply": ply, "want": want})
}

fn new_event(server: &TestServer) -> (Peer, Value) {
    let mut organiser = server.player("Teacher");
    let code = organiser.ask(json!({"type": "create_event"}))["code"].clone();
    (organiser, code)
}

#[test]
fn an_ack_follows_the_state_and_is_sent_only_for_an_accepted_request_with_a_ref() {
    let server = TestServer::start();
    let [mut x, _o] = server.pair();
    assert_eq!(acked(&mut x, json!({"type": "move", "round": 1, "ply": 0, "move": "b2"}))["last"], "b2");
    let refusal = x.ask(json!({"type": "move", "round": 1, "ply": 0, "move": "b2", "ref": 2}));
    assert_eq!((&refusal["error"], &refusal["ref"]), (&json!("stale"), &json!(2)));
    acked(&mut x, json!({"type": "attend", "present": true}));

    // Answers keep their order, so an `ack` for the resignation, or one beside a `pong`, would show here.
    x.send(json!({"type": "resign"}));
    for reference in [3, 4] {
        assert_eq!(x.ask(json!({"type": "ping", "ref": reference})), json!({"type": "pong", "ref": reference}));
    }
}

#[test]
fn can_lists_what_each_seat_may_do_as_a_game_goes_on() {
    let server = TestServer::start();
    assert_eq!(server.player("Cy").create().state["can"], json!({"x": [], "o": []}));
    let mut pair = server.pair_with(&server, json!({"type": "create", "variant": "classic"}));
    assert_eq!(
        pair[0].state["can"],
        json!({"x": ["move", "resign", "abort", "unseat", "draw"], "o": ["resign", "abort", "draw"]})
    );
    assert_eq!(
        play(&mut pair, "a1 a2 b1")["can"],
        json!({"x": ["resign", "draw", "takeback"], "o": ["move", "resign", "draw", "takeback"]})
    );
    assert_eq!(play(&mut pair, "b2 c1")["can"], json!({"x": ["unseat", "rematch"], "o": ["rematch"]}));
    let alone = server.player("Di").enter(json!({"type": "create", "computer": "easy"}));
    assert_eq!(alone.state["can"]["x"], json!(["move", "resign", "abort", "hint"]));
}

#[test]
fn happened_says_who_did_what_and_only_in_the_state_that_it_made() {
    let server = TestServer::start();
    let mut pair = server.pair_with(&server, json!({"type": "create", "variant": "classic"}));
    play(&mut pair, "a1 a2");
    let [x, o] = &mut pair;
    let by = |what: &str, seat: &str| json!({"what": what, "by": seat});
    assert_eq!(acked(x, offer("draw", 2, true)).get("happened"), None);
    assert_eq!(acked(o, offer("draw", 2, false))["happened"], by("offer_declined", "o"));
    assert_eq!(acked(o, offer("takeback", 2, true)).get("happened"), None);
    assert_eq!(acked(x, offer("takeback", 2, true))["happened"], by("took_back", "o"));
    acked(o, json!({"type": "resign"}));
    for (is_declined, what, seat) in [(false, "rematch_withdrawn", "x"), (true, "rematch_declined", "o")] {
        acked(x, json!({"type": "rematch"}));
        let refuser = if is_declined { &mut *o } else { &mut *x };
        assert_eq!(acked(refuser, json!({"type": "rematch", "want": false}))["happened"], by(what, seat));
    }
    assert_eq!(acked(x, json!({"type": "unseat"}))["happened"], by("unseated", "x"));

    let [mut x, mut o] = server.pair();
    assert_eq!(acked(&mut o, json!({"type": "abort"}))["happened"], by("aborted", "o"));
    o.ask(json!({"type": "leave"}));
    assert_eq!(x.until(|state| state["players"]["o"].is_null())["happened"], by("left", "o"));
}

#[test]
fn the_stored_name_yields_to_name_but_not_to_default_name_or_a_reserved_one() {
    let mut server = TestServer::start();
    let (_, first) = greet(&server, json!({"default_name": "Swift Otter"}));
    let token = &first["token"];
    assert_eq!(first["player"]["name"], "Swift Otter");
    for (fields, name) in [
        (json!({"token": token, "default_name": "Calm Elk"}), "Swift Otter"),
        (json!({"token": token, "name": "Ada"}), "Ada"),
        (json!({"token": token, "name": "Deleted player"}), "Ada"),
    ] {
        assert_eq!(greet(&server, fields).1["player"]["name"], name);
    }
    server.restart_with(|_| ());
    let (mut ada, welcome) = greet(&server, json!({"token": token}));
    assert_eq!(welcome["player"]["name"], "Ada");
    assert_eq!(ada.refusal(json!({"type": "rename", "name": "computer"})), "bad_name");
}

#[test]
fn refresh_tells_of_what_another_device_has_done() {
    let server = TestServer::start();
    let (mut laptop, _) = greet(&server, json!({"default_name": "Ada"}));
    let code = laptop.ask(json!({"type": "link"}))["code"].clone();
    assert_eq!(laptop.ask(json!({"type": "refresh"}))["other_devices"], 0);
    let (mut phone, _) = greet(&server, json!({"link_code": code}));
    phone.ask(json!({"type": "rename", "name": "Adelaide"}));
    let phone = phone.create();
    let now = laptop.ask(json!({"type": "refresh", "ref": 5}));
    assert_eq!(
        json!([now["type"], now["ref"], now["player"]["name"], now["other_devices"], now["rooms"][0]["code"]]),
        json!(["welcome", 5, "Adelaide", 1, phone.code])
    );
}

#[test]
fn welcome_lists_a_room_while_both_are_seated_and_says_how_it_stands() {
    let server = TestServer::start();
    let mut pair = server.pair();
    let token = pair[0].token.clone();
    let rooms = || greet(&server, json!({"token": token})).1["rooms"].clone();
    let mut room = json!({
        "code": pair[0].code, "seat": "x", "variant": "infinite", "opponent": "Bo", "against_computer": false,
        "status": "playing", "your_turn": true, "rematch_asked": false, "seeking": false,
        "board": ["...", "...", "..."], "first": "x",
    });
    assert_eq!(rooms(), json!([room]));
    play(&mut pair, QUICK_WIN);
    acked(&mut pair[1], json!({"type": "rematch"}));
    room["status"] = json!("over");
    room["board"] = json!(["...", "oo.", "xxx"]);
    room["your_turn"] = json!(false);
    room["rematch_asked"] = json!(true);
    assert_eq!(rooms(), json!([room]));
    pair[1].ask(json!({"type": "leave"}));
    assert_eq!(rooms(), json!([]));
}

#[test]
fn the_device_that_entered_last_is_named_to_all_of_the_players_devices() {
    let server = TestServer::start();
    let (_organiser, code) = new_event(&server);
    let mut projector = server.player("Ada");
    projector.ask(json!({"type": "join_event", "code": code, "device": 1}));
    let (mut phone, _) = greet(&server, json!({"token": projector.token}));
    phone.ask(json!({"type": "join_event", "code": code, "play": false, "device": 2}));
    assert_eq!(phone.until_event(|_| true)["me"]["device"], 1);
    phone.ask(json!({"type": "join_event", "code": code, "device": 2}));
    projector.until_event(|event| event["me"]["device"] == 2);
    assert_eq!(server.get(&format!("/api/events/{}", text(&code))).1["standings"][0].get("device"), None);
}

#[test]
fn only_a_removed_player_is_told_that_they_were_removed() {
    let server = TestServer::start();
    let (mut organiser, code) = new_event(&server);
    let mut ada = server.player("Ada");
    ada.ask(json!({"type": "join_event", "code": code}));
    let answer = organiser.ask(json!({"type": "manage_event", "action": "remove", "player": ada.id, "ref": 1}));
    assert_eq!((&answer["entrants"], answer.get("removed")), (&json!(0), None));
    assert!(ada.until_event(|event| event["removed"] == true)["me"].is_null());

    let (mut later, _) = greet(&server, json!({"token": ada.token}));
    assert_eq!(later.refusal(json!({"type": "join_event", "code": code})), "not_allowed");
    later.ask(json!({"type": "join_event", "code": code, "play": false}));
    assert_eq!(later.until_event(|_| true)["removed"], true);
}

#[test]
fn a_refusal_has_the_values_that_its_sentence_names() {
    let server = TestServer::start();
    let mut pair = server.pair();
    play(&mut pair, "b2");
    let [x, o] = &mut pair;
    assert_eq!(o.ask(o.moving("B2"))["details"], json!({"square": "b2"}));
    assert_eq!(x.ask(x.moving("a1"))["details"], json!({"name": "Bo"}));
    let refusal = x.ask(json!({"type": "join", "code": "K7M2Q"}));
    assert_eq!((&refusal["cause"], &refusal["details"]), (&json!("code_length"), &json!({"count": 5})));
}
