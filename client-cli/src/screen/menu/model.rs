//! The home screen's state, and what keys do to it.

use crossterm::event::KeyCode;
use noughts_engine::Level;
use noughts_protocol::{Error, EventFormat, TimeControl};
use noughts_rules::{Opening, Variant};

use crate::files::Preferences;
use crate::screen::input::Input;
use crate::survey::Resumable;

const USUAL_CLOCKS: &[&str] = &["", "1+0", "3+2", "5+3", "10+5", "20s/move", "1d/move", "3d/move"];
const OPENINGS: &[Option<Opening>] = &[None, Some(Opening::Swap2), Some(Opening::Free)];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Resume,
    Friend,
    Join,
    Watch,
    Computer,
    TwoHere,
    Anyone,
    Event,
    Puzzles,
    Groups,
    Game,
    Clock,
    Opening,
    Profile,
    Finished,
    Devices,
}

/// An item that isn't offered keeps its row, so that nothing moves when the servers answer.
pub const ITEMS: &[Item] = &[
    Item::Resume,
    Item::Friend,
    Item::Join,
    Item::Watch,
    Item::Computer,
    Item::TwoHere,
    Item::Anyone,
    Item::Event,
    Item::Puzzles,
    Item::Groups,
    Item::Game,
    Item::Clock,
    Item::Opening,
    Item::Profile,
    Item::Finished,
    Item::Devices,
];

pub struct Menu {
    pub corner: String,
    pub focus: Item,
    pub resumable: Vec<Resumable>,
    /// Which of them the Resume row shows.
    pub resume_index: usize,
    pub typed: String,
    pub variant: Variant,
    pub level: Level,
    pub format: EventFormat,
    /// Whether the server offers games against strangers. It is taken to until it has said.
    pub has_seek: bool,
    pub has_groups: bool,
    /// The clock as it was typed, which is empty for no clock.
    pub clock: String,
    /// For the games with stones. Until one is chosen, events have swap2 and other games are free.
    pub opening: Option<Opening>,
    pub notice: Option<String>,
    /// Once a key has been pressed, news from a server no longer moves the focus.
    is_touched: bool,
}

pub enum Choice {
    Open(Item),
    Quit,
}

impl Menu {
    pub fn new(preferences: Preferences) -> Menu {
        let variant = preferences.variant.parse().unwrap_or_default();
        Menu {
            corner: String::new(),
            focus: Item::Friend,
            resumable: Vec::new(),
            resume_index: 0,
            typed: String::new(),
            variant,
            level: preferences.level_for(variant),
            format: EventFormat::default(),
            has_seek: true,
            has_groups: false,
            clock: preferences.clock,
            opening: preferences.opening.parse().ok(),
            notice: None,
            is_touched: false,
        }
    }

    pub fn save_to(&self, preferences: &mut Preferences) {
        preferences.variant = self.variant.to_string();
        preferences.level = self.level.to_string();
        preferences.opening = self.opening.map(|opening| opening.to_string()).unwrap_or_default();
        if self.time_control().is_ok() {
            preferences.clock = self.clock.clone();
        }
    }

    pub fn time_control(&self) -> Result<Option<TimeControl>, Error> {
        Some(self.clock.trim()).filter(|text| !text.is_empty()).map(str::parse).transpose()
    }

    /// The opening of the games that this item starts.
    pub fn opening_for(&self, item: Item) -> Opening {
        let usual = if item == Item::Event { Opening::Swap2 } else { Opening::Free };
        if self.variant.has_stones() { self.opening.unwrap_or(usual) } else { Opening::Free }
    }

    pub fn offers(&self, item: Item) -> bool {
        match item {
            Item::Resume => !self.resumable.is_empty(),
            Item::Anyone => self.has_seek,
            Item::Groups => self.has_groups,
            Item::Opening => self.variant.has_stones(),
            _ => true,
        }
    }

    pub fn set_resumable(&mut self, games: Vec<Resumable>) {
        let waiting = games.iter().position(|game| game.destination.waits_for_a_move());
        self.resumable = games;
        self.resume_index = 0;
        if let Some(index) = waiting.filter(|_| !self.is_touched) {
            (self.focus, self.resume_index) = (Item::Resume, index);
        }
        if !self.offers(self.focus) {
            self.focus = Item::Friend;
        }
    }

    pub fn set_variant(&mut self, variant: Variant) {
        self.variant = variant;
        if !Level::of(variant).contains(&self.level) {
            self.level = Level::Hard;
        }
    }

    pub fn handle(&mut self, input: &Input) -> Option<Choice> {
        if matches!(input, Input::Key(_) | Input::Paste(_)) {
            self.notice = None;
            self.is_touched = true;
        }
        let is_typing = matches!(self.focus, Item::Join | Item::Watch);
        match *input {
            Input::Quit | Input::Key(KeyCode::Esc) => return Some(Choice::Quit),
            Input::Key(KeyCode::Char('q')) if !is_typing => return Some(Choice::Quit),
            Input::Key(KeyCode::Up | KeyCode::BackTab) => self.move_focus(false),
            Input::Key(KeyCode::Down | KeyCode::Tab) => self.move_focus(true),
            Input::Key(key @ (KeyCode::Left | KeyCode::Right)) => self.turn_option(key == KeyCode::Right),
            Input::Key(KeyCode::Enter) if matches!(self.focus, Item::Clock | Item::Opening) => {
                self.focus = Item::Friend
            }
            Input::Key(KeyCode::Enter) => return Some(Choice::Open(self.focus)),
            Input::Key(KeyCode::Char(_) | KeyCode::Backspace) if self.focus == Item::Clock => {
                input.edit(&mut self.clock)
            }
            // A code can be typed or pasted from anywhere else.
            Input::Key(KeyCode::Char(_) | KeyCode::Backspace) | Input::Paste(_) => {
                self.focus = if is_typing { self.focus } else { Item::Join };
                input.edit(&mut self.typed);
            }
            _ => {}
        }
        None
    }

    fn move_focus(&mut self, forwards: bool) {
        let mut items = ITEMS.to_vec();
        items.retain(|&item| self.offers(item));
        self.focus = neighbour(&items, self.focus, forwards);
    }

    fn turn_option(&mut self, forwards: bool) {
        match self.focus {
            Item::Resume => {
                self.resume_index = neighbour(&Vec::from_iter(0..self.resumable.len()), self.resume_index, forwards)
            }
            Item::Computer => self.level = neighbour(Level::of(self.variant), self.level, forwards),
            Item::Event => self.format = neighbour(EventFormat::ALL, self.format, forwards),
            Item::Game => self.set_variant(neighbour(Variant::ALL, self.variant, forwards)),
            Item::Opening => self.opening = neighbour(OPENINGS, self.opening, forwards),
            Item::Clock => self.clock = neighbour(USUAL_CLOCKS, &self.clock, forwards).to_owned(),
            _ => {}
        }
    }
}

/// The next or the one before, going round at the ends.
fn neighbour<T: Copy + PartialEq>(all: &[T], current: T, forwards: bool) -> T {
    let index = all.iter().position(|&each| each == current).unwrap_or(0);
    all[(index + if forwards { 1 } else { all.len() - 1 }) % all.len()]
}
