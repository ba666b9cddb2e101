//! The event's screen: whole frames, and keys against the model.

use std::time::Instant;

use crossterm::event::KeyCode;
use noughts_protocol::{Error, ErrorKind};
use serde_json::{Value, json};

use super::draw::draw;
use super::model::{Effect, LobbyScreen};
use crate::controls::event::COMMANDS;
use crate::screen::input::{ENTER, Input};
use crate::screen::snapshot::{self, WINDOW};
use crate::session::LobbyView;
use crate::session::action::{Action, EventCommand};
use crate::session::event::EventView;
use crate::session::update::Update;
use crate::share::Site;

const THIS_DEVICE: u64 = 7;

fn row(rank: usize, name: &str, wins: u64) -> Value {
    json!({"rank": rank, "id": name, "name": name, "points": 2 * wins, "wins": wins, "losses": 2 - wins, "draws": 0,
           "forfeit_wins": 0, "forfeit_losses": 0, "byes": 0, "tiebreak": 4 - 2 * wins, "status": "ready",
           "connected": true})
}

fn ada_on(device: u64) -> Value {
    let mut me = row(1, "Ada", 2);
    me["device"] = device.into();
    me
}

/// A Swiss in its second round, with these fields changed.
fn lobby(is_organiser: bool, changes: Value) -> LobbyView {
    let mut state = json!({
        "code": "K7M2QX", "id": "e1", "seq": 1, "format": "swiss", "name": "Class 4b", "variant": "infinite",
        "clock": {"initial_ms": 120_000, "increment_ms": 2_000}, "rounds": 3, "games": 2, "pause_ms": 0,
        "show_up_ms": 30_000, "organiser": {"id": "t", "name": "Teacher"}, "status": "running", "entry_open": true,
        "round": 2, "pairings_under_way": 0, "entrants": 2, "standings": [row(1, "Ada", 2), row(2, "Bo", 0)],
    });
    state.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    LobbyView::new(EventView {
        code: "K7M2QX".parse().unwrap(),
        state: serde_json::from_value(state).unwrap(),
        site: Site("https://example.org".parse().unwrap()),
        is_organiser,
        device: THIS_DEVICE,
        received_at: Instant::now(),
    })
}

fn frame(screen: &LobbyScreen, lobby: &LobbyView) -> String {
    COMMANDS.assert_footer_is_true(lobby);
    snapshot::render(WINDOW, false, |buffer, theme| draw(screen, lobby, buffer, theme))
}

#[test]
fn the_screens_of_a_player_and_of_the_organiser() {
    let player = lobby(false, json!({"me": ada_on(THIS_DEVICE)}));
    snapshot::check("lobby", |buffer, theme| draw(&LobbyScreen::new(&player), &player, buffer, theme));
    let organiser = lobby(true, json!({"status": "open", "round": null}));
    let mut screen = LobbyScreen::new(&organiser);
    snapshot::check("lobby-organiser", |buffer, theme| draw(&screen, &organiser, buffer, theme));
    screen.handle(&organiser, &Input::Key(KeyCode::Char('?')));
    snapshot::check("lobby-help", |buffer, theme| draw(&screen, &organiser, buffer, theme));
}

#[test]
fn a_removed_entrant_is_told_and_is_not_offered_entry() {
    assert!(frame(&LobbyScreen::default(), &lobby(false, json!({}))).contains("p play"));
    let (mut screen, removed) = (LobbyScreen::default(), lobby(false, json!({"removed": true})));
    let shown = frame(&screen, &removed);
    assert!(shown.contains("the organiser removed you") && !shown.contains("p play"), "{shown}");
    assert_eq!(screen.handle(&removed, &Input::Key(KeyCode::Char('p'))), None);
}

#[test]
fn play_can_be_moved_here_from_another_device() {
    let (mut screen, lobby) = (LobbyScreen::default(), lobby(false, json!({"me": ada_on(THIS_DEVICE + 1)})));
    let shown = frame(&screen, &lobby);
    assert!(shown.contains("on another device") && shown.contains("Enter play here"), "{shown}");
    assert_eq!(screen.handle(&lobby, &ENTER), Some(Effect::Perform(Action::Event(EventCommand::Play))));
}

#[test]
fn a_refusal_goes_once_the_event_has_changed() {
    let mut lobby = lobby(true, json!({"status": "open", "entrants": 1}));
    let mut screen = LobbyScreen::new(&lobby);
    screen.react(&lobby, &Update::Refused(Error::new(ErrorKind::TooEarly, "An event needs two players.")));
    screen.react(&lobby, &Update::Details);
    assert!(frame(&screen, &lobby).contains("needs two players"));
    lobby.event.state.entrants = 2;
    screen.react(&lobby, &Update::Event(Box::new(lobby.event.clone())));
    assert!(!frame(&screen, &lobby).contains("needs two players"));
}

#[test]
fn the_organiser_is_told_while_the_server_paces_the_event() {
    let is_told = |changes| frame(&LobbyScreen::default(), &lobby(true, changes)).contains("The server is pacing");
    assert!(is_told(json!({"paced": true})) && !is_told(json!({})));
}
