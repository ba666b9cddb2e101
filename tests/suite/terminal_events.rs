//! Events and seeking, from `noughts` and from the client crate.

use std::process::Command;

use noughts_tests::eventually;
use noughts_tests::peer::Peer;
use noughts_tests::process::{Process, cargo, program_path};
use noughts_tests::server::TestServer;
use noughts_tests::terminal::User;
use serde_json::{Value, json};

const DOWN: &str = "\x1b[B";

/// The organiser and the code of a quick event in `classic`.
fn event(server: &TestServer, options: Value) -> (Peer, String) {
    // The first use builds it, which can take longer than the server keeps a silent organiser.
    program_path("noughts");
    let mut request = json!({"type": "create_event", "variant": "classic", "pause_ms": 0});
    request.as_object_mut().unwrap().extend(options.as_object().unwrap().clone());
    let mut organiser = server.player("Teacher");
    let code = organiser.ask(request)["code"].as_str().unwrap().to_owned();
    (organiser, code)
}

fn start_with_two(server: &TestServer, organiser: &mut Peer, code: &str) {
    eventually("two entrants", || server.get(&format!("/api/events/{code}")).1["entrants"] == 2);
    organiser.send(json!({"type": "manage_event", "action": "start"}));
}

fn join(server: &TestServer, code: &str, name: &str) -> String {
    format!("join {code} --name {name} --server {}", server.url())
}

