//! Squares joined by "is less than": a thermometer, or the signs of one box.

use crate::genres::digits::grid::Squares;
use crate::genres::digits::solve::state::topology::Topology;
use crate::puzzle::Square;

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
        let below = all_below(signs, topology);
        // Each square's group goes by its first square.
        let mut firsts: Vec<Square> = topology.board.squares().collect();
        for pair in signs {
            let [a, b] = pair.map(|square| firsts[square.index()]);
            let (kept, lost) = (a.min(b), a.max(b));
            firsts.iter_mut().for_each(|first| *first = if *first == lost { kept } else { *first });
        }
        // Each sign as one number, which sorts by its group, the squares below it and its own squares.
        let key = |&[small, large]: &[Square; 2]| {
            let parts =
                [firsts[small.index()].0, below[small.index()].len() as u16, small.0, large.0];
            parts.iter().fold(0, |key, &part| key << 16 | u64::from(part))
        };
        let mut keys: Vec<u64> = signs.iter().map(key).collect();
        keys.sort_unstable();

        let mut above = vec![Squares::NONE; topology.square_count];
        let (mut groups, mut ranks) = (Vec::with_capacity(signs.len()), Vec::new());
        for keys in keys.chunk_by(|a, b| a >> 48 == b >> 48) {
            let pair = |key: &u64| [Square((key >> 16) as u16), Square(*key as u16)];
            let pairs: Vec<[Square; 2]> = keys.iter().map(pair).collect();
            let mut squares = Vec::with_capacity(2 * pairs.len());
            squares.extend(Squares::from(pairs.as_flattened()).iter());
            if pairs.len() > 1 {
                // One pass is enough unless the signs run in a circle, which is refused anyway.
                for &[small, large] in pairs.iter().rev() {
                    above[small.index()] = above[small.index()] | above[large.index()];
                    above[small.index()].insert(large);
                }
                for &square in &squares {
                    ranks.extend(Rank::of(square, &below[square.index()], true, topology));
                    ranks.extend(Rank::of(square, &above[square.index()], false, topology));
                }
            }
            groups.push(Inequalities { pairs, squares, is_path: false });
        }
        (groups, ranks)
    }
}

impl Rank {
    /// With those of the squares beyond it that lie in the house that has the most of them.
    #[inline]
    fn of(square: Square, beyond: &Squares, above: bool, topology: &Topology) -> Option<Rank> {
        if !beyond.has_several() {
            return None;
        }
        let shares = topology.homes(square).map(|house| *beyond & topology.house_set(house));
        let others = shares.filter(Squares::has_several).max_by_key(Squares::len)?;
        Some(Rank { square, others: others.iter().collect(), above })
    }
}

/// Every square below each square of the board, at any remove.
fn all_below(pairs: &[[Square; 2]], topology: &Topology) -> Vec<Squares> {
    let mut found = vec![Squares::NONE; topology.square_count];
    pairs.iter().for_each(|&[small, large]| found[large.index()].insert(small));
    let mut has_grown = true;
    while std::mem::take(&mut has_grown) {
        for pair in pairs {
            let [small, large] = pair.map(Square::index);
            has_grown |= !(found[small] - found[large]).is_empty();
            found[large] = found[large] | found[small];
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
