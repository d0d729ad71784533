//! Grading: walking the ladder a step at a time, and judging a puzzle from anywhere.

use super::Technique;
use super::check;
use super::explain::Teller;
use super::names::Names;
use super::position::Position;
use super::score::{Effort, Weights};
use super::search::{self, Count};
use super::solver::Solver;
use crate::puzzle::{Digits, Level, Puzzle, Rating, Solution, Square};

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

/// Solves and grades a well-formed puzzle, trusting nothing about it.
pub fn grade(puzzle: &Puzzle) -> Verdict {
    let mut solver = Solver::new(&puzzle.board, &puzzle.clues);
    if let Some(cause) = check::contradiction(puzzle, &solver.rules) {
        return Verdict::None(Some(cause));
    }
    let start = solver.rules.start(&puzzle.givens);
    // The ladder is sound, so the search loses nothing by starting where it stops.
    let mut position = start.clone();
    solver.climb(&mut position, Level::Expert);
    match search::count(&mut solver, &puzzle.clues, position) {
        Count::One(solution) => {
            let rating = rate(&mut solver, start, &solution);
            Verdict::One(solution, rating)
        }
        Count::None => Verdict::None(None),
        Count::Many(square) => Verdict::Many(square),
        Count::Unknown => Verdict::Unknown,
    }
}

/// Rates a puzzle by the steps that a person would take from this position to its one solution.
pub fn rate(solver: &mut Solver, position: Position, solution: &Solution) -> Rating {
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
    pub fn take(solver: &mut Solver, mut position: Position, solution: &Solution) -> Walk {
        let mut walk = Walk { level: Some(Level::Easy), uses: [0; _], effort: Effort::default() };
        let (topology, with_hidden) =
            (solver.rules.topology.clone(), solver.starts_with_hidden_singles());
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
                position.write(&topology, square, Digits::only(solution.digits[square]));
            }
            walk.effort.follow_up(&topology, &position, with_hidden);
        }
        walk
    }
}

/// The solution step by step, a paragraph of plain English for each, as far as the ladder goes.
pub fn explain(puzzle: &Puzzle) -> Vec<String> {
    let mut solver = Solver::new(&puzzle.board, &puzzle.clues);
    let mut position = solver.rules.start(&puzzle.givens);
    let mut before = position.clone();
    let mut paragraphs = Vec::new();
    while let Some(step) = solver.step(&mut position) {
        paragraphs.push(
            Teller { names: Names(&solver.rules), before: &before, after: &position }.tell(&step),
        );
        before = position.clone();
    }
    paragraphs
}
