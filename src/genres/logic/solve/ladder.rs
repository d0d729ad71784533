//! Climbing a ladder, always by the easiest step that there is, and the score.

use super::marks::{Cause, Outcome, RUNGS};
use super::technique::Way;
use super::{Marks, Seeker, chain, telling};
use crate::bits::mask_of;
use crate::genres::logic::{Logic, LogicBoard};
use crate::puzzle::{Level, Rating, Step, add_work};

/// The tenths of a point for a step of each level from beginner up, on a 10×10. Moves take longer to
/// find among more lines. Each square is a point too.
const POINTS: [usize; 5] = [5, 30, 450, 1100, 2800];
/// The points for a place that the ladder cannot reach.
const BEYOND: usize = 20;

/// Some of a ladder's techniques.
#[derive(Clone, Copy)]
pub struct Rungs(u16);

impl Rungs {
    pub const ALL: Rungs = Rungs(u16::MAX);

    pub fn of(logic: &Logic, level: Level) -> Rungs {
        Rungs(mask_of(logic.ladder.iter(), |it| it.level <= level) as u16)
    }

    pub fn without(self, logic: &Logic, name: &str) -> Rungs {
        Rungs(self.0 & mask_of(logic.ladder.iter(), |it| it.name != name) as u16)
    }

    fn has(self, rung: usize) -> bool {
        self.0 >> rung & 1 == 1
    }
}

/// How often each rung was taken.
pub struct Uses([u32; RUNGS]);

impl Uses {
    pub fn of(&self, logic: &Logic, level: Level) -> usize {
        let own = logic.ladder.iter().zip(self.0).filter(|it| it.0.level == level);
        own.map(|it| it.1 as usize).sum()
    }

    /// Of the climb that left these marks.
    pub fn rating(&self, board: &dyn LogicBoard, marks: &Marks) -> Rating {
        let (logic, grid) = (board.logic(), board.grid());
        let used = logic.ladder.iter().zip(self.0).filter(|&(_, count)| count > 0);
        let points = used.clone().map(|(it, count)| POINTS[it.level as usize] * count as usize);
        let level = used.clone().map(|it| it.0.level).fold(Level::Easy, Level::max);
        let steps = points.sum::<usize>() * grid.lines() / 200;
        Rating {
            level: marks.is_full().then_some(level),
            score: (grid.area() / 2 + steps + BEYOND * marks.open_count()) as u32,
            techniques: used.map(|(technique, count)| (technique.name, count)).collect(),
        }
    }
}

/// As far as some rungs go, from marks that some solution has.
pub fn climb(board: &dyn LogicBoard, marks: &mut Marks, rungs: Rungs) -> Uses {
    ascend(board, marks, rungs, None, &|_| false)
}

pub fn finishes(board: &dyn LogicBoard, marks: &mut Marks, rungs: Rungs) -> bool {
    climb(board, marks, rungs);
    marks.is_full()
}

/// Whether it gets as far as a goal, where it stops.
pub fn reaches(
    board: &dyn LogicBoard,
    marks: &mut Marks,
    rungs: Rungs,
    goal: &dyn Fn(&Marks) -> bool,
) -> bool {
    ascend(board, marks, rungs, None, goal);
    goal(marks)
}

/// All those of the whole ladder.
pub fn steps(board: &dyn LogicBoard, marks: &mut Marks) -> Vec<Step> {
    let mut steps = Vec::new();
    ascend(board, marks, Rungs::ALL, Some(&mut steps), &|_| false);
    steps
}

fn ascend(
    board: &dyn LogicBoard,
    marks: &mut Marks,
    rungs: Rungs,
    mut steps: Option<&mut Vec<Step>>,
    goal: &dyn Fn(&Marks) -> bool,
) -> Uses {
    let (ladder, start) = (board.logic().ladder, marks.trail.len());
    let (mut uses, mut claims, mut looks) = ([0; RUNGS], Vec::with_capacity(32), 0);
    // Counts that a beginner would not use wait until the others have nothing to say.
    let (plain, mut waiting) = (Rungs::of(board.logic(), Level::Beginner), Vec::new());
    'climbing: loop {
        while let Some((count, has_waited)) =
            (marks.pending.pop().map(|it| (it, false))).or_else(|| Some((waiting.pop()?, true)))
        {
            let Some(cause) = marks.verdict(count) else { continue };
            let (rung, before) = (marks.rung(cause), marks.trail.len());
            if cause.outcome == Outcome::Broken || rung.is_some_and(|rung| !rungs.has(rung)) {
                continue;
            } else if !has_waited && rung.is_some_and(|rung| !plain.has(rung)) {
                waiting.push(count);
                continue;
            }
            marks.obey(cause);
            let Some(rung) = rung else { continue };
            uses[rung] += 1;
            if let Some(steps) = &mut steps {
                let reason = telling::counted(marks, cause, before);
                steps.push(telling::step(board, rung, reason, &marks.trail[before..]));
            }
        }
        if marks.is_full() || goal(marks) {
            break;
        }
        for (rung, technique) in ladder.iter().enumerate().filter(|it| rungs.has(it.0)) {
            let is_told = steps.is_some();
            let step = match technique.way {
                Way::Counted => continue,
                Way::Sought(find) => {
                    let mut seeker =
                        Seeker { marks, board, rung, claims: &mut claims, is_told, reason: None };
                    looks += 1;
                    find(&mut seeker);
                    seeker.reason.map(|reason| telling::step(board, rung, reason, &claims))
                }
                Way::Chain(most) => chain::find(board, marks, (rung, most), &mut claims, is_told),
            };
            if !claims.is_empty() {
                uses[rung] += 1;
                steps.iter_mut().zip(step).for_each(|(steps, step)| steps.push(step));
                claims.drain(..).for_each(|claim| marks.set(claim, Cause::SUPPOSED));
                continue 'climbing;
            }
        }
        break;
    }
    add_work(6 * (marks.trail.len() - start) + looks * board.grid().area());
    Uses(uses)
}
