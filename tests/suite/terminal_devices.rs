//! One player on several devices, from `noughts`.

use noughts_tests::server::TestServer;
use noughts_tests::terminal::{User, printed};
use serde_json::Value;

const DOWN: &str = "\x1b[B";
const UP: &str = "\x1b[A";

/// Gives the player, as the server has them.
fn lose_a_game(user: &User, server: &TestServer, flags: &str) -> Value {
    let output = user.run(&format!("create --computer easy --json --server {} {flags}", server.url()), "resign\n");
    printed(&output, "welcome")["player"].clone()
}

fn link_from(user: &User) -> String {
    user.run("link", "").lines().find(|line| line.contains("/link#")).unwrap().to_owned()
}

#[test]
fn a_linked_terminal_is_the_same_player_and_can_return_to_who_it_was() {
    let (server, laptop, desktop) = (TestServer::start(), User::default(), User::default());
    let (ada, bo) = (lose_a_game(&laptop, &server, "--name Ada"), lose_a_game(&desktop, &server, "--name Bo"));
    let link = link_from(&laptop);
    assert!(desktop.run(&format!("link {link}"), "").contains("--profile before-link"));
    assert_eq!(lose_a_game(&desktop, &server, ""), ada);
    assert_eq!(lose_a_game(&desktop, &server, "--profile before-link"), bo);
    assert!(desktop.failure(&format!("link {link}")).contains("can't link"));
    assert_eq!(laptop.run("games", "").matches(&format!("{}/g/", server.url())).count(), 2);
}

#[test]
fn a_terminal_that_is_signed_out_in_mid_game_says_so_and_starts_afresh() {
    let (server, laptop, desktop) = (TestServer::start(), User::default(), User::default());
    let ada = lose_a_game(&laptop, &server, "");
    desktop.run(&format!("link {}", link_from(&laptop)), "");
    let mut game = laptop.start(&format!("create --server {}", server.url()), "");
    game.wait_for("Waiting");
    desktop.run("unlink", "");
    assert!(!game.finish().success() && game.stderr().contains("was signed out"), "{}", game.stderr());
    assert_ne!(lose_a_game(&laptop, &server, "")["id"], ada["id"]);
}

#[test]
fn a_banned_player_is_told_and_keeps_their_token() {
    let (server, user) = (TestServer::start(), User::default());
    let ada = lose_a_game(&user, &server, "");
    let admin = |verb| server.command(&["admin", verb, ada["id"].as_str().unwrap()]).output().unwrap().status.success();
    let mut game = user.start(&format!("create --server {}", server.url()), "");
    game.wait_for("Waiting");
    assert!(admin("ban") && !game.finish().success());
    assert!(user.failure("resume").contains(&server.url()));
    assert!(admin("unban"));
    assert_eq!(lose_a_game(&user, &server, ""), ada);
}

#[test]
fn erasing_says_what_it_will_do_and_needs_a_yes() {
    let (server, user) = (TestServer::start(), User::default());
    assert!(user.failure(&format!("erase --yes --server {}", server.url())).contains("hasn't played"));
    lose_a_game(&user, &server, "--name Ada");
    let store = rusqlite::Connection::open(server.database()).unwrap();
    let has_profile = || store.query_one("SELECT count(*) > 0 FROM players WHERE name = 'Ada'", [], |row| row.get(0));
    assert!(user.failure("erase").contains(&format!("Delete Ada from {} for good?", server.url())));
    assert_eq!(has_profile(), Ok(true));

    let mut window = user.open("");
    window.shows("> Play a friend");
    window.press(&format!("{UP}\r"));
    window.shows("Sign out other devices");
    window.press(&format!("{DOWN}{DOWN}{DOWN}{DOWN}\r"));
    window.shows("for good?");
    window.press("y");
    window.shows("Your data on");
    assert_eq!(has_profile(), Ok(false));
}

