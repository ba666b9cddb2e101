//! The brain's part in swap2, as Gomocup's managers ask for it and as Yixin-Board does.

use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use noughts_rules::{Action, Choice, Game, Move, Opening, Seat};

use super::{Brain, Stone};
use crate::{Computer, Level, solvers};

/// With this much time for the turn, each of its steps gets the usual budget.
const AMPLE_TIME: Duration = Duration::from_secs(5);

enum Decision {
    /// Three stones on an empty board, or two more after three.
    Place(Vec<(u8, u8)>),
    Black,
    White,
}

impl Brain {
    /// The answer to `SWAP2BOARD`. Taking White is said by making White's move.
    pub(super) fn answer_swap2_board(&mut self) -> Result<String, String> {
        let started = Instant::now();
        // Whoever is asked has the next stone, unless they swap.
        let count = self.stones.len();
        self.stones.iter_mut().enumerate().for_each(|(index, stone)| stone.ours = index % 2 == count % 2);
        match self.decide()? {
            Decision::Place(points) => Ok(points.iter().map(|(x, y)| format!("{x},{y}")).collect::<Vec<_>>().join(" ")),
            Decision::Black => {
                self.stones.iter_mut().for_each(|stone| stone.ours = !stone.ours);
                Ok("SWAP".into())
            }
            Decision::White => self.play_since(started),
        }
    }

    /// The answer to `YXSWAP2STEP1`, 2 or 3.
    pub(super) fn answer_yixin_swap2(&mut self) -> Result<String, String> {
        let count = self.stones.len();
        let swap = if count == 3 { "SWAP1" } else { "SWAP2" };
        let placing = |(index, (x, y))| format!("MESSAGE SWAP2 MOVE{} {x} {y}", count + index + 1);
        Ok(match self.decide()? {
            Decision::Place(points) => points.into_iter().enumerate().map(placing).collect::<Vec<_>>().join("\n"),
            Decision::Black => format!("MESSAGE SWAP2 {swap} YES"),
            Decision::White => format!("MESSAGE SWAP2 {swap} NO"),
        })
    }

    fn decide(&mut self) -> Result<Decision, String> {
        let mut game = self.opening_so_far()?;
        let share = self.thinking_time().div_duration_f64(AMPLE_TIME).min(1.0);
        let nodes =
            ((solvers::usual_budget(game.variant()) as f64 * share) as u64).min(self.max_nodes.unwrap_or(u64::MAX));
        let mut computer = Computer::new(Level::Hard, RandomState::new().hash_one(())).with_budget(nodes);
        let (seat, mut points) = (game.turn(), Vec::new());
        while game.turn() == seat {
            let action = computer.act(&game).ok_or("no move is left")?;
            match action {
                Action::Choose(Choice::Black) => return Ok(Decision::Black),
                Action::Choose(Choice::White) => return Ok(Decision::White),
                Action::Choose(Choice::AddTwo) => {}
                Action::Play(next) => points.extend(next.cell().map(|cell| (cell.column(), cell.row()))),
            }
            game.act(action).map_err(|refusal| refusal.to_string())?;
        }
        // The colours are still open, so the manager lists the stones again before it wants a move.
        self.stones.extend(points.iter().map(|&at| Stone { at, ours: true }));
        Ok(Decision::Place(points))
    }

    fn opening_so_far(&self) -> Result<Game, String> {
        if !matches!(self.stones.len(), 0 | 3 | 5) {
            return Err("swap2 is decided with 0, 3 or 5 stones on the board".into());
        }
        let empty = Game::with_size(self.variant()?, Seat::X, self.size()?).ok_or("the board has no such size")?;
        let mut game = empty.with_opening(Opening::Swap2).map_err(|cause| cause.to_string())?;
        for &Stone { at: (x, y), .. } in &self.stones {
            let cell = game.shape().cell(x, y, 0).ok_or("a stone is off the board")?;
            let choice = game.is_choice_due().then_some(Action::Choose(Choice::AddTwo));
            let mut actions = choice.into_iter().chain([Action::Play(Move::Place(cell))]);
            actions.try_for_each(|action| game.act(action)).map_err(|refusal| refusal.to_string())?;
        }
        Ok(game)
    }
}
