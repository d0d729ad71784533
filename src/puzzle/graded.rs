//! A puzzle of any genre, before and after it is proved.

use std::ops::Deref;
use std::sync::Arc;

use super::{Edition, Level, Problem, Rating, Solution, Symbols, Unsound};

/// Nothing here says that it can be solved.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub problem: Arc<dyn Problem>,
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
    pub fn new(problem: Arc<dyn Problem>) -> Puzzle {
        let (making, symbols, credit) = Default::default();
        Puzzle { problem, making, symbols, credit }
    }

    /// With its solution and grade, if it has just one solution.
    pub fn prove(&self) -> Result<Graded, Unsound> {
        let (solution, rating) = self.grade()?;
        Ok(Graded { puzzle: self.clone(), solution, rating })
    }

    /// Its givens on one line, if it is nothing else.
    pub fn line(&self) -> Option<String> {
        self.genre().is_bare().then(|| self.given_rows().concat())
    }
}

impl Deref for Puzzle {
    type Target = dyn Problem;

    fn deref(&self) -> &dyn Problem {
        &*self.problem
    }
}

impl PartialEq for Puzzle {
    fn eq(&self, other: &Puzzle) -> bool {
        (self.making, self.symbols, &self.credit) == (other.making, other.symbols, &other.credit)
            && self.equals(&*other.problem)
    }
}

impl Eq for Puzzle {}

impl Graded {
    /// What its caption says. A record's word that it is for beginners counts only if it is easy.
    pub fn level(&self) -> Option<Level> {
        match self.rating.level? {
            Level::Easy if self.puzzle.making.is_for_beginners => Some(Level::Beginner),
            level => Some(level),
        }
    }
}
