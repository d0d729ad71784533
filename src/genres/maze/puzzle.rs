//! One maze, and its record.

use super::figure::BARB;
use std::any::Any;
use std::hash::{Hash, Hasher};

use super::survey::Survey;
use crate::canvas::{Fonts, Page, Style};
use crate::error::Fault;
use crate::genres::board::{Pen, Rectangle, SIDES, Silhouette};
use crate::puzzle::{
    Fields, Fineness, Genre, Grid, Look, Margins, Marking, Node, OFF_BOARD, Phrase, Problem,
    Rating, Screen, Segment, Shape, Solution, Square, Symbols, Tutor, Unsound, say,
};

/// Its places are its squares, and then its passages.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    pub board: Silhouette,
    /// The start and the finish.
    pub ends: [usize; 2],
    /// Pairs of squares with no wall between them, in reading order.
    pub passages: Vec<[usize; 2]>,
    /// Whether an end opens to the left or right, as only one from elsewhere does.
    opens_aside: bool,
    givens: Grid,
}

impl Maze {
    pub fn new(board: Silhouette, ends: [usize; 2], mut passages: Vec<[usize; 2]>) -> Maze {
        passages.iter_mut().for_each(|pair| pair.sort_unstable());
        passages.sort_unstable();
        passages.dedup();
        let givens = Grid::empty(board.grid.area() + passages.len());
        let maze = Maze { board, ends, passages, opens_aside: false, givens };
        let opens_aside = maze.openings().into_iter().flatten().any(|side| side % 2 == 1);
        Maze { opens_aside, ..maze }
    }

    pub fn blank(grid: Rectangle, form: u8) -> Maze {
        let maze = Maze::new(Silhouette::whole(grid), [0, grid.area() - 1], Vec::new());
        Maze { opens_aside: form == 1, ..maze }
    }

    pub fn read(record: Node, longest: usize) -> Result<Maze, Fault> {
        let givens = record.need("givens")?;
        let counted = (givens.rows()?.len(), givens.columns()?);
        let grid = Rectangle::of_record(record, counted, ("maze", longest))?;
        let is_off = |sign| (sign == OFF_BOARD).then_some(sign);
        let signs = grid.read(record, "`.`, or `#` off the board", is_off)?;
        let signs = Vec::from_iter(signs.into_iter().map(|sign| sign.unwrap_or('.')));
        let name = record.get("shape").and_then(|name| name.text().ok());
        let board = Silhouette::read(grid, &signs, name);
        let at = |row, column| grid.shifted((row, column), (0, 0)).filter(|&it| board.has[it]);
        let square = |node: Node| node.named_square(grid.rows.max(grid.columns), at);
        let ends = [square(record.need("start")?)?, square(record.need("finish")?)?];
        if ends[0] == ends[1] {
            let hint = "a maze's way leads from one square to another";
            return Err(Fault::new("`start` and `finish` are the same square", hint));
        }
        let passage = |node: Node| match node.list(square)?[..] {
            [from, to] if grid.near(from, SIDES).contains(&to) => Ok([from, to]),
            _ => Err(node.mistyped("two squares that share a side")),
        };
        let passages = record.need("passages")?.list_within(2 * grid.area(), passage)?;
        Ok(Maze::new(board, ends, passages))
    }

    /// For each end, the side among [`SIDES`] from which nothing of the board lies outwards, if any.
    pub fn openings(&self) -> [Option<usize>; 2] {
        let Silhouette { grid, has, .. } = &self.board;
        let is_clear = |end: usize, side: usize| {
            let onward = |&square: &usize| grid.step(square, SIDES[side]);
            std::iter::successors(onward(&end), onward).all(|square| !has[square])
        };
        let sides = [(self.ends[0], [0, 2, 3, 1]), (self.ends[1], [2, 0, 1, 3])];
        sides.map(|(end, sides)| sides.into_iter().find(|&side| is_clear(end, side)))
    }

    /// That of the passage between two squares.
    pub fn place(&self, from: usize, to: usize) -> Option<Square> {
        let at = self.passages.binary_search(&[from.min(to), from.max(to)]).ok()?;
        Some(Square((self.board.grid.area() + at) as u16))
    }

    fn passage(&self, place: Square) -> Option<[usize; 2]> {
        self.passages.get(place.index().checked_sub(self.board.grid.area())?).copied()
    }

