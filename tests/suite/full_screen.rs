//! `noughts` on a pseudo-terminal.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::panic::AssertUnwindSafe;

use noughts_tests::eventually;
use noughts_tests::peer::{play, text};
use noughts_tests::process::{Signal, free_port};
use noughts_tests::server::{ServerProcess, TestServer};
use noughts_tests::terminal::{User, code_in};
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{self, Winsize};
use serde_json::json;

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const LEFT: &str = "\x1b[D";

#[test]
fn two_terminals_play_through_a_crash_review_and_rematch() {
    let (mut server, user) = (ServerProcess::start(&[]), User::default());
    let mut ada = user.open(&format!("create --name Ada --server {}", server.url()));
    let code = code_in(&ada.shows("Only this computer can open this link"));
    let mut bo = user.open(&format!("join {code} --name Bo --server {}", server.url()));
    ada.shows("YOUR TURN (X)");
    ada.press(&format!("{LEFT}{LEFT}{DOWN}{DOWN}\r"));
    bo.shows("Ada played a1");
    bo.press("7");
    bo.shows("a1 is taken");
    bo.press(":a2\r");
    ada.shows("Bo played a2");

    server.stop(Signal::KILL);
    ada.shows("Reconnecting... your seat is kept");
    server.start_again();
    ada.shows("YOUR TURN");
    ada.press("8");
    bo.shows("Ada played b1");
    bo.press("5");
    ada.shows("Bo played b2");
    ada.press("9");
    bo.shows("Ada wins: a1 b1 c1.");
    bo.press("v");
    bo.shows("Ada can now win in 4 moves");
    ada.shows("r rematch");
    ada.press("r");
    bo.shows("Ada wants a rematch");
    bo.press("r");
    assert!(bo.shows("YOUR TURN (O)").contains("Round 2"));
    bo.press("q");
    assert!(bo.ends_tidily() && bo.text().contains("noughts resume"));
    ada.shows("away");
}

#[test]
fn a_replay_opens_at_the_move_in_its_link() {
    let (server, user) = (TestServer::start(), User::default());
    let game = text(&play(&mut server.pair(), "a1 a2 b1 b2 c1")["game"]);
    let window = user.open(&format!("replay {}/g/{game}#3", server.url()));
    window.shows("3. Ada played b1, which");
}

#[test]
fn every_way_out_restores_the_terminal() {
    let (mut server, user) = (TestServer::start(), User::default());
    for (words, succeeds) in [
        ("--version", true),
        ("--help", true),
        ("--bad-flag", false),
        (&format!("create --server 127.0.0.1:{}", free_port()), false),
    ] {
        let mut window = user.open(words);
        assert!(window.ends_tidily() == succeeds && !window.raw().contains("\x1b[?"), "{words}");
    }
    let create = format!("create --computer easy --server {}", server.url());
    for way in [Ok("q"), Ok("\x03"), Ok(":\x03"), Err(Signal::TERM), Err(Signal::HUP), Err(Signal::INT)] {
        let mut window = user.open(&create);
        window.shows("YOUR TURN");
        way.map_or_else(|signal| window.signal(signal), |_| ());
        window.press(way.unwrap_or_default());
        assert!(window.ends_tidily());
    }
    let mut window = user.open(&create);
    window.shows("YOUR TURN");
    server.stop();
    window.shows("Reconnecting");
    window.press("\x03");
    assert!(window.ends_tidily());
}

#[test]
fn the_largest_board_survives_tiny_windows_and_takes_the_mouse() {
    let user = User::default();
    let mut window = user.open("play --variant renju --name Ada");
    let (row, line) = window
        .shows("q quit")
        .lines()
        .enumerate()
        .find(|(_, line)| line.contains('['))
        .map(|(row, line)| (row, line.to_owned()))
        .unwrap();
    window.resize(1, 1);
    window.resize(10, 11);
    window.shows("small");
    window.resize(80, 24);
    window.shows("q quit");
    let column = line.chars().position(|character| character == '[').unwrap();
    window.press(&format!("\x1b[<0;{};{}M", column + 2, row));
    window.shows("Ada played h9");
    window.press("p");
    window.shows("Friend passed");
}

#[test]
fn the_menu_offers_offline_play_keeps_a_wrong_code_and_resumes() {
    let (server, user) = (TestServer::start(), User::default());
    let port = free_port();
    let mut lonely = user.open(&format!("--server 127.0.0.1:{port}"));
    lonely.shows("> Play a friend");
    lonely.press("\r");
    lonely.shows(&format!("can't reach a noughts server at http://127.0.0.1:{port}"));
    lonely.press(&format!("{DOWN}{DOWN}{DOWN}\r"));
    lonely.shows("Computer (normal)");

    let mut host = server.player("李小龙").create();
    let mut window = user.open(&format!("--server {}", server.url()));
    window.shows("> Play a friend");
    window.press("222 222\r");
    assert!(window.shows("no room 222222").contains("222 222_"));
    window.press(&format!("{}\x1b[200~ {}\n\x1b[201~\r", "\x7f".repeat(7), host.code.to_lowercase()));
    window.shows("you are O");
    window.press("q");
    assert!(window.ends_tidily());

    let mut window = user.open("");
    window.shows(" to move (Infinite");
    window.press(&format!("{UP}\r"));
    window.shows("you are O");
    window.press("l");
    host.until(|state| state["players"]["o"].is_null());
    window.shows("> Play a friend");
}

