//! Solving a maze, and measuring how far it leads astray.

use std::collections::VecDeque;

use super::puzzle::Maze;
use crate::arrays::Few;
use crate::puzzle::{Level, Rating, Square, Unsound};

/// A dead end no deeper than this is seen through at a glance.
pub const GLANCE: usize = 3;
/// A solver gives up on a turning by then, so one long one cannot make a maze hard.
const FARTHEST: usize = 60;
/// The least [astray](Survey::astray) of each level from easy up, in widths of the maze.
pub const WIDTHS: [usize; 4] = [0, 3, 6, 10];

pub struct Survey {
    /// From the start to the finish.
    pub way: Vec<usize>,
    /// For each wrong turning, where along the way it is and how many squares deep it leads.
    pub turnings: Vec<(usize, usize)>,
    /// The squares that can be reached.
    pub reached: usize,
}

impl Maze {
    pub fn survey(&self) -> Result<Survey, Unsound> {
        const NONE: usize = usize::MAX;
        let mut doors = vec![Few::<4>::none(); self.board.has.len()];
        for &[from, to] in &self.passages {
            doors[from].push(to);
            doors[to].push(from);
        }
        let [start, finish] = self.ends;
        let (mut onward, mut queue) = (vec![NONE; doors.len()], VecDeque::from([finish]));
        onward[finish] = finish;
        while let Some(at) = queue.pop_front() {
            for &to in doors[at].iter() {
                if onward[to] == NONE {
                    onward[to] = at;
                    queue.push_back(to);
                }
            }
        }
        if onward[start] == NONE {
            return Err(Unsound::NoSolution(None));
        }
        let next = |&at: &usize| (at != finish).then(|| onward[at]);
        let way = Vec::from_iter(std::iter::successors(Some(start), next));

        // Each square gets the place on the way that it hangs from. A door between two that hang from
        // different places, other than those of the way itself, is a second way.
        let (mut roots, mut turnings) = (vec![NONE; doors.len()], Vec::new());
        way.iter().enumerate().for_each(|(along, &square)| roots[square] = along);
        for (along, &fork) in way.iter().enumerate() {
            for &first in doors[fork].iter() {
                let (mut depth, mut queue) = (0, VecDeque::new());
                if roots[first] == NONE {
                    roots[first] = along;
                    queue.push_back((first, 1));
                }
                while let Some((at, far)) = queue.pop_front() {
                    depth = far;
                    for &to in doors[at].iter() {
                        if roots[to] == NONE {
                            roots[to] = along;
                            queue.push_back((to, far + 1));
                        } else if roots[to] != along {
                            return Err(Unsound::ManySolutions(Square(at as u16)));
                        }
                    }
                }
                turnings.extend((depth > 0).then_some((along, depth)));
            }
        }
        Ok(Survey { way, turnings, reached: roots.iter().filter(|&&it| it != NONE).count() })
    }
}

impl Survey {
    /// The squares that its wrong turnings lead through before they are seen to be wrong.
    pub fn astray(&self) -> usize {
        self.turnings.iter().map(|it| it.1.min(FARTHEST).saturating_sub(GLANCE)).sum()
    }

    /// That of a square maze with as many squares.
    fn width(&self) -> usize {
        self.reached.isqrt()
    }

    pub fn rating(&self) -> Rating {
        let is_reached = |level: &Level| self.astray() >= level.pick(WIDTHS) * self.width();
        let level = Level::LADDER.into_iter().rfind(is_reached);
        let score = self.way.len() + self.turnings.len() + 2 * self.astray();
        Rating { level, score: score as u32, techniques: Vec::new() }
    }

    /// Whether it has a level, with choices to make in both halves of its way.
    pub fn meets(&self, level: Level) -> bool {
        let (half, is_gentle) = (self.way.len() / 2, self.astray() < self.width());
        let least = if level > Level::Easy { 2 * GLANCE } else { 2 };
        let choices = || self.turnings.iter().filter(|it| it.1 >= least);
        self.rating().level == Some(level.ceiling())
            && is_gentle == (level == Level::Beginner)
            && choices().any(|it| it.0 < half)
            && choices().any(|it| it.0 >= half)
    }
}
