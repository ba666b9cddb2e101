//! What an analysis board shows: a position's best move and how play may go on, and how a game stood after each move.

use std::ops::RangeInclusive;

use noughts_rules::{Game, Move, Opening, Value};

use crate::analysis::{analyze, review, strongest};
use crate::five::{self, assessment};
use crate::solvers;

const LINE_PLIES: usize = 7;
/// At five in a row, all of a game's positions together may cost this many usual budgets. Elsewhere it costs a review.
const COURSE_BUDGETS: u64 = 2;
/// A turning point must lose half of its side's chance. That half is taken to be within this range.
const TURN: RangeInclusive<f64> = 0.02..=0.2;

/// One position, in the engine's opinion.
#[derive(Debug, Clone, PartialEq)]
pub struct Study {
    /// As [`analyze`] gives them.
    pub values: Vec<(Move, Value)>,
    /// The best move, whether or not that is proved. On the five-in-a-row boards the likely replies follow it. It is
    /// empty if the game is over.
    pub line: Vec<Move>,
    /// The first player's chance of winning, from 0 to 1. A draw is 0.5.
    pub chance: f64,
}

/// How a game stood after each of its moves.
#[derive(Debug, Clone, PartialEq)]
pub struct Course {
    /// The first player's chance before the first move, and after each.
    pub chances: Vec<f64>,
    /// The move, counted from 1, that cost the side that ended up behind the most.
    pub turning_point: Option<usize>,
}

/// Studies the position that a game has reached.
pub fn study(game: &Game) -> Study {
    let (values, nodes) = (analyze(game), solvers::usual_budget(game.variant()));
    let mut line = Vec::new();
    if let Some(&(first, value)) = values.first() {
        line.push(if value == Value::Unknown { strongest(game, &values).unwrap_or(first) } else { first });
        let mut after = game.clone();
        if five::plays(game.variant()) && after.play(line[0]).is_ok() {
            line.extend(assessment::likely_line(&after, LINE_PLIES - 1, nodes / 32));
        }
    }
    Study { chance: chance_of_first(game, values.first().map(|&(_, value)| value), nodes / 4), line, values }
}

/// Judges every position of a game that began with this opening, within one budget for them all.
pub fn course(game: &Game, opening: Opening) -> Course {
    let (plies, is_searched) = (game.moves().len(), five::plays(game.variant()));
    let nodes = COURSE_BUDGETS * solvers::usual_budget(game.variant()) / (plies as u64 + 1).max(8);
    let reviewed = if is_searched { Vec::new() } else { review(game) };
    let chance_after = |ply: usize| {
        let best = match reviewed.get(ply) {
            None if !is_searched => analyze(game).first().copied(),
            values => values.and_then(|values| values.first().copied()),
        };
        chance_of_first(&game.rewound_to(ply), best.map(|(_, value)| value), nodes)
    };
    let chances: Vec<_> = (0..=plies).map(chance_after).collect();
    Course { turning_point: turning_point(&chances, opening), chances }
}

/// `best` is the value of the best move, if that has been looked for.
fn chance_of_first(game: &Game, best: Option<Value>, nodes: u64) -> f64 {
    if let Some(outcome) = game.outcome() {
        return outcome.winner().map_or(0.5, |winner| f64::from(winner == game.first()));
    }
    let of_mover = match best {
        Some(Value::Win(_)) => 1.0,
        Some(Value::Loss(_)) => 0.0,
        None | Some(Value::Unknown) if five::plays(game.variant()) => assessment::chance_of_next_mover(game, nodes),
        _ => 0.5,
    };
    if game.next_mark() == game.first() { of_mover } else { 1.0 - of_mover }
}

fn turning_point(chances: &[f64], opening: Opening) -> Option<usize> {
    let is_first_behind = *chances.last().filter(|&&chance| chance != 0.5)? < 0.5;
    let of_loser = |ply: usize| if is_first_behind { chances[ply] } else { 1.0 - chances[ply] };
    // The search sometimes sees what a move has done only once the reply is on the board.
    let cost = |number: usize| of_loser(number - 1) - of_loser((number + 1).min(chances.len() - 1));
    let losers_moves =
        (opening.shared_stones() + 1..chances.len()).filter(|number| (number % 2 == 1) == is_first_behind);
    let is_turn = |&number: &usize| cost(number) >= (of_loser(number - 1) / 2.0).clamp(*TURN.start(), *TURN.end());
    losers_moves.filter(is_turn).max_by(|&one, &other| cost(one).total_cmp(&cost(other)))
}
