//! Pitching tents with their trees, and moving some until the puzzle has its level.

use super::Tents;
use crate::genres::logic::*;
use crate::puzzle::Options;
use crate::random::Random;

/// The squares for each tent.
const SPACING: usize = 5;

/// Each tent and its tree.
type Camp = Vec<[usize; 2]>;

pub fn make(options: &Options, random: &mut Random) -> Option<Tuned<Tents>> {
    let (grid, mut camp) = (Rectangle::of(options), Camp::new());
    let tents = pitched(grid, &mut camp, None, random)?;
    tune(
        (tents, camp),
        (options.level, options.pick([1, 3, 10, 10]) * grid.columns),
        random,
        |tents, camp, marks, random| {
            let unsolved = Vec::from_iter((0..camp.len()).filter(|&at| marks[camp[at][0]] == OPEN));
            let at = random.pick(&unsolved).unwrap_or_else(|| random.below(camp.len()));
            let [_, tree] = camp.swap_remove(at);
            pitched(grid, camp, Some(tree), random).map(|moved| *tents = moved).is_some()
        },
    )
}

/// Adds to a camp until it is full, with no new tree on a square that one has left.
fn pitched(
    grid: Rectangle,
    camp: &mut Camp,
    left: Option<usize>,
    random: &mut Random,
) -> Option<Tents> {
    let (mut is_taken, mut is_crowded) = (vec![false; grid.area()], vec![false; grid.area()]);
    let mut noted = 0;
    for _ in 0..6 * grid.area() {
        for &[tent, tree] in &camp[noted..] {
            (is_taken[tent], is_taken[tree]) = (true, true);
            grid.near(tent, AROUND).into_iter().for_each(|square| is_crowded[square] = true);
        }
        noted = camp.len();
        if noted == grid.area() / SPACING {
            let totals = Totals::of(grid, camp.iter().map(|pair| pair[0]));
            let mut trees = Vec::from_iter(camp.iter().map(|pair| pair[1]));
            trees.sort_unstable();
            return Some(Tents::new(grid, trees, totals));
        }
        let tent = random.below(grid.area());
        if !is_taken[tent] && !is_crowded[tent] {
            let tree = grid
                .step(tent, SIDES[random.below(4)])
                .filter(|&it| !is_taken[it] && Some(it) != left);
            camp.extend(tree.map(|tree| [tent, tree]));
        }
    }
    None
}
