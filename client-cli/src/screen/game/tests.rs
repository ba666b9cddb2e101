//! Whole frames, and keys against the model. The real program on a real terminal is tested in `noughts-tests`.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use noughts_protocol::{
    Clock, Error, ErrorKind, GameResult, Happened, Happening, Offer, OfferKind, Phrase, Player, Reason, RoomRequest,
    Said, SeatAction, State, Status,
};
use noughts_room::{Arrival, Context, Room, Setup};
use noughts_rules::{Choice, Game, Opening, PerSeat, Seat, Variant};
use ratatui::layout::{Position, Rect};

use super::draw;
use super::model::{Effect, GameScreen};
use crate::controls::room::COMMANDS;
use crate::screen::input::{Debounce, Input};
use crate::screen::snapshot::{self, WINDOW};
use crate::session::action::Action;
use crate::session::update::{RoomEntry, Update};
use crate::session::view::RoomView;
use crate::share::Site;

/// What a real room says after these moves, so that `can` is what a server would send.
fn state(variant: Variant, moves: &str) -> State {
    state_from(Game::new(variant, Seat::X), moves)
}

fn state_from(start: Game, moves: &str) -> State {
    let context = Context::default();
    let arrival = |name: &str| Arrival::new(Player::new(name.into(), name.parse().unwrap()));
    let setup = Setup { start, ..Setup::default() };
    let (mut room, _) = Room::create("K7M2QX".parse().unwrap(), setup, &arrival("Ada"), &context);
    room.take_change();
    room.join(&arrival("Bo"), &context).unwrap();
    for text in moves.split_whitespace() {
        room.take_change();
        let request = RoomRequest::act_in(&room.state(&context), text.parse().unwrap());
        room.apply(room.ticket(room.game().turn()).unwrap(), &request, &context).unwrap();
    }
    State { game: Some("abc123".into()), ..room.state(&context) }
}

fn empty_other_seat(state: &mut State) {
    state.players.o = None;
    state.status = Status::Waiting;
    state.position.turn = None;
    state.can = PerSeat::default();
}

/// One player's screen. Unless a test says otherwise it is Ada's, and she is X.
struct Window {
    screen: GameScreen,
    room: RoomView,
}

impl Window {
    fn of(state: State) -> Window {
        Window::seated(state, Seat::X, false)
    }

    fn seated(state: State, own_seat: Seat, is_with_strangers: bool) -> Window {
        let site = Some(Site("https://example.org".parse().unwrap()));
        let room = RoomView::new(RoomEntry {
            state,
            mine: PerSeat::from_fn(|seat| seat == own_seat),
            site,
            is_with_strangers,
        });
        Window { screen: GameScreen::new(&room), room }
    }

    fn after(variant: Variant, moves: &str) -> Window {
        let mut window = Window::of(state(variant, ""));
        let moves: Vec<_> = moves.split_whitespace().collect();
        (1..=moves.len()).for_each(|count| _ = window.see(state(variant, &moves[..count].join(" "))));
        window
    }

    fn update(&mut self, update: Update) -> Option<Effect> {
        let notes = self.room.apply(&update);
        self.screen.react(&self.room, &update, notes)
    }

    fn see(&mut self, state: State) -> Option<Effect> {
        self.update(Update::State(Box::new(state)))
    }

    fn see_change(&mut self, change: impl FnOnce(&mut State)) -> Option<Effect> {
        let mut state = self.room.state.clone();
        state.seq += 1;
        state.happened = None;
        change(&mut state);
        self.see(state)
    }

    fn press(&mut self, key: KeyCode) -> Option<Effect> {
        self.screen.handle(&self.room, &Input::Key(key), WINDOW)
    }

    fn type_key(&mut self, character: char) -> Option<Effect> {
        self.press(KeyCode::Char(character))
    }

    fn frame(&self, area: Rect, has_unicode: bool) -> String {
        COMMANDS.assert_footer_is_true(&self.room);
        snapshot::render(area, has_unicode, |buffer, theme| draw::draw(&self.screen, &self.room, buffer, theme))
    }

    #[track_caller]
    fn matches_snapshot(&self, name: &str) {
        snapshot::check(name, |buffer, theme| draw::draw(&self.screen, &self.room, buffer, theme));
    }

    #[track_caller]
    fn shows(&self, text: &str) {
        let frame = self.frame(WINDOW, true);
        assert!(frame.contains(text), "{text:?} is not in\n{frame}");
    }

