//! Proves wins in which every move of the attacker's must be answered.

use super::board::Board;
use super::pattern::Threat;
use super::points::Point;
use crate::budget::{Budget, Spent};

pub(super) const MAX_PLIES: u32 = 41;
const TABLE_SLOTS: usize = 1 << 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Weapons {
    Fours,
    FoursAndThrees,
}

pub(super) struct Threats {
    /// Positions where an attack failed: the hash's high bits, with the plies it was given in the low byte.
    failures: Vec<u64>,
}

impl Threats {
    pub fn new() -> Threats {
        Threats { failures: vec![0; TABLE_SLOTS] }
    }

    /// The first move of the shortest such win that the budget finds.
    pub fn shortest_win(&mut self, board: &mut Board, weapons: Weapons, budget: &mut Budget) -> Option<Point> {
        (1..=MAX_PLIES).step_by(2).map_while(|plies| self.attack(board, plies, weapons, budget).ok()).flatten().next()
    }

    /// A move with which the side to move makes five within `plies`, whatever the defence.
    pub fn attack(
        &mut self,
        board: &mut Board,
        plies: u32,
        weapons: Weapons,
        budget: &mut Budget,
    ) -> Result<Option<Point>, Spent> {
        budget.visit()?;
        let (us, them) = (board.turn, board.turn ^ 1);
        if board.sides().0.has(Threat::Five) || plies < 3 {
            return Ok(board.first(Threat::Five, us));
        }
        let mut candidates: Vec<Point> = match (board.first(Threat::Five, them), board.first(Threat::OpenFour, us)) {
            (Some(block), _) => vec![block],
            (None, Some(unstoppable)) => return Ok(Some(unstoppable)),
            _ if weapons == Weapons::Fours || plies < 5 => board.at_least(Threat::Four, us).collect(),
            _ => board.at_least(Threat::Three, us).collect(),
        };
        let hash = board.hash().rotate_left(weapons as u32 * 17);
        let (slot, tag) = (hash as usize % TABLE_SLOTS, hash & !0xff);
        if self.failures[slot] & !0xff == tag && self.failures[slot] & 0xff >= u64::from(plies) {
            return Ok(None);
        }
        candidates.sort_by_key(|&point| !board.prospect(point, us).appeal());
        for point in candidates {
            if board.allows(point)
                && board.trying(Some(point), |board| self.defence_fails(board, plies - 1, weapons, budget))?
            {
                return Ok(Some(point));
            }
        }
        self.failures[slot] = tag | u64::from(plies);
        Ok(None)
    }

    /// Whether the side to move is under threat, and loses within `plies` however it answers.
    pub fn defence_fails(
        &mut self,
        board: &mut Board,
        plies: u32,
        weapons: Weapons,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        budget.visit()?;
        let (ours, theirs) = board.sides();
        if ours.has(Threat::Five) {
            return Ok(false);
        }
        let answers: Vec<Point> = match board.first(Threat::Five, board.turn ^ 1) {
            Some(_) if theirs.count(Threat::Five) > 1 => return Ok(true),
            Some(block) => vec![block],
            None if weapons == Weapons::Fours || plies < 4 || !theirs.has(Threat::OpenFour) => return Ok(false),
            // Any other move lets the open four be made.
            None => {
                let mut answers: Vec<Point> = (theirs.touching_four | ours.touching_four).iter().collect();
                answers.sort_by_key(|&point| !board.prospect(point, board.turn ^ 1).appeal());
                answers
            }
        };
        for point in answers {
            if board.allows(point)
                && board.trying(Some(point), |board| self.attack(board, plies - 1, weapons, budget))?.is_none()
            {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
