//! Keeping only the candidates that some way to fill a clue uses.

use crate::genres::digits::grid::{ClueKind, Digits};
use crate::genres::digits::solve::Technique::{self, *};
use crate::genres::digits::solve::constraints::fillings::Arithmetic;
use crate::genres::digits::solve::constraints::lanes::Lanes;
use crate::genres::digits::solve::constraints::lines::crusts;
use crate::genres::digits::solve::constraints::tally::{FEW, Tally};
use crate::genres::digits::solve::state::position::News;
use crate::genres::digits::solve::steps::Reason;
use crate::genres::digits::solve::techniques::scan::{Flow, GO_ON, Scan, Views};
use crate::puzzle::Operator;

/// The most ways of a whole line that a person writes out without a second thought.
pub const MOST_ORDERS: usize = 12;

/// The same for the sets of a run.
const FEW_SETS: usize = 3;

pub fn free_square(scan: &mut Scan, _: &mut Views) -> Flow {
    // They are all written at the first look.
    for (id, tally) in scan.woken().take(if scan.news == News::MAX { usize::MAX } else { 0 }) {
        if let (&[square], Arithmetic::Cage(Operator::Add | Operator::Equal, target)) =
            (&tally.squares[..], tally.arithmetic())
        {
            if !(1..=scan.topology.size as u64).contains(&target) {
                return scan.contradiction();
            }
            scan.write(square, target as u8);
            scan.because(|| Reason::Tally(id))?;
        }
    }
    GO_ON
}

/// Whether a technique lists the ways of a clue that has these options. Fewer options never stop
/// it, unless an easier technique takes over.
#[inline]
pub fn lists(technique: Technique, tally: &Tally, options: Lanes) -> bool {
    let lanes = || options.iter().take(tally.squares.len());
    let open = || lanes().filter(|lane| lane.is_open()).count();
    let has_at_most = |most| tally.has_at_most(most, options);
    match (technique, tally.kind) {
        (CageCombination, ClueKind::Cage)
        | (ArrowSum, ClueKind::Arrow)
        | (DiagonalSum, ClueKind::Slant)
        | (FewOrders, ClueKind::View) => open() <= FEW,
        (LargeCage, ClueKind::Cage) | (LongArrow, ClueKind::Arrow) => open() > FEW,
        (DotNeighbour, ClueKind::Dot) | (PairNeighbour, ClueKind::Pair) => open() < 2,
        (DotPair, ClueKind::Dot)
        | (PairMatch, ClueKind::Pair)
        | (RenbanRange, ClueKind::Series) => true,
        (RunCombination, kind) => kind.is_run() && (open() <= 2 || has_at_most(1)),
        (RunChoices, kind) => kind.is_run() && (open() <= FEW || has_at_most(FEW_SETS)),
        (LongRun, kind) => kind.is_run(),
        (LineOrders, ClueKind::View) => has_at_most(MOST_ORDERS),
        // Each way of a sandwich is a sum to work out too.
        (LineOrders, ClueKind::Sandwich) => has_at_most(MOST_ORDERS / 3),
        (ManyOrders, kind) => kind.is_line(),
        (SandwichFilling, ClueKind::Sandwich) => {
            let crusts = crusts(tally.squares.len() as u8);
            lanes().filter(|lane| !lane.is_open() && lane.meets(crusts)).count() == 2
        }
        _ => false,
    }
}

/// Narrows each clue of a kind to its plain limits.
pub fn bound(scan: &mut Scan, kind: ClueKind) -> Flow {
    for (id, tally) in scan.woken().filter(|(_, it)| it.kind == kind) {
        let options = tally.options(scan.position);
        if options == tally.at_rest.get() || options == tally.within_bounds.get() {
            continue;
        }
        let left = tally.bounds(options);
        if left == options {
            tally.within_bounds.set(options);
        } else {
            keep_lanes(scan, tally, left);
            scan.because(|| Reason::Tally(id))?;
        }
    }
    GO_ON
}

/// Narrows each clue whose ways a technique lists.
#[inline]
pub fn list(scan: &mut Scan, technique: Technique) -> Flow {
    for (id, tally) in scan.woken() {
        let options = tally.options(scan.position);
        if options == tally.at_rest.get() || !lists(technique, tally, options) {
            continue;
        }
        let support = tally.support(options);
        if support == Lanes::NONE {
            return scan.contradiction();
        }
        tally.at_rest.set(support);
        if support != options {
            keep_lanes(scan, tally, support);
            scan.because(|| Reason::Tally(id))?;
        }
    }
    GO_ON
}

#[inline]
pub fn keep_lanes(scan: &mut Scan, tally: &Tally, lanes: Lanes) {
    tally
        .squares
        .iter()
        .zip(lanes.iter())
        .for_each(|(&square, digits): (_, Digits)| scan.keep(square, digits));
}