#[test]
fn an_option_of_another_format_is_refused_by_name() {
    for (options, cause) in [
        ("--rounds 3", "--format swiss"),
        ("--format swiss --minutes 5", "--format arena"),
        ("--games 2", "are one game"),
    ] {
        let said = User::default().failure(&format!("event create {options}"));
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn piped_players_are_taken_through_both_games_to_the_standings() {
    let (server, users) = (TestServer::start(), [User::default(), User::default()]);
    let (mut organiser, code) = event(&server, json!({"format": "knockout"}));
    // Whoever starts, Ada's row is made and Bo's squares make none.
    let mut ada = users[0].start(&join(&server, &code, "Ada"), &"a1\nb1\nc1\n".repeat(2));
    let mut bo = users[1].start(&join(&server, &code, "Bo"), "");
    start_with_two(&server, &mut organiser, &code);
    let starts = !bo.wait_for("YOUR TURN").contains("Ada played");
    bo.type_in(if starts { "a2\nb2\na3\na2\nb2\n" } else { "a2\nb2\na2\nb2\na3\n" });
    assert!(ada.finish().success() && bo.finish().success());
    let said = ada.stdout();
    for sentence in
        ["Waiting for the organiser to start.", "Your game against Bo", "Finished. Ada wins.", "1. Ada: 4 points"]
    {
        assert!(said.contains(sentence), "{sentence}: {said}");
    }
    let profile = users[1].run("profile", "");
    let results = profile.split_whitespace().find(|word| word.contains("/e/")).unwrap();
    assert!(users[1].run(&format!("event standings {results}"), "").contains("1. Ada: 4 points"));
}

#[test]
fn a_player_who_misses_a_game_is_told_why_and_resumes_with_one_key() {
    let (server, user) = (TestServer::start(), User::default());
    let (mut organiser, code) = event(&server, json!({"show_up_ms": 1000}));
    let mut window = user.open(&join(&server, &code, "Ada"));
    window.shows("Waiting for the organiser to start.");
    let bo = User::default();
    let _bo = bo.start(&join(&server, &code, "Bo"), "b2\npause\n");
    start_with_two(&server, &mut organiser, &code);
    window.shows("paused, because you didn't make your first");
    assert!(window.raw().contains('\x07'));
    let is_paused = || {
        let rows = server.get(&format!("/api/events/{code}")).1["standings"].clone();
        rows.as_array().unwrap().iter().any(|row| row["name"] == "Ada" && row["status"] == "paused")
    };
    assert!(is_paused());
    window.press("\r");
    eventually("Ada to resume", || !is_paused());
}

#[test]
fn the_organiser_removes_closes_starts_watches_comes_back_and_ends() {
    let (server, user) = (TestServer::start(), User::default());
    let mut window =
        user.open(&format!("event create --format swiss --title Club --name Ada --server {}", server.url()));
    let code = window.shows("/e/").split_once("/e/").unwrap().1[..6].to_owned();
    let _entrants = ["Bo", "Cy", "Di"].map(|name| {
        let mut entrant = server.player(name);
        entrant.ask(json!({"type": "join_event", "code": code}));
        entrant
    });
    window.shows("3 entrants");
    window.press(&format!("{DOWN}xy"));
    window.shows("2 entrants");
    window.press("c");
    window.shows("Entry is closed.");
    window.press("s");
    window.shows("Round 1 of");
    window.press("\t");
    window.shows("> Round 1: ");
    window.press("\r");
    window.shows("l back to the event");
    window.press("l");
    window.shows("Standings");
    window.press("q");
    assert!(window.ends_tidily());

    let mut window = user.open("resume");
    window.shows("e end");
    window.press("ey");
    window.shows("Finished.");
    let standings = user.run(&format!("event standings {}/e/{code}", server.url()), "");
    assert!(standings.starts_with("Club: Finished.") && standings.lines().count() == 4, "{standings}");
}

#[test]
fn a_reconnection_follows_the_event_again_and_keeps_a_pause() {
    let (mut server, user) = (TestServer::start(), User::default());
    let (_organiser, code) = event(&server, json!({}));
    let mut ada = user.start(&join(&server, &code, "Ada"), "pause\n");
    ada.wait_for("You are paused");
    server.restart_with(|_| {});
    ada.wait_for("Back.");
    let mut bo = server.player("Bo");
    bo.ask(json!({"type": "join_event", "code": code}));
    ada.wait_for("Not started: 2 entrants. You are paused");
    ada.type_in("resume\n");
    ada.wait_for("Not started: 2 entrants. You are in, as Ada.");
}

#[test]
fn an_entrant_is_told_their_name_and_can_change_it_for_good() {
    let (server, user) = (TestServer::start(), User::default());
    let (_organiser, code) = event(&server, json!({}));
    let mut window = user.open(&join(&server, &code, "Ada"));
    window.shows("You are in, as Ada.");
    window.press("nComputer (hard)\r");
    window.shows("could pass for the computer's");
    window.press("nquick pen\r");
    window.shows("You are in, as quick pen.");
    window.press("q");
    assert!(window.ends_tidily());

    let mut plain = user.start(&format!("join {code} --server {}", server.url()), "");
    plain.wait_for("You are in, as quick pen.");
    plain.type_in("name Ada L\n");
    plain.wait_for("You are in, as Ada L.");
    assert_eq!(server.get(&format!("/api/events/{code}")).1["standings"][0]["name"], "Ada L");
}

#[test]
fn a_name_that_the_shell_has_split_is_refused() {
    let (server, user) = (TestServer::start(), User::default());
    let (_organiser, code) = event(&server, json!({}));
    let link = format!("{}/e/{code}", server.url());
    for words in [
        format!("join {code} --name Mary Jane"),
        format!("join --name Mary Jane {link}"),
        format!("watch {link} --name=Mary Jane"),
    ] {
        let mut refused = user.start(&format!("{words} --server {}", server.url()), "");
        assert_eq!(refused.finish().code(), Some(2));
        assert!(refused.stderr().contains(r#"--name "Mary Jane""#), "{}", refused.stderr());
    }
    let (start, end) = code.split_at(3);
    for words in [format!("--name Mary {start} {end}"), format!("Event code: {code} --name Mary")] {
        assert!(user.run(&format!("join {words} --server {}", server.url()), "quit\n").contains("as Mary."));
    }
}

#[test]
fn a_latecomer_is_told_how_to_watch() {
    let (server, user) = (TestServer::start(), User::default());
    let (mut organiser, code) = event(&server, json!({}));
    organiser.send(json!({"type": "manage_event", "action": "close_entry"}));
    eventually("entry to close", || server.get(&format!("/api/events/{code}")).1["entry_open"] == false);
    for typed in [code.clone(), format!("{}/e/{code}", server.url())] {
        let said = user.failure(&join(&server, &typed, "Ada"));
        assert!(said.contains("is closed") && said.contains("`noughts watch`"), "{said}");
    }
}

#[test]
fn example_bots_play_a_whole_event() {
    let build = ["build", "--quiet", "--workspace", "--example", "event_bot", "--message-format", "json"];
    let built = String::from_utf8(cargo().args(build).output().unwrap().stdout).unwrap();
    let mut artifacts = built.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let example = artifacts.find(|artifact| artifact["target"]["name"] == "event_bot").unwrap();

    let server = TestServer::start();
    let (mut organiser, code) = event(&server, json!({"format": "round_robin"}));
    let link = format!("{}/e/{code}", server.url());
    let bots = ["One", "Two"]
        .map(|name| Process::start(Command::new(example["executable"].as_str().unwrap()).args([&link, name])));
    start_with_two(&server, &mut organiser, &code);
    for mut bot in bots {
        assert!(bot.finish().success() && bot.stdout().starts_with("I finished at rank"), "{}", bot.stderr());
    }
}

#[test]
fn a_seeker_is_matched_or_takes_the_computer_instead() {
    let (server, users) = (TestServer::start(), [User::default(), User::default()]);
    let seek = |name| format!("seek --name {name} --server {}", server.url());
    let mut window = users[0].open(&seek("Ada"));
    window.shows("Waiting for anyone who wants to play Infinite with no clock.");
    window.press("c");
    window.shows("Computer (normal)");

    let mut bo = users[1].start(&seek("Bo"), "");
    bo.wait_for("Waiting for anyone");
    let mut cy = server.player("Cy").enter(json!({"type": "seek"}));
    assert_eq!(cy.until(|state| state["status"] == "playing")["players"]["x"]["name"], "Bo");
    bo.wait_for("Cy joined.");
}

#[test]
fn seeking_is_refused_where_the_server_has_switched_it_off() {
    let server = TestServer::with(|config| config.no_seek = true);
    assert!(User::default().failure(&format!("seek --server {}", server.url())).contains("no games against strangers"));
}

#[test]
fn the_organiser_is_told_who_is_missing_and_holds_and_continues() {
    let (server, user) = (TestServer::start(), User::default());
    let mut window = user.open(&format!("event create --format swiss --server {}", server.url()));
    window.shows("Not started");
    let code = Peer::connect(server.port).ask(json!({"type": "hello", "protocol": 1, "token": user.token()}))["events"]
        [0]["code"]
        .clone();
    let [_ada, bo, cy] = ["Ada", "Bo", "Cy"].map(|name| {
        let mut entrant = server.player(name);
        entrant.ask(json!({"type": "join_event", "code": code}));
        entrant
    });
    drop((bo, cy));
    window.shows("Missing: Bo, Cy.");
    window.press("s");
    window.shows("Held until more players are back.");
    window.press("h");
    window.shows("Go on without the missing players?");
    window.press("n");
    let code = code.as_str().unwrap();
    assert!(user.run(&format!("event hold {code}"), "").contains("Held by the organiser."));
    window.shows("Held by the organiser.");
    window.press("h");
    window.shows("Held until more players are back.");
}

#[test]
fn a_terminal_that_only_watches_does_not_stand_in_for_its_player() {
    let (server, user) = (TestServer::start(), User::default());
    let (mut organiser, code) = event(&server, json!({}));
    let player = user.start(&join(&server, &code, "Ada"), "");
    organiser.until_event(|event| event["standings"][0]["connected"] == true);
    let mut watcher = user.start(&format!("watch {code}"), "");
    watcher.wait_for("Not started");
    drop(player);
    organiser.until_event(|event| event["standings"][0]["connected"] == false);
}

#[test]
fn only_the_device_that_entered_last_takes_the_players_seats() {
    let (server, laptop, desktop) = (TestServer::start(), User::default(), User::default());
    let (mut organiser, code) = event(&server, json!({}));
    let mut first = laptop.start(&join(&server, &code, "Ada"), "");
    first.wait_for("You are in");
    let link = laptop.run("link", "").lines().find(|line| line.contains("/link#")).unwrap().to_owned();
    desktop.run(&format!("link {link}"), "");
    let mut second = desktop.start(&format!("join {code}"), "");
    first.wait_for("You play your games on another device.");
    let mut bo = server.player("Bo");
    bo.ask(json!({"type": "join_event", "code": code}));
    start_with_two(&server, &mut organiser, &code);
    second.wait_for("Your game against Bo");
    assert!(!first.wait_for("Under way.").contains("Your game against"));

    first.type_in("play\n");
    first.wait_for("Your game against Bo");
}

#[test]
fn a_seeker_whose_opponent_leaves_can_seek_another() {
    let (server, user) = (TestServer::start(), User::default());
    let seek = json!({"type": "seek", "variant": "classic"});
    let mut bo = server.player("Bo").enter(seek.clone());
    let mut ada = user.start(&format!("seek --variant classic --server {}", server.url()), "");
    bo.until(|state| state["status"] == "playing");
    ada.wait_for("Bo's turn");
    bo.ask(json!({"type": "leave"}));
    ada.wait_for("Type another");
    ada.type_in("another\n");
    ada.wait_for("Waiting for anyone");
    let _cy = server.player("Cy").enter(seek);
    ada.wait_for("Cy joined.");
    assert_eq!(server.get(&format!("/api/rooms/{}", bo.code)).0, 404);
}
