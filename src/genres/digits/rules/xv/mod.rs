//! An X stands between neighbours that add up to 10, and a V to 5. All are shown.

use super::families::borders::{self, BorderRule, Digging, Marked, Pairs};
use super::prelude::*;

pub(super) static X: Relation = Relation::new(ClueKind::Pair, "x", |a, b| a + b == 10, true);
pub(super) static V: Relation = Relation::new(ClueKind::Pair, "v", |a, b| a + b == 5, true);
static BARE: Relation =
    Relation::new(ClueKind::Pair, "no-letter", |a, b| a != b && a + b != 5 && a + b != 10, false);

member!(Xv = Marked<Letters>);

impl BorderRule for Letters {
    const PROFILE: Profile = Profile {
        keys: &["x", "v"],
        offers: &[Offer::new(6, &[130, 380, 950]).alone(), Offer::new(9, &[735, 1400, 3600])],
        edition: Edition(3),
        rungs: [
            &[PAIR_NEIGHBOUR],
            &[PAIR_MATCH],
            &[PLAIN_BORDER],
            &[HEMMED_IN, FORCED_DIGIT, CLASH],
        ],
        ..Profile::clues("xv", Ink::Borders, DigitUse::Arithmetic)
    };

    const MARKS: &[&Relation] = &[&X, &V];
    const BARE: Option<&Relation> = Some(&BARE);
    const EXAMPLE: (u8, &str) = (6, Example::SIX);
    const GIVENS: Digging = [(28..=32, 8), (15..=19, 12), (7..=13, 12), (0..=9, 12)];
    const DRAW: fn(&[Pairs; 2], &Pen, &mut Layers) = borders::letters;
}
