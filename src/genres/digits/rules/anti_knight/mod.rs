//! Squares a knight's move apart differ.

use super::prelude::*;
use crate::genres::digits::grid::Reach;

const KNIGHT: Reach = Reach {
    key: "knight",
    moves: &[(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)],
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct AntiKnight;

impl Rule for AntiKnight {
    const PROFILE: Profile = Profile {
        offers: &[Offer::new(9, &[160, 885, 2350, 3900])],
        rungs: [&[], &[CROSSFIRE], &[], &[]],
        ..Profile::peers("anti-knight", Ink::None)
    };

    fn shape(&self, blueprint: &mut Blueprint) {
        blueprint.reaches.push(KNIGHT);
    }

    fn recipe(&self, attempt: &mut Attempt) -> Recipe {
        let goal = attempt.goal;
        if goal.ceiling() == Easy {
            return Recipe::fewer_givens(attempt);
        }
        // Dug as far as they go, its puzzles are one long crossfire. Givens to spare make the rise even.
        let (least, most_score) = goal.pick([(0, 0), (18, 1000), (14, 2500), (0, u32::MAX)]);
        Recipe::dig(least..=attempt.board.square_count(), 30)
            .with(Standards { most_score, ..Standards::USUAL })
    }

    fn example(_: &[Operator]) -> Example {
        let example = Example::new::<Self>(6, Example::SIX).given(&[33]);
        Example { shaded: example.reached(), ..example }
    }
}
