//! Thermometers and signs: each square must leave room for those below and above it.

use arrayvec::ArrayVec;

use crate::genres::digits::grid::{Board, Digits};
use crate::genres::digits::solve::Position;
use crate::genres::digits::solve::steps::Reason;
use crate::genres::digits::solve::techniques::scan::{Flow, GO_ON, Scan, Views};
use crate::puzzle::Square;

pub fn thermometer(scan: &mut Scan, _: &mut Views) -> Flow {
    inequalities(scan, true)
}

pub fn inequality(scan: &mut Scan, _: &mut Views) -> Flow {
    inequalities(scan, false)
}

fn inequalities(scan: &mut Scan, thermometers: bool) -> Flow {
    for (id, group) in scan
        .constraints
        .inequalities
        .iter()
        .enumerate()
        .filter(|(_, group)| group.is_path == thermometers)
    {
        bound(scan, &group.pairs);
        scan.because(|| Reason::Inequalities(id))?;
    }
    GO_ON
}

/// Narrows squares by pairs of a smaller and a larger, each after those that lead up to it.
#[inline]
pub fn bound(scan: &mut Scan, pairs: &[[Square; 2]]) {
    for &[small, large] in pairs {
        scan.keep(large, Digits::above(scan.position.options(small).lowest()));
    }
    for &[small, large] in pairs.iter().rev() {
        scan.keep(small, Digits::up_to(scan.position.options(large).highest().saturating_sub(1)));
    }
}

pub fn ranking(scan: &mut Scan, _: &mut Views) -> Flow {
    for rank in &scan.constraints.ranks {
        scan.keep(rank.square, beyond_all(scan.position, &rank.others, rank.above));
        scan.because(|| Reason::Rank {
            square: rank.square,
            others: rank.others.clone(),
            above: rank.above,
        })?;
    }
    GO_ON
}

/// The digits that can be above, or below, all of some squares that differ from each other.
#[inline]
pub fn beyond_all(position: &Position, others: &[Square], above: bool) -> Digits {
    // Seen upside down, a square below the others is above them.
    let facing = |digits: Digits| if above { digits } else { Digits(digits.0.reverse_bits()) };
    let options = |&square: &Square| facing(position.options(square));
    let mut floors: ArrayVec<u8, { Board::MAX_SIZE }> =
        others.iter().map(|square| options(square).lowest()).collect();
    floors.sort_unstable();
    let pool = others.iter().map(options).fold(Digits::NONE, |pool, digits| pool | digits);
    // The others take different digits from their pool, each as low as it can be.
    let top = floors
        .iter()
        .fold(0, |taken, &floor| (pool & Digits::above(taken.max(floor - 1))).lowest());
    facing(Digits::above(top))
}
