//! Word for a player who is away, through a stand-in push service.
//!
//! That no message was sent is shown by the next one to arrive being a later one.

use std::time::{Duration, Instant};

use noughts_tests::peer::{Peer, play, rematch, text};
use noughts_tests::push::{PushService, decode, decrypt};
use noughts_tests::server::{ServerProcess, Site, TestServer};
use noughts_tests::services::Backends;
use noughts_tests::{QUICK_WIN, eventually};
use serde_json::{Value, json};

fn server_for(service: &PushService) -> TestServer {
    TestServer::with(|config| config.push_services = vec![service.origin.clone()])
}

fn welcome(site: &Site, player: &Peer) -> Value {
    Peer::connect(site.port).ask(json!({"type": "hello", "protocol": 1, "token": player.token}))
}

/// Closes a player's connection, and waits until the room knows.
fn go_away(site: &Site, player: &mut Peer) {
    player.socket.close(None).unwrap();
    let seat = text(&player.seat);
    eventually("the departure", || {
        site.get(&format!("/api/rooms/{}", player.code)).1["players"][&seat]["connected"] == false
    });
}

/// The player makes a room and goes away, and a friend joins it. Gives the room's code.
fn have_a_friend_join(site: &Site, player: &Peer) -> String {
    let mut host = Peer::connect(site.port).hello(&player.name, Some(&player.token)).create();
    go_away(site, &mut host);
    site.player("Bo").join(&host.code).code
}

#[test]
fn the_stand_in_decrypts_the_example_in_rfc_8291() {
    let body = "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A_\
                yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN";
    assert_eq!(decrypt(decode(body)), b"When I grow up, I want to be a watermelon");
}

fn each_change_is_told_once_to_whoever_is_away(a: &Site, b: &Site, service: &PushService) {
    let mut ada = a.player("Ada").enter(json!({"type": "create", "first": "o"}));
    assert_eq!(ada.ask(service.notify("/ada"))["type"], "ack");
    assert_eq!(welcome(b, &ada)["is_notified"], true);
    go_away(a, &mut ada);
    let mut bo = b.player("Bo").join(&ada.code);
    let joined = service.next();
    let expected =
        json!({"code": ada.code, "player": ada.id, "about": "joined", "opponent": "Bo", "variant": "infinite"});
    assert_eq!(joined.alert, expected);
    assert_eq!(joined.claims_signed_by(&text(&a.get("/api/push").1["public_key"]))["aud"], service.origin);

    bo.send(bo.moving("a1"));
    let turn = service.next();
    assert_eq!((&turn.alert["about"], &turn.headers["topic"]), (&json!("your_turn"), &joined.headers["topic"]));
    bo.send(json!({"type": "say", "phrase": "hello"}));
    bo.until(|state| !state["said"]["o"].is_null());

    let mut pair = [a.back(&ada), bo];
    play(&mut pair, &QUICK_WIN[3..]);
    go_away(a, &mut pair[0]);
    for _ in 0..2 {
        pair[1].ask(json!({"type": "rematch", "ref": 1}));
    }
    assert_eq!(service.next().alert["about"], "rematch");
    pair[1].ask(json!({"type": "rematch", "want": false, "ref": 1}));
    let mut pair = [a.back(&ada), b.back(&pair[1])];
    rematch(&mut pair);
    go_away(a, &mut pair[0]);
    pair[1].ask(json!({"type": "resign", "ref": 1}));
    assert_eq!(service.next().alert["about"], "game_over");
    let code = have_a_friend_join(b, &ada);
    assert_eq!(service.next().alert["code"], code);
}

