//! Marks between two squares, such as dots, and the borders that have none.

use arrayvec::ArrayVec;

use super::scan::{Flow, GO_ON, Scan, Views};
use super::ways::{keep_lanes, list};
use crate::genres::digits::grid::{ClueKind, Digits};
use crate::genres::digits::solve::constraints::Arithmetic;
use crate::genres::digits::solve::constraints::lanes::Lanes;
use crate::genres::digits::solve::steps::Reason;
use crate::genres::digits::solve::{Position, Technique};
use crate::puzzle::Square;

pub fn dot_neighbour(scan: &mut Scan, _: &mut Views) -> Flow {
    neighbours(scan, Technique::DotNeighbour, ClueKind::Dot)
}

pub fn pair_neighbour(scan: &mut Scan, _: &mut Views) -> Flow {
    neighbours(scan, Technique::PairNeighbour, ClueKind::Pair)
}

pub fn dot_pair(scan: &mut Scan, _: &mut Views) -> Flow {
    list(scan, Technique::DotPair)
}

pub fn pair_match(scan: &mut Scan, _: &mut Views) -> Flow {
    list(scan, Technique::PairMatch)
}

pub fn bare_border(scan: &mut Scan, _: &mut Views) -> Flow {
    borders(scan, ClueKind::Dot, Position::pencil)
}

pub fn plain_border(scan: &mut Scan, _: &mut Views) -> Flow {
    borders(scan, ClueKind::Pair, Position::pencil)
}

/// The most places of a digit that a person holds in mind for this.
const MOST_PLACES: usize = 3;

pub fn hemmed_in(scan: &mut Scan, views: &mut Views) -> Flow {
    let topology = scan.topology;
    for (house, of_digit) in views.places(scan).iter().enumerate() {
        for (digit, &spots) in
            (1..).zip(of_digit).filter(|(_, spots)| (2..=MOST_PLACES).contains(&spots.len()))
        {
            let places: ArrayVec<Square, MOST_PLACES> = topology.at(house, spots).collect();
            hem(scan, &places, digit);
            scan.because(|| Reason::Hemmed { house, digit, squares: places.to_vec() })?;
        }
    }
    GO_ON
}

/// Strikes what a digit rules out across plain borders, in whichever of some places it stands.
pub fn hem(scan: &mut Scan, places: &[Square], digit: u8) {
    let (constraints, digit) = (scan.constraints, Digits::only(digit));
    for square in constraints.bare_neighbours(places[0]).iter().map(|it| it.0).chain([places[0]]) {
        let mut barred = scan.position.options(square) - digit;
        for &place in places.iter().filter(|&&place| place != square) {
            if barred.is_empty() {
                break;
            }
            let between = constraints.bare_neighbours(place).iter().filter(|it| it.0 == square);
            barred &= between.fold(Digits::NONE, |all, it| all | it.1.barred_by(digit));
        }
        scan.strike(square, barred);
    }
}

#[inline]
fn neighbours(scan: &mut Scan, technique: Technique, kind: ClueKind) -> Flow {
    let all = Lanes::repeat(scan.topology.digits);
    list(scan, technique)?;
    for (id, tally) in scan.woken() {
        if let Arithmetic::Pair(relation) = tally.arithmetic()
            && relation.kind == kind
            && relation.rules_out_at_sight
            && tally.options(scan.position) != tally.at_rest.get()
        {
            keep_lanes(scan, tally, tally.support(all));
            scan.because(|| Reason::Tally(id))?;
        }
    }
    borders(scan, kind, Position::ink)
}

fn borders(scan: &mut Scan, kind: ClueKind, known: impl Fn(&Position, Square) -> Digits) -> Flow {
    for &([a, b], relation) in scan.constraints.bare_borders.iter().filter(|it| it.1.kind == kind) {
        for [from, to] in [[a, b], [b, a]] {
            let barred = relation.barred_by(known(scan.position, from));
            if barred.meets(scan.position.options(to)) {
                scan.strike(to, barred);
                scan.because(|| Reason::Border([from, to], relation))?;
            }
        }
    }
    GO_ON
}
