//! The game screen's state, and what keys and updates do to it.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use noughts_protocol::{Offer, Status};
use noughts_rules::{Cell, Game, Move, Seat};
use ratatui::layout::Rect;

use super::{keys, questions};
use crate::games::FinishedGame;
use crate::replay::Replay;
use crate::screen::cursor;
use crate::screen::input::{Debounce, Input};
use crate::screen::layout::Layout;
use crate::screen::review::Review;
use crate::screen::typed_square::{TypedSquare, Typing, is_column};
use crate::session::action::{self, Action};
use crate::session::narration;
use crate::session::update::{Importance, Note, Update};
use crate::session::view::{Connectivity, RoomView};
use crate::share::ShareLink;
use crate::words;

const PHRASE_STAYS_FOR: Duration = Duration::from_secs(8);

/// How long the end of a pairing stays on the screen.
const RESULT_STAYS_FOR: Duration = Duration::from_secs(3);

#[derive(Debug, PartialEq)]
pub enum Exit {
    Quit {
        can_resume: bool,
    },
    Left,
    /// For a game against the computer on this device, from this position.
    ToComputer(Box<Game>),
    /// For a new room that starts from this position.
    ToFriend(Box<Game>),
}

/// What the loop must do next.
#[derive(Debug, PartialEq)]
pub enum Effect {
    Perform(Action),
    Copy(String),
    Ring,
    Exit(Exit),
}

pub struct GameScreen {
    pub overlay: Overlay,
    pub cursor: Option<Cell>,
    pub typed: TypedSquare,
    /// The mark to place, in a game that lets the player choose.
    pub chosen_mark: Seat,
    pub pending: Option<Pending>,
    pub refused: Option<Cell>,
    /// Stays under the board until the next action or move.
    pub note: Option<Note>,
    /// The latest that was said, and when. It outlasts a move, which often follows at once.
    pub phrase: Option<(String, Instant)>,
    /// How many moves the board shows, while the player looks back through them.
    pub step: Option<usize>,
    /// Where to go once the room has been left.
    after_leaving: Option<Exit>,
    /// Since when an event has had no more to show here.
    done_at: Option<Instant>,
    seen: Moment,
    has_focus: bool,
    debounce: Debounce,
}

pub enum Overlay {
    None,
    Help,
    /// A link, and what it leads to.
    Share(ShareLink, String),
    Command(String),
    Confirm(Action, String),
    Phrases,
    Review(Box<Review>),
}

/// An action that is sent and not yet confirmed.
#[derive(Clone, Copy)]
pub enum Pending {
    Move(Option<Cell>),
    Other,
}

impl Pending {
    pub fn cell(self) -> Option<Cell> {
        if let Pending::Move(cell) = self { cell } else { None }
    }
}

/// As much of a room as decides what the keys mean.
#[derive(Clone, Copy, PartialEq)]
struct Moment {
    phase: (u64, Status),
    ply: u64,
    offer_to_me: Option<Offer>,
    is_connected: bool,
}

impl Moment {
    fn of(room: &RoomView) -> Moment {
        Moment {
            phase: (room.state.round, room.state.status),
            ply: room.state.position.ply,
            offer_to_me: room.offer_to_me(),
            is_connected: room.connectivity == Connectivity::Up,
        }
    }
}

impl GameScreen {
    pub fn new(room: &RoomView) -> GameScreen {
        let shape = room.state.position.shape();
        GameScreen {
            overlay: Overlay::None,
            cursor: shape.and_then(cursor::centre),
            typed: TypedSquare::default(),
            chosen_mark: Seat::X,
            pending: None,
            refused: None,
            note: narration::both_seats(room).map(Note::major),
            phrase: None,
            step: None,
            after_leaving: None,
            done_at: None,
            seen: Moment::of(room),
            has_focus: true,
            debounce: Debounce::after_enter(),
        }
    }

