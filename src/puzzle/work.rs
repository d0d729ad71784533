//! The count of work, on which every budget rests.

use std::cell::Cell;

thread_local!(static WORK: Cell<u64> = const { Cell::new(0) });

/// How much solving this thread has done, in squares looked at. Budgets count this and not time, so
/// that what is refused on one machine is refused on all.
pub fn work_done() -> u64 {
    WORK.get()
}

/// Adds to that. Work other than solving counts as the squares that could be looked at meanwhile.
#[inline]
pub fn add_work(squares: usize) {
    WORK.with(|work| work.set(work.get() + squares as u64));
}
