//! Stepping through a finished game, while its analysis is worked out in the background.

use std::time::Duration;

use anyhow::Result;
use crossterm::event::KeyCode;
use noughts_protocol::api::Analysis;
use ratatui::buffer::Buffer;
use ratatui::text::Line;
use tokio::sync::oneshot;

use super::board::{Board, side_label};
use super::game::Exit;
use super::grid::Grid;
use super::input::Input;
use super::layout::{Frame, Layout};
use super::move_list::MoveList;
use super::terminal::Terminal;
use super::text::shorten;
use super::theme::{BOLD, Theme};
use crate::controls::Intent;
use crate::controls::review::{COMMANDS, ReviewContext, ReviewControl};
use crate::replay::Replay;
use crate::system::in_background;
use crate::words;

pub struct Review {
    replay: Replay,
    step: usize,
    /// Once the player has stepped, the analysis no longer moves them to the deciding mistake.
    has_stepped: bool,
    /// The link that was just copied, which is shown until the next key.
    copied_link: Option<String>,
    analysis: oneshot::Receiver<Analysis>,
}

/// Shows a review, and returns where the player wants to go from it.
pub async fn run(terminal: &mut Terminal, replay: Replay) -> Result<Exit> {
    let mut review = Review::new(replay);
    loop {
        terminal.draw(|buffer, theme| review.draw(buffer, None, true, &["q close"], theme))?;
        tokio::select! {
            input = terminal.input() => match input {
                Input::Quit | Input::Key(KeyCode::Char('q') | KeyCode::Esc) => return Ok(Exit::Left),
                Input::Key(key) if let Some(exit) = review.retry(key) => return Ok(exit),
                Input::Key(key) if let Some(link) = review.press(key) => terminal.copy(&link)?,
                _ => {}
            },
            () = tokio::time::sleep(Duration::from_millis(50)), if review.is_analysing() => review.collect_analysis(),
        }
    }
}

impl Review {
    pub fn new(replay: Replay) -> Review {
        Review {
            analysis: in_background(replay.analysis_job()),
            step: replay.linked_move.unwrap_or(usize::MAX).min(replay.game.moves().len()),
            has_stepped: replay.linked_move.is_some(),
            copied_link: None,
            replay,
        }
    }

    pub fn is_analysing(&self) -> bool {
        self.replay.analysis.is_none()
    }

    pub fn collect_analysis(&mut self) {
        if let Ok(analysis) = self.analysis.try_recv() {
            self.replay.analysis = Some(analysis);
            self.step = self.replay.deciding_move().filter(|_| !self.has_stepped).unwrap_or(self.step);
        }
    }

    fn context(&self, may_retry: bool) -> ReviewContext {
        let game = &self.replay.game;
        ReviewContext {
            has_mistake: self.replay.deciding_move().is_some(),
            has_link: self.replay.link.is_some(),
            // A room has only its game's usual board.
            can_try_again: may_retry && game.shape() == game.variant().shape(),
        }
    }

    fn control_of(&self, key: KeyCode) -> Option<ReviewControl> {
        match COMMANDS.intent_of_key(key, &self.context(true))? {
            Intent::Local(control) => Some(control),
            Intent::Act(_) => None,
        }
    }

    /// The way to a new game from the position shown, if the key asks for that.
    pub fn retry(&self, key: KeyCode) -> Option<Exit> {
        let exit = match self.control_of(key)? {
            ReviewControl::TryAgainstComputer => Exit::ToComputer,
            ReviewControl::TryWithFriend => Exit::ToFriend,
            ReviewControl::Step(_) | ReviewControl::GoToMistake | ReviewControl::Share => return None,
        };
        self.replay.retry_from(self.step).map(Box::new).map(exit)
    }

    /// Gives a link to copy, if the key asks for that.
    pub fn press(&mut self, key: KeyCode) -> Option<String> {
        self.copied_link = None;
        let step = match self.control_of(key)? {
            ReviewControl::Step(by) => self.step.saturating_add_signed(by),
            ReviewControl::GoToMistake => self.replay.deciding_move()?,
            ReviewControl::Share => {
                self.copied_link = Some(format!("{}#{}", self.replay.link.as_ref()?, self.step));
                return self.copied_link.clone();
            }
            ReviewControl::TryAgainstComputer | ReviewControl::TryWithFriend => return None,
        };
        self.step = step.min(self.replay.game.moves().len());
        self.has_stepped = true;
        None
    }

