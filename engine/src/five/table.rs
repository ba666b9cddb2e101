//! The transposition table: what earlier searches found out about positions.

use super::points::Point;

/// Five on the board `n` plies from the root scores this less `n`.
pub(super) const WIN: i32 = 30_000;
/// Scores beyond this are wins or losses that the search has seen to their end.
pub(super) const DECIDED: i32 = WIN - 1_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    AtMost = 1,
    AtLeast = 2,
    Exact = 3,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub score: i32,
    pub depth: i32,
    pub bound: Bound,
    pub best: Point,
}

impl Entry {
    /// Whether it tells on which side of `limit` the position's score lies.
    pub fn settles(self, limit: i32) -> bool {
        self.bound == Bound::Exact || (self.bound == Bound::AtLeast) == (self.score >= limit)
    }

    /// Whether it tells that as surely as a search of this depth would. A win or a loss holds at any depth.
    pub fn answers(self, limit: i32, depth: i32) -> bool {
        let is_decisive = self.score.abs() > DECIDED && (self.score > 0) == (self.score >= limit);
        (self.depth >= depth || is_decisive) && self.settles(limit)
    }
}

/// Each entry is packed into a word, with 26 bits of its position's hash. A newer one replaces an older.
pub(super) struct Table(Vec<u64>);

impl Table {
    pub fn new(bytes: usize) -> Table {
        Table(vec![0; (bytes / 8).max(1)])
    }

    pub fn get(&self, hash: u64, ply: i32) -> Option<Entry> {
        let word = self.0[self.slot(hash)];
        let bound = [None, Some(Bound::AtMost), Some(Bound::AtLeast), Some(Bound::Exact)][(word >> 36 & 3) as usize]?;
        let score = i32::from(word as i16);
        (word >> 38 == hash >> 38).then(|| Entry {
            score: if score.abs() > DECIDED { score - score.signum() * ply } else { score },
            best: (word >> 16 & 0x3ff) as usize,
            depth: (word >> 26 & 0x3ff) as i32,
            bound,
        })
    }

    /// A win is stored by its distance from the position, not from the root.
    pub fn put(&mut self, hash: u64, Entry { score, depth, bound, best }: Entry, ply: i32) {
        let score = if score.abs() > DECIDED { score + score.signum() * ply } else { score };
        let slot = self.slot(hash);
        self.0[slot] = hash >> 38 << 38
            | (bound as u64) << 36
            | (depth.clamp(0, 0x3ff) as u64) << 26
            | (best as u64) << 16
            | u64::from(score as u16);
    }

    /// Scales the hash's low half to the table's length, which is quicker than a remainder.
    fn slot(&self, hash: u64) -> usize {
        ((u64::from((hash as u32).rotate_right(1)) * self.0.len() as u64) >> 32) as usize
    }
}
