//! Line logic, which takes ever more of a line's marks into account.

use super::Nonogram;
use super::line::{Stretch, ones};
use crate::arrays::Mappable;
use crate::genres::logic::*;
use crate::puzzle::Joint;
use crate::puzzle::Level::{Beginner, Easy, Hard, Medium};

pub const LADDER: &[Technique] = &[
    Technique::counted("all-black", Beginner),
    Technique::counted("all-needed", Beginner),
    Technique::sought("overlap", Beginner, |seeker| {
        by(seeker, |it| Stretch { black: 0, white: 0, ..it }.settled())
    }),
    Technique::sought("edge-run", Easy, |seeker| by(seeker, edge_run)),
    Technique::sought("last-run", Easy, |seeker| {
        by(seeker, |it| (it.runs.len() == 1).then(|| it.settled())?)
    }),
    Technique::sought("gaps", Medium, |seeker| {
        by(seeker, |it| Stretch { black: 0, ..it }.settled())
    }),
    Technique::sought("whose-run", Hard, |seeker| by(seeker, |it| it.settled())),
];

/// Marks the black and the white squares that are found in what is left of some line.
fn by(seeker: &mut Seeker, find: fn(Stretch) -> Option<[u64; 2]>) -> bool {
    let (nonogram @ &Nonogram { grid, .. }, marks) = (seeker.board(), seeker.marks);
    seeker.among_changed(grid.lines(), |seeker, line| {
        let left = nonogram.stretch(marks, line).trimmed();
        let [black, white] = find(left).unwrap_or_default();
        for &(value, squares) in &[(YES, black), (NO, white)] {
            let new = squares & !(left.black | left.white);
            if new != 0 {
                seeker.mark(value, grid.picked(line, new << left.start));
            }
        }
        seeker.because(|| {
            let runs = Joint::Comma.of(left.runs.iter().map(|&run| usize::from(run)));
            Reason::at(Place::Line(line)).with("runs", runs).with("count", left.length)
        })
    })
}

/// A black square within the first run's length of an end belongs to that run.
fn edge_run(stretch: Stretch) -> Option<[u64; 2]> {
    let from_end = |run: u8, black: u64| {
        let (run, first) = (usize::from(run), black.trailing_zeros() as usize);
        let stop = u64::from(first == 0) << run & ones(stretch.length);
        if first < run { [ones(run) & !ones(first), stop] } else { [0; 2] }
    };
    let front = from_end(*stretch.runs.first()?, stretch.black);
    let back = from_end(*stretch.runs.last()?, stretch.mirrored(stretch.black));
    Some([0, 1].mapped(|at| front[at] | stretch.mirrored(back[at])))
}
