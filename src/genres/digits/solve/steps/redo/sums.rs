//! The ways that are left to fill a clue, or the squares that a total leaves over.

use super::{cover, holds};
use crate::genres::digits::grid::{Digits, Squares};
use crate::genres::digits::solve::constraints::lanes::Lanes;
use crate::genres::digits::solve::constraints::{Arithmetic, Tally};
use crate::genres::digits::solve::steps::{Known, Objection, Reason, Step};
use crate::genres::digits::solve::techniques::corners;
use crate::genres::digits::solve::techniques::line_totals::MOST_TOTALS;
use crate::genres::digits::solve::techniques::scan::Scan;
use crate::genres::digits::solve::techniques::ways::{keep_lanes, lists};
use crate::genres::digits::solve::{Constraints, Position, Technique};
use crate::puzzle::{Operator, Square};

pub(super) fn conclude(step: &Step, reason: &mut Reason, scan: &mut Scan) -> Option<()> {
    let constraints = scan.constraints;
    match reason {
        Reason::Tally(id) => {
            let tally = &constraints.tallies[*id];
            let options = tally.options(scan.position);
            let left = match step.technique {
                technique if technique.reads_bounds() => tally.bounds(options),
                technique if lists(technique, tally, options) => tally.support(options),
                Technique::LargeCage | Technique::LongArrow => tally.support(options),
                // Between two empty squares these rungs know only what a mark shows at sight.
                Technique::DotNeighbour | Technique::PairNeighbour => {
                    tally.support(Lanes::repeat(scan.topology.digits))
                }
                _ => return None,
            };
            keep_lanes(scan, tally, left);
        }
        Reason::Forced { tally, digit, squares } => {
            let tally = &constraints.tallies[*tally];
            *squares = force(step, scan, tally, &ways(tally, scan.position)?, *digit)?;
        }
        Reason::Clash { tally, objections, forced } => {
            let left = unopposed(constraints, scan.position, *tally, objections)?;
            let tally = &constraints.tallies[*tally];
            match forced {
                Some((digit, squares)) => *squares = force(step, scan, tally, &left, *digit)?,
                None => keep_lanes(scan, tally, Lanes::merge(left.into_iter())),
            }
        }
        &mut Reason::Corners(squares) => {
            holds(squares.iter().all(|&square| corners::is_corner(scan.position, square)))?;
            let support =
                Lanes::merge(corners::ways(constraints, scan.position, squares).into_iter());
            squares
                .iter()
                .zip(support.iter())
                .for_each(|(&square, digits)| scan.keep(square, digits));
        }
        Reason::Balance { inside, outside, total, .. }
        | Reason::Area { inside, outside, total, .. } => {
            let ways = balanced(constraints, scan.position, inside, outside, *total);
            let support = Lanes::merge(ways.into_iter());
            let squares = inside.iter().chain(outside.iter());
            squares.zip(support.iter()).for_each(|(&square, digits)| scan.keep(square, digits));
        }
        Reason::LineTotal { operator, known, part, others, rest, values, .. } => {
            let totals = |piece: &[Square]| totals(constraints, scan.position, *operator, piece);
            holds(known.iter().all(|piece| {
                is_printed(constraints, *operator, piece)
                    || totals(&piece.squares).is_some_and(|totals| totals == [piece.total])
            }))?;
            let mut wanted = vec![*rest];
            for piece in pieces(constraints, others) {
                wanted = without(*operator, &wanted, &totals(&piece)?);
            }
            *values = totals(part)?.into_iter().filter(|total| wanted.contains(total)).collect();
            match part[..] {
                [square] => scan.keep(square, values.iter().map(|&value| value as u8).collect()),
                _ => {
                    let tally = &constraints.tallies[cage_of(constraints, part[0])?];
                    let left = making(tally, scan.position, *operator, part, values)?;
                    keep_lanes(scan, tally, Lanes::merge(left.into_iter()));
                }
            }
        }
        _ => return None,
    }
    Some(())
}

pub fn ways(tally: &Tally, position: &Position) -> Option<Vec<Lanes>> {
    Some(tally.ways(tally.options(position))?.to_vec())
}

/// Strikes a digit that all these ways put in sight of the step's squares, and returns its places.
fn force(
    step: &Step,
    scan: &mut Scan,
    tally: &Tally,
    ways: &[Lanes],
    digit: u8,
) -> Option<Vec<Square>> {
    let in_sight = scan.topology.seeing_all(step.strikes().map(|(square, _)| square));
    let lanes = tally.lanes_where(|square| in_sight.has(square));
    // A way that is a combination may leave open which of its squares has the digit.
    holds(ways.iter().all(|&way| {
        (way & lanes).union().has(digit)
            && !(tally.distinct && way.without(lanes).union().has(digit))
    }))?;
    let support = Lanes::merge(ways.iter().copied()) & lanes;
    let places: Vec<Square> = tally.squares_with(support, Digits::only(digit)).collect();
    cover(scan, places.iter().copied(), digit);
    Some(places)
}

