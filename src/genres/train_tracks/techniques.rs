//! Lines that are one square from done, tracks that would end too soon, and counting crossings.

use super::Tracks;
use crate::arrays::{Few, Mappable};
use crate::genres::logic::*;
use crate::puzzle::Level::{Beginner, Easy, Hard, Medium};
use crate::puzzle::Phrase;

pub const LADDER: &[Technique] = &[
    Technique::counted("full-line", Beginner),
    Technique::counted("no-spare", Beginner),
    Technique::counted("two-ways", Beginner),
    Technique::counted("no-way-through", Beginner),
    Technique::sought("short-cut", Easy, short_cut),
    Technique::sought("one-more", Medium, one_more),
    Technique::sought("one-spare", Medium, one_spare),
    Technique::sought("crossings", Hard, crossings),
    SHORT_CHAIN,
    LONG_CHAIN,
];

fn about_rail(tracks: &Tracks, rail: usize) -> Reason {
    let [one, other] = tracks.mesh.ends(rail);
    Reason::at(Place::Square(one)).with("line", Phrase::at(rail)).showing([other])
}

fn short_cut(seeker: &mut Seeker) -> bool {
    let (tracks, marks): (&Tracks, _) = (seeker.board(), seeker.marks);
    let is_end = |square: usize| marks.room(tracks.grid.lines() + 2 * square) == 1;
    let Some(rails) = tracks.mesh.shortcut(marks, is_end, |it| tracks.is_enough(it)) else {
        return false;
    };
    seeker.mark(NO, [rails[0]]);
    seeker.because(|| about_rail(tracks, rails[0]))
}

/// A square's rails that may be laid: how many lead across its line or to track in it, and the open
/// squares of the line that the others lead to.
fn ways(tracks: &Tracks, marks: &Marks, line: usize, square: usize) -> (usize, Few<2>) {
    let (mut free, mut along) = (tracks.exits(square).count(), Few::none());
    for side in (0..4).filter(|&side| tracks.mesh.value(marks, square, side) != NO) {
        let next = tracks
            .grid
            .step(square, SIDES[side])
            .filter(|_| (side % 2 == 1) == (line < tracks.grid.rows));
        match next.filter(|&it| marks[it] == OPEN) {
            Some(open) => along.push(open),
            None => free += 1,
        }
    }
    (free, along)
}

/// A line that lacks one square cannot have it where it would need a second, nor anywhere but beside
/// track that must go on along the line.
fn one_more(seeker: &mut Seeker) -> bool {
    let (tracks @ &Tracks { grid, .. }, marks) = (seeker.board(), seeker.marks);
    seeker.among(grid.lines(), |seeker, line| {
        if marks.lacks(line) != 1 {
            return false;
        }
        let [track, _, open] = marks.masks(grid, line);
        for square in grid.picked(line, track | open) {
            match ways(tracks, marks, line, square) {
                (2.., _) => {}
                _ if marks[square] == OPEN => seeker.mark(NO, [square]),
                (_, along) => {
                    seeker.mark(NO, grid.line(line).filter(|it| !along.contains(it)));
                    let across = (0..4).filter(|side| (side % 2 == 1) != (line < grid.rows));
                    seeker.mark(YES, across.filter_map(|side| tracks.mesh.line(square, side)));
                }
            }
        }
        seeker.because(|| Reason::at(Place::Line(line)))
    })
}

/// A line with one square to stay empty cannot have it where the next would be empty too.
fn one_spare(seeker: &mut Seeker) -> bool {
    let (tracks @ &Tracks { grid, .. }, marks) = (seeker.board(), seeker.marks);
    seeker.among(grid.lines(), |seeker, line| {
        let has_one =
            tracks.totals.0[line].is_some() && marks.open_in(line) == marks.lacks(line) + 1;
        for square in grid.picked(line, if has_one { marks.masks(grid, line)[2] } else { 0 }) {
            let (free, along) = ways(tracks, marks, line, square);
            seeker.mark(YES, along.iter().copied().filter(|_| free + along.len() == 2));
        }
        seeker.because(|| Reason::at(Place::Line(line)))
    })
}

/// The track parts the corners of the squares into those on its left and those on its right. A rail
/// lies between two corners just if they are unlike.
fn crossings(seeker: &mut Seeker) -> bool {
    let (tracks @ Tracks { grid, mesh, .. }, marks) = (seeker.board(), seeker.marks);
    let (mut groups, wide) = (Groups::new((grid.rows + 1) * (grid.columns + 1)), grid.columns + 1);
    let corners = |square: usize, side: usize| {
        let first = square + square / grid.columns;
        [side, (side + 1) % 4].mapped(|corner| first + [0, 1, wide + 1, wide][corner])
    };
    let each = |sides: std::ops::Range<usize>| {
        (0..grid.area()).flat_map(move |it| sides.clone().map(move |side| (it, side)))
    };
    for (square, side) in each(0..4) {
        match mesh.line(square, side).map(|rail| marks[rail]) {
            None => groups.join(corners(square, side), tracks.pieces[square] >> side & 1 == 1),
            Some(value) if value != OPEN && side < 2 => {
                groups.join(corners(square, side), value == YES)
            }
            Some(_) => {}
        }
    }
    each(1..3).any(|(square, side)| {
        let Some(rail) = mesh.line(square, side).filter(|&it| marks[it] == OPEN) else {
            return false;
        };
        let Some(differ) = groups.differ(corners(square, side)) else { return false };
        seeker.mark(if differ { YES } else { NO }, [rail]);
        seeker.because(|| {
            let mut areas = Groups::new(grid.area());
            mesh.lines
                .clone()
                .filter(|&it| marks[it] == OPEN && it != rail)
                .for_each(|it| areas.join(mesh.ends(it), false));
            let mut area = |end: usize| {
                Vec::from_iter((0..grid.area()).filter(|&it| areas.differ([it, end]).is_some()))
            };
            let smaller =
                mesh.ends(rail).map(&mut area).into_iter().min_by_key(Vec::len).unwrap_or_default();
            Reason::at(Place::Square(smaller[0])).with("line", Phrase::at(rail)).showing(smaller)
        })
    })
}
