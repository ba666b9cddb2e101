//! The game screen's state, and what keys and news do to it.

use std::time::{Duration, Instant};

use anyhow::Result;
use crossterm::event::KeyCode;
use noughts_protocol::Status;
use noughts_rules::{Cell, Move, Seat, Variant};
use ratatui::layout::Rect;

use super::game_view;
use super::layout::Layout;
use super::review::Review;
use super::terminal::{self, Input, Terminal};
use crate::order::{Order, numbered_square};
use crate::replay::Replay;
use crate::sitting::{Link, Sitting};
use crate::table::{News, Table};
use crate::words;

/// So that a key meant for a move doesn't ask for a rematch.
const DEAF_AFTER_END: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(200);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Quit { can_resume: bool },
    Left,
}

pub struct GameScreen {
    pub sitting: Sitting,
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
    Confirm(Order, String),
    Review(Box<Review>),
}

/// What the loop must do after an update.
#[derive(Debug, PartialEq)]
pub enum Effect {
    Give(Order),
    Copy(String),
    Ring,
    Exit(Exit),
}

pub async fn run(terminal: &mut Terminal, mut table: Table, sitting: Sitting) -> Result<Exit> {
    let mut screen = GameScreen::new(sitting);
    loop {
        let area = terminal.draw(|buffer, theme| game_view::draw(&screen, buffer, theme))?;
        terminal.capture_mouse(
            screen.sitting.state.status == Status::Playing && !matches!(screen.overlay, Overlay::Share),
        )?;
        terminal.set_title(if screen.sitting.is_my_turn() { "Your turn - noughts" } else { "noughts" })?;
        let effect = tokio::select! {
            news = table.news() => screen.hear(&news),
            input = terminal.input() => {
                if screen.sitting.link == Link::Reconnecting && matches!(input, Input::Key(_) | Input::Focus(true)) {
                    table.retry_now();
                }
                screen.handle(&input, area)
            }
            () = tokio::time::sleep(TICK), if screen.is_ticking() => screen.tick(),
        };
        match effect {
            Some(Effect::Give(order)) => table.give(order, &screen.sitting.state),
            Some(Effect::Copy(link)) => terminal.copy(&link)?,
            Some(Effect::Ring) => terminal.ring()?,
            Some(Effect::Exit(exit)) => return Ok(exit),
            None => {}
        }
    }
}

