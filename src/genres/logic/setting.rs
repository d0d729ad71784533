//! What each level asks of a puzzle, and two ways to set one that has it.

use std::sync::Arc;

use super::solve::{Uses, reaches};
use super::{LogicBoard, Marks, Rungs, climb, finishes};
use crate::puzzle::Level;
use crate::random::Random;

/// How many more steps of its own level a puzzle needs. A larger grid needs more.
pub fn lacking_steps(board: &dyn LogicBoard, uses: &Uses, level: Level) -> usize {
    let (logic, area) = (board.logic(), board.grid().area());
    let least = match level {
        _ if level == Level::Beginner || logic.ladder.iter().all(|it| it.level != level) => 0,
        Level::Easy => (logic.levels)(board.grid().columns as u8).contains(&Level::Beginner).into(),
        Level::Medium => 1 + area.isqrt() / 11,
        _ => 2 + area.isqrt() / 16,
    };
    least.saturating_sub(uses.of(logic, level))
}

/// A board, and the climb that finished it at its level.
pub struct Tuned<B> {
    pub board: B,
    climb: (Marks, Uses),
}

/// What a setter hands in, with any climb that need not be made again.
pub struct Draft {
    pub(super) board: Arc<dyn LogicBoard>,
    pub(super) climb: Option<(Marks, Uses)>,
}

impl<B: LogicBoard> From<B> for Draft {
    fn from(board: B) -> Draft {
        Draft { board: Arc::new(board), climb: None }
    }
}

impl<B: LogicBoard> From<Tuned<B>> for Draft {
    fn from(Tuned { board, climb }: Tuned<B>) -> Draft {
        Draft { climb: Some(climb), ..board.into() }
    }
}

/// Alters a puzzle, and keeps each change that takes it no further from its level. It gives up after
/// so many tries that take it no nearer.
///
/// `alter` gets the puzzle, what else its setter keeps, and where the ladder stopped. It says
/// whether it changed anything.
pub fn tune<B: LogicBoard + Clone, K: Clone>(
    mut best: (B, K),
    (level, patience): (Level, usize),
    random: &mut Random,
    alter: impl Fn(&mut B, &mut K, &Marks, &mut Random) -> bool,
) -> Option<Tuned<B>> {
    let rungs = Rungs::of(best.0.logic(), level);
    let judge = |board: &B| {
        let mut marks = Marks::of(board);
        let uses = climb(board, &mut marks, rungs);
        // A step of the level is worth about a row of open places.
        let lacking = board.grid().columns * lacking_steps(board, &uses, level);
        (marks.open_count() + lacking, (marks, uses))
    };
    let (mut distance, mut climb) = judge(&best.0);
    let mut tries = patience;
    while distance > 0 {
        tries = tries.checked_sub(1)?;
        let mut next = best.clone();
        if alter(&mut next.0, &mut next.1, &climb.0, random)
            && let (own, reached) = judge(&next.0)
            && own <= distance
        {
            tries = if own < distance { patience } else { tries };
            (best, distance, climb) = (next, own, reached);
        }
    }
    Some(Tuned { board: best.0, climb })
}

/// Adds clues where the ladder stops until it finishes, and then, down to the `least`, takes out those
/// that the level can spare. The ladder never loses by a clue, so one pass finds them all.
///
/// `next` chooses a clue, by where the ladder stopped, and `put` puts one in or takes it out.
/// One can be spared as soon as all that it would tell `is_known` without it.
pub fn fewest_clues<B: LogicBoard, C: Copy>(
    board: &mut B,
    (level, least): (Level, usize),
    mut next: impl FnMut(&B, &Marks) -> Option<C>,
    put: impl Fn(&mut B, &mut Marks, C, bool),
    is_known: impl Fn(&B, &Marks, C) -> bool,
) -> Option<Vec<C>> {
    let (mut marks, mut clues) = (Marks::of(board), Vec::new());
    // The harder rungs are slow, and seldom find anything on a bare board.
    let [quick, rungs] = [level.min(Level::Medium), level].map(|it| Rungs::of(board.logic(), it));
    while !finishes(board, &mut marks, quick) {
        let clue = next(board, &marks)?;
        clues.push((clue, marks.count()));
        put(board, &mut marks, clue, true);
    }
    for at in (0..clues.len()).rev() {
        if clues.len() <= least {
            break;
        }
        let (clue, before) = clues[at];
        marks.rewind(before);
        put(board, &mut marks, clue, false);
        clues[at + 1..].iter().for_each(|later| put(board, &mut marks, later.0, true));
        match reaches(board, &mut marks, rungs, &|marks| is_known(board, marks, clue)) {
            true => _ = clues.remove(at),
            false => put(board, &mut marks, clue, true),
        }
    }
    Some(clues.into_iter().map(|it| it.0).collect())
}
