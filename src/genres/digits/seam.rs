//! The digit engine as a genre.

use std::any::Any;
use std::hash::Hasher;
use std::sync::Arc;

use super::figure::{self, Figure};
use super::grid::Board;
use super::rules::{Goal, Puzzle, Rules};
use super::solve::{Technique, Verdict};
use super::{generate, lessons, record};
use crate::canvas::{Fonts, Page, Style};
use crate::error::Fault;
use crate::puzzle::{
    Edition, Example, Fields, Genre, Grid, Level, Look, Made, Miss, Node, Operator, Options,
    Problem, Rating, Screen, Shape, Solution, Square, Symbols, Symmetry, Unsound,
};
use crate::random::Random;

impl Genre for Rules {
    fn all() -> Vec<Rules> {
        Rules::all().collect()
    }

    fn name(&self) -> String {
        self.to_string()
    }

    fn aliases(&self) -> &'static [&'static str] {
        self.profiles().next().map_or(&[], |profile| profile.aliases)
    }

    fn edition(&self) -> Edition {
        self.profiles().map(|profile| profile.edition).fold(Edition::OLDEST_RECIPES, Edition::max)
    }

    fn default_size(&self) -> u8 {
        Rules::default_size(*self)
    }

    fn levels(&self, size: u8) -> &'static [Level] {
        Rules::levels(*self, size)
    }

    fn techniques(&self) -> Vec<(&'static str, Level)> {
        let ladder = self.ladder();
        let rungs = ladder.techniques().filter(|rung| rung.0 != Technique::LastSquare);
        rungs.map(|(technique, level)| (technique.name(), level)).collect()
    }

    fn digits(&self, size: u8) -> u8 {
        self.board(size).size()
    }

    fn squares(&self, size: u8) -> usize {
        self.board(size).square_count()
    }

    fn shape(&self, size: u8, rows: Option<u8>, symbols: &Symbols) -> Shape {
        figure::shape(*self, &self.blank_board(size, rows), &self.blank_clues(), symbols)
    }

    fn make(
        &self,
        options: &Options,
        random: &mut Random,
        is_repeat: &mut dyn FnMut(&dyn Problem) -> bool,
    ) -> Result<Made, Miss> {
        generate::make(&Goal { rules: *self, options }, random, is_repeat)
    }

    fn keys(&self) -> Vec<&'static str> {
        self.profiles().flat_map(|profile| profile.keys).copied().collect()
    }

    fn read(&self, record: Node) -> Result<Arc<dyn Problem>, Fault> {
        Ok(Arc::new(record::puzzle(*self, record)?))
    }

    fn read_line(&self, symbols: &[char]) -> Result<Arc<dyn Problem>, Fault> {
        Ok(Arc::new(record::bare(*self, symbols)?))
    }

    fn examples(&self, adds_only: bool) -> Vec<Example> {
        let operators: &[Operator] = if adds_only { &[Operator::Add] } else { &Operator::CHOICES };
        self.rows().map(|row| (row.example)(operators).into()).collect()
    }

    fn specimen(&self, size: u8) -> Option<Example> {
        lessons::specimen(self.parts().next()?, size).map(Into::into)
    }

    fn need_of_numbers(&self) -> Option<&'static str> {
        self.profiles().find_map(|profile| profile.digits.need())
    }

    fn symmetry(&self) -> Option<Symmetry> {
        Rules::symmetry(*self)
    }

    fn takes_symmetry(&self, size: u8, symmetry: Symmetry) -> bool {
        symmetry.suits(&self.board(size))
    }

    fn has_givens(&self, level: Level) -> bool {
        !self.has_cages_or_runs() || self.kinds_of_clue() > 1 || level == Level::Beginner
    }

    fn has_operators(&self) -> bool {
        Rules::has_operators(*self)
    }

    fn has_cages(&self) -> bool {
        Rules::has_cages(*self)
    }

    fn can_tint_cages(&self) -> bool {
        Rules::can_tint_cages(*self)
    }
}

impl Problem for Puzzle {
    fn genre(&self) -> &dyn Genre {
        &self.rules
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }

    fn size(&self) -> (u8, Option<u8>) {
        let (height, width) = (self.board.height(), self.board.width());
        (Puzzle::size(self), (height != width).then_some(height as u8))
    }

    fn digits(&self) -> u8 {
        self.board.size()
    }

    fn givens(&self) -> &Grid {
        &self.givens
    }

    fn position(&self, square: Square) -> (usize, usize) {
        self.board.position(square)
    }

    fn rows(&self, grid: &Grid) -> Vec<String> {
        record::rows(&self.board, grid)
    }

    fn write(&self, solution: &Solution, record: &mut Fields) {
        self.clues.iter().for_each(|clues| clues.write(&self.board, solution, record));
    }

    fn hash_clues(&self, mut state: &mut dyn Hasher) {
        let clues = self.clues.iter().filter(|clues| !clues.is_blank());
        clues.for_each(|clues| clues.hash_canonical(&mut state));
    }

    fn grade(&self) -> Result<(Solution, Rating), Unsound> {
        match Puzzle::grade(self) {
            Verdict::One(solution, rating) => Ok((solution, rating)),
            Verdict::None(reason) => Err(Unsound::NoSolution(reason)),
            Verdict::Many(square) => Err(Unsound::ManySolutions(self.board.name(square))),
            Verdict::Unknown => Err(Unsound::Undecided),
        }
    }

    fn needs(&self, technique: &str, level: Level) -> bool {
        !self.solver().finishes_without(&self.givens, level, Technique::named(technique).as_slice())
    }

    fn adds_only(&self) -> bool {
        let adds = |operator| matches!(operator, Operator::Add | Operator::Equal);
        self.rules.has_operators()
            && self.constraints().tallies.iter().all(|tally| tally.operator().is_none_or(adds))
    }

    fn shape(&self, symbols: &Symbols) -> Shape {
        figure::shape(self.rules, &self.board, &self.clues, symbols)
    }

    fn draw(&self, look: &Look, fonts: &Fonts, style: &Style, square: f32) -> Page {
        Figure { puzzle: self, look: *look }.drawn(fonts, style, square, true)
    }

    fn screen(&self, fonts: &Fonts, style: &Style, square: f32) -> Screen {
        figure::screen(self, fonts, style, square)
    }
}

impl crate::puzzle::Puzzle {
    /// Its grid of digits, for the hints, lessons and games that do not yet go through the seam.
    pub fn engine(&self) -> &Puzzle {
        (&*self.problem as &dyn Any).downcast_ref().expect("every puzzle is a grid of digits")
    }
}

impl crate::genres::Kind {
    /// Its rules, for the same.
    pub fn engine(self) -> Rules {
        self.rules.rules().unwrap_or_default()
    }

    /// Its board, for the same.
    pub fn board(self) -> Arc<Board> {
        self.engine().blank_board(self.size, self.rows)
    }
}
