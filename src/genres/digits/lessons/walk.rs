//! Every step of a puzzle's solution, in groups that share a figure.

use super::Scene;
use crate::genres::digits::figure::Diagram;
use crate::genres::digits::grid::{Digits, Squares};
use crate::genres::digits::rules::Puzzle;
use crate::genres::digits::solve::{self, Constraints, Told};
use crate::puzzle::Level;

/// So few steps after a harder one go without a figure of their own.
const FEW: usize = 8;
const MOST_FEATURED: usize = 10;

pub struct Panel {
    pub diagram: Diagram,
    /// What a window on it must show.
    pub needed: Squares,
    /// Whether it shows its first step. Otherwise it shows the grid after its last.
    pub shows_first: bool,
    pub paragraphs: Vec<String>,
}

/// As far as the ladder goes. The harder steps have a figure each, and a run of others shares one.
pub fn panels(puzzle: &Puzzle) -> Vec<Panel> {
    let mut solver = puzzle.solver();
    let steps = solve::tell(&mut solver, &puzzle.givens);
    let (constraints, longest) = (&solver.constraints, (puzzle.board.square_count() / 6).max(20));
    let featured = featured(&steps);
    let mut panels: Vec<Panel> = Vec::new();
    let places: Vec<usize> = (0..steps.len()).collect();
    for run in places.chunk_by(|a, b| !featured.contains(a) && !featured.contains(b)) {
        let (is_featured, run) = (featured.contains(&run[0]), &steps[run[0]..run[0] + run.len()]);
        if is_featured {
            let Scene { diagram, needed, .. } =
                Scene::new(puzzle, constraints, &run[0].before, &run[0].step);
            panels.push(Panel { diagram, needed, shows_first: true, paragraphs: paragraphs(run) });
        } else if let Some(last) = panels.last_mut().filter(|_| run.len() <= FEW) {
            last.paragraphs.extend(paragraphs(run));
        } else {
            let even = run.len().div_ceil(run.len().div_ceil(longest));
            panels.extend(run.chunks(even).map(|run| shared(puzzle, constraints, run)));
        }
    }
    panels
}

/// The steps above easy that have a figure: the first of each technique, and then the hardest.
fn featured(steps: &[Told]) -> Vec<usize> {
    let step = |at: usize| &steps[at].step;
    let is_hard = |&at: &usize| step(at).level > Level::Easy && step(at).written().is_none();
    let mut hard: Vec<usize> = (0..steps.len()).filter(is_hard).collect();
    hard.sort_by_cached_key(|&at| {
        let is_repeat = (0..at).any(|earlier| step(earlier).technique == step(at).technique);
        (is_repeat, std::cmp::Reverse(step(at).level))
    });
    hard.truncate(MOST_FEATURED);
    hard
}

fn paragraphs(run: &[Told]) -> Vec<String> {
    run.iter().flat_map(|told| told.paragraphs.clone()).collect()
}

/// The grid after some steps, with the digits that they find and the squares that have been narrowed.
fn shared(puzzle: &Puzzle, constraints: &Constraints, run: &[Told]) -> Panel {
    let mut after = run[0].before.clone();
    run.iter().for_each(|told| told.step.apply(constraints, &mut after));
    let mut diagram = Diagram { is_numbered: true, ..Diagram::of(puzzle, &after) };
    diagram.marked = run.iter().filter_map(|told| told.step.written()).collect();
    diagram.pencil(&after, super::scene::narrowed(constraints, &after), Digits::ANY);
    Panel { diagram, needed: Squares::NONE, shows_first: false, paragraphs: paragraphs(run) }
}
