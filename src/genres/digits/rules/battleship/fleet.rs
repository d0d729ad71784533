//! A hidden fleet as the solver sees it: the berths where its ships could lie.

use std::any::Any;

use arrayvec::ArrayVec;

use super::{mistakes, techniques};
use crate::genres::digits::solve::constraints::Hidden;
use crate::genres::digits::solve::kit::*;
use crate::genres::digits::solve::{Class, Coverage, Judge};
use crate::sorting::Sortable;

const LONGEST_SHIP: usize = 4;
/// The most squares in one sentence.
const MOST_LISTED: usize = 16;

/// A ship lies straight, and touches no other.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ship {
    pub length: usize,
    /// The digits that it lies on, read across or down; `None` for a ship listed bare.
    pub digits: Option<Vec<u8>>,
}

impl Ship {
    /// The digit that it has in one of its squares: any, if it is listed bare.
    pub fn cargo(&self, at: usize) -> Digits {
        self.digits.as_ref().map_or(Digits::ANY, |digits| Digits::only(digits[at]))
    }

    pub fn name(&self) -> Phrase {
        match self.digits.clone() {
            Some(digits) => say!("name.ship", digits = Phrase::terms("-", digits)),
            None => say!("name.blank-ship", length = self.length),
        }
    }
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

pub struct Fleet {
    pub ships: Vec<Ship>,
    /// One of each set of ships that are listed alike.
    pub classes: Vec<Ship>,
    /// The ship squares in each row and then each column, which is the order of their houses.
    pub counts: Vec<usize>,
    /// By length, from 1.
    berths: Vec<Vec<Berth>>,
}

impl Fleet {
    pub fn new(topology: &Topology, ships: &[Ship], counts: Vec<usize>) -> Fleet {
        let berths_of = |length: usize| {
            // A ship of one square lies both ways at once.
            let lines = topology.houses().take(topology.size * length.min(2));
            let runs =
                lines.flat_map(|(line, all)| all.windows(length).map(move |run| (line, run)));
            let berth = |(line, run): (HouseId, &[Square])| {
                let (squares, halo) = (run.iter().copied().collect(), halo(&topology.board, run));
                Berth { squares, hull: run.into(), halo, line }
            };
            runs.map(berth).collect()
        };
        let firsts = ships.iter().enumerate().filter(|(at, ship)| !ships[..*at].contains(ship));
        let (classes, berths) =
            (firsts.map(|it| it.1.clone()).collect(), (1..=LONGEST_SHIP).map(berths_of));
        Fleet { ships: ships.to_vec(), classes, counts, berths: berths.collect() }
    }

    pub fn of(constraints: &Constraints) -> Option<&Fleet> {
        (constraints.hidden.as_deref()? as &dyn Any).downcast_ref()
    }

    pub fn berth(&self, class: usize, spot: u8) -> &Berth {
        &self.berths[self.classes[class].length - 1][usize::from(spot)]
    }

    /// Whether two ships cannot lie so: they would touch, or put one digit twice in a house.
    pub fn clash(&self, topology: &Topology, a: (usize, u8), b: (usize, u8)) -> bool {
        let digits = |(class, spot): (usize, u8)| {
            self.berth(class, spot).squares.iter().zip(self.classes[class].digits.iter().flatten())
        };
        let (own, other) = (self.berth(a.0, a.1), self.berth(b.0, b.1));
        !((own.hull | own.halo) & other.hull).is_empty()
            || digits(a)
                .any(|(&x, of_x)| digits(b).any(|(&y, of_y)| of_x == of_y && topology.sees(x, y)))
    }

