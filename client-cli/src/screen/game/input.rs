//! What keys and the mouse do on the game screen.

use crossterm::event::KeyCode;
use noughts_rules::{Cell, Game, Move, Seat};
use ratatui::layout::Rect;

use super::model::{Effect, Exit, GameScreen, Overlay, Pending};
use super::{help, questions};
use crate::controls::room::{COMMANDS, RoomControl};
use crate::controls::{Context, Intent};
use crate::screen::cursor;
use crate::screen::input::Input;
use crate::screen::layout::Layout;
use crate::screen::typed_square::{TypedSquare, Typing};
use crate::session::action::{self, Action, numbered_square};
use crate::session::update::Note;
use crate::session::view::RoomView;
use crate::share::ShareLink;
use crate::words;

impl GameScreen {
    pub fn handle(&mut self, room: &RoomView, input: &Input, area: Rect) -> Option<Effect> {
        let is_repeat = self.debounce.is_repeat(input);
        match *input {
            Input::Quit => Some(quit(room)),
            Input::Focus(has_focus) => {
                self.has_focus = has_focus;
                None
            }
            _ if !matches!(self.overlay, Overlay::None) => self.handle_in_overlay(room, input, area),
            Input::Hover(point) | Input::Click(point) => {
                self.cursor =
                    Some(Layout::new(area, room.state.position.shape(), room.variant()).grid?.cell_at(point)?);
                let places = matches!(input, Input::Click(_)) && room.is_playing();
                self.typed = TypedSquare::default();
                if places { self.press(room, KeyCode::Enter, is_repeat) } else { None }
            }
            Input::Key(key) => self.press(room, key, is_repeat),
            _ => None,
        }
    }

    /// The overlay is taken out of the screen here, so it closes unless an arm puts it back.
    fn handle_in_overlay(&mut self, room: &RoomView, input: &Input, area: Rect) -> Option<Effect> {
        let key = if let Input::Key(key) = input { Some(*key) } else { None };
        match (std::mem::replace(&mut self.overlay, Overlay::None), key) {
            (_, Some(KeyCode::Esc)) | (Overlay::Review(_), Some(KeyCode::Char('q' | 'v'))) => {}
            (Overlay::Confirm(action, _), Some(KeyCode::Char('y' | 'Y'))) => return self.perform(room, action),
            (Overlay::Confirm(..), Some(KeyCode::Char('n' | 'N'))) => {}
            (Overlay::Help(top), Some(KeyCode::Up)) => self.overlay = Overlay::Help(top.saturating_sub(1)),
            (Overlay::Help(top), Some(KeyCode::Down)) => {
                let last_line = help::lines(room, area.width).len() - 1;
                self.overlay = Overlay::Help(last_line.min(top + 1));
            }
            // A column's letter closes the overlay and also begins a square's name. Otherwise the digit after it would
            // be taken for a square's number.
            (
                Overlay::Help(_) | Overlay::Share(..) | Overlay::Confirm(..) | Overlay::Phrases,
                Some(key @ KeyCode::Char(letter)),
            ) if room.is_column(letter) => return self.press(room, key, false),
            (Overlay::Confirm(..), Some(key @ KeyCode::Char('0'..='9'))) => return self.press(room, key, false),
            (Overlay::Phrases, Some(KeyCode::Char(digit))) => {
                self.typed.forget_command();
                return self.request(room, Action::Say(action::phrase(&digit.to_string()).ok()?));
            }
            (Overlay::Command(line), Some(KeyCode::Enter)) => match Action::parse(&line, &room.state.position) {
                Ok(action) => return self.request(room, action?),
                Err(cause) => self.tell(cause.to_string()),
            },
            (Overlay::Command(mut line), _) => {
                input.edit(&mut line);
                self.overlay = Overlay::Command(line);
            }
            (Overlay::Review(_), Some(KeyCode::Char('r'))) if !room.is_pairing() => {
                return self.request(room, Action::Rematch);
            }
            (Overlay::Review(review), Some(key))
                if room.event.is_none()
                    && let Some(exit) = review.retry(key) =>
            {
                return Some(Effect::Exit(exit));
            }
            (Overlay::Review(mut review), Some(key)) => {
                let copied = review.press(key);
                self.overlay = Overlay::Review(review);
                return copied.map(Effect::Copy);
            }
            (overlay, None) => self.overlay = overlay,
            (_, Some(_)) => {}
        }
        None
    }

