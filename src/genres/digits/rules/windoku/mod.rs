//! Each digit once in four windows.

use super::kit::prelude::*;
use crate::genres::digits::grid::{HouseKind, block};

const WINDOW: HouseKind = HouseKind::Area("window");

const SOLVED: &str =
    "712493856 349658127 658127439 423715968 897346215 165982374 974261583 531874692 286539741";

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Windoku;

impl BoardRule for Windoku {
    const PROFILE: Profile = Profile {
        aliases: &["hyper"],
        offers: &[Offer::new(9, Expert, [215, 1450, 2400])],
        ..Profile::new(
            "windoku",
            Role::Peers,
            Ink::Tint,
            DigitUse::Identity,
            Method::board([&[], &[], &[Crossfire], &[]]),
        )
    };

    const TEACHING: Teaching = Teaching::from(include_str!("lessons.jsonl"));

    fn shape(blueprint: &mut Blueprint) {
        for (top, left) in [(1, 1), (1, 5), (5, 1), (5, 5)] {
            blueprint.houses.push((WINDOW, block(top, left, 3, 3).collect()));
        }
    }

    fn recipe(attempt: &mut Attempt) -> Recipe {
        Recipe::fewer_givens(attempt)
            .with(Standards { is_needed_early: true, ..Standards::default() })
    }

    fn draw(pen: &Pen, layers: &mut Layers) {
        let windows = pen.board.houses().iter().filter(|house| house.kind == WINDOW);
        layers.tinted.extend(windows.flat_map(|house| &house.squares));
    }

    fn example() -> Example {
        Example::new::<Self>(9, SOLVED)
    }
}
