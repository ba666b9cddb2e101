//! Alpha-beta with iterative deepening, a transposition table, and wins by fours at its leaves.

use super::board::{Board, in_line};
use super::evaluation::evaluate;
use super::pattern::Threat;
use super::points::{POINTS, Point};
use super::threats::{Threats, Weapons};
use crate::budget::{Budget, Spent};

pub(super) const USUAL_TABLE_BYTES: usize = 8 << 20;

/// Five on the board `n` plies from the root scores this less `n`.
const WIN: i32 = 30_000;
const DECIDED: i32 = WIN - 1_000;
const MAX_PLY: i32 = 120;
const MAX_DEPTH: i32 = 60;
/// How many fours in a row a leaf tries.
const LEAF_FOURS: u32 = 10;
/// How far a ply of search is expected to move the evaluation.
const MARGIN_PER_DEPTH: i32 = 80;

/// The best of `allowed` for the side to move, and its score: 0 where nothing was searched. Of equals it takes the
/// first.
pub(super) fn best_point(
    board: &mut Board,
    allowed: &[Point],
    table_bytes: usize,
    budget: &mut Budget,
) -> Option<(Point, i32)> {
    let (ours, theirs) = board.sides();
    let urgent = ours.first(Threat::Five).or(theirs.first(Threat::Five));
    if let Some(point) = urgent.filter(|point| allowed.contains(point)) {
        return Some((point, 0));
    }
    let mut threats = Threats::new();
    for (weapons, parts) in [(Weapons::Fours, 4), (Weapons::FoursAndThrees, 12)] {
        let win = budget.lend(parts, |share| threats.shortest_win(board, weapons, share));
        if let Some(point) = win.filter(|point| allowed.contains(point)) {
            return Some((point, DECIDED));
        }
    }
    let mut search = Search { table: vec![0; (table_bytes / 8).max(1)], history: vec![[0; 2]; POINTS], budget };
    let worthwhile = search.candidates(board, None);
    let mut roots: Vec<Point> = allowed.iter().copied().filter(|point| worthwhile.contains(point)).collect();
    if roots.is_empty() {
        return allowed.iter().copied().min_by_key(|&point| board.steps_from_centre(point)).map(|point| (point, 0));
    }
    roots.sort_by_key(|&point| -search.appeal(board, point));
    let mut score = 0;
    for depth in 1..=MAX_DEPTH {
        let Ok(deeper) = search.improve_roots(board, &mut roots, depth) else { break };
        score = deeper;
        if score.abs() >= DECIDED || roots.len() == 1 {
            break;
        }
    }
    Some((roots[0], score))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Bound {
    AtMost = 1,
    AtLeast = 2,
    Exact = 3,
}

/// A table entry, packed into a word with 29 bits of its position's hash.
#[derive(Clone, Copy)]
struct Entry {
    score: i32,
    depth: i32,
    bound: Bound,
    best: Point,
}

struct Search<'a> {
    table: Vec<u64>,
    /// Per point and side: how often playing there was enough, lately.
    history: Vec<[i32; 2]>,
    budget: &'a mut Budget,
}

