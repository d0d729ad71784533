//! What a puzzle must be, once its level's rungs finish it.

use std::cell::{Cell, RefCell};

use crate::genres::digits::grid::Board;
use crate::genres::digits::rules::{Goal, Puzzle, Recipe, Standards};
use crate::genres::digits::solve::techniques::HIDDEN_SINGLE;
use crate::genres::digits::solve::{self, Constraints, Ladder, Position, Solver, Technique};
use crate::puzzle::{Grid, Level, Rating, add_work, work_done};

/// From this many squares, a hard or expert puzzle has room for two steps of its level.
const ROOM_FOR_TWO_STEPS: usize = 16;

/// Where a rule is needed early, classic singles fill at most one in so many of the empty squares.
const EARLY: usize = 6;

/// Whether the rungs below a level fall short of finishing a puzzle.
pub fn earns(solver: &mut Solver, givens: &Grid, level: Level) -> bool {
    level.below().is_none_or(|below| !solver.finishes(givens, below))
}

/// The steps of its own level that a puzzle must take.
fn least_steps(goal: &Goal, board: &Board) -> usize {
    let has_room = board.square_count() >= ROOM_FOR_TWO_STEPS;
    if goal.ceiling() >= Level::Hard && has_room { 2 } else { 0 }
}

/// Whether a position in which the rungs below the level are stuck takes enough steps of the level.
///
/// That is what most near misses lack, and the critic would find it out at many times the cost. But
/// which step comes first goes by the order of the solver's clues, so this may turn down a puzzle
/// that the critic would pass, and is part of what a seed gives.
pub fn takes_enough_steps(solver: &mut Solver, stuck: &mut Position, goal: &Goal) -> bool {
    let level = goal.ceiling();
    for _ in 1..least_steps(goal, solver.constraints.board()) {
        solver.step_with(stuck, |rung| rung.level >= level);
        solver.climb_with(stuck, |rung| rung.level < level, |_| false);
    }
    !stuck.is_solved()
}

/// [`earns`] and [`takes_enough_steps`] at once.
pub fn earns_with_enough_steps(solver: &mut Solver, givens: &Grid, goal: &Goal) -> bool {
    goal.ceiling().below().is_none_or(|below| {
        let mut position = solver.constraints.start(givens);
        !solver.climb(&mut position, below) && takes_enough_steps(solver, &mut position, goal)
    })
}

/// Whether a puzzle that has lost a rule has several solutions.
///
/// A caged one is then a bare board, which is the same at every try, and some bare jigsaws take seconds.
/// So the last few verdicts are kept. Their work counts each time, or budgets would depend on the thread.
fn is_ambiguous(puzzle: Puzzle) -> bool {
    const KEPT: usize = 4;
    thread_local!(static KNOWN: RefCell<Vec<(Puzzle, bool, u64)>> = const { RefCell::new(Vec::new()) });
    KNOWN.with_borrow_mut(|known| {
        let start = work_done();
        let is_so = match known.iter().position(|it| it.0 == puzzle).map(|at| known.remove(at)) {
            Some((_, is_so, work)) => {
                add_work(work as usize);
                is_so
            }
            None => puzzle.is_ambiguous(),
        };
        known.truncate(KEPT - 1);
        known.insert(0, (puzzle, is_so, work_done() - start));
        is_so
    })
}

pub struct Critic<'a> {
    pub goal: &'a Goal<'a>,
    pub standards: Standards,
    /// The recipe of each rule.
    pub parts: &'a [Recipe],
    pub solution: &'a Grid,
    /// That of the puzzle that it accepted, if it had to rate it.
    pub rating: &'a Cell<Option<Rating>>,
}

