//! Drawing the consequences of a trial. A constraint is visited only once something in it changes.

use arrayvec::ArrayVec;

use super::network::{MOST, Mask, Network, Part, Term};
use super::sets::Choice;
use crate::bits::bits;
use crate::genres::digits::grid::Digits;
use crate::genres::digits::solve::Position;
use crate::genres::digits::solve::constraints::fillings::arrange;
use crate::genres::digits::solve::constraints::lanes::Lanes;
use crate::puzzle::Square;

/// Up to so many sets of a group are each fitted to its squares.
const FEW_SETS: u32 = 6;

/// A tally with more ways is left to its equations until its squares allow no more than this.
const FEW_WAYS: u64 = 500;

/// No cage, arrow or derived sum has more squares.
const MOST_TERMS: usize = 16;

/// What is still possible.
#[derive(Clone)]
pub struct State {
    pub options: [Digits; MOST],
    /// The same by digit: the squares that can hold each.
    pub places: [Mask; 9],
    /// The sets that each group can hold.
    pub choices: [Choice; MOST],
}

/// A contradiction, with the squares of the constraint that showed it.
pub struct Conflict(pub Mask);

type Outcome = Result<(), Conflict>;

/// What has changed, and has yet to be followed up.
#[derive(Default)]
struct Awake {
    /// Squares that have come down to one digit or none.
    settled: Mask,
    /// For each digit, the houses in which it has lost a place.
    houses: [Mask; 9],
    digits: Digits,
    groups: Mask,
    equations: Mask,
    squares: Mask,
}

pub struct Narrower<'a> {
    network: &'a Network<'a>,
    pub state: State,
    awake: Awake,
    /// About how many squares and sets it has looked at.
    pub work: u64,
}

fn take_first(mask: &mut Mask) -> Option<usize> {
    let first = bits(*mask).next()?;
    *mask &= *mask - 1;
    Some(first)
}

