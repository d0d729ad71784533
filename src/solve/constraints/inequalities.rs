//! Squares joined by "is less than": a thermometer, or the signs of one box.

use crate::puzzle::{Square, Squares};
use crate::solve::state::topology::Topology;

pub struct Inequalities {
    /// The smaller square first. A pair comes after all those that lead up to its smaller square.
    pub pairs: Vec<[Square; 2]>,
    pub squares: Vec<Square>,
    /// Whether it is one path, which a person reads from end to end.
    pub is_path: bool,
}

/// A square and two or more in one house that are all below it, or all above.
pub struct Rank {
    pub square: Square,
    pub others: Vec<Square>,
    /// Whether the square is above the others.
    pub above: bool,
}

impl Inequalities {
    pub fn along(path: &[Square]) -> Inequalities {
        let pairs = path.windows(2).map(|pair| [pair[0], pair[1]]).collect();
        Inequalities { pairs, squares: path.to_vec(), is_path: true }
    }

    /// Splits signs into the groups that hang together, and finds their ranks, group by group.
    pub fn grouped(signs: &[[Square; 2]], topology: &Topology) -> (Vec<Inequalities>, Vec<Rank>) {
        let [below, above] = [true, false].map(|below| all_beyond(signs, topology, below));
        let mut signs = signs.to_vec();
        signs.sort_by_cached_key(|&[small, large]| (below[small.index()].len(), small, large));
        // Each square's group goes by its first square.
        let mut firsts: Vec<Square> = topology.board.squares().collect();
        for pair in &signs {
            let [a, b] = pair.map(|square| firsts[square.index()]);
            let (kept, lost) = (a.min(b), a.max(b));
            firsts.iter_mut().for_each(|first| *first = if *first == lost { kept } else { *first });
        }
        let first = |pair: &[Square; 2]| firsts[pair[0].index()];
        signs.sort_by_key(first);

        let (mut groups, mut ranks) = (Vec::new(), Vec::new());
        for pairs in signs.chunk_by(|a, b| first(a) == first(b)) {
            let squares: Vec<Square> = Squares::from(pairs.as_flattened()).iter().collect();
            for &square in squares.iter().filter(|_| pairs.len() > 1) {
                ranks.extend(Rank::of(square, below[square.index()], true, topology));
                ranks.extend(Rank::of(square, above[square.index()], false, topology));
            }
            groups.push(Inequalities { pairs: pairs.to_vec(), squares, is_path: false });
        }
        (groups, ranks)
    }
}

impl Rank {
    /// With those of the squares beyond it that lie in the house that has the most of them.
    fn of(square: Square, beyond: Squares, above: bool, topology: &Topology) -> Option<Rank> {
        beyond.iter().nth(1)?;
        let shares = topology.homes(square).map(|house| beyond & topology.house_set(house));
        let others = shares.max_by_key(Squares::len).filter(|others| others.len() >= 2)?;
        Some(Rank { square, others: others.iter().collect(), above })
    }
}

/// [`beyond`] for each square of the board.
fn all_beyond(pairs: &[[Square; 2]], topology: &Topology, below: bool) -> Vec<Squares> {
    let (near, far) = if below { (1, 0) } else { (0, 1) };
    let mut found = vec![Squares::NONE; topology.square_count];
    pairs.iter().for_each(|pair| found[pair[near].index()].insert(pair[far]));
    let mut has_grown = true;
    while std::mem::take(&mut has_grown) {
        for pair in pairs {
            let (near, far) = (pair[near].index(), pair[far].index());
            has_grown |= !(found[far] - found[near]).is_empty();
            found[near] = found[near] | found[far];
        }
    }
    found
}

/// Every square that the pairs put below this one, or above it, at any remove.
pub fn beyond(pairs: &[[Square; 2]], square: Square, below: bool) -> Squares {
    let (near, far) = if below { (1, 0) } else { (0, 1) };
    let mut found = Squares::NONE;
    let mut unvisited = vec![square];
    while let Some(from) = unvisited.pop() {
        for pair in pairs.iter().filter(|pair| pair[near] == from) {
            if !found.has(pair[far]) {
                found.insert(pair[far]);
                unvisited.push(pair[far]);
            }
        }
    }
    found
}
