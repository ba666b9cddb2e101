//! Events over sockets: the ways in, the routes, and kills. The formats themselves are tested in the room crate.

use noughts_tests::entrants::{Entrants, audit};
use noughts_tests::peer::{Peer, play, text};
use noughts_tests::process::{Process, Signal, program};
use noughts_tests::server::{ServerProcess, Site, TestServer};
use noughts_tests::services::Backends;
use noughts_tests::{QUICK_WIN, count, eventually};
use rand::prelude::*;
use rand::rngs::ChaCha8Rng;
use serde_json::{Value, json};

pub fn organise(site: &Site, mut options: Value) -> (Peer, String) {
    let mut organiser = site.player("Teacher");
    options["type"] = json!("create_event");
    let code = text(&organiser.ask(options)["code"]);
    (organiser, code)
}

pub fn enter(site: &Site, name: &str, code: &str) -> Peer {
    let mut entrant = site.player(name);
    assert_eq!(entrant.ask(json!({"type": "join_event", "code": code}))["type"], "event_joined");
    entrant
}

pub fn manage(action: &str) -> Value {
    json!({"type": "manage_event", "action": action, "ref": 1})
}

/// Takes both to their pairing's room, and gives X first.
pub fn seat(pair: [Peer; 2]) -> [Peer; 2] {
    let mut pair = pair.map(|mut entrant| {
        let me = entrant.until_event(|event| event["me"]["room"].is_string())["me"].clone();
        entrant.enter(json!({"type": "join", "code": me["room"], "seat": me["seat"]}))
    });
    pair.sort_by_key(|peer| peer.seat != "x");
    pair
}

#[test]
fn one_code_leads_to_a_game_and_its_id_leads_to_no_code() {
    let server = TestServer::start();
    let (mut organiser, code) = organise(&server, json!({"format": "knockout", "games": 1}));
    assert_eq!(server.player("Lost").refusal(json!({"type": "join", "code": code})), "code_is_event");
    let mut pair = ["=1+1", "Bø, \"B\""].map(|name| enter(&server, name, &code));
    assert_eq!(pair[0].refusal(manage("start")), "not_allowed");
    let id = text(&organiser.ask(manage("start"))["id"]);
    let results: noughts_protocol::Link = format!("{}/e/{id}", server.url()).parse().unwrap();
    assert_eq!(results.id, id);
    let mut pair = seat(pair);
    let welcome = Peer::connect(server.port).ask(json!({"type": "hello", "protocol": 1, "token": pair[0].token}));
    assert_eq!((&welcome["events"][0]["code"], &welcome["rooms"][0]["code"]), (&json!(code), &json!(pair[0].code)));
    let room_in = |name: &str| server.get(&format!("/api/events/{name}/pairings")).1["pairings"][0]["room"].clone();
    assert_eq!((room_in(&code), room_in(&id)), (json!(pair[0].code), Value::Null));
    assert_eq!(server.get(&format!("/api/events/{id}")).1["code"], Value::Null);

    play(&mut pair, QUICK_WIN);
    assert_eq!(pair[0].until_event(|event| event["status"] == "finished")["me"]["rank"], 1);
    let late = organiser.ask(json!({"type": "manage_event", "action": "remove", "player": pair[0].id, "ref": 2}));
    assert_eq!(late["entrants"], 2);
    assert_eq!(audit(server.port, &id, &pair.map(|peer| peer.token)), 1);
    let file = text(&server.get(&format!("/api/events/{id}/standings.csv")).1);
    assert!(
        file.starts_with("\u{feff}rank,name,") && file.contains(",'=1+1,") && file.contains(",\"Bø, \"\"B\"\"\","),
        "{file}"
    );
}

