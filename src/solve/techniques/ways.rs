//! Keeping only the candidates that some way to fill a cage, arrow or dot uses.

use crate::puzzle::{Digits, Operator};
use crate::solve::constraints::fillings::Arithmetic;
use crate::solve::constraints::lanes::Lanes;
use crate::solve::constraints::tally::Tally;
use crate::solve::steps::Reason;
use crate::solve::techniques::scan::{Flow, GO_ON, Scan, Views};

/// The most empty squares whose ways count as easy to list.
pub const FEW: usize = 3;

pub fn free_square(scan: &mut Scan, _: &mut Views) -> Flow {
    for (id, tally) in scan.constraints.tallies.iter().enumerate() {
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

pub fn cage_combination(scan: &mut Scan, _: &mut Views) -> Flow {
    narrow(scan, |arithmetic, open| matches!(arithmetic, Arithmetic::Cage(..)) && open <= FEW)
}

pub fn large_cage(scan: &mut Scan, _: &mut Views) -> Flow {
    narrow(scan, |arithmetic, open| matches!(arithmetic, Arithmetic::Cage(..)) && open > FEW)
}

pub fn arrow_sum(scan: &mut Scan, _: &mut Views) -> Flow {
    narrow(scan, |arithmetic, open| arithmetic == Arithmetic::Arrow && open <= FEW)
}

pub fn long_arrow(scan: &mut Scan, _: &mut Views) -> Flow {
    narrow(scan, |arithmetic, open| arithmetic == Arithmetic::Arrow && open > FEW)
}

/// Narrows each tally that `applies` accepts, by its kind and its number of open squares.
#[inline]
pub fn narrow(scan: &mut Scan, applies: impl Fn(Arithmetic, usize) -> bool) -> Flow {
    for (id, tally) in scan.constraints.tallies.iter().enumerate() {
        let options = tally.options(scan.position);
        if options == tally.at_rest.get() || !applies(tally.arithmetic(), tally.open(scan.position))
        {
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
