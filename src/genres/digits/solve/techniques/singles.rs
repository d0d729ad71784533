//! Singles: a square with one candidate, or a digit with one place in a house.

use std::hint::select_unpredictable;
use std::ops::Range;

use crate::genres::digits::grid::Digits;
use crate::genres::digits::solve::Technique;
use crate::genres::digits::solve::state::census::{Census, Censuses};
use crate::genres::digits::solve::state::position::Position;
use crate::genres::digits::solve::state::topology::{HouseId, Topology};
use crate::genres::digits::solve::steps::{Effect, Reason, Step};
use crate::genres::digits::solve::techniques::scan::{Flow, GO_ON, Scan, Views};
use crate::puzzle::{Level, Square};

#[inline]
pub fn place_of(position: &Position, squares: &[Square], digit: u8) -> Option<Square> {
    squares.iter().copied().find(|&square| position.pencil(square).has(digit))
}

pub fn hidden_single(scan: &mut Scan, views: &mut Views) -> Flow {
    let topology = scan.topology;
    let census = &mut views.census;
    census.take(topology, scan.position);
    for (chunk, (first, houses)) in topology.house_chunks().enumerate() {
        let (once, lonely) = (&census.once[chunk], &census.lonely[chunk]);
        let (ink, all) = (&scan.position.house_inks()[chunk], topology.digits);
        if Digits::sieve(|at| once[at] | ink[at] != all).meets(houses) {
            return scan.contradiction();
        }
        for at in (Digits::sieve(|at| !lonely[at].is_empty()) & houses).indexes() {
            let house = first + at;
            // An earlier house may have had the same single.
            for digit in (lonely[at] - scan.position.house_ink(house)).iter() {
                let Some(square) = place_of(scan.position, topology.house(house), digit) else {
                    return scan.contradiction();
                };
                scan.write(square, digit);
                scan.because(|| Reason::House(house))?;
            }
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

impl Sighting {
    /// How a single of this house is spotted.
    #[inline]
    pub fn in_house(topology: &Topology, position: &Position, house: HouseId) -> Sighting {
        let is_open = (topology.digits - position.house_ink(house)).is_open();
        let place = select_unpredictable(
            topology.boxes.contains(&house),
            Sighting::InBox,
            Sighting::InLine,
        );
        select_unpredictable(is_open, place, Sighting::LastSquare)
    }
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
    (
        Sighting::in_house(topology, position, house),
        if with_hidden {
            Census::of(position, topology.house(house)).lonely()
        } else {
            Digits::NONE
        },
    )
}

/// Writes the single that is easiest to see, if there is one. Hidden ones need room for a census.
pub fn write_easiest(
    topology: &Topology,
    position: &mut Position,
    census: Option<&mut Censuses>,
) -> Option<Step> {
    let houses = 0..topology.house_count();
    let missing = |house| topology.digits - position.house_ink(house);
    let single = |technique, house, digits: Digits| {
        let digit = digits.iter().next()?;
        let square = place_of(position, topology.house(house), digit)?;
        Some((technique, square, digit, Reason::House(house)))
    };
    let last = houses.clone().find(|&house| missing(house).len() == 1);
    let last = last.and_then(|house| single(Technique::LastSquare, house, missing(house)));
    let hidden = last.or_else(|| {
        let census = census?;
        census.take(topology, position);
        let lonely = &census.lonely.as_flattened()[houses];
        let first = |among: Range<HouseId>| among.into_iter().find(|&at| !lonely[at].is_empty());
        let house = first(topology.boxes.clone()).or_else(|| first(0..lonely.len()))?;
        single(Technique::HiddenSingle, house, lonely[house])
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
