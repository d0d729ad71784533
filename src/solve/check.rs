//! Checks that need no cleverness: whether a full grid obeys the clues, and plain contradictions.

use super::Technique;
use super::desk::{Desk, Views};
use super::lanes::Lanes;
use super::names::{self, Names};
use super::position::Position;
use super::rules::Rules;
use super::rungs::{finder, parity::PARITIES};
use super::slope::beyond;
use crate::puzzle::{
    Board, Cage, Clues, Digits, Dot, FLEET, Grid, Puzzle, Solution, Square, Squares, symbol,
};

/// The solution that a position is, if it is finished and obeys every rule.
///
/// This reads the clues as given, so a fault in compiling them or in a technique cannot hide.
pub fn solution(rules: &Rules, clues: &Clues, position: &Position) -> Option<Solution> {
    let digits = position.is_solved().then(|| position.grid(&rules.topology))?;
    if !obeys(&rules.topology.board, clues, &digits) {
        return None;
    }
    let (Some(fleet), Some(sea)) = (&rules.fleet, &position.sea) else {
        return Some(Solution { digits, ships: Vec::new() });
    };
    let counted = fleet
        .counts
        .iter()
        .enumerate()
        .all(|(line, &count)| (rules.topology.house_set(line) & sea.afloat).len() == count);
    let ships = fleet.identify(&digits, sea.afloat).filter(|_| counted)?;
    Some(Solution { digits, ships })
}

fn obeys(board: &Board, clues: &Clues, grid: &Grid) -> bool {
    let differ = |squares: &[Square]| {
        squares.iter().map(|&square| grid[square]).collect::<Digits>().len() == squares.len()
    };
    let made = |cage: &Cage| {
        cage.operator.apply(&cage.squares.iter().map(|&square| grid[square]).collect::<Vec<u8>>())
    };
    let rises = |path: &[Square]| path.is_sorted_by(|&a, &b| grid[a] < grid[b]);
    let adds_up = |path: &Vec<Square>| {
        path[1..].iter().map(|&square| u32::from(grid[square])).sum::<u32>()
            == u32::from(grid[path[0]])
    };
    let dots_match = clues.dots.as_ref().is_none_or(|dots| {
        let is = |pairs: &[[Square; 2]], dot| {
            pairs.iter().all(|&[a, b]| Dot::between(grid[a], grid[b]) == Some(dot))
        };
        let drawn = |[a, b]: [Square; 2]| {
            dots.white.iter().chain(&dots.black).any(|&pair| pair == [a, b] || pair == [b, a])
        };
        is(&dots.white, Dot::White)
            && is(&dots.black, Dot::Black)
            && board
                .borders()
                .all(|[a, b]| Dot::between(grid[a], grid[b]).is_none() || drawn([a, b]))
    });
    board.houses().iter().all(|house| differ(&house.squares))
        && board.squares().all(|a| board.knight_moves(a).all(|b| grid[a] != grid[b]))
        && clues.cages.iter().all(|cage| {
            made(cage) == Some(cage.target) && (!cage.distinct || differ(&cage.squares))
        })
        && clues.thermos.iter().all(|path| rises(path))
        && clues.less.iter().all(|pair| rises(pair))
        && clues.arrows.iter().all(adds_up)
        && clues.odd.iter().all(|&square| Digits::ODD.has(grid[square]))
        && clues.even.iter().all(|&square| Digits::EVEN.has(grid[square]))
        && dots_match
}

/// Names a contradiction that counting finds, if there is one.
pub fn contradiction(puzzle: &Puzzle, rules: &Rules) -> Option<String> {
    let checks = [
        repeated_givens,
        parity_counts,
        cage_layout,
        circular_order,
        double_dots,
        fleet_counts,
        no_room,
    ];
    checks.iter().find_map(|check| check(puzzle, rules, &Names(rules)))
}

fn repeated_givens(puzzle: &Puzzle, rules: &Rules, names: &Names) -> Option<String> {
    let givens = &puzzle.givens;
    givens.filled().find_map(|(a, digit)| {
        let &b = rules.topology.peers(a).iter().find(|&&b| givens[b] == digit)?;
        let place =
            match rules.topology.homes(a).find(|&house| rules.topology.house_set(house).has(b)) {
                Some(house) => format!("in {}", names.house(house)),
                None => "a knight's move apart".into(),
            };
        Some(format!("two {}s {place}, at {}", symbol(digit), names.squares(&[a, b])))
    })
}

