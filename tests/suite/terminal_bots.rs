//! `noughts bot`, with programs written in the shell's language and in Python.

use std::process::Command;

use noughts_tests::eventually;
use noughts_tests::peer::{Peer, text};
use noughts_tests::process::{Process, Signal, program_path, repository};
use noughts_tests::relay::Relay;
use noughts_tests::server::TestServer;
use noughts_tests::terminal::User;
use serde_json::{Value, json};

/// Copies each line to standard error, and plays the first legal move.
const FIRST_LEGAL: &str =
    r#"while read -r line; do printf '%s\n' "$line" >&2; rest=${line#*\"legal\":?\"}; echo "${rest%%\"*}"; done"#;

fn server() -> TestServer {
    // The first use builds it, which can take longer than the server keeps a silent player.
    program_path("noughts");
    TestServer::start()
}

fn room(server: &TestServer, mut options: Value) -> (Peer, String) {
    options["type"] = "create".into();
    let host = server.player("Ada").enter(options);
    let link = format!("{}/r/{}", server.url(), host.code);
    (host, link)
}

fn command(user: &User, words: &str) -> Command {
    let mut command = user.command(&format!("bot {words} --"));
    command.env("PATH", std::env::var_os("PATH").unwrap());
    command
}

fn script(user: &User, words: &str, script: &str) -> Process {
    Process::start(command(user, words).args(["sh", "-c", script]))
}

/// Makes each move when it is the host's turn.
fn play(host: &mut Peer, moves: &str) {
    for notation in moves.split_whitespace() {
        let ply = host.until(|state| state["turn"] == "x")["ply"].as_u64();
        host.send(host.moving(notation));
        host.until(|state| state["ply"].as_u64() > ply);
    }
}

fn last_question(bot: &Process, count: usize) -> Value {
    eventually("a question", || bot.stderr().matches('\n').count() >= count);
    serde_json::from_str(bot.stderr().lines().nth(count - 1).unwrap()).unwrap()
}

#[test]
fn moves_are_whole_after_missed_states_a_reconnection_and_a_take_back() {
    let (server, user) = (server(), User::default());
    let relay = Relay::to(server.port);
    let (mut host, _) = room(&server, json!({"variant": "gomoku", "opening": "swap2"}));
    let bot = script(&user, &format!("http://127.0.0.1:{}/r/{}", relay.port, host.code), FIRST_LEGAL);
    host.until(|state| state["status"] == "playing");
    eventually("the bot to be seated", || bot.stdout().contains("playing as sh, against Ada"));
    relay.black_hole();
    play(&mut host, "h8 a1 i8");
    relay.cut();
    let asked = last_question(&bot, 1);
    assert_eq!((&asked["type"], &asked["seat"]), (&json!("state"), &json!("o")));
    assert_eq!((&asked["moves"], &asked["legal"]), (&json!(["h8", "a1", "i8"]), &json!(["black", "white", "add_two"])));

    play(&mut host, "c3");
    let state = host.until(|state| state["ply"] == 5);
    host.send(json!({"type": "offer", "what": "takeback", "round": 1, "ply": state["ply"]}));
    host.until(|state| state["ply"] == 3);
    play(&mut host, "d4");
    assert_eq!(last_question(&bot, 3)["moves"], json!(["h8", "a1", "i8", "d4"]));
}

#[test]
fn a_late_answer_is_not_played_in_the_rematch() {
    let (server, user) = (server(), User::default());
    let (mut host, link) = room(&server, json!({"clock": {"initial_ms": 2000, "increment_ms": 0}}));
    let gate = user.home().join("gate");
    let slow = "read l; echo a1; read l; until [ -e GATE ]; do sleep 0.05; done; echo a2; read l; echo b1; read l";
    let mut bot = script(&user, &link, &slow.replace("GATE", gate.to_str().unwrap()));
    play(&mut host, "b2 c3");
    assert_eq!(host.until(|state| state["status"] == "over")["result"]["winner"], "x");
    host.send(json!({"type": "rematch", "round": 1}));
    host.until(|state| state["round"] == 2);
    std::fs::write(gate, "").unwrap();
    assert_eq!(host.until(|state| state["ply"] == 1)["last"], "b1");
    host.send(json!({"type": "leave"}));
    assert!(bot.finish().success(), "{}", bot.stderr());
}

#[test]
fn a_bad_program_is_named_and_keeps_its_seat() {
    let (server, user) = (server(), User::default());
    let (mut host, link) = room(&server, json!({"first": "o"}));
    for (program, cause) in [
        ("read l; echo z9; read l", "sh answered \"z9\""),
        ("read l; echo black; read l", "sh answered \"black\""),
        ("read l; exit 3", "exit status: 3"),
        ("read l; yes | tr -d '\\n'", "more than 4096 bytes"),
    ] {
        let mut bot = script(&user, &link, program);
        assert_eq!(bot.finish().code(), Some(1));
        assert!(bot.stderr().contains(cause), "{}", bot.stderr());
    }
    let _mended = script(&user, &link, FIRST_LEGAL);
    assert_eq!(host.until(|state| state["ply"] == 1)["status"], "playing");
}

