//! Rows and columns, with cages whose digits make a target by an operator.

use super::kit::prelude::*;
use super::kit::{cages, figure};
use crate::puzzle::Operator::{Add, Equal, Multiply};
use crate::puzzle::{Cage, Rooms};

/// It has levels of its own, and leaves the classic patterns to experts.
const FIRST: Terms = Terms {
    classic: Some([Medium, Expert, Expert, Expert]),
    ..Terms::clues([
        &[FreeSquare, CageCombination],
        &[HiddenSingle, LargeCage],
        &[LooseLineSum, LooseLineProduct],
        &[ForcedDigit, Clash, BlockSum],
    ])
};

/// Hard has exact line totals alone.
const SECOND: Terms = Terms {
    rungs: [
        &[FreeSquare, CageCombination],
        &[HiddenSingle, LargeCage],
        &[LineSum, LineProduct],
        &[ForcedDigit, SumBounds, ProductBounds, Clash, BlockSum],
    ],
    symmetry: Some(Symmetry::None),
    ..FIRST
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Calcudoku(pub Vec<Cage>);

impl Rule for Calcudoku {
    const FACTS: Facts = Facts {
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
        second: SECOND,
        ..Facts::new(
            "calcudoku",
            Role::Whole("a calcudoku has no boxes, and its cages are its heavy lines"),
            Ink::Cages,
            DigitUse::Arithmetic,
            FIRST,
        )
    };

    const TEACHING: Teaching = Teaching {
        always: &[HiddenSingle, LineSum, LineProduct, ForcedDigit, Clash],
        aside: Some(|_, _| Aside::new("no-guessing")),
        ..Teaching::from(include_str!("lessons.jsonl"))
    };

    fn shape(&self, blueprint: &mut Blueprint) {
        blueprint.rooms = Rooms::None;
    }

    fn read(record: Node, board: &Board) -> Result<Self, Fault> {
        cages::read(record, board, cages::Signs::Shown).map(Self)
    }

    fn write(&self, board: &Board, _: &Solution, record: &mut Fields) {
        cages::write(&self.0, board, record);
    }

    fn canonical(&self) -> Self {
        Self(sorted(&self.0))
    }

    fn holds(&self, _: &Board, solution: &Solution) -> bool {
        self.0.iter().all(|cage| cage.holds(&solution.digits))
    }

    fn contradiction(&self, _: &Board, names: &Names) -> Option<String> {
        cages::overlap(&self.0, names)
    }

    fn constrain(&self, constraints: &mut Constraints) {
        self.0.iter().for_each(|cage| constraints.add_cage(cage));
    }

    /// Its cages are grown later.
    fn lay(_: &mut Site) -> Option<Self> {
        Some(Self::default())
    }

    fn recipe(&self, site: &mut Site) -> Recipe {
        let operators = site.brief.operators.clone();
        cages::recipe(site, &operators, false, |cages| Self(cages).into())
    }

    fn suits(&self, brief: &Brief, _: &Board) -> bool {
        let signed = self.0.iter().filter(|cage| cage.squares.len() > 1);
        let products = signed.clone().filter(|cage| cage.operator == Multiply);
        brief.operators != Operator::CHOICES
            || 100 * products.count() <= cages::PRODUCTS_PERCENT * signed.count()
    }

    fn pieces(&self) -> Vec<Vec<Square>> {
        self.0.iter().map(|cage| cage.squares.clone()).collect()
    }

    fn keeping(&self, is_kept: &dyn Fn(usize) -> bool) -> Self {
        Self(kept(&self.0, is_kept))
    }

    fn margins(&self, _: usize) -> Margins {
        Margins::default()
    }

    fn draw(&self, pen: &Pen, layers: &mut Layers) {
        figure::cages::draw(pen, &self.0, layers);
    }

    fn example(operators: &[Operator]) -> Example {
        let allowed = |operator| {
            if operator == Equal || operators.contains(&operator) { operator } else { Add }
        };
        Example::new::<Self>(4, cages::SOLVED).shade(cages::EXAMPLE[0].1).clued(|example| {
            Self(
                cages::EXAMPLE
                    .map(|(operator, names)| example.cage(names, allowed(operator), false))
                    .into(),
            )
        })
    }
}
