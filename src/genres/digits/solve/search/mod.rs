//! Counting solutions by trial and error, within a budget that is a count and not a time.

pub(super) mod deep;

use super::kit::*;
use super::state::forks::Forks;

/// How many solutions a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Count {
    None,
    One(Solution),
    /// With a square in which two of them differ.
    Many(Square),
    /// The budget ran out first.
    Unknown,
}

/// The trials allowed on a plain 9×9, which is some seconds' worth. Heavier puzzles get fewer.
const TRIALS: usize = 1_000_000;

/// The trials of each of the two quick searches that come first.
const QUICK_TRIALS: usize = 600;

/// The work of the deep search that takes about as long as a pass of the ladder.
const DEEP_WORK_OF_A_PASS: u64 = 60;

/// What a trial decides.
#[derive(Clone, Copy)]
enum Guess {
    Digit(Square, u8),
    Piece { class: usize, spot: u8 },
}

/// Counts the ways to finish a position, up to two. `obeys` checks each against the clues as
/// given, so that a fault in compiling them or in a technique cannot hide.
///
/// Nearly every puzzle yields to a search that knows little but the rules, and so owes nothing to
/// the ladder. The few that would take it long get the medium rungs, and then a start from all.
/// From there a puzzle with cages goes to the deep search, and comes back only if that runs out.
pub fn count(solver: &mut Solver, obeys: &dyn Fn(&Solution) -> bool, mut start: Position) -> Count {
    // Squares whose trials fail are tried early from then on, which keeps the search at the hard spot.
    let mut failures = vec![0u32; solver.constraints.topology.square_count];
    let budget = TRIALS / weight(solver);
    for level in [Level::Easy, Level::Medium] {
        match search(solver, obeys, &start, level, QUICK_TRIALS.min(budget), &mut failures) {
            Count::Unknown => {}
            known => return known,
        }
    }
    solver.climb(&mut start, Level::Expert);
    if let Some((count, work)) = deep::count(&solver.constraints, obeys, &start, deep::WORK) {
        solver.count_work((work / DEEP_WORK_OF_A_PASS) as usize);
        if count != Count::Unknown {
            return count;
        }
    }
    search(solver, obeys, &start, Level::Medium, budget, &mut failures)
}

fn search(
    solver: &mut Solver,
    obeys: &dyn Fn(&Solution) -> bool,
    start: &Position,
    level: Level,
    trials: usize,
    failures: &mut [u32],
) -> Count {
    let mut first: Option<Solution> = None;
    // The square of the last trial of each fork.
    let (mut forks, mut stack) = (Forks::new(start), vec![None]);
    for _ in 0..trials {
        let Some(tried) = stack.last_mut() else { return first.map_or(Count::None, Count::One) };
        let position = forks.top();
        solver.climb_with(position, |rung| rung.level <= level || rung.technique.prunes, |_| false);
        if let Some(trial) = choose(solver, position, failures) {
            let (refused, taken) = forks.fork();
            *tried = split(solver, trial, taken, refused);
            stack.extend_from_within(stack.len() - 1..);
            continue;
        }
        match (solution(solver, position).filter(obeys), &first) {
            (None, _) => tried.iter().for_each(|square| failures[square.index()] += 1),
            (found, None) => first = found,
            (Some(second), Some(first)) => {
                if let Some(square) = difference(first, &second) {
                    return Count::Many(square);
                }
            }
        }
        stack.pop();
        forks.pop();
    }
    Count::Unknown
}

/// What a position holds, if it is finished.
fn solution(solver: &Solver, position: &Position) -> Option<Solution> {
    let digits = position.is_solved().then(|| position.grid(&solver.constraints.topology))?;
    let groups = match (&solver.constraints.hidden, &position.cover) {
        (Some(pieces), Some(cover)) => pieces.identify(&digits, cover.covered)?,
        _ => Vec::new(),
    };
    Some(Solution { grid: digits, groups })
}

/// The rough cost of one trial, in those of a plain 9×9.
fn weight(solver: &Solver) -> usize {
    let constraints = &solver.constraints;
    let ways: usize = constraints.tallies.iter().map(|tally| 50 + tally.weight()).sum();
    let pairs: usize = constraints.inequalities.iter().map(|group| group.pairs.len()).sum();
    2 * constraints.topology.square_count.div_ceil(81) - 1
        + ways / 300
        + pairs / 40
        + 8 * usize::from(constraints.hidden.is_some())
}

/// The most promising trial; `None` if the position is finished or broken.
fn choose(solver: &Solver, position: &Position, failures: &[u32]) -> Option<Guess> {
    if position.broken || position.is_solved() {
        return None;
    }
    let mut best: Option<(Square, u64, u64)> = None;
    for (square, &failed) in solver.constraints.topology.board.squares().zip(failures) {
        let (choices, urgency) = (position.pencil(square).len() as u64, 1 + u64::from(failed));
        if choices > 0 && best.is_none_or(|(_, least, most)| choices * most < least * urgency) {
            best = Some((square, choices, urgency));
        }
    }
    let classes = position.cover.iter().flat_map(|cover| cover.classes.iter().enumerate());
    let piece = classes
        .filter(|(_, class)| class.left > 0)
        .min_by_key(|(_, class)| class.spots.len() * class.left);
    match (piece, best) {
        (Some((class, pieces)), _)
            if best.is_none_or(|(_, choices, urgency)| {
                pieces.spots.len() as u64 * urgency <= 4 * choices
            }) =>
        {
            pieces.spots.first().map(|&spot| Guess::Piece { class, spot })
        }
        (_, best) => {
            best.map(|(square, ..)| Guess::Digit(square, position.pencil(square).lowest()))
        }
    }
}

/// Makes a trial true in one position and false in the other. Returns the square that it is about.
fn split(
    solver: &Solver,
    trial: Guess,
    taken: &mut Position,
    refused: &mut Position,
) -> Option<Square> {
    match trial {
        Guess::Digit(square, digit) => {
            taken.write(&solver.constraints.topology, square, Digits::only(digit));
            refused.strike(square, Digits::only(digit));
            Some(square)
        }
        Guess::Piece { class, spot } => {
            let pieces = &solver.constraints.hidden;
            pieces.as_ref()?.place(&mut Scan::new(&solver.constraints, taken), class, spot);
            refused.cover.as_mut()?.classes[class].spots.retain(|&other| other != spot);
            None
        }
    }
}

/// Two trials can lead to one solution, where pieces that look alike change places.
fn difference(a: &Solution, b: &Solution) -> Option<Square> {
    let differs = |&(square, digit): &(Square, u8)| b.grid[square] != digit;
    let is_elsewhere = |square: &Square| !b.groups.iter().any(|group| group.contains(square));
    let digit = a.grid.filled().find(differs).map(|(square, _)| square);
    digit.or_else(|| a.groups.iter().flatten().copied().find(is_elsewhere))
}
