//! A server on the open internet.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use noughts_tests::count;
use noughts_tests::peer::{Peer, play, rematch};
use noughts_tests::server::{ServerProcess, TestServer};
use noughts_tests::{DEADLINE, QUICK_WIN, eventually};
use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

#[test]
fn an_oversized_message_closes_its_sender_with_1009() {
    let server = TestServer::start();
    let mut peer = server.player("Ada");
    assert_eq!(peer.ask(json!({"type": "ping", "padding": "x".repeat(4000)}))["type"], "pong");
    peer.send(json!({"type": "ping", "padding": "x".repeat(4096)}));
    assert_eq!(peer.closed(), Some(1009));
}

#[test]
fn connections_that_never_greet_are_closed() {
    let server = TestServer::with(|config| config.limits.hello_timeout = Duration::from_secs(2));
    let (mut greeted, mut mute) = (server.player("Ada"), Peer::connect(server.port));
    let mut slow = TcpStream::connect(("127.0.0.1", server.port)).unwrap();
    slow.set_read_timeout(Some(DEADLINE)).unwrap();
    slow.write_all(b"GET /ws HTTP/1.1\r\n").unwrap();
    slow.read_to_end(&mut Vec::new()).unwrap();
    assert_eq!(mute.closed(), Some(1008));
    assert_eq!(greeted.ask(json!({"type": "ping"}))["type"], "pong");
}

#[test]
fn a_flood_is_refused_and_then_cut_off() {
    let server = TestServer::with(|config| {
        (config.limits.messages_per_second, config.limits.message_burst) = (count(1), count(20))
    });
    let mut peer = Peer::connect(server.port);
    let pongs = (0..30).filter(|_| peer.ask(json!({"type": "ping"}))["type"] == "pong").count();
    assert!((20..30).contains(&pongs) && peer.heard.iter().any(|answer| answer["error"] == "rate_limited"));
    (0..60).for_each(|_| _ = peer.socket.send(Message::Ping(Default::default())));
    assert_eq!(peer.closed(), Some(1008));
}

#[test]
fn guessing_codes_gets_nowhere_but_players_get_back_to_their_seats() {
    let server = TestServer::with(|config| config.limits.unknown_codes_per_minute = count(2));
    let (pair, mut guesser) = (server.pair(), server.player("Eve"));
    assert_eq!(guesser.refusal(json!({"type": "join", "code": "222222"})), "room_not_found");
    assert_eq!(server.get("/api/rooms/222223").0, 404);
    for code in ["222224", &pair[0].code] {
        for request in [
            json!({"type": "join", "code": code}),
            json!({"type": "join", "code": code, "seat": "x"}),
            json!({"type": "watch", "code": code}),
        ] {
            assert_eq!(guesser.refusal(request), "rate_limited");
        }
        assert_eq!(server.get(&format!("/api/rooms/{code}")).0, 429);
    }
    assert_eq!(server.back(&pair[1]).seat, "o");
}

#[test]
fn two_hundred_pupils_behind_one_address_can_play() {
    let server = TestServer::start();
    let mut pairs: Vec<_> = (0..100).map(|_| server.pair()).collect();
    assert!(pairs.iter_mut().all(|pair| play(pair, QUICK_WIN)["status"] == "over"));
}

#[test]
fn only_a_trusted_proxy_can_say_whose_budget_it_is() {
    let second_room = |flags: &[&str], chains: [&str; 2]| {
        let server = ServerProcess::start(&[&["--rooms-per-minute", "1"], flags].concat());
        let [_, second] = chains.map(|chain| {
            Peer::forwarded_for(server.port, Some(chain)).hello("Ada", None).ask(json!({"type": "create"}))
        });
        second["error"].clone()
    };
    let trusting = ["--trusted-proxy", "127.0.0.0/8"];
    assert_eq!(second_room(&[], ["192.0.2.1", "192.0.2.2"]), "rate_limited");
    assert!(second_room(&trusting, ["192.0.2.1", "192.0.2.2"]).is_null());
    assert_eq!(second_room(&trusting, ["192.0.2.1, 198.51.100.1", "192.0.2.2, 198.51.100.1"]), "rate_limited");
}

#[test]
fn limits_on_connections_and_requests_are_said_where_a_browser_can_read_them() {
    for (flag, kind) in [("--max-connections", "server_full"), ("--connections-per-address", "rate_limited")] {
        let server = ServerProcess::start(&[flag, "3", "--api-requests-per-minute", "1"]);
        let mut inside: Vec<_> = (0..3).map(|_| server.player("Ada")).collect();
        let mut outside = Peer::connect(server.port);
        assert_eq!((outside.answer()["error"].clone(), outside.closed()), (json!(kind), Some(1013)));
        inside.pop();
        eventually("a place to come free", || {
            Peer::connect(server.port).ask(json!({"type": "ping"}))["type"] == "pong"
        });
        assert_eq!(
            [server.get("/api/variants").0, server.get("/api/variants").0, server.get("/healthz").0],
            [200, 429, 200]
        );
    }
}

#[test]
fn a_full_server_turns_away_new_rooms_but_no_game_under_way() {
    let mut server = ServerProcess::start(&["--max-rooms", "1"]);
    let pair = server.pair();
    assert_eq!(server.player("Cy").refusal(json!({"type": "create"})), "server_full");
    server.crash_and_restart();
    let _other = server.player("Cy").create();
    assert_eq!(server.back(&pair[0]).state["status"], "playing");
}

