//! A run of puzzles: the one being solved, and how hard the next will be.

use std::time::SystemTime;

use noughts_engine::{Judgement, Puzzle, PuzzleError, hint, judge};
use noughts_protocol::{Error, api};
use noughts_rules::{Game, Move, Variant};

use crate::sides::Sides;
use crate::words::{count, printable};

/// After this many are solved at the first try, the puzzles get one move longer. One is enough for a win in 1.
const SOLVED_PER_LENGTH: u32 = 2;
/// How many random seeds are tried, since a seed may have no puzzle.
const SEEDS_TRIED: usize = 5;

#[derive(Clone)]
pub struct Puzzles {
    /// The position on the board.
    pub game: Game,
    pub stage: Stage,
    /// What to say about the latest try.
    pub comment: Option<String>,
    puzzle: Puzzle,
    seed: u64,
    is_daily: bool,
    /// Whether the player has made a wrong try, or had a hint.
    has_had_help: bool,
    /// This count rises with each puzzle solved without help, and falls with any other.
    progress: u32,
    solved: u32,
}

#[derive(Clone)]
pub enum Stage {
    Solving {
        wins_in: u32,
    },
    /// The board shows a wrong try and its defence. This is what to go back to.
    Refuted {
        before: Box<Game>,
        wins_in: u32,
    },
    Solved,
}

impl Puzzles {
    /// Starts with the day's puzzle, unless there is a seed.
    pub fn new(variant: Variant, wins_in: Option<u32>, seed: Option<u64>) -> Result<Puzzles, PuzzleError> {
        let wins_in = wins_in.unwrap_or_else(|| Puzzle::usual_length(variant));
        let (is_daily, seed) = (seed.is_none(), seed.unwrap_or_else(|| Puzzle::seed_of_day(SystemTime::now())));
        let puzzle = Puzzle::new(variant, wins_in, seed)?;
        Ok(Puzzles {
            game: puzzle.game.clone(),
            stage: Stage::Solving { wins_in },
            comment: None,
            puzzle,
            seed,
            is_daily,
            has_had_help: false,
            progress: (wins_in.saturating_sub(1) * SOLVED_PER_LENGTH).saturating_sub(SOLVED_PER_LENGTH - 1),
            solved: 0,
        })
    }

    pub fn at_random(variant: Variant, wins_in: u32) -> Result<Puzzles, PuzzleError> {
        // The seed is kept short enough to type.
        let attempt = || Puzzles::new(variant, Some(wins_in), Some(rand::random_range(0..1_000_000)));
        (1..SEEDS_TRIED).fold(attempt(), |found, _| found.or_else(|_| attempt()))
    }

    /// The run's next puzzle, which can take a second to find.
    pub fn following(&self) -> Result<Puzzles, PuzzleError> {
        let (variant, is_solved) = (self.game.variant(), matches!(self.stage, Stage::Solved));
        let progress =
            if is_solved && !self.has_had_help { self.progress + 1 } else { self.progress.saturating_sub(1) };
        let progress = progress.min((Puzzle::longest(variant) - 1) * SOLVED_PER_LENGTH);
        let next = Puzzles::at_random(variant, 1 + progress.div_ceil(SOLVED_PER_LENGTH))?;
        Ok(Puzzles { progress, solved: self.solved, ..next })
    }

    pub fn for_json(&self) -> api::Puzzle {
        api::Puzzle::new(&self.puzzle.game, self.puzzle.wins_in, self.seed)
    }

    pub fn title(&self) -> String {
        format!("{}: {}", self.game.variant().name(), if self.is_daily { "the day's puzzle" } else { "puzzle" })
    }

    pub fn score(&self) -> String {
        format!("{} solved", self.solved)
    }

    /// What gives this puzzle again, on any computer.
    pub fn command(&self) -> String {
        format!(
            "noughts puzzle --variant {} --wins-in {} --seed {}",
            self.game.variant(),
            self.puzzle.wins_in,
            self.seed
        )
    }

    pub fn status(&self) -> String {
        let task = match self.stage {
            Stage::Solving { wins_in } => {
                Some(format!("{} to move and win in {wins_in}.", Sides::of(&self.game).name(self.game.turn())))
            }
            _ => None,
        };
        [self.comment.clone(), task].into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    /// Something that isn't a legal move costs nothing, and its error is a sentence.
    pub fn attempt(&mut self, typed: &str) -> Result<(), String> {
        let Stage::Solving { wins_in } = self.stage else { return Ok(()) };
        let refuse = |error: Error| printable(&error.message);
        let tried = typed.parse::<Move>().map_err(Error::from).map_err(refuse)?;
        let mut after = self.game.clone();
        after.play(tried).map_err(Error::from).map_err(refuse)?;
        let (defender, before) = (Sides::of(&self.game).name(self.game.turn().other()), Box::new(self.game.clone()));
        let (stage, reply, comment) = match judge(&before, wins_in, tried).map_err(|cause| cause.to_string())? {
            Judgement::Solved => (Stage::Solved, None, format!("Solved: {tried} wins.")),
            Judgement::Right { defence, wins_in, .. } => {
                (Stage::Solving { wins_in }, Some(defence), format!("Right. {defender} answers {defence}."))
            }
            Judgement::Wrong { refutation, .. } => {
                let answer = refutation.map(|reply| format!(": {defender} answers {reply}")).unwrap_or_default();
                let comment = format!("{tried} doesn't win in {}{answer}.", count(wins_in, "move", "moves"));
                (Stage::Refuted { before, wins_in }, refutation, comment)
            }
        };
        reply.map(|reply| after.play(reply)).transpose().map_err(Error::from).map_err(refuse)?;
        self.has_had_help |= matches!(stage, Stage::Refuted { .. });
        self.solved += u32::from(matches!(stage, Stage::Solved));
        (self.game, self.stage, self.comment) = (after, stage, Some(comment));
        Ok(())
    }

    /// Takes back a wrong try.
    pub fn retry(&mut self) {
        if let Stage::Refuted { before, wins_in } = self.stage.clone() {
            (self.game, self.stage, self.comment) = (*before, Stage::Solving { wins_in }, None);
        }
    }

    pub fn hint(&mut self) -> Option<Move> {
        self.retry();
        let best = if self.game == self.puzzle.game { self.puzzle.answer } else { hint(&self.game)?.0 };
        (self.has_had_help, self.comment) = (true, Some(format!("Hint: {best}.")));
        Some(best)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn solve(puzzles: &mut Puzzles) {
        while let Some((best, _)) = hint(&puzzles.game) {
            puzzles.attempt(&best.to_string()).unwrap();
        }
        assert!(matches!(puzzles.stage, Stage::Solved));
    }

    #[test]
    fn a_run_gets_harder_with_success_and_easier_after_help() {
        let (mut puzzles, mut lengths) = (Puzzles::at_random(Variant::Classic, 1).unwrap(), Vec::new());
        for needs_help in [false, false, true, false, false, false, false, false, false] {
            lengths.push(puzzles.puzzle.wins_in);
            if needs_help {
                puzzles.hint().unwrap();
            }
            solve(&mut puzzles);
            puzzles = puzzles.following().unwrap();
        }
        assert_eq!((lengths, puzzles.solved), (vec![1, 2, 2, 2, 2, 3, 3, 3, 3], 9));
    }
}
