//! Making one step again in another position, to learn what it really rests on.

pub mod fleet;
pub mod sums;

use super::{Effect, Reason, Step};
use crate::genres::digits::grid::{Digits, Squares};
use crate::genres::digits::solve::state::topology::HouseId;
use crate::genres::digits::solve::techniques::scan::{Notes, Scan};
use crate::genres::digits::solve::techniques::{leftovers, order, relations, touching};
use crate::genres::digits::solve::{Constraints, Position, Technique};
use crate::puzzle::Square;

impl Step {
    /// All that its reason shows in a position with the same ink and no fewer candidates, if the
    /// reason holds there.
    pub fn redo(&self, constraints: &Constraints, position: &Position) -> Option<Step> {
        let (mut position, mut notes) = (position.clone(), Notes::default());
        let mut scan = Scan::new(constraints, &mut position);
        scan.notes = Some(&mut notes);
        let mut reason = self.reason.clone();
        if self.is_about_ships() {
            fleet::conclude(self, &mut scan)?;
        } else if let [Effect::Write(square, digit)] = self.effects[..] {
            is_single(self, &scan, square, digit).then(|| scan.write(square, digit))?;
        } else {
            conclude(self, &mut reason, &mut scan)?;
        }
        Some(Step { reason, effects: notes.effects, ..*self })
    }

    /// Whether its reason shows all its effects in such a position.
    pub fn follows(&self, constraints: &Constraints, position: &Position) -> bool {
        let Some(again) = self.redo(constraints, position) else { return false };
        self.effects.iter().all(|effect| match *effect {
            Effect::Strike(square, digits) => digits.is_within(again.struck_from(square)),
            _ => again.effects.contains(effect),
        })
    }
}

/// The empty squares of a house that can take a digit.
fn places(scan: &Scan, house: HouseId, digit: u8) -> Squares {
    let squares = scan.topology.house(house).iter().copied();
    squares.filter(|&square| scan.position.pencil(square).has(digit)).collect()
}

fn is_single(step: &Step, scan: &Scan, square: Square, digit: u8) -> bool {
    match (step.technique, &step.reason) {
        (Technique::NakedSingle, _) => !scan.position.pencil(square).is_open(),
        (Technique::HiddenSingle, &Reason::House(house)) => places(scan, house, digit).len() == 1,
        _ => true,
    }
}

fn holds(condition: bool) -> Option<()> {
    condition.then_some(())
}

/// Strikes a digit from the squares that see all of some, one of which holds it.
fn cover(scan: &mut Scan, squares: impl IntoIterator<Item = Square>, digit: u8) {
    scan.strike_all(scan.topology.seeing_all(squares).iter(), Digits::only(digit));
}

