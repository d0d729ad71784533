//! The deductions that list the ways to finish a line.

use std::ops::RangeInclusive;
use std::sync::OnceLock;

use super::{Binary, LONGEST};
use crate::arrays::Few;
use crate::genres::logic::*;
use crate::puzzle::Level::{Beginner, Expert, Hard, Medium};
use crate::puzzle::{Joint, Phrase, add_work};

/// The most ways to finish a line that a person holds in mind, and that one writes out.
const FEW_WAYS: usize = 4;
const MOST_WAYS: usize = 10;

pub const LADDER: &[Technique] = &[
    Technique::counted("two-alike", Beginner),
    Technique::counted("full-count", Beginner),
    Technique::sought("last-one", Medium, |seeker| listed(seeker, 1..=1, MOST_WAYS)),
    Technique::sought("twin-line", Hard, |seeker| unlike(seeker, 2)),
    Technique::sought("line-ways", Hard, |seeker| listed(seeker, 2..=LONGEST, FEW_WAYS)),
    Technique::sought("long-list", Expert, |seeker| listed(seeker, 2..=LONGEST, MOST_WAYS)),
    Technique::sought("twin-ways", Expert, |seeker| unlike(seeker, MOST_WAYS)),
];

/// The 0s of each way to finish a line.
type Ways = Few<MOST_WAYS, u64>;

/// Those of every full line of a length that obeys the rules.
fn table(length: usize) -> &'static [u32] {
    static TABLES: [OnceLock<Vec<u32>>; LONGEST / 2] = [const { OnceLock::new() }; _];
    TABLES[length / 2 - 1].get_or_init(|| {
        let (all, triples) = ((1u32 << length) - 1, |mask: u32| mask & mask >> 1 & mask >> 2);
        let is_even = |zeros: &u32| 2 * zeros.count_ones() as usize == length;
        (0..=all).filter(|&it| triples(it) | triples(all & !it) == 0).filter(is_even).collect()
    })
}

/// `None` if there are more than so many.
fn ways(grid: Rectangle, marks: &Marks, line: usize, most: usize) -> Option<Ways> {
    let ([zeros, ones, _], table) = (marks.masks(grid, line), table(grid.length(line)));
    add_work(table.len() / 4);
    let fits = |way: u32| way & (zeros | ones) as u32 == zeros as u32;
    let count = table.iter().fold(0, |count, &way| count + u32::from(fits(way)));
    (count as usize <= most).then(|| {
        let mut ways = Ways::none();
        table.iter().for_each(|&way| {
            if fits(way) {
                ways.push(way.into())
            }
        });
        ways
    })
}

/// The value that a line lacks fewer of, and how many.
fn scarcer(marks: &Marks, line: usize) -> (u8, usize) {
    let (zeros, ones) = (marks.lacks(line), marks.open_in(line) - marks.lacks(line));
    if ones < zeros { (NO, ones) } else { (YES, zeros) }
}

/// Marks what some ways agree on.
fn agree(seeker: &mut Seeker, grid: Rectangle, line: usize, ways: impl Iterator<Item = u64>) {
    let all = (1 << grid.length(line)) - 1;
    let (zeros, ones) = ways.fold((all, all), |(zeros, ones), way| (zeros & way, ones & !way));
    seeker.mark(YES, grid.picked(line, zeros));
    seeker.mark(NO, grid.picked(line, ones));
}

fn spelt(grid: Rectangle, line: usize, ways: &Ways) -> Reason {
    let way =
        |way: &u64| Phrase::terms("", (0..grid.length(line)).map(|at| NO - (way >> at & 1) as u8));
    Reason::at(Place::Line(line)).with("ways", Joint::Or.of(ways.iter().map(way)))
}

fn listed(seeker: &mut Seeker, lacking: RangeInclusive<usize>, most: usize) -> bool {
    let (&Binary { grid, .. }, marks) = (seeker.board(), seeker.marks);
    seeker.among_changed(grid.lines(), |seeker, line| {
        let (digit, fewer) = scarcer(marks, line);
        let Some(ways) = lacking.contains(&fewer).then(|| ways(grid, marks, line, most)).flatten()
        else {
            return false;
        };
        agree(seeker, grid, line, ways.iter().copied());
        seeker.because(|| {
            let anywhere =
                ways.iter().fold(0, |all, &way| all | if digit == YES { way } else { !way });
            let squares = Phrase::any(grid.picked(line, anywhere & marks.masks(grid, line)[2]));
            spelt(grid, line, &ways)
                .with("digit", digit)
                .with("other", YES + NO - digit)
                .with("squares", squares)
        })
    })
}

/// What is left when a line with at most so many ways drops those that are finished lines already.
fn unlike(seeker: &mut Seeker, most: usize) -> bool {
    let (binary @ &Binary { grid, .. }, marks) = (seeker.board(), seeker.marks);
    let finished = [0, grid.rows].map(|first| Vec::from_iter(binary.finished(marks, first)));
    seeker.among(grid.lines(), |seeker, line| {
        let (rivals, [zeros, ones, open]) =
            (&finished[usize::from(line >= grid.rows)], marks.masks(grid, line));
        let twins =
            Vec::from_iter(rivals.iter().filter(|it| open != 0 && it.1 & (zeros | ones) == zeros));
        let Some(ways) = twins.first().and_then(|_| ways(grid, marks, line, most)) else {
            return false;
        };
        agree(
            seeker,
            grid,
            line,
            ways.iter().copied().filter(|&way| twins.iter().all(|it| it.1 != way)),
        );
        seeker.because(|| {
            let names = Joint::Or.of(twins.iter().map(|it| Place::Line(it.0).name(grid)));
            spelt(grid, line, &ways)
                .with("twins", names)
                .showing(twins.iter().flat_map(|it| grid.line(it.0)))
        })
    })
}
