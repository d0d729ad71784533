//! Singles: a square with one candidate, or a digit with one place in a house.

use crate::puzzle::{Digits, Level, Square};
use crate::solve::Technique;
use crate::solve::desk::{Desk, Flow, GO_ON, Views};
use crate::solve::position::Position;
use crate::solve::step::{Effect, Reason, Step};
use crate::solve::topology::{HouseId, Topology};

/// The candidates that these squares have at all, and those that just one of them has.
#[inline]
fn survey(position: &Position, squares: &[Square]) -> (Digits, Digits) {
    let (mut once, mut twice) = (Digits::NONE, Digits::NONE);
    for &square in squares {
        let pencil = position.pencil(square);
        twice |= once & pencil;
        once |= pencil;
    }
    (once, once - twice)
}

#[inline]
pub fn place_of(position: &Position, squares: &[Square], digit: u8) -> Option<Square> {
    squares.iter().copied().find(|&square| position.pencil(square).has(digit))
}

pub fn hidden_single(desk: &mut Desk, _: &mut Views) -> Flow {
    let topology = desk.topology;
    for (house, squares) in topology.houses() {
        if desk.position.house_ink(house) == topology.digits {
            continue;
        }
        let (present, lonely) = survey(desk.position, squares);
        if present | desk.position.house_ink(house) != topology.digits {
            return desk.contradiction();
        }
        for digit in lonely.iter() {
            let Some(square) = place_of(desk.position, squares, digit) else {
                return desk.contradiction();
            };
            desk.write(square, digit);
            desk.because(|| Reason::House(house))?;
        }
    }
    GO_ON
}

/// The ways to spot a single, the easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sighting {
    LastSquare,
    InBox,
    InLine,
    Naked,
}

/// The digits that have one place left in a house, and how a person would spot them.
#[inline]
pub fn lonely_digits(
    topology: &Topology,
    position: &Position,
    house: HouseId,
    with_hidden: bool,
) -> (Sighting, Digits) {
    let missing = topology.digits - position.house_ink(house);
    if !missing.is_open() {
        return (Sighting::LastSquare, missing);
    }
    let sighting = if topology.boxes.contains(&house) { Sighting::InBox } else { Sighting::InLine };
    (sighting, if with_hidden { survey(position, topology.house(house)).1 } else { Digits::NONE })
}

/// Writes the single that is easiest to see, if there is one.
pub fn write_easiest(
    topology: &Topology,
    position: &mut Position,
    with_hidden: bool,
) -> Option<Step> {
    let houses = 0..topology.house_count();
    let nearly_full =
        houses.clone().find(|&house| (topology.digits - position.house_ink(house)).len() == 1);
    let lines = houses.filter(|house| !topology.boxes.contains(house));
    let hidden =
        nearly_full.into_iter().chain(topology.boxes.clone()).chain(lines).find_map(|house| {
            let (sighting, lonely) = lonely_digits(topology, position, house, with_hidden);
            let technique = if sighting == Sighting::LastSquare {
                Technique::LastSquare
            } else {
                Technique::HiddenSingle
            };
            let digit = lonely.iter().next()?;
            Some((
                technique,
                place_of(position, topology.house(house), digit)?,
                digit,
                Reason::House(house),
            ))
        });
    let (technique, square, digit, reason) = hidden.or_else(|| {
        let square = position.settled(topology).next()?;
        Some((
            Technique::NakedSingle,
            square,
            position.pencil(square).iter().next()?,
            Reason::Square(square),
        ))
    })?;
    position.write(topology, square, Digits::only(digit));
    Some(Step {
        technique,
        level: Level::Easy,
        reason,
        effects: vec![Effect::Write(square, digit)],
    })
}
