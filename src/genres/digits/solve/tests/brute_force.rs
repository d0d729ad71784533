//! A solution counter that shares nothing with the solver and is too plain to be wrong.

use std::collections::BTreeSet;

use crate::genres::digits::grid::*;
use crate::genres::digits::rules::Puzzle;
use crate::genres::digits::rules::battleship::Battleship;
use crate::genres::digits::rules::battleship::fleet::Ship;
use crate::genres::digits::rules::tests::Flat;
use crate::puzzle::{Grid, Operator, Square};

/// The number of solutions, up to two.
pub fn count(puzzle: &Puzzle) -> usize {
    let (mut grid, puzzle) = (puzzle.givens.clone(), (&*puzzle.board, &Flat::of(puzzle)));
    if grid.filled().all(|(square, _)| fits(puzzle, &grid, square)) {
        fill(puzzle, &mut grid).min(2)
    } else {
        0
    }
}

fn fill(puzzle: (&Board, &Flat), grid: &mut Grid) -> usize {
    let Some(square) = puzzle.0.squares().find(|&square| grid[square] == 0) else {
        let Some(fleet) = &puzzle.1.fleet else { return 1 };
        let mut fleets = BTreeSet::new();
        launch(fleet, (puzzle.0, grid), 0, &mut Vec::new(), &mut fleets);
        return fleets.len();
    };
    let mut found = 0;
    for digit in 1..=puzzle.0.size() {
        grid[square] = digit;
        if found < 2 && fits(puzzle, grid, square) {
            found += fill(puzzle, grid);
        }
    }
    grid[square] = 0;
    found
}

/// Whether the digit in a square breaks no rule whose squares are all written.
fn fits(puzzle: (&Board, &Flat), grid: &Grid, square: Square) -> bool {
    let ((board, clues), digit) = (puzzle, grid[square]);
    let alone_in = |group: &[Square]| {
        !group.contains(&square)
            || group.iter().all(|&other| other == square || grid[other] != digit)
    };
    let holds = |group: &[Square], rule: &dyn Fn(&[u64]) -> bool| {
        !group.contains(&square)
            || group.iter().any(|&other| grid[other] == 0)
            || rule(&group.iter().map(|&other| u64::from(grid[other])).collect::<Vec<_>>())
    };
    let cage_holds = |cage: &Cage| {
        holds(&cage.squares, &|values| makes(cage.operator, values, cage.target))
            && (!cage.distinct || alone_in(&cage.squares))
    };
    let borders_hold = board.beside(square).filter(|&other| grid[other] != 0).all(|other| {
        let on = |pairs: &[[Square; 2]]| {
            pairs.iter().any(|pair| pair.contains(&square) && pair.contains(&other))
        };
        let (sum, step) = (digit + grid[other], digit.abs_diff(grid[other]) == 1);
        let double = digit == 2 * grid[other] || grid[other] == 2 * digit;
        let ([white, black], [x, v]) = (&clues.some_dots, &clues.some_letters);
        let marks = [(white, step), (black, double), (x, sum == 10), (v, sum == 5)];
        let dots = (step && !double, double);
        marks.iter().all(|(pairs, is_so)| *is_so || !on(pairs))
            && clues.dots.iter().all(|[white, black]| (on(white), on(black)) == dots)
            && clues.letters.iter().all(|[x, v]| on(x) == (sum == 10) && on(v) == (sum == 5))
            && clues.bars.iter().all(|bars| on(bars) == step)
            && !(clues.is_non_consecutive && step)
    });
    let adds = |squares: &[Square], total: u64| {
        holds(squares, &|values| values.iter().sum::<u64>() == total)
    };
    let shows = |heights: &[u64]| {
        let tops = heights
            .iter()
            .scan(0, |top, &height| Some(std::mem::replace(top, height.max(*top)) < height));
        tops.filter(|&is_seen| is_seen).count() as u8
    };
    let between = |values: &[u64]| {
        let [a, b] = [1, values.len() as u64]
            .map(|crust| values.iter().position(|&it| it == crust).unwrap_or(0));
        values[..a.max(b)].iter().skip(a.min(b) + 1).sum::<u64>() as u8
    };
    let is_series = |values: &[u64]| {
        (0..values.len() as u64).all(|by| values.contains(&(values.iter().min().unwrap() + by)))
    };
    let steps = clues.thermos.iter().flat_map(|path| path.windows(2));
    let mut rising = steps.chain(clues.less.iter().map(|pair| &pair[..]));
    let is_arrow = |values: &[u64]| values[0] == values[1..].iter().sum::<u64>();
    board.houses().iter().all(|house| {
        alone_in(&house.squares)
            && (!house.squares.contains(&square) || usize::from(digit) <= house.squares.len())
    }) && board.extra_peers(square).all(|(other, _)| grid[other] != digit)
        && clues.cages.iter().all(cage_holds)
        && rising.all(|pair| holds(pair, &|values| values[0] < values[1]))
        && clues.arrows.iter().all(|path| holds(path, &is_arrow))
        && !(if digit % 2 == 0 { &clues.odd } else { &clues.even }).contains(&square)
        && borders_hold
        && board.runs().iter().all(|run| alone_in(run))
        && clues.runs.iter().all(|run| adds(&run.squares, run.target))
        && clues.slants.iter().all(|slant| adds(&slant.squares, slant.target))
        && clues.views.iter().all(|it| holds(&it.squares, &|line| shows(line) == it.number))
        && clues.sandwiches.iter().all(|it| holds(&it.squares, &|line| between(line) == it.number))
        && clues.renbans.iter().all(|line| holds(line, &is_series))
        && (clues.whispers.iter().flat_map(|line| line.windows(2)))
            .all(|pair| holds(pair, &|values| values[0].abs_diff(values[1]) > 4))
}

