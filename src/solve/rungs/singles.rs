//! Singles: a square with one candidate, or a digit with one place in a house.

use crate::puzzle::{Digits, HouseKind, Square};
use crate::solve::Technique;
use crate::solve::desk::{Desk, Flow, GO_ON, Views};
use crate::solve::position::Position;
use crate::solve::step::Reason;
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
fn place_of(position: &Position, squares: &[Square], digit: u8) -> Option<Square> {
    squares.iter().copied().find(|&square| position.pencil(square).has(digit))
}

pub fn hidden_single(desk: &mut Desk, _: &mut Views) -> Flow {
    let topology = desk.topology;
    for (house, squares) in topology.houses() {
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

/// How many singles of each kind a position offers. A square counts once for each way to find it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Offers {
    pub last_squares: u32,
    pub in_boxes: u32,
    pub in_lines: u32,
    pub naked: u32,
}

/// A square that can be written now.
pub struct Single {
    pub technique: Technique,
    pub square: Square,
    pub digit: u8,
    pub reason: Reason,
}

/// Counts the singles on offer, and picks the one that is easiest to see.
pub fn easiest(
    topology: &Topology,
    position: &Position,
    with_hidden: bool,
) -> (Offers, Option<Single>) {
    let mut offers = Offers::default();
    let mut best: [Option<(HouseId, Digits)>; 3] = [None; 3];
    for ((house, squares), listed) in topology.houses().zip(topology.board.houses()) {
        let missing = topology.digits - position.house_ink(house);
        if missing.is_empty() || (missing.is_open() && !with_hidden) {
            continue;
        }
        let (_, lonely) = survey(position, squares);
        if !lonely.is_empty() {
            let (rank, count) = match listed.kind {
                _ if !missing.is_open() => (0, &mut offers.last_squares),
                HouseKind::Box | HouseKind::Region => (1, &mut offers.in_boxes),
                _ => (2, &mut offers.in_lines),
            };
            *count += lonely.len() as u32;
            best[rank].get_or_insert((house, lonely));
        }
    }
    let mut naked = None;
    position.for_each_settled(topology, |square| {
        offers.naked += 1;
        naked.get_or_insert(square);
    });

    let hidden = best.iter().flatten().next().and_then(|&(house, lonely)| {
        let technique =
            if best[0].is_some() { Technique::LastSquare } else { Technique::HiddenSingle };
        let digit = lonely.lowest();
        let square = place_of(position, topology.house(house), digit)?;
        Some(Single { technique, square, digit, reason: Reason::House(house) })
    });
    let naked = naked.and_then(|square| {
        let digit = position.pencil(square).iter().next()?;
        Some(Single {
            technique: Technique::NakedSingle,
            square,
            digit,
            reason: Reason::Square(square),
        })
    });
    (offers, hidden.or(naked))
}
