//! Swap2 wherever a game is played: with a friend, a stranger and the computer, in an event, and across a kill.

use noughts_tests::peer::{Peer, rematch, text};
use noughts_tests::server::{ServerProcess, TestServer};
use serde_json::{Value, json};

use crate::events::{enter, manage, organise, seat};

fn request(actor: &Peer, action: &str) -> Value {
    let is_choice = ["black", "white", "add_two"].contains(&action);
    let (kind, field) = if is_choice { ("choose", "side") } else { ("move", "move") };
    json!({"type": kind, field: action, "round": actor.state["round"], "ply": actor.state["ply"], "ref": 1})
}

/// Each action is made by whoever's turn it is, and seen by both.
fn act(pair: &mut [Peer; 2], actions: &str) -> Value {
    for action in actions.split_whitespace() {
        let actor = &mut pair[usize::from(pair[0].state["turn"] == "o")];
        assert_eq!(actor.ask(request(actor, action))["type"], "ack", "{action}");
        let seq = actor.state["seq"].as_u64();
        pair.iter_mut().for_each(|peer| drop(peer.until(|state| state["seq"].as_u64() >= seq)));
    }
    pair[0].state.clone()
}

fn options(kind: &str) -> Value {
    json!({"type": kind, "variant": "gomoku", "opening": "swap2", "clock": {"initial_ms": 600_000, "increment_ms": 0}})
}

#[test]
fn every_step_outlives_a_kill_and_take_backs_stop_at_the_choice() {
    let mut server = ServerProcess::start(&[]);
    let mut pair = server.pair_with(&server, options("create"));
    for actions in ["h8 a1", "i8", "add_two a3", "j8", "white"] {
        let before = act(&mut pair, actions);
        assert!(["x", "o"].iter().all(|seat| !before["can"][seat].to_string().contains("takeback")), "{actions}");
        server.crash_and_restart();
        pair = pair.each_ref().map(|old| server.back(old));
        for field in ["board", "first", "turn", "opening_step"] {
            assert_eq!(pair[1].state[field], before[field], "{actions}");
        }
    }
    assert_eq!((&pair[0].state["first"], &pair[0].state["clock"]["running"]), (&json!("o"), &json!("x")));
    assert_eq!(pair[0].refusal(request(&pair[0], "black")), "not_allowed");
    assert!(act(&mut pair, "a5")["can"]["x"].to_string().contains("takeback"));

    let game = text(&act(&mut pair, "k8 a7 l8")["game"]);
    let written = text(&server.get(&format!("/api/games/{game}/record?format=list")).1);
    assert!(written.contains("[Opening \"swap2\"]\n[Black \"Bo\"]"), "{written}");
    rematch(&mut pair);
    assert_eq!((&pair[0].state["turn"], &pair[0].state["opening_step"]), (&json!("o"), &json!("place_three")));
}

#[test]
fn the_computer_chooses_and_opens() {
    let server = TestServer::start();
    let mut ada = server
        .player("Ada")
        .enter(json!({"type": "create", "variant": "gomoku", "opening": "swap2", "computer": "easy"}));
    for stone in ["h8", "a1", "i8"] {
        ada.ask(request(&ada, stone));
    }
    let state = ada.until(|state| state["opening_step"].is_null());
    assert_eq!((&state["first"], &state["happened"]), (&json!("o"), &json!({"what": "chose_black", "by": "o"})));
    for kind in ["resign", "rematch"] {
        ada.ask(json!({"type": kind, "ref": 1}));
    }
    assert_eq!(ada.until(|state| state["opening_step"] == "choose_or_add")["turn"], "x");
}

#[test]
fn a_seeker_meets_only_the_same_opening() {
    let server = TestServer::start();
    let mut free = options("seek");
    free["opening"] = json!("free");
    let [first, other, second] = [options("seek"), free, options("seek")].map(|seek| server.player("Ada").enter(seek));
    assert!(first.code == second.code && first.code != other.code && second.state["opening_step"] == "place_three");
}

#[test]
fn in_an_event_the_choice_is_on_the_clock_and_only_an_absent_chooser_is_forfeited() {
    let server = TestServer::start();
    let mut event = options("");
    (event["format"], event["show_up_ms"], event["pause_ms"]) = (json!("round_robin"), json!(3000), json!(0));
    let (mut organiser, code) = organise(&server, event);
    let pair = ["Ada", "Bo"].map(|name| enter(&server, name, &code));
    organiser.ask(manage("start"));
    let mut pair = seat(pair);
    pair[0].until(|state| state["players"]["o"]["connected"] == true);
    let state = act(&mut pair, "h8 a1 i8");
    assert_eq!((&state["clock"]["running"], &state["show_up_in_ms"]), (&json!("o"), &Value::Null));
    act(&mut pair, "black a3 j8 a5 k8 a7 l8");
    pair.iter_mut().for_each(|peer| drop(peer.until(|state| state["round"] == 2)));
    assert_eq!(act(&mut pair, "h8 a1 i8")["turn"], "x");
    let [x, mut o] = pair;
    drop(x);
    assert_eq!(o.until(|state| state["status"] == "over")["result"]["reason"], "no_show");
}

#[test]
fn an_absent_chooser_is_never_flagged_or_claimed_against() {
    let server = TestServer::with(|config| config.claim_after = Some(std::time::Duration::ZERO));
    let mut event = options("");
    (event["format"], event["show_up_ms"], event["clock"]) =
        (json!("round_robin"), json!(4000), json!({"per_move_ms": 2000}));
    let (mut organiser, code) = organise(&server, event);
    let pair = ["Ada", "Bo"].map(|name| enter(&server, name, &code));
    organiser.ask(manage("start"));
    let [mut x, o] = seat(pair);
    drop(o);
    x.until(|state| state["players"]["o"]["connected"] == false);
    ["h8", "a1", "i8"].into_iter().for_each(|stone| drop(x.ask(request(&x, stone))));
    assert_eq!(x.state["claim_in_ms"], Value::Null);
    assert_eq!(x.until(|state| state["status"] == "over")["result"]["reason"], "no_show");
}
