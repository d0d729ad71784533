//! What each square has to do with the others.

use crate::genres::digits::solve::kit::*;

pub fn sees(constraints: &Constraints, square: Square) -> Squares {
    let cages = constraints.tallies.iter().filter(|tally| tally.distinct);
    let paths = constraints.inequalities.iter().filter(|group| group.is_path);
    let groups = cages.map(|it| &it.squares[..]).chain(paths.map(|it| &it.squares[..]));
    let mates: Squares = groups.filter(|it| it.contains(&square)).flatten().copied().collect();
    (mates | constraints.topology.peer_set(square)) - [square][..].into()
}

pub fn clues(constraints: &Constraints, square: Square) -> Vec<Phrase> {
    let Constraints { topology, tallies, inequalities, hidden, odd, even, .. } = constraints;
    let mut clues = Vec::from_iter(hidden.iter().flat_map(|it| it.clues(constraints, square)));
    let usual = [HouseKind::Row, HouseKind::Column, HouseKind::Box];
    for id in
        topology.homes(square).filter(|&id| !usual.contains(&topology.board.houses()[id].kind))
    {
        clues.push(say!("square.in", house = constraints.name_house(id)));
    }
    for (id, tally) in tallies.iter().enumerate().filter(|it| it.1.squares.contains(&square)) {
        let (clue, count) = (constraints.name_tally(id), tally.squares.len());
        clues.push(say!(if count > 2 { "square.large" } else { "square.clue" }, clue, count));
    }
    for (id, group) in inequalities.iter().enumerate() {
        let Some(at) = group.squares.iter().position(|&own| own == square) else { continue };
        if group.is_path {
            let (clue, count) = (constraints.name_inequalities(id), group.squares.len());
            clues.push(say!("square.along", place = at + 1, count, clue));
            continue;
        }
        for &[small, large] in &group.pairs {
            clues.extend((small == square).then(|| say!("square.less", square = large)));
            clues.extend((large == square).then(|| say!("square.more", square = small)));
        }
    }
    clues.extend(odd.has(square).then(|| say!("square.odd")));
    clues.extend(even.has(square).then(|| say!("square.even")));
    clues
}
