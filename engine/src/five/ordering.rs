//! The order in which the search tries moves: by the network's ratings, and by what has worked lately.

use super::board::Board;
use super::network::{Network, UNIT};
use super::points::{NOWHERE, POINTS, Point};
use super::tactics::candidates;

/// The most that a point's history adds to its rating, or takes from it.
const MAX_HISTORY: i32 = 2 * UNIT;
/// For the move that was last enough at the same ply, or against the same move.
const REPEAT_BONUS: i32 = 5 * UNIT / 8;

/// A move and its rating in one word, so that the greatest is quick to find.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rated(i32);

impl Rated {
    pub fn new(point: Point, rating: i32) -> Rated {
        Rated(rating << 10 | point as i32)
    }

    pub fn point(self) -> Point {
        self.0 as usize & 0x3ff
    }

    pub fn rating(self) -> i32 {
        self.0 >> 10
    }
}

pub(super) struct Ordering {
    /// For each point and side: how often playing there was enough, against how often it wasn't.
    history: Vec<[i32; 2]>,
    /// The move that was last enough, by ply.
    killers: [Point; 256],
    /// The same, by the move that it answered and by side.
    answers: Vec<[Point; 2]>,
    /// The untried moves of every position on the way from the root.
    untried: Vec<Rated>,
}

/// One position's untried moves.
pub(super) struct Listed {
    start: usize,
    top_rating: i32,
}

impl Ordering {
    pub fn new() -> Ordering {
        Ordering {
            history: vec![[0; 2]; POINTS],
            killers: [NOWHERE; 256],
            answers: vec![[NOWHERE; 2]; NOWHERE + 1],
            untried: Vec::new(),
        }
    }

    /// Lists a position's moves. The list lasts until [`Ordering::forget`].
    pub fn list(&mut self, board: &Board, network: &Network, ply: i32) -> Listed {
        let (rater, start, mut top_rating) = (network.rater(board), self.untried.len(), i32::MIN);
        let (killer, answer) = (self.killers[ply as usize], self.answers[board.last_moves()[0]][board.turn]);
        for point in candidates(board).iter() {
            let bonus = REPEAT_BONUS * (i32::from(point == killer) + i32::from(point == answer));
            let rating = rater.rate(point) + self.history[point][board.turn] + bonus;
            top_rating = top_rating.max(rating);
            self.untried.push(Rated::new(point, rating));
        }
        Listed { start, top_rating }
    }

    /// The best untried move, and how far its rating is below the highest. Most are never tried, so they aren't sorted.
    pub fn next(&mut self, listed: &Listed) -> Option<(Point, i32)> {
        let best = self.untried[listed.start..].iter().map(|rated| rated.0).max()?;
        let index = self.untried[listed.start..].iter().position(|rated| rated.0 == best)?;
        let best = self.untried.swap_remove(listed.start + index);
        Some((best.point(), listed.top_rating - best.rating()))
    }

    pub fn forget(&mut self, listed: Listed) {
        self.untried.truncate(listed.start);
    }

    /// For a search that was cut short.
    pub fn forget_all(&mut self) {
        self.untried.clear();
    }

    /// Notes whether a move was enough to end a search that was this many plies deep.
    pub fn learn(&mut self, board: &Board, point: Point, ply: i32, plies_deep: i32, was_enough: bool) {
        let (history, weight) = (&mut self.history[point][board.turn], (plies_deep + 1).clamp(1, 10));
        if was_enough {
            *history += (MAX_HISTORY - *history) * weight / 48;
            self.killers[ply as usize] = point;
            self.answers[board.last_moves()[0]][board.turn] = point;
        } else {
            *history -= (MAX_HISTORY + *history) * weight / 192;
        }
    }
}
