//! Patterns of 3s, loops that would close too soon, and which side of the loop a square is on.

use super::{Slitherlink, corners};
use crate::arrays::{Few, Mappable};
use crate::genres::logic::*;
use crate::puzzle::Level::{Beginner, Easy, Expert, Hard, Medium};
use crate::puzzle::Phrase;

pub const LADDER: &[Technique] = &[
    Technique::counted("clue-met", Beginner),
    Technique::counted("clue-short", Beginner),
    Technique::counted("no-branch", Beginner),
    Technique::counted("carry-on", Beginner),
    Technique::counted("dead-end", Beginner),
    Technique::sought("threes", Easy, threes),
    Technique::sought("small-loop", Easy, small_loop),
    Technique::sought("corners", Medium, corners::corner),
    Technique::sought("diagonal-clues", Hard, corners::diagonal),
    Technique::sought("inside-outside", Hard, inside_outside),
    SHORT_CHAIN.at(Expert),
    LONG_CHAIN,
];

impl Slitherlink {
    pub(super) fn about(&self, square: usize) -> Reason {
        Reason::at(Place::Square(square)).with("count", *self.allowed(square).start())
    }
}

fn threes(seeker: &mut Seeker) -> bool {
    let board @ Slitherlink { grid, clues, sides, corners, mesh, .. } = seeker.board();
    seeker.once_among(grid.area(), |seeker, square| {
        let three = |offset| grid.step(square, offset).filter(|&it| clues[it] == Some(3));
        let reason = |other| Reason::at(Place::Square(square)).naming("squares", [square, other]);
        let beside = |seeker: &mut Seeker, side: usize| {
            let Some(other) = three(SIDES[side]) else { return false };
            let between = sides[square][side];
            seeker.mark(YES, [sides[square][(side + 2) % 4], sides[other][side]]);
            let onward = [(side, side + 3), (side + 1, side + 1)];
            seeker.mark(
                NO,
                onward.into_iter().filter_map(|(at, way)| mesh.line(corners[square][at], way % 4)),
            );
            // The whole loop could go round just these two.
            let round = sides[square].into_iter().chain(sides[other]).filter(|&it| it != between);
            seeker.mark(YES, (!board.is_enough(&Vec::from_iter(round))).then_some(between));
            seeker.because(|| reason(other))
        };
        let across = |seeker: &mut Seeker, corner: usize| {
            let Some(other) = three(CORNERS[corner]) else { return false };
            seeker.mark(YES, [corner + 1, corner + 2].map(|side| sides[square][side % 4]));
            seeker.mark(YES, [corner, corner + 3].map(|side| sides[other][side % 4]));
            seeker.because(|| reason(other))
        };
        clues[square] == Some(3) && (1..3).any(|at| beside(seeker, at) || across(seeker, at + 1))
    })
}

fn small_loop(seeker: &mut Seeker) -> bool {
    let (board, marks): (&Slitherlink, _) = (seeker.board(), seeker.marks);
    let is_end = |point: usize| marks.room(board.grid.area() + point) == 1;
    let Some(lines) = board.mesh.shortcut(marks, is_end, |lines| board.is_enough(lines)) else {
        return false;
    };
    seeker.mark(NO, [lines[0]]);
    let [one, other] = board.faces(lines[0]);
    seeker.because(|| Reason::at(Place::Square(one.min(other))).with("line", Phrase::at(lines[0])))
}

/// A line parts inside from outside. So squares whose sides are known settle the lines between them,
/// and a number cannot take just one of two sides that face squares alike.
fn inside_outside(seeker: &mut Seeker) -> bool {
    let (board, marks): (&Slitherlink, _) = (seeker.board(), seeker.marks);
    let (area, mut groups) = (board.grid.area(), Groups::new(board.grid.area() + 1));
    let (lines, is_open) = (board.mesh.lines.clone(), |line: &usize| marks[*line] == OPEN);
    for line in lines.clone() {
        if !is_open(&line) {
            groups.join(board.faces(line), marks[line] == YES);
        }
    }
    let reason = |groups: &mut Groups, square: usize, known: usize| {
        let head = groups.head(known);
        Reason::at(Place::Square(square)).showing((0..area).filter(|&it| groups.head(it) == head))
    };
    for line in sifted(lines.end, |line| lines.contains(&line) & is_open(&line)) {
        let faces @ [one, other] = board.faces(line);
        let Some(differ) = groups.differ(faces) else { continue };
        seeker.mark(if differ { YES } else { NO }, [line]);
        if seeker.because(|| reason(&mut groups, one.min(other), one)) {
            return true;
        }
    }
    (0..area).filter(|&it| board.clues[it].is_some() && marks.open_in(it) > 2).any(|square| {
        let open = Few::<4>::from_iter(board.sides[square].into_iter().filter(is_open));
        let beyond = |at: usize| board.faces(open[at]).iter().sum::<usize>() - square;
        let pairs = (0..open.len()).flat_map(|one| (0..one).map(move |other| [one, other]));
        let known = Few::<6, _>::from_iter(
            pairs.filter_map(|it| Some((it, groups.differ(it.mapped(beyond))?))),
        );
        if known.is_empty() {
            return false;
        }
        let suits = |way: &u32| {
            way.count_ones() as usize == marks.lacks(square)
                && known
                    .iter()
                    .all(|&([one, other], differ)| ((way >> one ^ way >> other) & 1 == 1) == differ)
        };
        let (always, ever) =
            (0..1 << open.len()).filter(suits).fold((!0, 0), |(all, any), it| (all & it, any | it));
        for (at, &line) in open.iter().enumerate().filter(|it| (always ^ ever) >> it.0 & 1 == 0) {
            seeker.mark(if always >> at & 1 == 1 { YES } else { NO }, [line]);
        }
        seeker.because(|| reason(&mut groups, square, beyond(known[0].0[0])))
    })
}
