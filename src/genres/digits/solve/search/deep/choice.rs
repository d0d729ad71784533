//! Choosing trials where the conflicts have been, which keeps the search at the hard spot.

use super::narrow::{Narrower, State};
use super::network::{Mask, Network};
use super::sets::Choice;
use crate::bits::bits;
use crate::genres::digits::grid::Digits;

#[derive(Clone, Copy)]
pub enum Trial {
    /// A square holds this digit.
    Digit(usize, Digits),
    /// A group holds this set.
    Set(usize, Choice),
}

impl Trial {
    pub fn take(self, narrower: &mut Narrower) {
        match self {
            Trial::Digit(square, digit) => narrower.keep(square, digit),
            Trial::Set(group, set) => narrower.keep_sets(group, set),
        }
    }

    pub fn refuse(self, narrower: &mut Narrower) {
        match self {
            Trial::Digit(square, digit) => narrower.keep(square, Digits::ANY - digit),
            Trial::Set(group, set) => narrower.keep_sets(group, !set),
        }
    }
}

/// What a conflict adds to the trial that led to it, and again among the squares that showed it.
const BLAME: u64 = 128;

/// After so many conflicts all heat is halved, so that the recent ones count most.
const HALF_LIFE: u64 = 2000;

/// How much each square and group has had to do with conflicts.
pub struct Heat {
    squares: Vec<u64>,
    groups: Vec<u64>,
    conflicts: u64,
}

impl Heat {
    /// Squares in groups with few sets start warmest.
    pub fn new(network: &Network) -> Heat {
        let mut squares = vec![1; network.links.len()];
        for group in &network.groups {
            let share = BLAME / 2 / u64::from(group.allowed.count_ones().max(1));
            group.squares.iter().for_each(|&square| squares[square] += share);
        }
        Heat { squares, groups: vec![0; network.groups.len()], conflicts: 0 }
    }

    pub fn blame(&mut self, trial: Option<Trial>, squares: Mask) {
        match trial {
            Some(Trial::Digit(square, _)) => self.squares[square] += BLAME,
            Some(Trial::Set(group, _)) => self.groups[group] += BLAME,
            None => {}
        }
        let share = BLAME / u64::from(squares.count_ones().max(1));
        bits(squares).for_each(|square| self.squares[square] += share);
        self.conflicts += 1;
        if self.conflicts.is_multiple_of(HALF_LIFE) {
            self.squares.iter_mut().chain(&mut self.groups).for_each(|h| *h = h.div_ceil(2));
        }
    }

    /// The trial with the most heat for each of its alternatives; `None` if the state is finished.
    ///
    /// A group with a known total has the heat of all its open squares, so cages are mostly given
    /// their digits before those are put in order.
    pub fn choose(&self, network: &Network, state: &State) -> Option<Trial> {
        let is_open = |square: &usize| state.options[*square].is_open();
        let digits = (0..network.links.len()).filter(is_open).map(|square| {
            let options = state.options[square];
            let trial = Trial::Digit(square, Digits::only(options.lowest()));
            (trial, self.squares[square], options.len() as u64 - 1)
        });
        let sets = network.groups.iter().enumerate().filter_map(|(id, group)| {
            let choice = state.choices[id];
            (group.has_total && choice.count_ones() > 1).then(|| {
                let open = group.squares.iter().copied().filter(is_open);
                let heat = self.groups[id] + open.map(|square| self.squares[square]).sum::<u64>();
                let trial = Trial::Set(id, 1 << choice.trailing_zeros());
                (trial, heat, u64::from(choice.count_ones()) - 1)
            })
        });
        let best = digits.chain(sets).reduce(|a, b| if b.1 * a.2 > a.1 * b.2 { b } else { a });
        best.map(|(trial, ..)| trial)
    }
}
