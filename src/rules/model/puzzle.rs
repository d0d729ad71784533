//! A puzzle: its rules, board, givens and clues, and all that the solver is asked of one.

use std::fmt;
use std::sync::Arc;

use super::edition::Edition;
use super::facts::Role;
use super::variant::Variant;
use crate::puzzle::{Board, Grid, Hint, Level, Operator, Rating, Solution};
use crate::rules::{Clues, Symbols};
use crate::solve::{self, Constraints, Count, Names, Solver, Verdict};

/// Why a puzzle cannot be printed. It displays as what the puzzle has, such as "no solution".
pub enum Unsound {
    /// With the contradiction, where counting finds one.
    NoSolution(Option<String>),
    /// With the name of a square in which two of them differ.
    ManySolutions(String),
    Undecided,
}

impl fmt::Display for Unsound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Unsound::NoSolution(None) => write!(f, "no solution"),
            Unsound::NoSolution(Some(reason)) => write!(f, "no solution: {reason}"),
            Unsound::ManySolutions(square) => {
                write!(f, "more than one solution: two of them differ at {square}")
            }
            Unsound::Undecided => write!(f, "an unknown number of solutions: the search ran out"),
        }
    }
}

/// Nothing here says that it can be solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub rules: Variant,
    pub board: Arc<Board>,
    pub givens: Grid,
    /// Those of each rule, in the rules' order.
    pub clues: Vec<Clues>,
    pub making: Making,
    /// What it is drawn with. A book gives them to its own copy, so no record has them.
    pub symbols: Symbols,
    pub credit: Credit,
}

/// The title and author of a puzzle from elsewhere. Each is one line, and never empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Credit {
    pub title: Option<String>,
    pub author: Option<String>,
}

/// How a puzzle was made, as far as its record tells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Making {
    /// That of the recipe which made it, unless it is from elsewhere or of the first.
    pub edition: Option<Edition>,
    pub is_for_beginners: bool,
    /// Whether the usual pattern of cages, regions or lines was turned off.
    pub is_unpatterned: bool,
}

/// A puzzle that is known to have one solution, with that solution and its rating.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Graded {
    pub puzzle: Puzzle,
    pub solution: Solution,
    pub rating: Rating,
}

impl Puzzle {
    /// A puzzle with these clues, one for each rule, and no givens yet.
    pub fn new(rules: Variant, size: u8, clues: Vec<Clues>) -> Puzzle {
        let board = rules.board_with(size, &clues);
        Puzzle {
            rules,
            givens: Grid::empty(board.square_count()),
            board,
            clues,
            making: Making::default(),
            symbols: Symbols::Digits,
            credit: Credit::default(),
        }
    }

    /// The number of digits or, on a board without rows and columns, of its columns.
    pub fn size(&self) -> u8 {
        if self.board.frames().is_empty() { self.board.width() as u8 } else { self.board.size() }
    }

    /// Replaces the clues of the rule at this place among its rules.
    pub fn set_clues(&mut self, at: usize, clues: Clues) {
        let shapes_board = clues.facts().shapes_board;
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
            && self.rules.facts().all(|facts| facts.terms.classic.is_some())
            && !self.rules.is_combination();
        let rules = if is_classic { Variant::default() } else { self.rules };

        Solver::new(constraints, rules.ladder())
    }

    /// Whether a full grid obeys the board and every clue as it is printed.
    pub fn is_obeyed_by(&self, solution: &Solution) -> bool {
        self.board.allows(&solution.digits)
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

    /// Solves and grades it, trusting nothing about it.
    pub fn grade(&self) -> Verdict {
        let mut solver = self.solver();
        let names = Names(&solver.constraints);
        let own = self.clues.iter().find_map(|clues| clues.contradiction(&self.board, &names));
        match solve::contradiction(&self.givens, &solver.constraints, own) {
            Some(cause) => Verdict::None(Some(cause)),
            None => {
                solve::grade(&mut solver, &self.givens, &|solution| self.is_obeyed_by(solution))
            }
        }
    }

    /// With its solution and grade, if it has just one solution.
    pub fn prove(&self) -> Result<Graded, Unsound> {
        match self.grade() {
            Verdict::One(solution, rating) => Ok(Graded { puzzle: self.clone(), solution, rating }),
            Verdict::None(reason) => Err(Unsound::NoSolution(reason)),
            Verdict::Many(square) => Err(Unsound::ManySolutions(self.board.name(square))),
            Verdict::Unknown => Err(Unsound::Undecided),
        }
    }

    pub fn explain(&self) -> Vec<String> {
        solve::explain(&mut self.solver(), &self.givens)
    }

    pub fn hint(&self) -> Option<Hint> {
        solve::hint(&mut self.solver(), &self.givens)
    }

    /// The same givens with one rule fewer, for each rule that adds to its board.
    pub fn with_each_rule_left_out(&self) -> impl Iterator<Item = Puzzle> + '_ {
        let added = self
            .clues
            .iter()
            .filter(|clues| matches!(clues.facts().role, Role::Peers | Role::Clues));
        added.map(|left_out| {
            let rules = self.rules.without(left_out.rule());
            let mut clues: Vec<Clues> =
                self.clues.iter().filter(|&clues| clues != left_out).cloned().collect();
            if clues.is_empty() {
                clues = rules.blank_clues();
            }
            Puzzle {
                givens: self.givens.clone(),
                making: self.making,
                ..Puzzle::new(rules, self.size(), clues)
            }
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
            self.clues.iter().cloned().partition(|clues| clues.facts().role == Role::Peers);
        let rules = added.iter().fold(self.rules, |rules, clues| rules.without(clues.rule()));
        rules.board_with(self.size(), &kept)
    }

    /// Whether it has operators to choose among, and only ever adds.
    pub fn adds_only(&self) -> bool {
        let adds = |operator| matches!(operator, Operator::Add | Operator::Equal);
        self.rules.has_operators()
            && self.constraints().tallies.iter().all(|tally| tally.operator().is_none_or(adds))
    }
}

impl Graded {
    /// What its caption says. A record's word that it is for beginners counts only if it is easy.
    pub fn level(&self) -> Option<Level> {
        match self.rating.level? {
            Level::Easy if self.puzzle.making.is_for_beginners => Some(Level::Beginner),
            level => Some(level),
        }
    }
}