#[test]
fn a_signal_ends_the_program_and_its_children() {
    let server = server();
    for signal in [Signal::INT, Signal::TERM] {
        let (user, (_host, link)) = (User::default(), room(&server, json!({})));
        let mut bot = script(&user, &link, "trap '' INT TERM; sleep 30 & wait");
        bot.wait_for("playing as");
        let started = std::time::Instant::now();
        bot.signal(signal);
        // This waits for the end of standard error, which they hold open for as long as they live.
        assert!(bot.finish().success() && started.elapsed().as_secs() < 20);
    }
}

#[test]
fn an_engine_is_told_its_terms_and_helped_through_swap2() {
    let (server, user) = (server(), User::default());
    let clock = json!({"initial_ms": 60_000, "increment_ms": 0});
    let (mut host, link) = room(&server, json!({"variant": "renju", "opening": "swap2", "clock": clock}));
    let engine = "while read -r l; do echo $l >&2; case $l in *START*) echo OK;; SWAP2BOARD) echo UNKNOWN;; \
        BOARD) read l; echo DEBUG hm; echo MESSAGE sure; echo 1,0;; esac; done";
    let bot = script(&user, &format!("{link} --gomocup"), engine);
    play(&mut host, "h8 a1 i8");
    assert_eq!(host.until(|state| state["opening_step"].is_null())["first"], "o");
    play(&mut host, "c3");
    assert_eq!(host.until(|state| state["ply"] == 5)["last"], "b15");
    for said in ["INFO rule 4\n", "INFO timeout_match 60000\n", "INFO timeout_turn 2", "INFO time_left 5", "sure\n"] {
        eventually(said, || bot.stderr().contains(said));
    }
}

#[test]
#[ignore = "needs Python"]
fn the_example_and_the_brain_under_a_managers_name_play_a_swap2_event() {
    let (server, user) = (server(), User::default());
    let engine = user.home().join("engine");
    std::os::unix::fs::symlink(program_path("noughts"), &engine).unwrap();
    let clock = json!({"initial_ms": 10_000, "increment_ms": 0});
    let options = json!({"format": "round_robin", "variant": "gomoku", "opening": "swap2", "games": 2, "clock": clock});
    let event = run_event(&server, options, |link| {
        let example = repository().join("examples/bot.py");
        vec![
            Process::start(command(&user, link).arg("python3").arg(example)),
            Process::start(command(&user, &format!("{link} --gomocup")).arg(&engine)),
        ]
    });
    let rows = &event["standings"];
    assert_eq!(json!([rows[0]["name"], rows[0]["wins"], rows[1]["name"]]), json!(["engine", 2, "bot"]));
}

#[test]
#[ignore = "slow"]
fn thirty_bots_on_one_computer_play_twenty_games_a_pairing_and_none_is_forfeited() {
    let (server, user) = (server(), User::default());
    let options = json!({"format": "swiss", "rounds": 1, "variant": "classic", "games": 20});
    let event = run_event(&server, options, |link| {
        (1..=30).map(|pupil| script(&user, &format!("{link} --name Pupil{pupil}"), FIRST_LEGAL)).collect()
    });
    let rows = event["standings"].as_array().unwrap();
    assert_eq!(rows.len(), 30);
    for row in rows {
        let games: u64 = ["wins", "losses", "draws"].iter().map(|kind| row[kind].as_u64().unwrap()).sum();
        assert_eq!((games, &row["forfeit_losses"]), (20, &json!(0)), "{row}");
    }
}

/// Starts an event once its bots have entered, and gives it as it finished.
fn run_event(server: &TestServer, mut options: Value, start_bots: impl Fn(&str) -> Vec<Process>) -> Value {
    (options["type"], options["pause_ms"]) = ("create_event".into(), 0.into());
    let mut organiser = server.player("Teacher");
    let code = text(&organiser.ask(options)["code"]);
    let mut bots = start_bots(&format!("{}/e/{code}", server.url()));
    organiser.until_event(|event| event["entrants"] == bots.len());
    organiser.send(json!({"type": "manage_event", "action": "start"}));
    // Many games outlast one deadline on a busy machine, so each wait is only for some news.
    let said = || bots.iter().map(Process::stdout).collect::<String>();
    while let Some(so_far) = Some(said()).filter(|text| !text.contains("Finished.")) {
        eventually("a bot to say more", || said() != so_far);
    }
    bots.iter_mut().for_each(|bot| assert!(bot.finish().success(), "{}{}", bot.stdout(), bot.stderr()));
    server.get(&format!("/api/events/{code}")).1
}

#[test]
fn every_position_with_a_move_has_a_best_one() {
    let best = |words: &str| {
        let analysis = User::default().run(&format!("analyze --json {words}"), "");
        serde_json::from_str::<Value>(&analysis).unwrap()["best"].clone()
    };
    assert_eq!(best("a1 a2 b1 b2"), "c1");
    assert!(best("--variant renju h8 i9 j10").is_string());
    assert!(best("a1 a2 b1 b2 c1").is_null());
}
