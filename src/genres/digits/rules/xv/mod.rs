//! An X stands between neighbours that add up to 10, and a V to 5. All are shown.

use std::ops::RangeInclusive;

use super::kit::borders::{self, Marked, Marks, Pairs};
use super::kit::prelude::*;
use crate::genres::digits::grid::ClueKind;
use crate::genres::digits::solve::constraints::Relation;

pub(super) static X: Relation =
    Relation::new(ClueKind::Pair, "X", "add up to 10", |a, b| a + b == 10, true);
pub(super) static V: Relation =
    Relation::new(ClueKind::Pair, "V", "add up to 5", |a, b| a + b == 5, true);
static BARE: Relation = Relation::new(
    ClueKind::Pair,
    "no letter",
    "differ and add up to neither 5 nor 10",
    |a, b| a != b && a + b != 5 && a + b != 10,
    false,
);

pub type Xv = Marked<Letters>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Letters;

impl Marks for Letters {
    const PROFILE: Profile = Profile {
        keys: &["x", "v"],
        offers: &[Offer::new(9, Expert, [1200, 2300, 5000])],
        ..Profile::new(
            "xv",
            Role::Clues,
            Ink::Borders,
            DigitUse::Arithmetic,
            Method::clues([
                &[PairNeighbour],
                &[PairMatch],
                &[PlainBorder],
                &[HemmedIn, ForcedDigit, Clash],
            ]),
        )
    };

    const TEACHING: Teaching = Teaching::from(include_str!("lessons.jsonl"));
    const MARKS: &[&Relation] = &[&X, &V];
    const BARE: Option<&Relation> = Some(&BARE);
    const EXAMPLE: (u8, &str) = (6, Example::SIX);
    const GIVENS: [(RangeInclusive<usize>, usize); 4] =
        [(14..=18, 8), (7..=12, 12), (3..=10, 12), (0..=9, 12)];

    fn draw(pairs: &[Pairs; 2], pen: &Pen, layers: &mut Layers) {
        borders::letters(pairs, pen, layers);
    }
}
