//! Growing the inside of a loop, and giving its numbers in a pattern.

use super::Slitherlink;
use crate::arrays::Mappable;
use crate::genres::logic::*;
use crate::puzzle::{Options, Symmetry};
use crate::random::Random;

/// The share of its squares that the loop goes round, in percent.
const INSIDE: [usize; 2] = [50, 62];
/// The share that keep their numbers though some could be spared, from beginner up.
const KEPT: [usize; 5] = [100, 58, 52, 44, 0];

pub fn make(options: &Options, random: &mut Random) -> Option<Slitherlink> {
    let grid = Rectangle::of(options);
    let is_inside = inside(grid, random)?;
    let clue = |square: usize| {
        let beside = SIDES.mapped(|side| grid.step(square, side).is_some_and(|it| is_inside[it]));
        Some(beside.iter().filter(|&&it| it != is_inside[square]).count() as u8)
    };
    let (clues, mut board) = (
        Vec::from_iter((0..grid.area()).map(clue)),
        Slitherlink::new(grid, vec![None; grid.area()]),
    );
    let partner = |square: usize| match options.symmetry {
        Symmetry::HalfTurn => grid.area() - 1 - square,
        Symmetry::Mirror => square + grid.columns - 1 - 2 * grid.position(square).1,
        _ => square,
    };
    let mut squares = Vec::from_iter(0..grid.area());
    random.shuffle(&mut squares);
    let next = |board: &Slitherlink, marks: &Marks| {
        squares.iter().copied().find(|&it| board.clues[it].is_none() && marks.open_in(it) > 0)
    };
    let each = 1 + usize::from(options.symmetry != Symmetry::None);
    fewest_clues(
        &mut board,
        (options.level, grid.area() * KEPT[options.level as usize] / 100 / each),
        next,
        |board, marks, square, is_in| {
            for square in [square, partner(square)] {
                board.clues[square] = clues[square].filter(|_| is_in);
                marks.allow(square, board.allowed(square));
            }
        },
        |_, marks, square| marks.open_in(square) + marks.open_in(partner(square)) == 0,
    )?;
    Some(board)
}

/// A patch with no hole that winds through the whole board.
fn inside(grid: Rectangle, random: &mut Random) -> Option<Vec<bool>> {
    let (mut is_inside, mut count) = (vec![false; grid.area()], 0);
    let mut shore = vec![random.below(grid.area())];
    while 100 * count < INSIDE[1] * grid.area() && !shore.is_empty() {
        let square = shore.swap_remove(random.below(shore.len()));
        let from = grid.position(square);
        let round =
            AROUND.mapped(|offset| grid.shifted(from, offset).is_some_and(|it| is_inside[it]));
        let round = round.iter().fold(0u8, |all, &it| all << 1 | u8::from(it));
        // It may touch the patch in one stretch, and seldom by more than one side.
        let is_thin = (round & 0b0101_0101).count_ones() < 2 || random.below(6) == 0;
        if !is_inside[square] && (round ^ round.rotate_left(1)).count_ones() <= 2 && is_thin {
            (is_inside[square], count) = (true, count + 1);
            shore.extend(grid.near(square, SIDES).into_iter().filter(|&it| !is_inside[it]));
        }
    }
    let is_void = |square: usize| {
        !is_inside[square] && grid.near(square, AROUND).iter().all(|&it| !is_inside[it])
    };
    let is_wide = grid.is_spanned_by((0..grid.area()).filter(|&it| is_inside[it]));
    let voids = (0..grid.area()).filter(|&it| is_void(it)).count();
    (100 * count >= INSIDE[0] * grid.area() && is_wide && 40 * voids <= grid.area())
        .then_some(is_inside)
}
