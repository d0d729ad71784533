//! Some squares of a board, as bits.

use std::ops::{BitAnd, BitOr, Not};

use crate::arrays::{Mappable, array_of};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Patch([u64; 4]);

impl Patch {
    pub const SQUARES: usize = 256;

    #[inline]
    pub fn flip(&mut self, square: usize) {
        self.0[square / 64] ^= 1 << (square % 64);
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    pub fn count(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// For a few, this is quicker than counting them all.
    #[inline]
    pub fn has_at_least(mut self, count: usize) -> bool {
        (0..count).all(|_| self.take_first().is_some())
    }

    #[inline]
    pub fn take_first(&mut self) -> Option<usize> {
        let at = self.0.iter().position(|&word| word != 0)?;
        let square = 64 * at + self.0[at].trailing_zeros() as usize;
        self.0[at] &= self.0[at] - 1;
        Some(square)
    }

    pub fn squares(mut self) -> impl Iterator<Item = usize> + Clone {
        std::iter::from_fn(move || self.take_first())
    }
}

impl FromIterator<usize> for Patch {
    #[inline]
    fn from_iter<I: IntoIterator<Item = usize>>(squares: I) -> Patch {
        let mut patch = Patch::default();
        squares.into_iter().for_each(|square| patch.0[square / 64] |= 1 << (square % 64));
        patch
    }
}

impl BitAnd for Patch {
    type Output = Patch;
    #[inline]
    fn bitand(self, other: Patch) -> Patch {
        Patch(array_of(|at| self.0[at] & other.0[at]))
    }
}

impl BitOr for Patch {
    type Output = Patch;
    #[inline]
    fn bitor(self, other: Patch) -> Patch {
        Patch(array_of(|at| self.0[at] | other.0[at]))
    }
}

impl Not for Patch {
    type Output = Patch;
    #[inline]
    fn not(self) -> Patch {
        Patch(self.0.mapped(|word| !word))
    }
}
