//! What the search can tell about a position from its threats alone.

use super::board::Board;
use super::pattern::{Pattern, Threat};
use super::points::{Point, Points, line_between};
use crate::budget::{Budget, Spent};

/// How many fours in a row [`win_by_fours`] tries.
const MAX_FOURS: u32 = 12;

/// In how many plies the side to move wins, if the counts of threats show it. There must be no four to block.
pub(super) fn plain_win(board: &Board) -> Option<i32> {
    let (ours, theirs) = board.sides();
    if ours.has(Threat::OpenFour) {
        return Some(3);
    }
    // A four in reply could spoil a double threat, and in renju its follow-up could be a foul.
    let has_double_threat = ours.has(Threat::FourThree) || ours.has(Threat::TwoThrees);
    (has_double_threat && !theirs.can_make_four() && !board.restricts(board.turn)).then_some(5)
}

/// A quick, incomplete search for a win by fours, each in line with the one before. Gives its length in plies.
#[inline]
pub(super) fn win_by_fours(board: &mut Board, budget: &mut Budget) -> Result<Option<i32>, Spent> {
    continue_fours(board, None, MAX_FOURS, budget)
}

fn continue_fours(
    board: &mut Board,
    previous: Option<Point>,
    fours_left: u32,
    budget: &mut Budget,
) -> Result<Option<i32>, Spent> {
    let (us, them, (ours, theirs)) = (board.turn, board.turn ^ 1, board.sides());
    let block = board.first(Threat::Five, them);
    if block.is_none() {
        if let Some(plies) = plain_win(board) {
            return Ok(Some(plies));
        }
        if !ours.has(Threat::FourPlus) && !ours.has(Threat::FourThree) {
            return Ok(None);
        }
    }
    if fours_left == 0 || theirs.count(Threat::Five) > 1 {
        return Ok(None);
    }
    let fours = ours.touching_four;
    for wants_four_three in [true, false] {
        if wants_four_three && !board.sides().0.has(Threat::FourThree) {
            continue;
        }
        for point in fours.iter() {
            let threat = board.prospect(point, us).threat();
            let is_worth_trying = match (block, threat) {
                _ if (threat == Threat::FourThree) != wants_four_three => false,
                (Some(block), _) => block == point && threat >= Threat::Four,
                (None, Threat::FourPlus) => previous.is_none_or(|previous| line_between(previous, point).is_some()),
                (None, _) => wants_four_three,
            };
            if !is_worth_trying || !board.allows(point) {
                continue;
            }
            budget.visit()?;
            let win = board.trying(Some(point), |board| {
                let Some(answer) = board.first(Threat::Five, us) else { return Ok(None) };
                if board.sides().1.count(Threat::Five) > 1 || !board.allows(answer) {
                    return Ok(Some(1));
                }
                budget.visit()?;
                board.trying(Some(answer), |board| continue_fours(board, Some(point), fours_left - 1, budget))
            })?;
            if let Some(plies) = win {
                return Ok(Some(plies + 2));
            }
        }
    }
    Ok(None)
}

/// The points worth playing. Against an open three those are the side's own fours, and the blocks.
pub(super) fn candidates(board: &Board) -> Points {
    let (them, (ours, theirs)) = (board.turn ^ 1, board.sides());
    if !theirs.has(Threat::OpenFour) {
        return board.worth_playing();
    }
    let mut blocks = theirs.touching_four;
    for open_four in board.at_least(Threat::OpenFour, them) {
        for block in blocks.iter().filter(|&block| block != open_four) {
            let has_four = |direction| {
                [block, open_four].iter().all(|&point| board.pattern(point, them, direction) >= Pattern::ClosedFour)
            };
            blocks.toggle_if(block, !line_between(block, open_four).is_some_and(has_four));
        }
    }
    blocks | ours.touching_four
}
