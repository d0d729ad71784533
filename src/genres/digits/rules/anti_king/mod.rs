//! Equal digits never touch, even at a corner.

use super::kit::prelude::*;
use crate::genres::digits::grid::Reach;

/// Squares that share a side share a row or column too.
const CORNERS: Reach =
    Reach { words: "that touch at a corner", moves: &[(-1, -1), (-1, 1), (1, -1), (1, 1)] };

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct AntiKing;

impl BoardRule for AntiKing {
    const PROFILE: Profile = Profile {
        aliases: &["touchless", "no-touch"],
        offers: &[Offer::new(9, Expert, [270, 1300, 2100])],
        ..Profile::new(
            "anti-king",
            Role::Peers,
            Ink::None,
            DigitUse::Identity,
            Method { fills_up_to: Hard, ..Method::board([&[], &[Crossfire], &[], &[]]) },
        )
    };

    const TEACHING: Teaching = Teaching::from(include_str!("lessons.jsonl"));

    fn shape(blueprint: &mut Blueprint) {
        blueprint.reaches.push(CORNERS);
    }

    fn recipe(attempt: &mut Attempt) -> Recipe {
        Recipe::fewer_givens(attempt)
            .with(Standards { is_needed_early: true, ..Standards::default() })
    }

    fn draw(_: &Pen, _: &mut Layers) {}

    fn example() -> Example {
        let example =
            Example::new::<Self>(6, "543621 162543 354162 216354 435216 621435").given(&[33]);
        Example { shaded: example.reached(), ..example }
    }
}
