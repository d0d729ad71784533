//! Slitherlink: draw one loop along the lines. A number counts its square's sides that the loop takes.

mod corners;
mod generate;
mod techniques;

use std::ops::RangeInclusive;

use self::techniques::LADDER;
use super::logic::*;
use crate::canvas::{Paint, Path, Stroke};
use crate::error::Fault;
use crate::puzzle::Level::{Beginner, Easy, Expert};
use crate::puzzle::{
    Fineness, Grid, Margins, Marking, Node, Phrase, Segment, Shape, Sign, Symbols, say,
};

pub static LOGIC: Logic = Logic {
    name: "slitherlink",
    aliases: &["loopy", "fences", "loop-the-loop"],
    usual_size: 7,
    levels: |size| match size {
        5..=7 => Beginner.up_to(Expert),
        8..=15 => Easy.up_to(Expert),
        _ => &[],
    },
    longest: 50,
    keys: &[],
    marking: Some(Marking::lines(Sign::Line)),
    ladder: LADDER,
    example: (r#"{"givens": [".2.0", "10.2", "2.13", "2.2."]}"#, &[11]),
    extras: Extras { has_symmetry: true, ..Logic::PLAIN },
    blank: |grid, _| boxed(Slitherlink::new(grid, vec![None; grid.area()])),
    make: |options, random| generate::make(options, random).map(Draft::from),
    read: |record, grid| Slitherlink::read(record, grid).map(boxed),
};

const CLUE: Law = Law::new(LADDER, ["clue-met", "clue-short", ""], ["clue-over", "clue-under"]);
const POINT: Law = Law::new(LADDER, ["no-branch", "carry-on", "dead-end"], ["branch", "loose-end"]);

#[derive(Debug)]
struct Slitherlink {
    grid: Rectangle,
    clues: Vec<Option<u8>>,
    mesh: Mesh,
    /// For each square, its top, right, bottom and left, and its corners from the top left.
    sides: Vec<[usize; 4]>,
    corners: Vec<[usize; 4]>,
    /// For each line, the squares that it parts. All outside the grid is one more square.
    faces: Vec<[usize; 2]>,
}

impl Slitherlink {
    fn new(grid: Rectangle, clues: Vec<Option<u8>>) -> Slitherlink {
        let (area, points) =
            (grid.area(), Rectangle { rows: grid.rows + 1, columns: grid.columns + 1 });
        let mesh = Mesh::new(points, area);
        let (mut sides, mut corners, mut faces) =
            (Vec::new(), Vec::new(), vec![[area; 2]; mesh.lines.len()]);
        for square in 0..area {
            let first = square + square / grid.columns;
            let own = [first, first + 1, first + points.columns + 1, first + points.columns];
            let lines =
                [0, 1, 2, 3].map(|side| mesh.line(own[side], (side + 1) % 4).unwrap_or_default());
            lines.iter().zip(0..).for_each(|(line, side)| faces[line - area][side / 2] = square);
            sides.push(lines);
            corners.push(own);
        }
        Slitherlink { grid, clues, mesh, sides, corners, faces }
    }

    fn read(record: Node, grid: Rectangle) -> Result<Slitherlink, Fault> {
        let clue = |sign: char| sign.to_digit(4).map(|it| it as u8);
        Ok(Slitherlink::new(grid, grid.read(record, "0 to 3, or . if it has no number", clue)?))
    }

    fn faces(&self, line: usize) -> [usize; 2] {
        self.faces[line - self.grid.area()]
    }

    /// The sides of a square that the loop may take.
    fn allowed(&self, square: usize) -> RangeInclusive<usize> {
        self.clues[square].map_or(0..=5, |clue| clue.into()..=clue.into())
    }

    /// Whether a loop that exceeds no clue meets them all.
    fn is_enough(&self, lines: &[usize]) -> bool {
        let beside = lines.iter().flat_map(|&line| self.faces(line));
        let met = beside.filter(|&it| matches!(self.clues.get(it), Some(Some(_)))).count();
        met >= self.clues.iter().flatten().map(|&clue| usize::from(clue)).sum()
    }

    /// For each square, whether the loop goes round it.
    fn inside(&self, solution: &Grid) -> Vec<bool> {
        let mut is_inside = false;
        let each = self.sides.iter().enumerate().map(|(square, sides)| {
            is_inside =
                (is_inside && square % self.grid.columns > 0) != (solution.0[sides[3]] == YES);
            is_inside
        });
        each.collect()
    }
}

impl LogicBoard for Slitherlink {
    fn logic(&self) -> &'static Logic {
        &LOGIC
    }

    fn grid(&self) -> Rectangle {
        self.grid
    }

    fn givens(&self) -> Grid {
        Grid([vec![NO; self.grid.area()], vec![OPEN; self.mesh.lines.len()]].concat())
    }

    /// One for each square, and then one for each point.
    fn counts(&self) -> Counts {
        let mut counts = Counts::new(self.mesh.lines.end);
        for (square, &sides) in self.sides.iter().enumerate() {
            counts.add(&CLUE, Place::Square(square), self.allowed(square), sides);
        }
        for point in 0..self.mesh.points.area() {
            let (row, column) = self.mesh.points.position(point);
            counts.add(&POINT, Place::Point(row, column), 0..=2, self.mesh.lines_at(point)).even();
        }
        counts
    }

    /// There must be a loop.
    fn counts_to_search(&self) -> Option<Counts> {
        let (mut counts, lines) = (self.counts(), self.mesh.lines.clone());
        counts.require(1..=lines.len(), lines);
        Some(counts)
    }

    fn clash(&self, marks: &Marks, claim: Claim) -> Option<Clash> {
        self.mesh.clash(marks, claim, |lines| self.is_enough(lines))
    }

    fn signs(&self, solution: Option<&Grid>) -> Vec<char> {
        match solution {
            Some(solution) => {
                self.inside(solution).iter().map(|&it| if it { 'X' } else { '.' }).collect()
            }
            None => {
                self.clues.iter().map(|it| it.map_or('.', |clue| char::from(b'0' + clue))).collect()
            }
        }
    }

    fn shape(&self, _: &Symbols) -> Shape {
        let fineness = Fineness { pencil: 0.85, ems: [1.6, 1.4] };
        Shape::marked(self.grid.columns, self.grid.rows, fineness, Margins::default())
            .overhanging(Margins::all(0.12))
    }

    /// Dots, and the loop, whose inside is tinted in an answer.
    fn draw(&self, pen: &mut Pen) {
        let (square, least) = (pen.square, pen.style.least_line);
        if pen.is_answer() {
            let inside = self.inside(pen.shown);
            pen.fill((0..inside.len()).filter(|&it| inside[it]), Paint::Grey(14));
        }
        for paint in [EARLIER, Paint::BLACK] {
            let lines =
                self.mesh.lines.clone().filter(|&line| pen.has(line) && pen.ink(line) == paint);
            let lines =
                lines.filter_map(|line| Some(Path::line(pen.ends(self.segment(line)?)))).collect();
            pen.page.stroke(lines, Stroke::round(paint, (0.11 * square).max(least)));
        }
        let dot = |point: usize| {
            let (row, column) = self.mesh.points.position(point);
            Path::circle(pen.at(row as f32, column as f32), (0.055 * square).max(0.7 * least))
        };
        let dots = (0..self.mesh.points.area()).filter(|_| !pen.is_answer()).map(dot).collect();
        pen.page.fill(dots, Paint::BLACK);
        let style = pen.clue_type(0.88);
        for (square, clue) in self.clues.iter().enumerate() {
            clue.iter().for_each(|clue| pen.write(clue, style, pen.centre(square)));
        }
    }

    fn segment(&self, place: usize) -> Option<Segment> {
        Some(
            self.mesh
                .ends(place)
                .map(|it| self.mesh.points.position(it))
                .map(|(row, column)| [2 * row, 2 * column]),
        )
    }

    fn clues(&self, square: usize) -> Vec<Phrase> {
        Vec::from_iter(self.clues[square].map(|clue| say!("square.clue", clue = usize::from(clue))))
    }
}