#[test]
fn a_new_name_reaches_the_standings_from_any_connection() {
    let server = TestServer::start();
    let (mut organiser, code) = organise(&server, json!({}));
    let ada = enter(&server, "Ada", &code);
    Peer::connect(server.port).hello("Ada", Some(&ada.token)).ask(json!({"type": "rename", "name": "Ada L"}));
    organiser.until_event(|event| event["standings"][0]["name"] == "Ada L");
}

#[test]
fn a_finished_event_keeps_the_names_that_it_ended_with() {
    let server = TestServer::start();
    let (mut organiser, code) = organise(&server, json!({}));
    let mut ada = enter(&server, "Ada", &code);
    organiser.ask(manage("end"));
    assert_eq!(ada.ask(json!({"type": "rename", "name": "Rude"}))["player"]["name"], "Rude");
    assert_eq!(server.get(&format!("/api/events/{code}")).1["standings"][0]["name"], "Ada");
}

#[test]
fn creating_again_with_the_same_key_gives_the_same_event() {
    let server = TestServer::start();
    let (mut organiser, code) = organise(&server, json!({"key": 1}));
    assert_eq!(organiser.ask(json!({"type": "create_event", "key": 1}))["code"], code);
    assert_ne!(organiser.ask(json!({"type": "create_event", "key": 2}))["code"], code);
    assert_ne!(organise(&server, json!({"key": 1})).1, code);
}

#[test]
fn asking_for_an_events_code_as_a_rooms_is_no_wrong_guess() {
    let server = TestServer::with(|config| config.limits.unknown_codes_per_minute = count(2));
    let (_, code) = organise(&server, json!({}));
    for _ in 0..5 {
        assert_eq!(server.get(&format!("/api/rooms/{code}")).1["error"], "room_not_found");
    }
    enter(&server, "Ada", &code);
}

#[test]
fn an_event_holds_itself_after_a_crash_that_nobody_comes_back_from() {
    let mut server = ServerProcess::start(&[]);
    let (mut organiser, code) = organise(&server, json!({"format": "round_robin", "show_up_ms": 10_000}));
    let pair = ["Ada", "Bo"].map(|name| enter(&server, name, &code));
    organiser.ask(manage("start"));
    let pair = seat(pair);
    server.crash_and_restart();
    // The room is watched, since asking about the event would wake it.
    let mut watcher = server.player("Cy").watch(&pair[0].code);
    assert_eq!(watcher.until(|state| state["show_up_in_ms"].is_null())["status"], "playing");
    assert_eq!(server.get(&format!("/api/events/{code}")).1["held"], "absence");

    let mut back = server.back(&pair[0]);
    back.ask(json!({"type": "join_event", "code": code, "play": false}));
    watcher.until(|state| state["show_up_in_ms"].is_number());
}

#[test]
fn a_silent_connection_and_one_that_ignores_the_roll_call_count_as_absent() {
    let server = TestServer::start();
    let (mut organiser, code) = organise(&server, json!({}));
    let [_offline, mut asleep] = ["Offline", "Asleep"].map(|name| enter(&server, name, &code));
    asleep.send(json!({"type": "attend", "present": true}));
    let connected = |event: &Value| [0, 1].map(|row| event["standings"][row]["connected"] == true);
    organiser.until_event(|event| connected(event) == [true, true]);
    // Reading answers WebSocket pings, as a sleeping phone's browser may.
    asleep.until_event(|event| connected(event) == [false, false] && event["entrants"] == 2);
    assert_eq!(asleep.answer()["type"], "roll_call");
    asleep.send(json!({"type": "attend", "present": true}));
    organiser.until_event(|event| connected(event) == [false, true]);
}

#[test]
fn a_projector_does_not_stand_in_for_the_organisers_phone() {
    let server = TestServer::start();
    let (mut projector, code) = organise(&server, json!({}));
    projector.send(json!({"type": "attend", "present": false}));
    let mut phone = Peer::connect(server.port).hello("Teacher", Some(&projector.token));
    phone.ask(json!({"type": "join_event", "code": code}));
    projector.until_event(|event| event["me"]["connected"] == true);
    drop(phone);
    projector.until_event(|event| event["me"]["connected"] == false);
}

