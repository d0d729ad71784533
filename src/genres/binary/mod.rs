//! Binary: as many 0s as 1s in each line, never three alike side by side, and no two lines the same.
//!
//! | File | Its job |
//! |---|---|
//! | `lines` | A grid as bits, the ways to finish a line, and the rules that are broken |
//! | `techniques` | The deductions, and their steps |
//! | `solve` | Climbing the ladder, the score, and the search |
//! | `generate` | Filling a grid, and taking givens out |
//! | `problem`, `figure` | One puzzle: its record, and its drawing |

mod figure;
mod generate;
mod lines;
mod problem;
mod solve;
mod techniques;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use self::problem::BinaryGrid;
use self::techniques::LADDER;
use crate::error::Fault;
use crate::puzzle::{
    Edition, Example, Genre, Grid, Level, Made, Miss, Need, Node, Options, Problem, Puzzle, Square,
    Symbols, Topic,
};
use crate::random::Random;

/// The sides that are made.
const SIDES: [u8; 5] = [6, 8, 10, 12, 14];
/// The most by which they differ. A short line has too few ways to be different so many times.
const MOST_OBLONG: u8 = 4;

/// Puzzles that are in no book, the smallest first: a line of givens for each.
const KEPT: &str = include_str!("lessons.txt");

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Binary {
    /// Only a puzzle from elsewhere does without this rule.
    distinct_lines: bool,
}

super::constants! {
    /// As many 0s as 1s in each line, never three alike side by side, and no two lines the same.
    Binary = Binary(Binary { distinct_lines: true }),
}

impl Binary {
    fn kept(self) -> impl Iterator<Item = BinaryGrid> {
        KEPT.lines().map(move |line| {
            let givens = Grid(line.chars().filter_map(problem::value).collect());
            BinaryGrid { rules: self, columns: line.len().isqrt(), givens }
        })
    }
}

impl Genre for Binary {
    fn all() -> Vec<Binary> {
        vec![Binary { distinct_lines: true }]
    }

    fn name(&self) -> String {
        "binary".into()
    }

    fn aliases(&self) -> &'static [&'static str] {
        &["binairo", "takuzu", "unruly"]
    }

    fn edition(&self) -> Edition {
        Edition(3)
    }

    fn default_size(&self) -> u8 {
        10
    }

    fn levels(&self, size: u8) -> &'static [Level] {
        match size {
            6 => &Level::ALL[..=Level::Hard as usize],
            _ if SIDES.contains(&size) => &Level::ALL[..=Level::Expert as usize],
            _ => &[],
        }
    }

    fn takes_rows(&self, size: u8, rows: u8) -> bool {
        SIDES.contains(&rows) && rows.abs_diff(size) <= MOST_OBLONG
    }

    fn techniques(&self) -> Vec<(&'static str, Level)> {
        let own =
            LADDER.iter().filter(|technique| self.distinct_lines || !technique.compares_lines);
        own.map(|technique| (technique.name, technique.level)).collect()
    }

    fn blank(&self, size: u8, rows: Option<u8>) -> Arc<dyn Problem> {
        let (columns, rows) = (usize::from(size), usize::from(rows.unwrap_or(size)));
        Arc::new(BinaryGrid { rules: *self, columns, givens: Grid::empty(columns * rows) })
    }

    fn make(
        &self,
        options: &Options,
        random: &mut Random,
        is_repeat: &mut dyn FnMut(&dyn Problem) -> bool,
    ) -> Result<Made, Miss> {
        generate::make(*self, options, random, is_repeat)
    }

    fn keys(&self) -> Vec<&'static str> {
        vec!["distinct_lines"]
    }

    fn read(&self, record: Node) -> Result<Arc<dyn Problem>, Fault> {
        Ok(Arc::new(BinaryGrid::read(record)?))
    }

    fn examples(&self, _: bool) -> Vec<Example> {
        let row = (12..18).map(Square).collect();
        Vec::from_iter(self.specimen(6).map(|example| Example { shaded: row, ..example }))
    }

    fn specimen(&self, size: u8) -> Option<Example> {
        let grid = Binary { distinct_lines: true }
            .kept()
            .find(|grid| grid.columns == usize::from(size))?;
        let (solution, puzzle) = (grid.grade().ok()?.0, BinaryGrid { rules: *self, ..grid });
        Some(Example {
            puzzle: Puzzle::new(Arc::new(puzzle)),
            solution,
            shaded: Vec::new(),
            reached: Vec::new(),
        })
    }

    fn syllabus(&self, need: Need) -> Vec<Topic> {
        let rated = self.kept().map(|grid| (solve::rate(&mut grid.lines()), grid));
        let rated = Vec::from_iter(rated);
        let topic = |(technique, level)| {
            let (_, grid) =
                rated.iter().find(|it| it.0.techniques.iter().any(|used| used.0 == technique))?;
            Some(Topic {
                technique,
                level,
                is_common: true,
                puzzle: Puzzle::new(Arc::new(grid.clone())),
            })
        };
        self.techniques()
            .into_iter()
            .filter(|rung| rung.1 <= need.level)
            .filter_map(topic)
            .collect()
    }

    fn wording(&self, _: bool) -> &'static str {
        if self.distinct_lines { "" } else { "repeating." }
    }

    /// Its digits count from 0.
    fn signs(&self, symbols: Symbols) -> Symbols {
        if symbols.are_numbers() { Symbols::Hex } else { symbols }
    }
}
