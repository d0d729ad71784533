//! A white dot joins consecutive digits, and a black dot a digit and its double. All are shown.

use std::ops::RangeInclusive;

use super::kit::borders::{self, Marked, Marks, Pairs};
use super::kit::prelude::*;
use crate::genres::digits::grid::ClueKind;
use crate::genres::digits::solve::constraints::Relation;

static WHITE: Relation = Relation::new(
    ClueKind::Dot,
    "white dot",
    "are consecutive, and are not 1 and 2",
    |a, b| a.abs_diff(b) == 1 && !is_double(a, b),
    false,
);
static BLACK: Relation =
    Relation::new(ClueKind::Dot, "black dot", "are a digit and its double", is_double, true);
static BARE: Relation = Relation::new(
    ClueKind::Dot,
    "no dot",
    "differ and are neither consecutive nor double",
    |a, b| a.abs_diff(b) > 1 && !is_double(a, b),
    false,
);

fn is_double(a: u8, b: u8) -> bool {
    a == 2 * b || b == 2 * a
}

pub type Kropki = Marked<Dots>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Dots;

impl Marks for Dots {
    const PROFILE: Profile = Profile {
        keys: &["white", "black"],
        offers: &[Offer::new(9, Expert, [1650, 3100, 7000])],
        ..Profile::new(
            "kropki",
            Role::Clues,
            Ink::Borders,
            DigitUse::Arithmetic,
            Method::clues([&[DotNeighbour], &[DotPair], &[BareBorder], &[ForcedDigit, Clash]]),
        )
    };

    const TEACHING: Teaching = Teaching::from(include_str!("lessons.jsonl"));
    const MARKS: &[&Relation] = &[&WHITE, &BLACK];
    const BARE: Option<&Relation> = Some(&BARE);
    const EXAMPLE: (u8, &str) = (4, Example::FOUR);
    // With few givens or none to move, a miss needs another solution.
    const GIVENS: [(RangeInclusive<usize>, usize); 4] =
        [(12..=12, 4), (4..=6, 4), (1..=2, 2), (0..=0, 0)];

    fn draw(pairs: &[Pairs; 2], pen: &Pen, layers: &mut Layers) {
        borders::dots(pairs, pen, layers);
    }
}
