//! What a book's lessons are made from: the needs of its puzzles, and one more puzzle to work through.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::seen::Fingerprint;
use super::wanted::{self, Lot, Wanted};
use crate::design::{Entry, Run};
use crate::error::{Error, Fault};
use crate::generate::{Request, Seed, generate};
use crate::genres::{Course, Kind};
use crate::puzzle::{Level, Need, Operator};
use crate::sorting::Sortable;
use crate::spec::Spec;

/// The course of a book, with the worked example of this number.
pub fn course(spec: &Spec, wanted: &Wanted, example: u64) -> Result<Course, Error> {
    let refuse = |fault: Fault| Error::from(spec.blame("front.lessons", fault.or_without()));
    let mut counts: BTreeMap<Kind, usize> = BTreeMap::new();
    let (mut needs, mut for_beginners): (Vec<(Kind, Need)>, Vec<Kind>) = (Vec::new(), Vec::new());
    let (all, others): (Vec<Run>, Vec<Run>) =
        wanted.lots.iter().flat_map(runs).partition(|run| run.rules.genre().is_deduced());
    if all.is_empty() && !others.is_empty() {
        return Err(refuse(Fault::new(
            "word searches and mazes have no techniques to teach",
            "take `lessons` out",
        )));
    }
    for run in all.into_iter().filter(|run| run.count > 0) {
        *counts.entry(run.kind()).or_default() += run.count;
        let level = run.level.map_or(Level::Master, Level::ceiling);
        let need = (
            run.kind(),
            Need { size: run.size, level, adds_only: run.sign == Some(Operator::Add) },
        );
        if !needs.contains(&need) {
            needs.push(need);
        }
        if run.level == Some(Level::Beginner) && !for_beginners.contains(&run.kind()) {
            for_beginners.push(run.kind());
        }
    }
    // The main kind comes first, and of equals the one that the book starts with.
    needs.order_by_key(|need| Reverse(counts[&need.0]));
    let listed = spec.design.front.lessons.as_deref().unwrap_or_default();
    let level_in = |kind: Kind, technique| Request::level_of_technique(kind.rules, technique).ok();
    // Each that is listed is taught on the first kind that has it, whatever that one's levels.
    let taught = listed.iter().map(|&technique| {
        let own = needs.iter().find_map(|&(kind, need)| {
            Some((kind, Need { level: level_in(kind, technique)?, ..need }, technique))
        });
        let cause = || format!("none of this book's puzzles is solved with {technique}");
        own.ok_or_else(|| {
            refuse(Fault::new(cause(), "list techniques of its kinds, or write `lessons = true`"))
        })
    });
    let taught = taught.collect::<Result<Vec<_>, _>>()?;
    let mut practised = wanted.lots.iter().flat_map(Lot::orders).filter_map(|it| {
        let need = needs.iter().find(|need| need.0 == it.request.kind())?;
        Some((
            need.0,
            Need { level: it.request.level().ceiling(), ..need.1 },
            it.request.options.technique?,
        ))
    });
    let shown = taught.iter().copied().max_by_key(|it| it.1.level).or_else(|| practised.next());
    if !taught.is_empty() {
        needs = taught.iter().map(|&(kind, need, _)| (kind, need)).collect();
    }
    let main = shown
        .map(|it| it.0)
        .or(needs.first().map(|need| need.0))
        .unwrap_or(Kind::new(Default::default(), 9));
    let Kind { rules, size, .. } = main;
    // A puzzle from a file may have a size that is not made.
    let size = rules.sizes().min_by_key(|offered| offered.abs_diff(size)).unwrap_or(size);
    // It may also call itself a beginner's, in a kind that has none.
    let is_gentle = for_beginners.contains(&main) && rules.levels(size).contains(&Level::Beginner);
    let difficulty = if is_gentle { Level::Beginner } else { Level::Easy };
    let own = || needs.iter().filter(|need| need.0 == main).map(|need| need.1);
    let make = |size: u8, difficulty: Level, technique: Option<&str>| {
        let mut request = Request::new(rules, size, difficulty)?;
        if rules.genre().has_operators() && own().all(|need| need.adds_only) {
            request = request.with_operators(&[Operator::Add])?;
        }
        let request = technique.into_iter().try_fold(request, Request::with_technique)?;
        request.check()?;
        generate(&request, &Seed::new("worked example"), example)
    };
    // A few combinations are too rare at the easy level, though not at the book's.
    let level = own().map(|need| need.level).min().filter(|&level| level > Level::Easy);
    let worked = match shown {
        // A small grid may never need a hard technique.
        Some((_, Need { level, .. }, technique)) => make(size, level, Some(technique))
            .or_else(|_: Error| make(rules.default_size(), level, Some(technique)))
            .map_err(|_| {
                let cause =
                    format!("no {rules} that needs {technique} can be made for the worked example");
                refuse(Fault::new(cause, "list another technique, or write `lessons = true`"))
            })?,
        None => make(size, difficulty, None)
            .or_else(|error| level.map_or(Err(error), |it| make(size, it, None)))?,
    };
    let needs = Vec::from_iter(needs.iter().map(|&(kind, need)| (kind.rules, need)));
    let course = Course::new(&needs, worked, shown.map(|it| it.2));
    course.only(listed).map_err(|technique| {
        refuse(Fault::new(
            format!("there is no lesson on {technique} for these puzzles"),
            "take it out of the list",
        ))
    })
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
