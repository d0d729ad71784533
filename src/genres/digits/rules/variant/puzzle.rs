//! A puzzle: its rules, board, givens and clues, and all that the solver is asked of one.

use std::sync::Arc;

use super::set::Rules;
use crate::genres::digits::grid::Board;
use crate::genres::digits::rules::{Clues, RuleKind};
use crate::genres::digits::solve::steps::hint::{Leads, leads};
use crate::genres::digits::solve::{self, Constraints, Count, Solver};
use crate::puzzle::{Grid, Solution};

/// Nothing here says that it can be solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub rules: Rules,
    pub board: Arc<Board>,
    pub givens: Grid,
    /// Those of each rule, in the rules' order.
    pub clues: Vec<Clues>,
}

impl Puzzle {
    /// A puzzle with these clues, one for each rule, and no givens yet.
    pub fn new(rules: Rules, size: u8, clues: Vec<Clues>) -> Puzzle {
        let board = rules.board_with(size, &clues);
        Puzzle { rules, givens: Grid::empty(board.square_count()), board, clues }
    }

    /// One with neither clues nor givens.
    pub fn blank(rules: Rules, size: u8) -> Puzzle {
        Puzzle::blank_grid(rules, size, None)
    }

    /// The same, with the rows of an oblong one.
    pub fn blank_grid(rules: Rules, size: u8, rows: Option<u8>) -> Puzzle {
        let (board, clues) = (rules.blank_board(size, rows), rules.blank_clues());
        Puzzle { rules, givens: Grid::empty(board.square_count()), board, clues }
    }

    /// The number of digits or, on a board without rows and columns, of its columns.
    pub fn size(&self) -> u8 {
        if self.board.frames().is_empty() { self.board.width() as u8 } else { self.board.size() }
    }

    /// Replaces the clues of the rule at this place among its rules.
    pub fn set_clues(&mut self, at: usize, clues: Clues) {
        let shapes_board = clues.profile().shapes_board;
        self.clues[at] = clues;
        if shapes_board {
            self.board = self.rules.board_with(self.size(), &self.clues);
            self.givens.0.resize(self.board.square_count(), 0);
        }
    }

    /// A solver with its rules' whole ladder and none of their clues, which a maker adds as it goes.
    pub fn empty_solver(&self) -> Solver {
        Solver::new(Constraints::new(&self.board), self.rules.ladder())
    }

    pub fn constraints(&self) -> Constraints {
        let mut constraints = Constraints::new(&self.board);
        self.clues.iter().for_each(|clues| clues.constrain(&mut constraints));
        constraints
    }

    pub fn solver(&self) -> Solver {
        let constraints = self.constraints();
        // Clues that a puzzle from elsewhere does not have must not lift the classic rungs.
        let is_classic = constraints.are_plain()
            && self.rules.kinds_of_clue() > 0
            && self.rules.profiles().all(|profile| profile.classic.is_some())
            && !self.rules.is_combination();
        let rules = if is_classic { Rules::default() } else { self.rules };

        Solver::new(constraints, rules.ladder())
    }

    /// Whether a full grid obeys the board and every clue as it is printed.
    pub fn is_obeyed_by(&self, solution: &Solution) -> bool {
        self.board.allows(&solution.grid)
            && self.clues.iter().all(|clues| clues.holds(&self.board, solution))
    }

    /// Counts its solutions, up to two.
    pub fn count(&self) -> Count {
        let mut solver = self.solver();
        let start = solver.constraints.start(&self.givens);
        solve::count(&mut solver, &|solution| self.is_obeyed_by(solution), start)
    }

    pub fn is_ambiguous(&self) -> bool {
        matches!(self.count(), Count::Many(_))
    }

    pub fn leads(&self) -> Option<Leads> {
        leads(&mut self.solver(), &self.givens)
    }

    /// The same givens with one rule fewer, for each rule that adds to its board.
    pub fn with_each_rule_left_out(&self) -> impl Iterator<Item = Puzzle> + '_ {
        let adds = |it: &&Clues| matches!(it.profile().kind, RuleKind::Peers | RuleKind::Clues);
        self.clues.iter().filter(adds).map(|left_out| {
            let rules = self.rules.without(left_out.rule());
            let mut clues: Vec<Clues> =
                self.clues.iter().filter(|&clues| clues != left_out).cloned().collect();
            if clues.is_empty() {
                clues = rules.blank_clues();
            }
            Puzzle { givens: self.givens.clone(), ..Puzzle::new(rules, self.size(), clues) }
        })
    }

    /// One of its joined grids by itself. The squares outside that are given their digits.
    pub fn with_one_grid(&self, grid: usize, solution: &Grid) -> Puzzle {
        let board = self.rules.one_grid(self.size(), grid);
        let mut givens = solution.clone();
        for &square in board.houses().iter().flat_map(|house| &house.squares) {
            givens[square] = self.givens[square];
        }
        Puzzle { board, givens, ..self.clone() }
    }

    /// Its board without the rules that add houses or peers.
    pub fn plain_board(&self) -> Arc<Board> {
        let (added, kept): (Vec<Clues>, Vec<Clues>) =
            self.clues.iter().cloned().partition(|clues| clues.profile().kind == RuleKind::Peers);
        let rules = added.iter().fold(self.rules, |rules, clues| rules.without(clues.rule()));
        rules.board_with(self.size(), &kept)
    }
}
