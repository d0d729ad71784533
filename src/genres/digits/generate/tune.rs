//! Tuning digits: where the totals of runs are the only clues, change the grid until they fix it.

use arrayvec::ArrayVec;

use crate::genres::digits::solve::constraints::combinations;
use crate::genres::digits::solve::kit::*;
use crate::random::Random;

/// The changes that are tried for each square: to make the grid solvable, and then to earn its level.
const TO_SOLVE: usize = 12;
const TO_EARN: usize = 8;

/// How often every digit is drawn again before any solving, each time as the best of a few.
const SWEEPS: usize = 3;

/// Changes a full grid until the level's rungs find it from its totals, those below do not, and
/// `accept` likes it. The solver has no clues yet.
pub fn digits(
    mut solver: Solver,
    level: Level,
    grid: &mut Grid,
    random: &mut Random,
    accept: &mut dyn FnMut(&Grid) -> bool,
) -> Option<()> {
    let board = solver.constraints.topology.board.clone();
    let mut runs_of = vec![ArrayVec::new(); board.square_count()];
    for (id, run) in board.runs().iter().enumerate() {
        run.iter().for_each(|square| runs_of[square.index()].push(id));
        let is_across = board.position(run[0]).0 == board.position(run[1]).0;
        let kind = if is_across { ClueKind::Across } else { ClueKind::Down };
        solver.constraints.tallies.push(Tally::of_run(kind, run, grid.sum(run)));
    }
    let mut tuner = Tuner { solver, grid, random, runs_of };
    let squares: Vec<Square> = board.squares().collect();
    for &square in squares.iter().cycle().take(SWEEPS * squares.len()) {
        let digit = tuner.telling_digit(square, level.pick([5, 3, 2, 2]), true);
        tuner.write(square, digit);
    }
    tuner.make_solvable(level.min(Level::Hard))?;
    tuner.earn(level, accept)
}

struct Tuner<'a> {
    /// Its tallies are the board's runs, in the same order.
    solver: Solver,
    grid: &'a mut Grid,
    random: &'a mut Random,
    runs_of: Vec<ArrayVec<usize, 2>>,
}

impl Tuner<'_> {
    fn write(&mut self, square: Square, digit: u8) {
        self.grid[square] = digit;
        for &id in &self.runs_of[square.index()] {
            let run = &mut self.solver.constraints.tallies[id];
            *run = Tally::of_run(run.kind, &run.squares, self.grid.sum(&run.squares));
        }
    }

    /// Of a few digits that a square could have, the one whose two totals have the fewest sets.
    fn telling_digit(&mut self, square: Square, draws: usize, may_stay: bool) -> u8 {
        let (constraints, own) = (&self.solver.constraints, self.grid[square]);
        let taken: Digits =
            constraints.topology.peers(square).iter().map(|&at| self.grid[at]).collect();
        let mut free: ArrayVec<u8, 9> =
            (Digits::up_to(9) - taken - Digits::only(own)).iter().collect();
        self.random.shuffle(&mut free);
        let vagueness = |&digit: &u8| {
            let runs =
                self.runs_of[square.index()].iter().map(|&id| &constraints.tallies[id].squares);
            let sets = runs.map(|run| {
                combinations(run.len(), self.grid.sum(run) + u64::from(digit) - u64::from(own))
            });
            let pool = |sets: &[Digits]| sets.iter().fold(Digits::NONE, |pool, &set| pool | set);
            let (count, shared) =
                sets.fold((0, Digits::ANY), |all, sets| (all.0 + sets.len(), all.1 & pool(sets)));
            count + 2 * shared.len()
        };
        free.into_iter()
            .take(draws)
            .chain(may_stay.then_some(own))
            .min_by_key(vagueness)
            .unwrap_or(own)
    }

    fn climb(&mut self, level: Level) -> Position {
        let mut position = self.solver.constraints.blank();
        self.solver.climb(&mut position, level);
        position
    }

    fn empty(&self, position: &Position) -> Vec<Square> {
        self.solver.constraints.board().squares().filter(|&at| !position.is_written(at)).collect()
    }

    fn doubt(&self, position: &Position) -> usize {
        self.solver.constraints.board().squares().map(|at| position.pencil(at).len()).sum()
    }

    /// Changes digits where the solver is stuck, and keeps each change that leaves it no worse off.
    fn make_solvable(&mut self, level: Level) -> Option<()> {
        let mut stuck = self.climb(level);
        for _ in 0..TO_SOLVE * self.grid.0.len() {
            let Some(square) = self.random.pick(&self.empty(&stuck)) else { return Some(()) };
            let (old, new) = (self.grid[square], self.telling_digit(square, 3, false));
            if new != old {
                self.write(square, new);
                let after = self.climb(level);
                if self.doubt(&after) <= self.doubt(&stuck) {
                    stuck = after;
                } else {
                    self.write(square, old);
                }
            }
        }
        None
    }

    /// Changes digits anywhere, and keeps each change that stays solvable and is no easier.
    fn earn(&mut self, level: Level, accept: &mut dyn FnMut(&Grid) -> bool) -> Option<()> {
        let Some(below) = level.below() else { return accept(self.grid).then_some(()) };
        let mut hardness = self.climb(below).empty;
        if hardness > 0 && accept(self.grid) {
            return Some(());
        }
        for _ in 0..TO_EARN * self.grid.0.len() {
            let square = Square(self.random.below(self.grid.0.len()) as u16);
            let (old, new) = (self.grid[square], self.telling_digit(square, 1, false));
            if new == old {
                continue;
            }
            self.write(square, new);
            let mut position = self.climb(below);
            let empty = position.empty;
            if empty < hardness || !self.solver.climb(&mut position, level) {
                self.write(square, old);
            } else if std::mem::replace(&mut hardness, empty) < empty && accept(self.grid) {
                return Some(());
            }
        }
        None
    }
}
