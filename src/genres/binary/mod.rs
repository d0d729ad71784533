//! Binary: as many 0s as 1s in each line, never three alike side by side, and no two lines the same.
//!
//! A 0 is a yes and a 1 a no, so that each is one less than its value.

mod figure;
mod generate;
mod techniques;

use self::techniques::LADDER;
use super::logic::*;
use crate::error::Fault;
use crate::puzzle::Level::{Beginner, Expert, Hard};
use crate::puzzle::{Fields, Grid, Node, Phrase, Shape, Symbols};

const LONGEST: usize = 24;

pub static LOGIC: Logic = Logic {
    name: "binary",
    aliases: &["binairo", "takuzu", "unruly"],
    usual_size: 10,
    levels: |size| match size {
        6 => Beginner.up_to(Hard),
        8 | 10 | 12 | 14 => Beginner.up_to(Expert),
        _ => &[],
    },
    longest: LONGEST,
    keys: &["distinct_lines"],
    marking: None,
    ladder: LADDER,
    example: (
        r#"{"givens": [".1....", "1.0.0.", "...1..", "....1.", "0.0...", "...1.0"]}"#,
        &[12, 13, 14, 15, 16, 17],
    ),
    extras: Extras { has_givens: true, other_wording: "repeating.", ..Logic::PLAIN },
    blank: |grid, form| {
        boxed(Binary { grid, givens: Grid::empty(grid.area()), are_distinct: form == 0 })
    },
    make: |options, random| generate::make(options, random).map(Draft::from),
    read: |record, grid| Binary::read(record, grid).map(boxed),
};

const LINE: Law = Law::new(LADDER, ["full-count", "full-count", ""], ["too-many-alike"; 2]);
const THREE: Law = Law::new(LADDER, ["two-alike", "two-alike", ""], ["three-alike"; 2]);

#[derive(Clone, Debug)]
struct Binary {
    grid: Rectangle,
    givens: Grid,
    /// Only a puzzle from elsewhere does without this rule.
    are_distinct: bool,
}

impl Binary {
    fn read(record: Node, grid: Rectangle) -> Result<Binary, Fault> {
        let Rectangle { rows, columns } = grid;
        if rows % 2 + columns % 2 > 0 {
            let cause = format!("a binary puzzle cannot have {rows} rows of {columns} squares");
            return Err(Fault::new(cause, "each side must be even"));
        }
        let value =
            |sign: char| if sign == '*' { Some(OPEN) } else { Some(sign.to_digit(2)? as u8 + 1) };
        let givens = grid.read(record, "0, 1, or . if it is empty", value)?;
        let flag = |node: Node| node.value.as_bool().ok_or_else(|| node.mistyped("true or false"));
        let are_distinct = record.get("distinct_lines").map_or(Ok(true), flag)?;
        Ok(Binary {
            grid,
            givens: Grid(givens.iter().map(|it| it.unwrap_or(OPEN)).collect()),
            are_distinct,
        })
    }

    /// The finished lines that run the same way as one, each with its 0s, if none may be repeated.
    fn finished(&self, marks: &Marks, line: usize) -> impl Iterator<Item = (usize, u64)> {
        let is_finished = move |&it: &usize| self.are_distinct && marks.open_in(it) == 0;
        self.grid.parallel(line).filter(is_finished).map(|it| (it, marks.masks(self.grid, it)[0]))
    }
}

impl LogicBoard for Binary {
    fn logic(&self) -> &'static Logic {
        &LOGIC
    }

    fn grid(&self) -> Rectangle {
        self.grid
    }

    fn givens(&self) -> Grid {
        self.givens.clone()
    }

    fn counts(&self) -> Counts {
        let (grid, mut counts) = (self.grid, Counts::new(self.grid.area()));
        for line in 0..grid.lines() {
            let half = grid.length(line) / 2;
            counts.add(&LINE, Place::Line(line), half..=half, grid.line(line));
        }
        for line in 0..grid.lines() {
            for end in 2..grid.length(line) {
                counts.add(
                    &THREE,
                    Place::Line(line),
                    1..=2,
                    (end - 2..=end).map(|at| grid.along(line, at)),
                );
            }
        }
        counts
    }

    fn clash(&self, marks: &Marks, claim: Claim) -> Option<Clash> {
        let lines = self.grid.lines_of(claim.place()).into_iter();
        lines.filter(|&line| marks.open_in(line) == 0).find_map(|line| {
            let zeros = marks.masks(self.grid, line)[0];
            let (twin, _) =
                self.finished(marks, line).find(|other| other.0 != line && other.1 == zeros)?;
            let both = self.grid.line(line).chain(self.grid.line(twin)).collect();
            Some(Clash {
                place: Some(Place::Line(line.max(twin))),
                ..Clash::new("twin-lines", both)
            })
        })
    }

    fn signs(&self, solution: Option<&Grid>) -> Vec<char> {
        solution
            .unwrap_or(&self.givens)
            .0
            .iter()
            .map(|&it| ['.', '0', '1'][usize::from(it)])
            .collect()
    }

    fn write(&self, record: &mut Fields) {
        if !self.are_distinct {
            record.put("distinct_lines", false);
        }
    }

    fn form(&self) -> u8 {
        (!self.are_distinct).into()
    }

    /// Both symbols are always among the givens, so it needs no row to show them.
    fn shape(&self, symbols: &Symbols) -> Shape {
        Shape::new(self.grid.columns, self.grid.rows, symbols).without_legend()
    }

    fn draw(&self, pen: &mut Pen) {
        figure::draw(pen);
    }

    fn clues(&self, _: usize) -> Vec<Phrase> {
        Vec::new()
    }
}
