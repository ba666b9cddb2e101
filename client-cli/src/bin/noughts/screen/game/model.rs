//! The game screen's state, and what keys and update do to it.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use noughts_protocol::Status;
use noughts_rules::{Cell, Move, Seat, Variant};
use ratatui::layout::Rect;

use crate::replay::Replay;
use crate::screen::layout::Layout;
use crate::screen::review::Review;
use crate::screen::terminal::{self, Input};
use crate::session::Update;
use crate::session::action::{Action, numbered_square};
use crate::session::narration;
use crate::session::view::{Connectivity, RoomView};
use crate::words;

/// So that a key meant for a move doesn't ask for a rematch.
const IGNORE_ENTER_FOR: Duration = Duration::from_millis(500);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Quit { can_resume: bool },
    Left,
}

pub struct GameScreen {
    pub room: RoomView,
    pub overlay: Overlay,
    pub cursor: Option<Cell>,
    /// The mark to place, in a game that lets the player choose.
    pub chosen_mark: Seat,
    /// A move that is sent and not yet confirmed, and its cell.
    pub pending: Option<Option<Cell>>,
    pub refused: Option<Cell>,
    /// Stays under the board until the next action.
    pub notice: Option<String>,
    pub is_muted: bool,
    has_focus: bool,
    ended_at: Option<Instant>,
}

pub enum Overlay {
    None,
    Help,
    Share,
    Command(String),
    Confirm(Action, String),
    Review(Box<Review>),
}

/// What the loop must do after an update.
#[derive(Debug, PartialEq)]
pub enum Effect {
    Perform(Action),
    Copy(String),
    Ring,
    Exit(Exit),
}

impl GameScreen {
    pub fn new(room: RoomView) -> GameScreen {
        let cursor = room
            .state
            .position
            .shape()
            .and_then(|shape| shape.cell(shape.size() / 2, shape.size() / 2, shape.layers() / 2));
        GameScreen {
            notice: narration::both_seats(&room).map(String::from),
            room,
            overlay: Overlay::None,
            cursor,
            chosen_mark: Seat::X,
            pending: None,
            refused: None,
            is_muted: false,
            has_focus: true,
            ended_at: None,
        }
    }

    pub fn chooses_mark(&self) -> bool {
        self.room.variant().is_some_and(Variant::chooses_mark)
    }

    pub fn is_ticking(&self) -> bool {
        let state = &self.room.state;
        let is_analysing = matches!(&self.overlay, Overlay::Review(review) if review.is_analysing());
        is_analysing || state.claim_in_ms.is_some() || state.clock.is_some_and(|clock| clock.running.is_some())
    }

    pub fn tick(&mut self) -> Option<Effect> {
        if let Overlay::Review(review) = &mut self.overlay {
            review.collect_analysis();
        }
        None
    }

    pub fn apply(&mut self, update: &Update) -> Option<Effect> {
        let moment = |room: &RoomView| (room.state.round, room.state.status, room.state.position.ply);
        let before = moment(&self.room);
        let sentence = self.room.apply(update);
        let after = moment(&self.room);
        if after != before {
            (self.pending, self.refused, self.notice) = (None, None, None);
            self.ended_at = self.room.is_over().then(Instant::now);
        }
        // A question about one game must not be answered in the next, and a game that starts must be seen.
        if (after.0, after.1) != (before.0, before.1) && !matches!(self.overlay, Overlay::Command(_)) {
            self.overlay = Overlay::None;
        }
        self.notice = sentence.or(self.notice.take());
        match update {
            Update::Left => return Some(Effect::Exit(Exit::Left)),
            Update::Refused(_) => self.refused = self.pending.take().flatten().filter(|_| self.notice.is_some()),
            Update::Replaced | Update::Settled => self.pending = None,
            Update::Hint(choice) => {
                self.cursor = choice.cell().or(self.cursor);
                if let Move::PlaceMark(_, mark) = choice {
                    self.chosen_mark = *mark;
                }
            }
            Update::Record(record) if self.room.is_over() => match Replay::of_record(record) {
                Ok(replay) => self.overlay = Overlay::Review(Box::new(Review::new(replay))),
                Err(cause) => self.notice = Some(words::printable(&cause.to_string())),
            },
            _ => {}
        }
        let friend_arrived = before.1 == Status::Waiting && after.1 == Status::Playing;
        let missed_turn = after != before && self.room.is_my_turn() && !self.has_focus;
        ((friend_arrived || missed_turn) && !self.is_muted).then_some(Effect::Ring)
    }

