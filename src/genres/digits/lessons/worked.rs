//! A puzzle solved from start to finish, in a few stages.

use super::{Scene, choice};
use crate::genres::digits::figure::Diagram;
use crate::genres::digits::solve::Technique;
use crate::puzzle::{Graded, Square};

const MOST_STAGES: usize = 4;
/// Fewer digits than this are not worth a figure.
const LEAST_DIGITS: usize = 3;

#[derive(Clone)]
pub struct Worked {
    pub stages: Vec<Stage>,
    pub finished: Diagram,
}

/// One step in full, and all that follows up to the next stage.
#[derive(Clone)]
pub struct Stage {
    pub scene: Scene,
    /// In the order in which they are found.
    pub digits: Vec<(Square, u8)>,
    pub techniques: Vec<Technique>,
}

impl Worked {
    pub fn new(Graded { puzzle, solution, .. }: &Graded) -> Worked {
        let puzzle = puzzle.engine();
        let mut solver = puzzle.solver();
        let route = choice::route(&mut solver, puzzle);
        let scene = |at: usize| Scene::new(puzzle, &solver.constraints, &route[at].0, &route[at].1);
        let empty = route.first().map_or(0, |(start, _)| start.empty);
        let count = (empty / LEAST_DIGITS).clamp(1, MOST_STAGES);

        // After the first move, the clearest step near each even share, of a new technique if it can be.
        let mut starts = Vec::from_iter((!route.is_empty()).then_some(0));
        for stage in 1..count {
            let is_near = |&at: &usize| {
                let filled = empty - route[at].0.empty;
                (3 * count * filled).abs_diff(3 * stage * empty - empty / 2) <= empty
                    && starts.last() < Some(&at)
            };
            let cost = |&at: &usize| {
                let repeats = starts
                    .iter()
                    .filter(|&&shown| route[shown].1.technique == route[at].1.technique);
                let (scene, repeats) = (scene(at), repeats.count());
                // What sets the kind apart is worth more than another single.
                let is_single = scene.step.written().is_some();
                let dullness = usize::from(is_single) + usize::from(is_single && !scene.is_plain);
                40 * (repeats + 2 * dullness) + choice::effort(&scene, &solver.constraints)
            };
            starts.extend((0..route.len()).filter(is_near).min_by_key(cost));
        }
        let ends = starts.iter().copied().skip(1).chain([route.len()]);
        let stage = |(&start, end): (&usize, usize)| {
            let steps = route[start + 1..end].iter().map(|(_, step)| step);
            let mut techniques: Vec<Technique> = steps.clone().map(|step| step.technique).collect();
            techniques.sort();
            techniques.dedup();
            let digits = steps
                .filter_map(|step| step.written())
                .map(|square| (square, solution.grid[square]));
            Stage { scene: scene(start), digits: digits.collect(), techniques }
        };
        let finished =
            Diagram { found: solution.clone(), ..Diagram::new(puzzle, solution.grid.clone()) };
        Worked {
            stages: starts.iter().zip(ends).map(stage).collect(),
            finished: Diagram { is_numbered: true, ..finished },
        }
    }
}
