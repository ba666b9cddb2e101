//! Codes, seats and moves over the wire.

use noughts_tests::QUICK_WIN;
use noughts_tests::peer::{Peer, play, rematch, text};
use noughts_tests::relay::Relay;
use noughts_tests::server::{ServerProcess, TestServer};
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

#[test]
fn a_state_shows_the_leaving_pieces_and_each_refusal_names_its_rule() {
    let server = TestServer::start();
    let mut pair = server.pair();
    let state = play(&mut pair, "a2 a1 b2 c2 c1 a3 b3");
    assert_eq!(state["board"], json!(["ox.", ".xo", "o.x"]));
    assert_eq!((&state["pieces"]["x"], &state["vacated"]), (&json!(["b2", "c1", "b3"]), &json!("a2")));
    assert_eq!(state["leaving"], json!({"x": "b2", "o": "a1"}));
    let [x, o] = &mut pair;
    for (notation, kind) in
        [("a1", "leaving_square"), ("b2", "occupied"), ("d4", "bad_move"), ("pass", "bad_move"), ("", "bad_move")]
    {
        assert_eq!(o.refusal(o.moving(notation)), kind);
    }
    assert_eq!(x.refusal(x.moving("c3")), "not_your_turn");
    assert_eq!(server.player("Cy").watch(&x.code).refusal(o.moving("c3")), "not_a_player");
    assert_eq!(server.player("Cy").refusal(o.moving("c3")), "not_in_room");
    assert_eq!(play(&mut pair, " C3 ")["last"], "c3");
}

#[test]
fn a_long_game_meets_its_locks_across_crashes() {
    let records = include_str!("../../rules/tests/infinite-games.jsonl");
    let record: Value = serde_json::from_str(records.lines().next().unwrap()).unwrap();
    let mut server = ServerProcess::start(&["--no-rate-limits"]);
    let (mut pair, mut locks) = (server.pair(), 0);
    for (ply, notation) in text(&record["moves"]).split(' ').enumerate() {
        if ply % 40 == 39 {
            server.crash_and_restart();
            pair = pair.each_ref().map(|old| server.back(old));
        }
        let mover = &mut pair[ply % 2];
        for lock in mover.state["locked"].as_array().unwrap().clone() {
            let error = mover.ask(mover.moving(&text(&lock)));
            assert!(error["error"] == "repeats_position" && text(&error["message"]).contains("after move "), "{error}");
            locks += 1;
        }
        play(&mut pair, notation);
    }
    assert_eq!((&pair[0].state["result"]["reason"], &json!(locks)), (&record["reason"], &record["locks"]));
    assert_eq!(pair[0].state["locked"].as_array().unwrap().len(), 3);
}

#[test]
fn a_late_move_is_never_applied() {
    let server = TestServer::start();
    let mut pair = server.pair();
    let late = pair[0].moving("a1");
    for moves in ["a1 a2", "b1 b2 c3 b3 c1 c2"] {
        play(&mut pair, moves);
        assert_eq!(pair[0].refusal(late.clone()), "stale");
    }
    play(&mut pair, "a3 a1");
    pair[0].send(json!({"type": "resign"}));
    pair.iter_mut().for_each(|peer| drop(peer.until(|state| state["status"] == "over")));
    rematch(&mut pair);
    assert_eq!(pair[0].refusal(late), "stale");
    assert_eq!(pair[0].refusal(json!({"type": "resign", "round": 1})), "stale");
}

#[test]
fn one_of_twenty_simultaneous_joins_gets_the_seat() {
    let server = TestServer::unlimited();
    let mut guests: Vec<Peer> = (0..20).map(|_| server.player("Guest")).collect();
    for _ in 0..100 {
        let host = server.player("Ada").create();
        guests.iter_mut().for_each(|guest| guest.send(json!({"type": "join", "code": host.code})));
        let full = guests.iter_mut().map(Peer::answer).filter(|answer| answer["error"] == "room_full").count();
        assert_eq!(full, 19);
    }
}

