use std::ops::BitOr;

/// An index into a grid with a margin all round, so that walking a line needs no bounds.
pub(super) type Point = usize;

pub(super) const STRIDE: usize = 32;
pub(super) const POINTS: usize = STRIDE * 37;
const WORDS: usize = POINTS.div_ceil(64);

/// A set of points.
#[derive(Clone, Copy, Default)]
pub(super) struct Points([u64; WORDS]);

impl Points {
    pub fn toggle(&mut self, point: Point) {
        self.0[point / 64] ^= 1 << (point % 64);
    }

    pub fn iter(self) -> impl Iterator<Item = Point> {
        let (mut word, mut bits) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while bits == 0 {
                word += 1;
                bits = *self.0.get(word)?;
            }
            let point = word * 64 + bits.trailing_zeros() as usize;
            bits &= bits - 1;
            Some(point)
        })
    }
}

impl BitOr for Points {
    type Output = Points;

    fn bitor(self, other: Points) -> Points {
        Points(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}
