//! Sets of squares.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use crate::arrays::array_of;
use crate::puzzle::Square;

/// Enough for the largest board, a kakuro of 32 squares a side.
const WORDS: usize = 16;

/// Enough for most boards.
const FEW_WORDS: usize = 2;

/// A set of squares.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Squares([u64; WORDS]);

impl Squares {
    pub const NONE: Squares = Squares([0; WORDS]);

    #[inline]
    pub fn has(&self, square: Square) -> bool {
        self.0[square.index() / 64] >> (square.index() % 64) & 1 != 0
    }

    #[inline]
    pub fn insert(&mut self, square: Square) {
        self.0[square.index() / 64] |= 1 << (square.index() % 64);
    }

    /// Without a branch.
    #[inline]
    pub fn insert_if(&mut self, is_member: bool, square: Square) {
        self.0[square.index() / 64] |= u64::from(is_member) << (square.index() % 64);
    }

    #[inline]
    pub fn remove(&mut self, square: Square) {
        self.0[square.index() / 64] &= !(1 << (square.index() % 64));
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// The words that may hold a square. Vectors tell that sooner than a loop steps over the rest.
    #[inline]
    fn used(&self) -> &[u64] {
        let has_more = self.0[FEW_WORDS..].iter().fold(0, |any, word| any | word) != 0;
        if has_more { &self.0 } else { &self.0[..FEW_WORDS] }
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.used().iter().filter(|&&word| word != 0).map(|word| word.count_ones() as usize).sum()
    }

    /// Whether it has two or more, which is known sooner than how many.
    #[inline]
    pub fn has_several(&self) -> bool {
        let (mut once, mut twice) = (false, false);
        for &word in self.used() {
            twice |= (word & word.wrapping_sub(1) != 0) | (once & (word != 0));
            once |= word != 0;
        }
        twice
    }

    /// A bit for each square, from the first.
    #[inline]
    pub fn words(&self) -> &[u64] {
        &self.0
    }

    /// The set as one number, on a board of up to 128 squares.
    #[inline]
    pub fn head(&self) -> u128 {
        debug_assert!(self.0[2..].iter().all(|&word| word == 0));
        u128::from(self.0[1]) << 64 | u128::from(self.0[0])
    }

    /// The squares in reading order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Square> + Clone {
        let (mut at, mut word, used) = (0, self.0[0], self.used().len());
        std::iter::from_fn(move || {
            while word == 0 {
                at += 1;
                word = *self.0[..used].get(at)?;
            }
            let square = Square(at as u16 * 64 + word.trailing_zeros() as u16);
            word &= word - 1;
            Some(square)
        })
    }

    /// Its connected parts, each in reading order.
    pub fn parts<I: Iterator<Item = Square>>(
        mut self,
        neighbours: impl Fn(Square) -> I,
    ) -> Vec<Vec<Square>> {
        let mut parts = Vec::new();
        while let Some(first) = self.iter().next() {
            let part = self.reached_from(first, &neighbours);
            self = self - part;
            parts.push(part.iter().collect());
        }
        parts
    }

    /// The first square of a list that has come before.
    pub fn first_repeat<'a>(squares: impl IntoIterator<Item = &'a Square>) -> Option<Square> {
        let mut seen = Squares::NONE;
        squares.into_iter().copied().find(|&square| {
            let is_repeat = seen.has(square);
            seen.insert(square);
            is_repeat
        })
    }

    /// `first`, and those of these squares that steps to neighbours among them lead to from it.
    pub fn reached_from<I>(self, first: Square, neighbours: impl Fn(Square) -> I) -> Squares
    where
        I: Iterator<Item = Square>,
    {
        let (mut reached, mut pending) = (Squares::from(&[first][..]), vec![first]);
        while let Some(square) = pending.pop() {
            for next in neighbours(square) {
                if self.has(next) && !reached.has(next) {
                    reached.insert(next);
                    pending.push(next);
                }
            }
        }
        reached
    }
}

macro_rules! set_operator {
    ($name:ident $method:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $name for Squares {
            type Output = Squares;
            #[inline]
            fn $method(self, other: Squares) -> Squares {
                Squares(array_of(|i| {
                    let ($a, $b) = (self.0[i], other.0[i]);
                    $bits
                }))
            }
        }
    };
}

set_operator!(BitAnd bitand, |a, b| a & b);
set_operator!(BitOr bitor, |a, b| a | b);
set_operator!(Sub sub, |a, b| a & !b);

impl FromIterator<Square> for Squares {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Squares {
        let mut set = Squares::NONE;
        for square in squares {
            set.insert(square);
        }
        set
    }
}

impl From<&[Square]> for Squares {
    #[inline]
    fn from(squares: &[Square]) -> Squares {
        squares.iter().copied().collect()
    }
}

impl fmt::Debug for Squares {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(|square| square.0)).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn several_squares_are_told_from_one_within_a_word_and_across_words() {
        let squares = [0, 1, 63, 64, 200, 1023].map(Square);
        assert!(!Squares::NONE.has_several());
        for (a, b) in squares.iter().flat_map(|&a| squares.map(|b| (a, b))) {
            assert_eq!(Squares::from(&[a, b][..]).has_several(), a != b, "{a:?} {b:?}");
        }
    }
}
