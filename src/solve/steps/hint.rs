//! Picking from a solution's steps the two moments worth a hint.

use crate::puzzle::{Grid, Hint, Level, Nudge};
use crate::solve::solver::Solver;
use crate::solve::steps::{Effect, Step};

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
            look: key.evidence(&solver.constraints).iter().collect(),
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
