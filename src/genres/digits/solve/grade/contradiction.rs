//! Contradictions that counting finds.

use super::Judge;
use crate::genres::digits::solve::constraints::inequalities::beyond;
use crate::genres::digits::solve::kit::*;
use crate::genres::digits::solve::techniques::{PARITIES, leave_room, parity_key};

/// Names a contradiction among the givens and constraints, if one is plain.
///
/// `own` is one that only the clues' rules can name. It is told after those that point at a square.
pub fn contradiction(
    givens: &Grid,
    constraints: &Constraints,
    own: Option<Phrase>,
) -> Option<Phrase> {
    let mut judge = Judge::new(constraints, givens);
    judge.board();
    (judge.found.into_iter().next().map(|breach| breach.what))
        .or_else(|| parity_counts(givens, constraints))
        .or_else(|| impossible_tally(constraints))
        .or_else(|| circular_order(constraints))
        .or(own)
        .or_else(|| no_room(givens, constraints))
}

fn parity_counts(givens: &Grid, constraints: &Constraints) -> Option<Phrase> {
    let Constraints { odd, even, topology, .. } = constraints;
    if let Some(square) = (*odd & *even).iter().next() {
        return Some(say!("contradiction.both", square));
    }
    let mut marked = [*odd, *even].into_iter().zip(PARITIES).filter(|_| !(*odd | *even).is_empty());
    marked.find_map(|(marked, parity)| {
        let written = givens.filled().filter(|it| parity.has(it.1)).map(|it| it.0);
        let (known, most) = (marked | written.collect(), (topology.digits & parity).len());
        let counts = topology.house_sets().iter().map(|&house| (house & known).len());
        let (house, count) = counts.enumerate().find(|&(_, count)| count > most)?;
        let key = format!("contradiction.{}", parity_key(parity));
        Some(say!(key, house = constraints.name_house(house), count, most))
    })
}

fn impossible_tally(constraints: &Constraints) -> Option<Phrase> {
    let all = || Lanes::repeat(constraints.topology.digits);
    let id = constraints.tallies.iter().position(|tally| tally.support(all()) == Lanes::NONE)?;
    Some(say!("contradiction.no-digits", clue = constraints.name_tally(id)))
}

fn circular_order(constraints: &Constraints) -> Option<Phrase> {
    constraints.inequalities.iter().enumerate().find_map(|(id, group)| {
        if group.is_path && group.squares.len() > constraints.topology.size {
            return Some(say!("contradiction.no-digits", clue = constraints.name_inequalities(id)));
        }
        let &square = group.squares.iter().find(|&&it| beyond(&group.pairs, it, true).has(it))?;
        Some(say!("contradiction.circle", square))
    })
}

/// Finds a square, digit or clue that the givens leave without room.
fn no_room(givens: &Grid, constraints: &Constraints) -> Option<Phrase> {
    let (topology, mut position) = (&constraints.topology, constraints.start(givens));
    if let Some(square) = topology.board.squares().find(|&it| position.options(it).is_empty()) {
        return Some(say!("contradiction.square", square));
    }
    for (house, squares) in topology.houses() {
        let digits = topology.house_digits(house);
        let missing = squares.iter().fold(digits, |missing, &it| missing - position.options(it));
        if let Some(digit) = missing.iter().next() {
            return Some(say!("contradiction.digit", house = constraints.name_house(house), digit));
        }
    }
    let mut tallies = constraints.tallies.iter();
    if let Some(id) = tallies.position(|it| it.support(it.options(&position)) == Lanes::NONE) {
        return Some(say!("contradiction.no-way", clue = constraints.name_tally(id)));
    }
    let mut scan = Scan::new(constraints, &mut position);
    constraints.inequalities.iter().for_each(|group| leave_room(&mut scan, &group.pairs));
    let stranded = |&square: &Square| position.options(square).is_empty();
    let falls = |&[small, large]: &[Square; 2]| {
        position.options(small).lowest() >= position.options(large).highest()
    };
    let mut groups = constraints.inequalities.iter();
    let id = groups.position(|it| it.squares.iter().any(stranded) || it.pairs.iter().any(falls))?;
    Some(say!("contradiction.no-way", clue = constraints.name_inequalities(id)))
}