    pub fn is_ticking(&self, room: &RoomView) -> bool {
        let is_analysing = matches!(&self.overlay, Overlay::Review(review) if review.is_analysing());
        let has_running_clock = room.state.clock.is_some_and(|clock| clock.running.is_some());
        let is_waiting = room.is_pairing() || room.is_seeking();
        is_analysing || is_waiting || has_running_clock || room.state.claim_in_ms.is_some() || self.phrase.is_some()
    }

    pub fn tick(&mut self) {
        self.phrase.take_if(|(_, said_at)| said_at.elapsed() > PHRASE_STAYS_FOR);
        if let Overlay::Review(review) = &mut self.overlay {
            review.collect_analysis();
        }
    }

    /// Whether it is time to go back to the event. Someone who is reviewing the game stays until their next.
    pub fn has_lingered(&self) -> bool {
        matches!(self.overlay, Overlay::None) && self.done_at.is_some_and(|at| at.elapsed() > RESULT_STAYS_FOR)
    }

    /// To an update that the room has taken in.
    pub fn react(&mut self, room: &RoomView, update: &Update, notes: Vec<Note>) -> Option<Effect> {
        let needs_attention = self.follow(room);
        self.show(notes);
        if matches!(update, Update::State(_) | Update::Hint(_)) {
            self.typed.forget_command();
        }
        self.done_at = room.is_pairing_done().then(|| self.done_at.unwrap_or_else(Instant::now));
        match update {
            Update::Left => return Some(Effect::Exit(self.after_leaving.take().unwrap_or(Exit::Left))),
            Update::Entered(_) => {
                *self = GameScreen {
                    has_focus: self.has_focus,
                    after_leaving: self.after_leaving.take(),
                    ..GameScreen::new(room)
                };
                return (room.is_playing() && !room.is_muted).then_some(Effect::Ring);
            }
            Update::Refused(_) => self.refused = self.pending.and_then(Pending::cell).filter(|_| self.note.is_some()),
            Update::Settled | Update::Replaced | Update::Removed(_) => self.pending = None,
            Update::Hint(choice) => {
                self.cursor = choice.cell().or(self.cursor);
                if let Move::PlaceMark(_, mark) = choice {
                    self.chosen_mark = *mark;
                }
            }
            Update::Record(record) if room.is_over() => {
                let game =
                    FinishedGame { record: (**record).clone(), link: room.game_link(), own_seat: room.own_seat() };
                match Replay::of_game(&game) {
                    Ok(replay) => self.overlay = Overlay::Review(Box::new(Review::new(replay))),
                    Err(cause) => self.tell(words::printable(&cause.to_string())),
                }
            }
            _ => {}
        }
        (needs_attention && !room.is_muted).then_some(Effect::Ring)
    }

    /// Clears away what belonged to the last moment, and says whether the new one needs the player's attention.
    fn follow(&mut self, room: &RoomView) -> bool {
        let now = Moment::of(room);
        let before = std::mem::replace(&mut self.seen, now);
        let is_new_phase = now.phase != before.phase;
        let has_moved_on = is_new_phase || now.ply != before.ply;
        let has_new_offer = now.offer_to_me.is_some() && now.offer_to_me != before.offer_to_me;
        if has_moved_on {
            (self.pending, self.refused, self.note, self.step) = (None, None, None, None);
        }
        if is_new_phase {
            self.typed = TypedSquare::default();
        }
        if has_new_offer || (is_new_phase && room.is_over()) {
            self.debounce.controls_changed();
        }
        let closes = match self.overlay {
            Overlay::None | Overlay::Command(_) => false,
            // Its question named a cost, which may have changed.
            Overlay::Confirm(..) => has_moved_on || !now.is_connected,
            Overlay::Phrases => !now.is_connected,
            // Nothing may hide a turn or an offer, since a clock may be running.
            _ => is_new_phase || has_new_offer || (has_moved_on && room.is_my_turn()),
        };
        if closes {
            self.overlay = Overlay::None;
        }
        if has_new_offer {
            self.step = None;
        }
        let has_friend_arrived = before.phase.1 == Status::Waiting && room.is_playing();
        let has_pairing_gone_on = is_new_phase && room.is_pairing() && room.is_playing() && room.is_seated();
        has_friend_arrived
            || has_pairing_gone_on
            || has_new_offer
            || (has_moved_on && room.is_my_turn() && !self.has_focus)
    }

