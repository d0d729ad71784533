//! Kropki, where a border without a dot says nothing, and 1 and 2 may take either dot.

use super::families::borders::{self, BorderRule, Digging, Marked, Pairs};
use super::prelude::*;

static WHITE: Relation =
    Relation::new(ClueKind::Pair, "white-dot", |a, b| a.abs_diff(b) == 1, false);
static BLACK: Relation =
    Relation::new(ClueKind::Pair, "black-dot", |a, b| a == 2 * b || b == 2 * a, true);

member!(KropkiPartial = Marked<SomeDots>);

impl BorderRule for SomeDots {
    const PROFILE: Profile = Profile {
        aliases: &["partial kropki", "kropki pairs"],
        keys: &["white", "black"],
        offers: &[Offer::new(9, &[1350, 3400, 5100])],
        rungs: [&[PAIR_NEIGHBOUR], &[PAIR_MATCH], &[FORCED_DIGIT], &[CLASH]],
        ..Profile::clues("kropki-partial", Ink::Borders, DigitUse::Arithmetic)
    };

    const MARKS: &[&Relation] = &[&WHITE, &BLACK];
    const EXAMPLE: (u8, &str) = (4, Example::FOUR);
    const GIVENS: Digging = [(16..=22, 8), (8..=16, 12), (4..=14, 12), (0..=14, 12)];
    const DRAW: fn(&[Pairs; 2], &Pen, &mut Layers) = borders::dots;
}