impl GameScreen {
    pub fn new(sitting: Sitting) -> GameScreen {
        let cursor = sitting
            .state
            .position
            .shape()
            .and_then(|shape| shape.cell(shape.size() / 2, shape.size() / 2, shape.layers() / 2));
        GameScreen {
            notice: words::both_seats(&sitting).map(String::from),
            sitting,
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
        self.sitting.variant().is_some_and(Variant::chooses_mark)
    }

    fn is_ticking(&self) -> bool {
        let state = &self.sitting.state;
        let is_analysing = matches!(&self.overlay, Overlay::Review(review) if review.is_analysing());
        is_analysing || state.claim_in_ms.is_some() || state.clock.is_some_and(|clock| clock.running.is_some())
    }

    fn tick(&mut self) -> Option<Effect> {
        if let Overlay::Review(review) = &mut self.overlay {
            review.collect_analysis();
        }
        None
    }

    pub fn hear(&mut self, news: &News) -> Option<Effect> {
        let moment = |sitting: &Sitting| (sitting.state.round, sitting.state.status, sitting.state.position.ply);
        let before = moment(&self.sitting);
        let sentence = self.sitting.hear(news);
        let after = moment(&self.sitting);
        if after != before {
            (self.pending, self.refused, self.notice) = (None, None, None);
            self.ended_at = self.sitting.is_over().then(Instant::now);
        }
        // A question about one game must not be answered in the next, and a game that starts must be seen.
        if (after.0, after.1) != (before.0, before.1) && !matches!(self.overlay, Overlay::Command(_)) {
            self.overlay = Overlay::None;
        }
        self.notice = sentence.or(self.notice.take());
        match news {
            News::Left => return Some(Effect::Exit(Exit::Left)),
            News::Refused(_) => self.refused = self.pending.take().flatten().filter(|_| self.notice.is_some()),
            News::Replaced | News::Settled => self.pending = None,
            News::Hint(choice) => {
                self.cursor = choice.cell().or(self.cursor);
                if let Move::PlaceMark(_, mark) = choice {
                    self.chosen_mark = *mark;
                }
            }
            News::Record(record) if self.sitting.is_over() => match Replay::of_record(record) {
                Ok(replay) => self.overlay = Overlay::Review(Box::new(Review::new(replay))),
                Err(cause) => self.notice = Some(words::printable(&cause.to_string())),
            },
            _ => {}
        }
        let friend_arrived = before.1 == Status::Waiting && after.1 == Status::Playing;
        let missed_turn = after != before && self.sitting.is_my_turn() && !self.has_focus;
        ((friend_arrived || missed_turn) && !self.is_muted).then_some(Effect::Ring)
    }

    pub fn handle(&mut self, input: &Input, area: Rect) -> Option<Effect> {
        match input {
            Input::Quit => return self.order(Order::Quit),
            Input::Focus(has_focus) => self.has_focus = *has_focus,
            _ => {}
        }
        let key = if let Input::Key(key) = input { Some(*key) } else { None };
        match (std::mem::replace(&mut self.overlay, Overlay::None), key) {
            (Overlay::None, Some(key)) => return self.press(key),
            (Overlay::None, None) => return self.point(input, area),
            (Overlay::Help | Overlay::Share, Some(_)) | (_, Some(KeyCode::Esc)) => {}
            (Overlay::Confirm(order, _), Some(key)) => {
                return matches!(key, KeyCode::Char('y' | 'Y')).then_some(Effect::Give(order));
            }
            (Overlay::Command(line), Some(KeyCode::Enter)) => match Order::parse(&line, &self.sitting.state.position) {
                Ok(order) => return self.order(order?),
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
        self.cursor = Some(Layout::new(area, self.sitting.state.position.shape()).grid?.cell_at(*point)?);
        if matches!(input, Input::Click(_)) && !self.sitting.is_over() { self.press(KeyCode::Enter) } else { None }
    }

    fn press(&mut self, key: KeyCode) -> Option<Effect> {
        let order = match key {
            KeyCode::Left => return self.step(-1, 0),
            KeyCode::Right => return self.step(1, 0),
            KeyCode::Up => return self.step(0, 1),
            KeyCode::Down => return self.step(0, -1),
            KeyCode::Enter if self.sitting.link == Link::Replaced => return Some(Effect::Give(Order::PlayHere)),
            KeyCode::Enter if matches!(self.sitting.link, Link::Ejected(_)) => return Some(Effect::Exit(Exit::Left)),
            KeyCode::Enter | KeyCode::Char(' ') if self.sitting.is_over() => {
                let is_deaf = self.ended_at.is_some_and(|at| at.elapsed() < DEAF_AFTER_END);
                return if is_deaf { None } else { self.order(Order::Rematch) };
            }
            KeyCode::Enter | KeyCode::Char(' ') if self.chooses_mark() => {
                Order::Move(Move::PlaceMark(self.cursor?, self.chosen_mark).to_string())
            }
            KeyCode::Enter | KeyCode::Char(' ') => Order::Move(self.cursor?.to_string()),
            KeyCode::Char(digit @ '1'..='9') => {
                Order::Move(numbered_square(&digit.to_string(), &self.sitting.state.position)?)
            }
            KeyCode::Char('p') if self.sitting.variant().is_some_and(Variant::is_renju) => {
                Order::Move(Move::Pass.to_string())
            }
            KeyCode::Char('r') if self.sitting.is_over() => Order::Rematch,
            KeyCode::Char('v') if self.sitting.is_over() => Order::Review,
            KeyCode::Char('d') if self.sitting.is_over() => Order::Decline,
            KeyCode::Char('R') => Order::Resign,
            KeyCode::Char('c') => Order::Claim,
            KeyCode::Char('l') => Order::Leave,
            KeyCode::Char('u') => Order::Undo,
            KeyCode::Char('h') => Order::Hint,
            KeyCode::Char('?') => Order::Help,
            KeyCode::Char('q') => Order::Quit,
            _ => return self.adjust(key),
        };
        self.order(order)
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
                let link = self.sitting.invitation.as_ref()?.link.clone();
                self.overlay = Overlay::Share;
                return Some(Effect::Copy(link));
            }
            _ => {}
        }
        None
    }

    /// Layers lie side by side, so the cursor runs on from one into the next. It stops at the edges.
    fn step(&mut self, right: i16, up: i8) -> Option<Effect> {
        let (cursor, shape) = (self.cursor?, self.sitting.state.position.shape()?);
        let size = u16::from(shape.size());
        let across = (u16::from(cursor.layer()) * size + u16::from(cursor.column())).checked_add_signed(right)?;
        self.cursor =
            Some(shape.cell((across % size) as u8, cursor.row().checked_add_signed(up)?, (across / size) as u8)?);
        self.refused = None;
        None
    }

    fn order(&mut self, order: Order) -> Option<Effect> {
        (self.notice, self.refused) = (None, None);
        let sitting = &self.sitting;
        let turn = sitting.state.position.turn;
        let loser = sitting.own_seat().or(turn).filter(|_| sitting.is_seated() && turn.is_some());
        let cost = loser.map(|loser| format!("{} will win this game.", sitting.name(loser.other())));
        match (order, cost) {
            (Order::Quit, _) => return Some(Effect::Exit(Exit::Quit { can_resume: sitting.can_resume() })),
            (Order::Help, _) => self.overlay = Overlay::Help,
            (Order::Board, _) => self.notice = Some(words::board(&sitting.state.position).join(" ")),
            // Nothing is queued, since by the time it arrived it might no longer be meant.
            _ if sitting.link != Link::Up => self.notice = Some(words::NOT_CONNECTED.into()),
            (Order::Resign, Some(cost)) => self.overlay = Overlay::Confirm(Order::Resign, format!("Resign? {cost}")),
            (Order::Leave, Some(cost)) if sitting.state.position.ply > 0 => {
                let cost = if sitting.is_offline() { "This game won't be kept." } else { &cost };
                self.overlay = Overlay::Confirm(Order::Leave, format!("Leave? {cost}"));
            }
            (Order::Move(_), Some(_)) if !sitting.is_my_turn() => {
                self.notice = Some(format!("It's {}'s turn.", sitting.name(turn?)))
            }
            (Order::Move(_), _) if self.pending.is_some() => {}
            (Order::Move(text), _) => {
                let on_board = |cell: &Cell| sitting.state.position.shape().is_some_and(|shape| shape.contains(*cell));
                let cell = text.parse().ok().and_then(Move::cell).filter(on_board);
                (self.pending, self.cursor) = (Some(cell), cell.or(self.cursor));
                return Some(Effect::Give(Order::Move(text)));
            }
            (order, _) => return Some(Effect::Give(order)),
        }
        None
    }
}