    /// `room_notice` is about the room that the game was just played in, and `exits` are the keys that lead out.
    pub fn draw(
        &self,
        buffer: &mut Buffer,
        room_notice: Option<String>,
        may_retry: bool,
        exits: &[&'static str],
        theme: Theme,
    ) {
        let (replay, step) = (&self.replay, self.step);
        let (position, count) = (&replay.positions[step], replay.game.moves().len());
        let layout = Layout::new(buffer.area, position.shape(), Some(replay.game.variant()));
        let copied = self.copied_link.as_ref().map(|link| format!("Copied, if your terminal allows it: {link}"));
        let problem = replay.problem.as_ref().map(|problem| format!("Stopped at {}", words::printable(problem)));
        let urgent = copied.or(room_notice).or(problem);

        let footer = COMMANDS.footer(&self.context(may_retry));
        let keys = footer.iter().map(String::as_str).chain(exits.iter().copied()).collect();
        let frame = Frame {
            title: shorten(&replay.title(), usize::from(buffer.area.width).saturating_sub(20)),
            corner: if self.is_analysing() { "analysing...".into() } else { format!("move {step} of {count}") },
            status: replay.comment(step),
            panel: layout.panel.map(|area| self.panel(area.width, area.height, theme)).unwrap_or_default(),
            summary: format!("move {step} of {count}"),
            notice: vec![urgent.map_or_else(|| Line::raw(self.legend(layout.grid)), |text| Line::styled(text, BOLD))],
            keys,
        };
        let board = Board {
            values: replay.options(step),
            numbered: replay.game.moves(),
            ..Board::of(position, Some(replay.game.variant()))
        };
        layout.draw(buffer, &board, frame, theme);
    }

    fn legend(&self, grid: Option<Grid>) -> String {
        let replay = &self.replay;
        let mover = replay.positions[self.step].turn.filter(|_| !replay.options(self.step).is_empty());
        match mover.map(|seat| replay.name(seat)) {
            _ if self.step == replay.game.moves().len() => replay.ending(),
            Some(name) if grid.is_some_and(Grid::has_room_for_words) => {
                format!("Each free square says who wins if {name} plays there, and in how many of their own moves.")
            }
            Some(name) => format!("If {name} plays on W3, they win in 3 moves; on L3 they lose in 3; on D they draw."),
            None => replay.game.variant().goal().into(),
        }
    }

    fn panel(&self, width: u16, height: u16, theme: Theme) -> Vec<Line<'static>> {
        let replay = &self.replay;
        let mut lines = Vec::new();
        if let Some(names) = &replay.names {
            for seat in replay.sides().in_order() {
                let mut line = Line::raw("  ");
                line.extend(side_label(replay.sides(), seat, theme));
                line.push_span(shorten(names[seat].as_str(), usize::from(width) - line.width()));
                lines.push(line);
            }
            lines.push(Line::default());
        }
        let moves = MoveList { game: &replay.game, step: Some(self.step), mistake: replay.deciding_move() };
        lines.extend(moves.lines(usize::from(height).saturating_sub(lines.len() + 1)));
        lines
    }
}

#[cfg(test)]
mod tests {
    use noughts_records::{Record, play_list};
    use noughts_rules::{Game, PerSeat, Seat, Variant};

    use super::*;
    use crate::screen::snapshot;

    /// A game that Ada, who is X, wins. Nobody is "you" in it, as on a shared device.
    fn analysed() -> Review {
        let game = play_list(Game::new(Variant::Classic, Seat::X), "a1 a2 b1 b2 c1").unwrap();
        let names = PerSeat { x: "Ada".parse().unwrap(), o: "Bo".parse().unwrap() };
        let mut review = Review::new(Replay::new(Record::new(game, Some(names), None)));
        review.replay.analysis = Some(review.replay.analysis_job()());
        review
    }

    #[test]
    fn the_screen_at_the_deciding_mistake() {
        let mut review = analysed();
        review.press(KeyCode::Char('m'));
        snapshot::check("review", |buffer, theme| review.draw(buffer, None, true, &["q close"], theme));
    }

    #[test]
    fn the_last_move_simply_wins_and_another_try_from_there_is_the_losers() {
        let replay = analysed().replay;
        assert_eq!(replay.comment(5), "5. Ada played c1, which wins.");
        let retry = replay.retry_from(5).unwrap();
        assert_eq!((retry.moves().len(), retry.first(), retry.turn()), (3, Seat::O, Seat::X));
    }
}