#[test]
fn the_full_screen_lists_finished_games_and_opens_one() {
    let (server, user) = (TestServer::start(), User::default());
    lose_a_game(&user, &server, "--name Ada");
    user.run("play --opponent Bo", "b1\na3\na2\nb3\nc3\nc1\nresign\n");
    let listed: Value = serde_json::from_str(&user.run("games --json --limit 2", "")).unwrap();
    assert!(listed["games"][0]["link"].is_null() && listed["games"][1]["link"].is_string(), "{listed}");

    let mut window = user.open("games");
    window.shows("Ada against Computer (easy)");
    window.press(&format!("{UP}\r"));
    window.shows("Bo wins: Ada resigned in a won position.");
}

#[test]
fn a_key_is_offered_once_to_someone_with_a_record() {
    let (server, user) = (TestServer::start(), User::default());
    let mut game =
        user.start(&format!("create --computer easy --server {}", server.url()), &"resign\nrematch\n".repeat(2));
    assert!(!game.wait_for("Round 3").contains("noughts key"));
    game.type_in("resign\n");
    game.wait_for("noughts key");
    assert!(
        std::fs::read_to_string(user.file("preferences.json")).unwrap().contains("\"has_suggested_linking\": true")
    );
}

#[test]
fn signing_out_warns_of_an_only_device_and_keeps_neither_token_nor_name() {
    let (server, laptop, school) = (TestServer::start(), User::default(), User::default());
    lose_a_game(&laptop, &server, "--name Ada");
    assert!(laptop.failure("sign-out").contains("This is your only device"));
    school.run(&format!("link {}", link_from(&laptop)), "");
    let token = school.token();
    assert!(school.failure("sign-out").contains("stay on your other devices"));
    school.run("sign-out --yes", "");
    let kept = std::fs::read_to_string(school.file("identity.json")).unwrap();
    assert!(!kept.contains(&token) && !kept.contains("Ada"), "{kept}");
    assert!(laptop.run("profile", "").contains("Ada: 0 wins, 1 loss"));
}

#[test]
fn a_rename_on_a_linked_device_is_never_undone_and_one_made_offline_arrives() {
    let (mut server, laptop, phone) = (TestServer::start(), User::default(), User::default());
    let mut waiting = laptop.start(&format!("create --name Ada --server {}", server.url()), "");
    waiting.wait_for("Waiting");
    phone.run(&format!("link {}", link_from(&laptop)), "");
    phone.run("create", "name Adelaide\nleave\n");
    waiting.wait_for("Ada is now Adelaide.");
    server.restart_with(|_| ());
    waiting.wait_for("Back.");
    drop(waiting);
    assert_eq!(lose_a_game(&laptop, &server, "")["name"], "Adelaide");

    laptop.run("play", "name Addie\nquit\n");
    assert_eq!(lose_a_game(&laptop, &server, "")["name"], "Addie");
    phone.open("").shows("Addie   http");
}

#[test]
fn a_blank_or_reserved_name_is_refused_with_a_sentence() {
    let said = User::default().run("play --name Ada", "name\nname \u{200b}\nname Deleted player\nquit\n");
    assert_eq!(said.matches("A name can't be blank.").count(), 2, "{said}");
    assert!(said.contains("could pass for") && !said.contains("is now"), "{said}");
}

#[test]
fn a_link_code_leaves_the_screen_once_it_is_used() {
    let (server, laptop, phone) = (TestServer::start(), User::default(), User::default());
    let mut window = laptop.open(&format!("--server {}", server.url()));
    window.shows("> Play a friend");
    window.press(&format!("{UP}\r"));
    window.shows("Sign out other devices");
    window.press(&format!("{DOWN}{UP}\r"));
    let code = window.shows("/link#").split_once("/link#").unwrap().1[..10].to_owned();
    phone.run(&format!("link {code} --server {}", server.url()), "");
    window.shows("Linked.");
}
