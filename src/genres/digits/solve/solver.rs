//! Climbing the ladder: in a rush to see how far it goes, or a step at a time.

use super::state::position::News;
use super::steps::Deduction;
use super::steps::scan::{Notes, Scan, Views};
use super::techniques::{HIDDEN_SINGLE, NAKED_SINGLE, Single, write_easiest};
use super::{Constraints, Ladder, Position, Rung, Technique};
use crate::genres::digits::grid::{ClueKind, Digits};
use crate::puzzle::{Grid, Level, Square, add_work};

pub struct Solver {
    pub constraints: Constraints,
    ladder: Ladder,
    views: Views,
    /// What the slowest clues add to the work of a pass.
    surcharge: usize,
    /// The candidates at the start of the last round, and for each rung the news that it has not had.
    seen: Vec<Digits>,
    unheard: Vec<News>,
}

impl Solver {
    pub fn new(constraints: Constraints, ladder: Ladder) -> Solver {
        let mut solver = Solver {
            surcharge: 0,
            constraints,
            ladder,
            views: Views::default(),
            seen: Vec::new(),
            unheard: Vec::with_capacity(32),
        };
        solver.take_stock();
        solver
    }

    /// Goes on with other clues, and keeps the room that it works in.
    pub fn reload(&mut self, constraints: Constraints) {
        self.constraints = constraints;
        self.take_stock();
    }

    fn take_stock(&mut self) {
        let Constraints { tallies, bare_borders, .. } = &self.constraints;
        let outside = tallies.iter().filter(|tally| tally.kind.is_outside());
        let plain = bare_borders.iter().filter(|it| it.1.kind == ClueKind::Pair);
        self.surcharge = 40 * outside.count() + 8 * plain.count();
        // Compiling the clues was work too.
        self.count_work(20);
    }

    pub fn ladder(&self) -> &Ladder {
        &self.ladder
    }

    /// Whether the rungs up to a level finish a puzzle.
    pub fn finishes(&mut self, givens: &Grid, level: Level) -> bool {
        self.climb(&mut self.constraints.start(givens), level)
    }

    /// Whether they still do when some techniques are left out.
    pub fn finishes_without(
        &mut self,
        givens: &Grid,
        level: Level,
        left_out: &[Technique],
    ) -> bool {
        let mut position = self.constraints.start(givens);
        let chosen = |rung: &Rung| rung.level <= level && !left_out.contains(&rung.technique);
        if left_out.contains(&NAKED_SINGLE) {
            while self.step_with(&mut position, chosen).is_some() {}
        } else {
            self.climb_with(&mut position, chosen, |_| false);
        }
        position.is_solved()
    }

    pub(super) fn count_work(&self, passes: usize) {
        // A cage or arrow takes about as long to look over as several squares, and a marked pair as one.
        let Constraints { topology, tallies, ranks, bare_borders, .. } = &self.constraints;
        let each = if bare_borders.is_empty() { 5 } else { 1 };
        let squares =
            topology.square_count + each * tallies.len() + 5 * ranks.len() + self.surcharge;
        add_work(passes * squares);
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
        let mut scan = Scan::new(&self.constraints, position);
        let mut passes = 1;
        // Houses alone are looked over faster than their news is gathered.
        let gathers_news = !self.constraints.are_plain();
        self.unheard.clear();
        // Every round but the last removes a candidate or learns something of a hidden piece.
        loop {
            scan.position.write_naked_singles(scan.topology);
            if scan.position.broken || scan.position.is_solved() || done(scan.position) {
                break;
            }
            self.views.outdate();
            scan.changed = false;
            if gathers_news {
                let news = scan.position.news(scan.topology, &mut self.seen);
                self.unheard.iter_mut().for_each(|unheard| *unheard |= news);
            }
            let mut rungs = self.ladder.rungs().iter().filter(|rung| chosen(rung)).enumerate();
            let fired = rungs.any(|(at, rung)| {
                if gathers_news {
                    scan.news = self.unheard.get_mut(at).map(std::mem::take).unwrap_or_else(|| {
                        self.unheard.push(0);
                        News::MAX
                    });
                }
                passes += 1;
                let _ = (rung.find)(&mut scan, &mut self.views);
                scan.changed || scan.position.broken
            });
            if !fired {
                break;
            }
        }
        self.count_work(passes);
    }

    /// Whether hidden singles are among the first things that a solver of this puzzle looks for.
    pub fn starts_with_hidden_singles(&self) -> bool {
        self.ladder.rungs().first().is_some_and(|rung| rung.technique == HIDDEN_SINGLE)
    }

    /// Takes the easiest step there is.
    pub fn step(&mut self, position: &mut Position) -> Option<Deduction> {
        if position.broken || position.is_solved() {
            return None;
        }
        let single = self.write_single(position);
        single.map(|single| single.step(Level::Easy)).or_else(|| self.step_past_singles(position))
    }

    /// Writes the single that is easiest to see.
    pub fn write_single(&mut self, position: &mut Position) -> Option<Single> {
        self.count_work(2);
        let census = self.starts_with_hidden_singles().then_some(&mut self.views.census);
        write_easiest(&self.constraints.topology, position, census)
    }

    /// Takes the easiest step where there is no such single.
    pub fn step_past_singles(&mut self, position: &mut Position) -> Option<Deduction> {
        let with_hidden = self.starts_with_hidden_singles();
        self.step_with(position, |rung| !with_hidden || rung.technique != HIDDEN_SINGLE)
    }

    /// Takes the first step that one of the chosen rungs finds.
    pub fn step_with(
        &mut self,
        position: &mut Position,
        chosen: impl Fn(&Rung) -> bool,
    ) -> Option<Deduction> {
        self.views.outdate();
        self.count_work(self.ladder.rungs().len() / 4);
        let mut notes = Notes::default();
        let mut scan = Scan::new(&self.constraints, position);
        scan.notes = Some(&mut notes);
        let rung = self
            .ladder
            .rungs()
            .iter()
            .filter(|rung| chosen(rung))
            .find(|rung| (rung.find)(&mut scan, &mut self.views).is_break())?;
        let reason = notes.reason.filter(|_| !position.broken)?;
        Some(Deduction {
            technique: rung.technique,
            level: rung.level,
            reason,
            effects: notes.effects,
        })
    }
}
