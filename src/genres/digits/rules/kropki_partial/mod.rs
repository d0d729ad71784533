//! Kropki, where a border without a dot says nothing, and 1 and 2 may take either dot.

use std::ops::RangeInclusive;

use super::kit::borders::{self, Marked, Marks, Pairs};
use super::kit::prelude::*;
use crate::genres::digits::grid::ClueKind;
use crate::genres::digits::solve::constraints::Relation;

static WHITE: Relation =
    Relation::new(ClueKind::Pair, "white dot", "are consecutive", |a, b| a.abs_diff(b) == 1, false);
static BLACK: Relation = Relation::new(
    ClueKind::Pair,
    "black dot",
    "are a digit and its double",
    |a, b| a == 2 * b || b == 2 * a,
    true,
);

pub type KropkiPartial = Marked<SomeDots>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct SomeDots;

impl Marks for SomeDots {
    const PROFILE: Profile = Profile {
        aliases: &["partial kropki", "kropki pairs"],
        keys: &["white", "black"],
        offers: &[Offer::new(9, Expert, [1350, 3400, 5100])],
        ..Profile::new(
            "kropki-partial",
            Role::Clues,
            Ink::Borders,
            DigitUse::Arithmetic,
            Method::clues([&[PairNeighbour], &[PairMatch], &[ForcedDigit], &[Clash]]),
        )
    };

    const TEACHING: Teaching = Teaching::from(include_str!("lessons.jsonl"));
    const MARKS: &[&Relation] = &[&WHITE, &BLACK];
    const BARE: Option<&Relation> = None;
    const EXAMPLE: (u8, &str) = (4, Example::FOUR);
    const GIVENS: [(RangeInclusive<usize>, usize); 4] =
        [(16..=22, 8), (8..=16, 12), (4..=14, 12), (0..=14, 12)];

    fn draw(pairs: &[Pairs; 2], pen: &Pen, layers: &mut Layers) {
        borders::dots(pairs, pen, layers);
    }
}
