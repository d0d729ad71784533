//! XV, where a border without a letter says nothing.

use std::ops::RangeInclusive;

use super::kit::borders::{self, Marked, Marks, Pairs};
use super::kit::prelude::*;
use super::xv::{V, X};
use crate::genres::digits::solve::constraints::Relation;

pub type XvPartial = Marked<SomeLetters>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct SomeLetters;

impl Marks for SomeLetters {
    const PROFILE: Profile = Profile {
        aliases: &["partial xv", "xv pairs"],
        keys: &["x", "v"],
        offers: &[Offer::new(9, Expert, [1100, 1950, 3400])],
        ..Profile::new(
            "xv-partial",
            Role::Clues,
            Ink::Borders,
            DigitUse::Arithmetic,
            Method::clues([&[PairNeighbour], &[PairMatch], &[ForcedDigit], &[Clash]]),
        )
    };

    const TEACHING: Teaching = Teaching::from(include_str!("lessons.jsonl"));
    const MARKS: &[&Relation] = &[&X, &V];
    const BARE: Option<&Relation> = None;
    const EXAMPLE: (u8, &str) = (6, Example::SIX);
    const GIVENS: [(RangeInclusive<usize>, usize); 4] =
        [(18..=24, 8), (12..=18, 12), (8..=17, 12), (0..=17, 12)];

    fn draw(pairs: &[Pairs; 2], pen: &Pen, layers: &mut Layers) {
        borders::letters(pairs, pen, layers);
    }
}
