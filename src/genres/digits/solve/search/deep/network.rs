//! The constraints as the deep search sees them, and which of them each square wakes.

use super::derived;
use super::sets::{Choice, Prime, Scale, Sets, Totals};
use crate::bits::bits;
use crate::genres::digits::grid::Digits;
use crate::genres::digits::solve::Constraints;
use crate::genres::digits::solve::constraints::{Arithmetic, Tally};
use crate::puzzle::{Operator, Square};

/// Squares, houses, groups or equations, a bit for each. That is also the most there can be of each.
pub type Mask = u128;
pub const MOST: usize = Mask::BITS as usize;

#[inline]
pub fn mask(squares: &[Square]) -> Mask {
    squares.iter().fold(0, |mask, square| mask | 1 << square.index())
}

/// Two squares or more whose digits all differ. The search tracks the sets that they can still hold.
pub struct Group {
    pub mask: Mask,
    pub squares: Vec<usize>,
    pub sets: &'static Sets,
    /// The sets that it can hold at the start.
    pub allowed: Choice,
    /// Whether it is a sum by itself.
    pub has_total: bool,
    pub equations: Mask,
}

#[derive(Clone, Copy)]
pub enum Part {
    Square(usize),
    Group(usize),
}

pub struct Term {
    pub part: Part,
    pub totals: &'static Totals,
    /// Such a term counts as what it falls short of its largest total, so that all terms add.
    pub is_taken_away: bool,
}

pub struct Equation {
    pub mask: Mask,
    pub terms: Vec<Term>,
    pub total: u32,
}

/// The squares of `plus` come to `total` more than those of `minus`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sum {
    pub plus: Mask,
    pub minus: Mask,
    pub total: i64,
}

/// What one square is part of.
#[derive(Clone, Copy, Default)]
pub struct Links {
    /// The squares that must differ from it, by a cage as well as by the board.
    pub peers: Mask,
    pub houses: Mask,
    pub groups: Mask,
    /// Those in which it is a term by itself.
    pub equations: Mask,
}

pub struct Network<'a> {
    pub constraints: &'a Constraints,
    pub links: Vec<Links>,
    pub houses: Vec<(Mask, Digits)>,
    pub groups: Vec<Group>,
    pub equations: Vec<Equation>,
    /// The tallies that groups and equations do not wholly stand for.
    pub tallies: Vec<(Mask, &'a Tally)>,
    /// Houses, and cages whose digits differ.
    cliques: Vec<Mask>,
}

