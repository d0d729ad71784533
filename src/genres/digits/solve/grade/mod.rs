//! Grading: walking the ladder a step at a time, and judging a puzzle from anywhere.

mod contradiction;
mod mistakes;
pub mod pace;
pub(super) mod score;

pub use contradiction::contradiction;
pub use mistakes::Judge;

use self::score::{Effort, Factors};
use super::techniques::HIDDEN_SINGLE;
use super::{Count, Forks, Position, Solver, Technique, count};
use crate::genres::digits::grid::Digits;
use crate::puzzle::{Grid, Level, Phrase, Rating, Solution, Unsound, say};
use crate::sorting::Sortable;

/// Solves and grades a puzzle in which counting finds no [`contradiction`].
pub fn grade(
    solver: &mut Solver,
    givens: &Grid,
    obeys: &dyn Fn(&Solution) -> bool,
) -> Result<(Solution, Rating), Unsound> {
    let start = solver.constraints.start(givens);
    // The ladder is sound, so the search loses nothing by starting where it stops.
    let mut position = start.clone();
    solver.climb(&mut position, Level::Master);
    match count(solver, obeys, position) {
        Count::One(solution) => {
            let rating = rate(solver, start, &solution.grid);
            Ok((solution, rating))
        }
        Count::None => Err(Unsound::NoSolution(dead_end(solver, start))),
        Count::Many(square) => Err(Unsound::ManySolutions(square)),
        Count::Unknown => Err(Unsound::Undecided),
    }
}

/// What the easy rungs run into, if they get as far as a contradiction that can be named.
fn dead_end(solver: &mut Solver, mut position: Position) -> Option<Phrase> {
    let topology = solver.constraints.topology.clone();
    let mut count = 0usize;
    while let Some(step) = solver.step(&mut position).filter(|step| step.level == Level::Easy) {
        if step.written().is_some() {
            count += 1;
            if let Some(cause) = contradiction(&position.grid(&topology), &solver.constraints, None)
            {
                return Some(say!("contradiction.later", count, cause));
            }
        }
    }
    None
}

/// Rates a puzzle by the steps that a person would take from this position to its one solution.
pub fn rate(solver: &mut Solver, position: Position, solution: &Grid) -> Rating {
    let mut walk = Ascent::take(solver, position, solution);
    walk.uses.order();
    Rating {
        level: walk.level,
        score: walk.effort.score(&Factors::FITTED),
        techniques: walk.uses.iter().map(|&(technique, count)| (technique.name, count)).collect(),
    }
}

/// What a whole solution, taken a step at a time, comes to.
pub struct Ascent {
    level: Option<Level>,
    uses: Vec<(Technique, u32)>,
    pub effort: Effort,
}

impl Ascent {
    pub fn take(solver: &mut Solver, mut position: Position, solution: &Grid) -> Ascent {
        let mut walk = Ascent {
            level: Some(Level::Easy),
            uses: Vec::new(),
            effort: Effort::new(&solver.constraints.topology, solution),
        };
        let (topology, with_hidden) =
            (solver.constraints.topology.clone(), solver.starts_with_hidden_singles());
        walk.effort.find_singles(&topology, Forks::new(&position), with_hidden);
        while !position.is_solved() && !position.broken {
            // The singles were charged for together, when the step before them opened the way.
            if let Some(single) = solver.write_single(&mut position) {
                walk.count(single.technique(), Level::Easy);
                continue;
            } else if let Some(step) = solver.step_past_singles(&mut position) {
                walk.count(step.technique, step.level);
                if step.level == Level::Easy && step.technique == HIDDEN_SINGLE {
                    continue;
                }
                walk.effort.reason(Some(step.level));
            } else {
                // Beyond the ladder: charge for the likeliest square, take it as found, and go on.
                walk.level = None;
                walk.effort.reason(None);
                let Some(square) = position.tightest(&topology) else { break };
                position.write(&topology, square, Digits::only(solution[square]));
            }
            walk.effort.follow_up(&topology, &position, with_hidden);
        }
        walk
    }

    /// Steps after the ladder has run out rest on a digit that it did not find, and do not count.
    fn count(&mut self, technique: Technique, level: Level) {
        let Some(hardest) = &mut self.level else { return };
        *hardest = level.max(*hardest);
        match self.uses.iter_mut().find(|used| used.0 == technique) {
            Some(used) => used.1 += 1,
            None => self.uses.push((technique, 1)),
        }
    }
}
