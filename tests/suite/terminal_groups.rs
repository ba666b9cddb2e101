//! Keys and groups, from `noughts`.

use noughts_tests::eventually;
use noughts_tests::server::TestServer;
use noughts_tests::terminal::{User, printed};
use serde_json::Value;

const DOWN: &str = "\x1b[B";
const UP: &str = "\x1b[A";

fn json(user: &User, words: &str) -> Value {
    serde_json::from_str(&user.run(&format!("{words} --json"), "")).unwrap()
}

fn text(value: &Value) -> String {
    value.as_str().unwrap().to_owned()
}

fn new_key(user: &User, server: &TestServer, flags: &str) -> String {
    text(&json(user, &format!("key --server {} {flags}", server.url()))["code"])
}

/// A teacher, and the code of their group.
fn class(server: &TestServer) -> (User, String) {
    let teacher = User::default();
    let said = teacher.run(&format!("group create Class 4b --name Teacher --json --server {}", server.url()), "");
    (teacher, text(&printed(&said, "group_joined")["code"]))
}

fn add(teacher: &User, list: impl AsRef<[u8]>, flags: &str) -> String {
    let file = teacher.home().join("class.csv");
    std::fs::write(&file, list).unwrap();
    format!("group add {} {flags}", file.display())
}

/// Adds two pupils, and signs a terminal in with each card.
fn ada_and_bo(teacher: &User, server: &TestServer) -> [User; 2] {
    let cards = json(teacher, &add(teacher, "Ada\nBo\n", "--yes"));
    [0, 1].map(|index| {
        let pupil = User::default();
        pupil.run(&format!("link {} --server {}", text(&cards["keys"][index]["key"]), server.url()), "");
        pupil
    })
}

fn members(user: &User) -> Vec<String> {
    json(user, "group show")["members"].as_array().unwrap().iter().map(|member| text(&member["name"])).collect()
}

#[test]
fn a_key_works_in_any_spelling_until_a_newer_one_or_unlink_voids_it() {
    let (server, ada) = (TestServer::start(), User::default());
    let (key, url) = (new_key(&ada, &server, "--name Ada"), server.url());
    let spaced = format!("{} {}-{}", &key[..4], &key[4..8], &key[8..]).to_lowercase();
    for words in [
        format!("link {key} --server {url}"),
        format!("join {spaced} --server {url}"),
        format!("join {url}/link#{key}"),
    ] {
        assert!(User::default().run(&words, "").contains("You are now Ada"), "{words}");
    }
    let mistyped = User::default().failure(&format!("join {} --server {url}", &key[1..]));
    assert!(mistyped.contains("this has 11") && !mistyped.contains(&key[1..]), "{mistyped}");

    assert!(ada.failure("key").contains("stops working"));
    let newer = new_key(&ada, &server, "--yes");
    assert!(User::default().failure(&format!("link {key} --server {url}")).contains("can't link"));
    assert!(ada.failure("sign-out").contains("Your key brings back"));
    assert!(ada.failure("unlink").contains("--yes"));
    assert!(ada.run("unlink --yes", "").contains("Your key is void"));
    assert!(User::default().failure(&format!("link {newer} --server {url}")).contains("can't link"));
}

#[test]
fn the_menu_shows_a_key_and_takes_one() {
    let (server, laptop, school) = (TestServer::start(), User::default(), User::default());
    let mut window = laptop.open(&format!("--name Ada --server {}", server.url()));
    window.shows("> Play a friend");
    window.press(&format!("{UP}\r"));
    window.shows("Keep my record");
    window.press(&format!("{DOWN}\r"));
    let key = window.shows("Any key goes back").split_once("/link#").unwrap().1[..12].to_owned();

    let mut window = school.open(&format!("--server {}", server.url()));
    window.shows("> Play a friend");
    window.press(&format!("{}\r", key.to_lowercase()));
    window.shows("(y/n)");
    window.press("y");
    window.shows("You are now Ada");
}

#[test]
fn a_visit_writes_no_file_and_ends_signed_out() {
    let (server, ada, library) = (TestServer::start(), User::default(), User::default());
    let (key, visit) = (new_key(&ada, &server, "--name Ada"), format!("--visit --server {}", server.url()));
    library.run(&format!("create --computer easy {visit}"), &format!("{key}\nresign\n"));
    library.run(&format!("play {visit}"), &format!("{key}\na1\nb1\nresign\n"));
    assert!(ada.run("profile", "").contains("Ada: 0 wins, 1 loss"));

    let mut window = library.open(&visit);
    window.shows("Your key:");
    window.press(&format!("{key}\r"));
    window.shows("Ada   http");
    window.press("q");
    assert!(window.ends_tidily() && !window.text().contains(&key));
    assert_eq!(std::fs::read_dir(library.home()).unwrap().count(), 0);
    assert_eq!(printed(&ada.run("create --json", "leave\n"), "welcome")["other_devices"], 0);
}

