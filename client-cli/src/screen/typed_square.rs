//! The name of a square, as it is typed a key at a time.

use crossterm::event::KeyCode;
use noughts_rules::{Cell, Shape};

/// No square's name is this long, so whatever reaches it is known to be wrong.
const MAX_LENGTH: usize = 5;

#[derive(Default)]
pub struct TypedSquare {
    text: String,
    /// The last key, if it was a command's letter. A digit after it shows that it was meant as a column.
    command_letter: Option<char>,
}

/// What a key has done.
#[derive(Debug, PartialEq)]
pub enum Typing {
    /// It is no part of a square's name, and has its usual meaning.
    OtherKey,
    /// It is part of a name. The cursor belongs on this square, if what is typed so far points to one.
    Aim(Option<Cell>),
    /// The square is to be played.
    Play(Cell),
    /// What was typed names no square of this board, so nothing may be played for it.
    NoSuchSquare(String),
}

/// Whether a square's name on this board can begin with this letter.
pub fn is_column(letter: char, shape: Shape) -> bool {
    column_of(letter).is_some_and(|column| column < shape.size())
}

fn column_of(letter: char) -> Option<u8> {
    letter.is_ascii_alphabetic().then(|| letter.to_ascii_lowercase() as u8 - b'a')
}

impl TypedSquare {
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Begins a name with a letter that is no column, so that the digit after it isn't taken for a square's number.
    pub fn begin_wrong_name(&mut self, letter: char) {
        self.text = letter.to_string();
    }

    pub fn note_command(&mut self, letter: char) {
        self.command_letter = Some(letter);
    }

    /// Notes that the last command has had an effect, so that a digit after it is a move of its own.
    pub fn forget_command(&mut self) {
        self.command_letter = None;
    }

    pub fn press(&mut self, key: KeyCode, shape: Shape, cursor: Option<Cell>) -> Typing {
        if let (Some(letter), KeyCode::Char('0'..='9')) = (self.command_letter.take(), key) {
            self.begin_wrong_name(letter);
        }
        let typed = std::mem::take(&mut self.text);
        let is_three_by_three = Some(shape) == Shape::new(3, 1);
        let has_column = typed.contains(|character: char| character.is_ascii_alphabetic());
        self.text = match key {
            KeyCode::Char(letter) if is_column(letter, shape) => {
                let layer = if has_column { "" } else { &typed };
                format!("{layer}{}", letter.to_ascii_lowercase())
            }
            // In the cube a name begins with its layer, and its row has one digit.
            KeyCode::Char(layer @ '0'..='9') if shape.layers() > 1 && !typed.ends_with(char::is_alphabetic) => {
                layer.into()
            }
            KeyCode::Char('0'..='9') if typed.len() >= MAX_LENGTH => typed,
            KeyCode::Char(digit @ '0'..='9') if has_column => format!("{typed}{digit}"),
            KeyCode::Backspace if !typed.is_empty() => typed[..typed.len() - 1].to_owned(),
            // This is how a move that names its mark goes on, as in `b2=o`.
            KeyCode::Char('=') if has_column => typed,
            KeyCode::Enter | KeyCode::Char(' ') if !typed.is_empty() => return finish(typed, shape, cursor),
            _ => return Typing::OtherKey,
        };
        if is_three_by_three && self.text.ends_with(|character: char| character.is_ascii_digit()) {
            return finish(std::mem::take(&mut self.text), shape, cursor);
        }
        let in_cursors_row = || square(&format!("{}{}", self.text, cursor?.row() + 1), shape, cursor);
        let is_column_only = self.text.ends_with(char::is_alphabetic);
        Typing::Aim(if is_column_only { in_cursors_row() } else { square(&self.text, shape, cursor) })
    }
}

fn finish(typed: String, shape: Shape, cursor: Option<Cell>) -> Typing {
    square(&typed, shape, cursor)
        .map_or_else(|| Typing::NoSuchSquare(format!("There is no square {typed}.")), Typing::Play)
}

/// In the cube, a name without a layer is taken to be on the cursor's.
fn square(name: &str, shape: Shape, cursor: Option<Cell>) -> Option<Cell> {
    let lacks_layer = shape.layers() > 1 && name.starts_with(char::is_alphabetic);
    let name = if lacks_layer { format!("{}{name}", cursor?.layer() + 1) } else { name.to_owned() };
    name.parse().ok().filter(|&cell| shape.contains(cell))
}
