//! Choosing givens: take them away while the level's rungs still finish, and steer a near miss.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;

use super::fill::complete;
use super::{Dice, Symmetry};
use crate::puzzle::{Board, Digits, Grid, Level, Square, Squares};
use crate::solve::{Position, Solver};

/// How hard to look for a second solution. It changes the time taken and never the puzzle.
const RIVAL_DEAD_ENDS: usize = 30;

/// Squares that the symmetry makes given or empty together.
type Orbit = ArrayVec<Square, 4>;

/// What the givens of one puzzle should be like.
pub struct Dig {
    pub level: Level,
    pub symmetry: Symmetry,
    /// Digging stops at the least of these, and has missed if it stays above the most.
    pub givens: RangeInclusive<usize>,
    /// How often a miss is mended, by putting some givens back and digging out others.
    pub rounds: usize,
    /// Squares that hold a given only if no other will do.
    pub shunned: Squares,
}

impl Dig {
    /// Givens for this solution that earn the level and that `accept` likes.
    pub fn run(
        &self,
        solver: &mut Solver,
        solution: &Grid,
        dice: &mut Dice,
        accept: impl Fn(&Grid) -> bool,
    ) -> Option<Grid> {
        let mut bare = solver.rules.blank();
        solver.climb(&mut bare, self.level);
        let mut spare = Vec::new();
        let mut trial = orbits(&solver.rules.topology.board, self.symmetry);
        dice.shuffle(&mut trial);
        trial.sort_by_key(|orbit| !self.shunned.has(orbit[0]));
        let mut digger = Digger {
            solver,
            solution,
            level: self.level,
            floor: *self.givens.start(),
            count: 0,
            kept: Vec::new(),
            dropped: Vec::new(),
        };
        // Even a full grid can leave a fleet in doubt.
        if bare.sea.is_some() {
            let mut full = digger.with(&bare, &trial);
            digger.solver.climb(&mut full, self.level).then_some(())?;
        }

        let mut best: Vec<Orbit> = trial.clone();
        for _ in 0..=self.rounds {
            digger.count = count(&trial);
            digger.dig(&trial, bare.clone());
            if digger.count <= count(&best).max(*self.givens.end()) {
                best = std::mem::take(&mut digger.kept);
                spare.extend(digger.dropped.drain(..).filter(|orbit| !self.shunned.has(orbit[0])));
                let mut givens = Grid::empty(solution.0.len());
                best.iter().flatten().for_each(|&square| givens[square] = solution[square]);
                if self.givens.contains(&digger.count)
                    && earns(digger.solver, &givens, self.level)
                    && accept(&givens)
                {
                    return Some(givens);
                }
            } else {
                spare.extend(trial.drain(best.len()..));
                digger.kept.clear();
                digger.dropped.clear();
            }
            // The old givens are tried first, so that the new ones take their place.
            dice.shuffle(&mut best);
            trial.clone_from(&best);
            for _ in 0..(2 + best.len() / 8).min(spare.len()) {
                trial.push(spare.swap_remove(dice.below(spare.len())));
            }
        }
        None
    }
}

/// Whether the rungs below a level fall short of finishing a puzzle.
fn earns(solver: &mut Solver, givens: &Grid, level: Level) -> bool {
    level.below().is_none_or(|below| !solver.climb(&mut solver.rules.start(givens), below))
}

fn count(orbits: &[Orbit]) -> usize {
    orbits.iter().map(|orbit| orbit.len()).sum()
}

fn orbits(board: &Board, symmetry: Symmetry) -> Vec<Orbit> {
    let last = board.side() - 1;
    let image = |square| {
        let (row, column) = board.position(square);
        match symmetry {
            Symmetry::HalfTurn => board.at(last - row, last - column),
            Symmetry::QuarterTurn => board.at(column, last - row),
            Symmetry::Mirror => board.at(row, last - column),
            Symmetry::Diagonal => board.at(column, row),
            Symmetry::None => None,
        }
    };
    let orbit = |first: Square| -> Orbit {
        std::iter::successors(Some(first), |&square| image(square).filter(|&next| next != first))
            .collect()
    };
    board
        .squares()
        .map(orbit)
        .filter(|orbit| orbit.iter().all(|&square| square >= orbit[0]))
        .collect()
}

struct Digger<'a> {
    solver: &'a mut Solver,
    solution: &'a Grid,
    level: Level,
    floor: usize,
    /// The givens that are still on the board.
    count: usize,
    kept: Vec<Orbit>,
    dropped: Vec<Orbit>,
}

impl Digger<'_> {
    fn with(&self, position: &Position, orbits: &[Orbit]) -> Position {
        let mut position = position.clone();
        for &square in orbits.iter().flatten() {
            position.write(
                &self.solver.rules.topology,
                square,
                Digits::only(self.solution[square]),
            );
        }
        position
    }

    /// Whether the level's rungs fill an orbit from the other givens.
    fn recovers(&mut self, others: &mut Position, orbit: &Orbit) -> bool {
        // Most misses have a second solution, and finding it is far quicker than trying every rung.
        if self.level >= Level::Hard
            && self.solver.rules.are_plain()
            && !self.solver.climb_to(others, Level::Easy, orbit)
            && self.has_rival(others, orbit)
        {
            return false;
        }
        self.solver.climb_to(others, self.level, orbit)
    }

    fn has_rival(&mut self, others: &Position, orbit: &Orbit) -> bool {
        let solution = self.solution;
        let nearby = |square, candidates: Digits| {
            if candidates.has(solution[square]) { solution[square] } else { candidates.lowest() }
        };
        orbit.iter().filter(|&&square| !others.is_written(square)).any(|&square| {
            let mut rival = others.clone();
            rival.strike(square, Digits::only(solution[square]));
            complete(self.solver, rival, RIVAL_DEAD_ENDS, nearby).is_some()
        })
    }

    /// Drops each of these orbits in turn if the others recover it. `others` has all other givens.
    ///
    /// Halving shares the deductions from the givens that two tests have in common, so no test
    /// starts from scratch, and a half that the rest solves without is dropped whole.
    fn dig(&mut self, orbits: &[Orbit], mut others: Position) {
        let at_floor = orbits.iter().all(|orbit| self.count < self.floor + orbit.len());
        let recovered = !at_floor
            && match orbits {
                [orbit] => self.recovers(&mut others, orbit),
                _ => self.solver.climb(&mut others, Level::Easy),
            };
        if recovered || at_floor || orbits.len() == 1 {
            for orbit in orbits {
                if recovered && self.count >= self.floor + orbit.len() {
                    self.count -= orbit.len();
                    self.dropped.push(orbit.clone());
                } else {
                    self.kept.push(orbit.clone());
                }
            }
            return;
        }
        let (first, second) = orbits.split_at(orbits.len() / 2);
        let kept_before = self.kept.len();
        self.dig(first, self.with(&others, second));
        self.dig(second, self.with(&others, &self.kept[kept_before..]));
    }
}