    #[track_caller]
    fn lacks(&self, text: &str) {
        let frame = self.frame(WINDOW, true);
        assert!(!frame.contains(text), "{text:?} is in\n{frame}");
    }
}

fn plays(text: &str) -> Option<Effect> {
    Some(Effect::Perform(Action::Move(text.into())))
}

#[test]
fn a_game_in_80_by_24_without_colour_or_unicode() {
    let mut window = Window::after(Variant::Infinite, "a1 a2 b1 b2 c3 b3");
    assert_eq!(window.type_key('7'), plays("a1"));
    window.shows("sending...");
    let refusal = Error::new(ErrorKind::LeavingSquare, "Your piece on a1 is leaving; you can't play there.");
    window.update(Update::Refused(refusal));
    window.update(Update::Settled);
    window.matches_snapshot("game");
}

#[test]
fn every_screen_of_every_game_survives_every_size() {
    for &variant in Variant::ALL {
        for (status, key) in
            [(Status::Playing, 'x'), (Status::Playing, '?'), (Status::Waiting, 'x'), (Status::Waiting, 's')]
        {
            let mut window = Window::of(state(variant, ""));
            window.see_change(|state| state.status = status);
            window.type_key(key);
            for (width, height) in
                [0, 1, 10, 49, 80, 130].into_iter().flat_map(|w| [0, 1, 3, 11, 24, 45].map(|h| (w, h)))
            {
                window.frame(Rect::new(0, 0, width, height), width % 20 < 10);
            }
        }
        let window = Window::of(state(variant, ""));
        ["YOUR TURN", "Ada", "Bo", &variant.goal()[..20], "q quit"].iter().for_each(|text| window.shows(text));
    }
    assert!(Window::of(state(Variant::Renju, "")).frame(Rect::new(0, 0, 20, 11), true).contains("too small"));
}

#[test]
fn a_large_window_has_a_large_board_and_every_move() {
    let frame = Window::after(Variant::Infinite, "a1 a2 b1 b2 c3 b3 c2 c1").frame(Rect::new(0, 0, 200, 60), true);
    assert!(frame.lines().filter(|row| row.contains('│')).count() >= 45, "{frame}");
    assert!(frame.contains("1  X a1") && frame.contains("8  O c1   (a2 left)"), "{frame}");
}

#[test]
fn a_key_release_does_nothing() {
    let event = |kind| Event::Key(KeyEvent::new_with_kind(KeyCode::Left, KeyModifiers::NONE, kind));
    assert_eq!(Input::of(event(KeyEventKind::Press)), Some(Input::Key(KeyCode::Left)));
    assert_eq!(Input::of(event(KeyEventKind::Release)), None);
}

#[test]
fn the_cursor_crosses_layers_and_stops_at_the_edges() {
    let mut window = Window::of(state(Variant::Cube, ""));
    for key in [KeyCode::Right; 9].into_iter().chain([KeyCode::Down; 4]) {
        window.press(key);
    }
    assert_eq!(window.press(KeyCode::Enter), plays("3c1"));
}

#[test]
fn a_click_plays_the_square_under_it() {
    let mut window = Window::of(state(Variant::Gomoku, ""));
    let drawn = window.frame(WINDOW, false);
    let (y, row) = drawn.lines().enumerate().find(|(_, row)| row.contains("[+]")).unwrap();
    let point = Position::new(row.find("[+]").unwrap() as u16 + 4, y as u16 - 2);
    assert_eq!(window.screen.handle(&window.room, &Input::Click(point), WINDOW), plays("i10"));
}

#[test]
fn moves_out_of_turn_or_while_reconnecting_are_discarded() {
    let mut window = Window::after(Variant::Infinite, "a1");
    window.see_change(|state| state.clock = Some(Clock::new("5+3".parse().unwrap(), PerSeat::default(), None)));
    assert_eq!(window.type_key('5'), None);
    window.shows("It's Bo's turn.");
    window.shows("Infinite   5+3");
    window.update(Update::Reconnecting);
    assert_eq!(window.type_key('R'), None);
    window.shows("your seat is kept, and your clock may be running");
    window.update(Update::Reconnected);
    window.see(state(Variant::Infinite, "a1 c3"));
    window.shows("Back.");
    window.shows("Bo played c3");
    assert_eq!(window.press(KeyCode::Enter), plays("b2"));
}

