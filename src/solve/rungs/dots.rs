//! Kropki dots, and the borders that have none.

use std::sync::LazyLock;

use super::ways::{keep_lanes, narrow};
use crate::puzzle::{Digits, Dot, Square};
use crate::solve::desk::{Desk, Flow, GO_ON, Views};
use crate::solve::fillings::Arithmetic;
use crate::solve::lanes::Lanes;
use crate::solve::position::Position;
use crate::solve::step::Reason;

/// The digits that would be equal to, or make a dot with, every one of these.
fn barred_by(digits: Digits) -> Digits {
    static BARRED: LazyLock<Vec<Digits>> = LazyLock::new(|| {
        let near = |a: u8| (1..=9).filter(|&b| a == b || Dot::between(a, b).is_some()).collect();
        (0..1 << 9)
            .map(|bits| Digits(bits).iter().map(near).reduce(|a, b| a & b).unwrap_or_default())
            .collect()
    });
    BARRED[usize::from(digits.0)]
}

pub fn dot_neighbour(desk: &mut Desk, _: &mut Views) -> Flow {
    let all = desk.topology.digits;
    narrow(desk, |arithmetic, open| matches!(arithmetic, Arithmetic::Dot(_)) && open < 2)?;
    for (id, tally) in desk.rules.tallies.iter().enumerate() {
        if tally.arithmetic() == Arithmetic::Dot(Dot::Black) {
            keep_lanes(desk, tally, tally.support(Lanes::repeat(all)));
            desk.because(|| Reason::Tally(id))?;
        }
    }
    borders(desk, Position::ink)
}

pub fn dot_pair(desk: &mut Desk, _: &mut Views) -> Flow {
    narrow(desk, |arithmetic, _| matches!(arithmetic, Arithmetic::Dot(_)))
}

pub fn bare_border(desk: &mut Desk, _: &mut Views) -> Flow {
    borders(desk, Position::pencil)
}

fn borders(desk: &mut Desk, known: impl Fn(&Position, Square) -> Digits) -> Flow {
    for &[a, b] in &desk.rules.bare_borders {
        for [from, to] in [[a, b], [b, a]] {
            desk.strike(to, barred_by(known(desk.position, from)));
            desk.because(|| Reason::Border([from, to]))?;
        }
    }
    GO_ON
}