fn makes(operator: Operator, values: &[u64], target: u64) -> bool {
    match (operator, values) {
        (Operator::Add | Operator::Equal, _) => values.iter().sum::<u64>() == target,
        (Operator::Multiply, _) => values.iter().product::<u64>() == target,
        (Operator::Subtract, &[a, b]) => a.abs_diff(b) == target,
        (Operator::Divide, &[a, b]) => a == b * target || b == a * target,
        (Operator::Subtract | Operator::Divide, _) => false,
        (Operator::Hidden, _) => Operator::CHOICES.iter().any(|&each| makes(each, values, target)),
    }
}

type Cell = (usize, usize);

/// Lays the ships from one on in every way, and collects up to two different sets of ship squares.
fn launch(
    fleet @ Battleship { rows, columns, ships, .. }: &Battleship,
    (board, grid): (&Board, &Grid),
    ship: usize,
    afloat: &mut Vec<Cell>,
    found: &mut BTreeSet<BTreeSet<Cell>>,
) {
    let side = board.width();
    let within = |counts: &[u8], line: fn(&Cell) -> usize| {
        (0..side)
            .all(|i| afloat.iter().filter(|cell| line(cell) == i).count() <= usize::from(counts[i]))
    };
    if found.len() == 2 || !within(rows, |cell| cell.0) || !within(columns, |cell| cell.1) {
        return;
    }
    // Both sets of counts add up to the whole fleet, so with none exceeded all are met.
    let Some(Ship { length, digits }) = ships.get(ship) else {
        found.insert(afloat.iter().copied().collect());
        return;
    };
    for (first, (down, right)) in
        (0..side * side).flat_map(|first| [(first, (0, 1)), (first, (1, 0))])
    {
        let hull: Vec<Cell> =
            (0..*length).map(|i| (first / side + i * down, first % side + i * right)).collect();
        let clear = |&(row, column): &Cell| {
            row.max(column) < side
                && afloat
                    .iter()
                    .all(|other| other.0.abs_diff(row).max(other.1.abs_diff(column)) > 1)
        };
        let carries = |digits: &Vec<u8>| {
            hull.iter().map(|&(row, column)| grid.0[side * row + column]).eq(digits.iter().copied())
        };
        if (*length > 1 || down == 0)
            && hull.iter().all(clear)
            && digits.as_ref().is_none_or(carries)
        {
            afloat.extend(&hull);
            launch(fleet, (board, grid), ship + 1, afloat, found);
            afloat.truncate(afloat.len() - length);
        }
    }
}
