//! The puzzle screen.

use anyhow::Result;
use crossterm::event::KeyCode;
use noughts_protocol::Position;
use noughts_rules::{Cell, Move, Seat};
use ratatui::buffer::Buffer;
use ratatui::text::Line;

use super::board::Board;
use super::cursor;
use super::input::{Debounce, Input};
use super::layout::{Frame, Layout};
use super::move_list::MoveList;
use super::terminal::Terminal;
use super::theme::{BOLD, Theme};
use super::typed_square::{TypedSquare, Typing};
use crate::controls::Intent;
use crate::controls::puzzle::{COMMANDS, PuzzleControl};
use crate::puzzles::{Puzzles, Stage};
use crate::session::action::{Action, numbered_square};
use crate::system::in_background;
use crate::words;

struct PuzzleScreen {
    puzzles: Puzzles,
    cursor: Option<Cell>,
    typed: TypedSquare,
    notice: Option<String>,
}

pub async fn run(terminal: &mut Terminal, puzzles: Puzzles) -> Result<()> {
    let mut screen = PuzzleScreen::new(puzzles);
    let mut debounce = Debounce::after_enter();
    loop {
        let area = terminal.draw(|buffer, theme| screen.draw(buffer, theme))?;
        terminal.capture_mouse(matches!(screen.puzzles.stage, Stage::Solving { .. }))?;
        let input = terminal.input().await;
        let is_repeat = debounce.is_repeat(&input);
        let key = match input {
            Input::Quit => return Ok(()),
            Input::Hover(point) | Input::Click(point) => {
                let grid =
                    Layout::new(area, Some(screen.puzzles.game.shape()), Some(screen.puzzles.game.variant())).grid;
                let Some(cell) = grid.and_then(|grid| grid.cell_at(point)) else { continue };
                screen.cursor = Some(cell);
                screen.typed = TypedSquare::default();
                if matches!(input, Input::Hover(_)) {
                    continue;
                }
                KeyCode::Enter
            }
            Input::Key(KeyCode::Char(' ')) => KeyCode::Enter,
            Input::Key(key) => key,
            _ => continue,
        };
        screen.notice = None;
        if screen.type_square(key) {
            continue;
        }
        match COMMANDS.intent_of_key(key, &screen.puzzles) {
            Some(Intent::Act(Action::Quit)) => return Ok(()),
            _ if is_repeat && matches!(key, KeyCode::Enter | KeyCode::Char(_)) => {}
            Some(Intent::Local(PuzzleControl::Next)) => screen.advance(terminal).await?,
            intent => screen.press(key, intent),
        }
    }
}

impl PuzzleScreen {
    fn new(puzzles: Puzzles) -> PuzzleScreen {
        PuzzleScreen {
            cursor: cursor::centre(puzzles.game.shape()),
            puzzles,
            typed: TypedSquare::default(),
            notice: None,
        }
    }

    async fn advance(&mut self, terminal: &mut Terminal) -> Result<()> {
        self.notice = Some("Finding a puzzle...".into());
        terminal.draw(|buffer, theme| self.draw(buffer, theme))?;
        self.notice = None;
        let current = self.puzzles.clone();
        match terminal.unless_cancelled(in_background(move || current.following())).await.transpose()? {
            Some(Ok(next)) => self.puzzles = next,
            Some(Err(cause)) => self.notice = Some(cause.to_string()),
            None => {}
        }
        Ok(())
    }

    /// Says whether the key was part of a square's name. Typing one after a wrong try starts the next try.
    fn type_square(&mut self, key: KeyCode) -> bool {
        if matches!(self.puzzles.stage, Stage::Solved) {
            return false;
        }
        match self.typed.press(key, self.puzzles.game.shape(), self.cursor) {
            Typing::OtherKey => return false,
            Typing::Aim(cell) => {
                if matches!(self.puzzles.stage, Stage::Refuted { .. }) {
                    self.puzzles.retry();
                }
                self.cursor = cell.or(self.cursor);
            }
            Typing::Play(cell) => {
                self.cursor = Some(cell);
                self.notice = self.puzzles.attempt(&cell.to_string()).err();
            }
            Typing::NoSuchSquare(complaint) => self.notice = Some(complaint),
        }
        true
    }

    fn press(&mut self, key: KeyCode, intent: Option<Intent<PuzzleControl>>) {
        let tried = match (intent, key) {
            (Some(Intent::Local(PuzzleControl::Retry)), _) => return self.puzzles.retry(),
            (Some(Intent::Local(PuzzleControl::Place)), _) => self.cursor.map(|cell| cell.to_string()),
            (Some(Intent::Local(PuzzleControl::MoveCursor)), _) => {
                let moved = self.cursor.and_then(|at| cursor::moved(at, self.puzzles.game.shape(), key));
                self.cursor = moved.or(self.cursor);
                None
            }
            (Some(Intent::Act(Action::Hint)), _) => {
                self.cursor = self.puzzles.hint().and_then(Move::cell).or(self.cursor);
                None
            }
            (_, KeyCode::Char(digit)) => numbered_square(&digit.to_string(), &Position::of(&self.puzzles.game)),
            _ => None,
        };
        self.notice = tried.and_then(|text| self.puzzles.attempt(&text).err());
    }

    fn draw(&self, buffer: &mut Buffer, theme: Theme) {
        let (puzzles, game) = (&self.puzzles, &self.puzzles.game);
        let (position, layout) =
            (Position::of(game), Layout::new(buffer.area, Some(game.shape()), Some(game.variant())));
        let keys = COMMANDS.footer(puzzles);
        let notice = match puzzles.stage {
            Stage::Solving { .. } => game.variant().goal().into(),
            Stage::Refuted { .. } => String::new(),
            Stage::Solved => format!("For a friend: {}", puzzles.command()),
        };
        let mut panel = Vec::new();
        if let Some(pieces) = &position.pieces {
            let ages = |seat| Line::raw(format!("  {seat}  {}", words::cells(&pieces[seat])));
            panel.extend([Line::raw("Oldest to newest"), ages(Seat::X), ages(Seat::O), Line::default()]);
        }
        let rows = layout.panel.map_or(0, |area| usize::from(area.height).saturating_sub(panel.len() + 1));
        panel.extend(MoveList { game, step: None, mistake: None }.lines(rows));
        let frame = Frame {
            title: puzzles.title(),
            corner: puzzles.score(),
            status: puzzles.status(),
            panel,
            summary: puzzles.score(),
            notice: vec![self.notice.clone().map_or_else(|| Line::raw(notice), |text| Line::styled(text, BOLD))],
            keys: keys.iter().map(String::as_str).collect(),
        };
        let is_solving = matches!(puzzles.stage, Stage::Solving { .. });
        let board = Board {
            cursor: self.cursor.filter(|_| is_solving),
            preview: position.turn.filter(|_| is_solving),
            ..Board::of(&position, Some(game.variant()))
        };
        layout.draw(buffer, &board, frame, theme);
    }
}

#[cfg(test)]
mod tests {
    use noughts_rules::Variant;

    use super::*;
    use crate::screen::snapshot;

    #[test]
    fn the_screen_of_a_puzzle() {
        let screen = PuzzleScreen::new(Puzzles::new(Variant::Infinite, Some(2), Some(7)).unwrap());
        COMMANDS.assert_footer_is_true(&screen.puzzles);
        snapshot::check("puzzle", |buffer, theme| screen.draw(buffer, theme));
    }
}
