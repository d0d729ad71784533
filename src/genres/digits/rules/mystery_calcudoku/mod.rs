//! Calcudoku with the signs left out.

mod pair;
mod share;

pub use self::{pair::CAGE_PAIR, share::LINE_SHARE};
use super::families::arithmetic;
use super::families::cages::{CageRule, CageSigns, Caged};
use super::prelude::*;

member!(MysteryCalcudoku = Caged<HiddenSigns>);

impl CageRule for HiddenSigns {
    const PROFILE: Profile = Profile {
        aliases: &["mystery", "no-op calcudoku"],
        offers: &[
            Offer::new(4, &[220]),
            Offer::new(5, &[520, 750, 1200]),
            Offer::new(6, &[1150, 1450, 1950]),
            Offer::new(7, &[2000, 2550, 3300]),
            Offer::new(8, &[3100, 4100, 5650]),
            Offer::new(9, &[4600, 6150, 8700]),
        ],
        read_sizes: Some(3..=9),
        edition: Edition(3),
        rungs: [
            &[FREE_SQUARE, CAGE_COMBINATION],
            &[HIDDEN_SINGLE, LARGE_CAGE],
            &[NAKED_PAIR, HIDDEN_PAIR, FORCED_DIGIT, LINE_SUM, LINE_PRODUCT],
            &[
                NAKED_TRIPLE,
                X_WING,
                CLASH,
                SUM_BOUNDS,
                PRODUCT_BOUNDS,
                XY_WING,
                BLOCK_SUM,
                LINE_SHARE,
                CAGE_PAIR,
            ],
        ],
        ..arithmetic::profile("mystery-calcudoku")
    };

    const SIGNS: CageSigns = CageSigns::Hidden;

    fn recipe(_: &[Cage], attempt: &mut Attempt) -> Recipe {
        let mut recipe = arithmetic::recipe::<Self>(attempt);
        // Without signs, it takes more free squares to make an easy puzzle quicker than a medium one.
        if let Some(growth) = recipe.growth.as_mut().filter(|_| attempt.goal.level == Easy) {
            growth.singles = attempt.share(20)..=*growth.singles.end();
        }
        recipe
    }

    fn example(operators: &[Operator]) -> Example {
        arithmetic::example::<Self>(operators)
    }
}
