//! XV, where a border without a letter says nothing.

use super::families::borders::{self, BorderRule, Digging, Marked, Pairs};
use super::prelude::*;
use super::xv::{V, X};

member!(XvPartial = Marked<SomeLetters>);

impl BorderRule for SomeLetters {
    const PROFILE: Profile = Profile {
        aliases: &["partial xv", "xv pairs"],
        keys: &["x", "v"],
        offers: &[Offer::new(9, &[1100, 1950, 3400])],
        rungs: [&[PAIR_NEIGHBOUR], &[PAIR_MATCH], &[FORCED_DIGIT], &[CLASH]],
        ..Profile::clues("xv-partial", Ink::Borders, DigitUse::Arithmetic)
    };

    const MARKS: &[&Relation] = &[&X, &V];
    const EXAMPLE: (u8, &str) = (6, Example::SIX);
    const GIVENS: Digging = [(18..=24, 8), (12..=18, 12), (8..=17, 12), (0..=17, 12)];
    const DRAW: fn(&[Pairs; 2], &Pen, &mut Layers) = borders::letters;
}