    fn show(&mut self, mut notes: Vec<Note>) {
        for phrase in notes.extract_if(.., |note| note.importance == Importance::Phrase) {
            self.phrase = Some((phrase.text, Instant::now()));
        }
        let Some(importance) = notes.iter().map(|note| note.importance).max() else { return };
        if self.note.as_ref().is_none_or(|shown| shown.importance <= importance) {
            let text = notes.into_iter().map(|note| note.text).collect::<Vec<_>>().join(" ");
            self.note = Some(Note { text, importance });
        }
    }

    fn tell(&mut self, text: impl Into<String>) {
        self.note = Some(Note::major(text));
    }

    pub fn handle(&mut self, room: &RoomView, input: &Input, area: Rect) -> Option<Effect> {
        let is_repeat = self.debounce.is_repeat(input);
        match *input {
            Input::Quit => Some(quit(room)),
            Input::Focus(has_focus) => {
                self.has_focus = has_focus;
                None
            }
            _ if !matches!(self.overlay, Overlay::None) => self.handle_in_overlay(room, input),
            Input::Hover(point) | Input::Click(point) => {
                self.cursor = Some(Layout::new(area, room.state.position.shape()).grid?.cell_at(point)?);
                let places = matches!(input, Input::Click(_)) && room.is_playing();
                self.typed = TypedSquare::default();
                if places { self.press(room, KeyCode::Enter, is_repeat) } else { None }
            }
            Input::Key(key) => self.press(room, key, is_repeat),
            _ => None,
        }
    }