#[test]
fn a_second_press_never_lands_on_what_the_first_brought_up() {
    let mut window = Window::of(state(Variant::Renju, ""));
    assert_eq!(window.press(KeyCode::Enter), None);
    assert_eq!(window.type_key('p'), plays("pass"));
    window.see(state(Variant::Renju, "pass h8"));
    assert_eq!(window.type_key('p'), None);
    assert!(!Debounce::default().is_repeat(&Input::Key(KeyCode::Enter)));
}

#[test]
fn resigning_asks_first_and_enter_is_ignored_as_a_game_ends() {
    let mut window = Window::after(Variant::Infinite, "a1 a2 b1 b2 c3");
    assert_eq!(window.type_key('R'), None);
    window.shows("Resign? Bo will win this game.");
    assert_eq!(window.press(KeyCode::Enter), None);
    window.see(state(Variant::Infinite, "a1 a2 b1 b2 c3 c2"));
    assert_eq!(window.type_key(' '), None);
    window.shows("Bo wins: a2 b2 c2.");
    window.shows("https://example.org/g/abc123");
    assert_eq!(window.type_key('r'), Some(Effect::Perform(Action::Rematch)));
}

#[test]
fn before_both_have_moved_the_way_out_costs_nothing() {
    let mut window = Window::after(Variant::Infinite, "a1");
    window.shows("R abort   k free the seat");
    assert_eq!(window.type_key('l'), Some(Effect::Perform(Action::Leave)));
    window.type_key('R');
    assert_eq!(window.type_key('y'), Some(Effect::Perform(Action::Abort)));
}

#[test]
fn an_offer_is_seen_and_heard_and_no_stray_key_accepts_it() {
    let mut window = Window::after(Variant::Classic, "a1 b2");
    window.type_key('?');
    assert_eq!(window.see_change(|state| state.offer = Some(Offer::new(OfferKind::Draw, Seat::O))), Some(Effect::Ring));
    window.see_change(|state| state.said.o = Some(Said::new(Phrase::Oops, 9)));
    ["Bo offers a draw.", "Bo: Oops!", "y accept   d decline", "(O)"].iter().for_each(|text| window.shows(text));
    assert_eq!(window.type_key('y'), None);
    window.see_change(|state| {
        state.offer = None;
        state.happened = Some(Happened { what: Happening::OfferWithdrawn, by: Seat::O });
    });
    window.shows("Bo withdrew the draw.");
}

#[test]
fn a_declined_rematch_is_said_and_no_lesser_note_replaces_that() {
    let mut window = Window::after(Variant::Classic, "a1 a2 b1 b2 c1");
    window.see_change(|state| state.rematch = vec![Seat::X]);
    window.shows("You win: a1 b1 c1. You asked for a rematch; Bo would start.");
    window.see_change(|state| {
        state.rematch.clear();
        state.happened = Some(Happened { what: Happening::RematchDeclined, by: Seat::O });
    });
    window.see_change(|state| state.players.o.as_mut().unwrap().connected = false);
    window.shows("Bo declined the rematch.");
}

#[test]
fn leaving_with_a_score_asks_and_whoever_left_keeps_their_name() {
    let mut window = Window::after(Variant::Classic, "a1 a2");
    window.see_change(|state| {
        state.status = Status::Over;
        state.can = PerSeat::default();
        state.position.end(GameResult::new(Some(Seat::X), Reason::Resign));
        state.players.x.as_mut().unwrap().wins = 1;
    });
    window.type_key('l');
    window.shows("Leave? The score (Ada 1, Bo 0) will be lost.");
    window.see_change(|state| state.players.o = None);
    window.shows("You win: Bo resigned. The other seat is free.");
}

#[test]
fn looking_back_hides_no_turn_and_plays_no_move() {
    let mut window = Window::after(Variant::Classic, "a1 a2 b1");
    window.type_key(',');
    window.shows("after move 2 of 3");
    window.shows("Bo's turn");
    window.see(state(Variant::Classic, "a1 a2 b1 c3"));
    window.lacks("after move");
    window.type_key(',');
    assert_eq!(window.type_key('9'), None);
}

#[test]
fn each_game_explains_itself() {
    Window::of(state(Variant::Silverman, "")).shows("You want a line, of either mark.");
    assert_eq!(Window::of(state(Variant::SilvermanOneDiagonal, "")).frame(WINDOW, true).matches('╱').count(), 3);
    Window::of(state(Variant::Crazy, "")).lacks("(X)");
}

#[test]
fn a_phrase_is_shown_beside_a_greater_note_and_outlasts_a_move() {
    let mut window = Window::of(state(Variant::Classic, "a1"));
    window.update(Update::Failure("Something went wrong.".into()));
    window.see_change(|state| state.said.o = Some(Said::new(Phrase::GoodLuck, 2)));
    window.shows("Something went wrong.\n Bo: Good luck!");
    window.see(state(Variant::Classic, "a1 b2"));
    window.shows("Bo: Good luck!");
}

