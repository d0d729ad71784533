//! Calcudoku with the signs left out.

use super::kit::caged::{Caged, Caging};
use super::kit::cages::{self, Signs};
use super::kit::prelude::*;
use crate::genres::digits::grid::Cage;

const TERMS: Method = Method {
    symmetry: Some(Symmetry::None),
    ..Method::whole([
        &[FreeSquare, CageCombination],
        &[HiddenSingle, LargeCage],
        &[NakedPair, HiddenPair, ForcedDigit, LineSum, LineProduct],
        &[NakedTriple, XWing, Clash, SumBounds, ProductBounds, XyWing],
    ])
};

pub type MysteryCalcudoku = Caged<HiddenSigns>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct HiddenSigns;

impl Caging for HiddenSigns {
    const PROFILE: Profile = Profile {
        aliases: &["mystery", "no-op calcudoku"],
        keys: &["cages"],
        default_size: 6,
        offers: &[
            Offer::new(4, Medium, [220, 0, 0]),
            Offer::new(5, Expert, [555, 710, 1150]),
            Offer::new(6, Expert, [1050, 1300, 1900]),
            Offer::new(7, Expert, [1700, 2050, 2900]),
            Offer::new(8, Expert, [2750, 3150, 4250]),
            Offer::new(9, Expert, [4000, 4450, 6100]),
        ],
        read_sizes: Some(3..=9),
        ..Profile::new(
            "mystery-calcudoku",
            Role::Whole("a calcudoku has no boxes, and its cages are its heavy lines"),
            Ink::Cages,
            DigitUse::Arithmetic,
            TERMS,
        )
    };

    const TEACHING: Teaching = Teaching::from(include_str!("lessons.jsonl"));

    const SIGNS: Signs = Signs::Hidden;

    fn contradiction(_: &[Cage], _: &Board) -> Option<String> {
        None
    }

    fn lay(_: &mut Attempt) -> Option<Vec<Cage>> {
        Some(Vec::new())
    }

    fn recipe(_: &[Cage], attempt: &mut Attempt) -> Recipe {
        cages::recipe(attempt, &Operator::CHOICES, true, |cages| {
            MysteryCalcudoku::from(cages).into()
        })
    }

    fn suits(_: &[Cage], _: &Goal) -> bool {
        true
    }

    fn example(_: &[Operator]) -> Example {
        Example::new::<MysteryCalcudoku>(4, cages::SOLVED).shade(cages::EXAMPLE[0].1).clued(
            |example| {
                let hidden = |(operator, names): (Operator, &[u8])| Cage {
                    operator: if names.len() > 1 { Operator::Hidden } else { operator },
                    ..example.cage(names, operator, false)
                };
                MysteryCalcudoku::from(cages::EXAMPLE.map(hidden).to_vec())
            },
        )
    }
}
