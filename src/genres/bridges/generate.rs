//! Building islands out from one, and then changing bridges until the puzzle has its level.

use super::Bridges;
use crate::genres::logic::*;
use crate::puzzle::Options;
use crate::random::Random;

/// The least and the most of its squares that are islands, in percent.
const DENSITY: [usize; 2] = [19, 25];
/// The share of its pairs that have two bridges, from easy up. Those make a number tell more.
const DOUBLES: [usize; 4] = [48, 28, 20, 20];
/// How often a bridge that reaches another island is built, and so makes a ring.
const RINGS: [usize; 4] = [15, 8, 5, 5];

pub fn make(options: &Options, random: &mut Random) -> Option<Tuned<Bridges>> {
    let grid = Rectangle::of(options);
    let (numbers, built) = archipelago(grid, options, random)?;
    let bridges = Bridges::new(grid, &numbers);
    let count = |span: usize| {
        let own = bridges.water(span).next().map(|square| built[square]);
        own.filter(|it| it.0 == bridges.spans[span].stride).map_or(0, |it| usize::from(it.1))
    };
    let counts = Vec::from_iter((0..bridges.spans.len()).map(count));
    tune(
        (bridges, counts),
        (options.level, 3 * grid.columns),
        random,
        |bridges, counts, marks, random| {
            let is_open = |span: usize| bridges.bridges(span).iter().any(|&it| marks[it] == OPEN);
            let spans = (0..counts.len()).filter(|&span| marks.is_full() || is_open(span));
            let span = random.pick(&Vec::from_iter(spans)).unwrap_or_default();
            let (old, new) = (
                counts[span],
                if counts[span] == 1 {
                    2 * usize::from(random.below(100) < options.pick(DOUBLES))
                } else {
                    1
                },
            );
            counts[span] = new;
            for island in bridges.spans[span].ends {
                bridges.islands[island].number = bridges.islands[island].number + new - old;
            }
            match (old, new) {
                (0, _) => bridges.crossings.iter().all(|it| it[0] != span || counts[it[1]] == 0),
                (_, 0) => {
                    let mut groups = Groups::new(bridges.islands.len());
                    (0..counts.len())
                        .filter(|&it| counts[it] > 0)
                        .for_each(|it| groups.join(bridges.spans[it].ends, false));
                    groups.differ(bridges.spans[span].ends).is_some()
                }
                _ => true,
            }
        },
    )
}

/// Each square's number, and the stride and the count of any bridges over it.
type Archipelago = (Vec<u8>, Vec<(usize, u8)>);

fn archipelago(grid: Rectangle, options: &Options, random: &mut Random) -> Option<Archipelago> {
    let (mut numbers, mut built) = (vec![0; grid.area()], vec![(0, 0); grid.area()]);
    let (mut islands, mut is_shore) = (Vec::<usize>::new(), vec![false; grid.area()]);
    let (doubles, rings) = (options.pick(DOUBLES), options.pick(RINGS));
    let mut newest = Some(random.below(grid.area()));
    for _ in 0..6 * grid.area() {
        if let Some(island) = newest.take() {
            islands.push(island);
            grid.near(island, SIDES).into_iter().for_each(|square| is_shore[square] = true);
            if 100 * islands.len() >= DENSITY[1] * grid.area() {
                break;
            }
        }
        let (from, (down, right)) = (random.pick(&islands)?, SIDES[random.below(4)]);
        let (start, length) = (grid.position(from), [2, 2, 2, 3, 3, 4, 5][random.below(7)]);
        let ahead = |far: isize| grid.shifted(start, (far * down, far * right));
        let is_clear = |far: isize| ahead(far).is_some_and(|it| numbers[it] + built[it].1 == 0);
        let length = (1..length).find(|&far| !is_clear(far)).unwrap_or(length);
        let Some(to) = ahead(length).filter(|&it| built[it].1 == 0) else { continue };
        match numbers[to] {
            0 if !is_shore[to] => newest = Some(to),
            1.. if random.below(100) < rings => {}
            _ => continue,
        }
        let count = 1 + u8::from(random.below(100) < doubles);
        let stride = if down == 0 { 1 } else { grid.columns };
        (1..length).filter_map(ahead).for_each(|square| built[square] = (stride, count));
        [from, to].into_iter().for_each(|island| numbers[island] += count);
    }
    (100 * islands.len() >= DENSITY[0] * grid.area() && grid.is_spanned_by(islands.into_iter()))
        .then_some((numbers, built))
}
