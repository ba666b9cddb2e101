//! Takes over the terminal, turns its events into input, and gives it back on every way out.

use std::io::{self, Stdout, Write};
use std::mem::ManuallyDrop;

use anyhow::Result;
use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste, EnableFocusChange,
    EnableMouseCapture, Event, EventStream, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use crossterm::terminal::{EnterAlternateScreen, LeaveAlternateScreen, SetTitle};
use crossterm::{cursor, execute, terminal};
use futures_util::future::{FusedFuture, LocalBoxFuture};
use futures_util::{FutureExt, StreamExt};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::prelude::CrosstermBackend;

use super::theme::Theme;
use crate::system;

const SAVE_TITLE: &str = "\x1b[22;0t";
const RESTORE_TITLE: &str = "\x1b[23;0t";

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Input {
    Key(KeyCode),
    Paste(String),
    Hover(Position),
    Click(Position),
    Focus(bool),
    Redraw,
    /// Ctrl-C, a signal, or the end of the terminal.
    Quit,
}

pub struct Terminal {
    pub theme: Theme,
    /// Its own clean-up prints, and so panics, once the terminal has hung up. `restore` does the same job.
    screen: ManuallyDrop<ratatui::Terminal<CrosstermBackend<Stdout>>>,
    events: EventStream,
    stop: futures_util::future::Fuse<LocalBoxFuture<'static, ()>>,
    has_mouse: bool,
    title: &'static str,
}

impl Terminal {
    pub fn take_over() -> Result<Terminal> {
        let stop = system::stop_requested()?.boxed_local().fuse();
        let screen = ManuallyDrop::new(ratatui::Terminal::new(CrosstermBackend::new(io::stdout()))?);
        let report_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report_panic(panic);
        }));
        terminal::enable_raw_mode()?;
        let taken = Terminal {
            theme: Theme::from_environment(),
            screen,
            events: EventStream::new(),
            stop,
            has_mouse: false,
            title: "",
        };
        write!(io::stdout(), "{SAVE_TITLE}")?;
        execute!(
            io::stdout(),
            EnterAlternateScreen,
            terminal::Clear(terminal::ClearType::All),
            EnableFocusChange,
            EnableBracketedPaste
        )?;
        Ok(taken)
    }

    /// Gives the area that was drawn on.
    pub fn draw(&mut self, view: impl FnOnce(&mut Buffer, Theme)) -> Result<Rect> {
        Ok(self.screen.draw(|frame| view(frame.buffer_mut(), self.theme))?.area)
    }

    /// Safe to cancel.
    pub async fn input(&mut self) -> Input {
        while !self.stop.is_terminated() {
            tokio::select! {
                () = &mut self.stop => {}
                event = self.events.next() => match event.and_then(Result::ok).map(translate) {
                    Some(Some(input)) => return input,
                    Some(None) => {}
                    None => break,
                },
            }
        }
        Input::Quit
    }

    /// Off wherever there is text that someone might select.
    pub fn capture_mouse(&mut self, wanted: bool) -> io::Result<()> {
        match (std::mem::replace(&mut self.has_mouse, wanted), wanted) {
            (false, true) => execute!(io::stdout(), EnableMouseCapture),
            (true, false) => execute!(io::stdout(), DisableMouseCapture),
            _ => Ok(()),
        }
    }

    pub fn set_title(&mut self, title: &'static str) -> io::Result<()> {
        if std::mem::replace(&mut self.title, title) == title {
            Ok(())
        } else {
            execute!(io::stdout(), SetTitle(title))
        }
    }

    pub fn ring(&self) -> io::Result<()> {
        execute!(io::stdout(), crossterm::style::Print('\x07'))
    }

    pub fn copy(&self, text: &str) -> io::Result<()> {
        execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

fn restore() {
    if terminal::is_raw_mode_enabled().unwrap_or(false) {
        let _ = execute!(io::stdout(), DisableMouseCapture);
        let _ = write!(io::stdout(), "{RESTORE_TITLE}");
        let _ = execute!(io::stdout(), DisableBracketedPaste, DisableFocusChange, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}

pub fn translate(event: Event) -> Option<Input> {
    match event {
        // Windows reports releases too.
        Event::Key(key) if key.kind == KeyEventKind::Release => None,
        Event::Key(key) if key.modifiers == KeyModifiers::CONTROL => match key.code {
            KeyCode::Char('c' | 'd') => Some(Input::Quit),
            KeyCode::Char('j') => Some(Input::Key(KeyCode::Enter)),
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
pub fn edit(text: &mut String, input: &Input) {
    const MAX_BYTES: usize = 400;
    let typed = match input {
        Input::Key(KeyCode::Backspace) => {
            text.pop();
            return;
        }
        Input::Key(KeyCode::Char(character)) => character.to_string(),
        Input::Paste(pasted) => pasted.clone(),
        _ => return,
    };
    for character in typed.chars().filter(|character| !character.is_control()) {
        if text.len() < MAX_BYTES {
            text.push(character);
        }
    }
}
