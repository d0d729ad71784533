//! Growing cages: merge neighbours for as long as the level's rungs still finish the board.

use std::iter::repeat_n;

use arrayvec::ArrayVec;

use super::standards::takes_enough_steps;
use crate::arrays::Few;
use crate::genres::digits::rules::{Goal, Growth};
use crate::genres::digits::solve::kit::*;
use crate::genres::digits::solve::techniques::LARGE_CAGE;
use crate::puzzle::Symmetry;
use crate::random::Random;
use crate::sorting::Sortable;

/// The most squares in a cage of ours.
const LARGEST: usize = 6;

/// How often a board that misses its level is changed before it is given up.
const SHIFTS: usize = 25;
const MASTER_SHIFTS: usize = 100;

type Patch = Few<LARGEST, Square>;

/// Whether finished cages will do. It lists them only if it needs to look.
type Accept<'a> = &'a mut dyn FnMut(&dyn Fn() -> Vec<Cage>) -> bool;

/// Cages for this solution that earn the level, in the goal's symmetry. The solver has no clues yet.
pub fn cages(
    growth: &Growth,
    goal: &Goal,
    mut solver: Solver,
    solution: &Grid,
    random: &mut Random,
    accept: Accept,
) -> Option<Vec<Cage>> {
    let board = solver.constraints.topology.board.clone();
    let single = |square| cage(growth, &[square], solution, Operator::Equal);
    let cages = Vec::from_iter(board.squares().filter_map(single));
    solver.constraints.tallies.reserve(cages.len());
    cages.iter().for_each(|cage| solver.constraints.add_cage(cage));
    let blank = solver.constraints.blank();
    let mut grower = Grower {
        growth,
        goal,
        board: &board,
        solution,
        random,
        accept,
        trial: blank.clone(),
        blank,
        solver,
        cages,
        owners: (0..board.square_count()).collect(),
        has_changed: true,
        depth: 0,
    };
    grower.absorb_singles()?;
    grower.merge_cages()?;
    Some(in_reading_order(&grower.cages))
}

fn in_reading_order(cages: &[Cage]) -> Vec<Cage> {
    let mut cages = cages.to_vec();
    cages.order_by_key(|cage| cage.squares[0]);
    cages
}

struct Grower<'a> {
    growth: &'a Growth,
    goal: &'a Goal<'a>,
    board: &'a Board,
    solution: &'a Grid,
    random: &'a mut Random,
    accept: Accept<'a>,
    /// Its tallies are the cages, in the same order.
    solver: Solver,
    blank: Position,
    /// Room to solve in.
    trial: Position,
    cages: Vec<Cage>,
    owners: Vec<usize>,
    /// Whether the cages are new since they were last found wanting.
    has_changed: bool,
    /// For master: the candidates that the expert rungs leave.
    depth: usize,
}

