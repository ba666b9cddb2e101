//! Takes over the terminal, and gives it back on every way out.

use std::io::{self, IsTerminal, Stdout, Write};
use std::mem::ManuallyDrop;
use std::time::Duration;

use anyhow::Result;
use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste, EnableFocusChange,
    EnableMouseCapture, KeyCode,
};
use crossterm::terminal::{Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen, SetTitle};
use crossterm::{cursor, execute, terminal};
use futures_util::FutureExt;
use futures_util::future::LocalBoxFuture;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::prelude::CrosstermBackend;
use tokio::sync::mpsc;

use super::input::Input;
use super::job_control::{JobControl, JobEvent};
use super::theme::Theme;
use crate::system;

const SAVE_TITLE: &str = "\x1b[22;0t";
const RESTORE_TITLE: &str = "\x1b[23;0t";
const HANG_UP_CHECK: Duration = Duration::from_millis(500);

pub struct Terminal {
    theme: Theme,
    /// Its own clean-up prints, and so panics, once the terminal has hung up. `release` does the same job.
    screen: ManuallyDrop<ratatui::Terminal<CrosstermBackend<Stdout>>>,
    inputs: mpsc::Receiver<Input>,
    stop: LocalBoxFuture<'static, ()>,
    jobs: JobControl,
    is_quitting: bool,
    has_mouse: bool,
    title: &'static str,
}

impl Terminal {
    pub fn take_over() -> Result<Terminal> {
        let stop_requested = system::stop_requested()?;
        let stop = async {
            tokio::select! {
                () = stop_requested => {}
                () = hang_up() => {}
            }
        };
        let report_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            release();
            report_panic(panic);
        }));
        let taken = Terminal {
            theme: Theme::from_environment(),
            screen: ManuallyDrop::new(ratatui::Terminal::new(CrosstermBackend::new(io::stdout()))?),
            inputs: read_inputs(),
            stop: stop.boxed_local(),
            jobs: JobControl::listen()?,
            is_quitting: false,
            has_mouse: false,
            title: "",
        };
        acquire()?;
        Ok(taken)
    }

    /// Draws a frame, and returns the area that it covers.
    pub fn draw(&mut self, view: impl FnOnce(&mut Buffer, Theme)) -> Result<Rect> {
        Ok(self.screen.draw(|frame| view(frame.buffer_mut(), self.theme))?.area)
    }

    /// Once it has given `Quit` it gives nothing else, so every screen closes in turn. It is safe to cancel.
    pub async fn input(&mut self) -> Input {
        while !self.is_quitting {
            tokio::select! {
                () = &mut self.stop => self.is_quitting = true,
                event = self.jobs.next() => match event {
                    JobEvent::SuspendRequested => {
                        release();
                        self.jobs.suspend();
                    }
                    JobEvent::Continued => {
                        self.is_quitting = self.take_over_again().is_err();
                        return Input::Redraw;
                    }
                },
                input = self.inputs.recv() => match input {
                    None | Some(Input::Quit) => self.is_quitting = true,
                    Some(Input::Suspend) => self.jobs.request_suspension(),
                    Some(input) => return input,
                },
            }
        }
        Input::Quit
    }

    /// Does slow work, unless the player quits or presses Esc first.
    pub async fn unless_cancelled<T>(&mut self, work: impl Future<Output = T>) -> Option<T> {
        let cancelled = async { while !matches!(self.input().await, Input::Quit | Input::Key(KeyCode::Esc)) {} };
        tokio::select! {
            result = work => Some(result),
            () = cancelled => None,
        }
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

    /// The shell has had the terminal meanwhile, so nothing about it can be assumed.
    fn take_over_again(&mut self) -> io::Result<()> {
        release();
        self.has_mouse = false;
        self.title = "";
        // Forgets the last frame, so that the next is drawn whole.
        self.screen.swap_buffers();
        acquire()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        release();
    }
}

fn acquire() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    write!(io::stdout(), "{SAVE_TITLE}")?;
    execute!(io::stdout(), EnterAlternateScreen, Clear(ClearType::All), EnableFocusChange, EnableBracketedPaste)
}

fn release() {
    if terminal::is_raw_mode_enabled().unwrap_or(false) {
        let _ = execute!(io::stdout(), DisableMouseCapture);
        let _ = write!(io::stdout(), "{RESTORE_TITLE}");
        let _ = execute!(io::stdout(), DisableBracketedPaste, DisableFocusChange, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}

/// Input is read on a thread of its own, since crossterm's read never returns from a terminal that has hung up.
fn read_inputs() -> mpsc::Receiver<Input> {
    let (sender, inputs) = mpsc::channel(64);
    std::thread::spawn(move || {
        let events = std::iter::from_fn(|| crossterm::event::read().ok());
        events.filter_map(Input::of).try_for_each(|input| sender.blocking_send(input)).is_ok()
    });
    inputs
}

/// Not every hang-up brings a SIGHUP, but afterwards the input no longer answers as a terminal.
async fn hang_up() {
    while io::stdin().is_terminal() {
        tokio::time::sleep(HANG_UP_CHECK).await;
    }
}
