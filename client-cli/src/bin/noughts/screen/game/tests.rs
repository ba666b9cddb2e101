//! Whole frames, and keys against the model. The real program on a real terminal is tested in `noughts-tests`.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use noughts_protocol::{Error, ErrorKind, Player, SeatedPlayer, State, Status};
use noughts_rules::{Game, PerSeat, Seat, Variant};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::draw;
use super::model::{Effect, GameScreen, Overlay};
use crate::screen::terminal::{Input, translate};
use crate::screen::theme::Theme;
use crate::session::Update;
use crate::session::action::Action;
use crate::session::view::{Invitation, RoomView};

const WINDOW: Rect = Rect::new(0, 0, 80, 24);

fn state(variant: Variant, moves: &str) -> State {
    let mut game = Game::new(variant, Seat::X);
    moves.split_whitespace().for_each(|text| game.play(text.parse().unwrap()).unwrap());
    let mut state = State::new("K7M2QX".parse().unwrap(), &game);
    let seated = |name: &str| Some(SeatedPlayer::new(Player::new(name.into(), name.parse().unwrap()), true, 0));
    state.players = PerSeat { x: seated("Ada"), o: seated("Bo") };
    state
}

/// As Ada, who is X.
fn screen(state: State) -> GameScreen {
    let invitation = Invitation { link: "https://example.org/r/K7M2QX".into(), works_elsewhere: true };
    GameScreen::new(RoomView::new(state, PerSeat { x: true, o: false }, Some(invitation)))
}

fn frame(screen: &GameScreen, area: Rect, has_unicode: bool) -> String {
    let mut buffer = Buffer::empty(area);
    draw::draw(screen, &mut buffer, Theme { has_colour: false, has_unicode });
    assert!(buffer.content.iter().all(|cell| (cell.fg, cell.bg) == Default::default()));
    let row = |y| (0..area.width).map(|x| buffer[(x, y)].symbol()).collect::<String>().trim_end().to_owned() + "\n";
    (0..area.height).map(row).collect()
}

fn press(screen: &mut GameScreen, key: KeyCode) -> Option<Effect> {
    screen.handle(&Input::Key(key), WINDOW)
}

fn gives(text: &str) -> Option<Effect> {
    Some(Effect::Perform(Action::Move(text.into())))
}

#[test]
fn a_game_in_80_by_24_without_colour_or_unicode() {
    let mut screen = screen(state(Variant::Infinite, "a1 a2 b1 b2 c3 b3"));
    assert_eq!(press(&mut screen, KeyCode::Char('7')), gives("a1"));
    screen.apply(&Update::Refused(Error::new(
        ErrorKind::LeavingSquare,
        "Your piece on a1 is leaving; you can't play there.",
    )));
    assert_eq!(frame(&screen, WINDOW, false), include_str!("80x24.txt"));
}

#[test]
fn every_screen_of_every_game_survives_every_size() {
    for &variant in Variant::ALL {
        let mut waiting = state(variant, "");
        waiting.status = Status::Waiting;
        for (state, overlay) in
            [(state(variant, ""), Overlay::None), (waiting.clone(), Overlay::None), (waiting, Overlay::Share)]
        {
            let mut screen = screen(state);
            screen.overlay = overlay;
            for (width, height) in [0, 1, 10, 49, 80, 130]
                .into_iter()
                .flat_map(|width| [0, 1, 3, 11, 17, 24, 45].map(|height| (width, height)))
            {
                frame(&screen, Rect::new(0, 0, width, height), height % 2 == 0);
            }
        }
        let usual = frame(&screen(state(variant, "")), WINDOW, true);
        let goal_begins = &variant.goal()[..20];
        assert!(["YOUR TURN", "Ada", "Bo", goal_begins, "q quit"].iter().all(|text| usual.contains(text)), "{usual}");
    }
    assert!(frame(&screen(state(Variant::Renju, "")), Rect::new(0, 0, 20, 11), true).contains("too small"));
}

#[test]
fn a_key_release_does_nothing() {
    let event = |kind| Event::Key(KeyEvent::new_with_kind(KeyCode::Left, KeyModifiers::NONE, kind));
    assert_eq!(translate(event(KeyEventKind::Press)), Some(Input::Key(KeyCode::Left)));
    assert_eq!(translate(event(KeyEventKind::Release)), None);
}

#[test]
fn the_cursor_crosses_layers_and_stops_at_the_edges() {
    let mut screen = screen(state(Variant::Cube, ""));
    for key in [KeyCode::Right; 9].into_iter().chain([KeyCode::Down; 4]) {
        press(&mut screen, key);
    }
    assert_eq!(press(&mut screen, KeyCode::Enter), gives("3c1"));
}

#[test]
fn a_click_plays_the_square_under_it() {
    let mut screen = screen(state(Variant::Gomoku, ""));
    let drawn = frame(&screen, WINDOW, false);
    let (y, row) = drawn.lines().enumerate().find(|(_, row)| row.contains("[x]")).unwrap();
    let point = Position::new(row.find("[x]").unwrap() as u16 + 4, y as u16 - 2);
    assert_eq!(screen.handle(&Input::Click(point), WINDOW), gives("i10"));
}

#[test]
fn moves_out_of_turn_or_while_reconnecting_are_discarded() {
    let mut screen = screen(state(Variant::Infinite, "a1"));
    assert_eq!(press(&mut screen, KeyCode::Enter), None);
    assert!(frame(&screen, WINDOW, true).contains("It's Bo's turn."));
    screen.apply(&Update::Reconnecting);
    assert_eq!(press(&mut screen, KeyCode::Char('R')), None);
    assert!(frame(&screen, WINDOW, true).contains("Reconnecting... your seat is kept"));
    screen.apply(&Update::Reconnected);
    screen.apply(&Update::State(Box::new(state(Variant::Infinite, "a1 c3"))));
    let back = frame(&screen, WINDOW, true);
    assert!(back.contains("Back.") && back.contains("Bo played c3"));
    assert_eq!(press(&mut screen, KeyCode::Enter), gives("b2"));
}

#[test]
fn resigning_asks_first_and_enter_is_ignored_as_a_game_ends() {
    let mut screen = screen(state(Variant::Infinite, "a1 a2 b1 b2 c3"));
    assert_eq!(press(&mut screen, KeyCode::Char('R')), None);
    assert!(frame(&screen, WINDOW, true).contains("Resign? Bo will win this game."));
    assert_eq!(press(&mut screen, KeyCode::Enter), None);
    screen.apply(&Update::State(Box::new(state(Variant::Infinite, "a1 a2 b1 b2 c3 c2"))));
    assert_eq!(press(&mut screen, KeyCode::Enter), None);
    assert!(frame(&screen, WINDOW, true).contains("Bo wins: a2 b2 c2."));
    assert_eq!(press(&mut screen, KeyCode::Char('r')), Some(Effect::Perform(Action::Rematch)));
}
