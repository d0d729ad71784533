//! Finding several ways to a next digit, and choosing the one with the least to say.

use crate::genres::digits::grid::Squares;
use crate::genres::digits::solve::steps::trail::Trail;
use crate::genres::digits::solve::steps::{Effect, Reason, Step};
use crate::genres::digits::solve::techniques::singles::{lonely_digits, place_of};
use crate::genres::digits::solve::{Position, Rung, Solver, Technique};
use crate::puzzle::{Level, Square};

/// How many ways are compared, and how many steps past the first are taken to find them.
const MOST_WAYS: usize = 12;
const MOST_FURTHER_STEPS: usize = 40;

/// Steps that need no others, and the square that the last fills or marks as ship.
pub type Found = (Vec<Step>, Square);

/// The shortest way to a digit or a ship by the rungs up to a level.
pub fn shortest(solver: &mut Solver, inked: &Position, level: Level) -> Option<Found> {
    shortest_past(solver, inked, level, Squares::NONE)
}

/// The same, where some squares of ships are no news.
pub fn shortest_past(
    solver: &mut Solver,
    inked: &Position,
    level: Level,
    afloat: Squares,
) -> Option<Found> {
    let (mut position, mut steps) = (inked.clone(), Vec::<(Step, Position)>::new());
    let (mut ends, mut ways) = (Vec::<Step>::new(), Vec::<Found>::new());
    // The solver forgets a ship's lost berths for good, and a trail must be able to bring them back.
    let (mut ahead, mut further) = (inked.clone(), 0);
    loop {
        let mut trace = |end: &Step, before: &Position, earlier: &[(Step, Position)], square| {
            let mut trail = Trail::new(&solver.constraints);
            trail.keep(end.clone(), before);
            trail.trace(earlier, |_| false);
            ways.push((trail.steps(), square));
        };
        if let [earlier @ .., (last, before)] = &steps[..] {
            let is_news = |effect: &&Effect| matches!(effect, &&Effect::Afloat(square) if !afloat.has(square));
            if let Some(square) =
                last.effects.iter().find(is_news).and_then(|effect| effect.square())
            {
                trace(last, before, earlier, square);
            }
        }
        for single in singles(solver, &position, level) {
            if let Some(square) = single.written().filter(|_| !ends.contains(&single)) {
                trace(&single, &position, &steps, square);
                ends.push(single);
            }
        }
        further += usize::from(!ways.is_empty());
        let is_plain = steps.is_empty() && !ways.is_empty();
        if is_plain || ways.len() >= MOST_WAYS || further > MOST_FURTHER_STEPS {
            break;
        }
        let narrows =
            |rung: &Rung| rung.level <= level && rung.technique != Technique::HiddenSingle;
        let Some(step) = solver.step_with(&mut ahead, narrows) else { break };
        let before = position.clone();
        step.apply(&solver.constraints, &mut position);
        steps.push((step, before));
    }
    ways.into_iter()
        .min_by_key(|(steps, _)| steps.iter().map(|step| cost(solver, step)).sum::<usize>())
}

/// Every digit that a position shows at a level.
fn singles(solver: &Solver, position: &Position, level: Level) -> Vec<Step> {
    let topology = &solver.constraints.topology;
    let mut rungs = solver.ladder().rungs().iter();
    let hidden =
        rungs.find(|rung| rung.technique == Technique::HiddenSingle && rung.level <= level);
    let single = |technique, level, reason, square, digit| Step {
        technique,
        level,
        reason,
        effects: vec![Effect::Write(square, digit)],
    };
    let mut singles = Vec::new();
    for (house, squares) in topology.houses() {
        let (technique, level) = match hidden {
            Some(rung) if (topology.digits - position.house_ink(house)).is_open() => {
                (rung.technique, rung.level)
            }
            _ => (Technique::LastSquare, Level::Easy),
        };
        for digit in lonely_digits(topology, position, house, hidden.is_some()).1.iter() {
            let place = place_of(position, squares, digit);
            singles
                .extend(place.map(|at| single(technique, level, Reason::House(house), at, digit)));
        }
    }
    singles.extend(position.settled(topology).filter_map(|square| {
        let digit = position.pencil(square).iter().next()?;
        Some(single(Technique::NakedSingle, Level::Easy, Reason::Square(square), square, digit))
    }));
    singles
}

/// About how much a step asks of a reader.
fn cost(solver: &Solver, step: &Step) -> usize {
    let is_box = |house| solver.constraints.topology.boxes.contains(house);
    let own = match (&step.reason, step.technique) {
        (_, Technique::LastSquare) => 0,
        (Reason::House(house), Technique::HiddenSingle) => 2 - usize::from(is_box(house)),
        (_, Technique::NakedSingle) => 3,
        (Reason::Balance { houses, .. } | Reason::LineTotal { lines: houses, .. }, _) => {
            10 + houses.len().pow(2)
        }
        _ => 10,
    };
    own + 4 * step.level.rank()
}
