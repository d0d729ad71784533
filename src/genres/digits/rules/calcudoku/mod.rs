//! Rows and columns, with cages whose digits make a target by an operator.

use super::families::arithmetic;
use super::families::cages::{CageRule, CageSigns, Caged};
use super::prelude::*;

member!(Calcudoku = Caged<ShownSigns>);

impl CageRule for ShownSigns {
    const PROFILE: Profile = Profile {
        aliases: &["mathdoku"],
        offers: &[
            Offer::new(3, &[60]),
            Offer::new(4, &[245, 415, 625]),
            Offer::new(5, &[615, 770, 1050]),
            Offer::new(6, &[1100, 1350, 1700]),
            Offer::new(7, &[1900, 2250, 2600]),
            Offer::new(8, &[2700, 3250, 3700]),
            Offer::new(9, &[4050, 4600, 5150]),
        ],
        has_operators: true,
        rungs: [
            &[FREE_SQUARE, CAGE_COMBINATION],
            &[HIDDEN_SINGLE, LARGE_CAGE],
            &[LINE_SUM, LINE_PRODUCT],
            &[FORCED_DIGIT, SUM_BOUNDS, PRODUCT_BOUNDS, CLASH, BLOCK_SUM],
        ],
        // It has levels of its own, and leaves the classic patterns to experts.
        classic: Some([Medium, Expert, Expert, Expert]),
        always_taught: &[HIDDEN_SINGLE, LINE_SUM, LINE_PRODUCT, FORCED_DIGIT, CLASH],
        aside: Some(|_, _| Aside::new("no-guessing")),
        ..arithmetic::profile("calcudoku")
    };

    const SIGNS: CageSigns = CageSigns::Shown;

    fn recipe(_: &[Cage], attempt: &mut Attempt) -> Recipe {
        arithmetic::recipe::<Self>(attempt)
    }

    fn example(operators: &[Operator]) -> Example {
        arithmetic::example::<Self>(operators)
    }

    /// With all four operators, products must not have more than their share.
    fn suits(cages: &[Cage], goal: &Goal) -> bool {
        let signed = cages.iter().filter(|cage| cage.squares.len() > 1);
        let products = signed.clone().filter(|cage| cage.operator == Operator::Multiply);
        goal.operators != Operator::CHOICES
            || 100 * products.count() <= arithmetic::PRODUCTS_PERCENT * signed.count()
    }
}