#[test]
fn an_event_that_never_started_is_deleted_once_everyone_has_gone() {
    let server = TestServer::with(|config| config.room_ttl = std::time::Duration::from_secs(1));
    let (mut organiser, code) = organise(&server, json!({}));
    let id = text(&organiser.until_event(|_| true)["id"]);
    drop((enter(&server, "Ada", &code), organiser));
    let store = rusqlite::Connection::open(server.database()).unwrap();
    let is_gone = "SELECT NOT EXISTS (SELECT 1 FROM events UNION ALL SELECT 1 FROM entrants)";
    eventually("the deletion", || store.query_one(is_gone, [], |row| row.get(0)).unwrap());
    assert_eq!([&code, &id].map(|name| server.get(&format!("/api/events/{name}")).0), [404; 2]);
}

#[test]
fn the_limit_on_games_delays_the_next_pairing_and_never_a_move() {
    let server = TestServer::with(|config| config.limits.games_per_minute = count(1));
    let (mut organiser, code) = organise(&server, json!({"format": "swiss", "pause_ms": 0}));
    let pair = ["Ada", "Bo"].map(|name| enter(&server, name, &code));
    organiser.ask(manage("start"));
    let mut pair = seat(pair);
    let _latecomers = ["Cy", "Di"].map(|name| enter(&server, name, &code));
    pair[0].send(json!({"type": "resign"}));
    pair.iter_mut().for_each(|peer| drop(peer.until(|state| state["round"] == 2)));
    play(&mut pair, QUICK_WIN);
    let between = organiser.until_event(|event| event["next_round_in_ms"].is_number());
    assert!(between["round"] == 1 && between["next_round_in_ms"].as_u64() > Some(60_000), "{between}");
}

#[test]
fn a_forfeit_counts_toward_the_limit_on_games() {
    let server = TestServer::with(|config| config.limits.games_per_minute = count(1));
    let (mut organiser, code) = organise(&server, json!({}));
    let pair = ["Ada", "Bo"].map(|name| enter(&server, name, &code));
    organiser.ask(manage("start"));
    let [mut x, mut o] = seat(pair);
    x.ask(json!({"type": "leave"}));
    o.until_event(|event| event["me"]["forfeit_wins"] == 1);
    assert_eq!(server.player("Cy").refusal(json!({"type": "create", "computer": "easy"})), "rate_limited");
}

#[test]
fn a_player_in_a_pairing_gets_no_hint_in_another_room() {
    let server = TestServer::start();
    let (mut organiser, code) = organise(&server, json!({"format": "knockout", "games": 1}));
    let pair = ["Ada", "Bo"].map(|name| enter(&server, name, &code));
    let second_tab = Peer::connect(server.port).hello("Ada", Some(&pair[0].token));
    let mut second_tab = second_tab.enter(json!({"type": "create", "computer": "easy"}));
    organiser.ask(manage("start"));
    let mut pair = seat(pair);
    let hint = json!({"type": "hint", "round": 1, "ply": 0});
    assert_eq!(second_tab.refusal(hint.clone()), "not_allowed");
    play(&mut pair, QUICK_WIN);
    organiser.until_event(|event| event["status"] == "finished");
    assert_eq!(second_tab.ask(hint)["type"], "hint");
}

