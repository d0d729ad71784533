//! Four grids, one in each corner of a square of twelve.

use super::families::joined::JoinedRule;
use super::prelude::*;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Butterfly;

impl JoinedRule for Butterfly {
    const NAME: &str = "butterfly";
    const LEAST_SCORES: [u32; 3] = [665, 4050, 6450];
    const GIVENS: [RangeInclusive<usize>; 4] = [41..=47, 33..=47, 0..=47, 0..=47];
    const GRIDS: &[(usize, usize, &str)] =
        &[(0, 0, "top left"), (0, 3, "top right"), (3, 0, "bottom left"), (3, 3, "bottom right")];
}
