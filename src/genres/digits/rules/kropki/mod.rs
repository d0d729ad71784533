//! A white dot joins consecutive digits, and a black dot a digit and its double. All are shown.

use super::families::borders::{self, BorderRule, Digging, Marked, Pairs};
use super::prelude::*;

static WHITE: Relation =
    Relation::new(ClueKind::Dot, "white-dot", |a, b| a.abs_diff(b) == 1 && !is_double(a, b), false);
static BLACK: Relation = Relation::new(ClueKind::Dot, "black-dot", is_double, true);
static BARE: Relation =
    Relation::new(ClueKind::Dot, "no-dot", |a, b| a.abs_diff(b) > 1 && !is_double(a, b), false);

fn is_double(a: u8, b: u8) -> bool {
    a == 2 * b || b == 2 * a
}

member!(Kropki = Marked<Dots>);

impl BorderRule for Dots {
    const PROFILE: Profile = Profile {
        keys: &["white", "black"],
        offers: &[Offer::new(6, &[225, 825, 3050]).alone(), Offer::new(9, &[1650, 3100, 7000])],
        rungs: [&[DOT_NEIGHBOUR], &[DOT_PAIR], &[BARE_BORDER], &[FORCED_DIGIT, CLASH]],
        ..Profile::clues("kropki", Ink::Borders, DigitUse::Arithmetic)
    };

    const MARKS: &[&Relation] = &[&WHITE, &BLACK];
    const BARE: Option<&Relation> = Some(&BARE);
    const EXAMPLE: (u8, &str) = (4, Example::FOUR);
    // With few givens or none to move, a miss needs another solution.
    const GIVENS: Digging = [(12..=12, 4), (4..=6, 4), (1..=2, 2), (0..=0, 0)];
    const DRAW: fn(&[Pairs; 2], &Pen, &mut Layers) = borders::dots;
}
