//! Marks between two squares, such as dots, and the borders that have none.

use super::scan::{Flow, GO_ON, Scan, Views};
use super::ways::{keep_lanes, narrow};
use crate::puzzle::{Digits, Square};
use crate::solve::Position;
use crate::solve::constraints::Arithmetic;
use crate::solve::constraints::lanes::Lanes;
use crate::solve::steps::Reason;

pub fn dot_neighbour(scan: &mut Scan, _: &mut Views) -> Flow {
    let all = scan.topology.digits;
    narrow(scan, |arithmetic, open| matches!(arithmetic, Arithmetic::Pair(_)) && open < 2)?;
    for (id, tally) in scan.constraints.tallies.iter().enumerate() {
        if matches!(tally.arithmetic(), Arithmetic::Pair(relation) if relation.rules_out_at_sight) {
            keep_lanes(scan, tally, tally.support(Lanes::repeat(all)));
            scan.because(|| Reason::Tally(id))?;
        }
    }
    borders(scan, Position::ink)
}

pub fn dot_pair(scan: &mut Scan, _: &mut Views) -> Flow {
    narrow(scan, |arithmetic, _| matches!(arithmetic, Arithmetic::Pair(_)))
}

pub fn bare_border(scan: &mut Scan, _: &mut Views) -> Flow {
    borders(scan, Position::pencil)
}

fn borders(scan: &mut Scan, known: impl Fn(&Position, Square) -> Digits) -> Flow {
    for &([a, b], relation) in &scan.constraints.bare_borders {
        for [from, to] in [[a, b], [b, a]] {
            scan.strike(to, relation.barred_by(known(scan.position, from)));
            scan.because(|| Reason::Border([from, to], relation))?;
        }
    }
    GO_ON
}
