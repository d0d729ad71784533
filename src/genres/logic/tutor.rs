//! Steps, figures, hints and mistakes for any logic puzzle.

use std::ops::Range;

use super::problem::LogicPuzzle;
use super::solve::{breaches, steps};
use super::{Marks, YES};
use crate::canvas::{Fonts, Page, Paint, Style};
use crate::puzzle::{
    Breach, Diagram, Entry, Grid, Hint, Level, Look, Margins, Marking, Nudge, Phrase, Problem,
    Scene, Sketch, Solution, SolvePath, Square, Step, Symbols, Tutor, View, Window, say,
};

/// So many answers to a first move are hidden by question marks. More are just left out.
const MOST_ASKED: usize = 4;

impl LogicPuzzle {
    fn steps(&self, found: &Grid) -> Vec<Step> {
        steps(&*self.board, &mut Marks::new(self.board.counts(), found))
    }

    pub fn broken(&self, found: &Grid) -> Vec<Breach> {
        breaches(&*self.board, Marks::new(self.board.counts(), found))
    }

    /// How far a solver has come: the marks that solve it, or else all the squares that are filled.
    fn progress(&self, found: &Grid) -> usize {
        let counts = |&(place, value): &(Square, u8)| {
            let marking = self.board.logic().marking;
            marking.is_none_or(|it| value == YES && it.is_solved_by(self.segment(place).is_some()))
        };
        found.filled().filter(|it| self.givens[it.0] == 0).filter(counts).count()
    }

    fn diagram(&self, found: Grid, shaded: &[Square], marked: Vec<Square>) -> Diagram {
        let (puzzle, found, shaded) = (self.clone(), found.into(), shaded.into());
        Diagram::new(WholeBoard { puzzle, found, shaded, marked })
    }
}

/// Its steps, with the grid before each and after the last.
struct Walk<'a> {
    puzzle: &'a LogicPuzzle,
    steps: Vec<Step>,
    grids: Vec<Grid>,
}

impl Walk<'_> {
    fn new(puzzle: &LogicPuzzle) -> Walk<'_> {
        let (steps, mut grids) = (puzzle.steps(&puzzle.givens), vec![puzzle.givens.clone()]);
        for (at, step) in steps.iter().enumerate() {
            let mut next = grids[at].clone();
            step.written().for_each(|(place, value)| next[place] = value);
            grids.push(next);
        }
        Walk { puzzle, steps, grids }
    }

    fn written(&self, steps: Range<usize>) -> Vec<Square> {
        self.steps[steps].iter().flat_map(Step::written).map(|it| it.0).collect()
    }

    fn nudge(&self, at: usize) -> Nudge {
        let (Walk { puzzle, .. }, step, mut found) =
            (self, &self.steps[at], self.grids[at].clone());
        let (filled, marking) = (puzzle.progress(&found), puzzle.board.logic().marking);
        // The second picture stands next to the first move, and must not answer it.
        let mut asked = self.written(0..at.min(1));
        asked.iter().for_each(|&place| found[place] = 0);
        if asked.len() > MOST_ASKED {
            asked.clear();
        }
        let (name, why) = (Phrase::Technique(step.technique), step.why[0].clone());
        Nudge {
            filled,
            empty: puzzle.progress(&self.grids[self.steps.len()]) - filled,
            unit: marking.and_then(Marking::main_sign).map(|sign| sign.key("count")),
            latest: None,
            moves: vec![say!("hints.move.seen", name, why)],
            key: step.technique,
            square: step.changes[0].0,
            look: Some(step.place.clone()),
            techniques: vec![step.technique],
            picture: puzzle.diagram(found, &step.look, asked),
        }
    }
}

