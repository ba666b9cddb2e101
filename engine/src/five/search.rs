//! Alpha-beta with iterative deepening. The network's ratings decide how deeply each move is tried.
//!
//! The numbers here were tuned in matches. It has no null moves or singular extensions, which gain nothing here.

use super::board::Board;
use super::network::{Network, Sums, UNIT};
use super::ordering::{Ordering, Rated};
use super::pattern::Threat;
use super::points::{NOWHERE, Point, offset};
use super::table::{Bound, DECIDED, Entry, Table, WIN};
use super::tactics::{candidates, plain_win, win_by_fours};
use crate::budget::{Budget, Spent};

/// Depths are in sixteenths of a ply.
const PLY: i32 = 16;
const MAX_PLY: i32 = 120;
const MAX_ITERATIONS: i32 = 60;

/// The depth that a move uses up. Forcing lines branch little, so they are followed further.
const COST_OF_FOUR: i32 = 7;
const COST_OF_THREE: i32 = 11;
const COST_OF_DEFENCE: i32 = 10;
/// How far past the search's depth an open three is still answered.
const LAST_DEFENCE: i32 = 12;
/// How far an iteration's score is expected to be from the last one's.
const ASPIRATION: i32 = 32;
/// A leaf that scores less isn't searched for a win by fours.
const LEAST_SCORE_FOR_FOURS: i32 = -500;

/// What a search leaves for the next one in the same game.
pub(super) struct Memory {
    table: Table,
    ordering: Ordering,
}

impl Memory {
    pub fn new(table_bytes: usize) -> Memory {
        Memory { table: Table::new(table_bytes), ordering: Ordering::new() }
    }
}

/// A move, and the score that the search gives it. The search prunes, so even a win's score is no proof.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub point: Point,
    pub score: i32,
}

/// The best of `allowed` for the side to move. Of equals it takes the first.
pub(super) fn best_move(
    board: &mut Board,
    allowed: &[Point],
    network: &Network,
    memory: &mut Memory,
    budget: &mut Budget,
) -> Option<Choice> {
    let (worthwhile, rater) = (candidates(board), network.rater(board));
    let roots = allowed.iter().filter(|&&point| worthwhile.contains(point));
    let mut roots: Vec<Rated> = roots.map(|&point| Rated::new(point, rater.rate(point))).collect();
    roots.sort_by_key(|root| -root.rating());
    let Some(likeliest) = roots.first() else {
        let steps_from_centre = |&point: &Point| {
            let (columns, rows) = offset(point, board.centre());
            columns.max(rows)
        };
        let score = if board.sides().1.has(Threat::OpenFour) { 4 - WIN } else { 0 };
        return allowed.iter().copied().min_by_key(steps_from_centre).map(|point| Choice { point, score });
    };
    let sums = network.sums(board);
    let mut choice = Choice { point: likeliest.point(), score: network.score(&sums, board) };
    // Running out of budget is the usual end.
    let _ = Search { network, memory, budget }.deepen(board, &sums, &mut roots, &mut choice);
    memory.ordering.forget_all();
    Some(choice)
}

/// What is asked about a position: its score, if that is between `alpha` and `beta`.
#[derive(Clone, Copy)]
struct Node {
    alpha: i32,
    beta: i32,
    depth: i32,
    /// The moves since the root.
    ply: i32,
}

impl Node {
    /// Whether the score itself is wanted. Elsewhere it only matters whether it reaches `beta`.
    fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// The same question about the position after a move.
    fn child(self, depth: i32) -> Node {
        Node { alpha: -self.beta, beta: -self.alpha, depth, ply: self.ply + 1 }
    }

    /// Whether a position is so far from the window that a search this deep won't bring it back.
    fn is_out_of_reach(self, score: i32) -> bool {
        let depth = self.depth.max(0);
        let is_too_good = score - 20 - 60 * depth / PLY >= self.beta;
        let is_too_bad = score + 130 + 115 * depth * depth / (PLY * PLY) < self.alpha;
        !self.is_principal() && self.beta.abs() < DECIDED && (is_too_good || is_too_bad)
    }

    /// Whether to try a move after `tried` others, if its rating is `gap` below the highest.
    fn is_worth_trying(self, tried: i32, gap: i32, must_defend: bool) -> bool {
        let depth = self.depth.max(0);
        let max_gap = 1100 + 340 * depth / PLY + UNIT * i32::from(must_defend);
        gap <= max_gap && tried * PLY * PLY < 40 * PLY + 24 * depth
    }