    /// The overlay closes unless it is put back.
    fn handle_in_overlay(&mut self, room: &RoomView, input: &Input) -> Option<Effect> {
        let key = if let Input::Key(key) = input { Some(*key) } else { None };
        match (std::mem::replace(&mut self.overlay, Overlay::None), key) {
            (_, Some(KeyCode::Esc)) | (Overlay::Review(_), Some(KeyCode::Char('q' | 'v'))) => {}
            (Overlay::Confirm(action, _), Some(KeyCode::Char('y' | 'Y'))) => return self.perform(room, action),
            (Overlay::Confirm(..), Some(KeyCode::Char('n' | 'N'))) => {}
            // The letter closes what covered the board, and also begins a name, or the digit after it would be misread.
            (
                Overlay::Help | Overlay::Share(..) | Overlay::Confirm(..) | Overlay::Phrases,
                Some(key @ KeyCode::Char(letter)),
            ) if room.is_typing_squares()
                && room.state.position.shape().is_some_and(|shape| is_column(letter, shape)) =>
            {
                return self.press(room, key, false);
            }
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
        if let KeyCode::Char(',' | '.') | KeyCode::PageUp | KeyCode::PageDown = key {
            self.step_through_moves(room, matches!(key, KeyCode::Char('.') | KeyCode::PageDown));
            return None;
        }
        if let Some(shape) = room.state.position.shape().filter(|_| room.is_typing_squares()) {
            match self.typed.press(key, shape, self.cursor) {
                Typing::OtherKey => {
                    if let KeyCode::Char(letter @ ('a'..='z' | 'A'..='Z')) = key {
                        self.typed.note_command(letter);
                    }
                }
                Typing::Aim(cell) => {
                    (self.cursor, self.step, self.refused) = (cell.or(self.cursor), None, None);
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
        let is_enter = matches!(key, KeyCode::Enter | KeyCode::Char(' '));
        let action = match room.connectivity {
            Connectivity::Removed(_) if is_enter => return (!is_repeat).then_some(Effect::Exit(Exit::Left)),
            Connectivity::Replaced if is_enter => Action::PlayHere,
            _ if is_enter && room.is_over() && room.is_pairing() => {
                return (room.is_pairing_done() && !is_repeat).then_some(Effect::Exit(Exit::Left));
            }
            Connectivity::Up if key == KeyCode::Char('c') && room.is_seeking() => {
                self.after_leaving = Some(Exit::ToComputer(Box::new(Game::new(room.variant()?, Seat::X))));
                Action::Leave
            }
            _ if is_enter && room.is_over() => Action::Rematch,
            _ if is_enter && room.chooses_mark() => {
                Action::Move(Move::PlaceMark(self.cursor?, self.chosen_mark).to_string())
            }
            _ if is_enter => Action::Move(self.cursor?.to_string()),
            _ => match keys::action(key, room) {
                Some(action) => action,
                None => return self.adjust(room, key),
            },
        };
        let is_stray = match action {
            Action::Move(_) | Action::PlayHere | Action::Decline => is_repeat,
            Action::Accept => is_repeat || self.debounce.are_controls_new(),
            Action::Rematch => is_repeat || (is_enter && self.debounce.are_controls_new()),
            _ => false,
        };
        if is_stray { None } else { self.request(room, action) }
    }

    /// Keys that change only this screen.
    fn adjust(&mut self, room: &RoomView, key: KeyCode) -> Option<Effect> {
        match key {
            KeyCode::Left | KeyCode::Right | KeyCode::Up | KeyCode::Down => self.move_cursor(room, key),
            KeyCode::Tab => self.chosen_mark = self.chosen_mark.other(),
            KeyCode::Char('x') => self.chosen_mark = Seat::X,
            KeyCode::Char('o') => self.chosen_mark = Seat::O,
            KeyCode::Char(':') => self.overlay = Overlay::Command(String::new()),
            KeyCode::Char('n') => self.overlay = Overlay::Command("name ".into()),
            KeyCode::Char('t') if room.can_talk() => self.overlay = Overlay::Phrases,
            KeyCode::Char('s') if let Some(link) = room.game_link() => {
                return Some(self.share(link, "A replay of this game. Its link doesn't lead to the room.".into()));
            }
            KeyCode::Char('s' | 'i') => {
                return Some(self.share(room.room_link()?, format!("Room {}.", room.state.code.spaced())));
            }
            KeyCode::Char(letter) if letter.is_ascii_alphabetic() && room.is_typing_squares() => {
                self.typed.begin_wrong_name(letter);
            }
            _ => {}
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

    fn step_through_moves(&mut self, room: &RoomView, forwards: bool) {
        let count = room.game.as_ref().map_or(0, |game| game.moves().len());
        let step = self.step.unwrap_or(count).saturating_add_signed(if forwards { 1 } else { -1 });
        self.step = (step < count).then_some(step);
    }

    /// Performs an action, unless it must first be confirmed or can't be done now.
    fn request(&mut self, room: &RoomView, action: Action) -> Option<Effect> {
        (self.note, self.refused) = (None, None);
        let others_turn = room.state.position.turn.filter(|&turn| room.is_seated() && !room.is_mine(turn));
        match (&action, others_turn) {
            (Action::Help, _) => self.overlay = Overlay::Help,
            (Action::Board, _) => self.tell(words::board(&room.state.position).join(" ")),
            (Action::Moves, _) => self.step_through_moves(room, false),
            // Nothing is queued, since by the time it arrived it might no longer be meant.
            _ if room.connectivity != Connectivity::Up && !action.is_local() && action != Action::PlayHere => {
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
    Effect::Exit(Exit::Quit { can_resume: room.can_resume() })
}
