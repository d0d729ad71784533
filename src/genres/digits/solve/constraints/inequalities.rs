//! Squares joined by "is less than": a thermometer, or the signs of one box.

use arrayvec::ArrayVec;

use crate::arrays::Mappable;
use crate::bits::bits;
use crate::genres::digits::grid::{Board, Squares};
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
    pub others: ArrayVec<Square, { Board::MAX_SIZE }>,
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
        let below = Beyond::below(signs, topology);
        // Each square's group goes by its first square.
        let mut firsts: Vec<Square> = topology.board.squares().collect();
        for pair in signs {
            let [a, b] = pair.mapped(|square| firsts[square.index()]);
            let (kept, lost) = (a.min(b), a.max(b));
            firsts.iter_mut().for_each(|first| *first = if *first == lost { kept } else { *first });
        }
        // Each sign as one number, which sorts by its group, the squares below it and its own squares.
        let key = |&[small, large]: &[Square; 2]| {
            let parts = [firsts[small.index()].0, count(below.of(small)) as u16, small.0, large.0];
            parts.iter().fold(0, |key, &part| key << 16 | u64::from(part))
        };
        let mut keys: Vec<u64> = signs.iter().map(key).collect();
        keys.sort_unstable();

        let mut above = Beyond::none(topology);
        let (mut groups, mut ranks) =
            (Vec::with_capacity(signs.len()), Vec::with_capacity(signs.len()));
        for keys in keys.chunk_by(|a, b| a >> 48 == b >> 48) {
            let pair = |key: &u64| [Square((key >> 16) as u16), Square(*key as u16)];
            let pairs: Vec<[Square; 2]> = keys.iter().map(pair).collect();
            let mut squares = Vec::with_capacity(2 * pairs.len());
            for square in Squares::from(pairs.as_flattened()).iter() {
                squares.push(square);
            }
            if pairs.len() > 1 {
                // One pass is enough unless the signs run in a circle, which is refused anyway.
                for &[small, large] in pairs.iter().rev() {
                    above.add(small, large);
                }
                for &square in &squares {
                    for &(beyond, above) in &[(below.of(square), true), (above.of(square), false)] {
                        if let Some(rank) = Rank::of(square, beyond, above, topology) {
                            ranks.push(rank);
                        }
                    }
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
    fn of(square: Square, beyond: &[u64], above: bool, topology: &Topology) -> Option<Rank> {
        if count(beyond) < 2 {
            return None;
        }
        let share = |house, word: usize| beyond[word] & topology.house_set(house).words()[word];
        let (mut fullest, mut most) = (None, 2);
        for house in topology.homes(square) {
            let shared = (0..beyond.len()).fold(0, |sum, word| sum + count(&[share(house, word)]));
            if shared >= most {
                (fullest, most) = (Some(house), shared);
            }
        }
        let (house, mut others) = (fullest?, ArrayVec::new());
        for word in 0..beyond.len() {
            for at in bits(share(house, word)) {
                others.push(Square((64 * word + at) as u16));
            }
        }
        Some(Rank { square, others, above })
    }
}

/// For each square those below it, or above. Signs are compiled anew for each that is taken away, so
/// the sets have no more words than the board needs.
struct Beyond {
    words: Vec<u64>,
    width: usize,
}

impl Beyond {
    fn none(topology: &Topology) -> Beyond {
        let width = topology.square_count.div_ceil(64);
        Beyond { words: vec![0; width * topology.square_count], width }
    }

    /// At any remove.
    fn below(pairs: &[[Square; 2]], topology: &Topology) -> Beyond {
        let mut below = Beyond::none(topology);
        while pairs.iter().fold(false, |any, &[small, large]| any | below.add(large, small)) {}
        below
    }

    #[inline]
    fn of(&self, square: Square) -> &[u64] {
        &self.words[square.index() * self.width..][..self.width]
    }

    /// Puts another square beyond one, with all beyond that, and says whether any is new.
    #[inline]
    fn add(&mut self, square: Square, other: Square) -> bool {
        let mut new = 0;
        for word in 0..self.width {
            let itself = u64::from(word == other.index() / 64) << (other.index() % 64);
            let added = self.words[other.index() * self.width + word] | itself;
            let own = &mut self.words[square.index() * self.width + word];
            (new, *own) = (new | added & !*own, *own | added);
        }
        new != 0
    }
}

#[inline]
fn count(words: &[u64]) -> u32 {
    words.iter().fold(0, |count, word| count + word.count_ones())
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
