//! Growing cages: merge neighbours for as long as the level's rungs still finish the board.

use std::ops::RangeInclusive;
use std::sync::Arc;

use arrayvec::ArrayVec;

use super::Dice;
use crate::puzzle::{Board, Cage, Clues, Digits, Grid, Level, Operator, Square};
use crate::solve::{Rung, Solver, Tally, Technique};

/// The most squares in a cage of ours.
const LARGEST: usize = 6;

/// How often a board that misses its level is changed before it is given up.
const SHIFTS: usize = 25;

type Group = ArrayVec<Square, LARGEST>;

/// What the cages of one puzzle should be like.
pub struct Growth<'a> {
    pub level: Level,
    /// The signs of a calcudoku; none for a killer.
    pub operators: &'a [Operator],
    /// The most squares in a cage.
    pub largest: usize,
    /// The most ways to fill a cage. Beyond some hundreds it tells a person nothing.
    pub most_ways: usize,
    /// How many cages with − and with ÷ are spared. Unless it is 0, every sign must appear.
    pub pairs_kept: usize,
    /// Merging leaves the least of these single squares, and has missed if it leaves over the most.
    pub singles: RangeInclusive<usize>,
    /// Merging stops at the least of these once the level is earned, and has missed above the most.
    pub cages: RangeInclusive<usize>,
}

impl Growth<'_> {
    /// Cages for this solution that earn the level.
    pub fn run(&self, board: &Arc<Board>, solution: &Grid, dice: &mut Dice) -> Option<Vec<Cage>> {
        let mut grower = Grower::new(self, board, solution, dice);
        grower.absorb_singles()?;
        grower.merge_cages()?;
        let mut cages = grower.cages;
        cages.sort_by_key(|cage| cage.squares[0]);
        Some(cages)
    }
}

struct Grower<'a> {
    growth: &'a Growth<'a>,
    board: &'a Board,
    solution: &'a Grid,
    dice: &'a mut Dice,
    /// Its tallies are the cages, in the same order.
    solver: Solver,
    cages: Vec<Cage>,
    owners: Vec<usize>,
}

