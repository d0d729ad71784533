//! Finding several ways to a next digit, and choosing the one with the least to say.

use crate::genres::digits::solve::kit::*;
use crate::genres::digits::solve::steps::trail::Trail;
use crate::genres::digits::solve::techniques::{HIDDEN_SINGLE, singles};

/// How many ways are compared, and how many steps past the first are taken to find them.
const MOST_WAYS: usize = 12;
const MOST_FURTHER_STEPS: usize = 40;

/// Steps that need no others, and the square that the last fills or covers.
pub type Approach = (Vec<Deduction>, Square);

/// The shortest way to a part of the answer, by the easiest rungs that find one.
pub fn shortest(solver: &mut Solver, inked: &Position) -> Option<Approach> {
    Level::RATED.iter().find_map(|&level| shortest_past(solver, inked, level, Squares::NONE))
}

/// The same by the rungs up to a level, where some covered squares are no news.
pub fn shortest_past(
    solver: &mut Solver,
    inked: &Position,
    level: Level,
    covered: Squares,
) -> Option<Approach> {
    let (mut position, mut steps) = (inked.clone(), Vec::<(Deduction, Position)>::new());
    let (mut ends, mut ways) = (Vec::new(), Vec::<Approach>::new());
    let mut rungs = solver.ladder().rungs().iter().filter(|rung| rung.level <= level);
    let hidden = rungs.find(|rung| rung.technique == HIDDEN_SINGLE).map(|rung| rung.level);
    // The solver forgets a piece's lost spots for good, and a trail must be able to bring them back.
    let (mut ahead, mut further) = (inked.clone(), 0);
    loop {
        let mut trace =
            |end: &Deduction, before: &Position, earlier: &[(Deduction, Position)], square| {
                let mut trail = Trail::new(&solver.constraints);
                trail.keep(end.clone(), before);
                trail.trace(earlier, |_| false);
                ways.push((trail.steps(), square));
            };
        if let [earlier @ .., (last, before)] = &steps[..] {
            let is_news = |effect: &&Effect| matches!(effect, &&Effect::Cover(square) if !covered.has(square));
            if let Some(square) =
                last.effects.iter().find(is_news).and_then(|effect| effect.square())
            {
                trace(last, before, earlier, square);
            }
        }
        for single in singles(&solver.constraints.topology, &position, hidden.is_some()) {
            if !ends.contains(&single) {
                let own = hidden.filter(|_| single.technique() == HIDDEN_SINGLE);
                trace(&single.step(own.unwrap_or(Level::Easy)), &position, &steps, single.square);
                ends.push(single);
            }
        }
        further += usize::from(!ways.is_empty());
        let is_plain = steps.is_empty() && !ways.is_empty();
        if is_plain || ways.len() >= MOST_WAYS || further > MOST_FURTHER_STEPS {
            break;
        }
        let narrows = |rung: &Rung| rung.level <= level && rung.technique != HIDDEN_SINGLE;
        let Some(step) = solver.step_with(&mut ahead, narrows) else { break };
        let before = position.clone();
        step.apply(&solver.constraints, &mut position);
        steps.push((step, before));
    }
    let cost = |step: &Deduction| step.reason.weight() + 4 * step.level.rank();
    ways.into_iter().min_by_key(|(steps, _)| steps.iter().map(cost).sum::<usize>())
}