#[test]
fn sharing_shows_a_qr_code_and_a_replaced_window_can_take_its_seat_back() {
    let (server, user) =
        (TestServer::with(|config| config.public_url = Some("https://example.org/ttt".into())), User::default());
    let mut first = user.open(&format!("create --server {}", server.url()));
    let code = code_in(&first.shows("https://example.org/ttt/r/"));
    first.press("s");
    first.shows("Copied");
    eventually("the whole QR code", || first.text().matches('█').count() > 200);
    eventually("the clipboard's escape", || first.raw().contains("\x1b]52;c;"));
    let mut bo = server.player("Bo").join(&code);
    first.shows("Bo joined");

    let second = user.open("resume");
    first.shows("This game is open elsewhere");
    first.press("\r");
    second.shows("This game is open elsewhere");
    first.shows("YOUR TURN");
    first.press("R");
    first.shows("Call off this game? Nothing is recorded.");
    first.press("y");
    assert_eq!(bo.until(|state| state["status"] == "over")["result"]["reason"], json!("aborted"));
}

#[test]
fn suspending_gives_the_terminal_back_and_continuing_redraws_it() {
    let user = User::default();
    let mut window = user.open("play --name Ada");
    window.shows("Ada's turn");
    for by_key in [true, false] {
        if by_key {
            window.press("\x1a");
        } else {
            window.signal(Signal::TSTP);
        }
        eventually("the terminal to be given back", || window.is_given_back());
        // Repeated, since one that comes before the program has stopped is lost.
        eventually("the redraw", || {
            window.signal(Signal::CONT);
            window.text().contains("Ada's turn")
        });
    }
    window.press("5");
    window.shows("Ada played b2");
}

#[test]
fn a_terminal_that_hangs_up_without_a_signal_ends_the_program() {
    let user = User::default();
    let mut master = File::from(pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC).unwrap());
    pty::grantpt(&master).and_then(|()| pty::unlockpt(&master)).unwrap();
    termios::tcsetwinsize(&master, Winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 }).unwrap();
    rustix::io::ioctl_fionbio(&master, true).unwrap();
    // Not the program's controlling terminal, so closing it sends no SIGHUP.
    let name = pty::ptsname(&master, Vec::new()).unwrap().into_string().unwrap();
    let open = || File::options().read(true).write(true).open(&name).unwrap();
    let mut child = user.command("play").stdin(open()).stdout(open()).stderr(open()).spawn().unwrap();
    // The program must be idle, or a failed write would end it. A frame ends by hiding the cursor.
    for (keys, last_word) in [("", "quit"), ("?", "back")] {
        master.write_all(keys.as_bytes()).unwrap();
        let mut drawn = String::new();
        eventually(last_word, || {
            let mut buffer = [0; 4096];
            let length = master.read(&mut buffer).unwrap_or(0);
            drawn += &String::from_utf8_lossy(&buffer[..length]);
            drawn.contains(last_word) && drawn.ends_with("\x1b[?25l")
        });
    }
    drop(master);
    let ended = std::panic::catch_unwind(AssertUnwindSafe(|| {
        eventually("the program to end", || child.try_wait().unwrap().is_some());
    }));
    // Otherwise a failure would leave it spinning.
    let _ = child.kill();
    assert!(ended.is_ok());
}

#[test]
fn the_menu_remembers_the_game_and_any_clock_and_quitting_offline_asks() {
    let (server, user) = (TestServer::start(), User::default());
    let mut window = user.open("");
    window.shows("> Play a friend");
    window.press(&format!("{}\r", DOWN.repeat(8)));
    window.shows("Gomoku 10x10");
    window.press(&format!("{DOWN}\r"));
    window.shows("< Classic >");
    window.press(&format!("{DOWN}7|4"));
    window.shows("Each side has 7:00, plus 4 s a move.");
    window.press(&format!("{}\r\r1", UP.repeat(5)));
    assert!(!window.shows("played a3").contains("b2"));
    window.press("q");
    window.shows("Quit? This game won't be kept.");
    window.press("y");
    assert!(window.ends_tidily());

    let mut window = user.open(&format!("--server {}", server.url()));
    window.shows("> Play a friend");
    window.press("\r");
    window.shows("Classic   7+4   Room");
}

#[test]
fn preferences_from_a_newer_version_are_reported_and_left_untouched() {
    let (user, newer) = (User::default(), r#"{"version":2,"variant":"cube"}"#);
    fs::create_dir_all(user.file("")).unwrap();
    fs::write(user.file("preferences.json"), newer).unwrap();
    let mut window = user.open("");
    window.shows("(format");
    window.press("q");
    assert!(window.ends_tidily());
    assert_eq!(fs::read_to_string(user.file("preferences.json")).unwrap(), newer);
}
