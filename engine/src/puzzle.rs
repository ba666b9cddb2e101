//! "Win in N": positions found in seeded games, and proved by the solvers.

use std::time::{SystemTime, UNIX_EPOCH};

use noughts_rules::{Game, Move, Refusal, Seat, Value, Variant};
use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use crate::analysis::{strongest, values_within};
use crate::budget::Budget;
use crate::{Computer, Level, five, solvers};

/// The search for a puzzle gives up after this many positions.
const MAX_POSITIONS: u32 = 3000;
/// A game that runs longer is dropped, so that a puzzle's moves stay few enough for a link.
const MAX_PLIES: usize = 60;
const SECONDS_A_DAY: u64 = 24 * 60 * 60;

/// A position where the side to move wins in exactly `wins_in` of its own moves against any defence, and only one
/// first move does it that fast.
///
/// ```
/// use noughts_engine::{Judgement, Puzzle, judge};
/// use noughts_rules::Variant;
///
/// let puzzle = Puzzle::new(Variant::Infinite, 3, 7)?;
/// let judgement = judge(&puzzle.game, puzzle.wins_in, puzzle.answer)?;
/// assert!(matches!(judgement, Judgement::Right { wins_in: 2, .. }));
/// # Ok::<(), noughts_engine::PuzzleError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Puzzle {
    /// The game that leads to the position.
    pub game: Game,
    /// How many moves the side to move needs, the winning one included.
    pub wins_in: u32,
    /// The first of them.
    pub answer: Move,
}

/// Why a puzzle can't be had, or a try can't be judged.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum PuzzleError {
    /// The game has no puzzles at all.
    #[error("{} has no puzzles.", .0.name())]
    NoPuzzles(Variant),
    /// The game has none of that length.
    #[error("A puzzle of {} is won in at least 1 move, and at most {}.", .0.name(), Puzzle::longest(*.0))]
    Length(Variant),
    /// The search ran out of positions.
    #[error("That seed leads to no puzzle. Try another.")]
    NotFound,
    /// The rules don't allow the move that was tried.
    #[error(transparent)]
    Refused(#[from] Refusal),
}

/// What a try at a puzzle comes to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Judgement {
    /// It wins the game.
    Solved,
    /// It wins in time.
    Right {
        /// The reply that holds out longest.
        defence: Move,
        /// The moves still needed after that reply.
        wins_in: u32,
    },
    /// It doesn't win in time.
    Wrong {
        /// A reply that shows it, unless the try ended the game.
        refutation: Option<Move>,
    },
}

impl Puzzle {
    /// The puzzle of this seed, which is the same on any machine.
    pub fn new(variant: Variant, wins_in: u32, seed: u64) -> Result<Puzzle, PuzzleError> {
        check_length(variant, wins_in)?;
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        // Otherwise one seed's puzzles would be stages of one game, and give each other away.
        rng.set_stream(wins_in.into());
        let mut game = Game::new(variant, Seat::X);
        for _ in 0..MAX_POSITIONS {
            match casual_move(&game, &mut rng).filter(|_| game.moves().len() < MAX_PLIES) {
                Some(next) => game.play(next)?,
                None => game = Game::new(variant, Seat::X),
            }
            // Passing over some keeps the commonest openings from being every other puzzle.
            if rng.random_ratio(game.moves().len().min(8) as u32, 8)
                && let Some(answer) = only_answer(&game, wins_in)
            {
                return Ok(Puzzle { game, wins_in, answer });
            }
        }
        Err(PuzzleError::NotFound)
    }

    /// The greatest `wins_in` that a game has puzzles of; they start at 1. It is 0 for a game that has none.
    pub fn longest(variant: Variant) -> u32 {
        match variant {
            Variant::Infinite => 7,
            Variant::Classic => 3,
            // The other small games have too few positions with just one answer.
            _ if variant.shape().size() < 10 => 0,
            // Beyond these lengths the threat search may overlook a second answer.
            _ if variant.is_renju() => 2,
            _ => 3,
        }
    }

    /// The `wins_in` of the day's puzzle.
    pub fn usual_length(variant: Variant) -> u32 {
        Puzzle::longest(variant).min(3)
    }

    /// The seed of the UTC day that holds this moment: the days since 1970 began.
    pub fn seed_of_day(now: SystemTime) -> u64 {
        now.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs() / SECONDS_A_DAY
    }
}

/// Judges a move by the side that has to win in `wins_in` moves, this one included.
pub fn judge(game: &Game, wins_in: u32, attempt: Move) -> Result<Judgement, PuzzleError> {
    check_length(game.variant(), wins_in)?;
    let mut after = game.clone();
    after.play(attempt)?;
    if after.outcome().is_some_and(|outcome| outcome.winner() == Some(game.turn())) {
        return Ok(Judgement::Solved);
    }
    let replies = values_within(&after, 2 * (wins_in - 1), &mut ample_budget(game), |_| false);
    Ok(match (replies.first(), strongest(&after, &replies)) {
        (Some(&(_, Value::Loss(plies))), Some(defence)) => Judgement::Right { defence, wins_in: plies / 2 },
        (_, refutation) => Judgement::Wrong { refutation },
    })
}

fn check_length(variant: Variant, wins_in: u32) -> Result<(), PuzzleError> {
    match Puzzle::longest(variant) {
        0 => Err(PuzzleError::NoPuzzles(variant)),
        longest if (1..=longest).contains(&wins_in) => Ok(()),
        _ => Err(PuzzleError::Length(variant)),
    }
}

/// A move of a game that looks like one between people, with mistakes to punish.
fn casual_move(game: &Game, rng: &mut ChaCha8Rng) -> Option<Move> {
    if five::plays(game.variant()) {
        return five::by_appeal(game, rng);
    }
    let level = if rng.random_ratio(1, 4) { Level::Easy } else { Level::Normal };
    Computer::new(level, rng.random()).choose(game)
}

/// The one move that wins in exactly this many, if the position makes a puzzle.
fn only_answer(game: &Game, wins_in: u32) -> Option<Move> {
    let plies = 2 * wins_in - 1;
    // Most positions have no such win, which is much quicker to see than every move's value.
    if five::plays(game.variant()) && five::quickest_win(game, plies, &mut ample_budget(game)) != Some(plies) {
        return None;
    }
    let is_too_quick = |&(_, value): &(Move, Value)| value > Value::Win(plies);
    let values = values_within(game, plies, &mut ample_budget(game), |values| values.iter().any(is_too_quick));
    let [(answer, best), (_, second), ..] = values[..] else { return None };
    let is_unique = best == Value::Win(plies) && second < best;
    // If every other move loses at once, the answer is found without seeing the win.
    let is_forced = second <= Value::Loss(2);
    (is_unique && !is_forced).then_some(answer)
}

/// Far more than a search as short as a puzzle's can spend, so that its values are exact.
fn ample_budget(game: &Game) -> Budget {
    Budget::nodes(solvers::usual_budget(game.variant()))
}
