//! A solution's steps, each with a figure of the whole board.

use std::ops::Range;
use std::sync::Arc;

use super::Rectangle;
use crate::canvas::{Fonts, Page, Paint, Style};
use crate::puzzle::{
    Diagram, Grid, Look, Margins, Phrase, Problem, Scene, Sketch, Solution, SolvePath, Square,
    Step, Symbols, View, Window,
};

pub struct Walk {
    puzzle: Arc<dyn Problem>,
    pub steps: Vec<Step>,
    /// Before each step, and after the last.
    pub grids: Vec<Grid>,
}

impl Walk {
    pub fn new(puzzle: Arc<dyn Problem>, steps: Vec<Step>) -> Walk {
        let mut grids = vec![puzzle.givens().clone()];
        for (at, step) in steps.iter().enumerate() {
            let mut next = grids[at].clone();
            step.written().for_each(|(place, value)| next[place] = value);
            grids.push(next);
        }
        Walk { puzzle, steps, grids }
    }

    pub fn written(&self, steps: Range<usize>) -> Vec<Square> {
        self.steps[steps].iter().flat_map(Step::written).map(|it| it.0).collect()
    }

    pub fn diagram(&self, found: Grid, shaded: &[Square], marked: Vec<Square>) -> Diagram {
        WholeBoard::diagram(self.puzzle.clone(), found, shaded, marked)
    }
}

impl SolvePath for Walk {
    fn steps(&self) -> &[Step] {
        &self.steps
    }

    fn scene(&self, at: usize, _: bool) -> Scene {
        let (step, after) = (&self.steps[at], self.grids[at + 1].clone());
        // A grid that is nearly full hides its pattern.
        let effort = at + 8 * step.why.iter().map(Phrase::length).sum::<usize>();
        let diagrams = vec![self.diagram(after, &step.look, self.written(at..at + 1))];
        Scene { diagrams, caption: [step.why.clone(), step.result.clone()], effort, dullness: 0 }
    }

    fn after(&self, steps: Range<usize>) -> Vec<Diagram> {
        vec![self.diagram(self.grids[steps.end].clone(), &[], self.written(steps))]
    }
}

/// The whole board, as its genre draws it.
#[derive(Debug)]
pub struct WholeBoard {
    puzzle: Arc<dyn Problem>,
    found: Solution,
    shaded: Vec<Square>,
    marked: Vec<Square>,
}

impl WholeBoard {
    /// With what is found so far, and nothing asked.
    pub fn of(puzzle: &(impl Problem + Clone), found: &Grid, shaded: &[Square]) -> Diagram {
        WholeBoard::diagram(Arc::new(puzzle.clone()), found.clone(), shaded, Vec::new())
    }

    fn diagram(
        puzzle: Arc<dyn Problem>,
        found: Grid,
        shaded: &[Square],
        marked: Vec<Square>,
    ) -> Diagram {
        // Squares that hold no type are too small to have a number each.
        let is_numbered = puzzle.shape(&Symbols::Digits).has_type;
        let sketch = WholeBoard { puzzle, found: found.into(), shaded: shaded.into(), marked };
        Diagram { is_numbered, ..Diagram::new(sketch) }
    }
}

impl Sketch for WholeBoard {
    fn problem(&self) -> &dyn Problem {
        &*self.puzzle
    }

    fn frame(&self) -> (Window, Margins) {
        let grid = Rectangle::of_problem(&*self.puzzle);
        let window = Window { top: 0, left: 0, bottom: grid.rows, right: grid.columns };
        (window, self.puzzle.shape(&Symbols::Digits).margins)
    }

    fn squares(&self, symbols: &Symbols, style: &Style) -> [f32; 2] {
        let shape = self.puzzle.shape(symbols);
        let legible = shape.legible_square(style);
        // The numbers of its columns must not run together.
        let numbered = legible.max(1.5 * style.least_type);
        [
            if shape.has_type { numbered } else { shape.solved().comfortable_square(style) },
            1.5 * legible,
        ]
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