#[test]
fn no_clock_runs_while_the_server_cannot_store_moves() {
    let mut window = Window::after(Variant::Classic, "a1 b2");
    let left = PerSeat { x: 60_000, o: 60_000 };
    window.see_change(|state| state.clock = Some(Clock::new("1".parse().unwrap(), left, Some(Seat::X))));
    window.update(Update::Refused(Error::new(ErrorKind::Unavailable, "The store is down.")));
    let stopped_at = window.room.clock_ms(Seat::X);
    // Time itself is what is being tested.
    std::thread::sleep(std::time::Duration::from_millis(5));
    assert_eq!(window.room.clock_ms(Seat::X), stopped_at);
}

fn type_keys(window: &mut Window, keys: &str) -> Vec<Effect> {
    let key = |character| if character == '\r' { KeyCode::Enter } else { KeyCode::Char(character) };
    keys.chars().filter_map(|character| window.press(key(character))).collect()
}

#[test]
fn typing_the_name_of_any_square_of_any_board_plays_that_square() {
    for &variant in Variant::ALL {
        let is_three_by_three = Some(variant.shape()) == noughts_rules::Shape::new(3, 1);
        for cell in variant.shape().cells() {
            let name = if variant.chooses_mark() { format!("{cell}=o") } else { cell.to_string() };
            for typed in [cell.to_string(), cell.to_string().to_uppercase()] {
                let mark = if variant.chooses_mark() { "=o" } else { "" };
                let keys = format!("{typed}{mark}{}", if is_three_by_three { "" } else { "\r" });
                let mut window = Window::of(state(variant, ""));
                window.see_change(|state| state.offer = Some(Offer::new(OfferKind::Draw, Seat::O)));
                assert_eq!(type_keys(&mut window, &keys), [plays(&name).unwrap()], "{keys:?} in {variant}");
            }
        }
    }
}

#[test]
fn a_name_that_is_wrong_or_unfinished_plays_nothing() {
    for (variant, keys) in [
        (Variant::Classic, "a4"),
        (Variant::Classic, "e1"),
        (Variant::Classic, "d1"),
        (Variant::Five, "f3\r"),
        (Variant::Gomoku10, "k5\r"),
        (Variant::Gomoku, "h16\r"),
        (Variant::Gomoku, "h\r"),
        (Variant::Cube, "4a1\r"),
    ] {
        let mut window = Window::of(state(variant, ""));
        let effects = type_keys(&mut window, keys);
        assert!(!effects.iter().any(|effect| matches!(effect, Effect::Perform(Action::Move(_)))), "{keys}");
        window.shows(&format!("There is no square {}.", keys.trim()));
    }
}

#[test]
fn a_name_is_read_whole_from_behind_the_help_or_an_earlier_position() {
    for first_key in ["?", ",", "R", "t"] {
        let mut window = Window::after(Variant::Classic, "b2 c3");
        assert_eq!(type_keys(&mut window, &format!("{first_key}a1")), [plays("a1").unwrap()], "{first_key}");
    }
}

#[test]
fn a_command_whose_letter_is_a_column_is_offered_on_its_spare_key() {
    let mut window = Window::after(Variant::Gomoku, "h8 h9");
    window.see_change(|state| state.offer = Some(Offer::new(OfferKind::Draw, Seat::O)));
    window.shows("y accept   z decline");
    assert_eq!(type_keys(&mut window, "z"), [Effect::Perform(Action::Decline)]);
}

#[test]
fn the_screens_of_waiting_of_a_finished_game_and_of_help() {
    let mut waiting = state(Variant::Infinite, "");
    empty_other_seat(&mut waiting);
    Window::of(waiting).matches_snapshot("waiting");
    Window::after(Variant::Classic, "a1 a2 b1 b2 c1").matches_snapshot("game-over");
    for (variant, name) in [(Variant::Infinite, "help"), (Variant::Renju, "help-renju")] {
        let mut window = Window::of(state(variant, ""));
        window.type_key('?');
        window.matches_snapshot(name);
    }
}

#[test]
fn the_footer_offers_only_what_the_room_allows() {
    let mut window = Window::after(Variant::Classic, "a1 b2");
    window.shows("u take back");
    window.see_change(|state| state.can.x = vec![SeatAction::Claim, SeatAction::Resign]);
    window.lacks("take back");
    window.shows("w claim the win");
    window.update(Update::Reconnecting);
    window.shows(" Enter retry now   ? help   q quit");
}

