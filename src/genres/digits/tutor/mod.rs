//! The solver's steps, hints and mistakes, as the seam has them.

mod cells;
mod hint;
mod scene;
mod stored;
mod syllabus;

pub use stored::{first_puzzle, specimen};
pub use syllabus::{syllabus, vocabulary};
#[cfg(test)]
pub use {
    hint::told,
    scene::{Showing, clearest},
    stored::Stored,
    syllabus::wanted,
};

use std::ops::Range;

use super::figure::Annotated;
use super::grid::{Digits, Squares};
use super::rules::Puzzle;
use super::solve::steps::telling::{Told, onward, tell};
use super::solve::{Constraints, Effect, Judge, Position, Technique};
use crate::puzzle::{
    Breach, Diagram, Entry, Grid, Hint, Mark, Phrase, Scene, Solution, SolvePath, Square, Step,
    Tutor, say,
};

struct Explained<'a> {
    puzzle: &'a Puzzle,
    constraints: Constraints,
    told: Told,
    steps: Vec<Step>,
}

fn steps(constraints: &Constraints, told: &Told) -> Vec<Step> {
    told.iter().map(|(step, before)| step.at(constraints, before).told()).collect()
}

impl SolvePath for Explained<'_> {
    fn steps(&self) -> &[Step] {
        &self.steps
    }

    fn scene(&self, at: usize, prefers_whole: bool) -> Scene {
        let (step, before) = &self.told[at];
        let lesson = scene::Showing::new(self.puzzle, &step.at(&self.constraints, before));
        let mut scene = lesson.scene(&self.constraints, prefers_whole);
        scene.diagrams.extend(lesson.figure.without_marks().cuts(lesson.needed, prefers_whole));
        scene
    }

    fn after(&self, steps: Range<usize>) -> Vec<Diagram> {
        let (run, (last, before)) = (&self.told[steps.clone()], &self.told[steps.end - 1]);
        let mut after = before.clone();
        last.apply(&self.constraints, &mut after);
        let mut figure = Annotated::of(self.puzzle, &after);
        figure.marked = run.iter().filter_map(|(step, _)| step.written()).collect();
        figure.pencil(&after, self.constraints.narrowed(&after), Digits::ANY);
        [figure.cuts(Squares::NONE, true), figure.without_marks().cuts(Squares::NONE, true)]
            .concat()
    }
}

/// A player's digits, and the squares that are marked as part of a hidden piece and of none.
fn read(entries: &[Entry]) -> (Grid, [Squares; 2]) {
    let each = || (0..).map(Square).zip(entries);
    let marked = |mark| each().filter(|it| it.1.mark == Some(mark)).map(|it| it.0).collect();
    (Grid(entries.iter().map(|entry| entry.digit).collect()), [Mark::Ship, Mark::Water].map(marked))
}

fn position(constraints: &Constraints, entries: &[Entry]) -> Position {
    let (digits, [covered, bare]) = read(entries);
    let mut position = constraints.start(&digits);
    let marks = covered.iter().map(Effect::Cover).chain(bare.iter().map(Effect::Bare));
    marks.for_each(|mark| mark.apply(constraints, &mut position));
    position
}

impl Tutor for Puzzle {
    fn path(&self) -> Box<dyn SolvePath + '_> {
        let mut solver = self.solver();
        let told = tell(&mut solver, &self.givens);
        let steps = steps(&solver.constraints, &told);
        Box::new(Explained { puzzle: self, constraints: solver.constraints, told, steps })
    }

    fn diagrams(&self, found: &Solution) -> Vec<Diagram> {
        let figure = Annotated::new(self, found.grid.clone());
        Annotated { found: found.clone(), ..figure }.cuts(Squares::NONE, true)
    }

    fn lesson(&self, technique: &str) -> Option<(Phrase, Scene)> {
        let (constraints, lesson) =
            (self.constraints(), scene::clearest(self, Technique::named(technique)?)?.1);
        let text = lesson.step.reason.lesson(&lesson.step.at(&constraints, &lesson.before));
        let all = constraints.topology.digits;
        let product: u64 = all.iter().map(u64::from).product();
        let (key, digits) = (format!("lessons.{technique}.{text}"), Phrase::Digits(all.highest()));
        Some((say!(key, sum = all.sum(), product, digits), lesson.scene(&constraints, false)))
    }

    fn hint(&self) -> Option<Hint> {
        Some(hint::told(self, &self.leads()?))
    }

    fn hint_frames(&self) -> Vec<Diagram> {
        let figure = Annotated::new(self, self.givens.clone());
        hint::frames(self)
            .into_iter()
            .map(|window| Diagram::new(Annotated { window, ..figure.clone() }))
            .collect()
    }

    fn onward(&self, entries: &[Entry]) -> Vec<Step> {
        let mut solver = self.solver();
        let mut position = position(&solver.constraints, entries);
        for (square, entry) in (0..).map(Square).zip(entries).filter(|it| !it.1.notes.is_empty()) {
            position
                .strike(square, position.pencil(square) - entry.notes.iter().copied().collect());
        }
        let told = onward(&mut solver, &position);
        steps(&solver.constraints, &told)
    }

    fn candidates(&self, entries: &[Entry], square: Square) -> Vec<u8> {
        position(&self.constraints(), entries).pencil(square).iter().collect()
    }

    fn likeliest(&self, entries: &[Entry]) -> Option<Square> {
        let constraints = self.constraints();
        position(&constraints, entries).tightest(&constraints.topology)
    }

    fn breaches(&self, entries: &[Entry]) -> Vec<Breach> {
        let (constraints, (digits, [covered, bare])) = (self.constraints(), read(entries));
        Judge { covered, bare, ..Judge::new(&constraints, &digits) }.all()
    }

    fn surroundings(&self) -> Vec<(Vec<Square>, Vec<Phrase>)> {
        let constraints = &self.constraints();
        let both =
            |it| (cells::sees(constraints, it).iter().collect(), cells::clues(constraints, it));
        self.board.squares().map(both).collect()
    }

    fn hidden(&self) -> Vec<Phrase> {
        self.constraints().hidden.map(|pieces| pieces.names()).unwrap_or_default()
    }
}
