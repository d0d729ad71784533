//! Rows and columns, with cages whose digits make a target by an operator.

use super::kit::caged::{Caged, Caging};
use super::kit::cages::{self, Signs};
use super::kit::prelude::*;
use crate::genres::digits::grid::Cage;
use crate::puzzle::Operator::{Add, Equal, Multiply};

/// It has levels of its own, and leaves the classic patterns to experts.
const TERMS: Method = Method {
    classic: Some([Medium, Expert, Expert, Expert]),
    symmetry: Some(Symmetry::None),
    ..Method::clues([
        &[FreeSquare, CageCombination],
        &[HiddenSingle, LargeCage],
        &[LineSum, LineProduct],
        &[ForcedDigit, SumBounds, ProductBounds, Clash, BlockSum],
    ])
};

pub type Calcudoku = Caged<ShownSigns>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct ShownSigns;

impl Caging for ShownSigns {
    const PROFILE: Profile = Profile {
        aliases: &["mathdoku"],
        keys: &["cages"],
        default_size: 6,
        offers: &[
            Offer::new(3, Medium, [60, 0, 0]),
            Offer::new(4, Expert, [245, 415, 625]),
            Offer::new(5, Expert, [615, 770, 1050]),
            Offer::new(6, Expert, [1100, 1350, 1700]),
            Offer::new(7, Expert, [1900, 2250, 2600]),
            Offer::new(8, Expert, [2700, 3250, 3700]),
            Offer::new(9, Expert, [4050, 4600, 5150]),
        ],
        has_operators: true,

        ..Profile::new(
            "calcudoku",
            Role::Whole("a calcudoku has no boxes, and its cages are its heavy lines"),
            Ink::Cages,
            DigitUse::Arithmetic,
            TERMS,
        )
    };

    const TEACHING: Teaching = Teaching {
        always: &[HiddenSingle, LineSum, LineProduct, ForcedDigit, Clash],
        aside: Some(|_, _| Aside::new("no-guessing")),
        ..Teaching::from(include_str!("lessons.jsonl"))
    };

    const SIGNS: Signs = Signs::Shown;

    fn contradiction(_: &[Cage], _: &Board) -> Option<String> {
        None
    }

    fn lay(_: &mut Attempt) -> Option<Vec<Cage>> {
        Some(Vec::new())
    }

    fn recipe(_: &[Cage], attempt: &mut Attempt) -> Recipe {
        let operators = attempt.goal.operators.clone();
        cages::recipe(attempt, &operators, false, |cages| Calcudoku::from(cages).into())
    }

    /// With all four operators, products must not have more than their share.
    fn suits(cages: &[Cage], goal: &Goal) -> bool {
        let signed = cages.iter().filter(|cage| cage.squares.len() > 1);
        let products = signed.clone().filter(|cage| cage.operator == Multiply);
        goal.operators != Operator::CHOICES
            || 100 * products.count() <= cages::PRODUCTS_PERCENT * signed.count()
    }

    fn example(operators: &[Operator]) -> Example {
        let allowed = |operator| {
            if operator == Equal || operators.contains(&operator) { operator } else { Add }
        };
        Example::new::<Calcudoku>(4, cages::SOLVED).shade(cages::EXAMPLE[0].1).clued(|example| {
            Calcudoku::from(
                cages::EXAMPLE
                    .map(|(operator, names)| example.cage(names, allowed(operator), false))
                    .to_vec(),
            )
        })
    }
}
