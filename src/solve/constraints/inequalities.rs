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

    /// Splits signs into the groups that hang together.
    pub fn grouped(signs: &[[Square; 2]]) -> Vec<Inequalities> {
        let mut groups: Vec<Squares> = Vec::new();
        for pair in signs {
            let ends = Squares::from(&pair[..]);
            let joined = groups
                .extract_if(.., |group| !(*group & ends).is_empty())
                .fold(ends, |all, group| all | group);
            groups.push(joined);
        }
        groups.sort_by_key(|group| group.iter().next());
        let group = |group: Squares| {
            let mut pairs: Vec<[Square; 2]> =
                signs.iter().copied().filter(|pair| group.has(pair[0])).collect();
            let below = all_beyond(group, &pairs, true);
            pairs.sort_by_cached_key(|&[small, large]| {
                (below[place(group, small)].len(), small, large)
            });
            Inequalities { pairs, squares: group.iter().collect(), is_path: false }
        };
        groups.into_iter().map(group).collect()
    }

    pub fn ranks(&self, topology: &Topology) -> Vec<Rank> {
        let mut ranks = Vec::new();
        if self.pairs.len() < 2 {
            return ranks;
        }
        let sides = [true, false]
            .map(|above| (above, all_beyond(self.squares[..].into(), &self.pairs, above)));
        for (at, &square) in self.squares.iter().enumerate() {
            for (above, beyond) in sides.iter().map(|(above, all)| (*above, all[at])) {
                let fullest = topology
                    .homes(square)
                    .map(|house| beyond & topology.house_set(house))
                    .max_by_key(Squares::len);
                let others = fullest.filter(|others| others.len() >= 2);
                ranks.extend(others.map(|others| Rank {
                    square,
                    others: others.iter().collect(),
                    above,
                }));
            }
        }
        ranks
    }
}

fn place(group: Squares, square: Square) -> usize {
    group.iter().take_while(|&other| other < square).count()
}

/// [`beyond`] for each square of a group, in reading order.
fn all_beyond(group: Squares, pairs: &[[Square; 2]], below: bool) -> Vec<Squares> {
    let squares: Vec<Square> = group.iter().collect();
    let place = |square| squares.partition_point(|&other| other < square);
    let (near, far) = if below { (1, 0) } else { (0, 1) };
    let steps: Vec<[usize; 2]> =
        pairs.iter().map(|pair| [place(pair[near]), place(pair[far])]).collect();
    let mut found = vec![Squares::NONE; squares.len()];
    steps.iter().for_each(|&[near, far]| found[near].insert(squares[far]));
    let mut has_grown = true;
    while std::mem::take(&mut has_grown) {
        for &[near, far] in &steps {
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