    /// How much shallower to try such a move.
    fn reduction(self, tried: i32, gap: i32) -> i32 {
        // Four times the logarithm to base 2.
        let log = |number: i32| (number.max(1) as u64).pow(4).ilog2() as i32;
        let doubt = 52 * log(tried + 1) / 4 + 100 * gap / UNIT;
        (doubt * log(self.depth / PLY + 1) / 100 - 12 * i32::from(self.is_principal())).max(0)
    }
}

struct Search<'a> {
    network: &'a Network,
    memory: &'a mut Memory,
    budget: &'a mut Budget,
}

impl Search<'_> {
    fn deepen(
        &mut self,
        board: &mut Board,
        sums: &Sums,
        roots: &mut Vec<Rated>,
        choice: &mut Choice,
    ) -> Result<(), Spent> {
        let mut times_decided = 0;
        for iteration in 1..=MAX_ITERATIONS.min(self.budget.max_depth) {
            // A narrow window about the last score is quicker, and is widened if the score falls outside it.
            let mut margin = if iteration < 4 || choice.score.abs() > 1000 { 2 * WIN } else { ASPIRATION };
            let (mut alpha, mut beta) = ((choice.score - margin).max(-WIN), (choice.score + margin).min(WIN));
            loop {
                let score =
                    self.try_roots(board, sums, roots, Node { alpha, beta, depth: iteration * PLY, ply: 0 }, choice)?;
                margin *= 2;
                match score {
                    _ if score <= alpha => alpha = (score - margin).max(-WIN),
                    _ if score >= beta => beta = (score + margin).min(WIN),
                    _ => break,
                }
            }
            // A little more depth often finds a quicker win, or a longer defence.
            times_decided = if choice.score.abs() > DECIDED { times_decided + 1 } else { 0 };
            if times_decided == 3 || (roots.len() == 1 && iteration >= 4) {
                break;
            }
        }
        Ok(())
    }

    /// A better move goes to the front and into `choice` as soon as it is found, so an unfinished depth still counts.
    /// Moves that lose are dropped, while another is left.
    fn try_roots(
        &mut self,
        board: &mut Board,
        sums: &Sums,
        roots: &mut Vec<Rated>,
        mut node: Node,
        choice: &mut Choice,
    ) -> Result<i32, Spent> {
        let top_rating = roots.iter().map(|root| root.rating()).max().unwrap_or(0);
        let (mut best, mut lost) = (-WIN, Vec::new());
        for rank in 0..roots.len() {
            let (root, gap) = (roots[rank], top_rating - roots[rank].rating());
            let reduction = if best > -DECIDED { node.reduction((rank - lost.len()) as i32, gap) } else { 0 };
            let score = self.try_move(board, sums, root.point(), node, (rank > 0).then_some(reduction))?;
            if score < -DECIDED {
                lost.push(root);
            }
            best = best.max(score);
            if score > node.alpha {
                (node.alpha, *choice) = (score, Choice { point: root.point(), score });
                roots[..=rank].rotate_right(1);
            }
            if score >= node.beta {
                break;
            }
        }
        if best > -DECIDED {
            roots.retain(|root| !lost.contains(root));
            choice.point = roots[0].point();
        }
        Ok(best)
    }

    /// Scores a move. One that comes with a `reduction` is first tried that much shallower, and only against `alpha`.
    fn try_move(
        &mut self,
        board: &mut Board,
        sums: &Sums,
        point: Point,
        node: Node,
        reduction: Option<i32>,
    ) -> Result<i32, Spent> {
        let depth = node.depth
            - match board.prospect(point, board.turn).threat() {
                threat if threat >= Threat::Four => COST_OF_FOUR,
                _ if board.sides().1.has(Threat::OpenFour) => COST_OF_DEFENCE,
                threat if threat >= Threat::Three => COST_OF_THREE,
                _ => PLY,
            };
        board.trying(Some(point), |board| {
            if let Some(reduction) = reduction {
                let (probe, reduced) = (Node { beta: node.alpha + 1, ..node }, (depth - reduction).max(depth.min(1)));
                let mut score = -self.score(board, sums, probe.child(reduced))?;
                if score > node.alpha && reduced < depth {
                    score = -self.score(board, sums, probe.child(depth))?;
                }
                if score <= node.alpha || !node.is_principal() {
                    return Ok(score);
                }
            }
            Ok(-self.score(board, sums, node.child(depth))?)
        })
    }

    /// `earlier` are the sums of a position on the way here.
    fn score(&mut self, board: &mut Board, earlier: &Sums, node: Node) -> Result<i32, Spent> {
        self.budget.visit()?;
        let ((ours, theirs), win) = (board.sides(), WIN - node.ply);
        if ours.has(Threat::Five) {
            return Ok(win - 1);
        }
        if let Some(block) = board.first(Threat::Five, board.turn ^ 1) {
            if theirs.count(Threat::Five) > 1 || !board.allows(block) {
                return Ok(2 - win);
            }
            return board.trying(Some(block), |board| Ok(-self.score(board, earlier, node.child(node.depth))?));
        }
        if let Some(plies) = plain_win(board) {
            return Ok(win - plies);
        }
        // A quicker win is known than any that could start here.
        if node.alpha >= win - 5 || node.beta <= 4 - win {
            return Ok(if node.alpha > 0 { node.alpha } else { node.beta });
        }
        if node.depth <= -LAST_DEFENCE * i32::from(theirs.has(Threat::OpenFour)) || node.ply >= MAX_PLY {
            let score = self.network.score(&self.network.advance(earlier, board), board);
            let may_have_fours = (LEAST_SCORE_FOR_FOURS..node.beta).contains(&score);
            let plies = if may_have_fours { win_by_fours(board, self.budget)? } else { None };
            return Ok(plies.map_or(score, |plies| win - plies));
        }

        let known = self.memory.table.get(board.hash(), node.ply);
        if let Some(entry) = known.filter(|entry| !node.is_principal() && entry.answers(node.beta, node.depth)) {
            return Ok(entry.score);
        }
        let sums = self.network.advance(earlier, board);
        let mut estimate = self.network.score(&sums, board);
        if let Some(entry) = known.filter(|entry| entry.score.abs() < DECIDED && entry.settles(estimate)) {
            estimate = entry.score;
        }
        let is_out_of_reach = node.is_out_of_reach(estimate);
        // A position that is in the table has had its fours tried.
        if known.is_none()
            && !(is_out_of_reach && estimate >= node.beta)
            && let Some(plies) = win_by_fours(board, self.budget)?
        {
            return Ok(win - plies);
        }
        if is_out_of_reach {
            return Ok(estimate);
        }
        let entry = self.try_moves(board, &sums, node, known.map_or(NOWHERE, |entry| entry.best))?;
        self.memory.table.put(board.hash(), entry, node.ply);
        Ok(entry.score)
    }

    /// The `favourite` is tried before the others are listed, since it is often enough.
    fn try_moves(&mut self, board: &mut Board, sums: &Sums, mut node: Node, favourite: Point) -> Result<Entry, Spent> {
        let must_defend = board.sides().1.has(Threat::OpenFour);
        let mut best = Entry { score: node.ply + 4 - WIN, depth: node.depth, bound: Bound::AtMost, best: favourite };
        let (mut listed, mut tried) = (None, 0);
        while best.bound != Bound::AtLeast {
            let (point, gap) = if tried == 0 && listed.is_none() && favourite != NOWHERE && board.allows(favourite) {
                (favourite, 0)
            } else {
                let ordering = &mut self.memory.ordering;
                let listed = listed.get_or_insert_with(|| ordering.list(board, self.network, node.ply));
                match ordering.next(listed) {
                    // While every move so far loses, all are tried.
                    Some((_, gap)) if best.score > -DECIDED && !node.is_worth_trying(tried, gap, must_defend) => break,
                    Some((point, _)) if point == favourite || !board.allows(point) => continue,
                    Some(next) => next,
                    None => break,
                }
            };
            let score = self.try_move(board, sums, point, node, (tried > 0).then(|| node.reduction(tried, gap)))?;
            self.memory.ordering.learn(board, point, node.ply, node.depth / PLY, score >= node.beta);
            (best.score, tried) = (best.score.max(score), tried + 1);
            if score > node.alpha {
                (node.alpha, best.best) = (score, point);
                best.bound = if score >= node.beta { Bound::AtLeast } else { Bound::Exact };
            }
        }
        if let Some(listed) = listed {
            self.memory.ordering.forget(listed);
        }
        if tried == 0 && !must_defend {
            // Neither side can make a line any more.
            best.score = 0;
        }
        Ok(best)
    }
}
