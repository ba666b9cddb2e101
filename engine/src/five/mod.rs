//! Players of the five-in-a-row games.
//!
//! `line` holds the stones as bits, and `pattern` names what a stone would make on one line and on all four. `board`
//! keeps those names up to date as stones come and go. `threats` proves wins by forcing moves. `search` is
//! alpha-beta, guided by `network` and `tactics`, and `training` makes the network's weights.

pub(crate) mod assessment;
mod board;
mod glance;
pub(crate) mod gomocup;
mod line;
mod network;
mod ordering;
mod pattern;
mod points;
mod search;
pub(crate) mod swap2;
mod table;
mod tactics;
#[cfg(test)]
mod tests;
mod threats;
pub(crate) mod training;

pub(crate) use glance::by_weights;
use noughts_rules::{Cell, Game, Move, Value, Variant};
use rand::{Rng, RngExt};

use self::board::Board;
use self::network::Network;
use self::pattern::Threat;
use self::points::{Point, coordinates, point_of};
use self::search::Memory;
use self::threats::{Threats, Weapons};
use crate::budget::{Budget, Spent};
use crate::prover::{Prover, immediate_value};

/// The most memory that one move of `hard` takes for its table.
const TABLE_BYTES: u64 = 4 << 20;

pub(crate) fn plays(variant: Variant) -> bool {
    variant.line_length() == 5
}

/// `hard`. Of equal moves it plays the first in `options`.
pub(crate) fn by_search(game: &Game, options: &[Move], budget: &mut Budget) -> Option<Move> {
    let points: Vec<Point> = options.iter().filter_map(|option| option.cell()).map(point_of).collect();
    // Clearing a full table would take a short search longer than its nodes do.
    let mut memory = Memory::new(budget.nodes_left().saturating_mul(16).min(TABLE_BYTES) as usize);
    let best = best_point(&mut Board::of(game), &points, &mut memory, budget)?;
    options.iter().copied().find(|option| option.cell().map(point_of) == Some(best))
}

/// A five, a block, or the start of the shortest proved win. Failing those, the search's choice.
fn best_point(board: &mut Board, allowed: &[Point], memory: &mut Memory, budget: &mut Budget) -> Option<Point> {
    let is_allowed = |point: &Point| allowed.contains(point);
    let urgent = board.first(Threat::Five, board.turn).or(board.first(Threat::Five, board.turn ^ 1));
    if urgent.as_ref().is_some_and(is_allowed) {
        return urgent;
    }
    let mut threats = Threats::new();
    for (weapons, parts) in [(Weapons::Fours, 16), (Weapons::FoursAndThrees, 32)] {
        let win = budget.lend(parts, |share| threats.shortest_win(board, weapons, share));
        if win.as_ref().is_some_and(is_allowed) {
            return win;
        }
    }
    search::best_move(board, allowed, Network::trained(), memory, budget).map(|choice| choice.point)
}

/// The options that `tricky` looks at. Like a person, it answers a four or an open three anywhere, but otherwise keeps
/// its eyes on the last moves, and overlooks what is brewing further away.
pub(crate) fn in_view(game: &Game, options: &[Move], rng: &mut impl Rng) -> Vec<Move> {
    let in_mind = if rng.random_ratio(1, 3) { 4 } else { 2 };
    let board = Board::of(game);
    let is_urgent = [0, 1].into_iter().any(|side| board.at_least(Threat::OpenFour, side).next().is_some());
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
    let score = |point: Point| {
        let [attack, defence] =
            [board.turn, board.turn ^ 1].map(|side| u32::from(board.prospect(point, side).appeal()));
        (5 * attack + 4 * defence + rng.random_range(0..WHIM), point)
    };
    let makes_two = |&point: &Point| [0, 1].into_iter().any(|side| board.prospect(point, side).threat() >= Threat::Two);
    let mut scored: Vec<_> = board.worth_playing().iter().filter(makes_two).map(score).collect();
    scored.sort_unstable();
    let middle = game.shape().size() / 2;
    let likeliest_first = scored.iter().rev().map(|&(_, point)| coordinates(point)).chain([(middle, middle)]);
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
        let point = option.cell().map(point_of);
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
