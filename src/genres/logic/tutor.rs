//! Steps, figures, hints and mistakes for any logic puzzle.

use std::sync::Arc;

use super::problem::LogicPuzzle;
use super::solve::{breaches, steps};
use super::{Marks, YES};
use crate::genres::board::{Walk, WholeBoard};
use crate::puzzle::{
    Breach, Diagram, Entry, Grid, Hint, Level, Marking, Nudge, Phrase, Problem, Scene, Solution,
    SolvePath, Square, Step, Telling, Tutor, say,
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

    fn walk(&self) -> Walk {
        Walk::new(Arc::new(self.clone()), self.steps(&self.givens))
    }

    fn nudge(&self, walk: &Walk, at: usize) -> Nudge {
        let (step, mut found) = (&walk.steps[at], walk.grids[at].clone());
        let (filled, marking) = (self.progress(&found), self.board.logic().marking);
        // The second picture stands next to the first move, and must not answer it.
        let mut asked = walk.written(0..at.min(1));
        asked.iter().for_each(|&place| found[place] = 0);
        if asked.len() > MOST_ASKED {
            asked.clear();
        }
        let square = step.changes[0].0;
        let told = |count: usize| {
            let (name, why) = (Phrase::Technique(step.technique), step.why[0].clone());
            let first = say!("hints.move.seen", name, why);
            Telling::from(
                [&[first], &step.why[1..count], &[say!("hints.move.settles", square)]].concat(),
            )
        };
        Nudge {
            filled,
            empty: self.progress(&walk.grids[walk.steps.len()]) - filled,
            unit: marking.and_then(Marking::main_sign).map(|sign| sign.key("count")),
            latest: None,
            tellings: vec![told(step.why.len()), told(1)],
            key: step.technique,
            square,
            look: Some(step.place.clone()),
            techniques: vec![step.technique],
            picture: vec![walk.diagram(found, &step.look, asked)],
        }
    }
}

fn grid(entries: &[Entry]) -> Grid {
    Grid(entries.iter().map(|entry| entry.digit).collect())
}

impl Tutor for LogicPuzzle {
    fn path(&self) -> Box<dyn SolvePath + '_> {
        Box::new(self.walk())
    }

    fn diagrams(&self, found: &Solution) -> Vec<Diagram> {
        vec![WholeBoard::of(self, &found.grid, &[])]
    }

    fn lesson(&self, technique: &str) -> Option<(Phrase, Scene)> {
        let walk = self.walk();
        let uses = (0..walk.steps.len()).filter(|&at| walk.steps[at].technique == technique);
        let scene = uses.map(|at| walk.scene(at, true)).min_by_key(|scene| scene.effort)?;
        Some((say!(format!("technique.{technique}.meaning")), scene))
    }

    fn hint(&self) -> Option<Hint> {
        let walk = self.walk();
        let later = walk.steps.get(1..)?;
        let hardest = later.iter().map(|step| step.level).max().filter(|&it| it > Level::Easy);
        let crux = later.iter().position(|step| Some(step.level) == hardest).map(|at| at + 1);
        Some(Hint { start: self.nudge(&walk, 0), stuck: crux.map(|at| self.nudge(&walk, at)) })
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