#[test]
fn what_happened_is_said_once_however_often_its_state_comes() {
    let mut window = Window::after(Variant::Classic, "a1 a2 b1 b2 c1");
    window.see_change(|state| {
        state.players.o = None;
        state.happened = Some(Happened { what: Happening::Unseated, by: Seat::X });
    });
    window.shows("You freed Bo's seat.");
    window.see_change(|state| state.happened = Some(Happened { what: Happening::TookBack, by: Seat::X }));
    let again = Update::State(Box::new(window.room.state.clone()));
    assert_eq!(window.room.apply(&again), []);
}

#[test]
fn the_score_is_given_from_the_players_own_side() {
    let mut won = state(Variant::Classic, "a1 a2 b1 b2 c1");
    won.players.o.as_mut().unwrap().wins = 3;
    let mut window = Window::seated(won, Seat::O, false);
    window.type_key('l');
    window.shows("The score (Bo 3, Ada 1)");
}

#[test]
fn a_game_from_a_position_says_so_and_credits_nobody_with_its_moves() {
    let mut start = Game::new(Variant::Classic, Seat::O);
    start.play("a3".parse().unwrap()).unwrap();
    let window = Window::seated(state_from(start, ""), Seat::O, false);
    window.shows("This game starts from a position");
    window.lacks("You played");
}

#[test]
fn renju_says_who_has_the_limits() {
    Window::of(state(Variant::Renju, "")).shows("The limits apply to you.");
    Window::of(state_from(Game::new(Variant::Renju, Seat::O), "")).shows("The limits apply to Bo.");
}

#[test]
fn a_capital_chooses_the_mark_too() {
    let mut window = Window::of(state(Variant::Crazy, ""));
    assert_eq!(type_keys(&mut window, "a1O\r"), [plays("a1=o").unwrap()]);
}

#[test]
fn when_a_stranger_leaves_another_is_offered() {
    let mut window = Window::seated(state(Variant::Infinite, ""), Seat::X, true);
    window.lacks("find another");
    window.see_change(empty_other_seat);
    window.shows("Press f to find another opponent.");
    window.lacks("Send this link");
    assert_eq!(window.type_key('f'), Some(Effect::Perform(Action::SeekAgain)));
}

#[test]
fn the_help_scrolls_to_its_end_in_a_small_window() {
    let mut window = Window::of(state(Variant::Infinite, ""));
    window.type_key('?');
    assert!(!window.frame(snapshot::SMALL_WINDOW, true).contains("q quit"));
    for _ in 0..100 {
        window.screen.handle(&window.room, &Input::Key(KeyCode::Down), snapshot::SMALL_WINDOW);
    }
    assert!(window.frame(snapshot::SMALL_WINDOW, true).contains("q quit"));
}

fn swap2(actions: &str) -> State {
    state_from(Game::new(Variant::Renju, Seat::X).with_opening(Opening::Swap2).unwrap(), actions)
}

#[test]
fn a_digit_chooses_a_colour_only_when_that_is_due_and_never_as_part_of_a_square() {
    let mut window = Window::seated(swap2("h8 h9"), Seat::O, false);
    window.shows("Ada is placing three stones: black, white, black; then you choose a colour.");
    assert_eq!(window.type_key('1'), None);
    window.see(swap2("h8 h9 j10"));
    window.matches_snapshot("swap2");
    assert_eq!([window.type_key('b'), window.type_key('2')], [None, None]);
    window.press(KeyCode::Esc);
    assert_eq!(window.type_key('3'), Some(Effect::Perform(Action::Choose(Choice::AddTwo))));
    window.see(swap2("h8 h9 j10 add_two"));
    window.shows("YOUR TURN: place a white stone (1 of 2)");
}

#[test]
fn the_stones_keep_their_colours_and_their_list_when_the_other_player_takes_black() {
    let mut window = Window::of(swap2(""));
    for actions in ["h8", "h8 h9", "h8 h9 j10", "h8 h9 j10 black"] {
        window.see(swap2(actions));
    }
    let frame = window.frame(WINDOW, true);
    for wanted in ["YOUR TURN (White).", "○ White  Ada (you)", "● Black  Bo", "3  Black j10", "┼─(●)─┼", "┼─ ○ ─┼"]
    {
        assert!(frame.contains(wanted), "{wanted} is not in\n{frame}");
    }
}