#[test]
fn a_teacher_is_given_a_key_with_their_first_group_only() {
    let (server, teacher) = (TestServer::start(), User::default());
    let first = teacher.run(&format!("group create Class 4b --server {}", server.url()), "");
    assert!(!teacher.run("group create Chess club", "").contains("Key:"));
    let at_home = User::default();
    at_home.run(&format!("link {}", first.lines().find(|line| line.contains("/link#")).unwrap()), "");
    assert_eq!(at_home.run("group list", "").matches("(you organise it)").count(), 2);
    assert!(at_home.failure("group show").contains("Say which group"));
    let shown = at_home.command("group show").arg("chess CLUB").output().unwrap();
    assert!(String::from_utf8(shown.stdout).unwrap().starts_with("Chess club (group"));
}

#[test]
fn a_class_list_is_shown_before_it_is_added() {
    let server = TestServer::start();
    let (teacher, code) = class(&server);
    let list = "No;First name;Surname\r\n1;Zoë;Smith\r\n;;\r\n2;Sam;Lee\r\n3;Sam;Lee\r\n";
    let unasked = teacher.command(&add(&teacher, list, "")).output().unwrap();
    let said = String::from_utf8(unasked.stderr).unwrap();
    assert!(!unasked.status.success() && said.contains("Sam Lee (2)") && said.contains("add --yes"), "{said}");
    assert!(teacher.run(&add(&teacher, list, "--dry-run"), "").contains("No First name Surname: a heading"));
    assert!(members(&teacher).is_empty());

    let mut window = teacher.open(&add(&teacher, list, ""));
    window.shows("Add 3 players to Class 4b?");
    window.press("y\r");
    assert_eq!(window.shows("shown only once").matches("Key: ").count(), 3);
    let cards = teacher.run(&format!("group add {code} - --yes"), "Zoë Smith\nKim Park\n");
    assert!(cards.contains("Kim Park\n  Key: ") && !cards.contains("Zoë"), "{cards}");
    assert_eq!(members(&teacher), ["Zoë Smith", "Sam Lee", "Sam Lee (2)", "Kim Park"]);
}

#[test]
fn a_list_that_is_not_text_is_refused_with_the_cure() {
    let server = TestServer::start();
    let (teacher, _) = class(&server);
    for file in [&b"Zo\xeb\n"[..], b"PK\x03\x04\x14\0\0\0"] {
        assert!(teacher.failure(&add(&teacher, file, "--yes")).contains("CSV UTF-8"));
    }
    let utf16: Vec<u8> = "\u{feff}Zoë\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(json(&teacher, &add(&teacher, utf16, "--yes"))["keys"][0]["name"], "Zoë");
}

#[test]
fn a_list_that_is_longer_than_one_message_arrives_whole() {
    let server = TestServer::unlimited();
    let (teacher, _) = class(&server);
    let names: Vec<_> = ('一'..).take(100).map(|last| format!("{}{last}", "林".repeat(30))).collect();
    let cards = json(&teacher, &add(&teacher, names.join("\n"), "--yes"));
    assert_eq!(cards["keys"].as_array().unwrap().len(), 100);
    assert_eq!(members(&teacher), names);
}

#[test]
fn an_organiser_replaces_a_card_renames_removes_and_deletes() {
    let server = TestServer::start();
    let (teacher, code) = class(&server);
    let [ada, bo] = ada_and_bo(&teacher, &server);
    assert!(ada.failure("group close-entry").contains("organiser"));
    let key = text(&json(&teacher, "group new-key ada")["keys"][0]["key"]);
    assert!(ada.failure("group show").contains("signed out"));
    teacher.run(&format!("group rename {code} Ada --to Adelaide"), "");
    assert!(ada.run(&format!("link {key} --server {}", server.url()), "").contains("You are now Adelaide"));

    User::default().run(&format!("join {code} --name Bo --server {}", server.url()), "");
    assert_eq!(members(&teacher), ["Adelaide", "Bo", "Bo (2)"]);
    assert!(teacher.failure("group remove Cy").contains("no member called \"Cy\""));
    let id = text(&json(&teacher, "group show")["members"][1]["id"]);
    assert!(teacher.failure(&format!("group remove {id}")).contains("erased for good"));
    teacher.run(&format!("group remove {id} --yes"), "");
    assert!(bo.failure("group show").contains("signed out"));

    assert!(teacher.failure("group delete").contains("Delete Class 4b for good"));
    assert_eq!(members(&teacher), ["Adelaide", "Bo"]);
    teacher.run("group delete --yes", "");
    assert!(teacher.run("group list", "").contains("You are in no group"));
}

