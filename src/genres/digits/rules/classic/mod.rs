//! Each digit once in every row, column and box.

use super::prelude::*;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Classic;

impl Rule for Classic {
    const PROFILE: Profile = Profile {
        aliases: &["sudoku"],
        offers: &[
            Offer::new(4, &[]),
            Offer::new(6, &[49, 245, 440]),
            Offer::new(8, &[120, 580, 845]),
            Offer::new(9, &[160, 855, 1250, 1750]),
            Offer::new(12, &[245, 2200, 2850]),
            Offer::new(16, &[905, 5900, 6900]),
        ],
        kind: super::RuleKind::Plain,
        ..Profile::board("classic", Ink::None)
    };

    fn recipe(&self, attempt: &mut Attempt) -> Recipe {
        Recipe::givens_only(attempt, if attempt.goal.size > 9 { 46 } else { 40 })
    }

    fn example(_: &[Operator]) -> Example {
        Example::new::<Self>(4, Example::FOUR)
            .given(&[11, 14, 22, 33, 41, 44])
            .shade(&[21, 22, 23, 24])
    }
}