/// The ways to fill a tally that some objections leave, if those all hold.
pub fn unopposed(
    constraints: &Constraints,
    position: &Position,
    id: usize,
    objections: &[Objection],
) -> Option<Vec<Lanes>> {
    let (topology, tally) = (&constraints.topology, &constraints.tallies[id]);
    let part = |tally: &Tally, house| tally.overlaps(topology).find(|part| part.house == house);
    let mut left = ways(tally, position)?;
    for &objection in objections {
        let (house, digits) = match objection {
            Objection::Starves { house, digits, square } => {
                holds(position.pencil(square).is_within(digits))?;
                (house, digits)
            }
            Objection::Blocks { house, digits, tally: rival } => {
                let rival = &constraints.tallies[rival];
                let share = part(rival, house)?;
                holds(ways(rival, position)?.iter().all(|&way| share.sure(way).meets(digits)))?;
                (house, digits)
            }
            Objection::Lacks { house, digit } => {
                let others = topology.house_set(house) - Squares::from(&tally.squares[..]);
                holds(others.iter().all(|square| !position.options(square).has(digit)))?;
                let lanes = part(tally, house)?.lanes;
                left.retain(|&way| (way & lanes).union().has(digit));
                continue;
            }
        };
        let share = part(tally, house)?;
        left.retain(|&way| !digits.is_within(share.sure(way)));
    }
    Some(left)
}

/// The ways in which the squares inside, less those outside, make a total: a lane for each.
pub fn balanced(
    constraints: &Constraints,
    position: &Position,
    inside: &[Square],
    outside: &[Square],
    total: i64,
) -> Vec<Lanes> {
    let squares = [inside, outside].concat();
    let differ = |a: Square, b: Square| {
        let has_both = |cage: &Tally| cage.squares.contains(&a) && cage.squares.contains(&b);
        constraints.topology.sees(a, b)
            || constraints.tallies.iter().any(|cage| cage.distinct && has_both(cage))
    };
    let mut ways = vec![(Lanes::NONE, total)];
    for (lane, &square) in squares.iter().enumerate() {
        let rivals: Vec<usize> = (0..lane).filter(|&i| differ(squares[i], square)).collect();
        let sign = if lane < inside.len() { 1 } else { -1 };
        let extend = |(way, left): (Lanes, i64)| {
            let free = rivals.iter().fold(position.pencil(square), |free, &i| free - way.get(i));
            free.iter().map(move |digit| {
                (way.with(lane, Digits::only(digit)), left - sign * i64::from(digit))
            })
        };
        let is_last = lane + 1 == squares.len();
        ways = ways.into_iter().flat_map(extend).filter(|way| !is_last || way.1 == 0).collect();
    }
    ways.into_iter().map(|(way, _)| way).collect()
}

pub fn cage_of(constraints: &Constraints, square: Square) -> Option<usize> {
    let is_its = |tally: &Tally| {
        matches!(tally.arithmetic(), Arithmetic::Cage(..)) && tally.squares.contains(&square)
    };
    constraints.tallies.iter().position(is_its)
}

/// Whether a piece is a whole cage with the line's own operator, which shows its total.
pub fn is_printed(constraints: &Constraints, operator: Operator, piece: &Known) -> bool {
    let cage = &constraints.tallies[piece.tally];
    piece.squares.len() == cage.squares.len() && cage.operator() == Some(operator)
}

/// Squares, grouped by their cages.
pub fn pieces(constraints: &Constraints, squares: &[Square]) -> Vec<Vec<Square>> {
    let mut pieces: Vec<Vec<Square>> = Vec::new();
    for &square in squares {
        let cage = cage_of(constraints, square);
        match pieces
            .iter_mut()
            .find(|piece| cage.is_some() && cage_of(constraints, piece[0]) == cage)
        {
            Some(piece) => piece.push(square),
            None => pieces.push(vec![square]),
        }
    }
    pieces
}

fn total(tally: &Tally, way: Lanes, operator: Operator, piece: &[Square]) -> u32 {
    let lanes = tally.squares.iter().zip(way.iter()).filter(|(square, _)| piece.contains(square));
    let digits = lanes.map(|(_, digit)| u32::from(digit.highest()));
    if operator == Operator::Add { digits.sum() } else { digits.product() }
}

/// What a square, or some squares of one cage, can make, the least first, unless that is too much.
pub fn totals(
    constraints: &Constraints,
    position: &Position,
    operator: Operator,
    piece: &[Square],
) -> Option<Vec<u32>> {
    if let [square] = *piece {
        return Some(position.pencil(square).iter().map(u32::from).collect());
    }
    let tally = &constraints.tallies[cage_of(constraints, piece[0])?];
    let ways = ways(tally, position)?.into_iter();
    let totals = sorted(ways.map(|way| total(tally, way, operator, piece)));
    (totals.len() <= MOST_TOTALS).then_some(totals)
}

/// The ways to fill a cage in which some of its squares make one of these totals.
pub fn making(
    tally: &Tally,
    position: &Position,
    operator: Operator,
    piece: &[Square],
    totals: &[u32],
) -> Option<Vec<Lanes>> {
    let mut left = ways(tally, position)?;
    left.retain(|&way| totals.contains(&total(tally, way, operator, piece)));
    Some(left)
}

/// What can be left of any of some totals without any of some parts.
fn without(operator: Operator, totals: &[u32], parts: &[u32]) -> Vec<u32> {
    sorted(totals.iter().flat_map(|&total| {
        parts.iter().filter_map(move |&part| match operator {
            Operator::Add => total.checked_sub(part),
            _ => total.is_multiple_of(part).then(|| total / part),
        })
    }))
}

fn sorted(values: impl Iterator<Item = u32>) -> Vec<u32> {
    values.collect::<std::collections::BTreeSet<u32>>().into_iter().collect()
}
