//! Every line has the same sum and the same product, whatever signs its cages have.

use arrayvec::ArrayVec;

use super::ways::keep_lanes;
use crate::puzzle::{Digits, Operator, Square, Squares};
use crate::solve::bands::Band;
use crate::solve::desk::{Desk, Flow, GO_ON, Views};
use crate::solve::fillings::Arithmetic;
use crate::solve::lanes::Lanes;
use crate::solve::step::Reason;

/// The most pieces of unknown value that a person weighs against each other, in one line and in several.
const LOOSE_IN_LINE: usize = 3;
const LOOSE_IN_BLOCK: usize = 4;
const MOST_LINES: usize = 3;

/// A piece that could make more values than this is of no help.
const MOST_VALUES: usize = 24;

pub fn line_sum(desk: &mut Desk, _: &mut Views) -> Flow {
    over_bands(desk, Operator::Add, 1, LOOSE_IN_LINE)
}

pub fn line_product(desk: &mut Desk, _: &mut Views) -> Flow {
    over_bands(desk, Operator::Multiply, 1, LOOSE_IN_LINE)
}

pub fn block_sum(desk: &mut Desk, _: &mut Views) -> Flow {
    over_bands(desk, Operator::Add, MOST_LINES, LOOSE_IN_BLOCK)
}

/// The squares that a band has of one cage, or one square that is in no cage.
struct Piece {
    /// The cage and the piece's lanes in it, unless the piece has just one empty square.
    cage: Option<(usize, Lanes)>,
    /// Its first empty square.
    square: Square,
    /// What its empty squares can make.
    values: ArrayVec<u64, MOST_VALUES>,
    /// Which of those values, a bit for each, fit with the other pieces.
    fitting: u32,
}

#[inline]
fn measure(operator: Operator, digits: impl Iterator<Item = u8>) -> u64 {
    let values = digits.map(u64::from);
    if operator == Operator::Add { values.sum() } else { values.product() }
}

/// What is left of a total without one value, if that value can be part of it.
#[inline]
fn without(operator: Operator, total: u64, value: u64) -> Option<u64> {
    if operator == Operator::Add {
        total.checked_sub(value)
    } else {
        total.is_multiple_of(value).then(|| total / value)
    }
}

fn over_bands(desk: &mut Desk, operator: Operator, most_lines: usize, most_loose: usize) -> Flow {
    let mut owners = vec![None; desk.topology.square_count];
    for (id, tally) in desk.rules.tallies.iter().enumerate() {
        if matches!(tally.arithmetic(), Arithmetic::Cage(..)) {
            tally.squares.iter().for_each(|square| owners[square.index()] = Some(id));
        }
    }
    for band in desk.topology.bands().list.iter().take_while(|band| band.houses.len() <= most_lines)
    {
        let mut pieces = ArrayVec::new();
        if let Some(rest) = loose_pieces(desk, &owners, band, operator, most_loose, &mut pieces) {
            if !fit(operator, &mut pieces, rest) {
                return desk.contradiction();
            }
            conclude(desk, band, operator, &pieces, rest)?;
        }
    }
    GO_ON
}

/// Lists the pieces whose value is open and returns what they make together, unless they are too many.
fn loose_pieces(
    desk: &Desk,
    owners: &[Option<usize>],
    band: &Band,
    operator: Operator,
    most: usize,
    pieces: &mut ArrayVec<Piece, LOOSE_IN_BLOCK>,
) -> Option<u64> {
    let (topology, position) = (desk.topology, &*desk.position);
    let counts = |square: Square| band.squares.has(square) && !position.is_written(square);
    // Lone squares are cheap to count, and usually settle that there are too many pieces.
    let mut groups = ArrayVec::<(usize, Square), 32>::new();
    let mut lone = ArrayVec::<Square, LOOSE_IN_BLOCK>::new();
    for &square in band
        .houses
        .iter()
        .flat_map(|&line| topology.house(line))
        .filter(|&&square| !position.is_written(square))
    {
        let shared = owners[square.index()].filter(|&id| {
            desk.rules.tallies[id].squares.iter().any(|&other| other != square && counts(other))
        });
        match shared {
            Some(id) if groups.iter().any(|group| group.0 == id) => {}
            Some(id) => groups.push((id, square)),
            None if lone.len() == most => return None,
            None => lone.push(square),
        }
    }
    for square in lone {
        pieces.push(Piece {
            cage: None,
            square,
            values: position.pencil(square).iter().map(u64::from).collect(),
            fitting: 0,
        });
    }

    let mut rest = measure(
        operator,
        band.houses.iter().flat_map(|&line| (topology.digits - position.house_ink(line)).iter()),
    );
    for (id, square) in groups {
        let tally = &desk.rules.tallies[id];
        let lanes = tally.lanes_where(counts);
        let (mut values, mut overflow) = (ArrayVec::new(), false);
        let listed = tally.ways(tally.options(position), |way| {
            let value = measure(operator, (way & lanes).digits());
            overflow |= !values.contains(&value) && values.try_push(value).is_err();
        });
        match values[..] {
            _ if !listed || overflow => return None,
            [known] => rest = without(operator, rest, known)?,
            _ if pieces.len() == most => return None,
            _ => pieces.push(Piece { cage: Some((id, lanes)), square, values, fitting: 0 }),
        }
    }
    (!pieces.is_empty()).then_some(rest)
}

/// Marks the values with which the pieces can make `total`, and says whether they can at all.
fn fit(operator: Operator, pieces: &mut [Piece], total: u64) -> bool {
    let Some((first, later)) = pieces.split_first_mut() else { return false };
    let mut fitting = 0;
    for (i, &value) in first.values.iter().enumerate() {
        let fits = if later.is_empty() {
            value == total
        } else {
            without(operator, total, value).is_some_and(|rest| fit(operator, later, rest))
        };
        fitting |= u32::from(fits) << i;
    }
    first.fitting |= fitting;
    fitting != 0
}

fn conclude(desk: &mut Desk, band: &Band, operator: Operator, pieces: &[Piece], rest: u64) -> Flow {
    let tallies = &desk.rules.tallies;
    let squares_of = |piece: &Piece| -> Squares {
        match piece.cage {
            Some((id, lanes)) => tallies[id].squares_with(lanes, Digits::ANY).collect(),
            None => [piece.square].into_iter().collect(),
        }
    };
    for piece in pieces.iter().filter(|piece| piece.fitting != (1 << piece.values.len()) - 1) {
        let fitting = piece.values.iter().enumerate().filter(|(i, _)| piece.fitting >> i & 1 != 0);
        let mut values: ArrayVec<u64, MOST_VALUES> = fitting.map(|(_, &value)| value).collect();
        if let Some((id, lanes)) = piece.cage {
            let (tally, mut support) = (&tallies[id], Lanes::NONE);
            let listed = tally.ways(tally.options(desk.position), |way| {
                if values.contains(&measure(operator, (way & lanes).digits())) {
                    support |= way;
                }
            });
            if listed {
                keep_lanes(desk, tally, support);
            }
        } else {
            desk.keep(piece.square, values.iter().map(|&value| value as u8).collect());
        }
        desk.because(|| {
            values.sort_unstable();
            let part = squares_of(piece);
            let others =
                pieces.iter().map(squares_of).fold(Squares::NONE, |all, squares| all | squares)
                    - part;
            Reason::LineTotal {
                lines: band.houses.clone(),
                part: part.iter().collect(),
                others: others.iter().collect(),
                rest,
                values: values.to_vec(),
            }
        })?;
    }
    GO_ON
}
