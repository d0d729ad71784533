//! A set of digits for each square of a clue, packed so that one operation covers them all.

use std::ops::{BitAnd, BitOr, BitOrAssign};

use crate::bits::bits;
use crate::genres::digits::grid::Digits;
use crate::limits;

/// Bits in a lane. Puzzles with cages, arrows or dots have at most nine digits.
const WIDTH: usize = 9;
const LANE: u128 = (1 << WIDTH) - 1;

/// The lowest bit of every lane.
const ONES: u128 = ((1 << (WIDTH * limits::CAGE_SQUARES)) - 1) / LANE;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Lanes(u128);

impl Lanes {
    pub const NONE: Lanes = Lanes(0);

    #[inline]
    pub fn pack(mut sets: impl DoubleEndedIterator<Item = Digits>) -> Lanes {
        let mut lanes = 0;
        while let Some(set) = sets.next_back() {
            lanes = lanes << WIDTH | u128::from(set.0);
        }
        Lanes(lanes)
    }

    /// All that any of these has, lane by lane.
    #[inline]
    pub fn merge(many: impl Iterator<Item = Lanes>) -> Lanes {
        let mut all = Lanes::NONE;
        for lanes in many {
            all |= lanes;
        }
        all
    }

    /// The first seven lanes.
    #[inline]
    pub fn word(self) -> u64 {
        self.0 as u64
    }

    #[inline]
    pub fn of_word(word: u64) -> Lanes {
        Lanes(word.into())
    }

    /// The same digits in every lane.
    #[inline]
    pub fn repeat(digits: Digits) -> Lanes {
        Lanes(ONES * u128::from(digits.0))
    }

    /// These lanes with digits added to one of them.
    #[inline]
    pub fn with(self, lane: usize, digits: Digits) -> Lanes {
        Lanes(self.0 | u128::from(digits.0) << (WIDTH * lane))
    }

    #[inline]
    pub fn get(self, lane: usize) -> Digits {
        Digits((self.0 >> (WIDTH * lane) & LANE) as u16)
    }

    /// The lanes from the first on, without end.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Digits> {
        let mut left = self.0;
        std::iter::repeat_with(move || {
            let digits = Digits((left & LANE) as u16);
            left >>= WIDTH;
            digits
        })
    }

    /// The first lane that has a digit.
    #[inline]
    pub fn first(self) -> usize {
        self.0.trailing_zeros() as usize / WIDTH
    }

    /// How many of the first so many lanes have two digits or more.
    #[inline]
    pub fn open(self, lanes: usize) -> usize {
        let mut sets = self.iter();
        (0..lanes).fold(0, |open, _| open + usize::from(sets.next().is_some_and(Digits::is_open)))
    }

    #[inline]
    pub fn is_within(self, other: Lanes) -> bool {
        self.0 & !other.0 == 0
    }

    #[inline]
    pub fn without(self, other: Lanes) -> Lanes {
        Lanes(self.0 & !other.0)
    }

    /// The digits that are in any lane.
    #[inline]
    pub fn union(self) -> Digits {
        let mut folded = (self.0 | self.0 >> (7 * WIDTH)) as u64 & (u64::MAX >> 1);
        folded |= folded >> (4 * WIDTH);
        folded |= folded >> (2 * WIDTH);
        Digits(((folded | folded >> WIDTH) & LANE as u64) as u16)
    }

    /// The digit of each lane that has one, where no lane has more.
    #[inline]
    pub fn digits(self) -> impl Iterator<Item = u8> {
        bits(self.0).map(|bit| (bit % WIDTH) as u8 + 1)
    }
}

impl BitAnd for Lanes {
    type Output = Lanes;
    #[inline]
    fn bitand(self, other: Lanes) -> Lanes {
        Lanes(self.0 & other.0)
    }
}

impl BitOr for Lanes {
    type Output = Lanes;
    #[inline]
    fn bitor(self, other: Lanes) -> Lanes {
        Lanes(self.0 | other.0)
    }
}

impl BitOrAssign for Lanes {
    #[inline]
    fn bitor_assign(&mut self, other: Lanes) {
        self.0 |= other.0;
    }
}
