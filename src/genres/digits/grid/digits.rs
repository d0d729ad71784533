//! Sets of digits as bit masks.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, ControlFlow, Sub, SubAssign};

use crate::puzzle::symbol;

/// A set of the digits 1 to 16. Digit `d` is bit `d - 1`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Digits(pub u16);

impl Digits {
    pub const NONE: Digits = Digits(0);
    pub const ANY: Digits = Digits(u16::MAX);
    pub const ODD: Digits = Digits(0x5555);
    pub const EVEN: Digits = Digits(0xAAAA);

    #[inline]
    pub const fn only(digit: u8) -> Digits {
        Digits(1 << (digit - 1))
    }

    /// The digits from 1 to `last`; none if `last` is 0.
    #[inline]
    pub const fn up_to(last: u8) -> Digits {
        Digits(((1u32 << last) - 1) as u16)
    }

    /// The bits whose numbers pass a test, with all sixteen tests made at once in vectors.
    #[inline(always)]
    pub fn sieve(test: impl Fn(usize) -> bool) -> Digits {
        static BITS: [u16; 16] =
            [1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768];
        // A compiler that knows the table treats each bit by itself, which takes twice as long.
        let (bits, mut passed) = (std::hint::black_box(&BITS), 0);
        for (at, bit) in bits.iter().enumerate() {
            passed |= bit & u16::from(test(at)).wrapping_neg();
        }
        Digits(passed)
    }

    #[inline]
    pub fn has(self, digit: u8) -> bool {
        self.meets(Digits::only(digit))
    }

    #[inline]
    pub fn meets(self, other: Digits) -> bool {
        self.0 & other.0 != 0
    }

    #[inline]
    pub fn is_within(self, other: Digits) -> bool {
        self.0 & !other.0 == 0
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it has two digits or more.
    #[inline]
    pub fn is_open(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// Unlike a count, this can be told for many sets at once.
    #[inline(always)]
    pub fn has_at_most<const N: usize>(self) -> bool {
        (0..N).fold(self.0, |set, _| set & set.wrapping_sub(1)) == 0
    }

    #[inline]
    pub fn len(self) -> usize {
        // Baseline x86-64 has no instruction that counts bits, and a table beats the fallback.
        const COUNTS: [u8; 256] = {
            let mut counts = [0; 256];
            let mut byte = 0;
            while byte < 256 {
                counts[byte] = byte.count_ones() as u8;
                byte += 1;
            }
            counts
        };
        let [low, high] = self.0.to_le_bytes();
        usize::from(COUNTS[usize::from(low)] + COUNTS[usize::from(high)])
    }

    /// The smallest digit; 17 for the empty set.
    #[inline]
    pub fn lowest(self) -> u8 {
        self.0.trailing_zeros() as u8 + 1
    }

    /// The largest digit; 0 for the empty set.
    #[inline]
    pub fn highest(self) -> u8 {
        16 - self.0.leading_zeros() as u8
    }

    /// The digits above `digit`, which may be 0 or past the largest.
    #[inline]
    pub const fn above(digit: u8) -> Digits {
        Digits((u32::MAX << digit) as u16)
    }

    pub fn sum(self) -> u32 {
        self.iter().map(u32::from).sum()
    }

    /// Calls `visit` with each way to choose so many of them, until it breaks off.
    pub fn each_subset(
        self,
        count: usize,
        visit: &mut dyn FnMut(Digits) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if count == 0 {
            return visit(Digits::NONE);
        }
        self.iter().try_for_each(|first| {
            (self & Digits::above(first))
                .each_subset(count - 1, &mut |rest| visit(rest | Digits::only(first)))
        })
    }

    /// The numbers of its bits, from 0.
    #[inline]
    pub fn indexes(self) -> impl Iterator<Item = usize> + Clone {
        self.iter().map(|digit| usize::from(digit - 1))
    }

    /// The digits, the smallest first.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = u8> + Clone {
        let mut left = self;
        std::iter::from_fn(move || {
            (!left.is_empty()).then(|| {
                let digit = left.lowest();
                left.0 &= left.0 - 1;
                digit
            })
        })
    }
}

macro_rules! set_operator {
    ($name:ident $method:ident, $assign:ident $assign_method:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $name for Digits {
            type Output = Digits;
            #[inline]
            fn $method(self, other: Digits) -> Digits {
                let ($a, $b) = (self.0, other.0);
                Digits($bits)
            }
        }

        impl $assign for Digits {
            #[inline]
            fn $assign_method(&mut self, other: Digits) {
                *self = self.$method(other);
            }
        }
    };
}

set_operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
set_operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
set_operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

impl FromIterator<u8> for Digits {
    fn from_iter<I: IntoIterator<Item = u8>>(digits: I) -> Digits {
        digits.into_iter().fold(Digits::NONE, |set, digit| set | Digits::only(digit))
    }
}

impl fmt::Debug for Digits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{{}}}", self.iter().map(symbol).collect::<String>())
    }
}