#[test]
fn a_player_behind_a_dead_socket_resumes_and_its_late_close_is_harmless() {
    let server = TestServer::start();
    let relay = Relay::to(server.port);
    let old = Peer::connect(relay.port).hello("Ada", None).create();
    let o = server.player("Bo").join(&old.code);
    relay.black_hole();
    let mut pair = [server.back(&old), o];
    play(&mut pair, "a1");
    relay.cut();
    let state = play(&mut pair, "a2 b1 b2 c1");
    assert_eq!((&state["result"]["winner"], &state["players"]["x"]["connected"]), (&json!("x"), &json!(true)));
}

#[test]
fn players_who_return_together_both_see_each_other() {
    let server = TestServer::start();
    let mut pair = server.pair();
    for _ in 0..10 {
        let returns =
            pair.map(|old| (json!({"type": "join", "code": old.state["code"], "seat": old.state["first"]}), old));
        let mut seats = ["x", "o"].into_iter();
        pair = returns.map(|(mut request, old)| {
            let mut new = Peer::connect(server.port).hello(&old.name, Some(&old.token));
            request["seat"] = seats.next().into();
            new.send(request);
            new
        });
        for peer in &mut pair {
            assert_eq!(peer.answer()["type"], "joined");
            let players = &peer.until(|state| {
                state["players"]["x"]["connected"] == true && state["players"]["o"]["connected"] == true
            })["players"];
            assert_eq!((&players["x"]["name"], &players["o"]["name"]), (&json!("Ada"), &json!("Bo")));
        }
    }
}

#[test]
fn nothing_that_others_see_can_take_a_seat() {
    let server = ServerProcess::start(&["--log-format", "json"]);
    let mut pair = server.pair();
    let mut watcher = server.player("Cy").watch(&pair[0].code);
    play(&mut pair, QUICK_WIN);
    watcher.until(|state| state["status"] == "over");
    let [x, o] = &pair;
    let stored: Vec<u8> = std::fs::read_dir(server.folder())
        .unwrap()
        .flat_map(|file| std::fs::read(file.unwrap().path()).unwrap())
        .collect();
    let public =
        format!("{:?}{:?}{}{}", o.heard, watcher.heard, server.process.stderr(), String::from_utf8_lossy(&stored));
    assert!(public.contains(&x.id) && !public.contains(&x.token));
    assert_eq!(Peer::connect(server.port).refusal(json!({"type": "hello", "protocol": 1, "token": x.id})), "bad_token");
    assert_eq!(watcher.refusal(json!({"type": "join", "code": x.code, "seat": "x"})), "not_a_player");
}

#[test]
fn a_join_without_a_seat_takes_the_first_that_fits() {
    let server = TestServer::start();
    let again = |old: &Peer| Peer::connect(server.port).hello("Ada", Some(&old.token));
    let host = server.player("Ada").create();
    let (code, token) = (host.code.clone(), host.token.clone());
    let mut watcher = server.player("Cy").watch(&code);
    drop(host);
    watcher.until(|state| state["players"]["x"]["connected"] == false);
    let own_disconnected = Peer::connect(server.port).hello("Ada", Some(&token)).join(&format!(
        "{}/r/{}/?from=chat",
        server.url(),
        code.to_lowercase()
    ));
    let mut same_socket = own_disconnected.join(&code);
    assert_eq!((&same_socket.seat, &same_socket.state["status"]), (&json!("x"), &json!("waiting")));
    let free = again(&same_socket).join(&code);
    assert_eq!(again(&free).join(&code).seat, "x");
    assert_eq!((free.seat, same_socket.answer()["error"].clone()), (json!("o"), json!("replaced")));
    assert_eq!(same_socket.refusal(json!({"type": "resign"})), "not_in_room");
}

