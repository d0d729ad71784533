//! Puzzles that are in no book, and the same each time.

use super::squares;
use crate::puzzle::{Example, Genre, Made, Node, Options, Puzzle};
use crate::random::Random;

/// The tries for a puzzle to show. Far fewer are needed.
const TRIES: usize = 2000;

/// None if the size lacks the level.
pub fn shown(genre: &dyn Genre, options: Options) -> impl Iterator<Item = Made> {
    let mut random = Random::from_text("shown");
    let tries = if genre.levels(options.size).contains(&options.level) { TRIES } else { 0 };
    (0..tries).filter_map(move |_| genre.make(&options, &mut random, &mut |_| false).ok())
}

/// The first that is [`shown`].
pub fn specimen(genre: &dyn Genre, options: Options) -> Option<Example> {
    let (problem, solution, _) = shown(genre, options).next()?;
    let (puzzle, [shaded, reached]) = (Puzzle::new(problem), Default::default());
    Some(Example { puzzle, solution, shaded, reached })
}

/// That of a rule, from its record and the squares that its note speaks of.
pub fn example(genre: &dyn Genre, record: &str, shaded: &[usize]) -> Example {
    let record = serde_json::from_str(record).expect("its example is JSON");
    let problem = genre.read(Node::root(&record)).expect("its example is a puzzle");
    let (solution, _) = problem.grade().expect("its example has one solution");
    let (puzzle, shaded) = (Puzzle::new(problem), squares(shaded.iter().copied()));
    Example { puzzle, solution, shaded, reached: Vec::new() }
}
