//! Neighbours never differ by one.

use super::families::borders::{BorderRule, Digging, Marked};
use super::prelude::*;

static BARE: Relation = Relation::new(ClueKind::Pair, "a-border", |a, b| a.abs_diff(b) > 1, false);

member!(NonConsecutive = Marked<NoMarks>);

impl BorderRule for NoMarks {
    const PROFILE: Profile = Profile {
        opposites: &["consecutive"],
        offers: &[Offer::new(9, &[1600, 2450, 3800])],
        rungs: [&[PAIR_NEIGHBOUR], &[PLAIN_BORDER], &[HEMMED_IN], &[]],
        // With a dozen givens, pencil marks are so many that even a triple is an expert's find.
        classic: Some([Easy, Medium, Expert, Expert]),
        fills_up_to: Hard,
        digits: DigitUse::Arithmetic,
        ..Profile::peers("non-consecutive", Ink::None)
    };

    const MARKS: &[&Relation] = &[];
    const BARE: Option<&Relation> = Some(&BARE);
    const EXAMPLE: (u8, &str) = (6, "264153 531426 153642 426315 642531 315264");
    const GIVENS: Digging = [(18..=24, 8), (11..=18, 12), (6..=14, 20), (0..=14, 30)];
}
