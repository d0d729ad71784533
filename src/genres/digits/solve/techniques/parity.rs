//! Odd and even marks, and the census that counts them in a house.

use crate::genres::digits::grid::{Board, Digits, Squares};
use crate::genres::digits::solve::state::topology::HouseId;
use crate::genres::digits::solve::steps::Reason;
use crate::genres::digits::solve::techniques::scan::{Flow, GO_ON, Scan, Views};

/// The order of the pairs of sets in this file.
pub const PARITIES: [Digits; 2] = [Digits::ODD, Digits::EVEN];

pub fn marks(scan: &mut Scan, _: &mut Views) -> Flow {
    for (marked, parity) in [scan.constraints.odd, scan.constraints.even].into_iter().zip(PARITIES)
    {
        marked.iter().for_each(|square| scan.keep(square, parity));
        scan.because(|| Reason::Marks { parity, squares: marked.iter().collect() })?;
    }
    GO_ON
}

pub fn ink_census(scan: &mut Scan, _: &mut Views) -> Flow {
    let written = |parity| {
        scan.topology
            .board
            .squares()
            .filter(|&square| scan.position.ink(square).meets(parity))
            .collect()
    };
    census(
        scan,
        [
            scan.constraints.odd | written(Digits::ODD),
            scan.constraints.even | written(Digits::EVEN),
        ],
    )
}

pub fn candidate_census(scan: &mut Scan, _: &mut Views) -> Flow {
    let only = |parity| {
        scan.topology
            .board
            .squares()
            .filter(|&square| scan.position.options(square).is_within(parity))
            .collect()
    };
    census(scan, PARITIES.map(only))
}

fn census(scan: &mut Scan, mut known: [Squares; 2]) -> Flow {
    let topology = scan.topology;
    count_houses(topology.house_sets(), &mut known, |house, full, counted, rest| {
        scan.strike_all(rest.iter(), PARITIES[full]);
        scan.because(|| Reason::Census {
            house,
            parity: PARITIES[full],
            squares: counted.iter().collect(),
        })
    })
}

/// How many squares have a known parity once the census of these odd and even ones has run out.
pub fn settled_by_census(board: &Board, mut known: [Squares; 2]) -> usize {
    let houses: Vec<Squares> =
        board.houses().iter().map(|house| house.squares[..].into()).collect();
    let _ = count_houses(&houses, &mut known, |_, _, _, _| GO_ON);
    (known[0] | known[1]).len()
}

/// Adds to the squares known odd and even until no house tells more.
///
/// `found` gets each house that has all its squares of one parity, those squares, and the rest.
fn count_houses(
    houses: &[Squares],
    known: &mut [Squares; 2],
    mut found: impl FnMut(HouseId, usize, Squares, Squares) -> Flow,
) -> Flow {
    let mut before = None;
    while before != Some(*known) {
        before = Some(*known);
        for (house, &squares) in houses.iter().enumerate() {
            let rest = squares - known[0] - known[1];
            if rest.is_empty() {
                continue;
            }
            let quota = |i: usize| (squares.len() + 1 - i) / 2;
            if let Some(full) = (0..2).find(|&i| (squares & known[i]).len() >= quota(i)) {
                known[1 - full] = known[1 - full] | rest;
                found(house, full, squares & known[full], rest)?;
            }
        }
    }
    GO_ON
}