impl Grower<'_> {
    fn group(&self, square: Square) -> Patch {
        self.cages[self.owners[square.index()]].squares[..].into()
    }

    fn singles(&self) -> Vec<Square> {
        let singles = self.cages.iter().filter(|cage| cage.squares.len() == 1);
        singles.map(|cage| cage.squares[0]).collect()
    }

    /// Joins single squares to their neighbours, the smallest first, so that pairs are the rule.
    fn absorb_singles(&mut self) -> Option<()> {
        let (least, most) = self.growth.singles.clone().into_inner();
        let mut left = self.board.square_count();
        let mut waiting = self.singles();
        self.random.shuffle(&mut waiting);
        for pass in 0..5 {
            for &single in &waiting {
                if left <= if pass == 0 { least } else { most } {
                    return Some(());
                }
                if self.group(single).len() == 1
                    && (self.join(single) || (pass > 0 && self.steal(single)))
                {
                    left = self.cages.iter().filter(|cage| cage.squares.len() == 1).count();
                }
            }
            waiting = self.singles();
        }
        (left <= most).then_some(())
    }

    fn neighbours(&mut self, square: Square) -> Few<4, Square> {
        let mut neighbours: Few<4, Square> = self.board.beside(square).collect();
        self.random.shuffle(&mut neighbours);
        neighbours.sort_by_key(|other| self.cages[self.owners[other.index()]].squares.len());
        neighbours
    }

    fn join(&mut self, single: Square) -> bool {
        self.neighbours(single).into_iter().any(|other| self.merge(single, other))
    }

    /// Pairs a single square with one taken from a neighbour, which may hand the trouble on.
    fn steal(&mut self, single: Square) -> bool {
        self.neighbours(single).iter().rev().any(|&other| {
            let rest = self.group(other).those(|square| square != other);
            !rest.is_empty()
                && self.board.is_connected(&rest)
                && self.recage(&[[single, other].into_iter().collect(), rest])
        })
    }

    fn merge_cages(&mut self) -> Option<()> {
        let (enough, most) = self.growth.cages.clone().into_inner();
        let mut borders: Vec<[Square; 2]> = self.board.borders().collect();
        self.random.shuffle(&mut borders);
        let mut refused = Vec::new();
        for [a, b] in borders {
            if self.is_done(enough) {
                return Some(());
            }
            let (of_a, of_b) = (self.group(a), self.group(b));
            let pair = (of_a[0].min(of_b[0]), of_a[0].max(of_b[0]));
            // A merge that failed would fail again with less to go on.
            if of_a != of_b
                && of_a.len().min(of_b.len()) > 1
                && !refused.contains(&pair)
                && !self.merge(a, b)
            {
                refused.push(pair);
            }
        }
        // A near miss is steered by moving squares between cages, which costs less than a new board.
        let shifts = if self.goal.level == Level::Master { MASTER_SHIFTS } else { SHIFTS };
        for _ in 0..shifts {
            if self.is_done(most) {
                return Some(());
            }
            let _ = (0..SHIFTS).any(|_| self.shift());
        }
        None
    }

    /// Moves a square into the cage beside it; a pair goes whole, so that no single square is left.
    fn shift(&mut self) -> bool {
        let square = Square(self.random.below(self.board.square_count()) as u16);
        let beside: Few<4, Square> = self.board.beside(square).collect();
        let Some(other) = self.random.pick(&beside) else { return false };
        let (mut giver, mut taker) = (self.group(square), self.group(other));
        if giver == taker || giver.len().min(taker.len()) == 1 || taker.len() >= self.growth.largest
        {
            return false;
        }
        if giver.len() == 2 {
            return self.merge(square, other);
        }
        giver = giver.those(|kept| kept != square);
        taker.push(square);
        self.board.is_connected(&giver) && self.recage(&[taker, giver])
    }

    /// Whether the rungs below the level fall short, even for one who lists every large cage.
    fn is_earned(&mut self) -> bool {
        let level = self.goal.ceiling();
        level == Level::Easy || {
            let lower = |rung: &Rung| rung.level < level || rung.technique == LARGE_CAGE;
            self.trial.clone_from(&self.blank);
            let position = &mut self.trial;
            self.solver.climb_with(position, lower, |_| false);
            !position.is_solved()
                && (!self.lists_large_cages_below()
                    || takes_enough_steps(&mut self.solver, &mut self.trial, self.goal))
        }
    }

    /// If not, the test of the level has already used one of its rungs, and steps cannot be counted.
    fn lists_large_cages_below(&self) -> bool {
        let mut rungs = self.solver.ladder().rungs().iter();
        rungs.all(|rung| rung.technique != LARGE_CAGE || rung.level < self.goal.ceiling())
    }

    fn merge(&mut self, a: Square, b: Square) -> bool {
        let mut merged = self.group(a);
        let other = self.group(b);
        merged.len() + other.len() <= self.growth.largest && {
            other.iter().for_each(|&square| merged.push(square));
            self.recage(&[merged])
        }
    }

    /// Whether a square's cage is one of the last few with − or ÷, which merging would use up.
    fn is_scarce(&self, square: Square) -> bool {
        let operator = self.cages[self.owners[square.index()]].operator;
        matches!(operator, Operator::Subtract | Operator::Divide)
            && self.cages.iter().filter(|cage| cage.operator == operator).count()
                <= self.growth.pairs_kept
    }

    /// Whether the board is as the level wants it.
    fn is_done(&mut self, most_cages: usize) -> bool {
        let shows = |&(operator, _): &(Operator, usize)| {
            self.cages.iter().any(|cage| cage.operator == operator)
        };
        let shows_each = self.growth.pairs_kept == 0 || self.growth.operators.iter().all(shows);
        self.cages.len() <= most_cages
            && shows_each
            && std::mem::take(&mut self.has_changed)
            && self.is_earned()
            && (self.accept)(&|| in_reading_order(&self.cages))
    }

    /// These groups and their images. Any that overlap become one, unless that is too large.
    fn with_images(&self, groups: &[Patch]) -> Option<Vec<Patch>> {
        if self.goal.symmetry == Symmetry::None {
            return Some(groups.to_vec());
        }
        let mut sets: Vec<Squares> = Vec::new();
        for image in groups.iter().flat_map(|group| self.goal.symmetry.images(self.board, group)) {
            let image = Squares::from(&image[..]);
            let joined = sets
                .extract_if(.., |set| !(*set & image).is_empty())
                .fold(image, |all, set| all | set);
            sets.push(joined);
        }
        sets.into_iter()
            .map(|set| (set.len() <= self.growth.largest).then(|| set.iter().collect()))
            .collect()
    }

    /// Puts these groups in place of the cages that they cover, if the level still finishes the board.
    fn recage(&mut self, groups: &[Patch]) -> bool {
        let Some(groups) = self.with_images(groups) else { return false };
        let mut goal = Vec::with_capacity(groups.len() * self.growth.largest);
        groups.iter().for_each(|group| goal.extend_from_slice(group));
        if goal.iter().any(|&square| self.is_scarce(square)) {
            return false;
        }
        let new: Option<Vec<(Cage, Tally)>> =
            groups.iter().map(|group| self.label(*group)).collect();
        let Some(new) = new else { return false };
        let mut ids: Vec<usize> = goal.iter().map(|square| self.owners[square.index()]).collect();
        ids.sort_unstable();
        ids.dedup();
        let old: Vec<(Cage, Tally)> = ids.iter().rev().map(|&id| self.remove(id)).collect();
        new.into_iter().for_each(|labelled| self.add(labelled));

        // Once these squares are written, the new cages have told all that the old ones did.
        self.trial.clone_from(&self.blank);
        let finishes = match self.goal.ceiling() {
            Level::Master => self.deepens(&goal),
            level => self.solver.climb_to(&mut self.trial, level, &goal),
        };
        if !finishes {
            groups.iter().for_each(|_| drop(self.remove(self.cages.len() - 1)));
            old.into_iter().for_each(|labelled| self.add(labelled));
        }
        self.has_changed |= finishes;
        finishes
    }

    /// Whether master finishes the board, and expert gets no further than before. Few boards need
    /// master, and one that does would drift back to expert within a change or two.
    fn deepens(&mut self, changed: &[Square]) -> bool {
        let (solver, position) = (&mut self.solver, &mut self.trial);
        if solver.climb_to(position, Level::Expert, changed) {
            if self.depth == 0 {
                return true;
            }
            solver.climb(position, Level::Expert);
        }
        let left = |it: &Position| self.board.squares().map(|square| it.pencil(square).len()).sum();
        let depth: usize = left(position);
        if depth < self.depth {
            return false;
        }
        // Mostly no master rung has anything to say, and the others need not be asked again.
        solver.climb_with(position, |rung| rung.level == Level::Master, |it| left(it) < depth);
        let is_so = left(position) < depth && solver.climb_to(position, Level::Master, changed);
        self.depth = if is_so { depth } else { self.depth };
        is_so
    }

    fn add(&mut self, (cage, tally): (Cage, Tally)) {
        cage.squares.iter().for_each(|square| self.owners[square.index()] = self.cages.len());
        self.cages.push(cage);
        self.solver.constraints.tallies.push(tally);
    }

    fn remove(&mut self, id: usize) -> (Cage, Tally) {
        let removed = (self.cages.swap_remove(id), self.solver.constraints.tallies.swap_remove(id));
        let moved = self.cages.get(id).into_iter().flat_map(|cage| &cage.squares);
        moved.for_each(|square| self.owners[square.index()] = id);
        removed
    }

    /// Whether a product on this group would give products more than their share.
    fn lacks_room_for_a_product(&self, group: &[Square]) -> bool {
        self.growth.products_percent.is_some_and(|percent| {
            let (mut signed, mut products) = (1, 1);
            for (id, cage) in self.cages.iter().enumerate() {
                let is_apart = group.iter().all(|square| self.owners[square.index()] != id);
                let counts = is_apart & (cage.squares.len() > 1);
                signed += usize::from(counts);
                products += usize::from(counts & (cage.operator == Operator::Multiply));
            }
            100 * products > percent * signed
        })
    }

    /// Gives a group an operator and its target.
    fn label(&mut self, mut group: Patch) -> Option<(Cage, Tally)> {
        group.sort_unstable();
        let weighted = |&(operator, weight): &(Operator, usize)| repeat_n(operator, weight);
        let mut operators: ArrayVec<_, 16> =
            self.growth.operators.iter().flat_map(weighted).collect();
        if self.lacks_room_for_a_product(&group) {
            operators.retain(|operator| *operator != Operator::Multiply);
        }
        if operators.is_empty() || group.len() == 1 {
            operators = [Operator::Equal].into_iter().collect();
        }
        while let Some(operator) = self.random.pick(&operators) {
            if let Some(cage) = cage(self.growth, &group, self.solution, operator) {
                let tally =
                    Tally::of_cage(&self.solver.constraints.topology, &cage, self.growth.most_ways);
                if tally.way_count().is_some() {
                    return Some((cage, tally));
                }
            }
            operators.retain(|other| *other != operator);
        }
        None
    }
}

/// The cage on these squares with this operator, if it can have it. With no choice it is a sum.
fn cage(growth: &Growth, squares: &[Square], solution: &Grid, operator: Operator) -> Option<Cage> {
    let distinct = growth.operators.is_empty();
    if distinct && !solution.all_differ(squares) {
        return None;
    }
    let digits: Few<LARGEST, u8> = squares.iter().map(|&square| solution[square]).collect();
    let operator = if distinct { Operator::Add } else { operator };
    let target = operator.apply(&digits).filter(|&target| target <= growth.largest_target)?;
    let is_hidden = growth.hides_operators && squares.len() > 1;
    let operator = if is_hidden { Operator::Hidden } else { operator };
    Some(Cage { squares: squares.to_vec(), operator, target, distinct })
}
