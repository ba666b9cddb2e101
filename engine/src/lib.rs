//! Computer players, analysis and puzzles for every game of noughts.
//!
//! Budgets count nodes, not time, so a seed repeats a result on any machine. Where a budget runs out
//! the value is [`Value::Unknown`](noughts_rules::Value::Unknown), never a guess.
//!
//! ```
//! use noughts_engine::{Computer, Level, analyze};
//! use noughts_rules::{Game, Seat, Value, Variant};
//!
//! let mut game = Game::new(Variant::Infinite, Seat::X);
//! let opening = Computer::new(Level::Perfect, 1).choose(&game).expect("the game is not over");
//! game.play(opening)?;
//! // The best reply only puts off the end.
//! assert_eq!(analyze(&game)[0].1, Value::Loss(12));
//! # Ok::<(), noughts_rules::Refusal>(())
//! ```

mod analysis;
mod budget;
mod computer;
mod five;
mod infinite;
mod level;
mod prover;
mod puzzle;
mod small;
mod solvers;
mod study;

pub use analysis::{analyze, hint, review};
pub use computer::Computer;
pub use five::gomocup::speak_gomocup;
pub use five::training::train_network;
pub use level::{Level, UnknownLevel};
pub use puzzle::{Judgement, Puzzle, PuzzleError, judge};
pub use study::{Course, Study, course, study};
