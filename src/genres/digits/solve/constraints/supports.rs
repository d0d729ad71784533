//! What a small cage leaves of its options, remembered: growing cages climbs the same way again and again.

use std::cell::RefCell;

use super::fillings::{Arithmetic, FillPattern};
use super::lanes::Lanes;

/// A power of two. Several times what one board asks about, and small enough to stay in the cache.
const SLOTS: usize = 1 << 12;

/// The most squares whose rivals fit in a key. Their lanes fit in a word.
const MOST_SQUARES: usize = 6;

/// All that decides a cage's ways, in a word that is never zero.
#[derive(Clone, Copy, Default, PartialEq)]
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
        thread_local!(static KNOWN: RefCell<Vec<(CageKey, u64, u64)>> = const { RefCell::new(Vec::new()) });
        let mixed = (self.0.wrapping_mul(0x9E37_79B9_7F4A_7C15) ^ options.word())
            .wrapping_mul(0xBF58_476D_1CE4_E5B9);
        KNOWN.with(|known| {
            let known = &mut *known.borrow_mut();
            if known.is_empty() {
                known.resize(SLOTS, Default::default());
            }
            let slot = &mut known[(mixed >> (u64::BITS - SLOTS.ilog2())) as usize];
            if (slot.0 != self) | (slot.1 != options.word()) {
                *slot = (self, options.word(), find().word());
            }
            Lanes::of_word(slot.2)
        })
    }
}
