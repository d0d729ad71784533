//! A bar stands between neighbours that differ by one. All are shown.

use super::families::borders::{BorderRule, Digging, Marked, Pairs};
use super::prelude::*;

static BAR: Relation = Relation::new(ClueKind::Pair, "bar", |a, b| a.abs_diff(b) == 1, false);
static BARE: Relation = Relation::new(ClueKind::Pair, "no-bar", |a, b| a.abs_diff(b) > 1, false);

member!(Consecutive = Marked<Bars>);

impl BorderRule for Bars {
    const PROFILE: Profile = Profile {
        keys: &["bars"],
        offers: &[Offer::new(6, &[220, 820, 2650]).alone(), Offer::new(9, &[1550, 3500, 5150])],
        rungs: [
            &[PAIR_NEIGHBOUR],
            &[PAIR_MATCH],
            &[PLAIN_BORDER],
            &[HEMMED_IN, FORCED_DIGIT, CLASH],
        ],
        ..Profile::clues("consecutive", Ink::Borders, DigitUse::Arithmetic)
    };

    const MARKS: &[&Relation] = &[&BAR];
    const BARE: Option<&Relation> = Some(&BARE);
    const EXAMPLE: (u8, &str) = (6, Example::SIX);
    const GIVENS: Digging = [(14..=18, 6), (6..=10, 8), (3..=7, 8), (0..=6, 8)];
    const DRAW: fn(&[Pairs; 2], &Pen, &mut Layers) = draw;
}

fn draw([bars, _]: &[Pairs; 2], pen: &Pen, layers: &mut Layers) {
    // Beside other marks, a bar has only its share of the border.
    let half = pen.square * if pen.along_border == 0.0 { 0.26 } else { 0.15 };
    let bar = |&pair: &[Square; 2]| {
        let way = pen.across(pair);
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
