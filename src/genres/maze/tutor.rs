//! Help with a maze: points on its way, and how to get from one to the next.

use std::sync::Arc;

use super::puzzle::Maze;
use crate::genres::board::{SIDES, Walk, WholeBoard};
use crate::puzzle::{
    Diagram, Entry, Hint, Joint, Marking, Phrase, Problem, Solution, SolvePath, Square, Step,
    Tutor, say,
};

/// The wording's names for the [`SIDES`].
const WAYS: [&str; 4] = ["up", "right", "down", "left"];
/// The most squares from one point to the next.
const STRETCH: usize = 24;

impl Maze {
    fn side(&self, from: usize, to: usize) -> &'static str {
        let side = (0..4).find(|&side| self.board.grid.step(from, SIDES[side]) == Some(to));
        WAYS[side.unwrap_or(0)]
    }

    fn way(&self) -> Vec<usize> {
        self.survey().map(|survey| survey.way).unwrap_or_default()
    }

    /// The way in stretches, from so far along it on.
    fn steps(&self, way: &[usize], done: usize) -> Vec<Step> {
        let length = way.len().div_ceil(5).clamp(1, STRETCH);
        let step = |first: usize| {
            let stretch = &way[first..way.len().min(first + length + 1)];
            let (square, from) =
                (Square(stretch[stretch.len() - 1] as u16), Phrase::at(stretch[0]));
            let sides = Vec::from_iter(stretch.windows(2).map(|it| self.side(it[0], it[1])));
            let moves = sides.chunk_by(|a, b| a == b);
            let moves = moves.map(|run| say!(format!("maze.go.{}", run[0]), count = run.len()));
            let told = [
                square.into(),
                say!("maze.through", square),
                say!("maze.draw", from, moves = Joint::And.of(moves)),
            ];
            let places = stretch.windows(2).filter_map(|it| self.place(it[0], it[1]));
            Step::seen(square, told, &Vec::from_iter(places))
        };
        (done..way.len().saturating_sub(1)).step_by(length).map(step).collect()
    }
}

impl Tutor for Maze {
    fn path(&self) -> Box<dyn SolvePath + '_> {
        Box::new(Walk::new(Arc::new(self.clone()), self.steps(&self.way(), 0)))
    }

    fn diagrams(&self, found: &Solution) -> Vec<Diagram> {
        vec![WholeBoard::of(self, &found.grid, &[])]
    }

    /// The point by which half of the wrong turnings' depth has been passed.
    fn hint(&self) -> Option<Hint> {
        let survey = self.survey().ok()?;
        let (all, last) =
            (survey.turnings.iter().map(|it| it.1).sum::<usize>(), survey.way.len() - 1);
        let mut passed = 0;
        let halfway = survey.turnings.iter().find(|turning| {
            passed += turning.1;
            2 * passed >= all
        });
        let along = halfway.map_or(last / 2, |it| it.0 + 1).clamp(last / 3, 2 * last / 3);
        let square = Square(survey.way[along] as u16);
        Some(Hint::pointing(
            vec![say!("maze.through", square)],
            square,
            WholeBoard::of(self, self.givens(), &[square]),
        ))
    }

    fn hint_frames(&self) -> Vec<Diagram> {
        vec![WholeBoard::of(self, self.givens(), &[])]
    }

    fn onward(&self, entries: &[Entry]) -> Vec<Step> {
        let way = self.way();
        let is_drawn = |pair: &&[usize]| {
            self.place(pair[0], pair[1]).is_some_and(|it| entries[it.index()].digit == Marking::YES)
        };
        self.steps(&way, way.windows(2).take_while(is_drawn).count()).into_iter().take(1).collect()
    }

    fn start(&self) -> Option<Square> {
        Some(Square(self.ends[0] as u16))
    }

    fn surroundings(&self) -> Vec<(Vec<Square>, Vec<Phrase>)> {
        let mut all = vec![
            <(Vec<Square>, Vec<Phrase>)>::default();
            self.board.has.len() + self.passages.len()
        ];
        for (end, key) in self.ends.into_iter().zip(["maze.start", "maze.finish"]) {
            all[end].1.push(say!(key));
        }
        for square in self.board.squares() {
            let open = self.board.neighbours(square).filter(|&to| self.place(square, to).is_some());
            let open = open.map(|to| say!(format!("maze.open.{}", self.side(square, to))));
            all[square].1.extend(open);
        }
        all
    }
}
