//! A full grid whose digits can change, with a solver whose totals keep up with them.

use arrayvec::ArrayVec;

use crate::genres::digits::solve::constraints::combinations;
use crate::genres::digits::solve::kit::*;
use crate::random::Random;
use crate::sorting::ascending;

/// The most squares in one change.
const LONGEST_CHANGE: usize = 5;

/// The rows and columns from the middle of a patch to its edge.
const REACH: usize = 2;

pub struct Draft<'a> {
    /// Its tallies are the board's runs, in the same order.
    pub solver: Solver,
    pub grid: &'a mut Grid,
    pub random: &'a mut Random,
    runs_of: Vec<ArrayVec<usize, 2>>,
}

/// Two digits that change places in some squares. Making it twice undoes it.
pub struct Change {
    squares: Vec<Square>,
    digits: [u8; 2],
}

/// Some squares, and what is found without their totals. That holds whatever digits they have, so
/// each change to them is solved from there and not from the start.
pub struct Patch {
    /// In reading order.
    pub squares: Vec<Square>,
    pub known: Position,
}

impl<'a> Draft<'a> {
    /// The solver has no clues yet.
    pub fn new(mut solver: Solver, grid: &'a mut Grid, random: &'a mut Random) -> Draft<'a> {
        let board = solver.constraints.topology.board.clone();
        let mut runs_of = vec![ArrayVec::new(); board.square_count()];
        for (id, run) in board.runs().iter().enumerate() {
            run.iter().for_each(|square| runs_of[square.index()].push(id));
            let is_across = board.position(run[0]).0 == board.position(run[1]).0;
            let kind = if is_across { ClueKind::Across } else { ClueKind::Down };
            solver.constraints.tallies.push(Tally::of_run(kind, run, grid.sum(run)));
        }
        Draft { solver, grid, random, runs_of }
    }

    pub fn climb(&mut self, start: &Position, level: Level) -> Position {
        let mut position = start.clone();
        self.solver.climb(&mut position, level);
        position
    }

    /// The patch round a square, for the rungs up to a level.
    pub fn patch(&mut self, middle: Square, level: Level) -> Patch {
        let board = self.solver.constraints.board();
        let (row, column) = board.position(middle);
        let is_near = |&square: &Square| {
            let (down, across) = board.position(square);
            down.abs_diff(row).max(across.abs_diff(column)) <= REACH
        };
        let squares: Vec<Square> = board.squares().filter(is_near).collect();
        let runs = squares.iter().flat_map(|square| &self.runs_of[square.index()]);
        let runs = ascending(runs.copied());
        let tallies = &mut self.solver.constraints.tallies;
        let lifted: Vec<Tally> = runs.iter().rev().map(|&id| tallies.remove(id)).collect();
        let known = self.climb(&self.solver.constraints.blank(), level);
        for (&id, run) in runs.iter().zip(lifted.into_iter().rev()) {
            self.solver.constraints.tallies.insert(id, run);
        }
        Patch { squares, known }
    }

    /// Of a few changes to a square that keep within some squares, the one that most lessens their
    /// vagueness, and by how much.
    pub fn telling_change(
        &mut self,
        square: Square,
        within: &[Square],
        draws: usize,
    ) -> Option<(Change, isize)> {
        let mut others: ArrayVec<u8, 9> = (1..=9).filter(|&it| it != self.grid[square]).collect();
        self.random.shuffle(&mut others);
        let is_within = |Change { squares, .. }: &Change| {
            squares.len() <= LONGEST_CHANGE
                && squares.iter().all(|at| within.binary_search(at).is_ok())
        };
        let changes = others.into_iter().map(|digit| self.change(square, digit));
        let changes: Vec<Change> = changes.filter(is_within).take(draws).collect();
        let rated = changes.into_iter().map(|change| {
            let before = self.vagueness(&change.squares);
            self.swap(&change);
            let gain = before - self.vagueness(&change.squares);
            self.swap(&change);
            (change, gain)
        });
        rated.max_by_key(|&(_, gain)| gain)
    }

    pub fn make(&mut self, change: &Change) {
        self.swap(change);
        for &id in change.squares.iter().flat_map(|square| &self.runs_of[square.index()]) {
            let run = &mut self.solver.constraints.tallies[id];
            *run = Tally::of_run(run.kind, &run.squares, self.grid.sum(&run.squares));
        }
    }

    /// Makes a change, and undoes it unless `judge` then finds something.
    pub fn try_out<T>(
        &mut self,
        change: &Change,
        judge: impl FnOnce(&mut Self) -> Option<T>,
    ) -> Option<T> {
        self.make(change);
        let verdict = judge(self);
        if verdict.is_none() {
            self.make(change);
        }
        verdict
    }

    /// What gives a square a digit: its own goes to the peers that have that one, and so on. So a
    /// long run can change too, though it has few digits to spare.
    fn change(&self, square: Square, digit: u8) -> Change {
        let (mut squares, digits) = (vec![square], [self.grid[square], digit]);
        let mut at = 0;
        while let Some(&last) = squares.get(at) {
            for &peer in self.solver.constraints.topology.peers(last) {
                if digits.contains(&self.grid[peer]) && !squares.contains(&peer) {
                    squares.push(peer);
                }
            }
            at += 1;
        }
        Change { squares, digits }
    }

    fn swap(&mut self, Change { squares, digits }: &Change) {
        squares.iter().for_each(|&at| self.grid[at] = digits[0] + digits[1] - self.grid[at]);
    }

    /// How little their totals tell of some squares: the sets of each, and the digits that both allow.
    fn vagueness(&self, squares: &[Square]) -> isize {
        let of_square = |square: &Square| {
            let runs = self.runs_of[square.index()].iter();
            let runs = runs.map(|&id| &self.solver.constraints.tallies[id].squares);
            let sets = runs.map(|run| combinations(run.len(), self.grid.sum(run)));
            let pool = |sets: &[Digits]| sets.iter().fold(Digits::NONE, |pool, &set| pool | set);
            let (count, shared) =
                sets.fold((0, Digits::ANY), |all, sets| (all.0 + sets.len(), all.1 & pool(sets)));
            (count + 2 * shared.len()) as isize
        };
        squares.iter().map(of_square).sum()
    }
}
