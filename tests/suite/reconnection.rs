//! The real client on a bad network.

use std::time::Duration;

use noughts_tests::count;
use noughts_tests::eventually;
use noughts_tests::peer::Peer;
use noughts_tests::process::{Process, Signal};
use noughts_tests::relay::{Direction, Relay};
use noughts_tests::server::TestServer;
use noughts_tests::terminal::{User, code_in};
use serde_json::json;

/// Ada in the real client, to move, and Bo.
fn game_through(port: u16, server: &TestServer, user: &User) -> (Process, Peer) {
    let mut ada = user.start(&format!("create --server 127.0.0.1:{port}"), "");
    let bo = server.player("Bo").join(&code_in(&ada.wait_for("Waiting")));
    ada.wait_for("YOUR TURN");
    (ada, bo)
}

#[test]
fn a_move_is_played_once_whether_it_or_its_answer_was_lost() {
    for lost in [Direction::ToServer, Direction::ToClient] {
        let (server, user) = (TestServer::start(), User::default());
        let relay = Relay::to(server.port);
        let (mut ada, mut bo) = game_through(relay.port, &server, &user);
        relay.silence(lost);
        ada.type_in("a1\nb1\nc1\n");
        eventually("the loss", || relay.has_swallowed_something());
        relay.cut();
        for (ply, notation) in [(1, "a2"), (3, "b2")] {
            bo.until(|state| state["ply"] == ply);
            bo.send(bo.moving(notation));
        }
        assert!(
            ada.finish().success() && ada.stdout().contains("Back.") && ada.stdout().contains("You win: a1 b1 c1"),
            "{}",
            ada.stdout()
        );
    }
}

#[test]
fn a_resignation_that_was_lost_is_sent_again() {
    let (server, user) = (TestServer::start(), User::default());
    let relay = Relay::to(server.port);
    let (mut ada, mut bo) = game_through(relay.port, &server, &user);
    relay.silence(Direction::ToServer);
    ada.type_in("resign\n");
    eventually("the loss", || relay.has_swallowed_something());
    relay.cut();
    assert_eq!(bo.until(|state| state["status"] == "over")["result"]["reason"], "resign");
    assert!(ada.finish().success());
}

#[test]
fn a_silent_network_is_noticed_and_ridden_out() {
    let (server, user) = (TestServer::start(), User::default());
    let relay = Relay::to(server.port);
    let (mut ada, mut bo) = game_through(relay.port, &server, &user);
    ada.type_in("a1\n");
    ada.wait_for("You played a1");
    relay.black_hole();
    bo.until(|state| state["ply"] == 1);
    bo.send(bo.moving("c3"));
    let said = ada.wait_for("Bo played c3");
    assert!(said.contains("Reconnecting... your seat is kept.\nBack.\n"), "{said}");
}

#[test]
fn a_client_that_is_replaced_says_so_and_does_not_come_back() {
    let (server, user) = (TestServer::start(), User::default());
    let (mut first, mut bo) = game_through(server.port, &server, &user);
    let mut second = user.start("resume", "");
    second.wait_for("YOUR TURN");
    assert!(!first.finish().success() && first.stderr().contains("open elsewhere"), "{}", first.stderr());
    second.type_in("b2\n");
    assert_eq!(bo.until(|state| state["ply"] == 1)["players"]["x"]["connected"], true);
}

#[test]
fn a_frozen_player_shows_as_away_and_can_be_claimed_against() {
    let server = TestServer::with(|config| {
        config.limits.ping_interval = Duration::from_millis(300);
        config.limits.silence_timeout = Duration::from_secs(3);
        config.claim_after = Some(Duration::ZERO);
    });
    let user = User::default();
    let (mut ada, mut bo) = game_through(server.port, &server, &user);
    ada.type_in("a1\n");
    bo.until(|state| state["ply"] == 1);
    bo.send(bo.moving("c3"));
    ada.wait_for("Bo played c3");
    assert_eq!(bo.refusal(json!({"type": "claim"})), "too_early");
    ada.signal(Signal::STOP);
    bo.until(|state| state["claim_in_ms"] == 0);
    bo.send(json!({"type": "claim"}));
    bo.until(|state| state["result"]["reason"] == "abandoned");
    ada.signal(Signal::CONT);
    ada.wait_for("Bo wins: you stayed away.");
}

#[test]
fn a_move_that_is_sent_too_fast_is_sent_again() {
    let (server, user) = (
        TestServer::with(|config| {
            (config.limits.messages_per_second, config.limits.message_burst) = (count(1), count(3))
        }),
        User::default(),
    );
    let said =
        user.run(&format!("create --variant gomoku --computer easy --server {}", server.url()), "z1\nz2\nh8\nresign\n");
    assert!(
        ["Too many messages", "no square z2", "You played h8", "resigned"].iter().all(|text| said.contains(text)),
        "{said}"
    );
}
