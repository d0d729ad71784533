//! What a book's lessons are made from: the needs of its puzzles, and one more puzzle to work through.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::seen::Fingerprint;
use super::wanted::{self, Lot, Wanted};
use crate::design::{Entry, Run};
use crate::error::Error;
use crate::generate::{Request, Seed, generate};
use crate::genres::{Course, Kind};
use crate::puzzle::{Level, Need, Operator};

/// The course of a book, with the worked example of this number, unless none of its puzzles is deduced.
pub fn course(wanted: &Wanted, example: u64) -> Result<Option<Course>, Error> {
    let mut counts: BTreeMap<Kind, usize> = BTreeMap::new();
    let (mut needs, mut for_beginners): (Vec<(Kind, Need)>, Vec<Kind>) = (Vec::new(), Vec::new());
    let (all, others): (Vec<Run>, Vec<Run>) =
        wanted.lots.iter().flat_map(runs).partition(|run| run.rules.genre().is_deduced());
    if all.is_empty() && !others.is_empty() {
        return Ok(None);
    }
    for run in all.into_iter().filter(|run| run.count > 0) {
        *counts.entry(run.kind()).or_default() += run.count;
        let level = run.level.map_or(Level::Master, Level::ceiling);
        let need = (run.kind(), Need { size: run.size, level, adds_only: run.adds_only });
        if !needs.contains(&need) {
            needs.push(need);
        }
        if run.level == Some(Level::Beginner) && !for_beginners.contains(&run.kind()) {
            for_beginners.push(run.kind());
        }
    }
    // The main kind comes first, and of equals the one that the book starts with.
    needs.sort_by_key(|need| Reverse(counts[&need.0]));
    let main = needs.first().map_or(Kind::new(Default::default(), 9), |need| need.0);
    let Kind { rules, size, .. } = main;
    // A puzzle from a file may have a size that is not made.
    let size = rules.sizes().min_by_key(|offered| offered.abs_diff(size)).unwrap_or(size);
    // It may also call itself a beginner's, in a kind that has none.
    let is_gentle = for_beginners.contains(&main) && rules.levels(size).contains(&Level::Beginner);
    let difficulty = if is_gentle { Level::Beginner } else { Level::Easy };
    let own = || needs.iter().filter(|need| need.0 == main).map(|need| need.1);
    let make = |difficulty: Level| {
        let mut request = Request::new(rules, size, difficulty)?;
        if rules.genre().has_operators() && own().all(|need| need.adds_only) {
            request = request.with_operators(&[Operator::Add])?;
        }
        generate(&request, &Seed::new("worked example"), example)
    };
    // A few combinations are too rare at the easy level, though not at the book's.
    let level = own().map(|need| need.level).min().filter(|&level| level > Level::Easy);
    let worked = make(difficulty).or_else(|error| level.map_or(Err(error), make))?;
    let needs = Vec::from_iter(needs.iter().map(|&(kind, need)| (kind.rules, need)));
    Ok(Some(Course::new(&needs, worked)))
}

fn runs(lot: &Lot) -> Vec<Run> {
    let Lot::Proved(puzzles) = lot else {
        return lot.orders().into_iter().map(Run::from).collect();
    };
    puzzles.iter().flat_map(|graded| wanted::runs(std::slice::from_ref(&**graded))).collect()
}

/// Whether a course works through one of a book's own puzzles, and so gives its answer away.
pub fn gives_away(course: &Course, entries: &[Entry]) -> bool {
    let (worked, own) = (&course.worked, Fingerprint::of_puzzle(&course.worked.puzzle));
    let mut alike =
        entries.iter().filter(|entry| entry.graded.solution.grid == worked.solution.grid);
    alike.any(|entry| Fingerprint::of_puzzle(&entry.graded.puzzle) == own)
}
