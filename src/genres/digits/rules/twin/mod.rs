//! Two grids that share a corner box.

use super::families::joined::JoinedRule;
use super::prelude::*;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Twin;

impl JoinedRule for Twin {
    const NAME: &str = "twin";
    const LEAST_SCORES: [u32; 3] = [420, 2000, 2950];
    const GIVENS: [RangeInclusive<usize>; 4] = [58..=64, 48..=64, 0..=64, 0..=64];
    const GRIDS: &[(usize, usize, &str)] = &[(0, 0, "top left"), (6, 6, "bottom right")];
}
