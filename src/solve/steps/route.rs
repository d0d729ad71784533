//! The way through a puzzle that a person would keep: for each digit, only the steps it rests on.

use super::{Effect, Objection, Reason, Step};
use crate::puzzle::{Digits, Grid, Square};
use crate::solve::{Constraints, Solver, Technique};

/// The steps up to and with each written digit. A last stretch may lead to none.
///
/// The ladder's order tries every cage before it turns to a house, and most of what it notes on
/// the way is of no use yet. Such steps are left out, and found again if a later digit needs them.
pub fn stretches<'a>(
    solver: &'a mut Solver,
    givens: &Grid,
) -> impl Iterator<Item = Vec<Step>> + use<'a> {
    let mut position = solver.constraints.start(givens);
    std::iter::from_fn(move || {
        let mut ahead = position.clone();
        let mut steps: Vec<Step> = Vec::new();
        while steps.last().is_none_or(|step| step.written().is_none()) {
            let Some(step) = solver.step(&mut ahead) else {
                position = ahead;
                return (!steps.is_empty()).then_some(steps);
            };
            steps.push(step);
        }
        // Where a ship can lie rests on every candidate, so with a fleet no step is spare.
        if steps.len() == 1 || position.sea.is_some() {
            position = ahead;
        } else {
            keep_needed(&solver.constraints, &mut steps);
            steps.iter().for_each(|step| step.apply(&solver.constraints, &mut position));
        }
        Some(steps)
    })
}

/// Drops the steps that the last does not rest on, at any remove.
fn keep_needed(constraints: &Constraints, steps: &mut Vec<Step>) {
    let mut relied_on = vec![Digits::NONE; constraints.topology.square_count];
    steps.reverse();
    steps.retain(|step| {
        let is_needed = step.effects.iter().any(|effect| match *effect {
            Effect::Strike(square, digits) => relied_on[square.index()].meets(digits),
            _ => true,
        });
        if is_needed {
            premises(constraints, step, &mut |squares, digits| {
                squares.iter().for_each(|square| relied_on[square.index()] |= digits)
            });
        }
        is_needed
    });
    steps.reverse();
}

/// Names the squares and digits of which a step may rely on some being struck out already.
fn premises(constraints: &Constraints, step: &Step, rely: &mut impl FnMut(&[Square], Digits)) {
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
        Reason::Confined { house, digit, .. } => rely(topology.house(*house), only(*digit)),
        Reason::Subset { house, digits, squares } => match step.technique {
            Technique::NakedPair | Technique::NakedTriple | Technique::NakedQuad => {
                rely(squares, any)
            }
            _ => rely(topology.house(*house), *digits),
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
        Reason::Leftovers { inside, outside, .. } | Reason::Balance { inside, outside, .. } => {
            rely(inside, any);
            rely(outside, any);
        }
        Reason::Census { parity, squares, .. } => rely(squares, any - *parity),
        Reason::Tally(_) if step.technique == Technique::FreeSquare => {}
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
            // A whole cage with the line's own operator shows its total.
            for piece in known {
                let cage = &constraints.tallies[piece.tally];
                if piece.squares.len() < cage.squares.len() || cage.operator() != Some(*operator) {
                    rely(&cage.squares, any);
                }
            }
        }
        Reason::Inequalities(id) => rely(&constraints.inequalities[*id].squares, any),
        Reason::Rank { others, .. } => rely(others, any),
        Reason::Border([from, _], _) => rely(&[*from], any),
        Reason::Marks { .. } | Reason::Ship { .. } | Reason::Unreached(_) => {}
    }
}
