//! Groups of neighbouring houses that a person adds up together.

use super::topology::{HouseId, Topology};
use crate::genres::digits::grid::{HouseKind, Squares};
use crate::puzzle::Square;
use crate::sorting::Sortable;

/// The most lines in a band. A wider one is mostly the other side of a narrower one.
const MOST_LINES: usize = 5;

/// One house, or several of a kind that adjoin.
pub struct Band {
    pub houses: Vec<HouseId>,
    pub squares: Squares,
}

/// A set of bands, a bit for each.
pub type BandSet = u128;

/// As many bands as a [`BandSet`] has bits. A 9×9 has 111, and joined grids take several of these.
pub struct Bands {
    /// Single houses first.
    pub list: Vec<Band>,
    /// The bands that are one house.
    pub single: BandSet,
    holding: Vec<BandSet>,
}

impl Bands {
    pub fn all(topology: &Topology) -> Vec<Bands> {
        let (board, size) = (&topology.board, topology.size);
        let mut groups: Vec<Vec<HouseId>> =
            (0..topology.house_count()).map(|house| vec![house]).collect();
        for lines in 2..=MOST_LINES.min(size - 1) {
            for first in
                board.frames().iter().flat_map(|frame| [frame.first_row, frame.first_row + size])
            {
                groups.extend(
                    (first..=first + size - lines).map(|start| (start..start + lines).collect()),
                );
            }
        }
        groups.extend(box_groups(topology));
        groups.chunks(BandSet::BITS as usize).map(|groups| Bands::new(topology, groups)).collect()
    }

    fn new(topology: &Topology, groups: &[Vec<HouseId>]) -> Bands {
        let mut holding = vec![0; topology.square_count];
        let mut single = 0;
        let mut list = Vec::new();
        for (id, houses) in groups.iter().cloned().enumerate() {
            let squares = topology.union(&houses);
            squares.iter().for_each(|square| holding[square.index()] |= 1 << id);
            single |= BandSet::from(houses.len() == 1) << id;
            list.push(Band { houses, squares });
        }
        Bands { list, single, holding }
    }

    /// The bands that a square lies in.
    #[inline]
    pub fn holding(&self, square: Square) -> BandSet {
        self.holding[square.index()]
    }
}

/// The pairs, L shapes and full sets among each four boxes that meet at a corner.
fn box_groups(topology: &Topology) -> Vec<Vec<HouseId>> {
    let board = &topology.board;
    let box_of =
        |square| topology.homes(square).find(|&house| board.houses()[house].kind == HouseKind::Box);
    let mut groups = Vec::new();
    for square in board.squares() {
        let meeting =
            [(0, 0), (0, 1), (1, 0), (1, 1)].map(|by| board.step(square, by).and_then(box_of));
        let [Some(a), Some(b), Some(c), Some(d)] = meeting else { continue };
        if a != b && a != c {
            groups.extend([[a, b], [c, d], [a, c], [b, d]].map(Vec::from));
            groups.extend([[a, b, c], [a, b, d], [a, c, d], [b, c, d]].map(Vec::from));
            groups.push(vec![a, b, c, d]);
        }
    }
    groups.order_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
    groups.dedup();
    groups
}