    pub fn handle(&mut self, input: &Input, area: Rect) -> Option<Effect> {
        match input {
            Input::Quit => return self.action(Action::Quit),
            Input::Focus(has_focus) => self.has_focus = *has_focus,
            _ => {}
        }
        let key = if let Input::Key(key) = input { Some(*key) } else { None };
        match (std::mem::replace(&mut self.overlay, Overlay::None), key) {
            (Overlay::None, Some(key)) => return self.press(key),
            (Overlay::None, None) => return self.point(input, area),
            (Overlay::Help | Overlay::Share, Some(_)) | (_, Some(KeyCode::Esc)) => {}
            (Overlay::Confirm(action, _), Some(key)) => {
                return matches!(key, KeyCode::Char('y' | 'Y')).then_some(Effect::Perform(action));
            }
            (Overlay::Command(line), Some(KeyCode::Enter)) => match Action::parse(&line, &self.room.state.position) {
                Ok(action) => return self.action(action?),
                Err(cause) => self.notice = Some(cause.to_string()),
            },
            (Overlay::Command(mut line), _) => {
                terminal::edit(&mut line, input);
                self.overlay = Overlay::Command(line);
            }
            (Overlay::Review(_), Some(KeyCode::Char('q' | 'v'))) => {}
            (Overlay::Review(_), Some(key @ KeyCode::Char('r'))) => return self.press(key),
            (Overlay::Review(mut review), Some(key)) => {
                review.press(key);
                self.overlay = Overlay::Review(review);
            }
            (overlay, None) => self.overlay = overlay,
        }
        None
    }

    fn point(&mut self, input: &Input, area: Rect) -> Option<Effect> {
        let (Input::Hover(point) | Input::Click(point)) = input else { return None };
        self.cursor = Some(Layout::new(area, self.room.state.position.shape()).grid?.cell_at(*point)?);
        if matches!(input, Input::Click(_)) && !self.room.is_over() { self.press(KeyCode::Enter) } else { None }
    }

    fn press(&mut self, key: KeyCode) -> Option<Effect> {
        let action = match key {
            KeyCode::Left => return self.step(-1, 0),
            KeyCode::Right => return self.step(1, 0),
            KeyCode::Up => return self.step(0, 1),
            KeyCode::Down => return self.step(0, -1),
            KeyCode::Enter if self.room.connectivity == Connectivity::Replaced => {
                return Some(Effect::Perform(Action::PlayHere));
            }
            KeyCode::Enter if matches!(self.room.connectivity, Connectivity::Removed(_)) => {
                return Some(Effect::Exit(Exit::Left));
            }
            KeyCode::Enter | KeyCode::Char(' ') if self.room.is_over() => {
                let is_too_soon = self.ended_at.is_some_and(|at| at.elapsed() < IGNORE_ENTER_FOR);
                return if is_too_soon { None } else { self.action(Action::Rematch) };
            }
            KeyCode::Enter | KeyCode::Char(' ') if self.chooses_mark() => {
                Action::Move(Move::PlaceMark(self.cursor?, self.chosen_mark).to_string())
            }
            KeyCode::Enter | KeyCode::Char(' ') => Action::Move(self.cursor?.to_string()),
            KeyCode::Char(digit @ '1'..='9') => {
                Action::Move(numbered_square(&digit.to_string(), &self.room.state.position)?)
            }
            KeyCode::Char('p') if self.room.variant().is_some_and(Variant::is_renju) => {
                Action::Move(Move::Pass.to_string())
            }
            KeyCode::Char('r') if self.room.is_over() => Action::Rematch,
            KeyCode::Char('v') if self.room.is_over() => Action::Review,
            KeyCode::Char('d') if self.room.is_over() => Action::Decline,
            KeyCode::Char('R') => Action::Resign,
            KeyCode::Char('c') => Action::Claim,
            KeyCode::Char('l') => Action::Leave,
            KeyCode::Char('u') => Action::Undo,
            KeyCode::Char('h') => Action::Hint,
            KeyCode::Char('?') => Action::Help,
            KeyCode::Char('q') => Action::Quit,
            _ => return self.adjust(key),
        };
        self.action(action)
    }

