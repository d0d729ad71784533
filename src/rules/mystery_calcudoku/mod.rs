//! Calcudoku with the signs left out.

use super::kit::prelude::*;
use super::kit::{cages, figure};
use crate::puzzle::{Cage, Rooms};

const TERMS: Terms = Terms {
    symmetry: Some(Symmetry::None),
    ..Terms::whole([
        &[FreeSquare, CageCombination],
        &[HiddenSingle, LargeCage],
        &[NakedPair, HiddenPair, ForcedDigit, LineSum, LineProduct],
        &[NakedTriple, XWing, Clash, SumBounds, ProductBounds, XyWing],
    ])
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct MysteryCalcudoku(pub Vec<Cage>);

impl Rule for MysteryCalcudoku {
    const FACTS: Facts = Facts {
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
        ..Facts::later(
            "mystery-calcudoku",
            Role::Whole("a calcudoku has no boxes, and its cages are its heavy lines"),
            Ink::Cages,
            DigitUse::Arithmetic,
            TERMS,
        )
    };

    const TEACHING: Teaching = Teaching::from(include_str!("lessons.jsonl"));

    fn shape(&self, blueprint: &mut Blueprint) {
        blueprint.rooms = Rooms::None;
    }

    fn read(record: Node, board: &Board) -> Result<Self, Fault> {
        cages::read(record, board, cages::Signs::Hidden).map(Self)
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
        cages::recipe(site, &Operator::CHOICES, true, |cages| Self(cages).into())
    }

    fn suits(&self, _: &Brief, _: &Board) -> bool {
        true
    }

    fn pieces(&self) -> Vec<Vec<Square>> {
        self.0.iter().map(|clue| clue.squares.clone()).collect()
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

    fn example(_: &[Operator]) -> Example {
        Example::new::<Self>(4, cages::SOLVED).shade(cages::EXAMPLE[0].1).clued(|example| {
            let hidden = |(operator, names): (Operator, &[u8])| Cage {
                operator: if names.len() > 1 { Operator::Hidden } else { operator },
                ..example.cage(names, operator, false)
            };
            Self(cages::EXAMPLE.map(hidden).into())
        })
    }
}