fn parity_counts(puzzle: &Puzzle, rules: &Rules, names: &Names) -> Option<String> {
    if let Some(square) = (rules.odd & rules.even).iter().next() {
        return Some(format!("{} is marked both odd and even", names.square(square)));
    }
    [rules.odd, rules.even].into_iter().zip(PARITIES).find_map(|(marked, parity)| {
        let (word, quota) = (names::parity(parity), (rules.topology.digits & parity).len());
        if let Some((square, digit)) =
            puzzle.givens.filled().find(|&(square, digit)| marked.has(square) && !parity.has(digit))
        {
            return Some(format!(
                "{} is marked {word} but holds {}",
                names.square(square),
                symbol(digit)
            ));
        }
        let known = marked
            | puzzle
                .givens
                .filled()
                .filter(|&(_, digit)| parity.has(digit))
                .map(|(square, _)| square)
                .collect();
        let mut counts = (0..rules.topology.house_count())
            .map(|house| (house, (rules.topology.house_set(house) & known).len()));
        let (house, count) = counts.find(|&(_, count)| count > quota)?;
        Some(format!(
            "{} has {count} {word} squares, but there are only {quota} {word} digits",
            names.house(house)
        ))
    })
}

fn cage_layout(puzzle: &Puzzle, rules: &Rules, names: &Names) -> Option<String> {
    let cages = &puzzle.clues.cages;
    let mut caged = Squares::NONE;
    for &square in cages.iter().flat_map(|cage| &cage.squares) {
        if caged.has(square) {
            return Some(format!("two cages overlap at {}", names.square(square)));
        }
        caged.insert(square);
    }
    let impossible = rules
        .tallies
        .iter()
        .position(|tally| tally.support(Lanes::repeat(rules.topology.digits)) == Lanes::NONE);
    if let Some(tally) = impossible {
        return Some(format!("no digits fit {}", names.tally(tally)));
    }
    let topology = &rules.topology;
    let whole = u64::from(topology.digits.sum()) * topology.size as u64;
    let total = cages.iter().fold(0u64, |total, cage| total.saturating_add(cage.target));
    (caged.len() == topology.size.pow(2)
        && cages.iter().all(|cage| cage.distinct)
        && total != whole)
        .then(|| {
            format!("the cage totals add up to {total}, but the grid's digits add up to {whole}")
        })
}

fn circular_order(_: &Puzzle, rules: &Rules, names: &Names) -> Option<String> {
    rules.slopes.iter().enumerate().find_map(|(id, slope)| {
        if slope.is_thermometer && slope.squares.len() > rules.topology.size {
            return Some(format!("{} has more squares than there are digits", names.slope(id)));
        }
        let &square =
            slope.squares.iter().find(|&&square| beyond(&slope.pairs, square, true).has(square))?;
        Some(format!(
            "the signs go round in a circle, making {} less than itself",
            names.square(square)
        ))
    })
}

fn double_dots(puzzle: &Puzzle, _: &Rules, names: &Names) -> Option<String> {
    let dots = puzzle.clues.dots.as_ref()?;
    let pair = dots
        .white
        .iter()
        .find(|&&[a, b]| dots.black.contains(&[a, b]) || dots.black.contains(&[b, a]))?;
    Some(format!("there is both a white and a black dot between {}", names.squares(pair)))
}

fn fleet_counts(puzzle: &Puzzle, _: &Rules, _: &Names) -> Option<String> {
    let (fleet, needed) = (puzzle.clues.fleet.as_ref()?, FLEET.iter().sum::<usize>());
    [("row", &fleet.rows), ("column", &fleet.columns)].into_iter().find_map(|(line, counts)| {
        let total: usize = counts.iter().map(|&count| usize::from(count)).sum();
        (total != needed).then(|| {
            format!("the {line} counts add up to {total}, but the fleet has {needed} squares")
        })
    })
}

/// Finds a square, digit or clue that the givens leave without room.
fn no_room(puzzle: &Puzzle, rules: &Rules, names: &Names) -> Option<String> {
    let (topology, mut position) = (&rules.topology, rules.start(&puzzle.givens));
    if let Some(square) =
        topology.board.squares().find(|&square| position.options(square).is_empty())
    {
        return Some(format!("{} sees every digit, so nothing fits there", names.square(square)));
    }
    for (house, squares) in topology.houses() {
        let missing = squares
            .iter()
            .fold(topology.digits, |missing, &square| missing - position.options(square));
        if let Some(digit) = missing.iter().next() {
            return Some(format!("{} has no place for {}", names.house(house), symbol(digit)));
        }
    }
    if let Some(tally) = rules
        .tallies
        .iter()
        .position(|tally| tally.support(tally.options(&position)) == Lanes::NONE)
    {
        return Some(format!("the givens leave no way to fill {}", names.tally(tally)));
    }
    for find in [Technique::Thermometer, Technique::Inequality].into_iter().filter_map(finder) {
        let _ = find(&mut Desk::new(rules, &mut position), &mut Views::default());
    }
    let stranded = |&square: &Square| position.options(square).is_empty();
    let falls = |&[small, large]: &[Square; 2]| {
        position.options(small).lowest() >= position.options(large).highest()
    };
    let slope = rules
        .slopes
        .iter()
        .position(|slope| slope.squares.iter().any(stranded) || slope.pairs.iter().any(falls))?;
    Some(format!("the givens leave no way to fill {}", names.slope(slope)))
}
