//! Nonogram: clues give the runs of black squares in each line, in order, and the answer is a picture.

mod figure;
mod generate;
mod line;
mod techniques;

use self::line::Stretch;
use self::techniques::LADDER;
use super::logic::*;
use crate::error::Fault;
use crate::limits;
use crate::puzzle::Level::{Beginner, Easy, Hard, Medium};
use crate::puzzle::{Fields, Grid, Joint, Marking, Node, Phrase, Shape, Sign, Symbols, say};

pub static LOGIC: Logic = Logic {
    name: "nonogram",
    aliases: &["griddler", "pattern", "picross", "hanjie"],
    usual_size: 15,
    levels: |size| match size {
        // Too few pictures show at the smallest to make two levels of.
        5 | 6 => Easy.up_to(Easy),
        7..=9 => Beginner.up_to(Easy),
        10 => Beginner.up_to(Medium),
        11..=13 => Easy.up_to(Medium),
        14..=30 => Easy.up_to(Hard),
        _ => &[],
    },
    longest: 60,
    keys: &["rows", "columns", "picture"],
    marking: Some(Marking::squares(Sign::Black)),
    ladder: LADDER,
    example: (
        r#"{"rows": [[1, 1], [3, 1], [2, 1], [4], [1, 1]], "columns": [[2], [4], [4], [2], [3]]}"#,
        &[5, 6, 7, 8, 9],
    ),
    extras: Extras { has_pictures: true, ..Logic::PLAIN },
    blank: |grid, form| {
        let mut blank = Nonogram::of(grid, &vec![false; grid.area()], None);
        blank.runs[0] = vec![1; form.into()];
        boxed(blank)
    },
    make: |options, random| generate::make(options, random).map(Draft::from),
    read: |record, grid| Nonogram::read(record, grid).map(boxed),
};

const LINE: Law = Law::new(LADDER, ["all-black", "all-needed", ""], ["runs"; 2]);

#[derive(Clone, Debug)]
struct Nonogram {
    grid: Rectangle,
    /// The rows' and then the columns'.
    runs: Vec<Vec<u8>>,
    /// Mostly there are none.
    givens: Grid,
    picture: Option<String>,
}

impl Nonogram {
    fn of(grid: Rectangle, is_black: &[bool], picture: Option<&str>) -> Nonogram {
        let runs = |line: usize| {
            let squares = Vec::from_iter(grid.line(line).map(|square| is_black[square]));
            squares.split(|&it| !it).map(|run| run.len() as u8).filter(|&run| run > 0).collect()
        };
        let (runs, givens) = ((0..grid.lines()).map(runs).collect(), Grid::empty(grid.area()));
        Nonogram { grid, runs, givens, picture: picture.map(String::from) }
    }

    fn read(record: Node, grid: Rectangle) -> Result<Nonogram, Fault> {
        let side = |key: &'static str, count: usize, length: usize| {
            let run = |node: Node| Ok(node.number(0..=length as u64)? as u8);
            let mut lines = record.need(key)?.list(|line| line.list(run))?;
            lines.iter_mut().for_each(|runs| runs.retain(|&run| run > 0));
            let is_long = |runs: &Vec<u8>| {
                runs.iter().map(|&it| usize::from(it) + 1).sum::<usize>() > length + 1
            };
            let cause = match lines.iter().position(is_long) {
                _ if lines.len() != count => {
                    format!("`{key}` has {} clues, and the grid {count}", lines.len())
                }
                Some(at) => {
                    format!("clue {} of `{key}` needs more than its {length} squares", at + 1)
                }
                None => return Ok(lines),
            };
            Err(Fault::new(cause, "each line has a list of its runs, which is [] if it is empty"))
        };
        let runs =
            [side("rows", grid.rows, grid.columns)?, side("columns", grid.columns, grid.rows)?]
                .concat();
        let value = |sign: char| {
            [('X', YES), ('x', YES), ('o', NO)].iter().find(|it| it.0 == sign).map(|it| it.1)
        };
        let givens =
            grid.read(record, ". or, if it is given, X for black or o for white", value)?;
        let name = record.get("picture").map(Node::text).transpose()?;
        let name = name
            .map(|it| it.chars().filter(|it| !it.is_control()).take(limits::SHORT_TEXT).collect());
        Ok(Nonogram {
            grid,
            runs,
            givens: Grid(givens.iter().map(|it| it.unwrap_or(OPEN)).collect()),
            picture: name,
        })
    }

    /// The runs that a line may have for its clues to fit the usual room.
    fn usual_depth(&self) -> usize {
        self.grid.rows.max(self.grid.columns) / 5 + 2
    }

    /// The clues that there is room for beside each line.
    fn depth(&self) -> usize {
        self.runs.iter().map(Vec::len).fold(self.usual_depth(), usize::max)
    }

    #[inline]
    fn stretch(&self, marks: &Marks, line: usize) -> Stretch<'_> {
        let [black, white, _] = marks.masks(self.grid, line);
        Stretch { runs: &self.runs[line], start: 0, length: self.grid.length(line), black, white }
    }

    fn clue(&self, line: usize) -> Phrase {
        let runs = if self.runs[line].is_empty() { &[0][..] } else { &self.runs[line] };
        Joint::Comma.of(runs.iter().map(|&run| usize::from(run)))
    }
}

