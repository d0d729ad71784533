//! Mazes: one way leads from the start to the finish, and every square can be reached.
//!
//! A level is earned by the wrong turnings along that way, which `survey` measures and `carve` lays out.

mod carve;
mod figure;
mod puzzle;
mod survey;
#[cfg(test)]
mod tests;
mod tutor;

use std::sync::Arc;

use self::puzzle::Maze;
use super::board::{Rectangle, Silhouette, example, specimen};
use crate::error::Fault;
use crate::puzzle::Level::{Beginner, Easy, Expert, Hard, Medium};
use crate::puzzle::{
    Edition, Example, Genre, Level, Made, Marking, Miss, Node, Obstacle, Options, Problem, Sign,
    Vocabulary,
};
use crate::random::Random;

pub static GENRE: Mazes = Mazes { sizes: (5, 80) };

pub struct Mazes {
    sizes: (u8, u8),
}

impl Genre for Mazes {
    fn name(&self) -> String {
        "maze".into()
    }

    fn aliases(&self) -> &'static [&'static str] {
        &["mazes", "labyrinth"]
    }

    fn edition(&self) -> Edition {
        Edition(3)
    }

    fn default_size(&self) -> u8 {
        self.usual_size(Easy, false)
    }

    /// A shape has about half of its grid's squares.
    fn usual_size(&self, level: Level, is_shaped: bool) -> u8 {
        let sizes = if level == Beginner {
            [7, 16]
        } else {
            level.pick([[12, 20], [20, 28], [30, 40], [40, 50]])
        };
        sizes[usize::from(is_shaped)]
    }

    /// A small maze has no room to lead far astray, and a large one is too long for a small child.
    fn levels(&self, size: u8) -> &'static [Level] {
        match size {
            _ if !(self.sizes.0..=self.sizes.1).contains(&size) => &[],
            ..9 => &[Beginner, Easy],
            9..15 => &[Beginner, Easy, Medium],
            15..24 => &[Beginner, Easy, Medium, Hard],
            24..=30 => &[Beginner, Easy, Medium, Hard, Expert],
            _ => &[Easy, Medium, Hard, Expert],
        }
    }

    fn takes_rows(&self, size: u8, rows: u8) -> bool {
        self.is_like_a_square(size, rows)
    }

    fn is_deduced(&self) -> bool {
        false
    }

    fn blank(&self, size: u8, rows: Option<u8>, form: u8) -> Arc<dyn Problem> {
        Arc::new(Maze::blank(Rectangle::new(size, rows), form))
    }

    fn make(
        &self,
        options: &Options,
        random: &mut Random,
        is_repeat: &mut dyn FnMut(&dyn Problem) -> bool,
    ) -> Result<Made, Miss> {
        let board = Silhouette::of(options).map_err(|_| Miss::NoGrid)?;
        let maze = carve::carve(board, options.level, random).ok_or(Miss::Standard)?;
        let survey = maze.survey().ok().filter(|it| it.reached == maze.board.count());
        let survey = survey.ok_or(Miss::Unconfirmed)?;
        if !survey.meets(options.level) {
            return Err(Miss::Standard);
        } else if is_repeat(&maze) {
            return Err(Miss::Repeat);
        }
        let (solution, rating) = (maze.solution(&survey), survey.rating());
        Ok((Arc::new(maze), solution, rating))
    }

    fn obstacle(&self, options: &Options) -> Option<Obstacle> {
        Silhouette::of(options).err()
    }

    fn keys(&self) -> Vec<&'static str> {
        vec!["passages"]
    }

    fn read(&self, record: Node) -> Result<Arc<dyn Problem>, Fault> {
        Ok(Arc::new(Maze::read(record, self.sizes.1.into())?))
    }

    fn longest_code(&self, squares: usize) -> Option<usize> {
        Some(100 + squares * 9 / 10)
    }

    fn examples(&self, _: Option<crate::puzzle::Operator>) -> Vec<Example> {
        vec![example(self, include_str!("example.json"), &[])]
    }

    fn specimen(&self, size: u8) -> Option<Example> {
        specimen(self, Options::usual(self, size, None, Easy))
    }

    fn vocabulary(&self, _: u8) -> Vocabulary {
        Vocabulary { notes: vec![("hints.maze", false)], ..Vocabulary::default() }
    }

    fn marking(&self) -> Option<Marking> {
        Some(Marking::lines(Sign::Way))
    }

    fn need_of_numbers(&self) -> Option<&'static str> {
        Some("it is solved with a line")
    }

    fn has_givens(&self, _: Level) -> bool {
        false
    }

    fn has_shapes(&self) -> bool {
        true
    }
}
