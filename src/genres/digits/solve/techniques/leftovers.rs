//! The law of leftovers: a band of lines and as many regions hold the same digits.

use crate::genres::digits::grid::{Digits, HouseKind, Squares};
use crate::genres::digits::solve::steps::Reason;
use crate::genres::digits::solve::techniques::scan::{Flow, GO_ON, Scan, Views};

/// The most squares on each side that a person compares.
const MOST_SQUARES: usize = 4;

pub fn leftovers(scan: &mut Scan, _: &mut Views) -> Flow {
    let (topology, size) = (scan.topology, scan.topology.size);
    let regions = || {
        (0..topology.house_count())
            .filter(|&house| topology.board.houses()[house].kind == HouseKind::Region)
    };
    for first_line in [0, size] {
        let mut band = Squares::NONE;
        // Cuts from one edge are enough: the band on the other side has the same leftovers.
        for count in 1..size {
            band = band | topology.house_set(first_line + count - 1);
            let mostly_inside = regions()
                .map(|region| topology.house_set(region))
                .filter(|&region| 2 * (region & band).len() > size);
            let covered = mostly_inside.fold(Squares::NONE, |all, region| all | region);
            let (inside, outside) = (band - covered, covered - band);
            if inside.len() != outside.len() || inside.len() > MOST_SQUARES {
                continue;
            }
            match_sides(scan, inside, outside);
            scan.because(|| Reason::Leftovers {
                lines: (first_line..first_line + count).collect(),
                inside: inside.iter().collect(),
                outside: outside.iter().collect(),
            })?;
        }
    }
    GO_ON
}

/// Narrows two sets of squares that hold the same digits.
pub fn match_sides(scan: &mut Scan, inside: Squares, outside: Squares) {
    let options = |side: Squares| {
        side.iter().fold(Digits::NONE, |all, square| all | scan.position.options(square))
    };
    let shared = options(inside) & options(outside);
    (inside | outside).iter().for_each(|square| scan.keep(square, shared));
    for (side, other) in [(inside, outside), (outside, inside)] {
        match_written(scan, side, other);
    }
}

/// A digit written on one side goes in the only square of the other that can take it.
fn match_written(scan: &mut Scan, side: Squares, other: Squares) {
    for written in side.iter() {
        let digit = scan.position.ink(written);
        let mut takers = other.iter().filter(|&square| scan.position.options(square).meets(digit));
        if let (Some(only), None) = (takers.next(), takers.next()) {
            scan.keep(only, digit);
        }
    }
}
