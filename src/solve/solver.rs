//! Climbing the ladder: in a rush to see how far it goes, or a step at a time.

use std::sync::Arc;

use super::Technique;
use super::desk::{Desk, Notes, Views};
use super::ladder::{self, Rung};
use super::position::Position;
use super::rules::Rules;
use super::rungs::singles;
use super::step::Step;
use crate::puzzle::{Board, Clues, Level, Square};

pub struct Solver {
    pub rules: Rules,
    rungs: Vec<Rung>,
    views: Views,
}

impl Solver {
    pub fn new(board: &Arc<Board>, clues: &Clues) -> Solver {
        Solver {
            rules: Rules::new(board, clues),
            rungs: ladder::rungs(board, clues),
            views: Views::default(),
        }
    }

    /// Deduces all that the rungs up to a level can, and says whether that solves the puzzle.
    pub fn climb(&mut self, position: &mut Position, level: Level) -> bool {
        self.climb_with(position, |rung| rung.level <= level, |_| false);
        position.is_solved()
    }

    /// The same, but stops as soon as these squares are written, and says whether they are.
    pub fn climb_to(&mut self, position: &mut Position, level: Level, goal: &[Square]) -> bool {
        let reached = |position: &Position| goal.iter().all(|&square| position.is_written(square));
        self.climb_with(position, |rung| rung.level <= level, reached);
        reached(position)
    }

    /// Applies the chosen rungs, always the lowest that has anything to say, until `done`.
    #[inline]
    pub fn climb_with(
        &mut self,
        position: &mut Position,
        chosen: impl Fn(&Rung) -> bool,
        done: impl Fn(&Position) -> bool,
    ) {
        let mut desk = Desk::new(&self.rules, position);
        // Every round but the last removes a candidate or learns something of the fleet.
        loop {
            desk.position.write_naked_singles(desk.topology);
            if desk.position.broken || desk.position.is_solved() || done(desk.position) {
                return;
            }
            self.views.outdate();
            desk.changed = false;
            let fired = self.rungs.iter().filter(|rung| chosen(rung)).any(|rung| {
                let _ = (rung.find)(&mut desk, &mut self.views);
                desk.changed || desk.position.broken
            });
            if !fired {
                return;
            }
        }
    }

    /// Whether hidden singles are among the first things that a solver of this puzzle looks for.
    pub fn starts_with_hidden_singles(&self) -> bool {
        self.rungs[0].technique == Technique::HiddenSingle
    }

    /// Takes the easiest step there is.
    pub fn step(&mut self, position: &mut Position) -> Option<Step> {
        if position.broken || position.is_solved() {
            return None;
        }
        let with_hidden = self.starts_with_hidden_singles();
        singles::write_easiest(&self.rules.topology, position, with_hidden).or_else(|| {
            self.step_with(position, |rung| {
                !with_hidden || rung.technique != Technique::HiddenSingle
            })
        })
    }

    /// Takes the first step that one of the chosen rungs finds.
    pub fn step_with(
        &mut self,
        position: &mut Position,
        chosen: impl Fn(&Rung) -> bool,
    ) -> Option<Step> {
        self.views.outdate();
        let mut notes = Notes::default();
        let mut desk = Desk::new(&self.rules, position);
        desk.notes = Some(&mut notes);
        let rung = self
            .rungs
            .iter()
            .filter(|rung| chosen(rung))
            .find(|rung| (rung.find)(&mut desk, &mut self.views).is_break())?;
        let reason = notes.reason.filter(|_| !position.broken)?;
        Some(Step { technique: rung.technique, level: rung.level, reason, effects: notes.effects })
    }
}
