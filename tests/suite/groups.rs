//! Players' keys, and groups over a term: on each store, across kills, and in the operator's commands.

use noughts_tests::peer::{Peer, play, text};
use noughts_tests::process::{Process, Signal};
use noughts_tests::server::{ServerProcess, Site, TestServer, get_as};
use noughts_tests::services::Backends;
use noughts_tests::{QUICK_WIN, count, eventually};
use serde_json::{Value, json};

use crate::events::{manage, seat};

struct Class {
    teacher: Peer,
    code: String,
    /// Each has `id`, `name` and `key`.
    cards: Vec<Value>,
}

impl Class {
    fn of(site: &Site, names: &[&str]) -> Class {
        let mut teacher = site.player("Teacher");
        let code = text(&teacher.ask(json!({"type": "create_group", "name": "4b"}))["code"]);
        let mut class = Class { teacher, code, cards: Vec::new() };
        class.cards = class.manage(json!({"action": "add", "names": names}))["keys"].as_array().unwrap().clone();
        class
    }

    fn manage(&mut self, mut request: Value) -> Value {
        (request["type"], request["code"], request["ref"]) = (json!("manage_group"), json!(self.code), json!(1));
        self.teacher.ask(request)
    }

    fn read(&self, site: &Site, tail: &str) -> Value {
        get_as(site.port, &format!("/api/groups/{}{tail}", self.code), &self.teacher.token).1
    }

    /// Each row's name, rounded rating and games.
    fn ladder(&self, site: &Site) -> Value {
        let rows = self.read(site, "")["ladders"]["infinite"].as_array().cloned().unwrap_or_default();
        rows.iter().map(|row| json!([row["name"], row["rating"].as_f64().unwrap().round(), row["games"]])).collect()
    }

    fn create_event(&mut self) -> String {
        let create =
            json!({"type": "create_event", "group": self.code, "format": "knockout", "games": 1, "name": "Lesson"});
        text(&self.teacher.ask(create)["code"])
    }

    /// The first two pupils play one game on computers that they have never used, and the first of them wins.
    fn lesson(&mut self, site: &Site) -> [Peer; 2] {
        let code = self.create_event();
        let pupils = [0, 1].map(|index| {
            let mut pupil = sign_in(site, &self.cards[index]["key"]);
            assert_eq!(
                pupil.heard[0]["events"][0],
                json!({"code": code, "name": "Lesson", "is_organiser": false, "group": self.code})
            );
            assert_eq!(pupil.ask(json!({"type": "join_event", "code": code}))["type"], "event_joined");
            pupil
        });
        self.teacher.ask(manage("start"));
        let mut pair = seat(pupils);
        let moves = if pair[0].id == self.cards[0]["id"] { QUICK_WIN } else { "a3 a1 b3 b1 a2 c1" };
        play(&mut pair, moves);
        self.teacher.until_event(|event| event["code"] == code && event["status"] == "finished");
        pair
    }
}

fn hello(site: &Site, field: &str, secret: &Value) -> Value {
    Peer::connect(site.port).ask(json!({"type": "hello", "protocol": 1, field: secret}))
}

fn sign_in(site: &Site, key: &Value) -> Peer {
    let mut device = Peer::connect(site.port);
    let welcome = device.ask(json!({"type": "hello", "protocol": 1, "link_code": key}));
    (device.id, device.token) = (text(&welcome["player"]["id"]), text(&welcome["token"]));
    device
}

fn a_key_lasts_until_it_is_voided(a: &Site, b: &Site) {
    let mut ada = a.player("Ada");
    let new_key = |device: &mut Peer| device.ask(json!({"type": "link", "lasting": true}))["code"].clone();
    let (old, key) = (new_key(&mut ada), new_key(&mut ada));
    assert_eq!(hello(b, "link_code", &old)["cause"], "wrong_key");
    let mut devices: Vec<_> = (0..21).map(|_| sign_in(b, &key)).collect();
    assert_eq!(devices[0].closed(), Some(1008));
    let welcome = devices[1].ask(json!({"type": "refresh"}));
    assert_eq!((&welcome["other_devices"], &welcome["has_key"]), (&json!(20), &json!(true)));

    assert_eq!(devices[1].ask(json!({"type": "sign_out"}))["type"], "signed_out");
    let mut last = sign_in(a, &key);
    assert_eq!(last.ask(json!({"type": "unlink"}))["has_key"], false);
    assert_eq!(hello(a, "link_code", &key)["error"], "bad_link_code");
    let key = new_key(&mut last);
    last.ask(json!({"type": "erase"}));
    assert_eq!(hello(b, "link_code", &key)["error"], "bad_link_code");
}