impl SolvePath for Walk<'_> {
    fn steps(&self) -> &[Step] {
        &self.steps
    }

    fn scene(&self, at: usize, _: bool) -> Scene {
        let (step, after) = (&self.steps[at], self.grids[at + 1].clone());
        // A grid that is nearly full hides its pattern.
        let effort = at + 8 * step.why.iter().map(Phrase::length).sum::<usize>();
        let diagrams = vec![self.puzzle.diagram(after, &step.look, self.written(at..at + 1))];
        Scene { diagrams, caption: [step.why.clone(), step.result.clone()], effort, dullness: 0 }
    }

    fn after(&self, steps: Range<usize>) -> Vec<Diagram> {
        vec![self.puzzle.diagram(self.grids[steps.end].clone(), &[], self.written(steps))]
    }
}

fn grid(entries: &[Entry]) -> Grid {
    Grid(entries.iter().map(|entry| entry.digit).collect())
}

impl Tutor for LogicPuzzle {
    fn path(&self) -> Box<dyn SolvePath + '_> {
        Box::new(Walk::new(self))
    }

    fn diagrams(&self, found: &Solution) -> Vec<Diagram> {
        vec![self.diagram(found.grid.clone(), &[], Vec::new())]
    }

    fn lesson(&self, technique: &str) -> Option<(Phrase, Scene)> {
        let walk = Walk::new(self);
        let uses = (0..walk.steps.len()).filter(|&at| walk.steps[at].technique == technique);
        let scene = uses.map(|at| walk.scene(at, true)).min_by_key(|scene| scene.effort)?;
        Some((say!(format!("technique.{technique}.meaning")), scene))
    }

    fn hint(&self) -> Option<Hint> {
        let walk = Walk::new(self);
        let hardest = walk.steps.iter().map(|step| step.level).max()?;
        let crux = walk.steps.iter().position(|step| step.level == hardest);
        let crux = crux.filter(|&at| at > 0 && hardest > Level::Easy);
        Some(Hint { start: walk.nudge(0), stuck: crux.map(|at| walk.nudge(at)) })
    }

    fn hint_frames(&self) -> Vec<Diagram> {
        self.diagrams(&self.givens.clone().into())
    }

    fn onward(&self, entries: &[Entry]) -> Vec<Step> {
        self.steps(&grid(entries)).into_iter().take(1).collect()
    }

    fn breaches(&self, entries: &[Entry]) -> Vec<Breach> {
        self.broken(&grid(entries))
    }

    fn surroundings(&self) -> Vec<(Vec<Square>, Vec<Phrase>)> {
        let mut all = vec![Default::default(); self.givens.0.len()];
        for (square, own) in all[..self.board.grid().area()].iter_mut().enumerate() {
            *own = (Vec::new(), self.board.clues(square));
        }
        all
    }
}

/// The whole board, as its genre draws it.
#[derive(Debug)]
struct WholeBoard {
    puzzle: LogicPuzzle,
    found: Solution,
    shaded: Vec<Square>,
    marked: Vec<Square>,
}

impl Sketch for WholeBoard {
    fn problem(&self) -> &dyn Problem {
        &self.puzzle
    }

    fn frame(&self) -> (Window, Margins) {
        let grid = self.puzzle.board.grid();
        let window = Window { top: 0, left: 0, bottom: grid.rows, right: grid.columns };
        (window, self.puzzle.shape(&Symbols::Digits).margins)
    }

    fn squares(&self, symbols: &Symbols, style: &Style) -> [f32; 2] {
        let legible = self.puzzle.shape(symbols).legible_square(style);
        // The numbers of its columns must not run together.
        [legible.max(1.5 * style.least_type), 1.5 * legible]
    }

    fn draw(&self, symbols: &Symbols, fonts: &Fonts, style: &Style, square: f32) -> Page {
        let look = Look {
            shaded: (&self.shaded, Paint::Grey(15)),
            marked: &self.marked,
            is_working: self.found.grid.0.contains(&0) || !self.marked.is_empty(),
            ..Look::new(View::Example(&self.found), symbols)
        };
        self.puzzle.draw(&look, fonts, style, square)
    }
}
