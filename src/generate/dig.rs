//! Choosing givens: take them away while the level's rungs still finish, and steer a near miss.

use super::fill::complete;
use super::standards::earns;
use crate::puzzle::{Digits, Grid, Level, Orbit, Symmetry};
use crate::random::Random;
use crate::rules::Givens;
use crate::solve::{Position, Solver};

/// How hard to look for a second solution. It changes the time taken and never the puzzle.
const RIVAL_DEAD_ENDS: usize = 30;

pub struct Dig {
    pub level: Level,
    pub symmetry: Symmetry,
    pub givens: Givens,
    /// Whether to dig as far as possible and then put givens back. Digging that stops early leaves
    /// an easy puzzle nearly every time.
    pub pads: bool,
}

impl Dig {
    /// Givens for this solution that the level finishes and that `accept` likes.
    pub fn run(
        &self,
        solver: &mut Solver,
        solution: &Grid,
        random: &mut Random,
        mut accept: impl FnMut(&mut Solver, &Grid) -> bool,
    ) -> Option<Grid> {
        let Givens { count: wanted, rounds, shunned } = &self.givens;
        let mut bare = solver.constraints.blank();
        solver.climb(&mut bare, self.level);
        let mut spare = Vec::new();
        let mut trial = self.symmetry.orbits(solver.constraints.board());
        random.shuffle(&mut trial);
        trial.sort_by_key(|orbit| !shunned.has(orbit[0]));
        let mut digger = Digger {
            solver,
            solution,
            level: self.level,
            floor: if self.pads { 0 } else { *wanted.start() },
            count: 0,
            kept: Vec::new(),
            dropped: Vec::new(),
            forks: Vec::new(),
        };
        // Even a full grid can leave a fleet in doubt.
        if bare.sea.is_some() {
            let mut full = bare.clone();
            digger.write(&mut full, &trial);
            digger.solver.climb(&mut full, self.level).then_some(())?;
        }

        let mut best: Vec<Orbit> = trial.clone();
        for _ in 0..=*rounds {
            digger.count = count(&trial);
            digger.dig(&trial, &mut bare.clone());
            if digger.count <= count(&best).max(*wanted.end()) {
                best = std::mem::take(&mut digger.kept);
                spare.extend(digger.dropped.drain(..).filter(|orbit| !shunned.has(orbit[0])));
                let mut givens = Grid::empty(solution.0.len());
                best.iter().flatten().for_each(|&square| givens[square] = solution[square]);
                if self.pads {
                    self.pad(digger.solver, &mut givens, solution, random);
                }
                if wanted.contains(&givens.filled().count()) && accept(digger.solver, &givens) {
                    return Some(givens);
                }
            } else {
                spare.extend(trial.drain(best.len()..));
                digger.kept.clear();
                digger.dropped.clear();
            }
            // The old givens are tried first, so that the new ones take their place.
            random.shuffle(&mut best);
            trial.clone_from(&best);
            for _ in 0..(2 + best.len() / 8).min(spare.len()) {
                trial.push(spare.swap_remove(random.below(spare.len())));
            }
        }
        None
    }

    /// Adds givens up to the least that are wanted, so long as the level is still earned.
    fn pad(&self, solver: &mut Solver, givens: &mut Grid, solution: &Grid, random: &mut Random) {
        if !earns(solver, givens, self.level) {
            return;
        }
        let mut empty = self.symmetry.orbits(solver.constraints.board());
        empty.retain(|orbit| givens[orbit[0]] == 0);
        random.shuffle(&mut empty);
        // What the easier rungs find anyway takes nothing from the hard steps, so it goes back first.
        let mut found = solver.constraints.start(givens);
        solver.climb_with(&mut found, |rung| rung.level < self.level, |_| false);
        empty.sort_by_key(|orbit| {
            (
                self.givens.shunned.has(orbit[0]),
                orbit.iter().filter(|&&square| !found.is_written(square)).count(),
            )
        });
        for orbit in empty {
            let count = givens.filled().count();
            if count >= *self.givens.count.start() {
                return;
            }
            let mut more = givens.clone();
            orbit.iter().for_each(|&square| more[square] = solution[square]);
            if count + orbit.len() <= *self.givens.count.end() && earns(solver, &more, self.level) {
                *givens = more;
            }
        }
    }
}

fn count(orbits: &[Orbit]) -> usize {
    orbits.iter().map(|orbit| orbit.len()).sum()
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
    /// Room for the search for a second solution.
    forks: Vec<Position>,
}

impl Digger<'_> {
    fn write(&self, position: &mut Position, orbits: &[Orbit]) {
        for &square in orbits.iter().flatten() {
            position.write(
                &self.solver.constraints.topology,
                square,
                Digits::only(self.solution[square]),
            );
        }
    }

    /// Whether the level's rungs fill an orbit from the other givens.
    fn recovers(&mut self, others: &mut Position, orbit: &Orbit) -> bool {
        // Most misses have a second solution, and finding it is far quicker than trying every rung.
        if self.level >= Level::Hard
            && self.solver.constraints.are_plain()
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
            self.forks.clear();
            self.forks.extend_from_slice(std::slice::from_ref(others));
            self.forks[0].strike(square, Digits::only(solution[square]));
            complete(self.solver, &mut self.forks, RIVAL_DEAD_ENDS, nearby, |_| true).is_some()
        })
    }

    /// Drops each of these orbits in turn if the others recover it. `others` has all other givens.
    ///
    /// Halving shares the deductions from the givens that two tests have in common, so no test
    /// starts from scratch, and a half that the rest solves without is dropped whole.
    fn dig(&mut self, orbits: &[Orbit], others: &mut Position) {
        let at_floor = orbits.iter().all(|orbit| self.count < self.floor + orbit.len());
        let recovered = !at_floor
            && match orbits {
                [orbit] => self.recovers(others, orbit),
                _ => self.solver.climb(others, Level::Easy),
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
        let mut with_second = others.clone();
        self.write(&mut with_second, second);
        self.dig(first, &mut with_second);
        self.write(others, &self.kept[kept_before..]);
        self.dig(second, others);
    }
}
