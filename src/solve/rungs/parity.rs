//! Odd and even marks, and the census that counts them in a house.

use crate::puzzle::{Digits, Squares};
use crate::solve::desk::{Desk, Flow, GO_ON, Views};
use crate::solve::step::Reason;
use crate::solve::topology::{HouseId, Topology};

/// The order of the pairs of sets in this file.
pub const PARITIES: [Digits; 2] = [Digits::ODD, Digits::EVEN];

pub fn marks(desk: &mut Desk, _: &mut Views) -> Flow {
    for (marked, parity) in [desk.rules.odd, desk.rules.even].into_iter().zip(PARITIES) {
        marked.iter().for_each(|square| desk.keep(square, parity));
        desk.because(|| Reason::Marks { parity, squares: marked.iter().collect() })?;
    }
    GO_ON
}

pub fn ink_census(desk: &mut Desk, _: &mut Views) -> Flow {
    let written = |parity| {
        desk.topology
            .board
            .squares()
            .filter(|&square| desk.position.ink(square).meets(parity))
            .collect()
    };
    census(desk, [desk.rules.odd | written(Digits::ODD), desk.rules.even | written(Digits::EVEN)])
}

pub fn candidate_census(desk: &mut Desk, _: &mut Views) -> Flow {
    let only = |parity| {
        desk.topology
            .board
            .squares()
            .filter(|&square| desk.position.options(square).is_within(parity))
            .collect()
    };
    census(desk, PARITIES.map(only))
}

fn census(desk: &mut Desk, mut known: [Squares; 2]) -> Flow {
    let topology = desk.topology;
    count_houses(topology, &mut known, |house, full, counted, rest| {
        desk.strike_all(rest.iter(), PARITIES[full]);
        desk.because(|| Reason::Census {
            house,
            parity: PARITIES[full],
            squares: counted.iter().collect(),
        })
    })
}

/// How many squares have a known parity once the census of these odd and even ones has run out.
pub fn settled_by_census(topology: &Topology, mut known: [Squares; 2]) -> usize {
    let _ = count_houses(topology, &mut known, |_, _, _, _| GO_ON);
    (known[0] | known[1]).len()
}

/// Adds to the squares known odd and even until no house tells more.
///
/// `found` gets each house that has all its squares of one parity, those squares, and the rest.
fn count_houses(
    topology: &Topology,
    known: &mut [Squares; 2],
    mut found: impl FnMut(HouseId, usize, Squares, Squares) -> Flow,
) -> Flow {
    let quotas = PARITIES.map(|parity| (topology.digits & parity).len());
    let mut before = None;
    while before != Some(*known) {
        before = Some(*known);
        for house in 0..topology.house_count() {
            let squares = topology.house_set(house);
            let rest = squares - known[0] - known[1];
            if rest.is_empty() {
                continue;
            }
            if let Some(full) = (0..2).find(|&i| (squares & known[i]).len() >= quotas[i]) {
                known[1 - full] = known[1 - full] | rest;
                found(house, full, squares & known[full], rest)?;
            }
        }
    }
    GO_ON
}
