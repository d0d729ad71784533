//! A bar stands between neighbours that differ by one. All are shown.

use std::ops::RangeInclusive;

use super::kit::borders::{Marked, Marks, Pairs};
use super::kit::prelude::*;
use crate::canvas::{Paint, Path, Stroke};
use crate::genres::digits::grid::ClueKind;
use crate::genres::digits::solve::constraints::Relation;

static BAR: Relation =
    Relation::new(ClueKind::Pair, "bar", "are consecutive", |a, b| a.abs_diff(b) == 1, false);
static BARE: Relation = Relation::new(
    ClueKind::Pair,
    "no bar",
    "differ by more than one",
    |a, b| a.abs_diff(b) > 1,
    false,
);

pub type Consecutive = Marked<Bars>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bars;

impl Marks for Bars {
    const PROFILE: Profile = Profile {
        keys: &["bars"],
        offers: &[Offer::new(9, Expert, [1550, 3500, 5150])],
        ..Profile::new(
            "consecutive",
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
    const MARKS: &[&Relation] = &[&BAR];
    const BARE: Option<&Relation> = Some(&BARE);
    const EXAMPLE: (u8, &str) = (6, Example::SIX);
    const GIVENS: [(RangeInclusive<usize>, usize); 4] =
        [(14..=18, 6), (6..=10, 8), (3..=7, 8), (0..=6, 8)];

    fn draw([bars, _]: &[Pairs; 2], pen: &Pen, layers: &mut Layers) {
        // Beside other marks, a bar has only its share of the border.
        let half = pen.square * if pen.along_border == 0.0 { 0.26 } else { 0.15 };
        let bar = |&pair: &[Square; 2]| {
            let way = (pen.centre(pair[0]) - pen.centre(pair[1])).unit();
            let (centre, along, across) =
                (pen.border(pair), way.turned() * half, way * (0.075 * pen.square));
            Path::polygon([
                centre + along + across,
                centre + along - across,
                centre - along - across,
                centre - along + across,
            ])
        };
        // Among small digits, an outlined bar looks like a nought.
        if pen.is_answer {
            return layers.under.fill(bars.iter().map(bar).collect(), Paint::Grey(35));
        }
        layers.breaks.extend(bars.iter().map(|&pair| (pen.border(pair), half)));
        let outline = Stroke::black(pen.weights.thin.max(0.022 * pen.square));
        layers.over.outline(bars.iter().map(bar).collect(), Paint::Grey(24), outline);
    }
}
