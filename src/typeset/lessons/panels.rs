//! Every step of a puzzle's solution, in groups that share a figure.

use crate::puzzle::{Diagram, Level, Problem, Step};
use crate::sorting::Sortable;

/// So few steps after a harder one go without a figure of their own.
const FEW: usize = 8;
const MOST_FEATURED: usize = 10;

pub struct Panel {
    pub diagrams: Vec<Diagram>,
    /// Whether it shows its first step. Otherwise it shows the grid after its last.
    pub shows_first: bool,
    pub steps: Vec<Step>,
}

/// As far as the ladder goes. The harder steps have a figure each, and a run of others shares one.
pub fn panels(problem: &dyn Problem) -> Vec<Panel> {
    let (path, longest) = (problem.tutor().path(), (problem.givens().0.len() / 6).max(20));
    let (steps, mut panels) = (path.steps(), Vec::<Panel>::new());
    let (featured, places) =
        (featured(steps, problem.genre().is_digit_grid()), Vec::from_iter(0..steps.len()));
    let range = |run: &[usize]| run[0]..run[0] + run.len();
    for run in places.chunk_by(|a, b| !featured.contains(a) && !featured.contains(b)) {
        if featured.contains(&run[0]) {
            let diagrams = path.scene(run[0], false).diagrams;
            panels.push(Panel { diagrams, shows_first: true, steps: steps[range(run)].into() });
        } else if let Some(last) = panels.last_mut().filter(|_| run.len() <= FEW) {
            last.steps.extend_from_slice(&steps[range(run)]);
        } else {
            for run in run.chunks(run.len().div_ceil(run.len().div_ceil(longest))) {
                let (diagrams, steps) = (path.after(range(run)), steps[range(run)].into());
                panels.push(Panel { diagrams, shows_first: false, steps });
            }
        }
    }
    panels
}

/// The steps above easy that have a figure: the first of each technique, and then the hardest.
/// Among candidates, a step that fills a square needs none.
fn featured(steps: &[Step], has_candidates: bool) -> Vec<usize> {
    let is_single = |step: &Step| has_candidates && step.written().next().is_some();
    let mut hard = Vec::from_iter(
        (0..steps.len()).filter(|&at| steps[at].level > Level::Easy && !is_single(&steps[at])),
    );
    hard.order_by_cached_key(|&at| {
        let is_repeat = steps[..at].iter().any(|earlier| earlier.technique == steps[at].technique);
        (is_repeat, std::cmp::Reverse(steps[at].level))
    });
    hard.truncate(MOST_FEATURED);
    hard
}