impl LogicBoard for Nonogram {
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
        let total = |runs: &Vec<u8>| Some(runs.iter().sum());
        Totals(self.runs.iter().map(total).collect()).counts(self.grid, self.grid.area(), &LINE)
    }

    /// Each run starts in one of its places, no further on than the next, and the runs cover just
    /// the black squares.
    fn counts_to_search(&self) -> Option<Counts> {
        let mut counts = self.counts();
        for (line, runs) in self.runs.iter().enumerate() {
            let (length, runs) = (self.grid.length(line), runs.iter().map(|&run| usize::from(run)));
            let shifts = length + 2 - runs.clone().map(|run| run + 1).sum::<usize>();
            let (first, mut covering, mut earliest) =
                (counts.widen(runs.len() * shifts), vec![Vec::new(); length], 0);
            for (nth, run) in runs.enumerate() {
                let own = first + nth * shifts;
                counts.require(1..=1, own..own + shifts);
                for shift in 0..shifts {
                    covering[earliest + shift..][..run]
                        .iter_mut()
                        .for_each(|starts| starts.push(own + shift));
                    if nth > 0 {
                        let before = own - shifts;
                        counts
                            .require(1..=shifts, before..=before + shift)
                            .when(Claim::new(own + shift, YES));
                        counts
                            .require(1..=shifts, own + shift..own + shifts)
                            .when(Claim::new(before + shift, YES));
                    }
                }
                earliest += run + 1;
            }
            for (square, starts) in self.grid.line(line).zip(covering) {
                counts.require(1..=length, starts.iter().copied()).when(Claim::new(square, YES));
                counts.require(0..=0, starts).when(Claim::new(square, NO));
            }
        }
        Some(counts)
    }

    fn mistake(&self, marks: &Marks, claim: Claim) -> Option<Clash> {
        let line = self
            .grid
            .lines_of(claim.place())
            .into_iter()
            .find(|&it| self.stretch(marks, it).settled().is_none())?;
        let marked = self.grid.line(line).filter(|&it| marks[it] != OPEN).collect();
        Some(Clash { place: Some(Place::Line(line)), ..Clash::new("runs", marked) })
    }

    fn signs(&self, solution: Option<&Grid>) -> Vec<char> {
        let signs = if solution.is_some() { ['.', 'X', '.'] } else { ['.', 'X', 'o'] };
        solution.unwrap_or(&self.givens).0.iter().map(|&value| signs[usize::from(value)]).collect()
    }

    fn write(&self, record: &mut Fields) {
        record.put("rows", &self.runs[..self.grid.rows]);
        record.put("columns", &self.runs[self.grid.rows..]);
    }

    fn form(&self) -> u8 {
        if self.depth() > self.usual_depth() { self.depth() as u8 } else { 0 }
    }

    fn picture(&self) -> Option<&str> {
        self.picture.as_deref()
    }

    fn shape(&self, _: &Symbols) -> Shape {
        figure::shape(self)
    }

    fn draw(&self, pen: &mut Pen) {
        figure::draw(self, pen);
    }

    fn clues(&self, square: usize) -> Vec<Phrase> {
        let clue = |line| {
            say!("square.total", place = Place::Line(line).name(self.grid), clue = self.clue(line))
        };
        self.grid.lines_of(square).map(clue).into()
    }
}
