//! Four grids that each share two boxes with a fifth.

use super::kit::joined;
use super::kit::prelude::*;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Windmill;

impl BoardRule for Windmill {
    const PROFILE: Profile =
        joined::profile("windmill", &[Offer::new(9, Expert, [990, 8500, 16100])]);

    const TEACHING: Teaching = Teaching {
        aside: Some(|_, _| joined::aside(&joined::example::<Self>().puzzle)),
        ..Teaching::from(include_str!("lessons.jsonl"))
    };

    fn shape(blueprint: &mut Blueprint) {
        blueprint.grids = vec![
            (0, 3, "top"),
            (3, 12, "right"),
            (6, 6, "middle"),
            (9, 0, "left"),
            (12, 9, "bottom"),
        ];
    }

    fn recipe(attempt: &mut Attempt) -> Recipe {
        joined::recipe(attempt, 35)
    }

    fn draw(pen: &Pen, layers: &mut Layers) {
        joined::tint(pen, layers);
    }

    fn example() -> Example {
        joined::example::<Self>()
    }
}
