//! Contradictions that counting finds, in words.

use crate::genres::digits::solve::constraints::Arithmetic;
use crate::genres::digits::solve::constraints::inequalities::beyond;
use crate::genres::digits::solve::constraints::lanes::Lanes;
use crate::genres::digits::solve::steps::names::{self, Names};
use crate::genres::digits::solve::techniques::finder;
use crate::genres::digits::solve::techniques::parity::PARITIES;
use crate::genres::digits::solve::techniques::scan::{Scan, Views};
use crate::genres::digits::solve::{Constraints, Technique};
use crate::puzzle::{Grid, Square, symbol};

/// Names a contradiction among the givens and constraints, if one is plain.
///
/// `own` is one that only the clues' rules can name. It is told after those that point at a square.
pub fn contradiction(
    givens: &Grid,
    constraints: &Constraints,
    own: Option<String>,
) -> Option<String> {
    let names = &Names(constraints);
    let checks = [
        repeated_givens,
        beyond_its_region,
        parity_counts,
        impossible_tally,
        wrong_neighbours,
        circular_order,
    ];
    let pointed = checks.iter().find_map(|check| check(givens, constraints, names));
    pointed.or(own).or_else(|| no_room(givens, constraints, names))
}

fn repeated_givens(givens: &Grid, constraints: &Constraints, names: &Names) -> Option<String> {
    givens.filled().find_map(|(a, digit)| {
        let &b = constraints.topology.peers(a).iter().find(|&&b| givens[b] == digit)?;
        let place = match constraints
            .topology
            .homes(a)
            .find(|&house| constraints.topology.house_set(house).has(b))
        {
            Some(house) => format!("in {}", names.house(house)),
            None => {
                let reach = constraints.board().extra_peers(a).find(|&(peer, _)| peer == b);
                reach.map_or("in one run", |(_, reach)| reach.words).into()
            }
        };
        Some(format!("two {}s {place}, at {}", symbol(digit), names.squares(&[a, b])))
    })
}

fn beyond_its_region(givens: &Grid, constraints: &Constraints, names: &Names) -> Option<String> {
    let topology = &constraints.topology;
    topology.short_houses.iter().find_map(|&house| {
        let (squares, name) = (topology.house(house), names.house(house));
        let &square = squares.iter().find(|&&at| usize::from(givens[at]) > squares.len())?;
        let (at, digit) = (names.square(square), givens[square]);
        Some(format!("{at} holds {digit}, but {name} goes only up to {}", squares.len()))
    })
}

fn parity_counts(givens: &Grid, constraints: &Constraints, names: &Names) -> Option<String> {
    if let Some(square) = (constraints.odd & constraints.even).iter().next() {
        return Some(format!("{} is marked both odd and even", names.square(square)));
    }
    [constraints.odd, constraints.even].into_iter().zip(PARITIES).find_map(|(marked, parity)| {
        let (word, quota) = (names::parity(parity), (constraints.topology.digits & parity).len());
        if let Some((square, digit)) =
            givens.filled().find(|&(square, digit)| marked.has(square) && !parity.has(digit))
        {
            return Some(format!(
                "{} is marked {word} but holds {}",
                names.square(square),
                symbol(digit)
            ));
        }
        let known = marked
            | givens
                .filled()
                .filter(|&(_, digit)| parity.has(digit))
                .map(|(square, _)| square)
                .collect();
        let mut counts = (0..constraints.topology.house_count())
            .map(|house| (house, (constraints.topology.house_set(house) & known).len()));
        let (house, count) = counts.find(|&(_, count)| count > quota)?;
        Some(format!(
            "{} has {count} {word} squares, but there are only {quota} {word} digits",
            names.house(house)
        ))
    })
}

fn impossible_tally(_: &Grid, constraints: &Constraints, names: &Names) -> Option<String> {
    let all = || Lanes::repeat(constraints.topology.digits);
    let tally = constraints.tallies.iter().position(|tally| tally.support(all()) == Lanes::NONE)?;
    Some(format!("no digits fit {}", names.tally(tally)))
}

/// Two givens side by side that their mark, or the lack of one, does not allow.
fn wrong_neighbours(givens: &Grid, constraints: &Constraints, names: &Names) -> Option<String> {
    let marked = constraints.tallies.iter().filter_map(|tally| match tally.arithmetic() {
        Arithmetic::Pair(relation) => Some((
            [tally.squares[0], tally.squares[1]],
            relation,
            format!("their {}", relation.name),
        )),
        _ => None,
    });
    let bare = constraints
        .bare_borders
        .iter()
        .map(|&(pair, relation)| (pair, relation, format!("{} between them", relation.name)));
    marked.chain(bare).find_map(|(pair, relation, mark)| {
        let [a, b] = pair.map(|square| givens[square]);
        (a != 0 && b != 0 && !(relation.allows)(a, b)).then(|| {
            format!(
                "{} hold {a} and {b}, but {mark} means that their digits {}",
                names.squares(&pair),
                relation.meaning
            )
        })
    })
}

fn circular_order(_: &Grid, constraints: &Constraints, names: &Names) -> Option<String> {
    constraints.inequalities.iter().enumerate().find_map(|(id, group)| {
        if group.is_path && group.squares.len() > constraints.topology.size {
            return Some(format!(
                "{} has more squares than there are digits",
                names.inequalities(id)
            ));
        }
        let &square =
            group.squares.iter().find(|&&square| beyond(&group.pairs, square, true).has(square))?;
        Some(format!(
            "the signs go round in a circle, making {} less than itself",
            names.square(square)
        ))
    })
}

/// Finds a square, digit or clue that the givens leave without room.
fn no_room(givens: &Grid, constraints: &Constraints, names: &Names) -> Option<String> {
    let (topology, mut position) = (&constraints.topology, constraints.start(givens));
    if let Some(square) =
        topology.board.squares().find(|&square| position.options(square).is_empty())
    {
        return Some(format!("{} sees every digit, so nothing fits there", names.square(square)));
    }
    for (house, squares) in topology.houses() {
        let missing = squares.iter().fold(topology.house_digits(house), |missing, &square| {
            missing - position.options(square)
        });
        if let Some(digit) = missing.iter().next() {
            return Some(format!("{} has no place for {}", names.house(house), symbol(digit)));
        }
    }
    if let Some(tally) = constraints
        .tallies
        .iter()
        .position(|tally| tally.support(tally.options(&position)) == Lanes::NONE)
    {
        return Some(format!("the givens leave no way to fill {}", names.tally(tally)));
    }
    for find in [Technique::Thermometer, Technique::Inequality].into_iter().filter_map(finder) {
        let _ = find(&mut Scan::new(constraints, &mut position), &mut Views::default());
    }
    let stranded = |&square: &Square| position.options(square).is_empty();
    let falls = |&[small, large]: &[Square; 2]| {
        position.options(small).lowest() >= position.options(large).highest()
    };
    let group = constraints
        .inequalities
        .iter()
        .position(|group| group.squares.iter().any(stranded) || group.pairs.iter().any(falls))?;
    Some(format!("the givens leave no way to fill {}", names.inequalities(group)))
}
