//! Players of the five-in-a-row games.
//!
//! `pattern` names what a stone would make on one line and on all four; `board` keeps those names up to date as
//! stones come and go; `threats` proves wins by forcing moves; `search` is alpha-beta on top, with `evaluation`
//! at its leaves.

mod board;
mod evaluation;
pub(crate) mod gomocup;
mod pattern;
mod points;
mod search;
mod threats;
#[cfg(test)]
mod tuning;
mod weights;

use noughts_rules::{Cell, Game, Move, Value, Variant};
use rand::{Rng, RngExt};
pub(crate) use weights::by_weights;

use self::board::Board;
use self::pattern::Threat;
use self::points::Point;
use self::threats::{Threats, Weapons};
use crate::budget::{Budget, Spent};
use crate::prover::{Prover, immediate_value};

pub(crate) fn plays(variant: Variant) -> bool {
    variant.line_length() == 5
}

/// `hard`. Of equal moves it plays the first in `options`.
pub(crate) fn by_search(game: &Game, options: &[Move], budget: &mut Budget) -> Option<Move> {
    let mut board = Board::of(game);
    let points: Vec<Point> =
        options.iter().filter_map(|option| option.cell()).map(|cell| board.point_of(cell)).collect();
    // Clearing a full table would take a short search longer than its nodes do.
    let table_bytes = budget.nodes_left().saturating_mul(64).min(search::USUAL_TABLE_BYTES as u64) as usize;
    let (best, _) = search::best_point(&mut board, &points, table_bytes, budget)?;
    options.iter().copied().find(|option| option.cell().is_some_and(|cell| board.point_of(cell) == best))
}

/// The options that `tricky` looks at. Like a person, it answers a four or an open three anywhere, but otherwise keeps
/// its eyes on the last moves, and overlooks what is brewing further away.
pub(crate) fn in_view(game: &Game, options: &[Move], rng: &mut impl Rng) -> Vec<Move> {
    // This mix sets its strength. Always four moves would win 73% of games against `normal`, and always six 96%.
    let in_mind = if rng.random_ratio(1, 3) { 6 } else { 4 };
    let board = Board::of(game);
    let is_urgent = board.census.iter().any(|side| side.count(Threat::Five) + side.count(Threat::OpenFour) > 0);
    let is_near = |cell: Cell| {
        let mut latest = game.moves().iter().rev().take(in_mind).filter_map(|played| played.cell());
        latest.any(|last| last.column().abs_diff(cell.column()).max(last.row().abs_diff(cell.row())) <= 1)
    };
    let near: Vec<Move> = options.iter().copied().filter(|option| option.cell().is_some_and(is_near)).collect();
    if is_urgent || near.is_empty() { options.to_vec() } else { near }
}

/// A plausible move without any search: the point that offers both sides most, give or take a little.
pub(crate) fn by_appeal(game: &Game, rng: &mut impl Rng) -> Option<Move> {
    const WHIM: u32 = 40;
    let board = Board::of(game);
    let (ours, theirs) = board.sides();
    let score = |point: Point| {
        let [attack, defence] = [board.turn, board.turn ^ 1].map(|side| u32::from(board.prospect(point, side).appeal));
        (5 * attack + 4 * defence + rng.random_range(0..WHIM), point)
    };
    let mut scored: Vec<_> = (ours.at_least(Threat::Two) | theirs.at_least(Threat::Two)).iter().map(score).collect();
    scored.sort_unstable();
    let middle = game.shape().size() / 2;
    let likeliest_first = scored.iter().rev().map(|&(_, point)| board.coordinates(point)).chain([(middle, middle)]);
    let mut moves = likeliest_first.filter_map(|(column, row)| game.shape().cell(column, row, 0)).map(Move::Place);
    moves.find(|&option| game.check(option).is_ok())
}

/// The plies of the side to move's quickest win by unbroken threats, if it has one within `max_plies`.
pub(crate) fn quickest_win(game: &Game, max_plies: u32, budget: &mut Budget) -> Option<u32> {
    let (mut board, mut threats) = (Board::of(game), Threats::new());
    let mut wins = |plies| matches!(threats.attack(&mut board, plies, Weapons::FoursAndThrees, budget), Ok(Some(_)));
    (1..=max_plies).step_by(2).find(|&plies| wins(plies))
}

/// Values moves by the threat search: a win or a loss by unbroken threats, or nothing.
pub(crate) struct ThreatProver<'game> {
    game: &'game Game,
    board: Board,
    threats: Threats,
    /// The last depth asked about, and whether the opponent would win that soon after a pass.
    danger: (u32, bool),
    weapons: Weapons,
}

impl ThreatProver<'_> {
    pub fn new(game: &Game) -> ThreatProver<'_> {
        ThreatProver {
            game,
            board: Board::of(game),
            threats: Threats::new(),
            danger: (0, false),
            weapons: Weapons::FoursAndThrees,
        }
    }

    fn prove(&mut self, option: Move, plies: u32, budget: &mut Budget) -> Result<Option<Value>, Spent> {
        let ThreatProver { board, threats, danger, .. } = self;
        let point = option.cell().map(|cell| board.point_of(cell));
        let weapons = self.weapons;
        if plies % 2 == 1 {
            let wins = board.trying(point, |board| threats.defence_fails(board, plies - 1, weapons, budget))?;
            return Ok(wins.then_some(Value::Win(plies)));
        }
        let mut loses_after = |point| {
            board.trying(point, |board| threats.attack(board, plies - 1, weapons, budget)).map(|win| win.is_some())
        };
        // If even passing is safe, the hundreds of moves needn't each be tried.
        if danger.0 != plies {
            *danger = (plies, loses_after(None)?);
        }
        Ok((danger.1 && loses_after(point)?).then_some(Value::Loss(plies)))
    }
}

impl Prover for ThreatProver<'_> {
    fn value_within(&mut self, option: Move, plies: u32, budget: &mut Budget) -> Result<Option<Value>, Spent> {
        if plies == 1 {
            return Ok(immediate_value(self.game, option));
        }
        // Threes soon cost too much. What is left of the budget then goes a long way with fours alone.
        if self.weapons == Weapons::FoursAndThrees {
            match budget.sparing_a_third(|share| self.prove(option, plies, share)) {
                Ok(value) => return Ok(value),
                Err(Spent) => self.weapons = Weapons::Fours,
            }
        }
        self.prove(option, plies, budget)
    }

    fn horizon(&self) -> u32 {
        threats::MAX_PLIES
    }
}
