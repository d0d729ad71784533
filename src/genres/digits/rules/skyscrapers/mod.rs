//! Rows and columns of heights. A clue outside counts the buildings that are seen from there.

use super::families::outside::{Clue, Flank, Flanked, OutsideRule};
use super::prelude::*;

/// On a larger grid, clues alone seldom fix the heights.
const LARGEST_BARE: usize = 6;

member!(Skyscrapers = Flanked<Heights>);

impl OutsideRule for Heights {
    const PROFILE: Profile = Profile {
        aliases: &["towers", "skyscraper"],
        keys: &["views"],
        default_size: 5,
        offers: &[
            Offer::new(4, &[145]),
            Offer::new(5, &[305, 520, 1000]),
            Offer::new(6, &[505, 1100, 1450]),
            Offer::new(7, &[750, 1600, 2350]),
            Offer::new(8, &[1050, 1950, 2900]),
        ],
        read_sizes: Some(3..=9),
        edition: Edition(3),
        rungs: [
            &[HIDDEN_SINGLE, VIEW_LIMIT, FEW_ORDERS],
            &[LINE_ORDERS, NAKED_PAIR, HIDDEN_PAIR],
            &[MANY_ORDERS, NAKED_TRIPLE, X_WING, XY_WING],
            &[XYZ_WING, W_WING, SWORDFISH, XY_CHAIN, FOUR_CORNERS],
        ],
        ink: Ink::Outside,
        digits: DigitUse::Order,
        ..Profile::whole("skyscrapers", "skyscrapers have no boxes")
    };

    const SIDES: &[Flank] = &Flank::ALL;
    const EXAMPLE: (u8, &str, &[u8]) = (4, Example::FOUR, &[31, 32, 33, 34]);

    fn numbers(digits: u64) -> RangeInclusive<u64> {
        1..=digits
    }

    /// How many heights are above all those before them.
    fn number(heights: &[u8]) -> u8 {
        let is_seen = |&at: &usize| heights[..at].iter().all(|&nearer| nearer < heights[at]);
        (0..heights.len()).filter(is_seen).count() as u8
    }

    /// The two clues of a line are read together.
    fn constrain(clues: &[Clue], constraints: &mut Constraints) {
        let (topology, mut lines) = (constraints.topology.clone(), [[0; 2]; 2 * Board::MAX_SIZE]);
        for clue in clues {
            let (house, is_at_far_end) = clue.place(&topology.board);
            lines[house][usize::from(is_at_far_end)] = clue.number;
        }
        constraints.tallies.reserve(topology.house_count());
        for ((_, line), clues) in topology.houses().zip(lines).filter(|it| it.1 != [0, 0]) {
            constraints.add_tally(line, Arithmetic::View(clues));
        }
    }

    fn recipe(attempt: &mut Attempt) -> Recipe {
        let (goal, size) = (attempt.goal, usize::from(attempt.goal.size));
        let clues = goal.pick([4 * size - 4, 2 * size, 0, 0]);
        let recipe = if size <= LARGEST_BARE && goal.level > Easy && goal.givens.is_none() {
            Recipe {
                stirring: Some(|board, grid| Skyscrapers::on(board, grid).into()),
                ..Recipe::dig(0..=0, 0)
            }
        } else {
            let givens = goal.pick([2, 1, 1, 1]) * (size - 4) * (size - 4) / 2;
            Recipe::dig(givens..=givens + 2 * (size - 3), 0)
        };
        recipe.thinning(clues..=clues).or_generous(attempt, 6 * size)
    }
}