    /// Forgets the berths that a glance rules out: by water, other ships, a count or the candidates.
    pub fn prune(&self, topology: &Topology, position: &Position, sea: &mut Coverage) {
        // A sea is one 9×9.
        let (barred, afloat) = (sea.bare.head() | sea.placed.head(), sea.covered.head());
        for (Class { left, spots }, ship) in sea.classes.iter_mut().zip(&self.classes) {
            spots.retain(|&spot| {
                let berth = &self.berths[ship.length - 1][usize::from(spot)];
                let fits = |(at, &square): (usize, &Square)| {
                    position.options(square).meets(ship.cargo(at))
                };
                *left > 0
                    && berth.hull.head() & barred | berth.halo.head() & afloat == 0
                    && berth.squares.iter().enumerate().all(fits)
                    && (afloat & topology.house_set(berth.line).head() | berth.hull.head())
                        .count_ones() as usize
                        <= self.counts[berth.line]
            });
        }
    }
}

impl Hidden for Fleet {
    fn cover(&self) -> Coverage {
        let class = |ship: &Ship| Class {
            left: self.ships.iter().filter(|&other| other == ship).count(),
            spots: (0..self.berths[ship.length - 1].len() as u8).collect(),
        };
        let unknown = self.berths[0].iter().map(|berth| berth.squares[0]).collect();
        let classes = self.classes.iter().map(class).collect();
        Coverage { unknown, classes, ..Coverage::default() }
    }

    fn squares(&self, class: usize, spot: u8) -> &[Square] {
        &self.berth(class, spot).squares
    }

    fn place(&self, scan: &mut Scan, class: usize, spot: u8) {
        techniques::with_chart(scan, |chart| chart.moor(class, spot));
    }

    fn identify(&self, digits: &Grid, afloat: Squares) -> Option<Vec<Vec<Square>>> {
        let (mut left, mut found) = (afloat, vec![Vec::new(); self.ships.len()]);
        // Ships with digits choose first, since a bare one can take any hull of its length.
        let mut order = Vec::from_iter(self.ships.iter().zip(&mut found));
        order.order_by_key(|(ship, _)| ship.digits.is_none());
        for (ship, hull) in order {
            let berth = self.berths[ship.length - 1].iter().find(|berth| {
                (berth.hull - left).is_empty()
                    && (berth.halo & afloat).is_empty()
                    && berth
                        .squares
                        .iter()
                        .enumerate()
                        .all(|(at, &it)| ship.cargo(at).has(digits[it]))
            })?;
            left = left - berth.hull;
            *hull = berth.squares.to_vec();
        }
        left.is_empty().then_some(found)
    }

    fn names(&self) -> Vec<Phrase> {
        self.ships.iter().map(Ship::name).collect()
    }

    fn clues(&self, constraints: &Constraints, square: Square) -> Vec<Phrase> {
        let lines = constraints.topology.homes(square).filter(|&line| line < self.counts.len());
        let count = |line| {
            say!("fleet.count", house = constraints.name_house(line), count = self.counts[line])
        };
        lines.map(count).collect()
    }

    fn result(&self, step: &Deduction) -> Vec<Phrase> {
        let (mut said, mut afloat, mut water, mut is_moored) =
            (Vec::new(), Vec::new(), Vec::new(), false);
        let at = |key: &'static str, class: usize, spot| {
            say!(
                key,
                ship = self.classes[class].name(),
                place = Phrase::run(self.squares(class, spot))
            )
        };
        for &effect in &step.effects {
            match effect {
                Effect::Cover(square) => afloat.push(square),
                Effect::Bare(square) => water.push(square),
                Effect::Place(class, spot) => {
                    // A figure shades all the berths of a class at once.
                    let is_shown = !std::mem::replace(&mut is_moored, true);
                    said.push(at(
                        if is_shown { "lessons.moored" } else { "steps.moored" },
                        class,
                        spot,
                    ));
                }
                Effect::Bar(class, spot) => said.push(at("lessons.barred", class, spot)),
                Effect::Write(..) | Effect::Strike(..) => {}
            }
        }
        let key = if is_moored { "steps.afloat" } else { "lessons.afloat" };
        said.extend(afloat.chunks(MOST_LISTED).map(|squares| say!(key, squares)));
        let lists = water
            .chunks(MOST_LISTED)
            .filter(|_| !is_moored)
            .map(|squares| say!("steps.water", squares));
        said.extend(
            lists.chain(
                (!water.is_empty()).then(|| say!("lessons.water").or_alone(Phrase::NOTHING)),
            ),
        );
        said
    }

    fn judge(&self, judge: &mut Judge) {
        mistakes::judge(self, judge);
    }
}

/// The squares that touch these, if only at a corner.
pub fn halo(board: &Board, hull: &[Square]) -> Squares {
    hull.iter().flat_map(|&square| board.around(square)).collect::<Squares>() - Squares::from(hull)
}
