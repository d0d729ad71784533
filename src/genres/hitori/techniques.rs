//! Patterns of equal numbers, and keeping the unshaded squares connected.

use super::{Hitori, Walls, wall};
use crate::arrays::{Few, Mappable};
use crate::genres::logic::*;
use crate::puzzle::Level::{Beginner, Easy, Medium};

pub const LADDER: &[Technique] = &[
    Technique::counted("beside-shade", Beginner),
    Technique::counted("ringed-twin", Beginner),
    Technique::counted("way-out", Beginner),
    Technique::sought("between-twins", Beginner, between_twins),
    Technique::sought("twin-pair", Easy, twin_pair),
    Technique::sought("corner-twins", Easy, corner_twins),
    Technique::sought("no-cut", Medium, no_cut),
    Technique::sought("facing-twins", Medium, facing_twins),
    SHORT_CHAIN,
];

fn between_twins(seeker: &mut Seeker) -> bool {
    let Hitori { grid, numbers } = seeker.board();
    seeker.once_among(grid.area(), |seeker, square| {
        [[(0, -1), (0, 1)], [(-1, 0), (1, 0)]].into_iter().any(|sides| {
            let [one, other] = grid.near(square, sides)[..] else { return false };
            seeker.mark(NO, (numbers[one] == numbers[other]).then_some(square));
            seeker.because(|| Reason::at(Place::Square(square)).naming("squares", [one, other]))
        })
    })
}

/// One of two alike side by side stays, so any more in their line are shaded.
fn twin_pair(seeker: &mut Seeker) -> bool {
    let Hitori { grid, numbers } = seeker.board();
    seeker.once_among(grid.lines(), |seeker, line| {
        (1..grid.length(line)).any(|at| {
            let pair = [at - 1, at].mapped(|at| grid.along(line, at));
            if numbers[pair[0]] == numbers[pair[1]] {
                seeker.mark(
                    YES,
                    grid.line(line)
                        .filter(|it| numbers[*it] == numbers[pair[0]] && !pair.contains(it)),
                );
            }
            seeker.because(|| Reason::at(Place::Line(line)).naming("squares", pair))
        })
    })
}

/// One of a corner and its twin is shaded, so the corner's other neighbour is beside that or its way out.
fn corner_twins(seeker: &mut Seeker) -> bool {
    let Hitori { grid, numbers } = seeker.board();
    let corners = [0, grid.columns - 1, grid.area() - grid.columns, grid.area() - 1];
    seeker.once_among(8, |seeker, at| {
        let (corner, beside) = (corners[at / 2], grid.near(corners[at / 2], SIDES));
        let (twin, other) = (beside[at % 2], beside[1 - at % 2]);
        // The same holds if its twin is the square that shares both their corners.
        let twins =
            [corner, twin + other - corner].into_iter().find(|&it| numbers[it] == numbers[twin]);
        seeker.mark(NO, twins.map(|_| other));
        seeker.because(|| {
            Reason::at(Place::Square(corner)).naming("squares", twins.into_iter().chain([twin]))
        })
    })
}

fn no_cut(seeker: &mut Seeker) -> bool {
    let (&Hitori { grid, .. }, marks) = (seeker.board(), seeker.marks);
    let mut walls = Walls::new(grid);
    (0..grid.area()).filter(|&it| marks[it] == YES).for_each(|square| walls.shade(square));
    seeker.among(grid.area(), |seeker, square| {
        seeker.mark(NO, (marks[square] == OPEN && walls.would_close(square)).then_some(square));
        seeker.because(|| Reason::at(Place::Square(square)).showing(wall(grid, marks, square).0))
    })
}

/// Shading a square keeps its neighbours, and so shades their twins, which must not touch.
fn facing_twins(seeker: &mut Seeker) -> bool {
    let (hitori @ &Hitori { grid, .. }, marks) = (seeker.board(), seeker.marks);
    seeker.once_among(grid.area(), |seeker, square| {
        let beside = if marks[square] == OPEN { grid.near(square, SIDES) } else { Few::none() };
        let twins = Vec::from_iter(
            beside.iter().flat_map(|&it| hitori.twins(it).map(move |twin| [it, twin])),
        );
        let mut both = twins.iter().flat_map(|one| twins.iter().map(move |other| (one, other)));
        let is_beside = |one: usize, other: usize| {
            one + grid.columns == other || one + 1 == other && !other.is_multiple_of(grid.columns)
        };
        let Some((one, other)) = both.find(|(one, other)| is_beside(one[1], other[1])) else {
            return false;
        };
        seeker.mark(NO, [square]);
        seeker.because(|| {
            let kept = if one[0] == other[0] { vec![one[0]] } else { vec![one[0], other[0]] };
            Reason::at(Place::Square(square))
                .naming("squares", kept)
                .naming("twins", [one[1], other[1]])
        })
    })
}
