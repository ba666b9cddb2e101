//! The game screen's state. `input` and `updates` change it, and `draw` only reads it.

use std::time::{Duration, Instant};

use noughts_protocol::{Offer, RoomCode, Status};
use noughts_rules::{Cell, Game, OpeningStep, Seat};

use crate::screen::cursor;
use crate::screen::input::Debounce;
use crate::screen::review::Review;
use crate::screen::typed_square::TypedSquare;
use crate::session::action::Action;
use crate::session::narration;
use crate::session::update::Note;
use crate::session::view::RoomView;
use crate::share::ShareLink;

const PHRASE_STAYS_FOR: Duration = Duration::from_secs(8);

/// How long the end of a pairing stays on the screen.
const RESULT_STAYS_FOR: Duration = Duration::from_secs(3);

#[derive(Debug, PartialEq)]
pub enum Exit {
    Quit {
        can_resume: bool,
    },
    /// As `Quit`, where the player may well have other games to attend to.
    QuitSlowGame {
        can_resume: bool,
        room: RoomCode,
    },
    Left,
    /// Go on to a game against the computer on this device, from this position.
    ToComputer(Box<Game>),
    /// Go on to a new room that starts from this position.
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
    /// The note stays under the board until the next action or move.
    pub note: Option<Note>,
    /// The latest phrase, and when it was said. It outlasts a move, which often follows at once.
    pub phrase: Option<(String, Instant)>,
    /// How many moves the board shows, while the player looks back through them.
    pub step: Option<usize>,
    /// Where to go once the room has been left.
    pub after_leaving: Option<Exit>,
    /// When the pairing in this room was found to be over.
    pub done_at: Option<Instant>,
    pub seen: Situation,
    pub has_focus: bool,
    pub debounce: Debounce,
}

pub enum Overlay {
    None,
    /// The help page, scrolled down by this many lines.
    Help(usize),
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

/// The parts of a room's state whose change puts a note, a question or a half-typed square out of date.
#[derive(Clone, Copy, PartialEq)]
pub struct Situation {
    pub phase: (u64, Status),
    pub ply: u64,
    pub opening_step: Option<OpeningStep>,
    pub offer_to_me: Option<Offer>,
    pub is_connected: bool,
}

impl Situation {
    pub fn of(room: &RoomView) -> Situation {
        Situation {
            phase: (room.state.round, room.state.status),
            ply: room.state.position.ply,
            opening_step: room.state.opening_step,
            offer_to_me: room.offer_to_me(),
            is_connected: room.is_connected(),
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
            seen: Situation::of(room),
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
    pub fn has_shown_result_long_enough(&self) -> bool {
        matches!(self.overlay, Overlay::None) && self.done_at.is_some_and(|at| at.elapsed() > RESULT_STAYS_FOR)
    }

    pub fn tell(&mut self, text: impl Into<String>) {
        self.note = Some(Note::major(text));
    }
}