fn a_term_goes_by(a: &Site, b: &Site) {
    let mut class = Class::of(a, &["Zofia", "=Kuba", "Absent"]);
    class.lesson(b);
    assert_eq!(class.ladder(b), json!([["Zofia", 1662.0, 1], ["=Kuba", 1338.0, 1]]));
    let [mut pupil, _] = class.lesson(a);
    let ladder = class.ladder(a);
    assert_eq!(ladder, json!([["Zofia", 1720.0, 2], ["=Kuba", 1280.0, 2]]));
    let page = class.read(b, "");
    let (best, latest) = (&page["ladders"]["infinite"][0], &page["events"][0]);
    assert_eq!((&best["history"], &best["is_uncertain"]), (&json!([1662, 1720]), &json!(true)));
    assert_eq!((&latest["winners"], &page["last_settings"]["format"]), (&json!(["Zofia"]), &json!("knockout")));
    let day = &text(&latest["created_at"])[..10];
    let register = text(&class.read(b, "/ladder.csv"));
    assert!(
        register.ends_with(&format!("{day} Lesson\r\nZofia,1720,2,2,2\r\n'=Kuba,1280,2,0,0\r\nAbsent,,0,,\r\n")),
        "{register}"
    );
    let shared = a.get(&format!("/api/events/{}", text(&latest["id"]))).1.to_string();
    assert!(!shared.contains(&class.code) && !shared.contains("Absent"));

    // Leaving and coming back is no way to a new rating, and nobody's going changes another's.
    assert_eq!(pupil.ask(json!({"type": "leave_group", "code": class.code, "ref": 1}))["type"], "ack");
    assert_eq!(get_as(a.port, &format!("/api/groups/{}", class.code), &pupil.token).0, 404);
    assert_eq!(class.ladder(a).as_array().unwrap().len(), 1);
    pupil.ask(json!({"type": "join_group", "code": class.code}));
    assert_eq!(class.ladder(a), ladder);
    sign_in(b, &class.cards[1]["key"]).ask(json!({"type": "erase"}));
    assert_eq!(class.ladder(a), json!([ladder[0]]));

    class.teacher.ask(json!({"type": "erase"}));
    assert_eq!(hello(b, "link_code", &class.cards[2]["key"])["error"], "bad_link_code");
    assert_eq!(b.player("Late").refusal(json!({"type": "join_group", "code": class.code})), "room_not_found");
}

fn a_member_is_challenged(a: &Site, b: &Site) {
    let class = Class::of(a, &["Zofia", "Kuba"]);
    let challenge = json!({"type": "challenge", "code": class.code, "player": class.cards[1]["id"], "ref": 1});
    assert_eq!(a.player("Stranger").create().refusal(challenge.clone()), "not_found");
    let mut zofia = sign_in(a, &class.cards[0]["key"]).create();
    assert_eq!(zofia.ask(challenge)["type"], "ack");
    let kuba = sign_in(b, &class.cards[1]["key"]);
    let challenges = &kuba.heard[0]["challenges"];
    assert_eq!(
        *challenges,
        json!([{"code": zofia.code, "from": {"id": zofia.id, "name": "Zofia"}, "variant": "infinite"}])
    );
    assert_eq!(kuba.join(&zofia.code).ask(json!({"type": "refresh"}))["challenges"], json!([]));
}

