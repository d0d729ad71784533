//! Filling a grid, and taking givens out where they are thickest.

use std::sync::Arc;

use super::Binary;
use super::lines::Lines;
use super::problem::BinaryGrid;
use super::solve::{self, SEARCH_WORK};
use super::techniques::LADDER;
use crate::puzzle::{Grid, Level, Made, Miss, Options, Problem, Square};
use crate::random::Random;

/// The share of its squares that a beginner's puzzle keeps, and an easy one, in percent.
const KEPT: [usize; 2] = [52, 36];
/// The steps of its own level that a puzzle needs: so many, and one more for so many squares.
const LEAST_STEPS: [(usize, usize); 4] = [(0, usize::MAX), (1, 32), (2, 50), (3, usize::MAX)];

pub fn make(
    rules: Binary,
    options: &Options,
    random: &mut Random,
    is_repeat: &mut dyn FnMut(&dyn Problem) -> bool,
) -> Result<Made, Miss> {
    let (columns, level) = (usize::from(options.size), options.ceiling());
    let count = columns * usize::from(options.rows.unwrap_or(options.size));
    let mut grid = BinaryGrid { rules, columns, givens: Grid::empty(count) };
    // A fill that goes astray is better begun again.
    let full = solve::search(grid.lines(), 1, SEARCH_WORK / 200, |bound| random.below(bound));
    grid.givens = full.and_then(|full| full.first().map(Lines::grid)).ok_or(Miss::NoGrid)?;
    let least = match (&options.givens, options.level) {
        (Some(asked), _) => *asked.end(),
        (_, Level::Beginner) => count * KEPT[0] / 100,
        (_, Level::Easy) => count * KEPT[1] / 100,
        _ => 0,
    };
    dig(&mut grid, level, least, random);

    let rating = solve::rate(&mut grid.lines());
    let is_own = |name: &str| LADDER.iter().any(|it| it.name == name && it.level == level);
    let steps: u32 =
        rating.techniques.iter().filter(|used| is_own(used.0)).map(|used| used.1).sum();
    let (least_steps, per) = level.pick(LEAST_STEPS);
    let meets_standards = rating.level == Some(level)
        && steps as usize >= least_steps + count / per
        && is_even(&grid)
        && options
            .givens
            .as_ref()
            .is_none_or(|asked| asked.contains(&grid.givens.filled().count()))
        && options.technique.is_none_or(|technique| grid.needs(technique, level));
    if !meets_standards {
        return Err(Miss::Standard);
    }
    if is_repeat(&grid) {
        return Err(Miss::Repeat);
    }
    // The ladder has proved it unique already. This second proof keeps a faulty rung off the page.
    let (solution, _) = grid.grade().map_err(|_| Miss::Unconfirmed)?;
    Ok((Arc::new(grid), solution, rating))
}

/// Tries each given once. The ladder never loses by a given, so none is then to spare.
fn dig(grid: &mut BinaryGrid, level: Level, least: usize, random: &mut Random) {
    let mut untried = Vec::from_iter(grid.givens.filled().map(|given| given.0));
    random.shuffle(&mut untried);
    while grid.givens.filled().count() > least {
        let (lines, rows) = (grid.lines(), grid.givens.0.len() / grid.columns);
        // The givens in its row and column, and twice over those beside it.
        let crowding = |square: Square| {
            let (row, column) = grid.position(square);
            let each = [(row, column), (rows + column, row)].map(|(line, at)| {
                let written = lines.whole(line) & !lines.empty(line);
                written.count_ones() + 2 * (written & 0b101 << at >> 1).count_ones()
            });
            each[0] + each[1]
        };
        let Some(at) = (0..untried.len()).max_by_key(|&at| crowding(untried[at])) else { return };
        let square = untried.remove(at);
        let given = std::mem::take(&mut grid.givens[square]);
        if !solve::finishes(grid.lines(), |technique| technique.level <= level) {
            grid.givens[square] = given;
        }
    }
}

/// Whether each quarter has a fair share of the givens, each digit too, and no line is given whole.
pub fn is_even(grid: &BinaryGrid) -> bool {
    let (rows, lines) = (grid.givens.0.len() / grid.columns, grid.lines());
    let (mut quarters, mut digits) = ([0; 4], [0; 2]);
    for (square, value) in grid.givens.filled() {
        let (row, column) = grid.position(square);
        quarters[2 * (2 * row / rows) + 2 * column / grid.columns] += 1;
        digits[usize::from(value - 1)] += 1;
    }
    let all = digits[0] + digits[1];
    quarters.iter().all(|&count| 6 * count >= all)
        && digits.iter().all(|&count| 3 * count >= all)
        && lines.all().all(|line| lines.empty(line) != 0)
}
