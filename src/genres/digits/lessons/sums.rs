//! The numbers behind a scene, which its caption shows.

use super::Scene;
use crate::genres::digits::grid::ClueKind;
use crate::genres::digits::solve::constraints::{Arithmetic, Lanes};
use crate::genres::digits::solve::{Constraints, Reason};

impl Scene {
    /// The sets of digits that a tally could hold before the step, each from its smallest up. Under a
    /// view they are its orders, and in a sandwich its fillings.
    pub fn ways(&self, constraints: &Constraints, id: usize) -> Vec<Vec<u8>> {
        let tally = &constraints.tallies[id];
        let listed = tally.ways(tally.options(&self.before));
        let digits = |&way: &_| -> Vec<u8> {
            let mut digits: Vec<u8> = match tally.kind {
                ClueKind::View => return Lanes::digits(way).collect(),
                ClueKind::Sandwich => tally.sandwich(way).1.iter().collect(),
                _ if tally.distinct => way.union().iter().collect(),
                _ => way.digits().collect(),
            };
            digits.sort_unstable();
            digits
        };
        let mut ways: Vec<Vec<u8>> =
            listed.iter().flat_map(|ways| ways.iter()).map(digits).collect();
        ways.sort();
        ways.dedup();
        ways
    }

    /// What the 45 rule counts: the totals of whole cages, the digits that are written outside those
    /// cages, and as negative terms the digits that the cages have outside the houses.
    pub fn balance_terms(&self, constraints: &Constraints) -> Vec<i64> {
        let Reason::Balance { inside, .. } = &self.step.reason else { return Vec::new() };
        let (area, digits) = (self.diagram.shaded, &self.diagram.found.grid);
        let (mut terms, mut spills, mut loose) = (Vec::new(), Vec::new(), area);
        for cage in &constraints.tallies {
            let Arithmetic::Cage(_, target) = cage.arithmetic() else { continue };
            let squares = cage.squares.iter().copied();
            let is_open =
                squares.clone().any(|s| area.has(s) && digits[s] == 0 && !inside.contains(&s));
            if is_open || squares.clone().all(|square| area.has(square) && digits[square] != 0) {
                terms.push(target as i64);
                spills.extend(
                    squares.clone().filter(|&s| !area.has(s)).map(|s| -i64::from(digits[s])),
                );
                loose = loose - squares.collect();
            }
        }
        terms.extend(loose.iter().map(|square| i64::from(digits[square])).chain(spills));
        terms.retain(|&term| term != 0);
        terms
    }
}