#[test]
fn keys_and_groups_on_one_node() {
    let server = TestServer::start();
    a_key_lasts_until_it_is_voided(&server, &server);
    a_term_goes_by(&server, &server);
    a_member_is_challenged(&server, &server);
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn keys_and_groups_on_two_nodes() {
    let backends = Backends::start();
    let (a, b) = (backends.node(&[]), backends.node(&[]));
    a_key_lasts_until_it_is_voided(&a, &b);
    a_term_goes_by(&a, &b);
    a_member_is_challenged(&a, &b);

    // Both nodes find the same event unrated, and only one may count it.
    let mut class = Class::of(&a, &["Zofia", "Kuba"]);
    class.lesson(&b);
    let ladders = std::thread::scope(|scope| {
        [&a, &b].map(|node| scope.spawn(|| class.ladder(node))).map(|it| it.join().unwrap())
    });
    assert_eq!(ladders, [(); 2].map(|()| json!([["Zofia", 1662.0, 1], ["Kuba", 1338.0, 1]])));
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn a_group_moves_to_postgres_whole() {
    let (backends, mut lone) = (Backends::start(), ServerProcess::start(&[]));
    let mut class = Class::of(&lone, &["Zofia", "Kuba"]);
    class.lesson(&lone);
    let before = ["", "/ladder.csv"].map(|tail| class.read(&lone, tail));
    lone.stop(Signal::TERM);
    for _ in 0..2 {
        Process::output_of(
            &mut lone.command(&["import", "--postgres", &backends.postgres_url(backends.postgres_port)]),
            "",
        );
    }
    let node = backends.node(&[]);
    assert_eq!(["", "/ladder.csv"].map(|tail| class.read(&node, tail)), before);
    assert_eq!(
        sign_in(&node, &class.cards[0]["key"]).refusal(json!({"type": "join", "code": class.code})),
        "code_is_group"
    );
}

#[test]
fn an_event_is_rated_once_though_the_server_dies_at_its_finish() {
    let mut server = ServerProcess::start(&[]);
    let mut class = Class::of(&server, &["Zofia", "Kuba"]);
    class.lesson(&server);
    for _ in 0..2 {
        server.crash_and_restart();
        assert_eq!(class.ladder(&server), json!([["Zofia", 1662.0, 1], ["Kuba", 1338.0, 1]]));
    }
}

#[test]
fn only_members_enter_and_one_who_is_removed_is_out_of_the_event() {
    let server = TestServer::start();
    let mut class = Class::of(&server, &[]);
    let (code, mut ada) = (class.create_event(), server.player("Ada"));
    let enter = json!({"type": "join_event", "code": code});
    assert_eq!(ada.ask(enter.clone())["cause"], "members_only");
    assert_eq!(ada.refusal(json!({"type": "join_event", "code": class.code})), "code_is_group");
    assert_eq!(ada.refusal(json!({"type": "join_group", "code": code})), "code_is_event");
    ada.ask(json!({"type": "join_group", "code": class.code}));
    assert_eq!(ada.ask(enter.clone())["type"], "event_joined");
    assert_eq!(class.manage(json!({"action": "rename", "player": ada.id, "name": "X"}))["cause"], "not_a_made_player");
    class.manage(json!({"action": "remove", "player": ada.id}));
    ada.until_event(|event| event["entrants"] == 0 && event["members_only"] == true);
    assert_eq!(ada.refusal(enter), "not_allowed");
    class.manage(json!({"action": "delete"}));
    ada.until_event(|event| event["status"] == "finished");
}

#[test]
fn a_request_that_is_sent_again_gives_the_same_group_and_the_same_cards() {
    let server = TestServer::start();
    let mut class = Class::of(&server, &[]);
    let create = json!({"type": "create_group", "name": "Club", "key": 7});
    assert_eq!(class.teacher.ask(create.clone()), class.teacher.ask(create));
    let add = json!({"action": "add", "names": ["Sam", "Sam"], "key": 7});
    let cards = class.manage(add.clone());
    assert_eq!(class.manage(add), cards);
    assert_ne!(cards["keys"][0]["key"], cards["keys"][1]["key"]);
    assert_eq!(class.manage(json!({"action": "add", "names": ["Bo", " "]}))["error"], "bad_name");
    assert_eq!(class.read(&server, "")["members"].as_array().unwrap().len(), 2);
}

#[test]
fn each_limit_is_a_clear_refusal() {
    let server = TestServer::start();
    let mut class = Class::of(&server, &["a"; 512]);
    assert_eq!(class.manage(json!({"action": "add", "names": ["b"]}))["cause"], "group_full");
    assert_eq!(server.player("Late").ask(json!({"type": "join_group", "code": class.code}))["cause"], "group_full");
    let create = json!({"type": "create_group", "name": "Club"});
    for _ in 1..20 {
        class.code = text(&class.teacher.ask(create.clone())["code"]);
    }
    assert_eq!(class.teacher.ask(create.clone())["cause"], "too_many_own_groups");
    assert_eq!(class.manage(json!({"action": "add", "names": vec!["a"; 489]}))["cause"], "too_many_made_players");
    let causes: Vec<_> = (20..=100).map(|_| server.player("Teacher").ask(create.clone())["cause"].clone()).collect();
    assert_eq!(causes.iter().position(|cause| cause == "too_many_today"), Some(80));
}

#[test]
fn a_class_that_mistypes_still_signs_in_but_guessing_is_cut_off() {
    let server = TestServer::with(|config| config.limits.unknown_codes_per_minute = count(1));
    let class = Class::of(&server, &["Zofia"]);
    for typo in
        ["22222222222", "22222222222O", "2222 2222 2222", "2222 2222 2223"].into_iter().chain(["2222222222A2"; 50])
    {
        assert_eq!(hello(&server, "link_code", &json!(typo))["error"], "bad_link_code");
    }
    sign_in(&server, &class.cards[0]["key"]);
    let guesses = [json!("222222222224"), class.cards[0]["key"].clone()];
    assert_eq!(guesses.map(|key| text(&hello(&server, "link_code", &key)["error"])), ["bad_link_code", "rate_limited"]);
}

#[test]
fn a_group_that_nobody_uses_for_400_days_goes_with_the_players_that_it_made() {
    let server = TestServer::start();
    let [old, recent] = [(); 2].map(|()| Class::of(&server, &["Zofia"]));
    let database = rusqlite::Connection::open(server.database()).unwrap();
    for (class, days) in [(&recent, 399), (&old, 400)] {
        let age = "UPDATE groups SET used_at = used_at - ?2 * 86400000 WHERE code = ?1";
        database.execute(age, rusqlite::params![class.code, days]).unwrap();
    }
    let count_groups = || database.query_row("SELECT count(*) FROM groups", [], |row| row.get::<_, i64>(0)).unwrap();
    eventually("the clean-up", || count_groups() == 1);
    assert_eq!(hello(&server, "link_code", &old.cards[0]["key"])["error"], "bad_link_code");
    sign_in(&server, &recent.cards[0]["key"]);
}

#[test]
fn the_operator_finds_a_group_and_closes_it() {
    let server = TestServer::start();
    let class = Class::of(&server, &["Zofia"]);
    let admin = |words: &[&str]| -> Value {
        serde_json::from_str(&Process::output_of(&mut server.command(&[&["admin", "--json"], words].concat()), ""))
            .unwrap()
    };
    let group = |is_organiser| json!([{"code": class.code, "name": "4b", "is_organiser": is_organiser}]);
    assert_eq!(admin(&["find", "4B"]), json!([{"id": class.teacher.id, "name": "Teacher", "groups": group(true)}]));
    assert_eq!((&admin(&["find", "zof"])[0]["groups"], &admin(&["stats"])["groups"]), (&group(false), &json!(1)));
    let mut pupil = sign_in(&server, &class.cards[0]["key"]);
    admin(&["close", &class.code]);
    assert_eq!((pupil.closed(), admin(&["find", "zof"])), (Some(1008), json!([])));
}

#[test]
fn a_member_has_one_name_in_the_group_and_in_its_events() {
    let server = TestServer::start();
    let (mut class, mut namesake) = (Class::of(&server, &[]), server.player("sam"));
    namesake.ask(json!({"type": "join_group", "code": class.code}));
    class.manage(json!({"action": "add", "names": ["Sam", "Sam (2)"]}));
    let members = class.read(&server, "")["members"].clone();
    assert_eq!([0, 1, 2].map(|index| text(&members[index]["name"])), ["sam (3)", "Sam", "Sam (2)"]);
    namesake.ask(json!({"type": "join_event", "code": class.create_event()}));
    assert_eq!(namesake.until_event(|_| true)["me"]["name"], "sam (3)");
}