impl Search<'_> {
    /// Moves the best root to the front as soon as it is found, so that an unfinished depth still counts.
    /// Roots that lose are dropped, while another is left.
    fn improve_roots(&mut self, board: &mut Board, roots: &mut Vec<Point>, depth: i32) -> Result<i32, Spent> {
        let mut best = -WIN;
        let mut lost = Vec::new();
        for rank in 0..roots.len() {
            let point = roots[rank];
            let reduction = if best > -DECIDED { reduction(depth, rank, true) } else { 0 };
            let window = (best, WIN);
            let score = board.trying(Some(point), |board| self.probe(board, depth, reduction, window, rank == 0, 0))?;
            if score < -DECIDED {
                lost.push(point);
            }
            if score > best {
                best = score;
                roots[..=rank].rotate_right(1);
            }
        }
        if best > -DECIDED {
            roots.retain(|point| !lost.contains(point));
        }
        Ok(best)
    }

    /// Scores the move just made. Any but the first is tried shallowly and with a null window, to begin with.
    fn probe(
        &mut self,
        board: &mut Board,
        depth: i32,
        reduction: i32,
        (alpha, beta): (i32, i32),
        first: bool,
        ply: i32,
    ) -> Result<i32, Spent> {
        if !first {
            let mut score = -self.score(board, depth - 1 - reduction, (-alpha - 1, -alpha), ply + 1)?;
            if score > alpha && reduction > 0 {
                score = -self.score(board, depth - 1, (-alpha - 1, -alpha), ply + 1)?;
            }
            if score <= alpha || score >= beta {
                return Ok(score);
            }
        }
        Ok(-self.score(board, depth - 1, (-beta, -alpha), ply + 1)?)
    }

    fn score(&mut self, board: &mut Board, depth: i32, (mut alpha, beta): (i32, i32), ply: i32) -> Result<i32, Spent> {
        self.budget.visit()?;
        let (ours, theirs) = board.sides();
        if ours.count(Threat::Five) > 0 {
            return Ok(WIN - ply - 1);
        }
        if let Some(block) = theirs.first(Threat::Five) {
            if theirs.count(Threat::Five) > 1 || !board.allows(block) {
                return Ok(-(WIN - ply - 2));
            }
            return board.trying(Some(block), |board| Ok(-self.score(board, depth, (-beta, -alpha), ply + 1)?));
        }
        if ours.count(Threat::OpenFour) > 0 {
            return Ok(WIN - ply - 3);
        }
        let must_defend = theirs.count(Threat::OpenFour) > 0;
        let principal = beta - alpha > 1;
        let known = self.look_up(board.hash(), ply);
        if let Some(Entry { score, bound, .. }) = known.filter(|entry| entry.depth >= depth && !principal)
            && (bound == Bound::Exact || (bound == Bound::AtLeast) == (score >= beta))
        {
            return Ok(score);
        }
        let standing = evaluate(board).clamp(-DECIDED / 2, DECIDED / 2);
        if standing < beta
            && (depth <= 0 || known.is_none())
            && let Some(plies) = self.win_by_fours(board, None, LEAF_FOURS)?
        {
            return Ok(WIN - ply - plies);
        }
        if depth <= 0 && (!must_defend || depth < -1) || ply >= MAX_PLY {
            return Ok(standing);
        }
        if !principal && !must_defend && beta.abs() < DECIDED {
            if standing - MARGIN_PER_DEPTH * depth >= beta || standing + 2 * MARGIN_PER_DEPTH * depth * depth < alpha {
                return Ok(standing);
            }
            if depth >= 3 && standing >= beta {
                let shallower = depth - 3 - depth / 4;
                let after_pass =
                    -board.trying(None, |board| self.score(board, shallower, (-beta, 1 - beta), ply + 1))?;
                if after_pass >= beta {
                    return Ok(after_pass.min(DECIDED - 1));
                }
            }
        }

        let (mut best, mut best_point, mut bound) = (-(WIN - ply - 4), 0, Bound::AtMost);
        let mut tried = 0;
        for point in self.candidates(board, known.map(|entry| entry.best)) {
            if best > -DECIDED && !must_defend && tried >= 4 + depth * (depth + 3) / 2 {
                break;
            }
            let threat = board.prospect(point, board.turn).threat;
            // A four that builds nothing only spends a threat, and pushes bad news past the horizon.
            let idle_four = threat == Threat::Four || (depth <= 0 && threat > Threat::Four);
            if (idle_four && best > -DECIDED && depth < 4) || !board.allows(point) {
                continue;
            }
            // An answer to a three costs no depth unless there are many, so that forcing lines are seen to their end.
            let depth = depth + i32::from(must_defend && depth > 0 && threat < Threat::Four && ply % 4 < 2);
            let cut = reduction(depth, tried as usize, principal) + i32::from(idle_four);
            let score =
                board.trying(Some(point), |board| self.probe(board, depth, cut, (alpha, beta), tried == 0, ply))?;
            tried += 1;
            if score > best {
                (best, best_point) = (score, point);
            }
            if score >= beta {
                bound = Bound::AtLeast;
                let history = &mut self.history[point][board.turn];
                *history += (1024 - *history) * depth.clamp(1, 8) / 32;
                break;
            }
            self.history[point][board.turn] -= self.history[point][board.turn] * depth.clamp(1, 8) / 64;
            if score > alpha {
                (alpha, bound) = (score, Bound::Exact);
            }
        }
        if tried == 0 && !must_defend {
            return Ok(0);
        }
        self.store(board.hash(), Entry { score: best, depth, bound, best: best_point }, ply);
        Ok(best)
    }

    /// A quick, incomplete search for a win by fours, each in line with the one before. Gives its length in plies.
    fn win_by_fours(
        &mut self,
        board: &mut Board,
        previous: Option<Point>,
        fours_left: u32,
    ) -> Result<Option<i32>, Spent> {
        let (ours, theirs) = board.sides();
        let block = theirs.first(Threat::Five);
        if block.is_none() && ours.count(Threat::OpenFour) > 0 {
            return Ok(Some(3));
        }
        if fours_left == 0 || theirs.count(Threat::Five) > 1 {
            return Ok(None);
        }
        for point in ours.at_least(if block.is_some() { Threat::Four } else { Threat::FourPlus }).iter() {
            let follows = previous.is_none_or(|previous| in_line(previous, point))
                || board.prospect(point, board.turn).threat == Threat::FourThree;
            if !block.map_or(follows, |block| block == point) || !board.allows(point) {
                continue;
            }
            self.budget.visit()?;
            let win = board.trying(Some(point), |board| {
                let attacker = board.sides().1;
                let Some(answer) = attacker.first(Threat::Five) else { return Ok(None) };
                if attacker.count(Threat::Five) > 1 || !board.allows(answer) {
                    return Ok(Some(1));
                }
                self.budget.visit()?;
                board.trying(Some(answer), |board| self.win_by_fours(board, Some(point), fours_left - 1))
            })?;
            if let Some(plies) = win {
                return Ok(Some(plies + 2));
            }
        }
        Ok(None)
    }

    /// The points worth playing, likeliest first. Against an open three those are blocks and fours.
    fn candidates(&self, board: &Board, favourite: Option<Point>) -> Vec<Point> {
        let (ours, theirs) = board.sides();
        let points = if theirs.count(Threat::OpenFour) > 0 {
            theirs.touching_four | ours.touching_four
        } else {
            ours.at_least(Threat::Two) | theirs.at_least(Threat::Two) | theirs.touching_four
        };
        // The rank and the point share a word, which sorts several times faster than a pair.
        let ranked = |point: Point| {
            let appeal = if Some(point) == favourite { 4095 } else { self.appeal(board, point) };
            (4095 - appeal as usize) << 16 | point
        };
        let mut candidates = Vec::with_capacity(64);
        candidates.extend(points.iter().map(ranked));
        candidates.sort_unstable();
        candidates.iter_mut().for_each(|ranked| *ranked &= 0xffff);
        candidates
    }

    fn appeal(&self, board: &Board, point: Point) -> i32 {
        let [own, theirs] = [board.turn, board.turn ^ 1].map(|side| i32::from(board.prospect(point, side).appeal));
        5 * own + 3 * theirs + self.history[point][board.turn] / 16
    }

    fn look_up(&self, hash: u64, ply: i32) -> Option<Entry> {
        let word = self.table[hash as usize % self.table.len()];
        let bound = [None, Some(Bound::AtMost), Some(Bound::AtLeast), Some(Bound::Exact)][(word >> 33 & 3) as usize]?;
        let score = i32::from(word as i16);
        (word >> 35 == hash >> 35).then(|| Entry {
            score: if score.abs() > DECIDED { score - score.signum() * ply } else { score },
            best: (word >> 16 & 0x7ff) as usize,
            depth: (word >> 27 & 63) as i32 - 1,
            bound,
        })
    }

    /// A win is stored by its distance from the position, not from the root.
    fn store(&mut self, hash: u64, Entry { score, depth, bound, best }: Entry, ply: i32) {
        let score = if score.abs() > DECIDED { score + score.signum() * ply } else { score };
        let slot = hash as usize % self.table.len();
        self.table[slot] = hash >> 35 << 35
            | (bound as u64) << 33
            | ((depth + 1).clamp(0, 63) as u64) << 27
            | (best as u64) << 16
            | u64::from(score as u16);
    }
}

/// How many plies shallower to try a move, given how many were tried before it.
fn reduction(depth: i32, rank: usize, principal: bool) -> i32 {
    if depth < 2 || rank < 2 {
        return 0;
    }
    let log = |number: u32| (number * number).ilog2() as i32;
    ((log(depth as u32) * log(rank as u32) + 6) / 14 - i32::from(principal)).clamp(0, depth - 1)
}
