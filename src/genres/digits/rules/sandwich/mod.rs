//! A clue outside is the sum of the digits between the 1 and the 9 of its line.

use super::families::outside::{Clue, Flank, Flanked, OutsideRule};
use super::prelude::*;

member!(Sandwich = Flanked<Crusts>);

impl OutsideRule for Crusts {
    const PROFILE: Profile = Profile {
        keys: &["sandwiches"],
        offers: &[Offer::new(9, &[710, 1400, 2250])],
        edition: Edition(3),
        rungs: [&[SANDWICH_LENGTH, SANDWICH_FILLING], &[], &[LINE_ORDERS], &[MANY_ORDERS]],
        ..Profile::clues("sandwich", Ink::Outside, DigitUse::Arithmetic)
    };

    const SIDES: &[Flank] = &[Flank::Top, Flank::Left];
    const EXAMPLE: (u8, &str, &[u8]) = (9, Example::NINE, &[14, 15, 16, 17, 23, 24, 25, 26]);

    fn numbers(digits: u64) -> RangeInclusive<u64> {
        0..=(2..digits).sum()
    }

    fn number(digits: &[u8]) -> u8 {
        let between =
            digits.split(|&digit| digit == 1 || usize::from(digit) == digits.len()).nth(1);
        between.unwrap_or_default().iter().sum()
    }

    fn constrain(clues: &[Clue], constraints: &mut Constraints) {
        for clue in clues {
            constraints.add_tally(&clue.squares, Arithmetic::Sandwich(clue.number));
        }
    }

    fn recipe(attempt: &mut Attempt) -> Recipe {
        let givens = attempt.goal.pick([28..=32, 16..=20, 7..=12, 0..=11]);
        Recipe::dig(givens, 10).or_generous(attempt, 39)
    }
}
