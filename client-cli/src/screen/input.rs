//! What the player does at the terminal.

use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};
use ratatui::layout::Position;

/// Quicker than this, a second press is taken for a slip of the finger, and a new control can't have been read.
const REACTION_TIME: Duration = Duration::from_millis(500);
const MAX_TYPED_BYTES: usize = 1000;

pub const ENTER: Input = Input::Key(KeyCode::Enter);

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Input {
    Key(KeyCode),
    Paste(String),
    Hover(Position),
    Click(Position),
    Focus(bool),
    Redraw,
    Suspend,
    /// Ctrl-C, a signal, or the end of the terminal.
    Quit,
}

impl Input {
    pub fn of(event: Event) -> Option<Input> {
        match event {
            // Windows reports releases too.
            Event::Key(key) if key.kind == KeyEventKind::Release => None,
            Event::Key(key) if key.modifiers == KeyModifiers::CONTROL => match key.code {
                KeyCode::Char('c' | 'd') => Some(Input::Quit),
                KeyCode::Char('z') => Some(Input::Suspend),
                KeyCode::Char('j') => Some(ENTER),
                KeyCode::Char('h') => Some(Input::Key(KeyCode::Backspace)),
                _ => None,
            },
            Event::Key(key) => Some(Input::Key(key.code)),
            Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => Some(Input::Click(Position::new(mouse.column, mouse.row))),
                MouseEventKind::Moved => Some(Input::Hover(Position::new(mouse.column, mouse.row))),
                _ => None,
            },
            Event::Paste(text) => Some(Input::Paste(text)),
            Event::FocusGained => Some(Input::Focus(true)),
            Event::FocusLost => Some(Input::Focus(false)),
            Event::Resize(..) => Some(Input::Redraw),
        }
    }

    /// Applies typing, pasting and Backspace to a line of text.
    pub fn edit(&self, text: &mut String) {
        let typed = match self {
            Input::Key(KeyCode::Backspace) => {
                text.pop();
                return;
            }
            Input::Key(KeyCode::Char(character)) => character.to_string(),
            // A pasted message may have its link on a line of its own.
            Input::Paste(pasted) => pasted.trim().replace(['\r', '\n', '\t'], " "),
            _ => return,
        };
        for character in typed.chars().filter(|character| !character.is_control()) {
            if text.len() < MAX_TYPED_BYTES {
                text.push(character);
            }
        }
    }
}

/// Keeps a press from landing on something that the player hasn't seen yet.
#[derive(Default)]
pub struct Debounce {
    last_press: Option<(Input, Instant)>,
    changed_at: Option<Instant>,
}

impl Debounce {
    /// Starts as if Enter had just been pressed, for a screen that Enter may have opened.
    pub fn after_enter() -> Debounce {
        Debounce { last_press: Some((ENTER, Instant::now())), changed_at: None }
    }

    /// Notes every input, and says whether this one is a quick repeat of the press before it.
    pub fn is_repeat(&mut self, input: &Input) -> bool {
        if !matches!(input, Input::Key(_) | Input::Click(_)) {
            return false;
        }
        let earlier = self.last_press.replace((input.clone(), Instant::now()));
        earlier.is_some_and(|(press, at)| press == *input && at.elapsed() < REACTION_TIME)
    }

    /// Something other than the player has changed what the keys mean.
    pub fn controls_changed(&mut self) {
        self.changed_at = Some(Instant::now());
    }

    pub fn are_controls_new(&self) -> bool {
        self.changed_at.is_some_and(|at| at.elapsed() < REACTION_TIME)
    }
}