    fn press(&mut self, room: &RoomView, key: KeyCode, is_repeat: bool) -> Option<Effect> {
        let intent = COMMANDS.intent_of_key(key, room);
        if let Some(Intent::Local(step @ (RoomControl::StepBack | RoomControl::StepForward))) = intent {
            return self.operate(room, step, key, is_repeat);
        }
        if let Some(shape) = room.state.position.shape().filter(|_| room.is_typing_squares()) {
            match self.typed.press(key, shape, self.cursor) {
                Typing::OtherKey => {
                    if let KeyCode::Char(letter @ ('a'..='z' | 'A'..='Z')) = key {
                        self.typed.note_command(letter);
                    }
                }
                Typing::Aim(cell) => {
                    self.cursor = cell.or(self.cursor);
                    self.step = None;
                    self.refused = None;
                    return None;
                }
                Typing::Play(cell) => {
                    self.cursor = Some(cell);
                    return self.press(room, KeyCode::Enter, false);
                }
                Typing::NoSuchSquare(complaint) => {
                    self.tell(complaint);
                    return None;
                }
            }
        }
        // A key pressed while an earlier position is shown only brings back the present one.
        if self.step.take().is_some() {
            return None;
        }
        match (intent, key) {
            (Some(Intent::Local(control)), _) => self.operate(room, control, key, is_repeat),
            (Some(Intent::Act(action)), _) if self.is_stray(&action, key, is_repeat) => None,
            (Some(Intent::Act(action)), _) => self.request(room, action),
            (None, KeyCode::Char(digit @ '1'..='9')) if !is_repeat => {
                self.request(room, Action::Move(numbered_square(&digit.to_string(), &room.state.position)?))
            }
            (None, KeyCode::Char(letter)) if letter.is_ascii_alphabetic() && room.is_typing_squares() => {
                self.typed.begin_wrong_name(letter);
                None
            }
            (None, _) => None,
        }
    }

    /// Whether a press came too soon to have been meant for this action.
    fn is_stray(&self, action: &Action, key: KeyCode, is_repeat: bool) -> bool {
        let is_enter = matches!(key, KeyCode::Enter | KeyCode::Char(' '));
        match action {
            Action::Move(_) | Action::Choose(_) | Action::NextGame | Action::PlayHere | Action::Decline => is_repeat,
            Action::Accept => is_repeat || self.debounce.are_controls_new(),
            Action::Rematch => is_repeat || (is_enter && self.debounce.are_controls_new()),
            _ => false,
        }
    }