#[test]
fn entering_another_room_disconnects_from_the_first_unless_it_is_refused() {
    let server = TestServer::start();
    let mut pair = server.pair();
    assert_eq!(pair[0].refusal(json!({"type": "join", "code": "222222"})), "room_not_found");
    assert_eq!(pair[0].refusal(json!({"type": "watch", "code": "O0O0O0"})), "bad_code");
    play(&mut pair, "b2");
    let [x, mut o] = pair;
    let x = x.create();
    o.until(|state| state["players"]["x"]["connected"] == false);
    let rooms = Peer::connect(server.port).hello("Ada", Some(&x.token)).heard[0]["rooms"].clone();
    let listed: Vec<_> = rooms.as_array().unwrap().iter().map(|room| json!([room["code"], room["opponent"]])).collect();
    assert_eq!(listed, [json!([x.code, null]), json!([o.code, "Bo"])]);
}

#[test]
fn leaving_resigns_frees_the_seat_and_at_last_closes_the_room() {
    let server = TestServer::start();
    let mut pair = server.pair();
    play(&mut pair, "b2");
    let [mut x, mut o] = pair;
    let mut watcher = server.player("Cy").watch(&x.code);
    assert_eq!(o.ask(json!({"type": "leave", "ref": 3})), json!({"type": "left", "ref": 3}));
    assert_eq!(
        x.until(|state| state["players"]["o"].is_null())["result"],
        json!({"winner": "x", "reason": "resign", "line": []})
    );
    assert_eq!(x.refusal(json!({"type": "rematch"})), "too_early");
    x.ask(json!({"type": "leave"}));
    watcher.until(|state| state["players"]["x"].is_null());
    assert_eq!(o.refusal(json!({"type": "join", "code": x.code})), "room_not_found");
}

#[test]
fn the_handshake_and_malformed_messages() {
    let server = TestServer::start();
    let mut peer = Peer::connect(server.port);
    assert_eq!(peer.ask(json!({"type": "ping"}))["type"], "pong");
    assert_eq!(peer.refusal(json!({"type": "leave"})), "hello_required");
    for name in ["a\u{1b}[2J", "a\u{9b}", "a\rb", "a\u{202e}b"] {
        assert_eq!(peer.refusal(json!({"type": "hello", "protocol": 1, "name": name})), "bad_name");
    }
    let mut peer = peer.hello("李小龙", None);
    assert_eq!(peer.refusal(json!({"type": "hello", "protocol": 1})), "bad_message");
    assert_eq!(peer.ask(json!({"type": "move", "ply": -1, "ref": 9}))["ref"], 9);
    peer.socket.send(Message::binary(vec![0])).unwrap();
    assert_eq!(peer.answer()["error"], "bad_message");
    for options in [
        json!({"variant": "chess"}),
        json!({"variant": "renju", "computer": "perfect"}),
        json!({"clock": {"initial_ms": -1, "increment_ms": 0}}),
    ] {
        let mut create = options;
        create["type"] = "create".into();
        assert_eq!(peer.refusal(create), "bad_options");
    }
    let mut newer = Peer::connect(server.port);
    assert_eq!(newer.ask(json!({"type": "hello", "protocol": 2}))["supported"], json!([1]));
    assert!(newer.closed().is_some());
}

#[test]
fn a_flag_falls_on_time_and_when_nobody_is_there() {
    let mut server = ServerProcess::start(&[]);
    let timed = json!({"type": "create", "clock": {"initial_ms": 3000, "increment_ms": 0}});
    let (mut unattended, mut watched) = (server.pair_with(&server, timed.clone()), server.pair_with(&server, timed));
    play(&mut unattended, "b2 a1");
    let code = unattended[0].code.clone();
    play(&mut watched, "b2 a1");
    server.crash_and_restart();
    assert_eq!(server.back(&watched[1]).until(|state| state["status"] == "over")["result"]["reason"], "timeout");
    let welcome = Peer::connect(server.port).hello("Ada", Some(&unattended[0].token)).heard.remove(0);
    assert_eq!(welcome["rooms"][0]["status"], "over");
    let state = server.get(&format!("/api/rooms/{code}")).1;
    assert_eq!((&state["result"]["winner"], &state["clock"]["x_ms"]), (&json!("o"), &json!(0)));
}
