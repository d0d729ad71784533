//! The sets of digits that so many different squares can hold, as tables of bit masks.

use std::sync::LazyLock;

use crate::genres::digits::grid::Digits;

/// What each digit counts for in an equation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    Digit,
    /// How often this prime divides it, which turns a product into sums.
    Power(Prime),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prime(usize);

impl Prime {
    pub const ALL: [Prime; 4] = [Prime(0), Prime(1), Prime(2), Prime(3)];

    pub fn power_in(self, number: u64) -> u32 {
        let prime = [2, 3, 5, 7][self.0];
        let quotients = std::iter::successors(Some(number), |&n| Some(n / prime));
        quotients.take_while(|&n| n > 0 && n % prime == 0).count() as u32
    }
}

impl Scale {
    fn all() -> impl Iterator<Item = Scale> {
        Prime::ALL.into_iter().map(Scale::Power).chain([Scale::Digit])
    }

    fn index(self) -> usize {
        match self {
            Scale::Power(Prime(at)) => at,
            Scale::Digit => Prime::ALL.len(),
        }
    }

    fn worth(self, digits: Digits) -> u32 {
        match self {
            Scale::Digit => digits.sum(),
            Scale::Power(prime) => prime.power_in(digits.iter().map(u64::from).product()),
        }
    }
}

/// Some of the sets of one size, a bit for each. No size has more than 126.
pub type Choice = u128;

/// All the sets of one size. A single square's choice has the same bits as its digits.
pub struct Sets {
    pub sets: Vec<Digits>,
    /// By some digits: the sets that have any of them, and those that have them all.
    meeting: [Choice; 512],
    holding: [Choice; 512],
    totals: Vec<Totals>,
}

/// The sets of one size on one scale.
pub struct Totals {
    of_set: [u8; 128],
    with_total: [Choice; 64],
    pub largest: u32,
}

impl Sets {
    pub fn of_size(size: usize) -> &'static Sets {
        static ALL: LazyLock<Vec<Sets>> = LazyLock::new(|| (0..=9).map(Sets::new).collect());
        &ALL[size]
    }

    fn new(size: usize) -> Sets {
        let sets: Vec<Digits> = (0..512).map(Digits).filter(|set| set.len() == size).collect();
        let those = |test: &dyn Fn(Digits) -> bool| {
            sets.iter().rev().fold(0, |choice, &set| choice << 1 | Choice::from(test(set)))
        };
        let totals = |scale: Scale| {
            let mut totals = Totals { of_set: [0; _], with_total: [0; _], largest: 0 };
            for (at, total) in sets.iter().map(|&set| scale.worth(set)).enumerate() {
                totals.of_set[at] = total as u8;
                totals.with_total[total as usize] |= 1 << at;
                totals.largest = totals.largest.max(total);
            }
            totals
        };
        Sets {
            meeting: std::array::from_fn(|bits| those(&|set| set.meets(Digits(bits as u16)))),
            holding: std::array::from_fn(|bits| those(&|set| Digits(bits as u16).is_within(set))),
            totals: Scale::all().map(totals).collect(),
            sets,
        }
    }

    #[inline]
    pub fn meeting(&self, digits: Digits) -> Choice {
        self.meeting[usize::from(digits.0) % 512]
    }

    #[inline]
    pub fn holding(&self, digits: Digits) -> Choice {
        self.holding[usize::from(digits.0) % 512]
    }

    pub fn totals(&self, scale: Scale) -> &Totals {
        &self.totals[scale.index()]
    }
}

impl Totals {
    /// The totals that these sets make, a bit for each.
    #[inline]
    pub fn of(&self, mut choice: Choice) -> u64 {
        let mut totals = 0;
        while choice != 0 {
            let total = usize::from(self.of_set[choice.trailing_zeros() as usize % 128]);
            totals |= 1 << total;
            choice &= !self.with(total);
        }
        totals
    }

    #[inline]
    pub fn with(&self, total: usize) -> Choice {
        self.with_total[total % 64]
    }
}