    /// Carries out a command that depends on the state of this screen, or changes only that.
    fn operate(&mut self, room: &RoomView, control: RoomControl, key: KeyCode, is_repeat: bool) -> Option<Effect> {
        match control {
            RoomControl::Place | RoomControl::Close if is_repeat => {}
            RoomControl::Place => {
                let cell = self.cursor?;
                let next =
                    if room.chooses_mark() { Move::PlaceMark(cell, self.chosen_mark) } else { Move::Place(cell) };
                return self.request(room, Action::Move(next.to_string()));
            }
            RoomControl::Close => return Some(Effect::Exit(Exit::Left)),
            RoomControl::MoveCursor => self.move_cursor(room, key),
            RoomControl::SwitchMark => self.chosen_mark = self.chosen_mark.other(),
            RoomControl::ChooseMark(mark) => self.chosen_mark = mark,
            RoomControl::StepBack => self.step_through_moves(room, -1),
            RoomControl::StepForward => self.step_through_moves(room, 1),
            RoomControl::OpenCommandLine => self.overlay = Overlay::Command(String::new()),
            RoomControl::EditName => self.overlay = Overlay::Command("name ".into()),
            RoomControl::ChoosePhrase => self.overlay = Overlay::Phrases,
            RoomControl::Share if let Some(link) = room.game_link() => {
                return Some(self.share(link, "A replay of this game. Its link doesn't lead to the room.".into()));
            }
            RoomControl::Share | RoomControl::Invite => {
                return Some(self.share(room.room_link()?, format!("Room {}.", room.state.code.spaced())));
            }
            RoomControl::PlayComputer => {
                let start = Game::new(room.variant()?, Seat::X).with_opening(room.state.opening).ok()?;
                self.after_leaving = Some(Exit::ToComputer(Box::new(start)));
                return self.request(room, Action::Leave);
            }
            // The loop tries to reconnect at every key, so it only remains to say that no move was made.
            RoomControl::RetryNow => self.note = Some(Note::minor(words::NOT_CONNECTED)),
        }
        None
    }

    fn share(&mut self, link: ShareLink, about: String) -> Effect {
        let copy = Effect::Copy(link.url.clone());
        self.overlay = Overlay::Share(link, about);
        copy
    }

    fn move_cursor(&mut self, room: &RoomView, key: KeyCode) {
        let moved = self.cursor.zip(room.state.position.shape()).and_then(|(at, shape)| cursor::moved(at, shape, key));
        self.cursor = moved.or(self.cursor);
        self.refused = None;
    }

    fn step_through_moves(&mut self, room: &RoomView, by: isize) {
        let count = room.game.as_ref().map_or(0, |game| game.moves().len());
        let step = self.step.unwrap_or(count).saturating_add_signed(by);
        self.step = (step < count).then_some(step);
    }

    /// Performs an action, unless it must first be confirmed or can't be done now.
    fn request(&mut self, room: &RoomView, action: Action) -> Option<Effect> {
        self.note = None;
        self.refused = None;
        let others_turn = room.state.position.turn.filter(|&turn| room.is_seated() && !room.is_mine(turn));
        match (&action, others_turn) {
            (Action::Help, _) => self.overlay = Overlay::Help(0),
            (Action::Board, _) => self.tell(words::board(&room.state.position, room.sides()).join(" ")),
            (Action::Moves, _) => self.step_through_moves(room, -1),
            // The action isn't queued, since by the time that it arrived the player might no longer mean it.
            _ if !room.is_connected() && !action.is_local() && action != Action::PlayHere => {
                self.note = Some(Note::minor(words::NOT_CONNECTED));
            }
            (Action::Move(_), Some(turn)) => self.note = Some(Note::minor(format!("It's {}'s turn.", room.name(turn)))),
            (Action::Move(_), None) if matches!(self.pending, Some(Pending::Move(_))) => {}
            _ => match questions::before(&action, room) {
                Some(question) => self.overlay = Overlay::Confirm(action, question),
                None => return self.perform(room, action),
            },
        }
        None
    }

    fn perform(&mut self, room: &RoomView, action: Action) -> Option<Effect> {
        match &action {
            Action::Quit => return Some(quit(room)),
            Action::Move(text) => {
                let is_on_board = |cell: &Cell| room.state.position.shape().is_some_and(|shape| shape.contains(*cell));
                let cell = text.parse().ok().and_then(Move::cell).filter(is_on_board);
                self.pending = Some(Pending::Move(cell));
                self.cursor = cell.or(self.cursor);
            }
            _ => self.pending = self.pending.or(Some(Pending::Other)),
        }
        Some(Effect::Perform(action))
    }
}

fn quit(room: &RoomView) -> Effect {
    let can_resume = room.can_resume();
    Effect::Exit(match room.is_in_slow_game() {
        true => Exit::QuitSlowGame { can_resume, room: room.state.code },
        false => Exit::Quit { can_resume },
    })
}
