//! Tuning digits: where the totals of runs are the only clues, change the grid until they fix it.

mod draft;

use std::ops::RangeInclusive;

use self::draft::{Draft, Patch};
use crate::genres::digits::solve::kit::*;
use crate::genres::digits::solve::rate;
use crate::random::Random;

/// How often every digit is drawn again before any solving, each time as the best of a few.
const SWEEPS: usize = 6;

/// The patches that are tried for each square: to make the grid solvable, and then to earn its level.
const TO_SOLVE: usize = 1;
const TO_EARN: usize = 2;

/// The changes that are tried in a patch.
const CHANGES: usize = 20;

/// The points that a missing step of the level counts as.
const STEP: u32 = 100;

/// Changes a full grid until the level's rungs find it from its totals, it has one of the scores,
/// it takes enough steps of the level, and `accept` likes it. The solver has no clues yet.
pub fn digits(
    solver: Solver,
    level: Level,
    scores: RangeInclusive<u32>,
    grid: &mut Grid,
    random: &mut Random,
    accept: &mut dyn FnMut(&Grid) -> bool,
) -> Option<()> {
    let all: Vec<Square> = solver.constraints.board().squares().collect();
    let mut draft = Draft::new(solver, grid, random);
    for &square in all.iter().cycle().take(SWEEPS * all.len()) {
        if let Some((change, 0..)) = draft.telling_change(square, &all, level.pick([8, 5, 3, 3])) {
            draft.make(&change);
        }
    }
    make_solvable(&mut draft, &all, level.min(Level::Hard))?;
    // A large grid would hardly feel its level if that showed in just one place.
    let count = all.len() as u32;
    let steps = match level {
        Level::Easy => 0,
        Level::Medium => (count / 12).max(1),
        _ => (count / 25).max(2),
    };
    earn(&mut draft, &all, Aim { level, scores, steps }, accept)
}

/// Changes digits where the solver is stuck, and keeps each change that leaves it no worse off.
fn make_solvable(draft: &mut Draft, all: &[Square], level: Level) -> Option<()> {
    let doubt = |it: &Position| all.iter().map(|&at| it.pencil(at).len()).sum::<usize>();
    let empty = |squares: &[Square], position: &Position| {
        Vec::from_iter(squares.iter().copied().filter(|&at| !position.is_written(at)))
    };
    let mut stuck = draft.climb(&draft.solver.constraints.blank(), level);
    for _ in 0..TO_SOLVE * all.len() {
        let Some(middle) = draft.random.pick(&empty(all, &stuck)) else { break };
        let Patch { squares, known } = draft.patch(middle, level);
        for _ in 0..CHANGES {
            let open = empty(&squares, &stuck);
            if open.is_empty() {
                break;
            }
            // The squares round a knot may hold the digits that would undo it.
            let among = if draft.random.below(3) == 0 { &squares } else { &open };
            let square = draft.random.pick(among)?;
            let Some((change, _)) = draft.telling_change(square, &squares, 2) else { continue };
            let is_no_worse = |after: &Position| doubt(after) <= doubt(&stuck);
            let judge = |draft: &mut Draft| Some(draft.climb(&known, level)).filter(is_no_worse);
            if let Some(after) = draft.try_out(&change, judge) {
                stuck = after;
            }
        }
    }
    holds(stuck.is_solved())
}

/// What a solvable grid should be like.
struct Aim {
    level: Level,
    scores: RangeInclusive<u32>,
    /// The least of the level's own.
    steps: u32,
}

impl Aim {
    /// How far a solvable draft is from it, in points.
    fn miss(&self, Draft { solver, grid, .. }: &mut Draft) -> u32 {
        let rating = rate(solver, solver.constraints.blank(), grid);
        let own = solver.ladder().techniques().filter(|rung| rung.1 == self.level);
        let uses = own.filter_map(|rung| rating.techniques.iter().find(|it| it.0 == rung.0.name));
        let missing = self.steps.saturating_sub(uses.map(|it| it.1).sum());
        let nearest = rating.score.max(*self.scores.start()).min(*self.scores.end());
        rating.score.abs_diff(nearest) + STEP * missing
    }
}

/// Changes digits anywhere, and keeps each change that stays solvable and misses the aim by no more.
fn earn(
    draft: &mut Draft,
    all: &[Square],
    mut aim: Aim,
    accept: &mut dyn FnMut(&Grid) -> bool,
) -> Option<()> {
    let mut miss = aim.miss(draft);
    for _ in 0..TO_EARN * all.len() {
        if miss == 0 {
            if accept(draft.grid) {
                return Some(());
            }
            // Some steps were idle, or none was of the technique that is asked for.
            aim.steps += 1;
            miss = aim.miss(draft);
        }
        let middle = draft.random.pick(all)?;
        let Patch { squares, known } = draft.patch(middle, aim.level);
        for _ in 0..CHANGES {
            let square = draft.random.pick(&squares)?;
            let Some((change, _)) = draft.telling_change(square, &squares, 1) else { continue };
            let nearer = draft.try_out(&change, |draft| {
                holds(draft.climb(&known, aim.level).is_solved())?;
                Some(aim.miss(draft)).filter(|&after| after <= miss)
            });
            miss = nearer.unwrap_or(miss);
            if miss == 0 {
                break;
            }
        }
    }
    None
}