#[test]
fn alerts_on_one_node() {
    let service = PushService::start();
    let mut server = ServerProcess::start(&["--push-service", &service.origin]);
    let key = server.get("/api/push");
    server.crash_and_restart();
    assert_eq!(server.get("/api/push"), key);
    each_change_is_told_once_to_whoever_is_away(&server, &server, &service);
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn alerts_on_two_nodes() {
    let (service, backends) = (PushService::start(), Backends::start());
    let [a, b] = [(); 2].map(|()| backends.node(&["--push-service", &service.origin]));
    each_change_is_told_once_to_whoever_is_away(&a, &b, &service);
    a_devices_messages_end_with_its_token(&a, &service);
}

fn a_devices_messages_end_with_its_token(server: &Site, service: &PushService) {
    let mut laptop = server.player("Ada");
    let key = laptop.ask(json!({"type": "link", "lasting": true}))["code"].clone();
    let [mut stopped, mut signed_out, _unlinked] = ["/stopped", "/signed-out", "/unlinked"].map(|path| {
        let mut device = Peer::connect(server.port);
        device.ask(json!({"type": "hello", "protocol": 1, "link_code": key}));
        assert_eq!(device.ask(service.notify(path))["type"], "ack");
        device
    });
    stopped.ask(json!({"type": "notify", "subscription": null, "ref": 1}));
    signed_out.ask(json!({"type": "sign_out"}));
    have_a_friend_join(server, &laptop);
    assert_eq!(service.next().path, "/unlinked");
    laptop.ask(service.notify("/laptop"));
    laptop.ask(json!({"type": "unlink"}));
    for _ in 0..2 {
        have_a_friend_join(server, &laptop);
        assert_eq!(service.next().path, "/laptop");
    }
}

#[test]
fn signing_out_unlinking_and_erasing_end_the_messages() {
    let service = PushService::start();
    let server = server_for(&service);
    a_devices_messages_end_with_its_token(&server, &service);
    let mut erased = server.player("Cy");
    erased.ask(service.notify("/cy"));
    erased.ask(json!({"type": "erase"}));
    let database = rusqlite::Connection::open(server.database()).unwrap();
    assert_eq!(database.query_row("SELECT count(*) FROM subscriptions", [], |row| row.get(0)), Ok(1));
}

#[test]
fn a_services_answers_are_heeded_and_its_silence_delays_no_move() {
    let service = PushService::start();
    let server = server_for(&service);
    let mut ada = server.player("Ada");
    ada.ask(service.notify("/ada"));

    service.answer_next_with(Some("429 Too Many Requests\r\nRetry-After: 1"));
    let started = Instant::now();
    let code = have_a_friend_join(&server, &ada);
    assert_eq!([service.next(), service.next()].map(|request| request.alert["code"] == code), [true; 2]);
    assert!(started.elapsed() >= Duration::from_secs(1));

    for head in [Some("307 Temporary Redirect\r\nLocation: /elsewhere"), None, Some("410 Gone")] {
        service.answer_next_with(head);
        let code = have_a_friend_join(&server, &ada);
        assert_eq!(service.next().alert["code"], code);
    }
    eventually("the subscription to be dropped", || welcome(&server, &ada)["is_notified"].is_null());
}

#[test]
fn a_phone_that_fell_asleep_with_its_socket_open_is_told_once_it_is_missed() {
    let service = PushService::start();
    let server = TestServer::with(|config| {
        config.push_services = vec![service.origin.clone()];
        config.limits.silence_timeout = Duration::from_secs(3);
    });
    let [mut ada, mut bo] = server.pair();
    bo.ask(service.notify("/bo"));
    ada.send(ada.moving("b2"));
    assert_eq!(service.next().alert["about"], "your_turn");
}

#[test]
fn a_subscription_that_cannot_be_used_is_refused() {
    let service = PushService::start();
    assert_eq!(TestServer::start().player("Ada").ask(service.notify("/ada"))["cause"], "unknown_push_service");
    let mut notify = service.notify("/ada");
    notify["subscription"]["keys"]["auth"] = json!("c2hvcnQ");
    assert_eq!(server_for(&service).player("Ada").refusal(notify), "bad_message");
}

#[test]
fn a_granted_take_back_gives_the_whole_time_again_and_a_loss_on_time_is_told() {
    let service = PushService::start();
    let server = server_for(&service);
    let mut pair = server.pair_with(&server, json!({"type": "create", "clock": {"per_move_ms": 3000}}));
    play(&mut pair, "a1 a2");
    let [ada, bo] = &mut pair;
    ada.ask(service.notify("/ada"));
    let take_back = json!({"type": "offer", "what": "takeback", "round": 1, "ply": 2, "ref": 1});
    ada.ask(take_back.clone());
    go_away(&server, ada);
    bo.ask(take_back);
    assert_eq!((&service.next().alert["about"], &bo.state["clock"]["x_ms"]), (&json!("your_turn"), &json!(3000)));

    let mut pair = [server.back(ada), server.back(bo)];
    play(&mut pair, "b1 b2");
    go_away(&server, &mut pair[0]);
    assert_eq!(service.next().alert["about"], "game_over");
}
