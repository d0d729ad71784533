//! What the sets of a run leave of its options, remembered: tuning a grid asks the same again and again.

use std::cell::RefCell;

use super::fillings::{combinations, fit};
use super::lanes::Lanes;

/// A power of two. Several times what one large grid asks about on its way to the answer.
const SLOTS: usize = 1 << 14;

/// The options that some set uses, and how many sets fit.
pub type Summary = (Lanes, u8);

#[derive(Clone, Copy, Default)]
struct KnownRun {
    options: Lanes,
    support: Lanes,
    /// The run's length and total.
    run: (u8, u8),
    count: u8,
}

#[inline]
pub fn summary(length: usize, total: u64, options: Lanes) -> Summary {
    thread_local!(static KNOWN: RefCell<Vec<KnownRun>> = RefCell::new(vec![KnownRun::default(); SLOTS]));
    KNOWN.with_borrow_mut(|known| {
        let (slot, run) = (&mut known[options.digest(total) % SLOTS], (length as u8, total as u8));
        if (slot.options, slot.run) != (options, run) {
            *slot = KnownRun { options, run, ..KnownRun::default() };
            for way in
                combinations(length, total).iter().filter_map(|&set| fit(set, options, length))
            {
                slot.support |= way;
                slot.count += 1;
            }
        }
        (slot.support, slot.count)
    })
}
