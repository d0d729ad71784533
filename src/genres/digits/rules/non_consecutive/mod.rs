//! Neighbours never differ by one.

use std::ops::RangeInclusive;

use super::kit::borders::{Marked, Marks, Pairs};
use super::kit::prelude::*;
use crate::genres::digits::grid::ClueKind;
use crate::genres::digits::solve::constraints::Relation;

static BARE: Relation = Relation::new(
    ClueKind::Pair,
    "a border",
    "differ by more than one",
    |a, b| a.abs_diff(b) > 1,
    false,
);

/// With a dozen givens, pencil marks are so many that even a triple is an expert's find.
const TERMS: Method = Method {
    classic: Some([Easy, Medium, Expert, Expert]),
    fills_up_to: Hard,
    ..Method::board([&[PairNeighbour], &[PlainBorder], &[HemmedIn], &[]])
};

pub type NonConsecutive = Marked<NoMarks>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct NoMarks;

impl Marks for NoMarks {
    const PROFILE: Profile = Profile {
        opposites: &["consecutive"],
        offers: &[Offer::new(9, Expert, [1600, 2450, 3800])],
        ..Profile::new("non-consecutive", Role::Peers, Ink::None, DigitUse::Arithmetic, TERMS)
    };

    const TEACHING: Teaching = Teaching::from(include_str!("lessons.jsonl"));
    const MARKS: &[&Relation] = &[];
    const BARE: Option<&Relation> = Some(&BARE);
    const EXAMPLE: (u8, &str) = (6, "264153 531426 153642 426315 642531 315264");
    const GIVENS: [(RangeInclusive<usize>, usize); 4] =
        [(18..=24, 8), (11..=18, 12), (6..=14, 20), (0..=14, 30)];

    fn draw(_: &[Pairs; 2], _: &Pen, _: &mut Layers) {}
}
