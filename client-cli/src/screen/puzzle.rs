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
use super::typed_square::{TypedSquare, Typing, is_column};
use crate::puzzles::{Puzzles, Stage};
use crate::session::action::numbered_square;
use crate::system::in_background;
use crate::words;

struct PuzzleScreen {
    puzzles: Puzzles,
    cursor: Option<Cell>,
    typed: TypedSquare,
    notice: Option<String>,
}

pub async fn run(terminal: &mut Terminal, puzzles: Puzzles) -> Result<()> {
    let mut screen = PuzzleScreen {
        cursor: cursor::centre(puzzles.game.shape()),
        puzzles,
        typed: TypedSquare::default(),
        notice: None,
    };
    let mut debounce = Debounce::after_enter();
    loop {
        let area = terminal.draw(|buffer, theme| screen.draw(buffer, theme))?;
        terminal.capture_mouse(matches!(screen.puzzles.stage, Stage::Solving { .. }))?;
        let input = terminal.input().await;
        let is_repeat = debounce.is_repeat(&input);
        let key = match input {
            Input::Quit | Input::Key(KeyCode::Esc | KeyCode::Char('q')) => return Ok(()),
            Input::Hover(point) | Input::Click(point) => {
                let grid = Layout::new(area, Some(screen.puzzles.game.shape())).grid;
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
        match (key, &screen.puzzles.stage) {
            (KeyCode::Enter | KeyCode::Char(_), _) if is_repeat => {}
            (KeyCode::Char('n' | '>'), _) | (KeyCode::Enter, Stage::Solved) => screen.advance(terminal).await?,
            _ => screen.press(key),
        }
    }
}

impl PuzzleScreen {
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

    fn press(&mut self, key: KeyCode) {
        let tried = match (key, &self.puzzles.stage) {
            (KeyCode::Enter, Stage::Refuted { .. }) => return self.puzzles.retry(),
            (KeyCode::Enter, _) => self.cursor.map(|cell| cell.to_string()),
            (KeyCode::Char('h' | '!'), _) => {
                self.cursor = self.puzzles.hint().and_then(Move::cell).or(self.cursor);
                None
            }
            (KeyCode::Char(digit), _) => numbered_square(&digit.to_string(), &Position::of(&self.puzzles.game)),
            _ => {
                self.cursor =
                    self.cursor.and_then(|at| cursor::moved(at, self.puzzles.game.shape(), key)).or(self.cursor);
                None
            }
        };
        self.notice = tried.and_then(|text| self.puzzles.attempt(&text).err());
    }

    fn draw(&self, buffer: &mut Buffer, theme: Theme) {
        let (puzzles, game) = (&self.puzzles, &self.puzzles.game);
        let (position, layout) = (Position::of(game), Layout::new(buffer.area, Some(game.shape())));
        let hint = if is_column('h', game.shape()) { "! hint" } else { "h hint" };
        let skip = if is_column('n', game.shape()) { "> skip" } else { "n skip" };
        let (keys, notice) = match puzzles.stage {
            Stage::Solving { .. } => (vec!["arrows move", "Enter place", hint, skip], game.variant().goal().into()),
            Stage::Refuted { .. } => (vec!["Enter try again", hint, skip], String::new()),
            Stage::Solved => (vec!["Enter next puzzle"], format!("For a friend: {}", puzzles.command())),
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
            keys: keys.into_iter().chain(["q close"]).collect(),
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
