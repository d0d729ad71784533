//! Keeping only the candidates that some way to fill a cage, arrow or dot uses.

use crate::puzzle::{Digits, Operator};
use crate::solve::desk::{Desk, Flow, GO_ON, Views};
use crate::solve::fillings::Arithmetic;
use crate::solve::lanes::Lanes;
use crate::solve::step::Reason;
use crate::solve::tally::Tally;

/// The most empty squares whose ways count as easy to list.
const FEW: usize = 3;

pub fn free_square(desk: &mut Desk, _: &mut Views) -> Flow {
    for (id, tally) in desk.rules.tallies.iter().enumerate() {
        if let (&[square], Arithmetic::Cage(Operator::Add | Operator::Equal, target)) =
            (&tally.squares[..], tally.arithmetic())
        {
            if !(1..=desk.topology.size as u64).contains(&target) {
                return desk.contradiction();
            }
            desk.write(square, target as u8);
            desk.because(|| Reason::Tally(id))?;
        }
    }
    GO_ON
}

pub fn cage_combination(desk: &mut Desk, _: &mut Views) -> Flow {
    narrow(desk, |arithmetic, open| matches!(arithmetic, Arithmetic::Cage(..)) && open <= FEW)
}

pub fn large_cage(desk: &mut Desk, _: &mut Views) -> Flow {
    narrow(desk, |arithmetic, open| matches!(arithmetic, Arithmetic::Cage(..)) && open > FEW)
}

pub fn arrow_sum(desk: &mut Desk, _: &mut Views) -> Flow {
    narrow(desk, |arithmetic, open| arithmetic == Arithmetic::Arrow && open <= FEW)
}

pub fn long_arrow(desk: &mut Desk, _: &mut Views) -> Flow {
    narrow(desk, |arithmetic, open| arithmetic == Arithmetic::Arrow && open > FEW)
}

/// Narrows each tally that `applies` accepts, by its kind and its number of open squares.
#[inline]
pub fn narrow(desk: &mut Desk, applies: impl Fn(Arithmetic, usize) -> bool) -> Flow {
    for (id, tally) in desk.rules.tallies.iter().enumerate() {
        let options = tally.options(desk.position);
        if options == tally.at_rest.get() || !applies(tally.arithmetic(), tally.open(desk.position))
        {
            continue;
        }
        let support = tally.support(options);
        if support == Lanes::NONE {
            return desk.contradiction();
        }
        tally.at_rest.set(support);
        if support != options {
            keep_lanes(desk, tally, support);
            desk.because(|| Reason::Tally(id))?;
        }
    }
    GO_ON
}

#[inline]
pub fn keep_lanes(desk: &mut Desk, tally: &Tally, lanes: Lanes) {
    tally
        .squares
        .iter()
        .zip(lanes.iter())
        .for_each(|(&square, digits): (_, Digits)| desk.keep(square, digits));
}
