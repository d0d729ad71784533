//! Four grids in a ring, each sharing a box with the next.

use super::families::joined::JoinedRule;
use super::prelude::*;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Sohei;

impl JoinedRule for Sohei {
    const NAME: &str = "sohei";
    const LEAST_SCORES: [u32; 3] = [730, 4500, 9550];
    const GIVENS: [RangeInclusive<usize>; 4] = [106..=118, 89..=118, 0..=118, 0..=118];
    const GRIDS: &[(usize, usize, &str)] =
        &[(0, 6, "top"), (6, 0, "left"), (6, 12, "right"), (12, 6, "bottom")];
}
