//! Shading all that can be, numbering the rest, and hiding the shaded squares among them.

use super::{Hitori, Walls};
use crate::genres::logic::*;
use crate::puzzle::{Level, Options};
use crate::random::Random;

pub fn make(options: &Options, random: &mut Random) -> Option<Tuned<Hitori>> {
    let grid = Rectangle::of(options);
    let is_shaded = shading(grid, options.level, random)?;
    let mut hitori = Hitori { grid, numbers: latin(grid, &is_shaded, random)? };
    // A shaded square takes the number of one that stays in its row or column.
    let renumber = |hitori: &mut Hitori,
                    square: usize,
                    is_kept: &dyn Fn(usize) -> bool,
                    random: &mut Random| {
        let mut kept = Vec::with_capacity(grid.lines());
        for line in grid.lines_of(square) {
            for other in grid.line(line) {
                if is_kept(other) {
                    kept.push(other);
                }
            }
        }
        let number = hitori.numbers[random.pick(&kept)?];
        Some(std::mem::replace(&mut hitori.numbers[square], number) != number)
    };
    let (shaded, stays) =
        (Vec::from_iter((0..grid.area()).filter(|&it| is_shaded[it])), |it: usize| !is_shaded[it]);
    shaded
        .iter()
        .try_for_each(|&square| renumber(&mut hitori, square, &stays, random).map(drop))?;
    let patience = options.pick([2, 2, 20, 20]) * grid.columns;
    tune((hitori, ()), (options.level, patience), random, |hitori, (), marks, random| {
        let unsolved = Vec::from_iter(shaded.iter().copied().filter(|&it| marks[it] == OPEN));
        if unsolved.is_empty() {
            return random
                .pick(&shaded)
                .and_then(|square| renumber(hitori, square, &stays, random))
                == Some(true);
        }
        // The twin of a square that is known to stay takes the solver on, and so does one that is two away.
        let mut is_changed = false;
        for _ in 0..=unsolved.len() / options.pick([5, 5, 99, 99]) {
            let square = unsolved[random.below(unsolved.len())];
            let is_near =
                |it: usize| stays(it) && [2, 2 * grid.columns].contains(&it.abs_diff(square));
            let sure = renumber(hitori, square, &|it| marks[it] == NO, random);
            is_changed |= sure.or_else(|| renumber(hitori, square, &is_near, random)) == Some(true);
        }
        is_changed
    })
}

/// No more can be shaded, or shading it would be a second solution. So they lie all over the board.
fn shading(grid: Rectangle, level: Level, random: &mut Random) -> Option<Vec<bool>> {
    let (mut squares, mut walls) = (Vec::from_iter(0..grid.area()), Walls::new(grid));
    random.shuffle(&mut squares);
    let shaded_beside =
        |walls: &Walls, it| grid.near(it, SIDES).iter().filter(|&&it| walls.is_shaded[it]).count();
    squares.retain(|&square| {
        let is_alone = shaded_beside(&walls, square) == 0;
        let would_close = is_alone && walls.would_close(square);
        if is_alone && !would_close {
            walls.shade(square);
        }
        would_close
    });
    // A square that is neither beside a shaded one nor another's last way out takes a medium step.
    let is_dead_end = |it: usize| shaded_beside(&walls, it) + 1 == grid.near(it, SIDES).len();
    let is_plain = |it: usize| {
        shaded_beside(&walls, it) > 0 || grid.near(it, SIDES).into_iter().any(is_dead_end)
    };
    let links = squares.iter().filter(|&&it| !is_plain(it)).count();
    (level > Level::Medium || (links > 0) == (level == Level::Medium)).then_some(walls.is_shaded)
}

/// Numbers for the unshaded squares, drawn one at a time so that no line betrays another.
fn latin(grid: Rectangle, is_shaded: &[bool], random: &mut Random) -> Option<Vec<u8>> {
    const TRIES: usize = 40;
    let all = (1u64 << grid.rows.max(grid.columns)) - 1;
    let (mut numbers, mut in_columns) = (vec![0; grid.area()], vec![0; grid.columns]);
    for row in 0..grid.rows {
        let kept = (0..grid.columns).filter(|&column| !is_shaded[grid.at(row, column)]);
        (0..TRIES).find_map(|_| {
            kept.clone().try_fold(0, |in_row, column| {
                let free = all & !(in_row | in_columns[column]);
                let number = bits(free).nth(random.below(free.count_ones() as usize))?;
                numbers[grid.at(row, column)] = number as u8 + 1;
                Some(in_row | 1 << number)
            })
        })?;
        kept.for_each(|column| in_columns[column] |= 1 << (numbers[grid.at(row, column)] - 1));
    }
    Some(numbers)
}
