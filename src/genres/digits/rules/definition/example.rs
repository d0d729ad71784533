//! A small solved figure that shows a rule. The wording describes it.
//!
//! Squares are written as two digits, row then column, from 1.

use std::sync::Arc;

use crate::genres::digits::grid::{Board, Cage};
use crate::genres::digits::rules::{Clues, Puzzle};
use crate::puzzle::{Grid, Operator, Solution, Square};

pub struct Example {
    pub puzzle: Puzzle,
    pub solution: Solution,
    /// The squares that its note speaks of.
    pub shaded: Vec<Square>,
}

impl Example {
    /// A solved 4×4 that most rules can show themselves on.
    pub const FOUR: &str = "3142 2413 1324 4231";

    /// A solved 6×6.
    pub const SIX: &str = "126435 534621 653214 412356 341562 265143";

    /// A solved 9×9.
    pub const NINE: &str = "349762815 718345926 625891734 932657481 871234659 \
        456918273 263589147 584176392 197423568";

    /// The squares that its givens rule out by something other than a house.
    pub fn reached(&self) -> Vec<Square> {
        let Puzzle { givens, board, .. } = &self.puzzle;
        givens.filled().flat_map(|(square, _)| board.extra_peers(square)).map(|it| it.0).collect()
    }

    /// A rule's board with this solution, and neither givens nor clues yet.
    pub fn new<R: Default + Into<Clues>>(size: u8, digits: &str) -> Example {
        let clues: Clues = R::default().into();
        let digits = digits.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0');
        Example {
            puzzle: Puzzle::new(clues.rule(), size, vec![clues]),
            solution: Solution::from(Grid(digits.collect())),
            shaded: Vec::new(),
        }
    }

    #[must_use]
    pub fn clued<R: Into<Clues>>(self, clues: impl FnOnce(&Example) -> R) -> Example {
        let mut puzzle = self.puzzle.clone();
        puzzle.set_clues(0, clues(&self).into());
        Example { puzzle, ..self }
    }

    /// With the clues that are read off its solution.
    #[must_use]
    pub fn read_off<R: Into<Clues>>(self, clues: impl FnOnce(&Board, &Grid) -> R) -> Example {
        self.clued(|example| clues(&example.puzzle.board, &example.solution.grid))
    }

    #[must_use]
    pub fn given(mut self, names: &[u8]) -> Example {
        for square in self.squares(names) {
            self.puzzle.givens[square] = self.solution.grid[square];
        }
        self
    }

    #[must_use]
    pub fn shade(self, names: &[u8]) -> Example {
        Example { shaded: self.squares(names), ..self }
    }

    pub fn squares(&self, names: &[u8]) -> Vec<Square> {
        let at = |name: &u8| {
            self.puzzle.board.at(usize::from(name / 10 - 1), usize::from(name % 10 - 1))
        };
        names.iter().filter_map(at).collect()
    }

    /// The cage whose target is what the solution makes there.
    pub fn cage(&self, names: &[u8], operator: Operator, distinct: bool) -> Cage {
        let squares = self.squares(names);
        let digits: Vec<u8> = squares.iter().map(|&square| self.solution.grid[square]).collect();
        Cage { target: operator.apply(&digits).unwrap_or(0), squares, operator, distinct }
    }
}

impl From<Example> for crate::puzzle::Example {
    fn from(example: Example) -> Self {
        let (reached, Example { puzzle, solution, shaded }) = (example.reached(), example);
        Self { puzzle: crate::puzzle::Puzzle::new(Arc::new(puzzle)), solution, shaded, reached }
    }
}