    /// Keys that change only this screen.
    fn adjust(&mut self, key: KeyCode) -> Option<Effect> {
        match key {
            KeyCode::Char(':') => self.overlay = Overlay::Command(String::new()),
            KeyCode::Char('n') => self.overlay = Overlay::Command("name ".into()),
            KeyCode::Tab => self.chosen_mark = self.chosen_mark.other(),
            KeyCode::Char('x') => self.chosen_mark = Seat::X,
            KeyCode::Char('o') => self.chosen_mark = Seat::O,
            KeyCode::Char('m') => {
                self.is_muted = !self.is_muted;
                self.notice = Some(format!("The bell is {}.", if self.is_muted { "off" } else { "on" }));
            }
            KeyCode::Char('s') => {
                let link = self.room.invitation.as_ref()?.link.clone();
                self.overlay = Overlay::Share;
                return Some(Effect::Copy(link));
            }
            _ => {}
        }
        None
    }

    /// Layers lie side by side, so the cursor runs on from one into the next. It stops at the edges.
    fn step(&mut self, right: i16, up: i8) -> Option<Effect> {
        let (cursor, shape) = (self.cursor?, self.room.state.position.shape()?);
        let size = u16::from(shape.size());
        let across = (u16::from(cursor.layer()) * size + u16::from(cursor.column())).checked_add_signed(right)?;
        self.cursor =
            Some(shape.cell((across % size) as u8, cursor.row().checked_add_signed(up)?, (across / size) as u8)?);
        self.refused = None;
        None
    }

    fn action(&mut self, action: Action) -> Option<Effect> {
        (self.notice, self.refused) = (None, None);
        let room = &self.room;
        let turn = room.state.position.turn;
        let loser = room.own_seat().or(turn).filter(|_| room.is_seated() && turn.is_some());
        let cost = loser.map(|loser| format!("{} will win this game.", room.name(loser.other())));
        match (action, cost) {
            (Action::Quit, _) => return Some(Effect::Exit(Exit::Quit { can_resume: room.can_resume() })),
            (Action::Help, _) => self.overlay = Overlay::Help,
            (Action::Board, _) => self.notice = Some(words::board(&room.state.position).join(" ")),
            // Nothing is queued, since by the time it arrived it might no longer be meant.
            _ if room.connectivity != Connectivity::Up => self.notice = Some(words::NOT_CONNECTED.into()),
            (Action::Resign, Some(cost)) => self.overlay = Overlay::Confirm(Action::Resign, format!("Resign? {cost}")),
            (Action::Leave, Some(cost)) if room.state.position.ply > 0 => {
                let cost = if room.is_offline() { "This game won't be kept." } else { &cost };
                self.overlay = Overlay::Confirm(Action::Leave, format!("Leave? {cost}"));
            }
            (Action::Move(_), Some(_)) if !room.is_my_turn() => {
                self.notice = Some(format!("It's {}'s turn.", room.name(turn?)))
            }
            (Action::Move(_), _) if self.pending.is_some() => {}
            (Action::Move(text), _) => {
                let on_board = |cell: &Cell| room.state.position.shape().is_some_and(|shape| shape.contains(*cell));
                let cell = text.parse().ok().and_then(Move::cell).filter(on_board);
                (self.pending, self.cursor) = (Some(cell), cell.or(self.cursor));
                return Some(Effect::Perform(Action::Move(text)));
            }
            (action, _) => return Some(Effect::Perform(action)),
        }
        None
    }
}