#[test]
fn only_unattended_rooms_expire_and_their_rows_go() {
    let server = TestServer::with(|config| config.room_ttl = Duration::from_secs(1));
    let waiting = server.player("Ada").create();
    let gone = server.player("Bo").create().code;
    let database = rusqlite::Connection::open(server.database()).unwrap();
    eventually("the sweep", || {
        database.query_row("SELECT count(*) FROM rooms", [], |row| row.get::<_, i64>(0)).unwrap() == 1
    });
    assert_eq!(server.player("Cy").refusal(json!({"type": "join", "code": gone})), "room_not_found");
    assert_eq!(server.player("Cy").join(&waiting.code).seat, "o");
}

#[test]
fn a_spectator_who_stops_reading_delays_no_one_and_then_gets_the_newest_state() {
    let server = TestServer::unlimited();
    let mut pair = server.pair_with(&server, json!({"type": "create", "variant": "gomoku"}));
    let mut stalled = server.player("Cy").watch(&pair[0].code);
    // More than the kernel's buffers hold at both ends.
    for _ in 0..100 {
        play(&mut pair, "a1 a2 b1 b2 c1 c2 d1 d2 e1");
        rematch(&mut pair);
    }
    stalled.until(|state| state["round"] == 101);
    assert!(stalled.heard.len() < 900, "all {} states were queued", stalled.heard.len());
}

#[test]
#[cfg(target_os = "linux")]
fn out_of_file_descriptors_it_serves_those_it_has_and_then_accepts_again() {
    use rustix::process::{Resource, Rlimit, prlimit};
    let server = ServerProcess::start(&[]);
    let mut pair = server.pair();
    prlimit(Some(server.process.pid()), Resource::Nofile, Rlimit { current: Some(64), maximum: Some(64) }).unwrap();
    let crowd: Vec<_> = (0..100).map(|_| TcpStream::connect(("127.0.0.1", server.port)).unwrap()).collect();
    eventually("descriptors to run out", || server.process.stderr().contains("can't accept"));
    assert_eq!(play(&mut pair, QUICK_WIN)["status"], "over");
    drop(crowd);
    assert_eq!(server.record_of(&pair[0], "").1["wins"], 1);
}

#[test]
fn past_its_games_a_minute_an_address_finishes_its_games_and_starts_no_more() {
    let server = TestServer::with(|config| config.limits.games_per_minute = count(2));
    let (mut pair, mut under_way, waiting) = (server.pair(), server.pair(), server.player("Cy").create());
    play(&mut pair, QUICK_WIN);
    rematch(&mut pair);
    play(&mut pair, QUICK_WIN);
    assert_eq!(pair[0].refusal(json!({"type": "rematch"})), "rate_limited");
    for request in [json!({"type": "create", "computer": "easy"}), json!({"type": "join", "code": waiting.code})] {
        assert_eq!(server.player("Di").refusal(request), "rate_limited");
    }
    under_way[1] = Peer::connect(server.port).hello("Bo", Some(&under_way[1].token)).join(&under_way[1].code);
    assert_eq!(play(&mut under_way, QUICK_WIN)["status"], "over");
}

#[test]
fn an_address_that_reads_no_answers_is_refused_more_and_others_are_served() {
    let server = TestServer::with(|config| config.trusted_proxies = vec!["127.0.0.0/8".parse().unwrap()]);
    let mut pair = server.pair();
    let game = play(&mut pair, QUICK_WIN)["game"].clone();
    let enlarge = "UPDATE games SET record = json_set(record, '$.variant', hex(zeroblob(1000000)))";
    rusqlite::Connection::open(server.database()).unwrap().execute(enlarge, []).unwrap();
    let ask = |address: &str| {
        let mut stream = TcpStream::connect(("127.0.0.1", server.port)).unwrap();
        let route = format!("/api/games/{}", game.as_str().unwrap());
        write!(stream, "GET {route} HTTP/1.1\r\nHost: x\r\nX-Forwarded-For: {address}\r\n\r\n").unwrap();
        let mut status = [0; 12];
        stream.read_exact(&mut status).unwrap();
        (String::from_utf8_lossy(&status[9..]).into_owned(), stream)
    };
    let unread: Vec<_> = (0..5).map(|_| ask("192.0.2.1")).collect();
    assert_eq!(unread.iter().map(|(status, _)| status).collect::<Vec<_>>(), ["200", "200", "200", "429", "429"]);
    assert_eq!(ask("198.51.100.1").0, "200");
    drop(unread);
    eventually("the memory to be given back", || ask("192.0.2.1").0 == "200");
}

#[test]
fn an_idle_connection_outlasts_the_time_allowed_for_a_first_request() {
    let server = TestServer::with(|config| config.limits.hello_timeout = Duration::from_millis(500));
    let mut kept = TcpStream::connect(("127.0.0.1", server.port)).unwrap();
    for _ in 0..2 {
        kept.write_all(b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n").unwrap();
        assert!(kept.read(&mut [0; 1000]).unwrap() > 0);
        // One that never asks is closed, which shows that the time has passed.
        assert_eq!(TcpStream::connect(("127.0.0.1", server.port)).unwrap().read(&mut [0]).unwrap(), 0);
    }
}
