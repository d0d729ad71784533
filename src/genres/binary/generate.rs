//! Filling a grid, and giving its digits where they are scarcest.

use super::Binary;
use crate::arrays::Few;
use crate::genres::logic::*;
use crate::puzzle::{Grid, Level, Options};
use crate::random::Random;

/// The share of its squares that a beginner's puzzle keeps, and an easy one, in percent.
const KEPT: [usize; 2] = [52, 38];
/// The squares among which the next given is chosen.
const CHOICE: usize = 11;

pub fn make(options: &Options, random: &mut Random) -> Option<Binary> {
    let grid = Rectangle::of(options);
    let mut binary = Binary { grid, givens: Grid::empty(grid.area()), are_distinct: true };
    let solution = random_solution(&binary, random)?;
    let mut squares = Vec::from_iter(0..grid.area());
    random.shuffle(&mut squares);
    // How thick the givens are round each square: along its lines, and most beside it.
    let mut crowding = vec![0u8; grid.area()];
    let mut scarcest = |is_free: &dyn Fn(usize) -> bool| {
        let mut choice = Few::<CHOICE>::none();
        for &square in &squares {
            choice.push_if(square, is_free(square));
            if choice.len() == CHOICE {
                break;
            }
        }
        let square = *choice.iter().min_by_key(|&&it| crowding[it])?;
        squares.rotate_left(CHOICE);
        for line in grid.lines_of(square) {
            for other in grid.line(line) {
                crowding[other] += 1;
            }
        }
        grid.near(square, SIDES).into_iter().for_each(|it| crowding[it] += 2);
        Some(square)
    };
    let put = |_: &mut Binary, marks: &mut Marks, square: usize, is_in: bool| {
        marks.give(is_in.then(|| Claim::new(square, solution.0[square])));
    };
    let wanted = match (&options.givens, options.level) {
        (Some(asked), _) => *asked.end(),
        (_, Level::Beginner) => grid.area() * KEPT[0] / 100,
        (_, Level::Easy) => grid.area() * KEPT[1] / 100,
        _ => 0,
    };
    let needed = fewest_clues(
        &mut binary,
        (options.level, wanted),
        |_, marks| scarcest(&|it| marks[it] == OPEN),
        put,
        |_, marks, square| marks[square] != OPEN,
    )?;
    (options.givens.is_none() || needed.len() <= wanted).then_some(())?;
    needed.iter().for_each(|&square| binary.givens.0[square] = solution.0[square]);
    for _ in needed.len()..wanted {
        let square = scarcest(&|it| binary.givens.0[it] == OPEN)?;
        binary.givens.0[square] = solution.0[square];
    }
    is_even(&binary).then_some(binary)
}

/// Whether each quarter has a fair share of the givens, each digit too, and no line is given whole.
fn is_even(Binary { grid, givens, .. }: &Binary) -> bool {
    let (mut quarters, mut digits) = ([0; 4], [0; 2]);
    for (square, value) in givens.filled() {
        let (row, column) = grid.position(square.index());
        quarters[2 * (2 * row / grid.rows) + 2 * column / grid.columns] += 1;
        digits[usize::from(value - 1)] += 1;
    }
    let all = digits[0] + digits[1];
    quarters.iter().all(|&count| 6 * count >= all)
        && digits.iter().all(|&count| 3 * count >= all)
        && (0..grid.lines()).all(|line| grid.line(line).any(|square| givens.0[square] == OPEN))
}
