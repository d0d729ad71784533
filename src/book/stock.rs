//! Telling from its repeats that a kind has fewer puzzles than are asked for.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::{PoisonError, RwLock};

use super::seen::Fingerprint;

/// How often each puzzle of one kind has been drawn.
#[derive(Default)]
pub struct Sightings(RwLock<HashMap<Fingerprint, u8>>);

impl Sightings {
    pub fn has(&self, puzzle: Fingerprint) -> bool {
        self.0.read().unwrap_or_else(PoisonError::into_inner).contains_key(&puzzle)
    }

    /// Notes a draw, and tells how often its puzzle has now come.
    pub fn note(&self, puzzle: Fingerprint) -> u8 {
        let mut all = self.0.write().unwrap_or_else(PoisonError::into_inner);
        let times = all.entry(puzzle).or_default();
        *times = times.saturating_add(1);
        *times
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortage {
    /// New puzzles have all but stopped coming.
    Met,
    /// They still come, but far too seldom for the count.
    Foreseen,
}

/// The effort, in the solver's work, before any shortage is foreseen: about half a second's. It
/// lets the smallest kinds be counted in full.
const PATIENCE: u64 = 80_000_000;

/// What a draw counts as besides its solving.
const EFFORT_OF_A_DRAW: u64 = 6000;

#[derive(Clone, Copy, Default)]
pub struct Progress {
    pub drawn: usize,
    /// Those that were new to the book.
    pub found: usize,
    /// Those since the last of these, but for any that were only passed over for now.
    pub in_vain: usize,
    passed: usize,
    /// The puzzles that have come just once, and just twice.
    once: u64,
    twice: u64,
    effort: u64,
}

impl Progress {
    /// The indexes to try next: enough if none is a repeat, and more once repeats are common.
    pub fn next_draws(self, count: usize) -> Range<usize> {
        let missing = count - self.found;
        let spare = if missing == 0 { 0 } else { (self.drawn - self.found).min(256) };
        self.drawn..self.drawn + missing.max(spare)
    }

    pub fn find(&mut self) {
        (self.found, self.in_vain) = (self.found + 1, 0);
    }

    /// The last draw tells nothing of how many are left.
    pub fn pass(&mut self) {
        (self.passed, self.in_vain) = (self.passed + 1, self.in_vain - 1);
    }

    /// Notes a puzzle that has now come so many times.
    pub fn note(&mut self, times: u8, effort: u64) {
        self.once = self.once + u64::from(times == 1) - u64::from(times == 2);
        self.twice = self.twice + u64::from(times == 2) - u64::from(times == 3);
        self.effort += EFFORT_OF_A_DRAW + effort;
    }

    /// Whether to give up, after a draw that brought nothing new. What gives up on one count would
    /// on any larger, so the number found by then can always be had.
    ///
    /// An earlier volume from the same seed must be drawn again in full before anything is new.
    pub fn shortage(self, count: usize, used_before: usize) -> Option<Shortage> {
        // Drawing every one of a million equally likely puzzles takes under 15 draws for each.
        let drawn = self.drawn - self.passed;
        if drawn > 5000 + 20 * self.found + used_before {
            return Some(Shortage::Met);
        }
        if self.effort < PATIENCE {
            return None;
        }
        // The rarest are not worth hunting for.
        if drawn > 4 * self.found + used_before {
            return Some(Shortage::Met);
        }
        // The estimate runs at about half.
        ((count - self.found) as u64 > 2 * self.unseen()).then_some(Shortage::Foreseen)
    }

    /// Chao's estimate of the puzzles not yet drawn, with its two counts taken at their most hopeful.
    /// It runs low where some puzzles are rarer than others, so the caller adds a margin.
    fn unseen(self) -> u64 {
        let twice = self.twice.saturating_sub((4 * self.twice).isqrt());
        (self.once + 2).pow(2).div_ceil((2 * twice).max(1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    /// Draws among so many puzzles, the likeliest a dozen times as likely as the rarest, until the
    /// count is reached or given up on.
    fn run(puzzles: usize, count: usize) -> Progress {
        let mut random = Random::from_text("stock");
        let (mut times, mut draws) = (vec![0u8; puzzles], Progress::default());
        while draws.found < count {
            let among = puzzles >> random.below(3);
            let times = &mut times[random.below(among)];
            *times = times.saturating_add(1);
            draws.drawn += 1;
            draws.note(*times, 500_000);
            if *times == 1 {
                draws.found += 1;
            } else if draws.shortage(count, 0).is_some() {
                break;
            }
        }
        draws
    }

    #[test]
    fn far_too_many_are_refused_early_and_the_number_found_can_be_had() {
        for (puzzles, count) in [(50, 500), (2000, 20_000), (20_000, 1_000_000)] {
            let refused = run(puzzles, count);
            assert!(refused.drawn < 2000, "{} draws among {puzzles}", refused.drawn);
            assert_eq!(run(puzzles, refused.found).found, refused.found);
        }
    }

    #[test]
    fn it_fills_most_of_what_exists_and_gives_up_soon_past_the_end() {
        assert_eq!(run(300, 200).found, 200);
        assert!(run(300, 301).drawn < 1200);
    }
}