impl<'a> Grower<'a> {
    fn new(
        growth: &'a Growth,
        board: &'a Arc<Board>,
        solution: &'a Grid,
        dice: &'a mut Dice,
    ) -> Grower<'a> {
        let single = |square| growth.cage(&[square], solution, Operator::Equal);
        let clues =
            Clues { cages: board.squares().filter_map(single).collect(), ..Clues::default() };
        let solver = Solver::new(board, &clues);
        let owners = (0..board.square_count()).collect();
        Grower { growth, board, solution, dice, solver, cages: clues.cages, owners }
    }

    fn group(&self, square: Square) -> Group {
        self.cages[self.owners[square.index()]].squares.iter().copied().collect()
    }

    fn singles(&self) -> Vec<Square> {
        self.cages
            .iter()
            .filter(|cage| cage.squares.len() == 1)
            .map(|cage| cage.squares[0])
            .collect()
    }

    /// Joins single squares to their neighbours, the smallest first, so that pairs are the rule.
    fn absorb_singles(&mut self) -> Option<()> {
        let (least, most) = self.growth.singles.clone().into_inner();
        let mut left = self.board.square_count();
        let mut waiting = self.singles();
        self.dice.shuffle(&mut waiting);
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

    fn neighbours(&mut self, square: Square) -> ArrayVec<Square, 4> {
        let mut neighbours: ArrayVec<Square, 4> = self.board.beside(square).collect();
        self.dice.shuffle(&mut neighbours);
        neighbours.sort_by_key(|other| self.cages[self.owners[other.index()]].squares.len());
        neighbours
    }

    fn join(&mut self, single: Square) -> bool {
        self.neighbours(single).into_iter().any(|other| self.merge(single, other))
    }

    /// Pairs a single square with one taken from a neighbour, which may hand the trouble on.
    fn steal(&mut self, single: Square) -> bool {
        self.neighbours(single).into_iter().rev().any(|other| {
            let mut rest = self.group(other);
            rest.retain(|square| *square != other);
            !rest.is_empty()
                && self.board.is_connected(&rest)
                && self.recage([single, other], &[[single, other].into_iter().collect(), rest])
        })
    }

    fn merge_cages(&mut self) -> Option<()> {
        let (enough, most) = self.growth.cages.clone().into_inner();
        let mut borders: Vec<[Square; 2]> = self.board.borders().collect();
        self.dice.shuffle(&mut borders);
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
        for _ in 0..SHIFTS {
            if self.is_done(most) {
                return Some(());
            }
            let _ = (0..SHIFTS).any(|_| self.shift());
        }
        None
    }

    /// Moves a square into the cage beside it; a pair goes whole, so that no single square is left.
    fn shift(&mut self) -> bool {
        let square = Square(self.dice.below(self.board.square_count()) as u16);
        let beside: ArrayVec<Square, 4> = self.board.beside(square).collect();
        let Some(other) = self.dice.pick(&beside) else { return false };
        let (mut giver, mut taker) = (self.group(square), self.group(other));
        if giver == taker || giver.len().min(taker.len()) == 1 || taker.len() == self.growth.largest
        {
            return false;
        }
        if giver.len() == 2 {
            return self.merge(square, other);
        }
        giver.retain(|kept| *kept != square);
        taker.push(square);
        self.board.is_connected(&giver) && self.recage([square, other], &[taker, giver])
    }

    /// Whether the rungs below the level fall short, even for one who lists every large cage.
    fn is_earned(&mut self) -> bool {
        let (level, mut position) = (self.growth.level, self.solver.rules.blank());
        level == Level::Easy || {
            let lower = |rung: &Rung| rung.level < level || rung.technique == Technique::LargeCage;
            self.solver.climb_with(&mut position, lower, |_| false);
            !position.is_solved()
        }
    }

    fn merge(&mut self, a: Square, b: Square) -> bool {
        let mut merged = self.group(a);
        let other = self.group(b);
        merged.len() + other.len() <= self.growth.largest && {
            merged.extend(other);
            self.recage([a, b], &[merged])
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
        let shows = |&operator: &Operator| self.cages.iter().any(|cage| cage.operator == operator);
        let shows_every_sign =
            self.growth.pairs_kept == 0 || self.growth.operators.iter().all(shows);
        self.cages.len() <= most_cages && shows_every_sign && self.is_earned()
    }

    /// Replaces the cages of two squares by these groups, if the level still finishes the board.
    fn recage(&mut self, old: [Square; 2], groups: &[Group]) -> bool {
        if old.iter().any(|&square| self.is_scarce(square)) {
            return false;
        }
        let mut new = ArrayVec::<(Cage, Tally), 2>::new();
        for group in groups {
            let Some(labelled) = self.label(group.clone()) else { return false };
            new.push(labelled);
        }
        let goal: ArrayVec<Square, { 2 * LARGEST }> = groups.iter().flatten().copied().collect();
        let ids = old.map(|square| self.owners[square.index()]);
        let old = [ids[0].max(ids[1]), ids[0].min(ids[1])].map(|id| self.remove(id));
        new.into_iter().for_each(|labelled| self.add(labelled));

        // Once these squares are written, the new cages have told all that the old ones did.
        let mut position = self.solver.rules.blank();
        let finishes = self.solver.climb_to(&mut position, self.growth.level, &goal);
        if !finishes {
            groups.iter().for_each(|_| drop(self.remove(self.cages.len() - 1)));
            old.into_iter().for_each(|labelled| self.add(labelled));
        }
        finishes
    }

    fn add(&mut self, (cage, tally): (Cage, Tally)) {
        cage.squares.iter().for_each(|square| self.owners[square.index()] = self.cages.len());
        self.cages.push(cage);
        self.solver.rules.tallies.push(tally);
    }

    fn remove(&mut self, id: usize) -> (Cage, Tally) {
        let removed = (self.cages.swap_remove(id), self.solver.rules.tallies.swap_remove(id));
        self.cages
            .get(id)
            .into_iter()
            .flat_map(|moved| &moved.squares)
            .for_each(|square| self.owners[square.index()] = id);
        removed
    }

    /// Gives a group a sign and its target.
    fn label(&mut self, mut group: Group) -> Option<(Cage, Tally)> {
        group.sort_unstable();
        // Few pairs divide, so those that do should mostly show it.
        let weight = |operator| match (operator, group.len()) {
            (Operator::Divide, _) => 6,
            (Operator::Subtract, _) => 3,
            _ => 2,
        };
        let mut signs: ArrayVec<Operator, 16> = self
            .growth
            .operators
            .iter()
            .flat_map(|&operator| std::iter::repeat_n(operator, weight(operator)))
            .collect();
        if signs.is_empty() || group.len() == 1 {
            signs = [Operator::Equal].into_iter().collect();
        }
        while let Some(operator) = self.dice.pick(&signs) {
            if let Some(cage) = self.growth.cage(&group, self.solution, operator) {
                let tally =
                    Tally::of_cage(&self.solver.rules.topology, &cage, self.growth.most_ways);
                if tally.way_count().is_some() {
                    return Some((cage, tally));
                }
            }
            signs.retain(|other| *other != operator);
        }
        None
    }
}

impl Growth<'_> {
    /// The cage on these squares with this sign, if it can have it. A killer's is always a sum.
    fn cage(&self, squares: &[Square], solution: &Grid, operator: Operator) -> Option<Cage> {
        let distinct = self.operators.is_empty();
        let digits: ArrayVec<u8, LARGEST> =
            squares.iter().map(|&square| solution[square]).collect();
        if distinct && digits.iter().copied().collect::<Digits>().len() < digits.len() {
            return None;
        }
        let operator = if distinct { Operator::Add } else { operator };
        // Five digits and a sign are what a square has room for.
        let target = operator.apply(&digits).filter(|&target| target <= 99_999)?;
        Some(Cage { squares: squares.to_vec(), operator, target, distinct })
    }
}
