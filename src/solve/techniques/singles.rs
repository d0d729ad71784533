//! Singles: a square with one candidate, or a digit with one place in a house.

use crate::puzzle::{Digits, Level, Square};
use crate::solve::Technique;
use crate::solve::state::position::Position;
use crate::solve::state::topology::{HouseId, Topology};
use crate::solve::steps::{Effect, Reason, Step};
use crate::solve::techniques::scan::{Flow, GO_ON, Scan, Views};

/// The candidates that these squares have at all, and those that just one of them has.
#[inline]
fn survey(position: &Position, squares: &[Square]) -> (Digits, Digits) {
    let count = |(once, twice): (Digits, Digits), &square| {
        let pencil = position.pencil(square);
        (once | pencil, twice | (once & pencil))
    };
    let none = (Digits::NONE, Digits::NONE);
    // A third of a classic's time goes here, and a known length lets the compiler unroll the loop.
    let (once, twice) = match <&[Square; 9]>::try_from(squares) {
        Ok(nine) => nine.iter().fold(none, count),
        Err(_) => squares.iter().fold(none, count),
    };
    (once, once - twice)
}

#[inline]
pub fn place_of(position: &Position, squares: &[Square], digit: u8) -> Option<Square> {
    squares.iter().copied().find(|&square| position.pencil(square).has(digit))
}

pub fn hidden_single(scan: &mut Scan, _: &mut Views) -> Flow {
    let topology = scan.topology;
    for (house, squares) in topology.houses() {
        if scan.position.house_ink(house) == topology.digits {
            continue;
        }
        let (present, lonely) = survey(scan.position, squares);
        if present | scan.position.house_ink(house) != topology.digits {
            return scan.contradiction();
        }
        for digit in lonely.iter() {
            let Some(square) = place_of(scan.position, squares, digit) else {
                return scan.contradiction();
            };
            scan.write(square, digit);
            scan.because(|| Reason::House(house))?;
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
