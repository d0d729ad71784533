//! Choosing givens: take them away while the level's rungs still finish, and steer a near miss.

use super::fill::complete;
use super::standards::earns;
use crate::genres::digits::grid::{Digits, Orbit};
use crate::genres::digits::rules::Givens;
use crate::genres::digits::solve::{Forks, Position, Solver};
use crate::puzzle::{Grid, Level, Square, Symmetry};
use crate::random::Random;
use crate::sorting::Sortable;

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
        trial.order_by_key(|orbit| !shunned.has(orbit[0]));
        let mut digger = Digger {
            solver,
            solution,
            level: self.level,
            floor: if self.pads { 0 } else { *wanted.start() },
            count: 0,
            kept: Vec::new(),
            dropped: Vec::new(),
            forks: Forks::new(&bare),
        };
        // Even a full grid can leave hidden pieces in doubt.
        if bare.cover.is_some() {
            write(digger.solver, digger.forks.top(), solution, &trial);
            digger.solver.climb(digger.forks.top(), self.level).then_some(())?;
        }

        let mut best: Vec<Orbit> = trial.clone();
        for _ in 0..=*rounds {
            digger.count = count(&trial);
            digger.forks.restart(&bare);
            digger.dig(&trial);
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
        empty.order_by_key(|orbit| {
            let unfound = orbit.iter().filter(|&&square| !found.is_written(square));
            (self.givens.shunned.has(orbit[0]), unfound.count())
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

fn write(solver: &Solver, position: &mut Position, solution: &Grid, orbits: &[Orbit]) {
    for &square in orbits.iter().flatten() {
        position.write(&solver.constraints.topology, square, Digits::only(solution[square]));
    }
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
    /// The top one has all the givens but those that are being tried.
    forks: Forks,
}

impl Digger<'_> {
    /// Whether the level's rungs fill an orbit from the other givens.
    fn recovers(&mut self, orbit: &Orbit) -> bool {
        // Most misses have a second solution, and finding it is far quicker than trying every rung.
        if self.level >= Level::Hard
            && self.solver.constraints.are_plain()
            && !self.solver.climb_to(self.forks.top(), Level::Easy, orbit)
            && orbit.iter().any(|&square| self.has_rival(square))
        {
            return false;
        }
        self.solver.climb_to(self.forks.top(), self.level, orbit)
    }

    /// Whether a short search finds a solution with another digit in this square.
    fn has_rival(&mut self, square: Square) -> bool {
        if self.forks.top().is_written(square) {
            return false;
        }
        let (solution, depth) = (self.solution, self.forks.depth());
        let nearby = |square, candidates: Digits| {
            if candidates.has(solution[square]) { solution[square] } else { candidates.lowest() }
        };
        self.forks.fork().1.strike(square, Digits::only(solution[square]));
        let rival =
            complete(self.solver, &mut self.forks, RIVAL_DEAD_ENDS, nearby, |_| true).is_some();
        self.forks.truncate(depth);
        rival
    }

    /// Drops each of these orbits in turn if the others recover it.
    ///
    /// Halving shares the deductions from the givens that two tests have in common, so no test
    /// starts from scratch, and a half that the rest solves without is dropped whole.
    fn dig(&mut self, orbits: &[Orbit]) {
        let at_floor = orbits.iter().all(|orbit| self.count < self.floor + orbit.len());
        let recovered = !at_floor
            && match orbits {
                [orbit] => self.recovers(orbit),
                _ => self.solver.climb(self.forks.top(), Level::Easy),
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
        write(self.solver, self.forks.fork().1, self.solution, second);
        self.dig(first);
        self.forks.pop();
        write(self.solver, self.forks.top(), self.solution, &self.kept[kept_before..]);
        self.dig(second);
    }
}