fn a_players_events_are_listed_in_pages(site: &Site) {
    let (mut teacher, first) = organise(site, json!({"name": "4a"}));
    let pupil = enter(site, "Pupil", &first);
    teacher.ask(manage("end"));
    for name in ["4b", "4c"] {
        teacher.ask(json!({"type": "create_event", "name": name}));
    }
    let listed = |page: &Value| -> Vec<_> {
        page["events"]
            .as_array()
            .unwrap()
            .iter()
            .map(|event| format!("{} {}", text(&event["name"]), text(&event["status"])))
            .collect()
    };
    let page = site.record_of(&teacher, "/events?limit=2").1;
    assert_eq!(listed(&page), ["4c open", "4b open"]);
    let last_page = site.record_of(&teacher, &format!("/events?before={}", text(&page["next"]))).1;
    for page in [last_page, site.record_of(&pupil, "/events").1] {
        assert_eq!((listed(&page), &page["next"]), (vec!["4a finished".into()], &Value::Null));
    }
}

#[test]
fn a_players_events_are_listed() {
    a_players_events_are_listed_in_pages(&TestServer::start());
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn a_players_events_are_listed_by_a_node() {
    a_players_events_are_listed_in_pages(&Backends::start().node(&[]));
}

#[test]
fn no_cell_of_the_standings_is_a_formula_at_any_separator() {
    let server = TestServer::start();
    let (_, code) = organise(&server, json!({}));
    let _entrants = ["a;=1+1; @b", "c,+1", "\"=d"].map(|name| enter(&server, name, &code));
    let file = |query: &str| text(&server.get(&format!("/api/events/{code}/standings.csv{query}")).1);
    for (query, expected) in [
        ("", ["rank,name,", "1,a;'=1+1;' @b,", "1,\"c,+1\",", "1,\"'\"\"=d\","]),
        ("?separator=;", ["rank;name;", "1;\"a;=1+1; @b\";", "1;c,'+1;", "1;\"'\"\"=d\";"]),
    ] {
        assert!(expected.iter().all(|line| file(query).contains(line)), "{}", file(query));
    }
    assert_eq!(server.get(&format!("/api/events/{code}/standings.csv?separator=x")).0, 400);
}

#[test]
fn entries_are_limited_but_an_entrant_can_always_resume() {
    let server = TestServer::with(|config| config.limits.rooms_per_minute = count(1));
    let (_, code) = organise(&server, json!({}));
    let (mut ada, join) = (enter(&server, "Ada", &code), json!({"type": "join_event", "code": code}));
    assert_eq!(server.player("Bo").refusal(join.clone()), "rate_limited");
    assert_eq!(ada.ask(join)["type"], "event_joined");
}

#[test]
fn a_pairing_is_offered_between_its_games_and_a_damaged_one_does_not_keep_the_event_from_ending() {
    let mut server = TestServer::start();
    let (mut organiser, code) = organise(&server, json!({"format": "swiss", "pause_ms": 600_000}));
    let pair = ["Ada", "Bo"].map(|name| enter(&server, name, &code));
    organiser.ask(manage("start"));
    let mut pair = seat(pair);
    play(&mut pair, QUICK_WIN);
    let welcome = Peer::connect(server.port).ask(json!({"type": "hello", "protocol": 1, "token": pair[0].token}));
    assert_eq!(welcome["rooms"][0]["code"], json!(pair[0].code));

    server.stop();
    rusqlite::Connection::open(server.database()).unwrap().execute("UPDATE rooms SET document = '{'", []).unwrap();
    server.start_again();
    let mut organiser = Peer::connect(server.port).hello("Teacher", Some(&organiser.token));
    organiser.ask(json!({"type": "join_event", "code": code, "play": false}));
    let ended = organiser.ask(manage("end"));
    assert_eq!((&ended["status"], &ended["standings"][0]["wins"]), (&json!("finished"), &json!(1)));
}

#[test]
fn an_erased_entrant_leaves_no_name_and_the_operator_can_close_the_event() {
    let server = ServerProcess::start(&[]);
    let (mut organiser, code) = organise(&server, json!({"format": "swiss"}));
    let pair = ["Ada", "Bo"].map(|name| enter(&server, name, &code));
    let id = text(&organiser.ask(manage("start"))["id"]);
    let [mut x, mut o] = seat(pair);
    assert_eq!(x.ask(json!({"type": "erase"}))["type"], "erased");
    assert_eq!(o.until_event(|event| event["me"]["wins"] == 2)["entrants"], 1);
    let pairings = server.get(&format!("/api/events/{id}/pairings")).1;
    assert_eq!(pairings["pairings"][0]["x"]["name"], "Deleted player");
    assert!(!pairings.to_string().contains(&x.id));

    Process::output_of(&mut server.command(&["admin", "close", &code]), "");
    organiser.until_event(|event| event["status"] == "finished");
    assert_eq!([&code, &id].map(|name| server.get(&format!("/api/events/{name}")).0), [404, 200]);
}

/// Eight bots play five Swiss rounds of two games, and a node is killed every few moves.
fn play_through_kills(nodes: &mut [ServerProcess]) {
    let (mut organiser, code) = organise(&nodes[0], json!({"format": "swiss", "pause_ms": 0, "show_up_ms": 600_000}));
    let bots = Entrants::start(&nodes.iter().map(|node| node.url()).collect::<Vec<_>>(), &code, None, 8);
    bots.limit_moves(0);
    organiser.until_event(|event| event["entrants"] == 8);
    organiser.ask(manage("start"));
    let (mut rng, mut kills) = (ChaCha8Rng::seed_from_u64(15), 0);
    while !bots.have_finished() {
        let enough = bots.moves() + rng.random_range(5..25);
        // They play on through the kill, but not so far that a slow restart outlasts the event.
        bots.limit_moves(enough + 12);
        eventually("more moves", || bots.moves() >= enough || bots.have_finished());
        nodes[kills % nodes.len()].crash_and_restart();
        kills += 1;
    }
    assert_eq!(audit(nodes[0].port, &code, &bots.into_tokens()), 40);
    assert!(kills >= 5, "{kills} kills");
}

#[test]
fn every_result_counts_once_through_kills() {
    play_through_kills(&mut [ServerProcess::start(&["--no-rate-limits"])]);
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn every_result_counts_once_through_kills_of_nodes() {
    let backends = Backends::start();
    play_through_kills(&mut [(); 3].map(|()| backends.node(&["--no-rate-limits"])));
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn an_event_is_imported_in_mid_game() {
    let (backends, mut lone) = (Backends::start(), ServerProcess::start(&[]));
    let (mut organiser, code) = organise(&lone, json!({"format": "knockout", "games": 1}));
    let pair = ["Ada", "Bo"].map(|name| enter(&lone, name, &code));
    organiser.ask(manage("start"));
    let mut pair = seat(pair);
    play(&mut pair, "a1 a2");
    lone.stop(Signal::TERM);
    for _ in 0..2 {
        let mut import = program("noughts-server");
        import.args(["import", "--postgres", &backends.postgres_url(backends.postgres_port), "--data-dir"]);
        Process::output_of(import.arg(lone.folder()), "");
    }
    let node = backends.node(&[]);
    play(&mut pair.each_ref().map(|old| node.back(old)), "b1 b2 c1");
    assert_eq!(audit(node.port, &code, &pair.map(|peer| peer.token)), 1);
}

#[test]
fn two_of_one_name_are_told_apart_at_the_board_too() {
    let server = TestServer::start();
    let (mut organiser, code) = organise(&server, json!({}));
    let pair = ["Sam", "Sam"].map(|name| enter(&server, name, &code));
    organiser.ask(manage("start"));
    let [_, o] = seat(pair);
    let mut names = ["x", "o"].map(|seat| text(&o.state["players"][seat]["name"]));
    names.sort();
    assert_eq!(names, ["Sam", "Sam (2)"]);
}

#[test]
fn an_event_cannot_have_a_move_a_day() {
    let create = json!({"type": "create_event", "clock": {"per_move_ms": 86_400_000}});
    assert_eq!(TestServer::start().player("Ada").refusal(create), "bad_options");
}
