//! A rule's lesson that is not about one technique. The wording has the words.

use std::ops::RangeInclusive;

use crate::genres::digits::grid::Digits;
use crate::puzzle::Aside;

impl Aside {
    pub fn new(key: &'static str) -> Aside {
        Aside { key, ..Aside::default() }
    }

    /// The table of what so many squares can hold, on a board with so many digits.
    pub fn table(key: &'static str, squares: RangeInclusive<usize>, digits: u8) -> Aside {
        let all = (0..1 << digits).map(|set| Vec::from_iter(Digits(set).iter()));
        let sets = |count| all.clone().filter(|set| set.len() == count).collect();
        Aside { combinations: squares.map(sets).collect(), ..Aside::new(key) }
    }
}