impl<'a> Network<'a> {
    /// `None` unless there are cages, on a board that the masks can hold, and no hidden pieces.
    pub fn of(constraints: &'a Constraints) -> Option<Network<'a>> {
        let topology = &constraints.topology;
        let has_cages = constraints.tallies.iter().any(|tally| tally.operator().is_some());
        let fits = topology.square_count.max(topology.house_count()) <= MOST && topology.size <= 9;
        if !has_cages || !fits || constraints.hidden.is_some() {
            return None;
        }
        let links = topology.board.squares().map(|square| Links {
            peers: mask(topology.peers(square)),
            houses: topology.homes(square).fold(0, |houses, house| houses | 1 << house),
            ..Links::default()
        });
        let houses = topology.houses().map(|(id, house)| (mask(house), topology.house_digits(id)));
        let mut network = Network {
            constraints,
            links: links.collect(),
            houses: houses.collect(),
            groups: Vec::new(),
            equations: Vec::new(),
            tallies: Vec::new(),
            cliques: topology.houses().map(|(_, house)| mask(house)).collect(),
        };
        for tally in constraints.tallies.iter().filter(|tally| tally.distinct) {
            let squares = mask(&tally.squares);
            network.cliques.push(squares);
            bits(squares).for_each(|at| network.links[at].peers |= squares & !(1 << at));
        }
        constraints.tallies.iter().for_each(|tally| network.add_tally(tally));
        for sum in derived::sums(&network) {
            network.add_sum(sum, Scale::Digit);
        }
        Some(network)
    }

    fn add_tally(&mut self, tally: &'a Tally) {
        let squares = mask(&tally.squares);
        let sum = |total: u64| Sum { plus: squares, minus: 0, total: total as i64 };
        let is_covered = match tally.arithmetic() {
            Arithmetic::Cage(Operator::Add, total) => self.add_sum(sum(total), Scale::Digit),
            Arithmetic::Cage(Operator::Multiply, product) if squares.count_ones() > 3 => {
                for prime in Prime::ALL {
                    self.add_sum(sum(prime.power_in(product).into()), Scale::Power(prime));
                }
                false
            }
            Arithmetic::Arrow => {
                let (plus, minus) = (mask(&tally.squares[1..]), mask(&tally.squares[..1]));
                self.add_sum(Sum { plus, minus, total: 0 }, Scale::Digit)
            }
            Arithmetic::Sum(total) => self.add_sum(sum(total), Scale::Digit),
            _ => false,
        };
        if !is_covered {
            self.tallies.push((squares, tally));
        }
    }

    /// Says whether there was room for it.
    fn add_sum(&mut self, sum: Sum, scale: Scale) -> bool {
        let sides = [(sum.plus, false), (sum.minus, true)];
        let pieces: Vec<(Mask, bool)> = sides
            .iter()
            .flat_map(|&(side, sign)| self.split(side).into_iter().map(move |piece| (piece, sign)))
            .collect();
        let totals = |piece: Mask| Sets::of_size(piece.count_ones() as usize).totals(scale);
        let taken_away = pieces.iter().filter(|piece| piece.1).map(|piece| totals(piece.0).largest);
        let total = sum.total + i64::from(taken_away.sum::<u32>());
        if !(0..MOST as i64).contains(&total)
            || self.groups.len() + pieces.len() > MOST
            || self.equations.len() == MOST
        {
            return false;
        }
        let term = |&(piece, is_taken_away): &(Mask, bool)| Term {
            part: self.part(piece),
            totals: totals(piece),
            is_taken_away,
        };
        let terms: Vec<Term> = pieces.iter().map(term).collect();
        if let [Term { part: Part::Group(group), totals, is_taken_away: false }] = terms[..]
            && total <= i64::from(totals.largest)
        {
            self.groups[group].allowed &= totals.with(total as usize);
            self.groups[group].has_total |= scale == Scale::Digit;
            return true;
        }
        let bit = 1 << self.equations.len();
        for term in &terms {
            match term.part {
                Part::Square(square) => self.links[square].equations |= bit,
                Part::Group(group) => self.groups[group].equations |= bit,
            }
        }
        self.equations.push(Equation { mask: sum.plus | sum.minus, terms, total: total as u32 });
        true
    }

    /// Parts squares into a few pieces, in each of which the digits differ.
    pub fn split(&self, mut squares: Mask) -> Vec<Mask> {
        let mut pieces = Vec::new();
        while squares != 0 {
            let grown = |clique: &Mask| {
                let start = clique & squares;
                bits(squares & !start).fold(start, |piece, square| {
                    if piece & !self.links[square].peers == 0 { piece | 1 << square } else { piece }
                })
            };
            let largest = self.cliques.iter().map(grown).max_by_key(|piece| piece.count_ones());
            // No more squares can differ than there are digits.
            let piece = bits(largest.unwrap_or(squares)).take(9).fold(0, |all, at| all | 1 << at);
            pieces.push(piece);
            squares &= !piece;
        }
        pieces
    }

    fn part(&mut self, piece: Mask) -> Part {
        let squares: Vec<usize> = bits(piece).collect();
        if let [square] = squares[..] {
            return Part::Square(square);
        }
        let known = self.groups.iter().position(|group| group.mask == piece);
        Part::Group(known.unwrap_or_else(|| {
            let (id, sets) = (self.groups.len(), Sets::of_size(squares.len()));
            squares.iter().for_each(|&square| self.links[square].groups |= 1 << id);
            let allowed = sets.holding(Digits::NONE);
            self.groups.push(Group {
                mask: piece,
                squares,
                sets,
                allowed,
                has_total: false,
                equations: 0,
            });
            id
        }))
    }
}
