//! The ways to go round a numbered square that suit what meets its corners from outside.
//!
//! A way is a bit for each side that it takes, and a set of ways a bit for each of the sixteen. A set
//! of counts has a bit for none, one and two of the two lines that a square has at a corner.

use super::Slitherlink;
use crate::arrays::Mappable;
use crate::genres::logic::*;

/// The ways that take so many of some sides, for each count of them.
const fn taking(sides: usize) -> [u16; 5] {
    let (mut ways, mut way) = ([0; 5], 0usize);
    while way < 16 {
        ways[(way & sides).count_ones() as usize] |= 1 << way;
        way += 1;
    }
    ways
}

const BY_CLUE: [u16; 5] = taking(0b1111);
const BY_SIDE: [[u16; 5]; 4] = [taking(1), taking(2), taking(4), taking(8)];
const BY_CORNER: [[u16; 5]; 4] = [taking(0b1001), taking(0b0011), taking(0b0110), taking(0b1100)];

/// The counts on one side of a point that make none or two with some on the other.
const fn facing(counts: u8) -> u8 {
    static FACING: [u8; 8] = [0b000, 0b101, 0b010, 0b111, 0b001, 0b101, 0b011, 0b111];
    FACING[counts as usize % 8]
}

/// For each corner, the ways that suit each set of counts outside it.
static SUITING: [[u16; 8]; 4] = {
    let (mut table, mut at) = ([[0; 8]; 4], 0);
    while at < 4 * 8 * 3 {
        let (corner, counts, count) = (at / 24, at / 3 % 8, at % 3);
        table[corner][counts] |=
            BY_CORNER[corner][count] * (facing(counts as u8) >> count & 1) as u16;
        at += 1;
    }
    table
};

#[inline]
fn counts_at(ways: u16, corner: usize) -> u8 {
    (0..3).fold(0, |all, count| all | u8::from(ways & BY_CORNER[corner][count] != 0) << count)
}

/// The counts that the two lines outside a corner can have, by their marks.
#[inline(always)]
fn outside(board: &Slitherlink, marks: &Marks, square: usize, corner: usize) -> u8 {
    let value =
        |way: usize| usize::from(board.mesh.value(marks, board.corners[square][corner], way));
    static COUNTS: [[u8; 3]; 3] =
        [[0b111, 0b110, 0b011], [0b110, 0b100, 0b010], [0b011, 0b010, 0b001]];
    COUNTS[value(corner)][value((corner + 3) % 4)]
}

/// The numbered square that meets one at a corner.
fn opposite(board: &Slitherlink, square: usize, corner: usize) -> Option<usize> {
    board.grid.step(square, CORNERS[corner]).filter(|&it| board.clues[it].is_some())
}

/// A square's ways. Across some corners, a bit for each, the numbers further along the diagonal have their say too.
fn ways(board: &Slitherlink, marks: &Marks, square: usize, across: u8) -> u16 {
    let mut ways = board.clues[square].map_or(u16::MAX, |clue| BY_CLUE[usize::from(clue)]);
    for at in 0..4 {
        let side = marks[board.sides[square][at]];
        ways &=
            !((BY_SIDE[at][0] * u16::from(side == YES)) | (BY_SIDE[at][1] * u16::from(side == NO)));
        let mut counts = outside(board, marks, square, at);
        if across >> at & 1 == 1
            && !counts.is_power_of_two()
            && let Some(other) = opposite(board, square, at)
        {
            counts &= counts_at(self::ways(board, marks, other, 1 << at), (at + 2) % 4);
        }
        ways &= SUITING[at][usize::from(counts) % 8];
    }
    ways
}

/// Marks the sides that a square's ways agree on, and the lines outside that they need.
fn settle(seeker: &mut Seeker, square: usize, ways: u16) {
    let (board, marks): (&Slitherlink, _) = (seeker.board(), seeker.marks);
    for (at, &[without, with, ..]) in BY_SIDE.iter().enumerate() {
        let side = board.sides[square][at];
        if (marks[side] == OPEN) & ((ways & with == 0) | (ways & without == 0)) {
            seeker.mark(if ways & with == 0 { NO } else { YES }, [side]);
        }
        let possible = outside(board, marks, square, at);
        let left = possible & facing(counts_at(ways, at));
        let (is_most, is_least) =
            (2 * left > possible, left & possible & possible.wrapping_neg() != 0);
        if (left != possible) & left.is_power_of_two() & (is_most | is_least) {
            let lines =
                [at, (at + 3) % 4].mapped(|way| board.mesh.line(board.corners[square][at], way));
            seeker.mark(if is_most { YES } else { NO }, lines.into_iter().flatten());
        }
    }
}

fn is_open(board: &Slitherlink, marks: &Marks, square: usize) -> bool {
    board.clues[square].is_some() && marks.open_in(square) > 0
}

pub fn corner(seeker: &mut Seeker) -> bool {
    let (board, marks): (&Slitherlink, _) = (seeker.board(), seeker.marks);
    seeker.among(board.grid.area(), |seeker, square| {
        if is_open(board, marks, square) {
            settle(seeker, square, ways(board, marks, square, 0));
        }
        seeker.because(|| board.about(square))
    })
}

pub fn diagonal(seeker: &mut Seeker) -> bool {
    let (board, marks): (&Slitherlink, _) = (seeker.board(), seeker.marks);
    seeker.among(board.grid.area(), |seeker, square| {
        if is_open(board, marks, square) {
            settle(seeker, square, ways(board, marks, square, 0b1111));
        }
        seeker.because(|| {
            let alone = ways(board, marks, square, 0);
            let telling = (0..4).filter(|&at| ways(board, marks, square, 1 << at) != alone);
            let along = |at: usize| {
                std::iter::successors(opposite(board, square, at), move |&it| {
                    opposite(board, it, at)
                })
            };
            let nearest = telling.clone().filter_map(|at| opposite(board, square, at));
            board.about(square).naming("squares", nearest).showing(telling.flat_map(along))
        })
    })
}
