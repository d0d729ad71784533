//! Growing regions round some stars, and moving their borders while the puzzle can still be solved.

use super::{LOGIC, StarBattle};
use crate::arrays::Mappable;
use crate::genres::logic::*;
use crate::puzzle::{Level, Options};
use crate::random::Random;

/// The layouts that are tried round one set of stars.
const STARTS: usize = 60;
/// The tries to move a border, for each square, that give the regions their shapes.
const SHIFTS: usize = 18;

pub fn make(options: &Options, random: &mut Random) -> Option<StarBattle> {
    let (grid, stars) = (
        Rectangle::of(options),
        options.stars.unwrap_or(super::stars(options.size, options.level)[0]),
    );
    let rows = StarBattle::in_rows(grid, stars.into());
    let is_star = Vec::from_iter(random_solution(&rows, random)?.0.iter().map(|&it| it == YES));
    // A smaller one gives its stars away, which only the gentlest puzzles may.
    let least = 2 * rows.stars - usize::from(options.is_for_beginners());
    // Chains are slow to look for, so they wait until the regions are in shape.
    let rungs = Rungs::of(&LOGIC, options.level.min(Level::Hard));
    let is_solved = |battle: &StarBattle| finishes(battle, &mut Marks::of(battle), rungs);
    let mut battle = (0..STARTS).find_map(|_| {
        let mut battle = cores(rows.clone(), &is_star, random)?;
        flood(&mut battle, least, random).and(Some(battle)).filter(is_solved)
    })?;
    for _ in 0..SHIFTS * grid.area() {
        let mut next = battle.clone();
        if shift(&mut next, &is_star, least, random) && is_solved(&next) {
            battle = next;
        }
    }
    let is_varied = (0..grid.rows).all(|region| battle.region(region).count() <= 7 * grid.rows / 2);
    tune(
        (is_varied.then_some(battle)?, ()),
        (options.level, 10 * grid.area()),
        random,
        |battle, (), _, random| shift(battle, &is_star, least, random),
    )
    .map(|tuned| rows.divided(&tuned.board.regions))
}

/// Regions that have just their stars and a shortest way between those. The other squares are in none.
fn cores(mut battle: StarBattle, is_star: &[bool], random: &mut Random) -> Option<StarBattle> {
    let (grid, none) = (battle.grid, battle.grid.rows);
    (0..grid.area()).for_each(|square| battle.assign(square, none));
    let mut sides = SIDES;
    for region in 0..grid.rows {
        let mut end = (0..grid.area()).find(|&it| is_star[it] && battle.regions[it] == none)?;
        let (mut reached, mut from) = (vec![end], vec![None; grid.area()]);
        let has_two = battle.stars > 1;
        for next in (1..).take_while(|_| has_two) {
            random.shuffle(&mut sides);
            for square in grid.near(end, sides) {
                if battle.regions[square] == none && !reached.contains(&square) {
                    from[square] = Some(end);
                    reached.push(square);
                }
            }
            end = *reached.get(next)?;
            if is_star[end] {
                break;
            }
        }
        std::iter::successors(Some(end), |&it| from[it])
            .for_each(|square| battle.assign(square, region));
    }
    Some(battle)
}

/// Gives out the squares that are in no region: to each region its least, then all that they can
/// reach to two, and the rest to any. So most are small, and tell much.
fn flood(battle: &mut StarBattle, least: usize, random: &mut Random) -> Option<()> {
    let (grid, none) = (battle.grid, battle.grid.rows);
    let mut regions = Vec::from_iter(0..none);
    random.shuffle(&mut regions);
    for (growing, most) in [(none, least), (2, usize::MAX), (none, usize::MAX)] {
        let own = regions[..growing].iter().flat_map(|&region| battle.region(region).squares());
        let mut shore = Vec::from_iter(
            own.flat_map(|from| grid.near(from, SIDES).into_iter().map(move |to| [from, to])),
        );
        while !shore.is_empty() {
            let [from, to] = shore.swap_remove(random.below(shore.len()));
            if battle.regions[to] == none && battle.region(battle.regions[from]).count() < most {
                battle.assign(to, battle.regions[from]);
                shore.extend(grid.near(to, SIDES).into_iter().map(|next| [to, next]));
            }
        }
    }
    regions.iter().all(|&region| battle.region(region).count() >= least).then_some(())
}

/// Gives a square to a region beside it, if that leaves both in good shape. Most go from a larger
/// region to a smaller.
fn shift(battle: &mut StarBattle, is_star: &[bool], least: usize, random: &mut Random) -> bool {
    let square = random.below(is_star.len());
    let (old, beside) = (battle.regions[square], battle.grid.near(square, SIDES));
    let new = battle.regions[beside[random.below(beside.len())]];
    if old == new || is_star[square] {
        return false;
    }
    let [old_sides, new_sides] =
        [old, new].mapped(|own| beside.iter().filter(|&&it| battle.regions[it] == own).count());
    let [old_size, new_size] = [old, new].mapped(|region| battle.region(region).count());
    // Borders that lengthen make regions straggle.
    let is_tidy = new_sides + usize::from(random.below(3) == 0) >= old_sides;
    let is_fair = old_size > least
        && (old_size > new_size || random.below(4) == 0 && new_size < 2 * battle.grid.rows);
    if is_tidy && is_fair {
        battle.assign(square, new);
    }
    is_tidy && is_fair && battle.is_whole(old)
}
