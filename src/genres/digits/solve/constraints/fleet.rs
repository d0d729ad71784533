//! A hidden fleet as the solver sees it: the berths where ships could lie, and what is known.

use arrayvec::ArrayVec;

use crate::genres::digits::grid::{Board, Digits, Squares};
use crate::genres::digits::solve::state::position::Position;
use crate::genres::digits::solve::state::topology::{HouseId, Topology};
use crate::puzzle::{Grid, Square};

pub const LONGEST_SHIP: usize = 4;

/// A ship lies straight, and touches no other.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ship {
    pub length: usize,
    /// The digits that it lies on, read across or down; `None` for a ship listed bare.
    pub digits: Option<Vec<u8>>,
}

/// A place where a ship could lie.
pub struct Berth {
    /// In reading order.
    pub squares: ArrayVec<Square, LONGEST_SHIP>,
    pub hull: Squares,
    /// The squares that touch it.
    pub halo: Squares,
    /// The row or column that it lies along.
    line: HouseId,
}

impl Berth {
    pub fn ends(&self) -> [Square; 2] {
        [self.squares[0], self.squares[self.squares.len() - 1]]
    }
}

/// A fleet, and every place where each of its ships could lie.
pub struct Berths {
    pub ships: Vec<Ship>,
    /// The ship squares in each row and then each column, which is the order of their houses.
    pub counts: Vec<usize>,
    /// By length, from 1.
    berths: Vec<Vec<Berth>>,
}

/// What is known of the fleet.
#[derive(Clone)]
pub struct Sea {
    pub afloat: Squares,
    pub water: Squares,
    pub unknown: Squares,
    /// The squares of the ships that are found.
    pub moored: Squares,
    pub classes: Vec<Class>,
}

/// Ships that are listed alike, so that no argument tells one from another.
#[derive(Clone)]
pub struct Class {
    /// The first of them in the fleet's list.
    pub ship: usize,
    /// How many are still to be found.
    pub left: usize,
    /// Their possible berths, by place among those of their length.
    pub berths: Vec<u8>,
}

impl Berths {
    pub fn new(topology: &Topology, ships: &[Ship], counts: Vec<usize>) -> Berths {
        let berths_of = |length: usize| {
            // A ship of one square lies both ways at once.
            let lines = if length == 1 { topology.size } else { 2 * topology.size };
            let runs = topology
                .houses()
                .take(lines)
                .flat_map(|(line, squares)| squares.windows(length).map(move |run| (line, run)));
            let berth = |(line, run): (HouseId, &[Square])| {
                let hull = Squares::from(run);
                Berth {
                    squares: run.iter().copied().collect(),
                    hull,
                    halo: halo(&topology.board, run),
                    line,
                }
            };
            runs.map(berth).collect()
        };
        Berths {
            ships: ships.to_vec(),
            counts,
            berths: (1..=LONGEST_SHIP).map(berths_of).collect(),
        }
    }

    pub fn open_sea(&self, board: &Board) -> Sea {
        let mut classes = Vec::new();
        for (ship, listed) in self.ships.iter().enumerate() {
            if !self.ships[..ship].contains(listed) {
                let left = self.ships.iter().filter(|&other| other == listed).count();
                classes.push(Class {
                    ship,
                    left,
                    berths: (0..self.berths[listed.length - 1].len() as u8).collect(),
                });
            }
        }
        let none = Squares::NONE;
        Sea { afloat: none, water: none, unknown: board.squares().collect(), moored: none, classes }
    }

    pub fn berth(&self, ship: usize, berth: u8) -> &Berth {
        &self.berths[self.ships[ship].length - 1][usize::from(berth)]
    }

    /// The berth of a ship that has these ends.
    pub fn between(&self, ship: usize, ends: [Square; 2]) -> u8 {
        let mut berths = self.berths[self.ships[ship].length - 1].iter();
        berths.position(|berth| berth.ends() == ends).expect("the ends are a berth's") as u8
    }

    pub fn berths_of<'a>(&'a self, class: &'a Class) -> impl Iterator<Item = &'a Berth> + Clone {
        class.berths.iter().map(|&berth| self.berth(class.ship, berth))
    }

    /// The digit that a ship has in one of its squares: any, for a ship listed bare.
    pub fn cargo(&self, ship: usize, at: usize) -> Digits {
        self.ships[ship].digits.as_ref().map_or(Digits::ANY, |digits| Digits::only(digits[at]))
    }

    /// Whether two ships cannot lie so: they would touch, or put one digit twice in a house.
    pub fn clash(&self, topology: &Topology, a: (usize, &Berth), b: (usize, &Berth)) -> bool {
        let digits = |(ship, berth): (usize, &Berth)| {
            berth.squares.clone().into_iter().zip(self.ships[ship].digits.iter().flatten())
        };
        !((a.1.hull | a.1.halo) & b.1.hull).is_empty()
            || digits(a)
                .any(|(x, of_x)| digits(b).any(|(y, of_y)| of_x == of_y && topology.sees(x, y)))
    }

    /// Forgets the berths that a glance rules out: by water, other ships, a count or the candidates.
    pub fn prune(&self, topology: &Topology, position: &Position, sea: &mut Sea) {
        let (barred, afloat) = (sea.water | sea.moored, sea.afloat);
        for class in &mut sea.classes {
            let (ship, wanted) = (class.ship, class.left > 0);
            class.berths.retain(|&berth| {
                let berth = self.berth(ship, berth);
                wanted
                    && (berth.hull & barred).is_empty()
                    && berth
                        .squares
                        .iter()
                        .enumerate()
                        .all(|(at, &square)| position.options(square).meets(self.cargo(ship, at)))
                    && (berth.halo & afloat).is_empty()
                    && ((afloat & topology.house_set(berth.line)) | berth.hull).len()
                        <= self.counts[berth.line]
            });
        }
    }

    /// The squares of each listed ship, if the ship squares make up just this fleet.
    pub fn identify(&self, digits: &Grid, afloat: Squares) -> Option<Vec<Vec<Square>>> {
        let mut left = afloat;
        let mut found = vec![Vec::new(); self.ships.len()];
        // Ships with digits choose first, since a bare one can take any hull of its length.
        let mut order: Vec<usize> = (0..self.ships.len()).collect();
        order.sort_by_key(|&ship| self.ships[ship].digits.is_none());
        for ship in order {
            let berth = self.berths[self.ships[ship].length - 1].iter().find(|berth| {
                (berth.hull - left).is_empty()
                    && (berth.halo & afloat).is_empty()
                    && berth
                        .squares
                        .iter()
                        .enumerate()
                        .all(|(at, &square)| self.cargo(ship, at).has(digits[square]))
            })?;
            left = left - berth.hull;
            found[ship] = berth.squares.to_vec();
        }
        left.is_empty().then_some(found)
    }
}

/// The squares that touch these, if only at a corner.
pub fn halo(board: &Board, hull: &[Square]) -> Squares {
    hull.iter().flat_map(|&square| board.around(square)).collect::<Squares>() - Squares::from(hull)
}
