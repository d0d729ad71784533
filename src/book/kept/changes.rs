//! Saying what an edit of the spec has done to a kept book.

use super::{Kept, KeptPuzzle};
use crate::error::Fault;
use crate::names::list;
use crate::sorting::ascending;

/// More ranges than this would be read by no one.
const MOST_RANGES: usize = 40;

fn number(puzzle: &KeptPuzzle) -> usize {
    puzzle.stated.number.unwrap_or_default()
}

fn range(first: usize, last: usize) -> String {
    if first == last { first.to_string() } else { format!("{first} to {last}") }
}

fn listed(mut ranges: Vec<String>) -> String {
    if ranges.len() > MOST_RANGES {
        let more = format!("{} more ranges", ranges.len() - MOST_RANGES);
        ranges.splice(MOST_RANGES.., [more]);
    }
    list(ranges, "and")
}

/// "puzzles 3 and 7 to 9", by the numbers that they were printed with. `None` if there are none.
pub fn named(kept: &Kept, places: impl Iterator<Item = usize>) -> Option<String> {
    let puzzles = Vec::from_iter(places.map(|place| &kept.puzzles[place]));
    let runs =
        puzzles.chunk_by(|a, b| number(a) + 1 == number(b) && a.stated.pupil == b.stated.pupil);
    let ranges = runs.map(|run| {
        let range = range(number(run[0]), number(run[run.len() - 1]));
        run[0].stated.pupil.as_ref().map_or(range.clone(), |pupil| format!("{range} of {pupil}"))
    });
    let noun = if puzzles.len() == 1 { "puzzle" } else { "puzzles" };
    (!puzzles.is_empty()).then(|| format!("{noun} {}", listed(ranges.collect())))
}

/// The warning for kept puzzles whose numbers have changed. Each comes with the one that it now has.
pub fn renumbered(kept: &Kept, numbers: impl Iterator<Item = (usize, usize)>) -> Option<Fault> {
    let moves = numbers.map(|(place, now)| (number(&kept.puzzles[place]), now));
    // The sheets of a class all move alike.
    let moves = ascending(moves.filter(|(then, now)| then != now));
    let ranges = moves.chunk_by(|a, b| (a.0 + 1, a.1 + 1) == *b).map(|run| {
        let (first, last) = (run[0], run[run.len() - 1]);
        let verb = if run.len() == 1 { "is" } else { "are" };
        format!("{} {verb} now {}", range(first.0, last.0), range(first.1, last.1))
    });
    let cause = format!("kept puzzles have new numbers: {}", listed(ranges.collect()));
    let hint = "undo the edit to have the old ones back, or keep the book again to settle these";
    (!moves.is_empty()).then(|| Fault::new(cause, hint))
}
