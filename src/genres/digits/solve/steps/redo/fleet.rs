//! The reasons that rest on where ships can still lie.

use super::holds;
use crate::genres::digits::grid::{Digits, Squares};
use crate::genres::digits::solve::constraints::fleet::{Berth, Berths};
use crate::genres::digits::solve::steps::{Effect, Reason, Step};
use crate::genres::digits::solve::techniques::scan::Scan;
use crate::genres::digits::solve::{Constraints, Position, Technique};
use crate::puzzle::Square;

/// Every place that is left for a ship, with that ship.
pub fn berths<'a>(constraints: &'a Constraints, position: &Position) -> Vec<(usize, &'a Berth)> {
    let (Some(fleet), Some(mut sea)) = (&constraints.fleet, position.sea.clone()) else {
        return Vec::new();
    };
    fleet.prune(&constraints.topology, position, &mut sea);
    let classes = sea.classes.iter();
    let left = classes.flat_map(|class| class.berths.iter().map(|&berth| (class.ship, berth)));
    left.map(|(ship, berth)| (ship, fleet.berth(ship, berth))).collect()
}

pub(super) fn conclude(step: &Step, scan: &mut Scan) -> Option<()> {
    let (constraints, topology) = (scan.constraints, scan.topology);
    let (fleet, sea) = (constraints.fleet.as_ref()?, scan.position.sea.as_ref()?);
    let (afloat, unknown) = (sea.afloat, sea.unknown);
    let (ship, water) = match (&step.reason, step.technique) {
        (&Reason::House(line), _) => {
            let squares = topology.house_set(line);
            if (squares & afloat).len() == fleet.counts[line] {
                (Squares::NONE, squares)
            } else {
                holds((squares & (afloat | unknown)).len() == fleet.counts[line])?;
                (squares, Squares::NONE)
            }
        }
        (&Reason::Square(square), Technique::ClearWater) => {
            holds(afloat.has(square))?;
            let board = &topology.board;
            let around: Squares = board.around(square).collect();
            (Squares::NONE, around - board.beside(square).collect())
        }
        (&Reason::Square(square), _) => {
            holds(afloat.has(square))?;
            let mut covering = berths(constraints, scan.position);
            covering.retain(|(_, berth)| berth.hull.has(square));
            if covering.len() == 1 {
                moor(scan, fleet, &covering)
            } else {
                scan.keep(square, cargoes(fleet, &covering, square));
                common(&covering)?
            }
        }
        (Reason::Ship { ship, berths: listed }, technique) => {
            let (own, others): (Vec<_>, Vec<_>) =
                berths(constraints, scan.position).into_iter().partition(|left| left.0 == *ship);
            holds(own.len() == listed.len())?;
            match technique {
                Technique::OnlyBerth => moor(scan, fleet, &own),
                Technique::ShipOverlap => common(&own)?,
                _ => {
                    for other in others {
                        if own.iter().all(|&place| fleet.clash(topology, other, place)) {
                            scan.note(Effect::Bar(other.0, other.1.ends()));
                        }
                    }
                    return Some(());
                }
            }
        }
        _ => {
            let left = berths(constraints, scan.position);
            (Squares::NONE, left.iter().fold(unknown, |open, (_, berth)| open - berth.hull))
        }
    };
    (ship & unknown).iter().for_each(|square| scan.note(Effect::Afloat(square)));
    (water & unknown).iter().for_each(|square| scan.note(Effect::Water(square)));
    Some(())
}

/// The digits that ships in these berths put on a square.
fn cargoes(fleet: &Berths, berths: &[(usize, &Berth)], square: Square) -> Digits {
    let cargo = |&(ship, berth): &(usize, &Berth)| {
        Some(fleet.cargo(ship, berth.squares.iter().position(|&other| other == square)?))
    };
    berths.iter().filter_map(cargo).fold(Digits::NONE, |all, digits| all | digits)
}

/// Lays a ship in each berth, and returns the squares that they cover and those that they touch.
fn moor(scan: &mut Scan, fleet: &Berths, berths: &[(usize, &Berth)]) -> (Squares, Squares) {
    let (mut hulls, mut halos) = (Squares::NONE, Squares::NONE);
    for &(ship, berth) in berths {
        scan.note(Effect::Moor(ship, berth.ends()));
        for (at, &square) in berth.squares.iter().enumerate() {
            scan.keep(square, fleet.cargo(ship, at));
        }
        (hulls, halos) = (hulls | berth.hull, halos | berth.halo);
    }
    (hulls, halos)
}

/// The squares that all these berths cover, and those that they all touch.
fn common(berths: &[(usize, &Berth)]) -> Option<(Squares, Squares)> {
    berths.iter().map(|(_, berth)| (berth.hull, berth.halo)).reduce(|a, b| (a.0 & b.0, a.1 & b.1))
}
