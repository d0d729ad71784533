//! Four grids in a ring, each sharing a box with the next.

use super::kit::joined;
use super::kit::prelude::*;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Sohei;

impl BoardRule for Sohei {
    const PROFILE: Profile = joined::profile("sohei", &[Offer::new(9, Expert, [730, 4500, 9550])]);

    const TEACHING: Teaching = Teaching {
        aside: Some(|_, _| joined::aside(&joined::example::<Self>().puzzle)),
        ..Teaching::from(include_str!("lessons.jsonl"))
    };

    fn shape(blueprint: &mut Blueprint) {
        blueprint.grids = vec![(0, 6, "top"), (6, 0, "left"), (6, 12, "right"), (12, 6, "bottom")];
    }

    fn recipe(attempt: &mut Attempt) -> Recipe {
        joined::recipe(attempt, 37)
    }

    fn draw(pen: &Pen, layers: &mut Layers) {
        joined::tint(pen, layers);
    }

    fn example() -> Example {
        joined::example::<Self>()
    }
}
