//! Each digit once in four windows.

use super::prelude::*;
use crate::genres::digits::grid::{HouseKind, block};

const WINDOW: HouseKind = HouseKind::Area("window");

const SOLVED: &str =
    "712493856 349658127 658127439 423715968 897346215 165982374 974261583 531874692 286539741";

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Windoku;

impl Rule for Windoku {
    const PROFILE: Profile = Profile {
        aliases: &["hyper"],
        offers: &[Offer::new(9, &[215, 1450, 2400, 3500])],
        rungs: [&[], &[], &[CROSSFIRE], &[]],
        ..Profile::peers("windoku", Ink::Tint)
    };

    fn shape(&self, blueprint: &mut Blueprint) {
        for (top, left) in [(1, 1), (1, 5), (5, 1), (5, 5)] {
            blueprint.houses.push((WINDOW, block(top, left, 3, 3).collect()));
        }
    }

    fn recipe(&self, attempt: &mut Attempt) -> Recipe {
        Recipe::fewer_givens(attempt).with(Standards::NEEDED_EARLY)
    }

    fn draw(&self, pen: &Pen, layers: &mut Layers) {
        let windows = pen.board.houses().iter().filter(|house| house.kind == WINDOW);
        layers.tinted.extend(windows.flat_map(|house| &house.squares));
    }

    fn example(_: &[Operator]) -> Example {
        Example::new::<Self>(9, SOLVED)
    }
}