#[test]
fn a_groups_code_or_link_joins_it_while_entry_is_open() {
    let (server, cy, di) = (TestServer::start(), User::default(), User::default());
    let (teacher, code) = class(&server);
    let link = format!("{}/c/{code}", server.url());
    assert!(cy.failure(&format!("watch {link} --name Cy")).contains("noughts group join"));
    let page = cy.run(&format!("join {link}"), "");
    assert!(page.contains("Class 4b") && page.contains("400 days") && page.contains("noughts key"), "{page}");
    assert!(!cy.run(&format!("join {code}"), "").contains("noughts key"));
    teacher.run(&format!("join {code}"), "");
    assert_eq!(members(&teacher), ["Cy"]);

    teacher.run("group close-entry", "");
    assert!(di.failure(&format!("group join {link} --name Di")).contains("no new members"));
    assert!(cy.failure("group leave").contains("couldn't join again"));
    teacher.run("group open-entry", "");
    cy.run("group leave", "");
    let mut window = di.open("");
    window.shows("> Play a friend");
    window.press(&format!("{code}\r"));
    window.shows("1 member");
    assert_eq!(members(&teacher), ["Di"]);
}

#[test]
fn members_find_the_lesson_and_the_next_has_its_settings() {
    let server = TestServer::start();
    let (teacher, group) = class(&server);
    let [ada, bo] = ada_and_bo(&teacher, &server);
    let settings = "--format knockout --games 1 --variant classic --clock 3+1 --json";
    let first = teacher.run(&format!("event create --group {group} {settings}"), "quit\n");
    let code = text(&printed(&first, "event_joined")["code"]);
    assert!(ada.run("group show", "").contains(&format!("hasn't started. To enter: noughts join {code}")));
    ada.open("").shows("Play in Classic knockout");

    // Whoever starts, Ada's row is made and Bo's squares make none.
    let mut games = [ada.start("resume", "a1\nb1\nc1\n"), bo.start("resume", "a2\nb2\na3\n")];
    eventually("two entrants", || server.get(&format!("/api/events/{code}")).1["entrants"] == 2);
    teacher.run(&format!("event start {code}"), "");
    assert!(games.iter_mut().all(|game| game.finish().success()));
    eventually("the ladder", || {
        bo.run("group show", "").contains("1. Ada: 1662 (uncertain), 1 game; it went 1500, 1662")
    });
    assert!(bo.run("group show", "").contains("Classic knockout, won by Ada"));
    assert!(teacher.run("group csv", "").contains("Bo,1338,1,"));
    assert!(teacher.run("group csv --semicolons", "").contains("Bo;1338;1;"));
    let mut window = bo.open("");
    window.shows("Groups and ladders");
    window.press(&format!("{}\r", UP.repeat(6)));
    assert!(window.shows("1662?").contains('█'));

    let next = |flags: &str| printed(&teacher.run(&format!("group event --json {flags}"), "quit\n"), "event");
    let (same, changed) = (next(""), next("--format swiss --rounds 3"));
    for setting in ["format", "games", "variant", "clock", "name"] {
        assert!(!same[setting].is_null() && same[setting] == printed(&first, "event")[setting], "{setting}: {same}");
    }
    assert_eq!((&changed["name"], &changed["clock"]), (&"Classic Swiss".into(), &same["clock"]));
}

#[test]
fn a_challenge_waits_for_its_member() {
    let server = TestServer::start();
    let (teacher, _) = class(&server);
    let [ada, bo] = ada_and_bo(&teacher, &server);
    assert!(ada.failure("group challenge Ada").contains("That is you"));
    let mut game = ada.start("group challenge bo --variant classic", "a1\nb1\nc1\n");
    game.wait_for("Bo will find your challenge");
    assert!(bo.run("resume --list", "").contains("Ada challenges you (Classic"));
    bo.open("").shows("Ada challenges you");
    assert!(bo.run("resume", "a2\nb2\n").contains("Ada wins"));
    assert!(game.finish().success());
}
