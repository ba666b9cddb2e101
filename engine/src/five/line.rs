//! A line of the board as bits, and the part of it that decides a point's pattern.

/// How far along a line a pattern looks. Four cells would do but for overlines.
pub(super) const REACH: usize = 5;
pub(super) const KEYS: usize = 1 << 12;

/// Two bits a cell, which say whether the first and the second player could use it in a five. An empty cell has
/// both, a stone has its owner's, and beyond the edge there are none.
#[derive(Clone, Copy, Default)]
pub(super) struct Line(u64);

impl Line {
    pub fn open(&mut self, position: usize) {
        self.0 |= 3 << (2 * position);
    }

    /// Puts a side's stone on an empty cell, or lifts it again.
    pub fn toggle(&mut self, position: usize, side: usize) {
        self.0 ^= 2 >> side << (2 * position);
    }

    pub fn around(self, position: usize) -> Window {
        Window((u128::from(self.0) << (4 * REACH) >> (2 * position)) as u64)
    }
}

/// The cells of a line from twice [`REACH`] before some cell. Its methods count steps from that cell.
#[derive(Clone, Copy)]
pub(super) struct Window(u64);

impl Window {
    pub fn is_empty(self, steps: isize) -> bool {
        self.bits_from(steps) & 3 == 3
    }

    pub fn has_stone(self, steps: isize, side: usize) -> bool {
        self.bits_from(steps) & 3 == 1 << side
    }

    /// The steps to each empty cell within `reach`, which is at most [`REACH`].
    #[inline(always)]
    pub fn empty_cells(self, reach: usize) -> impl Iterator<Item = isize> {
        let within = ((1 << (4 * reach + 2)) - 1) << (4 * REACH - 2 * reach);
        let mut empty = self.0 & self.0 >> 1 & 0x5555_5555_5555_5555 & within;
        std::iter::from_fn(move || {
            let steps = (empty != 0).then(|| empty.trailing_zeros() as isize / 2 - 2 * REACH as isize)?;
            empty &= empty - 1;
            Some(steps)
        })
    }

    /// How each side sees the line from a cell within [`REACH`].
    #[inline(always)]
    pub fn keys(self, steps: isize) -> [Key; 2] {
        let bits = self.bits_from(steps - REACH as isize) as usize;
        let both = (HALVES[0][bits & 0x3ff] << 6 | HALVES[1][bits >> 12 & 0x3ff]) as usize;
        [Key(both % KEYS), Key((both >> 16) % KEYS)]
    }

    fn bits_from(self, steps: isize) -> u64 {
        self.0 >> (2 * (steps + 2 * REACH as isize))
    }
}

/// One side's view of a line from a point: six bits for the cells before it, and six for those after. In each half
/// a bit for each cell, nearest first, says whether the side has a stone there. A last 1 marks where the side's
/// room ends.
#[derive(Clone, Copy)]
pub(super) struct Key(pub usize);

impl Key {
    pub fn has_stone(self, steps: isize) -> bool {
        self.bit(steps).is_some_and(|bit| self.0 & bit != 0)
    }

    /// The key with one more stone, if that cell is empty.
    pub fn with_stone(self, steps: isize) -> Option<Key> {
        self.bit(steps).filter(|bit| self.0 & bit == 0).map(|bit| Key(self.0 | bit))
    }

    fn bit(self, steps: isize) -> Option<usize> {
        let (shift, distance) = (if steps < 0 { 6 } else { 0 }, steps.unsigned_abs());
        (distance > 0 && (self.0 >> shift & 63) >> distance != 0).then(|| 1 << (shift + distance - 1))
    }
}

/// From the bits of five cells before a point, or after it, to half a key for each side, 16 bits apart.
static HALVES: [[u32; 1 << 10]; 2] = {
    let mut halves = [[0; 1 << 10]; 2];
    let mut bits = 0;
    while bits < 1 << 10 {
        halves[0][bits] = half_key(bits, 0, true) | half_key(bits, 1, true) << 16;
        halves[1][bits] = half_key(bits, 0, false) | half_key(bits, 1, false) << 16;
        bits += 1;
    }
    halves
};

const fn half_key(bits: usize, side: usize, nearest_is_last: bool) -> u32 {
    let (mut half, mut room) = (0, 0);
    while room < REACH {
        let cell = bits >> (2 * if nearest_is_last { REACH - 1 - room } else { room }) & 3;
        if cell >> side & 1 == 0 {
            break;
        }
        half |= ((cell != 3) as u32) << room;
        room += 1;
    }
    half | 1 << room
}
