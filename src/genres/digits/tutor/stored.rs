//! The puzzles that each rule keeps for its lessons.

use serde_json::Value;

use crate::error::Fault;
use crate::genres::digits::record;
use crate::genres::digits::rules::{Example, Puzzle, Rules};
use crate::genres::digits::solve::{Count, Technique};
use crate::puzzle::Node;

pub struct Stored {
    pub puzzle: Puzzle,
    pub teaches: Vec<Technique>,
}

impl Stored {
    /// Those of one rule.
    pub fn of(rule: Rules) -> Vec<Stored> {
        let lines = rule.rows().flat_map(|row| (row.lessons)().lines());
        let read = |line| {
            let value: Value = serde_json::from_str(line).expect("a rule's lessons are JSON");
            Stored::read(rule, Node::root(&value)).expect("a rule's lessons are its records")
        };
        lines.map(read).collect()
    }

    fn read(rule: Rules, record: Node) -> Result<Stored, Fault> {
        let names = record.need("teaches")?.list(Node::text)?;
        let teaches = names.into_iter().filter_map(Technique::named).collect();
        Ok(Stored { puzzle: record::puzzle(rule, record)?, teaches })
    }
}

/// A solved puzzle that a rule keeps in a size, to show what they look like.
pub fn specimen(rule: Rules, size: u8) -> Option<Example> {
    let mut puzzles = Stored::of(rule).into_iter().map(|it| it.puzzle);
    let puzzle = puzzles.find(|puzzle| puzzle.size() == size)?;
    let Count::One(solution) = puzzle.count() else { return None };
    Some(Example { puzzle, solution, shaded: Vec::new() })
}

/// The first puzzle that a rule keeps.
pub fn first_puzzle(rule: Rules) -> Option<Puzzle> {
    Stored::of(rule).into_iter().next().map(|stored| stored.puzzle)
}
