//! Equal digits never touch, even at a corner.

use super::prelude::*;
use crate::genres::digits::grid::Reach;

/// Squares that share a side share a row or column too.
const CORNERS: Reach = Reach { key: "touching", moves: &[(-1, -1), (-1, 1), (1, -1), (1, 1)] };

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct AntiKing;

impl Rule for AntiKing {
    const PROFILE: Profile = Profile {
        aliases: &["touchless", "no-touch"],
        offers: &[Offer::new(9, &[270, 1300, 2100, 2900])],
        rungs: [&[], &[CROSSFIRE], &[], &[]],
        fills_up_to: Hard,
        ..Profile::peers("anti-king", Ink::None)
    };

    fn shape(&self, blueprint: &mut Blueprint) {
        blueprint.reaches.push(CORNERS);
    }

    fn recipe(&self, attempt: &mut Attempt) -> Recipe {
        Recipe::fewer_givens(attempt).with(Standards::NEEDED_EARLY)
    }

    fn example(_: &[Operator]) -> Example {
        let example =
            Example::new::<Self>(6, "543621 162543 354162 216354 435216 621435").given(&[33]);
        Example { shaded: example.reached(), ..example }
    }
}
