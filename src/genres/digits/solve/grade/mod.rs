//! Grading: walking the ladder a step at a time, and judging a puzzle from anywhere.

mod contradiction;
pub(super) mod score;

pub use contradiction::contradiction;

use self::score::{Effort, Weights};
use super::{Count, Position, Solver, Technique, count};
use crate::genres::digits::grid::Digits;
use crate::puzzle::{Grid, Level, Rating, Solution, Square};

/// What solving a puzzle from anywhere shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    One(Solution, Rating),
    /// No solution. Where counting finds the contradiction, a sentence names it.
    None(Option<String>),
    /// Several solutions, and a square in which two of them differ.
    Many(Square),
    /// The search ran out of its budget.
    Unknown,
}

/// Solves and grades a puzzle in which counting finds no [`contradiction`].
pub fn grade(solver: &mut Solver, givens: &Grid, obeys: &dyn Fn(&Solution) -> bool) -> Verdict {
    let start = solver.constraints.start(givens);
    // The ladder is sound, so the search loses nothing by starting where it stops.
    let mut position = start.clone();
    solver.climb(&mut position, Level::Expert);
    match count(solver, obeys, position) {
        Count::One(solution) => {
            let rating = rate(solver, start, &solution.grid);
            Verdict::One(solution, rating)
        }
        Count::None => Verdict::None(dead_end(solver, start)),
        Count::Many(square) => Verdict::Many(square),
        Count::Unknown => Verdict::Unknown,
    }
}

/// What the easy rungs run into, if they get as far as a contradiction that can be named.
fn dead_end(solver: &mut Solver, mut position: Position) -> Option<String> {
    let topology = solver.constraints.topology.clone();
    let mut forced = 0;
    while let Some(step) = solver.step(&mut position).filter(|step| step.level == Level::Easy) {
        if step.written().is_some() {
            forced += 1;
            if let Some(cause) = contradiction(&position.grid(&topology), &solver.constraints, None)
            {
                let squares =
                    if forced == 1 { "square".into() } else { format!("{forced} squares") };
                return Some(format!(
                    "once easy steps have filled the first {squares}, {}",
                    cause.replace("the givens", "the digits")
                ));
            }
        }
    }
    None
}

/// Rates a puzzle by the steps that a person would take from this position to its one solution.
pub fn rate(solver: &mut Solver, position: Position, solution: &Grid) -> Rating {
    let walk = Walk::take(solver, position, solution);
    let used = Technique::ALL.iter().zip(walk.uses).filter(|&(_, count)| count > 0);
    Rating {
        level: walk.level,
        score: walk.effort.score(&Weights::FITTED),
        techniques: used.map(|(technique, count)| (technique.name(), count)).collect(),
    }
}

/// What a whole solution, taken a step at a time, comes to.
pub struct Walk {
    level: Option<Level>,
    uses: [u32; Technique::ALL.len()],
    pub effort: Effort,
}

impl Walk {
    pub fn take(solver: &mut Solver, mut position: Position, solution: &Grid) -> Walk {
        let mut walk = Walk {
            level: Some(Level::Easy),
            uses: [0; _],
            effort: Effort::new(&solver.constraints.topology, solution),
        };
        let (topology, with_hidden) =
            (solver.constraints.topology.clone(), solver.starts_with_hidden_singles());
        walk.effort.find_singles(&topology, position.clone(), with_hidden);
        while !position.is_solved() && !position.broken {
            if let Some(step) = solver.step(&mut position) {
                // Steps after the ladder has run out rest on a digit that it did not find.
                walk.uses[step.technique as usize] += u32::from(walk.level.is_some());
                walk.level = walk.level.map(|level| level.max(step.level));
                // The singles were charged for together, when the step before them opened the way.
                if step.level == Level::Easy && step.technique <= Technique::NakedSingle {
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
}
