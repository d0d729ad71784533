//! The puzzles that each rule keeps for its lessons.

use serde_json::Value;

use crate::error::Fault;
use crate::puzzle::Grid;
use crate::rules::{Example, Kind, Node, Puzzle, Variant};
use crate::solve::{Count, Technique};

pub struct Stored {
    pub puzzle: Puzzle,
    pub teaches: Vec<Technique>,
}

impl Stored {
    /// Those of one rule.
    pub fn of(rule: Variant) -> Vec<Stored> {
        let lines = rule.rows().flat_map(|row| row.teaching.puzzles.lines());
        let read = |line| {
            let value: Value = serde_json::from_str(line).expect("a rule's lessons are JSON");
            Stored::read(rule, Node::root(&value)).expect("a rule's lessons are its records")
        };
        lines.map(read).collect()
    }

    fn read(rule: Variant, record: Node) -> Result<Stored, Fault> {
        let size = record.need("size")?.number(1..=16)? as u8;
        let board = rule.board(size);
        let clues = rule.rows().map(|row| (row.read)(record, &board)).collect::<Result<_, _>>()?;
        let mut puzzle = Puzzle::new(rule, size, clues);
        let picture = record.need("givens")?.picture(&puzzle.board)?;
        let signs = picture.iter().filter(|&&sign| sign != '#');
        puzzle.givens = Grid(signs.map(|sign| sign.to_digit(10).unwrap_or(0) as u8).collect());

        let names = record.need("teaches")?.list(Node::text)?;
        let named =
            |name| Technique::ALL.iter().copied().find(|technique| technique.name() == name);
        Ok(Stored { puzzle, teaches: names.into_iter().filter_map(named).collect() })
    }
}

/// A solved puzzle that the first of a kind's rules keeps in that size, to show what they look like.
pub fn specimen(Kind { rules, size, symbols, .. }: Kind) -> Option<Example> {
    let mut puzzles = Stored::of(rules.parts().next()?).into_iter().map(|it| it.puzzle);
    let puzzle = puzzles.find(|puzzle| puzzle.size() == size)?;
    let Count::One(solution) = puzzle.count() else { return None };
    Some(Example { puzzle, solution, shaded: Vec::new() }.in_symbols(symbols))
}

/// The first puzzle that a rule keeps.
pub fn first_puzzle(rule: Variant) -> Option<Puzzle> {
    Stored::of(rule).into_iter().next().map(|stored| stored.puzzle)
}
