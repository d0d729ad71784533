//! Picking from a solution's steps the two moments worth a hint.

use crate::puzzle::{Grid, Hint, Level, Nudge, Square, Squares};
use crate::solve::constraints::Constraints;
use crate::solve::solver::Solver;
use crate::solve::steps::{Effect, Reason, Step};

/// The hint for a puzzle with one solution; `None` if the ladder fills no square.
pub fn hint(solver: &mut Solver, givens: &Grid) -> Option<Hint> {
    let mut position = solver.constraints.start(givens);
    let (mut start, mut filled) = (None, 0);
    let mut stretch: Vec<Step> = Vec::new();
    while let Some(step) = solver.step(&mut position) {
        let written = step.written();
        stretch.push(step);
        let Some(square) = written else { continue };
        let key = key_step(&stretch);
        let nudge = || Nudge {
            filled,
            technique: key.technique.name(),
            look: look(&solver.constraints, key),
            square,
        };
        match start {
            None => start = Some(nudge()),
            Some(start) if key.level > Level::Easy => {
                return Some(Hint { start, stuck: Some(nudge()) });
            }
            Some(_) => {}
        }
        filled += 1;
        stretch.clear();
    }
    start.map(|start| Hint { start, stuck: None })
}

/// The hardest of the steps that lead to one digit, and of those the last: it is the one that tells.
fn key_step(stretch: &[Step]) -> &Step {
    let (write, preparation) = stretch.split_last().expect("a stretch ends with a digit");
    let hardest = preparation.iter().max_by_key(|step| step.level);
    // Among easy steps, only one that narrowed this very square is worth pointing at.
    let narrows = |step: &&Step| {
        step.effects.iter().any(|effect| matches!(effect, &Effect::Strike(square, _) if Some(square) == write.written()))
    };
    match hardest {
        Some(step) if step.level > write.level.max(Level::Easy) => step,
        _ if write.level > Level::Easy => write,
        _ => preparation.iter().rfind(narrows).unwrap_or(write),
    }
}

/// The squares where a step's pattern is to be seen.
fn look(constraints: &Constraints, step: &Step) -> Vec<Square> {
    let affected = step.effects.iter().filter_map(|effect| match *effect {
        Effect::Write(square, _)
        | Effect::Strike(square, _)
        | Effect::Afloat(square)
        | Effect::Water(square) => Some(square),
        Effect::Moor(_) | Effect::Bar(..) => None,
    });
    let squares: Vec<Square> = match &step.reason {
        Reason::House(_) | Reason::Marks { .. } | Reason::Inequalities(_) => affected.collect(),
        Reason::Square(square) => vec![*square],
        Reason::Confined { squares, .. }
        | Reason::Subset { squares, .. }
        | Reason::Fish { squares, .. }
        | Reason::Census { squares, .. }
        | Reason::Unreached(squares) => squares.clone(),
        Reason::Chain(links) => links.iter().flat_map(|link| [link.off.0, link.on.0]).collect(),
        Reason::XyzWing { pivot, wings, .. } => vec![*pivot, wings[0], wings[1]],
        Reason::WWing { pair, .. } | Reason::Border(pair, _) => pair.to_vec(),
        Reason::Colours { colours, .. } => colours.concat(),
        Reason::Leftovers { inside, outside, .. } | Reason::Balance { inside, outside, .. } => {
            [&inside[..], outside].concat()
        }
        Reason::LineTotal { part, .. } => part.clone(),
        Reason::Tally(tally) | Reason::Forced { tally, .. } | Reason::Clash { tally, .. } => {
            constraints.tallies[*tally].squares.to_vec()
        }
        Reason::Rank { square, others, .. } => [&[*square], &others[..]].concat(),
        Reason::Ship { berths, .. } => berths.concat(),
    };
    Squares::from(&squares[..]).iter().collect()
}
