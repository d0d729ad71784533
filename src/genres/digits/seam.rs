//! The digit engine as a genre.

use std::any::Any;
use std::hash::Hasher;
use std::sync::Arc;

use super::figure::{self, Rendering};
use super::rules::{Goal, Puzzle, Rules};
use super::solve::techniques::LAST_SQUARE;
use super::solve::{self, Technique};
use super::{generate, record, tutor};
use crate::canvas::{Fonts, Page, Style};
use crate::error::Fault;
use crate::puzzle::{
    Aside, Edition, Example, Fields, Genre, Grid, Level, Look, Made, Miss, Need, Node, Operator,
    Options, Problem, Rating, Screen, Shape, Solution, Square, Symbols, Symmetry, Topic, Tutor,
    Unsound, Vocabulary,
};
use crate::random::Random;

impl Genre for Rules {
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

    fn takes_rows(&self, size: u8, rows: u8) -> bool {
        !self.oblong_levels(size, rows).is_empty()
    }

    fn oblong_levels(&self, size: u8, rows: u8) -> &'static [Level] {
        self.grid_levels(size, Some(rows))
    }

    fn techniques(&self) -> Vec<(&'static str, Level)> {
        let ladder = self.ladder();
        let rungs = ladder.techniques().filter(|rung| rung.0 != LAST_SQUARE);
        rungs.map(|(technique, level)| (technique.name, level)).collect()
    }

    fn blank(&self, size: u8, rows: Option<u8>, _: u8) -> Arc<dyn Problem> {
        Arc::new(Puzzle::blank_grid(*self, size, rows))
    }

    fn make(
        &self,
        options: &Options,
        random: &mut Random,
        is_repeat: &mut dyn FnMut(&dyn Problem) -> bool,
    ) -> Result<Made, Miss> {
        generate::make(&Goal { rules: *self, options }, random, is_repeat)
    }

    fn digits(&self, size: u8) -> u8 {
        self.blank(size, None, 0).digits()
    }

    fn squares(&self, size: u8) -> usize {
        self.blank_board(size, None).square_count()
    }

    fn is_bare(&self) -> bool {
        Genre::keys(self).is_empty()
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

    fn examples(&self, sign: Option<Operator>) -> Vec<Example> {
        let operators = if sign.is_some() { sign.as_slice() } else { &Operator::CHOICES };
        self.rows().map(|row| (row.example)(operators).into()).collect()
    }

    fn specimen(&self, size: u8) -> Option<Example> {
        tutor::specimen(self.parts().next()?, size).map(Into::into)
    }

    fn syllabus(&self, need: Need) -> Vec<Topic> {
        tutor::syllabus(*self, need)
    }

    fn aside(&self, size: u8, level: Level) -> Option<Aside> {
        Some(self.profiles().find_map(|profile| profile.aside)?(size, level))
    }

    fn vocabulary(&self, size: u8) -> Vocabulary {
        tutor::vocabulary(*self, size)
    }

    fn wording(&self, _: u8, sign: Option<Operator>) -> &'static str {
        match sign.filter(|_| Rules::has_operators(*self)) {
            Some(Operator::Add) => "adding.",
            Some(Operator::Multiply) => "multiplying.",
            _ => "",
        }
    }

    fn pace(&self, size: u8) -> Option<fn(u32) -> u32> {
        (*self == Rules::default() && size == 9).then_some(super::solve::pace::minutes)
    }

    fn is_digit_grid(&self) -> bool {
        true
    }

    fn need_of_numbers(&self) -> Option<&'static str> {
        self.profiles().find_map(|profile| profile.digits.need())
    }

    fn symmetry(&self) -> Option<Symmetry> {
        Rules::symmetry(*self)
    }

    fn takes_symmetry(&self, size: u8, symmetry: Symmetry) -> bool {
        let mut offers = self.profiles().filter_map(|profile| profile.offer(size, None));
        offers.all(|offer| offer.symmetries.contains(&symmetry))
            && symmetry.suits(&self.board(size))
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
        let mut solver = self.solver();
        let own = self.clues.iter().find_map(|clues| clues.contradiction(&self.board));
        match solve::contradiction(&self.givens, &solver.constraints, own) {
            None => solve::grade(&mut solver, &self.givens, &|found| self.is_obeyed_by(found)),
            cause => Err(Unsound::NoSolution(cause)),
        }
    }

    fn needs(&self, technique: &str, level: Level) -> bool {
        !self.solver().finishes_without(&self.givens, level, Technique::named(technique).as_slice())
    }

    fn only_sign(&self) -> Option<Operator> {
        let constraints = self.constraints();
        let operators = constraints.tallies.iter().filter_map(|tally| tally.operator());
        Operator::only(operators).filter(|_| self.rules.has_operators())
    }

    fn shape(&self, symbols: &Symbols) -> Shape {
        figure::shape(self.rules, &self.board, &self.clues, symbols)
    }

    fn draw(&self, look: &Look, fonts: &Fonts, style: &Style, square: f32) -> Page {
        Rendering { puzzle: self, look: *look }.drawn(fonts, style, square, true)
    }

    fn screen(&self, fonts: &Fonts, style: &Style, square: f32) -> Screen {
        figure::screen(self, fonts, style, square)
    }

    fn tutor(&self) -> &dyn Tutor {
        self
    }
}

#[cfg(test)]
impl crate::puzzle::Puzzle {
    /// Its grid of digits, for tests that look inside.
    pub fn engine(&self) -> &Puzzle {
        (&*self.problem as &dyn Any).downcast_ref().expect("it is a grid of digits")
    }
}