impl<'a> Narrower<'a> {
    pub fn new(network: &'a Network<'a>, start: &Position) -> Narrower<'a> {
        let all = |count: usize| (0..count).fold(0, |mask: Mask, _| mask << 1 | 1);
        let mut state = State { options: [Digits::NONE; _], places: [0; _], choices: [0; _] };
        let mut awake = Awake {
            settled: 0,
            houses: [all(network.houses.len()); _],
            digits: network.constraints.topology.digits,
            groups: all(network.groups.len()),
            equations: all(network.equations.len()),
            squares: all(network.links.len()),
        };
        for square in network.constraints.board().squares() {
            let (at, mut options) = (square.index(), start.options(square));
            for (marked, parity) in [network.constraints.odd, network.constraints.even]
                .iter()
                .zip([Digits::ODD, Digits::EVEN])
            {
                if marked.has(square) {
                    options &= parity;
                }
            }
            state.options[at] = options;
            options.indexes().for_each(|digit| state.places[digit] |= 1 << at);
            awake.settled |= Mask::from(!options.is_open()) << at;
        }
        state.choices.iter_mut().zip(&network.groups).for_each(|(choice, g)| *choice = g.allowed);
        Narrower { network, state, awake, work: 0 }
    }

    /// Leaves a square only these of its digits.
    #[inline]
    pub fn keep(&mut self, square: usize, digits: Digits) {
        let options = &mut self.state.options[square % MOST];
        let struck = *options - digits;
        if struck.is_empty() {
            return;
        }
        *options &= digits;
        let (links, bit, awake) = (&self.network.links[square], 1 << square, &mut self.awake);
        if !options.is_open() {
            awake.settled |= bit;
        }
        for digit in struck.indexes() {
            self.state.places[digit] &= !bit;
            awake.houses[digit] |= links.houses;
        }
        awake.digits |= struck;
        awake.groups |= links.groups;
        awake.equations |= links.equations;
        awake.squares |= bit;
    }

    /// Leaves a group only these of its sets.
    #[inline]
    pub fn keep_sets(&mut self, group: usize, sets: Choice) {
        if self.state.choices[group] & !sets != 0 {
            self.state.choices[group] &= sets;
            self.awake.groups |= 1 << group;
            self.awake.equations |= self.network.groups[group].equations;
        }
    }

    #[inline]
    fn strike(&mut self, squares: Mask, digit: usize) {
        for square in bits(squares & self.state.places[digit]) {
            self.keep(square, Digits(!(1 << digit)));
        }
    }

    /// Follows up every change, by the cheapest constraints first.
    pub fn settle(&mut self) -> Outcome {
        // Only a visit that takes something away wakes another.
        loop {
            let outcome = if let Some(square) = take_first(&mut self.awake.settled) {
                self.visit_square(square)
            } else if let Some(digit) = self.awake.digits.indexes().next() {
                self.visit_houses(digit)
            } else if let Some(group) = take_first(&mut self.awake.groups) {
                self.visit_group(group)
            } else if let Some(equation) = take_first(&mut self.awake.equations) {
                self.visit_equation(equation)
            } else if self.awake.squares != 0 {
                self.visit_the_rest()
            } else {
                return Ok(());
            };
            if outcome.is_err() {
                self.awake = Awake::default();
                return outcome;
            }
        }
    }

    fn visit_square(&mut self, square: usize) -> Outcome {
        self.work += 4;
        let digit = self.state.options[square].indexes().next().ok_or(Conflict(1 << square))?;
        self.strike(self.network.links[square].peers, digit);
        Ok(())
    }

    fn visit_houses(&mut self, digit: usize) -> Outcome {
        let only = Digits(1 << digit);
        self.awake.digits -= only;
        for house in bits(std::mem::take(&mut self.awake.houses[digit])) {
            self.work += 2;
            let (squares, digits) = self.network.houses[house];
            if !digits.meets(only) {
                continue;
            }
            let places = squares & self.state.places[digit];
            if places == 0 {
                return Err(Conflict(squares));
            }
            self.confine(digit, places);
        }
        Ok(())
    }

    /// Draws what follows from a digit being in one of these squares, of which there are some.
    #[inline]
    fn confine(&mut self, digit: usize, places: Mask) {
        let only = Digits(1 << digit);
        if places & (places - 1) == 0 {
            return self.keep(places.trailing_zeros() as usize, only);
        }
        let (mut seeing, mut around) = (Mask::MAX, Mask::MAX);
        for links in bits(places).map(|square| &self.network.links[square]) {
            seeing &= links.peers;
            around &= links.groups;
        }
        self.strike(seeing, digit);
        for group in bits(around) {
            self.keep_sets(group, self.network.groups[group].sets.holding(only));
        }
    }

    /// Keeps the sets that fit its squares and the digits that those use, and confines any that all have.
    fn visit_group(&mut self, id: usize) -> Outcome {
        let group = &self.network.groups[id];
        let (sets, count) = (group.sets, group.squares.len());
        let (mut choice, mut open, mut fixed) =
            (self.state.choices[id], Digits::NONE, Digits::NONE);
        for &square in &group.squares {
            let options = self.state.options[square % MOST];
            choice &= sets.meeting(options);
            *(if options.is_open() { &mut open } else { &mut fixed }) |= options;
        }
        choice &= sets.holding(fixed) & !sets.meeting(Digits::ANY - open - fixed);
        self.work += count as u64;
        let (mut sure, mut support) = (open, Lanes::NONE);
        if open.is_empty() {
            support = Lanes::repeat(fixed);
        } else if choice.count_ones() <= FEW_SETS {
            let options =
                Lanes::pack(group.squares.iter().map(|&at| self.state.options[at % MOST]));
            for at in bits(choice) {
                self.work += count as u64;
                match arrange(sets.sets[at], options, count) {
                    Some(way) => {
                        support |= way;
                        sure &= sets.sets[at];
                    }
                    None => choice &= !(1 << at),
                }
            }
        } else {
            self.work += 9;
            let those = |test: &dyn Fn(Choice) -> bool| -> Digits {
                open.iter()
                    .filter(|&digit| test(choice & sets.holding(Digits::only(digit))))
                    .collect()
            };
            support = Lanes::repeat(fixed | those(&|with| with != 0));
            sure = those(&|with| with == choice);
        }
        if choice == 0 {
            return Err(Conflict(group.mask));
        }
        self.keep_sets(id, choice);
        group.squares.iter().zip(support.iter()).for_each(|(&at, kept)| self.keep(at, kept));
        self.awake.groups &= !(1 << id);
        for digit in sure.indexes() {
            match group.mask & self.state.places[digit] {
                0 => return Err(Conflict(group.mask)),
                places => self.confine(digit, places),
            }
        }
        Ok(())
    }

    fn choice(&self, term: &Term) -> Choice {
        match term.part {
            Part::Square(square) => self.state.options[square].0.into(),
            Part::Group(group) => self.state.choices[group],
        }
    }

    /// Keeps the totals of each term that some totals of the others go with.
    fn visit_equation(&mut self, id: usize) -> Outcome {
        let equation = &self.network.equations[id];
        let step = |term: &Term, total: usize| {
            if term.is_taken_away { term.totals.largest as usize - total } else { total }
        };
        // For each term, its totals and those of all the terms before it, a bit for each.
        let mut stages: ArrayVec<(u64, u128), MOST_TERMS> = ArrayVec::new();
        let mut reached = 1u128;
        for term in &equation.terms {
            let totals = term.totals.of(self.choice(term));
            self.work += 2 + u64::from(totals.count_ones());
            stages.push((totals, reached));
            reached = bits(totals).fold(0, |all, total| all | reached << step(term, total));
        }
        let mut wanted = reached & 1 << equation.total;
        if wanted == 0 {
            return Err(Conflict(equation.mask));
        }
        for (term, &(totals, before)) in equation.terms.iter().zip(&stages).rev() {
            let (mut useful, mut useless) = (0, 0);
            for total in bits(totals) {
                match wanted >> step(term, total) & before {
                    0 => useless |= term.totals.with(total),
                    sums => useful |= sums,
                }
            }
            wanted = useful;
            match term.part {
                Part::Square(square) => self.keep(square, Digits(!useless as u16)),
                Part::Group(group) => self.keep_sets(group, !useless),
            }
        }
        self.awake.equations &= !(1 << id);
        Ok(())
    }

    /// Tallies by their ways, inequalities and bare borders. A square that they empty is the conflict.
    fn visit_the_rest(&mut self) -> Outcome {
        let (changed, constraints) =
            (std::mem::take(&mut self.awake.squares), self.network.constraints);
        let options = |this: &Self, square: Square| this.state.options[square.index()];
        for &(squares, tally) in
            self.network.tallies.iter().filter(|(squares, _)| squares & changed != 0)
        {
            let each = tally.squares.iter().map(|&square| options(self, square));
            let fillings: u64 = each.clone().map(|digits| digits.len() as u64).product();
            let cost = match tally.way_count() {
                Some(ways) if ways as u64 <= FEW_WAYS || fillings <= FEW_WAYS => ways as u64 / 8,
                None if fillings <= FEW_WAYS => fillings,
                _ => continue,
            };

            let support = tally.support(Lanes::pack(each));
            self.work += 8 + cost;
            if support == Lanes::NONE {
                return Err(Conflict(squares));
            }
            tally
                .squares
                .iter()
                .zip(support.iter())
                .for_each(|(at, kept)| self.keep(at.index(), kept));
        }
        for &[small, large] in constraints.inequalities.iter().flat_map(|group| &group.pairs) {
            self.work += 1;
            self.keep(large.index(), Digits::above(options(self, small).lowest()));
            self.keep(
                small.index(),
                Digits::up_to(options(self, large).highest().saturating_sub(1)),
            );
        }
        for &([a, b], relation) in &constraints.bare_borders {
            self.work += 1;
            for [from, to] in [[a, b], [b, a]] {
                self.keep(to.index(), Digits::ANY - relation.barred_by(options(self, from)));
            }
        }
        Ok(())
    }
}
