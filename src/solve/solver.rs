//! Climbing the ladder: in a rush to see how far it goes, or a step at a time.

use std::sync::Arc;

use super::Technique;
use super::desk::{Desk, Notes, Views};
use super::ladder::{self, Rung};
use super::position::Position;
use super::rules::Rules;
use super::rungs::singles::{self, Offers};
use super::step::{Effect, Step};
use crate::puzzle::{Board, Clues, Digits, Level, Square};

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

    /// Takes the easiest step there is, and tells what singles there were to choose from.
    pub fn step(&mut self, position: &mut Position) -> Option<(Step, Offers)> {
        if position.broken || position.is_solved() {
            return None;
        }
        let with_hidden = self
            .rungs
            .iter()
            .any(|rung| rung.technique == Technique::HiddenSingle && rung.level == Level::Easy);
        let (offers, single) = singles::easiest(&self.rules.topology, position, with_hidden);
        let step = match single {
            Some(singles::Single { technique, square, digit, reason }) => {
                position.write(&self.rules.topology, square, Digits::only(digit));
                Step {
                    technique,
                    level: Level::Easy,
                    reason,
                    effects: vec![Effect::Write(square, digit)],
                }
            }
            None => self.step_with(position, |rung| {
                !with_hidden || rung.technique != Technique::HiddenSingle
            })?,
        };
        Some((step, offers))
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
