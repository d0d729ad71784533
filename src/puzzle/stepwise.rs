//! A tutor for any genre whose steps only fill squares, with no candidates to keep.

use std::ops::Range;

use super::{
    Breach, Diagram, Entry, Grid, Hint, Level, Look, Margins, Nudge, Phrase, Problem, Scene,
    Sketch, Solution, SolvePath, Square, Step, Symbols, Tutor, View, Window, say,
};
use crate::canvas::{Fonts, Page, Paint, Style};

pub trait Stepwise: Problem + Clone {
    /// The easiest step from a grid that is right so far. A genre without a ladder has none.
    fn step(&self, found: &Grid) -> Option<Step>;

    fn broken(&self, found: &Grid) -> Vec<Breach>;
}

/// Its steps, with the grid before each and after the last.
struct Walk<'a, P> {
    problem: &'a P,
    steps: Vec<Step>,
    grids: Vec<Grid>,
}

impl<'a, P: Stepwise> Walk<'a, P> {
    fn new(problem: &'a P) -> Walk<'a, P> {
        let (mut steps, mut grids) = (Vec::new(), vec![problem.givens().clone()]);
        while let Some(step) = problem.step(&grids[steps.len()]) {
            let mut next = grids[steps.len()].clone();
            step.written().for_each(|(square, value)| next[square] = value);
            grids.push(next);
            steps.push(step);
        }
        Walk { problem, steps, grids }
    }

    fn nudge(&self, at: usize) -> Nudge {
        let (step, mut found) = (&self.steps[at], self.grids[at].clone());
        let (name, filled) = (Phrase::Technique(step.technique), found.filled().count());
        let aside = say!("hints.move.aside", name = name.clone());
        let key = format!("technique.{}.hint", step.technique);
        let empty = found.0.len() - filled;
        // The second picture stands next to the first move, and must not answer it.
        let asked = Vec::from_iter(self.steps[0].written().map(|it| it.0).filter(|_| at > 0));
        asked.iter().for_each(|&square| found[square] = 0);
        Nudge {
            filled: filled - self.grids[0].filled().count(),
            empty,
            latest: None,
            moves: vec![say!(key, place = step.place.clone(), name, aside)],
            key: step.technique,
            square: step.changes[0].0,
            look: Some(step.place.clone()),
            techniques: vec![step.technique],
            picture: diagram(self.problem, found.into(), &step.look, asked),
        }
    }
}

impl<P: Stepwise> SolvePath for Walk<'_, P> {
    fn steps(&self) -> &[Step] {
        &self.steps
    }

    fn scene(&self, at: usize, _: bool) -> Scene {
        let (step, after) = (&self.steps[at], self.grids[at + 1].clone());
        let written = Vec::from_iter(step.written().map(|it| it.0));
        let caption = [step.why.clone(), step.result.clone()];
        // A grid that is nearly full hides its pattern.
        let effort = at + 8 * step.why.iter().map(Phrase::length).sum::<usize>();
        let diagrams = vec![diagram(self.problem, after.into(), &step.look, written)];
        Scene { diagrams, caption, effort, dullness: 0 }
    }

    fn after(&self, steps: Range<usize>) -> Vec<Diagram> {
        let found = self.grids[steps.end].clone().into();
        let written = self.steps[steps].iter().flat_map(Step::written).map(|it| it.0);
        vec![diagram(self.problem, found, &[], written.collect())]
    }
}

fn grid(entries: &[Entry]) -> Grid {
    Grid(entries.iter().map(|entry| entry.digit).collect())
}

impl<P: Stepwise> Tutor for P {
    fn path(&self) -> Box<dyn SolvePath + '_> {
        Box::new(Walk::new(self))
    }

    fn diagrams(&self, found: &Solution) -> Vec<Diagram> {
        vec![diagram(self, found.clone(), &[], Vec::new())]
    }

    fn lesson(&self, technique: &str) -> Option<(Phrase, Scene)> {
        let walk = Walk::new(self);
        let uses = (0..walk.steps.len()).filter(|&at| walk.steps[at].technique == technique);
        let scene = uses.map(|at| walk.scene(at, true)).min_by_key(|scene| scene.effort)?;
        let digits = Phrase::Digits(self.digits());
        Some((say!(format!("lessons.{technique}.text"), digits), scene))
    }

    fn hint(&self) -> Option<Hint> {
        let walk = Walk::new(self);
        let hardest = walk.steps.iter().map(|step| step.level).max()?;
        let crux = walk.steps.iter().position(|step| step.level == hardest);
        let crux = crux.filter(|&at| at > 0 && hardest > Level::Easy);
        Some(Hint { start: walk.nudge(0), stuck: crux.map(|at| walk.nudge(at)) })
    }

    fn hint_frames(&self) -> Vec<Diagram> {
        self.diagrams(&self.givens().clone().into())
    }

    fn onward(&self, entries: &[Entry]) -> Vec<Step> {
        Vec::from_iter(self.step(&grid(entries)))
    }

    fn breaches(&self, entries: &[Entry]) -> Vec<Breach> {
        self.broken(&grid(entries))
    }

    fn surroundings(&self) -> Vec<(Vec<Square>, Vec<Phrase>)> {
        vec![Default::default(); self.givens().0.len()]
    }
}

/// The whole board, as its genre draws it.
#[derive(Debug)]
struct WholeBoard<P> {
    problem: P,
    found: Solution,
    shaded: Vec<Square>,
    marked: Vec<Square>,
}

fn diagram<P: Stepwise>(of: &P, found: Solution, look: &[Square], marked: Vec<Square>) -> Diagram {
    Diagram::new(WholeBoard { problem: of.clone(), found, shaded: look.into(), marked })
}

impl<P: Stepwise> Sketch for WholeBoard<P> {
    fn problem(&self) -> &dyn Problem {
        &self.problem
    }

    fn frame(&self) -> (Window, Margins) {
        let (columns, rows) = self.problem.size();
        let (bottom, right) = (rows.unwrap_or(columns).into(), columns.into());
        (Window { top: 0, left: 0, bottom, right }, self.problem.shape(&Symbols::Digits).margins)
    }

    fn squares(&self, symbols: &Symbols, style: &Style) -> [f32; 2] {
        [1.2, 1.5].map(|air| air * self.problem.shape(symbols).legible_square(style))
    }

    fn draw(&self, symbols: &Symbols, fonts: &Fonts, style: &Style, square: f32) -> Page {
        let look = Look {
            shaded: (&self.shaded, Paint::Grey(15)),
            marked: &self.marked,
            ..Look::new(View::Example(&self.found), symbols)
        };
        self.problem.draw(&look, fonts, style, square)
    }
}