impl Critic<'_> {
    /// The cheap tests come first.
    pub fn accepts(&self, puzzle: &Puzzle) -> bool {
        if !puzzle.clues.iter().all(|clues| clues.suits(self.goal, &puzzle.board)) {
            return false;
        }
        let mut solver = puzzle.solver();
        self.needs_its_techniques(&mut solver, puzzle)
            && self.is_needed_early(puzzle)
            && (!self.goal.is_for_beginners()
                || solve::stays_plain(&solver, &puzzle.givens, self.solution))
            && if self.has_grown_cages() {
                // Small cages mostly leave another rule nothing to do.
                self.needs_each_rule(puzzle) && self.goes_at_its_pace(&mut solver, puzzle)
            } else {
                self.goes_at_its_pace(&mut solver, puzzle) && self.needs_each_rule(puzzle)
            }
            && self.needs_most_pieces(puzzle)
            && self.is_rated_as_its_level(&mut solver, puzzle)
    }

    fn has_grown_cages(&self) -> bool {
        self.parts.iter().any(|part| part.growth.is_some())
    }

    fn needs_its_techniques(&self, solver: &mut Solver, puzzle: &Puzzle) -> bool {
        let asked = self.goal.technique.and_then(Technique::named);
        let needs = asked.as_ref().map_or(self.standards.needs, std::slice::from_ref);
        needs.is_empty() || !solver.finishes_without(&puzzle.givens, self.goal.ceiling(), needs)
    }

    fn is_needed_early(&self, puzzle: &Puzzle) -> bool {
        // With givens to spare, singles are bound to go far.
        if !self.standards.is_needed_early
            || self.goal.is_for_beginners()
            || self.goal.givens.is_some()
        {
            return true;
        }
        let singles = Ladder::new([(HIDDEN_SINGLE, Level::Easy)]);
        let mut solver = Solver::new(Constraints::new(&puzzle.plain_board()), singles);
        let mut position = solver.constraints.start(&puzzle.givens);
        let empty = position.empty;
        solver.climb(&mut position, Level::Easy);
        EARLY * (empty - position.empty) <= empty
    }

    /// Only steps that some digit rests on are counted.
    fn goes_at_its_pace(&self, solver: &mut Solver, puzzle: &Puzzle) -> bool {
        let (mut most, later) = self.standards.steps_to_a_digit;
        let mut missing = least_steps(self.goal, &puzzle.board);
        for stretch in solve::stretches(solver, &puzzle.givens) {
            if stretch.len() > std::mem::replace(&mut most, later) {
                return false;
            }
            missing = missing.saturating_sub(
                stretch.iter().filter(|step| step.level == self.goal.ceiling()).count(),
            );
            if missing == 0 && later == usize::MAX {
                break;
            }
        }
        missing == 0
    }

    /// Without any one rule it has several solutions, and so has each of several grids alone.
    fn needs_each_rule(&self, puzzle: &Puzzle) -> bool {
        let grids = puzzle.board.frames().len();
        let mut is_open =
            (0..grids).map(|grid| puzzle.with_one_grid(grid, self.solution).is_ambiguous());
        let needs_its_grids = match grids {
            _ if grids < 2 || self.goal.is_for_beginners() => true,
            // Cages that cover the board leave a grid next to nothing to learn from its neighbours.
            _ if self.has_grown_cages() => is_open.any(|open| open),
            _ => is_open.all(|open| open),
        };
        // A puzzle that is no sudoku has no rule to leave out, but its clues must count.
        let needs_its_clues = || {
            let mut bare = puzzle.clone();
            bare.clues.iter_mut().for_each(|clues| *clues = clues.keeping(&|_| false));
            is_ambiguous(bare)
        };
        let has_own_clues = puzzle.rules.profiles().all(|profile| profile.classic.is_none())
            && !puzzle.clues[0].pieces().is_empty();
        needs_its_grids
            && (!has_own_clues || needs_its_clues())
            && puzzle.with_each_rule_left_out().all(is_ambiguous)
    }

    fn needs_most_pieces(&self, puzzle: &Puzzle) -> bool {
        let asking = (0..self.parts.len()).filter(|&at| self.parts[at].standards.needs_most_pieces);
        // Givens to spare, or a clue on every border, leave most lines nothing to add.
        let has_room = self.goal.givens.is_none() && self.goal.rules.is_named();
        asking.filter(|_| has_room).all(|at| {
            let (clues, mut fewer) = (&puzzle.clues[at], puzzle.clone());
            let count = clues.pieces().len();
            let mut spare = (0..count).filter(|&piece| {
                fewer.set_clues(at, clues.keeping(&|other| other != piece));
                !fewer.is_ambiguous()
            });
            spare.nth((count - 1) / 2).is_none()
        })
    }

    /// Its record must show the steps too, and its score must be above the run of the level below.
    fn is_rated_as_its_level(&self, solver: &mut Solver, puzzle: &Puzzle) -> bool {
        let (goal, level) = (self.goal, self.goal.ceiling());
        if level == Level::Easy {
            return true;
        }
        let start = solver.constraints.start(&puzzle.givens);
        let rating = solve::rate(solver, start, self.solution);
        let of_level = |name: &str| {
            solver.ladder().techniques().any(|rung| (rung.0.name, rung.1) == (name, level))
        };
        let steps: u32 =
            rating.techniques.iter().filter(|(name, _)| of_level(name)).map(|(_, uses)| uses).sum();
        // The scores were measured on the usual puzzles of each kind.
        let is_usual =
            !goal.has_controls() && (goal.operators.is_empty() || goal.operators.len() == 4);
        let scores =
            goal.rules.least_score(goal.size, goal.rows, level)..=self.standards.most_score;
        let is_so = steps as usize >= least_steps(self.goal, &puzzle.board)
            && (!is_usual || scores.contains(&rating.score));
        self.rating.set(is_so.then_some(rating));
        is_so
    }
}
