//! What a small cage or a run leaves of its options, remembered: growing cages and tuning runs climb
//! the same way again and again.

use std::cell::RefCell;

use super::fillings::{Arithmetic, FillPattern, combinations, fit};
use super::lanes::Lanes;
use super::memo::Memo;

/// Each has several times the slots that one board asks about. The first stays in the cache.
type CageMemo = Memo<(CageKey, u64), u64, { 1 << 12 }>;
type RunMemo = Memo<(Lanes, u8, u8), RunSummary, { 1 << 14 }>;

/// The most squares whose rivals fit in a key. Their lanes fit in a word.
const MOST_SQUARES: usize = 6;

/// All that decides a cage's ways, in a word that is never zero.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CageKey(u64);

impl CageKey {
    pub fn of(pattern: &FillPattern, is_by_combinations: bool) -> Option<CageKey> {
        let Arithmetic::Cage(operator, target) = pattern.arithmetic else { return None };
        let rivals = Some(&pattern.rivals[..]).filter(|rivals| rivals.len() <= MOST_SQUARES)?;
        // The leading bit tells how many squares there are.
        let shape = (0..rivals.len()).fold(1, |all, at| all << (at + 1) | u64::from(rivals[at]));
        let kind =
            u64::from(pattern.size) << 4 | (operator as u64) << 1 | u64::from(is_by_combinations);
        Some(CageKey(shape << 41 | kind << 32 | u64::from(u32::try_from(target).ok()?)))
    }

    /// The options that some way uses, which `find` works out if they are not known.
    #[inline]
    pub fn support(self, options: Lanes, find: impl FnOnce() -> Lanes) -> Lanes {
        thread_local!(static KNOWN: RefCell<CageMemo> = const { RefCell::new(Memo::new()) });
        let key = (self, options.word());
        Lanes::of_word(KNOWN.with(|known| known.borrow_mut().get_or(key, || find().word())))
    }
}

/// The options that some set of a run uses, and how many sets fit.
pub type RunSummary = (Lanes, u8);

#[inline]
pub fn of_run(length: usize, total: u64, options: Lanes) -> RunSummary {
    thread_local!(static KNOWN: RefCell<RunMemo> = const { RefCell::new(Memo::new()) });
    let find = || {
        let (mut support, mut count) = RunSummary::default();
        for way in combinations(length, total).iter().filter_map(|&set| fit(set, options, length)) {
            (support, count) = (support | way, count + 1);
        }
        (support, count)
    };
    KNOWN.with(|known| known.borrow_mut().get_or((options, length as u8, total as u8), find))
}
