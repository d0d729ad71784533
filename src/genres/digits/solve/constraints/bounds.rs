//! What a clue outside the grid shows before any of its ways is listed.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;

use super::lanes::Lanes;
use super::{Arithmetic, Tally, lines};
use crate::arrays::Few;
use crate::bits::{bits, mask_of};
use crate::genres::digits::grid::Digits;

/// The most squares that must differ that a person adds up together.
const GROUP: usize = 3;

impl Tally {
    /// The options that are within its plain limits.
    pub fn bounds(&self, options: Lanes) -> Lanes {
        let count = self.squares.len();
        match self.arithmetic() {
            Arithmetic::View([front, back]) => {
                let limit = |clue: u8, distance: usize| match (clue, distance) {
                    (0, _) => Digits::ANY,
                    (1, 0) => Digits::only(count as u8),
                    _ => Digits::up_to(
                        (count + 1 + distance).saturating_sub(clue.into()).min(count) as u8,
                    ),
                };
                let kept = |at| options.get(at) & limit(front, at) & limit(back, count - 1 - at);
                Lanes::pack((0..count).map(kept))
            }
            Arithmetic::Sandwich(_) => {
                let (lengths, crusts, mut left) =
                    (self.lengths(), lines::crusts(count as u8), options);
                for crust in crusts.iter().map(Digits::only) {
                    let (others, mut reach) =
                        (mask_of(0..count, |at| options.get(at).meets(crusts - crust)), 0);
                    for apart in lengths.iter() {
                        reach |= others << apart | others >> apart;
                    }
                    for at in bits(!reach & ((1 << count) - 1)) {
                        left = left.without(Lanes::NONE.with(at, crust));
                    }
                }
                left
            }
            Arithmetic::Sum(total) => {
                let kept = |(at, rest): (usize, &RangeInclusive<u64>)| {
                    let least = total.saturating_sub(*rest.end()).clamp(1, 10) as u8;
                    let most = total.saturating_sub(*rest.start()).min(9) as u8;
                    options.get(at) & Digits::above(least - 1) & Digits::up_to(most)
                };
                Lanes::pack(self.rests(options).iter().enumerate().map(kept))
            }
            _ => options,
        }
    }

    /// How many squares a sandwich's filling can have: bit `n` for `n` squares.
    pub fn lengths(&self) -> Digits {
        let Arithmetic::Sandwich(sum) = self.arithmetic() else { return Digits::NONE };
        let mut lengths = Digits::NONE;
        for set in lines::fillings(self.squares.len() as u8, sum) {
            lengths |= Digits(1 << set.len());
        }
        lengths
    }

    /// For each square, what all the others can add up to.
    pub fn rests(&self, options: Lanes) -> ArrayVec<RangeInclusive<u64>, 9> {
        let count = self.squares.len();
        let (mut rests, mut whole, mut first) = (ArrayVec::<_, 9>::new(), (0, 0), 0);
        while first < count {
            let joins = |&at: &usize| (first..at).all(|earlier| self.must_differ(earlier, at));
            let group = first..first + (first..count).take(GROUP).take_while(joins).count();
            let own = extremes(group.clone().map(|at| options.get(at)));
            whole = (whole.0 + own.0, whole.1 + own.1);
            for at in group.clone() {
                let others = group.clone().filter(|&other| other != at);
                rests.push((own, extremes(others.map(|other| options.get(other)))));
            }
            first = group.end;
        }
        rests
            .iter()
            .map(|(own, others)| whole.0 - own.0 + others.0..=whole.1 - own.1 + others.1)
            .collect()
    }
}

/// No sum of different digits, one from each set, is outside these.
fn extremes(sets: impl Iterator<Item = Digits>) -> (u64, u64) {
    let sets = Few::<GROUP, Digits>::from_iter(sets);
    // Seen upside down, the digit `d` is `17 - d`.
    let upside_down = sets.iter().map(|set| Digits(set.0.reverse_bits())).collect();
    (least(sets), 17 * sets.len() as u64 - least(upside_down))
}

fn least(mut sets: Few<GROUP, Digits>) -> u64 {
    sets.sort_unstable_by_key(|set| set.lowest());
    let pool = sets.iter().fold(Digits::NONE, |pool, &set| pool | set);
    let taken = sets.iter().scan(0, |last: &mut u8, set| {
        *last = (pool & Digits::above((*last).max(set.lowest() - 1))).lowest();
        Some(u64::from(*last))
    });
    taken.sum()
}
