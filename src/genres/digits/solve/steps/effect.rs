//! What a step changes, and making or unmaking that change.

use crate::genres::digits::grid::{Digits, Squares};
use crate::genres::digits::solve::constraints::fleet::{Berths, Sea};
use crate::genres::digits::solve::{Constraints, Position};
use crate::puzzle::Square;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Write(Square, u8),
    Strike(Square, Digits),
    /// The square is part of a ship.
    Afloat(Square),
    Water(Square),
    /// The ship with this place in the fleet's list is found, between these ends.
    Moor(usize, [Square; 2]),
    /// That ship does not lie between these ends.
    Bar(usize, [Square; 2]),
}

impl Effect {
    /// The square that it changes, unless it is about a whole ship.
    pub fn square(self) -> Option<Square> {
        match self {
            Effect::Write(square, _)
            | Effect::Strike(square, _)
            | Effect::Afloat(square)
            | Effect::Water(square) => Some(square),
            Effect::Moor(..) | Effect::Bar(..) => None,
        }
    }

    /// Whether it is part of the answer, and not just a note on the way there.
    pub fn is_found(self) -> bool {
        matches!(self, Effect::Write(..) | Effect::Afloat(_))
    }

    pub fn apply(self, constraints: &Constraints, position: &mut Position) {
        match self {
            Effect::Write(square, digit) => {
                position.write(&constraints.topology, square, Digits::only(digit))
            }
            Effect::Strike(square, digits) => drop(position.strike(square, digits)),
            _ => self.chart(constraints, position, true),
        }
    }

    /// Takes back anything but a written digit. What written digits rule out stays out.
    pub fn undo(self, constraints: &Constraints, position: &mut Position) {
        match self {
            Effect::Write(..) => unreachable!("ink is not rubbed out"),
            Effect::Strike(square, digits) => {
                position.restore(&constraints.topology, square, digits)
            }
            _ => self.chart(constraints, position, false),
        }
    }

    fn chart(self, constraints: &Constraints, position: &mut Position, is_so: bool) {
        let (Some(fleet), Some(sea)) = (&constraints.fleet, &mut position.sea) else { return };
        let set = |all: &mut Squares, some: Squares| {
            *all = if is_so { *all | some } else { *all - some };
        };
        let class = |sea: &Sea, ship| sea.classes.iter().position(|class| class.ship == ship);
        match self {
            Effect::Afloat(square) => set(&mut sea.afloat, [square].into_iter().collect()),
            Effect::Water(square) => set(&mut sea.water, [square].into_iter().collect()),
            Effect::Moor(ship, ends) => {
                set(&mut sea.moored, fleet.berth(ship, fleet.between(ship, ends)).hull);
                if let Some(class) = class(sea, ship).map(|at| &mut sea.classes[at]) {
                    class.left = if is_so { class.left - 1 } else { class.left + 1 };
                }
            }
            Effect::Bar(ship, ends) => {
                if let Some(at) = class(sea, ship) {
                    bar(fleet, &mut sea.classes[at].berths, ship, ends, is_so);
                }
            }
            Effect::Write(..) | Effect::Strike(..) => {}
        }
        sea.unknown = constraints.board().squares().collect::<Squares>() - sea.afloat - sea.water;
    }
}

fn bar(fleet: &Berths, berths: &mut Vec<u8>, ship: usize, ends: [Square; 2], is_barred: bool) {
    let berth = fleet.between(ship, ends);
    match (berths.binary_search(&berth), is_barred) {
        (Ok(at), true) => drop(berths.remove(at)),
        (Err(at), false) => berths.insert(at, berth),
        _ => {}
    }
}
