//! Four grids, one in each corner of a square of twelve.

use super::kit::joined;
use super::kit::prelude::*;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Butterfly;

impl BoardRule for Butterfly {
    const PROFILE: Profile =
        joined::profile("butterfly", &[Offer::new(9, Expert, [665, 4050, 6450])]);

    const TEACHING: Teaching = Teaching {
        aside: Some(|_, _| joined::aside(&joined::example::<Self>().puzzle)),
        ..Teaching::from(include_str!("lessons.jsonl"))
    };

    fn shape(blueprint: &mut Blueprint) {
        blueprint.grids = vec![
            (0, 0, "top left"),
            (0, 3, "top right"),
            (3, 0, "bottom left"),
            (3, 3, "bottom right"),
        ];
    }

    fn recipe(attempt: &mut Attempt) -> Recipe {
        joined::recipe(attempt, 29)
    }

    fn draw(pen: &Pen, layers: &mut Layers) {
        joined::tint(pen, layers);
    }

    fn example() -> Example {
        joined::example::<Self>()
    }
}
