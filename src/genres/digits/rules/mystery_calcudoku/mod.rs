//! Calcudoku with the signs left out.

use super::families::arithmetic;
use super::families::cages::{CageRule, CageSigns, Caged};
use super::prelude::*;

member!(MysteryCalcudoku = Caged<HiddenSigns>);

impl CageRule for HiddenSigns {
    const PROFILE: Profile = Profile {
        aliases: &["mystery", "no-op calcudoku"],
        offers: &[
            Offer::new(4, &[220]),
            Offer::new(5, &[555, 710, 1150]),
            Offer::new(6, &[1050, 1300, 1900]),
            Offer::new(7, &[1700, 2050, 2900]),
            Offer::new(8, &[2750, 3150, 4250]),
            Offer::new(9, &[4000, 4450, 6100]),
        ],
        read_sizes: Some(3..=9),
        rungs: [
            &[FREE_SQUARE, CAGE_COMBINATION],
            &[HIDDEN_SINGLE, LARGE_CAGE],
            &[NAKED_PAIR, HIDDEN_PAIR, FORCED_DIGIT, LINE_SUM, LINE_PRODUCT],
            &[NAKED_TRIPLE, X_WING, CLASH, SUM_BOUNDS, PRODUCT_BOUNDS, XY_WING],
        ],
        ..arithmetic::profile("mystery-calcudoku")
    };

    const SIGNS: CageSigns = CageSigns::Hidden;

    fn recipe(_: &[Cage], attempt: &mut Attempt) -> Recipe {
        arithmetic::recipe::<Self>(attempt)
    }

    fn example(operators: &[Operator]) -> Example {
        arithmetic::example::<Self>(operators)
    }
}
