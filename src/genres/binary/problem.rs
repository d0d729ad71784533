//! One puzzle, and its record.

use std::any::Any;
use std::hash::Hasher;

use super::lines::{LONGEST, Lines};
use super::solve::{self, SEARCH_WORK};
use super::{Binary, figure};
use crate::canvas::{Fonts, Page, Style};
use crate::error::{Fault, quote};
use crate::puzzle::{
    Breach, Fields, Genre, Grid, Level, Look, Node, Problem, Rating, Screen, Shape, Solution,
    Square, Step, Stepwise, Symbols, Tutor, Unsound,
};

/// An empty square, a 0 and a 1, by their values in a grid.
const SIGNS: [char; 3] = ['.', '0', '1'];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BinaryGrid {
    pub rules: Binary,
    pub columns: usize,
    pub givens: Grid,
}

pub fn value(sign: char) -> Option<u8> {
    let sign = if matches!(sign, '_' | '-' | '*') { '.' } else { sign };
    (0..).zip(SIGNS).find(|&(_, own)| own == sign).map(|(value, _)| value)
}

impl BinaryGrid {
    pub fn read(record: Node) -> Result<BinaryGrid, Fault> {
        let givens = record.need("givens")?;
        let size = record.get("size").map(|size| size.number(1..=u8::MAX.into())).transpose()?;
        let (rows, columns) =
            (givens.rows()?.len(), size.map_or(givens.columns(), |it| Ok(it as usize))?);
        if [rows, columns].iter().any(|side| side % 2 == 1 || !(4..=LONGEST).contains(side)) {
            let cause = format!("a binary puzzle cannot have {rows} rows of {columns} squares");
            return Err(Fault::new(cause, format!("each side must be even, from 4 to {LONGEST}")));
        }
        let read = |sign: char| {
            let cause = || format!("`givens` holds {}", quote(&sign.to_string()));
            value(sign).ok_or_else(|| Fault::new(cause(), "a square is 0, 1, or . if it is empty"))
        };
        let givens =
            givens.symbols((rows, columns))?.into_iter().map(read).collect::<Result<_, _>>()?;
        let flag = |node: Node| node.value.as_bool().ok_or_else(|| node.mistyped("true or false"));
        let distinct_lines = record.get("distinct_lines").map_or(Ok(true), flag)?;
        Ok(BinaryGrid { rules: Binary { distinct_lines }, columns, givens: Grid(givens) })
    }

    pub fn lines(&self) -> Lines {
        self.lines_of(&self.givens)
    }

    fn lines_of(&self, grid: &Grid) -> Lines {
        Lines::new(grid, self.columns, self.rules.distinct_lines)
    }
}

impl Problem for BinaryGrid {
    fn genre(&self) -> &dyn Genre {
        &self.rules
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }

    fn size(&self) -> (u8, Option<u8>) {
        let rows = self.givens.0.len() / self.columns;
        (self.columns as u8, (rows != self.columns).then_some(rows as u8))
    }

    fn digits(&self) -> u8 {
        2
    }

    fn givens(&self) -> &Grid {
        &self.givens
    }

    fn position(&self, square: Square) -> (usize, usize) {
        (square.index() / self.columns, square.index() % self.columns)
    }

    fn rows(&self, grid: &Grid) -> Vec<String> {
        let row = |row: &[u8]| row.iter().map(|&value| SIGNS[usize::from(value)]).collect();
        grid.0.chunks(self.columns).map(row).collect()
    }

    fn write(&self, _: &Solution, record: &mut Fields) {
        if !self.rules.distinct_lines {
            record.put("distinct_lines", false);
        }
    }

    fn hash_clues(&self, state: &mut dyn Hasher) {
        state.write(&[self.columns as u8, self.rules.distinct_lines.into()]);
    }

    fn grade(&self) -> Result<(Solution, Rating), Unsound> {
        if let Some(breach) = self.broken(&self.givens).into_iter().next() {
            return Err(Unsound::NoSolution(Some(breach.what)));
        }
        let found = solve::search(self.lines(), 2, SEARCH_WORK, |_| 0).ok_or(Unsound::Undecided)?;
        match &Vec::from_iter(found.iter().map(Lines::grid))[..] {
            [] => Err(Unsound::NoSolution(None)),
            [only] => Ok((only.clone().into(), solve::rate(&mut self.lines()))),
            [first, second, ..] => {
                let differing = first.filled().find(|&(square, value)| second[square] != value);
                Err(Unsound::ManySolutions(differing.unwrap_or_default().0))
            }
        }
    }

    fn needs(&self, technique: &str, level: Level) -> bool {
        !solve::finishes(self.lines(), |other| other.level <= level && other.name != technique)
    }

    /// Both symbols are always among the givens, so it needs no row to show them.
    fn shape(&self, symbols: &Symbols) -> Shape {
        Shape::new(self.columns, self.givens.0.len() / self.columns, symbols).without_legend()
    }

    fn draw(&self, look: &Look, fonts: &Fonts, style: &Style, square: f32) -> Page {
        figure::draw(self, look, fonts, style, square)
    }

    fn screen(&self, fonts: &Fonts, style: &Style, square: f32) -> Screen {
        figure::screen(self, fonts, style, square)
    }

    fn tutor(&self) -> &dyn Tutor {
        self
    }
}

impl Stepwise for BinaryGrid {
    fn step(&self, found: &Grid) -> Option<Step> {
        let lines = self.lines_of(found);
        solve::easiest(&lines, |_| true).map(|(technique, found)| technique.step(&lines, &found))
    }

    fn broken(&self, found: &Grid) -> Vec<Breach> {
        self.lines_of(found).breaches()
    }
}
