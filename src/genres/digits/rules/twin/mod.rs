//! Two grids that share a corner box.

use super::kit::joined;
use super::kit::prelude::*;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Twin;

impl BoardRule for Twin {
    const PROFILE: Profile = joined::profile("twin", &[Offer::new(9, Expert, [420, 2000, 2950])]);

    const TEACHING: Teaching = Teaching {
        aside: Some(|_, _| joined::aside(&joined::example::<Self>().puzzle)),
        ..Teaching::from(include_str!("lessons.jsonl"))
    };

    fn shape(blueprint: &mut Blueprint) {
        blueprint.grids = vec![(0, 0, "top left"), (6, 6, "bottom right")];
    }

    fn recipe(attempt: &mut Attempt) -> Recipe {
        joined::recipe(attempt, 38)
    }

    fn draw(pen: &Pen, layers: &mut Layers) {
        joined::tint(pen, layers);
    }

    fn example() -> Example {
        joined::example::<Self>()
    }
}
