//! Going from one slow game to the next, in `noughts`.

use noughts_tests::peer::Peer;
use noughts_tests::server::TestServer;
use noughts_tests::terminal::User;
use serde_json::json;

/// Ada's room and Bo's, in both of which it is the user's turn. Ada's is the more pressing.
fn two_waiting_games(server: &TestServer, user: &User) -> [Peer; 2] {
    [("Ada", 1), ("Bo", 3)].map(|(friend, days)| {
        let create = json!({"type": "create", "first": "o", "clock": {"per_move_ms": days * 86_400_000}});
        let mut host = server.player(friend).enter(create);
        user.run(&format!("join {} --server {}", host.code, server.url()), "b2\nquit\n");
        host.until(|state| state["ply"] == 1);
        host.send(host.moving("a1"));
        host.until(|state| state["ply"] == 2);
        host
    })
}

#[test]
fn the_menu_starts_on_a_waiting_game_and_one_key_leads_to_the_next() {
    let (server, user) = (TestServer::start(), User::default());
    let _friends = two_waiting_games(&server, &user);
    let mut window = user.open("");
    window.shows("> Your turn against Ada: you have 1 day left");
    window.press("\r");
    window.shows("Ada played a1");
    window.press("c3");
    window.shows("1 other game is waiting for your move. Press > to go there.");
    window.press(">");
    window.shows("Bo played a1");
    assert!(user.run("resume --list", "").contains("Waiting for Ada, who has 1 day left"));
}

#[test]
fn quitting_a_slow_game_says_what_else_waits_and_resume_opens_that() {
    let (server, user) = (TestServer::start(), User::default());
    let _friends = two_waiting_games(&server, &user);
    let said = user.run("resume", "c3\nquit\n");
    assert!(said.contains("1 other game is waiting for your move. For the next: noughts resume\n"), "{said}");
    assert!(user.run("resume", "quit\n").contains("Bo played a1"));
}
