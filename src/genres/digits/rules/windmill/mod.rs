//! Four grids that each share two boxes with a fifth.

use super::families::joined::JoinedRule;
use super::prelude::*;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Windmill;

impl JoinedRule for Windmill {
    const NAME: &str = "windmill";
    const LEAST_SCORES: [u32; 3] = [990, 8500, 16100];
    const GIVENS: [RangeInclusive<usize>; 4] = [116..=129, 96..=129, 0..=129, 0..=129];
    const GRIDS: &[(usize, usize, &str)] =
        &[(0, 3, "top"), (3, 12, "right"), (6, 6, "middle"), (9, 0, "left"), (12, 9, "bottom")];
}