/// Strikes what a reason rules out, and brings the squares that it lists up to date.
fn conclude(step: &Step, reason: &mut Reason, scan: &mut Scan) -> Option<()> {
    let (constraints, topology) = (scan.constraints, scan.topology);
    let count = |scan: &Scan, square: Square| scan.position.pencil(square).len();
    match reason {
        Reason::Confined { house, digit, squares, into } => {
            let spots = places(scan, *house, *digit);
            let room = into.map_or(Squares::from(&squares[..]), |into| topology.house_set(into));
            holds((spots - room).is_empty())?;
            *squares = spots.iter().collect();
            match into {
                Some(_) => scan.strike_all((room - spots).iter(), Digits::only(*digit)),
                None => cover(scan, spots.iter(), *digit),
            }
        }
        Reason::Hemmed { house, digit, squares } => {
            holds(places(scan, *house, *digit) == squares[..].into())?;
            relations::hem(scan, squares, *digit);
        }
        Reason::Subset { house, digits, squares } => {
            let rest = topology.house_set(*house) - Squares::from(&squares[..]);
            let pencil = |square| scan.position.pencil(square);
            if step.technique.is_naked() {
                holds(squares.iter().all(|&square| pencil(square).is_within(*digits)))?;
                scan.strike_all(rest.iter(), *digits);
            } else {
                holds(rest.iter().all(|square| !pencil(square).meets(*digits)))?;
                squares.iter().for_each(|&square| scan.keep(square, *digits));
            }
        }
        Reason::Fish { digit, bases, covers, squares } => {
            let spots = bases.iter().flat_map(|&base| places(scan, base, *digit).iter());
            *squares = spots.collect();
            holds((Squares::from(&squares[..]) - topology.union(covers)).is_empty())?;
            scan.strike_all(
                (topology.union(covers) - topology.union(bases)).iter(),
                Digits::only(*digit),
            );
        }
        Reason::Chain(links) => {
            holds(links.iter().all(|link| match link.house {
                Some(house) => places(scan, house, link.on.1).len() == 2,
                None => count(scan, link.on.0) == 2,
            }))?;
            cover(scan, [links[0].off.0, links[links.len() - 1].on.0], links[0].off.1);
        }
        &mut Reason::XyzWing { pivot, wings: [a, b], digit } => {
            holds([pivot, a, b].map(|square| count(scan, square)) == [3, 2, 2])?;
            cover(scan, [pivot, a, b], digit);
        }
        &mut Reason::WWing { pair: [a, b], shared, house, digit } => {
            let unseen = places(scan, house, shared) - topology.peer_set(a) - topology.peer_set(b);
            holds(count(scan, a) == 2 && count(scan, b) == 2 && unseen.is_empty())?;
            cover(scan, [a, b], digit);
        }
        Reason::Colours { digit, colours, clash } => {
            holds(colour_links(scan, *digit, colours).len() + 1 == colours.concat().len())?;
            let seen = |colour: &[Square]| {
                colour.iter().fold(Squares::NONE, |seen, &square| seen | topology.peer_set(square))
            };
            let losers = match clash {
                Some(_) => Squares::from(&colours[0][..]),
                None => seen(&colours[0]) & seen(&colours[1]),
            };
            scan.strike_all(losers.iter(), Digits::only(*digit));
        }
        Reason::Leftovers { inside, outside, .. } => {
            leftovers::match_sides(scan, inside[..].into(), outside[..].into())
        }
        Reason::Touching { digits, squares } => {
            holds(squares.iter().all(|&square| scan.position.pencil(square).is_within(*digits)))?;
            touching::use_up(scan, squares, *digits);
        }
        Reason::Marks { parity, squares } => {
            squares.iter().for_each(|&square| scan.keep(square, *parity))
        }
        Reason::Census { house, parity, squares } => {
            let marked = if *parity == Digits::ODD { constraints.odd } else { constraints.even };
            holds(squares.iter().all(|&square| {
                scan.position.options(square).is_within(*parity)
                    || step.technique == Technique::InkCensus && marked.has(square)
            }))?;
            let rest = topology.house_set(*house) - Squares::from(&squares[..]);
            scan.strike_all((rest - constraints.odd - constraints.even).iter(), *parity);
        }
        Reason::Inequalities(id) => order::bound(scan, &constraints.inequalities[*id].pairs),
        Reason::Rank { square, others, above } => {
            scan.keep(*square, order::beyond_all(scan.position, others, *above))
        }
        &mut Reason::Border([from, to], relation) => {
            scan.strike(to, relation.barred_by(scan.position.options(from)))
        }
        _ => sums::conclude(step, reason, scan)?,
    }
    Some(())
}

/// Houses with two places for a digit that join coloured squares to the first, one for each.
fn colour_links(scan: &Scan, digit: u8, colours: &[Vec<Square>; 2]) -> Vec<HouseId> {
    let coloured = Squares::from(&colours.concat()[..]);
    let (mut reached, mut links) = (vec![colours[0][0]], Vec::new());
    let mut at = 0;
    while let Some(&from) = reached.get(at) {
        for house in scan.topology.homes(from) {
            let spots = places(scan, house, digit);
            let new = (spots & coloured).iter().find(|square| !reached.contains(square));
            if let Some(to) = new.filter(|_| spots.len() == 2) {
                reached.push(to);
                links.push(house);
            }
        }
        at += 1;
    }
    links
}
