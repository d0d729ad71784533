//! Grading: walking the ladder a step at a time, and judging a puzzle from anywhere.

use super::Technique;
use super::check;
use super::explain::Teller;
use super::names::Names;
use super::position::Position;
use super::score::Effort;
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
pub fn rate(solver: &mut Solver, mut position: Position, solution: &Solution) -> Rating {
    let mut uses = [0; Technique::ALL.len()];
    let (mut level, mut effort) = (Some(Level::Easy), Effort::default());
    while !position.is_solved() {
        let empty = position.empty;
        if let Some((step, offers)) = solver.step(&mut position) {
            uses[step.technique as usize] += 1;
            level = level.map(|level| level.max(step.level));
            effort.add(&step, offers, empty);
            continue;
        }
        // Beyond the ladder: charge for the likeliest square, take its digit as found, and go on.
        level = None;
        effort.add_guess();
        let topology = &solver.rules.topology;
        let open = topology.board.squares().filter(|&square| !position.is_written(square));
        let Some(square) =
            open.min_by_key(|&square| position.pencil(square).len()).filter(|_| !position.broken)
        else {
            break;
        };
        position.write(topology, square, Digits::only(solution.digits[square]));
    }
    let used = Technique::ALL.iter().zip(uses).filter(|&(_, count)| count > 0);
    Rating {
        level,
        score: effort.score(),
        techniques: used.map(|(technique, count)| (technique.name(), count)).collect(),
    }
}

/// The solution step by step, a paragraph of plain English for each, as far as the ladder goes.
pub fn explain(puzzle: &Puzzle) -> Vec<String> {
    let mut solver = Solver::new(&puzzle.board, &puzzle.clues);
    let mut position = solver.rules.start(&puzzle.givens);
    let mut before = position.clone();
    let mut paragraphs = Vec::new();
    while let Some((step, _)) = solver.step(&mut position) {
        paragraphs.push(
            Teller { names: Names(&solver.rules), before: &before, after: &position }.tell(&step),
        );
        before = position.clone();
    }
    paragraphs
}
