//! The candidates that a step may rest on, judged by its reason alone.

use super::redo::sums::is_printed;
use super::{Effect, Objection, Reason, Step};
use crate::genres::digits::grid::Digits;
use crate::genres::digits::solve::techniques::corners;
use crate::genres::digits::solve::{Constraints, Technique};
use crate::puzzle::Square;

/// Names the squares and digits of which a step may rely on some being struck out already.
pub fn premises(constraints: &Constraints, step: &Step, rely: &mut impl FnMut(&[Square], Digits)) {
    let (topology, any, only) = (&constraints.topology, Digits::ANY, Digits::only);
    let tally = |id: usize| &constraints.tallies[id].squares[..];
    match &step.reason {
        Reason::Square(square) => rely(&[*square], any),
        Reason::House(house) => {
            if let (Technique::HiddenSingle, Effect::Write(_, digit)) =
                (step.technique, step.effects[0])
            {
                rely(topology.house(*house), only(digit));
            }
        }
        Reason::Confined { house, digit, .. } | Reason::Hemmed { house, digit, .. } => {
            rely(topology.house(*house), only(*digit))
        }
        Reason::Subset { house, digits, squares } => match step.technique.is_naked() {
            true => rely(squares, any),
            false => rely(topology.house(*house), *digits),
        },
        Reason::Fish { digit, bases, .. } => {
            bases.iter().for_each(|&base| rely(topology.house(base), only(*digit)));
        }
        Reason::Chain(links) => links.iter().for_each(|link| match link.house {
            Some(house) => rely(topology.house(house), only(link.on.1)),
            None => rely(&[link.on.0], any),
        }),
        Reason::XyzWing { pivot, wings, .. } => rely(&[*pivot, wings[0], wings[1]], any),
        Reason::WWing { pair, shared, house, .. } => {
            rely(pair, any);
            rely(topology.house(*house), only(*shared));
        }
        Reason::Colours { digit, colours, .. } => {
            let joins = |house: &[Square]| {
                colours.iter().all(|colour| colour.iter().any(|square| house.contains(square)))
            };
            topology
                .houses()
                .filter(|(_, house)| joins(house))
                .for_each(|(_, house)| rely(house, only(*digit)));
        }
        Reason::Touching { squares, .. } => rely(squares, any),
        Reason::Corners(squares) => {
            rely(squares, any);
            let clues = corners::sides(*squares).map(|side| corners::clue_along(constraints, side));
            clues.iter().flatten().for_each(|clue| rely(&clue.squares, any));
        }
        Reason::Leftovers { inside, outside, .. }
        | Reason::Area { inside, outside, .. }
        | Reason::Balance { inside, outside, .. } => {
            rely(inside, any);
            rely(outside, any);
        }
        Reason::Census { parity, squares, .. } => rely(squares, any - *parity),
        Reason::Tally(_)
            if matches!(step.technique, Technique::FreeSquare | Technique::ViewLimit) => {}
        Reason::Tally(id) | Reason::Forced { tally: id, .. } => rely(tally(*id), any),
        Reason::Clash { tally: id, objections, .. } => {
            rely(tally(*id), any);
            objections.iter().for_each(|objection| match *objection {
                Objection::Starves { square, .. } => rely(&[square], any),
                Objection::Blocks { tally: other, .. } => rely(tally(other), any),
                Objection::Lacks { house, digit } => rely(topology.house(house), only(digit)),
            });
        }
        Reason::LineTotal { operator, known, part, others, .. } => {
            rely(part, any);
            rely(others, any);
            let is_loose = |square: &Square| part.contains(square) || others.contains(square);
            let cages = constraints.tallies.iter().map(|tally| &tally.squares[..]);
            cages
                .filter(|cage| cage.iter().filter(|square| is_loose(square)).count() > 1)
                .for_each(|cage| rely(cage, any));
            for piece in known.iter().filter(|piece| !is_printed(constraints, *operator, piece)) {
                rely(tally(piece.tally), any);
            }
        }
        Reason::Inequalities(id) => rely(&constraints.inequalities[*id].squares, any),
        Reason::Rank { others, .. } => rely(others, any),
        Reason::Border([from, _], _) => rely(&[*from], any),
        Reason::Marks { .. } | Reason::Ship { .. } | Reason::Unreached(_) => {}
    }
}
