//! One logic puzzle, as the seam knows it.

use std::any::Any;
use std::hash::Hasher;
use std::sync::Arc;

use super::solve::solutions;
use super::{LogicBoard, Marks, Pen, Rungs, climb, finishes};
use crate::canvas::{Fonts, Page, Style};
use crate::puzzle::{
    Fields, Genre, Grid, Level, Look, Phrase, Problem, Rating, Screen, Segment, Shape, Solution,
    Square, Symbols, Tutor, Unsound, say,
};

#[derive(Clone, Debug)]
pub struct LogicPuzzle {
    pub board: Arc<dyn LogicBoard>,
    pub givens: Grid,
}

impl LogicPuzzle {
    pub fn new(board: Arc<dyn LogicBoard>) -> LogicPuzzle {
        LogicPuzzle { givens: board.givens(), board }
    }

    /// Its one solution, by the search alone.
    pub fn solve(&self) -> Result<Grid, Unsound> {
        match &solutions(&*self.board, 2).ok_or(Unsound::Undecided)?[..] {
            [] => Err(Unsound::NoSolution(None)),
            [only] => Ok(only.clone()),
            [first, second, ..] => {
                let differing = first.filled().find(|&(place, value)| second[place] != value);
                Err(Unsound::ManySolutions(differing.unwrap_or_default().0))
            }
        }
    }

    fn spelt(&self, solution: Option<&Grid>) -> Vec<String> {
        self.board.grid().spell(&self.board.signs(solution))
    }

    /// All that its record says of it, but for what its picture is called: two may look the same.
    fn identity(&self) -> String {
        let mut fields = Fields::default();
        fields.put(self.board.logic().name, self.given_rows());
        self.board.write(&mut fields);
        serde_json::to_string(&fields).unwrap_or_default()
    }
}

impl Problem for LogicPuzzle {
    fn genre(&self) -> &dyn Genre {
        self.board.logic()
    }

    fn equals(&self, other: &dyn Any) -> bool {
        let whole = |it: &LogicPuzzle| (it.identity(), it.picture().map(String::from));
        other.downcast_ref().map(whole) == Some(whole(self))
    }

    fn size(&self) -> (u8, Option<u8>) {
        self.board.grid().size()
    }

    fn form(&self) -> u8 {
        self.board.form()
    }

    fn givens(&self) -> &Grid {
        &self.givens
    }

    fn position(&self, place: Square) -> (usize, usize) {
        self.board.grid().locate(place, self.segment(place))
    }

    fn segment(&self, place: Square) -> Option<Segment> {
        (place.index() >= self.board.grid().area()).then(|| self.board.segment(place.index()))?
    }

    fn line_name(&self, place: Square) -> Option<Phrase> {
        let (segment @ [from, to], grid) = (self.segment(place)?, self.board.grid());
        let (row, column) = self.position(place);
        let square = Phrase::at(grid.at(row, column));
        if from[0] % 2 == 1 {
            let line =
                say!("name.run", first = square, last = Phrase::at(grid.at(to[0] / 2, to[1] / 2)));
            let is_second = self.segment(Square(place.0 - 1)) == Some(segment);
            return Some(if is_second { say!("name.second", line) } else { line });
        }
        let side = match from[0] == to[0] {
            true => ["top", "bottom"][from[0] / 2 - row],
            false => ["left", "right"][from[1] / 2 - column],
        };
        Some(say!(format!("name.side.{side}"), square).unbroken())
    }

    fn picture(&self) -> Option<&str> {
        self.board.picture()
    }

    fn rows(&self, grid: &Grid) -> Vec<String> {
        self.spelt(Some(grid))
    }

    fn given_rows(&self) -> Vec<String> {
        self.spelt(None)
    }

    fn write(&self, _: &Solution, record: &mut Fields) {
        self.board.write(record);
        self.picture().into_iter().for_each(|name| record.put("picture", name));
    }

    fn hash_clues(&self, state: &mut dyn Hasher) {
        state.write(self.identity().as_bytes());
    }

    fn grade(&self) -> Result<(Solution, Rating), Unsound> {
        let board = &*self.board;
        if let Some(breach) = self.broken(&self.givens).into_iter().next() {
            return Err(Unsound::NoSolution(Some(breach.what)));
        }
        let (solution, mut marks) = (self.solve()?, Marks::of(board));
        let uses = climb(board, &mut marks, Rungs::ALL);
        Ok((solution.into(), uses.rating(board, &marks)))
    }

    fn needs(&self, technique: &str, level: Level) -> bool {
        let (logic, mut marks) = (self.board.logic(), Marks::of(&*self.board));
        !finishes(&*self.board, &mut marks, Rungs::of(logic, level).without(logic, technique))
    }

    fn shape(&self, symbols: &Symbols) -> Shape {
        self.board.shape(symbols)
    }

    fn draw(&self, look: &Look, fonts: &Fonts, style: &Style, square: f32) -> Page {
        Pen::new(self, look, fonts, style, square).draw(|pen| self.board.draw(pen))
    }

    fn screen(&self, fonts: &Fonts, style: &Style, square: f32) -> Screen {
        let mut bare = self.clone();
        if self.board.logic().marking.is_none() {
            bare.givens.0.fill(0);
        }
        Pen::screen(&bare, fonts, style, square)
    }

    fn tutor(&self) -> &dyn Tutor {
        self
    }
}
