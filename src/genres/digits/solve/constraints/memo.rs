//! Answers that are asked for again and again.

use std::hash::{Hash, Hasher};

use rustc_hash::FxHasher;

/// Each key has one slot, and takes it from any other. The default key stands for an empty slot.
pub struct Memo<K, V, const SLOTS: usize>(Vec<(K, V)>);

impl<K: Copy + Default + Eq + Hash, V: Copy + Default, const SLOTS: usize> Memo<K, V, SLOTS> {
    pub const fn new() -> Self {
        Memo(Vec::new())
    }

    #[inline(always)]
    pub fn get_or(&mut self, key: K, find: impl FnOnce() -> V) -> V {
        debug_assert!(key != K::default());
        if self.0.is_empty() {
            self.0.resize(SLOTS, Default::default());
        }
        let mut hasher = FxHasher::default();
        key.hash(&mut hasher);
        // The hash's low bits owe nothing to a key's highest.
        let mixed = hasher.finish().wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 40;
        let slot = &mut self.0[mixed as usize % SLOTS];
        if slot.0 != key {
            *slot = (key, find());
        }
        slot.1
    }
}