    pub fn solution(&self, survey: &Survey) -> Solution {
        let mut grid = self.givens.clone();
        let places = survey.way.windows(2).filter_map(|pair| self.place(pair[0], pair[1]));
        places.for_each(|place| grid[place] = Marking::YES);
        grid.into()
    }

    /// The squares that are drawn through from the start on, as far as the line goes without a gap.
    pub fn drawn(&self, grid: &Grid) -> Vec<usize> {
        let (mut way, mut before) = (vec![self.ends[0]], self.ends[0]);
        while way.len() < self.board.has.len() {
            let at = way[way.len() - 1];
            let is_drawn =
                |&to: &usize| self.place(at, to).is_some_and(|it| grid[it] == Marking::YES);
            match self.board.neighbours(at).filter(|&to| to != before).find(is_drawn) {
                Some(to) => way.push(to),
                None => break,
            }
            before = at;
        }
        way
    }

    /// How far an arrow reaches from its opening, in squares. It is as easy to find on any maze.
    pub fn reach(&self) -> f32 {
        (self.board.grid.columns as f32 / 16.0).max(0.9)
    }
}

impl Problem for Maze {
    fn genre(&self) -> &dyn Genre {
        &super::GENRE
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }

    fn size(&self) -> (u8, Option<u8>) {
        self.board.grid.size()
    }

    fn form(&self) -> u8 {
        self.opens_aside.into()
    }

    fn givens(&self) -> &Grid {
        &self.givens
    }

    fn position(&self, place: Square) -> (usize, usize) {
        self.board.grid.locate(place, self.segment(place))
    }

    fn segment(&self, place: Square) -> Option<Segment> {
        self.passage(place).map(|ends| self.board.grid.between(ends))
    }

    fn line_name(&self, place: Square) -> Option<Phrase> {
        let [first, last] = self.passage(place)?.map(Phrase::at);
        Some(say!("name.run", first, last))
    }

    fn subject(&self) -> Option<&str> {
        self.board.name.as_deref()
    }

    fn rows(&self, grid: &Grid) -> Vec<String> {
        let mut signs = vec!['.'; self.board.has.len()];
        let drawn = grid.filled().filter_map(|(place, _)| self.passage(place));
        drawn.flatten().for_each(|square| signs[square] = 'X');
        self.board.spell(|square| signs[square])
    }

    fn write(&self, _: &Solution, record: &mut Fields) {
        let name = |square: usize| self.board.grid.name(square);
        self.board.name.iter().for_each(|name| record.put("shape", &name[..]));
        record.put("start", name(self.ends[0]));
        record.put("finish", name(self.ends[1]));
        record.put(
            "passages",
            Vec::from_iter(self.passages.iter().map(|it| Vec::from(it.map(name)))),
        );
    }

    fn hash_clues(&self, mut state: &mut dyn Hasher) {
        (self.board.grid, self.ends, &self.passages).hash(&mut state);
    }

    fn grade(&self) -> Result<(Solution, Rating), Unsound> {
        self.survey().map(|survey| (self.solution(&survey), survey.rating()))
    }

    fn shape(&self, _: &Symbols) -> Shape {
        let (Rectangle { rows, columns }, reach) = (self.board.grid, self.reach());
        let side = rows.max(columns) as f32;
        let (pencil, answer) = ((9.0 / side).clamp(0.36, 1.0), (13.0 / side).max(0.45));
        // Its walls are heavier than the line round a grid, and a large arrow at a corner is wider than its square.
        let aside = if self.opens_aside { reach } else { (BARB * reach - 0.5).max(0.1) };
        Shape::marked(columns, rows, Fineness { pencil, ems: [0.7, answer] }, Margins::default())
            .overhanging(Margins { top: reach, right: aside, bottom: reach, left: aside })
            .without_type()
    }

    fn draw(&self, look: &Look, fonts: &Fonts, style: &Style, square: f32) -> Page {
        Pen::new(self, look, fonts, style, square).draw(|pen| super::figure::draw(self, pen))
    }

    fn screen(&self, fonts: &Fonts, style: &Style, square: f32) -> Screen {
        Pen::screen(self, fonts, style, square)
    }

    fn tutor(&self) -> &dyn Tutor {
        self
    }
}
